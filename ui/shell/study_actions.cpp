#include "ui/shell/study_actions.h"

#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

#include "core/demo/demo_plan.h"
#include "ui/common/file_choosers.h"
#include "ui/common/qt_text.h"
#include "ui/jobs/job_runner.h"
#include "ui/study/study_session.h"

namespace immunoslide {
namespace {

constexpr auto lastStudyKey = "lastStudy";

QString studyFilter() {
    return StudyActions::tr("Studies (*%1)").arg(toQt(studyExtension));
}

std::function<Study()> openerOf(const Path& file) {
    return [file, creatable = file == defaultStudyFile(), actor = StudySession::actor()] {
        return creatable && !std::filesystem::exists(file) ? Study::create(file, actor) : Study::open(file, actor);
    };
}

}  // namespace

StudyActions::StudyActions(StudySession& session, JobRunner& runner, QWidget& window)
    : session_(session), runner_(runner), window_(window) {
    connect(&session_, &StudySession::opened, this,
            [this] { QSettings().setValue(lastStudyKey, pathText(session_.contents().file)); });
}

void StudyActions::open(const Launch& launch) {
    if (!launch.demoFolder.empty()) {
        switchTo([folder = launch.demoFolder] { return openDemoStudy(std::filesystem::absolute(folder)); }, launch);
    } else if (!launch.study.empty()) {
        switchTo(openerOf(launch.study), launch);
    } else if (session_.contents().file.empty()) {
        switchTo(openerOf(toPath(QSettings().value(lastStudyKey, pathText(defaultStudyFile())).toString())), launch);
    } else {
        Q_EMIT arrived(launch);
    }
}

void StudyActions::switchTo(const std::function<Study()>& opener, const Launch& launch) {
    whenJobsMayEnd(tr("Change study"), [=, this] {
        Q_EMIT leaving();
        session_.open(
            opener, [this, launch] { Q_EMIT arrived(launch); },
            [this, launch](const QString& message) {
                Q_EMIT failed(tr("The study did not open. %1").arg(message));
                if (session_.contents().file.empty()) {
                    fallBack(launch.slides);
                }
            });
    });
}

void StudyActions::fallBack(const std::vector<Path>& slides) {
    const auto arrive = [this, slides] { Q_EMIT arrived({.slides = slides}); };
    // Slides can be viewed even if no study can be written.
    session_.open(openerOf(defaultStudyFile()), arrive, [this, arrive](const QString& message) {
        Q_EMIT failed(tr("The study did not open. %1").arg(message));
        arrive();
    });
}

void StudyActions::whenJobsMayEnd(const QString& buttonText, const std::function<void()>& action) {
    if (runner_.idle()) {
        action();
        return;
    }
    auto* question = new QMessageBox(QMessageBox::NoIcon, tr("Jobs are running"),
                                     tr("The jobs that are running will be cancelled. Finished results are kept."),
                                     QMessageBox::NoButton, &window_);
    question->setAttribute(Qt::WA_DeleteOnClose);
    const QPushButton* goOn = question->addButton(buttonText, QMessageBox::AcceptRole);
    question->setDefaultButton(question->addButton(tr("Keep working"), QMessageBox::RejectRole));
    connect(goOn, &QPushButton::clicked, this, action, Qt::QueuedConnection);
    question->open();
}

void StudyActions::chooseSlides() {
    choosePaths(&window_, Choose::Files, tr("Open slides"),
                tr("Slides (*.svs *.ndpi *.mrxs *.scn *.bif *.vms *.vmu *.svslide *.dcm *.tif *.tiff *.png *.jpg "
                   "*.jpeg);;All files (*)"),
                [this](const std::vector<Path>& files) { open({.slides = files}); });
}

void StudyActions::chooseNewStudy() {
    choosePaths(&window_, Choose::NewFile, tr("New study"), studyFilter(), [this](const std::vector<Path>& files) {
        Path file = files.front();
        if (file.extension() != studyExtension) {
            file += studyExtension;
        }
        switchTo([file, actor = StudySession::actor()] { return Study::create(file, actor); }, {});
    });
}

void StudyActions::chooseStudy() {
    choosePaths(&window_, Choose::File, tr("Open study"), studyFilter(),
                [this](const std::vector<Path>& files) { open({.study = files.front()}); });
}

}  // namespace immunoslide
