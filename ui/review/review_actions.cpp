#include "ui/review/review_actions.h"

#include <algorithm>
#include <memory>
#include <utility>

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QProgressDialog>
#include <QPushButton>
#include <QSettings>

#include "core/base/errors.h"
#include "core/study/local_rater.h"
#include "ui/common/file_choosers.h"
#include "ui/common/qt_text.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

/// Hides all that a window shows.
class Cover : public QWidget {
public:
    explicit Cover(QWidget* window) : QWidget(window) {
        setObjectName("cover");
        setAutoFillBackground(true);
        resize(window->size());
        window->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*window*/, QEvent* event) override {
        if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
            resize(parentWidget()->size());
            raise();
        }
        return false;
    }
};

QString packageFilter() {
    return ReviewActions::tr("Reader’s package (*%1)").arg(toQt(studyExtension));
}

QString summaryOf(const PackageMerge& merge) {
    QStringList lines;
    const auto count = [&](const QString& what, std::size_t number) {
        if (number > 0) {
            lines << what.arg(number);
        }
    };
    count(ReviewActions::tr("Reads added: %1"), merge.readsAdded);
    count(ReviewActions::tr("Shapes added: %1"), merge.shapesAdded);
    count(ReviewActions::tr("Shapes changed: %1"), merge.shapesChanged);
    count(ReviewActions::tr("Shapes removed: %1"), merge.shapesRemoved);
    count(ReviewActions::tr("Classes added: %1"), merge.classesAdded);
    if (lines.isEmpty()) {
        lines << ReviewActions::tr("Nothing new");
    }
    for (const std::string& conflict : merge.conflicts) {
        lines << ReviewActions::tr("Please check %1").arg(shownText(conflict));
    }
    return toQt(merge.reader) + factSeparator() + toQt(merge.round) + u'\n' + lines.join(u'\n');
}

}  // namespace

ReviewActions::ReviewActions(StudySession& session, QWidget* window)
    : QObject(window),
      session_(session),
      window_(window),
      dialogs_(session, window, [this](const QString& message) { Q_EMIT informed(message); }) {
    start_ = add(tr("&New blinded round…"), "newRound", [this] { dialogs_.startRound(); });
    rounds_ = add(tr("&Rounds and progress…"), "showRounds", [this] { dialogs_.showRounds(); });
    unblind_ = add(tr("&Unblind…"), "unblind", [this] { dialogs_.unblind(); });
    addSeparator();
    export_ = add(tr("&Export a reader’s package…"), "exportPackage",
                  [this] { dialogs_.choosePackage(std::bind_front(&ReviewActions::exportPackage, this)); });
    merge_ = add(tr("&Merge packages…"), "mergePackages", [this] {
        choosePaths(window_, Choose::Files, tr("Merge readers’ packages"), packageFilter(),
                    std::bind_front(&ReviewActions::mergePackages, this));
    });
    addSeparator();
    glass_ = add(tr("Import &glass-slide scores…"), "importGlassScores", [this] { importGlassScores(); });
    connect(&session_, &StudySession::changed, this, &ReviewActions::enableActions);
    connect(&session_, &StudySession::opened, this, &ReviewActions::askWhoIsReading);
    enableActions();
}

ReviewActions::~ReviewActions() {
    abandonExport_ = true;
}

QAction* ReviewActions::add(const QString& text, const char* name, const std::function<void()>& trigger) {
    auto* action = new QAction(text, this);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, trigger);
    actions_ << action;
    return action;
}

void ReviewActions::addSeparator() {
    actions_ << new QAction(this);
    actions_.back()->setSeparator(true);
}

void ReviewActions::enableActions() {
    const StudyContents& contents = session_.contents();
    const bool changeable = !contents.file.empty() && !contents.readOnly && !contents.readersPackage;
    const bool roundIsOpen = std::ranges::any_of(contents.rounds, isOpen);
    start_->setEnabled(changeable && !contents.blinded && !contents.slides.empty());
    rounds_->setEnabled(!contents.rounds.empty());
    unblind_->setEnabled(changeable && roundIsOpen);
    export_->setEnabled(changeable && roundIsOpen);
    merge_->setEnabled(changeable && !contents.rounds.empty());
    glass_->setEnabled(changeable && !contents.blinded);
}

