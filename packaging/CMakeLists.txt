install(TARGETS wordring wordring-cli)
install(DIRECTORY "${WORDRING_DATA_DIR}" DESTINATION "${CMAKE_INSTALL_DATADIR}" PATTERN languages EXCLUDE)

# Each other word language has a licence of its own, and so is a component, and a package, of its own.
get_property(languages GLOBAL PROPERTY WORDRING_LANGUAGES)
foreach(code IN LISTS languages)
    set(folder "${WORDRING_DATA_DIR}/languages/${code}")
    install(DIRECTORY "${folder}" DESTINATION "${CMAKE_INSTALL_DATADIR}/wordring/languages" COMPONENT ${code})
    install(FILES "${folder}/NOTICES.txt" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/wordring-${code}"
            RENAME copyright COMPONENT ${code})
endforeach()

set(doc_dir "${CMAKE_INSTALL_DATAROOTDIR}/doc/wordring")
set(copyright "${CMAKE_CURRENT_BINARY_DIR}/copyright")
file(READ "${PROJECT_SOURCE_DIR}/LICENSE" licence)
file(READ "${WORDRING_DATA_DIR}/NOTICES.txt" notices)
file(WRITE "${copyright}" "${licence}\n${notices}")
install(FILES "${copyright}" DESTINATION "${doc_dir}")

if(WIN32)
    include(windows/resources.cmake)
elseif(NOT APPLE)
    install(FILES wordring.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
    install(FILES local.wordring.Wordring.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/metainfo")
    install(FILES wordring.xml DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/mime/packages")
    install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/wordring.svg"
            DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps")
    install(FILES wordring.6 wordring-cli.6 DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
    add_custom_target(portable
        COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/portable.sh" "${PROJECT_BINARY_DIR}"
                "wordring-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}"
                "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}" "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}"
        USES_TERMINAL VERBATIM)
    add_dependencies(portable wordring wordring-cli)
    include(deb.cmake)
endif()
