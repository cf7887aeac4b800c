<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No pathologist has checked it. -->
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AgreementControls</name>
    <message>
        <source>A score at or above it is positive.</source>
        <translation>评分达到或高于此值为阳性。</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Cut-off (%)</source>
        <translation>临界值 (%)</translation>
    </message>
    <message>
        <source>Median of the others</source>
        <translation>其他评分者的中位数</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>绘图对象</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Whose scores are plotted against the reference.</source>
        <translation>把谁的评分与参照对比作图。</translation>
    </message>
</context>
<context>
    <name>BoxTool</name>
    <message>
        <source>Drag a rectangle · Shift makes a square · Ctrl cuts a hole</source>
        <translation>拖出矩形 · Shift 画正方形 · Ctrl 挖孔</translation>
    </message>
    <message>
        <source>Drag an ellipse · Shift makes a circle · Ctrl cuts a hole</source>
        <translation>拖出椭圆 · Shift 画圆 · Ctrl 挖孔</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
</context>
<context>
    <name>BrushTool</name>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Erase from the selected shapes only · [ and ] set the size</source>
        <translation>只擦除所选图形 · [ 和 ] 调整大小</translation>
    </message>
    <message>
        <source>Erase from your shapes · [ and ] set the size</source>
        <translation>擦除您的图形 · [ 和 ] 调整大小</translation>
    </message>
    <message>
        <source>Paint an area, or add to one of this class · Ctrl erases · [ and ] set the size</source>
        <translation>涂出区域，或扩展同类区域 · Ctrl 擦除 · [ 和 ] 调整大小</translation>
    </message>
</context>
<context>
    <name>ClusterDialog</name>
    <message>
        <source>A folder of yours that every node sees</source>
        <translation>您的一个文件夹，各节点均可访问</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>账户</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Cluster settings</source>
        <translation>集群设置</translation>
    </message>
    <message>
        <source>Cores per task</source>
        <translation>每个子任务的核数</translation>
    </message>
    <message>
        <source>For sbatch, such as --qos=long</source>
        <translation>传给 sbatch，例如 --qos=long</translation>
    </message>
    <message>
        <source>Full precision: slower, but all nodes compute alike</source>
        <translation>全精度：较慢，但各节点结果一致</translation>
    </message>
    <message>
        <source>Further options</source>
        <translation>其他选项</translation>
    </message>
    <message>
        <source>Give each task a GPU</source>
        <translation>为每个子任务分配一个 GPU</translation>
    </message>
    <message>
        <source>Give the whole path of a working folder.</source>
        <translation>请填写工作文件夹的完整路径。</translation>
    </message>
    <message>
        <source>Memory per task</source>
        <translation>每个子任务的内存</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Program on the nodes</source>
        <translation>节点上的程序</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Slides per task</source>
        <translation>每个子任务的切片数</translation>
    </message>
    <message>
        <source>Tasks at once</source>
        <translation>同时运行的子任务数</translation>
    </message>
    <message>
        <source>The cluster’s default</source>
        <translation>集群默认值</translation>
    </message>
    <message>
        <source>The cluster’s default, or such as 2:00:00</source>
        <translation>集群默认值，或如 2:00:00</translation>
    </message>
    <message>
        <source>The cluster’s default, or such as 8G</source>
        <translation>集群默认值，或如 8G</translation>
    </message>
    <message>
        <source>The same immunoslide-cli as here</source>
        <translation>与本机相同的 immunoslide-cli</translation>
    </message>
    <message>
        <source>The slides are shared out among the tasks of a Slurm job array. The nodes must see the slides and the working folder under the same paths as this computer.</source>
        <translation>切片将分配给 Slurm 作业数组的各个子任务。各节点须能以与本机相同的路径访问切片和工作文件夹。</translation>
    </message>
    <message>
        <source>Time limit per task</source>
        <translation>每个子任务的时限</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>工作文件夹</translation>
    </message>
</context>
<context>
    <name>CohortIndex</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (synthetic)</source>
        <translation>%1（合成）</translation>
    </message>
    <message>
        <source>%1 not found yet</source>
        <translation>%1 张尚未找到</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>AIPCO</source>
        <translation>AIPCO</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>治疗组</translation>
    </message>
    <message>
        <source>Censored</source>
        <translation>删失</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>临界值</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>OS (months)</source>
        <translation>OS（月）</translation>
    </message>
    <message>
        <source>OS status</source>
        <translation>OS 状态</translation>
    </message>
    <message>
        <source>PD-L1</source>
        <translation>PD-L1</translation>
    </message>
    <message>
        <source>PFS (months)</source>
        <translation>PFS（月）</translation>
    </message>
    <message>
        <source>PFS status</source>
        <translation>PFS 状态</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Pixel size (µm)</source>
        <translation>像素尺寸 (µm)</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>疗效</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Stain</source>
        <translation>染色</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>TPS</source>
        <translation>TPS</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Tumour</source>
        <translation>肿瘤</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>demo</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>unknown stain</source>
        <translation>染色未知</translation>
    </message>
</context>
<context>
    <name>FindingsPage</name>
    <message>
        <source>All scorers</source>
        <translation>全部评分者</translation>
    </message>
    <message>
        <source>Bland-Altman</source>
        <translation>Bland-Altman</translation>
    </message>
    <message>
        <source>By variability</source>
        <translation>按变异</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>Scatter, PD-L1</source>
        <translation>散点图，PD-L1</translation>
    </message>
    <message>
        <source>Scatter, TPS</source>
        <translation>散点图，TPS</translation>
    </message>
    <message>
        <source>Violins, PD-L1</source>
        <translation>小提琴图，PD-L1</translation>
    </message>
    <message>
        <source>Violins, TPS</source>
        <translation>小提琴图，TPS</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>%1 holds %2 (%3).</source>
        <translation>%1 含有 %2（%3）。</translation>
    </message>
    <message>
        <source>Add them to</source>
        <translation>添加到</translation>
    </message>
    <message>
        <source>As drawn by</source>
        <translation>绘制者</translation>
    </message>
    <message>
        <source>Coordinates count from</source>
        <translation>坐标原点</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import annotations</source>
        <translation>导入标注</translation>
    </message>
    <message>
        <source>Nothing needed repair.</source>
        <translation>无需修复。</translation>
    </message>
    <message>
        <source>Repairs and remarks</source>
        <translation>修复和提示</translation>
    </message>
    <message>
        <source>Repairs and remarks (%1)</source>
        <translation>修复和提示（%1）</translation>
    </message>
    <message>
        <source>The file names %1 authors. All of its shapes will go under this one name.</source>
        <translation>文件中有 %1 位作者。其所有图形都将归到这一个姓名下。</translation>
    </message>
    <message>
        <source>The scanned area’s corner, as in QuPath</source>
        <translation>扫描区域的角点（同 QuPath）</translation>
    </message>
    <message>
        <source>The slide’s corner</source>
        <translation>切片的角点</translation>
    </message>
    <message>
        <source>Whichever fits the slide</source>
        <translation>以与切片相符者为准</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>Covariates: %L1</source>
        <translation>协变量：%L1</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Patients: %L1 new, %L2 in the study already</source>
        <translation>患者：新增 %L1，研究中已有 %L2</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>The id, so the row is left out</source>
        <translation>缺少编号，该行将略去</translation>
    </message>
    <message>
        <source>The study has %L1 of these ids in another trial. Tick “Put the trial before each id” to keep them apart.</source>
        <translation>这些编号中有 %L1 个已属于研究中的另一试验。请勾选“在编号前加上试验名”以示区分。</translation>
    </message>
    <message>
        <source>The study has other values for %L1 of these ids. If this is another trial, name it and tick “Put the trial before each id”.</source>
        <translation>这些编号中有 %L1 个在研究中的数值不同。若这是另一项试验，请填写其名称并勾选“在编号前加上试验名”。</translation>
    </message>
    <message>
        <source>Values replaced for %L1</source>
        <translation>%L1 位的数值将被替换</translation>
    </message>
    <message>
        <source>What is missing</source>
        <translation>缺少的内容</translation>
    </message>
    <message>
        <source>Where, and why</source>
        <translation>位置及原因</translation>
    </message>
    <message>
        <source>categories</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>略去</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation>→ %1</translation>
    </message>
</context>
<context>
    <name>Launch</name>
    <message>
        <source>Open the slide first, and then drop its annotations on it.</source>
        <translation>请先打开切片，再把其标注拖放到切片上。</translation>
    </message>
    <message>
        <source>Studies, tables and annotation files open one at a time.</source>
        <translation>研究、表格和标注文件一次只能打开一个。</translation>
    </message>
</context>
<context>
    <name>MapStyle</name>
    <message>
        <source>%1 (display only)</source>
        <translation>%1（仅用于显示）</translation>
    </message>
    <message>
        <source>%1 against</source>
        <translation>%1 不利</translation>
    </message>
    <message>
        <source>%1% of the scale</source>
        <translation>色标的 %1%</translation>
    </message>
    <message>
        <source>%1, %2 OD</source>
        <translation>%1，%2 OD</translation>
    </message>
    <message>
        <source>%1, reclassified</source>
        <translation>%1，已重新分类</translation>
    </message>
    <message>
        <source>%1, set aside</source>
        <translation>%1，未计入</translation>
    </message>
    <message>
        <source>0 no benefit</source>
        <translation>0 未获益</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>不利于获益</translation>
    </message>
    <message>
        <source>As in the papers</source>
        <translation>与论文相同</translation>
    </message>
    <message>
        <source>Colour-blind safe</source>
        <translation>色盲友好</translation>
    </message>
    <message>
        <source>Counted cells</source>
        <translation>计数的细胞</translation>
    </message>
    <message>
        <source>For benefit</source>
        <translation>利于获益</translation>
    </message>
    <message>
        <source>Grad-CAM</source>
        <translation>Grad-CAM</translation>
    </message>
    <message>
        <source>Hidden below %1</source>
        <translation>低于 %1 不显示</translation>
    </message>
    <message>
        <source>Lymphocyte</source>
        <translation>淋巴细胞</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>阴性</translation>
    </message>
    <message>
        <source>Not tissue</source>
        <translation>非组织</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Outlined at %1</source>
        <translation>在 %1 处勾边</translation>
    </message>
    <message>
        <source>PD-L1 regions</source>
        <translation>PD-L1 区域</translation>
    </message>
    <message>
        <source>Patch scores</source>
        <translation>图块评分</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>阳性</translation>
    </message>
    <message>
        <source>Stroma</source>
        <translation>间质</translation>
    </message>
    <message>
        <source>TC+</source>
        <translation>TC+</translation>
    </message>
    <message>
        <source>TC-</source>
        <translation>TC-</translation>
    </message>
    <message>
        <source>Tissue</source>
        <translation>组织</translation>
    </message>
    <message>
        <source>Tissue mask</source>
        <translation>组织掩膜</translation>
    </message>
    <message>
        <source>Tumour probability</source>
        <translation>肿瘤概率</translation>
    </message>
    <message>
        <source>benefit 1</source>
        <translation>获益 1</translation>
    </message>
    <message>
        <source>for benefit %1</source>
        <translation>利于获益 %1</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>%1 · demo model</source>
        <translation>%1 · 演示模型</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>%1: give one number from %2 to %3, with no mark between thousands.</source>
        <translation>%1：请输入一个 %2 至 %3 的数值，不要使用千位分隔符。</translation>
    </message>
    <message>
        <source>%1: “%2” is not a number that fits here. Write numbers with a space between them, as in %3 12.</source>
        <translation>%1：“%2”不是此处可用的数值。请用空格分隔数值，例如 %3 12。</translation>
    </message>
