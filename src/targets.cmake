# Parsing Qt's headers and instantiating the same templates is most of the cost of a file, so files are compiled
# together. File-local names must therefore differ within a layer, and within a folder of tests.
function(wordring_group_sources target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${WORDRING_UNITY} UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    if(CMAKE_BUILD_TYPE STREQUAL Dev OR CMAKE_CURRENT_SOURCE_DIR STREQUAL "${PROJECT_SOURCE_DIR}/tests")
        wordring_group_by_folder(${sources})
        return()
    endif()
    get_target_property(has_moc ${target} AUTOMOC)
    if(has_moc AND WORDRING_UNITY AND NOT CMAKE_CONFIGURATION_TYPES)
        # CMake would compile what moc writes apart from any group.
        set(moc "${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/mocs_compilation.cpp")
        set(includer "${CMAKE_CURRENT_BINARY_DIR}/${target}_meta_objects.cpp")
        file(CONFIGURE OUTPUT "${includer}" CONTENT "#include \"@moc@\"\n" @ONLY)
        set_source_files_properties("${moc}" PROPERTIES HEADER_FILE_ONLY ON)
        target_sources(${target} PRIVATE "${includer}")
        list(APPEND sources "${includer}")
    endif()
    wordring_group_evenly(${sources})
endfunction()

# A dozen files of a folder at a time, so that an edit is quick to compile.
function(wordring_group_by_folder)
    foreach(source IN LISTS ARGN)
        get_filename_component(folder "${source}" DIRECTORY)
        get_filename_component(folder "${folder}" NAME)
        math(EXPR seen_${folder} "${seen_${folder}} + 1")
        math(EXPR batch "(${seen_${folder}} - 1) / 12")
        # Clang's analyzer looks into included .cpp files only where the including file has this word in its name.
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "UnifiedSource_${folder}${batch}")
    endforeach()
endfunction()

# As few groups as can be, so that the first build is quick. More than 60 files would need over 1.3 GB of memory.
function(wordring_group_evenly)
    math(EXPR groups "(${ARGC} + 59) / 60")
    set(seen 0)
    foreach(source IN LISTS ARGN)
        math(EXPR group "${seen} * ${groups} / ${ARGC}")
        math(EXPR seen "${seen} + 1")
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "UnifiedSource${group}")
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

# The lowest layer that uses Qt Core precompiles headers for all that link to it, and the window's tests have their own.
# The window has none: in small groups and without them, it shows which of its folders lacks an include.
function(wordring_share_headers target)
    if(NOT WORDRING_PRECOMPILE OR target STREQUAL wordring_ui)
        return()
    endif()
    set(core <algorithm> <chrono> <filesystem> <functional> <map> <ranges> <set> <variant> <QCoreApplication> <QDateTime>
             <QDir> <QFuture> <QJsonArray> <QJsonObject> <QRegularExpression> <QTimer>)
    if(target STREQUAL wordring_system)
        target_precompile_headers(${target} PRIVATE ${core})
    elseif(wordring_ui IN_LIST ARGN)
        target_precompile_headers(${target} PRIVATE ${core} <QAbstractItemView> <QApplication> <QComboBox> <QDialog>
                                  <QKeyEvent> <QLabel> <QLayout> <QMenu> <QPainter> <QPushButton>)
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

    set(visible base win32 ${folder})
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
    # As one of the layer's own files, the check would make it wait for every layer below.
    add_custom_target(${target}_includes DEPENDS "${stamp}")
    add_dependencies(${target} ${target}_includes)

    if(arg_QT)
        wordring_share_headers(${target})
    elseif(NOT MSVC)
        # The engine is too slow to work with unoptimised.
        target_compile_options(${target} PRIVATE $<$<CONFIG:Dev>:-O2>)
    endif()
endfunction()
