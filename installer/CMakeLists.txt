# The programs find their data in share/ beside bin/, in the build folder as in an installed one.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share)
foreach(data models resources)
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${data} ${PROJECT_BINARY_DIR}/share/${data} SYMBOLIC)
endforeach()

if(NOT LINUX)
    return()
endif()

# Everything goes in one folder that can be moved, so that our libraries replace none of the system's.
set(folder lib/immunoslide)
set(CMAKE_INSTALL_MESSAGE NEVER)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME application)

install(CODE "
    set(subfolder ${folder})
    set(installer [[${CMAKE_CURRENT_SOURCE_DIR}]])
    set(environment [[${QT6_INSTALL_PREFIX}]])
    set(python [[${Python3_EXECUTABLE}]])
    set(programs [[$<TARGET_FILE:immunoslide>;$<TARGET_FILE:immunoslide-cli>]])
    set(scratch [[${CMAKE_CURRENT_BINARY_DIR}]])
    include(\${installer}/Bundle.cmake)" ALL_COMPONENTS)

install(CODE "remove_earlier_version()")
# Not as TARGETS, which would pad the built programs' RPATH with an empty entry, meaning the current folder.
install(PROGRAMS $<TARGET_FILE:immunoslide> $<TARGET_FILE:immunoslide-cli> DESTINATION ${folder}/bin)
install(FILES qt.conf DESTINATION ${folder}/bin)
install(PROGRAMS desktop-entry uninstall DESTINATION ${folder})
install(FILES ../LICENSE ../README.md ../CHANGELOG.md DESTINATION ${folder}/share)
install(DIRECTORY desktop ../docs ../models DESTINATION ${folder}/share
    PATTERN *.py EXCLUDE PATTERN __pycache__ EXCLUDE)
install(DIRECTORY ../resources/assays DESTINATION ${folder}/share/resources)
install(FILES ../resources/icons/application.svg DESTINATION ${folder}/share/desktop RENAME immunoslide.svg)
install(FILES ${QT6_INSTALL_PREFIX}/fonts/DejaVuSans.ttf DESTINATION ${folder}/share/fonts)
install(CODE "bundle_libraries()")
install(CODE "add_desktop_entry()" COMPONENT desktop)

if(torch_cuda_LIBRARY)
    set(variant cuda)
else()
    set(variant cpu)
endif()
set(CPACK_GENERATOR STGZ)
set(CPACK_STGZ_HEADER_FILE ${CMAKE_CURRENT_SOURCE_DIR}/header.sh)
set(CPACK_PACKAGE_FILE_NAME ImmunoSlide-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}-${variant})
set(CPACK_PACKAGE_CHECKSUM SHA256)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} application /)
include(CPack)