</context>
<context>
    <name>OutlineTool</name>
    <message>
        <source>Click each corner, or drag to trace · Shift adds to a shape · Ctrl cuts a hole</source>
        <translation>单击各顶点，或拖动描绘 · Shift 并入图形 · Ctrl 挖孔</translation>
    </message>
    <message>
        <source>Drag around the area · Shift adds to a shape · Ctrl cuts a hole</source>
        <translation>沿区域拖动一周 · Shift 并入图形 · Ctrl 挖孔</translation>
    </message>
    <message>
        <source>Enter, a double click or the first corner finishes · Backspace takes a corner back</source>
        <translation>按 Enter、双击或单击起点结束 · Backspace 撤回一个顶点</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>自由绘制</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>&quot;%1&quot; has a side of %2</source>
        <translation>“%1”的某一维长度为 %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds values that are not finite</source>
        <translation>“%1”含非有限值</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a saved view with no shape</source>
        <translation>“%1”是不含图形的已存视图</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty</source>
        <translation>“%1”为空</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a model&apos;s folder nor a known encoder (%P2)</source>
        <translation>“%1”既不是模型文件夹，也不是已知的编码器（%P2）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an assay profile&apos;s file nor a known assay (%P2)</source>
        <translation>“%1”既不是检测方案文件，也不是已知的检测方法（%P2）</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a GeoJSON geometry</source>
        <translation>“%1”不是 GeoJSON 几何对象</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field of an assay profile</source>
        <translation>&quot;%1&quot; 不是检测方案的字段</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option for sbatch; write each as --name=value</source>
        <translation>“%1”不是 sbatch 的选项；请写成 --名称=值 的形式</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is of type %2, not F32, F16 or BF16</source>
        <translation>“%1”的类型为 %2，而不是 F32、F16 或 BF16</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %T2</source>
        <translation>&quot;%1&quot; 必须是%T2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be given, as %T2</source>
        <translation>必须提供 &quot;%1&quot;，形式为%T2</translation>
    </message>
    <message>
        <source>&quot;cutoffs&quot; are percentages above 0 and up to 100, and one is %1</source>
        <translation>&quot;cutoffs&quot; 应是大于 0 且不超过 100 的百分数，而其中一个为 %1</translation>
    </message>
    <message>
        <source>&quot;cutoffs&quot; are percentages: write 50, not 0.5</source>
        <translation>&quot;cutoffs&quot; 是百分数：请写 50，而不是 0.5</translation>
    </message>
    <message>
        <source>&quot;cutoffs&quot; must have 1 to %L1 numbers</source>
        <translation>&quot;cutoffs&quot; 须含 1 至 %L1 个数值</translation>
    </message>
    <message>
        <source>&quot;cutoffs&quot; must rise, with none twice</source>
        <translation>&quot;cutoffs&quot; 须递增且不重复</translation>
    </message>
    <message>
        <source>&quot;least_tumor_cells&quot; must be at least 1</source>
        <translation>&quot;least_tumor_cells&quot; 至少为 1</translation>
    </message>
    <message>
        <source>&quot;name&quot; must have 1 to 80 characters</source>
        <translation>&quot;name&quot; 须为 1 至 80 个字符</translation>
    </message>
    <message>
        <source>&quot;threshold&quot; is an optical density from 0.001 to 3, not %1</source>
        <translation>&quot;threshold&quot; 是 0.001 至 3 的光密度，而不是 %1</translation>
    </message>
    <message>
        <source>%1 (demo model)</source>
        <translation>%1（演示模型）</translation>
    </message>
    <message>
        <source>%1 (demo model, %2)</source>
        <translation>%1（演示模型，%2）</translation>
    </message>
    <message>
        <source>%1 (glass)</source>
        <translation>%1（玻片）</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1（导入）</translation>
    </message>
    <message>
        <source>%1 (no H&amp;E slide)</source>
        <translation>%1（无 H&amp;E 切片）</translation>
    </message>
    <message>
        <source>%1 (no evaluable response)</source>
        <translation>%1（无可评估的疗效）</translation>
    </message>
    <message>
        <source>%1 (no follow-up, or censored before the threshold)</source>
        <translation>%1（无随访，或在阈值之前删失）</translation>
    </message>
    <message>
        <source>%1 (no role)</source>
        <translation>%1（未指定用途）</translation>
    </message>
    <message>
        <source>%1 (no round)</source>
        <translation>%1（无轮次）</translation>
    </message>
    <message>
        <source>%1 and %2 may be two scans of one slide</source>
        <translation>%1 和 %2 可能是同一切片的两次扫描</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %T2. Nothing was removed</source>
        <translation>无法移除 %1：%T2。未移除任何内容</translation>
    </message>
    <message>
        <source>%1 did not start (%2); this needs a computer that can submit Slurm jobs</source>
        <translation>%1 未能启动（%2）；此操作需要能提交 Slurm 作业的计算机</translation>
    </message>
    <message>
        <source>%1 end date</source>
        <translation>%1 终止日期</translation>
    </message>
    <message>
        <source>%1 from %N2 to %N3</source>
        <translation>%1 由 %N2 改为 %N3</translation>
    </message>
    <message>
        <source>%1 gave no answer in a minute</source>
        <translation>%1 在一分钟内没有响应</translation>
    </message>
    <message>
        <source>%1 gives no cell inside an agreed Tumor or Other outline</source>
        <translation>%1 在一致的“肿瘤”或“其他”轮廓内没有任何网格</translation>
    </message>
    <message>
        <source>%1 has already submitted %T2 for this slide, and a submitted read is locked</source>
        <translation>%1 已为此切片提交 %T2，已提交的判读不可更改</translation>
    </message>
    <message>
        <source>%1 has been unblinded in %2, so a package would not blind them</source>
        <translation>%1 已在 %2 中揭盲，阅片包无法使其处于盲态</translation>
    </message>
    <message>
        <source>%1 has meanwhile been put under patient %2; add the folder again</source>
        <translation>%1 此间已被归到患者 %2 名下；请重新添加该文件夹</translation>
    </message>
    <message>
        <source>%1 has read %L2 of %L3 cases in %4; let them finish it, or unblind it, first</source>
        <translation>%1 在 %4 中已判读 %L2/%L3 例；请先让其完成，或先揭盲</translation>
    </message>
    <message>
        <source>%1 has signed it as %T2; to amend that, give a note with the reason</source>
        <translation>%1 已签发为 %T2；若要修订，请在备注中说明原因</translation>
    </message>
    <message>
        <source>%1 is %2, which is on no slide</source>
        <translation>%1 为 %2，不可能在任何切片上</translation>
    </message>
    <message>
        <source>%1 is a model for %2, not for %3.</source>
        <translation>%1 是用于 %2 的模型，而非用于 %3。</translation>
    </message>
    <message>
        <source>%1 is already unblinded</source>
        <translation>%1 已揭盲</translation>
    </message>
    <message>
        <source>%1 is blinded, and this package would hold the work of %2; someone else must export it</source>
        <translation>%1 处于盲态，而此阅片包会含有 %2 的工作；须由他人导出</translation>
    </message>
    <message>
        <source>%1 is left out of the agreement of %2. %T3</source>
        <translation>%1 未计入 %2 的一致性。%T3</translation>
    </message>
    <message>
        <source>%1 is named twice among the raters</source>
        <translation>%1 在阅片者中出现了两次</translation>
    </message>
    <message>
        <source>%1 is not a name that this version knows</source>
        <translation>此版本不认识名称 %1</translation>
    </message>
    <message>
        <source>%1 is not a rater in %2</source>
        <translation>%1 不是 %2 的阅片者</translation>
    </message>
    <message>
        <source>%1 is reading a blinded round, so the study withholds its patients and files</source>
        <translation>%1 正在进行盲态判读，因此研究不显示患者和文件</translation>
    </message>
    <message>
        <source>%1 last contact</source>
        <translation>%1 末次随访</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;</source>
        <translation>%1 必须是数值，而不是“%2”</translation>
    </message>
    <message>
        <source>%1 needs both columns, a time and a status</source>
        <translation>%1 需要时间和状态两列</translation>
    </message>
    <message>
        <source>%1 needs patches whose side is a multiple of %L2 px, such as %L3</source>
        <translation>%1 要求图块边长为 %L2 px 的倍数，例如 %L3</translation>
    </message>
    <message>
        <source>%1 start date</source>
        <translation>%1 起始日期</translation>
    </message>
    <message>
        <source>%1 · %N2</source>
        <translation>%1 · %N2</translation>
    </message>
    <message>
        <source>%1 · Positive at %L2% or more</source>
        <translation>%1 · ≥%L2% 为阳性</translation>
    </message>
    <message>
        <source>%1, %L2 px at %L3 µm/px</source>
        <translation>%1，%L2 px，%L3 µm/px</translation>
    </message>
    <message>
        <source>%1, a corrected score of result %2: %T3</source>
        <translation>%1，结果 %2 的修正评分：%T3</translation>
    </message>
    <message>
        <source>%1, case %L2: %T3</source>
        <translation>%1，病例 %L2：%T3</translation>
    </message>
    <message>
        <source>%1, feature %L2: %T3</source>
        <translation>%1，要素 %L2：%T3</translation>
    </message>
    <message>
        <source>%1, feature %L2: it has no outline that can be read</source>
        <translation>%1，要素 %L2：没有可读取的轮廓</translation>
    </message>
    <message>
        <source>%1, feature %L2: the class &quot;%3&quot; does not say whether to score it; make it Tumor, Control or Exclude</source>
        <translation>%1，要素 %L2：类别“%3”未表明是否参与评分；请改为 Tumor、Control 或 Exclude</translation>
    </message>
    <message>
        <source>%1, feature %L2: the class &quot;%3&quot; is no correction; make it Exclude, Control or one of the map&apos;s classes, such as TC+, TC- or Stroma</source>
        <translation>%1，要素 %L2：类别“%3”不是修正；请改为 Exclude、Control 或图谱的某个类别，如 TC+、TC- 或 Stroma</translation>
    </message>
    <message>
        <source>%1, feature %L2: this %3 has no outline that can be read</source>
        <translation>%1，要素 %L2：此 %3 没有可读取的轮廓</translation>
    </message>
    <message>
        <source>%1, feature %L2: this %3 is a point or a line; draw it as an area</source>
        <translation>%1，要素 %L2：此 %3 是点或线；请绘制成区域</translation>
    </message>
    <message>
        <source>%1, its origin: %T2</source>
        <translation>%1，其原点：%T2</translation>
    </message>
    <message>
        <source>%1, line %L2: %T3</source>
        <translation>%1，第 %L2 行：%T3</translation>
    </message>
    <message>
        <source>%1, line %L2: the text is not valid UTF-8; save the table as &quot;CSV UTF-8&quot;</source>
        <translation>%1，第 %L2 行：文本不是有效的 UTF-8；请把表格另存为“CSV UTF-8”</translation>
    </message>
    <message>
        <source>%1, patient &quot;%2&quot;: %T3</source>
        <translation>%1，患者“%2”：%T3</translation>
    </message>
    <message>
        <source>%1, result %L2: %T3</source>
        <translation>%1，结果 %L2：%T3</translation>
    </message>
    <message>
        <source>%1, seed %L2</source>
        <translation>%1，随机种子 %L2</translation>
    </message>
    <message>
        <source>%1, slide %L2: %T3</source>
        <translation>%1，切片 %L2：%T3</translation>
    </message>
    <message>
        <source>%1, with outlines</source>
        <translation>%1，使用了轮廓</translation>
    </message>
    <message>
        <source>%1.xlsm, sheet %2</source>
        <translation>%1.xlsm，工作表 %2</translation>
    </message>
    <message>
        <source>%1.xlsx, sheet %2</source>
        <translation>%1.xlsx，工作表 %2</translation>
    </message>
    <message>
        <source>%1: &quot;slides_per_task&quot; must be at least 1</source>
        <translation>%1：&quot;slides_per_task&quot; 至少为 1</translation>
    </message>
    <message>
        <source>%1: %2 %L3%, score %T4</source>
        <translation>%1：%2 %L3%，评分 %T4</translation>
    </message>
    <message>
        <source>%1: %2 is blinded in %3, and until it is unblinded can only read and annotate its cases</source>
        <translation>%1：%2 在 %3 中处于盲态，揭盲前只能判读和标注其中的病例</translation>
    </message>
    <message>
        <source>%1: %2 is named twice among the raters</source>
        <translation>%1：%2 在阅片者中出现了两次</translation>
    </message>
    <message>
        <source>%1: %L2 scorers of %T3 are too many; at most %L4 scorers and %L5 pairs of scores can be compared</source>
        <translation>%1：%L2 位评分者、%T3，数量过多；最多可比较 %L4 位评分者和 %L5 对评分</translation>
    </message>
    <message>
        <source>%1: %L2 shape was %T3.</source>
        <translation>%1：%L2 个图形%T3。</translation>
    </message>
    <message>
        <source>%1: %L2 shapes were %T3.</source>
        <translation>%1：%L2 个图形%T3。</translation>
    </message>
    <message>
        <source>%1: %L2 µm per pixel is not the pixel size of a slide</source>
        <translation>%1：每像素 %L2 µm 不可能是切片的像素尺寸</translation>
    </message>
    <message>
        <source>%1: %L2 × %L3 pixels is not a whole number of %L4 pixel tiles</source>
        <translation>%1：%L2 × %L3 像素不是 %L4 像素瓦片的整数倍</translation>
    </message>
    <message>
        <source>%1: %L2% against %L3%</source>
        <translation>%1：%L2% 对 %L3%</translation>
    </message>
    <message>
        <source>%1: NDPA positions count from the centre of the glass slide, and this slide does not say where that is; use the Hamamatsu slide that was annotated</source>
        <translation>%1：NDPA 的位置自玻片中心起算，而此切片未记录中心位置；请使用被标注的那张 Hamamatsu 切片</translation>
    </message>
    <message>
        <source>%1: a case report&apos;s name must end in .pdf</source>
        <translation>%1：病例报告的文件名须以 .pdf 结尾</translation>
    </message>
    <message>
        <source>%1: a copy of the file does not open as the whole slide; export without copies</source>
        <translation>%1：文件的副本无法作为完整切片打开；请不带副本导出</translation>
    </message>
    <message>
        <source>%1: a detector starts from a ResNet18, and this is not one</source>
        <translation>%1：检测器须以 ResNet18 为起点，而这不是</translation>
    </message>
    <message>
        <source>%1: a map&apos;s name must end in .geojson, .csv or .tif</source>
        <translation>%1：图谱的文件名须以 .geojson、.csv 或 .tif 结尾</translation>
    </message>
    <message>
        <source>%1: a model has the unknown task &quot;%2&quot;</source>
        <translation>%1：某个模型的任务“%2”未知</translation>
    </message>
    <message>
        <source>%1: a plot&apos;s name must end in .svg, .pdf or .png</source>
        <translation>%1：图表的文件名须以 .svg、.pdf 或 .png 结尾</translation>
    </message>
    <message>
        <source>%1: a reader&apos;s package cannot be unblinded; its study can</source>
        <translation>%1：阅片包不能揭盲；请在其所属的研究中揭盲</translation>
    </message>
    <message>
        <source>%1: a report&apos;s name must end in .pdf</source>
        <translation>%1：报告的文件名须以 .pdf 结尾</translation>
    </message>
    <message>
        <source>%1: a sheet unpacks to over the limit of %L2 MB</source>
        <translation>%1：某个工作表解压后超过 %L2 MB 的上限</translation>
    </message>
    <message>
        <source>%1: a snapshot&apos;s name must end in .png or .jpg</source>
        <translation>%1：截图的文件名须以 .png 或 .jpg 结尾</translation>
    </message>
    <message>
        <source>%1: agreement needs two readers or models, but has %L2</source>
        <translation>%1：一致性分析需要两位阅片者或两个模型，现只有 %L2</translation>
    </message>
    <message>
        <source>%1: all training patients had the same outcome, so there is nothing to tell apart: training needs at least %L2 patients who benefited and %L3 who did not, and has %L4 and %L5%T6</source>
        <translation>%1：所有训练患者的结局相同，无从区分：训练至少需要 %L2 位获益和 %L3 位未获益的患者，现分别有 %L4 位和 %L5 位%T6</translation>
    </message>
    <message>
        <source>%1: an element is over the limit of %L2 attributes</source>
        <translation>%1：某个元素超过 %L2 个属性的上限</translation>
    </message>
    <message>
        <source>%1: another program is busy with this job</source>
        <translation>%1：另一个程序正在处理此作业</translation>
    </message>
    <message>
        <source>%1: another program is using this study; try again when it is done</source>
        <translation>%1：另一个程序正在使用此研究；请待其结束后重试</translation>
    </message>
    <message>
        <source>%1: at %L2 µm per pixel the image is too coarse for this model, which works at %L3 and needs %L4 or finer</source>
        <translation>%1：图像为每像素 %L2 µm，对此模型而言过于粗糙；模型工作在 %L3，需要 %L4 或更精细</translation>
    </message>
    <message>
        <source>%1: at %L2 µm per pixel the image is too coarse to count cells, which needs %L3 or finer</source>
        <translation>%1：图像为每像素 %L2 µm，过于粗糙，无法计数细胞；需要 %L3 或更精细</translation>
    </message>
    <message>
        <source>%1: at %L2 µm per pixel the slide is %L3 cm², over the limit of %L4 cm²</source>
        <translation>%1：按每像素 %L2 µm 计，切片为 %L3 cm²，超过 %L4 cm² 的上限</translation>
    </message>
    <message>
        <source>%1: at %L2 × %L3 pixels the image is over the limit of %L4 megapixels; save it as a tiled, pyramidal TIFF</source>
        <translation>%1：图像为 %L2 × %L3 像素，超过 %L4 百万像素的上限；请存为分块的金字塔 TIFF</translation>
    </message>
    <message>
        <source>%1: beside %2 there must be a column named tps; it has %P3</source>
        <translation>%1：除 %2 外还须有名为 tps 的列；现有 %P3</translation>
    </message>
    <message>
        <source>%1: cannot be copied to %2 (%T3)</source>
        <translation>%1：无法复制到 %2（%T3）</translation>
    </message>
    <message>
        <source>%1: cannot be downloaded (%2). Without a network, copy that file to %3</source>
        <translation>%1：无法下载（%2）。若没有网络，请把该文件复制到 %3</translation>
    </message>
    <message>
        <source>%1: cannot be read (%T2)</source>
        <translation>%1：无法读取（%T2）</translation>
    </message>
    <message>
        <source>%1: cannot be read at byte %L2</source>
        <translation>%1：第 %L2 字节处无法读取</translation>
    </message>
    <message>
        <source>%1: cannot be written</source>
        <translation>%1：无法写入</translation>
    </message>
    <message>
        <source>%1: cannot be written (%2%T3)</source>
        <translation>%1：无法写入（%2%T3）</translation>
    </message>
    <message>
        <source>%1: cannot be written (%T2)</source>
        <translation>%1：无法写入（%T2）</translation>
    </message>
    <message>
        <source>%1: cannot read %L2 × %L3 pixels at %L4, %L5 into an image of %L6 × %L7</source>
        <translation>%1：无法把 %L4, %L5 处的 %L2 × %L3 像素读入 %L6 × %L7 的图像</translation>
    </message>
    <message>
        <source>%1: choose one of its sheets: %P2</source>
        <translation>%1：请选择一个工作表：%P2</translation>
    </message>
    <message>
        <source>%1: comparing networks needs validation slides with a &quot;tps&quot; or with outlined tumour</source>
        <translation>%1：比较网络需要带有 &quot;tps&quot; 或已勾画肿瘤的验证切片</translation>
    </message>
    <message>
        <source>%1: counted cells are a list, not an image; end the name in .geojson or .csv</source>
        <translation>%1：计数的细胞是列表而非图像；文件名请以 .geojson 或 .csv 结尾</translation>
    </message>
    <message>
        <source>%1: give the folder of a model, a WSInfer classifier or an encoder</source>
        <translation>%1：请指定模型、WSInfer 分类器或编码器的文件夹</translation>
    </message>
    <message>
        <source>%1: give the patches&apos; size in µm per pixel (--mpp)</source>
        <translation>%1：请以 µm/像素为单位提供图块的像素尺寸（--mpp）</translation>
    </message>
    <message>
        <source>%1: import this WSInfer classifier to use it as a tumour detector</source>
        <translation>%1：请先导入此 WSInfer 分类器，才能用作肿瘤检测器</translation>
    </message>
    <message>
        <source>%1: it already has a job on the cluster, %2; collect or cancel that first</source>
        <translation>%1：已有集群作业 %2；请先收取或取消该作业</translation>
    </message>
    <message>
        <source>%1: it has %L2 images, over the limit of %L3</source>
        <translation>%1：其中有 %L2 幅图像，超过 %L3 幅的上限</translation>
    </message>
    <message>
        <source>%1: it has no Tumor outline, and %T2</source>
        <translation>%1：没有肿瘤轮廓，而%T2</translation>
    </message>
    <message>
        <source>%1: it has no outlined area to train on</source>
        <translation>%1：没有可供训练的勾画区域</translation>
    </message>
    <message>
        <source>%1: it has no task %2</source>
        <translation>%1：没有子任务 %2</translation>
    </message>
    <message>
        <source>%1: it has over %L2 images; choose a folder inside it</source>
        <translation>%1：其中的图像超过 %L2 幅；请选择其子文件夹</translation>
    </message>
    <message>
        <source>%1: it holds no shapes</source>
        <translation>%1：其中没有图形</translation>
    </message>
    <message>
        <source>%1: it is damaged</source>
        <translation>%1：文件已损坏</translation>
    </message>
    <message>
        <source>%1: it is damaged (%T2)</source>
        <translation>%1：文件已损坏（%T2）</translation>
    </message>
    <message>
        <source>%1: it is not one of the study&apos;s slides</source>
        <translation>%1：它不是本研究的切片</translation>
    </message>
    <message>
        <source>%1: its PD-L1 result failed; run the analysis again</source>
        <translation>%1：PD-L1 分析失败；请重新分析</translation>
    </message>
    <message>
        <source>%1: its PD-L1 result is out of date; run the analysis again</source>
        <translation>%1：PD-L1 结果已过期；请重新分析</translation>
    </message>
    <message>
        <source>%1: its checksum is not the one in the catalogue; delete it to download it again</source>
        <translation>%1：校验和与目录中的不符；请删除后重新下载</translation>
    </message>
    <message>
        <source>%1: its checksum is not the one in the catalogue; nothing was kept, so try again</source>
        <translation>%1：校验和与目录中的不符；未保留任何内容，请重试</translation>
    </message>
    <message>
        <source>%1: its features are not in %2. They were deleted, or the slide, the table or the settings have changed since. Train again to extract what is missing</source>
        <translation>%1：其特征不在 %2 中。特征已被删除，或切片、表格、设置此后有变。请重新训练以提取缺少的部分</translation>
    </message>
    <message>
        <source>%1: name the columns that are raters; those with scores are: %P2</source>
        <translation>%1：请指明哪些列是阅片者；含评分的列有：%P2</translation>
    </message>
    <message>
        <source>%1: no column is named patient or slide, so the scores cannot be matched to cases; it has %P2</source>
        <translation>%1：没有名为 patient 或 slide 的列，无法把评分对应到病例；现有 %P2</translation>
    </message>
    <message>
        <source>%1: no patient is in the trial %2</source>
        <translation>%1：试验 %2 中没有患者</translation>
    </message>
    <message>
        <source>%1: no score by %2 is above 1, so they may be fractions or codes for positive; write them as percentages from 0 to 100, and if that is what they are, as text with a % sign</source>
        <translation>%1：%2 的评分均不超过 1，可能是小数比例或阳性代码；请写成 0 至 100 的百分数，若本来就是百分数，请写成带 % 号的文本</translation>
    </message>
    <message>
        <source>%1: no score is above 1, so they may be fractions or codes for positive; write them as percentages from 0 to 100, and if that is what they are, as text with a % sign</source>
        <translation>%1：评分均不超过 1，可能是小数比例或阳性代码；请写成 0 至 100 的百分数，若本来就是百分数，请写成带 % 号的文本</translation>
    </message>
    <message>
        <source>%1: no usable model: none of the %L2 models ranked a patient who benefited first among those it held out. These slides may not show who benefits, or there may be too few patients to learn it from</source>
        <translation>%1：没有可用的模型：%L2 个模型均未能把获益患者排在其留出患者的首位。这些切片可能无法反映谁会获益，或者患者太少，不足以学习</translation>
    </message>
    <message>
        <source>%1: no usable patient has the role &quot;cutoff&quot;; the cut-off is set on patients who did not train the model%T2</source>
        <translation>%1：没有用途为“临界值”的可用患者；临界值须在未参与训练的患者上确定%T2</translation>
    </message>
    <message>
        <source>%1: none of its outlines has the class Tumor, Control or Exclude</source>
        <translation>%1：没有任何轮廓的类别为 Tumor、Control 或 Exclude</translation>
    </message>
    <message>
        <source>%1: patient %2 is in the test cohort, but the model %3 has seen this slide</source>
        <translation>%1：患者 %2 属于测试队列，但模型 %3 见过此切片</translation>
    </message>
    <message>
        <source>%1: say whether %2 has the day or the month first</source>
        <translation>%1：请说明 %2 是日在前还是月在前</translation>
    </message>
    <message>
        <source>%1: say which column has the last contact of patients with no %2</source>
        <translation>%1：请说明没有 %2 的患者，其末次随访在哪一列</translation>
    </message>
    <message>
        <source>%1: say which unit %2 is in</source>
        <translation>%1：请说明 %2 的单位</translation>
    </message>
    <message>
        <source>%1: say which values of %2 mean an event and which mean censored: %P3</source>
        <translation>%1：请说明 %2 的哪些取值表示事件，哪些表示删失：%P3</translation>
    </message>
    <message>
        <source>%1: sheet %2 is over the limit of %L3 cells or %L4 MB of text</source>
        <translation>%1：工作表 %2 超过 %L3 个单元格或 %L4 MB 文本的上限</translation>
    </message>
    <message>
        <source>%1: statistics are withheld while %2 is blinded; finish the round, or unblind it</source>
        <translation>%1：%2 处于盲态期间不显示统计结果；请完成该轮次或揭盲</translation>
    </message>
    <message>
        <source>%1: the %2 image cannot be read (%T3)</source>
        <translation>%1：%2 图像无法读取（%T3）</translation>
    </message>
    <message>
        <source>%1: the %2 image is truncated or damaged (%T3); %T4</source>
        <translation>%1：%2 图像不完整或已损坏（%T3）；%T4</translation>
    </message>
    <message>
        <source>%1: the JPEG image is in print colours (CMYK); save it as RGB</source>
        <translation>%1：JPEG 图像采用印刷色（CMYK）；请另存为 RGB</translation>
    </message>
    <message>
        <source>%1: the OME-TIFF is truncated or damaged (%T2); %T3</source>
        <translation>%1：OME-TIFF 不完整或已损坏（%T2）；%T3</translation>
    </message>
    <message>
        <source>%1: the Other outlines hold no sharp tissue that can be read. Were they drawn on these slides?</source>
        <translation>%1：“其他”轮廓内没有清晰可读的组织。它们是在这些切片上绘制的吗？</translation>
    </message>
    <message>
        <source>%1: the TIFF image is damaged or of an unsupported kind (%2); save it again as 8-bit RGB</source>
        <translation>%1：TIFF 图像已损坏或类型不受支持（%2）；请重新存为 8 位 RGB</translation>
    </message>
    <message>
        <source>%1: the Tumor outlines hold no sharp tissue that can be read. Were they drawn on these slides?</source>
        <translation>%1：“肿瘤”轮廓内没有清晰可读的组织。它们是在这些切片上绘制的吗？</translation>
    </message>
    <message>
        <source>%1: the Ventana slide is damaged (its list of scanned areas is invalid); %T2</source>
        <translation>%1：Ventana 切片已损坏（扫描区域列表无效）；%T2</translation>
    </message>
    <message>
        <source>%1: the area at %L2, %L3 of level %L4 cannot be read (%T5)</source>
        <translation>%1：第 %L4 层级 %L2, %L3 处的区域无法读取（%T5）</translation>
    </message>
    <message>
        <source>%1: the assay profiles are missing</source>
        <translation>%1：缺少检测方案</translation>
    </message>
    <message>
        <source>%1: the backup cannot be written (%T2)</source>
        <translation>%1：无法写入备份（%T2）</translation>
    </message>
    <message>
        <source>%1: the blinded round has no slide %2</source>
        <translation>%1：盲态轮次中没有切片 %2</translation>
    </message>
    <message>
        <source>%1: the disk is full, so the change was not saved</source>
        <translation>%1：磁盘已满，更改未保存</translation>
    </message>
    <message>
        <source>%1: the downsample must be 1 or more</source>
        <translation>%1：降采样倍数须不小于 1</translation>
    </message>
    <message>
        <source>%1: the file holds a number that is too large</source>
        <translation>%1：文件中有过大的数值</translation>
    </message>
    <message>
        <source>%1: the file is %L2 MB, over the limit of %L3 MB</source>
        <translation>%1：文件为 %L2 MB，超过 %L3 MB 的上限</translation>
    </message>
    <message>
        <source>%1: the file is damaged or incomplete: %L2 mm² cannot be read, which could change the result</source>
        <translation>%1：文件已损坏或不完整：有 %L2 mm² 无法读取，可能影响结果</translation>
    </message>
    <message>
        <source>%1: the file is damaged or incomplete: over %L2% of it cannot be read</source>
        <translation>%1：文件已损坏或不完整：超过 %L2% 无法读取</translation>
    </message>
    <message>
        <source>%1: the file is empty</source>
        <translation>%1：文件为空</translation>
    </message>
    <message>
        <source>%1: the file is no longer the slide that was added to the study</source>
        <translation>%1：该文件已不是当初加入研究的切片</translation>
    </message>
    <message>
        <source>%1: the file is over the limit of %L2 million values</source>
        <translation>%1：文件超过 %L2 百万个数值的上限</translation>
    </message>
    <message>
        <source>%1: the file is over the limit of %L2 shapes</source>
        <translation>%1：文件超过 %L2 个图形的上限</translation>
    </message>
    <message>
        <source>%1: the file is truncated (it has %L2 bytes, and its pixels run to at least byte %L3); %T4</source>
        <translation>%1：文件不完整（共 %L2 字节，而像素至少延续到第 %L3 字节）；%T4</translation>
    </message>
    <message>
        <source>%1: the file is truncated or damaged, or not a slide of the kind that its name says; %T2</source>
        <translation>%1：文件不完整或已损坏，或并非其名称所示类型的切片；%T2</translation>
    </message>
    <message>
        <source>%1: the file states no usable pixel size; give it in µm per pixel (--mpp)</source>
        <translation>%1：文件未给出可用的像素尺寸；请以 µm/像素为单位提供（--mpp）</translation>
    </message>
    <message>
        <source>%1: the folder cannot be read (%T2)</source>
        <translation>%1：无法读取文件夹（%T2）</translation>
    </message>
    <message>
        <source>%1: the image holds no pixels</source>
        <translation>%1：图像不含像素</translation>
    </message>
    <message>
        <source>%1: the image is %L2 µm across, and the detector needs %L3 µm</source>
        <translation>%1：图像宽 %L2 µm，而检测器需要 %L3 µm</translation>
    </message>
    <message>
        <source>%1: the name must end in .geojson or .json for QuPath, or .xml for ASAP</source>
        <translation>%1：QuPath 的文件名须以 .geojson 或 .json 结尾，ASAP 的须以 .xml 结尾</translation>
    </message>
    <message>
        <source>%1: the outlines hold no sharp tumour that can be read. Were they drawn on these slides?</source>
        <translation>%1：轮廓内没有清晰可读的肿瘤。它们是在这些切片上绘制的吗？</translation>
    </message>
    <message>
        <source>%1: the package has %T2, but %T3 is locked in the study and stays.</source>
        <translation>%1：阅片包中为 %T2，而研究中已锁定 %T3，保持不变。</translation>
    </message>
    <message>
        <source>%1: the package is damaged: it lacks %2</source>
        <translation>%1：阅片包已损坏：缺少 %2</translation>
    </message>
    <message>
        <source>%1: the package&apos;s read differs from the locked one, which stays.</source>
        <translation>%1：阅片包中的判读与已锁定的不同，保留已锁定的判读。</translation>
    </message>
    <message>
        <source>%1: the paper&apos;s recipe needs a VGG16 or a whole ResNet, and this is neither</source>
        <translation>%1：论文的方案需要 VGG16 或完整的 ResNet，而这两者都不是</translation>
    </message>
    <message>
        <source>%1: the plot is too large for a PNG; save it as SVG or PDF</source>
        <translation>%1：图表过大，无法存为 PNG；请存为 SVG 或 PDF</translation>
    </message>
    <message>
        <source>%1: the result does not say which slide it was computed on</source>
        <translation>%1：结果未注明是在哪张切片上计算的</translation>
    </message>
    <message>
        <source>%1: the slide cannot be copied (%T2)</source>
        <translation>%1：无法复制切片（%T2）</translation>
    </message>
    <message>
        <source>%1: the slide has no %2 image</source>
        <translation>%1：切片没有 %2 图像</translation>
    </message>
    <message>
        <source>%1: the slide is damaged (it holds no pixels); %T2</source>
        <translation>%1：切片已损坏（不含像素）；%T2</translation>
    </message>
    <message>
        <source>%1: the slide is truncated or damaged (%T2); %T3</source>
        <translation>%1：切片不完整或已损坏（%T2）；%T3</translation>
    </message>
    <message>
        <source>%1: the slide is truncated, damaged or of an unsupported kind (%2); %T3, or %T4</source>
        <translation>%1：切片不完整、已损坏或类型不受支持（%2）；%T3，或者%T4</translation>
    </message>
    <message>
        <source>%1: the slide was %T2 while it was being read; put it back or relink it, and try again</source>
        <translation>%1：切片在读取过程中%T2；请放回原处或重新关联后重试</translation>
    </message>
    <message>
        <source>%1: the study cannot be read or written (%T2), so nothing was changed</source>
        <translation>%1：研究无法读写（%T2），因此未作任何更改</translation>
    </message>
    <message>
        <source>%1: the study cannot be used (%T2)</source>
        <translation>%1：研究无法使用（%T2）</translation>
    </message>
    <message>
        <source>%1: the study has no AIPCO model %2</source>
        <translation>%1：研究中没有 AIPCO 模型 %2</translation>
    </message>
    <message>
        <source>%1: the study has no TPS model %2</source>
        <translation>%1：研究中没有 TPS 模型 %2</translation>
    </message>
    <message>
        <source>%1: the study has no patient %2</source>
        <translation>%1：研究中没有患者 %2</translation>
    </message>
    <message>
        <source>%1: the study has no result %2</source>
        <translation>%1：研究中没有结果 %2</translation>
    </message>
    <message>
        <source>%1: the study has no round %2</source>
        <translation>%1：研究中没有轮次 %2</translation>
    </message>
    <message>
        <source>%1: the study has no slide %2</source>
        <translation>%1：研究中没有切片 %2</translation>
    </message>
    <message>
        <source>%1: the study is damaged; use a backup (%T2)</source>
        <translation>%1：研究已损坏；请使用备份（%T2）</translation>
    </message>
    <message>
        <source>%1: the study or its folder is read-only</source>
        <translation>%1：研究或其文件夹为只读</translation>
    </message>
    <message>
        <source>%1: the study was moved, removed or disconnected while it was open; open it again</source>
        <translation>%1：研究在打开期间被移动、移除或断开连接；请重新打开</translation>
    </message>
    <message>
        <source>%1: the study was replaced while it was open; open it again</source>
        <translation>%1：研究在打开期间被替换；请重新打开</translation>
    </message>
    <message>
        <source>%1: the subfolder &quot;%2&quot; stands for a patient, who is in both training and validation</source>
        <translation>%1：子文件夹“%2”所代表的患者同时出现在训练集和验证集中</translation>
    </message>
    <message>
        <source>%1: the table does not say whose scores %2 holds; name one rater</source>
        <translation>%1：表格未说明 %2 是谁的评分；请指定一位阅片者</translation>
    </message>
    <message>
        <source>%1: the table has no scores</source>
        <translation>%1：表格中没有评分</translation>
    </message>
    <message>
        <source>%1: the table is over the limit of %L2 cells</source>
        <translation>%1：表格超过 %L2 个单元格的上限</translation>
    </message>
    <message>
        <source>%1: the threshold of a map of probabilities is from 0 to 1, not %L2</source>
        <translation>%1：概率图的阈值应在 0 至 1 之间，而不是 %L2</translation>
    </message>
    <message>
        <source>%1: the tile at %L2, %L3 of the %L4 × %L5 pixel level cannot be read (%T6)</source>
        <translation>%1：%L4 × %L5 像素层级中 %L2, %L3 处的瓦片无法读取（%T6）</translation>
    </message>
    <message>
        <source>%1: the training patients come from several arms (%P2); train only on those who had the immunotherapy</source>
        <translation>%1：训练患者来自多个治疗组（%P2）；请只用接受了免疫治疗的患者训练</translation>
    </message>
    <message>
        <source>%1: the training slides have no agreed %2 region wide enough for a cell of %L3 µm; a score needs both TC+ and TC-</source>
        <translation>%1：训练切片中没有宽度足以容纳 %L3 µm 网格的一致 %2 区域；评分同时需要 TC+ 和 TC-</translation>
    </message>
    <message>
        <source>%1: the training slides have no agreed Other outline wide enough for a cell of %L2 µm. Outline some tumour as Tumor</source>
        <translation>%1：训练切片中没有宽度足以容纳 %L2 µm 网格的一致“其他”轮廓。请把一些肿瘤勾画为“肿瘤”</translation>
    </message>
    <message>
        <source>%1: the training slides have no agreed Other outline wide enough for a cell of %L2 µm. What is not outlined may be tumour too, so outline some other tissue as Other</source>
        <translation>%1：训练切片中没有宽度足以容纳 %L2 µm 网格的一致“其他”轮廓。未勾画之处也可能是肿瘤，因此请把一些其他组织勾画为“其他”</translation>
    </message>
    <message>
        <source>%1: the training slides have no agreed Tumor outline wide enough for a cell of %L2 µm. Outline some tumour as Tumor</source>
        <translation>%1：训练切片中没有宽度足以容纳 %L2 µm 网格的一致“肿瘤”轮廓。请把一些肿瘤勾画为“肿瘤”</translation>
    </message>
    <message>
        <source>%1: the training slides have no agreed Tumor outline wide enough for a cell of %L2 µm. What is not outlined may be tumour too, so outline some other tissue as Other</source>
        <translation>%1：训练切片中没有宽度足以容纳 %L2 µm 网格的一致“肿瘤”轮廓。未勾画之处也可能是肿瘤，因此请把一些其他组织勾画为“其他”</translation>
    </message>
    <message>
        <source>%1: the validation slides need both Tumor and Other outlines, to judge the detector by</source>
        <translation>%1：验证切片须同时有“肿瘤”和“其他”轮廓，才能评判检测器</translation>
    </message>
    <message>
        <source>%1: the workbook has no sheet of cells</source>
        <translation>%1：工作簿中没有含单元格的工作表</translation>
    </message>
    <message>
        <source>%1: the workbook is damaged (%2 does not unpack)</source>
        <translation>%1：工作簿已损坏（%2 无法解压）</translation>
    </message>
    <message>
        <source>%1: the workbook is damaged (%2: %T3)</source>
        <translation>%1：工作簿已损坏（%2：%T3）</translation>
    </message>
    <message>
        <source>%1: there are no scores by %2; there are by: %P3</source>
        <translation>%1：没有 %2 的评分；现有评分来自：%P3</translation>
    </message>
    <message>
        <source>%1: there is no PD-L1 result to report</source>
        <translation>%1：没有可报告的 PD-L1 结果</translation>
    </message>
    <message>
        <source>%1: there is no cluster job here. It has been collected or deleted, or the folder is not mounted</source>
        <translation>%1：此处没有集群作业。它已被收取或删除，或该文件夹未挂载</translation>
    </message>
    <message>
        <source>%1: there is no comparison of &quot;%2&quot; against &quot;%3&quot;; of %P4, the earlier one is a pair&apos;s reference</source>
        <translation>%1：没有“%2”对“%3”的比较；在 %P4 中，每对以靠前者为参照</translation>
    </message>
    <message>
        <source>%1: there is no folder &quot;%2&quot; with PNG, JPEG or TIFF images in it</source>
        <translation>%1：没有含 PNG、JPEG 或 TIFF 图像的文件夹“%2”</translation>
    </message>
    <message>
        <source>%1: there is no scorer named %2; there are %P3</source>
        <translation>%1：没有名为 %2 的评分者；现有 %P3</translation>
    </message>
    <message>
        <source>%1: there is no sheet named %2; it has %P3</source>
        <translation>%1：没有名为 %2 的工作表；现有 %P3</translation>
    </message>
    <message>
        <source>%1: there is no slide in this folder or below it</source>
        <translation>%1：此文件夹及其子文件夹中没有切片</translation>
    </message>
    <message>
        <source>%1: there is no such file</source>
        <translation>%1：文件不存在</translation>
    </message>
    <message>
        <source>%1: there is no such folder</source>
        <translation>%1：文件夹不存在</translation>
    </message>
    <message>
        <source>%1: there is no such folder or table</source>
        <translation>%1：文件夹或表格不存在</translation>
    </message>
    <message>
        <source>%1: there is no variable named %2, since no such model has scored the study yet; there are %P3</source>
        <translation>%1：没有名为 %2 的变量，因为还没有此类模型为该研究评分；现有 %P3</translation>
    </message>
    <message>
        <source>%1: there is no variable named %2; there are %P3</source>
        <translation>%1：没有名为 %2 的变量；现有 %P3</translation>
    </message>
    <message>
        <source>%1: these weights are damaged: %T2</source>
        <translation>%1：权重已损坏：%T2</translation>
    </message>
    <message>
        <source>%1: these weights are damaged: their checksum is not the one in model.json</source>
        <translation>%1：权重已损坏：校验和与 model.json 中的不符</translation>
    </message>
    <message>
        <source>%1: this DICOM slide is compressed in a way that cannot be read (%2); export it with JPEG or JPEG 2000 compression</source>
        <translation>%1：此 DICOM 切片的压缩方式无法读取（%2）；请以 JPEG 或 JPEG 2000 压缩导出</translation>
    </message>
    <message>
        <source>%1: this DICOM slide is compressed with JPEG-LS, a method that cannot be read (%2); export it with JPEG or JPEG 2000 compression</source>
        <translation>%1：此 DICOM 切片采用 JPEG-LS 压缩，无法读取（%2）；请以 JPEG 或 JPEG 2000 压缩导出</translation>
    </message>
    <message>
        <source>%1: this MIRAX file is only a preview; its folder &quot;%2&quot; with Slidedat.ini must lie beside it</source>
        <translation>%1：此 MIRAX 文件只是预览；含 Slidedat.ini 的文件夹“%2”必须与它放在一起</translation>
    </message>
    <message>
        <source>%1: this OME-TIFF %T2, and only one plane of 8-bit RGB or grey can be read; export it from QuPath as a rendered RGB image</source>
        <translation>%1：此 OME-TIFF %T2，而只能读取单层 8 位 RGB 或灰度图像；请用 QuPath 导出为渲染后的 RGB 图像</translation>
    </message>
    <message>
        <source>%1: this already exists, and a model never replaces anything; choose a new folder</source>
        <translation>%1：已存在，而模型从不覆盖任何内容；请选择新文件夹</translation>
    </message>
    <message>
        <source>%1: this already exists, and will not be replaced</source>
        <translation>%1：已存在，不会被覆盖</translation>
    </message>
    <message>
        <source>%1: this classifier was not imported: %T2</source>
        <translation>%1：此分类器未导入：%T2</translation>
    </message>
    <message>
        <source>%1: this encoder cannot be used: %T2</source>
        <translation>%1：此编码器无法使用：%T2</translation>
    </message>
    <message>
        <source>%1: this encoder was trained on a slide of test patient &quot;%2&quot;; choose another encoder, or give that patient another role</source>
        <translation>%1：此编码器曾用测试患者“%2”的切片训练；请选择其他编码器，或更改该患者的用途</translation>
    </message>
    <message>
        <source>%1: this folder is a Zarr image, which cannot be read; %T2</source>
        <translation>%1：此文件夹是 Zarr 图像，无法读取；%T2</translation>
    </message>
    <message>
        <source>%1: this has no model.safetensors. Weights in .pt or .bin files are not read, because they can run code</source>
        <translation>%1：缺少 model.safetensors。.pt 或 .bin 文件中的权重可能执行代码，因此不予读取</translation>
    </message>
    <message>
        <source>%1: this is %T2; %T3</source>
        <translation>%1：这是 %T2；%T3</translation>
    </message>
    <message>
        <source>%1: this is JSON, but holds no GeoJSON features</source>
        <translation>%1：这是 JSON，但不含 GeoJSON 要素</translation>
    </message>
    <message>
        <source>%1: this is a %2 network, so it cannot be trained further as %3</source>
        <translation>%1：这是 %2 网络，不能作为 %3 继续训练</translation>
    </message>
    <message>
        <source>%1: this is a folder, not a file</source>
        <translation>%1：这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>%1: this is a folder, not a slide; open a slide file in it (for DICOM, any of its .dcm files)</source>
        <translation>%1：这是文件夹，不是切片；请打开其中的切片文件（DICOM 可打开任一 .dcm 文件）</translation>
    </message>
    <message>
        <source>%1: this is a model for &quot;%2&quot;, not for &quot;%3&quot;</source>
        <translation>%1：这是用于“%2”的模型，而非用于“%3”</translation>
    </message>
    <message>
        <source>%1: this is a newer kind of Ventana BIF slide, which cannot be read (%2); %T3</source>
        <translation>%1：这是较新的 Ventana BIF 切片，无法读取（%2）；%T3</translation>
    </message>
    <message>
        <source>%1: this is damaged or incomplete: %T2</source>
        <translation>%1：已损坏或不完整：%T2</translation>
    </message>
    <message>
        <source>%1: this is damaged, or not an xlsx workbook; save it as xlsx or &quot;CSV UTF-8&quot;</source>
        <translation>%1：已损坏或不是 xlsx 工作簿；请另存为 xlsx 或“CSV UTF-8”</translation>
    </message>
    <message>
        <source>%1: this is itself a reader&apos;s package; merge into its study</source>
        <translation>%1：这本身就是阅片包；请合并到其所属的研究</translation>
    </message>
    <message>
        <source>%1: this is left from an earlier study of that name; keep it with that study, or delete it</source>
        <translation>%1：这是先前同名研究遗留的文件；请把它与那项研究放在一起，或将其删除</translation>
    </message>
    <message>
        <source>%1: this is no longer the model that was registered</source>
        <translation>%1：这已不是当初登记的模型</translation>
    </message>
    <message>
        <source>%1: this is no longer the slide that the result was computed on</source>
        <translation>%1：这已不是计算该结果所用的切片</translation>
    </message>
    <message>
        <source>%1: this is no longer the slide that was added</source>
        <translation>%1：这已不是当初添加的切片</translation>
    </message>
    <message>
        <source>%1: this is not %T2</source>
        <translation>%1：这不是 %T2</translation>
    </message>
    <message>
        <source>%1: this is not GeoJSON (it nests more than %L2 levels deep)</source>
        <translation>%1：这不是 GeoJSON（嵌套超过 %L2 层）</translation>
    </message>
    <message>
        <source>%1: this is not GeoJSON, or it is cut short (the JSON breaks at byte %L2)</source>
        <translation>%1：这不是 GeoJSON，或文件不完整（JSON 在第 %L2 字节处中断）</translation>
    </message>
    <message>
        <source>%1: this is not a VGG16 with its fully connected layers</source>
        <translation>%1：这不是带全连接层的 VGG16</translation>
    </message>
    <message>
        <source>%1: this is not a model: a model is a folder with a model.json in it</source>
        <translation>%1：这不是模型：模型是含有 model.json 的文件夹</translation>
    </message>
    <message>
        <source>%1: this is not a reader&apos;s package</source>
        <translation>%1：这不是阅片包</translation>
    </message>
    <message>
        <source>%1: this is not a slide in a supported format, nor a PNG, JPEG or TIFF image; if it is a slide, %T2</source>
        <translation>%1：这既不是受支持格式的切片，也不是 PNG、JPEG 或 TIFF 图像；如果它是切片，%T2</translation>
    </message>
    <message>
        <source>%1: this is not a table in plain text; save it as xlsx or &quot;CSV UTF-8&quot;</source>
        <translation>%1：这不是纯文本表格；请另存为 xlsx 或“CSV UTF-8”</translation>
    </message>
    <message>
        <source>%1: this is not an ImmunoSlide study</source>
        <translation>%1：这不是 ImmunoSlide 研究</translation>
    </message>
    <message>
        <source>%1: this is not an assay profile, which is JSON: %T2</source>
        <translation>%1：这不是 JSON 格式的检测方案：%T2</translation>
    </message>
    <message>
        <source>%1: this is not an xlsx workbook, so it has no sheet %2</source>
        <translation>%1：这不是 xlsx 工作簿，因此没有工作表 %2</translation>
    </message>
    <message>
        <source>%1: this is not empty; name a new folder for the biopsies</source>
        <translation>%1：此文件夹非空；请为活检标本指定新文件夹</translation>
    </message>
    <message>
        <source>%1: this is not the detector that the model was trained with</source>
        <translation>%1：这不是训练该模型时所用的检测器</translation>
    </message>
    <message>
        <source>%1: this is not the slide that the map was made from</source>
        <translation>%1：这不是生成该图谱所用的切片</translation>
    </message>
    <message>
        <source>%1: this is one of the inputs; choose another name</source>
        <translation>%1：这是输入文件之一；请另取名称</translation>
    </message>
    <message>
        <source>%1: this is one part of a MIRAX slide; %T2</source>
        <translation>%1：这只是 MIRAX 切片的一部分；%T2</translation>
    </message>
    <message>
        <source>%1: this is the data folder of a MIRAX slide; %T2</source>
        <translation>%1：这是 MIRAX 切片的数据文件夹；%T2</translation>
    </message>
    <message>
        <source>%1: this is the package of %2, which is only for reading and annotating its cases</source>
        <translation>%1：这是 %2 的阅片包，只能用于判读和标注其中的病例</translation>
    </message>
    <message>
        <source>%1: this is the same slide as one already listed for patient &quot;%2&quot;</source>
        <translation>%1：此切片与已列在患者“%2”名下的切片相同</translation>
    </message>
    <message>
        <source>%1: this is the slide itself; choose another name for the map</source>
        <translation>%1：这是切片本身；请为图谱另取名称</translation>
    </message>
    <message>
        <source>%1: this job is from ImmunoSlide %2, and this is %3; use one version for all of it</source>
        <translation>%1：此作业来自 ImmunoSlide %2，而当前为 %3；请全程使用同一版本</translation>
    </message>
    <message>
        <source>%1: this kind of TIFF slide is not supported, and its first image is only a preview; %T2</source>
        <translation>%1：不支持此类 TIFF 切片，其第一幅图像只是预览；%T2</translation>
    </message>
    <message>
        <source>%1: this model cannot be used: %T2</source>
        <translation>%1：此模型无法使用：%T2</translation>
    </message>
    <message>
        <source>%1: this model has seen %2, so that slide cannot validate one that starts from it; give other patients the role validation</source>
        <translation>%1：此模型见过 %2，因此该切片不能用来验证以它为起点的模型；请把其他患者的用途设为验证</translation>
    </message>
    <message>
        <source>%1: this model is damaged: %T2</source>
        <translation>%1：此模型已损坏：%T2</translation>
    </message>
    <message>
        <source>%1: this model is for %2, not for %3</source>
        <translation>%1：此模型用于 %2，而非 %3</translation>
    </message>
    <message>
        <source>%1: this model was trained on one of the validation slides of %2</source>
        <translation>%1：此模型曾用 %2 的某张验证切片训练</translation>
    </message>
    <message>
        <source>%1: this older study must be backed up before it is upgraded, and that failed (%T2)</source>
        <translation>%1：此旧版研究须先备份才能升级，但备份失败（%T2）</translation>
    </message>
    <message>
        <source>%1: this package was exported from another study</source>
        <translation>%1：此阅片包导出自另一项研究</translation>
    </message>
    <message>
        <source>%1: this study is from a newer version of ImmunoSlide (format %2; this version reads %3)</source>
        <translation>%1：此研究来自更新版本的 ImmunoSlide（格式 %2；此版本可读取 %3）</translation>
    </message>
    <message>
        <source>%1: training needs at least %L2 patients who benefited and %L3 who did not, and has %L4 and %L5%T6</source>
        <translation>%1：训练至少需要 %L2 位获益和 %L3 位未获益的患者，现分别有 %L4 位和 %L5 位%T6</translation>
    </message>
    <message>
        <source>%1; a score needs %L2 tumour cells</source>
        <translation>%1；评分需要 %L2 个肿瘤细胞</translation>
    </message>
    <message>
        <source>%L1 (%L2 to %L3)</source>
        <translation>%L1 (%L2 至 %L3)</translation>
    </message>
    <message>
        <source>%L1 (near the cut-off)</source>
        <translation>%L1（接近临界值）</translation>
    </message>
    <message>
        <source>%L1 (no interval)</source>
        <translation>%L1（无区间）</translation>
    </message>
    <message>
        <source>%L1 GB</source>
        <translation>%L1 GB</translation>
    </message>
    <message>
        <source>%L1 MB</source>
        <translation>%L1 MB</translation>
    </message>
    <message>
        <source>%L1 MB, from huggingface.co</source>
        <translation>%L1 MB，来自 huggingface.co</translation>
    </message>
    <message>
        <source>%L1 at %L2</source>
        <translation>%L1（%L2 处）</translation>
    </message>
    <message>
        <source>%L1 by %N2</source>
        <translation>%N2 的 %L1 次</translation>
    </message>
    <message>
        <source>%L1 case</source>
        <translation>%L1 例</translation>
    </message>
    <message>
        <source>%L1 cases</source>
        <translation>%L1 例</translation>
    </message>
    <message>
        <source>%L1 complete case</source>
        <translation>%L1 个完整病例</translation>
    </message>
    <message>
        <source>%L1 complete cases</source>
        <translation>%L1 个完整病例</translation>
    </message>
    <message>
        <source>%L1 dropped</source>
        <translation>%L1 舍弃</translation>
    </message>
    <message>
        <source>%L1 event</source>
        <translation>%L1 个事件</translation>
    </message>
    <message>
        <source>%L1 events</source>
        <translation>%L1 个事件</translation>
    </message>
    <message>
        <source>%L1 fragment marked control</source>
        <translation>%L1 个组织块标为对照</translation>
    </message>
    <message>
        <source>%L1 fragment marked ignore</source>
        <translation>%L1 个组织块标为忽略</translation>
    </message>
    <message>
        <source>%L1 fragment marked patient</source>
        <translation>%L1 个组织块标为患者</translation>
    </message>
    <message>
        <source>%L1 fragments marked control</source>
        <translation>%L1 个组织块标为对照</translation>
    </message>
    <message>
        <source>%L1 fragments marked ignore</source>
        <translation>%L1 个组织块标为忽略</translation>
    </message>
    <message>
        <source>%L1 fragments marked patient</source>
        <translation>%L1 个组织块标为患者</translation>
    </message>
    <message>
        <source>%L1 is not a possible survival time</source>
        <translation>%L1 不可能是生存时间</translation>
    </message>
    <message>
        <source>%L1 kept</source>
        <translation>%L1 保留</translation>
    </message>
    <message>
        <source>%L1 minute</source>
        <translation>%L1 分钟</translation>
    </message>
    <message>
        <source>%L1 minutes</source>
        <translation>%L1 分钟</translation>
    </message>
    <message>
        <source>%L1 mm</source>
        <translation>%L1 mm</translation>
    </message>
    <message>
        <source>%L1 mm²</source>
        <translation>%L1 mm²</translation>
    </message>
    <message>
        <source>%L1 mm² tumour</source>
        <translation>肿瘤 %L1 mm²</translation>
    </message>
    <message>
        <source>%L1 model</source>
        <translation>%L1 个模型</translation>
    </message>
    <message>
        <source>%L1 models</source>
        <translation>%L1 个模型</translation>
    </message>
    <message>
        <source>%L1 months</source>
        <translation>%L1 个月</translation>
    </message>
    <message>
        <source>%L1 months (censored)</source>
        <translation>%L1 个月（删失）</translation>
    </message>
    <message>
        <source>%L1 months (event)</source>
        <translation>%L1 个月（事件）</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>%L1 of %L2 (by chance, %T3 would be)</source>
        <translation>%L1/%L2（随机情况下为 %T3）</translation>
    </message>
    <message>
        <source>%L1 of %L2 models were kept, and the cut-off is %L3.</source>
        <translation>%L2 个模型中保留了 %L1 个，临界值为 %L3。</translation>
    </message>
    <message>
        <source>%L1 of %L2 slides done; tasks: %L3 running, %L4 waiting</source>
        <translation>已完成 %L1/%L2 张切片；子任务：%L3 个运行中，%L4 个等待中</translation>
    </message>
    <message>
        <source>%L1 of %L2 slides done; tasks: %L3 running, %L4 waiting %5</source>
        <translation>已完成 %L1/%L2 张切片；子任务：%L3 个运行中，%L4 个等待中 %5</translation>
    </message>
    <message>
        <source>%L1 of %L2 slides done; tasks: %L3 running, %L4 waiting; %T5</source>
        <translation>已完成 %L1/%L2 张切片；子任务：%L3 个运行中，%L4 个等待中；%T5</translation>
    </message>
    <message>
        <source>%L1 of %L2 slides were not finished (%P3). The first: %T4</source>
        <translation>%L2 张切片中有 %L1 张未完成（%P3）。第一张：%T4</translation>
    </message>
    <message>
        <source>%L1 of this task&apos;s slides failed</source>
        <translation>此子任务有 %L1 张切片失败</translation>
    </message>
    <message>
        <source>%L1 patient</source>
        <translation>%L1 位患者</translation>
    </message>
    <message>
        <source>%L1 patients</source>
        <translation>%L1 位患者</translation>
    </message>
    <message>
        <source>%L1 patients and %L2 events in one Cox model</source>
        <translation>同一 Cox 模型中共 %L1 位患者、%L2 个事件</translation>
    </message>
    <message>
        <source>%L1 px at %L2 µm/px</source>
        <translation>%L1 px，%L2 µm/px</translation>
    </message>
    <message>
        <source>%L1 region excluded</source>
        <translation>排除 %L1 个区域</translation>
    </message>
    <message>
        <source>%L1 region reclassified</source>
        <translation>重新分类 %L1 个区域</translation>
    </message>
    <message>
        <source>%L1 regions excluded</source>
        <translation>排除 %L1 个区域</translation>
    </message>
    <message>
        <source>%L1 regions reclassified</source>
        <translation>重新分类 %L1 个区域</translation>
    </message>
    <message>
        <source>%L1 signed, %L2 corrected, %L3 raw</source>
        <translation>已签发 %L1，已修正 %L2，原始 %L3</translation>
    </message>
    <message>
        <source>%L1 slides</source>
        <translation>%L1 张切片</translation>
    </message>
    <message>
        <source>%L1 training, %L2 cut-off, %L3 test</source>
        <translation>训练 %L1，临界值 %L2，测试 %L3</translation>
    </message>
    <message>
        <source>%L1 tumour cell was counted, and a score needs %L2.</source>
        <translation>计数到 %L1 个肿瘤细胞，而评分需要 %L2 个。</translation>
    </message>
    <message>
        <source>%L1 tumour cells were counted, and a score needs %L2.</source>
        <translation>计数到 %L1 个肿瘤细胞，而评分需要 %L2 个。</translation>
    </message>
    <message>
        <source>%L1 tumour, %L2 other</source>
        <translation>肿瘤 %L1，其他 %L2</translation>
    </message>
    <message>
        <source>%L1 with %N2</source>
        <translation>%N2 %L1 位</translation>
    </message>
    <message>
        <source>%L1 µm</source>
        <translation>%L1 µm</translation>
    </message>
    <message>
        <source>%L1% of the tissue is out of focus or shows no detail. Scan the slide again.</source>
        <translation>%L1% 的组织失焦或没有细节。请重新扫描切片。</translation>
    </message>
    <message>
        <source>%L1% to &lt;%L2%</source>
        <translation>%L1% 至 &lt;%L2%</translation>
    </message>
    <message>
        <source>%L1, AIPCO+</source>
        <translation>%L1，AIPCO+</translation>
    </message>
    <message>
        <source>%L1, AIPCO-</source>
        <translation>%L1，AIPCO-</translation>
    </message>
    <message>
        <source>%N1 %L2 to &lt;%L3</source>
        <translation>%N1 %L2 至 &lt;%L3</translation>
    </message>
    <message>
        <source>%N1 %L2–%L3</source>
        <translation>%N1 %L2–%L3</translation>
    </message>
    <message>
        <source>%N1 (at %N2)</source>
        <translation>%N1（%N2 时）</translation>
    </message>
    <message>
        <source>%N1 &lt;%L2</source>
        <translation>%N1 &lt;%L2</translation>
    </message>
    <message>
        <source>%N1 against %N2</source>
        <translation>%N1 对比 %N2</translation>
    </message>
    <message>
        <source>%N1 and %N2</source>
        <translation>%N1和%N2</translation>
    </message>
    <message>
        <source>%N1 by %N2</source>
        <translation>%N1（按%N2）</translation>
    </message>
    <message>
        <source>%N1 cannot be set against PD-L1, since it is not a column of numbers</source>
        <translation>%N1 不是数值列，无法与 PD-L1 对比</translation>
    </message>
    <message>
        <source>%N1 has %L2 different values, but at most %L3 groups can be compared; split numbers at cut-offs</source>
        <translation>%N1 有 %L2 个不同取值，但最多可比较 %L3 组；请按临界值划分数值</translation>
    </message>
    <message>
        <source>%N1 has the value &quot;%2&quot;, which is not plainly a number; correct it, or use the column as categories</source>
        <translation>%N1 含有取值“%2”，它不是明确的数值；请更正，或把该列当作分类变量</translation>
    </message>
    <message>
        <source>%N1 is the raw score; “%N2” has the signed and corrected ones</source>
        <translation>%N1 为原始评分；已签发和已修正的评分见“%N2”</translation>
    </message>
    <message>
        <source>%N1 reviewed</source>
        <translation>%N1 已复核</translation>
    </message>
    <message>
        <source>%N1 vs %N2</source>
        <translation>%N1 对比 %N2</translation>
    </message>
    <message>
        <source>%N1 were compared on %L2 of %T3 in %4; the flow table gives the reason for each of the others. Each pair uses the cases that both scored.</source>
        <translation>在 %4 的 %T3中，用 %L2 例比较了 %N1；其余病例的原因见流程表。每一对仅使用双方均已评分的病例。</translation>
    </message>
    <message>
        <source>%N1 × %N2</source>
        <translation>%N1 × %N2</translation>
    </message>
    <message>
        <source>%N1 ≥%L2</source>
        <translation>%N1 ≥%L2</translation>
    </message>
    <message>
        <source>%N1, %N2</source>
        <translation>%N1，%N2</translation>
    </message>
    <message>
        <source>%N1: %N2</source>
        <translation>%N1：%N2</translation>
    </message>
    <message>
        <source>%N1: hazard ratios</source>
        <translation>%N1：风险比</translation>
    </message>
    <message>
        <source>%N1; %N2</source>
        <translation>%N1；%N2</translation>
    </message>
    <message>
        <source>%N1; at risk at %L2</source>
        <translation>%N1；%L2 时仍在风险集中</translation>
    </message>
    <message>
        <source>%P1 and %L2 more</source>
        <translation>%P1 及另外 %L2 个</translation>
    </message>
    <message>
        <source>%P1, line %L2</source>
        <translation>%P1，第 %L2 行</translation>
    </message>
    <message>
        <source>%P1, patient %2: %T3</source>
        <translation>%P1，患者 %2：%T3</translation>
    </message>
    <message>
        <source>%P1, row %L2</source>
        <translation>%P1，第 %L2 行</translation>
    </message>
    <message>
        <source>%P1: %2 (%3) is before %4 (%5), but a time cannot be negative</source>
        <translation>%P1：%2（%3）早于 %4（%5），但时间不能为负</translation>
    </message>
    <message>
        <source>%P1: %2 (patient %3) and %4 (patient %5) are the same slide</source>
        <translation>%P1：%2（患者 %3）和 %4（患者 %5）是同一张切片</translation>
    </message>
    <message>
        <source>%P1: %2 gives %3 %L4, but %T5 in a read that is locked; nothing was imported</source>
        <translation>%P1：%2 给 %3 的评分为 %L4，而已锁定的判读为 %T5；未导入任何内容</translation>
    </message>
    <message>
        <source>%P1: %2 gives %3, but %T4 in %P5</source>
        <translation>%P1：%2 给出 %3，而在 %P5 中为 %T4</translation>
    </message>
    <message>
        <source>%P1: %2 has over %L3 different values, so it cannot be a status</source>
        <translation>%P1：%2 有超过 %L3 个不同取值，不可能是状态</translation>
    </message>
    <message>
        <source>%P1: %2 has the day first, but %3 has the month first</source>
        <translation>%P1：%2 是日在前，而 %3 是月在前</translation>
    </message>
    <message>
        <source>%P1: %2 is &quot;%3&quot;, but must be a percentage, a category such as &lt;1 or 1-49, positive, negative, NE or empty</source>
        <translation>%P1：%2 为“%3”，但必须是百分数、&lt;1 或 1-49 之类的类别、positive、negative、NE 或留空</translation>
    </message>
    <message>
        <source>%P1: %2 is &quot;%3&quot;, but must be one of CR, PR, SD, PD, NE</source>
        <translation>%P1：%2 为“%3”，但必须是 CR、PR、SD、PD、NE 之一</translation>
    </message>
    <message>
        <source>%P1: %2 is &quot;%3&quot;, where &quot;%4&quot; may mark decimals or thousands; write the column with decimal points and no thousands separators</source>
        <translation>%P1：%2 为“%3”，其中“%4”可能是小数点，也可能是千位分隔符；请在该列使用小数点，且不用千位分隔符</translation>
    </message>
    <message>
        <source>%P1: %2 is &quot;%3&quot;, which is not a date</source>
        <translation>%P1：%2 为“%3”，不是日期</translation>
    </message>
    <message>
        <source>%P1: %2 is &quot;%3&quot;, which is not a day-first date</source>
        <translation>%P1：%2 为“%3”，不是日在前的日期</translation>
    </message>
    <message>
        <source>%P1: %2 is &quot;%3&quot;, which is not a month-first date</source>
        <translation>%P1：%2 为“%3”，不是月在前的日期</translation>
    </message>
    <message>
        <source>%P1: %2 is &quot;%3&quot;, which is not a number</source>
        <translation>%P1：%2 为“%3”，不是数值</translation>
    </message>
    <message>
        <source>%P1: %2 is %3, but PD-L1 must be from 0 to 100%</source>
        <translation>%P1：%2 为 %3，但 PD-L1 须在 0 至 100% 之间</translation>
    </message>
    <message>
        <source>%P1: %2 is %3, but a percentage lies from 0 to 100</source>
        <translation>%P1：%2 为 %3，但百分数应在 0 至 100 之间</translation>
    </message>
    <message>
        <source>%P1: %2 is %3, but a pixel size must be above 0</source>
        <translation>%P1：%2 为 %3，但像素尺寸须大于 0</translation>
    </message>
    <message>
        <source>%P1: %2 is %3, but a time cannot be negative</source>
        <translation>%P1：%2 为 %3，但时间不能为负</translation>
    </message>
    <message>
        <source>%P1: %2 is %3, but only these have a stated meaning: %P4</source>
        <translation>%P1：%2 为 %3，但只有以下取值说明了含义：%P4</translation>
    </message>
    <message>
        <source>%P1: %2 is empty</source>
        <translation>%P1：%2 为空</translation>
    </message>
    <message>
        <source>%P1: %2 is empty in every row</source>
        <translation>%P1：%2 在每一行都为空</translation>
    </message>
    <message>
        <source>%P1: %2 is empty, so it cannot stand before the id</source>
        <translation>%P1：%2 为空，无法加在编号之前</translation>
    </message>
    <message>
        <source>%P1: %2 is the date %3. A spreadsheet turns a range such as 5-10 into one; format the column as text, and type it again</source>
        <translation>%P1：%2 是日期 %3。电子表格会把 5-10 之类的范围变成日期；请把该列设为文本格式后重新输入</translation>
    </message>
    <message>
        <source>%P1: %2 is under patient %3 here, but under patient %4 in the study</source>
        <translation>%P1：%2 在此处属于患者 %3，而在研究中属于患者 %4</translation>
    </message>
    <message>
        <source>%P1: %T2</source>
        <translation>%P1：%T2</translation>
    </message>
    <message>
        <source>%P1: a quoted value is not closed</source>
        <translation>%P1：某个带引号的值没有闭合</translation>
    </message>
    <message>
        <source>%P1: in the study, %2 is not a slide of patient %3</source>
        <translation>%P1：在研究中，%2 不是患者 %3 的切片</translation>
    </message>
    <message>
        <source>%P1: more than one column is named %2</source>
        <translation>%P1：有多列名为 %2</translation>
    </message>
    <message>
        <source>%P1: patient %2 has a different %3 on an earlier row (their first is %P4)</source>
        <translation>%P1：患者 %2 在前面的行中有不同的 %3（首次出现在%P4）</translation>
    </message>
    <message>
        <source>%P1: patient %2 is a duplicate of %P3; only a table of slides may repeat a patient</source>
        <translation>%P1：患者 %2 与%P3重复；只有切片表才可重复列出患者</translation>
    </message>
    <message>
        <source>%P1: patient %2 is in %3 here and in %4 on %P5; put the trial before each id to keep them apart</source>
        <translation>%P1：患者 %2 在此处属于 %3，在%P5属于 %4；请在每个编号前加上试验名以示区分</translation>
    </message>
    <message>
        <source>%P1: patient %2 is in %3 here, but in %4 in the study</source>
        <translation>%P1：患者 %2 在此处属于 %3，而在研究中属于 %4</translation>
    </message>
    <message>
        <source>%P1: patient %2 is in the study, and this would change %N3</source>
        <translation>%P1：患者 %2 已在研究中，此操作将更改：%N3</translation>
    </message>
    <message>
        <source>%P1: slide %2 has a different stain or mpp on %P3</source>
        <translation>%P1：切片 %2 在%P3有不同的染色或像素尺寸</translation>
    </message>
    <message>
        <source>%P1: slide %2 is under patient %3 here and under patient %4 on %P5</source>
        <translation>%P1：切片 %2 在此处属于患者 %3，在%P5属于患者 %4</translation>
    </message>
    <message>
        <source>%P1: slide %2 is under patient %3 here, but an earlier table has it under %4</source>
        <translation>%P1：切片 %2 在此处属于患者 %3，而在先前的表格中属于 %4</translation>
    </message>
    <message>
        <source>%P1: the role is &quot;%2&quot;, but must be one of train, cutoff, test</source>
        <translation>%P1：用途为“%2”，但必须是 train、cutoff、test 之一</translation>
    </message>
    <message>
        <source>%P1: the row has %L2 values, but the header on line %L3 has %L4</source>
        <translation>%P1：该行有 %L2 个值，而第 %L3 行的表头有 %L4 个</translation>
    </message>
    <message>
        <source>%P1: the stain is &quot;%2&quot;, but must be one of H&amp;E, HE, IHC</source>
        <translation>%P1：染色为“%2”，但必须是 H&amp;E、HE、IHC 之一</translation>
    </message>
    <message>
        <source>%P1: the study has a patient %2, but a row&apos;s number does not say who it is</source>
        <translation>%P1：研究中已有患者 %2，但行号不能表明其身份</translation>
    </message>
    <message>
        <source>%P1: the study has more than one %T2 called %3</source>
        <translation>%P1：研究中有多个名为 %3 的%T2</translation>
    </message>
    <message>
        <source>%P1: the study has no %T2 called %3</source>
        <translation>%P1：研究中没有名为 %3 的%T2</translation>
    </message>
    <message>
        <source>%P1: the table has no rows below its header</source>
        <translation>%P1：表头下没有任何行</translation>
    </message>
    <message>
        <source>%P1: the table is empty</source>
        <translation>%P1：表格为空</translation>
    </message>
    <message>
        <source>%P1: there is a score but no case</source>
        <translation>%P1：有评分但没有病例</translation>
    </message>
    <message>
        <source>%P1: there is a score but no rater</source>
        <translation>%P1：有评分但没有阅片者</translation>
    </message>
    <message>
        <source>%P1: there is no column named %2; it has %P3</source>
        <translation>%P1：没有名为 %2 的列；现有 %P3</translation>
    </message>
    <message>
        <source>%P1: there is no column named %P2; %P3 has %P4</source>
        <translation>%P1：没有名为 %P2 的列；%P3有 %P4</translation>
    </message>
    <message>
        <source>%P1: these are numbers, where the columns&apos; names should be; is there a name for every column?</source>
        <translation>%P1：本应是列名的位置却是数字；是否每列都有名称？</translation>
    </message>
    <message>
        <source>%T1 &quot;%2&quot; is not one of the values of %N3: %P4</source>
        <translation>%T1“%2”不是 %N3 的取值之一：%P4</translation>
    </message>
    <message>
        <source>%T1 (%L2–not reached)</source>
        <translation>%T1 (%L2–未达到)</translation>
    </message>
    <message>
        <source>%T1 (TPS)</source>
        <translation>%T1（TPS）</translation>
    </message>
    <message>
        <source>%T1 On the diagonal, the scores are equal.</source>
        <translation>%T1对角线上两个评分相等。</translation>
    </message>
    <message>
        <source>%T1 On the diagonal, the scores are equal. Categories such as &lt;1 count only towards OPA, NPA, PPA and kappa.</source>
        <translation>%T1对角线上两个评分相等。&lt;1 之类的类别只计入 OPA、NPA、PPA 和 κ。</translation>
    </message>
    <message>
        <source>%T1 The solid line is the bias; the dashed ones lie 1.96 SD from it.</source>
        <translation>%T1实线为偏倚；虚线距其 1.96 个标准差。</translation>
    </message>
    <message>
        <source>%T1 Those with only a category, such as &lt;1, are neither shown nor counted.</source>
        <translation>%T1只有类别（如 &lt;1）的患者既不显示也不计入。</translation>
    </message>
    <message>
        <source>%T1 cannot be %L2</source>
        <translation>%T1不能为 %L2</translation>
    </message>
    <message>
        <source>%T1 in the %L2 cases with a variability up to %L3</source>
        <translation>变异不超过 %L3 的 %L2 例中的 %T1</translation>
    </message>
    <message>
        <source>%T1 is longer than %L2 characters</source>
        <translation>%T1超过 %L2 个字符</translation>
    </message>
    <message>
        <source>%T1 is missing</source>
        <translation>缺少%T1</translation>
    </message>
    <message>
        <source>%T1 may need %L2 GB in %3, where only %L4 GB are free.</source>
        <translation>%T1在 %3 中可能需要 %L2 GB，而该处仅剩 %L4 GB。</translation>
    </message>
    <message>
        <source>%T1 must be a list</source>
        <translation>%T1必须是列表</translation>
    </message>
    <message>
        <source>%T1 of its area</source>
        <translation>面积的 %T1</translation>
    </message>
    <message>
        <source>%T1 of tissue is %T2, and was left out</source>
        <translation>有 %T1 的组织%T2，已略去</translation>
    </message>
    <message>
        <source>%T1 of tumour patches, %T2 of tumour-free ones</source>
        <translation>肿瘤图块的 %T1，无肿瘤图块的 %T2</translation>
    </message>
    <message>
        <source>%T1 with the median</source>
        <translation>%T1（对比中位数）</translation>
    </message>
    <message>
        <source>%T1, pairwise</source>
        <translation>%T1（两两比较）</translation>
    </message>
    <message>
        <source>%T1, signed by %2, %3%T4</source>
        <translation>%T1，由 %2 签发，%3%T4</translation>
    </message>
    <message>
        <source>%T1.</source>
        <translation>%T1。</translation>
    </message>
    <message>
        <source>%T1. Ids that are another trial&apos;s: %L2. Put the trial before each id to keep the two apart</source>
        <translation>%T1。属于其他试验的编号：%L2 个。请在每个编号前加上试验名以示区分</translation>
    </message>
    <message>
        <source>%T1. Patients who differ: %L2. If they are the same people, choose to replace the study&apos;s values; if not, name the trial and put it before each id</source>
        <translation>%T1。数据不一致的患者：%L2 位。若是同一批人，请选择替换研究中的数值；否则请填写试验名并加在每个编号之前</translation>
    </message>
    <message>
        <source>%T1. Training keeps its features there; IMMUNOSLIDE_FEATURES names another folder</source>
        <translation>%T1。训练会把特征保存在该处；可用 IMMUNOSLIDE_FEATURES 指定其他文件夹</translation>
    </message>
    <message>
        <source>%T1; held out by %T2</source>
        <translation>%T1；按%T2留出</translation>
    </message>
    <message>
        <source>%T1; the repair took its area from %L2 to %L3 %4</source>
        <translation>%T1；修复后面积由 %L2 变为 %L3 %4</translation>
    </message>
    <message>
        <source>(no class)</source>
        <translation>（无类别）</translation>
    </message>
    <message>
        <source>, %L1 at risk</source>
        <translation>，风险人数 %L1</translation>
    </message>
    <message>
        <source>, near %L1, %L2</source>
        <translation>，靠近 %L1, %L2</translation>
    </message>
    <message>
        <source>, stratified by %N1</source>
        <translation>，按%N1分层</translation>
    </message>
    <message>
        <source>, trained on %S1</source>
        <translation>，训练数据：%S1</translation>
    </message>
    <message>
        <source>, within</source>
        <translation>，亚组</translation>
    </message>
    <message>
        <source>. Left out: %N1</source>
        <translation>。已略去：%N1</translation>
    </message>
    <message>
        <source>1 − specificity</source>
        <translation>1 − 特异度</translation>
    </message>
    <message>
        <source>1: all models</source>
        <translation>1：全部模型</translation>
    </message>
    <message>
        <source>2: kept models</source>
        <translation>2：保留的模型</translation>
    </message>
    <message>
        <source>3: student</source>
        <translation>3：学生模型</translation>
    </message>
    <message>
        <source>; and %L1 earlier</source>
        <translation>；另有更早的 %L1 次</translation>
    </message>
    <message>
        <source>A %1 refers to a missing %2</source>
        <translation>%1 中的记录引用了不存在的 %2</translation>
    </message>
    <message>
        <source>A TPS is from 0 to 100, not %L1</source>
        <translation>TPS 应在 0 至 100 之间，而不是 %L1</translation>
    </message>
    <message>
        <source>A copy of %1</source>
        <translation>%1 的副本</translation>
    </message>
    <message>
        <source>A corrected region has a vertex that is not a number</source>
        <translation>某个修正区域的顶点不是数值</translation>
    </message>
    <message>
        <source>A cut-off of %N1 is not a number</source>
        <translation>%N1 的某个临界值不是数值</translation>
    </message>
    <message>
        <source>A detector does not learn from unlabelled slides.</source>
        <translation>检测器不会从无标签切片中学习。</translation>
    </message>
    <message>
        <source>A loss should fall and level off, except where an AC-GAN’s two halves compete.</source>
        <translation>损失应先下降再趋于平稳，AC-GAN 两部分相互对抗时除外。</translation>
    </message>
    <message>
        <source>A loss should fall and level off.</source>
        <translation>损失应先下降再趋于平稳。</translation>
    </message>
    <message>
        <source>A mean is not estimable past a group&apos;s last follow-up</source>
        <translation>超出某组的末次随访时间后，均值无法估计</translation>
    </message>
    <message>
        <source>A mean needs values</source>
        <translation>求均值需要数值</translation>
    </message>
    <message>
        <source>A model is kept if its precision is 1 at some recall above 0. The dotted line is chance.</source>
        <translation>若模型在某个大于 0 的召回率下精确率为 1，则予以保留。点线表示随机水平。</translation>
    </message>
    <message>
        <source>A model&apos;s scores are its raw ones, unless its name says reviewed. A model is compared with the median of the readers who scored the case, and a reader with the median of all other scorers. A case&apos;s inter-rater variability is the mean absolute difference over pairs of readers.</source>
        <translation>除非名称注明“已复核”，模型的评分均为原始评分。模型与该病例各阅片者评分的中位数比较，阅片者则与其他所有评分者的中位数比较。病例的阅片者间变异为各对阅片者之间的平均绝对差。</translation>
    </message>
    <message>
        <source>A patient&apos;s AIPCO score is the mean over their slides from the model %S1; AIPCO+ is at or above %L2.</source>
        <translation>患者的 AIPCO 评分为模型 %S1 对其各切片评分的均值；达到或高于 %L2 为 AIPCO+。</translation>
    </message>
    <message>
        <source>A patient&apos;s TPS is from %S1, and pools the tumour areas of their slides or, for a cell count, the tumour cells. Each slide&apos;s signed score is used, else its corrected one, else the raw: %T2.</source>
        <translation>患者的 TPS 来自 %S1，合并其各切片的肿瘤面积；细胞计数法则合并肿瘤细胞。每张切片优先采用已签发的评分，其次为修正后的评分，再次为原始评分：%T2。</translation>
    </message>
    <message>
        <source>A percentile needs values and a fraction from 0 to 1</source>
        <translation>百分位数需要若干数值和一个 0 至 1 的比例</translation>
    </message>
    <message>
        <source>A pixel size must be above 0, not %L1</source>
        <translation>像素尺寸须大于 0，而不是 %L1</translation>
    </message>
    <message>
        <source>A rater&apos;s name</source>
        <translation>阅片者姓名</translation>
    </message>
    <message>
        <source>A ratio is not estimable if its level has no events or is the only one, if it separates the outcomes, if other terms repeat it, or if all times are tied</source>
        <translation>若某水平没有事件或是唯一水平、完全分离结局、与其他项重复，或所有时间均相同，则风险比无法估计</translation>
    </message>
    <message>
        <source>A read is one of three things: a TPS, a category such as &lt;1, or not evaluable</source>
        <translation>判读只能是三者之一：TPS、&lt;1 之类的类别，或不可评估</translation>
    </message>
    <message>
        <source>A role is train, cutoff or test, not &quot;%1&quot;</source>
        <translation>用途应为 train、cutoff 或 test，而不是“%1”</translation>
    </message>
    <message>
        <source>A round needs at least one rater</source>
        <translation>一个轮次至少需要一位阅片者</translation>
    </message>
    <message>
        <source>A round needs at least one slide</source>
        <translation>一个轮次至少需要一张切片</translation>
    </message>
    <message>
        <source>A score is not a finite number</source>
        <translation>某个评分不是有限数值</translation>
    </message>
    <message>
        <source>A score is positive at or above %L1%, and a category counts if it lies wholly on one side. NPA and PPA are the shares of the reference&apos;s negative and positive cases on which the other agrees, and OPA that of all cases; their intervals are exact (Clopper-Pearson). Cohen&apos;s κ has a large-sample interval. Fleiss&apos; κ uses the cases that every scorer called.</source>
        <translation>评分达到或高于 %L1% 为阳性；类别完全位于临界值一侧时才计入。NPA 和 PPA 分别为参照判为阴性和阳性的病例中另一方与之一致的比例，OPA 为全部病例中一致的比例；其区间均为精确区间（Clopper-Pearson）。Cohen κ 采用大样本区间。Fleiss κ 使用所有评分者均作出判定的病例。</translation>
    </message>
    <message>
        <source>A shape has a vertex that is not a number, so nothing was saved</source>
        <translation>某个图形的顶点不是数值，因此未保存任何内容</translation>
    </message>
    <message>
        <source>A standard deviation needs two values</source>
        <translation>求标准差需要两个数值</translation>
    </message>
    <message>
        <source>A synthetic slide cannot be %L1 × %L2 pixels</source>
        <translation>合成切片不能为 %L1 × %L2 像素</translation>
    </message>
    <message>
        <source>A time to read survival at</source>
        <translation>读取生存率的时点</translation>
    </message>
    <message>
        <source>AIPCO and PD-L1</source>
        <translation>AIPCO 与 PD-L1</translation>
    </message>
    <message>
        <source>AIPCO score</source>
        <translation>AIPCO 评分</translation>
    </message>
    <message>
        <source>AIPCO status</source>
        <translation>AIPCO 状态</translation>
    </message>
    <message>
        <source>AIPCO status cannot be split; move its cut-off, or split %1</source>
        <translation>AIPCO 状态无法再划分；请移动其临界值，或划分 %1</translation>
    </message>
    <message>
        <source>AUC %T1</source>
        <translation>AUC %T1</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Agreement at the %L1% cut-off</source>
        <translation>%L1% 临界值下的一致性</translation>
    </message>
    <message>
        <source>Agreement of scores with the median</source>
        <translation>评分与中位数的一致性</translation>
    </message>
    <message>
        <source>Agreement of scores, pairwise</source>
        <translation>评分的一致性（两两比较）</translation>
    </message>
    <message>
        <source>Agreement on the slides whose readers differ by no more than a limit</source>
        <translation>阅片者间差异不超过上限的切片上的一致性</translation>
    </message>
    <message>
        <source>Agreement with %N1</source>
        <translation>与 %N1 的一致性</translation>
    </message>
    <message>
        <source>Agreement with the median of the others, by inter-rater variability</source>
        <translation>与其他评分者中位数的一致性（按阅片者间变异）</translation>
    </message>
    <message>
        <source>Agreement with the median, by inter-rater variability</source>
        <translation>与中位数的一致性（按阅片者间变异）</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All patients</source>
        <translation>全部患者</translation>
    </message>
    <message>
        <source>Amends</source>
        <translation>修订自</translation>
    </message>
    <message>
        <source>An AIPCO patch is tumour from</source>
        <translation>AIPCO 图块计为肿瘤的下限</translation>
    </message>
    <message>
        <source>An annotation has a vertex that is not a number, so it cannot be stored</source>
        <translation>某个标注的顶点不是数值，无法保存</translation>
    </message>
    <message>
        <source>An annotation was stored by a later version of ImmunoSlide</source>
        <translation>某个标注由更新版本的 ImmunoSlide 保存</translation>
    </message>
    <message>
        <source>An encoder, to train models on</source>
        <translation>编码器，用作训练模型的基础</translation>
    </message>
    <message>
        <source>An interaction needs two variables, but both the treatment and the marker are %1</source>
        <translation>交互作用需要两个变量，但治疗和标志物都是 %1</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>已分析</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>治疗组</translation>
    </message>
    <message>
        <source>Assay</source>
        <translation>检测方法</translation>
    </message>
    <message>
        <source>At %L1 months</source>
        <translation>%L1 个月时</translation>
    </message>
    <message>
        <source>At each cut-off: %T1</source>
        <translation>各临界值下：%T1</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>At stages 1 and 2, a patient is AIPCO+ if any model that held them out says so.</source>
        <translation>在第 1、2 阶段，只要有任一留出该患者的模型判为阳性，即为 AIPCO+。</translation>
    </message>
    <message>
        <source>Bands are 95% intervals.</source>
        <translation>色带为 95% 区间。</translation>
    </message>
    <message>
        <source>Benefit means</source>
        <translation>获益的定义</translation>
    </message>
    <message>
        <source>Bias %T1</source>
        <translation>偏倚 %T1</translation>
    </message>
    <message>
        <source>Bias (limits of agreement)</source>
        <translation>偏倚（一致性界限）</translation>
    </message>
    <message>
        <source>Bland-Altman: %N1 minus %N2</source>
        <translation>Bland-Altman：%N1 减 %N2</translation>
    </message>
    <message>
        <source>By variability</source>
        <translation>按变异</translation>
    </message>
    <message>
        <source>C-index %T1</source>
        <translation>C 指数 %T1</translation>
    </message>
    <message>
        <source>C-index of the AIPCO score: %T1</source>
        <translation>AIPCO 评分的 C 指数：%T1</translation>
    </message>
    <message>
        <source>C-index: %T1</source>
        <translation>C 指数：%T1</translation>
    </message>
    <message>
        <source>CUDA was asked for, but this build or this computer has no usable NVIDIA GPU</source>
        <translation>已要求使用 CUDA，但此版本或此计算机没有可用的 NVIDIA GPU</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Category %T1</source>
        <translation>类别 %T1</translation>
    </message>
    <message>
        <source>Cell count</source>
        <translation>细胞计数</translation>
    </message>
    <message>
        <source>Cell count (%1 at %L2)</source>
        <translation>细胞计数（%1，阈值 %L2）</translation>
    </message>
    <message>
        <source>Cell count (%1 at %L2) (%3)</source>
        <translation>细胞计数（%1，阈值 %L2）（%3）</translation>
    </message>
    <message>
        <source>Cells set aside</source>
        <translation>未计入的细胞</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>检查 %1</translation>
    </message>
    <message>
        <source>Check the data for training</source>
        <translation>检查训练数据</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Chi-squared test: %T1.</source>
        <translation>卡方检验：%T1。</translation>
    </message>
    <message>
        <source>Choose strata for the synthetic cohort that these patients have.</source>
        <translation>请为合成队列选择这些患者具有的分层。</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Classes ignored</source>
        <translation>已忽略的类别</translation>
    </message>
    <message>
        <source>Classifying patches</source>
        <translation>正在对图块分类</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ (95% CI)</source>
        <translation>Cohen κ (95% CI)</translation>
    </message>
    <message>
        <source>Cohen’s kappa %T1</source>
        <translation>Cohen κ %T1</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Cohorts of the study</source>
        <translation>研究的各队列</translation>
    </message>
    <message>
        <source>Comparing the raters</source>
        <translation>正在比较各阅片者</translation>
    </message>
    <message>
        <source>Complete or partial response, with exact intervals.</source>
        <translation>完全或部分缓解，附精确区间。</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>复制 %1</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>正在复制</translation>
    </message>
    <message>
        <source>Copying slides</source>
        <translation>正在复制切片</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>已修正</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Counting cells</source>
        <translation>正在计数细胞</translation>
    </message>
    <message>
        <source>Cox model%T1</source>
        <translation>Cox 模型%T1</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>临界值</translation>
    </message>
    <message>
        <source>Cut-off (AIPCO+ at or above it)</source>
        <translation>临界值（达到即为 AIPCO+）</translation>
    </message>
    <message>
        <source>DAB threshold</source>
        <translation>DAB 阈值</translation>
    </message>
    <message>
        <source>Demo model</source>
        <translation>演示模型</translation>
    </message>
    <message>
        <source>Demo model, trained on synthetic slides</source>
        <translation>演示模型，用合成切片训练</translation>
    </message>
    <message>
        <source>Detect tumour: %S1</source>
        <translation>检测肿瘤：%S1</translation>
    </message>
    <message>
        <source>Detecting tumour</source>
        <translation>正在检测肿瘤</translation>
    </message>
    <message>
        <source>Development figures: %L1 of %T2 from a training or cut-off cohort</source>
        <translation>开发阶段数据：%T2中有 %L1 位来自训练队列或临界值队列</translation>
    </message>
    <message>
        <source>Development figures: %L1 of %T2 used in training or to set the cut-off</source>
        <translation>开发阶段数据：%T2中有 %L1 位曾用于训练或确定临界值</translation>
    </message>
    <message>
        <source>Development figures: the validation data also chose which step was kept</source>
        <translation>开发阶段数据：验证数据也用于挑选保留哪一步</translation>
    </message>
    <message>
        <source>Development figures: these training patients also chose the models</source>
        <translation>开发阶段数据：这些训练患者也用于挑选模型</translation>
    </message>
    <message>
        <source>Difference (95% CI)</source>
        <translation>差值 (95% CI)</translation>
    </message>
    <message>
        <source>Difference (percentage points)</source>
        <translation>差值（百分点）</translation>
    </message>
    <message>
        <source>Discriminator</source>
        <translation>判别器</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Downloading the encoder</source>
        <translation>正在下载编码器</translation>
    </message>
    <message>
        <source>Each disc is a case, and grows with its inter-rater variability.</source>
        <translation>每个圆点代表一个病例，阅片者间变异越大，圆点越大。</translation>
    </message>
    <message>
        <source>Each disc is a case.</source>
        <translation>每个圆点代表一个病例。</translation>
    </message>
    <message>
        <source>Each disc is a patient.</source>
        <translation>每个圆点代表一位患者。</translation>
    </message>
    <message>
        <source>Each row’s shares add up to 100%. Below each is its number of patches.</source>
        <translation>每行的比例合计为 100%。比例下方为图块数。</translation>
    </message>
    <message>
        <source>Each score needs one label</source>
        <translation>每个评分需要一个标签</translation>
    </message>
    <message>
        <source>Each stratum of %N1 has its own baseline hazard.</source>
        <translation>%N1 的每一层各有其基线风险。</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>Encoding patches</source>
        <translation>正在编码图块</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件数</translation>
    </message>
    <message>
        <source>Every score is 0 or 1, and is read as negative or positive</source>
        <translation>所有评分均为 0 或 1，按阴性或阳性解读</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Excluded: %T1</source>
        <translation>已排除：%T1</translation>
    </message>
    <message>
        <source>Exploratory: AIPCO cut-off moved to %L1 from the model&apos;s %L2</source>
        <translation>探索性分析：AIPCO 临界值已由模型的 %L2 改为 %L1</translation>
    </message>
    <message>
        <source>Exploratory: AIPCO scores are not split at the model&apos;s cut-off</source>
        <translation>探索性分析：AIPCO 评分未按模型的临界值划分</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Fewer than 100 viable tumour cells</source>
        <translation>存活肿瘤细胞少于 100 个</translation>
    </message>
    <message>
        <source>Fewer than the %L1 tumour cells that a score needs were counted</source>
        <translation>计数的肿瘤细胞少于评分所需的 %L1 个</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Finding tissue</source>
        <translation>正在查找组织</translation>
    </message>
    <message>
        <source>Finds tumour, on %1</source>
        <translation>检测肿瘤，用于 %1</translation>
    </message>
    <message>
        <source>Fisher&apos;s exact test: %T1</source>
        <translation>Fisher 精确检验：%T1</translation>
    </message>
    <message>
        <source>Fisher’s exact test: %T1.</source>
        <translation>Fisher 精确检验：%T1。</translation>
    </message>
    <message>
        <source>Fleiss&apos; κ of %T1: %T2, on %T3</source>
        <translation>%T1的 Fleiss κ：%T2，基于 %T3</translation>
    </message>
    <message>
        <source>Flow of cases</source>
        <translation>病例流程</translation>
    </message>
    <message>
        <source>Flow of cases: agreement</source>
        <translation>病例流程：一致性</translation>
    </message>
    <message>
        <source>Flow of patients</source>
        <translation>患者流程</translation>
    </message>
    <message>
        <source>Flow of patients: %N1</source>
        <translation>患者流程：%N1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>For the share of cases, a panel’s height is 100%. %T1</source>
        <translation>就病例比例而言，每幅小图的高度为 100%。%T1</translation>
    </message>
    <message>
        <source>For the two that make the TPS: TC+ %T1, TC- %T2.</source>
        <translation>构成 TPS 的两类：TC+ %T1，TC- %T2。</translation>
    </message>
    <message>
        <source>Generate synthetic slides</source>
        <translation>生成合成切片</translation>
    </message>
    <message>
        <source>Generated pictures, not tissue</source>
        <translation>生成的图像，并非真实组织</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>生成器</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组别</translation>
    </message>
    <message>
        <source>H&amp;E slides</source>
        <translation>H&amp;E 切片</translation>
    </message>
    <message>
        <source>HR (95% CI)</source>
        <translation>HR (95% CI)</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>哈希值</translation>
    </message>
    <message>
        <source>Hazard ratio (95% CI)</source>
        <translation>风险比 (95% CI)</translation>
    </message>
    <message>
        <source>Hazard ratio (log scale)</source>
        <translation>风险比（对数刻度）</translation>
    </message>
    <message>
        <source>Hazard ratios are from Cox models with Efron&apos;s handling of ties, with Wald intervals and tests. Those beside the curves have no covariates or strata. The adjusted model uses the patients who have all its variables. Proportional hazards are assumed and were not tested. The C-index is Harrell&apos;s, with an infinitesimal jackknife interval.</source>
        <translation>风险比来自 Cox 模型，以 Efron 法处理结，采用 Wald 区间和检验。曲线旁的风险比不含协变量或分层。校正模型仅使用各变量均完整的患者。假定比例风险成立，但未作检验。C 指数为 Harrell C 指数，其区间采用无穷小刀切法。</translation>
    </message>
    <message>
        <source>Hazard ratios are unadjusted.</source>
        <translation>风险比未经校正。</translation>
    </message>
    <message>
        <source>Holding out by %T1 cannot leave both classes on both sides, so the model is not validated and its last step is kept.</source>
        <translation>按%T1留出无法使两侧都含两个类别，因此模型未经验证，并保留最后一步。</translation>
    </message>
    <message>
        <source>How the training went</source>
        <translation>训练过程</translation>
    </message>
    <message>
        <source>IMMUNOSLIDE_FEATURES_GB is &quot;%1&quot;, which is not a number of gigabytes</source>
        <translation>IMMUNOSLIDE_FEATURES_GB 为“%1”，不是以 GB 计的数值</translation>
    </message>
    <message>
        <source>ImmunoSlide %1, on %2 at %3 UTC.</source>
        <translation>ImmunoSlide %1，%2 %3 UTC。</translation>
    </message>
    <message>
        <source>Inception v2, autoencoder</source>
        <translation>Inception v2，自编码器</translation>
    </message>
    <message>
        <source>Interaction of %N1: %T2</source>
        <translation>%N1 的交互作用：%T2</translation>
    </message>
    <message>
        <source>Interaction test: %T1</source>
        <translation>交互作用检验：%T1</translation>
    </message>
    <message>
        <source>Intervals are 95%. A figure whose denominator is zero is undefined. Research use only.</source>
        <translation>区间均为 95% 区间。分母为零的指标无定义。仅供科研使用。</translation>
    </message>
    <message>
        <source>Intervals are 95%. Tests are two-sided and not adjusted for multiple comparisons. Research use only.</source>
        <translation>区间均为 95% 区间。检验均为双侧，未作多重比较校正。仅供科研使用。</translation>
    </message>
    <message>
        <source>It could be %P1</source>
        <translation>可能是 %P1</translation>
    </message>
    <message>
        <source>It has seen only synthetic slides, and means nothing on a real one.</source>
        <translation>它只见过合成切片，对真实切片没有意义。</translation>
    </message>
    <message>
        <source>It is not validated: that takes outlines on the slides of other patients.</source>
        <translation>模型未经验证：验证需要其他患者切片上的轮廓。</translation>
    </message>
    <message>
        <source>It is not validated: that takes test patients who benefited and some who did not.</source>
        <translation>模型未经验证：验证需要获益和未获益两类测试患者。</translation>
    </message>
    <message>
        <source>It is not validated: that takes tumour and other tissue that it did not learn from.</source>
        <translation>模型未经验证：验证需要它未学习过的肿瘤和其他组织。</translation>
    </message>
    <message>
        <source>Its task failed %L1 times and left no log. Can the nodes write in %2?</source>
        <translation>其子任务失败了 %L1 次，且未留下日志。计算节点能否写入 %2？</translation>
    </message>
    <message>
        <source>Its task failed %L1 times%T2. The log %3 ends: %T4</source>
        <translation>其子任务失败了 %L1 次%T2。日志 %3 的结尾为：%T4</translation>
    </message>
    <message>
        <source>Landmark survival (95% CI)</source>
        <translation>各时点生存率 (95% CI)</translation>
    </message>
    <message>
        <source>Learning so far</source>
        <translation>当前学习进展</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>Left out, as a total: %P1</source>
        <translation>作为合计行略去：%P1</translation>
    </message>
    <message>
        <source>Left out, because it differs between one patient&apos;s rows: %P1</source>
        <translation>因同一患者各行的取值不同而略去：%P1</translation>
    </message>
    <message>
        <source>Less than the %L1 mm² of tumour that a score needs was found.</source>
        <translation>发现的肿瘤少于评分所需的 %L1 mm²。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>许可协议</translation>
    </message>
    <message>
        <source>Likelihood ratio test: %T1</source>
        <translation>似然比检验：%T1</translation>
    </message>
    <message>
        <source>Limit on inter-rater variability (percentage points)</source>
        <translation>阅片者间变异的上限（百分点）</translation>
    </message>
    <message>
        <source>Limit on variability</source>
        <translation>变异上限</translation>
    </message>
    <message>
        <source>Limits of agreement %L1 to %L2</source>
        <translation>一致性界限 %L1 至 %L2</translation>
    </message>
    <message>
        <source>Lin %T1</source>
        <translation>Lin %T1</translation>
    </message>
    <message>
        <source>Lin and Pearson: correlation. MAE: mean error, in percentage points. OPA, NPA and PPA: overall, negative and positive agreement.</source>
        <translation>Lin 和 Pearson：相关系数。MAE：平均误差，单位为百分点。OPA、NPA 和 PPA：总体、阴性和阳性符合率。</translation>
    </message>
    <message>
        <source>Lin&apos;s concordance uses 1/n moments, and MAE is the mean absolute difference in percentage points. The Bland-Altman limits are the bias less and plus 1.96 standard deviations. These use numbers only: a category such as &lt;1% is never turned into one.</source>
        <translation>Lin 一致性相关系数采用 1/n 矩，MAE 为平均绝对差，单位为百分点。Bland-Altman 界限为偏倚加减 1.96 个标准差。这些指标只使用数值：&lt;1% 之类的类别不会被换算成数值。</translation>
    </message>
    <message>
        <source>Lin’s coefficient</source>
        <translation>Lin 系数</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>正在加载模型</translation>
    </message>
    <message>
        <source>Log-rank %T1</source>
        <translation>Log-rank %T1</translation>
    </message>
    <message>
        <source>Log-rank test: %T1</source>
        <translation>Log-rank 检验：%T1</translation>
    </message>
    <message>
        <source>Looking for cached features</source>
        <translation>正在查找已缓存的特征</translation>
    </message>
    <message>
        <source>Looking for slides</source>
        <translation>正在查找切片</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Loss curves</source>
        <translation>损失曲线</translation>
    </message>
    <message>
        <source>Lymphocytes+</source>
        <translation>淋巴细胞+</translation>
    </message>
    <message>
        <source>Lymphocytes-</source>
        <translation>淋巴细胞-</translation>
    </message>
    <message>
        <source>MAE %T1</source>
        <translation>MAE %T1</translation>
    </message>
    <message>
        <source>MAE (points)</source>
        <translation>MAE（百分点）</translation>
    </message>
    <message>
        <source>Macrophages</source>
        <translation>巨噬细胞</translation>
    </message>
    <message>
        <source>Making synthetic slides</source>
        <translation>正在生成合成切片</translation>
    </message>
    <message>
        <source>Map PD-L1: %S1</source>
        <translation>PD-L1 分析：%S1</translation>
    </message>
    <message>
        <source>Mapping AIPCO</source>
        <translation>正在生成 AIPCO 图谱</translation>
    </message>
    <message>
        <source>Mapping PD-L1 regions</source>
        <translation>正在划分 PD-L1 区域</translation>
    </message>
    <message>
        <source>Maps PD-L1 regions for the TPS, on %1</source>
        <translation>为 TPS 划分 PD-L1 区域，用于 %1</translation>
    </message>
    <message>
        <source>Mean inter-rater variability: %T1</source>
        <translation>阅片者间平均变异：%T1</translation>
    </message>
    <message>
        <source>Mean of the models</source>
        <translation>各模型均值</translation>
    </message>
    <message>
        <source>Mean of the two scores (%)</source>
        <translation>两个评分的均值 (%)</translation>
    </message>
    <message>
        <source>Mean, months (95% CI)</source>
        <translation>均值，月 (95% CI)</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Median %1, months (95% CI)</source>
        <translation>中位 %1，月 (95% CI)</translation>
    </message>
    <message>
        <source>Median %L1</source>
        <translation>中位数 %L1</translation>
    </message>
    <message>
        <source>Median (95% CI)</source>
        <translation>中位数 (95% CI)</translation>
    </message>
    <message>
        <source>Median (quartiles)</source>
        <translation>中位数（四分位数）</translation>
    </message>
    <message>
        <source>Median of the others</source>
        <translation>其他评分者的中位数</translation>
    </message>
    <message>
        <source>Median of the readers</source>
        <translation>阅片者的中位数</translation>
    </message>
    <message>
        <source>Median overall survival after each stage</source>
        <translation>各阶段后的中位总生存期</translation>
    </message>
    <message>
        <source>Median, months (95% CI)</source>
        <translation>中位数，月 (95% CI)</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Mixed: %L1 of the signed scores are from another model or method</source>
        <translation>混合：已签发的评分中有 %L1 个来自其他模型或方法</translation>
    </message>
    <message>
        <source>Mixed: %L1 of the signed scores is from another model or method</source>
        <translation>混合：已签发的评分中有 %L1 个来自其他模型或方法</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Model for %1: %2 (demo model), with hash %3.</source>
        <translation>%1 模型：%2（演示模型），哈希值 %3。</translation>
    </message>
    <message>
        <source>Model for %1: %S2, with hash %3.</source>
        <translation>%1 模型：%S2，哈希值 %3。</translation>
    </message>
    <message>
        <source>Model hash</source>
        <translation>模型哈希值</translation>
    </message>
    <message>
        <source>Models are compared with the readers only.</source>
        <translation>模型仅与阅片者比较。</translation>
    </message>
    <message>
        <source>Models kept</source>
        <translation>保留的模型</translation>
    </message>
    <message>
        <source>Model’s hash</source>
        <translation>模型哈希值</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Months from the landmark at %L1</source>
        <translation>自界标时点（%L1）起的月数</translation>
    </message>
    <message>
        <source>NPA %T1</source>
        <translation>NPA %T1</translation>
    </message>
    <message>
        <source>NPA (95% CI)</source>
        <translation>NPA (95% CI)</translation>
    </message>
    <message>
        <source>Name the trial that is to stand before each id</source>
        <translation>请填写要加在每个编号前的试验名</translation>
    </message>
    <message>
        <source>Necrosis</source>
        <translation>坏死</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>需要复核</translation>
    </message>
    <message>
        <source>Negative tumour</source>
        <translation>阴性肿瘤</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Networks by agreement with the readers</source>
        <translation>各网络与阅片者的一致性排序</translation>
    </message>
    <message>
        <source>No cohort of this study has been given a role</source>
        <translation>此研究的队列均未指定用途</translation>
    </message>
    <message>
        <source>No patient</source>
        <translation>无患者</translation>
    </message>
    <message>
        <source>No patient has the role &quot;test&quot;, so the model is not validated.</source>
        <translation>没有患者的用途为“测试”，因此模型未经验证。</translation>
    </message>
    <message>
        <source>No sampled patch of %L1 µm holds enough tissue that the outlines allow.</source>
        <translation>抽取的 %L1 µm 图块在轮廓允许的范围内均未含足够的组织。</translation>
    </message>
    <message>
        <source>No sampled patch of %L1 µm holds enough tissue.</source>
        <translation>抽取的 %L1 µm 图块均未含足够的组织。</translation>
    </message>
    <message>
        <source>No sampled patch of %L1 µm holds enough tumour that the outlines allow.</source>
        <translation>抽取的 %L1 µm 图块在轮廓允许的范围内均未含足够的肿瘤。</translation>
    </message>
    <message>
        <source>No sampled patch of %L1 µm holds enough tumour.</source>
        <translation>抽取的 %L1 µm 图块均未含足够的肿瘤。</translation>
    </message>
    <message>
        <source>No score of %N1 is above 1; they are read as percentages</source>
        <translation>%N1 的评分均不超过 1；按百分数解读</translation>
    </message>
    <message>
        <source>No slide of this study has outlines to train on. Outline some TC+, TC- and Stroma on an IHC slide, and try again</source>
        <translation>此研究的切片均没有可供训练的轮廓。请在 IHC 切片上勾画一些 TC+、TC- 和间质后重试</translation>
    </message>
    <message>
        <source>No slide of this study has outlines to train on. Outline some Tumor and Other on an H&amp;E slide, and try again</source>
        <translation>此研究的切片均没有可供训练的轮廓。请在 H&amp;E 切片上勾画一些“肿瘤”和“其他”后重试</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>No stroma is outlined, so the network may take stroma for tumour.</source>
        <translation>未勾画间质，网络可能把间质误认为肿瘤。</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>文件或文件夹不存在</translation>
    </message>
    <message>
        <source>No tissue is left to score.</source>
        <translation>没有剩余可评分的组织。</translation>
    </message>
    <message>
        <source>No tissue was found that is free of ink and large enough to analyse.</source>
        <translation>未发现既无墨迹又足够大的可分析组织。</translation>
    </message>
    <message>
        <source>No tissue was found.</source>
        <translation>未发现组织。</translation>
    </message>
    <message>
        <source>No trial</source>
        <translation>无试验</translation>
    </message>
    <message>
        <source>No tumour</source>
        <translation>无肿瘤</translation>
    </message>
    <message>
        <source>No tumour cells were counted, and a score needs %L1.</source>
        <translation>未计数到肿瘤细胞，而评分需要 %L1 个。</translation>
    </message>
    <message>
        <source>No usable model</source>
        <translation>没有可用的模型</translation>
    </message>
    <message>
        <source>Non-tissue</source>
        <translation>非组织</translation>
    </message>
    <message>
        <source>None of the %L1 models ranked a patient who benefited first among those it held out. These slides may not show who benefits, or there may be too few patients to learn it from.</source>
        <translation>%L1 个模型均未能把获益患者排在其留出患者的首位。这些切片可能无法反映谁会获益，或者患者太少，不足以学习。</translation>
    </message>
    <message>
        <source>None: no trained model was used</source>
        <translation>无：未使用训练模型</translation>
    </message>
    <message>
        <source>Not evaluable</source>
        <translation>不可评估</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>未评分</translation>
    </message>
    <message>
        <source>Not selected</source>
        <translation>未入选</translation>
    </message>
    <message>
        <source>Not selected: %T1</source>
        <translation>未入选：%T1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Number at risk</source>
        <translation>风险人数</translation>
    </message>
    <message>
        <source>OPA %T1</source>
        <translation>OPA %T1</translation>
    </message>
    <message>
        <source>OPA (95% CI)</source>
        <translation>OPA (95% CI)</translation>
    </message>
    <message>
        <source>ORR (95% CI)</source>
        <translation>ORR (95% CI)</translation>
    </message>
    <message>
        <source>OS status</source>
        <translation>OS 状态</translation>
    </message>
    <message>
        <source>OS time</source>
        <translation>OS 时间</translation>
    </message>
    <message>
        <source>Objective response</source>
        <translation>客观缓解</translation>
    </message>
    <message>
        <source>Objective response rate</source>
        <translation>客观缓解率</translation>
    </message>
    <message>
        <source>Of %T1 in %2, %L3 were analysed (%N4); the flow table gives the reason for each of the others.</source>
        <translation>%2 的 %T1中有 %L3 位纳入分析（%N4）；其余患者的原因见流程表。</translation>
    </message>
    <message>
        <source>Of %T1 in %2, 1 was analysed (%N3); the flow table gives the reason for each of the others.</source>
        <translation>%2 的 %T1中有 1 位纳入分析（%N3）；其余患者的原因见流程表。</translation>
    </message>
    <message>
        <source>Of the signed scores, %L1 came from another model or method.</source>
        <translation>已签发的评分中有 %L1 个来自其他模型或方法。</translation>
    </message>
    <message>
        <source>Of these, %T1</source>
        <translation>其中，%T1</translation>
    </message>
    <message>
        <source>On the test patients, the AUC is %T1.</source>
        <translation>在测试患者中，AUC 为 %T1。</translation>
    </message>
    <message>
        <source>On the validation patches, the AUC is %T1 and the accuracy %T2.</source>
        <translation>在验证图块上，AUC 为 %T1，准确率为 %T2。</translation>
    </message>
    <message>
        <source>On the validation slides, it gets %T1 of each class right on average.</source>
        <translation>在验证切片上，各类别的平均正确率为 %T1。</translation>
    </message>
    <message>
        <source>Only acgan, vgg-ae and inception-ae learn from the unlabelled slides.</source>
        <translation>只有 acgan、vgg-ae 和 inception-ae 会从无标签切片中学习。</translation>
    </message>
    <message>
        <source>Only patients at risk at the landmark, %L1, are included, and time counts from it.</source>
        <translation>仅纳入在界标时点（%L1）仍处于风险中的患者，时间自该时点起算。</translation>
    </message>
    <message>
        <source>Only the paper&apos;s recipe has a set number of views; this one varies every patch anew.</source>
        <translation>只有论文的方案有固定的视图数；此方案每次都会重新变换图块。</translation>
    </message>
    <message>
        <source>Opening slides</source>
        <translation>正在打开切片</translation>
    </message>
    <message>
        <source>Opening the slide</source>
        <translation>正在打开切片</translation>
    </message>
    <message>
        <source>Opening the slides</source>
        <translation>正在打开切片</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Other tissue</source>
        <translation>其他组织</translation>
    </message>
    <message>
        <source>Out of focus</source>
        <translation>失焦</translation>
    </message>
    <message>
        <source>Outcomes by trial (Table 1)</source>
        <translation>各试验的结局（表 1）</translation>
    </message>
    <message>
        <source>Outlined</source>
        <translation>勾画</translation>
    </message>
    <message>
        <source>Outlined patches</source>
        <translation>已勾画的图块</translation>
    </message>
    <message>
        <source>Outlines steered %N1 on %L2 of the slides</source>
        <translation>%N1 在 %L2 张切片上受轮廓引导</translation>
    </message>
    <message>
        <source>Over a tenth of the tumour-free validation patches look wholly like tumour to this detector, so it cannot keep them from AIPCO.</source>
        <translation>超过十分之一的无肿瘤验证图块被此检测器完全判为肿瘤，因此它无法阻止这些图块进入 AIPCO。</translation>
    </message>
    <message>
        <source>Overall survival</source>
        <translation>总生存</translation>
    </message>
    <message>
        <source>PD-L1 case report</source>
        <translation>PD-L1 病例报告</translation>
    </message>
    <message>
        <source>PD-L1 category</source>
        <translation>PD-L1 类别</translation>
    </message>
    <message>
        <source>PD-L1: no value of %1 is above 1, so say whether 0.5 means 0.5% or 50%</source>
        <translation>PD-L1：%1 的取值均不超过 1，请说明 0.5 表示 0.5% 还是 50%</translation>
    </message>
    <message>
        <source>PFS status</source>
        <translation>PFS 状态</translation>
    </message>
    <message>
        <source>PFS time</source>
        <translation>PFS 时间</translation>
    </message>
    <message>
        <source>PPA %T1</source>
        <translation>PPA %T1</translation>
    </message>
    <message>
        <source>PPA (95% CI)</source>
        <translation>PPA (95% CI)</translation>
    </message>
    <message>
        <source>Page %L1</source>
        <translation>第 %L1 页</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Patient %1</source>
        <translation>患者 %1</translation>
    </message>
    <message>
        <source>Patient %1 cannot be removed: they have submitted reads. Nobody was removed</source>
        <translation>无法移除患者 %1：其有已提交的判读。未移除任何患者</translation>
    </message>
    <message>
        <source>Patient %L1 of %L2: %T3</source>
        <translation>第 %L1/%L2 位患者：%T3</translation>
    </message>
    <message>
        <source>Patient id</source>
        <translation>患者编号</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Patients %1 and %2 may be one person</source>
        <translation>患者 %1 和 %2 可能是同一人</translation>
    </message>
    <message>
        <source>Patients that no kept model held out</source>
        <translation>未被任何保留模型留出的患者</translation>
    </message>
    <message>
        <source>Patients with no response on record are left out.</source>
        <translation>无疗效记录的患者未计入。</translation>
    </message>
    <message>
        <source>Patients with no slide (%L1): %P2</source>
        <translation>没有切片的患者（%L1）：%P2</translation>
    </message>
    <message>
        <source>Pearson %T1</source>
        <translation>Pearson %T1</translation>
    </message>
    <message>
        <source>Pearson&apos;s χ² test (too many tables for Fisher&apos;s): %T1</source>
        <translation>Pearson χ² 检验（表格过多，无法用 Fisher 法）：%T1</translation>
    </message>
    <message>
        <source>Pearson’s r</source>
        <translation>Pearson r</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素尺寸</translation>
    </message>
    <message>
        <source>Positive cells</source>
        <translation>阳性细胞</translation>
    </message>
    <message>
        <source>Positive tumour</source>
        <translation>阳性肿瘤</translation>
    </message>
    <message>
        <source>Precision (up) against recall (across), each from 0 to 1</source>
        <translation>精确率（纵轴）对召回率（横轴），均为 0 至 1</translation>
    </message>
    <message>
        <source>Precision and recall on the patients that each model held out</source>
        <translation>各模型在其留出患者上的精确率和召回率</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Preparing the tasks</source>
        <translation>正在准备子任务</translation>
    </message>
    <message>
        <source>Preset and seed</source>
        <translation>预设和随机种子</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Progression-free survival</source>
        <translation>无进展生存</translation>
    </message>
    <message>
        <source>QuPath GeoJSON, ASAP XML, ImageScope XML or Hamamatsu NDPA</source>
        <translation>QuPath GeoJSON、ASAP XML、ImageScope XML 或 Hamamatsu NDPA</translation>
    </message>
    <message>
        <source>Quartiles %L1 and %L2</source>
        <translation>四分位数 %L1 和 %L2</translation>
    </message>
    <message>
        <source>ROC AUC %T1</source>
        <translation>ROC AUC %T1</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统为只读</translation>
    </message>
    <message>
        <source>Reading patches</source>
        <translation>正在读取图块</translation>
    </message>
    <message>
        <source>Reading the examples</source>
        <translation>正在读取样本</translation>
    </message>
    <message>
        <source>Reading the outlines</source>
        <translation>正在读取轮廓</translation>
    </message>
    <message>
        <source>Reads that were not blinded: %L1.</source>
        <translation>非盲态判读：%L1。</translation>
    </message>
    <message>
        <source>Reads that were not blinded: %T1</source>
        <translation>非盲态判读：%T1</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>重建</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Reference: %T1. Positive at %L2% or more.%T3</source>
        <translation>参照：%T1。≥%L2% 为阳性。%T3</translation>
    </message>
    <message>
        <source>Region network (by area)</source>
        <translation>区域网络（按面积）</translation>
    </message>
    <message>
        <source>Remarks on the outlines</source>
        <translation>关于轮廓的提示</translation>
    </message>
    <message>
        <source>Reported PD-L1</source>
        <translation>已报告的 PD-L1</translation>
    </message>
    <message>
        <source>Research use only</source>
        <translation>仅供科研使用</translation>
    </message>
    <message>
        <source>Research use only. Not for diagnosis or for decisions on treatment.</source>
        <translation>仅供科研使用。不得用于诊断或治疗决策。由 AI 模型翻译。</translation>
    </message>
    <message>
        <source>Research use only. Not for diagnosis or treatment decisions.</source>
        <translation>仅供科研使用。不得用于诊断或治疗决策。由 AI 模型翻译。</translation>
    </message>
    <message>
        <source>Responders</source>
        <translation>缓解例数</translation>
    </message>
    <message>
        <source>Responders, ORR (95% CI)</source>
        <translation>缓解例数，ORR (95% CI)</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>疗效</translation>
    </message>
    <message>
        <source>Response rate (%)</source>
        <translation>缓解率 (%)</translation>
    </message>
    <message>
        <source>Restricted mean survival to %T1</source>
        <translation>截至 %T1的限制平均生存时间</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>SYNTH from %N1</source>
        <translation>SYNTH，抽自 %N1</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样例</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Score AIPCO: %S1</source>
        <translation>AIPCO 评分：%S1</translation>
    </message>
    <message>
        <source>Scored area</source>
        <translation>评分面积</translation>
    </message>
    <message>
        <source>Scored tissue</source>
        <translation>参与评分的组织</translation>
    </message>
    <message>
        <source>Scorer</source>
        <translation>评分者</translation>
    </message>
    <message>
        <source>Scores AIPCO, on %1</source>
        <translation>计算 AIPCO 评分，用于 %1</translation>
    </message>
    <message>
        <source>Scoring sampled patches</source>
        <translation>正在为抽样图块评分</translation>
    </message>
    <message>
        <source>Scoring the validation slides</source>
        <translation>正在为验证切片评分</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>入选</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Setting AIPCO&apos;s tumour filter</source>
        <translation>正在设定 AIPCO 的肿瘤过滤器</translation>
    </message>
    <message>
        <source>Settings hash</source>
        <translation>设置哈希值</translation>
    </message>
    <message>
        <source>Shallow VGG</source>
        <translation>浅层 VGG</translation>
    </message>
    <message>
        <source>Shallow VGG, autoencoder</source>
        <translation>浅层 VGG，自编码器</translation>
    </message>
    <message>
        <source>Shape %L1%T2: %T3</source>
        <translation>图形 %L1%T2：%T3</translation>
    </message>
    <message>
        <source>Share of cases within the limit</source>
        <translation>上限以内的病例比例</translation>
    </message>
    <message>
        <source>Shuffled control, stage %L1: %T2</source>
        <translation>置换对照，第 %L1 阶段：%T2</translation>
    </message>
    <message>
        <source>Shuffled labels: AUC on the true test labels</source>
        <translation>置换标签：按真实测试标签的 AUC</translation>
    </message>
    <message>
        <source>Shuffled labels: models kept</source>
        <translation>置换标签：保留的模型</translation>
    </message>
    <message>
        <source>Shuffled labels: test AUC (95% CI)</source>
        <translation>置换标签：测试 AUC (95% CI)</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>签发</translation>
    </message>
    <message>
        <source>Single patches are held out, so the validation figures are too good if they share patients with the training ones. To hold out patients, give each a subfolder in tumor and in other.</source>
        <translation>留出的是单个图块，若它们与训练图块来自相同患者，验证结果会偏好。若要按患者留出，请在 tumor 和 other 中为每位患者建立子文件夹。</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Slide %L1 of %L2: %T3</source>
        <translation>第 %L1/%L2 张切片：%T3</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Slides scored by %S1: %T2</source>
        <translation>由 %S1 评分的切片：%T2</translation>
    </message>
    <message>
        <source>Slides that a table names, with no file yet (%L1): %P2</source>
        <translation>表格中列出但尚无文件的切片（%L1）：%P2</translation>
    </message>
    <message>
        <source>Slides with no usable patch (%L1) were left out; their patients&apos; other slides count.</source>
        <translation>没有可用图块的切片（%L1）已略去；这些患者的其他切片仍计入。</translation>
    </message>
    <message>
        <source>Small VGG</source>
        <translation>小型 VGG</translation>
    </message>
    <message>
        <source>Software, and the study’s models</source>
        <translation>软件及研究所用的模型</translation>
    </message>
    <message>
        <source>Spearman against the category: %T1</source>
        <translation>与类别的 Spearman 相关：%T1</translation>
    </message>
    <message>
        <source>Spearman against the percentage: %T1</source>
        <translation>与百分数的 Spearman 相关：%T1</translation>
    </message>
    <message>
        <source>Spearman, by category: %T1</source>
        <translation>Spearman 相关（按类别）：%T1</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Stage %L1 loss</source>
        <translation>第 %L1 阶段损失</translation>
    </message>
    <message>
        <source>Stage %L1: %T2</source>
        <translation>第 %L1 阶段：%T2</translation>
    </message>
    <message>
        <source>Stage 2 kept %L1 of %L2 models, and chance alone would keep about %L3, so being kept says little here.</source>
        <translation>第 2 阶段保留了 %L2 个模型中的 %L1 个，而仅凭偶然也会保留约 %L3 个，因此被保留并不能说明什么。</translation>
    </message>
    <message>
        <source>Stain</source>
        <translation>染色</translation>
    </message>
    <message>
        <source>Staining failed</source>
        <translation>染色失败</translation>
    </message>
    <message>
        <source>Started from</source>
        <translation>起始模型</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Step kept</source>
        <translation>保留的步数</translation>
    </message>
    <message>
        <source>Stratified by %N1</source>
        <translation>按%N1分层</translation>
    </message>
    <message>
        <source>Stratified log-rank test: %T1</source>
        <translation>分层 log-rank 检验：%T1</translation>
    </message>
    <message>
        <source>Stroma</source>
        <translation>间质</translation>
    </message>
    <message>
        <source>Stronger squares hold more cases, on a log scale.</source>
        <translation>方格颜色越深，病例越多（对数刻度）。</translation>
    </message>
    <message>
        <source>Stronger squares hold more patients, on a log scale.</source>
        <translation>方格颜色越深，患者越多（对数刻度）。</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>学生模型</translation>
    </message>
    <message>
        <source>Study report: %1</source>
        <translation>研究报告：%1</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <translation>研究：%1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Survival is the Kaplan-Meier estimate with log-log Greenwood bands. A patient censored at an event&apos;s time is at risk for it. The median is the first time that the curve is at or below one half, and its interval is where each edge of the band first is. Groups are compared by the log-rank test, and a value at a cut-off belongs to the group above it. The restricted mean is the area under the curve up to the horizon, with a normal interval.</source>
        <translation>生存率为 Kaplan-Meier 估计，置信带采用 log-log 变换的 Greenwood 法。在事件发生时点删失的患者计入该时点的风险集。中位数为曲线首次降至二分之一或以下的时间，其区间为置信带两条边界首次降至该水平的时间。组间比较采用 log-rank 检验，恰好等于临界值的数值归入较高一组。限制平均生存时间为曲线下截至时限的面积，采用正态区间。</translation>
    </message>
    <message>
        <source>Synthetic cohort (SYNTH): a draw of %T1 with seed %L2</source>
        <translation>合成队列（SYNTH）：抽取 %T1，随机种子 %L2</translation>
    </message>
    <message>
        <source>Synthetic data, not real patients</source>
        <translation>合成数据，并非真实患者</translation>
    </message>
    <message>
        <source>TPS %L1</source>
        <translation>TPS %L1</translation>
    </message>
    <message>
        <source>TPS category</source>
        <translation>TPS 类别</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Test %1: hazard ratio of AIPCO+</source>
        <translation>测试 %1：AIPCO+ 的风险比</translation>
    </message>
    <message>
        <source>Test AUC (95% CI)</source>
        <translation>测试 AUC (95% CI)</translation>
    </message>
    <message>
        <source>Test OS%1</source>
        <translation>测试 OS%1</translation>
    </message>
    <message>
        <source>Test PFS%1</source>
        <translation>测试 PFS%1</translation>
    </message>
    <message>
        <source>Test patients with no label (%L1) count in the survival figures, but not in the AUC.</source>
        <translation>无标签的测试患者（%L1）计入生存分析，但不计入 AUC。</translation>
    </message>
    <message>
        <source>Test patients%1</source>
        <translation>测试患者%1</translation>
    </message>
    <message>
        <source>That is not clearly better than chance.</source>
        <translation>这并未明显优于随机。</translation>
    </message>
    <message>
        <source>That lets pass</source>
        <translation>通过比例</translation>
    </message>
    <message>
        <source>That shape is by %1, and only its author can change it</source>
        <translation>该图形由 %1 绘制，只有作者才能更改</translation>
    </message>
    <message>
        <source>That vertex is no longer part of the shape</source>
        <translation>该顶点已不属于此图形</translation>
    </message>
    <message>
        <source>The AIPCO cut-off, which lies from 0 to 1,</source>
        <translation>AIPCO 临界值（范围为 0 至 1）</translation>
    </message>
    <message>
        <source>The Cox model would have more than %L1 terms; choose fewer covariates or levels</source>
        <translation>Cox 模型的项数将超过 %L1；请减少协变量或水平</translation>
    </message>
    <message>
        <source>The bar spans the quartiles, and the ring is the median.</source>
        <translation>粗线表示四分位距，圆环为中位数。</translation>
    </message>
    <message>
        <source>The bias is the mean of other less reference, in percentage points</source>
        <translation>偏倚为其他评分减去参照评分的均值，单位为百分点</translation>
    </message>
    <message>
        <source>The class&apos;s name</source>
        <translation>类别名称</translation>
    </message>
    <message>
        <source>The control shuffles the training and the test labels. It checks the procedure for leaks, and does not show that the model works.</source>
        <translation>该对照同时打乱训练和测试标签。它用于检查流程有无数据泄漏，不能证明模型有效。</translation>
    </message>
    <message>
        <source>The control with shuffled labels needs test patients of both kinds to be judged.</source>
        <translation>评判置换标签对照需要两类测试患者。</translation>
    </message>
    <message>
        <source>The cut-off cannot be %L1; it is a percentage above 0</source>
        <translation>临界值不能为 %L1；它应是大于 0 的百分数</translation>
    </message>
    <message>
        <source>The cut-off rests on fewer than 20 patients (%L1), so it is uncertain.</source>
        <translation>临界值依据的患者不足 20 位（%L1），因此并不可靠。</translation>
    </message>
    <message>
        <source>The dashed line is chance.</source>
        <translation>虚线表示随机水平。</translation>
    </message>
    <message>
        <source>The demo has from 1 to %L1 patients, not %L2</source>
        <translation>演示可有 1 至 %L1 位患者，而不是 %L2 位</translation>
    </message>
    <message>
        <source>The encoder is under %S1</source>
        <translation>编码器的许可协议为 %S1</translation>
    </message>
    <message>
        <source>The features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>The file is damaged: %1</source>
        <translation>文件已损坏：%1</translation>
    </message>
    <message>
        <source>The file: %T1</source>
        <translation>文件：%T1</translation>
    </message>
    <message>
        <source>The filter</source>
        <translation>筛选条件</translation>
    </message>
    <message>
        <source>The first is the new model. A slide in which a network finds too little tumour does not count for it.</source>
        <translation>第一个即新模型。若某网络在一张切片中找到的肿瘤过少，则该切片不计入该网络。</translation>
    </message>
    <message>
        <source>The horizon of the restricted mean</source>
        <translation>限制平均生存时间的时限</translation>
    </message>
    <message>
        <source>The interaction, %N1, has a likelihood ratio test, and the treatment effects within the marker&apos;s groups come from the same model.</source>
        <translation>交互作用 %N1 采用似然比检验，标志物各组内的治疗效应来自同一模型。</translation>
    </message>
    <message>
        <source>The landmark</source>
        <translation>界标时点</translation>
    </message>
    <message>
        <source>The median of the readers&apos; stated scores</source>
        <translation>阅片者所报评分的中位数</translation>
    </message>
    <message>
        <source>The median of the scores that the readers&apos; outlines give</source>
        <translation>由阅片者轮廓得出的评分的中位数</translation>
    </message>
    <message>
        <source>The model and its checkpoints</source>
        <translation>模型及其检查点</translation>
    </message>
    <message>
        <source>The model was trained on this slide</source>
        <translation>模型曾用此切片训练</translation>
    </message>
    <message>
        <source>The objective response rate is the share of responders among %T1. Its interval is exact (Clopper-Pearson), and groups are compared by Fisher&apos;s exact test.</source>
        <translation>客观缓解率为缓解者在%T1中所占的比例。其区间为精确区间（Clopper-Pearson），组间比较采用 Fisher 精确检验。</translation>
    </message>
    <message>
        <source>The objective response rate is the share of responders among %T1. Its interval is exact (Clopper-Pearson), and groups are compared by Pearson&apos;s χ² test.</source>
        <translation>客观缓解率为缓解者在%T1中所占的比例。其区间为精确区间（Clopper-Pearson），组间比较采用 Pearson χ² 检验。</translation>
    </message>
    <message>
        <source>The outlines cannot be processed (%1)</source>
        <translation>无法处理这些轮廓（%1）</translation>
    </message>
    <message>
        <source>The outlines leave no tissue to analyse. Were they drawn on this slide?</source>
        <translation>按这些轮廓，没有可分析的组织。它们是在此切片上绘制的吗？</translation>
    </message>
    <message>
        <source>The outlines leave no tissue to score. Were they drawn on this slide?</source>
        <translation>按这些轮廓，没有可评分的组织。它们是在此切片上绘制的吗？</translation>
    </message>
    <message>
        <source>The rater&apos;s name</source>
        <translation>阅片者姓名</translation>
    </message>
    <message>
        <source>The reason for unblinding</source>
        <translation>揭盲原因</translation>
    </message>
    <message>
        <source>The reason why the slide is not evaluable</source>
        <translation>切片不可评估的原因</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>The reference &quot;%N1&quot; has no patient in this analysis; the groups are %N2</source>
        <translation>参照“%N1”在本次分析中没有患者；现有的组为 %N2</translation>
    </message>
    <message>
        <source>The round&apos;s name</source>
        <translation>轮次名称</translation>
    </message>
    <message>
        <source>The same slide is filed under %1 and %2</source>
        <translation>同一张切片同时归在 %1 和 %2 名下</translation>
    </message>
    <message>
        <source>The slide’s outlines or pixel size have changed since this score was signed</source>
        <translation>此评分签发后，切片的轮廓或像素尺寸已改变</translation>
    </message>
    <message>
        <source>The smaller training class has only %L1 patients, so each model is judged on at most two of them, and may be kept by luck.</source>
        <translation>较小的训练类别只有 %L1 位患者，每个模型最多用其中两位来评判，可能因偶然而被保留。</translation>
    </message>
    <message>
        <source>The stored outline of an annotation is damaged</source>
        <translation>某个标注的已存轮廓已损坏</translation>
    </message>
    <message>
        <source>The stratum</source>
        <translation>分层</translation>
    </message>
    <message>
        <source>The study already has a round named %1</source>
        <translation>研究中已有名为 %1 的轮次</translation>
    </message>
    <message>
        <source>The study has this slide as %1, under patient %2</source>
        <translation>研究中已有此切片，名为 %1，属于患者 %2</translation>
    </message>
    <message>
        <source>The synthetic cohort has two counts for %N1</source>
        <translation>合成队列为 %N1 指定了两个人数</translation>
    </message>
    <message>
        <source>The synthetic cohort needs %T1 with %N2, but there are only %L3</source>
        <translation>合成队列需要 %T1（%N2），但只有 %L3 位</translation>
    </message>
    <message>
        <source>The synthetic cohort was drawn without replacement, with seed %L1: %T2.</source>
        <translation>合成队列为不放回抽样，随机种子 %L1：%T2。</translation>
    </message>
    <message>
        <source>The table&apos;s name for it fits more than one file</source>
        <translation>表格中的名称与多个文件相符</translation>
    </message>
    <message>
        <source>The test AUC is not clearly above 0.5: these patients do not show that the model works.</source>
        <translation>测试 AUC 未明显高于 0.5：这些患者不能证明模型有效。</translation>
    </message>
    <message>
        <source>The test figures pool several arms (%P1). To tell whether the score is predictive, compare the arms in the study&apos;s statistics.</source>
        <translation>测试结果合并了多个治疗组（%P1）。要判断评分是否具有预测价值，请在研究的统计页比较各治疗组。</translation>
    </message>
    <message>
        <source>The test patients do not include both classes, so there is no test AUC.</source>
        <translation>测试患者未同时包含两个类别，因此没有测试 AUC。</translation>
    </message>
    <message>
        <source>There are %L1 widely separated groups of tissue, and one may be a control. Mark each as patient, control or ignore, or outline the patient&apos;s Tumor or the Control.</source>
        <translation>有 %L1 组相距较远的组织，其中之一可能是对照。请把每组标为患者、对照或忽略，或勾画患者的肿瘤或对照。</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2; the report has them all.</source>
        <translation>此处为 %L2 项中的前 %L1 项；全部内容见报告。</translation>
    </message>
    <message>
        <source>These classes are neither Tumor nor Other, and are not used: %P1.</source>
        <translation>以下类别既非“肿瘤”也非“其他”，不予使用：%P1。</translation>
    </message>
    <message>
        <source>These results were not kept: %T1</source>
        <translation>这些结果未能保存：%T1</translation>
    </message>
    <message>
        <source>This method is for PD-L1 IHC, and the slide is %1</source>
        <translation>此方法适用于 PD-L1 IHC，而该切片为 %1</translation>
    </message>
    <message>
        <source>This slide has the colours of H&amp;E, and a TPS needs a PD-L1 stain.</source>
        <translation>此切片呈 H&amp;E 的颜色，而 TPS 需要 PD-L1 染色。</translation>
    </message>
    <message>
        <source>This slide shows no eosin, and AIPCO needs H&amp;E.</source>
        <translation>此切片未见伊红，而 AIPCO 需要 H&amp;E 染色。</translation>
    </message>
    <message>
        <source>This slide: there is no PD-L1 result to report</source>
        <translation>此切片没有可报告的 PD-L1 结果</translation>
    </message>
    <message>
        <source>This table is from the start of follow-up, without the landmark</source>
        <translation>本表自随访开始起算，未使用界标</translation>
    </message>
    <message>
        <source>This training was interrupted, and goes on from where it was.</source>
        <translation>此训练曾被中断，将从中断处继续。</translation>
    </message>
    <message>
        <source>Three stages</source>
        <translation>三个阶段</translation>
    </message>
    <message>
        <source>Tick at least two readers or models to compare.</source>
        <translation>请至少勾选两位阅片者或两个模型进行比较。</translation>
    </message>
    <message>
        <source>Ticks mark censored patients.</source>
        <translation>短竖线表示删失患者。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Times count from the landmark at %T1</source>
        <translation>时间自界标时点（%T1）起算</translation>
    </message>
    <message>
        <source>Timing the encoder</source>
        <translation>正在测量编码器耗时</translation>
    </message>
    <message>
        <source>Timing the training</source>
        <translation>正在测量训练耗时</translation>
    </message>
    <message>
        <source>Tissue folded or crushed</source>
        <translation>组织折叠或挤压</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Train a PD-L1 region model</source>
        <translation>训练 PD-L1 区域模型</translation>
    </message>
    <message>
        <source>Train a tumour detector</source>
        <translation>训练肿瘤检测器</translation>
    </message>
    <message>
        <source>Train an AIPCO model</source>
        <translation>训练 AIPCO 模型</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>训练数据</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Training patches</source>
        <translation>训练图块</translation>
    </message>
    <message>
        <source>Training report: %S1</source>
        <translation>训练报告：%S1</translation>
    </message>
    <message>
        <source>Training the detector</source>
        <translation>正在训练检测器</translation>
    </message>
    <message>
        <source>Training the region network%1</source>
        <translation>正在训练区域网络%1</translation>
    </message>
    <message>
        <source>Training: %1</source>
        <translation>训练：%1</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>治疗</translation>
    </message>
    <message>
        <source>Treatment effect by marker: %N1</source>
        <translation>按标志物的治疗效应：%N1</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Tumor</source>
        <translation>肿瘤</translation>
    </message>
    <message>
        <source>Tumour against other, on the validation patches</source>
        <translation>验证图块上肿瘤与其他组织的区分</translation>
    </message>
    <message>
        <source>Tumour cells</source>
        <translation>肿瘤细胞</translation>
    </message>
    <message>
        <source>Under Cox model, choose the column that holds the treatment.</source>
        <translation>请在“Cox 模型”下选择表示治疗的列。</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>Unlabelled patches</source>
        <translation>无标签图块</translation>
    </message>
    <message>
        <source>Unsigned</source>
        <translation>未签发</translation>
    </message>
    <message>
        <source>Unsigned: nobody has signed this score</source>
        <translation>未签发：尚无人签发此评分</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Validation AUC</source>
        <translation>验证 AUC</translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation>验证准确率</translation>
    </message>
    <message>
        <source>Validation accuracy, mean of the classes</source>
        <translation>验证准确率（各类别均值）</translation>
    </message>
    <message>
        <source>Validation patches</source>
        <translation>验证图块</translation>
    </message>
    <message>
        <source>Validation patches by class</source>
        <translation>各类别的验证图块</translation>
    </message>
    <message>
        <source>Validation sensitivity</source>
        <translation>验证灵敏度</translation>
    </message>
    <message>
        <source>Validation specificity</source>
        <translation>验证特异度</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Value (95% CI)</source>
        <translation>数值 (95% CI)</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Violins are Gaussian kernel densities with Scott&apos;s bandwidth. Spearman&apos;s ρ gives ties their mean rank, and its p-value is from the t distribution, or exact up to 9 patients.</source>
        <translation>小提琴图为高斯核密度，采用 Scott 带宽。Spearman ρ 对结取平均秩，其 p 值来自 t 分布，患者不超过 9 位时为精确值。</translation>
    </message>
    <message>
        <source>What the generator takes each class to look like</source>
        <translation>生成器所理解的各类别外观</translation>
    </message>
    <message>
        <source>What will be used</source>
        <translation>将使用的数据</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Who was left out, and why</source>
        <translation>未纳入的对象及原因</translation>
    </message>
    <message>
        <source>With all labels shuffled it did no better than chance, as expected.</source>
        <translation>打乱全部标签后，其表现不优于随机，符合预期。</translation>
    </message>
    <message>
        <source>With an AIPCO score</source>
        <translation>有 AIPCO 评分</translation>
    </message>
    <message>
        <source>With no id column, the rows are numbered from %1</source>
        <translation>没有编号列，各行自 %1 起编号</translation>
    </message>
    <message>
        <source>With shuffled labels the AUC also differs from 0.5, so do not trust this result alone.</source>
        <translation>打乱标签后 AUC 同样偏离 0.5，因此不要仅凭此结果下结论。</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>亚组</translation>
    </message>
    <message>
        <source>Writing the map</source>
        <translation>正在写入图谱</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>正在写入模型</translation>
    </message>
    <message>
        <source>Writing the slide</source>
        <translation>正在写入切片</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>a BMP image, which cannot be read</source>
        <translation>BMP 图像，无法读取</translation>
    </message>
    <message>
        <source>a DICOM file that is truncated, or is not a whole-slide image</source>
        <translation>不完整的 DICOM 文件，或并非全切片图像</translation>
    </message>
    <message>
        <source>a GIF image, which cannot be read</source>
        <translation>GIF 图像，无法读取</translation>
    </message>
    <message>
        <source>a HEIF image, which cannot be read</source>
        <translation>HEIF 图像，无法读取</translation>
    </message>
    <message>
        <source>a Hamamatsu list of fluorescence channels</source>
        <translation>Hamamatsu 荧光通道列表</translation>
    </message>
    <message>
        <source>a JPEG 2000 image, which can be read only inside a slide</source>
        <translation>JPEG 2000 图像，只有在切片内部才能读取</translation>
    </message>
    <message>
        <source>a JPEG 2000 tile has %L1 colours</source>
        <translation>某个 JPEG 2000 瓦片有 %L1 个颜色分量</translation>
    </message>
    <message>
        <source>a JPEG 2000 tile is not 8-bit colour or grey</source>
        <translation>某个 JPEG 2000 瓦片不是 8 位彩色或灰度</translation>
    </message>
    <message>
        <source>a KFBIO slide, which cannot be read</source>
        <translation>KFBIO 切片，无法读取</translation>
    </message>
    <message>
        <source>a Leica LIF image, which cannot be read</source>
        <translation>Leica LIF 图像，无法读取</translation>
    </message>
    <message>
        <source>a Nikon ND2 image, which cannot be read</source>
        <translation>Nikon ND2 图像，无法读取</translation>
    </message>
    <message>
        <source>a PDF document, not a slide</source>
        <translation>PDF 文档，不是切片</translation>
    </message>
    <message>
        <source>a Philips iSyntax slide, which cannot be read</source>
        <translation>Philips iSyntax 切片，无法读取</translation>
    </message>
    <message>
        <source>a TPS needs to know where the tumour is: outline it as Tumor (--regions) to count its cells, or name a model made with `train tps` (--model)</source>
        <translation>计算 TPS 需要知道肿瘤的位置：请把它勾画为“肿瘤”（--regions）以计数细胞，或指定用 `train tps` 训练的模型（--model）</translation>
    </message>
    <message>
        <source>a TPS of %L1 is not from 0 to 100</source>
        <translation>TPS %L1 不在 0 至 100 之间</translation>
    </message>
    <message>
        <source>a WebP image, which cannot be read</source>
        <translation>WebP 图像，无法读取</translation>
    </message>
    <message>
        <source>a Zeiss CZI slide, which cannot be read</source>
        <translation>Zeiss CZI 切片，无法读取</translation>
    </message>
    <message>
        <source>a cell refers to a text that is not there</source>
        <translation>某个单元格引用了不存在的文本</translation>
    </message>
    <message>
        <source>a class&apos;s names</source>
        <translation>类别的名称</translation>
    </message>
    <message>
        <source>a cluster job needs a shared folder, and at least one slide for each task</source>
        <translation>集群作业需要共享文件夹，且每个子任务至少一张切片</translation>
    </message>
    <message>
        <source>a colour is missing</source>
        <translation>缺少一种颜色</translation>
    </message>
    <message>
        <source>a complete or partial response</source>
        <translation>完全或部分缓解</translation>
    </message>
    <message>
        <source>a compressed archive, not a slide</source>
        <translation>压缩包，不是切片</translation>
    </message>
    <message>
        <source>a hidden companion file that macOS writes</source>
        <translation>macOS 生成的隐藏伴随文件</translation>
    </message>
    <message>
        <source>a hole lay outside its outline</source>
        <translation>有孔洞位于轮廓之外</translation>
    </message>
    <message>
        <source>a level is missing</source>
        <translation>缺少一个层级</translation>
    </message>
    <message>
        <source>a line of one vertex became a point</source>
        <translation>只有一个顶点的线已改为点</translation>
    </message>
    <message>
        <source>a list of numbers, such as [1, 25, 50]</source>
        <translation>数值列表，例如 [1, 25, 50]</translation>
    </message>
    <message>
        <source>a note can have at most %L1 characters</source>
        <translation>备注最多 %L1 个字符</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>a position must be a pair of numbers</source>
        <translation>位置必须是一对数值</translation>
    </message>
    <message>
        <source>a region network is acgan, vgg, vgg-ae, inception, inception-ae or vgg-small, not &quot;%1&quot;</source>
        <translation>区域网络应为 acgan、vgg、vgg-ae、inception、inception-ae 或 vgg-small，而不是“%1”</translation>
    </message>
    <message>
        <source>a ring or line</source>
        <translation>环或线</translation>
    </message>
    <message>
        <source>a signature needs your name; give it in Preferences, or with --as</source>
        <translation>签发需要您的姓名；请在首选项中填写，或用 --as 指定</translation>
    </message>
    <message>
        <source>a spreadsheet, not a slide</source>
        <translation>电子表格，不是切片</translation>
    </message>
    <message>
        <source>a stored map is damaged: %T1</source>
        <translation>已存图谱已损坏：%T1</translation>
    </message>
    <message>
        <source>a stored map is damaged: its cell %L1 cannot be read</source>
        <translation>已存图谱已损坏：第 %L1 个细胞无法读取</translation>
    </message>
    <message>
        <source>a stored map is damaged: its values do not fill its grid</source>
        <translation>已存图谱已损坏：数值未填满网格</translation>
    </message>
    <message>
        <source>a stored result is damaged: %T1</source>
        <translation>已存结果已损坏：%T1</translation>
    </message>
    <message>
        <source>a table, not a slide</source>
        <translation>表格，不是切片</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>a tile has %L1 × %L2 pixels instead of %L3 × %L4</source>
        <translation>某个瓦片为 %L1 × %L2 像素，而不是 %L3 × %L4</translation>
    </message>
    <message>
        <source>a tile is damaged</source>
        <translation>某个瓦片已损坏</translation>
    </message>
    <message>
        <source>a tile is not a JPEG image</source>
        <translation>某个瓦片不是 JPEG 图像</translation>
    </message>
    <message>
        <source>a tile&apos;s colours differ in size</source>
        <translation>某个瓦片的各颜色通道大小不一</translation>
    </message>
    <message>
        <source>a web page, not a slide</source>
        <translation>网页，不是切片</translation>
    </message>
    <message>
        <source>a whole number from 1 to 100000</source>
        <translation>1 至 100000 的整数</translation>
    </message>
    <message>
        <source>a zip archive, not a slide</source>
        <translation>zip 压缩包，不是切片</translation>
    </message>
    <message>
        <source>about %L1 days</source>
        <translation>约 %L1 天</translation>
    </message>
    <message>
        <source>about %L1 hours</source>
        <translation>约 %L1 小时</translation>
    </message>
    <message>
        <source>about %T1</source>
        <translation>约 %T1</translation>
    </message>
    <message>
        <source>all patients, in whom a missing or not evaluable response counts as not responding</source>
        <translation>全部患者（疗效缺失或不可评估计为未缓解）</translation>
    </message>
    <message>
        <source>all scorers</source>
        <translation>全部评分者</translation>
    </message>
    <message>
        <source>all with a response on record, in whom not evaluable counts as not responding</source>
        <translation>所有有疗效记录的患者（不可评估计为未缓解）</translation>
    </message>
    <message>
        <source>an ImmunoSlide study, not a slide</source>
        <translation>ImmunoSlide 研究，不是切片</translation>
    </message>
    <message>
        <source>an Olympus VSI slide, which cannot be read</source>
        <translation>Olympus VSI 切片，无法读取</translation>
    </message>
    <message>
        <source>an assay profile is a JSON object</source>
        <translation>检测方案应是 JSON 对象</translation>
    </message>
    <message>
        <source>an office document, not a slide</source>
        <translation>办公文档，不是切片</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>另有 %L1 个</translation>
    </message>
    <message>
        <source>and more; the preview lists them</source>
        <translation>还有更多；详见预览</translation>
    </message>
    <message>
        <source>at least %L1</source>
        <translation>至少 %L1</translation>
    </message>
    <message>
        <source>benefit</source>
        <translation>获益</translation>
    </message>
    <message>
        <source>cells keep their outline, but not their nucleus (%L1)</source>
        <translation>细胞保留轮廓，但不保留细胞核（%L1）</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>被更改</translation>
    </message>
    <message>
        <source>changed both in the package and in the study, and both versions kept</source>
        <translation>在阅片包和研究中均被修改，两个版本均已保留</translation>
    </message>
    <message>
        <source>changed in the package but removed in the study, and brought back</source>
        <translation>在阅片包中被修改、在研究中被删除，已恢复</translation>
    </message>
    <message>
        <source>choosing the models to keep</source>
        <translation>正在挑选要保留的模型</translation>
    </message>
    <message>
        <source>control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>convert it to SVS with KFBIO&apos;s software</source>
        <translation>请用 KFBIO 的软件转换为 SVS</translation>
    </message>
    <message>
        <source>copy it again from the scanner or the archive</source>
        <translation>请从扫描仪或存档重新复制</translation>
    </message>
    <message>
        <source>counted as not responding: with no response on record</source>
        <translation>计为未缓解：无疗效记录</translation>
    </message>
    <message>
        <source>cutoff</source>
        <translation>临界值</translation>
    </message>
    <message>
        <source>cutoff must be between 0 and 1</source>
        <translation>cutoff 须在 0 至 1 之间</translation>
    </message>
    <message>
        <source>download the slide again</source>
        <translation>请重新下载切片</translation>
    </message>
    <message>
        <source>export it from Philips&apos; software as TIFF or DICOM</source>
        <translation>请用 Philips 的软件导出为 TIFF 或 DICOM</translation>
    </message>
    <message>
        <source>export it from the scanner&apos;s software as SVS or tiled TIFF, or from QuPath as an RGB OME-TIFF</source>
        <translation>请用扫描仪软件导出为 SVS 或分块 TIFF，或用 QuPath 导出为 RGB OME-TIFF</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>give the number of attention heads, as &quot;num_heads&quot; in &quot;model_args&quot;</source>
        <translation>请在 &quot;model_args&quot; 中用 &quot;num_heads&quot; 给出注意力头数</translation>
    </message>
    <message>
        <source>grad_cam_scale must be above 0</source>
        <translation>grad_cam_scale 须大于 0</translation>
    </message>
    <message>
        <source>group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>has %L1 separate channels</source>
        <translation>有 %L1 个独立通道</translation>
    </message>
    <message>
        <source>has %L1-bit pixels</source>
        <translation>的像素为 %L1 位</translation>
    </message>
    <message>
        <source>has a palette or an unusual colour space</source>
        <translation>使用调色板或不常见的色彩空间</translation>
    </message>
    <message>
        <source>ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>is a series of %L1 time points</source>
        <translation>是含 %L1 个时间点的序列</translation>
    </message>
    <message>
        <source>is a z-stack of %L1 planes</source>
        <translation>是含 %L1 层的 Z 轴堆栈</translation>
    </message>
    <message>
        <source>it belongs to no patient</source>
        <translation>它不属于任何患者</translation>
    </message>
    <message>
        <source>it cannot be scored until its pixel size is set</source>
        <translation>设置像素尺寸后才能评分</translation>
    </message>
    <message>
        <source>it claims to have %L1 bytes</source>
        <translation>它声称有 %L1 字节</translation>
    </message>
    <message>
        <source>it declares XML entities, which no annotation file does</source>
        <translation>它声明了 XML 实体，而标注文件不会这样做</translation>
    </message>
    <message>
        <source>it declares a document type</source>
        <translation>它声明了文档类型</translation>
    </message>
    <message>
        <source>it does not give its recorded output for the known input</source>
        <translation>它对已知输入未给出所记录的输出</translation>
    </message>
    <message>
        <source>it encloses no area, and was left out</source>
        <translation>它未围成任何面积，已略去</translation>
    </message>
    <message>
        <source>it ends before &quot;%1&quot; does</source>
        <translation>文件在“%1”结束之前就已结束</translation>
    </message>
    <message>
        <source>it ends before its first pixel</source>
        <translation>它在第一个像素之前就已结束</translation>
    </message>
    <message>
        <source>it gives features that are not finite</source>
        <translation>它给出的特征含非有限值</translation>
    </message>
    <message>
        <source>it has a signed score</source>
        <translation>它有已签发的评分</translation>
    </message>
    <message>
        <source>it has annotations</source>
        <translation>它有标注</translation>
    </message>
    <message>
        <source>it has no outline that can be read, and was left out</source>
        <translation>它没有可读取的轮廓，已略去</translation>
    </message>
    <message>
        <source>it has no safetensors header</source>
        <translation>它没有 safetensors 文件头</translation>
    </message>
    <message>
        <source>it has none</source>
        <translation>它没有任何取值</translation>
    </message>
    <message>
        <source>it has submitted reads</source>
        <translation>它有已提交的判读</translation>
    </message>
    <message>
        <source>it holds no shapes</source>
        <translation>其中没有图形</translation>
    </message>
    <message>
        <source>it is a case of a blinded round</source>
        <translation>它是盲态轮次中的病例</translation>
    </message>
    <message>
        <source>it is nested more than %L1 deep</source>
        <translation>嵌套超过 %L1 层</translation>
    </message>
    <message>
        <source>it is too small</source>
        <translation>它过小</translation>
    </message>
    <message>
        <source>it lies outside the slide; was it drawn on another one?</source>
        <translation>它位于切片之外；是否绘制在另一张切片上？</translation>
    </message>
    <message>
        <source>it names %L1 classes, and the weights&apos; &quot;%2&quot; has another number</source>
        <translation>它列出 %L1 个类别，而权重中的“%2”数目不同</translation>
    </message>
    <message>
        <source>it needs review before it can be signed. %T1</source>
        <translation>复核后才能签发。%T1</translation>
    </message>
    <message>
        <source>it resizes its patches to a shape that is not square</source>
        <translation>它把图块缩放成非正方形</translation>
    </message>
    <message>
        <source>it was drawn on a slide of %L1 µm per pixel, and this one has %L2</source>
        <translation>它绘制在每像素 %L1 µm 的切片上，而此切片为 %L2</translation>
    </message>
    <message>
        <source>it was drawn on another focal plane or time point, which was not kept</source>
        <translation>它绘制在其他焦平面或时间点上，该信息未保留</translation>
    </message>
    <message>
        <source>it was made by a newer version of ImmunoSlide</source>
        <translation>它由更新版本的 ImmunoSlide 生成</translation>
    </message>
    <message>
        <source>it was not valid (%1)</source>
        <translation>它无效（%1）</translation>
    </message>
    <message>
        <source>its area is %L1 px², but the file states %L2</source>
        <translation>其面积为 %L1 px²，但文件记为 %L2</translation>
    </message>
    <message>
        <source>its classes are not those of its task</source>
        <translation>其类别与任务不符</translation>
    </message>
    <message>
        <source>its edges crossed or touched</source>
        <translation>其边相交或相触</translation>
    </message>
    <message>
        <source>its levels do not match</source>
        <translation>各层级不匹配</translation>
    </message>
    <message>
        <source>its outlines have changed since this result; run the analysis again before signing</source>
        <translation>得出此结果后轮廓已改变；签发前请重新分析</translation>
    </message>
    <message>
        <source>its own licence</source>
        <translation>其自带的许可协议</translation>
    </message>
    <message>
        <source>its pixel size has changed since this result; run the analysis again before signing</source>
        <translation>得出此结果后像素尺寸已改变；签发前请重新分析</translation>
    </message>
    <message>
        <source>its stain is unknown, so every model will score it</source>
        <translation>其染色未知，因此每个模型都会为它评分</translation>
    </message>
    <message>
        <source>its type, &quot;%1&quot;, is unknown; it was read as a polygon</source>
        <translation>其类型“%1”未知；已按多边形读取</translation>
    </message>
    <message>
        <source>left out of the Cox model: %T1</source>
        <translation>未纳入 Cox 模型：%T1</translation>
    </message>
    <message>
        <source>left out of the response rate: not evaluable</source>
        <translation>未计入缓解率：不可评估</translation>
    </message>
    <message>
        <source>left out of the response rate: with none on record</source>
        <translation>未计入缓解率：无记录</translation>
    </message>
    <message>
        <source>line %L1</source>
        <translation>第 %L1 行</translation>
    </message>
    <message>
        <source>mpp must be between 0.1 and 16</source>
        <translation>mpp 须在 0.1 至 16 之间</translation>
    </message>
    <message>
        <source>n = %L1</source>
        <translation>n = %L1</translation>
    </message>
    <message>
        <source>needing review</source>
        <translation>需要复核</translation>
    </message>
    <message>
        <source>negative regions cover all of it, so it was left out</source>
        <translation>它被负区域完全覆盖，已略去</translation>
    </message>
    <message>
        <source>no %1 model ships with ImmunoSlide: make one with `train %2` and name it with --model</source>
        <translation>ImmunoSlide 未附带 %1 模型：请用 `train %2` 训练，再用 --model 指定</translation>
    </message>
    <message>
        <source>no H&amp;E slide</source>
        <translation>无 H&amp;E 切片</translation>
    </message>
    <message>
        <source>no benefit</source>
        <translation>未获益</translation>
    </message>
    <message>
        <source>no evaluable response</source>
        <translation>无可评估的疗效</translation>
    </message>
    <message>
        <source>no follow-up, or censored before the threshold</source>
        <translation>无随访，或在阈值之前删失</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>无标签</translation>
    </message>
    <message>
        <source>no longer at risk at the landmark</source>
        <translation>在界标时点已不在风险集中</translation>
    </message>
    <message>
        <source>no role</source>
        <translation>未指定用途</translation>
    </message>
    <message>
        <source>no usable model</source>
        <translation>没有可用的模型</translation>
    </message>
    <message>
        <source>nobody at risk</source>
        <translation>风险人数为 0</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not an ordinary file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>not drawn for the synthetic cohort</source>
        <translation>未被抽入合成队列</translation>
    </message>
    <message>
        <source>not estimable</source>
        <translation>无法估计</translation>
    </message>
    <message>
        <source>not evaluable</source>
        <translation>不可评估</translation>
    </message>
    <message>
        <source>not evaluable (%S1)</source>
        <translation>不可评估（%S1）</translation>
    </message>
    <message>
        <source>not measured; the share is the shipped detector’s</source>
        <translation>未测量；沿用内置检测器的比例</translation>
    </message>
    <message>
        <source>not outlined</source>
        <translation>未勾画</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>未达到</translation>
    </message>
    <message>
        <source>not reached (%L1–%L2)</source>
        <translation>未达到 (%L1–%L2)</translation>
    </message>
    <message>
        <source>not scored or not evaluable for %N1</source>
        <translation>%N1 未评分或不可评估</translation>
    </message>
    <message>
        <source>not scored yet</source>
        <translation>尚未评分</translation>
    </message>
    <message>
        <source>nothing was submitted: %T1</source>
        <translation>未提交任何内容：%T1</translation>
    </message>
    <message>
        <source>of WSInfer&apos;s networks this version runs resnet18, resnet34 and resnet50, and this is &quot;%1&quot;</source>
        <translation>WSInfer 的网络中此版本支持 resnet18、resnet34 和 resnet50，而这是“%1”</translation>
    </message>
    <message>
        <source>of the transformers library&apos;s networks this version runs DINOv2, and this is &quot;%1&quot;</source>
        <translation>transformers 库的网络中此版本仅支持 DINOv2，而这是“%1”</translation>
    </message>
    <message>
        <source>only a PD-L1 score can be corrected or signed</source>
        <translation>只有 PD-L1 评分可以修正或签发</translation>
    </message>
    <message>
        <source>only an AIPCO training has features to extract</source>
        <translation>只有 AIPCO 训练需要提取特征</translation>
    </message>
    <message>
        <source>open &quot;%1.mrxs&quot;, which lies beside the folder</source>
        <translation>请打开该文件夹旁的“%1.mrxs”</translation>
    </message>
    <message>
        <source>open a .dcm file of the slide itself, or copy it again</source>
        <translation>请打开切片本身的 .dcm 文件，或重新复制</translation>
    </message>
    <message>
        <source>open it as a study</source>
        <translation>请把它作为研究打开</translation>
    </message>
    <message>
        <source>open one of the .ndpi files beside it</source>
        <translation>请打开它旁边的某个 .ndpi 文件</translation>
    </message>
    <message>
        <source>open the file that the scanner wrote</source>
        <translation>请打开扫描仪生成的文件</translation>
    </message>
    <message>
        <source>open the file whose name lacks the &quot;._&quot;</source>
        <translation>请打开名称中不带“._”的文件</translation>
    </message>
    <message>
        <source>open the slide first, then import the annotations</source>
        <translation>请先打开切片，再导入标注</translation>
    </message>
    <message>
        <source>open the slide&apos;s own file, and import the annotations that QuPath exports as GeoJSON</source>
        <translation>请打开切片本身的文件，再导入 QuPath 导出的 GeoJSON 标注</translation>
    </message>
    <message>
        <source>out of focus</source>
        <translation>失焦</translation>
    </message>
    <message>
        <source>outlines in the study “%1”</source>
        <translation>研究“%1”中的轮廓</translation>
    </message>
    <message>
        <source>overall survival beyond %L1 months</source>
        <translation>总生存期超过 %L1 个月</translation>
    </message>
    <message>
        <source>p &lt; 0.001</source>
        <translation>p &lt; 0.001</translation>
    </message>
    <message>
        <source>p = %L1</source>
        <translation>p = %L1</translation>
    </message>
    <message>
        <source>p not estimable</source>
        <translation>p 无法估计</translation>
    </message>
    <message>
        <source>part of a QuPath project, not a slide</source>
        <translation>QuPath 项目的一部分，不是切片</translation>
    </message>
    <message>
        <source>patch</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>patches_per_slide must be between 1 and 100000</source>
        <translation>patches_per_slide 须在 1 至 100000 之间</translation>
    </message>
    <message>
        <source>patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>patient &quot;%1&quot; is in both training and validation</source>
        <translation>患者“%1”同时出现在训练集和验证集中</translation>
    </message>
    <message>
        <source>patient id</source>
        <translation>患者编号</translation>
    </message>
    <message>
        <source>per unit</source>
        <translation>每单位</translation>
    </message>
    <message>
        <source>positions were counted from the scanned area&apos;s corner at %L1, %L2, as QuPath does for such slides</source>
        <translation>位置自扫描区域的角点（%L1, %L2）起算，与 QuPath 对此类切片的处理相同</translation>
    </message>
    <message>
        <source>probably an annotation file, not a slide</source>
        <translation>疑似标注文件，不是切片</translation>
    </message>
    <message>
        <source>progression-free survival beyond %L1 months</source>
        <translation>无进展生存期超过 %L1 个月</translation>
    </message>
    <message>
        <source>read as %1</source>
        <translation>按 %1 判读</translation>
    </message>
    <message>
        <source>read as %1, threshold %L2</source>
        <translation>按 %1 判读，阈值 %L2</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>removed in the package but changed in the study, and kept</source>
        <translation>在阅片包中被删除、在研究中被修改，已保留</translation>
    </message>
    <message>
        <source>removed or disconnected</source>
        <translation>被移除或断开连接</translation>
    </message>
    <message>
        <source>rings of fewer than three vertices were left out (%L1)</source>
        <translation>少于三个顶点的环已略去（%L1）</translation>
    </message>
    <message>
        <source>row %L1</source>
        <translation>第 %L1 行</translation>
    </message>
    <message>
        <source>save it as PNG, JPEG or TIFF</source>
        <translation>请另存为 PNG、JPEG 或 TIFF</translation>
    </message>
    <message>
        <source>say which of its classes is tumour (%P1), with --tumor-class</source>
        <translation>请用 --tumor-class 指明哪个类别是肿瘤（%P1）</translation>
    </message>
    <message>
        <source>sbatch failed</source>
        <translation>sbatch 失败</translation>
    </message>
    <message>
        <source>sbatch&apos;s %1 cannot be used, since ImmunoSlide names and follows the tasks itself</source>
        <translation>不能使用 sbatch 的 %1，因为 ImmunoSlide 自行命名和跟踪子任务</translation>
    </message>
    <message>
        <source>scancel failed</source>
        <translation>scancel 失败</translation>
    </message>
    <message>
        <source>scontrol failed</source>
        <translation>scontrol 失败</translation>
    </message>
    <message>
        <source>scoring the patients</source>
        <translation>正在为患者评分</translation>
    </message>
    <message>
        <source>shape %L1 crosses itself more than %L2 times, so it is no outline</source>
        <translation>图形 %L1 自相交超过 %L2 次，不是有效的轮廓</translation>
    </message>
    <message>
        <source>shapes do not keep QuPath&apos;s measurements (%L1)</source>
        <translation>图形不保留 QuPath 的测量值（%L1）</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>squeue failed</source>
        <translation>squeue 失败</translation>
    </message>
    <message>
        <source>synthetic H&amp;E slides</source>
        <translation>合成 H&amp;E 切片</translation>
    </message>
    <message>
        <source>synthetic IHC slides</source>
        <translation>合成 IHC 切片</translation>
    </message>
    <message>
        <source>synthetic slides</source>
        <translation>合成切片</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>the GPU has too little free memory for this network; close other programs that use it, or use the CPU</source>
        <translation>GPU 的可用显存不足以运行此网络；请关闭其他占用它的程序，或改用 CPU</translation>
    </message>
    <message>
        <source>the XML is damaged or cut short (%1)</source>
        <translation>XML 已损坏或不完整（%1）</translation>
    </message>
    <message>
        <source>the analysis failed, so there is no score to correct or sign</source>
        <translation>分析失败，没有可修正或签发的评分</translation>
    </message>
    <message>
        <source>the coordinates are in &quot;%1&quot;; only nanometers can be read</source>
        <translation>坐标单位为“%1”；只能读取纳米</translation>
    </message>
    <message>
        <source>the corrections have &quot;%1&quot;, which this version does not know</source>
        <translation>修正中含有此版本不认识的“%1”</translation>
    </message>
    <message>
        <source>the encoder&apos;s features are too large for half precision; choose another encoder</source>
        <translation>该编码器的特征值超出半精度范围；请选择其他编码器</translation>
    </message>
    <message>
        <source>the file ends early</source>
        <translation>文件提前结束</translation>
    </message>
    <message>
        <source>the file has gone or changed</source>
        <translation>文件已消失或已改变</translation>
    </message>
    <message>
        <source>the groups _0 and _1 were read as Tumor, as in Camelyon16</source>
        <translation>_0 和 _1 两组已按 Camelyon16 的惯例读作肿瘤</translation>
    </message>
    <message>
        <source>the median of the others</source>
        <translation>其他评分者的中位数</translation>
    </message>
    <message>
        <source>the network &quot;%1&quot; cannot classify regions</source>
        <translation>网络“%1”无法对区域分类</translation>
    </message>
    <message>
        <source>the network &quot;%1&quot; cannot classify regions densely</source>
        <translation>网络“%1”无法对区域作密集分类</translation>
    </message>
    <message>
        <source>the network &quot;%1&quot; is not one that this version knows</source>
        <translation>此版本不认识网络“%1”</translation>
    </message>
    <message>
        <source>the network gives values that are not finite, as when training diverges, so no model was written</source>
        <translation>网络输出含非有限值（训练发散时会如此），因此未写入模型</translation>
    </message>
    <message>
        <source>the position %L1, %L2 is on no slide</source>
        <translation>位置 %L1, %L2 不可能在任何切片上</translation>
    </message>
    <message>
        <source>the readers</source>
        <translation>阅片者</translation>
    </message>
    <message>
        <source>the role &quot;%1&quot; is not train, validation or unlabelled</source>
        <translation>用途“%1”不是 train、validation 或 unlabelled</translation>
    </message>
    <message>
        <source>the shape of &quot;%1&quot; does not match its size</source>
        <translation>“%1”的形状与其大小不符</translation>
    </message>
    <message>
        <source>the spline&apos;s points were joined by straight edges, as in ASAP&apos;s masks</source>
        <translation>样条的各点已用直线连接，与 ASAP 的掩膜相同</translation>
    </message>
    <message>
        <source>the stored corrections are damaged: %T1</source>
        <translation>已存的修正已损坏：%T1</translation>
    </message>
    <message>
        <source>the study could not be copied</source>
        <translation>无法复制研究</translation>
    </message>
    <message>
        <source>the table gives no reason</source>
        <translation>表格未给出原因</translation>
    </message>
    <message>
        <source>the training diverged at step %L1, so no model was written</source>
        <translation>训练在第 %L1 步发散，因此未写入模型</translation>
    </message>
    <message>
        <source>the weights beside it are not a vision transformer&apos;s</source>
        <translation>旁边的权重不属于视觉 Transformer</translation>
    </message>
    <message>
        <source>the weights lack &quot;%1&quot;</source>
        <translation>权重缺少“%1”</translation>
    </message>
    <message>
        <source>the weights of an attention layer&apos;s query, key and value differ in shape</source>
        <translation>某注意力层的 query、key 和 value 权重形状不一致</translation>
    </message>
    <message>
        <source>the weights&apos; &quot;%1&quot; has the shape %2, where the network needs %3</source>
        <translation>权重中“%1”的形状为 %2，而网络需要 %3</translation>
    </message>
    <message>
        <source>the weights&apos; &quot;pos_embed&quot; is not for a square image</source>
        <translation>权重中的 &quot;pos_embed&quot; 不适用于正方形图像</translation>
    </message>
    <message>
        <source>this cluster allows no job arrays: its MaxArraySize is 0</source>
        <translation>此集群不允许作业数组：其 MaxArraySize 为 0</translation>
    </message>
    <message>
        <source>this is XML, but not %T1</source>
        <translation>这是 XML，但不是 %T1</translation>
    </message>
    <message>
        <source>this is not a GeoJSON feature or geometry</source>
        <translation>这不是 GeoJSON 要素或几何对象</translation>
    </message>
    <message>
        <source>this is not an annotation file (it nests more than %L1 levels deep)</source>
        <translation>这不是标注文件（嵌套超过 %L1 层）</translation>
    </message>
    <message>
        <source>this model is damaged: its description of the training slides does not fit its encoder</source>
        <translation>此模型已损坏：其对训练切片的描述与编码器不符</translation>
    </message>
    <message>
        <source>this negative region overlaps no shape of its layer, so it was kept as Exclude</source>
        <translation>此负区域未与同层任何图形重叠，已保留为“排除”</translation>
    </message>
    <message>
        <source>this negative region was cut out of the shapes that it overlaps</source>
        <translation>此负区域已从与之重叠的图形中挖去</translation>
    </message>
    <message>
        <source>this rater gave the slide another TPS in an earlier row</source>
        <translation>该阅片者在前面的行中给此切片打了不同的 TPS</translation>
    </message>
    <message>
        <source>this result has no PD-L1 map, so there is nothing to correct</source>
        <translation>此结果没有 PD-L1 图谱，无从修正</translation>
    </message>
    <message>
        <source>this result has no counted cells, so a threshold would change nothing</source>
        <translation>此结果没有计数的细胞，阈值不起作用</translation>
    </message>
    <message>
        <source>this result has no pixel size, so it cannot be scored</source>
        <translation>此结果没有像素尺寸，无法评分</translation>
    </message>
    <message>
        <source>this result was written by a newer version of ImmunoSlide</source>
        <translation>此结果由更新版本的 ImmunoSlide 写入</translation>
    </message>
    <message>
        <source>this slide has another pixel size in an earlier row</source>
        <translation>此切片在前面的行中有不同的像素尺寸</translation>
    </message>
    <message>
        <source>this slide has several rows, so each needs its &quot;rater&quot;</source>
        <translation>此切片有多行，因此每行都需要填写 &quot;rater&quot;</translation>
    </message>
    <message>
        <source>this slide is also listed under patient &quot;%1&quot;</source>
        <translation>此切片也列在患者“%1”名下</translation>
    </message>
    <message>
        <source>this version cannot follow &quot;%1&quot; in &quot;model_args&quot;</source>
        <translation>此版本不支持 &quot;model_args&quot; 中的 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>this version cannot follow its transform &quot;%1&quot;</source>
        <translation>此版本不支持其变换“%1”</translation>
    </message>
    <message>
        <source>this version cannot run &quot;%1&quot;; it runs resnet18, resnet34, resnet50, vgg16 and plain vit networks</source>
        <translation>此版本无法运行“%1”；支持 resnet18、resnet34、resnet50、vgg16 和普通 vit 网络</translation>
    </message>
    <message>
        <source>this version cannot run a transformer that has &quot;%1&quot;</source>
        <translation>此版本无法运行含“%1”的 Transformer</translation>
    </message>
    <message>
        <source>this version runs DINOv2 only with its usual &quot;hidden_act&quot; and &quot;layer_norm_eps&quot;</source>
        <translation>此版本仅支持采用常规 &quot;hidden_act&quot; 和 &quot;layer_norm_eps&quot; 的 DINOv2</translation>
    </message>
    <message>
        <source>those with an evaluable response</source>
        <translation>疗效可评估的患者</translation>
    </message>
    <message>
        <source>threshold %L1</source>
        <translation>阈值 %L1</translation>
    </message>
    <message>
        <source>tissue that its WSInfer files do not state; its class &quot;%1&quot; counts as tumour</source>
        <translation>其 WSInfer 文件未注明的组织；类别“%1”计为肿瘤</translation>
    </message>
    <message>
        <source>tissue that was not stated</source>
        <translation>未注明的组织</translation>
    </message>
    <message>
        <source>to use it as a cohort, import it into a study</source>
        <translation>若要用作队列，请把它导入研究</translation>
    </message>
    <message>
        <source>too many shapes</source>
        <translation>图形过多</translation>
    </message>
    <message>
        <source>train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>training %L1 models</source>
        <translation>正在训练 %L1 个模型</translation>
    </message>
    <message>
        <source>training diverged: this preset&apos;s rate is too high for this encoder&apos;s features</source>
        <translation>训练发散：此预设的学习率对该编码器的特征而言过高</translation>
    </message>
    <message>
        <source>training the student</source>
        <translation>正在训练学生模型</translation>
    </message>
    <message>
        <source>tumor_fraction must be between 0 and 1</source>
        <translation>tumor_fraction 须在 0 至 1 之间</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>不到一分钟</translation>
    </message>
    <message>
        <source>unpack it, and open the slide that is in it</source>
        <translation>请先解压，再打开其中的切片</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>used to train %1</source>
        <translation>曾用于训练 %1</translation>
    </message>
    <message>
        <source>uses the unknown compression %1</source>
        <translation>使用未知的压缩方式 %1</translation>
    </message>
    <message>
        <source>whose %N1 is not %N2</source>
        <translation>%N1不是 %N2</translation>
    </message>
    <message>
        <source>window is not the one that its network has</source>
        <translation>window 与其网络不符</translation>
    </message>
    <message>
        <source>window must be a multiple of %L1 from 64 to 2048</source>
        <translation>window 须为 %L1 的倍数，且在 64 至 2048 之间</translation>
    </message>
    <message>
        <source>with a TPS from only some of their slides</source>
        <translation>仅部分切片有 TPS</translation>
    </message>
    <message>
        <source>with a category from %N1 that spans the cut-off</source>
        <translation>%N1 给出的类别跨越临界值</translation>
    </message>
    <message>
        <source>with a category of %N1that spans a cut-off</source>
        <translation>%N1的类别跨越临界值</translation>
    </message>
    <message>
        <source>with a score from only some of their slides</source>
        <translation>仅部分切片有评分</translation>
    </message>
    <message>
        <source>with a stale score</source>
        <translation>评分已过期</translation>
    </message>
    <message>
        <source>with fewer than two scores</source>
        <translation>评分少于两个</translation>
    </message>
    <message>
        <source>with no %1 slide</source>
        <translation>无 %1 切片</translation>
    </message>
    <message>
        <source>with no follow-up</source>
        <translation>无随访</translation>
    </message>
    <message>
        <source>with no value of %N1</source>
        <translation>%N1无取值</translation>
    </message>
    <message>
        <source>ρ = %L1, %T2, n = %L3</source>
        <translation>ρ = %L1，%T2，n = %L3</translation>
    </message>
    <message>
        <source>ρ undefined</source>
        <translation>ρ 无定义</translation>
    </message>
    <message>
        <source>χ² = %L1, %L2 df, %T3</source>
        <translation>χ² = %L1，自由度 %L2，%T3</translation>
    </message>
