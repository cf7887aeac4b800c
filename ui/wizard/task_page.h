#pragma once

#include <functional>
#include <vector>

#include "ui/wizard/wizard_page.h"

class QButtonGroup;

namespace immunoslide {

/// What the model is for, or which unfinished training goes on.
class TaskPage : public WizardPage {
    Q_DECLARE_TR_FUNCTIONS(TrainingWizard)

public:
    struct Handlers {
        std::function<void()> chosen;
        std::function<void(const TrainingSpec&)> resume;
        std::function<void(const TrainingSpec&)> discard;
    };

    explicit TaskPage(Handlers handlers);

    [[nodiscard]] Method method() const;
    void choose(Method method);
    void offer(const std::vector<TrainingSpec>& unfinished);
    void apply(TrainingPlan& plan) const override { plan.spec.method = method(); }

private:
    [[nodiscard]] QWidget* cardFor(const TrainingSpec& spec);
    void askToDiscard(const TrainingSpec& spec);

    Handlers handlers_;
    QButtonGroup* methods_;
    QBoxLayout* unfinished_;
};

/// What the user called the model, or else its folder.
[[nodiscard]] QString modelNameOf(const TrainingSpec& spec);

}  // namespace immunoslide
