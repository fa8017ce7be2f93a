wordring_layer(ui QT LINKS wordring_net Qt6::PrintSupport Qt6::Widgets)

target_include_directories(wordring_ui SYSTEM PRIVATE "${QRCODEGEN_INCLUDE_DIR}")
target_link_libraries(wordring_ui PUBLIC "${QRCODEGEN_LIBRARY}")

file(GLOB forms CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/forms/*.ui")
qt_wrap_ui(form_headers ${forms})
add_custom_target(wordring_forms DEPENDS ${form_headers})
add_dependencies(wordring_ui wordring_forms)
target_include_directories(wordring_ui SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")

file(GLOB icons CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/icons/*.svg")
qt_add_resources(wordring_ui look PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
                 FILES ${icons} "${PROJECT_SOURCE_DIR}/resources/style.qss")

# The desktop portal says when the system turns dark.
if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(wordring_ui PUBLIC Qt6::DBus)
endif()
