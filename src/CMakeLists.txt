wordring_layer(lexicon)
wordring_layer(rules LINKS wordring_lexicon)
wordring_layer(ai LINKS wordring_rules Threads::Threads)
wordring_layer(store QT LINKS wordring_rules Qt6::Concurrent Qt6::Core Qt6::Sql)
wordring_layer(game QT LINKS wordring_ai wordring_store)
wordring_layer(net QT LINKS wordring_game Qt6::WebSockets)

# Data is found relative to the program, so that an installation can be moved.
set(data_path WORDRING_DATA_FROM_BIN="${WORDRING_DATA_FROM_BIN}")
target_compile_definitions(wordring_store PRIVATE ${data_path})

add_subdirectory(lexicon_compiler)

wordring_folder_sources(cli_sources cli)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    # Loading Qt takes longer than solving a rack, so a launcher without it stands in front of the full program.
    set(full_cli wordring-cli-full)
    add_executable(${full_cli} ${cli_sources})
    set_target_properties(${full_cli} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/libexec")
    add_executable(wordring-cli cli_launcher/main.cpp)
    target_link_libraries(wordring-cli PRIVATE wordring_rules)
    target_compile_definitions(wordring-cli PRIVATE ${data_path})
    wordring_configure(wordring-cli)
    add_dependencies(wordring-cli ${full_cli})
else()
    set(full_cli wordring-cli)
    add_executable(${full_cli} ${cli_sources})
endif()
target_link_libraries(${full_cli} PRIVATE wordring_net)
wordring_configure(${full_cli})
add_dependencies(${full_cli} dictionary)

add_subdirectory(ui)
add_subdirectory(app)
