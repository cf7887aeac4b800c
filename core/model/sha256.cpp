#include "core/model/sha256.h"

#include <QCryptographicHash>

namespace immunoslide {

std::string sha256(std::string_view bytes) {
    return QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex().toStdString();
}

}  // namespace immunoslide
