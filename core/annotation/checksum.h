#pragma once

#include <cstdint>
#include <string_view>

#include <boost/crc.hpp>

namespace immunoslide {

/// CRC-32, which unlike std::hash is the same on every machine.
[[nodiscard]] inline std::uint32_t checksumOf(std::string_view bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return crc.checksum();
}

}  // namespace immunoslide
