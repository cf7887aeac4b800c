#include "ui/shell/slide_list.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/common/theme.h"
#include "ui/shell/result_wording.h"

namespace immunoslide {
namespace {

constexpr int slideIdRole = Qt::UserRole;

/// Paints an item whose lines are the file's name, facts about the slide, and its result. The last two may be empty.
class SlideDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto lines = static_cast<int>(index.data().toString().split(u'\n', Qt::SkipEmptyParts).size());
        return {1, lines * (option.fontMetrics.height() + 1) + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->fillRect(option.rect, QColor(selected ? accentTintColor : ruleColor));
        }
        if (selected) {
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), QColor(accentColor));
        }
        const QStringList lines = index.data().toString().split(u'\n');
        QRect area(12, option.rect.top() + 7, option.rect.width() - 18, option.fontMetrics.height() + 1);
        for (qsizetype line = 0; line < lines.size(); ++line) {
            if (lines[line].isEmpty()) {
                continue;
            }
            QFont font = option.font;
            font.setWeight(line == 0 ? QFont::DemiBold : QFont::Normal);
            painter->setFont(font);
            painter->setPen(QColor(line == 1 ? faintInkColor : inkColor));
            const auto mode = line == 0 ? Qt::ElideMiddle : Qt::ElideRight;
            painter->drawText(area, Qt::AlignVCenter,
                              painter->fontMetrics().elidedText(lines[line], mode, area.width()));
            area.translate(0, area.height());
        }
        painter->restore();
    }
};

using NewestResults = std::map<std::pair<SlideId, Method>, const Result*>;

/// A score says more than a tumour area; of two scores, the one for the slide's stain does.
QString mainResult(const StudySlide& slide, const NewestResults& results) {
    const bool ihc = slide.stain == "IHC";
    for (const Method method : {ihc ? Method::Tps : Method::Aipco, ihc ? Method::Aipco : Method::Tps, Method::Tumor}) {
        if (const auto found = results.find({slide.id, method}); found != results.end()) {
            return ResultWording(*found->second, slide).oneLine();
        }
    }
    return {};
}

QString itemText(const StudySlide& slide, const NewestResults& results) {
    QStringList facts{toQt(slide.patient), toQt(slide.stain), slide.synthetic ? SlideList::tr("synthetic") : QString()};
    facts.removeAll(QString());
    return QStringList{pathText(slide.path.filename()).simplified(), facts.join(factSeparator()).simplified(),
                       mainResult(slide, results)}
        .join(u'\n');
}

}  // namespace

SlideList::SlideList(QWidget* parent)
    : QWidget(parent),
      title_(new ElidedLabel(Tone::Strong, Qt::ElideRight)),
      count_(new ElidedLabel(Tone::Faint, Qt::ElideRight)),
      filter_(new QLineEdit),
      items_(new QListWidget) {
    filter_->setPlaceholderText(tr("Find slide, patient or result"));
    filter_->setClearButtonEnabled(true);
    filter_->hide();
    items_->setObjectName("slides");
    items_->setAccessibleName(tr("Slides"));
    items_->setItemDelegate(new SlideDelegate(items_));
    items_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    items_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    items_->setMouseTracking(true);

    auto* heading = new QVBoxLayout;
    heading->setContentsMargins(12, 9, 12, 6);
    heading->setSpacing(2);
    heading->addWidget(title_);
    heading->addWidget(count_);
    heading->addSpacing(4);
    heading->addWidget(filter_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(heading);
    layout->addWidget(items_, 1);

    connect(filter_, &QLineEdit::textChanged, this, &SlideList::applyFilter);
    const auto choose = [this] {
        if (const auto picked = items_->selectedItems(); !updating_ && !picked.isEmpty()) {
            Q_EMIT chosen(picked.front()->data(slideIdRole).toLongLong());
        }
    };
    connect(items_, &QListWidget::itemSelectionChanged, this, choose);
    connect(items_, &QListWidget::itemClicked, this, choose);
}

void SlideList::list(const StudyContents& contents) {
    const QScopedValueRollback updating(updating_, true);
    const auto slides = static_cast<int>(contents.slides.size());
    title_->setText(toQt(contents.title));
    QString count = slides == 1 ? tr("1 slide") : tr("%1 slides").arg(slides);
    if (const std::size_t patients = contents.patients.size(); patients > 0) {
        count += factSeparator() + (patients == 1 ? tr("1 patient") : tr("%1 patients").arg(patients));
    }
    count_->setText(count);

    // In place, so that results arriving in the background do not move the list under the user.
    while (items_->count() > slides) {
        delete items_->takeItem(items_->count() - 1);
    }
    const NewestResults results = newestResults(contents);
    int row = 0;
    for (const StudySlide& slide : contents.slides) {
        QListWidgetItem* item = row < items_->count() ? items_->item(row) : new QListWidgetItem(items_);
        item->setText(itemText(slide, results));
        item->setData(slideIdRole, qlonglong{slide.id});
        item->setToolTip(plainTooltip((pathText(slide.path) + u'\n' + mainResult(slide, results)).trimmed()));
        ++row;
    }

    constexpr int fewSlides = 7;
    filter_->setVisible(slides > fewSlides);
    if (slides <= fewSlides) {
        filter_->clear();
    }
    applyFilter();
}

void SlideList::mark(SlideId slide) {
    const QScopedValueRollback updating(updating_, true);
    for (int row = 0; row < items_->count(); ++row) {
        if (QListWidgetItem* item = items_->item(row); item->data(slideIdRole).toLongLong() == slide) {
            if (!item->isSelected()) {
                items_->setCurrentItem(item, QItemSelectionModel::ClearAndSelect);
            }
            return;
        }
    }
    items_->clearSelection();
}

void SlideList::applyFilter() {
    const QString wanted = filter_->text().trimmed();
    for (int row = 0; row < items_->count(); ++row) {
        QListWidgetItem* item = items_->item(row);
        if (const bool hide = !item->text().contains(wanted, Qt::CaseInsensitive); hide != item->isHidden()) {
            item->setHidden(hide);
        }
    }
}

}  // namespace immunoslide