</context>
<context>
    <name>PointTool</name>
    <message>
        <source>Click to mark a point</source>
        <translation>单击以标记一个点</translation>
    </message>
</context>
<context>
    <name>QApplication</name>
    <message>
        <source>--demo takes one folder at most.</source>
        <translation>--demo 最多接受一个文件夹。</translation>
    </message>
    <message>
        <source>A study, or slides to add to the last one.</source>
        <translation>一项研究，或要加入上次研究的切片。</translation>
    </message>
    <message>
        <source>Opens the synthetic demo study, in FOLDER if one follows, and builds it.</source>
        <translation>打开并生成合成演示研究；若给出 FOLDER，则放在其中。</translation>
    </message>
    <message>
        <source>Views and scores whole-slide images. For research use only.</source>
        <translation>查看全切片图像并评分。仅供科研使用。</translation>
    </message>
</context>
<context>
    <name>QDockWidget</name>
    <message>
        <source>Close; the View menu brings it back</source>
        <translation>关闭；可从“视图”菜单重新打开</translation>
    </message>
    <message>
        <source>Drag to move this panel</source>
        <translation>拖动以移动此面板</translation>
    </message>
</context>
<context>
    <name>ReportView</name>
    <message>
        <source>It was not saved. %1</source>
        <translation>未能保存。%1</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>PNG (*.png);;SVG (*.svg);;PDF (*.pdf)</source>
        <translation>PNG (*.png);;SVG (*.svg);;PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Save figure…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Save the training report</source>
        <translation>保存训练报告</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Training report</source>
        <translation>训练报告</translation>
    </message>
