file(GLOB ts_files CONFIGURE_DEPENDS "wordring_*.ts")
set_source_files_properties(${ts_files} PROPERTIES OUTPUT_LOCATION "${WORDRING_DATA_DIR}/translations")
qt_add_translation(qm_files ${ts_files} OPTIONS -silent)
add_custom_target(translations ALL DEPENDS ${qm_files})
add_dependencies(wordring translations)

# Brings the .ts files up to date with the sources. English needs only its plural forms.
set(english "${CMAKE_CURRENT_SOURCE_DIR}/wordring_en.ts")
list(REMOVE_ITEM ts_files "${english}")
set(lupdate Qt6::lupdate -silent -locations none -no-obsolete -I src src forms)
add_custom_target(update_translations
    COMMAND ${lupdate} -pluralonly -ts "${english}"
    COMMAND ${lupdate} -ts ${ts_files}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
