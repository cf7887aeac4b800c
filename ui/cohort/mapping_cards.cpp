#include "ui/cohort/mapping_cards.h"

#include <algorithm>
#include <array>
#include <utility>

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScrollArea>

#include "ui/common/labels.h"
#include "ui/common/qt_text.h"

namespace immunoslide {
namespace {

/// Starts the values of choices that are not columns. No column's name starts with it, since names are trimmed.
constexpr char special = ' ';

constexpr std::array units{TimeUnit::Days, TimeUnit::Weeks, TimeUnit::Months, TimeUnit::Years};

QComboBox* newBox(const QString& name, const QString& label) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setMaxVisibleItems(20);
    box->setPlaceholderText(MappingCard::tr("Choose…"));
    return box;
}

void select(QComboBox* box, const std::string& value) {
    box->setCurrentIndex(box->findData(toQt(value)));
}

}  // namespace

MappingCard::MappingCard(const QString& title, std::vector<std::string> columns)
    : columns_(std::move(columns)),
      form_(new QFormLayout),
      conclusion_(paragraph(Tone::Strong)),
      request_(paragraph(Tone::Warning)) {
    setProperty("card", true);
    conclusion_->setObjectName("conclusion");
    request_->setObjectName("request");
    form_->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form_->setVerticalSpacing(5);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 9, 12, 9);
    layout->addWidget(plainLabel(Tone::Section, title));
    layout->addLayout(form_);
    layout->addStretch();
    layout->addWidget(conclusion_);
    layout->addWidget(request_);
    conclude({});
}

MappingCard::Choices MappingCard::columnChoices() const {
    Choices choices;
    for (const std::string& column : columns_) {
        if (!column.empty()) {
            choices.emplace_back(toQt(column).simplified(), column);
        }
    }
    return choices;
}

QComboBox* MappingCard::addChoice(const char* name, const QString& label, const Choices& choices,
                                  const std::function<void(const std::string&)>& chosen) {
    QComboBox* box = newBox(QString::fromLatin1(name), label);
    for (const auto& [text, value] : choices) {
        box->addItem(text, toQt(value));
    }
    box->view()->setMinimumWidth(std::min(440, box->view()->sizeHintForColumn(0) + 36));
    form_->addRow(label, box);
    connect(box, &QComboBox::activated, this, [this, box, chosen] {
        chosen(box->currentData().toString().toStdString());
        Q_EMIT changed();
    });
    return box;
}

QComboBox* MappingCard::addColumn(const char* name, const QString& label, const QString& none, std::string& column) {
    Choices choices = columnChoices();
    choices.emplace(choices.begin(), none, "");
    QComboBox* box = addChoice(name, label, choices, [&column](const std::string& chosen) { column = chosen; });
    select(box, column);
    return box;
}

void MappingCard::addFact(const char* name, const QString& label, ColumnOrValue& fact, const Choices& fixed) {
    Choices choices{{tr("None"), ""}};
    for (const auto& [text, value] : fixed) {
        choices.emplace_back(tr("All: %1").arg(text), special + value);
    }
    const std::string typed(1, special);
    if (fixed.empty()) {
        choices.emplace_back(tr("Type one for all…"), typed);
    }
    std::ranges::copy(columnChoices(), std::back_inserter(choices));
    auto* entry = new QLineEdit;
    entry->setObjectName(QString::fromLatin1(name) + QStringLiteral("Name"));
    entry->setAccessibleName(label);
    entry->setPlaceholderText(tr("Its name"));
    QComboBox* box = addChoice(name, label, choices, [this, &fact, entry, typed](const std::string& chosen) {
        fact = chosen.starts_with(special) ? ColumnOrValue{.value = chosen.substr(1)} : ColumnOrValue{.column = chosen};
        showRow(entry, chosen == typed);
        if (chosen == typed) {
            fact.value = entry->text().trimmed().toStdString();
            entry->setFocus();
        }
    });
    select(box, fact.column.empty() && !fact.value.empty() ? special + fact.value : fact.column);
    form_->addRow(QString(), entry);
    showRow(entry, false);
    connect(entry, &QLineEdit::textEdited, this, [this, &fact](const QString& text) {
        fact.value = text.trimmed().toStdString();
        Q_EMIT changed();
    });
}

void MappingCard::addFlag(const char* name, const QString& label, const QString& tip, bool& flag) {
    auto* box = new QCheckBox(label);
    box->setObjectName(name);
    box->setToolTip(plainTooltip(tip));
    form_->addRow(box);
    connect(box, &QCheckBox::toggled, this, [this, &flag](bool checked) {
        flag = checked;
        Q_EMIT changed();
    });
}

void MappingCard::showRow(QWidget* control, bool shown) {
    form_->setRowVisible(control, shown);
}

void MappingCard::conclude(const QString& text, bool needsAnswer) {
    showText(conclusion_, needsAnswer ? QString() : text);
    showText(request_, needsAnswer ? text : QString());
}