</context>
<context>
    <name>ResultWording</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 of tissue is out of focus, and was left out.</source>
        <translation>有 %1 的组织失焦，已略去。</translation>
    </message>
    <message>
        <source>%1 of tissue is unreadable, and was left out.</source>
        <translation>有 %1 的组织无法读取，已略去。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>A demo model’s result means nothing on a real slide.</source>
        <translation>演示模型的结果对真实切片没有意义。</translation>
    </message>
    <message>
        <source>AIPCO</source>
        <translation>AIPCO</translation>
    </message>
    <message>
        <source>CUDA GPU</source>
        <translation>CUDA GPU</translation>
    </message>
    <message>
        <source>Category: %1</source>
        <translation>类别：%1</translation>
    </message>
    <message>
        <source>Cut-off: %1</source>
        <translation>临界值：%1</translation>
    </message>
    <message>
        <source>Fragment %1: %2</source>
        <translation>组织块 %1：%2</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>Near the cut-off: the call could go either way.</source>
        <translation>接近临界值：判定结果可能相反。</translation>
    </message>
    <message>
        <source>Not run. Estimates benefit from immunotherapy from an H&amp;E slide.</source>
        <translation>尚未运行。根据 H&amp;E 切片估计免疫治疗获益。</translation>
    </message>
    <message>
        <source>Not run. Gives the tumour proportion score of an IHC slide, by a model or by counting the cells in your Tumor outlines.</source>
        <translation>尚未运行。通过模型或计数肿瘤轮廓内的细胞，给出 IHC 切片的肿瘤细胞阳性比例分数。</translation>
    </message>
    <message>
        <source>Not run. Press Detect tumour for a heatmap of an H&amp;E slide.</source>
        <translation>尚未运行。按“检测肿瘤”可得到 H&amp;E 切片的热图。</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>PD-L1</source>
        <translation>PD-L1</translation>
    </message>
    <message>
        <source>Patches scored: %1</source>
        <translation>已评分图块：%1</translation>
    </message>
    <message>
        <source>Sampling margin: ±%1 (95%)</source>
        <translation>抽样误差：±%1 (95%)</translation>
    </message>
    <message>
        <source>Scored on all tissue, not only detected tumour.</source>
        <translation>基于全部组织评分，而不只是检出的肿瘤。</translation>
    </message>
    <message>
        <source>Spread of patches: SD %1</source>
        <translation>图块离散度：SD %1</translation>
    </message>
    <message>
        <source>TPS %1</source>
        <translation>TPS %1</translation>
    </message>
    <message>
        <source>The Tumor, Control or Exclude outlines have changed since this was computed. Run it again.</source>
        <translation>计算之后，肿瘤、对照或排除轮廓已改变。请重新运行。</translation>
    </message>
    <message>
        <source>The model was trained, or its cut-off set, on this slide.</source>
        <translation>此切片曾用于训练该模型或确定其临界值。</translation>
    </message>
    <message>
        <source>The outlines were applied.</source>
        <translation>已应用轮廓。</translation>
    </message>
    <message>
        <source>The pixel size has changed since this was computed. Run it again.</source>
        <translation>计算之后，像素尺寸已改变。请重新运行。</translation>
    </message>
    <message>
        <source>The tumour is as outlined, not as detected.</source>
        <translation>肿瘤以勾画为准，而非检测结果。</translation>
    </message>
    <message>
        <source>This method is for %1, and the slide is %2.</source>
        <translation>此方法适用于 %1，而该切片为 %2。</translation>
    </message>
    <message>
        <source>Tissue: %1</source>
        <translation>组织：%1</translation>
    </message>
    <message>
        <source>Trained on: %1</source>
        <translation>训练数据：%1</translation>
    </message>
    <message>
        <source>Tumour</source>
        <translation>肿瘤</translation>
    </message>
    <message>
        <source>Tumour: %1</source>
        <translation>肿瘤：%1</translation>
    </message>
    <message>
        <source>Unlike the training slides: the score may not hold for this stain, scanner or tissue.</source>
        <translation>与训练切片不同：评分可能不适用于此染色、扫描仪或组织。</translation>
    </message>
    <message>
        <source>all tissue</source>
        <translation>全部组织</translation>
    </message>
    <message>
        <source>demo model</source>
        <translation>演示模型</translation>
    </message>
    <message>
        <source>not evaluable</source>
        <translation>不可评估</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>not evaluable, “%1”</source>
        <translation>不可评估，“%1”</translation>
    </message>
