wordring_layer(lexicon)
wordring_layer(rules LINKS wordring_lexicon)
wordring_layer(ai LINKS wordring_rules Threads::Threads)
wordring_layer(store QT LINKS wordring_rules Qt6::Concurrent Qt6::Core Qt6::Sql)
wordring_layer(game QT LINKS wordring_ai wordring_store)
wordring_layer(net QT LINKS wordring_game Qt6::WebSockets)

add_subdirectory(lexicon_compiler)

wordring_folder_sources(cli_sources cli)
add_executable(wordring-cli ${cli_sources})
target_link_libraries(wordring-cli PRIVATE wordring_net)
wordring_configure(wordring-cli)
add_dependencies(wordring-cli dictionary)
