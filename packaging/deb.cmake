# The maintainer is whoever Debian's usual variables name, or else the author of the latest commit.
find_package(Git QUIET)
if(DEFINED ENV{DEBFULLNAME} AND DEFINED ENV{DEBEMAIL})
    set(maintainer "$ENV{DEBFULLNAME} <$ENV{DEBEMAIL}>")
elseif(GIT_FOUND)
    execute_process(COMMAND "${GIT_EXECUTABLE}" log -1 "--format=%an <%ae>" WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
                    OUTPUT_VARIABLE maintainer OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(NOT maintainer)
    set(maintainer "The Wordring authors")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME wordring)
set(CPACK_PACKAGE_CONTACT "${maintainer}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "two offline word games with letter tiles")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/deb_layout.cmake")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these as the program runs, so dpkg-shlibdeps can't find them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libqt6sql6-sqlite, libqt6svg6, qt6-qpa-plugins, qt6-wayland, qt6-translations-l10n, hicolor-icon-theme")
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.7)
    string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins")
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-color-emoji, libpulse0, shared-mime-info")

# The program is CMake's default component, and each word language is another.
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_UNSPECIFIED_PACKAGE_NAME wordring)
set(CPACK_DEBIAN_UNSPECIFIED_DESCRIPTION "In Word Forger you make words from seven tiles. In Word Wrestle you overlap
your word with the end of a growing chain, against friends or twelve levels
of AI, at one computer or over a local network.")
list(TRANSFORM languages PREPEND wordring- OUTPUT_VARIABLE language_packages)
list(JOIN language_packages ", " CPACK_DEBIAN_UNSPECIFIED_PACKAGE_SUGGESTS)
foreach(code IN LISTS languages)
    string(TOUPPER ${code} component)
    file(STRINGS "${PROJECT_SOURCE_DIR}/resources/languages/${code}/notice.txt" title LIMIT_COUNT 1)
    set(CPACK_DEBIAN_${component}_DESCRIPTION "${title}, with their roots and meanings,\nfor both of Wordring's games.")
    set(CPACK_DEBIAN_${component}_PACKAGE_ARCHITECTURE all)
    set(CPACK_DEBIAN_${component}_PACKAGE_DEPENDS "wordring (= ${PROJECT_VERSION})")
    set(CPACK_DEBIAN_${component}_PACKAGE_RECOMMENDS "")
    set(CPACK_DEBIAN_${component}_PACKAGE_SHLIBDEPS OFF)
endforeach()
include(CPack)
