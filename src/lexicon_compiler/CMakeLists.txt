set(WORDRING_SCOWL_DIR "/usr/share/dict/scowl" CACHE PATH "SCOWL's word lists, such as english-words.10")
set(WORDRING_WORDNET_DIR "/usr/share/wordnet" CACHE PATH "WordNet 3's database files, such as data.noun")
set(WORDRING_SCOWL_NOTICE "/usr/share/doc/scowl/copyright" CACHE FILEPATH "SCOWL's copyright notice")
set(WORDRING_DICTIONARY_FROM "" CACHE PATH "Another build's share/wordring, to copy its compiled dictionary")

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

wordring_folder_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_executable(lexicon_compiler ${sources})
set_target_properties(lexicon_compiler PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")
target_link_libraries(lexicon_compiler PRIVATE wordring_lexicon)
wordring_configure(lexicon_compiler)
if(NOT MSVC)
    target_compile_options(lexicon_compiler PRIVATE $<$<CONFIG:Dev>:-O1>)
endif()

set(corrections_dir "${PROJECT_SOURCE_DIR}/resources/words")
file(GLOB inputs CONFIGURE_DEPENDS "${corrections_dir}/*" "${WORDRING_SCOWL_DIR}/*-words.*" "${WORDRING_WORDNET_DIR}/data.*")
set(outputs "${WORDRING_DATA_DIR}/english.lexicon" "${WORDRING_DATA_DIR}/english.definitions")
if(WORDRING_DICTIONARY_FROM)
    set(compiled "${WORDRING_DICTIONARY_FROM}/english.lexicon" "${WORDRING_DICTIONARY_FROM}/english.definitions")
    add_custom_command(OUTPUT ${outputs}
        COMMAND "${CMAKE_COMMAND}" -E copy ${compiled} "${WORDRING_DATA_DIR}" DEPENDS ${compiled} VERBATIM)
else()
    add_custom_command(OUTPUT ${outputs}
        COMMAND lexicon_compiler "${WORDRING_SCOWL_DIR}" "${WORDRING_WORDNET_DIR}" "${corrections_dir}"
                "${WORDRING_DATA_DIR}"
        DEPENDS lexicon_compiler ${inputs}
        COMMENT "Compiling the dictionary"
        VERBATIM)
endif()
add_custom_target(english_dictionary DEPENDS ${outputs})
# With every other word language that is built.
add_custom_target(dictionary ALL)
add_dependencies(dictionary english_dictionary)
