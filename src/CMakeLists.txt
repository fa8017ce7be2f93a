# The layers, lowest first. Each may include only those that it links to, directly or not.
wordring_layer(lexicon)
wordring_layer(rules LINKS wordring_lexicon)
wordring_layer(ai LINKS wordring_rules Threads::Threads)
wordring_layer(system QT LINKS wordring_lexicon Qt6::Core)
if(WIN32)
    wordring_layer(win32 LINKS ole32 sapi winmm)
    target_link_libraries(wordring_system PUBLIC wordring_win32)
endif()
wordring_layer(records QT LINKS wordring_rules wordring_system)
wordring_layer(wordlists QT LINKS wordring_rules wordring_system)
wordring_layer(storage QT LINKS wordring_ai wordring_records wordring_wordlists Qt6::Concurrent Qt6::Sql)
wordring_layer(game QT LINKS wordring_storage)
wordring_layer(net QT LINKS wordring_game Qt6::WebSockets)

target_include_directories(wordring_wordlists SYSTEM PUBLIC "${LIBZIP_INCLUDE_DIR}")
target_link_libraries(wordring_wordlists PUBLIC "${LIBZIP_LIBRARY}" "${ZSTD_LIBRARY}" Qt6::Sql PRIVATE ICU::i18n ICU::uc)
file(GLOB list_terms CONFIGURE_DEPENDS ../resources/languages/*/lists.txt)
qt_add_resources(wordring_wordlists list_terms PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${list_terms})

target_include_directories(wordring_net SYSTEM PRIVATE "${BEAST_INCLUDE_DIR}")
file(GLOB page_files CONFIGURE_DEPENDS ../resources/web/*.html ../resources/web/*.css ../resources/web/*.js)
qt_add_resources(wordring_net web PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources" FILES ${page_files})

# Data is found relative to the program, so that an installation can be moved.
target_compile_definitions(wordring_wordlists PRIVATE WORDRING_DATA_FROM_BIN="${WORDRING_DATA_FROM_BIN}")

# Each folder of resources/languages is a word language. Its profile is built in, English first.
file(GLOB profiles CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/languages/*/profile.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${profiles})
list(TRANSFORM profiles REPLACE ".*/([^/]+)/profile.txt" "\\1" OUTPUT_VARIABLE other_languages)
list(REMOVE_ITEM other_languages en)
foreach(code en ${other_languages})
    file(READ "${PROJECT_SOURCE_DIR}/resources/languages/${code}/profile.txt" profile)
    string(APPEND profile_list "R\"profile(${profile})profile\",\n")
endforeach()
file(CONFIGURE OUTPUT generated/language_profiles.inc CONTENT "@profile_list@" @ONLY)
target_include_directories(wordring_lexicon PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/generated")

# Ninja starts on these in order, and the words take longest to make.
add_subdirectory(compiler)
add_subdirectory(ui)
add_subdirectory(app)

if(NOT MSVC)
    # These spend their time in Qt and SQLite, so optimising them further only slows the first build.
    foreach(target wordring_records wordring_storage wordring_game wordring_net wordring)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
    endforeach()
    # So does the window. It is the largest layer, and the less code it has, the less memory a launch takes.
    target_compile_options(wordring_ui PRIVATE $<$<CONFIG:Release>:-Os>)
endif()

wordring_folder_sources(cli_sources cli)
add_executable(wordring-cli ${cli_sources})
target_link_libraries(wordring-cli PRIVATE wordring_net)
wordring_configure(wordring-cli)
add_dependencies(wordring-cli dictionary)
