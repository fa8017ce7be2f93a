set(WORDRING_SCOWL_DIR "/usr/share/dict/scowl" CACHE PATH "SCOWL's word lists, such as english-words.10")
set(WORDRING_WORDNET_DIR "/usr/share/wordnet" CACHE PATH "WordNet 3's database files, such as data.noun")
set(WORDRING_SCOWL_NOTICE "/usr/share/doc/scowl/copyright" CACHE FILEPATH "SCOWL's copyright notice")
set(WORDRING_DICTIONARY_FROM "" CACHE PATH "Another build's share/wordring, to copy its compiled dictionary")
set(WORDRING_LANGUAGES_FROM "" CACHE PATH "Another build's share/wordring, to copy its compiled languages")
set(WORDRING_LANGUAGE_SOURCES "/usr/share" CACHE PATH "Where the paths in each language's sources.txt start")

# With every word language that is built.
add_custom_target(dictionary ALL)

# Copies files of another build's share/wordring, and again whenever they change.
function(wordring_copy_words from)
    foreach(file IN LISTS ARGN)
        configure_file("${from}/${file}" "${WORDRING_DATA_DIR}/${file}" COPYONLY)
    endforeach()
endfunction()

function(wordring_copy_languages from)
    foreach(code IN LISTS other_languages)
        if(EXISTS "${from}/languages/${code}/words.lexicon")
            file(GLOB_RECURSE files RELATIVE "${from}" CONFIGURE_DEPENDS "${from}/languages/${code}/*")
            wordring_copy_words("${from}" ${files})
            set_property(GLOBAL APPEND PROPERTY WORDRING_LANGUAGES ${code})
        else()
            message(STATUS "Leaving out the word language ${code}, which isn't in ${from}/languages")
            file(REMOVE_RECURSE "${WORDRING_DATA_DIR}/languages/${code}")
        endif()
    endforeach()
endfunction()

if(WORDRING_LANGUAGES_FROM)
    wordring_copy_languages("${WORDRING_LANGUAGES_FROM}")
elseif(WORDRING_DICTIONARY_FROM)
    wordring_copy_languages("${WORDRING_DICTIONARY_FROM}")
endif()

# A build that copies all its words, such as one for another system, needs no source of words and no compiler for them.
if(WORDRING_DICTIONARY_FROM)
    wordring_copy_words("${WORDRING_DICTIONARY_FROM}" english.lexicon english.definitions NOTICES.txt)
    return()
endif()

function(wordring_require_source option file package)
    if(NOT EXISTS "${file}")
        message(FATAL_ERROR "The dictionary is compiled from ${file}, which is missing. "
                            "Install the package ${package}, or set -D${option} to where it is.")
    endif()
endfunction()
wordring_require_source(WORDRING_SCOWL_DIR "${WORDRING_SCOWL_DIR}/english-words.10" scowl)
wordring_require_source(WORDRING_WORDNET_DIR "${WORDRING_WORDNET_DIR}/data.noun" wordnet-base)
wordring_require_source(WORDRING_SCOWL_NOTICE "${WORDRING_SCOWL_NOTICE}" scowl)

# Both licences ask to go with every copy. WordNet's is the numbered lines at the head of each data file.
file(READ "${WORDRING_SCOWL_NOTICE}" scowl_notice)
file(READ "${WORDRING_WORDNET_DIR}/data.adv" wordnet_notice LIMIT 4096)
string(REGEX MATCH "^(  [0-9]+ [^\n]*\n)+" wordnet_notice "${wordnet_notice}")
string(REGEX REPLACE " *\n  [0-9]+ " "\n" wordnet_notice "\n${wordnet_notice}")
configure_file(NOTICES.txt.in "${WORDRING_DATA_DIR}/NOTICES.txt" @ONLY)

