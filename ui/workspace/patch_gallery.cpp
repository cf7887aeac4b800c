#include "ui/workspace/patch_gallery.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <QBoxLayout>
#include <QCache>
#include <QCheckBox>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTableView>

#include "core/stats/ranking.h"
#include "core/words/words.h"
#include "ui/common/background.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/viewer/layer_painter.h"
#include "ui/viewer/slide_view.h"
#include "ui/viewer/tile_reading.h"
#include "ui/viewer/view_furniture.h"

namespace immunoslide {
namespace {

constexpr QSize pictureSize{256, 256};

struct Patch {
    /// In the map's grid.
    std::size_t cell = 0;
    SlideRect area;
    float score = 0;
    bool operator==(const Patch&) const = default;
};

/// The highest and the lowest, each with its most extreme first.
using Galleries = std::array<std::vector<Patch>, 2>;

/// Null while it is filling in, when its percentiles would mean nothing.
const Layer* finishedMap(SlideView& view, LayerKind kind) {
    const std::vector<ShownMap> maps = view.maps().all();
    const auto found = std::ranges::find(maps, MapKey{.method = Method::Aipco, .kind = kind}, &ShownMap::key);
    return found != maps.end() && !found->filling ? found->layer : nullptr;
}

Galleries galleriesOf(const Layer& map) {
    std::vector<Patch> patches;
    std::vector<double> scores;
    for (std::size_t cell = 0; cell < map.values.size(); ++cell) {
        if (std::isfinite(map.values[cell])) {
            patches.push_back({.cell = cell, .area = map.grid.cell(cell), .score = map.values[cell]});
            scores.push_back(map.values[cell]);
        }
    }
    std::ranges::stable_sort(patches, {}, &Patch::score);
    if (patches.empty() || patches.front().score == patches.back().score) {
        return {};
    }
    // A confident model gives many patches the very same score, and then none lies beyond the percentile.
    const auto high = std::ranges::find_if(patches, [&, limit = percentile(scores, 0.75)](const Patch& patch) {
        return patch.score > limit || patch.score == patches.back().score;
    });
    const auto low = std::ranges::find_if(patches, [&, limit = percentile(scores, 0.25)](const Patch& patch) {
        return patch.score >= limit && patch.score != patches.front().score;
    });
    return {std::vector(patches.rbegin(), std::reverse_iterator(high)), std::vector(patches.begin(), low)};
}

class PatchDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        if (!index.flags().testFlag(Qt::ItemIsEnabled)) {
            return;
        }
        const QRect area = option.rect.adjusted(3, 3, -3, -3);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, themeColors().accent);
        }
        painter->fillRect(area, themeColors().rule);
        painter->setRenderHints(QPainter::SmoothPixmapTransform | QPainter::Antialiasing);
        painter->drawImage(area, index.data(Qt::DecorationRole).value<QImage>());
        paintNote(*painter, area.adjusted(3, 3, -3, -4), Qt::AlignBottom | Qt::AlignLeft, index.data().toString());
        painter->restore();
    }
};

}  // namespace

/// A column for each gallery. Pictures are read one at a time, for the patches that were painted last.
class PatchGallery::Patches : public QAbstractTableModel {
public:
    Patches(SlideView& view, QObject* parent) : QAbstractTableModel(parent), view_(view) {}

    void list(Galleries galleries) {
        if (galleries != galleries_ || source_->slide.lock() != view_.sharedSlide()) {
            beginResetModel();
            galleries_ = std::move(galleries);
            source_ =
                std::make_shared<Source>(Source{.slide = view_.sharedSlide(), .colorManaged = view_.colorManaged()});
            pictures_.clear();
            wanted_.clear();
            endResetModel();
        }
    }

    [[nodiscard]] const Patch* at(const QModelIndex& index) const {
        const std::vector<Patch>& patches = galleries_.at(index.column() == 1 ? 1 : 0);
        const auto row = static_cast<std::size_t>(index.row());
        return row < patches.size() ? &patches[row] : nullptr;
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(std::max(galleries_[0].size(), galleries_[1].size()));
    }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override {
        return at(index) != nullptr ? Qt::ItemIsEnabled | Qt::ItemIsSelectable : Qt::NoItemFlags;
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
            return {};
        }
        return (section == 0 ? PatchGallery::tr("Highest (%L1)") : PatchGallery::tr("Lowest (%L1)"))
            .arg(galleries_.at(static_cast<std::size_t>(section)).size());
    }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Patch* patch = at(index);
        if (patch == nullptr || (role != Qt::DisplayRole && role != Qt::DecorationRole)) {
            return {};
        }
        return role == Qt::DisplayRole ? QVariant(shownNumber(patch->score, 'f', 3)) : pictureOf(*patch);
    }

    bool withGradCam = false;

