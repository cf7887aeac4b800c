#include "ui/cohort/edit_dialogs.h"

#include <algorithm>
#include <optional>
#include <set>

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include "core/base/text.h"
#include "core/table/cell_value.h"
#include "ui/cohort/cohort_index.h"
#include "ui/common/labels.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

/// A text that starts as what the rows have in common.
class Field : public QComboBox {
public:
    template <typename Rows, typename TextOf>
    Field(QFormLayout& form, const char* name, const QString& label, const Rows& rows, TextOf textOf,
          const std::set<std::string>& offers) {
        const std::string first = textOf(rows.front());
        const bool shared = std::ranges::all_of(rows, [&](const auto& row) { return textOf(row) == first; });
        setObjectName(name);
        setEditable(true);
        setInsertPolicy(NoInsert);
        // It would turn a typed "A" into an offered "Arm B".
        setCompleter(nullptr);
        for (auto offer = offers.begin(); offer != offers.end() && count() < 200; ++offer) {
            addItem(toQt(*offer));
        }
        initial_ = shared ? toQt(first) : QString();
        setCurrentIndex(-1);
        setEditText(initial_);
        lineEdit()->setPlaceholderText(shared ? QString() : StudyDialog::tr("Various: left as they are"));
        form.addRow(label, this);
    }

    [[nodiscard]] std::optional<std::string> edit() const {
        const QString text = currentText().trimmed();
        return text == initial_ ? std::nullopt : std::optional(text.toStdString());
    }

private:
    QString initial_;
};

std::vector<std::string> idsOf(const std::vector<const Patient*>& patients) {
    std::vector<std::string> ids(patients.size());
    std::ranges::transform(patients, ids.begin(), &Patient::id);
    return ids;
}

std::vector<std::string> namesOf(const std::vector<StudySlide>& slides) {
    std::vector<std::string> names(slides.size());
    std::ranges::transform(slides, names.begin(), &StudySlide::name);
    return names;
}

QFormLayout& addForm(QVBoxLayout& content, const std::vector<std::string>& names) {
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    content.addWidget(paragraph(Tone::Strong, shownText(listed(names, 4), Phrase::Place)));
    content.addLayout(form);
    content.addStretch();
    content.parentWidget()->setMinimumWidth(460);
    return *form;
}

}  // namespace

PatientDialog::PatientDialog(StudySession& session, const std::vector<const Patient*>& patients, QWidget* parent)
    : StudyDialog(session, tr("Set trial, arm and role"), tr("Save"), parent) {
    const std::vector<std::string> ids = idsOf(patients);
    const CohortNames names(session.contents().patients);
    QFormLayout& form = addForm(content(), ids);
    const auto* trial =
        new Field(form, "trial", tr("Trial"), patients, [](const Patient* each) { return each->trial; }, names.trials);
    const auto* arm =
        new Field(form, "arm", tr("Arm"), patients, [](const Patient* each) { return each->arm; }, names.arms);
    auto* role = new QComboBox;
    role->setObjectName("role");
    role->setPlaceholderText(tr("Various: left as they are"));
    role->addItem(tr("None"), QString());
    for (const Role each : {Role::Train, Role::Cutoff, Role::Test}) {
        role->addItem(roleLabel(each), toQt(nameOf(each)));
    }
    const std::optional<Role> first = patients.front()->role;
    if (std::ranges::all_of(patients, [&](const Patient* each) { return each->role == first; })) {
        role->setCurrentIndex(first ? role->findData(toQt(nameOf(*first))) : 0);
    }
    form.addRow(tr("Role"), role);
    connect(&goButton(), &QPushButton::clicked, this, [=, this] {
        CohortChange change{.trial = trial->edit(), .arm = arm->edit()};
        if (role->currentIndex() >= 0) {
            change.role = role->currentData().toString().toStdString();
        }
        commit([ids, change](Study& study, const Progress&) {
            study.setCohort(ids, change);
            return tr("Patients saved: %L1.").arg(ids.size());
        });
    });
}