</context>
<context>
    <name>ReviewDialogs</name>
    <message>
        <source>%1 (%2 of %3 read)</source>
        <translation>%1（已判读 %2/%3）</translation>
    </message>
    <message>
        <source>%1 has started.</source>
        <translation>%1 已开始。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1 of %2 slides</source>
        <translation>%1/%2 张切片</translation>
    </message>
    <message>
        <source>, seed %1</source>
        <translation>，随机种子 %1</translation>
    </message>
    <message>
        <source>A package is a new study file with only what this reader may see. They open it on their workstation, read, and send it back for you to merge.</source>
        <translation>阅片包是一个新的研究文件，只含该阅片者可以看到的内容。阅片者在自己的工作站上打开并判读，再发回给您合并。</translation>
    </message>
    <message>
        <source>All raters</source>
        <translation>全部阅片者</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>盲态</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Copy the slides beside it, under their aliases</source>
        <translation>把切片以别名复制到阅片包旁</translation>
    </message>
    <message>
        <source>Drawn at random, and recorded</source>
        <translation>随机生成并记录</translation>
    </message>
    <message>
        <source>Export a reader’s package</source>
        <translation>导出阅片包</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Glass-slide scores: %1 imported, %2 already there, %3 empty.</source>
        <translation>玻片评分：导入 %1，已存在 %2，空白 %3。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import glass-slide scores</source>
        <translation>导入玻片评分</translation>
    </message>
    <message>
        <source>Its raters get the slides in a shuffled order, under aliases. Until it is unblinded they see no one else’s work, no model results and no outcomes.</source>
        <translation>阅片者将以随机顺序和别名看到切片。揭盲之前，他们看不到他人的工作、模型结果和临床结局。</translation>
    </message>
    <message>
        <source>Merged packages</source>
        <translation>已合并的阅片包</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>New blinded round</source>
        <translation>新建盲态轮次</translation>
    </message>
    <message>
        <source>No one’s work was overwritten.</source>
        <translation>没有覆盖任何人的工作。</translation>
    </message>
    <message>
        <source>One name on each line, as they type it in Preferences</source>
        <translation>每行一个姓名，与其在首选项中填写的一致</translation>
    </message>
    <message>
        <source>Rater</source>
        <translation>阅片者</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>阅片者</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>已判读</translation>
    </message>
    <message>
        <source>Reads made in a package count once it is merged.</source>
        <translation>阅片包中的判读在合并后才计入。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Round and rater</source>
        <translation>轮次和阅片者</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Scored by</source>
        <translation>评分者</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Start round</source>
        <translation>开始轮次</translation>
    </message>
    <message>
        <source>Started %1</source>
        <translation>开始于 %1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>The scores from %1 will be locked, like any submitted read.</source>
        <translation>%1 中的评分将被锁定，与其他已提交的判读一样。</translation>
    </message>
    <message>
        <source>This cannot be undone. Your name, the time and the reason are logged, and reads submitted afterwards are marked as not blinded.</source>
        <translation>此操作无法撤销。您的姓名、时间和原因将被记录，此后提交的判读将标为非盲态。</translation>
    </message>
    <message>
        <source>This study has a blinded round. Its raters must choose their name; anyone else types their own. You can change it later in Preferences.</source>
        <translation>此研究有盲态轮次。其阅片者须选择自己的姓名，其他人请自行输入。之后可在首选项中更改。</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Tick the IHC slides</source>
        <translation>勾选 IHC 切片</translation>
    </message>
    <message>
        <source>Tick the columns that are raters</source>
        <translation>请勾选代表阅片者的列</translation>
    </message>
    <message>
        <source>Unblind</source>
        <translation>揭盲</translation>
    </message>
    <message>
        <source>Unblinded by %1, %2: %3</source>
        <translation>由 %1 于 %2 揭盲：%3</translation>
    </message>
    <message>
        <source>Unblinded, and logged in the audit trail.</source>
        <translation>已揭盲，并记入审计追踪。</translation>
    </message>
    <message>
        <source>While you are blinded, only your own progress is shown.</source>
        <translation>盲态期间只显示您自己的进度。</translation>
    </message>
    <message>
        <source>While you are blinded, type another rater’s name.</source>
        <translation>盲态期间，请输入其他阅片者的姓名。</translation>
    </message>
    <message>
        <source>Who is reading?</source>
        <translation>谁在阅片？</translation>
    </message>
    <message>
        <source>Without copies, the reader points to the folder that holds the slides. A copy keeps the scanner’s label image and metadata, which other viewers show.</source>
        <translation>若不带副本，阅片者需指定切片所在的文件夹。副本会保留扫描仪的标签图像和元数据，其他阅片软件能显示这些内容。</translation>
    </message>
    <message>
        <source>You are one of the raters, so you will be blinded as soon as the round starts.</source>
        <translation>您是阅片者之一，轮次一开始即进入盲态。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
