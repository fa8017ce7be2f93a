# Run by CPack on the staged files: what Debian's policy wants beyond a GNU installation.
file(GLOB doc_folders "${CPACK_TEMPORARY_DIRECTORY}/*/usr/share/doc/*")
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
foreach(folder IN LISTS doc_folders)
    set(changelog "${folder}/changelog")
    file(WRITE "${changelog}" "wordring (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
                              "  * Release ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
    file(CHMOD "${changelog}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
    list(APPEND changelogs "${changelog}")
endforeach()

set(usr "${CPACK_TEMPORARY_DIRECTORY}/Unspecified/usr")
file(GLOB manuals "${usr}/share/man/man6/*.6")
execute_process(COMMAND gzip -9n ${changelogs} ${manuals} COMMAND_ERROR_IS_FATAL ANY)

# Debian keeps games in /usr/games, which isn't on everyone's PATH, so the game is in both places.
file(MAKE_DIRECTORY "${usr}/games")
file(CHMOD "${usr}/games" PERMISSIONS ${CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
file(CREATE_LINK ../bin/wordring "${usr}/games/wordring" SYMBOLIC)
set(overrides "${usr}/share/lintian/overrides/wordring")
file(WRITE "${overrides}" "# Scripts call wordring-cli, and /usr/games is not on every PATH.\n"
                          "wordring: package-section-games-but-has-usr-bin\n")
file(CHMOD "${usr}/share/lintian" "${usr}/share/lintian/overrides" PERMISSIONS ${CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS})
file(CHMOD "${overrides}" PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
