#include "core/model/sha256.h"

#include <QByteArray>
#include <openssl/sha.h>

namespace immunoslide {

std::string sha256(std::string_view bytes) {
    // Qt's own takes most of a second on an encoder's weights.
    QByteArray digest(SHA256_DIGEST_LENGTH, '\0');
    SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
           reinterpret_cast<unsigned char*>(digest.data()));
    return digest.toHex().toStdString();
}

}  // namespace immunoslide