EndpointCard::EndpointCard(const QString& title, std::vector<std::string> columns, EndpointMapping& mapping)
    : MappingCard(title, std::move(columns)), mapping_(mapping), valueList_(new QScrollArea) {
    const QComboBox* time = addColumn("time", tr("Time"), tr("None"), mapping_.time);
    Choices unitChoices;
    const std::array unitLabels{tr("Days"), tr("Weeks"), tr("Months"), tr("Years")};
    for (std::size_t unit = 0; unit < units.size(); ++unit) {
        unitChoices.emplace_back(unitLabels.at(unit), nameOf(units.at(unit)));
    }
    unitChoices.emplace_back(tr("It is an end date"), "date");
    unit_ = addChoice("unit", tr("Unit"), unitChoices, [this](const std::string& unit) { chooseUnit(unit); });
    start_ = addColumn("start", tr("Start date"), tr("None"), mapping_.start);
    fallback_ = addColumn("lastContact", tr("Last contact"), tr("Not needed"), mapping_.fallback);
    fallback_->setToolTip(
        tr("Where only patients with an event have a time: the column that has the others’ follow-up."));

    Choices statusChoices = columnChoices();
    statusChoices.insert(statusChoices.begin(),
                         {{tr("None"), ""}, {tr("Event if there is a time"), std::string(1, special)}});
    status_ = addChoice("status", tr("Status"), statusChoices, [this](const std::string& chosen) {
        if (chosen != mapping_.status) {
            mapping_.outcomes.clear();
            values_.clear();
            listValues();
        }
        mapping_.timeMeansEvent = chosen.starts_with(special);
        mapping_.status = mapping_.timeMeansEvent ? "" : chosen;
    });
    select(status_, mapping_.status);
    select(unit_, mapping_.unit ? std::string(nameOf(*mapping_.unit)) : "");

    valueList_->setFrameShape(QFrame::NoFrame);
    valueList_->setWidgetResizable(true);
    valueList_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    valueList_->viewport()->setAutoFillBackground(false);
    form().addRow(valueList_);
    connect(time, &QComboBox::activated, this, [this] {
        // The last column's unit says nothing of this one's.
        if (!dates_) {
            mapping_.unit = unitInName(mapping_.time);
            select(unit_, mapping_.unit ? std::string(nameOf(*mapping_.unit)) : "");
        }
        Q_EMIT changed();
    });
    connect(this, &MappingCard::changed, this, &EndpointCard::arrange);
    arrange();
}

void EndpointCard::chooseUnit(const std::string& unit) {
    const auto found = std::ranges::find(units, unit, [](TimeUnit each) { return std::string(nameOf(each)); });
    dates_ = found == units.end();
    mapping_.unit = dates_ ? std::nullopt : std::optional(*found);
}

EndpointMapping EndpointCard::effective() const {
    EndpointMapping mapping = mapping_.time.empty() ? EndpointMapping() : mapping_;
    mapping.start = dates_ ? mapping.start : "";
    return mapping;
}

void EndpointCard::arrange() {
    const bool used = !mapping_.time.empty();
    for (QComboBox* box : {unit_, fallback_, status_}) {
        showRow(box, used);
    }
    showRow(start_, used && dates_);
    showRow(valueList_, used && !meanings_.empty());
}

void EndpointCard::listValues() {
    meanings_.clear();
    auto* list = new QWidget;
    auto* rows = new QFormLayout(list);
    rows->setContentsMargins({});
    rows->setVerticalSpacing(3);
    for (const StatusValue& value : values_.size() > maxStatusValues ? std::vector<StatusValue>() : values_) {
        const QString text = toQt(value.text);
        QLabel* label = plainLabel(
            Tone::Plain, tr("“%1” (%L2) is").arg(fontMetrics().elidedText(text, Qt::ElideRight, 95)).arg(value.rows));
        label->setToolTip(plainTooltip(text));
        QComboBox* box = newBox(QStringLiteral("meaning ") + text, tr("What %1 means").arg(text));
        box->addItems({tr("An event"), tr("Censored"), tr("Unknown")});
        const auto known = mapping_.outcomes.find(value.key);
        box->setCurrentIndex(known == mapping_.outcomes.end() ? -1 : static_cast<int>(known->second));
        connect(box, &QComboBox::activated, this,
                [this, key = value.key](int index) { decide(key, static_cast<Outcome>(index)); });
        rows->addRow(label, box);
        meanings_[value.key] = box;
    }
    valueList_->setWidget(list);
    list->setAutoFillBackground(false);
    valueList_->setFixedHeight(std::min(list->sizeHint().height(), 3 * (unit_->sizeHint().height() + 3) + 8));
    arrange();
}

void EndpointCard::decide(const std::string& key, Outcome outcome) {
    mapping_.outcomes[key] = outcome;
    for (const auto& [other, box] : meanings_) {
        // Of two values, saying what one means says what the other does.
        const bool follows = box->currentIndex() < 0 || box->currentIndex() == static_cast<int>(outcome);
        if (other != key && meanings_.size() == 2 && outcome != Outcome::Unknown && follows) {
            mapping_.outcomes[other] = outcome == Outcome::Event ? Outcome::Censored : Outcome::Event;
            box->setCurrentIndex(static_cast<int>(mapping_.outcomes[other]));
        }
    }
    Q_EMIT changed();
}

void EndpointCard::present(const std::vector<StatusValue>& values, const std::optional<Cohort::Tally>& tally) {
    if (!std::ranges::equal(values, values_, {}, &StatusValue::key, &StatusValue::key)) {
        values_ = values;
        listValues();
    }
    if (tally) {
        const QString counts = tr("Events: %L1 · Censored: %L2").arg(tally->events).arg(tally->censored);
        conclude(tally->missing == 0 ? counts : tr("%1\nMissing: %L2").arg(counts).arg(tally->missing));
    } else if (mapping_.time.empty()) {
        conclude({});
    } else if (dates_ ? mapping_.start.empty() : !mapping_.unit) {
        conclude(dates_ ? tr("Choose the start date.") : tr("Choose the time’s unit."), true);
    } else if (mapping_.timeMeansEvent ? mapping_.fallback.empty() : mapping_.status.empty()) {
        conclude(mapping_.timeMeansEvent ? tr("Choose the last contact.") : tr("Choose the status column."), true);
    } else {
        const bool open =
            std::ranges::any_of(meanings_, [](const auto& entry) { return entry.second->currentIndex() < 0; });
        conclude(open ? tr("Say which value is an event.") : QString(), true);
    }
}

}  // namespace immunoslide
