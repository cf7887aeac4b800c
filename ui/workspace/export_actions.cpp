#include "ui/workspace/export_actions.h"

#include <algorithm>

#include <QAction>
#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QPainter>

#include "core/export/map_export.h"
#include "ui/common/file_choosers.h"
#include "ui/common/qt_text.h"
#include "ui/common/theme.h"
#include "ui/signout/score_review.h"
#include "ui/viewer/slide_view.h"
#include "ui/workspace/pane_pair.h"

namespace immunoslide {
namespace {

QString stemOf(const SlidePane& pane) {
    return pathText(toPath(pane.name()).stem());
}

QImage besideEachOther(QImage left, QImage right) {
    constexpr int gap = 6;
    left.setDevicePixelRatio(1);
    right.setDevicePixelRatio(1);
    QImage both(left.width() + gap + right.width(), std::max(left.height(), right.height()), QImage::Format_RGB32);
    both.fill(Qt::white);
    QPainter painter(&both);
    painter.drawImage(0, 0, left);
    painter.drawImage(left.width() + gap, 0, right);
    painter.end();
    return both;
}

void writePicture(const Path& file, const QImage& picture) {
    const QString extension = pathText(file.extension()).mid(1).toLower();
    QBuffer bytes;
    if (!QStringList{"png", "jpg", "jpeg"}.contains(extension) ||
        !picture.save(&bytes, qPrintable(extension), extension == u"png" ? -1 : 95)) {
        throw InputError("{}: a snapshot's name must end in .png or .jpg", file.string());
    }
    writeFile(file, {bytes.data().constData(), static_cast<std::size_t>(bytes.size())});
}

/// The top map that is on screen and complete.
std::optional<MapKey> exportableMap(const SlideView& view) {
    const std::vector<ShownMap> maps = view.paintedMaps();
    return maps.empty() || maps.back().filling ? std::nullopt : std::optional(maps.back().key);
}

}  // namespace

ExportActions::ExportActions(PanePair& panes, QObject* parent)
    : QObject(parent),
      panes_(panes),
      snapshot_(new QAction(themeIcon(QStringLiteral("snapshot")), tr("Save snapshot…"), this)),
      copy_(new QAction(tr("Copy snapshot"), this)),
      map_(new QAction(themeIcon(QStringLiteral("export_map")), tr("Export map…"), this)) {
    snapshot_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    snapshot_->setIconText(tr("Snapshot"));
    snapshot_->setToolTip(tr("Save the view as a picture, with its scale bar and legend"));
    copy_->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
    connect(snapshot_, &QAction::triggered, this, [this] {
        takeSnapshot([this](const QImage& picture) {
            chooseOutputFile(panes_.window(), tr("Save snapshot"), tr("%1 snapshot").arg(stemOf(panes_.active())),
                             tr("PNG (*.png);;JPEG (*.jpg)"), [this, picture](const Path& file) {
                                 save(file, [file, picture] { writePicture(file, picture); });
                             });
        });
    });
    connect(copy_, &QAction::triggered, this, [this] {
        takeSnapshot([this](const QImage& picture) {
            QGuiApplication::clipboard()->setImage(picture);
            Q_EMIT informed(tr("The snapshot is on the clipboard."));
        });
    });
    connect(map_, &QAction::triggered, this, [this] {
        if (const auto key = exportableMap(panes_.active().view())) {
            exportMap(panes_.active(), *key);
        }
    });
    connect(&panes_, &PanePair::changed, this, &ExportActions::refresh);
    for (const SlidePane* pane : panes_.panes()) {
        connect(&pane->view().maps(), &SlideMaps::listChanged, this, &ExportActions::refresh);
    }
    refresh();
}

void ExportActions::refresh() {
    const SlideView& view = panes_.active().view();
    snapshot_->setEnabled(view.slide() != nullptr);
    copy_->setEnabled(view.slide() != nullptr);
    map_->setEnabled(exportableMap(view).has_value());
}

void ExportActions::takeSnapshot(const std::function<void(const QImage&)>& taken) {
    panes_.active().view().whenSharp([this, taken] {
        if (!panes_.canLink()) {
            taken(panes_.active().view().snapshot());
            return;
        }
        panes_.other().view().whenSharp([this, taken] {
            taken(besideEachOther(panes_.panes()[0]->view().snapshot(), panes_.panes()[1]->view().snapshot()));
        });
    });
}

void ExportActions::exportMap(const SlidePane& pane, MapKey key) {
    const SlideMaps& maps = pane.view().maps();
    const std::vector<ShownMap> all = maps.all();
    const auto map = std::ranges::find(all, key, &ShownMap::key);
    // A corrected map goes with its corrected figures.
    const TpsScore* reviewed = key.method == Method::Tps ? pane.review().score() : nullptr;
    const Result* result = reviewed != nullptr ? &reviewed->result : pane.analyses()[key.method].result;
    if (map == all.end() || map->filling || result == nullptr) {
        return;
    }
    Result source = *result;
    if (maps.isCorrected(key.method)) {
        source.model.name += " (corrected)";
    }
    // Copies, since another slide or result may arrive while the dialog is open.
    const auto write = [layer = std::make_shared<Layer>(*map->layer), source, slide = pane.slide(),
                        palette = maps.settings(key.kind).palette](const Path& file) {
        const MapStyle style(*layer, {.palette = palette});
        immunoslide::exportMap(file, *layer, source, *slide,
                               {.colors = [&style](float value) { return qUnpremultiply(style.colorOf(value)); }});
    };
    chooseOutputFile(panes_.window(), tr("Export %1").arg(MapStyle::titleOf(key.kind)),
                     stemOf(pane) + u' ' + toQt(nameOf(key.kind)),
                     key.kind == LayerKind::Cells
                         ? tr("GeoJSON, for QuPath (*.geojson);;CSV (*.csv)")
                         : tr("GeoJSON, for QuPath (*.geojson);;CSV, as from WSInfer (*.csv);;Pyramidal TIFF (*.tif)"),
                     [this, write](const Path& file) { save(file, [write, file] { write(file); }); });
}

void ExportActions::save(const Path& file, std::function<void()> work) {
    saving_.run(
        [work = std::move(work)] {
            work();
            return true;
        },
        [this, file](bool /*saved*/) { Q_EMIT informed(tr("Saved %1").arg(pathText(file))); },
        [this](const QString& message) { Q_EMIT failed(message); });
}

}  // namespace immunoslide
