#include "ui/study/model_choice.h"

#include <ranges>

#include <QCoreApplication>

#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

std::string newestHash(const StudyContents& contents, Method task, bool synthetic, bool onlyTrained) {
    for (const StudyModel& model : contents.models | std::views::reverse) {
        if (model.task == task && (synthetic || !model.identity.demo) && (!onlyTrained || !model.folder.empty())) {
            return model.identity.hash;
        }
    }
    return {};
}

}  // namespace

QString modelLabel(const ModelIdentity& model) {
    const QString name = shownText(model.name, Phrase::Stock);
    return model.demo ? QCoreApplication::translate("Model", "%1 · demo model").arg(name) : name;
}

std::string defaultModel(const StudyContents& contents, Method task, bool synthetic) {
    const StudyModel* usual = newestModel(contents, task);
    return usual != nullptr && (synthetic || !usual->identity.demo) ? usual->identity.hash
                                                                    : newestHash(contents, task, synthetic, false);
}

std::string defaultTrainedModel(const StudyContents& contents, Method task, bool synthetic) {
    return newestHash(contents, task, synthetic, true);
}

}  // namespace immunoslide
