#pragma once

#include <cstdint>
#include <string_view>

#include <QUuid>
#include <boost/crc.hpp>

#include "core/annotation/annotation.h"

namespace immunoslide {

/// CRC-32, which unlike std::hash is the same on every machine.
[[nodiscard]] inline std::uint32_t checksumOf(std::string_view bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return crc.checksum();
}

/// The same whenever the class and the geometry are.
[[nodiscard]] inline QUuid contentIdOf(const Annotation& annotation) {
    return QUuid::createUuidV5(QUuid(), annotation.className + '\n' + packGeometry(annotation));
}

}  // namespace immunoslide