</context>
<context>
    <name>ScoreWording</name>
    <message>
        <source>%1 mm²</source>
        <translation>%1 mm²</translation>
    </message>
    <message>
        <source>%L1 counted</source>
        <translation>已计数 %L1</translation>
    </message>
    <message>
        <source>Fewer than the %L1 tumour cells that a score needs were counted.</source>
        <translation>计数的肿瘤细胞少于评分所需的 %L1 个。</translation>
    </message>
    <message>
        <source>Near the %1% cut-off: a small change could alter the category.</source>
        <translation>接近 %1% 临界值：微小变化即可能改变类别。</translation>
    </message>
    <message>
        <source>Other cells, set aside: %L1</source>
        <translation>未计入的其他细胞：%L1</translation>
    </message>
    <message>
        <source>Signed by %1, %2</source>
        <translation>由 %1 于 %2 签发</translation>
    </message>
    <message>
        <source>Tumour cells: %1</source>
        <translation>肿瘤细胞：%1</translation>
    </message>
    <message>
        <source>Tumour cells: %L1 (%L2 positive)</source>
        <translation>肿瘤细胞：%L1（阳性 %L2）</translation>
    </message>
    <message>
        <source>at least %L1, enough</source>
        <translation>至少 %L1，足够</translation>
    </message>
    <message>
        <source>cell count</source>
        <translation>细胞计数</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>已修正</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>yyyy年M月d日 HH:mm</translation>
    </message>
    <message>
        <source>demo network</source>
        <translation>演示网络</translation>
    </message>
    <message>
        <source>near cut-off</source>
        <translation>接近临界值</translation>
    </message>
    <message>
        <source>network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>未计数</translation>
    </message>
    <message>
        <source>signed</source>
        <translation>已签发</translation>
    </message>
    <message>
        <source>unlike training</source>
        <translation>与训练数据不同</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click a shape, or drag a box around several · Shift adds to the selection</source>
        <translation>单击图形，或框选多个 · Shift 加选</translation>
    </message>
    <message>
        <source>Delete vertex</source>
        <translation>删除顶点</translation>
    </message>
    <message>
        <source>Drag the shape, a vertex or an edge · A right click deletes a vertex</source>
        <translation>拖动图形、顶点或边 · 右击删除顶点</translation>
    </message>
    <message>
        <source>Drag to move · A number key sets the class · A right click offers more</source>
        <translation>拖动以移动 · 数字键设置类别 · 右击查看更多</translation>
    </message>
    <message>
        <source>Insert vertex</source>
        <translation>插入顶点</translation>
    </message>
    <message>
        <source>Move vertex</source>
        <translation>移动顶点</translation>
    </message>
    <message>
        <source>Only your own shapes in this layer can be changed</source>
        <translation>只能更改此图层中您自己的图形</translation>
    </message>
</context>
<context>
    <name>ShapeWording</name>
    <message>
        <source>%1 points</source>
        <translation>%1 个点</translation>
    </message>
    <message>
        <source>%1 shapes</source>
        <translation>%1 个图形</translation>
    </message>
    <message>
        <source>1 shape</source>
        <translation>1 个图形</translation>
    </message>
    <message>
        <source>Unclassified</source>
        <translation>未分类</translation>
    </message>
    <message>
        <source>line</source>
        <translation>线</translation>
    </message>
    <message>
        <source>mm²</source>
        <translation>mm²</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>px²</source>
        <translation>px²</translation>
    </message>
</context>
<context>
    <name>Shortcuts</name>
    <message>
        <source>Drag, or the arrow keys</source>
        <translation>拖动或方向键</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>On the slide</source>
        <translation>在切片上</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Pan with any tool</source>
        <translation>使用任何工具时平移</translation>
    </message>
    <message>
        <source>Rotate freely</source>
        <translation>自由旋转</translation>
    </message>
    <message>
        <source>Shift + drag, Shift + wheel, or the compass</source>
        <translation>Shift + 拖动、Shift + 滚轮或罗盘</translation>
    </message>
    <message>
        <source>Space + drag, or the middle button</source>
        <translation>空格 + 拖动或鼠标中键</translation>
    </message>
    <message>
        <source>Wheel, pinch or double-click</source>
        <translation>滚轮、双指捏合或双击</translation>
    </message>
    <message>
        <source>Zoom about the cursor</source>
        <translation>以光标为中心缩放</translation>
    </message>
</context>
<context>
    <name>SignoutWording</name>
    <message>
        <source>An earlier run’s corrections are not in this one. The review can apply them.</source>
        <translation>先前运行的修正未包含在本次运行中。可在复核时应用。</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Corrected, not signed. Raw: %1</source>
        <translation>已修正，未签发。原始：%1</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Needs review: the tissue lies in separate groups, and one may be a control. Mark the fragments below.</source>
        <translation>需要复核：组织分成几组，其中之一可能是对照。请在下方标记各组织块。</translation>
    </message>
    <message>
        <source>Negative tumour cells</source>
        <translation>阴性肿瘤细胞</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Not evaluable. %1</source>
        <translation>不可评估。%1</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>未标记</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Positive tumour cells</source>
        <translation>阳性肿瘤细胞</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>未计入</translation>
    </message>
    <message>
        <source>That is of an earlier run (%1), and counts until you sign again.</source>
        <translation>该评分来自先前的运行（%1），在您再次签发前仍然有效。</translation>
    </message>
    <message>
        <source>The slide’s outlines or pixel size have changed since. Run the analysis again to review it.</source>
        <translation>此后切片的轮廓或像素尺寸已改变。请重新分析后再复核。</translation>
    </message>
    <message>
        <source>Tumour area</source>
        <translation>肿瘤面积</translation>
    </message>
    <message>
        <source>Tumour cells</source>
        <translation>肿瘤细胞</translation>
    </message>
    <message>
        <source>Your changes count once you sign again.</source>
        <translation>再次签发后，您的更改才生效。</translation>
    </message>
    <message>
        <source>demo model</source>
        <translation>演示模型</translation>
    </message>
</context>
<context>
    <name>SurvivalControls</name>
    <message>
        <source> of %1</source>
        <translation> / %1</translation>
    </message>
    <message>
        <source>%1 (model’s)</source>
        <translation>%1（模型值）</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 个月</translation>
    </message>
    <message>
        <source>95% bands</source>
        <translation>95% 置信带</translation>
    </message>
    <message>
        <source>A seeded draw, without replacement, from the selected patients.</source>
        <translation>按随机种子从所选患者中不放回抽样。</translation>
    </message>
    <message>
        <source>AIPCO model</source>
        <translation>AIPCO 模型</translation>
    </message>
    <message>
        <source>AIPCO score</source>
        <translation>AIPCO 评分</translation>
    </message>
    <message>
        <source>Adjust for</source>
        <translation>校正因素</translation>
    </message>
    <message>
        <source>All arms</source>
        <translation>全部治疗组</translation>
    </message>
    <message>
        <source>All patients</source>
        <translation>全部患者</translation>
    </message>
    <message>
        <source>All trials</source>
        <translation>全部试验</translation>
    </message>
    <message>
        <source>All with a record</source>
        <translation>有记录者</translation>
    </message>
    <message>
        <source>And by</source>
        <translation>再按</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>任意值</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>治疗组</translation>
    </message>
    <message>
        <source>Cox model</source>
        <translation>Cox 模型</translation>
    </message>
    <message>
        <source>Curve of all patients</source>
        <translation>全部患者的曲线</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>临界值</translation>
    </message>
    <message>
        <source>Cut-off cohort</source>
        <translation>临界值队列</translation>
    </message>
    <message>
        <source>Draw patients by stratum</source>
        <translation>按分层抽取患者</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Evaluable only</source>
        <translation>仅可评估者</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有患者</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>Hazard ratios are against this group.</source>
        <translation>风险比以此组为参照。</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>交互作用</translation>
    </message>
    <message>
        <source>Is one of</source>
        <translation>取值为</translation>
    </message>
    <message>
        <source>Keeps only the patients still at risk at this month, and counts time from it.</source>
        <translation>只保留该月仍处于风险中的患者，时间自此起算。</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>界标时点</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>无条件</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>无</translation>
    </message>
    <message>
        <source>ORR among</source>
        <translation>ORR 人群</translation>
    </message>
    <message>
        <source>One or more cut-offs. A value at a cut-off belongs above it.</source>
        <translation>一个或多个临界值。恰好等于临界值的数值归入较高一组。</translation>
    </message>
    <message>
        <source>Only where</source>
        <translation>筛选条件</translation>
    </message>
    <message>
        <source>Overall survival</source>
        <translation>总生存期</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Progression-free</source>
        <translation>无进展生存期</translation>
    </message>
    <message>
        <source>RMST up to</source>
        <translation>RMST 时限</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Split at</source>
        <translation>分界点</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>分层</translation>
    </message>
    <message>
        <source>Stratify by</source>
        <translation>分层依据</translation>
    </message>
    <message>
        <source>Survival at</source>
        <translation>生存率时点</translation>
    </message>
    <message>
        <source>Synthetic cohort</source>
        <translation>合成队列</translation>
    </message>
    <message>
        <source>TPS model</source>
        <translation>TPS 模型</translation>
    </message>
    <message>
        <source>Test cohort</source>
        <translation>测试队列</translation>
    </message>
    <message>
        <source>Tests whether the treatment’s effect differs with this marker. To split a number, also group by it, with a cut-off.</source>
        <translation>检验治疗效应是否随此标志物而异。若要划分数值，请同时按它分组并设定临界值。</translation>
    </message>
    <message>
        <source>The AIPCO score from which a patient is AIPCO+. Moving it is marked on every plot.</source>
        <translation>患者判为 AIPCO+ 的最低评分。若有改动，每张图表都会注明。</translation>
    </message>
    <message>
        <source>The horizon of the restricted mean survival time, in months.</source>
        <translation>限制平均生存时间的时限，单位为月。</translation>
    </message>
    <message>
        <source>The months at which to read survival off the curves.</source>
        <translation>从曲线上读取生存率的月份。</translation>
    </message>
    <message>
        <source>The score that is set against PD-L1. It may be a column of the clinical table.</source>
        <translation>与 PD-L1 对比的评分。可以是临床表格中的一列。</translation>
    </message>
    <message>
        <source>Time points and response</source>
        <translation>时点和疗效</translation>
    </message>
    <message>
        <source>Training cohort</source>
        <translation>训练队列</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>治疗</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Violins of</source>
        <translation>小提琴图变量</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>以 %1 为参照</translation>
    </message>
    <message>
        <source>as in %1</source>
        <translation>例如 %1</translation>
    </message>
    <message>
        <source>by category</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>each value</source>
        <translation>每个取值</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>per unit</source>
        <translation>每单位</translation>
    </message>
    <message>
        <source>split at the median</source>
        <translation>按中位数划分</translation>
    </message>
    <message>
        <source>the median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>usual cut-offs</source>
        <translation>常用临界值</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy this table, to paste into a spreadsheet or a document</source>
        <translation>复制此表，以粘贴到电子表格或文档中</translation>
    </message>
</context>
<context>
    <name>TrainingWizard</name>
    <message>
        <source>%1 (download)</source>
        <translation>%1（需下载）</translation>
    </message>
    <message>
        <source>%1 for PatchCamelyon</source>
        <translation>PatchCamelyon 为 %1</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>%1: give a whole number.</source>
        <translation>%1：请输入整数。</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1：“%2”</translation>
    </message>
    <message>
        <source>A complete or partial response</source>
        <translation>完全或部分缓解</translation>
    </message>
    <message>
        <source>A folder of patches</source>
        <translation>图块文件夹</translation>
    </message>
    <message>
        <source>A frozen VGG16 with a new head, for 25 epochs.</source>
        <translation>冻结的 VGG16 加新的分类头，训练 25 轮。</translation>
    </message>
    <message>
        <source>A model can only learn from patients of both kinds.</source>
        <translation>模型必须同时从两类患者中学习。</translation>
    </message>
    <message>
        <source>A model to train further</source>
        <translation>要继续训练的模型</translation>
    </message>
    <message>
        <source>A network that maps a slide in one pass.</source>
        <translation>一次遍历即可分析整张切片的网络。</translation>
    </message>
    <message>
        <source>A patient censored before it has no label</source>
        <translation>在此之前删失的患者没有标签</translation>
    </message>
    <message>
        <source>A prepared training table</source>
        <translation>已备好的训练表格</translation>
    </message>
    <message>
        <source>A pretrained network. Import your own under Models.</source>
        <translation>预训练网络。可在“模型”中导入自己的网络。</translation>
    </message>
    <message>
        <source>A short run from the built-in detector.</source>
        <translation>以内置检测器为起点的短时训练。</translation>
    </message>
    <message>
        <source>AIPCO</source>
        <translation>AIPCO</translation>
    </message>
    <message>
        <source>About a minute: outline, train, look, correct and train again.</source>
        <translation>约一分钟：勾画、训练、查看、修正，再训练。</translation>
    </message>
    <message>
        <source>Advanced settings</source>
        <translation>高级设置</translation>
    </message>
    <message>
        <source>Also learn from the other IHC slides, without labels (AC-GAN and autoencoders)</source>
        <translation>同时从其他无标签的 IHC 切片学习（AC-GAN 和自编码器）</translation>
    </message>
    <message>
        <source>Also train on shuffled labels</source>
        <translation>同时用置换标签训练</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>治疗组</translation>
    </message>
    <message>
        <source>As each slide says</source>
        <translation>以各切片的记录为准</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>与论文相同</translation>
    </message>
    <message>
        <source>As in the paper: an objective response, from patches at %1 µm per pixel.</source>
        <translation>与论文相同：客观缓解，图块为每像素 %1 µm。</translation>
    </message>
    <message>
        <source>As in the paper: overall survival beyond 18 months, from patches at %1 µm per pixel.</source>
        <translation>与论文相同：总生存期超过 18 个月，图块为每像素 %1 µm。</translation>
    </message>
    <message>
        <source>At least one patient with outlines needs the role Training.</source>
        <translation>至少一位有轮廓的患者，其用途须为“训练”。</translation>
    </message>
    <message>
        <source>Benefit means</source>
        <translation>获益的定义</translation>
    </message>
    <message>
        <source>By</source>
        <translation>勾画者</translation>
    </message>
    <message>
        <source>Checking the slides and patients…</source>
        <translation>正在检查切片和患者…</translation>
    </message>
    <message>
        <source>Choose the folder of patches</source>
        <translation>选择图块文件夹</translation>
    </message>
    <message>
        <source>Choose the folder.</source>
        <translation>请选择文件夹。</translation>
    </message>
    <message>
        <source>Choose the table.</source>
        <translation>请选择表格。</translation>
    </message>
    <message>
        <source>Choose the training table</source>
        <translation>选择训练表格</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比网络</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>临界值</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Discard a training</source>
        <translation>放弃训练</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>放弃…</translation>
    </message>
    <message>
        <source>Each holds out a fifth of the training patients</source>
        <translation>每个模型留出五分之一的训练患者</translation>
    </message>
    <message>
        <source>Each is trained alike, and judged against the readers</source>
        <translation>各网络以相同方式训练，并与阅片者对比评判</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>Estimate benefit from immunotherapy (AIPCO)</source>
        <translation>估计免疫治疗获益（AIPCO）</translation>
    </message>
    <message>
        <source>Find tumour on H&amp;E</source>
        <translation>在 H&amp;E 上检测肿瘤</translation>
    </message>
    <message>
        <source>Fine-tunes a ResNet18, with varied staining.</source>
        <translation>微调 ResNet18，并变换染色。</translation>
    </message>
    <message>
        <source>Flips and turns of each training patch</source>
        <translation>每个训练图块的翻转和旋转次数</translation>
    </message>
    <message>
        <source>For another cancer, start from the nearer one.</source>
        <translation>其他癌种请从较接近的一项开始。</translation>
    </message>
    <message>
        <source>For example: lung biopsies, our lab</source>
        <translation>例如：本实验室的肺活检</translation>
    </message>
    <message>
        <source>Give a cohort the role Cut-off, or split one three ways.</source>
        <translation>请把一个队列的用途设为“临界值”，或把一个队列分成三份。</translation>
    </message>
    <message>
        <source>Give steps or minutes, not both.</source>
        <translation>步数和分钟数只能填写一项。</translation>
    </message>
    <message>
        <source>Give the model a name.</source>
        <translation>请为模型命名。</translation>
    </message>
    <message>
        <source>Give the patches’ pixel size.</source>
        <translation>请填写图块的像素尺寸。</translation>
    </message>
    <message>
        <source>Give the patients who had the immunotherapy the role Training, or split them.</source>
        <translation>请把接受免疫治疗的患者的用途设为“训练”，或将其拆分。</translation>
    </message>
    <message>
        <source>Give the threshold in months.</source>
        <translation>请填写阈值（月）。</translation>
    </message>
    <message>
        <source>H&amp;E</source>
        <translation>H&amp;E</translation>
    </message>
    <message>
        <source>Head and neck cancer (HNSCC)</source>
        <translation>头颈部鳞癌（HNSCC）</translation>
    </message>
    <message>
        <source>How should it be trained?</source>
        <translation>如何训练？</translation>
    </message>
    <message>
        <source>IHC</source>
        <translation>IHC</translation>
    </message>
    <message>
        <source>Import your spreadsheet and slides first.</source>
        <translation>请先导入表格和切片。</translation>
    </message>
    <message>
        <source>Imported role</source>
        <translation>导入的用途</translation>
    </message>
    <message>
        <source>In µm per pixel</source>
        <translation>单位为 µm/像素</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Lung cancer (NSCLC)</source>
        <translation>非小细胞肺癌（NSCLC）</translation>
    </message>
    <message>
        <source>Map PD-L1 regions for the TPS</source>
        <translation>为 TPS 划分 PD-L1 区域</translation>
    </message>
    <message>
        <source>Models in stage 1</source>
        <translation>第 1 阶段的模型数</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>No model was made.</source>
        <translation>未生成模型。</translation>
    </message>
    <message>
        <source>No other network</source>
        <translation>不对比</translation>
    </message>
    <message>
        <source>No patient has an H&amp;E slide yet. Add the folder of slides with the button below.</source>
        <translation>尚无患者有 H&amp;E 切片。请用下方按钮添加切片文件夹。</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Nothing is chosen yet</source>
        <translation>尚未选择</translation>
    </message>
    <message>
        <source>Nothing is outlined yet. Open a slide, pick a class in the Annotate panel and draw a few regions of %1. This window can stay open.</source>
        <translation>尚未勾画任何区域。请打开切片，在“标注”面板选择类别，并绘制几个%1区域。此窗口可保持打开。</translation>
    </message>
    <message>
        <source>Nothing was changed. Go back to put it right.</source>
        <translation>未作任何更改。请返回修正。</translation>
    </message>
    <message>
        <source>One row for each slide and rater, with the columns patient, slide, role (train, validation or unlabelled), annotations and rater. Files are named relative to the table.</source>
        <translation>每张切片、每位阅片者一行，列为 patient、slide、role（train、validation 或 unlabelled）、annotations 和 rater。文件路径相对于表格。</translation>
    </message>
    <message>
        <source>One row for each slide, with the columns patient, slide and role (train, cutoff or test), and response (CR, PR, SD, PD) or os_months and os_event. For a spreadsheet laid out in any other way, choose “This study” and import it.</source>
        <translation>每张切片一行，列为 patient、slide、role（train、cutoff 或 test），以及 response（CR、PR、SD、PD）或 os_months 和 os_event。其他布局的表格请选择“本研究”并导入。</translation>
    </message>
    <message>
        <source>Or go on with an unfinished training</source>
        <translation>或继续未完成的训练</translation>
    </message>
    <message>
        <source>Or minutes</source>
        <translation>或分钟数</translation>
    </message>
    <message>
        <source>Outlined</source>
        <translation>已勾画</translation>
    </message>
    <message>
        <source>Outlined slides that are left out because their stain is not %1: %2.</source>
        <translation>因染色不是 %1 而略去的已勾画切片：%2。</translation>
    </message>
    <message>
        <source>Outlined slides with no patient: %1. Give one patient’s slides the same role, or validation will look better than it is.</source>
        <translation>没有患者的已勾画切片：%1。请为同一患者的切片指定相同用途，否则验证结果会虚高。</translation>
    </message>
    <message>
        <source>Overall survival beyond a threshold</source>
        <translation>总生存期超过阈值</translation>
    </message>
    <message>
        <source>PD-L1 regions</source>
        <translation>PD-L1 区域</translation>
    </message>
    <message>
        <source>Patch scale</source>
        <translation>图块分辨率</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>图块大小</translation>
    </message>
    <message>
        <source>Patches per slide</source>
        <translation>每张切片的图块数</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素尺寸</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>正在准备</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Progression-free beyond a threshold</source>
        <translation>无进展生存期超过阈值</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>快速</translation>
    </message>
    <message>
        <source>ResNet18 on 100 small patches a slide, for a first look.</source>
        <translation>ResNet18，每张切片 100 个小图块，用于初步了解。</translation>
    </message>
    <message>
        <source>ResNet50, 8 views of each patch and 100 epochs. Slow without a GPU.</source>
        <translation>ResNet50，每个图块 8 个视图，训练 100 轮。没有 GPU 时较慢。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Resume goes on from the last checkpoint, now or on another day.</source>
        <translation>“继续”将从最近的检查点接着训练，现在或改日均可。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Select several rows to give them one role.</source>
        <translation>选中多行可为其指定同一用途。</translation>
    </message>
    <message>
        <source>Shown with every result</source>
        <translation>随每个结果显示</translation>
    </message>
    <message>
        <source>Split: 60% training, 20% cut-off, 20% test</source>
        <translation>拆分：60% 训练，20% 临界值，20% 测试</translation>
    </message>
    <message>
        <source>Split: 70% training, 30% test</source>
        <translation>拆分：70% 训练，30% 测试</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起始模型</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>TC+, TC- and Stroma</source>
        <translation>TC+、TC- 和间质</translation>
    </message>
    <message>
        <source>TPS read</source>
        <translation>已判读 TPS</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx *.xlsm);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt *.xlsx *.xlsm);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Tells others where it can be trusted</source>
        <translation>告诉他人它在何种情况下可信</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>That should find nothing</source>
        <translation>此时应一无所获</translation>
    </message>
    <message>
        <source>The AC-GAN, for 200,000 steps. It needs a GPU.</source>
        <translation>AC-GAN，训练 20 万步。需要 GPU。</translation>
    </message>
    <message>
        <source>The built-in detector’s (no download)</source>
        <translation>内置检测器的编码器（无需下载）</translation>
    </message>
    <message>
        <source>The curves appear here once the learning starts.</source>
        <translation>学习开始后，曲线将显示在此处。</translation>
    </message>
    <message>
        <source>The encoder’s</source>
        <translation>随编码器</translation>
    </message>
    <message>
        <source>The folder holds two folders of small pictures, named tumor and other.</source>
        <translation>该文件夹内含两个存放小图像的子文件夹，名为 tumor 和 other。</translation>
    </message>
    <message>
        <source>The indication’s</source>
        <translation>随适应证</translation>
    </message>
    <message>
        <source>The model learns from the regions outlined as TC+, TC-, Stroma and so on, where all who outlined a slide agree.</source>
        <translation>模型从勾画为 TC+、TC-、间质等的区域学习，只使用该切片所有勾画者意见一致之处。</translation>
    </message>
    <message>
        <source>The model learns from the regions outlined as Tumor, against Other, Stroma and the like, where all who outlined a slide agree.</source>
        <translation>模型学习区分勾画为“肿瘤”的区域与“其他”“间质”等区域，只使用该切片所有勾画者意见一致之处。</translation>
    </message>
    <message>
        <source>The model will be saved in %1</source>
        <translation>模型将保存在 %1</translation>
    </message>
    <message>
        <source>The most that are sampled. Time grows with it.</source>
        <translation>抽样数量的上限。耗时随之增加。</translation>
    </message>
    <message>
        <source>The paper’s three stages, with a small head that trains fast.</source>
        <translation>论文的三个阶段，配以训练较快的小型分类头。</translation>
    </message>
    <message>
        <source>The preset’s</source>
        <translation>随预设</translation>
    </message>
    <message>
        <source>The same seed gives the same model on this computer</source>
        <translation>在本机上，相同的随机种子得到相同的模型</translation>
    </message>
    <message>
        <source>The seed then no longer fixes the model</source>
        <translation>此时随机种子不再能确定模型</translation>
    </message>
    <message>
        <source>The study does not have this endpoint for the training patients.</source>
        <translation>研究中没有训练患者的此项终点。</translation>
    </message>
    <message>
        <source>This cannot be trained yet</source>
        <translation>尚不能训练</translation>
    </message>
    <message>
        <source>This study</source>
        <translation>本研究</translation>
    </message>
    <message>
        <source>This study has no patients yet. Import your spreadsheet with the button below, then add the folder of slides.</source>
        <translation>本研究尚无患者。请用下方按钮导入表格，再添加切片文件夹。</translation>
    </message>
    <message>
        <source>Threshold, months</source>
        <translation>阈值（月）</translation>
    </message>
    <message>
        <source>Tissue</source>
        <translation>组织</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>训练数据</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Training patients must all have had the immunotherapy. The cut-off is set on other patients, in the paper the standard-of-care arm. Test patients show whether the model works, best if they are from another trial. With only one cohort, split it.</source>
        <translation>训练患者必须都接受过免疫治疗。临界值在其他患者上确定，论文中用的是标准治疗组。测试患者用于检验模型是否有效，最好来自另一项试验。若只有一个队列，请将其拆分。</translation>
    </message>
    <message>
        <source>Training patients with a slide: %1 benefited, %2 did not, and %3 have no label.</source>
        <translation>有切片的训练患者：%1 位获益，%2 位未获益，%3 位无标签。</translation>
    </message>
    <message>
        <source>Training “%1”</source>
        <translation>正在训练“%1”</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Tumor and Other</source>
        <translation>“肿瘤”和“其他”</translation>
    </message>
    <message>
        <source>Tumour detector</source>
        <translation>肿瘤检测器</translation>
    </message>
    <message>
        <source>Use all of it, not only detected tumour</source>
        <translation>使用全部组织，而不只是检出的肿瘤</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Validation patients are kept from it, and show how well it does.</source>
        <translation>验证患者不参与训练，用于衡量模型的表现。</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图数</translation>
    </message>
    <message>
        <source>Views: a patch has at most 8 flips and turns.</source>
        <translation>视图数：一个图块最多有 8 种翻转和旋转。</translation>
    </message>
    <message>
        <source>What counts as benefit?</source>
        <translation>怎样算获益？</translation>
    </message>
    <message>
        <source>What should the model do?</source>
        <translation>模型要做什么？</translation>
    </message>
    <message>
        <source>What “%1” has learnt so far will be lost. Slides and outlines stay.</source>
        <translation>“%1”目前学到的内容将丢失。切片和轮廓不受影响。</translation>
    </message>
    <message>
        <source>Which outlines does it learn from?</source>
        <translation>从哪些轮廓学习？</translation>
    </message>
    <message>
        <source>Which patients play which role?</source>
        <translation>各患者作何用途？</translation>
    </message>
    <message>
        <source>With H&amp;E</source>
        <translation>有 H&amp;E</translation>
    </message>
    <message>
        <source>With this preset, epochs</source>
        <translation>在此预设下指轮数</translation>
    </message>
    <message>
        <source>You can close this window and go on working. The status bar brings it back.</source>
        <translation>您可以关闭此窗口继续工作，之后从状态栏重新打开。</translation>
    </message>
    <message>
        <source>You need H&amp;E slides, and a spreadsheet with each patient’s response or survival. Nothing has to be outlined.</source>
        <translation>需要 H&amp;E 切片，以及记有每位患者疗效或生存情况的表格。无需勾画。</translation>
    </message>
    <message>
        <source>You need PD-L1 slides on which some positive tumour (TC+), negative tumour (TC-) and stroma are outlined. A few regions are enough to start.</source>
        <translation>需要已勾画部分阳性肿瘤（TC+）、阴性肿瘤（TC-）和间质的 PD-L1 切片。几个区域即可开始。</translation>
    </message>
    <message>
        <source>You need slides with Tumor and Other outlines, or a folder of patches. Train one if the built-in detector does badly on your tissue.</source>
        <translation>需要带有“肿瘤”和“其他”轮廓的切片，或图块文件夹。若内置检测器对您的组织效果不佳，可自行训练。</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>“%1” did not finish</source>
        <translation>“%1”未能完成</translation>
    </message>
    <message>
        <source>“%1” is ready to train</source>
        <translation>“%1”可以开始训练</translation>
    </message>
    <message>
        <source>“%1” was stopped</source>
        <translation>“%1”已停止</translation>
    </message>
</context>
<context>
    <name>ViewFurniture</name>
    <message>
        <source>%1 mm</source>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>%1 µm</source>
        <translation>%1 µm</translation>
    </message>
    <message>
        <source>At the cursor: %1</source>
        <translation>光标处：%1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 个</translation>
    </message>
</context>
<context>
    <name>WandTool</name>
    <message>
        <source>Click or drag over an area of like colour · Zoom sets the detail · Ctrl cuts it out</source>
        <translation>单击或拖过颜色相近的区域 · 缩放决定精细程度 · Ctrl 将其挖去</translation>
    </message>
    <message>
        <source>The wand could not read this part of the slide.</source>
        <translation>魔棒无法读取切片的这一部分。</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>魔棒</translation>
    </message>
</context>
<context>
    <name>immunoslide::AccessBanner</name>
    <message>
        <source>Blinded round.</source>
        <translation>盲态轮次。</translation>
    </message>
    <message>
        <source>Its file or folder cannot be written, so nothing can be added or changed.</source>
        <translation>其文件或文件夹不可写入，因此无法添加或更改任何内容。</translation>
    </message>
    <message>
        <source>Read-only study.</source>
        <translation>只读研究。</translation>
    </message>
    <message>
        <source>You are reading as %1. Other raters’ work, model results and outcomes are withheld.</source>
        <translation>您正以 %1 的身份阅片。其他阅片者的工作、模型结果和临床结局均不显示。</translation>
    </message>
</context>
<context>
    <name>immunoslide::AnalysisActions</name>
    <message>
        <source>Detect tumour</source>
        <translation>检测肿瘤</translation>
    </message>
    <message>
        <source>Detect tumour with another model…</source>
        <translation>用其他模型检测肿瘤…</translation>
    </message>
    <message>
        <source>Estimate benefit from immunotherapy on an H&amp;E slide</source>
        <translation>根据 H&amp;E 切片估计免疫治疗获益</translation>
    </message>
    <message>
        <source>Map PD-L1 (TPS)…</source>
        <translation>PD-L1 分析 (TPS)…</translation>
    </message>
    <message>
        <source>Map tumour on an H&amp;E slide</source>
        <translation>在 H&amp;E 切片上标出肿瘤</translation>
    </message>
    <message>
        <source>Pixel size…</source>
        <translation>像素尺寸…</translation>
    </message>
    <message>
        <source>Score AIPCO…</source>
        <translation>AIPCO 评分…</translation>
    </message>
    <message>
        <source>Score PD-L1 on an IHC slide, by a model or by counting cells</source>
        <translation>通过模型或细胞计数为 IHC 切片的 PD-L1 评分</translation>
    </message>
</context>
<context>
    <name>immunoslide::AnnotationActions</name>
    <message>
        <source>Brush</source>
        <translation>画笔</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Delete shapes</source>
        <translation>删除图形</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>橡皮擦</translation>
    </message>
    <message>
        <source>Fill holes</source>
        <translation>填充孔洞</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>自由绘制</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Name of the class, for every slide in this study:</source>
        <translation>类别名称（用于本研究的所有切片）：</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>新建类别</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>新建类别…</translation>
    </message>
    <message>
        <source>Next conflict</source>
        <translation>下一处分歧</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Previous conflict</source>
        <translation>上一处分歧</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>重做：%1</translation>
    </message>
    <message>
        <source>Select all my shapes</source>
        <translation>全选我的图形</translation>
    </message>
    <message>
        <source>Select and reshape</source>
        <translation>选择和调整形状</translation>
    </message>
    <message>
        <source>Split into parts</source>
        <translation>拆分为各部分</translation>
    </message>
    <message>
        <source>Subtract from the first selected</source>
        <translation>从最先选中的图形中减去</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>撤销：%1</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>魔棒</translation>
    </message>
</context>
<context>
    <name>immunoslide::AnnotationEditor</name>
    <message>
        <source>Annotations</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>更改类别</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Fill holes</source>
        <translation>填充孔洞</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Settle conflict</source>
        <translation>裁定分歧</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>相减</translation>
    </message>
    <message>
        <source>That would leave nothing. Select the shape to cut from first.</source>
        <translation>这样将一无所剩。请先选中被减的图形。</translation>
    </message>
    <message>
        <source>The merged shape is %1, the class of the first one selected.</source>
        <translation>合并后的图形为“%1”，即最先选中图形的类别。</translation>
    </message>
    <message>
        <source>The other shapes do not overlap the first one selected.</source>
        <translation>其他图形与最先选中的图形不重叠。</translation>
    </message>
    <message>
        <source>adjudicated by %1</source>
        <translation>由 %1 裁定</translation>
    </message>
    <message>
        <source>“%1” changed nothing. %2</source>
        <translation>“%1”未作任何更改。%2</translation>
    </message>
