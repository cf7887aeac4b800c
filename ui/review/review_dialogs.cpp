#include "ui/review/review_dialogs.h"

#include <algorithm>
#include <memory>
#include <ranges>
#include <utility>

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>
#include <QTimer>
#include <QTreeWidget>

#include "ui/common/labels.h"
#include "ui/review/form_dialog.h"
#include "ui/review/review_wording.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

std::vector<std::string> namesIn(const QPlainTextEdit& entry) {
    std::vector<std::string> names;
    for (const QString& line : entry.toPlainText().split(u'\n')) {
        if (!line.trimmed().isEmpty()) {
            names.push_back(line.toStdString());
        }
    }
    return names;
}

struct RaterChoice {
    QComboBox* round;
    /// Its data is the rater's name, or empty for everyone.
    QComboBox* rater;
};

/// An open round, the newest first, and one of its blinded raters or, if that has a label, `everyone`.
RaterChoice addRaterChoice(FormDialog& dialog, const std::vector<Round>& rounds, const QString& everyone) {
    const RaterChoice choice{.round = dialog.add(ReviewDialogs::tr("Round"), "round", new QComboBox),
                             .rater = dialog.add(ReviewDialogs::tr("Rater"), "rater", new QComboBox)};
    QObject::connect(choice.round, &QComboBox::currentIndexChanged, &dialog, [=] {
        choice.rater->clear();
        const Round& round = *std::ranges::find(rounds, choice.round->currentData().toLongLong(), &Round::id);
        if (!everyone.isEmpty() && round.raters.size() > 1) {
            choice.rater->addItem(everyone, QString());
        }
        for (const RoundRater& rater : round.raters) {
            if (!rater.unblinding) {
                choice.rater->addItem(
                    ReviewDialogs::tr("%1 (%2 of %3 read)")
                        .arg(toQt(rater.name), QString::number(rater.reads), QString::number(round.cases.size())),
                    toQt(rater.name));
            }
        }
    });
    for (const Round& round : rounds | std::views::reverse) {
        if (isOpen(round)) {
            choice.round->addItem(toQt(round.name), qlonglong{round.id});
        }
    }
    return choice;
}

QListWidget* addSlideChoice(FormDialog& dialog, const std::vector<StudySlide>& slides) {
    QStringList rows;
    for (const StudySlide& slide : slides) {
        QStringList facts{toQt(slide.name), toQt(slide.patient), toQt(slide.stain)};
        facts.removeAll(QString());
        rows << facts.join(factSeparator());
    }
    auto* preset = dialog.add(ReviewDialogs::tr("Slides"), "preset", new QComboBox);
    QListWidget* list = dialog.addChecklist(QStringLiteral(" "), "roundSlides", rows, false);
    QObject::connect(preset, &QComboBox::currentIndexChanged, list, [=] {
        const std::string stain = preset->currentData().toString().toStdString();
        for (int row = 0; const StudySlide& slide : slides) {
            list->item(row++)->setCheckState(stain.empty() || stain == slide.stain ? Qt::Checked : Qt::Unchecked);
        }
    });
    if (std::ranges::contains(slides, "IHC", &StudySlide::stain)) {
        preset->addItem(ReviewDialogs::tr("Tick the IHC slides"), QStringLiteral("IHC"));
    }
    preset->addItem(ReviewDialogs::tr("Tick all"));
    preset->addItem(ReviewDialogs::tr("Tick none"), QStringLiteral("none"));
    return list;
}

}  // namespace

ReviewDialogs::ReviewDialogs(StudySession& session, QWidget* window, Informer inform)
    : session_(session), window_(window), inform_(std::move(inform)) {}

FormDialog* ReviewDialogs::newDialog(const QString& title, const QString& explanation, const QString& action) const {
    auto* dialog = new FormDialog(window_, title, explanation, action);
    QObject::connect(&session_, &StudySession::opened, dialog, &QDialog::reject);
    return dialog;
}

