# CPack runs this. The package's copyright file has our licence, and those of the libraries and fonts inside the program.
cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH root)
set(copyright ${CPACK_TEMPORARY_DIRECTORY}/usr/share/doc/muster/copyright)
file(COPY_FILE ${root}/LICENSE ${copyright})

function(add_licence name path)
  file(READ ${path} text)
  file(APPEND ${copyright} "\n\n======== ${name}\n\n${text}")
endfunction()

# Linked statically, or all in headers. The licences of Boost and of GCC's own libraries ask for no notice in a program.
foreach(library libbsd-dev libcli11-dev libcmark-gfm-dev libcsv-dev libedit-dev libfmt-dev libmd-dev libncurses-dev
                librandom123-dev libsqlite3-dev libsqlitecpp-dev libutf8proc-dev nlohmann-json3-dev tao-pegtl-dev)
  add_licence(${library} /usr/share/doc/${library}/copyright)
endforeach()

execute_process(COMMAND npm ls --omit=dev --all --parseable WORKING_DIRECTORY ${root}/web OUTPUT_VARIABLE listing
                        COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "/node_modules/[^\n]+" folders "${listing}")
foreach(folder IN LISTS folders)
  string(REPLACE /node_modules/ "" name ${folder})
  add_licence(${name} ${root}/web${folder}/LICENSE)
endforeach()