void ReviewActions::askWhoIsReading() {
    // A rater who is still known by their login name would otherwise be shown everything.
    const StudyContents& contents = session_.contents();
    if (contents.blinded || std::ranges::none_of(contents.rounds, isOpen) ||
        !QSettings().value(raterNameKey).toString().isEmpty()) {
        return;
    }
    auto* cover = new Cover(window_);
    auto* ask = new QPushButton(tr("Give your name to see this study…"));
    (new QHBoxLayout(cover))->addWidget(ask, 0, Qt::AlignCenter);
    connect(ask, &QPushButton::clicked, this, [this] { dialogs_.askWhoIsReading(); });
    connect(&session_, &StudySession::opened, cover, &QObject::deleteLater);
    connect(&session_, &StudySession::actorChanged, cover, &QObject::deleteLater);
    connect(cover, &QObject::destroyed, this, [this] { Q_EMIT covered(--covers_ > 0); });
    Q_EMIT covered(++covers_ > 0);
    cover->show();
    dialogs_.askWhoIsReading();
}

void ReviewActions::importGlassScores() {
    choosePaths(window_, Choose::File, tr("Import glass-slide scores"), tr("Tables (*.csv *.tsv *.txt *.xlsx)"),
                [this](const std::vector<Path>& paths) {
                    const Path& table = paths.front();
                    background_.run(
                        [table] { return outlineOf({.file = table}); },
                        [this, table](const GlassOutline& outline) { dialogs_.importGlassScores(table, outline); },
                        [this](const QString& message) { Q_EMIT failed(message); });
                });
}

void ReviewActions::exportPackage(PackageRequest request) {
    const QString title = tr("Package for %1").arg(toQt(request.reader));
    choosePaths(window_, Choose::NewFile, title, packageFilter(),
                [this, chosen = std::move(request)](const std::vector<Path>& paths) {
                    PackageRequest named = chosen;
                    named.file = paths.front();
                    if (named.file.extension() != studyExtension) {
                        named.file += studyExtension;
                    }
                    writePackage(named);
                });
}

void ReviewActions::writePackage(const PackageRequest& request) {
    constexpr int steps = 1000;
    auto* meter = new QProgressDialog(tr("Writing the package…"), tr("Cancel"), 0, steps, window_);
    meter->setWindowTitle(tr("Export a reader’s package"));
    meter->setMinimumDuration(500);
    abandonExport_ = false;
    connect(meter, &QProgressDialog::canceled, this, [this] { abandonExport_ = true; });
    const Progress progress([this, meter](std::string_view /*stage*/, double fraction) {
        if (abandonExport_) {
            throw Cancelled();
        }
        background_.post([meter, fraction] { meter->setValue(static_cast<int>(steps * fraction)); });
    });
    background_.run(
        // On a connection of its own, so that copying slides does not hold up drawing and reading.
        [request, progress, file = session_.contents().file, actor = session_.contents().rater] {
            Study::open(file, actor).review().exportPackage(request, progress);
            return true;
        },
        [this, meter, request](bool /*written*/) {
            meter->deleteLater();
            const QString sent =
                request.copySlides ? tr("Send %1 to %2, with the folder of slides beside it.") : tr("Send %1 to %2.");
            Q_EMIT informed(sent.arg(pathText(request.file), toQt(request.reader)));
        },
        [this, meter](const QString& message) {
            meter->deleteLater();
            if (!abandonExport_) {
                Q_EMIT failed(message);
            }
        });
}

void ReviewActions::mergePackages(const std::vector<Path>& packages) {
    const auto summaries = std::make_shared<QStringList>();
    session_.change(
        [packages, summaries](Study& study) {
            for (const Path& package : packages) {
                QString summary;
                try {
                    summary = summaryOf(study.review().mergePackage(package));
                } catch (const InputError& error) {
                    summary = tr("Not merged: %1").arg(shownText(error.what()));
                }
                *summaries << pathText(package.filename()) + u'\n' + summary;
            }
        },
        [this, summaries] { dialogs_.showMergeSummary(summaries->join(u"\n\n")); },
        [this](const QString& message) { Q_EMIT failed(message); });
}

}  // namespace immunoslide
