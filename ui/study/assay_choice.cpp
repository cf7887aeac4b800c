#include "ui/study/assay_choice.h"

#include <algorithm>
#include <utility>

#include <QSettings>
#include <QWheelEvent>

#include "core/base/errors.h"
#include "core/tps/assay.h"
#include "ui/common/file_choosers.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

constexpr auto usualKey = "usualAssay";
/// Paths by the profiles' names.
constexpr auto filesKey = "assayFiles";

std::vector<Assay> readAssays(const QVariantMap& files) {
    std::vector<Assay> assays;
    for (const QVariant& file : files) {
        if (std::filesystem::exists(toPath(file.toString()))) {
            assays.push_back(loadAssay(file.toString().toStdString()));
        }
    }
    return assays;
}

}  // namespace

SteadyComboBox::SteadyComboBox() {
    setFocusPolicy(Qt::TabFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(6);
}

void SteadyComboBox::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

AssayChoice::AssayChoice() {
    setObjectName("assay");
    setAccessibleName(tr("Assay"));
    addItem(tr("Open a profile…"));
    setCurrentIndex(-1);
    connect(this, &QComboBox::activated, this, &AssayChoice::pick);
    const auto list = [this](const std::vector<Assay>& assays) {
        for (const Assay& assay : assays) {
            const int index = indexOf(assay);
            // The profile as it is now, in place of any copy that came with a result.
            assays_.at(static_cast<std::size_t>(index)) = assay;
            selected_ = selected_ < 0 && assay.name == usualName() ? index : selected_;
        }
        setCurrentIndex(selected_ < 0 ? 0 : selected_);
        Q_EMIT loaded();
    };
    const auto fail = [this](const QString& message) { Q_EMIT failed(message); };
    reading_.run(shippedAssays, list, fail);
    reading_.run([files = QSettings().value(filesKey).toMap()] { return readAssays(files); }, list, fail);
}

std::string AssayChoice::sourceOf(const std::string& name) {
    return QSettings().value(filesKey).toMap().value(toQt(name), toQt(name)).toString().toStdString();
}

std::string AssayChoice::usualName() {
    return QSettings().value(usualKey).toString().toStdString();
}

void AssayChoice::makeUsual() const {
    if (const std::optional<Assay> current = assay()) {
        QSettings().setValue(usualKey, toQt(current->name));
    }
}

std::optional<Assay> AssayChoice::assay() const {
    const auto index = static_cast<std::size_t>(std::max(selected_, 0));
    return index < assays_.size() ? std::optional(assays_[index]) : std::nullopt;
}

void AssayChoice::select(const Assay& assay) {
    selected_ = indexOf(assay);
    setCurrentIndex(selected_);
}

int AssayChoice::indexOf(const Assay& assay) {
    const auto index = static_cast<int>(std::ranges::find(assays_, assay.name, &Assay::name) - assays_.begin());
    if (std::cmp_equal(index, assays_.size())) {
        assays_.push_back(assay);
        insertItem(index, toQt(assay.name));
    }
    return index;
}

void AssayChoice::pick(int index) {
    if (std::cmp_less(index, assays_.size())) {
        selected_ = index;
        Q_EMIT chosen(*assay());
        return;
    }
    setCurrentIndex(std::max(selected_, 0));
    choosePaths(this, Choose::File, tr("Open an assay profile"), tr("Assay profiles (*.json)"),
                [this](const std::vector<Path>& files) {
                    const QString file = pathText(files.front());
                    reading_.run(
                        [file] {
                            Assay assay = loadAssay(file.toStdString());
                            if (std::ranges::contains(shippedAssays(), assay.name, &Assay::name)) {
                                throw InputError("{}", tr("%1: give this profile a name of its own, as %2 is taken.")
                                                           .arg(file, toQt(assay.name))
                                                           .toStdString());
                            }
                            return assay;
                        },
                        [this, file](const Assay& assay) {
                            QVariantMap known = QSettings().value(filesKey).toMap();
                            known[toQt(assay.name)] = file;
                            QSettings().setValue(filesKey, known);
                            select(assay);
                            assays_.at(static_cast<std::size_t>(selected_)) = assay;
                            Q_EMIT chosen(assay);
                        },
                        [this](const QString& message) { Q_EMIT failed(message); });
                });
}

}  // namespace immunoslide