find_path(HUNSPELL_INCLUDE_DIR hunspell.hxx PATH_SUFFIXES hunspell REQUIRED)
find_library(HUNSPELL_LIBRARY NAMES hunspell-1.7 hunspell REQUIRED)
find_package(ZLIB REQUIRED)
wordring_folder_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_executable(dictionary_compiler ${sources})
set_target_properties(dictionary_compiler PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")
target_include_directories(dictionary_compiler SYSTEM PRIVATE "${HUNSPELL_INCLUDE_DIR}")
target_link_libraries(dictionary_compiler PRIVATE wordring_system "${HUNSPELL_LIBRARY}" ZLIB::ZLIB)
wordring_configure(dictionary_compiler)
if(NOT MSVC)
    target_compile_options(dictionary_compiler PRIVATE $<$<CONFIG:Dev>:-O1>)
endif()

set(corrections_dir "${PROJECT_SOURCE_DIR}/resources/words")
file(GLOB inputs CONFIGURE_DEPENDS "${corrections_dir}/*" "${WORDRING_SCOWL_DIR}/*-words.*" "${WORDRING_WORDNET_DIR}/data.*")
set(outputs "${WORDRING_DATA_DIR}/english.lexicon" "${WORDRING_DATA_DIR}/english.definitions")
add_custom_command(OUTPUT ${outputs}
    COMMAND dictionary_compiler english "${corrections_dir}" "${WORDRING_SCOWL_DIR}" "${WORDRING_WORDNET_DIR}"
            "${WORDRING_DATA_DIR}"
    DEPENDS dictionary_compiler ${inputs}
    COMMENT "Compiling the dictionary"
    VERBATIM)
add_custom_target(english_dictionary DEPENDS ${outputs})
add_dependencies(dictionary english_dictionary)

# The values of the lines of a sources.txt that start with one of the keys.
function(wordring_source_values result file keys)
    file(STRINGS "${file}" lines REGEX "^\\[(${keys})\\] ")
    list(TRANSFORM lines REPLACE "^\\[[a-z]+\\] " "")
    string(REPLACE " " ";" lines "${lines}")
    set(${result} ${lines} PARENT_SCOPE)
endfunction()

# Every word language but English is optional: one whose sources are missing is left out of the build.
function(wordring_language code)
    set(folder "${PROJECT_SOURCE_DIR}/resources/languages/${code}")
    set(output "${WORDRING_DATA_DIR}/languages/${code}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/sources.txt")
    wordring_source_values(packages "${folder}/sources.txt" "packages")
    wordring_source_values(inputs "${folder}/sources.txt" "hunspell|forms|headwords|frequencies|glosses|thesaurus")
    list(TRANSFORM inputs PREPEND "${WORDRING_LANGUAGE_SOURCES}/")
    # As a glob, this notices a source that is installed later.
    file(GLOB found CONFIGURE_DEPENDS ${inputs})
    list(SORT inputs)
    if(NOT found STREQUAL inputs)
        list(JOIN packages " " packages)
        message(STATUS "Leaving out the word language ${code}, which needs: ${packages}")
        file(REMOVE_RECURSE "${output}")
        return()
    endif()

    configure_file("${folder}/notice.txt" "${output}/NOTICES.txt" COPYONLY)
    wordring_source_values(licences "${folder}/sources.txt" "licences")
    list(TRANSFORM packages REPLACE ".+" "doc/\\0/copyright")
    list(TRANSFORM licences PREPEND "common-licenses/")
    foreach(notice IN LISTS packages licences)
        string(REGEX REPLACE "^[^/]+/([^/]+).*" "\\1" name "${notice}")
        if(EXISTS "${WORDRING_LANGUAGE_SOURCES}/${notice}")
            configure_file("${WORDRING_LANGUAGE_SOURCES}/${notice}" "${output}/licences/${name}.txt" COPYONLY)
        endif()
    endforeach()

    set(outputs "${output}/words.lexicon" "${output}/words.definitions" "${output}/words.thesaurus")
    file(GLOB rules CONFIGURE_DEPENDS "${folder}/*")
    add_custom_command(OUTPUT ${outputs}
        COMMAND dictionary_compiler language "${folder}" "${WORDRING_LANGUAGE_SOURCES}"
                "${WORDRING_DATA_DIR}/english.lexicon" "${output}"
        DEPENDS dictionary_compiler english_dictionary ${rules} ${inputs}
        COMMENT "Compiling the word language ${code}"
        VERBATIM)
    add_custom_target(dictionary_${code} DEPENDS ${outputs})
    add_dependencies(dictionary dictionary_${code})
    set_property(GLOBAL APPEND PROPERTY WORDRING_LANGUAGES ${code})
endfunction()

if(NOT WORDRING_LANGUAGES_FROM)
    foreach(code IN LISTS other_languages)
        wordring_language(${code})
    endforeach()
endif()
