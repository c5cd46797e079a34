# Run at build time, because the page's file names are not known before it is built.
file(GLOB_RECURSE names RELATIVE ${SOURCE} ${SOURCE}/data/* ${SOURCE}/examples/*)
file(GLOB_RECURSE page_names RELATIVE ${BINARY} ${BINARY}/page/*)
list(APPEND names ${page_names})
list(SORT names)

set(index 0)
foreach(name IN LISTS names)
  set(path ${SOURCE}/${name})
  if(name MATCHES "^page/")
    set(path ${BINARY}/${name})
  endif()
  file(SIZE ${path} size)
  string(APPEND blobs "asm(R\"(.pushsection .rodata\nmuster_file_${index}: .incbin \"${path}\"\n.popsection)\");\n"
         "extern \"C\" __attribute__((visibility(\"hidden\"))) const char muster_file_${index}[];\n")
  string(APPEND rows "    {\"${name}\", {muster_file_${index}, ${size}}},\n")
  math(EXPR index "${index} + 1")
endforeach()

file(WRITE ${BINARY}/embedded_files.cpp
     "#include \"base/embedded.h\"\n${blobs}\n"
     "std::span<const muster::EmbeddedFile> muster::all_embedded_files() {\n"
     "  static constexpr EmbeddedFile files[] = {\n${rows}  };\n  return files;\n}\n")
