# A source that isn't named is looked for where packaging/bootstrap.sh unpacks it, and then where Debian installs it.
set(WORDRING_SCOWL_DIR "" CACHE PATH "SCOWL's word lists, such as english-words.10")
set(WORDRING_WORDNET_DIR "" CACHE PATH "WordNet 3's database files, such as data.noun")
set(WORDRING_SCOWL_NOTICE "" CACHE FILEPATH "SCOWL's copyright notice")
set(WORDRING_LANGUAGE_SOURCES "" CACHE PATH "Where the paths in each language's sources.txt start")
set(WORDRING_DICTIONARY_FROM "" CACHE PATH "Another build's share/wordring, to copy its compiled dictionary")
set(WORDRING_LANGUAGES_FROM "" CACHE PATH "Another build's share/wordring, to copy its compiled languages")
set(usual_roots "${PROJECT_SOURCE_DIR}/build/word-sources/usr/share" /usr/share)

# From this list `bootstrap.sh sources` knows whether the words were made from the packages that it has the sources of.
set(origins "${PROJECT_BINARY_DIR}/word_origins.txt")
file(WRITE "${origins}" "")

# With every word language that is built.
add_custom_target(dictionary ALL)

# Copies files of another build's share/wordring, and again whenever they change.
function(wordring_copy_words from)
    file(APPEND "${origins}" "${from}\n")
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

# The first of ROOTS that has all of FILES, or nothing.
function(wordring_root_with result)
    cmake_parse_arguments(arg "" "" "ROOTS;FILES" ${ARGN})
    set(${result} "" PARENT_SCOPE)
    foreach(root IN LISTS arg_ROOTS)
        list(TRANSFORM arg_FILES PREPEND "${root}/" OUTPUT_VARIABLE wanted)
        list(SORT wanted)
        # As a glob, this notices a source that comes later.
        file(GLOB found CONFIGURE_DEPENDS ${wanted})
        if(found STREQUAL wanted)
            set(${result} "${root}" PARENT_SCOPE)
            return()
        endif()
    endforeach()
endfunction()

# Gives an option that isn't set its usual path, and makes sure that `inside` is there.
function(wordring_require_source option usual inside package)
    set(path "${${option}}")
    if(NOT path)
        wordring_root_with(root ROOTS ${usual_roots} FILES ${usual}${inside})
        if(NOT root)
            list(GET usual_roots -1 root)
        endif()
        set(path "${root}/${usual}")
    endif()
    if(NOT EXISTS "${path}${inside}")
        message(FATAL_ERROR "The dictionary is compiled from ${path}${inside}, which is missing. Let packaging/bootstrap.sh "
                            "fetch it, install the package ${package}, or set -D${option} to where it is.")
    endif()
    file(APPEND "${origins}" "${path}\n")
    set(${option} "${path}" PARENT_SCOPE)
endfunction()
wordring_require_source(WORDRING_SCOWL_DIR dict/scowl /english-words.10 scowl)
wordring_require_source(WORDRING_WORDNET_DIR wordnet /data.noun wordnet-base)
wordring_require_source(WORDRING_SCOWL_NOTICE doc/scowl/copyright "" scowl)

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

# Its tables are large and are read at random. Where glibc can, it then keeps them in huge pages.
set(compile "${CMAKE_COMMAND}" -E env GLIBC_TUNABLES=glibc.malloc.hugetlb=1 $<TARGET_FILE:dictionary_compiler>)

set(corrections_dir "${PROJECT_SOURCE_DIR}/resources/words")
file(GLOB inputs CONFIGURE_DEPENDS "${corrections_dir}/*" "${WORDRING_SCOWL_DIR}/*-words.*" "${WORDRING_WORDNET_DIR}/data.*")
set(outputs "${WORDRING_DATA_DIR}/english.lexicon" "${WORDRING_DATA_DIR}/english.definitions")
add_custom_command(OUTPUT ${outputs}
    COMMAND ${compile} english "${corrections_dir}" "${WORDRING_SCOWL_DIR}" "${WORDRING_WORDNET_DIR}"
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

# Puts each package's notice and each licence's text into a folder. Debian's common licences lack the Affero GPL, which
# comes from libsoftware-license-perl, where it ends a module.
function(wordring_copy_licences folder)
    cmake_parse_arguments(arg "" "ROOT" "PACKAGES;LICENCES" ${ARGN})
    foreach(name IN LISTS arg_PACKAGES arg_LICENCES)
        string(REPLACE "-" "_" module "${name}")
        set(found "")
        foreach(place "doc/${name}/copyright" "common-licenses/${name}" "perl5/Software/License/${module}.pm")
            foreach(root IN LISTS arg_ROOT usual_roots)
                if(NOT found AND EXISTS "${root}/${place}")
                    set(found "${root}/${place}")
                endif()
            endforeach()
        endforeach()
        if(found)
            file(READ "${found}" text)
            string(REGEX REPLACE "^.*\n__LICENSE__\n" "" text "${text}")
            file(WRITE "${folder}/${name}.txt" "${text}")
        elseif(NOT EXISTS "${folder}/${name}.txt")
            list(APPEND missing ${name})
        endif()
    endforeach()
    if(missing)
        list(JOIN missing ", " missing)
        message(WARNING "Before you hand out these words, add to ${folder} what wasn't found: ${missing}")
    endif()
endfunction()

# Every word language but English is optional: one whose sources are missing is left out of the build.
function(wordring_language code)
    set(folder "${PROJECT_SOURCE_DIR}/resources/languages/${code}")
    set(output "${WORDRING_DATA_DIR}/languages/${code}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/sources.txt")
    wordring_source_values(packages "${folder}/sources.txt" "packages")
    wordring_source_values(inputs "${folder}/sources.txt" "hunspell|forms|headwords|frequencies|glosses|thesaurus")
    if(WORDRING_LANGUAGE_SOURCES)
        wordring_root_with(root ROOTS "${WORDRING_LANGUAGE_SOURCES}" FILES ${inputs})
    else()
        wordring_root_with(root ROOTS ${usual_roots} FILES ${inputs})
    endif()
    if(NOT root)
        list(JOIN packages " " packages)
        message(STATUS "Leaving out the word language ${code}, which needs: ${packages}")
        file(REMOVE_RECURSE "${output}")
        return()
    endif()

    list(TRANSFORM inputs PREPEND "${root}/")
    file(APPEND "${origins}" "${root}/\n")
    configure_file("${folder}/notice.txt" "${output}/NOTICES.txt" COPYONLY)
    wordring_source_values(licences "${folder}/sources.txt" "licences")
    wordring_copy_licences("${output}/licences" ROOT "${root}" PACKAGES ${packages} LICENCES ${licences})

    set(outputs "${output}/words.lexicon" "${output}/words.definitions" "${output}/words.thesaurus")
    file(GLOB rules CONFIGURE_DEPENDS "${folder}/*")
    add_custom_command(OUTPUT ${outputs}
        COMMAND ${compile} language "${folder}" "${root}" "${WORDRING_DATA_DIR}/english.lexicon" "${output}"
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
