#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include <QString>

#include "core/base/files.h"

class QWidget;

namespace immunoslide {

enum class Choose : std::uint8_t { File, Files, Folder, NewFile };

/// Opens a file dialog where the last one ended, and returns at once. `chosen` gets at least one path, or no call.
void choosePaths(QWidget* parent, Choose what, const QString& title, const QString& filters,
                 const std::function<void(const std::vector<Path>&)>& chosen);

/// The same for an export. The name gets the chosen filter's extension, and replacing a file is confirmed first.
void chooseOutputFile(QWidget* parent, const QString& title, const QString& suggestedStem, const QString& filters,
                      const std::function<void(const Path&)>& chosen);

}  // namespace immunoslide
