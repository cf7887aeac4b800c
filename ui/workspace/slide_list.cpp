#include "ui/workspace/slide_list.h"

#include <algorithm>
#include <map>
#include <utility>

#include <QBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include "ui/common/labels.h"
#include "ui/common/qt_text.h"
#include "ui/common/theme.h"
#include "ui/study/study_session.h"
#include "ui/workspace/slide_list_model.h"

namespace immunoslide {
namespace {

/// A status that is too long has its marks, such as "demo model", on a line of their own. Its head is shortened by
/// whole words, since "TPS 5…" would misstate 58%.
QStringList fittedStatus(const QString& status, const QFontMetrics& metrics, int width) {
    if (metrics.horizontalAdvance(status) <= width) {
        return {status};
    }
    QString head = status.section(factSeparator(), 0, 0);
    for (QStringList words = head.split(u' '); !words.isEmpty() && metrics.horizontalAdvance(head) > width;) {
        words.removeLast();
        head = words.join(u' ') + u'…';
    }
    return {head, status.section(factSeparator(), 1)};
}

class SlideDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {1, std::max(4 * (option.fontMetrics.height() + 1) + 6, Thumbnails::size.height() + 12)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const ThemeColors& colors = themeColors();
        painter->save();
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected || option.state.testFlag(QStyle::State_MouseOver)) {
            painter->fillRect(option.rect, selected ? colors.accentTint : colors.rule);
        }
        if (selected) {
            painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())), colors.accent);
        }
        QRect frame({10, 0}, Thumbnails::size);
        frame.moveTop(option.rect.center().y() - frame.height() / 2);
        paintPicture(*painter, frame, index.data(Qt::DecorationRole).value<QImage>());

        const int width = option.rect.right() - frame.right() - 12;
        QStringList lines = index.data().toString().split(u'\n');
        const QString status = lines.takeLast();
        lines << fittedStatus(status, option.fontMetrics, width);
        const int lineHeight = option.fontMetrics.height() + 1;
        const auto count = static_cast<int>(lines.size() - lines.count(QString()));
        QRect area(frame.right() + 8, option.rect.center().y() - count * lineHeight / 2, width, lineHeight);
        for (qsizetype line = 0; line < lines.size(); ++line) {
            if (lines[line].isEmpty()) {
                continue;
            }
            QFont font = option.font;
            font.setWeight(line == 0 ? QFont::DemiBold : QFont::Normal);
            painter->setFont(font);
            painter->setPen(line == 1 ? colors.faintInk : colors.ink);
            const QFontMetrics metrics = painter->fontMetrics();
            painter->drawText(area, Qt::AlignVCenter,
                              metrics.elidedText(lines[line], line == 0 ? Qt::ElideMiddle : Qt::ElideRight, width));
            area.translate(0, lineHeight);
        }
        painter->restore();
    }

private:
    static void paintPicture(QPainter& painter, QRect frame, const QImage& picture) {
        painter.fillRect(frame, themeColors().backdrop);
        if (!picture.isNull()) {
            QRect fitted({}, picture.size().scaled(frame.size(), Qt::KeepAspectRatio));
            fitted.moveCenter(frame.center());
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.drawImage(fitted, picture);
        }
    }
};

}  // namespace

SlideList::SlideList(const StudySession& session, JobRunner& runner, QWidget* parent)
    : QWidget(parent),
      session_(session),
      model_(new SlideListModel(runner, this)),
      title_(new ElidedLabel(Tone::Strong, Qt::ElideRight)),
      count_(new ElidedLabel(Tone::Faint, Qt::ElideRight)),
      filter_(new QLineEdit),
      items_(new QListView) {
    setMinimumWidth(13 * fontMetrics().height());
    filter_->setPlaceholderText(tr("Find slide, patient or result"));
    filter_->setClearButtonEnabled(true);
    filter_->hide();
    items_->setObjectName("slides");
    items_->setAccessibleName(tr("Slides"));
    items_->setModel(model_);
    items_->setItemDelegate(new SlideDelegate(items_));
    items_->setUniformItemSizes(true);
    items_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    items_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    items_->setMouseTracking(true);

    auto* heading = new QVBoxLayout;
    heading->setContentsMargins(12, 0, 12, 6);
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

    connect(filter_, &QLineEdit::textChanged, this, &SlideList::refresh);
    connect(&session_, &StudySession::opened, filter_, &QLineEdit::clear);
    connect(&session_, &StudySession::changed, this, [this, blinded = false]() mutable {
        if (std::exchange(blinded, session_.contents().blinded) != session_.contents().blinded) {
            filter_->clear();
        }
        refresh();
    });
    const auto choose = [this] {
        if (const auto picked = items_->selectionModel()->selectedRows(); !updating_ && !picked.isEmpty()) {
            model_->retryThumbnails();
            Q_EMIT chosen(model_->slideAt(picked.front().row()).id);
        }
    };
    connect(items_->selectionModel(), &QItemSelectionModel::selectionChanged, this, choose);
    connect(items_, &QListView::clicked, this, choose);
}

void SlideList::refresh() {
    const StudyContents& contents = session_.contents();
    const std::size_t slides = contents.slides.size();
    title_->setText(toQt(contents.title));
    QString count = slides == 1 ? tr("1 slide") : tr("%L1 slides").arg(slides);
    if (const std::size_t patients = contents.patients.size(); patients > 0) {
        count += factSeparator() + (patients == 1 ? tr("1 patient") : tr("%L1 patients").arg(patients));
    }
    count_->setText(count);

    constexpr std::size_t fewSlides = 7;
    filter_->setVisible(slides > fewSlides);
    {
        const QScopedValueRollback updating(updating_, true);
        model_->list(contents, slides > fewSlides ? filter_->text().trimmed() : QString());
    }
    mark(marked_);
    Q_EMIT changed();
}

void SlideList::mark(SlideId slide) {
    const QScopedValueRollback updating(updating_, true);
    marked_ = slide;
    if (const QModelIndex index = model_->index(model_->rowOf(slide)); !index.isValid()) {
        items_->clearSelection();
    } else if (!items_->selectionModel()->isSelected(index)) {
        items_->selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    }
}

SlideId SlideList::neighbor(SlideId from, int step, bool byPatient) const {
    const int rows = model_->rowCount();
    const int start = model_->rowOf(from);
    if (start < 0) {
        return rows > 0 && step > 0 ? model_->slideAt(0).id : 0;
    }
    const StudySlide& present = model_->slideAt(start);
    // A patient's slides need not be listed together, so each patient has the place of one: that of this stain.
    std::map<std::string_view, int> placeOf{{present.patient, start}};
    for (int row = 0; byPatient && row < rows; ++row) {
        const StudySlide& slide = model_->slideAt(row);
        int& place = placeOf.try_emplace(slide.patient, row).first->second;
        if (slide.stain == present.stain && model_->slideAt(place).stain != present.stain) {
            place = row;
        }
    }
    for (int row = start + step; row >= 0 && row < rows; row += step) {
        if (const StudySlide& slide = model_->slideAt(row);
            !byPatient || slide.patient.empty() || placeOf[slide.patient] == row) {
            return slide.id;
        }
    }
    return 0;
}

}  // namespace immunoslide