</context>
<context>
    <name>immunoslide::AnnotationExchange</name>
    <message>
        <source>%1 was imported, so it is not replaced. Choose another name.</source>
        <translation>%1 是导入的文件，不会被覆盖。请另取名称。</translation>
    </message>
    <message>
        <source>%1 was not imported, because the slide changed.</source>
        <translation>切片已切换，%1 未导入。</translation>
    </message>
    <message>
        <source>%1 was not imported, because the study changed.</source>
        <translation>研究已切换，%1 未导入。</translation>
    </message>
    <message>
        <source>A file holds one rater’s shapes. Export those by:</source>
        <translation>一个文件只含一位阅片者的图形。要导出谁的：</translation>
    </message>
    <message>
        <source>Annotations from QuPath, ASAP, ImageScope or NDP.view (*.geojson *.json *.xml *.ndpa);;All files (*)</source>
        <translation>QuPath、ASAP、ImageScope 或 NDP.view 的标注 (*.geojson *.json *.xml *.ndpa);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Export agreed regions</source>
        <translation>导出一致区域</translation>
    </message>
    <message>
        <source>Export agreed regions…</source>
        <translation>导出一致区域…</translation>
    </message>
    <message>
        <source>Export annotations</source>
        <translation>导出标注</translation>
    </message>
    <message>
        <source>Export annotations…</source>
        <translation>导出标注…</translation>
    </message>
    <message>
        <source>Exported %1 to %2.</source>
        <translation>已把 %1导出到 %2。</translation>
    </message>
    <message>
        <source>Import annotations</source>
        <translation>导入标注</translation>
    </message>
    <message>
        <source>Import annotations…</source>
        <translation>导入标注…</translation>
    </message>
    <message>
        <source>Imported %1 as drawn by %2.</source>
        <translation>已导入 %1，绘制者为 %2。</translation>
    </message>
    <message>
        <source>Open the slide that %1 belongs to, and then import it.</source>
        <translation>请先打开 %1 所属的切片，再导入。</translation>
    </message>
    <message>
        <source>QuPath GeoJSON (*.geojson);;ASAP XML (*.xml)</source>
        <translation>QuPath GeoJSON (*.geojson);;ASAP XML (*.xml)</translation>
    </message>
    <message>
        <source>The raters agree nowhere on this slide, so no file was written.</source>
        <translation>阅片者在此切片上没有任何一致之处，因此未写入文件。</translation>
    </message>
    <message>
        <source>The slide already had the other %1.</source>
        <translation>切片上已有其余 %1。</translation>
    </message>
    <message>
        <source>agreed</source>
        <translation>一致</translation>
    </message>
</context>
<context>
    <name>immunoslide::AnnotationPanel</name>
    <message>
        <source>%1 of %2 raters ▾</source>
        <translation>%1/%2 位阅片者 ▾</translation>
    </message>
    <message>
        <source>All raters ▾</source>
        <translation>全部阅片者 ▾</translation>
    </message>
    <message>
        <source>Choose whose shapes are shown</source>
        <translation>选择显示谁的图形</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Drawing as %1</source>
        <translation>以 %1 的身份绘制</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>新建类别…</translation>
    </message>
    <message>
        <source>On this slide</source>
        <translation>此切片上</translation>
    </message>
    <message>
        <source>Open a slide to draw</source>
        <translation>打开切片后即可绘制</translation>
    </message>
    <message>
        <source>The study is read-only</source>
        <translation>研究为只读</translation>
    </message>
</context>
<context>
    <name>immunoslide::AssayChoice</name>
    <message>
        <source>%1: give this profile a name of its own, as %2 is taken.</source>
        <translation>%1：名称 %2 已被占用，请为此方案另取名称。</translation>
    </message>
    <message>
        <source>Assay</source>
        <translation>检测方法</translation>
    </message>
    <message>
        <source>Assay profiles (*.json)</source>
        <translation>检测方案 (*.json)</translation>
    </message>
    <message>
        <source>Open a profile…</source>
        <translation>打开方案…</translation>
    </message>
    <message>
        <source>Open an assay profile</source>
        <translation>打开检测方案</translation>
    </message>
</context>
<context>
    <name>immunoslide::CheckDialog</name>
    <message>
        <source>Check the cohort</source>
        <translation>检查队列</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Does not open</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Double-click a finding to see its slide.</source>
        <translation>双击某项问题可查看其切片。</translation>
    </message>
    <message>
        <source>Every slide opens and has a pixel size, a patient and a stain, and none looks like a duplicate.</source>
        <translation>所有切片均可打开，都有像素尺寸、患者和染色，且未见疑似重复。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>No patient</source>
        <translation>无患者</translation>
    </message>
    <message>
        <source>No pixel size</source>
        <translation>无像素尺寸</translation>
    </message>
    <message>
        <source>No slide</source>
        <translation>无切片</translation>
    </message>
    <message>
        <source>No stain</source>
        <translation>无染色</translation>
    </message>
    <message>
        <source>Possible duplicate</source>
        <translation>疑似重复</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>重新关联…</translation>
    </message>
    <message>
        <source>Seen in training</source>
        <translation>曾用于训练</translation>
    </message>
    <message>
        <source>Slides checked: %L1. All is well.</source>
        <translation>已检查切片：%L1。一切正常。</translation>
    </message>
    <message>
        <source>Slides checked: %L1. Findings: %L2.</source>
        <translation>已检查切片：%L1。问题：%L2。</translation>
    </message>
    <message>
        <source>Study or model</source>
        <translation>研究或模型</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
</context>
<context>
    <name>immunoslide::ClassTable</name>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>The area of the shapes by %1. Overlaps count once.</source>
        <translation>%1 所绘图形的面积。重叠部分只计一次。</translation>
    </message>
    <message>
        <source>The area of your shapes. Overlaps count once. Hide your shapes to see another rater’s areas.</source>
        <translation>您所绘图形的面积。重叠部分只计一次。隐藏您的图形即可查看其他阅片者的面积。</translation>
    </message>
    <message>
        <source>The classes’ areas could not be measured. %1</source>
        <translation>无法测量各类别的面积。%1</translation>
    </message>
    <message>
        <source>Your area</source>
        <translation>您的面积</translation>
    </message>
</context>
<context>
    <name>immunoslide::ClusterChoice</name>
    <message>
        <source>Cluster settings…</source>
        <translation>集群设置…</translation>
    </message>
    <message>
        <source>Slurm cluster</source>
        <translation>Slurm 集群</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>本机</translation>
    </message>
</context>
<context>
    <name>immunoslide::ClusterScoring</name>
    <message>
        <source>Scoring on the cluster failed. %1</source>
        <translation>集群评分失败。%1</translation>
    </message>
    <message>
        <source>The job goes on if you close ImmunoSlide. Its results are collected when you open this study again.</source>
        <translation>关闭 ImmunoSlide 后作业仍会继续。再次打开此研究时将收取其结果。</translation>
    </message>
</context>
<context>
    <name>immunoslide::ClusterWatch</name>
    <message>
        <source>Slides done on the cluster: %L1 of %L2</source>
        <translation>集群上已完成的切片：%L1/%L2</translation>
    </message>
    <message>
        <source>Slides that failed: %L1. The first: %2</source>
        <translation>失败的切片：%L1。第一张：%2</translation>
    </message>
    <message>
        <source>Submitting to the cluster</source>
        <translation>正在提交到集群</translation>
    </message>
    <message>
        <source>Tasks running: %L1</source>
        <translation>运行中的子任务：%L1</translation>
    </message>
    <message>
        <source>The cluster has finished. Slides done: %L1.</source>
        <translation>集群已完成。完成的切片：%L1。</translation>
    </message>
    <message>
        <source>The result was not stored: %1</source>
        <translation>结果未保存：%1</translation>
    </message>
    <message>
        <source>Waiting in the queue</source>
        <translation>正在排队</translation>
    </message>
    <message>
        <source>Waiting in the queue (%1)</source>
        <translation>正在排队（%1）</translation>
    </message>
</context>
<context>
    <name>immunoslide::CohortList</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter: any text, or age&gt;=65</source>
        <translation>筛选：任意文本，或 age&gt;=65</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>打开 %1</translation>
    </message>
    <message>
        <source>Patient %1 has no slide yet. Add a folder of slides to match them.</source>
        <translation>患者 %1 尚无切片。请添加切片文件夹以进行匹配。</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Patients (%L1)</source>
        <translation>患者（%L1）</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Rows must have every word. To test one column, write its name with =, !=, &lt;, &lt;=, &gt; or &gt;=. Put quotes around a name or value with spaces.</source>
        <translation>行须包含每个词。若要针对某一列，请写列名并加 =、!=、&lt;、&lt;=、&gt; 或 &gt;=。含空格的名称或值请加引号。</translation>
    </message>
    <message>
        <source>Showing %L1 of %L2. Double-click a row to open its slide.</source>
        <translation>显示 %L1/%L2。双击某行可打开其切片。</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Slides (%L1)</source>
        <translation>切片（%L1）</translation>
    </message>
</context>
<context>
    <name>immunoslide::CohortPage</name>
    <message>
        <source>%1 None is missing.</source>
        <translation>%1没有缺失。</translation>
    </message>
    <message>
        <source>%1 Still missing: %2.</source>
        <translation>%1仍然缺失：%2。</translation>
    </message>
    <message>
        <source>Add a folder of slides</source>
        <translation>添加切片文件夹</translation>
    </message>
    <message>
        <source>Add folder of slides…</source>
        <translation>添加切片文件夹…</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Check cohort…</source>
        <translation>检查队列…</translation>
    </message>
    <message>
        <source>Check…</source>
        <translation>检查…</translation>
    </message>
    <message>
        <source>Find moved or renamed slides in a folder, by their content</source>
        <translation>按内容在文件夹中查找已移动或改名的切片</translation>
    </message>
    <message>
        <source>Find slides that do not open, have no pixel size or are duplicates</source>
        <translation>查找无法打开、没有像素尺寸或重复的切片</translation>
    </message>
    <message>
        <source>Import a clinical table as it is, from CSV, TSV or xlsx. You say what its columns mean, and see the result before anything is stored. Then add the folder of slides, which are matched to the patients by name.</source>
        <translation>直接导入 CSV、TSV 或 xlsx 临床表格。由您说明各列的含义，保存前即可看到结果。然后添加切片文件夹，切片将按名称与患者匹配。</translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation>导入表格</translation>
    </message>
    <message>
        <source>Import table…</source>
        <translation>导入表格…</translation>
    </message>
    <message>
        <source>Looking for the slides…</source>
        <translation>正在查找切片…</translation>
    </message>
    <message>
        <source>Match a folder’s slides to the patients</source>
        <translation>把文件夹中的切片与患者匹配</translation>
    </message>
    <message>
        <source>No study is open.</source>
        <translation>未打开研究。</translation>
    </message>
    <message>
        <source>Nothing can be added while you are reading a blinded round.</source>
        <translation>盲态判读期间无法添加内容。</translation>
    </message>
    <message>
        <source>Patients and their clinical data, from CSV, TSV or xlsx</source>
        <translation>患者及其临床数据，来自 CSV、TSV 或 xlsx</translation>
    </message>
    <message>
        <source>Patients are hidden</source>
        <translation>患者已隐藏</translation>
    </message>
    <message>
        <source>Relink moved slides…</source>
        <translation>重新关联已移动的切片…</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>重新关联…</translation>
    </message>
    <message>
        <source>Run a model on every slide that it has not done yet</source>
        <translation>对所有尚未处理的切片运行模型</translation>
    </message>
    <message>
        <source>Score cohort…</source>
        <translation>为队列评分…</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>正在评分…</translation>
    </message>
    <message>
        <source>Slides relinked: %L1.</source>
        <translation>已重新关联切片：%L1。</translation>
    </message>
    <message>
        <source>Start with your patients</source>
        <translation>从患者开始</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx *.xlsm);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt *.xlsx *.xlsm);;所有文件 (*)</translation>
    </message>
    <message>
        <source>This study is read-only.</source>
        <translation>此研究为只读。</translation>
    </message>
    <message>
        <source>Where are the slides now?</source>
        <translation>切片现在何处？</translation>
    </message>
    <message>
        <source>You are reading a blinded round. Patients, outcomes and results appear once it is unblinded.</source>
        <translation>您正在进行盲态判读。揭盲后才会显示患者、临床结局和结果。</translation>
    </message>
</context>
<context>
    <name>immunoslide::CohortPicker</name>
    <message>
        <source>All arms</source>
        <translation>全部治疗组</translation>
    </message>
    <message>
        <source>All roles</source>
        <translation>全部用途</translation>
    </message>
    <message>
        <source>All trials</source>
        <translation>全部试验</translation>
    </message>
</context>
<context>
    <name>immunoslide::ConcordancePage</name>
    <message>
        <source>%1 (%2 of it)</source>
        <translation>%1（占 %2）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 and %2: Dice %3, or %4 where both drew something</source>
        <translation>%1 与 %2：Dice %3，双方均有绘制之处为 %4</translation>
    </message>
    <message>
        <source>%1 conflicts</source>
        <translation>%1 处分歧</translation>
    </message>
    <message>
        <source>%1 of %2 raters ▾</source>
        <translation>%1/%2 位阅片者 ▾</translation>
    </message>
    <message>
        <source>%1. Settle it as:</source>
        <translation>%1。裁定为：</translation>
    </message>
    <message>
        <source>%1: %2 discarded</source>
        <translation>%1：舍弃 %2</translation>
    </message>
    <message>
        <source>1 conflict</source>
        <translation>1 处分歧</translation>
    </message>
    <message>
        <source>Agreed</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>All that was annotated and is not agreed. It is left out of training.</source>
        <translation>已标注但未达成一致的全部区域。不用于训练。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一处</translation>
    </message>
    <message>
        <source>By majority</source>
        <translation>多数一致</translation>
    </message>
    <message>
        <source>Choose the raters to compare</source>
        <translation>选择要比较的阅片者</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Class to draw in</source>
        <translation>绘制所用的类别</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Conflict %1 of %2</source>
        <translation>第 %1/%2 处分歧</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Dice by class</source>
        <translation>各类别的 Dice</translation>
    </message>
    <message>
        <source>Dice is the mean over pairs of raters, before adjudication.</source>
        <translation>Dice 为裁定前各对阅片者的均值。</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>舍弃</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一处</translation>
    </message>
    <message>
        <source>No conflicts</source>
        <translation>没有分歧</translation>
    </message>
    <message>
        <source>On this page the tools draw in the adjudication layer. No rater’s shapes change.</source>
        <translation>在此页，工具绘制在裁定图层上。不会更改任何阅片者的图形。</translation>
    </message>
    <message>
        <source>Open a slide to compare its raters.</source>
        <translation>打开切片后即可比较其阅片者。</translation>
    </message>
    <message>
        <source>Press N to go through them, largest first.</source>
        <translation>按 N 由大到小逐一查看。</translation>
    </message>
    <message>
        <source>Tools adjudicate as</source>
        <translation>工具裁定为</translation>
    </message>
    <message>
        <source>Unanimous</source>
        <translation>全体一致</translation>
    </message>
    <message>
        <source>Whether all the raters must give an area the same class, or more than half of them</source>
        <translation>须全体阅片者对某区域给出相同类别，还是过半数即可</translation>
    </message>
    <message>
        <source>an adjudicator</source>
        <translation>裁定者</translation>
    </message>
</context>
<context>
    <name>immunoslide::ConcordanceReview</name>
    <message>
        <source>Agreed</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Choose at least two raters to compare.</source>
        <translation>请至少选择两位阅片者进行比较。</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Concordance needs shapes from two or more raters. Import another rater’s annotations, or merge a reader’s package.</source>
        <translation>一致性分析需要至少两位阅片者的图形。请导入其他阅片者的标注，或合并阅片包。</translation>
    </message>
    <message>
        <source>Conflict %1</source>
        <translation>分歧 %1</translation>
    </message>
    <message>
        <source>Conflicting</source>
        <translation>有分歧</translation>
    </message>
    <message>
        <source>Marked Exclude</source>
        <translation>标为排除</translation>
    </message>
    <message>
        <source>No conflict is left on this slide.</source>
        <translation>此切片上已没有分歧。</translation>
    </message>
    <message>
        <source>Open a slide to compare its raters.</source>
        <translation>打开切片后即可比较其阅片者。</translation>
    </message>
    <message>
        <source>Other raters’ shapes are withheld while you read a blinded round.</source>
        <translation>盲态判读期间不显示其他阅片者的图形。</translation>
    </message>
    <message>
        <source>Seen by one</source>
        <translation>仅一人标注</translation>
    </message>
    <message>
        <source>Seen by too few</source>
        <translation>标注人数不足</translation>
    </message>
    <message>
        <source>The raters could not be compared. %1</source>
        <translation>无法比较各阅片者。%1</translation>
    </message>
</context>
<context>
    <name>immunoslide::CorrectionBar</name>
    <message>
        <source>Apply the earlier run’s corrections</source>
        <translation>应用先前运行的修正</translation>
    </message>
    <message>
        <source>Count as tumour</source>
        <translation>计为肿瘤</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>绘制</translation>
    </message>
    <message>
        <source>Draw around a region on the slide</source>
        <translation>在切片上圈出一个区域</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>改为 %1</translation>
    </message>
    <message>
        <source>Make lymphocytes</source>
        <translation>改为淋巴细胞</translation>
    </message>
    <message>
        <source>Make negative</source>
        <translation>改为阴性</translation>
    </message>
    <message>
        <source>Make positive</source>
        <translation>改为阳性</translation>
    </message>
    <message>
        <source>Make stroma</source>
        <translation>改为间质</translation>
    </message>
    <message>
        <source>No corrections</source>
        <translation>没有修正</translation>
    </message>
    <message>
        <source>Redo the correction</source>
        <translation>重做修正</translation>
    </message>
    <message>
        <source>Remove all corrections</source>
        <translation>清除所有修正</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>目前：%1</translation>
    </message>
    <message>
        <source>Undo the last correction</source>
        <translation>撤销上一次修正</translation>
    </message>
    <message>
        <source>What a drawn region does</source>
        <translation>所绘区域的作用</translation>
    </message>
</context>
<context>
    <name>immunoslide::CorrectionTool</name>
    <message>
        <source>%1: drag around a region. Esc ends drawing.</source>
        <translation>%1：拖动圈出区域。按 Esc 结束绘制。</translation>
    </message>
</context>
<context>
    <name>immunoslide::DemoBanner</name>
    <message>
        <source>Building the demo; look around meanwhile.</source>
        <translation>正在生成演示；您可以先随意浏览。</translation>
    </message>
    <message>
        <source>Its patients, outcomes and synthetic slides are computer-generated.</source>
        <translation>其中的患者、临床结局和合成切片均由计算机生成。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Synthetic demo study.</source>
        <translation>合成演示研究。</translation>
    </message>
    <message>
        <source>The demo is unfinished.</source>
        <translation>演示尚未完成。</translation>
    </message>
</context>
<context>
    <name>immunoslide::DemoBuilder</name>
    <message>
        <source>The demo could not go on: %1</source>
        <translation>演示无法继续：%1</translation>
    </message>
</context>
<context>
    <name>immunoslide::EditStrip</name>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选 %1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
</context>
<context>
    <name>immunoslide::EditorTool</name>
    <message>
        <source>Adjudication</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
<context>
    <name>immunoslide::EndpointCard</name>
    <message>
        <source>%1
Missing: %L2</source>
        <translation>%1
缺失：%L2</translation>
    </message>
    <message>
        <source>An event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Censored</source>
        <translation>删失</translation>
    </message>
    <message>
        <source>Choose the last contact.</source>
        <translation>请选择末次随访。</translation>
    </message>
    <message>
        <source>Choose the start date.</source>
        <translation>请选择起始日期。</translation>
    </message>
    <message>
        <source>Choose the status column.</source>
        <translation>请选择状态列。</translation>
    </message>
    <message>
        <source>Choose the time’s unit.</source>
        <translation>请选择时间单位。</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>Event if there is a time</source>
        <translation>有时间即为事件</translation>
    </message>
    <message>
        <source>Events: %L1 · Censored: %L2</source>
        <translation>事件：%L1 · 删失：%L2</translation>
    </message>
    <message>
        <source>It is an end date</source>
        <translation>这是终止日期</translation>
    </message>
    <message>
        <source>Last contact</source>
        <translation>末次随访</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>月</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>Say which value is an event.</source>
        <translation>请说明哪个取值表示事件。</translation>
    </message>
    <message>
        <source>Start date</source>
        <translation>起始日期</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>周</translation>
    </message>
    <message>
        <source>What %1 means</source>
        <translation>%1 的含义</translation>
    </message>
    <message>
        <source>Where only patients with an event have a time: the column that has the others’ follow-up.</source>
        <translation>当只有发生事件的患者有时间时：记有其余患者随访时间的列。</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>“%1” (%L2) is</source>
        <translation>“%1”（%L2）表示</translation>
    </message>
</context>
<context>
    <name>immunoslide::ExportActions</name>
    <message>
        <source>%1 snapshot</source>
        <translation>%1 截图</translation>
    </message>
    <message>
        <source>Copy snapshot</source>
        <translation>复制截图</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>导出%1</translation>
    </message>
    <message>
        <source>Export map…</source>
        <translation>导出图谱…</translation>
    </message>
    <message>
        <source>GeoJSON, for QuPath (*.geojson);;CSV (*.csv)</source>
        <translation>GeoJSON，用于 QuPath (*.geojson);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>GeoJSON, for QuPath (*.geojson);;CSV, as from WSInfer (*.csv);;Pyramidal TIFF (*.tif)</source>
        <translation>GeoJSON，用于 QuPath (*.geojson);;CSV，同 WSInfer (*.csv);;金字塔 TIFF (*.tif)</translation>
    </message>
    <message>
        <source>PNG (*.png);;JPEG (*.jpg)</source>
        <translation>PNG (*.png);;JPEG (*.jpg)</translation>
    </message>
    <message>
        <source>Save snapshot</source>
        <translation>保存截图</translation>
    </message>
    <message>
        <source>Save snapshot…</source>
        <translation>保存截图…</translation>
    </message>
    <message>
        <source>Save the view as a picture, with its scale bar and legend</source>
        <translation>把当前视图连同比例尺和图例存为图片</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>截图</translation>
    </message>
    <message>
        <source>The snapshot is on the clipboard.</source>
        <translation>截图已复制到剪贴板。</translation>
    </message>
</context>
<context>
    <name>immunoslide::FocusStepper</name>
    <message>
        <source>%L1 cells</source>
        <translation>%L1 个细胞</translation>
    </message>
    <message>
        <source>%L1 found; J steps through</source>
        <translation>发现 %L1 处；按 J 逐一查看</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 个细胞</translation>
    </message>
    <message>
        <source>Focus %L1</source>
        <translation>阳性灶 %L1</translation>
    </message>
    <message>
        <source>Next positive focus</source>
        <translation>下一个阳性灶</translation>
    </message>
    <message>
        <source>Next positive focus (J)</source>
        <translation>下一个阳性灶 (J)</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>Previous positive focus</source>
        <translation>上一个阳性灶</translation>
    </message>
    <message>
        <source>Previous positive focus (Shift+J)</source>
        <translation>上一个阳性灶 (Shift+J)</translation>
    </message>
</context>
<context>
    <name>immunoslide::FolderDialog</name>
    <message>
        <source>%1, %L2 that cannot be added</source>
        <translation>%1，%L2 张无法添加</translation>
    </message>
    <message>
        <source>%1; files not found: %L2</source>
        <translation>%1；未找到的文件：%L2</translation>
    </message>
    <message>
        <source>Add a folder of slides</source>
        <translation>添加切片文件夹</translation>
    </message>
    <message>
        <source>Add it with no patient</source>
        <translation>添加但不关联患者</translation>
    </message>
    <message>
        <source>Add slides</source>
        <translation>添加切片</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Any slide</source>
        <translation>任何切片</translation>
    </message>
    <message>
        <source>By its name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>By the table</source>
        <translation>按表格</translation>
    </message>
    <message>
        <source>Does not open</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>H&amp;E</source>
        <translation>H&amp;E</translation>
    </message>
    <message>
        <source>If no patient fits a slide:</source>
        <translation>若切片没有匹配的患者：</translation>
    </message>
    <message>
        <source>In the study already</source>
        <translation>已在研究中</translation>
    </message>
    <message>
        <source>Lacks</source>
        <translation>缺少</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>略去</translation>
    </message>
    <message>
        <source>Make a patient for it</source>
        <translation>为它新建患者</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>New patient</source>
        <translation>新患者</translation>
    </message>
    <message>
        <source>No patient fits</source>
        <translation>没有匹配的患者</translation>
    </message>
    <message>
        <source>Not added</source>
        <translation>未添加</translation>
    </message>
    <message>
        <source>Opening the slides…</source>
        <translation>正在打开切片…</translation>
    </message>
    <message>
        <source>PD-L1 IHC</source>
        <translation>PD-L1 IHC</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Patients with no slide: %L1</source>
        <translation>没有切片的患者：%L1</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Slides added: %L1. With a patient: %L2.</source>
        <translation>已添加切片：%L1。已关联患者：%L2。</translation>
    </message>
    <message>
        <source>Slides: %L1 matched, %L2 unmatched</source>
        <translation>切片：已匹配 %L1，未匹配 %L2</translation>
    </message>
    <message>
        <source>Stain</source>
        <translation>染色</translation>
    </message>
    <message>
        <source>Stain, unless the name says:</source>
        <translation>染色（名称未注明时）：</translation>
    </message>
    <message>
        <source>Trial:</source>
        <translation>试验：</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>不明确</translation>
    </message>
    <message>
        <source>You can give the unmatched slides their patients afterwards, in the list of slides.</source>
        <translation>之后可在切片列表中为未匹配的切片指定患者。</translation>
    </message>
</context>
<context>
    <name>immunoslide::FragmentList</name>
    <message>
        <source>%1 of tissue. Click to go there.</source>
        <translation>组织 %1。单击可前往。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Mark the rest as patient</source>
        <translation>其余标为患者</translation>
    </message>
    <message>
        <source>No. %1: %2</source>
        <translation>%1 号：%2</translation>
    </message>
    <message>
        <source>Show %L1 more</source>
        <translation>再显示 %L1 个</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>收起</translation>
    </message>
    <message>
        <source>Specks: %1</source>
        <translation>碎屑：%1</translation>
    </message>
    <message>
        <source>TPS %1</source>
        <translation>TPS %1</translation>
    </message>
    <message>
        <source>Whose tissue fragment %1 is</source>
        <translation>组织块 %1 的归属</translation>
    </message>
    <message>
        <source>no score</source>
        <translation>无评分</translation>
    </message>
</context>
<context>
    <name>immunoslide::ImportDialog</name>
    <message>
        <source> Slides to find with Add folder: %L1.</source>
        <translation>需用“添加文件夹”查找的切片：%L1。</translation>
    </message>
    <message>
        <source> Slides: %L1 (%L2 new).</source>
        <translation>切片：%L1（新增 %L2）。</translation>
    </message>
    <message>
        <source>%1 means</source>
        <translation>%1 表示</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>50%</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>治疗组</translation>
    </message>
    <message>
        <source>Choose a sheet…</source>
        <translation>选择工作表…</translation>
    </message>
    <message>
        <source>Choose the column of start dates.</source>
        <translation>请选择起始日期列。</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Day first: 31/12/2020</source>
        <translation>日在前：31/12/2020</translation>
    </message>
    <message>
        <source>Each sheet is imported on its own.</source>
        <translation>每个工作表单独导入。</translation>
    </message>
    <message>
        <source>From each file</source>
        <translation>取自各文件</translation>
    </message>
    <message>
        <source>H&amp;E</source>
        <translation>H&amp;E</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation>导入表格</translation>
    </message>
    <message>
        <source>Month first: 12/31/2020</source>
        <translation>月在前：12/31/2020</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Number the rows</source>
        <translation>按行编号</translation>
    </message>
    <message>
        <source>Other columns become covariates. Click a heading to leave one out.</source>
        <translation>其他列将作为协变量。单击列标题可将其略去。</translation>
    </message>
    <message>
        <source>Overall survival (OS)</source>
        <translation>总生存期 (OS)</translation>
    </message>
    <message>
        <source>PD-L1</source>
        <translation>PD-L1</translation>
    </message>
    <message>
        <source>PD-L1 IHC</source>
        <translation>PD-L1 IHC</translation>
    </message>
    <message>
        <source>Patient 318 of OAK becomes OAK-318, and so stays apart from another trial’s patient 318.</source>
        <translation>OAK 的患者 318 将成为 OAK-318，从而与其他试验的患者 318 区分开。</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Patients: %L1</source>
        <translation>患者：%L1</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素尺寸</translation>
    </message>
    <message>
        <source>Problems (%L1 or more)</source>
        <translation>问题（至少 %L1）</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>问题（%L1）</translation>
    </message>
    <message>
        <source>Progression-free survival (PFS)</source>
        <translation>无进展生存期 (PFS)</translation>
    </message>
    <message>
        <source>Put the trial before each id</source>
        <translation>在编号前加上试验名</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>疗效</translation>
    </message>
    <message>
        <source>Response, PD-L1 and slides</source>
        <translation>疗效、PD-L1 和切片</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Rows (%L1)</source>
        <translation>行（%L1）</translation>
    </message>
    <message>
        <source>Rows with missing values (%L1)</source>
        <translation>有缺失值的行（%L1）</translation>
    </message>
    <message>
        <source>Same patients: replace the study’s values</source>
        <translation>同一批患者：替换研究中的数值</translation>
    </message>
    <message>
        <source>Say how the dates are written.</source>
        <translation>请说明日期的写法。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Slide file</source>
        <translation>切片文件</translation>
    </message>
    <message>
        <source>Slides: %L1</source>
        <translation>切片：%L1</translation>
    </message>
    <message>
        <source>Slides: %L1, of which %L2 have no file here. Add their folder afterwards.</source>
        <translation>切片：%L1，其中 %L2 张在此处没有文件。请随后添加其文件夹。</translation>
    </message>
    <message>
        <source>Stain</source>
        <translation>染色</translation>
    </message>
    <message>
        <source>The table was imported. Patients: %L1 (%L2 new).</source>
        <translation>表格已导入。患者：%L1（新增 %L2）。</translation>
    </message>
    <message>
        <source>This file cannot be read</source>
        <translation>无法读取此文件</translation>
    </message>
    <message>
        <source>This table cannot be read</source>
        <translation>无法读取此表格</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Which sheet has the patients?</source>
        <translation>患者在哪个工作表中？</translation>
    </message>
</context>
<context>
    <name>immunoslide::JobQueue</name>
    <message>
        <source>CPU (%1)</source>
        <translation>CPU (%1)</translation>
    </message>
    <message>
        <source>CUDA GPU (%1)</source>
        <translation>CUDA GPU (%1)</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>The background worker %1 did not start: %2</source>
        <translation>后台进程 %1 未能启动：%2</translation>
    </message>
    <message>
        <source>The background worker stopped unexpectedly. Earlier results are safe; run this again.</source>
        <translation>后台进程意外停止。先前的结果不受影响；请重新运行。</translation>
    </message>
</context>
<context>
    <name>immunoslide::JobRunner</name>
    <message>
        <source>%1 slides failed. The first: %2</source>
        <translation>%1 张切片失败。第一张：%2</translation>
    </message>
    <message>
        <source>The result was not stored: %1</source>
        <translation>结果未保存：%1</translation>
    </message>
</context>
<context>
    <name>immunoslide::JobsPanel</name>
    <message>
        <source>%1 waiting</source>
        <translation>%1 个等待中</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancel “%1”</source>
        <translation>取消“%1”</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
    <message>
        <source>Paused while your slide is analysed</source>
        <translation>正在分析您的切片，此任务已暂停</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>about %1 h left</source>
        <translation>约剩 %1 小时</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>约剩 %1 分钟</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>约剩 %1 秒</translation>
    </message>
</context>
<context>
    <name>immunoslide::LabelDialog</name>
    <message>
        <source>Label and macro image</source>
        <translation>标签和宏观图像</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>These can identify the patient. No snapshot, export or report holds them.</source>
        <translation>这些图像可能暴露患者身份。截图、导出文件和报告均不包含它们。</translation>
    </message>
    <message>
        <source>This slide has no label or macro image.</source>
        <translation>此切片没有标签或宏观图像。</translation>
    </message>
</context>
<context>
    <name>immunoslide::LayerPanel</name>
    <message>
        <source>%1 · demo model</source>
        <translation>%1 · 演示模型</translation>
    </message>
    <message>
        <source>All layers are hidden. Press H to show them.</source>
        <translation>所有图层均已隐藏。按 H 显示。</translation>
    </message>
    <message>
        <source>Export this map as GeoJSON, CSV or TIFF</source>
        <translation>把此图谱导出为 GeoJSON、CSV 或 TIFF</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Map colours</source>
        <translation>图谱配色</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Outline only</source>
        <translation>仅轮廓</translation>
    </message>
    <message>
        <source>There are no maps to show. Each analysis adds its own here.</source>
        <translation>没有可显示的图谱。每项分析都会在此添加其图谱。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