SlideDialog::SlideDialog(StudySession& session, const std::vector<StudySlide>& slides, QWidget* parent)
    : StudyDialog(session, tr("Set patient, stain and pixel size"), tr("Save"), parent) {
    std::set<std::string> withoutSlide;
    for (const Patient& patient : session.contents().patients) {
        withoutSlide.insert(patient.id);
    }
    for (const StudySlide& slide : session.contents().slides) {
        withoutSlide.erase(slide.patient);
    }
    QFormLayout& form = addForm(content(), namesOf(slides));
    const auto* patient = new Field(
        form, "patient", tr("Patient"), slides, [](const StudySlide& each) { return each.patient; }, withoutSlide);
    const auto* stain = new Field(form, "stain", tr("Stain"), slides, [](const StudySlide& each) { return each.stain; },
                                  {"H&E", "IHC"});
    const auto* mpp = new Field(
        form, "mpp", tr("Pixel size (µm)"), slides,
        [](const StudySlide& each) { return each.mpp ? shownNumber(each.mpp->value).toStdString() : ""; }, {});
    connect(patient, &QComboBox::editTextChanged, this, [this, patient] {
        const std::string id = patient->edit().value_or("");
        const bool isNew = !id.empty() && !std::ranges::contains(this->session().contents().patients, id, &Patient::id);
        say(isNew ? tr("%1 will be added as a new patient.").arg(toQt(id)) : QString());
    });
    connect(&goButton(), &QPushButton::clicked, this, [=, this] {
        SlideChange change{.patient = patient->edit(), .stain = stain->edit()};
        if (const std::optional<std::string> text = mpp->edit(); text && !text->empty()) {
            const double size = parseNumber(*text).value_or(0);
            if (size < 0.01 || size > 1000) {
                say(tr("Give a pixel size from %1 to 1000 µm.").arg(shownNumber(0.01)), true);
                return;
            }
            change.mpp = MicronsPerPixel{size};
        }
        commit([slides, change](Study& study, const Progress&) {
            std::vector<SlideId> ids(slides.size());
            std::ranges::transform(slides, ids.begin(), &StudySlide::id);
            study.editSlides(ids, change);
            return tr("Slides saved: %L1.").arg(ids.size());
        });
    });
}

RemovalDialog::RemovalDialog(StudySession& session, const std::vector<const Patient*>& patients, QWidget* parent)
    : StudyDialog(session, tr("Remove patients"), tr("Remove"), parent) {
    const std::vector<std::string> ids = idsOf(patients);
    ask(ids.size() == 1 ? tr("Remove this patient?") : tr("Remove %L1 patients?").arg(ids.size()), ids,
        tr("Their clinical data is deleted from the study. Their slides stay, with no patient."));
    connect(&goButton(), &QPushButton::clicked, this, [this, ids] {
        commit([ids](Study& study, const Progress&) {
            study.removePatients(ids);
            return tr("Patients removed: %L1.").arg(ids.size());
        });
    });
}

RemovalDialog::RemovalDialog(StudySession& session, const std::vector<StudySlide>& slides, QWidget* parent)
    : StudyDialog(session, tr("Remove slides"), tr("Remove"), parent) {
    std::set<SlideId> ids;
    for (const StudySlide& slide : slides) {
        ids.insert(slide.id);
    }
    const auto results = std::ranges::count_if(session.contents().results,
                                               [&](const StudyResult& each) { return ids.contains(each.slide); });
    ask(ids.size() == 1 ? tr("Remove this slide?") : tr("Remove %L1 slides?").arg(ids.size()), namesOf(slides),
        tr("Results that are deleted too: %L1. The files stay where they are. A slide with annotations or reads is "
           "never removed.")
            .arg(results));
    connect(&goButton(), &QPushButton::clicked, this, [this, ids] {
        commit([ids](Study& study, const Progress&) {
            study.removeSlides({ids.begin(), ids.end()});
            return tr("Slides removed: %L1.").arg(ids.size());
        });
    });
}

void RemovalDialog::ask(const QString& question, const std::vector<std::string>& names, const QString& consequence) {
    content().addWidget(plainLabel(Tone::Headline, question));
    addForm(content(), names).addRow(paragraph(Tone::Plain, consequence));
    say(tr("This cannot be undone."));
    goButton().setDefault(false);
    goButton().setAutoDefault(false);
    // So that a stray key removes nothing.
    findChild<QPushButton*>("cancel")->setFocus();
}

}  // namespace immunoslide
