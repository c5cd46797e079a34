#include "server/zip.h"

#include <boost/crc.hpp>

#include "base/error.h"

namespace muster::server {
namespace {

template <std::size_t bytes>
std::string little_endian(std::uint64_t number) {
  std::string field;
  for (std::size_t i = 0; i < bytes; ++i) field += static_cast<char>(number >> (8 * i));
  return field;
}

// The fields that a file's own header and its entry in the directory share (PKWARE's APPNOTE, 4.3.7 and 4.3.12).
std::string shared_fields(const app::ReplyFile& file) {
  constexpr int version_needed = 20;
  constexpr int names_are_utf8 = 1 << 11;
  constexpr int first_of_january_1980 = 0x21;
  boost::crc_32_type checksum;
  checksum.process_bytes(file.bytes.data(), file.bytes.size());
  const std::string size = little_endian<4>(file.bytes.size());
  return little_endian<2>(version_needed) + little_endian<2>(names_are_utf8) + little_endian<4>(0) +
         little_endian<2>(first_of_january_1980) + little_endian<4>(checksum.checksum()) + size + size +
         little_endian<2>(file.name.size()) + little_endian<2>(0);
}

}  // namespace

std::string zipped(const std::vector<app::ReplyFile>& files) {
  constexpr int made_on_unix = 3 << 8 | 20;
  constexpr std::uint64_t plain_file_mode = 0100644;
  std::string archive;
  std::string directory;
  for (const app::ReplyFile& file : files) {
    const std::string fields = shared_fields(file);
    directory.append("PK\1\2").append(little_endian<2>(made_on_unix)).append(fields).append(little_endian<6>(0));
    directory.append(little_endian<4>(plain_file_mode << 16)).append(little_endian<4>(archive.size()));
    directory.append(file.name);
    archive.append("PK\3\4").append(fields).append(file.name).append(file.bytes);
  }
  if (files.size() >= 0xffff || archive.size() + directory.size() >= 0xffffffff) {
    throw InputError("that is too much for one zip file", "Run the same command in a terminal, which writes a folder.");
  }
  const std::string count = little_endian<2>(files.size());
  const std::string end = "PK\5\6" + little_endian<4>(0) + count + count + little_endian<4>(directory.size()) +
                          little_endian<4>(archive.size()) + little_endian<2>(0);
  archive.append(directory).append(end);
  return archive;
}

}  // namespace muster::server