</context>
<context>
    <name>immunoslide::MainWindow</name>
    <message>
        <source>&amp;Analyse</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>阅片(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&lt;h3&gt;ImmunoSlide %1&lt;/h3&gt;&lt;p&gt;For research use only. Not for diagnosis or treatment decisions.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;ImmunoSlide %1&lt;/h3&gt;&lt;p&gt;仅供科研使用。不得用于诊断或治疗决策。&lt;/p&gt;&lt;p&gt;中文文本由 AI 模型翻译。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>A job from before the blinded round failed.</source>
        <translation>盲态轮次开始之前的一个任务失败了。</translation>
    </message>
    <message>
        <source>A&amp;nnotate</source>
        <translation>标注(&amp;N)</translation>
    </message>
    <message>
        <source>About ImmunoSlide</source>
        <translation>关于 ImmunoSlide</translation>
    </message>
    <message>
        <source>Analysis runs on: %1</source>
        <translation>分析设备：%1</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>清空此列表</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>键盘和鼠标</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>模型…</translation>
    </message>
    <message>
        <source>New study…</source>
        <translation>新建研究…</translation>
    </message>
    <message>
        <source>Open My slides</source>
        <translation>打开“My slides”</translation>
    </message>
    <message>
        <source>Open an %1 slide first. The model is then on offer in the Analyse menu.</source>
        <translation>请先打开 %1 切片，之后即可在“分析”菜单中选用该模型。</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open slide…</source>
        <translation>打开切片…</translation>
    </message>
    <message>
        <source>Open study…</source>
        <translation>打开研究…</translation>
    </message>
    <message>
        <source>Open the demo study</source>
        <translation>打开演示研究</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>首选项…</translation>
    </message>
    <message>
        <source>Quick PD-L1 training</source>
        <translation>PD-L1 快速训练</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Research use only</source>
        <translation>仅供科研使用</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Train a model…</source>
        <translation>训练模型…</translation>
    </message>
    <message>
        <source>Train on the study’s outlines for about a minute, then map the slide on screen</source>
        <translation>用研究中的轮廓训练约一分钟，然后分析当前切片</translation>
    </message>
    <message>
        <source>“%1” failed. %2</source>
        <translation>“%1”失败。%2</translation>
    </message>
</context>
<context>
    <name>immunoslide::MappingCard</name>
    <message>
        <source>All: %1</source>
        <translation>全部：%1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Type one for all…</source>
        <translation>为所有行输入同一个值…</translation>
    </message>
</context>
<context>
    <name>immunoslide::ModelDialog</name>
    <message>
        <source>A demo model has seen only synthetic slides. Its result means nothing on a real one.</source>
        <translation>演示模型只见过合成切片，其结果对真实切片没有意义。</translation>
    </message>
    <message>
        <source>Add a model folder</source>
        <translation>添加模型文件夹</translation>
    </message>
    <message>
        <source>Add model folder…</source>
        <translation>添加模型文件夹…</translation>
    </message>
    <message>
        <source>Analyse → Train a model makes one.</source>
        <translation>可通过“分析 → 训练模型”生成。</translation>
    </message>
    <message>
        <source>Annotations (*.geojson *.json *.xml *.ndpa);;All files (*)</source>
        <translation>标注 (*.geojson *.json *.xml *.ndpa);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Assay</source>
        <translation>检测方法</translation>
    </message>
    <message>
        <source>Choose a model for %1</source>
        <translation>为 %1 选择模型</translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose how to score %1</source>
        <translation>选择 %1 的评分方式</translation>
    </message>
    <message>
        <source>Choose outlines</source>
        <translation>选择轮廓</translation>
    </message>
    <message>
        <source>Count cells</source>
        <translation>计数细胞</translation>
    </message>
    <message>
        <source>Count the cells in Tumor outlines (needs no model)</source>
        <translation>计数肿瘤轮廓内的细胞（无需模型）</translation>
    </message>
    <message>
        <source>Counting is for IHC, and the slide is %1.</source>
        <translation>计数适用于 IHC，而该切片为 %1。</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>Detect tumour</source>
        <translation>检测肿瘤</translation>
    </message>
    <message>
        <source>Finds the nuclei, sets aside those that look like lymphocytes or stroma, and calls each tumour cell by the stain in its membrane.</source>
        <translation>检出细胞核，剔除形似淋巴细胞或间质细胞者，再按细胞膜染色判定每个肿瘤细胞。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Map PD-L1 (TPS)</source>
        <translation>PD-L1 分析 (TPS)</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Neither this study nor the model folder in Preferences has a model for this yet.</source>
        <translation>本研究和首选项中的模型文件夹都还没有适用的模型。</translation>
    </message>
    <message>
        <source>Outline the tumour</source>
        <translation>勾画肿瘤</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Score AIPCO</source>
        <translation>AIPCO 评分</translation>
    </message>
    <message>
        <source>Score all tissue, not only detected tumour</source>
        <translation>为全部组织评分，而不只是检出的肿瘤</translation>
    </message>
    <message>
        <source>Select a model in the list.</source>
        <translation>请在列表中选择模型。</translation>
    </message>
    <message>
        <source>The outlines on this slide will be applied: your Tumor or else the agreed one, and everyone’s Control and Exclude.</source>
        <translation>将应用此切片上的轮廓：您的肿瘤轮廓（若无则用一致的轮廓），以及所有人的对照和排除轮廓。</translation>
    </message>
    <message>
        <source>This model is for %1, and the slide is %2.</source>
        <translation>此模型适用于 %1，而该切片为 %2。</translation>
    </message>
    <message>
        <source>This model was trained on all tissue, and always scores all of it.</source>
        <translation>此模型用全部组织训练，始终为全部组织评分。</translation>
    </message>
    <message>
        <source>This slide has no Tumor outline. Outline the tumour first, or choose a trained model: where the tumour lies is never guessed.</source>
        <translation>此切片没有肿瘤轮廓。请先勾画肿瘤，或选择已训练的模型：程序不会猜测肿瘤的位置。</translation>
    </message>
    <message>
        <source>Those drawn on the slide</source>
        <translation>切片上已绘制的轮廓</translation>
    </message>
    <message>
        <source>Trained on: %1</source>
        <translation>训练数据：%1</translation>
    </message>
</context>
<context>
    <name>immunoslide::ModelManager</name>
    <message>
        <source>%1 is here and intact.</source>
        <translation>%1 已在本机且完好。</translation>
    </message>
    <message>
        <source>A folder with a colleague’s model, a WSInfer ResNet classifier, or a timm or DINOv2 encoder</source>
        <translation>含有同事的模型、WSInfer ResNet 分类器，或 timm、DINOv2 编码器的文件夹</translation>
    </message>
    <message>
        <source>AIPCO</source>
        <translation>AIPCO</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>Export into which folder?</source>
        <translation>导出到哪个文件夹？</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>在本机</translation>
    </message>
    <message>
        <source>Import a WSInfer classifier</source>
        <translation>导入 WSInfer 分类器</translation>
    </message>
    <message>
        <source>Import a model’s folder</source>
        <translation>导入模型文件夹</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>It was checked and copied to %1</source>
        <translation>已检查并复制到 %1</translation>
    </message>
    <message>
        <source>It was checked and imported.</source>
        <translation>已检查并导入。</translation>
    </message>
    <message>
        <source>It was imported as a tumour detector.</source>
        <translation>已作为肿瘤检测器导入。</translation>
    </message>
    <message>
        <source>Model folder: %1</source>
        <translation>模型文件夹：%1</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>PD-L1</source>
        <translation>PD-L1</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>To download</source>
        <translation>需下载</translation>
    </message>
    <message>
        <source>Training results</source>
        <translation>训练结果</translation>
    </message>
    <message>
        <source>Training results…</source>
        <translation>训练结果…</translation>
    </message>
    <message>
        <source>Train…</source>
        <translation>训练…</translation>
    </message>
    <message>
        <source>Tumour</source>
        <translation>肿瘤</translation>
    </message>
    <message>
        <source>Unusable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>Which of its classes is tumour?</source>
        <translation>哪个类别是肿瘤？</translation>
    </message>
</context>
<context>
    <name>immunoslide::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>immunoslide::PatchGallery</name>
    <message>
        <source>Above the 75th and below the 25th percentile of this slide’s patch scores. Click one to see it on the slide.</source>
        <translation>评分高于此切片第 75 百分位数和低于第 25 百分位数的图块。单击可在切片上查看。</translation>
    </message>
    <message>
        <source>All of this slide’s patches have the same score.</source>
        <translation>此切片所有图块的评分相同。</translation>
    </message>
    <message>
        <source>Grad-CAM on the patches</source>
        <translation>在图块上显示 Grad-CAM</translation>
    </message>
    <message>
        <source>Highest (%L1)</source>
        <translation>最高（%L1）</translation>
    </message>
    <message>
        <source>Highest and lowest patches</source>
        <translation>评分最高和最低的图块</translation>
    </message>
    <message>
        <source>Lowest (%L1)</source>
        <translation>最低（%L1）</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>评分 %1</translation>
    </message>
    <message>
        <source>The patches appear here once the slide has been scored.</source>
        <translation>切片评分后，图块将显示在此处。</translation>
    </message>
</context>
<context>
    <name>immunoslide::PatientDialog</name>
    <message>
        <source>Arm</source>
        <translation>治疗组</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Patients saved: %L1.</source>
        <translation>已保存患者：%L1。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Set trial, arm and role</source>
        <translation>设置试验、治疗组和用途</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>Various: left as they are</source>
        <translation>各不相同：保持不变</translation>
    </message>
</context>
<context>
    <name>immunoslide::PixelSizeDialog</name>
    <message>
        <source>%1 does not state its pixel size.</source>
        <translation>%1 未给出像素尺寸。</translation>
    </message>
    <message>
        <source>%1 states %2 µm per pixel.</source>
        <translation>%1 记录的是每像素 %2 µm。</translation>
    </message>
    <message>
        <source>Every analysis depends on it, so take it from the scanner’s records. It is kept in the study. If you change it, results computed with another size are marked out of date.</source>
        <translation>所有分析都依赖此值，请以扫描仪的记录为准。它保存在研究中。若有更改，按其他尺寸计算的结果将标为已过期。</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素尺寸</translation>
    </message>
    <message>
        <source>Pixel size in micrometres</source>
        <translation>像素尺寸（微米）</translation>
    </message>
    <message>
        <source>Set pixel size</source>
        <translation>设置像素尺寸</translation>
    </message>
    <message>
        <source>Use the file’s</source>
        <translation>使用文件中的值</translation>
    </message>
    <message>
        <source>µm per pixel (from %1 to %2)</source>
        <translation>µm/像素（%1 至 %2）</translation>
    </message>
</context>
<context>
    <name>immunoslide::PreferencesDialog</name>
    <message>
        <source> MB</source>
        <translation> MB</translation>
    </message>
    <message>
        <source>Analyse on</source>
        <translation>分析设备</translation>
    </message>
    <message>
        <source>Apply the scanner’s ICC profile, on screen only</source>
        <translation>应用扫描仪的 ICC 配置文件（仅用于屏幕显示）</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>It applies from the next start.
German and Chinese are model-translated.</source>
        <translation>下次启动时生效。
德语和中文由 AI 模型翻译。</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Model folder</source>
        <translation>模型文件夹</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Slide colours</source>
        <translation>切片颜色</translation>
    </message>
    <message>
        <source>The CPU only</source>
        <translation>仅 CPU</translation>
    </message>
    <message>
        <source>The GPU, if there is one</source>
        <translation>GPU（如有）</translation>
    </message>
    <message>
        <source>The author of your outlines and reads.</source>
        <translation>作为您所绘轮廓和判读的作者。</translation>
    </message>
    <message>
        <source>The login name</source>
        <translation>登录名</translation>
    </message>
    <message>
        <source>The models in it are offered for every slide.</source>
        <translation>其中的模型可用于所有切片。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Tile cache</source>
        <translation>瓦片缓存</translation>
    </message>
    <message>
        <source>Trackpad</source>
        <translation>触控板</translation>
    </message>
    <message>
        <source>Two fingers pan, and a pinch zooms</source>
        <translation>双指平移，捏合缩放</translation>
    </message>
    <message>
        <source>Two fingers zoom</source>
        <translation>双指缩放</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
</context>
<context>
    <name>immunoslide::ReadPanel</name>
    <message>
        <source>%1 of %2 submitted</source>
        <translation>已提交 %1/%2</translation>
    </message>
    <message>
        <source>%1: %2

Once submitted by %3, this read is locked and cannot be changed.</source>
        <translation>%1：%2

由 %3 提交后，此判读即被锁定，无法更改。</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>. Close the application and send this package back.</source>
        <translation>。请关闭程序并发回此阅片包。</translation>
    </message>
    <message>
        <source>0 to 100</source>
        <translation>0 至 100</translation>
    </message>
    <message>
        <source>A blinded round has started meanwhile, so your read was not submitted.</source>
        <translation>此间已有盲态轮次开始，您的判读未提交。</translation>
    </message>
    <message>
        <source>Case %1 of %2</source>
        <translation>第 %1/%2 例</translation>
    </message>
    <message>
        <source>Cases submitted</source>
        <translation>已提交的病例</translation>
    </message>
    <message>
        <source>Choose or type a reason</source>
        <translation>选择或输入原因</translation>
    </message>
    <message>
        <source>Enter a number from 0 to 100, or &lt;1.</source>
        <translation>请输入 0 至 100 的数值，或 &lt;1。</translation>
    </message>
    <message>
        <source>Next unread case</source>
        <translation>下一个未判读病例</translation>
    </message>
    <message>
        <source>No slide open</source>
        <translation>未打开切片</translation>
    </message>
    <message>
        <source>Not evaluable</source>
        <translation>不可评估</translation>
    </message>
    <message>
        <source>Other reads</source>
        <translation>其他判读</translation>
    </message>
    <message>
        <source>Reading as %1, blinded</source>
        <translation>以 %1 的身份阅片，盲态</translation>
    </message>
    <message>
        <source>Reading as %1, not blinded</source>
        <translation>以 %1 的身份阅片，非盲态</translation>
    </message>
    <message>
        <source>Say why it is not evaluable.</source>
        <translation>请说明不可评估的原因。</translation>
    </message>
    <message>
        <source>Submit and lock</source>
        <translation>提交并锁定</translation>
    </message>
    <message>
        <source>Submit your read</source>
        <translation>提交判读</translation>
    </message>
    <message>
        <source>Submitted blinded, %1</source>
        <translation>盲态提交于 %1</translation>
    </message>
    <message>
        <source>Submitted unblinded, %1</source>
        <translation>非盲态提交于 %1</translation>
    </message>
    <message>
        <source>Submitting locks your read.</source>
        <translation>提交后判读即被锁定。</translation>
    </message>
    <message>
        <source>Submit…</source>
        <translation>提交…</translation>
    </message>
    <message>
        <source>The study is read-only, so no read can be submitted.</source>
        <translation>研究为只读，无法提交判读。</translation>
    </message>
    <message>
        <source>This slide is listed as H&amp;E. TPS is read on PD-L1 IHC.</source>
        <translation>此切片登记为 H&amp;E。TPS 应在 PD-L1 IHC 上判读。</translation>
    </message>
    <message>
        <source>Visual TPS in percent</source>
        <translation>目测 TPS（百分数）</translation>
    </message>
    <message>
        <source>Why it is not evaluable</source>
        <translation>不可评估的原因</translation>
    </message>
    <message>
        <source>Your read is submitted and locked.</source>
        <translation>您的判读已提交并锁定。</translation>
    </message>
    <message>
        <source>Your read, locked</source>
        <translation>您的判读（已锁定）</translation>
    </message>
    <message>
        <source>Your visual TPS</source>
        <translation>您的目测 TPS</translation>
    </message>
    <message>
        <source>all cases submitted</source>
        <translation>所有病例均已提交</translation>
    </message>
    <message>
        <source>blinded</source>
        <translation>盲态</translation>
    </message>
    <message>
        <source>on glass</source>
        <translation>玻片判读</translation>
    </message>
    <message>
        <source>unblinded</source>
        <translation>非盲态</translation>
    </message>
</context>
<context>
    <name>immunoslide::RemovalDialog</name>
    <message>
        <source>Patients removed: %L1.</source>
        <translation>已移除患者：%L1。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove %L1 patients?</source>
        <translation>移除 %L1 位患者？</translation>
    </message>
    <message>
        <source>Remove %L1 slides?</source>
        <translation>移除 %L1 张切片？</translation>
    </message>
    <message>
        <source>Remove patients</source>
        <translation>移除患者</translation>
    </message>
    <message>
        <source>Remove slides</source>
        <translation>移除切片</translation>
    </message>
    <message>
        <source>Remove this patient?</source>
        <translation>移除此患者？</translation>
    </message>
    <message>
        <source>Remove this slide?</source>
        <translation>移除此切片？</translation>
    </message>
    <message>
        <source>Results that are deleted too: %L1. The files stay where they are. A slide with annotations or reads is never removed.</source>
        <translation>将一并删除的结果：%L1。文件保留在原处。有标注或判读的切片不会被移除。</translation>
    </message>
    <message>
        <source>Slides removed: %L1.</source>
        <translation>已移除切片：%L1。</translation>
    </message>
    <message>
        <source>Their clinical data is deleted from the study. Their slides stay, with no patient.</source>
        <translation>其临床数据将从研究中删除。其切片仍保留，但不再关联患者。</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
</context>
<context>
    <name>immunoslide::ResultCard</name>
    <message>
        <source>Go to this fragment</source>
        <translation>前往此组织块</translation>
    </message>
    <message>
        <source>Highest and lowest patches</source>
        <translation>评分最高和最低的图块</translation>
    </message>
    <message>
        <source>Review and sign</source>
        <translation>复核并签发</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>demo model</source>
        <translation>演示模型</translation>
    </message>
</context>
<context>
    <name>immunoslide::ResultsPanel</name>
    <message>
        <source>AIPCO patches</source>
        <translation>AIPCO 图块</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>全部结果</translation>
    </message>
    <message>
        <source>Model results are withheld while you are in a blinded round.</source>
        <translation>盲态轮次期间不显示模型结果。</translation>
    </message>
    <message>
        <source>PD-L1 review</source>
        <translation>PD-L1 复核</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>immunoslide::ReviewActions</name>
    <message>
        <source>&amp;Export a reader’s package…</source>
        <translation>导出阅片包(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Merge packages…</source>
        <translation>合并阅片包(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;New blinded round…</source>
        <translation>新建盲态轮次(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Rounds and progress…</source>
        <translation>轮次和进度(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Unblind…</source>
        <translation>揭盲(&amp;U)…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Classes added: %1</source>
        <translation>新增类别：%1</translation>
    </message>
    <message>
        <source>Export a reader’s package</source>
        <translation>导出阅片包</translation>
    </message>
    <message>
        <source>Give your name to see this study…</source>
        <translation>填写姓名以查看此研究…</translation>
    </message>
    <message>
        <source>Import &amp;glass-slide scores…</source>
        <translation>导入玻片评分(&amp;G)…</translation>
    </message>
    <message>
        <source>Import glass-slide scores</source>
        <translation>导入玻片评分</translation>
    </message>
    <message>
        <source>Merge readers’ packages</source>
        <translation>合并阅片包</translation>
    </message>
    <message>
        <source>Not merged: %1</source>
        <translation>未合并：%1</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>没有新内容</translation>
    </message>
    <message>
        <source>Package for %1</source>
        <translation>%1 的阅片包</translation>
    </message>
    <message>
        <source>Please check %1</source>
        <translation>请检查 %1</translation>
    </message>
    <message>
        <source>Reader’s package (*%1)</source>
        <translation>阅片包 (*%1)</translation>
    </message>
    <message>
        <source>Reads added: %1</source>
        <translation>新增判读：%1</translation>
    </message>
    <message>
        <source>Send %1 to %2, with the folder of slides beside it.</source>
        <translation>请把 %1 连同旁边的切片文件夹发给 %2。</translation>
    </message>
    <message>
        <source>Send %1 to %2.</source>
        <translation>请把 %1 发给 %2。</translation>
    </message>
    <message>
        <source>Shapes added: %1</source>
        <translation>新增图形：%1</translation>
    </message>
    <message>
        <source>Shapes changed: %1</source>
        <translation>修改图形：%1</translation>
    </message>
    <message>
        <source>Shapes removed: %1</source>
        <translation>删除图形：%1</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx)</source>
        <translation>表格 (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
        <source>Writing the package…</source>
        <translation>正在写入阅片包…</translation>
    </message>
</context>
<context>
    <name>immunoslide::RulerTool</name>
    <message>
        <source>Drag, or click twice, to measure</source>
        <translation>拖动或单击两次以测量</translation>
    </message>
    <message>
        <source>Esc clears the ruler</source>
        <translation>按 Esc 清除标尺</translation>
    </message>
</context>
<context>
    <name>immunoslide::ScoreDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>AIPCO</source>
        <translation>AIPCO</translation>
    </message>
    <message>
        <source>Add a model folder</source>
        <translation>添加模型文件夹</translation>
    </message>
    <message>
        <source>Add model…</source>
        <translation>添加模型…</translation>
    </message>
    <message>
        <source>Assay</source>
        <translation>检测方法</translation>
    </message>
    <message>
        <source>Demo model: it was trained on synthetic slides, so its scores say nothing about real patients.</source>
        <translation>演示模型：它用合成切片训练，其评分对真实患者没有意义。</translation>
    </message>
    <message>
        <source>Each result is saved as it comes, so you can stop and carry on later.</source>
        <translation>每个结果都会即时保存，您可以随时停止，稍后继续。</translation>
    </message>
    <message>
        <source>Finished earlier, and not done again: %L1</source>
        <translation>先前已完成、不再重做：%L1</translation>
    </message>
    <message>
        <source>Left out, because they are not %1: %L2</source>
        <translation>因不是 %1 而略去：%L2</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>PD-L1 TPS</source>
        <translation>PD-L1 TPS</translation>
    </message>
    <message>
        <source>PD-L1 TPS: count the cells in Tumor outlines</source>
        <translation>PD-L1 TPS：计数肿瘤轮廓内的细胞</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Score the cohort</source>
        <translation>为队列评分</translation>
    </message>
    <message>
        <source>Slides of unknown stain, which will be taken for %1: %L2.</source>
        <translation>染色未知、将视为 %1 的切片：%L2。</translation>
    </message>
    <message>
        <source>Slides that cannot be scored until you set their pixel size: %L1.</source>
        <translation>设置像素尺寸后才能评分的切片：%L1。</translation>
    </message>
    <message>
        <source>Slides to score: %L1</source>
        <translation>待评分切片：%L1</translation>
    </message>
    <message>
        <source>Slides whose cells cannot be counted until you outline their tumour: %L1.</source>
        <translation>勾画肿瘤后才能计数细胞的切片：%L1。</translation>
    </message>
    <message>
        <source>The built-in tumour detector</source>
        <translation>内置肿瘤检测器</translation>
    </message>
    <message>
        <source>The cluster goes on if you quit. Open this study again to collect the results.</source>
        <translation>退出后集群仍会继续运行。再次打开此研究即可收取结果。</translation>
    </message>
    <message>
        <source>Tumour</source>
        <translation>肿瘤</translation>
    </message>
</context>
<context>
    <name>immunoslide::ScoreReview</name>
    <message>
        <source>Corrections</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>The correction was not saved, so it was taken back. %1</source>
        <translation>修正未能保存，已撤回。%1</translation>
    </message>
</context>
<context>
    <name>immunoslide::ShapeDocument</name>
    <message>
        <source>Another study was opened first.</source>
        <translation>此前已打开了另一项研究。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>The annotations could not be read. %1</source>
        <translation>无法读取标注。%1</translation>
    </message>
    <message>
        <source>The last %1 changes to the annotations were not saved, so they were taken back.</source>
        <translation>最近 %1 次对标注的更改未能保存，已撤回。</translation>
    </message>
    <message>
        <source>The last change to the annotations was not saved, so it was taken back.</source>
        <translation>最近一次对标注的更改未能保存，已撤回。</translation>
    </message>
    <message>
        <source>The last change to the annotations was not saved. %1</source>
        <translation>最近一次对标注的更改未能保存。%1</translation>
    </message>
    <message>
        <source>“%1” was left as it is, because its shapes have since been changed elsewhere.</source>
        <translation>“%1”保持不变，因为其图形此后已在别处被更改。</translation>
    </message>
</context>
<context>
    <name>immunoslide::ShapeTable</name>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Rater</source>
        <translation>阅片者</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>图形</translation>
    </message>
</context>
<context>
    <name>immunoslide::SignDialog</name>
    <message>
        <source>%1 (your name in File → Preferences)</source>
        <translation>%1（“文件 → 首选项”中的姓名）</translation>
    </message>
    <message>
        <source>A demo model’s result means nothing on a real slide.</source>
        <translation>演示模型的结果对真实切片没有意义。</translation>
    </message>
    <message>
        <source>A signed score is the one that statistics and the case report use. No later analysis changes it; only another signature does. Research use only.</source>
        <translation>统计和病例报告均采用已签发的评分。之后的分析不会改变它，只有再次签发才会。仅供科研使用。</translation>
    </message>
    <message>
        <source>Amends</source>
        <translation>修订自</translation>
    </message>
    <message>
        <source>At the cut-offs</source>
        <translation>各临界值下</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>选填</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>签发</translation>
    </message>
    <message>
        <source>Sign the PD-L1 score</source>
        <translation>签发 PD-L1 评分</translation>
    </message>
    <message>
        <source>Signed: %1</source>
        <translation>已签发：%1</translation>
    </message>
    <message>
        <source>Signer</source>
        <translation>签发人</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Why the score is amended</source>
        <translation>修订评分的原因</translation>
    </message>
    <message>
        <source>synthetic slide</source>
        <translation>合成切片</translation>
    </message>
</context>
<context>
    <name>immunoslide::SignoutPanel</name>
    <message>
        <source>%1 PD-L1 report</source>
        <translation>%1 PD-L1 报告</translation>
    </message>
    <message>
        <source>Amend</source>
        <translation>修订</translation>
    </message>
    <message>
        <source>Assay</source>
        <translation>检测方法</translation>
    </message>
    <message>
        <source>Case report…</source>
        <translation>病例报告…</translation>
    </message>
    <message>
        <source>Correct a region</source>
        <translation>修正区域</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>已修正</translation>
    </message>
    <message>
        <source>Cut-offs: %1</source>
        <translation>临界值：%1</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>组织块</translation>
    </message>
    <message>
        <source>Make your corrections, then sign again. Until then the signed score counts.</source>
        <translation>请完成修正后再次签发。在此之前，以已签发的评分为准。</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Positive foci</source>
        <translation>阳性灶</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>原始</translation>
    </message>
    <message>
        <source>Save a one-page PDF with the map, the score that counts, the method and the signer</source>
        <translation>保存单页 PDF，含图谱、有效评分、方法和签发人</translation>
    </message>
    <message>
        <source>Save the case report</source>
        <translation>保存病例报告</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Sign again…</source>
        <translation>再次签发…</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>已签发</translation>
    </message>
    <message>
        <source>Sign…</source>
        <translation>签发…</translation>
    </message>
    <message>
        <source>What was scored</source>
        <translation>评分范围</translation>
    </message>
</context>
<context>
    <name>immunoslide::SlideDialog</name>
    <message>
        <source>%1 will be added as a new patient.</source>
        <translation>%1 将作为新患者添加。</translation>
    </message>
    <message>
        <source>Give a pixel size from %1 to 1000 µm.</source>
        <translation>请输入 %1 至 1000 µm 的像素尺寸。</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>Pixel size (µm)</source>
        <translation>像素尺寸 (µm)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Set patient, stain and pixel size</source>
        <translation>设置患者、染色和像素尺寸</translation>
    </message>
    <message>
        <source>Slides saved: %L1.</source>
        <translation>已保存切片：%L1。</translation>
    </message>
    <message>
        <source>Stain</source>
        <translation>染色</translation>
    </message>
</context>
<context>
    <name>immunoslide::SlideList</name>
    <message>
        <source>%L1 patients</source>
        <translation>%L1 位患者</translation>
    </message>
    <message>
        <source>%L1 slides</source>
        <translation>%L1 张切片</translation>
    </message>
    <message>
        <source>1 patient</source>
        <translation>1 位患者</translation>
    </message>
    <message>
        <source>1 slide</source>
        <translation>1 张切片</translation>
    </message>
    <message>
        <source>Find slide, patient or result</source>
        <translation>查找切片、患者或结果</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>切片</translation>
    </message>
</context>
<context>
    <name>immunoslide::SlideListModel</name>
    <message>
        <source>File missing or unreadable</source>
        <translation>文件缺失或无法读取</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>未分析</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>已提交</translation>
    </message>
    <message>
        <source>To read</source>
        <translation>待判读</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message>
        <source>synthetic</source>
        <translation>合成</translation>
    </message>
</context>
<context>
    <name>immunoslide::SlideOpener</name>
    <message>
        <source>%1
If the slide has moved, choose Relink in the File menu: it keeps its results.</source>
        <translation>%1
若切片已移动，请在“文件”菜单中选择“重新关联”：其结果会保留。</translation>
    </message>
    <message>
        <source>%1 did not open.</source>
        <translation>%1 未能打开。</translation>
    </message>
    <message>
        <source>%1 is no longer the slide that was added to the study.</source>
        <translation>%1 已不是当初加入研究的切片。</translation>
    </message>
    <message>
        <source>Slides cannot be added while you are in a blinded round.</source>
        <translation>盲态轮次期间无法添加切片。</translation>
    </message>
</context>
<context>
    <name>immunoslide::SlidePane</name>
    <message>
        <source>%1 µm/px</source>
        <translation>%1 µm/px</translation>
    </message>
    <message>
        <source>%1 µm/px, as entered</source>
        <translation>%1 µm/px（手动输入）</translation>
    </message>
    <message>
        <source>%L1 × %L2 px</source>
        <translation>%L1 × %L2 px</translation>
    </message>
    <message>
        <source>Change the pixel size</source>
        <translation>更改像素尺寸</translation>
    </message>
    <message>
        <source>Choose a slide in the list</source>
        <translation>请在列表中选择切片</translation>
    </message>
    <message>
        <source>No pixel size: set it…</source>
        <translation>无像素尺寸：请设置…</translation>
    </message>
    <message>
        <source>This slide did not open</source>
        <translation>此切片未能打开</translation>
    </message>
    <message>
        <source>synthetic slide</source>
        <translation>合成切片</translation>
    </message>
</context>
<context>
    <name>immunoslide::SlideView</name>
    <message>
        <source>%1 (demo model)</source>
        <translation>%1（演示模型）</translation>
    </message>
    <message>
        <source>As corrected</source>
        <translation>修正后</translation>
    </message>
    <message>
        <source>Demo model</source>
        <translation>演示模型</translation>
    </message>
    <message>
        <source>Hatched areas are unreadable at this magnification: the file is damaged or incomplete.</source>
        <translation>斜线区域在此倍率下无法读取：文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>Overlays are hidden. Press H to show them.</source>
        <translation>叠加层已隐藏。按 H 显示。</translation>
    </message>
    <message>
        <source>Research use only</source>
        <translation>仅供科研使用</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>切片</translation>
    </message>
    <message>
        <source>Still filling in</source>
        <translation>仍在生成</translation>
    </message>
    <message>
        <source>Synthetic slide</source>
        <translation>合成切片</translation>
    </message>
    <message>
        <source>Zoom in for Grad-CAM</source>
        <translation>放大可查看 Grad-CAM</translation>
    </message>
    <message>
        <source>Zoom out for patch scores</source>
        <translation>缩小可查看图块评分</translation>
    </message>
    <message>
        <source>x %1 px   y %2 px</source>
        <translation>x %1 px   y %2 px</translation>
    </message>
    <message>
        <source>x %1 µm   y %2 µm</source>
        <translation>x %1 µm   y %2 µm</translation>
    </message>
</context>
<context>
    <name>immunoslide::StartPage</name>
    <message>
        <source>From a folder of slides and a spreadsheet, or from your outlines, step by step.</source>
        <translation>用切片文件夹和表格，或用您的轮廓，逐步完成。</translation>
    </message>
    <message>
        <source>Go to Patients</source>
        <translation>前往“患者”</translation>
    </message>
    <message>
        <source>Import a table of patients, add their slides, score them and read the survival curves.</source>
        <translation>导入患者表格，添加切片，评分并查看生存曲线。</translation>
    </message>
    <message>
        <source>No slides at hand?</source>
        <translation>手头没有切片？</translation>
    </message>
    <message>
        <source>Open a slide to begin</source>
        <translation>打开一张切片即可开始</translation>
    </message>
    <message>
        <source>Open a slide, or drop it on this window. Then press Detect tumour and watch the map fill in.</source>
        <translation>打开切片，或把它拖放到此窗口。然后按“检测肿瘤”，即可看到图谱逐步生成。</translation>
    </message>
    <message>
        <source>Open slide…</source>
        <translation>打开切片…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Review a case</source>
        <translation>复核病例</translation>
    </message>
    <message>
        <source>Slides, outlines and results go into the study as you work: there is nothing to save.</source>
        <translation>切片、轮廓和结果会随时存入研究，无需手动保存。</translation>
    </message>
    <message>
        <source>Study a cohort</source>
        <translation>研究队列</translation>
    </message>
    <message>
        <source>The demo builds a synthetic trial on this computer in a few minutes.</source>
        <translation>演示会在几分钟内于本机生成一项合成试验。</translation>
    </message>
    <message>
        <source>Train a model…</source>
        <translation>训练模型…</translation>
    </message>
    <message>
        <source>Train your own model</source>
        <translation>训练自己的模型</translation>
    </message>
    <message>
        <source>Try the demo study</source>
        <translation>试用演示研究</translation>
    </message>
</context>
<context>
    <name>immunoslide::StudyActions</name>
    <message>
        <source>Change study</source>
        <translation>切换研究</translation>
    </message>
    <message>
        <source>Jobs are running</source>
        <translation>有任务正在运行</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>继续工作</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>新建研究</translation>
    </message>
    <message>
        <source>Open slides</source>
        <translation>打开切片</translation>
    </message>
    <message>
        <source>Open study</source>
        <translation>打开研究</translation>
    </message>
    <message>
        <source>Slides (*.svs *.ndpi *.mrxs *.scn *.bif *.vms *.vmu *.svslide *.dcm *.tif *.tiff *.png *.jpg *.jpeg);;All files (*)</source>
        <translation>切片 (*.svs *.ndpi *.mrxs *.scn *.bif *.vms *.vmu *.svslide *.dcm *.tif *.tiff *.png *.jpg *.jpeg);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Studies (*%1)</source>
        <translation>研究 (*%1)</translation>
    </message>
    <message>
        <source>The jobs that are running will be cancelled. Finished results are kept.</source>
        <translation>正在运行的任务将被取消。已完成的结果会保留。</translation>
    </message>
    <message>
        <source>The study did not open. %1</source>
        <translation>研究未能打开。%1</translation>
    </message>
</context>
<context>
    <name>immunoslide::StudyDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>未作任何更改。%1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Various: left as they are</source>
        <translation>各不相同：保持不变</translation>
    </message>
</context>
<context>
    <name>immunoslide::StudyPanel</name>
    <message>
        <source>A CSV file with one row for each selected patient</source>
        <translation>CSV 文件，每位入选患者一行</translation>
    </message>
    <message>
        <source>A PDF with every plot and table, and a note on the methods</source>
        <translation>PDF 文件，含全部图表、表格和方法说明</translation>
    </message>
    <message>
        <source>AIPCO vs PD-L1</source>
        <translation>AIPCO 与 PD-L1</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Agreement needs two sets of PD-L1 scores</source>
        <translation>一致性分析需要两组 PD-L1 评分</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>Choose an AIPCO model on the left. A demo model is never chosen for you.</source>
        <translation>请在左侧选择 AIPCO 模型。程序不会自动选用演示模型。</translation>
    </message>
    <message>
        <source>Choose something to group by, or adjust for a column under Cox model.</source>
        <translation>请选择分组依据，或在“Cox 模型”下选择校正因素。</translation>
    </message>
    <message>
        <source>Compare survival across a cohort</source>
        <translation>比较队列的生存情况</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Cox</source>
        <translation>Cox</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Each reader’s scores count as one, as do a clinical table’s PD-L1 column and each TPS model that has scored the cohort.</source>
        <translation>每位阅片者的评分算作一组，临床表格的 PD-L1 列和每个已为队列评分的 TPS 模型也各算一组。</translation>
    </message>
    <message>
        <source>Export analysis table</source>
        <translation>导出分析表</translation>
    </message>
    <message>
        <source>Export analysis table…</source>
        <translation>导出分析表…</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流程</translation>
    </message>
    <message>
        <source>Go to Patients</source>
        <translation>前往“患者”</translation>
    </message>
    <message>
        <source>Import a table with each patient’s best response: CR, PR, SD, PD or NE.</source>
        <translation>请导入含每位患者最佳疗效（CR、PR、SD、PD 或 NE）的表格。</translation>
    </message>
    <message>
        <source>Import a table…</source>
        <translation>导入表格…</translation>
    </message>
    <message>
        <source>Import follow-up and score slides in the Patients tab, or change the choices here.</source>
        <translation>请在“患者”页导入随访数据并为切片评分，或在此更改选项。</translation>
    </message>
    <message>
        <source>No patient here has both an AIPCO score and PD-L1</source>
        <translation>此处没有患者同时有 AIPCO 评分和 PD-L1</translation>
    </message>
    <message>
        <source>No responses on record</source>
        <translation>没有疗效记录</translation>
    </message>
    <message>
        <source>Nobody to analyse yet</source>
        <translation>尚无可分析的患者</translation>
    </message>
    <message>
        <source>None of these patients has all that this analysis needs:</source>
        <translation>这些患者均不具备本分析所需的全部数据：</translation>
    </message>
    <message>
        <source>Nothing to compare</source>
        <translation>没有可比较的内容</translation>
    </message>
    <message>
        <source>Outcomes, model results and other readers’ scores are hidden until you are unblinded in your round.</source>
        <translation>在您所在的轮次揭盲之前，临床结局、模型结果和其他阅片者的评分均不显示。</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>疗效</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg);;PDF document (*.pdf);;PNG image at 300 dpi (*.png)</source>
        <translation>SVG 矢量图 (*.svg);;PDF 文档 (*.pdf);;300 dpi PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>Save plot</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Save plot…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Score the cohort with an AIPCO model. PD-L1 comes from a column of the clinical table, or from a TPS model.</source>
        <translation>请用 AIPCO 模型为队列评分。PD-L1 取自临床表格的某一列或 TPS 模型。</translation>
    </message>
    <message>
        <source>Start with a clinical table (CSV, TSV or Excel) that has one row for each patient. Curves by arm or by any other column need no slides and no model.</source>
        <translation>请从每位患者一行的临床表格（CSV、TSV 或 Excel）开始。按治疗组或其他列绘制曲线无需切片和模型。</translation>
    </message>
    <message>
        <source>Study report</source>
        <translation>研究报告</translation>
    </message>
    <message>
        <source>Study report…</source>
        <translation>研究报告…</translation>
    </message>
    <message>
        <source>Table 1</source>
        <translation>表 1</translation>
    </message>
    <message>
        <source>The curves appear here once its cohort has been scored.</source>
        <translation>队列评分完成后，曲线将显示在此处。</translation>
    </message>
    <message>
        <source>The demo is not ready yet</source>
        <translation>演示尚未就绪</translation>
    </message>
    <message>
        <source>These choices cannot be analysed</source>
        <translation>无法按这些选项分析</translation>
    </message>
    <message>
        <source>Withheld while you read blinded</source>
        <translation>盲态判读期间不显示</translation>
    </message>
    <message>
        <source>analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>report</source>
        <translation>报告</translation>
    </message>
</context>
<context>
    <name>immunoslide::StudySession</name>
    <message>
        <source>No study is open. Choose New study in the File menu.</source>
        <translation>未打开研究。请在“文件”菜单中选择“新建研究”。</translation>
    </message>
</context>
<context>
    <name>immunoslide::ThresholdSlider</name>
    <message>
        <source>A tumour cell is positive from this optical density of DAB in its membrane</source>
        <translation>肿瘤细胞膜的 DAB 光密度达到此值即为阳性</translation>
    </message>
    <message>
        <source>Positive from %1 OD of DAB</source>
        <translation>DAB 光密度 ≥%1 为阳性</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Threshold for a positive cell</source>
        <translation>阳性细胞的阈值</translation>
    </message>
</context>
<context>
    <name>immunoslide::TrainingRun</name>
    <message>
        <source>The check was cancelled.</source>
        <translation>检查已取消。</translation>
    </message>
    <message>
        <source>The training ended, but its results cannot be shown: %1</source>
        <translation>训练已结束，但无法显示其结果：%1</translation>
    </message>
    <message>
        <source>this study</source>
        <translation>本研究</translation>
    </message>
</context>
<context>
    <name>immunoslide::TrainingWizard</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Extract features on</source>
        <translation>特征提取位置</translation>
    </message>
    <message>
        <source>Go on working</source>
        <translation>继续工作</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>新模型</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Score cohort…</source>
        <translation>为队列评分…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Show in Models</source>
        <translation>在“模型”中显示</translation>
    </message>
    <message>
        <source>Show training</source>
        <translation>显示训练</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>The training did not finish. The status bar leads to the reason.</source>
        <translation>训练未能完成。可从状态栏查看原因。</translation>
    </message>
    <message>
        <source>The training found no usable model. The status bar leads to the reason.</source>
        <translation>训练未得到可用的模型。可从状态栏查看原因。</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>训练模型</translation>
    </message>
    <message>
        <source>Train again…</source>
        <translation>重新训练…</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Training results</source>
        <translation>训练结果</translation>
    </message>
    <message>
        <source>Training stopped</source>
        <translation>训练已停止</translation>
    </message>
    <message>
        <source>Unfinished training</source>
        <translation>未完成的训练</translation>
    </message>
    <message>
        <source>Use on this slide</source>
        <translation>用于此切片</translation>
    </message>
    <message>
        <source>“%1” is trained, and not validated. Outline where its map is wrong, then train again.</source>
        <translation>“%1”已训练完成，但未经验证。请勾画图谱有误之处，然后重新训练。</translation>
    </message>
    <message>
        <source>“%1” is trained. Its results are in the status bar.</source>
        <translation>“%1”已训练完成。结果见状态栏。</translation>
    </message>
</context>
<context>
    <name>immunoslide::ViewActions</name>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>Fit the slide</source>
        <translation>适合窗口</translation>
    </message>
    <message>
        <source>Hide all layers</source>
        <translation>隐藏所有图层</translation>
    </message>
    <message>
        <source>Line the two slides up, then link them: they keep their offset and rotation</source>
        <translation>先对齐两张切片，再将其联动：它们会保持相对位移和旋转</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>联动</translation>
    </message>
    <message>
        <source>Link the two slides</source>
        <translation>联动两张切片</translation>
    </message>
    <message>
        <source>Magnification</source>
        <translation>放大倍率</translation>
    </message>
    <message>
        <source>Outlines only</source>
        <translation>仅轮廓</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>向左旋转</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>向右旋转</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>标尺</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>回正</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
</context>
<context>
    <name>immunoslide::Workspace</name>
    <message>
        <source>Annotate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Case report…</source>
        <translation>病例报告…</translation>
    </message>
    <message>
        <source>Draw around each area of tumour, then press Map PD-L1 again.</source>
        <translation>请圈出每一处肿瘤，然后再次按“PD-L1 分析”。</translation>
    </message>
    <message>
        <source>Drawing tools</source>
        <translation>绘图工具</translation>
    </message>
    <message>
        <source>Highest and lowest patches</source>
        <translation>评分最高和最低的图块</translation>
    </message>
    <message>
        <source>Label and macro image…</source>
        <translation>标签和宏观图像…</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Next case</source>
        <translation>下一例</translation>
    </message>
    <message>
        <source>Next positive focus</source>
        <translation>下一个阳性灶</translation>
    </message>
    <message>
        <source>Previous case</source>
        <translation>上一例</translation>
    </message>
    <message>
        <source>Previous positive focus</source>
        <translation>上一个阳性灶</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>判读</translation>
    </message>
    <message>
        <source>Reset panels</source>
        <translation>重置面板</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Review and sign PD-L1</source>
        <translation>复核并签发 PD-L1</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>切片</translation>
    </message>
</context>
</TS>
