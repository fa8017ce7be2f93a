# Parsing Qt's headers is most of the cost of a file, so the files of a folder are compiled together, a dozen at a
# time. File-local names must therefore differ within a folder.
function(wordring_group_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${WORDRING_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(folder "${source}" DIRECTORY)
        get_filename_component(folder "${folder}" NAME)
        math(EXPR seen_${folder} "${seen_${folder}} + 1")
        math(EXPR batch "(${seen_${folder}} - 1) / 12")
        # Clang's analyzer looks into included .cpp files only where the including file has this word in its name.
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "UnifiedSource_${folder}${batch}")
    endforeach()
endfunction()

# Settings shared by every target that we compile.
function(wordring_configure target)
    wordring_group_sources(${target})
    target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_compile_definitions(${target} PRIVATE WORDRING_VERSION="${PROJECT_VERSION}")
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
    else()
        # Designated initialisers leave members at their defaults on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wnon-virtual-dtor
                               -Woverloaded-virtual -Wno-missing-field-initializers)
        # GCC 12 reports overlaps that don't exist in std::string's operator+.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
    endif()
    if(WORDRING_WERROR)
        target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/WX,-Werror>)
    endif()
endfunction()

# The lowest layer that uses Qt Core, and the one that uses Qt Widgets, each precompile headers for all that link to it.
function(wordring_share_headers target)
    if(NOT WORDRING_PRECOMPILE)
        return()
    endif()
    set(core <algorithm> <chrono> <filesystem> <functional> <map> <ranges> <set> <variant> <QCoreApplication> <QDateTime>
             <QDir> <QFuture> <QJsonArray> <QJsonObject> <QRegularExpression> <QTimer>)
    if(target STREQUAL wordring_system)
        target_precompile_headers(${target} PRIVATE ${core})
    elseif(target STREQUAL wordring_ui)
        target_precompile_headers(${target} PRIVATE ${core} <QAbstractItemView> <QApplication> <QComboBox> <QDialog>
                                  <QKeyEvent> <QLabel> <QLayout> <QMenu> <QPainter> <QPushButton>)
    elseif(wordring_ui IN_LIST ARGN)
        target_precompile_headers(${target} REUSE_FROM wordring_ui)
    else()
        target_precompile_headers(${target} REUSE_FROM wordring_system)
    endif()
endfunction()

# A folder is a target: these are its sources.
function(wordring_folder_sources result folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# One layer, as the static library wordring_<folder>. It can include only the layers that it links to.
function(wordring_layer folder)
    cmake_parse_arguments(arg "QT" "" "LINKS" ${ARGN})
    set(target wordring_${folder})
    wordring_folder_sources(sources "${PROJECT_SOURCE_DIR}/src/${folder}")
    add_library(${target} STATIC ${sources})
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX AUTOMOC ${arg_QT})
    target_link_libraries(${target} PUBLIC ${arg_LINKS})
    wordring_configure(${target})

    set(visible base ${folder})
    foreach(link IN LISTS arg_LINKS)
        if(link MATCHES "^wordring_")
            get_target_property(inherited ${link} WORDRING_VISIBLE_LAYERS)
            list(APPEND visible ${inherited})
        endif()
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES WORDRING_VISIBLE_LAYERS "${visible}")
    list(JOIN visible "," visible)
    set(script "${PROJECT_SOURCE_DIR}/src/check_includes.cmake")
    set(stamp "${CMAKE_CURRENT_BINARY_DIR}/${folder}_includes.checked")
    add_custom_command(OUTPUT "${stamp}"
        COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/src/${folder}" -DVISIBLE=${visible} -P "${script}"
        COMMAND "${CMAKE_COMMAND}" -E touch "${stamp}"
        DEPENDS ${sources} "${script}"
        COMMENT "Checking the includes of ${folder}"
        VERBATIM)
    target_sources(${target} PRIVATE "${stamp}")

    if(arg_QT)
        wordring_share_headers(${target})
    elseif(NOT MSVC)
        # The engine is too slow to work with unoptimised.
        target_compile_options(${target} PRIVATE $<$<CONFIG:Dev>:-O2>)
    endif()
endfunction()
