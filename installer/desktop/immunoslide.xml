<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-immunoslide-study">
    <comment>ImmunoSlide study</comment>
    <comment xml:lang="de">ImmunoSlide-Studie</comment>
    <comment xml:lang="zh_CN">ImmunoSlide 研究</comment>
    <icon name="immunoslide"/>
    <glob pattern="*.immunoslide"/>
  </mime-type>
  <!-- Only what scanners write. Most TIFF and DICOM files are not slides, and stay with their own programs. -->
  <mime-type type="image/x-whole-slide">
    <comment>Whole-slide image</comment>
    <comment xml:lang="de">Digitaler Schnitt</comment>
    <comment xml:lang="zh_CN">全切片图像</comment>
    <icon name="immunoslide"/>
    <glob pattern="*.svs"/>
    <glob pattern="*.ndpi"/>
    <glob pattern="*.mrxs"/>
    <glob pattern="*.scn"/>
    <glob pattern="*.bif"/>
    <glob pattern="*.vms"/>
    <glob pattern="*.vmu"/>
    <glob pattern="*.svslide"/>
  </mime-type>
</mime-info>
