#include "ui/wizard/settings_page.h"

#include <algorithm>
#include <array>
#include <cmath>

#include <QBoxLayout>
#include <QCheckBox>
#include <QToolButton>

#include "core/report/training_report.h"
#include "ui/common/labels.h"
#include "ui/common/preferences.h"
#include "ui/common/qt_text.h"
#include "ui/study/fields.h"
#include "ui/study/model_choice.h"

namespace immunoslide {
namespace {

void ignoreEdit() {}

NumberField* numberField(double low, double high, const QString& usual) {
    auto* field = new NumberField(low, high, ignoreEdit);
    field->setPlaceholderText(usual);
    return field;
}

std::optional<int> wholeNumberIn(const NumberField& field) {
    const std::optional<double> number = field.number();
    if (number && *number != std::floor(*number)) {
        refuse(WizardPage::tr("%1: give a whole number.").arg(field.accessibleName()));
    }
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

/// Keeps the user's choice while it is on offer. The first option's value is empty.
void offerKeeping(ChoiceBox& box, const std::vector<ChoiceOption>& options) {
    box.offer(options, std::ranges::contains(options, box.value(), &ChoiceOption::value) ? box.value() : "");
}

QString presetText(Method method, Preset preset) {
    const std::array<std::array<QString, 3>, 3> texts{
        {{WizardPage::tr("Fine-tunes a ResNet18, with varied staining."),
          WizardPage::tr("A frozen VGG16 with a new head, for 25 epochs."),
          WizardPage::tr("A short run from the built-in detector.")},
         {WizardPage::tr("The paper’s three stages, with a small head that trains fast."),
          WizardPage::tr("ResNet50, 8 views of each patch and 100 epochs. Slow without a GPU."),
          WizardPage::tr("ResNet18 on 100 small patches a slide, for a first look.")},
         {WizardPage::tr("A network that maps a slide in one pass."),
          WizardPage::tr("The AC-GAN, for 200,000 steps. It needs a GPU."),
          WizardPage::tr("About a minute: outline, train, look, correct and train again.")}}};
    return texts.at(static_cast<std::size_t>(method)).at(static_cast<std::size_t>(preset));
}

/// A detector is built on a convolutional network. What an imported encoder is, the check finds out.
bool suits(const LibraryEntry& encoder, Method method, Preset preset) {
    const QString name = toQt(encoder.name);
    return method == Method::Aipco || Path(encoder.source).is_absolute() || name.contains(u"resnet18") ||
           (preset == Preset::Paper && (name.contains(u"resnet") || name.contains(u"vgg16")));
}

}  // namespace

SettingsPage::SettingsPage() : main_(new SettingsForm), advanced_(new SettingsForm) {
    buildMain();
    buildAdvanced();
    auto* fold = new QToolButton;
    fold->setText(tr("Advanced settings"));
    fold->setProperty("link", true);
    fold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    fold->setIconSize({10, 10});
    fold->setArrowType(Qt::RightArrow);
    connect(fold, &QToolButton::clicked, this, [this, fold] {
        advanced_->setVisible(advanced_->isHidden());
        fold->setArrowType(advanced_->isHidden() ? Qt::RightArrow : Qt::DownArrow);
    });
    QBoxLayout* column = layOutPage(*this, plainLabel(Tone::Headline, tr("How should it be trained?")));
    column->addWidget(main_);
    column->addSpacing(6);
    column->addWidget(fold, 0, Qt::AlignLeft);
    column->addWidget(advanced_);
    column->addStretch();
    advanced_->hide();
}

void SettingsPage::buildMain() {
    name_ = main_->add("name", tr("Name"), new QLineEdit, tr("Shown with every result"));
    name_->setMaxLength(60);
    trainedOn_ = main_->add("trainedOn", tr("Trained on"), new QLineEdit, tr("Tells others where it can be trusted"));
    trainedOn_->setMaxLength(300);
    trainedOn_->setPlaceholderText(tr("For example: lung biopsies, our lab"));
    preset_ = main_->add("preset", tr("Preset"), new ChoiceBox([this] { offerChoices(); }));
    presetText_ = main_->hintOf(preset_);
    encoder_ = main_->add("encoder", tr("Encoder"), new ChoiceBox(ignoreEdit),
                          tr("A pretrained network. Import your own under Models."));
    network_ = main_->add("network", tr("Network"), new ChoiceBox(ignoreEdit));
    compare_ = main_->add("compare", tr("Compare with"), new TickBox(tr("No other network"), ignoreEdit),
                          tr("Each is trained alike, and judged against the readers"));
    shuffled_ = main_->add("shuffled", tr("Control"), new QCheckBox(tr("Also train on shuffled labels")),
                           tr("That should find nothing"));
    std::vector<ChoiceOption> networks;
    for (const char* network : {"acgan", "vgg", "vgg-ae", "inception", "inception-ae", "vgg-small"}) {
        networks.push_back({network, shownText(networkLabel(network))});
    }
    compare_->offer(networks, {});
    networks.insert(networks.begin(), {"", tr("The preset’s")});
    network_->offer(networks, "");
}

void SettingsPage::buildAdvanced() {
    const QString presets = tr("The preset’s");
    SettingsForm& form = *advanced_;
    seed_ = form.add("seed", tr("Seed"), numberField(0, 999999, QStringLiteral("0")),
                     tr("The same seed gives the same model on this computer"));
    patches_ = form.add("patchesPerSlide", tr("Patches per slide"), numberField(1, 100000, presets),
                        tr("The most that are sampled. Time grows with it."));
    patchPixels_ = form.add("patchPixels", tr("Patch size"), new ChoiceBox(ignoreEdit));
    patchMpp_ =
        form.add("patchMpp", tr("Patch scale"), numberField(0.1, 16, tr("The indication’s")), tr("In µm per pixel"));
    splits_ = form.add("splits", tr("Models in stage 1"), numberField(1, 100, QStringLiteral("20")),
                       tr("Each holds out a fifth of the training patients"));
    views_ = form.add("views", tr("Views"), numberField(1, 25, presets), tr("Flips and turns of each training patch"));
    allTissue_ = form.add("allTissue", tr("Tissue"), new QCheckBox(tr("Use all of it, not only detected tumour")));
    steps_ = form.add("steps", tr("Steps"), numberField(1, 10000000, presets));
    minutes_ = form.add("minutes", tr("Or minutes"), numberField(0.01, 100000, {}),
                        tr("The seed then no longer fixes the model"));
    startFrom_ = form.add("startFrom", tr("Start from"), new ChoiceBox(ignoreEdit), tr("A model to train further"));
    std::vector<ChoiceOption> sides{{"", tr("The encoder’s")}};
    for (const int side : {96, 128, 224, 256, 384, 512, 1024}) {
        sides.push_back({std::to_string(side), tr("%1 px").arg(side)});
    }
    patchPixels_->offer(sides, "");
}

Preset SettingsPage::preset() const {
    if (preset_->value().empty()) {
        return Preset::Default;
    }
    return preset_->value() == nameOf(Preset::Paper) ? Preset::Paper : Preset::Quick;
}

void SettingsPage::enter(const TrainingPlan& plan) {
    const Method method = plan.spec.method;
    if (std::exchange(method_, method) != method) {
        name_->setText(
            std::array{tr("Tumour detector"), tr("AIPCO"), tr("PD-L1 regions")}.at(static_cast<std::size_t>(method)));
        // Numbers that suited another task would stay folded away, unseen.
        for (NumberField* field : {views_, steps_, minutes_}) {
            field->clear();
        }
    }
    offerChoices();
    listing_.run([folder = Preferences::load().modelFolder] { return listLibrary(folder); },
                 [this](std::vector<LibraryEntry> entries) {
                     library_ = std::move(entries);
                     offerLibrary();
                 },
                 [this](const QString& message) { main_->hintOf(encoder_)->setText(message); });
}

void SettingsPage::offerChoices() {
    const bool aipco = method_ == Method::Aipco;
    const bool tps = method_ == Method::Tps;
    offerKeeping(*preset_, {{"", tr("Standard")}, {"quick", tr("Quick")}, {"paper", tr("As in the paper")}});
    presetText_->setText(presetText(method_.value(), preset()));
    main_->showRow(encoder_, !tps);
    main_->showRow(network_, tps);
    main_->showRow(compare_, tps);
    main_->showRow(shuffled_, aipco);
    for (QWidget* field : std::initializer_list<QWidget*>{patches_, patchPixels_, patchMpp_, splits_, allTissue_}) {
        advanced_->showRow(field, aipco);
    }
    advanced_->showRow(views_, aipco || (!tps && preset() == Preset::Paper));
    advanced_->showRow(steps_, !aipco);
    advanced_->hintOf(steps_)->setText(!tps && preset() == Preset::Paper ? tr("With this preset, epochs") : QString());
    advanced_->showRow(minutes_, tps);
    advanced_->showRow(startFrom_, tps);
    offerLibrary();
}

void SettingsPage::offerLibrary() {
    std::vector<ChoiceOption> encoders{{"", tr("The preset’s")}};
    std::vector<ChoiceOption> models{{"", tr("Nothing")}};
    if (method_ == Method::Aipco || preset() != Preset::Paper) {
        encoders.push_back({"detector", tr("The built-in detector’s (no download)")});
    }
    for (const LibraryEntry& entry : library_) {
        if (entry.isEncoder() && suits(entry, method_.value(), preset())) {
            const bool here = entry.state != LibraryEntry::State::NotDownloaded;
            encoders.push_back({entry.source, here ? toQt(entry.name) : tr("%1 (download)").arg(toQt(entry.name))});
        } else if (entry.card && entry.card->task == Method::Tps) {
            models.push_back({entry.source, modelLabel(entry.card->identity)});
        }
    }
    offerKeeping(*encoder_, encoders);
    offerKeeping(*startFrom_, models);
}

void SettingsPage::apply(TrainingPlan& plan) const {
    TrainingSpec& spec = plan.spec;
    spec.name = name_->text().simplified().toStdString();
    if (spec.name.empty()) {
        refuse(tr("Give the model a name."));
    }
    spec.trainedOn = trainedOn_->text().simplified().toStdString();
    spec.preset = preset();
    // A field that is not for this task is hidden, and so reads as empty.
    spec.seed = static_cast<std::uint64_t>(wholeNumberIn(*seed_).value_or(0));
    spec.patchesPerSlide = wholeNumberIn(*patches_);
    spec.splits = wholeNumberIn(*splits_);
    spec.views = wholeNumberIn(*views_);
    spec.steps = wholeNumberIn(*steps_);
    spec.minutes = minutes_->number();
    if (const std::optional<double> mpp = patchMpp_->number()) {
        spec.patchMpp = MicronsPerPixel{*mpp};
    }
    if (spec.steps && spec.minutes) {
        refuse(tr("Give steps or minutes, not both."));
    }
    if (spec.method == Method::Tps) {
        spec.network = network_->value();
        spec.compare = compare_->ticked();
        spec.startFrom = startFrom_->value();
    } else {
        spec.encoder = encoder_->value();
    }
    if (spec.method == Method::Aipco) {
        if (spec.views > 8) {
            refuse(tr("Views: a patch has at most 8 flips and turns."));
        }
        spec.shuffledControl = shuffled_->isChecked();
        spec.allTissue = allTissue_->isChecked();
        spec.patchPixels =
            patchPixels_->value().empty() ? std::nullopt : std::optional(std::stoi(patchPixels_->value()));
    }
}

}  // namespace immunoslide