void ReviewDialogs::startRound() const {
    const std::shared_ptr<const StudyContents> contents = session_.snapshot();
    FormDialog* dialog = newDialog(tr("New blinded round"),
                                   tr("Its raters get the slides in a shuffled order, under aliases. Until it is "
                                      "unblinded they see no one else’s work, no model results and no outcomes."),
                                   tr("Start round"));
    auto* name = dialog->add(tr("Name"), "name", new QLineEdit);
    name->setPlaceholderText(toQt("Round " + std::to_string(contents->rounds.size() + 1)));
    auto* raters = dialog->add(tr("Raters"), "raters", new QPlainTextEdit);
    raters->setPlaceholderText(tr("One name on each line, as they type it in Preferences"));
    raters->setTabChangesFocus(true);
    raters->setFixedHeight(5 * dialog->fontMetrics().height());
    raters->setFocus();
    QListWidget* slides = addSlideChoice(*dialog, contents->slides);
    auto* count = dialog->add(QStringLiteral(" "), "count", plainLabel(Tone::Faint));
    auto* seed = dialog->add(tr("Seed"), "seed", new QLineEdit);
    seed->setPlaceholderText(tr("Drawn at random, and recorded"));
    seed->setValidator(new QRegularExpressionValidator(QRegularExpression(QStringLiteral("[0-9]{0,9}")), seed));
    auto* warning = dialog->add({}, "warning", paragraph(Tone::Warning));

    const auto validate = [=] {
        const std::vector<std::string> names = namesIn(*raters);
        const qsizetype chosen = checkedRows(*slides).size();
        count->setText(tr("%1 of %2 slides").arg(chosen).arg(slides->count()));
        showText(warning, std::ranges::contains(names, raterKey(contents->rater), raterKey)
                              ? tr("You are one of the raters, so you will be blinded as soon as the round starts.")
                              : QString());
        dialog->setComplete(!names.empty() && chosen > 0);
    };
    // A preset changes every row, and they are counted once.
    auto* recount = new QTimer(dialog);
    recount->setSingleShot(true);
    recount->callOnTimeout(dialog, validate);
    QObject::connect(slides, &QListWidget::itemChanged, recount, qOverload<>(&QTimer::start));
    QObject::connect(raters, &QPlainTextEdit::textChanged, dialog, validate);
    validate();
    QObject::connect(dialog, &FormDialog::submitted, dialog, [=, *this] {
        RoundPlan plan{.name = name->text().toStdString(),
                       .raters = namesIn(*raters),
                       .seed = seed->text().isEmpty() ? std::nullopt : std::optional(seed->text().toUInt())};
        for (const int row : checkedRows(*slides)) {
            plan.slides.push_back(contents->slides[static_cast<std::size_t>(row)].id);
        }
        dialog->commit(
            session_, [plan](Study& study) { study.review().createRound(plan); },
            [*this] { inform_(tr("%1 has started.").arg(toQt(session_.contents().rounds.back().name))); });
    });
    dialog->open();
}

void ReviewDialogs::showRounds() const {
    const StudyContents& contents = session_.contents();
    FormDialog* dialog =
        newDialog(tr("Rounds"), contents.blinded ? tr("While you are blinded, only your own progress is shown.")
                                                 : tr("Reads made in a package count once it is merged."));
    auto* tree = dialog->add({}, "rounds", new QTreeWidget);
    tree->setHeaderLabels({tr("Round and rater"), tr("Read"), tr("State")});
    tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    tree->setMinimumWidth(42 * dialog->fontMetrics().height());
    for (const Round& round : contents.rounds) {
        const QString seed = round.seed ? tr(", seed %1").arg(*round.seed) : QString();
        auto* top =
            new QTreeWidgetItem(tree, {toQt(round.name), {}, tr("Started %1").arg(localTime(round.created)) + seed});
        for (const RoundRater& rater : round.raters) {
            const QString state = rater.unblinding
                                      ? tr("Unblinded by %1, %2: %3")
                                            .arg(toQt(rater.unblinding->by), localTime(rater.unblinding->time),
                                                 toQt(rater.unblinding->reason))
                                      : tr("Blinded");
            auto* item =
                new QTreeWidgetItem({toQt(rater.name), tr("%1 of %2").arg(rater.reads).arg(round.cases.size()), state});
            item->setToolTip(2, plainTooltip(state));
            top->addChild(item);
        }
    }
    tree->expandAll();
    dialog->open();
}

void ReviewDialogs::unblind() const {
    FormDialog* dialog = newDialog(tr("Unblind"),
                                   tr("This cannot be undone. Your name, the time and the reason are logged, and reads "
                                      "submitted afterwards are marked as not blinded."),
                                   tr("Unblind"));
    const RaterChoice choice = addRaterChoice(*dialog, session_.contents().rounds, tr("All raters"));
    auto* reason = dialog->add(tr("Reason"), "reason", new QLineEdit);
    reason->setFocus();
    dialog->setComplete(false);
    QObject::connect(reason, &QLineEdit::textChanged, dialog,
                     [dialog](const QString& text) { dialog->setComplete(!text.trimmed().isEmpty()); });
    QObject::connect(dialog, &FormDialog::submitted, dialog, [=, *this] {
        dialog->commit(
            session_,
            [round = choice.round->currentData().toLongLong(), why = reason->text().toStdString(),
             rater = choice.rater->currentData().toString().toStdString()](Study& study) {
                study.review().unblind(round, why, rater);
            },
            [*this] { inform_(tr("Unblinded, and logged in the audit trail.")); });
    });
    dialog->open();
}

