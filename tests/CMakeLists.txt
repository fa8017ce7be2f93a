find_package(Qt6 REQUIRED COMPONENTS Test)
# Tests find the words as the programs do, and on Windows those are beneath the programs' own folder.
if(NOT WIN32)
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
endif()

wordring_folder_sources(support_sources support)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC wordring_rules Qt6::Test)
target_include_directories(test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_support PUBLIC
    TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}" PROGRAMS_DIR="${PROJECT_BINARY_DIR}/bin" DATA_DIR="${WORDRING_DATA_DIR}")
wordring_configure(test_support)
add_dependencies(test_support dictionary)

# main() for tests without and with windows.
foreach(module Core Widgets)
    add_library(test_main_${module} STATIC main.cpp)
    target_link_libraries(test_main_${module} PUBLIC test_support Qt6::${module})
    wordring_configure(test_main_${module})
endforeach()

# One executable for each folder, since linking is slow, and one CTest entry for each *_test.cpp in it.
function(wordring_tests folder)
    cmake_parse_arguments(arg "" "" "LINKS;RUNS" ${ARGN})
    wordring_folder_sources(sources ${folder})
    set(target ${folder}_tests)
    add_executable(${target} ${sources})
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    if(wordring_ui IN_LIST arg_LINKS)
        target_link_libraries(${target} PRIVATE test_main_Widgets ${arg_LINKS})
    else()
        target_link_libraries(${target} PRIVATE test_main_Core ${arg_LINKS})
    endif()
    wordring_configure(${target})
    wordring_share_headers(${target} ${arg_LINKS})
    if(arg_RUNS)
        add_dependencies(${target} ${arg_RUNS})
    endif()
    if(NOT MSVC)
        # Test code spends its time in the libraries, so optimising it only slows the build.
        target_compile_options(${target} PRIVATE -O0)
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(suite "${source}" NAME_WE)
        add_test(NAME ${folder}.${suite} COMMAND ${target} ${suite})
        set_tests_properties(${folder}.${suite} PROPERTIES LABELS ${folder} TIMEOUT 600)
    endforeach()
endfunction()

# A process for tests to kill.
add_executable(scripted_player programs/scripted_player.cpp)
target_link_libraries(scripted_player PRIVATE test_support wordring_game)
wordring_configure(scripted_player)

wordring_tests(lexicon)
wordring_tests(rules)
wordring_tests(ai LINKS wordring_ai)
wordring_tests(records LINKS wordring_records)
wordring_tests(wordlists LINKS wordring_wordlists)
wordring_tests(storage LINKS wordring_storage)
wordring_tests(game LINKS wordring_game RUNS scripted_player)
wordring_tests(net LINKS wordring_net RUNS wordring-cli)
wordring_tests(cli LINKS wordring_storage RUNS wordring-cli)
wordring_tests(ui LINKS wordring_ui RUNS wordring translations)
target_compile_definitions(ui_tests PRIVATE LUPDATE="$<TARGET_FILE:Qt6::lupdate>")
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    wordring_tests(desktop LINKS Qt6::DBus Qt6::Gui RUNS wordring)
endif()
if(WIN32)
    wordring_tests(windows LINKS wordring_ui winmm RUNS wordring wordring-cli)
    # packaging/windows/package.sh makes the two packages.
    set(package "wordring-${PROJECT_VERSION}-windows-x86_64")
    target_compile_definitions(windows_tests PRIVATE INSTALLER="${PROJECT_BINARY_DIR}/${package}-setup.exe"
                               UNZIPPED="${CMAKE_CURRENT_BINARY_DIR}/${package}")
    add_test(NAME windows.unzip COMMAND "${CMAKE_COMMAND}" -E tar xf "${PROJECT_BINARY_DIR}/${package}.zip")
    set_tests_properties(windows.unzip PROPERTIES FIXTURES_SETUP unzipped LABELS windows)
    set_tests_properties(windows.packages_test PROPERTIES FIXTURES_REQUIRED unzipped)
    set_tests_properties(windows.packages_test windows.programs_test windows.system_settings_test
                         PROPERTIES ENVIRONMENT WORDRING_TEST_ON_SCREEN=1)
else()
    wordring_tests(install RUNS wordring wordring-cli)
    target_compile_definitions(install_tests PRIVATE CMAKE="${CMAKE_COMMAND}" BUILD_DIR="${PROJECT_BINARY_DIR}")
endif()

# The check that keeps the layers apart must refuse: here it is told that `ai` may not see `rules`.
add_test(NAME build.include_from_another_layer_is_refused
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/src/ai" -DVISIBLE=base,lexicon,ai
            -P "${PROJECT_SOURCE_DIR}/src/check_includes.cmake")
set_tests_properties(build.include_from_another_layer_is_refused PROPERTIES
    LABELS build PASS_REGULAR_EXPRESSION "CMake Error.*rules/")

# Each file in bench/ or fuzz/ is a program. They stay out of the default build.
function(wordring_programs group pattern)
    add_custom_target(${group})
    file(GLOB sources CONFIGURE_DEPENDS "${pattern}")
    foreach(source IN LISTS sources)
        get_filename_component(target "${source}" NAME_WE)
        add_executable(${target} EXCLUDE_FROM_ALL "${source}")
        target_link_libraries(${target} PRIVATE test_support wordring_net ${ARGN})
        wordring_configure(${target})
        wordring_share_headers(${target})
        add_dependencies(${group} ${target})
    endforeach()
endfunction()

wordring_programs(benchmarks "bench/*_bench.cpp")
target_link_libraries(leaderboard_bench PRIVATE wordring_ui)
target_link_libraries(window_bench PRIVATE wordring_ui)
add_dependencies(window_bench wordring)
# Only the sanitize preset can link these. Declaring them in every build lets clang-tidy see them.
wordring_programs(fuzzers "fuzz/*_fuzz.cpp" -fsanitize=fuzzer)
