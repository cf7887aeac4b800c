# The steps of `cmake --install` that need the built programs. CMakeLists.txt sets the variables.
cmake_policy(VERSION 4.4)
get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
cmake_path(APPEND prefix ${subfolder} OUTPUT_VARIABLE destination)
set(folder "$ENV{DESTDIR}${destination}")

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(remove_earlier_version)
    if(NOT EXISTS "${environment}/conda-meta")
        message(FATAL_ERROR "Only a build against the libraries of environment.yml can be installed: use ./run build.")
    endif()
    if(EXISTS "${folder}/installed-files.txt")
        run("${folder}/uninstall" --files-only)
    endif()
endfunction()

# A macro, because file(INSTALL) lists what it copies in the caller's CMAKE_INSTALL_MANIFEST_FILES.
macro(bundle_libraries)
    set(plugins)
    foreach(plugin
            platforms/libqxcb platforms/libqwayland platforms/libqoffscreen platformthemes/libqxdgdesktopportal
            wayland-shell-integration/libxdg-shell wayland-decoration-client/libbradient
            platforminputcontexts/libcomposeplatforminputcontextplugin
            platforminputcontexts/libibusplatforminputcontextplugin
            iconengines/libqsvgicon imageformats/libqsvg imageformats/libqjpeg tls/libqopensslbackend)
        cmake_path(GET plugin PARENT_PATH kind)
        list(APPEND plugins "${environment}/lib/qt6/plugins/${plugin}.so")
        file(INSTALL "${environment}/lib/qt6/plugins/${plugin}.so" TYPE MODULE MESSAGE_NEVER
            DESTINATION "${destination}/lib/qt6/plugins/${kind}")
    endforeach()

    # What MKL, cuDNN and LibTorch load by name once they know the processor, so that no program lists it.
    set(lib "${environment}/lib")
    file(GLOB loaded "${lib}/libmkl_*.so.?" "${lib}/libiomp5.so"
        "${lib}/libcudnn*.so.?" "${lib}/libcaffe2_nvrtc.so" "${lib}/libnvrtc-builtins.so.??.?")
    list(FILTER loaded EXCLUDE REGEX "libmkl_[^/]*(ilp64|blacs|scalapack|cdft|tbb)[^/]*$")

    # The C library and the GPU's driver must be the target's own.
    file(GLOB CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND "${environment}/bin/*-linux-gnu-objdump")
    file(GET_RUNTIME_DEPENDENCIES RESOLVED_DEPENDENCIES_VAR linked
        EXECUTABLES ${programs} MODULES ${plugins} ${loaded}
        PRE_EXCLUDE_REGEXES "^ld-linux" "^lib(c|m|dl|rt|pthread|resolv|util|cuda|nvidia-ml)\\.so" "^libSQLiteCpp")
    file(INSTALL ${linked} ${loaded} TYPE SHARED_LIBRARY FOLLOW_SYMLINK_CHAIN MESSAGE_NEVER
        DESTINATION "${destination}/lib")

    # It names SQLite by its whole path, which the search above cannot follow and the target would not find.
    file(INSTALL "${lib}/libSQLiteCpp.so.0" TYPE SHARED_LIBRARY MESSAGE_NEVER DESTINATION "${destination}/lib")
    run("${environment}/bin/patchelf" --replace-needed "${lib}/libsqlite3.so" libsqlite3.so.0
        "${folder}/lib/libSQLiteCpp.so.0")
    # RPATH, unlike RUNPATH, wins over an LD_LIBRARY_PATH that a cluster's modules have set.
    run("${environment}/bin/patchelf" --force-rpath --set-rpath "$ORIGIN/../lib"
        "${folder}/bin/immunoslide" "${folder}/bin/immunoslide-cli")
    list(TRANSFORM CMAKE_INSTALL_MANIFEST_FILES PREPEND "$ENV{DESTDIR}" OUTPUT_VARIABLE installed)
    list(JOIN installed "\n" installed)
    file(WRITE "${scratch}/installed.txt" "${installed}")
    run("${python}" -B "${installer}/finish_bundle.py" "${environment}" "${folder}" "${scratch}/installed.txt")
endmacro()

function(add_desktop_entry)
    if(NOT "$ENV{DESTDIR}" STREQUAL "")
        message(STATUS "Once it is in place, run: ${destination}/desktop-entry add ${prefix}")
        return()
    endif()
    run("${folder}/desktop-entry" add "${prefix}")
    message(STATUS "Installed in ${folder}. To remove it, run uninstall there.")
endfunction()