void ReviewDialogs::importGlassScores(const Path& table, const GlassOutline& outline) const {
    FormDialog* dialog =
        newDialog(tr("Import glass-slide scores"),
                  tr("The scores from %1 will be locked, like any submitted read.").arg(pathText(table.filename())),
                  tr("Import"));
    std::function<std::vector<std::string>()> chosen;
    const auto validate = [dialog](const auto& raters) { dialog->setComplete(!raters().empty()); };
    if (outline.layout == GlassLayout::OneRater) {
        auto* name = dialog->add(tr("Scored by"), "rater", new QLineEdit);
        chosen = [name] {
            const std::string typed = name->text().trimmed().toStdString();
            return typed.empty() ? std::vector<std::string>() : std::vector{typed};
        };
        QObject::connect(name, &QLineEdit::textChanged, dialog, [=] { validate(chosen); });
    } else {
        QStringList names;
        std::ranges::transform(outline.raters, std::back_inserter(names), toQt);
        const bool wide = outline.layout == GlassLayout::Wide;
        dialog->add({}, "prompt",
                    plainLabel(Tone::Section, wide ? tr("Tick the columns that are raters") : tr("Raters")));
        QListWidget* list = dialog->addChecklist({}, "raters", names, !wide);
        chosen = [list] {
            std::vector<std::string> raters;
            for (const int row : checkedRows(*list)) {
                raters.push_back(list->item(row)->text().toStdString());
            }
            return raters;
        };
        QObject::connect(list, &QListWidget::itemChanged, dialog, [=] { validate(chosen); });
    }
    validate(chosen);
    QObject::connect(dialog, &FormDialog::submitted, dialog, [=, *this] {
        const auto counts = std::make_shared<GlassImport>();
        const GlassTable source{.file = table, .raters = chosen()};
        dialog->commit(
            session_, [=](Study& study) { *counts = study.review().importGlassScores(source); },
            [=, *this] {
                inform_(tr("Glass-slide scores: %1 imported, %2 already there, %3 empty.")
                            .arg(counts->added)
                            .arg(counts->alreadyThere)
                            .arg(counts->empty));
            });
    });
    dialog->open();
}

void ReviewDialogs::choosePackage(const std::function<void(PackageRequest)>& chosen) const {
    FormDialog* dialog = newDialog(tr("Export a reader’s package"),
                                   tr("A package is a new study file with only what this reader may see. They open it "
                                      "on their workstation, read, and send it back for you to merge."),
                                   tr("Export…"));
    const RaterChoice choice = addRaterChoice(*dialog, session_.contents().rounds, {});
    if (session_.contents().blinded) {
        choice.rater->setEditable(true);
        choice.rater->setInsertPolicy(QComboBox::NoInsert);
        dialog->add({}, "hidden", paragraph(Tone::Faint, tr("While you are blinded, type another rater’s name.")));
    }
    auto* copy = dialog->add({}, "copy", new QCheckBox(tr("Copy the slides beside it, under their aliases")));
    dialog->add(
        {}, "note",
        paragraph(Tone::Faint, tr("Without copies, the reader points to the folder that holds the slides. A copy "
                                  "keeps the scanner’s label image and metadata, which other viewers show.")));
    QObject::connect(dialog, &FormDialog::submitted, dialog, [=] {
        const int listed = choice.rater->findText(choice.rater->currentText());
        const QString reader = listed < 0 ? choice.rater->currentText() : choice.rater->itemData(listed).toString();
        dialog->accept();
        chosen({.round = choice.round->currentData().toLongLong(),
                .reader = reader.toStdString(),
                .copySlides = copy->isChecked()});
    });
    dialog->open();
}

void ReviewDialogs::showMergeSummary(const QString& summary) const {
    FormDialog* dialog = newDialog(tr("Merged packages"), tr("No one’s work was overwritten."));
    dialog->add({}, "summary", new QPlainTextEdit(summary))->setReadOnly(true);
    dialog->open();
}

void ReviewDialogs::askWhoIsReading() const {
    FormDialog* dialog = newDialog(tr("Who is reading?"),
                                   tr("This study has a blinded round. Its raters must choose their name; anyone else "
                                      "types their own. You can change it later in Preferences."),
                                   tr("Continue"));
    auto* name = dialog->add(tr("Your name"), "name", new QComboBox);
    name->setEditable(true);
    for (const Round& round : session_.contents().rounds) {
        for (const RoundRater& rater : round.raters) {
            if (!rater.unblinding && name->findText(toQt(rater.name)) < 0) {
                name->addItem(toQt(rater.name));
            }
        }
    }
    name->setCurrentIndex(-1);
    dialog->setComplete(false);
    QObject::connect(name, &QComboBox::editTextChanged, dialog,
                     [dialog](const QString& text) { dialog->setComplete(!text.trimmed().isEmpty()); });
    QObject::connect(dialog, &FormDialog::submitted, dialog, [=, *this] {
        session_.setActor(name->currentText());
        dialog->accept();
    });
    dialog->open();
}

}  // namespace immunoslide