private:
    /// Only the reading thread touches its colours.
    struct Source {
        /// Not kept alive, or it would be closed on the GUI thread.
        std::weak_ptr<const Slide> slide;
        bool colorManaged = false;
        std::optional<DisplayColors> colors;
    };

    [[nodiscard]] QImage pictureOf(const Patch& patch) const {
        const QImage* known = pictures_.object(patch.cell);
        if (known == nullptr) {
            constexpr std::size_t screenful = 40;
            wanted_.push_back(patch);
            if (wanted_.size() > screenful) {
                wanted_.pop_front();
            }
            readNext();
            return {};
        }
        QImage picture = *known;
        if (const Layer* map = finishedMap(view_, LayerKind::GradCam); map != nullptr && withGradCam) {
            const QSizeF size = picture.size();
            paintLayer(Canvas::of(picture, picture.rect()),
                       {.layer = map, .style = MapStyle(*map, view_.maps().settings(LayerKind::GradCam))},
                       Viewport::fitting(patch.area, size), patch.area, 2);
        }
        return picture;
    }

    void readNext() const {
        std::erase_if(wanted_, [this](const Patch& patch) { return pictures_.contains(patch.cell); });
        if (wanted_.empty() || std::exchange(busy_, true)) {
            return;
        }
        const Patch patch = wanted_.front();
        const auto keep = [this, patch, source = source_](const QImage& picture) {
            busy_ = false;
            if (source == source_) {
                pictures_.insert(patch.cell, new QImage(picture));
                static_cast<PatchGallery*>(QObject::parent())->table_->viewport()->update();
            }
            readNext();
        };
        reading_.run(
            [patch, source = source_, slide = view_.sharedSlide()] {
                if (!source->colors) {
                    source->colors.emplace(source->colorManaged ? slide->iccProfile() : "");
                }
                return readTile(*slide, patch.area, pictureSize, *source->colors).image;
            },
            keep,
            [keep](const QString& /*cause*/) {
                QImage blank(pictureSize, QImage::Format_RGB32);
                blank.fill(themeColors().rule);
                keep(blank);
            });
    }

    SlideView& view_;
    Galleries galleries_;
    std::shared_ptr<Source> source_ = std::make_shared<Source>();
    // Asking for a picture is what starts its reading.
    mutable QCache<std::size_t, QImage> pictures_{120};
    mutable std::deque<Patch> wanted_;
    mutable bool busy_ = false;
    mutable Background reading_{1};
};

PatchGallery::PatchGallery(SlideView& view, QWidget* parent)
    : QWidget(parent),
      view_(view),
      patches_(new Patches(view, this)),
      explanation_(paragraph(Tone::Faint)),
      gradCam_(new QCheckBox(tr("Grad-CAM on the patches"))),
      table_(new QTableView) {
    gradCam_->setFocusPolicy(Qt::TabFocus);
    table_->setObjectName("patches");
    table_->setAccessibleName(tr("Highest and lowest patches"));
    table_->setModel(patches_);
    table_->setItemDelegate(new PatchDelegate(table_));
    table_->setShowGrid(false);
    table_->setTabKeyNavigation(false);
    table_->setFrameShape(QFrame::NoFrame);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionsClickable(false);
    table_->horizontalHeader()->setHighlightSections(false);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 0, 10, 8);
    layout->addWidget(explanation_);
    layout->addWidget(gradCam_);
    layout->addWidget(table_, 1);

    connect(gradCam_, &QCheckBox::toggled, this, [this](bool on) {
        patches_->withGradCam = on;
        table_->viewport()->update();
    });
    connect(table_, &QTableView::clicked, this, &PatchGallery::goTo);
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) { goTo(selected.indexes().value(0)); });
    connect(&view.maps(), &SlideMaps::listChanged, this, &PatchGallery::refresh);
    connect(&view.maps(), &SlideMaps::settingsChanged, table_->viewport(), qOverload<>(&QWidget::update));
    refresh();
}

void PatchGallery::hideEvent(QHideEvent* /*event*/) {
    table_->clearSelection();
    view_.setFrames({});
}

void PatchGallery::resizeEvent(QResizeEvent* /*event*/) {
    // Square, and never so dependent on the scroll bar that the two chase each other.
    table_->verticalHeader()->setDefaultSectionSize((table_->width() - 8) / 2);
}

void PatchGallery::refresh() {
    const Layer* map = finishedMap(view_, LayerKind::Aipco);
    patches_->list(map != nullptr ? galleriesOf(*map) : Galleries());
    const bool any = patches_->rowCount({}) > 0;
    explanation_->setText(any ? tr("Above the 75th and below the 25th percentile of this slide’s patch scores. "
                                   "Click one to see it on the slide.")
                          : map != nullptr ? tr("All of this slide’s patches have the same score.")
                                           : tr("The patches appear here once the slide has been scored."));
    gradCam_->setVisible(any && finishedMap(view_, LayerKind::GradCam) != nullptr);
}

void PatchGallery::goTo(const QModelIndex& index) {
    if (const Patch* patch = patches_->at(index); patch != nullptr) {
        view_.showArea(patch->area.grownBy(patch->area.width / 4, patch->area.height / 4));
        view_.setFrames({{.area = patch->area, .label = tr("Score %1").arg(index.data().toString()), .bold = true}});
    }
}

}  // namespace immunoslide
