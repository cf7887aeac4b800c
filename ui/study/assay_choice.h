#pragma once

#include <optional>
#include <string>
#include <vector>

#include <QComboBox>

#include "core/spec/result.h"
#include "ui/common/background.h"

namespace immunoslide {

/// A list that the wheel scrolls past, so that moving down a panel never changes a score.
class SteadyComboBox : public QComboBox {
public:
    SteadyComboBox();

protected:
    void wheelEvent(QWheelEvent* event) override;
};

/// The assay profiles that ship, and those that the user has opened from files.
class AssayChoice : public SteadyComboBox {
    Q_OBJECT
public:
    AssayChoice();

    /// For AnalysisSpec::assay: the file that the profile of this name came from, or else the name.
    [[nodiscard]] static std::string sourceOf(const std::string& name);
    /// The name that the user last ran an analysis with; empty for the standard one.
    [[nodiscard]] static std::string usualName();
    void makeUsual() const;

    /// Nothing until the profiles have been read.
    [[nodiscard]] std::optional<Assay> assay() const;
    /// Selects it, adding it to the list if need be, with no signal.
    void select(const Assay& assay);

Q_SIGNALS:
    /// The user picked one.
    void chosen(const immunoslide::Assay& assay);
    void loaded();
    void failed(const QString& message);

private:
    int indexOf(const Assay& assay);
    void pick(int index);

    /// One for each item but the last, which opens a file.
    std::vector<Assay> assays_;
    int selected_ = -1;
    Background reading_{1};
};

}  // namespace immunoslide
