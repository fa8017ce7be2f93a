# Every word language but English is optional: one whose sources are missing is left out of the build.
set(WORDRING_LANGUAGE_SOURCES "/usr/share" CACHE PATH "Where the paths in each language's sources.txt start")
set(WORDRING_LANGUAGES_FROM "" CACHE PATH "Another build's share/wordring, to copy its compiled languages")
find_path(HUNSPELL_INCLUDE_DIR hunspell.hxx PATH_SUFFIXES hunspell)
find_library(HUNSPELL_LIBRARY NAMES hunspell-1.7 hunspell)
find_package(ZLIB QUIET)

if(HUNSPELL_INCLUDE_DIR AND HUNSPELL_LIBRARY AND ZLIB_FOUND)
    wordring_folder_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
    add_executable(language_compiler EXCLUDE_FROM_ALL ${sources} ../lexicon_compiler/text.cpp ../lexicon_compiler/rule_file.cpp)
    set_target_properties(language_compiler PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")
    target_include_directories(language_compiler SYSTEM PRIVATE "${HUNSPELL_INCLUDE_DIR}")
    target_link_libraries(language_compiler PRIVATE wordring_system "${HUNSPELL_LIBRARY}" ZLIB::ZLIB)
    wordring_configure(language_compiler)
    if(NOT MSVC)
        target_compile_options(language_compiler PRIVATE $<$<CONFIG:Dev>:-O1>)
    endif()
endif()

# The values of the lines of a sources.txt that start with one of the keys.
function(wordring_source_values result file keys)
    file(STRINGS "${file}" lines REGEX "^\\[(${keys})\\] ")
    list(TRANSFORM lines REPLACE "^\\[[a-z]+\\] " "")
    string(REPLACE " " ";" lines "${lines}")
    set(${result} ${lines} PARENT_SCOPE)
endfunction()

function(wordring_language code)
    set(folder "${PROJECT_SOURCE_DIR}/resources/languages/${code}")
    set(output "${WORDRING_DATA_DIR}/languages/${code}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${folder}/sources.txt")
    wordring_source_values(packages "${folder}/sources.txt" "packages")
    wordring_source_values(inputs "${folder}/sources.txt" "hunspell|forms|headwords|frequencies|glosses")
    list(TRANSFORM inputs PREPEND "${WORDRING_LANGUAGE_SOURCES}/")
    # As a glob, this notices a source that is installed later.
    file(GLOB found CONFIGURE_DEPENDS ${inputs})
    list(SORT inputs)
    if(NOT TARGET language_compiler OR NOT found STREQUAL inputs)
        list(JOIN packages " " packages)
        message(STATUS "Leaving out the word language ${code}, which needs: libhunspell-dev zlib1g-dev ${packages}")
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

    set(outputs "${output}/words.lexicon" "${output}/words.definitions")
    if(WORDRING_LANGUAGES_FROM OR WORDRING_DICTIONARY_FROM)
        set(from ${WORDRING_LANGUAGES_FROM} ${WORDRING_DICTIONARY_FROM})
        list(GET from 0 from)
        set(compiled "${from}/languages/${code}/words.lexicon" "${from}/languages/${code}/words.definitions")
        add_custom_command(OUTPUT ${outputs}
            COMMAND "${CMAKE_COMMAND}" -E copy ${compiled} "${output}" DEPENDS ${compiled} VERBATIM)
    else()
        file(GLOB rules CONFIGURE_DEPENDS "${folder}/*")
        add_custom_command(OUTPUT ${outputs}
            COMMAND language_compiler "${folder}" "${WORDRING_LANGUAGE_SOURCES}" "${WORDRING_DATA_DIR}/english.lexicon"
                    "${output}"
            DEPENDS language_compiler english_dictionary ${rules} ${inputs}
            COMMENT "Compiling the word language ${code}"
            VERBATIM)
    endif()
    add_custom_target(dictionary_${code} DEPENDS ${outputs})
    add_dependencies(dictionary dictionary_${code})
    set_property(GLOBAL APPEND PROPERTY WORDRING_LANGUAGES ${code})
endfunction()

foreach(code IN LISTS other_languages)
    wordring_language(${code})
endforeach()
