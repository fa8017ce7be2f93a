set(WORDRING_SCOWL_DIR "/usr/share/dict/scowl" CACHE PATH "SCOWL's word lists, such as english-words.10")
set(WORDRING_WORDNET_DIR "/usr/share/wordnet" CACHE PATH "WordNet 3's database files, such as data.noun")

function(wordring_require_source option file package)
    if(NOT EXISTS "${file}")
        message(FATAL_ERROR "The dictionary is compiled from ${file}, which is missing. "
                            "Install the package ${package}, or set -D${option} to where it is.")
    endif()
endfunction()
wordring_require_source(WORDRING_SCOWL_DIR "${WORDRING_SCOWL_DIR}/english-words.10" scowl)
wordring_require_source(WORDRING_WORDNET_DIR "${WORDRING_WORDNET_DIR}/data.noun" wordnet-base)

wordring_folder_sources(sources "${CMAKE_CURRENT_SOURCE_DIR}")
add_executable(lexicon_compiler ${sources})
set_target_properties(lexicon_compiler PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tools")
target_link_libraries(lexicon_compiler PRIVATE wordring_lexicon)
wordring_configure(lexicon_compiler)

set(corrections_dir "${PROJECT_SOURCE_DIR}/resources/words")
file(GLOB inputs CONFIGURE_DEPENDS "${corrections_dir}/*" "${WORDRING_SCOWL_DIR}/*-words.*" "${WORDRING_WORDNET_DIR}/data.*")
set(outputs "${WORDRING_DATA_DIR}/english.lexicon")
add_custom_command(OUTPUT ${outputs}
    COMMAND lexicon_compiler "${WORDRING_SCOWL_DIR}" "${WORDRING_WORDNET_DIR}" "${corrections_dir}" "${WORDRING_DATA_DIR}"
    DEPENDS lexicon_compiler ${inputs}
    COMMENT "Compiling the dictionary"
    VERBATIM)
add_custom_target(dictionary ALL DEPENDS ${outputs})
