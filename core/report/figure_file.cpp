#include "core/report/figure_file.h"

#include <cmath>

#include <QBuffer>
#include <QImage>
#include <QPdfWriter>
#include <QSvgGenerator>

#include "core/base/errors.h"
#include "core/base/text.h"
#include "core/study/study_contents.h"

namespace immunoslide {
namespace {

constexpr int unitsPerInch = 96;

std::string bytesWritten(const std::function<void(QIODevice&)>& write) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data().toStdString();
}

std::string svgBytes(const Figure& figure, QSize size) {
    return bytesWritten([&](QIODevice& device) {
        QSvgGenerator generator(QSvgGenerator::SvgVersion::Svg11);
        generator.setOutputDevice(&device);
        generator.setResolution(unitsPerInch);
        generator.setSize(size);
        generator.setViewBox(QRect({}, size));
        generator.setTitle(withPoints(wordedTitle(figure.caption.title)));
        generator.setDescription(researchUseOnly());
        QPainter painter(&generator);
        figure.paint(painter, size);
    });
}

std::string pngBytes(const Figure& figure, QSize size, const Path& file) {
    constexpr double dotsPerInch = 300;
    QImage image(size * (dotsPerInch / unitsPerInch), QImage::Format_RGB32);
    image.fill(Qt::white);
    {
        QPainter painter(&image);
        painter.scale(dotsPerInch / unitsPerInch, dotsPerInch / unitsPerInch);
        figure.paint(painter, size);
    }
    image.setDotsPerMeterX(qRound(dotsPerInch / 0.0254));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    image.setText(QStringLiteral("Disclaimer"), researchUseOnly());
    return bytesWritten([&](QIODevice& device) {
        if (!image.save(&device, "PNG")) {
            throw InputError("{}: the plot is too large for a PNG; save it as SVG or PDF", file.string());
        }
    });
}

}  // namespace

void requireFigureName(const Path& file) {
    if (const std::string ending = folded(file.extension().string());
        ending != ".svg" && ending != ".pdf" && ending != ".png") {
        throw InputError("{}: a plot's name must end in .svg, .pdf or .png", file.string());
    }
}

void requireOtherThan(const Path& input, const Path& file) {
    if (std::error_code absent; std::filesystem::equivalent(file, input, absent)) {
        throw InputError("{}: this is one of the inputs; choose another name", file.string());
    }
}

void requireOtherThan(const StudyContents& study, const Path& file) {
    if (std::error_code absent; std::filesystem::exists(file, absent)) {
        requireOtherThan(study.file, file);
        for (const StudySlide& slide : study.slides) {
            requireOtherThan(slide.path, file);
        }
    }
}

void saveFigure(const Figure& figure, const Path& file) {
    requireFigureName(file);
    const QSize size(qRound(Figure::pageWidth), qCeil(figure.heights(Figure::pageWidth).best));
    const std::string ending = folded(file.extension().string());
    if (ending == ".pdf") {
        const QPageSize page(QSizeF(size) / unitsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch);
        writeFile(file, pdfBytes(figure.caption.title, page,
                                 [&](QPainter& painter, QPdfWriter& /*pages*/) { figure.paint(painter, size); }));
    } else {
        writeFile(file, ending == ".svg" ? svgBytes(figure, size) : pngBytes(figure, size, file));
    }
}

std::string pdfBytes(const std::string& title, const QPageSize& page,
                     const std::function<void(QPainter&, QPdfWriter&)>& paint) {
    return bytesWritten([&](QIODevice& device) {
        QPdfWriter writer(&device);
        writer.setTitle(withPoints(wordedTitle(title)));
        writer.setCreator(QStringLiteral("ImmunoSlide"));
        writer.setResolution(unitsPerInch);
        writer.setPageSize(page);
        writer.setPageMargins({});
        QPainter painter(&writer);
        paint(painter, writer);
    });
}

}  // namespace immunoslide
