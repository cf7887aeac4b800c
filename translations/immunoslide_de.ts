<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Model-translated. No pathologist has checked it. -->
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AgreementControls</name>
    <message>
        <source>A score at or above it is positive.</source>
        <translation>Ein Score ab diesem Wert ist positiv.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Cut-off (%)</source>
        <translation>Cut-off (%)</translation>
    </message>
    <message>
        <source>Median of the others</source>
        <translation>Median der anderen</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Whose scores are plotted against the reference.</source>
        <translation>Wessen Scores gegen die Referenz aufgetragen werden.</translation>
    </message>
</context>
<context>
    <name>BoxTool</name>
    <message>
        <source>Drag a rectangle · Shift makes a square · Ctrl cuts a hole</source>
        <translation>Rechteck aufziehen · Umschalt: Quadrat · Strg schneidet ein Loch</translation>
    </message>
    <message>
        <source>Drag an ellipse · Shift makes a circle · Ctrl cuts a hole</source>
        <translation>Ellipse aufziehen · Umschalt: Kreis · Strg schneidet ein Loch</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
</context>
<context>
    <name>BrushTool</name>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Erase from the selected shapes only · [ and ] set the size</source>
        <translation>Nur in den ausgewählten Formen radieren · [ und ] ändern die Größe</translation>
    </message>
    <message>
        <source>Erase from your shapes · [ and ] set the size</source>
        <translation>In Ihren Formen radieren · [ und ] ändern die Größe</translation>
    </message>
    <message>
        <source>Paint an area, or add to one of this class · Ctrl erases · [ and ] set the size</source>
        <translation>Fläche malen oder eine dieser Klasse erweitern · Strg radiert · [ und ] ändern die Größe</translation>
    </message>
</context>
<context>
    <name>ClusterDialog</name>
    <message>
        <source>A folder of yours that every node sees</source>
        <translation>Ein Ordner von Ihnen, den jeder Knoten sieht</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Konto</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Cluster settings</source>
        <translation>Cluster-Einstellungen</translation>
    </message>
    <message>
        <source>Cores per task</source>
        <translation>Kerne je Teilaufgabe</translation>
    </message>
    <message>
        <source>For sbatch, such as --qos=long</source>
        <translation>Für sbatch, etwa --qos=long</translation>
    </message>
    <message>
        <source>Full precision: slower, but all nodes compute alike</source>
        <translation>Volle Genauigkeit: langsamer, aber auf allen Knoten gleich</translation>
    </message>
    <message>
        <source>Further options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Give each task a GPU</source>
        <translation>Jeder Teilaufgabe eine GPU geben</translation>
    </message>
    <message>
        <source>Give the whole path of a working folder.</source>
        <translation>Geben Sie den vollständigen Pfad eines Arbeitsordners an.</translation>
    </message>
    <message>
        <source>Memory per task</source>
        <translation>Speicher je Teilaufgabe</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Program on the nodes</source>
        <translation>Programm auf den Knoten</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Slides per task</source>
        <translation>Schnitte je Teilaufgabe</translation>
    </message>
    <message>
        <source>Tasks at once</source>
        <translation>Teilaufgaben gleichzeitig</translation>
    </message>
    <message>
        <source>The cluster’s default</source>
        <translation>Vorgabe des Clusters</translation>
    </message>
    <message>
        <source>The cluster’s default, or such as 2:00:00</source>
        <translation>Vorgabe des Clusters oder z. B. 2:00:00</translation>
    </message>
    <message>
        <source>The cluster’s default, or such as 8G</source>
        <translation>Vorgabe des Clusters oder z. B. 8G</translation>
    </message>
    <message>
        <source>The same immunoslide-cli as here</source>
        <translation>Dasselbe immunoslide-cli wie hier</translation>
    </message>
    <message>
        <source>The slides are shared out among the tasks of a Slurm job array. The nodes must see the slides and the working folder under the same paths as this computer.</source>
        <translation>Die Schnitte werden auf die Teilaufgaben eines Slurm-Job-Arrays verteilt. Die Knoten müssen die Schnitte und den Arbeitsordner unter denselben Pfaden sehen wie dieser Computer.</translation>
    </message>
    <message>
        <source>Time limit per task</source>
        <translation>Zeitlimit je Teilaufgabe</translation>
    </message>
    <message>
        <source>Working folder</source>
        <translation>Arbeitsordner</translation>
    </message>
</context>
<context>
    <name>CohortIndex</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 (synthetic)</source>
        <translation>%1 (synthetisch)</translation>
    </message>
    <message>
        <source>%1 not found yet</source>
        <translation>%1 noch nicht gefunden</translation>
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
        <translation>Arm</translation>
    </message>
    <message>
        <source>Censored</source>
        <translation>Zensiert</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>Cut-off</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Ereignis</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>OS (months)</source>
        <translation>OS (Monate)</translation>
    </message>
    <message>
        <source>OS status</source>
        <translation>OS-Status</translation>
    </message>
    <message>
        <source>PD-L1</source>
        <translation>PD-L1</translation>
    </message>
    <message>
        <source>PFS (months)</source>
        <translation>PFS (Monate)</translation>
    </message>
    <message>
        <source>PFS status</source>
        <translation>PFS-Status</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Pixel size (µm)</source>
        <translation>Pixelgröße (µm)</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Ansprechen</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>Stain</source>
        <translation>Färbung</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>TPS</source>
        <translation>TPS</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Trial</translation>
    </message>
    <message>
        <source>Tumour</source>
        <translation>Tumor</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>unknown stain</source>
        <translation>Färbung unbekannt</translation>
    </message>
</context>
<context>
    <name>FindingsPage</name>
    <message>
        <source>All scorers</source>
        <translation>Alle Bewerter</translation>
    </message>
    <message>
        <source>Bland-Altman</source>
        <translation>Bland-Altman</translation>
    </message>
    <message>
        <source>By variability</source>
        <translation>Nach Variabilität</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streudiagramm</translation>
    </message>
    <message>
        <source>Scatter, PD-L1</source>
        <translation>Streudiagramm, PD-L1</translation>
    </message>
    <message>
        <source>Scatter, TPS</source>
        <translation>Streudiagramm, TPS</translation>
    </message>
    <message>
        <source>Violins, PD-L1</source>
        <translation>Violinen, PD-L1</translation>
    </message>
    <message>
        <source>Violins, TPS</source>
        <translation>Violinen, TPS</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>%1 holds %2 (%3).</source>
        <translation>%1 enthält %2 (%3).</translation>
    </message>
    <message>
        <source>Add them to</source>
        <translation>Hinzufügen zu</translation>
    </message>
    <message>
        <source>As drawn by</source>
        <translation>Gezeichnet von</translation>
    </message>
    <message>
        <source>Coordinates count from</source>
        <translation>Koordinaten zählen ab</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import annotations</source>
        <translation>Annotationen importieren</translation>
    </message>
    <message>
        <source>Nothing needed repair.</source>
        <translation>Nichts musste repariert werden.</translation>
    </message>
    <message>
        <source>Repairs and remarks</source>
        <translation>Reparaturen und Hinweise</translation>
    </message>
    <message>
        <source>Repairs and remarks (%1)</source>
        <translation>Reparaturen und Hinweise (%1)</translation>
    </message>
    <message>
        <source>The file names %1 authors. All of its shapes will go under this one name.</source>
        <translation>Die Datei nennt %1 Urheber. Alle ihre Formen kommen unter diesen einen Namen.</translation>
    </message>
    <message>
        <source>The scanned area’s corner, as in QuPath</source>
        <translation>Der Ecke des gescannten Bereichs, wie in QuPath</translation>
    </message>
    <message>
        <source>The slide’s corner</source>
        <translation>Der Ecke des Schnitts</translation>
    </message>
    <message>
        <source>Whichever fits the slide</source>
        <translation>Je nachdem, was zum Schnitt passt</translation>
    </message>
</context>
<context>
    <name>ImportPreview</name>
    <message>
        <source>Covariates: %L1</source>
        <translation>Kovariaten: %L1</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Patients: %L1 new, %L2 in the study already</source>
        <translation>Patienten: %L1 neu, %L2 schon in der Studie</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>The id, so the row is left out</source>
        <translation>Die ID, daher wird die Zeile ausgelassen</translation>
    </message>
    <message>
        <source>The study has %L1 of these ids in another trial. Tick “Put the trial before each id” to keep them apart.</source>
        <translation>Die Studie hat %L1 dieser IDs in einem anderen Trial. Wählen Sie „Trial jeder ID voranstellen“, um sie zu trennen.</translation>
    </message>
    <message>
        <source>The study has other values for %L1 of these ids. If this is another trial, name it and tick “Put the trial before each id”.</source>
        <translation>Die Studie hat für %L1 dieser IDs andere Werte. Ist dies ein anderes Trial, benennen Sie es und wählen Sie „Trial jeder ID voranstellen“.</translation>
    </message>
    <message>
        <source>Values replaced for %L1</source>
        <translation>Werte ersetzt bei %L1</translation>
    </message>
    <message>
        <source>What is missing</source>
        <translation>Was fehlt</translation>
    </message>
    <message>
        <source>Where, and why</source>
        <translation>Wo und warum</translation>
    </message>
    <message>
        <source>categories</source>
        <translation>Kategorien</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>Zahlen</translation>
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
        <translation>Öffnen Sie zuerst den Schnitt und ziehen Sie dann seine Annotationen darauf.</translation>
    </message>
    <message>
        <source>Studies, tables and annotation files open one at a time.</source>
        <translation>Studien, Tabellen und Annotationsdateien lassen sich nur einzeln öffnen.</translation>
    </message>
</context>
<context>
    <name>MapStyle</name>
    <message>
        <source>%1 (display only)</source>
        <translation>%1 (nur Anzeige)</translation>
    </message>
    <message>
        <source>%1 against</source>
        <translation>%1 dagegen</translation>
    </message>
    <message>
        <source>%1% of the scale</source>
        <translation>%1% der Skala</translation>
    </message>
    <message>
        <source>%1, %2 OD</source>
        <translation>%1, %2 OD</translation>
    </message>
    <message>
        <source>%1, reclassified</source>
        <translation>%1, umklassifiziert</translation>
    </message>
    <message>
        <source>%1, set aside</source>
        <translation>%1, nicht gewertet</translation>
    </message>
    <message>
        <source>0 no benefit</source>
        <translation>0 kein Nutzen</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Dagegen</translation>
    </message>
    <message>
        <source>As in the papers</source>
        <translation>Wie in den Publikationen</translation>
    </message>
    <message>
        <source>Colour-blind safe</source>
        <translation>Für Farbsehschwäche</translation>
    </message>
    <message>
        <source>Counted cells</source>
        <translation>Gezählte Zellen</translation>
    </message>
    <message>
        <source>For benefit</source>
        <translation>Für Nutzen</translation>
    </message>
    <message>
        <source>Grad-CAM</source>
        <translation>Grad-CAM</translation>
    </message>
    <message>
        <source>Hidden below %1</source>
        <translation>Ausgeblendet unter %1</translation>
    </message>
    <message>
        <source>Lymphocyte</source>
        <translation>Lymphozyt</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>Negativ</translation>
    </message>
    <message>
        <source>Not tissue</source>
        <translation>Kein Gewebe</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Kontur</translation>
    </message>
    <message>
        <source>Outlined at %1</source>
        <translation>Kontur bei %1</translation>
    </message>
    <message>
        <source>PD-L1 regions</source>
        <translation>PD-L1-Regionen</translation>
    </message>
    <message>
        <source>Patch scores</source>
        <translation>Patch-Scores</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>Positiv</translation>
    </message>
    <message>
        <source>Stroma</source>
        <translation>Stroma</translation>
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
        <translation>Gewebe</translation>
    </message>
    <message>
        <source>Tissue mask</source>
        <translation>Gewebemaske</translation>
    </message>
    <message>
        <source>Tumour probability</source>
        <translation>Tumorwahrscheinlichkeit</translation>
    </message>
    <message>
        <source>benefit 1</source>
        <translation>Nutzen 1</translation>
    </message>
    <message>
        <source>for benefit %1</source>
        <translation>für Nutzen %1</translation>
    </message>
</context>
<context>
    <name>Model</name>
    <message>
        <source>%1 · demo model</source>
        <translation>%1 · Demomodell</translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>%1: give one number from %2 to %3, with no mark between thousands.</source>
        <translation>%1: Geben Sie eine Zahl von %2 bis %3 an, ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a number that fits here. Write numbers with a space between them, as in %3 12.</source>
        <translation>%1: „%2“ ist keine Zahl, die hier passt. Trennen Sie Zahlen durch Leerzeichen, etwa %3 12.</translation>
    </message>
</context>
<context>
    <name>OutlineTool</name>
    <message>
        <source>Click each corner, or drag to trace · Shift adds to a shape · Ctrl cuts a hole</source>
        <translation>Jede Ecke anklicken oder ziehend nachfahren · Umschalt erweitert eine Form · Strg schneidet ein Loch</translation>
    </message>
    <message>
        <source>Drag around the area · Shift adds to a shape · Ctrl cuts a hole</source>
        <translation>Die Fläche umfahren · Umschalt erweitert eine Form · Strg schneidet ein Loch</translation>
    </message>
    <message>
        <source>Enter, a double click or the first corner finishes · Backspace takes a corner back</source>
        <translation>Eingabe, Doppelklick oder die erste Ecke schließt ab · Rücktaste nimmt eine Ecke zurück</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>Freihand</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>&quot;%1&quot; has a side of %2</source>
        <translation>„%1“ hat eine Seitenlänge von %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds values that are not finite</source>
        <translation>„%1“ enthält Werte, die nicht endlich sind</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a saved view with no shape</source>
        <translation>„%1“ ist eine gespeicherte Ansicht ohne Form</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is empty</source>
        <translation>„%1“ ist leer</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a model&apos;s folder nor a known encoder (%P2)</source>
        <translation>„%1“ ist weder ein Modellordner noch ein bekannter Encoder (%P2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an assay profile&apos;s file nor a known assay (%P2)</source>
        <translation>„%1“ ist weder die Datei eines Assay-Profils noch ein bekannter Assay (%P2)</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a GeoJSON geometry</source>
        <translation>„%1“ ist keine GeoJSON-Geometrie</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field of an assay profile</source>
        <translation>&quot;%1&quot; ist kein Feld eines Assay-Profils</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an option for sbatch; write each as --name=value</source>
        <translation>„%1“ ist keine Option für sbatch; schreiben Sie jede als --name=wert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is of type %2, not F32, F16 or BF16</source>
        <translation>„%1“ hat den Typ %2, nicht F32, F16 oder BF16</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be %T2</source>
        <translation>&quot;%1&quot; muss %T2 sein</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be given, as %T2</source>
        <translation>&quot;%1&quot; muss angegeben werden, und zwar als %T2</translation>
    </message>
    <message>
        <source>&quot;cutoffs&quot; are percentages above 0 and up to 100, and one is %1</source>
        <translation>&quot;cutoffs&quot; sind Prozentwerte über 0 bis 100, einer ist aber %1</translation>
    </message>
    <message>
        <source>&quot;cutoffs&quot; are percentages: write 50, not 0.5</source>
        <translation>&quot;cutoffs&quot; sind Prozentwerte: Schreiben Sie 50, nicht 0.5</translation>
    </message>
    <message>
        <source>&quot;cutoffs&quot; must have 1 to %L1 numbers</source>
        <translation>&quot;cutoffs&quot; muss 1 bis %L1 Zahlen enthalten</translation>
    </message>
    <message>
        <source>&quot;cutoffs&quot; must rise, with none twice</source>
        <translation>&quot;cutoffs&quot; müssen aufsteigen, ohne Wiederholung</translation>
    </message>
    <message>
        <source>&quot;least_tumor_cells&quot; must be at least 1</source>
        <translation>&quot;least_tumor_cells&quot; muss mindestens 1 sein</translation>
    </message>
    <message>
        <source>&quot;name&quot; must have 1 to 80 characters</source>
        <translation>&quot;name&quot; muss 1 bis 80 Zeichen haben</translation>
    </message>
    <message>
        <source>&quot;threshold&quot; is an optical density from 0.001 to 3, not %1</source>
        <translation>&quot;threshold&quot; ist eine optische Dichte von 0.001 bis 3, nicht %1</translation>
    </message>
    <message>
        <source>%1 (demo model)</source>
        <translation>%1 (Demomodell)</translation>
    </message>
    <message>
        <source>%1 (demo model, %2)</source>
        <translation>%1 (Demomodell, %2)</translation>
    </message>
    <message>
        <source>%1 (glass)</source>
        <translation>%1 (Glas)</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1 (importiert)</translation>
    </message>
    <message>
        <source>%1 (no H&amp;E slide)</source>
        <translation>%1 (kein H&amp;E-Schnitt)</translation>
    </message>
    <message>
        <source>%1 (no evaluable response)</source>
        <translation>%1 (kein auswertbares Ansprechen)</translation>
    </message>
    <message>
        <source>%1 (no follow-up, or censored before the threshold)</source>
        <translation>%1 (keine Nachbeobachtung oder vor dem Schwellenwert zensiert)</translation>
    </message>
    <message>
        <source>%1 (no role)</source>
        <translation>%1 (keine Rolle)</translation>
    </message>
    <message>
        <source>%1 (no round)</source>
        <translation>%1 (keine Runde)</translation>
    </message>
    <message>
        <source>%1 and %2 may be two scans of one slide</source>
        <translation>%1 und %2 könnten zwei Scans desselben Schnitts sein</translation>
    </message>
    <message>
        <source>%1 cannot be removed: %T2. Nothing was removed</source>
        <translation>%1 lässt sich nicht entfernen: %T2. Nichts wurde entfernt</translation>
    </message>
    <message>
        <source>%1 did not start (%2); this needs a computer that can submit Slurm jobs</source>
        <translation>%1 ist nicht gestartet (%2); dies braucht einen Computer, der Slurm-Aufträge einreichen kann</translation>
    </message>
    <message>
        <source>%1 end date</source>
        <translation>%1-Enddatum</translation>
    </message>
    <message>
        <source>%1 from %N2 to %N3</source>
        <translation>%1 von %N2 auf %N3</translation>
    </message>
    <message>
        <source>%1 gave no answer in a minute</source>
        <translation>%1 hat binnen einer Minute nicht geantwortet</translation>
    </message>
    <message>
        <source>%1 gives no cell inside an agreed Tumor or Other outline</source>
        <translation>%1 ergibt kein Rasterfeld innerhalb einer übereinstimmenden Kontur „Tumor“ oder „Andere“</translation>
    </message>
    <message>
        <source>%1 has already submitted %T2 for this slide, and a submitted read is locked</source>
        <translation>%1 hat für diesen Schnitt schon %T2 abgegeben, und eine abgegebene Befundung ist gesperrt</translation>
    </message>
    <message>
        <source>%1 has been unblinded in %2, so a package would not blind them</source>
        <translation>%1 wurde in %2 entblindet, ein Paket würde also nicht verblinden</translation>
    </message>
    <message>
        <source>%1 has meanwhile been put under patient %2; add the folder again</source>
        <translation>%1 wurde inzwischen Patient %2 zugeordnet; fügen Sie den Ordner erneut hinzu</translation>
    </message>
    <message>
        <source>%1 has read %L2 of %L3 cases in %4; let them finish it, or unblind it, first</source>
        <translation>%1 hat in %4 %L2 von %L3 Fällen befundet; lassen Sie die Runde zuerst beenden oder entblinden Sie sie</translation>
    </message>
    <message>
        <source>%1 has signed it as %T2; to amend that, give a note with the reason</source>
        <translation>%1 hat ihn als %T2 freigegeben; um das zu ändern, geben Sie eine Notiz mit dem Grund an</translation>
    </message>
    <message>
        <source>%1 is %2, which is on no slide</source>
        <translation>%1 ist %2 und liegt damit auf keinem Schnitt</translation>
    </message>
    <message>
        <source>%1 is a model for %2, not for %3.</source>
        <translation>%1 ist ein Modell für %2, nicht für %3.</translation>
    </message>
    <message>
        <source>%1 is already unblinded</source>
        <translation>%1 ist bereits entblindet</translation>
    </message>
    <message>
        <source>%1 is blinded, and this package would hold the work of %2; someone else must export it</source>
        <translation>%1 ist verblindet, und dieses Paket enthielte die Arbeit von %2; jemand anderes muss es exportieren</translation>
    </message>
    <message>
        <source>%1 is left out of the agreement of %2. %T3</source>
        <translation>%1 zählt nicht zur Übereinstimmung von %2. %T3</translation>
    </message>
    <message>
        <source>%1 is named twice among the raters</source>
        <translation>%1 ist unter den Befundern zweimal genannt</translation>
    </message>
    <message>
        <source>%1 is not a name that this version knows</source>
        <translation>%1 ist kein Name, den diese Version kennt</translation>
    </message>
    <message>
        <source>%1 is not a rater in %2</source>
        <translation>%1 ist in %2 kein Befunder</translation>
    </message>
    <message>
        <source>%1 is reading a blinded round, so the study withholds its patients and files</source>
        <translation>%1 befundet eine verblindete Runde, daher hält die Studie ihre Patienten und Dateien verborgen</translation>
    </message>
    <message>
        <source>%1 last contact</source>
        <translation>%1 letzter Kontakt</translation>
    </message>
    <message>
        <source>%1 must be a number, not &quot;%2&quot;</source>
        <translation>%1 muss eine Zahl sein, nicht „%2“</translation>
    </message>
    <message>
        <source>%1 needs both columns, a time and a status</source>
        <translation>%1 braucht beide Spalten, eine Zeit und einen Status</translation>
    </message>
    <message>
        <source>%1 needs patches whose side is a multiple of %L2 px, such as %L3</source>
        <translation>%1 braucht Patches, deren Seite ein Vielfaches von %L2 px ist, etwa %L3</translation>
    </message>
    <message>
        <source>%1 start date</source>
        <translation>%1-Startdatum</translation>
    </message>
    <message>
        <source>%1 · %N2</source>
        <translation>%1 · %N2</translation>
    </message>
    <message>
        <source>%1 · Positive at %L2% or more</source>
        <translation>%1 · Positiv ab %L2%</translation>
    </message>
    <message>
        <source>%1, %L2 px at %L3 µm/px</source>
        <translation>%1, %L2 px bei %L3 µm/px</translation>
    </message>
    <message>
        <source>%1, a corrected score of result %2: %T3</source>
        <translation>%1, ein korrigierter Score des Ergebnisses %2: %T3</translation>
    </message>
    <message>
        <source>%1, case %L2: %T3</source>
        <translation>%1, Fall %L2: %T3</translation>
    </message>
    <message>
        <source>%1, feature %L2: %T3</source>
        <translation>%1, Feature %L2: %T3</translation>
    </message>
    <message>
        <source>%1, feature %L2: it has no outline that can be read</source>
        <translation>%1, Feature %L2: Es hat keine lesbare Kontur</translation>
    </message>
    <message>
        <source>%1, feature %L2: the class &quot;%3&quot; does not say whether to score it; make it Tumor, Control or Exclude</source>
        <translation>%1, Feature %L2: Die Klasse „%3“ sagt nicht, ob es bewertet werden soll; nennen Sie sie Tumor, Control oder Exclude</translation>
    </message>
    <message>
        <source>%1, feature %L2: the class &quot;%3&quot; is no correction; make it Exclude, Control or one of the map&apos;s classes, such as TC+, TC- or Stroma</source>
        <translation>%1, Feature %L2: Die Klasse „%3“ ist keine Korrektur; nennen Sie sie Exclude, Control oder wie eine Klasse der Karte, etwa TC+, TC- oder Stroma</translation>
    </message>
    <message>
        <source>%1, feature %L2: this %3 has no outline that can be read</source>
        <translation>%1, Feature %L2: Diese Form der Klasse %3 hat keine lesbare Kontur</translation>
    </message>
    <message>
        <source>%1, feature %L2: this %3 is a point or a line; draw it as an area</source>
        <translation>%1, Feature %L2: Diese Form der Klasse %3 ist ein Punkt oder eine Linie; zeichnen Sie sie als Fläche</translation>
    </message>
    <message>
        <source>%1, its origin: %T2</source>
        <translation>%1, Ursprung: %T2</translation>
    </message>
    <message>
        <source>%1, line %L2: %T3</source>
        <translation>%1, Zeile %L2: %T3</translation>
    </message>
    <message>
        <source>%1, line %L2: the text is not valid UTF-8; save the table as &quot;CSV UTF-8&quot;</source>
        <translation>%1, Zeile %L2: Der Text ist kein gültiges UTF-8; speichern Sie die Tabelle als „CSV UTF-8“</translation>
    </message>
    <message>
        <source>%1, patient &quot;%2&quot;: %T3</source>
        <translation>%1, Patient „%2“: %T3</translation>
    </message>
    <message>
        <source>%1, result %L2: %T3</source>
        <translation>%1, Ergebnis %L2: %T3</translation>
    </message>
    <message>
        <source>%1, seed %L2</source>
        <translation>%1, Seed %L2</translation>
    </message>
    <message>
        <source>%1, slide %L2: %T3</source>
        <translation>%1, Schnitt %L2: %T3</translation>
    </message>
    <message>
        <source>%1, with outlines</source>
        <translation>%1, mit Konturen</translation>
    </message>
    <message>
        <source>%1.xlsm, sheet %2</source>
        <translation>%1.xlsm, Blatt %2</translation>
    </message>
    <message>
        <source>%1.xlsx, sheet %2</source>
        <translation>%1.xlsx, Blatt %2</translation>
    </message>
    <message>
        <source>%1: &quot;slides_per_task&quot; must be at least 1</source>
        <translation>%1: &quot;slides_per_task&quot; muss mindestens 1 sein</translation>
    </message>
    <message>
        <source>%1: %2 %L3%, score %T4</source>
        <translation>%1: %2 %L3%, Score %T4</translation>
    </message>
    <message>
        <source>%1: %2 is blinded in %3, and until it is unblinded can only read and annotate its cases</source>
        <translation>%1: %2 ist in %3 verblindet und kann bis zur Entblindung nur deren Fälle befunden und annotieren</translation>
    </message>
    <message>
        <source>%1: %2 is named twice among the raters</source>
        <translation>%1: %2 ist unter den Befundern zweimal genannt</translation>
    </message>
    <message>
        <source>%1: %L2 scorers of %T3 are too many; at most %L4 scorers and %L5 pairs of scores can be compared</source>
        <translation>%1: %L2 Bewerter für %T3 sind zu viele; höchstens %L4 Bewerter und %L5 Score-Paare lassen sich vergleichen</translation>
    </message>
    <message>
        <source>%1: %L2 shape was %T3.</source>
        <translation>%1: %L2 Form wurde %T3.</translation>
    </message>
    <message>
        <source>%1: %L2 shapes were %T3.</source>
        <translation>%1: %L2 Formen wurden %T3.</translation>
    </message>
    <message>
        <source>%1: %L2 µm per pixel is not the pixel size of a slide</source>
        <translation>%1: %L2 µm pro Pixel ist nicht die Pixelgröße eines Schnitts</translation>
    </message>
    <message>
        <source>%1: %L2 × %L3 pixels is not a whole number of %L4 pixel tiles</source>
        <translation>%1: %L2 × %L3 Pixel ergeben keine ganze Zahl von Kacheln zu %L4 Pixeln</translation>
    </message>
    <message>
        <source>%1: %L2% against %L3%</source>
        <translation>%1: %L2% gegen %L3%</translation>
    </message>
    <message>
        <source>%1: NDPA positions count from the centre of the glass slide, and this slide does not say where that is; use the Hamamatsu slide that was annotated</source>
        <translation>%1: NDPA-Positionen zählen ab der Mitte des Objektträgers, und dieser Schnitt gibt sie nicht an; verwenden Sie den Hamamatsu-Schnitt, der annotiert wurde</translation>
    </message>
    <message>
        <source>%1: a case report&apos;s name must end in .pdf</source>
        <translation>%1: der Name eines Fallberichts muss auf .pdf enden</translation>
    </message>
    <message>
        <source>%1: a copy of the file does not open as the whole slide; export without copies</source>
        <translation>%1: eine Kopie der Datei öffnet sich nicht als ganzer Schnitt; exportieren Sie ohne Kopien</translation>
    </message>
    <message>
        <source>%1: a detector starts from a ResNet18, and this is not one</source>
        <translation>%1: ein Detektor geht von einem ResNet18 aus, und dies ist keines</translation>
    </message>
    <message>
        <source>%1: a map&apos;s name must end in .geojson, .csv or .tif</source>
        <translation>%1: der Name einer Karte muss auf .geojson, .csv oder .tif enden</translation>
    </message>
    <message>
        <source>%1: a model has the unknown task &quot;%2&quot;</source>
        <translation>%1: ein Modell hat die unbekannte Aufgabe „%2“</translation>
    </message>
    <message>
        <source>%1: a plot&apos;s name must end in .svg, .pdf or .png</source>
        <translation>%1: der Name einer Grafik muss auf .svg, .pdf oder .png enden</translation>
    </message>
    <message>
        <source>%1: a reader&apos;s package cannot be unblinded; its study can</source>
        <translation>%1: ein Befunderpaket lässt sich nicht entblinden, nur seine Studie</translation>
    </message>
    <message>
        <source>%1: a report&apos;s name must end in .pdf</source>
        <translation>%1: der Name eines Berichts muss auf .pdf enden</translation>
    </message>
    <message>
        <source>%1: a sheet unpacks to over the limit of %L2 MB</source>
        <translation>%1: ein Blatt überschreitet entpackt die Grenze von %L2 MB</translation>
    </message>
    <message>
        <source>%1: a snapshot&apos;s name must end in .png or .jpg</source>
        <translation>%1: der Name eines Bildschirmfotos muss auf .png oder .jpg enden</translation>
    </message>
    <message>
        <source>%1: agreement needs two readers or models, but has %L2</source>
        <translation>%1: für die Übereinstimmung braucht es zwei Befunder oder Modelle, vorhanden: %L2</translation>
    </message>
    <message>
        <source>%1: all training patients had the same outcome, so there is nothing to tell apart: training needs at least %L2 patients who benefited and %L3 who did not, and has %L4 and %L5%T6</source>
        <translation>%1: alle Trainingspatienten hatten denselben Ausgang, es gibt also nichts zu unterscheiden: Das Training braucht mindestens %L2 Patienten mit und %L3 ohne Nutzen, hat aber %L4 und %L5%T6</translation>
    </message>
    <message>
        <source>%1: an element is over the limit of %L2 attributes</source>
        <translation>%1: ein Element überschreitet die Grenze von %L2 Attributen</translation>
    </message>
    <message>
        <source>%1: another program is busy with this job</source>
        <translation>%1: ein anderes Programm ist mit diesem Auftrag beschäftigt</translation>
    </message>
    <message>
        <source>%1: another program is using this study; try again when it is done</source>
        <translation>%1: ein anderes Programm verwendet diese Studie; versuchen Sie es erneut, wenn es fertig ist</translation>
    </message>
    <message>
        <source>%1: at %L2 µm per pixel the image is too coarse for this model, which works at %L3 and needs %L4 or finer</source>
        <translation>%1: mit %L2 µm pro Pixel ist das Bild zu grob für dieses Modell, das bei %L3 arbeitet und %L4 oder feiner braucht</translation>
    </message>
    <message>
        <source>%1: at %L2 µm per pixel the image is too coarse to count cells, which needs %L3 or finer</source>
        <translation>%1: mit %L2 µm pro Pixel ist das Bild zum Zählen von Zellen zu grob; nötig ist %L3 oder feiner</translation>
    </message>
    <message>
        <source>%1: at %L2 µm per pixel the slide is %L3 cm², over the limit of %L4 cm²</source>
        <translation>%1: mit %L2 µm pro Pixel misst der Schnitt %L3 cm² und überschreitet die Grenze von %L4 cm²</translation>
    </message>
    <message>
        <source>%1: at %L2 × %L3 pixels the image is over the limit of %L4 megapixels; save it as a tiled, pyramidal TIFF</source>
        <translation>%1: mit %L2 × %L3 Pixeln überschreitet das Bild die Grenze von %L4 Megapixeln; speichern Sie es als gekacheltes Pyramiden-TIFF</translation>
    </message>
    <message>
        <source>%1: beside %2 there must be a column named tps; it has %P3</source>
        <translation>%1: neben %2 muss es eine Spalte namens tps geben; vorhanden sind %P3</translation>
    </message>
    <message>
        <source>%1: cannot be copied to %2 (%T3)</source>
        <translation>%1: kann nicht nach %2 kopiert werden (%T3)</translation>
    </message>
    <message>
        <source>%1: cannot be downloaded (%2). Without a network, copy that file to %3</source>
        <translation>%1: kann nicht heruntergeladen werden (%2). Ohne Netzwerk kopieren Sie diese Datei nach %3</translation>
    </message>
    <message>
        <source>%1: cannot be read (%T2)</source>
        <translation>%1: kann nicht gelesen werden (%T2)</translation>
    </message>
    <message>
        <source>%1: cannot be read at byte %L2</source>
        <translation>%1: bei Byte %L2 nicht lesbar</translation>
    </message>
    <message>
        <source>%1: cannot be written</source>
        <translation>%1: kann nicht geschrieben werden</translation>
    </message>
    <message>
        <source>%1: cannot be written (%2%T3)</source>
        <translation>%1: kann nicht geschrieben werden (%2%T3)</translation>
    </message>
    <message>
        <source>%1: cannot be written (%T2)</source>
        <translation>%1: kann nicht geschrieben werden (%T2)</translation>
    </message>
    <message>
        <source>%1: cannot read %L2 × %L3 pixels at %L4, %L5 into an image of %L6 × %L7</source>
        <translation>%1: %L2 × %L3 Pixel bei %L4; %L5 lassen sich nicht in ein Bild von %L6 × %L7 lesen</translation>
    </message>
    <message>
        <source>%1: choose one of its sheets: %P2</source>
        <translation>%1: wählen Sie eines der Blätter: %P2</translation>
    </message>
    <message>
        <source>%1: comparing networks needs validation slides with a &quot;tps&quot; or with outlined tumour</source>
        <translation>%1: der Vergleich von Netzen braucht Validierungsschnitte mit einem &quot;tps&quot; oder mit umrandetem Tumor</translation>
    </message>
    <message>
        <source>%1: counted cells are a list, not an image; end the name in .geojson or .csv</source>
        <translation>%1: gezählte Zellen sind eine Liste, kein Bild; der Name muss auf .geojson oder .csv enden</translation>
    </message>
    <message>
        <source>%1: give the folder of a model, a WSInfer classifier or an encoder</source>
        <translation>%1: nennen Sie den Ordner eines Modells, eines WSInfer-Klassifikators oder eines Encoders</translation>
    </message>
    <message>
        <source>%1: give the patches&apos; size in µm per pixel (--mpp)</source>
        <translation>%1: geben Sie die Pixelgröße der Patches in µm an (--mpp)</translation>
    </message>
    <message>
        <source>%1: import this WSInfer classifier to use it as a tumour detector</source>
        <translation>%1: importieren Sie diesen WSInfer-Klassifikator, um ihn als Tumordetektor zu verwenden</translation>
    </message>
    <message>
        <source>%1: it already has a job on the cluster, %2; collect or cancel that first</source>
        <translation>%1: dafür gibt es schon einen Auftrag auf dem Cluster, %2; holen Sie ihn zuerst ab oder brechen Sie ihn ab</translation>
    </message>
    <message>
        <source>%1: it has %L2 images, over the limit of %L3</source>
        <translation>%1: er enthält %L2 Bilder und überschreitet die Grenze von %L3</translation>
    </message>
    <message>
        <source>%1: it has no Tumor outline, and %T2</source>
        <translation>%1: es gibt keine Tumor-Kontur, und %T2</translation>
    </message>
    <message>
        <source>%1: it has no outlined area to train on</source>
        <translation>%1: es gibt keine umrandete Fläche zum Trainieren</translation>
    </message>
    <message>
        <source>%1: it has no task %2</source>
        <translation>%1: es gibt keine Teilaufgabe %2</translation>
    </message>
    <message>
        <source>%1: it has over %L2 images; choose a folder inside it</source>
        <translation>%1: er enthält über %L2 Bilder; wählen Sie einen Unterordner</translation>
    </message>
    <message>
        <source>%1: it holds no shapes</source>
        <translation>%1: die Datei enthält keine Formen</translation>
    </message>
    <message>
        <source>%1: it is damaged</source>
        <translation>%1: die Datei ist beschädigt</translation>
    </message>
    <message>
        <source>%1: it is damaged (%T2)</source>
        <translation>%1: die Datei ist beschädigt (%T2)</translation>
    </message>
    <message>
        <source>%1: it is not one of the study&apos;s slides</source>
        <translation>%1: dies ist keiner der Schnitte der Studie</translation>
    </message>
    <message>
        <source>%1: its PD-L1 result failed; run the analysis again</source>
        <translation>%1: die PD-L1-Analyse ist fehlgeschlagen; führen Sie sie erneut aus</translation>
    </message>
    <message>
        <source>%1: its PD-L1 result is out of date; run the analysis again</source>
        <translation>%1: das PD-L1-Ergebnis ist veraltet; führen Sie die Analyse erneut aus</translation>
    </message>
    <message>
        <source>%1: its checksum is not the one in the catalogue; delete it to download it again</source>
        <translation>%1: die Prüfsumme ist nicht die aus dem Katalog; löschen Sie die Datei, um sie erneut herunterzuladen</translation>
    </message>
    <message>
        <source>%1: its checksum is not the one in the catalogue; nothing was kept, so try again</source>
        <translation>%1: die Prüfsumme ist nicht die aus dem Katalog; nichts wurde behalten, versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>%1: its features are not in %2. They were deleted, or the slide, the table or the settings have changed since. Train again to extract what is missing</source>
        <translation>%1: seine Merkmale liegen nicht in %2. Sie wurden gelöscht, oder Schnitt, Tabelle oder Einstellungen haben sich seither geändert. Trainieren Sie erneut, um das Fehlende zu extrahieren</translation>
    </message>
    <message>
        <source>%1: name the columns that are raters; those with scores are: %P2</source>
        <translation>%1: nennen Sie die Spalten, die Befunder sind; Scores enthalten: %P2</translation>
    </message>
    <message>
        <source>%1: no column is named patient or slide, so the scores cannot be matched to cases; it has %P2</source>
        <translation>%1: keine Spalte heißt patient oder slide, daher lassen sich die Scores keinen Fällen zuordnen; vorhanden sind %P2</translation>
    </message>
    <message>
        <source>%1: no patient is in the trial %2</source>
        <translation>%1: kein Patient ist im Trial %2</translation>
    </message>
    <message>
        <source>%1: no score by %2 is above 1, so they may be fractions or codes for positive; write them as percentages from 0 to 100, and if that is what they are, as text with a % sign</source>
        <translation>%1: kein Score von %2 liegt über 1, es könnten also Anteile oder Codes für positiv sein; schreiben Sie sie als Prozentwerte von 0 bis 100 und, falls sie das schon sind, als Text mit %-Zeichen</translation>
    </message>
    <message>
        <source>%1: no score is above 1, so they may be fractions or codes for positive; write them as percentages from 0 to 100, and if that is what they are, as text with a % sign</source>
        <translation>%1: kein Score liegt über 1, es könnten also Anteile oder Codes für positiv sein; schreiben Sie sie als Prozentwerte von 0 bis 100 und, falls sie das schon sind, als Text mit %-Zeichen</translation>
    </message>
    <message>
        <source>%1: no usable model: none of the %L2 models ranked a patient who benefited first among those it held out. These slides may not show who benefits, or there may be too few patients to learn it from</source>
        <translation>%1: kein brauchbares Modell: Keines der %L2 Modelle setzte unter seinen zurückgehaltenen Patienten einen mit Nutzen an die erste Stelle. Vielleicht zeigen diese Schnitte nicht, wer profitiert, oder es sind zu wenige Patienten, um es zu lernen</translation>
    </message>
    <message>
        <source>%1: no usable patient has the role &quot;cutoff&quot;; the cut-off is set on patients who did not train the model%T2</source>
        <translation>%1: kein verwendbarer Patient hat die Rolle „Cut-off“; der Cut-off wird an Patienten bestimmt, mit denen das Modell nicht trainiert wurde%T2</translation>
    </message>
    <message>
        <source>%1: none of its outlines has the class Tumor, Control or Exclude</source>
        <translation>%1: keine Kontur hat die Klasse Tumor, Control oder Exclude</translation>
    </message>
    <message>
        <source>%1: patient %2 is in the test cohort, but the model %3 has seen this slide</source>
        <translation>%1: Patient %2 gehört zur Testkohorte, aber das Modell %3 hat diesen Schnitt gesehen</translation>
    </message>
    <message>
        <source>%1: say whether %2 has the day or the month first</source>
        <translation>%1: geben Sie an, ob bei %2 der Tag oder der Monat vorn steht</translation>
    </message>
    <message>
        <source>%1: say which column has the last contact of patients with no %2</source>
        <translation>%1: geben Sie an, welche Spalte den letzten Kontakt der Patienten ohne %2 enthält</translation>
    </message>
    <message>
        <source>%1: say which unit %2 is in</source>
        <translation>%1: geben Sie die Einheit von %2 an</translation>
    </message>
    <message>
        <source>%1: say which values of %2 mean an event and which mean censored: %P3</source>
        <translation>%1: geben Sie an, welche Werte von %2 ein Ereignis bedeuten und welche zensiert: %P3</translation>
    </message>
    <message>
        <source>%1: sheet %2 is over the limit of %L3 cells or %L4 MB of text</source>
        <translation>%1: Blatt %2 überschreitet die Grenze von %L3 Zellen oder %L4 MB Text</translation>
    </message>
    <message>
        <source>%1: statistics are withheld while %2 is blinded; finish the round, or unblind it</source>
        <translation>%1: die Statistik bleibt verborgen, solange %2 verblindet ist; beenden oder entblinden Sie die Runde</translation>
    </message>
    <message>
        <source>%1: the %2 image cannot be read (%T3)</source>
        <translation>%1: das Bild „%2“ ist nicht lesbar (%T3)</translation>
    </message>
    <message>
        <source>%1: the %2 image is truncated or damaged (%T3); %T4</source>
        <translation>%1: das %2-Bild ist abgeschnitten oder beschädigt (%T3); %T4</translation>
    </message>
    <message>
        <source>%1: the JPEG image is in print colours (CMYK); save it as RGB</source>
        <translation>%1: das JPEG-Bild liegt in Druckfarben (CMYK) vor; speichern Sie es als RGB</translation>
    </message>
    <message>
        <source>%1: the OME-TIFF is truncated or damaged (%T2); %T3</source>
        <translation>%1: das OME-TIFF ist abgeschnitten oder beschädigt (%T2); %T3</translation>
    </message>
    <message>
        <source>%1: the Other outlines hold no sharp tissue that can be read. Were they drawn on these slides?</source>
        <translation>%1: die Konturen „Andere“ enthalten kein scharfes, lesbares Gewebe. Wurden sie auf diesen Schnitten gezeichnet?</translation>
    </message>
    <message>
        <source>%1: the TIFF image is damaged or of an unsupported kind (%2); save it again as 8-bit RGB</source>
        <translation>%1: das TIFF-Bild ist beschädigt oder von nicht unterstützter Art (%2); speichern Sie es erneut als 8-Bit-RGB</translation>
    </message>
    <message>
        <source>%1: the Tumor outlines hold no sharp tissue that can be read. Were they drawn on these slides?</source>
        <translation>%1: die Konturen „Tumor“ enthalten kein scharfes, lesbares Gewebe. Wurden sie auf diesen Schnitten gezeichnet?</translation>
    </message>
    <message>
        <source>%1: the Ventana slide is damaged (its list of scanned areas is invalid); %T2</source>
        <translation>%1: der Ventana-Schnitt ist beschädigt (seine Liste der gescannten Bereiche ist ungültig); %T2</translation>
    </message>
    <message>
        <source>%1: the area at %L2, %L3 of level %L4 cannot be read (%T5)</source>
        <translation>%1: der Bereich bei %L2; %L3 der Auflösungsstufe %L4 ist nicht lesbar (%T5)</translation>
    </message>
    <message>
        <source>%1: the assay profiles are missing</source>
        <translation>%1: die Assay-Profile fehlen</translation>
    </message>
    <message>
        <source>%1: the backup cannot be written (%T2)</source>
        <translation>%1: die Sicherung lässt sich nicht schreiben (%T2)</translation>
    </message>
    <message>
        <source>%1: the blinded round has no slide %2</source>
        <translation>%1: die verblindete Runde hat keinen Schnitt %2</translation>
    </message>
    <message>
        <source>%1: the disk is full, so the change was not saved</source>
        <translation>%1: der Datenträger ist voll, daher wurde die Änderung nicht gespeichert</translation>
    </message>
    <message>
        <source>%1: the downsample must be 1 or more</source>
        <translation>%1: der Verkleinerungsfaktor muss mindestens 1 sein</translation>
    </message>
    <message>
        <source>%1: the file holds a number that is too large</source>
        <translation>%1: die Datei enthält eine zu große Zahl</translation>
    </message>
    <message>
        <source>%1: the file is %L2 MB, over the limit of %L3 MB</source>
        <translation>%1: die Datei hat %L2 MB und überschreitet die Grenze von %L3 MB</translation>
    </message>
    <message>
        <source>%1: the file is damaged or incomplete: %L2 mm² cannot be read, which could change the result</source>
        <translation>%1: die Datei ist beschädigt oder unvollständig: %L2 mm² sind nicht lesbar, was das Ergebnis ändern könnte</translation>
    </message>
    <message>
        <source>%1: the file is damaged or incomplete: over %L2% of it cannot be read</source>
        <translation>%1: die Datei ist beschädigt oder unvollständig: Über %L2% davon sind nicht lesbar</translation>
    </message>
    <message>
        <source>%1: the file is empty</source>
        <translation>%1: die Datei ist leer</translation>
    </message>
    <message>
        <source>%1: the file is no longer the slide that was added to the study</source>
        <translation>%1: die Datei ist nicht mehr der Schnitt, der zur Studie hinzugefügt wurde</translation>
    </message>
    <message>
        <source>%1: the file is over the limit of %L2 million values</source>
        <translation>%1: die Datei überschreitet die Grenze von %L2 Millionen Werten</translation>
    </message>
    <message>
        <source>%1: the file is over the limit of %L2 shapes</source>
        <translation>%1: die Datei überschreitet die Grenze von %L2 Formen</translation>
    </message>
    <message>
        <source>%1: the file is truncated (it has %L2 bytes, and its pixels run to at least byte %L3); %T4</source>
        <translation>%1: die Datei ist abgeschnitten (sie hat %L2 Bytes, ihre Pixel reichen mindestens bis Byte %L3); %T4</translation>
    </message>
    <message>
        <source>%1: the file is truncated or damaged, or not a slide of the kind that its name says; %T2</source>
        <translation>%1: die Datei ist abgeschnitten oder beschädigt oder kein Schnitt der Art, die ihr Name angibt; %T2</translation>
    </message>
    <message>
        <source>%1: the file states no usable pixel size; give it in µm per pixel (--mpp)</source>
        <translation>%1: die Datei nennt keine brauchbare Pixelgröße; geben Sie sie in µm pro Pixel an (--mpp)</translation>
    </message>
    <message>
        <source>%1: the folder cannot be read (%T2)</source>
        <translation>%1: der Ordner ist nicht lesbar (%T2)</translation>
    </message>
    <message>
        <source>%1: the image holds no pixels</source>
        <translation>%1: das Bild enthält keine Pixel</translation>
    </message>
    <message>
        <source>%1: the image is %L2 µm across, and the detector needs %L3 µm</source>
        <translation>%1: das Bild ist %L2 µm breit, der Detektor braucht %L3 µm</translation>
    </message>
    <message>
        <source>%1: the name must end in .geojson or .json for QuPath, or .xml for ASAP</source>
        <translation>%1: der Name muss für QuPath auf .geojson oder .json enden, für ASAP auf .xml</translation>
    </message>
    <message>
        <source>%1: the outlines hold no sharp tumour that can be read. Were they drawn on these slides?</source>
        <translation>%1: die Konturen enthalten keinen scharfen, lesbaren Tumor. Wurden sie auf diesen Schnitten gezeichnet?</translation>
    </message>
    <message>
        <source>%1: the package has %T2, but %T3 is locked in the study and stays.</source>
        <translation>%1: das Paket enthält %T2, in der Studie ist aber %T3 gesperrt und bleibt bestehen.</translation>
    </message>
    <message>
        <source>%1: the package is damaged: it lacks %2</source>
        <translation>%1: das Paket ist beschädigt: Es fehlt %2</translation>
    </message>
    <message>
        <source>%1: the package&apos;s read differs from the locked one, which stays.</source>
        <translation>%1: die Befundung im Paket weicht von der gesperrten ab, die bestehen bleibt.</translation>
    </message>
    <message>
        <source>%1: the paper&apos;s recipe needs a VGG16 or a whole ResNet, and this is neither</source>
        <translation>%1: das Rezept der Publikation braucht ein VGG16 oder ein ganzes ResNet, und dies ist keines von beiden</translation>
    </message>
    <message>
        <source>%1: the plot is too large for a PNG; save it as SVG or PDF</source>
        <translation>%1: die Grafik ist für ein PNG zu groß; speichern Sie sie als SVG oder PDF</translation>
    </message>
    <message>
        <source>%1: the result does not say which slide it was computed on</source>
        <translation>%1: das Ergebnis sagt nicht, an welchem Schnitt es berechnet wurde</translation>
    </message>
    <message>
        <source>%1: the slide cannot be copied (%T2)</source>
        <translation>%1: der Schnitt lässt sich nicht kopieren (%T2)</translation>
    </message>
    <message>
        <source>%1: the slide has no %2 image</source>
        <translation>%1: der Schnitt hat kein Bild „%2“</translation>
    </message>
    <message>
        <source>%1: the slide is damaged (it holds no pixels); %T2</source>
        <translation>%1: der Schnitt ist beschädigt (er enthält keine Pixel); %T2</translation>
    </message>
    <message>
        <source>%1: the slide is truncated or damaged (%T2); %T3</source>
        <translation>%1: der Schnitt ist abgeschnitten oder beschädigt (%T2); %T3</translation>
    </message>
    <message>
        <source>%1: the slide is truncated, damaged or of an unsupported kind (%2); %T3, or %T4</source>
        <translation>%1: der Schnitt ist abgeschnitten, beschädigt oder von nicht unterstützter Art (%2); %T3, oder %T4</translation>
    </message>
    <message>
        <source>%1: the slide was %T2 while it was being read; put it back or relink it, and try again</source>
        <translation>%1: der Schnitt wurde während des Lesens %T2; legen Sie ihn zurück oder verknüpfen Sie ihn neu, und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>%1: the study cannot be read or written (%T2), so nothing was changed</source>
        <translation>%1: die Studie lässt sich nicht lesen oder schreiben (%T2), daher wurde nichts geändert</translation>
    </message>
    <message>
        <source>%1: the study cannot be used (%T2)</source>
        <translation>%1: die Studie ist nicht verwendbar (%T2)</translation>
    </message>
    <message>
        <source>%1: the study has no AIPCO model %2</source>
        <translation>%1: die Studie hat kein AIPCO-Modell %2</translation>
    </message>
    <message>
        <source>%1: the study has no TPS model %2</source>
        <translation>%1: die Studie hat kein TPS-Modell %2</translation>
    </message>
    <message>
        <source>%1: the study has no patient %2</source>
        <translation>%1: die Studie hat keinen Patienten %2</translation>
    </message>
    <message>
        <source>%1: the study has no result %2</source>
        <translation>%1: die Studie hat kein Ergebnis %2</translation>
    </message>
    <message>
        <source>%1: the study has no round %2</source>
        <translation>%1: die Studie hat keine Runde %2</translation>
    </message>
    <message>
        <source>%1: the study has no slide %2</source>
        <translation>%1: die Studie hat keinen Schnitt %2</translation>
    </message>
    <message>
        <source>%1: the study is damaged; use a backup (%T2)</source>
        <translation>%1: die Studie ist beschädigt; verwenden Sie eine Sicherung (%T2)</translation>
    </message>
    <message>
        <source>%1: the study or its folder is read-only</source>
        <translation>%1: die Studie oder ihr Ordner ist schreibgeschützt</translation>
    </message>
    <message>
        <source>%1: the study was moved, removed or disconnected while it was open; open it again</source>
        <translation>%1: die Studie wurde verschoben, entfernt oder getrennt, während sie geöffnet war; öffnen Sie sie erneut</translation>
    </message>
    <message>
        <source>%1: the study was replaced while it was open; open it again</source>
        <translation>%1: die Studie wurde ersetzt, während sie geöffnet war; öffnen Sie sie erneut</translation>
    </message>
    <message>
        <source>%1: the subfolder &quot;%2&quot; stands for a patient, who is in both training and validation</source>
        <translation>%1: der Unterordner „%2“ steht für einen Patienten, der sowohl im Training als auch in der Validierung ist</translation>
    </message>
    <message>
        <source>%1: the table does not say whose scores %2 holds; name one rater</source>
        <translation>%1: die Tabelle sagt nicht, wessen Scores %2 enthält; nennen Sie einen Befunder</translation>
    </message>
    <message>
        <source>%1: the table has no scores</source>
        <translation>%1: die Tabelle enthält keine Scores</translation>
    </message>
    <message>
        <source>%1: the table is over the limit of %L2 cells</source>
        <translation>%1: die Tabelle überschreitet die Grenze von %L2 Zellen</translation>
    </message>
    <message>
        <source>%1: the threshold of a map of probabilities is from 0 to 1, not %L2</source>
        <translation>%1: der Schwellenwert einer Wahrscheinlichkeitskarte liegt zwischen 0 und 1, nicht bei %L2</translation>
    </message>
    <message>
        <source>%1: the tile at %L2, %L3 of the %L4 × %L5 pixel level cannot be read (%T6)</source>
        <translation>%1: die Kachel bei %L2; %L3 der Stufe mit %L4 × %L5 Pixeln ist nicht lesbar (%T6)</translation>
    </message>
    <message>
        <source>%1: the training patients come from several arms (%P2); train only on those who had the immunotherapy</source>
        <translation>%1: die Trainingspatienten stammen aus mehreren Armen (%P2); trainieren Sie nur mit denen, die die Immuntherapie erhielten</translation>
    </message>
    <message>
        <source>%1: the training slides have no agreed %2 region wide enough for a cell of %L3 µm; a score needs both TC+ and TC-</source>
        <translation>%1: die Trainingsschnitte haben keine übereinstimmende %2-Region, die für ein Rasterfeld von %L3 µm breit genug ist; ein Score braucht TC+ und TC-</translation>
    </message>
    <message>
        <source>%1: the training slides have no agreed Other outline wide enough for a cell of %L2 µm. Outline some tumour as Tumor</source>
        <translation>%1: die Trainingsschnitte haben keine übereinstimmende Kontur „Andere“, die für ein Rasterfeld von %L2 µm breit genug ist. Umranden Sie etwas Tumor als „Tumor“</translation>
    </message>
    <message>
        <source>%1: the training slides have no agreed Other outline wide enough for a cell of %L2 µm. What is not outlined may be tumour too, so outline some other tissue as Other</source>
        <translation>%1: die Trainingsschnitte haben keine übereinstimmende Kontur „Andere“, die für ein Rasterfeld von %L2 µm breit genug ist. Was nicht umrandet ist, kann auch Tumor sein; umranden Sie daher anderes Gewebe als „Andere“</translation>
    </message>
    <message>
        <source>%1: the training slides have no agreed Tumor outline wide enough for a cell of %L2 µm. Outline some tumour as Tumor</source>
        <translation>%1: die Trainingsschnitte haben keine übereinstimmende Kontur „Tumor“, die für ein Rasterfeld von %L2 µm breit genug ist. Umranden Sie etwas Tumor als „Tumor“</translation>
    </message>
    <message>
        <source>%1: the training slides have no agreed Tumor outline wide enough for a cell of %L2 µm. What is not outlined may be tumour too, so outline some other tissue as Other</source>
        <translation>%1: die Trainingsschnitte haben keine übereinstimmende Kontur „Tumor“, die für ein Rasterfeld von %L2 µm breit genug ist. Was nicht umrandet ist, kann auch Tumor sein; umranden Sie daher anderes Gewebe als „Andere“</translation>
    </message>
    <message>
        <source>%1: the validation slides need both Tumor and Other outlines, to judge the detector by</source>
        <translation>%1: die Validierungsschnitte brauchen Konturen „Tumor“ und „Andere“, um den Detektor zu beurteilen</translation>
    </message>
    <message>
        <source>%1: the workbook has no sheet of cells</source>
        <translation>%1: die Arbeitsmappe hat kein Tabellenblatt</translation>
    </message>
    <message>
        <source>%1: the workbook is damaged (%2 does not unpack)</source>
        <translation>%1: die Arbeitsmappe ist beschädigt (%2 lässt sich nicht entpacken)</translation>
    </message>
    <message>
        <source>%1: the workbook is damaged (%2: %T3)</source>
        <translation>%1: die Arbeitsmappe ist beschädigt (%2: %T3)</translation>
    </message>
    <message>
        <source>%1: there are no scores by %2; there are by: %P3</source>
        <translation>%1: es gibt keine Scores von %2, sondern von: %P3</translation>
    </message>
    <message>
        <source>%1: there is no PD-L1 result to report</source>
        <translation>%1: es gibt kein PD-L1-Ergebnis für einen Bericht</translation>
    </message>
    <message>
        <source>%1: there is no cluster job here. It has been collected or deleted, or the folder is not mounted</source>
        <translation>%1: hier liegt kein Cluster-Auftrag. Er wurde abgeholt oder gelöscht, oder der Ordner ist nicht eingebunden</translation>
    </message>
    <message>
        <source>%1: there is no comparison of &quot;%2&quot; against &quot;%3&quot;; of %P4, the earlier one is a pair&apos;s reference</source>
        <translation>%1: es gibt keinen Vergleich von „%2“ gegen „%3“; unter %P4 ist jeweils der frühere die Referenz eines Paars</translation>
    </message>
    <message>
        <source>%1: there is no folder &quot;%2&quot; with PNG, JPEG or TIFF images in it</source>
        <translation>%1: es gibt keinen Ordner „%2“ mit PNG-, JPEG- oder TIFF-Bildern</translation>
    </message>
    <message>
        <source>%1: there is no scorer named %2; there are %P3</source>
        <translation>%1: es gibt keinen Bewerter namens %2; vorhanden sind %P3</translation>
    </message>
    <message>
        <source>%1: there is no sheet named %2; it has %P3</source>
        <translation>%1: es gibt kein Blatt namens %2; vorhanden sind %P3</translation>
    </message>
    <message>
        <source>%1: there is no slide in this folder or below it</source>
        <translation>%1: in diesem Ordner und darunter gibt es keinen Schnitt</translation>
    </message>
    <message>
        <source>%1: there is no such file</source>
        <translation>%1: diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>%1: there is no such folder</source>
        <translation>%1: diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>%1: there is no such folder or table</source>
        <translation>%1: diesen Ordner oder diese Tabelle gibt es nicht</translation>
    </message>
    <message>
        <source>%1: there is no variable named %2, since no such model has scored the study yet; there are %P3</source>
        <translation>%1: es gibt keine Variable namens %2, da noch kein solches Modell die Studie bewertet hat; vorhanden: %P3</translation>
    </message>
    <message>
        <source>%1: there is no variable named %2; there are %P3</source>
        <translation>%1: es gibt keine Variable namens %2; vorhanden: %P3</translation>
    </message>
    <message>
        <source>%1: these weights are damaged: %T2</source>
        <translation>%1: diese Gewichte sind beschädigt: %T2</translation>
    </message>
    <message>
        <source>%1: these weights are damaged: their checksum is not the one in model.json</source>
        <translation>%1: diese Gewichte sind beschädigt: Ihre Prüfsumme ist nicht die aus model.json</translation>
    </message>
    <message>
        <source>%1: this DICOM slide is compressed in a way that cannot be read (%2); export it with JPEG or JPEG 2000 compression</source>
        <translation>%1: dieser DICOM-Schnitt ist auf nicht lesbare Weise komprimiert (%2); exportieren Sie ihn mit JPEG- oder JPEG-2000-Kompression</translation>
    </message>
    <message>
        <source>%1: this DICOM slide is compressed with JPEG-LS, a method that cannot be read (%2); export it with JPEG or JPEG 2000 compression</source>
        <translation>%1: dieser DICOM-Schnitt ist mit JPEG-LS komprimiert, was nicht lesbar ist (%2); exportieren Sie ihn mit JPEG- oder JPEG-2000-Kompression</translation>
    </message>
    <message>
        <source>%1: this MIRAX file is only a preview; its folder &quot;%2&quot; with Slidedat.ini must lie beside it</source>
        <translation>%1: diese MIRAX-Datei ist nur eine Vorschau; ihr Ordner „%2“ mit Slidedat.ini muss daneben liegen</translation>
    </message>
    <message>
        <source>%1: this OME-TIFF %T2, and only one plane of 8-bit RGB or grey can be read; export it from QuPath as a rendered RGB image</source>
        <translation>%1: dieses OME-TIFF %T2, lesbar ist aber nur eine Ebene in 8-Bit-RGB oder Grau; exportieren Sie es aus QuPath als gerendertes RGB-Bild</translation>
    </message>
    <message>
        <source>%1: this already exists, and a model never replaces anything; choose a new folder</source>
        <translation>%1: dies existiert bereits, und ein Modell ersetzt nie etwas; wählen Sie einen neuen Ordner</translation>
    </message>
    <message>
        <source>%1: this already exists, and will not be replaced</source>
        <translation>%1: dies existiert bereits und wird nicht ersetzt</translation>
    </message>
    <message>
        <source>%1: this classifier was not imported: %T2</source>
        <translation>%1: dieser Klassifikator wurde nicht importiert: %T2</translation>
    </message>
    <message>
        <source>%1: this encoder cannot be used: %T2</source>
        <translation>%1: dieser Encoder ist nicht verwendbar: %T2</translation>
    </message>
    <message>
        <source>%1: this encoder was trained on a slide of test patient &quot;%2&quot;; choose another encoder, or give that patient another role</source>
        <translation>%1: dieser Encoder wurde mit einem Schnitt des Testpatienten „%2“ trainiert; wählen Sie einen anderen Encoder oder geben Sie dem Patienten eine andere Rolle</translation>
    </message>
    <message>
        <source>%1: this folder is a Zarr image, which cannot be read; %T2</source>
        <translation>%1: dieser Ordner ist ein Zarr-Bild, das nicht lesbar ist; %T2</translation>
    </message>
    <message>
        <source>%1: this has no model.safetensors. Weights in .pt or .bin files are not read, because they can run code</source>
        <translation>%1: hier fehlt model.safetensors. Gewichte in .pt- oder .bin-Dateien werden nicht gelesen, da sie Code ausführen können</translation>
    </message>
    <message>
        <source>%1: this is %T2; %T3</source>
        <translation>%1: dies ist %T2; %T3</translation>
    </message>
    <message>
        <source>%1: this is JSON, but holds no GeoJSON features</source>
        <translation>%1: dies ist JSON, enthält aber keine GeoJSON-Features</translation>
    </message>
    <message>
        <source>%1: this is a %2 network, so it cannot be trained further as %3</source>
        <translation>%1: dies ist ein %2-Netz und lässt sich nicht als %3 weitertrainieren</translation>
    </message>
    <message>
        <source>%1: this is a folder, not a file</source>
        <translation>%1: dies ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>%1: this is a folder, not a slide; open a slide file in it (for DICOM, any of its .dcm files)</source>
        <translation>%1: dies ist ein Ordner, kein Schnitt; öffnen Sie eine Schnittdatei darin (bei DICOM eine beliebige .dcm-Datei)</translation>
    </message>
    <message>
        <source>%1: this is a model for &quot;%2&quot;, not for &quot;%3&quot;</source>
        <translation>%1: dies ist ein Modell für „%2“, nicht für „%3“</translation>
    </message>
    <message>
        <source>%1: this is a newer kind of Ventana BIF slide, which cannot be read (%2); %T3</source>
        <translation>%1: dies ist eine neuere Art von Ventana-BIF-Schnitt, die nicht lesbar ist (%2); %T3</translation>
    </message>
    <message>
        <source>%1: this is damaged or incomplete: %T2</source>
        <translation>%1: dies ist beschädigt oder unvollständig: %T2</translation>
    </message>
    <message>
        <source>%1: this is damaged, or not an xlsx workbook; save it as xlsx or &quot;CSV UTF-8&quot;</source>
        <translation>%1: dies ist beschädigt oder keine xlsx-Arbeitsmappe; speichern Sie es als xlsx oder „CSV UTF-8“</translation>
    </message>
    <message>
        <source>%1: this is itself a reader&apos;s package; merge into its study</source>
        <translation>%1: dies ist selbst ein Befunderpaket; führen Sie in dessen Studie zusammen</translation>
    </message>
    <message>
        <source>%1: this is left from an earlier study of that name; keep it with that study, or delete it</source>
        <translation>%1: dies ist von einer früheren Studie dieses Namens übrig; bewahren Sie es bei dieser Studie auf oder löschen Sie es</translation>
    </message>
    <message>
        <source>%1: this is no longer the model that was registered</source>
        <translation>%1: dies ist nicht mehr das Modell, das registriert wurde</translation>
    </message>
    <message>
        <source>%1: this is no longer the slide that the result was computed on</source>
        <translation>%1: dies ist nicht mehr der Schnitt, an dem das Ergebnis berechnet wurde</translation>
    </message>
    <message>
        <source>%1: this is no longer the slide that was added</source>
        <translation>%1: dies ist nicht mehr der Schnitt, der hinzugefügt wurde</translation>
    </message>
    <message>
        <source>%1: this is not %T2</source>
        <translation>%1: dies ist kein %T2</translation>
    </message>
    <message>
        <source>%1: this is not GeoJSON (it nests more than %L2 levels deep)</source>
        <translation>%1: dies ist kein GeoJSON (mehr als %L2 Ebenen tief verschachtelt)</translation>
    </message>
    <message>
        <source>%1: this is not GeoJSON, or it is cut short (the JSON breaks at byte %L2)</source>
        <translation>%1: dies ist kein GeoJSON, oder es ist abgeschnitten (das JSON bricht bei Byte %L2 ab)</translation>
    </message>
    <message>
        <source>%1: this is not a VGG16 with its fully connected layers</source>
        <translation>%1: dies ist kein VGG16 mit seinen vollverbundenen Schichten</translation>
    </message>
    <message>
        <source>%1: this is not a model: a model is a folder with a model.json in it</source>
        <translation>%1: dies ist kein Modell: Ein Modell ist ein Ordner mit einer model.json</translation>
    </message>
    <message>
        <source>%1: this is not a reader&apos;s package</source>
        <translation>%1: dies ist kein Befunderpaket</translation>
    </message>
    <message>
        <source>%1: this is not a slide in a supported format, nor a PNG, JPEG or TIFF image; if it is a slide, %T2</source>
        <translation>%1: dies ist weder ein Schnitt in einem unterstützten Format noch ein PNG-, JPEG- oder TIFF-Bild; falls es ein Schnitt ist, %T2</translation>
    </message>
    <message>
        <source>%1: this is not a table in plain text; save it as xlsx or &quot;CSV UTF-8&quot;</source>
        <translation>%1: dies ist keine Tabelle in reinem Text; speichern Sie sie als xlsx oder „CSV UTF-8“</translation>
    </message>
    <message>
        <source>%1: this is not an ImmunoSlide study</source>
        <translation>%1: dies ist keine ImmunoSlide-Studie</translation>
    </message>
    <message>
        <source>%1: this is not an assay profile, which is JSON: %T2</source>
        <translation>%1: dies ist kein Assay-Profil im JSON-Format: %T2</translation>
    </message>
    <message>
        <source>%1: this is not an xlsx workbook, so it has no sheet %2</source>
        <translation>%1: dies ist keine xlsx-Arbeitsmappe und hat daher kein Blatt %2</translation>
    </message>
    <message>
        <source>%1: this is not empty; name a new folder for the biopsies</source>
        <translation>%1: dieser Ordner ist nicht leer; nennen Sie einen neuen für die Biopsien</translation>
    </message>
    <message>
        <source>%1: this is not the detector that the model was trained with</source>
        <translation>%1: dies ist nicht der Detektor, mit dem das Modell trainiert wurde</translation>
    </message>
    <message>
        <source>%1: this is not the slide that the map was made from</source>
        <translation>%1: dies ist nicht der Schnitt, aus dem die Karte entstand</translation>
    </message>
    <message>
        <source>%1: this is one of the inputs; choose another name</source>
        <translation>%1: dies ist eine der Eingabedateien; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>%1: this is one part of a MIRAX slide; %T2</source>
        <translation>%1: dies ist nur ein Teil eines MIRAX-Schnitts; %T2</translation>
    </message>
    <message>
        <source>%1: this is the data folder of a MIRAX slide; %T2</source>
        <translation>%1: dies ist der Datenordner eines MIRAX-Schnitts; %T2</translation>
    </message>
    <message>
        <source>%1: this is the package of %2, which is only for reading and annotating its cases</source>
        <translation>%1: dies ist das Paket von %2, das nur zum Befunden und Annotieren seiner Fälle dient</translation>
    </message>
    <message>
        <source>%1: this is the same slide as one already listed for patient &quot;%2&quot;</source>
        <translation>%1: dieser Schnitt ist schon bei Patient „%2“ aufgeführt</translation>
    </message>
    <message>
        <source>%1: this is the slide itself; choose another name for the map</source>
        <translation>%1: dies ist der Schnitt selbst; wählen Sie einen anderen Namen für die Karte</translation>
    </message>
    <message>
        <source>%1: this job is from ImmunoSlide %2, and this is %3; use one version for all of it</source>
        <translation>%1: dieser Auftrag stammt von ImmunoSlide %2, dies ist %3; verwenden Sie durchgehend eine Version</translation>
    </message>
    <message>
        <source>%1: this kind of TIFF slide is not supported, and its first image is only a preview; %T2</source>
        <translation>%1: diese Art von TIFF-Schnitt wird nicht unterstützt, und sein erstes Bild ist nur eine Vorschau; %T2</translation>
    </message>
    <message>
        <source>%1: this model cannot be used: %T2</source>
        <translation>%1: dieses Modell ist nicht verwendbar: %T2</translation>
    </message>
    <message>
        <source>%1: this model has seen %2, so that slide cannot validate one that starts from it; give other patients the role validation</source>
        <translation>%1: dieses Modell hat %2 gesehen, daher kann dieser Schnitt kein darauf aufbauendes validieren; geben Sie anderen Patienten die Rolle Validierung</translation>
    </message>
    <message>
        <source>%1: this model is damaged: %T2</source>
        <translation>%1: dieses Modell ist beschädigt: %T2</translation>
    </message>
    <message>
        <source>%1: this model is for %2, not for %3</source>
        <translation>%1: dieses Modell ist für %2, nicht für %3</translation>
    </message>
    <message>
        <source>%1: this model was trained on one of the validation slides of %2</source>
        <translation>%1: dieses Modell wurde mit einem der Validierungsschnitte von %2 trainiert</translation>
    </message>
    <message>
        <source>%1: this older study must be backed up before it is upgraded, and that failed (%T2)</source>
        <translation>%1: diese ältere Studie muss vor der Aktualisierung gesichert werden, und das schlug fehl (%T2)</translation>
    </message>
    <message>
        <source>%1: this package was exported from another study</source>
        <translation>%1: dieses Paket wurde aus einer anderen Studie exportiert</translation>
    </message>
    <message>
        <source>%1: this study is from a newer version of ImmunoSlide (format %2; this version reads %3)</source>
        <translation>%1: diese Studie stammt von einer neueren Version von ImmunoSlide (Format %2; diese Version liest %3)</translation>
    </message>
    <message>
        <source>%1: training needs at least %L2 patients who benefited and %L3 who did not, and has %L4 and %L5%T6</source>
        <translation>%1: das Training braucht mindestens %L2 Patienten mit und %L3 ohne Nutzen, hat aber %L4 und %L5%T6</translation>
    </message>
    <message>
        <source>%1; a score needs %L2 tumour cells</source>
        <translation>%1; ein Score braucht %L2 Tumorzellen</translation>
    </message>
    <message>
        <source>%L1 (%L2 to %L3)</source>
        <translation>%L1 (%L2 bis %L3)</translation>
    </message>
    <message>
        <source>%L1 (near the cut-off)</source>
        <translation>%L1 (nahe am Cut-off)</translation>
    </message>
    <message>
        <source>%L1 (no interval)</source>
        <translation>%L1 (kein Intervall)</translation>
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
        <translation>%L1 MB, von huggingface.co</translation>
    </message>
    <message>
        <source>%L1 at %L2</source>
        <translation>%L1 bei %L2</translation>
    </message>
    <message>
        <source>%L1 by %N2</source>
        <translation>%L1 von %N2</translation>
    </message>
    <message>
        <source>%L1 case</source>
        <translation>%L1 Fall</translation>
    </message>
    <message>
        <source>%L1 cases</source>
        <translation>%L1 Fälle</translation>
    </message>
    <message>
        <source>%L1 complete case</source>
        <translation>%L1 vollständiger Fall</translation>
    </message>
    <message>
        <source>%L1 complete cases</source>
        <translation>%L1 vollständige Fälle</translation>
    </message>
    <message>
        <source>%L1 dropped</source>
        <translation>%L1 verworfen</translation>
    </message>
    <message>
        <source>%L1 event</source>
        <translation>%L1 Ereignis</translation>
    </message>
    <message>
        <source>%L1 events</source>
        <translation>%L1 Ereignisse</translation>
    </message>
    <message>
        <source>%L1 fragment marked control</source>
        <translation>%L1 Fragment als Kontrolle markiert</translation>
    </message>
    <message>
        <source>%L1 fragment marked ignore</source>
        <translation>%L1 Fragment ignoriert</translation>
    </message>
    <message>
        <source>%L1 fragment marked patient</source>
        <translation>%L1 Fragment als Patient markiert</translation>
    </message>
    <message>
        <source>%L1 fragments marked control</source>
        <translation>%L1 Fragmente als Kontrolle markiert</translation>
    </message>
    <message>
        <source>%L1 fragments marked ignore</source>
        <translation>%L1 Fragmente ignoriert</translation>
    </message>
    <message>
        <source>%L1 fragments marked patient</source>
        <translation>%L1 Fragmente als Patient markiert</translation>
    </message>
    <message>
        <source>%L1 is not a possible survival time</source>
        <translation>%L1 ist keine mögliche Überlebenszeit</translation>
    </message>
    <message>
        <source>%L1 kept</source>
        <translation>%L1 behalten</translation>
    </message>
    <message>
        <source>%L1 minute</source>
        <translation>%L1 Minute</translation>
    </message>
    <message>
        <source>%L1 minutes</source>
        <translation>%L1 Minuten</translation>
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
        <translation>%L1 mm² Tumor</translation>
    </message>
    <message>
        <source>%L1 model</source>
        <translation>%L1 Modell</translation>
    </message>
    <message>
        <source>%L1 models</source>
        <translation>%L1 Modelle</translation>
    </message>
    <message>
        <source>%L1 months</source>
        <translation>%L1 Monate</translation>
    </message>
    <message>
        <source>%L1 months (censored)</source>
        <translation>%L1 Monate (zensiert)</translation>
    </message>
    <message>
        <source>%L1 months (event)</source>
        <translation>%L1 Monate (Ereignis)</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%L1 of %L2 (by chance, %T3 would be)</source>
        <translation>%L1 von %L2 (zufällig wären es %T3)</translation>
    </message>
    <message>
        <source>%L1 of %L2 models were kept, and the cut-off is %L3.</source>
        <translation>%L1 von %L2 Modellen wurden behalten, der Cut-off ist %L3.</translation>
    </message>
    <message>
        <source>%L1 of %L2 slides done; tasks: %L3 running, %L4 waiting</source>
        <translation>%L1 von %L2 Schnitten fertig; Teilaufgaben: %L3 laufen, %L4 warten</translation>
    </message>
    <message>
        <source>%L1 of %L2 slides done; tasks: %L3 running, %L4 waiting %5</source>
        <translation>%L1 von %L2 Schnitten fertig; Teilaufgaben: %L3 laufen, %L4 warten %5</translation>
    </message>
    <message>
        <source>%L1 of %L2 slides done; tasks: %L3 running, %L4 waiting; %T5</source>
        <translation>%L1 von %L2 Schnitten fertig; Teilaufgaben: %L3 laufen, %L4 warten; %T5</translation>
    </message>
    <message>
        <source>%L1 of %L2 slides were not finished (%P3). The first: %T4</source>
        <translation>%L1 von %L2 Schnitten wurden nicht fertig (%P3). Der erste: %T4</translation>
    </message>
    <message>
        <source>%L1 of this task&apos;s slides failed</source>
        <translation>%L1 der Schnitte dieser Teilaufgabe sind fehlgeschlagen</translation>
    </message>
    <message>
        <source>%L1 patient</source>
        <translation>%L1 Patient</translation>
    </message>
    <message>
        <source>%L1 patients</source>
        <translation>%L1 Patienten</translation>
    </message>
    <message>
        <source>%L1 patients and %L2 events in one Cox model</source>
        <translation>%L1 Patienten und %L2 Ereignisse in einem Cox-Modell</translation>
    </message>
    <message>
        <source>%L1 px at %L2 µm/px</source>
        <translation>%L1 px bei %L2 µm/px</translation>
    </message>
    <message>
        <source>%L1 region excluded</source>
        <translation>%L1 Region ausgeschlossen</translation>
    </message>
    <message>
        <source>%L1 region reclassified</source>
        <translation>%L1 Region umklassifiziert</translation>
    </message>
    <message>
        <source>%L1 regions excluded</source>
        <translation>%L1 Regionen ausgeschlossen</translation>
    </message>
    <message>
        <source>%L1 regions reclassified</source>
        <translation>%L1 Regionen umklassifiziert</translation>
    </message>
    <message>
        <source>%L1 signed, %L2 corrected, %L3 raw</source>
        <translation>%L1 freigegeben, %L2 korrigiert, %L3 roh</translation>
    </message>
    <message>
        <source>%L1 slides</source>
        <translation>%L1 Schnitte</translation>
    </message>
    <message>
        <source>%L1 training, %L2 cut-off, %L3 test</source>
        <translation>%L1 Training, %L2 Cut-off, %L3 Test</translation>
    </message>
    <message>
        <source>%L1 tumour cell was counted, and a score needs %L2.</source>
        <translation>%L1 Tumorzelle wurde gezählt, ein Score braucht %L2.</translation>
    </message>
    <message>
        <source>%L1 tumour cells were counted, and a score needs %L2.</source>
        <translation>%L1 Tumorzellen wurden gezählt, ein Score braucht %L2.</translation>
    </message>
    <message>
        <source>%L1 tumour, %L2 other</source>
        <translation>%L1 Tumor, %L2 andere</translation>
    </message>
    <message>
        <source>%L1 with %N2</source>
        <translation>%L1 mit %N2</translation>
    </message>
    <message>
        <source>%L1 µm</source>
        <translation>%L1 µm</translation>
    </message>
    <message>
        <source>%L1% of the tissue is out of focus or shows no detail. Scan the slide again.</source>
        <translation>%L1% des Gewebes sind unscharf oder ohne Details. Scannen Sie den Schnitt erneut.</translation>
    </message>
    <message>
        <source>%L1% to &lt;%L2%</source>
        <translation>%L1% bis &lt;%L2%</translation>
    </message>
    <message>
        <source>%L1, AIPCO+</source>
        <translation>%L1, AIPCO+</translation>
    </message>
    <message>
        <source>%L1, AIPCO-</source>
        <translation>%L1, AIPCO-</translation>
    </message>
    <message>
        <source>%N1 %L2 to &lt;%L3</source>
        <translation>%N1 %L2 bis &lt;%L3</translation>
    </message>
    <message>
        <source>%N1 %L2–%L3</source>
        <translation>%N1 %L2–%L3</translation>
    </message>
    <message>
        <source>%N1 (at %N2)</source>
        <translation>%N1 (bei %N2)</translation>
    </message>
    <message>
        <source>%N1 &lt;%L2</source>
        <translation>%N1 &lt;%L2</translation>
    </message>
    <message>
        <source>%N1 against %N2</source>
        <translation>%N1 gegen %N2</translation>
    </message>
    <message>
        <source>%N1 and %N2</source>
        <translation>%N1 und %N2</translation>
    </message>
    <message>
        <source>%N1 by %N2</source>
        <translation>%N1 nach %N2</translation>
    </message>
    <message>
        <source>%N1 cannot be set against PD-L1, since it is not a column of numbers</source>
        <translation>%N1 lässt sich nicht gegen PD-L1 auftragen, da es keine Zahlenspalte ist</translation>
    </message>
    <message>
        <source>%N1 has %L2 different values, but at most %L3 groups can be compared; split numbers at cut-offs</source>
        <translation>%N1 hat %L2 verschiedene Werte, aber höchstens %L3 Gruppen lassen sich vergleichen; teilen Sie Zahlen an Cut-offs</translation>
    </message>
    <message>
        <source>%N1 has the value &quot;%2&quot;, which is not plainly a number; correct it, or use the column as categories</source>
        <translation>%N1 hat den Wert „%2“, der nicht eindeutig eine Zahl ist; korrigieren Sie ihn oder verwenden Sie die Spalte als Kategorien</translation>
    </message>
    <message>
        <source>%N1 is the raw score; “%N2” has the signed and corrected ones</source>
        <translation>%N1 ist der Rohscore; „%N2“ enthält die freigegebenen und korrigierten</translation>
    </message>
    <message>
        <source>%N1 reviewed</source>
        <translation>%N1 geprüft</translation>
    </message>
    <message>
        <source>%N1 vs %N2</source>
        <translation>%N1 vs. %N2</translation>
    </message>
    <message>
        <source>%N1 were compared on %L2 of %T3 in %4; the flow table gives the reason for each of the others. Each pair uses the cases that both scored.</source>
        <translation>%N1 wurden an %L2 Fällen verglichen (%4 umfasst %T3); für alle anderen nennt die Flusstabelle den Grund. Jedes Paar verwendet die Fälle, die beide bewertet haben.</translation>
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
        <translation>%N1, %N2</translation>
    </message>
    <message>
        <source>%N1: %N2</source>
        <translation>%N1: %N2</translation>
    </message>
    <message>
        <source>%N1: hazard ratios</source>
        <translation>%N1: Hazard Ratios</translation>
    </message>
    <message>
        <source>%N1; %N2</source>
        <translation>%N1; %N2</translation>
    </message>
    <message>
        <source>%N1; at risk at %L2</source>
        <translation>%N1; unter Risiko bei %L2</translation>
    </message>
    <message>
        <source>%P1 and %L2 more</source>
        <translation>%P1 und %L2 weitere</translation>
    </message>
    <message>
        <source>%P1, line %L2</source>
        <translation>%P1, Zeile %L2</translation>
    </message>
    <message>
        <source>%P1, patient %2: %T3</source>
        <translation>%P1, Patient %2: %T3</translation>
    </message>
    <message>
        <source>%P1, row %L2</source>
        <translation>%P1, Zeile %L2</translation>
    </message>
    <message>
        <source>%P1: %2 (%3) is before %4 (%5), but a time cannot be negative</source>
        <translation>%P1: %2 (%3) liegt vor %4 (%5), eine Zeit kann aber nicht negativ sein</translation>
    </message>
    <message>
        <source>%P1: %2 (patient %3) and %4 (patient %5) are the same slide</source>
        <translation>%P1: %2 (Patient %3) und %4 (Patient %5) sind derselbe Schnitt</translation>
    </message>
    <message>
        <source>%P1: %2 gives %3 %L4, but %T5 in a read that is locked; nothing was imported</source>
        <translation>%P1: %2 gibt %3 den Wert %L4, in einer gesperrten Befundung aber %T5; nichts wurde importiert</translation>
    </message>
    <message>
        <source>%P1: %2 gives %3, but %T4 in %P5</source>
        <translation>%P1: %2 gibt %3, aber %T4 in %P5</translation>
    </message>
    <message>
        <source>%P1: %2 has over %L3 different values, so it cannot be a status</source>
        <translation>%P1: %2 hat über %L3 verschiedene Werte und kann daher kein Status sein</translation>
    </message>
    <message>
        <source>%P1: %2 has the day first, but %3 has the month first</source>
        <translation>%P1: bei %2 steht der Tag vorn, bei %3 aber der Monat</translation>
    </message>
    <message>
        <source>%P1: %2 is &quot;%3&quot;, but must be a percentage, a category such as &lt;1 or 1-49, positive, negative, NE or empty</source>
        <translation>%P1: %2 ist „%3“, muss aber ein Prozentwert, eine Kategorie wie &lt;1 oder 1-49, positive, negative, NE oder leer sein</translation>
    </message>
    <message>
        <source>%P1: %2 is &quot;%3&quot;, but must be one of CR, PR, SD, PD, NE</source>
        <translation>%P1: %2 ist „%3“, muss aber CR, PR, SD, PD oder NE sein</translation>
    </message>
    <message>
        <source>%P1: %2 is &quot;%3&quot;, where &quot;%4&quot; may mark decimals or thousands; write the column with decimal points and no thousands separators</source>
        <translation>%P1: %2 ist „%3“, wobei „%4“ Dezimalstellen oder Tausender trennen kann; schreiben Sie die Spalte mit Dezimalpunkten und ohne Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>%P1: %2 is &quot;%3&quot;, which is not a date</source>
        <translation>%P1: %2 ist „%3“, also kein Datum</translation>
    </message>
    <message>
        <source>%P1: %2 is &quot;%3&quot;, which is not a day-first date</source>
        <translation>%P1: %2 ist „%3“, also kein Datum mit dem Tag vorn</translation>
    </message>
    <message>
        <source>%P1: %2 is &quot;%3&quot;, which is not a month-first date</source>
        <translation>%P1: %2 ist „%3“, also kein Datum mit dem Monat vorn</translation>
    </message>
    <message>
        <source>%P1: %2 is &quot;%3&quot;, which is not a number</source>
        <translation>%P1: %2 ist „%3“, also keine Zahl</translation>
    </message>
    <message>
        <source>%P1: %2 is %3, but PD-L1 must be from 0 to 100%</source>
        <translation>%P1: %2 ist %3, PD-L1 muss aber zwischen 0 und 100% liegen</translation>
    </message>
    <message>
        <source>%P1: %2 is %3, but a percentage lies from 0 to 100</source>
        <translation>%P1: %2 ist %3, ein Prozentwert liegt aber zwischen 0 und 100</translation>
    </message>
    <message>
        <source>%P1: %2 is %3, but a pixel size must be above 0</source>
        <translation>%P1: %2 ist %3, eine Pixelgröße muss aber über 0 liegen</translation>
    </message>
    <message>
        <source>%P1: %2 is %3, but a time cannot be negative</source>
        <translation>%P1: %2 ist %3, eine Zeit kann aber nicht negativ sein</translation>
    </message>
    <message>
        <source>%P1: %2 is %3, but only these have a stated meaning: %P4</source>
        <translation>%P1: %2 ist %3, aber nur diese Werte haben eine angegebene Bedeutung: %P4</translation>
    </message>
    <message>
        <source>%P1: %2 is empty</source>
        <translation>%P1: %2 ist leer</translation>
    </message>
    <message>
        <source>%P1: %2 is empty in every row</source>
        <translation>%P1: %2 ist in jeder Zeile leer</translation>
    </message>
    <message>
        <source>%P1: %2 is empty, so it cannot stand before the id</source>
        <translation>%P1: %2 ist leer und kann der ID daher nicht vorangestellt werden</translation>
    </message>
    <message>
        <source>%P1: %2 is the date %3. A spreadsheet turns a range such as 5-10 into one; format the column as text, and type it again</source>
        <translation>%P1: %2 ist das Datum %3. Eine Tabellenkalkulation macht aus einem Bereich wie 5-10 ein Datum; formatieren Sie die Spalte als Text und geben Sie den Wert erneut ein</translation>
    </message>
    <message>
        <source>%P1: %2 is under patient %3 here, but under patient %4 in the study</source>
        <translation>%P1: %2 steht hier bei Patient %3, in der Studie aber bei Patient %4</translation>
    </message>
    <message>
        <source>%P1: %T2</source>
        <translation>%P1: %T2</translation>
    </message>
    <message>
        <source>%P1: a quoted value is not closed</source>
        <translation>%P1: ein Wert in Anführungszeichen ist nicht geschlossen</translation>
    </message>
    <message>
        <source>%P1: in the study, %2 is not a slide of patient %3</source>
        <translation>%P1: in der Studie ist %2 kein Schnitt von Patient %3</translation>
    </message>
    <message>
        <source>%P1: more than one column is named %2</source>
        <translation>%P1: mehr als eine Spalte heißt %2</translation>
    </message>
    <message>
        <source>%P1: patient %2 has a different %3 on an earlier row (their first is %P4)</source>
        <translation>%P1: Patient %2 hat in einer früheren Zeile einen anderen Wert für %3 (zuerst in %P4)</translation>
    </message>
    <message>
        <source>%P1: patient %2 is a duplicate of %P3; only a table of slides may repeat a patient</source>
        <translation>%P1: Patient %2 ist ein Duplikat von %P3; nur eine Tabelle von Schnitten darf einen Patienten wiederholen</translation>
    </message>
    <message>
        <source>%P1: patient %2 is in %3 here and in %4 on %P5; put the trial before each id to keep them apart</source>
        <translation>%P1: Patient %2 ist hier in %3 und in %P5 in %4; stellen Sie jeder ID das Trial voran, um sie zu trennen</translation>
    </message>
    <message>
        <source>%P1: patient %2 is in %3 here, but in %4 in the study</source>
        <translation>%P1: Patient %2 ist hier in %3, in der Studie aber in %4</translation>
    </message>
    <message>
        <source>%P1: patient %2 is in the study, and this would change %N3</source>
        <translation>%P1: Patient %2 ist schon in der Studie, und dies würde ändern: %N3</translation>
    </message>
    <message>
        <source>%P1: slide %2 has a different stain or mpp on %P3</source>
        <translation>%P1: Schnitt %2 hat in %P3 eine andere Färbung oder Pixelgröße</translation>
    </message>
    <message>
        <source>%P1: slide %2 is under patient %3 here and under patient %4 on %P5</source>
        <translation>%P1: Schnitt %2 steht hier bei Patient %3 und in %P5 bei Patient %4</translation>
    </message>
    <message>
        <source>%P1: slide %2 is under patient %3 here, but an earlier table has it under %4</source>
        <translation>%P1: Schnitt %2 steht hier bei Patient %3, in einer früheren Tabelle aber bei %4</translation>
    </message>
    <message>
        <source>%P1: the role is &quot;%2&quot;, but must be one of train, cutoff, test</source>
        <translation>%P1: die Rolle ist „%2“, muss aber train, cutoff oder test sein</translation>
    </message>
    <message>
        <source>%P1: the row has %L2 values, but the header on line %L3 has %L4</source>
        <translation>%P1: die Zeile hat %L2 Werte, die Kopfzeile in Zeile %L3 aber %L4</translation>
    </message>
    <message>
        <source>%P1: the stain is &quot;%2&quot;, but must be one of H&amp;E, HE, IHC</source>
        <translation>%P1: die Färbung ist „%2“, muss aber H&amp;E, HE oder IHC sein</translation>
    </message>
    <message>
        <source>%P1: the study has a patient %2, but a row&apos;s number does not say who it is</source>
        <translation>%P1: die Studie hat einen Patienten %2, aber eine Zeilennummer sagt nicht, wer das ist</translation>
    </message>
    <message>
        <source>%P1: the study has more than one %T2 called %3</source>
        <translation>%P1: die Studie hat mehr als einen Eintrag „%T2“ namens %3</translation>
    </message>
    <message>
        <source>%P1: the study has no %T2 called %3</source>
        <translation>%P1: die Studie hat keinen Eintrag „%T2“ namens %3</translation>
    </message>
    <message>
        <source>%P1: the table has no rows below its header</source>
        <translation>%P1: die Tabelle hat keine Zeilen unter der Kopfzeile</translation>
    </message>
    <message>
        <source>%P1: the table is empty</source>
        <translation>%P1: die Tabelle ist leer</translation>
    </message>
    <message>
        <source>%P1: there is a score but no case</source>
        <translation>%P1: hier steht ein Score, aber kein Fall</translation>
    </message>
    <message>
        <source>%P1: there is a score but no rater</source>
        <translation>%P1: hier steht ein Score, aber kein Befunder</translation>
    </message>
    <message>
        <source>%P1: there is no column named %2; it has %P3</source>
        <translation>%P1: es gibt keine Spalte namens %2; vorhanden sind %P3</translation>
    </message>
    <message>
        <source>%P1: there is no column named %P2; %P3 has %P4</source>
        <translation>%P1: es gibt keine Spalte namens %P2; %P3 enthält %P4</translation>
    </message>
    <message>
        <source>%P1: these are numbers, where the columns&apos; names should be; is there a name for every column?</source>
        <translation>%P1: hier stehen Zahlen statt Spaltennamen; hat jede Spalte einen Namen?</translation>
    </message>
    <message>
        <source>%T1 &quot;%2&quot; is not one of the values of %N3: %P4</source>
        <translation>%T1 „%2“ gehört nicht zu den Werten von %N3: %P4</translation>
    </message>
    <message>
        <source>%T1 (%L2–not reached)</source>
        <translation>%T1 (%L2–nicht erreicht)</translation>
    </message>
    <message>
        <source>%T1 (TPS)</source>
        <translation>%T1 (TPS)</translation>
    </message>
    <message>
        <source>%T1 On the diagonal, the scores are equal.</source>
        <translation>%T1 Auf der Diagonale sind die Scores gleich.</translation>
    </message>
    <message>
        <source>%T1 On the diagonal, the scores are equal. Categories such as &lt;1 count only towards OPA, NPA, PPA and kappa.</source>
        <translation>%T1 Auf der Diagonale sind die Scores gleich. Kategorien wie &lt;1 zählen nur für OPA, NPA, PPA und Kappa.</translation>
    </message>
    <message>
        <source>%T1 The solid line is the bias; the dashed ones lie 1.96 SD from it.</source>
        <translation>%T1 Die durchgezogene Linie ist der Bias; die gestrichelten liegen 1.96 SD davon entfernt.</translation>
    </message>
    <message>
        <source>%T1 Those with only a category, such as &lt;1, are neither shown nor counted.</source>
        <translation>%T1 Wer nur eine Kategorie wie &lt;1 hat, wird weder gezeigt noch gezählt.</translation>
    </message>
    <message>
        <source>%T1 cannot be %L2</source>
        <translation>%T1 kann nicht %L2 sein</translation>
    </message>
    <message>
        <source>%T1 in the %L2 cases with a variability up to %L3</source>
        <translation>%T1 in den %L2 Fällen mit einer Variabilität bis %L3</translation>
    </message>
    <message>
        <source>%T1 is longer than %L2 characters</source>
        <translation>%T1 ist länger als %L2 Zeichen</translation>
    </message>
    <message>
        <source>%T1 is missing</source>
        <translation>%T1 fehlt</translation>
    </message>
    <message>
        <source>%T1 may need %L2 GB in %3, where only %L4 GB are free.</source>
        <translation>%T1: Bedarf von bis zu %L2 GB in %3, wo nur %L4 GB frei sind.</translation>
    </message>
    <message>
        <source>%T1 must be a list</source>
        <translation>%T1 muss eine Liste sein</translation>
    </message>
    <message>
        <source>%T1 of its area</source>
        <translation>%T1 seiner Fläche</translation>
    </message>
    <message>
        <source>%T1 of tissue is %T2, and was left out</source>
        <translation>%T1 Gewebe ist %T2 und wurde ausgelassen</translation>
    </message>
    <message>
        <source>%T1 of tumour patches, %T2 of tumour-free ones</source>
        <translation>%T1 der Tumorpatches, %T2 der tumorfreien</translation>
    </message>
    <message>
        <source>%T1 with the median</source>
        <translation>%T1 mit dem Median</translation>
    </message>
    <message>
        <source>%T1, pairwise</source>
        <translation>%T1, paarweise</translation>
    </message>
    <message>
        <source>%T1, signed by %2, %3%T4</source>
        <translation>%T1, freigegeben von %2, %3%T4</translation>
    </message>
    <message>
        <source>%T1.</source>
        <translation>%T1.</translation>
    </message>
    <message>
        <source>%T1. Ids that are another trial&apos;s: %L2. Put the trial before each id to keep the two apart</source>
        <translation>%T1. IDs, die zu einem anderen Trial gehören: %L2. Stellen Sie jeder ID das Trial voran, um beide zu trennen</translation>
    </message>
    <message>
        <source>%T1. Patients who differ: %L2. If they are the same people, choose to replace the study&apos;s values; if not, name the trial and put it before each id</source>
        <translation>%T1. Abweichende Patienten: %L2. Sind es dieselben Personen, lassen Sie die Werte der Studie ersetzen; andernfalls benennen Sie das Trial und stellen es jeder ID voran</translation>
    </message>
    <message>
        <source>%T1. Training keeps its features there; IMMUNOSLIDE_FEATURES names another folder</source>
        <translation>%T1. Das Training legt dort seine Merkmale ab; IMMUNOSLIDE_FEATURES nennt einen anderen Ordner</translation>
    </message>
    <message>
        <source>%T1; held out by %T2</source>
        <translation>%T1; zurückgehalten nach %T2</translation>
    </message>
    <message>
        <source>%T1; the repair took its area from %L2 to %L3 %4</source>
        <translation>%T1; die Reparatur änderte ihre Fläche von %L2 auf %L3 %4</translation>
    </message>
    <message>
        <source>(no class)</source>
        <translation>(keine Klasse)</translation>
    </message>
    <message>
        <source>, %L1 at risk</source>
        <translation>, %L1 unter Risiko</translation>
    </message>
    <message>
        <source>, near %L1, %L2</source>
        <translation>, nahe %L1; %L2</translation>
    </message>
    <message>
        <source>, stratified by %N1</source>
        <translation>, stratifiziert nach %N1</translation>
    </message>
    <message>
        <source>, trained on %S1</source>
        <translation>, trainiert mit %S1</translation>
    </message>
    <message>
        <source>, within</source>
        <translation>, innerhalb</translation>
    </message>
    <message>
        <source>. Left out: %N1</source>
        <translation>. Ausgelassen: %N1</translation>
    </message>
    <message>
        <source>1 − specificity</source>
        <translation>1 − Spezifität</translation>
    </message>
    <message>
        <source>1: all models</source>
        <translation>1: alle Modelle</translation>
    </message>
    <message>
        <source>2: kept models</source>
        <translation>2: behaltene Modelle</translation>
    </message>
    <message>
        <source>3: student</source>
        <translation>3: Schülermodell</translation>
    </message>
    <message>
        <source>; and %L1 earlier</source>
        <translation>; und %L1 frühere</translation>
    </message>
    <message>
        <source>A %1 refers to a missing %2</source>
        <translation>Ein Eintrag in %1 verweist auf einen fehlenden in %2</translation>
    </message>
    <message>
        <source>A TPS is from 0 to 100, not %L1</source>
        <translation>Ein TPS liegt zwischen 0 und 100, nicht bei %L1</translation>
    </message>
    <message>
        <source>A copy of %1</source>
        <translation>Eine Kopie von %1</translation>
    </message>
    <message>
        <source>A corrected region has a vertex that is not a number</source>
        <translation>Eine korrigierte Region hat einen Eckpunkt, der keine Zahl ist</translation>
    </message>
    <message>
        <source>A cut-off of %N1 is not a number</source>
        <translation>Ein Cut-off von %N1 ist keine Zahl</translation>
    </message>
    <message>
        <source>A detector does not learn from unlabelled slides.</source>
        <translation>Ein Detektor lernt nicht aus Schnitten ohne Label.</translation>
    </message>
    <message>
        <source>A loss should fall and level off, except where an AC-GAN’s two halves compete.</source>
        <translation>Ein Verlust sollte fallen und sich einpendeln, außer wo die beiden Hälften eines AC-GAN konkurrieren.</translation>
    </message>
    <message>
        <source>A loss should fall and level off.</source>
        <translation>Ein Verlust sollte fallen und sich einpendeln.</translation>
    </message>
    <message>
        <source>A mean is not estimable past a group&apos;s last follow-up</source>
        <translation>Über die letzte Nachbeobachtung einer Gruppe hinaus ist kein Mittel schätzbar</translation>
    </message>
    <message>
        <source>A mean needs values</source>
        <translation>Ein Mittelwert braucht Werte</translation>
    </message>
    <message>
        <source>A model is kept if its precision is 1 at some recall above 0. The dotted line is chance.</source>
        <translation>Ein Modell wird behalten, wenn seine Precision bei einem Recall über 0 den Wert 1 erreicht. Die gepunktete Linie ist der Zufall.</translation>
    </message>
    <message>
        <source>A model&apos;s scores are its raw ones, unless its name says reviewed. A model is compared with the median of the readers who scored the case, and a reader with the median of all other scorers. A case&apos;s inter-rater variability is the mean absolute difference over pairs of readers.</source>
        <translation>Die Scores eines Modells sind seine Rohwerte, sofern sein Name nicht „geprüft“ enthält. Ein Modell wird mit dem Median der Befunder des Falls verglichen, ein Befunder mit dem Median aller anderen Bewerter. Die Interrater-Variabilität eines Falls ist die mittlere absolute Differenz über die Befunderpaare.</translation>
    </message>
    <message>
        <source>A patient&apos;s AIPCO score is the mean over their slides from the model %S1; AIPCO+ is at or above %L2.</source>
        <translation>Der AIPCO-Score eines Patienten ist das Mittel über seine Schnitte nach dem Modell %S1; AIPCO+ gilt ab %L2.</translation>
    </message>
    <message>
        <source>A patient&apos;s TPS is from %S1, and pools the tumour areas of their slides or, for a cell count, the tumour cells. Each slide&apos;s signed score is used, else its corrected one, else the raw: %T2.</source>
        <translation>Der TPS eines Patienten stammt von %S1 und fasst die Tumorflächen seiner Schnitte zusammen, bei einer Zellzählung die Tumorzellen. Je Schnitt gilt der freigegebene Score, sonst der korrigierte, sonst der rohe: %T2.</translation>
    </message>
    <message>
        <source>A percentile needs values and a fraction from 0 to 1</source>
        <translation>Ein Perzentil braucht Werte und einen Anteil zwischen 0 und 1</translation>
    </message>
    <message>
        <source>A pixel size must be above 0, not %L1</source>
        <translation>Eine Pixelgröße muss über 0 liegen, nicht bei %L1</translation>
    </message>
    <message>
        <source>A rater&apos;s name</source>
        <translation>Der Name eines Befunders</translation>
    </message>
    <message>
        <source>A ratio is not estimable if its level has no events or is the only one, if it separates the outcomes, if other terms repeat it, or if all times are tied</source>
        <translation>Eine Hazard Ratio ist nicht schätzbar, wenn ihre Stufe keine Ereignisse hat oder die einzige ist, wenn sie die Ausgänge vollständig trennt, wenn andere Terme sie wiederholen oder wenn alle Zeiten gleich sind</translation>
    </message>
    <message>
        <source>A read is one of three things: a TPS, a category such as &lt;1, or not evaluable</source>
        <translation>Eine Befundung ist eines von dreien: ein TPS, eine Kategorie wie &lt;1 oder nicht auswertbar</translation>
    </message>
    <message>
        <source>A role is train, cutoff or test, not &quot;%1&quot;</source>
        <translation>Eine Rolle ist train, cutoff oder test, nicht „%1“</translation>
    </message>
    <message>
        <source>A round needs at least one rater</source>
        <translation>Eine Runde braucht mindestens einen Befunder</translation>
    </message>
    <message>
        <source>A round needs at least one slide</source>
        <translation>Eine Runde braucht mindestens einen Schnitt</translation>
    </message>
    <message>
        <source>A score is not a finite number</source>
        <translation>Ein Score ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>A score is positive at or above %L1%, and a category counts if it lies wholly on one side. NPA and PPA are the shares of the reference&apos;s negative and positive cases on which the other agrees, and OPA that of all cases; their intervals are exact (Clopper-Pearson). Cohen&apos;s κ has a large-sample interval. Fleiss&apos; κ uses the cases that every scorer called.</source>
        <translation>Ein Score ist ab %L1% positiv; eine Kategorie zählt, wenn sie ganz auf einer Seite liegt. NPA und PPA sind die Anteile der negativen und positiven Fälle der Referenz, in denen der andere zustimmt, OPA ist der Anteil an allen Fällen; ihre Intervalle sind exakt (Clopper-Pearson). Cohens κ hat ein asymptotisches Intervall. Fleiss’ κ verwendet die Fälle, die jeder Bewerter eingestuft hat.</translation>
    </message>
    <message>
        <source>A shape has a vertex that is not a number, so nothing was saved</source>
        <translation>Eine Form hat einen Eckpunkt, der keine Zahl ist, daher wurde nichts gespeichert</translation>
    </message>
    <message>
        <source>A standard deviation needs two values</source>
        <translation>Eine Standardabweichung braucht zwei Werte</translation>
    </message>
    <message>
        <source>A synthetic slide cannot be %L1 × %L2 pixels</source>
        <translation>Ein synthetischer Schnitt kann nicht %L1 × %L2 Pixel groß sein</translation>
    </message>
    <message>
        <source>A time to read survival at</source>
        <translation>Ein Zeitpunkt zum Ablesen des Überlebens</translation>
    </message>
    <message>
        <source>AIPCO and PD-L1</source>
        <translation>AIPCO und PD-L1</translation>
    </message>
    <message>
        <source>AIPCO score</source>
        <translation>AIPCO-Score</translation>
    </message>
    <message>
        <source>AIPCO status</source>
        <translation>AIPCO-Status</translation>
    </message>
    <message>
        <source>AIPCO status cannot be split; move its cut-off, or split %1</source>
        <translation>Der AIPCO-Status lässt sich nicht teilen; verschieben Sie seinen Cut-off oder teilen Sie %1</translation>
    </message>
    <message>
        <source>AUC %T1</source>
        <translation>AUC %T1</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Agreement at the %L1% cut-off</source>
        <translation>Übereinstimmung beim Cut-off %L1%</translation>
    </message>
    <message>
        <source>Agreement of scores with the median</source>
        <translation>Übereinstimmung der Scores mit dem Median</translation>
    </message>
    <message>
        <source>Agreement of scores, pairwise</source>
        <translation>Übereinstimmung der Scores, paarweise</translation>
    </message>
    <message>
        <source>Agreement on the slides whose readers differ by no more than a limit</source>
        <translation>Übereinstimmung bei den Schnitten, deren Befunder höchstens um eine Grenze abweichen</translation>
    </message>
    <message>
        <source>Agreement with %N1</source>
        <translation>Übereinstimmung mit %N1</translation>
    </message>
    <message>
        <source>Agreement with the median of the others, by inter-rater variability</source>
        <translation>Übereinstimmung mit dem Median der anderen, nach Interrater-Variabilität</translation>
    </message>
    <message>
        <source>Agreement with the median, by inter-rater variability</source>
        <translation>Übereinstimmung mit dem Median, nach Interrater-Variabilität</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>All patients</source>
        <translation>Alle Patienten</translation>
    </message>
    <message>
        <source>Amends</source>
        <translation>Ändert</translation>
    </message>
    <message>
        <source>An AIPCO patch is tumour from</source>
        <translation>Ein AIPCO-Patch gilt als Tumor ab</translation>
    </message>
    <message>
        <source>An annotation has a vertex that is not a number, so it cannot be stored</source>
        <translation>Eine Annotation hat einen Eckpunkt, der keine Zahl ist, und kann nicht gespeichert werden</translation>
    </message>
    <message>
        <source>An annotation was stored by a later version of ImmunoSlide</source>
        <translation>Eine Annotation wurde von einer neueren Version von ImmunoSlide gespeichert</translation>
    </message>
    <message>
        <source>An encoder, to train models on</source>
        <translation>Ein Encoder, auf dem Modelle trainiert werden</translation>
    </message>
    <message>
        <source>An interaction needs two variables, but both the treatment and the marker are %1</source>
        <translation>Eine Interaktion braucht zwei Variablen, aber Behandlung und Marker sind beide %1</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>Ausgewertet</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>Assay</source>
        <translation>Assay</translation>
    </message>
    <message>
        <source>At %L1 months</source>
        <translation>Nach %L1 Monaten</translation>
    </message>
    <message>
        <source>At each cut-off: %T1</source>
        <translation>An jedem Cut-off: %T1</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>At stages 1 and 2, a patient is AIPCO+ if any model that held them out says so.</source>
        <translation>In Stufe 1 und 2 ist ein Patient AIPCO+, wenn eines der Modelle, die ihn zurückhielten, dies sagt.</translation>
    </message>
    <message>
        <source>Bands are 95% intervals.</source>
        <translation>Die Bänder sind 95%-Intervalle.</translation>
    </message>
    <message>
        <source>Benefit means</source>
        <translation>Nutzen bedeutet</translation>
    </message>
    <message>
        <source>Bias %T1</source>
        <translation>Bias %T1</translation>
    </message>
    <message>
        <source>Bias (limits of agreement)</source>
        <translation>Bias (Übereinstimmungsgrenzen)</translation>
    </message>
    <message>
        <source>Bland-Altman: %N1 minus %N2</source>
        <translation>Bland-Altman: %N1 minus %N2</translation>
    </message>
    <message>
        <source>By variability</source>
        <translation>Nach Variabilität</translation>
    </message>
    <message>
        <source>C-index %T1</source>
        <translation>C-Index %T1</translation>
    </message>
    <message>
        <source>C-index of the AIPCO score: %T1</source>
        <translation>C-Index des AIPCO-Scores: %T1</translation>
    </message>
    <message>
        <source>C-index: %T1</source>
        <translation>C-Index: %T1</translation>
    </message>
    <message>
        <source>CUDA was asked for, but this build or this computer has no usable NVIDIA GPU</source>
        <translation>CUDA wurde verlangt, aber diese Programmfassung oder dieser Computer hat keine nutzbare NVIDIA-GPU</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Category %T1</source>
        <translation>Kategorie %T1</translation>
    </message>
    <message>
        <source>Cell count</source>
        <translation>Zellzählung</translation>
    </message>
    <message>
        <source>Cell count (%1 at %L2)</source>
        <translation>Zellzählung (%1 bei %L2)</translation>
    </message>
    <message>
        <source>Cell count (%1 at %L2) (%3)</source>
        <translation>Zellzählung (%1 bei %L2) (%3)</translation>
    </message>
    <message>
        <source>Cells set aside</source>
        <translation>Nicht gewertete Zellen</translation>
    </message>
    <message>
        <source>Check %1</source>
        <translation>%1 prüfen</translation>
    </message>
    <message>
        <source>Check the data for training</source>
        <translation>Trainingsdaten prüfen</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Wird geprüft</translation>
    </message>
    <message>
        <source>Chi-squared test: %T1.</source>
        <translation>Chi-Quadrat-Test: %T1.</translation>
    </message>
    <message>
        <source>Choose strata for the synthetic cohort that these patients have.</source>
        <translation>Wählen Sie für die synthetische Kohorte Strata, die bei diesen Patienten vorkommen.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Classes ignored</source>
        <translation>Ignorierte Klassen</translation>
    </message>
    <message>
        <source>Classifying patches</source>
        <translation>Patches werden klassifiziert</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ (95% CI)</source>
        <translation>Cohens κ (95%-KI)</translation>
    </message>
    <message>
        <source>Cohen’s kappa %T1</source>
        <translation>Cohens Kappa %T1</translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation>Kohorte</translation>
    </message>
    <message>
        <source>Cohorts of the study</source>
        <translation>Kohorten der Studie</translation>
    </message>
    <message>
        <source>Comparing the raters</source>
        <translation>Befunder werden verglichen</translation>
    </message>
    <message>
        <source>Complete or partial response, with exact intervals.</source>
        <translation>Komplette oder partielle Remission, mit exakten Intervallen.</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Konfusion</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1 kopieren</translation>
    </message>
    <message>
        <source>Copying</source>
        <translation>Wird kopiert</translation>
    </message>
    <message>
        <source>Copying slides</source>
        <translation>Schnitte werden kopiert</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>Counting cells</source>
        <translation>Zellen werden gezählt</translation>
    </message>
    <message>
        <source>Cox model%T1</source>
        <translation>Cox-Modell%T1</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>Cut-off</translation>
    </message>
    <message>
        <source>Cut-off (AIPCO+ at or above it)</source>
        <translation>Cut-off (ab hier AIPCO+)</translation>
    </message>
    <message>
        <source>DAB threshold</source>
        <translation>DAB-Schwellenwert</translation>
    </message>
    <message>
        <source>Demo model</source>
        <translation>Demomodell</translation>
    </message>
    <message>
        <source>Demo model, trained on synthetic slides</source>
        <translation>Demomodell, mit synthetischen Schnitten trainiert</translation>
    </message>
    <message>
        <source>Detect tumour: %S1</source>
        <translation>Tumor erkennen: %S1</translation>
    </message>
    <message>
        <source>Detecting tumour</source>
        <translation>Tumor wird erkannt</translation>
    </message>
    <message>
        <source>Development figures: %L1 of %T2 from a training or cut-off cohort</source>
        <translation>Entwicklungsdaten: %T2, davon %L1 aus einer Trainings- oder Cut-off-Kohorte</translation>
    </message>
    <message>
        <source>Development figures: %L1 of %T2 used in training or to set the cut-off</source>
        <translation>Entwicklungsdaten: %T2, davon %L1 für Training oder Cut-off verwendet</translation>
    </message>
    <message>
        <source>Development figures: the validation data also chose which step was kept</source>
        <translation>Entwicklungsdaten: Mit den Validierungsdaten wurde auch der behaltene Schritt ausgewählt</translation>
    </message>
    <message>
        <source>Development figures: these training patients also chose the models</source>
        <translation>Entwicklungsdaten: Mit diesen Trainingspatienten wurden auch die Modelle ausgewählt</translation>
    </message>
    <message>
        <source>Difference (95% CI)</source>
        <translation>Differenz (95%-KI)</translation>
    </message>
    <message>
        <source>Difference (percentage points)</source>
        <translation>Differenz (Prozentpunkte)</translation>
    </message>
    <message>
        <source>Discriminator</source>
        <translation>Diskriminator</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Speicherplatz</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Downloading the encoder</source>
        <translation>Encoder wird heruntergeladen</translation>
    </message>
    <message>
        <source>Each disc is a case, and grows with its inter-rater variability.</source>
        <translation>Jeder Kreis ist ein Fall und wächst mit dessen Interrater-Variabilität.</translation>
    </message>
    <message>
        <source>Each disc is a case.</source>
        <translation>Jeder Kreis ist ein Fall.</translation>
    </message>
    <message>
        <source>Each disc is a patient.</source>
        <translation>Jeder Kreis ist ein Patient.</translation>
    </message>
    <message>
        <source>Each row’s shares add up to 100%. Below each is its number of patches.</source>
        <translation>Die Anteile jeder Zeile ergeben 100%. Darunter steht jeweils die Zahl der Patches.</translation>
    </message>
    <message>
        <source>Each score needs one label</source>
        <translation>Jeder Score braucht genau ein Label</translation>
    </message>
    <message>
        <source>Each stratum of %N1 has its own baseline hazard.</source>
        <translation>Jedes Stratum von %N1 hat seinen eigenen Baseline-Hazard.</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Encoder</translation>
    </message>
    <message>
        <source>Encoding patches</source>
        <translation>Patches werden kodiert</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Every score is 0 or 1, and is read as negative or positive</source>
        <translation>Jeder Score ist 0 oder 1 und wird als negativ oder positiv gelesen</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschluss</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Excluded: %T1</source>
        <translation>Ausgeschlossen: %T1</translation>
    </message>
    <message>
        <source>Exploratory: AIPCO cut-off moved to %L1 from the model&apos;s %L2</source>
        <translation>Explorativ: AIPCO-Cut-off auf %L1 verschoben (Modell: %L2)</translation>
    </message>
    <message>
        <source>Exploratory: AIPCO scores are not split at the model&apos;s cut-off</source>
        <translation>Explorativ: Die AIPCO-Scores sind nicht am Cut-off des Modells geteilt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Fewer than 100 viable tumour cells</source>
        <translation>Weniger als 100 vitale Tumorzellen</translation>
    </message>
    <message>
        <source>Fewer than the %L1 tumour cells that a score needs were counted</source>
        <translation>Es wurden weniger als die für einen Score nötigen %L1 Tumorzellen gezählt</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Finding tissue</source>
        <translation>Gewebe wird gesucht</translation>
    </message>
    <message>
        <source>Finds tumour, on %1</source>
        <translation>Findet Tumor, auf %1</translation>
    </message>
    <message>
        <source>Fisher&apos;s exact test: %T1</source>
        <translation>Exakter Test nach Fisher: %T1</translation>
    </message>
    <message>
        <source>Fisher’s exact test: %T1.</source>
        <translation>Exakter Test nach Fisher: %T1.</translation>
    </message>
    <message>
        <source>Fleiss&apos; κ of %T1: %T2, on %T3</source>
        <translation>Fleiss’ κ %T1: %T2, Basis: %T3</translation>
    </message>
    <message>
        <source>Flow of cases</source>
        <translation>Fluss der Fälle</translation>
    </message>
    <message>
        <source>Flow of cases: agreement</source>
        <translation>Fluss der Fälle: Übereinstimmung</translation>
    </message>
    <message>
        <source>Flow of patients</source>
        <translation>Patientenfluss</translation>
    </message>
    <message>
        <source>Flow of patients: %N1</source>
        <translation>Patientenfluss: %N1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>For the share of cases, a panel’s height is 100%. %T1</source>
        <translation>Für den Anteil der Fälle entspricht die Höhe eines Feldes 100%. %T1</translation>
    </message>
    <message>
        <source>For the two that make the TPS: TC+ %T1, TC- %T2.</source>
        <translation>Für die beiden, die den TPS ergeben: TC+ %T1, TC- %T2.</translation>
    </message>
    <message>
        <source>Generate synthetic slides</source>
        <translation>Synthetische Schnitte erzeugen</translation>
    </message>
    <message>
        <source>Generated pictures, not tissue</source>
        <translation>Erzeugte Bilder, kein Gewebe</translation>
    </message>
    <message>
        <source>Generator</source>
        <translation>Generator</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>H&amp;E slides</source>
        <translation>H&amp;E-Schnitte</translation>
    </message>
    <message>
        <source>HR (95% CI)</source>
        <translation>HR (95%-KI)</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Hazard ratio (95% CI)</source>
        <translation>Hazard Ratio (95%-KI)</translation>
    </message>
    <message>
        <source>Hazard ratio (log scale)</source>
        <translation>Hazard Ratio (log. Skala)</translation>
    </message>
    <message>
        <source>Hazard ratios are from Cox models with Efron&apos;s handling of ties, with Wald intervals and tests. Those beside the curves have no covariates or strata. The adjusted model uses the patients who have all its variables. Proportional hazards are assumed and were not tested. The C-index is Harrell&apos;s, with an infinitesimal jackknife interval.</source>
        <translation>Die Hazard Ratios stammen aus Cox-Modellen mit Efrons Behandlung von Bindungen, mit Wald-Intervallen und -Tests. Die neben den Kurven enthalten weder Kovariaten noch Strata. Das adjustierte Modell verwendet die Patienten, für die alle seine Variablen vorliegen. Proportionale Hazards werden angenommen und wurden nicht geprüft. Der C-Index ist der nach Harrell, mit einem Intervall nach dem infinitesimalen Jackknife.</translation>
    </message>
    <message>
        <source>Hazard ratios are unadjusted.</source>
        <translation>Die Hazard Ratios sind nicht adjustiert.</translation>
    </message>
    <message>
        <source>Holding out by %T1 cannot leave both classes on both sides, so the model is not validated and its last step is kept.</source>
        <translation>Das Zurückhalten nach %T1 kann nicht beide Klassen auf beiden Seiten lassen; das Modell ist daher nicht validiert, und sein letzter Schritt wird behalten.</translation>
    </message>
    <message>
        <source>How the training went</source>
        <translation>Verlauf des Trainings</translation>
    </message>
    <message>
        <source>IMMUNOSLIDE_FEATURES_GB is &quot;%1&quot;, which is not a number of gigabytes</source>
        <translation>IMMUNOSLIDE_FEATURES_GB ist „%1“, also keine Zahl von Gigabytes</translation>
    </message>
    <message>
        <source>ImmunoSlide %1, on %2 at %3 UTC.</source>
        <translation>ImmunoSlide %1, am %2 um %3 UTC.</translation>
    </message>
    <message>
        <source>Inception v2, autoencoder</source>
        <translation>Inception v2, Autoencoder</translation>
    </message>
    <message>
        <source>Interaction of %N1: %T2</source>
        <translation>Interaktion %N1: %T2</translation>
    </message>
    <message>
        <source>Interaction test: %T1</source>
        <translation>Interaktionstest: %T1</translation>
    </message>
    <message>
        <source>Intervals are 95%. A figure whose denominator is zero is undefined. Research use only.</source>
        <translation>Die Intervalle sind 95%-Intervalle. Ein Wert mit dem Nenner null ist nicht definiert. Nur für Forschungszwecke.</translation>
    </message>
    <message>
        <source>Intervals are 95%. Tests are two-sided and not adjusted for multiple comparisons. Research use only.</source>
        <translation>Die Intervalle sind 95%-Intervalle. Die Tests sind zweiseitig und nicht für multiples Testen adjustiert. Nur für Forschungszwecke.</translation>
    </message>
    <message>
        <source>It could be %P1</source>
        <translation>Infrage kommen %P1</translation>
    </message>
    <message>
        <source>It has seen only synthetic slides, and means nothing on a real one.</source>
        <translation>Es hat nur synthetische Schnitte gesehen und sagt über einen echten nichts aus.</translation>
    </message>
    <message>
        <source>It is not validated: that takes outlines on the slides of other patients.</source>
        <translation>Es ist nicht validiert: Dazu braucht es Konturen auf Schnitten anderer Patienten.</translation>
    </message>
    <message>
        <source>It is not validated: that takes test patients who benefited and some who did not.</source>
        <translation>Es ist nicht validiert: Dazu braucht es Testpatienten mit und ohne Nutzen.</translation>
    </message>
    <message>
        <source>It is not validated: that takes tumour and other tissue that it did not learn from.</source>
        <translation>Es ist nicht validiert: Dazu braucht es Tumor und anderes Gewebe, aus dem es nicht gelernt hat.</translation>
    </message>
    <message>
        <source>Its task failed %L1 times and left no log. Can the nodes write in %2?</source>
        <translation>Seine Teilaufgabe schlug %L1-mal fehl und hinterließ kein Protokoll. Dürfen die Knoten in %2 schreiben?</translation>
    </message>
    <message>
        <source>Its task failed %L1 times%T2. The log %3 ends: %T4</source>
        <translation>Seine Teilaufgabe schlug %L1-mal fehl%T2. Das Protokoll %3 endet mit: %T4</translation>
    </message>
    <message>
        <source>Landmark survival (95% CI)</source>
        <translation>Überlebensraten (95%-KI)</translation>
    </message>
    <message>
        <source>Learning so far</source>
        <translation>Bisheriger Lernverlauf</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Left out, as a total: %P1</source>
        <translation>Als Summenzeile ausgelassen: %P1</translation>
    </message>
    <message>
        <source>Left out, because it differs between one patient&apos;s rows: %P1</source>
        <translation>Ausgelassen, weil es zwischen den Zeilen eines Patienten abweicht: %P1</translation>
    </message>
    <message>
        <source>Less than the %L1 mm² of tumour that a score needs was found.</source>
        <translation>Es wurde weniger als die für einen Score nötigen %L1 mm² Tumor gefunden.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>Likelihood ratio test: %T1</source>
        <translation>Likelihood-Quotienten-Test: %T1</translation>
    </message>
    <message>
        <source>Limit on inter-rater variability (percentage points)</source>
        <translation>Grenze der Interrater-Variabilität (Prozentpunkte)</translation>
    </message>
    <message>
        <source>Limit on variability</source>
        <translation>Grenze der Variabilität</translation>
    </message>
    <message>
        <source>Limits of agreement %L1 to %L2</source>
        <translation>Übereinstimmungsgrenzen %L1 bis %L2</translation>
    </message>
    <message>
        <source>Lin %T1</source>
        <translation>Lin %T1</translation>
    </message>
    <message>
        <source>Lin and Pearson: correlation. MAE: mean error, in percentage points. OPA, NPA and PPA: overall, negative and positive agreement.</source>
        <translation>Lin und Pearson: Korrelation. MAE: mittlerer Fehler in Prozentpunkten. OPA, NPA und PPA: gesamte, negative und positive Übereinstimmung.</translation>
    </message>
    <message>
        <source>Lin&apos;s concordance uses 1/n moments, and MAE is the mean absolute difference in percentage points. The Bland-Altman limits are the bias less and plus 1.96 standard deviations. These use numbers only: a category such as &lt;1% is never turned into one.</source>
        <translation>Lins Konkordanz verwendet 1/n-Momente; MAE ist die mittlere absolute Differenz in Prozentpunkten. Die Bland-Altman-Grenzen sind der Bias minus und plus 1.96 Standardabweichungen. Diese Maße verwenden nur Zahlen: Eine Kategorie wie &lt;1% wird nie in eine Zahl umgewandelt.</translation>
    </message>
    <message>
        <source>Lin’s coefficient</source>
        <translation>Lins Koeffizient</translation>
    </message>
    <message>
        <source>Loading the model</source>
        <translation>Modell wird geladen</translation>
    </message>
    <message>
        <source>Log-rank %T1</source>
        <translation>Log-Rank %T1</translation>
    </message>
    <message>
        <source>Log-rank test: %T1</source>
        <translation>Log-Rank-Test: %T1</translation>
    </message>
    <message>
        <source>Looking for cached features</source>
        <translation>Gespeicherte Merkmale werden gesucht</translation>
    </message>
    <message>
        <source>Looking for slides</source>
        <translation>Schnitte werden gesucht</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Loss curves</source>
        <translation>Verlustkurven</translation>
    </message>
    <message>
        <source>Lymphocytes+</source>
        <translation>Lymphozyten+</translation>
    </message>
    <message>
        <source>Lymphocytes-</source>
        <translation>Lymphozyten-</translation>
    </message>
    <message>
        <source>MAE %T1</source>
        <translation>MAE %T1</translation>
    </message>
    <message>
        <source>MAE (points)</source>
        <translation>MAE (Punkte)</translation>
    </message>
    <message>
        <source>Macrophages</source>
        <translation>Makrophagen</translation>
    </message>
    <message>
        <source>Making synthetic slides</source>
        <translation>Synthetische Schnitte werden erzeugt</translation>
    </message>
    <message>
        <source>Map PD-L1: %S1</source>
        <translation>PD-L1 kartieren: %S1</translation>
    </message>
    <message>
        <source>Mapping AIPCO</source>
        <translation>AIPCO-Karte wird erstellt</translation>
    </message>
    <message>
        <source>Mapping PD-L1 regions</source>
        <translation>PD-L1-Regionen werden kartiert</translation>
    </message>
    <message>
        <source>Maps PD-L1 regions for the TPS, on %1</source>
        <translation>Kartiert PD-L1-Regionen für den TPS, auf %1</translation>
    </message>
    <message>
        <source>Mean inter-rater variability: %T1</source>
        <translation>Mittlere Interrater-Variabilität: %T1</translation>
    </message>
    <message>
        <source>Mean of the models</source>
        <translation>Mittel der Modelle</translation>
    </message>
    <message>
        <source>Mean of the two scores (%)</source>
        <translation>Mittel der beiden Scores (%)</translation>
    </message>
    <message>
        <source>Mean, months (95% CI)</source>
        <translation>Mittel, Monate (95%-KI)</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Median %1, months (95% CI)</source>
        <translation>Medianes %1, Monate (95%-KI)</translation>
    </message>
    <message>
        <source>Median %L1</source>
        <translation>Median %L1</translation>
    </message>
    <message>
        <source>Median (95% CI)</source>
        <translation>Median (95%-KI)</translation>
    </message>
    <message>
        <source>Median (quartiles)</source>
        <translation>Median (Quartile)</translation>
    </message>
    <message>
        <source>Median of the others</source>
        <translation>Median der anderen</translation>
    </message>
    <message>
        <source>Median of the readers</source>
        <translation>Median der Befunder</translation>
    </message>
    <message>
        <source>Median overall survival after each stage</source>
        <translation>Medianes Gesamtüberleben nach jeder Stufe</translation>
    </message>
    <message>
        <source>Median, months (95% CI)</source>
        <translation>Median, Monate (95%-KI)</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>Mixed: %L1 of the signed scores are from another model or method</source>
        <translation>Gemischt: %L1 der freigegebenen Scores stammen von einem anderen Modell oder Verfahren</translation>
    </message>
    <message>
        <source>Mixed: %L1 of the signed scores is from another model or method</source>
        <translation>Gemischt: %L1 der freigegebenen Scores stammt von einem anderen Modell oder Verfahren</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Model for %1: %2 (demo model), with hash %3.</source>
        <translation>Modell für %1: %2 (Demomodell), mit Hash %3.</translation>
    </message>
    <message>
        <source>Model for %1: %S2, with hash %3.</source>
        <translation>Modell für %1: %S2, mit Hash %3.</translation>
    </message>
    <message>
        <source>Model hash</source>
        <translation>Modell-Hash</translation>
    </message>
    <message>
        <source>Models are compared with the readers only.</source>
        <translation>Modelle werden nur mit den Befundern verglichen.</translation>
    </message>
    <message>
        <source>Models kept</source>
        <translation>Behaltene Modelle</translation>
    </message>
    <message>
        <source>Model’s hash</source>
        <translation>Hash des Modells</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>Months from the landmark at %L1</source>
        <translation>Monate ab der Landmark bei %L1</translation>
    </message>
    <message>
        <source>NPA %T1</source>
        <translation>NPA %T1</translation>
    </message>
    <message>
        <source>NPA (95% CI)</source>
        <translation>NPA (95%-KI)</translation>
    </message>
    <message>
        <source>Name the trial that is to stand before each id</source>
        <translation>Nennen Sie das Trial, das jeder ID vorangestellt werden soll</translation>
    </message>
    <message>
        <source>Necrosis</source>
        <translation>Nekrose</translation>
    </message>
    <message>
        <source>Needs review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Negative tumour</source>
        <translation>Negativer Tumor</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netze</translation>
    </message>
    <message>
        <source>Networks by agreement with the readers</source>
        <translation>Netze nach Übereinstimmung mit den Befundern</translation>
    </message>
    <message>
        <source>No cohort of this study has been given a role</source>
        <translation>Keiner Kohorte dieser Studie wurde eine Rolle zugewiesen</translation>
    </message>
    <message>
        <source>No patient</source>
        <translation>Kein Patient</translation>
    </message>
    <message>
        <source>No patient has the role &quot;test&quot;, so the model is not validated.</source>
        <translation>Kein Patient hat die Rolle „Test“, das Modell ist also nicht validiert.</translation>
    </message>
    <message>
        <source>No sampled patch of %L1 µm holds enough tissue that the outlines allow.</source>
        <translation>Kein gezogener Patch von %L1 µm enthält genug Gewebe, das die Konturen zulassen.</translation>
    </message>
    <message>
        <source>No sampled patch of %L1 µm holds enough tissue.</source>
        <translation>Kein gezogener Patch von %L1 µm enthält genug Gewebe.</translation>
    </message>
    <message>
        <source>No sampled patch of %L1 µm holds enough tumour that the outlines allow.</source>
        <translation>Kein gezogener Patch von %L1 µm enthält genug Tumor, den die Konturen zulassen.</translation>
    </message>
    <message>
        <source>No sampled patch of %L1 µm holds enough tumour.</source>
        <translation>Kein gezogener Patch von %L1 µm enthält genug Tumor.</translation>
    </message>
    <message>
        <source>No score of %N1 is above 1; they are read as percentages</source>
        <translation>Kein Score von %N1 liegt über 1; sie werden als Prozentwerte gelesen</translation>
    </message>
    <message>
        <source>No slide of this study has outlines to train on. Outline some TC+, TC- and Stroma on an IHC slide, and try again</source>
        <translation>Kein Schnitt dieser Studie hat Konturen zum Trainieren. Umranden Sie auf einem IHC-Schnitt etwas TC+, TC- und Stroma und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>No slide of this study has outlines to train on. Outline some Tumor and Other on an H&amp;E slide, and try again</source>
        <translation>Kein Schnitt dieser Studie hat Konturen zum Trainieren. Umranden Sie auf einem H&amp;E-Schnitt etwas „Tumor“ und „Andere“ und versuchen Sie es erneut</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translation>der Datenträger ist voll</translation>
    </message>
    <message>
        <source>No stroma is outlined, so the network may take stroma for tumour.</source>
        <translation>Es ist kein Stroma umrandet, daher könnte das Netz Stroma für Tumor halten.</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>No tissue is left to score.</source>
        <translation>Es bleibt kein Gewebe zum Bewerten.</translation>
    </message>
    <message>
        <source>No tissue was found that is free of ink and large enough to analyse.</source>
        <translation>Es wurde kein Gewebe gefunden, das frei von Tinte und groß genug zum Analysieren ist.</translation>
    </message>
    <message>
        <source>No tissue was found.</source>
        <translation>Es wurde kein Gewebe gefunden.</translation>
    </message>
    <message>
        <source>No trial</source>
        <translation>Kein Trial</translation>
    </message>
    <message>
        <source>No tumour</source>
        <translation>Kein Tumor</translation>
    </message>
    <message>
        <source>No tumour cells were counted, and a score needs %L1.</source>
        <translation>Es wurden keine Tumorzellen gezählt, ein Score braucht %L1.</translation>
    </message>
    <message>
        <source>No usable model</source>
        <translation>Kein brauchbares Modell</translation>
    </message>
    <message>
        <source>Non-tissue</source>
        <translation>Kein Gewebe</translation>
    </message>
    <message>
        <source>None of the %L1 models ranked a patient who benefited first among those it held out. These slides may not show who benefits, or there may be too few patients to learn it from.</source>
        <translation>Keines der %L1 Modelle setzte unter seinen zurückgehaltenen Patienten einen mit Nutzen an die erste Stelle. Vielleicht zeigen diese Schnitte nicht, wer profitiert, oder es sind zu wenige Patienten, um es zu lernen.</translation>
    </message>
    <message>
        <source>None: no trained model was used</source>
        <translation>Keines: Es wurde kein trainiertes Modell verwendet</translation>
    </message>
    <message>
        <source>Not evaluable</source>
        <translation>Nicht auswertbar</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>Nicht bewertet</translation>
    </message>
    <message>
        <source>Not selected</source>
        <translation>Nicht ausgewählt</translation>
    </message>
    <message>
        <source>Not selected: %T1</source>
        <translation>Nicht ausgewählt: %T1</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Number at risk</source>
        <translation>Anzahl unter Risiko</translation>
    </message>
    <message>
        <source>OPA %T1</source>
        <translation>OPA %T1</translation>
    </message>
    <message>
        <source>OPA (95% CI)</source>
        <translation>OPA (95%-KI)</translation>
    </message>
    <message>
        <source>ORR (95% CI)</source>
        <translation>ORR (95%-KI)</translation>
    </message>
    <message>
        <source>OS status</source>
        <translation>OS-Status</translation>
    </message>
    <message>
        <source>OS time</source>
        <translation>OS-Zeit</translation>
    </message>
    <message>
        <source>Objective response</source>
        <translation>Objektives Ansprechen</translation>
    </message>
    <message>
        <source>Objective response rate</source>
        <translation>Objektive Ansprechrate</translation>
    </message>
    <message>
        <source>Of %T1 in %2, %L3 were analysed (%N4); the flow table gives the reason for each of the others.</source>
        <translation>%2 umfasst %T1; davon wurden %L3 ausgewertet (%N4). Für alle anderen nennt die Flusstabelle den Grund.</translation>
    </message>
    <message>
        <source>Of %T1 in %2, 1 was analysed (%N3); the flow table gives the reason for each of the others.</source>
        <translation>%2 umfasst %T1; davon wurde 1 ausgewertet (%N3). Für alle anderen nennt die Flusstabelle den Grund.</translation>
    </message>
    <message>
        <source>Of the signed scores, %L1 came from another model or method.</source>
        <translation>Von den freigegebenen Scores stammen %L1 von einem anderen Modell oder Verfahren.</translation>
    </message>
    <message>
        <source>Of these, %T1</source>
        <translation>Davon %T1</translation>
    </message>
    <message>
        <source>On the test patients, the AUC is %T1.</source>
        <translation>Bei den Testpatienten beträgt die AUC %T1.</translation>
    </message>
    <message>
        <source>On the validation patches, the AUC is %T1 and the accuracy %T2.</source>
        <translation>Bei den Validierungspatches beträgt die AUC %T1 und die Genauigkeit %T2.</translation>
    </message>
    <message>
        <source>On the validation slides, it gets %T1 of each class right on average.</source>
        <translation>Bei den Validierungsschnitten erkennt es im Mittel %T1 jeder Klasse richtig.</translation>
    </message>
    <message>
        <source>Only acgan, vgg-ae and inception-ae learn from the unlabelled slides.</source>
        <translation>Nur acgan, vgg-ae und inception-ae lernen aus den Schnitten ohne Label.</translation>
    </message>
    <message>
        <source>Only patients at risk at the landmark, %L1, are included, and time counts from it.</source>
        <translation>Nur Patienten, die zur Landmark (%L1) unter Risiko stehen, sind eingeschlossen; die Zeit zählt ab dort.</translation>
    </message>
    <message>
        <source>Only the paper&apos;s recipe has a set number of views; this one varies every patch anew.</source>
        <translation>Nur das Rezept der Publikation hat eine feste Zahl von Ansichten; dieses variiert jeden Patch neu.</translation>
    </message>
    <message>
        <source>Opening slides</source>
        <translation>Schnitte werden geöffnet</translation>
    </message>
    <message>
        <source>Opening the slide</source>
        <translation>Schnitt wird geöffnet</translation>
    </message>
    <message>
        <source>Opening the slides</source>
        <translation>Schnitte werden geöffnet</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Other tissue</source>
        <translation>Anderes Gewebe</translation>
    </message>
    <message>
        <source>Out of focus</source>
        <translation>Unscharf</translation>
    </message>
    <message>
        <source>Outcomes by trial (Table 1)</source>
        <translation>Ergebnisse nach Trial (Tabelle 1)</translation>
    </message>
    <message>
        <source>Outlined</source>
        <translation>Umrandet</translation>
    </message>
    <message>
        <source>Outlined patches</source>
        <translation>Umrandete Patches</translation>
    </message>
    <message>
        <source>Outlines steered %N1 on %L2 of the slides</source>
        <translation>Konturen lenkten %N1 auf %L2 der Schnitte</translation>
    </message>
    <message>
        <source>Over a tenth of the tumour-free validation patches look wholly like tumour to this detector, so it cannot keep them from AIPCO.</source>
        <translation>Über ein Zehntel der tumorfreien Validierungspatches sieht für diesen Detektor ganz wie Tumor aus, er kann sie also nicht von AIPCO fernhalten.</translation>
    </message>
    <message>
        <source>Overall survival</source>
        <translation>Gesamtüberleben</translation>
    </message>
    <message>
        <source>PD-L1 case report</source>
        <translation>PD-L1-Fallbericht</translation>
    </message>
    <message>
        <source>PD-L1 category</source>
        <translation>PD-L1-Kategorie</translation>
    </message>
    <message>
        <source>PD-L1: no value of %1 is above 1, so say whether 0.5 means 0.5% or 50%</source>
        <translation>PD-L1: Kein Wert von %1 liegt über 1; geben Sie daher an, ob 0.5 für 0.5% oder 50% steht</translation>
    </message>
    <message>
        <source>PFS status</source>
        <translation>PFS-Status</translation>
    </message>
    <message>
        <source>PFS time</source>
        <translation>PFS-Zeit</translation>
    </message>
    <message>
        <source>PPA %T1</source>
        <translation>PPA %T1</translation>
    </message>
    <message>
        <source>PPA (95% CI)</source>
        <translation>PPA (95%-KI)</translation>
    </message>
    <message>
        <source>Page %L1</source>
        <translation>Seite %L1</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Patches</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Patient %1</source>
        <translation>Patient %1</translation>
    </message>
    <message>
        <source>Patient %1 cannot be removed: they have submitted reads. Nobody was removed</source>
        <translation>Patient %1 lässt sich nicht entfernen: Es gibt abgegebene Befundungen. Niemand wurde entfernt</translation>
    </message>
    <message>
        <source>Patient %L1 of %L2: %T3</source>
        <translation>Patient %L1 von %L2: %T3</translation>
    </message>
    <message>
        <source>Patient id</source>
        <translation>Patienten-ID</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Patients %1 and %2 may be one person</source>
        <translation>Die Patienten %1 und %2 könnten dieselbe Person sein</translation>
    </message>
    <message>
        <source>Patients that no kept model held out</source>
        <translation>Patienten, die kein behaltenes Modell zurückhielt</translation>
    </message>
    <message>
        <source>Patients with no response on record are left out.</source>
        <translation>Patienten ohne dokumentiertes Ansprechen sind ausgelassen.</translation>
    </message>
    <message>
        <source>Patients with no slide (%L1): %P2</source>
        <translation>Patienten ohne Schnitt (%L1): %P2</translation>
    </message>
    <message>
        <source>Pearson %T1</source>
        <translation>Pearson %T1</translation>
    </message>
    <message>
        <source>Pearson&apos;s χ² test (too many tables for Fisher&apos;s): %T1</source>
        <translation>Pearsons χ²-Test (zu viele Tafeln für Fisher): %T1</translation>
    </message>
    <message>
        <source>Pearson’s r</source>
        <translation>Pearsons r</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>keine Berechtigung</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Pixelgröße</translation>
    </message>
    <message>
        <source>Positive cells</source>
        <translation>Positive Zellen</translation>
    </message>
    <message>
        <source>Positive tumour</source>
        <translation>Positiver Tumor</translation>
    </message>
    <message>
        <source>Precision (up) against recall (across), each from 0 to 1</source>
        <translation>Precision (nach oben) gegen Recall (nach rechts), jeweils von 0 bis 1</translation>
    </message>
    <message>
        <source>Precision and recall on the patients that each model held out</source>
        <translation>Precision und Recall bei den Patienten, die jedes Modell zurückhielt</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Preparing the tasks</source>
        <translation>Teilaufgaben werden vorbereitet</translation>
    </message>
    <message>
        <source>Preset and seed</source>
        <translation>Voreinstellung und Seed</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Progression-free survival</source>
        <translation>Progressionsfreies Überleben</translation>
    </message>
    <message>
        <source>QuPath GeoJSON, ASAP XML, ImageScope XML or Hamamatsu NDPA</source>
        <translation>QuPath-GeoJSON, ASAP-XML, ImageScope-XML oder Hamamatsu-NDPA</translation>
    </message>
    <message>
        <source>Quartiles %L1 and %L2</source>
        <translation>Quartile %L1 und %L2</translation>
    </message>
    <message>
        <source>ROC AUC %T1</source>
        <translation>ROC-AUC %T1</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC-Kurve</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>das Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
        <source>Reading patches</source>
        <translation>Patches werden gelesen</translation>
    </message>
    <message>
        <source>Reading the examples</source>
        <translation>Beispiele werden gelesen</translation>
    </message>
    <message>
        <source>Reading the outlines</source>
        <translation>Konturen werden gelesen</translation>
    </message>
    <message>
        <source>Reads that were not blinded: %L1.</source>
        <translation>Nicht verblindete Befundungen: %L1.</translation>
    </message>
    <message>
        <source>Reads that were not blinded: %T1</source>
        <translation>Nicht verblindete Befundungen: %T1</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Rekonstruktion</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Reference: %T1. Positive at %L2% or more.%T3</source>
        <translation>Referenz: %T1. Positiv ab %L2%.%T3</translation>
    </message>
    <message>
        <source>Region network (by area)</source>
        <translation>Regionennetz (nach Fläche)</translation>
    </message>
    <message>
        <source>Remarks on the outlines</source>
        <translation>Hinweise zu den Konturen</translation>
    </message>
    <message>
        <source>Reported PD-L1</source>
        <translation>Berichtetes PD-L1</translation>
    </message>
    <message>
        <source>Research use only</source>
        <translation>Nur für Forschungszwecke</translation>
    </message>
    <message>
        <source>Research use only. Not for diagnosis or for decisions on treatment.</source>
        <translation>Nur für Forschungszwecke. Nicht für Diagnosen oder Therapieentscheidungen. Von einem KI-Modell übersetzt.</translation>
    </message>
    <message>
        <source>Research use only. Not for diagnosis or treatment decisions.</source>
        <translation>Nur für Forschungszwecke. Nicht für Diagnosen oder Therapieentscheidungen. KI-übersetzt.</translation>
    </message>
    <message>
        <source>Responders</source>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Responders, ORR (95% CI)</source>
        <translation>Responder, ORR (95%-KI)</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Ansprechen</translation>
    </message>
    <message>
        <source>Response rate (%)</source>
        <translation>Ansprechrate (%)</translation>
    </message>
    <message>
        <source>Restricted mean survival to %T1</source>
        <translation>Eingeschränkte mittlere Überlebenszeit bis %T1</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>SYNTH from %N1</source>
        <translation>SYNTH aus %N1</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Score AIPCO: %S1</source>
        <translation>AIPCO bestimmen: %S1</translation>
    </message>
    <message>
        <source>Scored area</source>
        <translation>Bewertete Fläche</translation>
    </message>
    <message>
        <source>Scored tissue</source>
        <translation>Bewertetes Gewebe</translation>
    </message>
    <message>
        <source>Scorer</source>
        <translation>Bewerter</translation>
    </message>
    <message>
        <source>Scores AIPCO, on %1</source>
        <translation>Bestimmt AIPCO, auf %1</translation>
    </message>
    <message>
        <source>Scoring sampled patches</source>
        <translation>Stichprobe der Patches wird bewertet</translation>
    </message>
    <message>
        <source>Scoring the validation slides</source>
        <translation>Validierungsschnitte werden bewertet</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Ausgewählt</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Setting AIPCO&apos;s tumour filter</source>
        <translation>Tumorfilter von AIPCO wird eingestellt</translation>
    </message>
    <message>
        <source>Settings hash</source>
        <translation>Konfig.-Hash</translation>
    </message>
    <message>
        <source>Shallow VGG</source>
        <translation>Flaches VGG</translation>
    </message>
    <message>
        <source>Shallow VGG, autoencoder</source>
        <translation>Flaches VGG, Autoencoder</translation>
    </message>
    <message>
        <source>Shape %L1%T2: %T3</source>
        <translation>Form %L1%T2: %T3</translation>
    </message>
    <message>
        <source>Share of cases within the limit</source>
        <translation>Anteil der Fälle innerhalb der Grenze</translation>
    </message>
    <message>
        <source>Shuffled control, stage %L1: %T2</source>
        <translation>Permutationskontrolle, Stufe %L1: %T2</translation>
    </message>
    <message>
        <source>Shuffled labels: AUC on the true test labels</source>
        <translation>Permutierte Labels: AUC mit den echten Test-Labels</translation>
    </message>
    <message>
        <source>Shuffled labels: models kept</source>
        <translation>Permutierte Labels: behaltene Modelle</translation>
    </message>
    <message>
        <source>Shuffled labels: test AUC (95% CI)</source>
        <translation>Permutierte Labels: Test-AUC (95%-KI)</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Freigabe</translation>
    </message>
    <message>
        <source>Single patches are held out, so the validation figures are too good if they share patients with the training ones. To hold out patients, give each a subfolder in tumor and in other.</source>
        <translation>Es werden einzelne Patches zurückgehalten; die Validierung fällt daher zu gut aus, wenn sie von denselben Patienten stammen wie die Trainingspatches. Um Patienten zurückzuhalten, geben Sie jedem einen Unterordner in tumor und in other.</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Slide %L1 of %L2: %T3</source>
        <translation>Schnitt %L1 von %L2: %T3</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>Slides scored by %S1: %T2</source>
        <translation>Von %S1 bewertete Schnitte: %T2</translation>
    </message>
    <message>
        <source>Slides that a table names, with no file yet (%L1): %P2</source>
        <translation>In einer Tabelle genannte Schnitte, noch ohne Datei (%L1): %P2</translation>
    </message>
    <message>
        <source>Slides with no usable patch (%L1) were left out; their patients&apos; other slides count.</source>
        <translation>Schnitte ohne brauchbaren Patch (%L1) wurden ausgelassen; die übrigen Schnitte dieser Patienten zählen.</translation>
    </message>
    <message>
        <source>Small VGG</source>
        <translation>Kleines VGG</translation>
    </message>
    <message>
        <source>Software, and the study’s models</source>
        <translation>Software und Modelle der Studie</translation>
    </message>
    <message>
        <source>Spearman against the category: %T1</source>
        <translation>Spearman gegen die Kategorie: %T1</translation>
    </message>
    <message>
        <source>Spearman against the percentage: %T1</source>
        <translation>Spearman gegen den Prozentwert: %T1</translation>
    </message>
    <message>
        <source>Spearman, by category: %T1</source>
        <translation>Spearman, nach Kategorie: %T1</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Stage %L1 loss</source>
        <translation>Verlust in Stufe %L1</translation>
    </message>
    <message>
        <source>Stage %L1: %T2</source>
        <translation>Stufe %L1: %T2</translation>
    </message>
    <message>
        <source>Stage 2 kept %L1 of %L2 models, and chance alone would keep about %L3, so being kept says little here.</source>
        <translation>Stufe 2 behielt %L1 von %L2 Modellen, der Zufall allein behielte etwa %L3; behalten zu werden sagt hier also wenig.</translation>
    </message>
    <message>
        <source>Stain</source>
        <translation>Färbung</translation>
    </message>
    <message>
        <source>Staining failed</source>
        <translation>Färbung fehlgeschlagen</translation>
    </message>
    <message>
        <source>Started from</source>
        <translation>Ausgehend von</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Step kept</source>
        <translation>Behaltener Schritt</translation>
    </message>
    <message>
        <source>Stratified by %N1</source>
        <translation>Stratifiziert nach %N1</translation>
    </message>
    <message>
        <source>Stratified log-rank test: %T1</source>
        <translation>Stratifizierter Log-Rank-Test: %T1</translation>
    </message>
    <message>
        <source>Stroma</source>
        <translation>Stroma</translation>
    </message>
    <message>
        <source>Stronger squares hold more cases, on a log scale.</source>
        <translation>Kräftigere Quadrate enthalten mehr Fälle, logarithmisch skaliert.</translation>
    </message>
    <message>
        <source>Stronger squares hold more patients, on a log scale.</source>
        <translation>Kräftigere Quadrate enthalten mehr Patienten, logarithmisch skaliert.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Schülermodell</translation>
    </message>
    <message>
        <source>Study report: %1</source>
        <translation>Studienbericht: %1</translation>
    </message>
    <message>
        <source>Study: %1</source>
        <translation>Studie: %1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>Survival is the Kaplan-Meier estimate with log-log Greenwood bands. A patient censored at an event&apos;s time is at risk for it. The median is the first time that the curve is at or below one half, and its interval is where each edge of the band first is. Groups are compared by the log-rank test, and a value at a cut-off belongs to the group above it. The restricted mean is the area under the curve up to the horizon, with a normal interval.</source>
        <translation>Das Überleben ist die Kaplan-Meier-Schätzung mit Log-log-Bändern nach Greenwood. Ein zum Zeitpunkt eines Ereignisses zensierter Patient steht dafür unter Risiko. Der Median ist der erste Zeitpunkt, an dem die Kurve ein Halb erreicht oder unterschreitet; sein Intervall liegt dort, wo dies die Ränder des Bandes zuerst tun. Gruppen werden mit dem Log-Rank-Test verglichen; ein Wert genau auf einem Cut-off gehört zur höheren Gruppe. Das eingeschränkte Mittel ist die Fläche unter der Kurve bis zum Horizont, mit einem Normalintervall.</translation>
    </message>
    <message>
        <source>Synthetic cohort (SYNTH): a draw of %T1 with seed %L2</source>
        <translation>Synthetische Kohorte (SYNTH): %T1, gezogen mit Seed %L2</translation>
    </message>
    <message>
        <source>Synthetic data, not real patients</source>
        <translation>Synthetische Daten, keine echten Patienten</translation>
    </message>
    <message>
        <source>TPS %L1</source>
        <translation>TPS %L1</translation>
    </message>
    <message>
        <source>TPS category</source>
        <translation>TPS-Kategorie</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Test %1: hazard ratio of AIPCO+</source>
        <translation>Test-%1: Hazard Ratio von AIPCO+</translation>
    </message>
    <message>
        <source>Test AUC (95% CI)</source>
        <translation>Test-AUC (95%-KI)</translation>
    </message>
    <message>
        <source>Test OS%1</source>
        <translation>Test-OS%1</translation>
    </message>
    <message>
        <source>Test PFS%1</source>
        <translation>Test-PFS%1</translation>
    </message>
    <message>
        <source>Test patients with no label (%L1) count in the survival figures, but not in the AUC.</source>
        <translation>Testpatienten ohne Label (%L1) zählen bei den Überlebensdaten mit, nicht aber bei der AUC.</translation>
    </message>
    <message>
        <source>Test patients%1</source>
        <translation>Testpatienten%1</translation>
    </message>
    <message>
        <source>That is not clearly better than chance.</source>
        <translation>Das ist nicht deutlich besser als der Zufall.</translation>
    </message>
    <message>
        <source>That lets pass</source>
        <translation>Das lässt passieren</translation>
    </message>
    <message>
        <source>That shape is by %1, and only its author can change it</source>
        <translation>Diese Form stammt von %1, und nur wer sie gezeichnet hat, kann sie ändern</translation>
    </message>
    <message>
        <source>That vertex is no longer part of the shape</source>
        <translation>Dieser Eckpunkt gehört nicht mehr zur Form</translation>
    </message>
    <message>
        <source>The AIPCO cut-off, which lies from 0 to 1,</source>
        <translation>Der AIPCO-Cut-off, der zwischen 0 und 1 liegt,</translation>
    </message>
    <message>
        <source>The Cox model would have more than %L1 terms; choose fewer covariates or levels</source>
        <translation>Das Cox-Modell hätte mehr als %L1 Terme; wählen Sie weniger Kovariaten oder Stufen</translation>
    </message>
    <message>
        <source>The bar spans the quartiles, and the ring is the median.</source>
        <translation>Der Balken reicht über die Quartile, der Ring ist der Median.</translation>
    </message>
    <message>
        <source>The bias is the mean of other less reference, in percentage points</source>
        <translation>Der Bias ist die mittlere Differenz „Andere minus Referenz“ in Prozentpunkten</translation>
    </message>
    <message>
        <source>The class&apos;s name</source>
        <translation>Der Name der Klasse</translation>
    </message>
    <message>
        <source>The control shuffles the training and the test labels. It checks the procedure for leaks, and does not show that the model works.</source>
        <translation>Die Kontrolle permutiert die Trainings- und die Test-Labels. Sie prüft das Verfahren auf Datenlecks und belegt nicht, dass das Modell funktioniert.</translation>
    </message>
    <message>
        <source>The control with shuffled labels needs test patients of both kinds to be judged.</source>
        <translation>Um die Kontrolle mit permutierten Labels zu beurteilen, braucht es Testpatienten beider Arten.</translation>
    </message>
    <message>
        <source>The cut-off cannot be %L1; it is a percentage above 0</source>
        <translation>Der Cut-off kann nicht %L1 sein; er ist ein Prozentwert über 0</translation>
    </message>
    <message>
        <source>The cut-off rests on fewer than 20 patients (%L1), so it is uncertain.</source>
        <translation>Der Cut-off beruht auf weniger als 20 Patienten (%L1) und ist daher unsicher.</translation>
    </message>
    <message>
        <source>The dashed line is chance.</source>
        <translation>Die gestrichelte Linie ist der Zufall.</translation>
    </message>
    <message>
        <source>The demo has from 1 to %L1 patients, not %L2</source>
        <translation>Die Demo hat 1 bis %L1 Patienten, nicht %L2</translation>
    </message>
    <message>
        <source>The encoder is under %S1</source>
        <translation>Der Encoder steht unter %S1</translation>
    </message>
    <message>
        <source>The features</source>
        <translation>Die Merkmale</translation>
    </message>
    <message>
        <source>The file is damaged: %1</source>
        <translation>Die Datei ist beschädigt: %1</translation>
    </message>
    <message>
        <source>The file: %T1</source>
        <translation>Die Datei: %T1</translation>
    </message>
    <message>
        <source>The filter</source>
        <translation>Der Filter</translation>
    </message>
    <message>
        <source>The first is the new model. A slide in which a network finds too little tumour does not count for it.</source>
        <translation>Das erste ist das neue Modell. Ein Schnitt, in dem ein Netz zu wenig Tumor findet, zählt für dieses nicht.</translation>
    </message>
    <message>
        <source>The horizon of the restricted mean</source>
        <translation>Der Horizont des eingeschränkten Mittels</translation>
    </message>
    <message>
        <source>The interaction, %N1, has a likelihood ratio test, and the treatment effects within the marker&apos;s groups come from the same model.</source>
        <translation>Die Interaktion %N1 wird mit einem Likelihood-Quotienten-Test geprüft; die Behandlungseffekte innerhalb der Markergruppen stammen aus demselben Modell.</translation>
    </message>
    <message>
        <source>The landmark</source>
        <translation>Die Landmark</translation>
    </message>
    <message>
        <source>The median of the readers&apos; stated scores</source>
        <translation>Der Median der von den Befundern angegebenen Scores</translation>
    </message>
    <message>
        <source>The median of the scores that the readers&apos; outlines give</source>
        <translation>Der Median der Scores aus den Konturen der Befunder</translation>
    </message>
    <message>
        <source>The model and its checkpoints</source>
        <translation>Das Modell und seine Zwischenstände</translation>
    </message>
    <message>
        <source>The model was trained on this slide</source>
        <translation>Das Modell wurde mit diesem Schnitt trainiert</translation>
    </message>
    <message>
        <source>The objective response rate is the share of responders among %T1. Its interval is exact (Clopper-Pearson), and groups are compared by Fisher&apos;s exact test.</source>
        <translation>Die objektive Ansprechrate ist der Anteil der Responder unter %T1. Ihr Intervall ist exakt (Clopper-Pearson); Gruppen werden mit dem exakten Test nach Fisher verglichen.</translation>
    </message>
    <message>
        <source>The objective response rate is the share of responders among %T1. Its interval is exact (Clopper-Pearson), and groups are compared by Pearson&apos;s χ² test.</source>
        <translation>Die objektive Ansprechrate ist der Anteil der Responder unter %T1. Ihr Intervall ist exakt (Clopper-Pearson); Gruppen werden mit Pearsons χ²-Test verglichen.</translation>
    </message>
    <message>
        <source>The outlines cannot be processed (%1)</source>
        <translation>Die Konturen lassen sich nicht verarbeiten (%1)</translation>
    </message>
    <message>
        <source>The outlines leave no tissue to analyse. Were they drawn on this slide?</source>
        <translation>Die Konturen lassen kein Gewebe zum Analysieren übrig. Wurden sie auf diesem Schnitt gezeichnet?</translation>
    </message>
    <message>
        <source>The outlines leave no tissue to score. Were they drawn on this slide?</source>
        <translation>Die Konturen lassen kein Gewebe zum Bewerten übrig. Wurden sie auf diesem Schnitt gezeichnet?</translation>
    </message>
    <message>
        <source>The rater&apos;s name</source>
        <translation>Der Name des Befunders</translation>
    </message>
    <message>
        <source>The reason for unblinding</source>
        <translation>Der Grund für die Entblindung</translation>
    </message>
    <message>
        <source>The reason why the slide is not evaluable</source>
        <translation>Der Grund, warum der Schnitt nicht auswertbar ist,</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>Die Referenz</translation>
    </message>
    <message>
        <source>The reference &quot;%N1&quot; has no patient in this analysis; the groups are %N2</source>
        <translation>Die Referenz „%N1“ hat in dieser Analyse keinen Patienten; die Gruppen sind %N2</translation>
    </message>
    <message>
        <source>The round&apos;s name</source>
        <translation>Der Name der Runde</translation>
    </message>
    <message>
        <source>The same slide is filed under %1 and %2</source>
        <translation>Derselbe Schnitt ist bei %1 und %2 abgelegt</translation>
    </message>
    <message>
        <source>The slide’s outlines or pixel size have changed since this score was signed</source>
        <translation>Konturen oder Pixelgröße des Schnitts haben sich seit der Freigabe dieses Scores geändert</translation>
    </message>
    <message>
        <source>The smaller training class has only %L1 patients, so each model is judged on at most two of them, and may be kept by luck.</source>
        <translation>Die kleinere Trainingsklasse hat nur %L1 Patienten. Jedes Modell wird daher an höchstens zweien beurteilt und kann zufällig behalten werden.</translation>
    </message>
    <message>
        <source>The stored outline of an annotation is damaged</source>
        <translation>Die gespeicherte Kontur einer Annotation ist beschädigt</translation>
    </message>
    <message>
        <source>The stratum</source>
        <translation>Das Stratum</translation>
    </message>
    <message>
        <source>The study already has a round named %1</source>
        <translation>Die Studie hat schon eine Runde namens %1</translation>
    </message>
    <message>
        <source>The study has this slide as %1, under patient %2</source>
        <translation>Die Studie hat diesen Schnitt als %1, bei Patient %2</translation>
    </message>
    <message>
        <source>The synthetic cohort has two counts for %N1</source>
        <translation>Die synthetische Kohorte hat zwei Anzahlen für %N1</translation>
    </message>
    <message>
        <source>The synthetic cohort needs %T1 with %N2, but there are only %L3</source>
        <translation>Die synthetische Kohorte braucht %T1 mit %N2, es gibt aber nur %L3</translation>
    </message>
    <message>
        <source>The synthetic cohort was drawn without replacement, with seed %L1: %T2.</source>
        <translation>Die synthetische Kohorte wurde ohne Zurücklegen gezogen, mit Seed %L1: %T2.</translation>
    </message>
    <message>
        <source>The table&apos;s name for it fits more than one file</source>
        <translation>Der Name aus der Tabelle passt auf mehr als eine Datei</translation>
    </message>
    <message>
        <source>The test AUC is not clearly above 0.5: these patients do not show that the model works.</source>
        <translation>Die Test-AUC liegt nicht deutlich über 0.5: Diese Patienten belegen nicht, dass das Modell funktioniert.</translation>
    </message>
    <message>
        <source>The test figures pool several arms (%P1). To tell whether the score is predictive, compare the arms in the study&apos;s statistics.</source>
        <translation>Die Testergebnisse fassen mehrere Arme zusammen (%P1). Ob der Score prädiktiv ist, zeigt der Vergleich der Arme in der Statistik der Studie.</translation>
    </message>
    <message>
        <source>The test patients do not include both classes, so there is no test AUC.</source>
        <translation>Die Testpatienten umfassen nicht beide Klassen, daher gibt es keine Test-AUC.</translation>
    </message>
    <message>
        <source>There are %L1 widely separated groups of tissue, and one may be a control. Mark each as patient, control or ignore, or outline the patient&apos;s Tumor or the Control.</source>
        <translation>Es gibt %L1 weit getrennte Gewebegruppen, von denen eine die Kontrolle sein könnte. Markieren Sie jede als Patient, Kontrolle oder zu ignorieren, oder umranden Sie den Tumor des Patienten oder die Kontrolle.</translation>
    </message>
    <message>
        <source>These are the first %L1 of %L2; the report has them all.</source>
        <translation>Dies sind die ersten %L1 von %L2; der Bericht enthält alle.</translation>
    </message>
    <message>
        <source>These classes are neither Tumor nor Other, and are not used: %P1.</source>
        <translation>Diese Klassen sind weder „Tumor“ noch „Andere“ und werden nicht verwendet: %P1.</translation>
    </message>
    <message>
        <source>These results were not kept: %T1</source>
        <translation>Diese Ergebnisse wurden nicht gespeichert: %T1</translation>
    </message>
    <message>
        <source>This method is for PD-L1 IHC, and the slide is %1</source>
        <translation>Dieses Verfahren ist für PD-L1-IHC, der Schnitt ist aber %1</translation>
    </message>
    <message>
        <source>This slide has the colours of H&amp;E, and a TPS needs a PD-L1 stain.</source>
        <translation>Dieser Schnitt hat die Farben von H&amp;E, ein TPS braucht aber eine PD-L1-Färbung.</translation>
    </message>
    <message>
        <source>This slide shows no eosin, and AIPCO needs H&amp;E.</source>
        <translation>Dieser Schnitt zeigt kein Eosin, AIPCO braucht aber H&amp;E.</translation>
    </message>
    <message>
        <source>This slide: there is no PD-L1 result to report</source>
        <translation>Dieser Schnitt hat kein PD-L1-Ergebnis für einen Bericht</translation>
    </message>
    <message>
        <source>This table is from the start of follow-up, without the landmark</source>
        <translation>Diese Tabelle zählt ab Beginn der Nachbeobachtung, ohne Landmark</translation>
    </message>
    <message>
        <source>This training was interrupted, and goes on from where it was.</source>
        <translation>Dieses Training wurde unterbrochen und wird dort fortgesetzt.</translation>
    </message>
    <message>
        <source>Three stages</source>
        <translation>Drei Stufen</translation>
    </message>
    <message>
        <source>Tick at least two readers or models to compare.</source>
        <translation>Wählen Sie mindestens zwei Befunder oder Modelle zum Vergleich.</translation>
    </message>
    <message>
        <source>Ticks mark censored patients.</source>
        <translation>Striche markieren zensierte Patienten.</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Times count from the landmark at %T1</source>
        <translation>Die Zeiten zählen ab der Landmark (%T1)</translation>
    </message>
    <message>
        <source>Timing the encoder</source>
        <translation>Zeitbedarf des Encoders wird gemessen</translation>
    </message>
    <message>
        <source>Timing the training</source>
        <translation>Zeitbedarf des Trainings wird gemessen</translation>
    </message>
    <message>
        <source>Tissue folded or crushed</source>
        <translation>Gewebe gefaltet oder gequetscht</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Train a PD-L1 region model</source>
        <translation>PD-L1-Regionenmodell trainieren</translation>
    </message>
    <message>
        <source>Train a tumour detector</source>
        <translation>Tumordetektor trainieren</translation>
    </message>
    <message>
        <source>Train an AIPCO model</source>
        <translation>AIPCO-Modell trainieren</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Trainiert mit</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Training patches</source>
        <translation>Trainingspatches</translation>
    </message>
    <message>
        <source>Training report: %S1</source>
        <translation>Trainingsbericht: %S1</translation>
    </message>
    <message>
        <source>Training the detector</source>
        <translation>Detektor wird trainiert</translation>
    </message>
    <message>
        <source>Training the region network%1</source>
        <translation>Training des Regionennetzes%1</translation>
    </message>
    <message>
        <source>Training: %1</source>
        <translation>Training: %1</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>Behandlung</translation>
    </message>
    <message>
        <source>Treatment effect by marker: %N1</source>
        <translation>Behandlungseffekt nach Marker: %N1</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Trial</translation>
    </message>
    <message>
        <source>Tumor</source>
        <translation>Tumor</translation>
    </message>
    <message>
        <source>Tumour against other, on the validation patches</source>
        <translation>Tumor gegen anderes, bei den Validierungspatches</translation>
    </message>
    <message>
        <source>Tumour cells</source>
        <translation>Tumorzellen</translation>
    </message>
    <message>
        <source>Under Cox model, choose the column that holds the treatment.</source>
        <translation>Wählen Sie unter „Cox-Modell“ die Spalte mit der Behandlung.</translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <translation>Ohne Label</translation>
    </message>
    <message>
        <source>Unlabelled patches</source>
        <translation>Patches ohne Label</translation>
    </message>
    <message>
        <source>Unsigned</source>
        <translation>Nicht freigegeben</translation>
    </message>
    <message>
        <source>Unsigned: nobody has signed this score</source>
        <translation>Nicht freigegeben: Niemand hat diesen Score freigegeben</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Validation AUC</source>
        <translation>AUC der Validierung</translation>
    </message>
    <message>
        <source>Validation accuracy</source>
        <translation>Genauigkeit der Validierung</translation>
    </message>
    <message>
        <source>Validation accuracy, mean of the classes</source>
        <translation>Genauigkeit der Validierung, Mittel der Klassen</translation>
    </message>
    <message>
        <source>Validation patches</source>
        <translation>Validierungspatches</translation>
    </message>
    <message>
        <source>Validation patches by class</source>
        <translation>Validierungspatches nach Klasse</translation>
    </message>
    <message>
        <source>Validation sensitivity</source>
        <translation>Sensitivität der Validierung</translation>
    </message>
    <message>
        <source>Validation specificity</source>
        <translation>Spezifität der Validierung</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Value (95% CI)</source>
        <translation>Wert (95%-KI)</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Violins are Gaussian kernel densities with Scott&apos;s bandwidth. Spearman&apos;s ρ gives ties their mean rank, and its p-value is from the t distribution, or exact up to 9 patients.</source>
        <translation>Violinen sind Gauß-Kerndichten mit der Bandbreite nach Scott. Spearmans ρ gibt Bindungen ihren mittleren Rang; sein p-Wert stammt aus der t-Verteilung und ist bis 9 Patienten exakt.</translation>
    </message>
    <message>
        <source>What the generator takes each class to look like</source>
        <translation>Wie sich der Generator jede Klasse vorstellt</translation>
    </message>
    <message>
        <source>What will be used</source>
        <translation>Was verwendet wird</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>Who was left out, and why</source>
        <translation>Wer ausgelassen wurde, und warum</translation>
    </message>
    <message>
        <source>With all labels shuffled it did no better than chance, as expected.</source>
        <translation>Mit permutierten Labels war es erwartungsgemäß nicht besser als der Zufall.</translation>
    </message>
    <message>
        <source>With an AIPCO score</source>
        <translation>Mit AIPCO-Score</translation>
    </message>
    <message>
        <source>With no id column, the rows are numbered from %1</source>
        <translation>Ohne ID-Spalte werden die Zeilen ab %1 nummeriert</translation>
    </message>
    <message>
        <source>With shuffled labels the AUC also differs from 0.5, so do not trust this result alone.</source>
        <translation>Auch mit permutierten Labels weicht die AUC von 0.5 ab; vertrauen Sie daher nicht allein diesem Ergebnis.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb</translation>
    </message>
    <message>
        <source>Writing the map</source>
        <translation>Karte wird geschrieben</translation>
    </message>
    <message>
        <source>Writing the model</source>
        <translation>Modell wird geschrieben</translation>
    </message>
    <message>
        <source>Writing the slide</source>
        <translation>Schnitt wird geschrieben</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>a BMP image, which cannot be read</source>
        <translation>ein BMP-Bild, das nicht lesbar ist</translation>
    </message>
    <message>
        <source>a DICOM file that is truncated, or is not a whole-slide image</source>
        <translation>eine DICOM-Datei, die abgeschnitten oder kein Whole-Slide-Bild ist</translation>
    </message>
    <message>
        <source>a GIF image, which cannot be read</source>
        <translation>ein GIF-Bild, das nicht lesbar ist</translation>
    </message>
    <message>
        <source>a HEIF image, which cannot be read</source>
        <translation>ein HEIF-Bild, das nicht lesbar ist</translation>
    </message>
    <message>
        <source>a Hamamatsu list of fluorescence channels</source>
        <translation>eine Hamamatsu-Liste von Fluoreszenzkanälen</translation>
    </message>
    <message>
        <source>a JPEG 2000 image, which can be read only inside a slide</source>
        <translation>ein JPEG-2000-Bild, das nur innerhalb eines Schnitts lesbar ist</translation>
    </message>
    <message>
        <source>a JPEG 2000 tile has %L1 colours</source>
        <translation>eine JPEG-2000-Kachel hat %L1 Farben</translation>
    </message>
    <message>
        <source>a JPEG 2000 tile is not 8-bit colour or grey</source>
        <translation>eine JPEG-2000-Kachel ist weder 8-Bit-Farbe noch -Grau</translation>
    </message>
    <message>
        <source>a KFBIO slide, which cannot be read</source>
        <translation>ein KFBIO-Schnitt, der nicht lesbar ist</translation>
    </message>
    <message>
        <source>a Leica LIF image, which cannot be read</source>
        <translation>ein Leica-LIF-Bild, das nicht lesbar ist</translation>
    </message>
    <message>
        <source>a Nikon ND2 image, which cannot be read</source>
        <translation>ein Nikon-ND2-Bild, das nicht lesbar ist</translation>
    </message>
    <message>
        <source>a PDF document, not a slide</source>
        <translation>ein PDF-Dokument, kein Schnitt</translation>
    </message>
    <message>
        <source>a Philips iSyntax slide, which cannot be read</source>
        <translation>ein Philips-iSyntax-Schnitt, der nicht lesbar ist</translation>
    </message>
    <message>
        <source>a TPS needs to know where the tumour is: outline it as Tumor (--regions) to count its cells, or name a model made with `train tps` (--model)</source>
        <translation>ein TPS muss wissen, wo der Tumor liegt: Umranden Sie ihn als Tumor (--regions), um seine Zellen zu zählen, oder nennen Sie ein mit `train tps` erstelltes Modell (--model)</translation>
    </message>
    <message>
        <source>a TPS of %L1 is not from 0 to 100</source>
        <translation>ein TPS von %L1 liegt nicht zwischen 0 und 100</translation>
    </message>
    <message>
        <source>a WebP image, which cannot be read</source>
        <translation>ein WebP-Bild, das nicht lesbar ist</translation>
    </message>
    <message>
        <source>a Zeiss CZI slide, which cannot be read</source>
        <translation>ein Zeiss-CZI-Schnitt, der nicht lesbar ist</translation>
    </message>
    <message>
        <source>a cell refers to a text that is not there</source>
        <translation>eine Zelle verweist auf einen Text, den es nicht gibt</translation>
    </message>
    <message>
        <source>a class&apos;s names</source>
        <translation>das Feld „names“ einer Klasse</translation>
    </message>
    <message>
        <source>a cluster job needs a shared folder, and at least one slide for each task</source>
        <translation>ein Cluster-Auftrag braucht einen gemeinsamen Ordner und mindestens einen Schnitt je Teilaufgabe</translation>
    </message>
    <message>
        <source>a colour is missing</source>
        <translation>eine Farbe fehlt</translation>
    </message>
    <message>
        <source>a complete or partial response</source>
        <translation>eine komplette oder partielle Remission</translation>
    </message>
    <message>
        <source>a compressed archive, not a slide</source>
        <translation>ein komprimiertes Archiv, kein Schnitt</translation>
    </message>
    <message>
        <source>a hidden companion file that macOS writes</source>
        <translation>eine versteckte Begleitdatei von macOS</translation>
    </message>
    <message>
        <source>a hole lay outside its outline</source>
        <translation>ein Loch lag außerhalb ihrer Kontur</translation>
    </message>
    <message>
        <source>a level is missing</source>
        <translation>eine Auflösungsstufe fehlt</translation>
    </message>
    <message>
        <source>a line of one vertex became a point</source>
        <translation>eine Linie mit nur einem Eckpunkt wurde zum Punkt</translation>
    </message>
    <message>
        <source>a list of numbers, such as [1, 25, 50]</source>
        <translation>eine Liste von Zahlen wie [1, 25, 50]</translation>
    </message>
    <message>
        <source>a note can have at most %L1 characters</source>
        <translation>eine Notiz darf höchstens %L1 Zeichen haben</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>a position must be a pair of numbers</source>
        <translation>eine Position muss ein Zahlenpaar sein</translation>
    </message>
    <message>
        <source>a region network is acgan, vgg, vgg-ae, inception, inception-ae or vgg-small, not &quot;%1&quot;</source>
        <translation>ein Regionennetz ist acgan, vgg, vgg-ae, inception, inception-ae oder vgg-small, nicht „%1“</translation>
    </message>
    <message>
        <source>a ring or line</source>
        <translation>ein Ring oder eine Linie</translation>
    </message>
    <message>
        <source>a signature needs your name; give it in Preferences, or with --as</source>
        <translation>eine Freigabe braucht Ihren Namen; geben Sie ihn in den Einstellungen oder mit --as an</translation>
    </message>
    <message>
        <source>a spreadsheet, not a slide</source>
        <translation>eine Tabellenkalkulation, kein Schnitt</translation>
    </message>
    <message>
        <source>a stored map is damaged: %T1</source>
        <translation>eine gespeicherte Karte ist beschädigt: %T1</translation>
    </message>
    <message>
        <source>a stored map is damaged: its cell %L1 cannot be read</source>
        <translation>eine gespeicherte Karte ist beschädigt: Ihre Zelle %L1 ist nicht lesbar</translation>
    </message>
    <message>
        <source>a stored map is damaged: its values do not fill its grid</source>
        <translation>eine gespeicherte Karte ist beschädigt: Ihre Werte füllen ihr Raster nicht</translation>
    </message>
    <message>
        <source>a stored result is damaged: %T1</source>
        <translation>ein gespeichertes Ergebnis ist beschädigt: %T1</translation>
    </message>
    <message>
        <source>a table, not a slide</source>
        <translation>eine Tabelle, kein Schnitt</translation>
    </message>
    <message>
        <source>a text</source>
        <translation>ein Text</translation>
    </message>
    <message>
        <source>a tile has %L1 × %L2 pixels instead of %L3 × %L4</source>
        <translation>eine Kachel hat %L1 × %L2 statt %L3 × %L4 Pixel</translation>
    </message>
    <message>
        <source>a tile is damaged</source>
        <translation>eine Kachel ist beschädigt</translation>
    </message>
    <message>
        <source>a tile is not a JPEG image</source>
        <translation>eine Kachel ist kein JPEG-Bild</translation>
    </message>
    <message>
        <source>a tile&apos;s colours differ in size</source>
        <translation>die Farbkanäle einer Kachel sind verschieden groß</translation>
    </message>
    <message>
        <source>a web page, not a slide</source>
        <translation>eine Webseite, kein Schnitt</translation>
    </message>
    <message>
        <source>a whole number from 1 to 100000</source>
        <translation>eine ganze Zahl von 1 bis 100000</translation>
    </message>
    <message>
        <source>a zip archive, not a slide</source>
        <translation>ein ZIP-Archiv, kein Schnitt</translation>
    </message>
    <message>
        <source>about %L1 days</source>
        <translation>etwa %L1 Tage</translation>
    </message>
    <message>
        <source>about %L1 hours</source>
        <translation>etwa %L1 Stunden</translation>
    </message>
    <message>
        <source>about %T1</source>
        <translation>etwa %T1</translation>
    </message>
    <message>
        <source>all patients, in whom a missing or not evaluable response counts as not responding</source>
        <translation>allen Patienten, wobei fehlendes oder nicht auswertbares Ansprechen als kein Ansprechen zählt</translation>
    </message>
    <message>
        <source>all scorers</source>
        <translation>aller Bewerter</translation>
    </message>
    <message>
        <source>all with a response on record, in whom not evaluable counts as not responding</source>
        <translation>allen mit dokumentiertem Ansprechen, wobei nicht auswertbar als kein Ansprechen zählt</translation>
    </message>
    <message>
        <source>an ImmunoSlide study, not a slide</source>
        <translation>eine ImmunoSlide-Studie, kein Schnitt</translation>
    </message>
    <message>
        <source>an Olympus VSI slide, which cannot be read</source>
        <translation>ein Olympus-VSI-Schnitt, der nicht lesbar ist</translation>
    </message>
    <message>
        <source>an assay profile is a JSON object</source>
        <translation>ein Assay-Profil ist ein JSON-Objekt</translation>
    </message>
    <message>
        <source>an office document, not a slide</source>
        <translation>ein Office-Dokument, kein Schnitt</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>and more; the preview lists them</source>
        <translation>und weitere; die Vorschau führt sie auf</translation>
    </message>
    <message>
        <source>at least %L1</source>
        <translation>mindestens %L1</translation>
    </message>
    <message>
        <source>benefit</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>cells keep their outline, but not their nucleus (%L1)</source>
        <translation>Zellen behalten ihre Kontur, aber nicht ihren Kern (%L1)</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>changed both in the package and in the study, and both versions kept</source>
        <translation>im Paket und in der Studie geändert, und in beiden Fassungen behalten</translation>
    </message>
    <message>
        <source>changed in the package but removed in the study, and brought back</source>
        <translation>im Paket geändert, in der Studie aber entfernt, und wiederhergestellt</translation>
    </message>
    <message>
        <source>choosing the models to keep</source>
        <translation>Modelle werden ausgewählt</translation>
    </message>
    <message>
        <source>control</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>convert it to SVS with KFBIO&apos;s software</source>
        <translation>wandeln Sie ihn mit der KFBIO-Software in SVS um</translation>
    </message>
    <message>
        <source>copy it again from the scanner or the archive</source>
        <translation>kopieren Sie die Datei erneut vom Scanner oder aus dem Archiv</translation>
    </message>
    <message>
        <source>counted as not responding: with no response on record</source>
        <translation>als kein Ansprechen gezählt: ohne dokumentiertes Ansprechen</translation>
    </message>
    <message>
        <source>cutoff</source>
        <translation>Cut-off</translation>
    </message>
    <message>
        <source>cutoff must be between 0 and 1</source>
        <translation>cutoff muss zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>download the slide again</source>
        <translation>laden Sie den Schnitt erneut herunter</translation>
    </message>
    <message>
        <source>export it from Philips&apos; software as TIFF or DICOM</source>
        <translation>exportieren Sie ihn aus der Philips-Software als TIFF oder DICOM</translation>
    </message>
    <message>
        <source>export it from the scanner&apos;s software as SVS or tiled TIFF, or from QuPath as an RGB OME-TIFF</source>
        <translation>exportieren Sie ihn aus der Scanner-Software als SVS oder gekacheltes TIFF oder aus QuPath als RGB-OME-TIFF</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>give the number of attention heads, as &quot;num_heads&quot; in &quot;model_args&quot;</source>
        <translation>geben Sie die Zahl der Attention-Heads als &quot;num_heads&quot; in &quot;model_args&quot; an</translation>
    </message>
    <message>
        <source>grad_cam_scale must be above 0</source>
        <translation>grad_cam_scale muss über 0 liegen</translation>
    </message>
    <message>
        <source>group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>has %L1 separate channels</source>
        <translation>hat %L1 getrennte Kanäle</translation>
    </message>
    <message>
        <source>has %L1-bit pixels</source>
        <translation>hat %L1-Bit-Pixel</translation>
    </message>
    <message>
        <source>has a palette or an unusual colour space</source>
        <translation>hat eine Palette oder einen ungewöhnlichen Farbraum</translation>
    </message>
    <message>
        <source>ignore</source>
        <translation>ignoriert</translation>
    </message>
    <message>
        <source>is a series of %L1 time points</source>
        <translation>ist eine Serie von %L1 Zeitpunkten</translation>
    </message>
    <message>
        <source>is a z-stack of %L1 planes</source>
        <translation>ist ein Z-Stapel aus %L1 Ebenen</translation>
    </message>
    <message>
        <source>it belongs to no patient</source>
        <translation>er gehört zu keinem Patienten</translation>
    </message>
    <message>
        <source>it cannot be scored until its pixel size is set</source>
        <translation>er lässt sich erst bewerten, wenn seine Pixelgröße gesetzt ist</translation>
    </message>
    <message>
        <source>it claims to have %L1 bytes</source>
        <translation>sie gibt eine Größe von %L1 Bytes an</translation>
    </message>
    <message>
        <source>it declares XML entities, which no annotation file does</source>
        <translation>sie deklariert XML-Entitäten, was keine Annotationsdatei tut</translation>
    </message>
    <message>
        <source>it declares a document type</source>
        <translation>sie deklariert einen Dokumenttyp</translation>
    </message>
    <message>
        <source>it does not give its recorded output for the known input</source>
        <translation>es liefert für die bekannte Eingabe nicht die aufgezeichnete Ausgabe</translation>
    </message>
    <message>
        <source>it encloses no area, and was left out</source>
        <translation>sie umschließt keine Fläche und wurde ausgelassen</translation>
    </message>
    <message>
        <source>it ends before &quot;%1&quot; does</source>
        <translation>die Datei endet vor dem Ende von „%1“</translation>
    </message>
    <message>
        <source>it ends before its first pixel</source>
        <translation>es endet vor seinem ersten Pixel</translation>
    </message>
    <message>
        <source>it gives features that are not finite</source>
        <translation>er liefert Merkmale, die nicht endlich sind</translation>
    </message>
    <message>
        <source>it has a signed score</source>
        <translation>er hat einen freigegebenen Score</translation>
    </message>
    <message>
        <source>it has annotations</source>
        <translation>er hat Annotationen</translation>
    </message>
    <message>
        <source>it has no outline that can be read, and was left out</source>
        <translation>sie hat keine lesbare Kontur und wurde ausgelassen</translation>
    </message>
    <message>
        <source>it has no safetensors header</source>
        <translation>die Datei hat keinen safetensors-Header</translation>
    </message>
    <message>
        <source>it has none</source>
        <translation>es hat keine</translation>
    </message>
    <message>
        <source>it has submitted reads</source>
        <translation>er hat abgegebene Befundungen</translation>
    </message>
    <message>
        <source>it holds no shapes</source>
        <translation>sie enthält keine Formen</translation>
    </message>
    <message>
        <source>it is a case of a blinded round</source>
        <translation>er ist ein Fall einer verblindeten Runde</translation>
    </message>
    <message>
        <source>it is nested more than %L1 deep</source>
        <translation>die Verschachtelung ist tiefer als %L1</translation>
    </message>
    <message>
        <source>it is too small</source>
        <translation>sie ist zu klein</translation>
    </message>
    <message>
        <source>it lies outside the slide; was it drawn on another one?</source>
        <translation>sie liegt außerhalb des Schnitts; wurde sie auf einem anderen gezeichnet?</translation>
    </message>
    <message>
        <source>it names %L1 classes, and the weights&apos; &quot;%2&quot; has another number</source>
        <translation>er nennt %L1 Klassen, aber „%2“ in den Gewichten hat eine andere Anzahl</translation>
    </message>
    <message>
        <source>it needs review before it can be signed. %T1</source>
        <translation>vor der Freigabe ist eine Prüfung nötig. %T1</translation>
    </message>
    <message>
        <source>it resizes its patches to a shape that is not square</source>
        <translation>er skaliert seine Patches auf ein nicht quadratisches Format</translation>
    </message>
    <message>
        <source>it was drawn on a slide of %L1 µm per pixel, and this one has %L2</source>
        <translation>sie wurde auf einem Schnitt mit %L1 µm pro Pixel gezeichnet, dieser hat %L2</translation>
    </message>
    <message>
        <source>it was drawn on another focal plane or time point, which was not kept</source>
        <translation>sie wurde in einer anderen Fokusebene oder zu einem anderen Zeitpunkt gezeichnet, was nicht übernommen wurde</translation>
    </message>
    <message>
        <source>it was made by a newer version of ImmunoSlide</source>
        <translation>es stammt von einer neueren Version von ImmunoSlide</translation>
    </message>
    <message>
        <source>it was not valid (%1)</source>
        <translation>sie war ungültig (%1)</translation>
    </message>
    <message>
        <source>its area is %L1 px², but the file states %L2</source>
        <translation>ihre Fläche beträgt %L1 px², die Datei nennt aber %L2</translation>
    </message>
    <message>
        <source>its classes are not those of its task</source>
        <translation>seine Klassen sind nicht die seiner Aufgabe</translation>
    </message>
    <message>
        <source>its edges crossed or touched</source>
        <translation>ihre Kanten kreuzten oder berührten sich</translation>
    </message>
    <message>
        <source>its levels do not match</source>
        <translation>seine Auflösungsstufen passen nicht zusammen</translation>
    </message>
    <message>
        <source>its outlines have changed since this result; run the analysis again before signing</source>
        <translation>die Konturen haben sich seit diesem Ergebnis geändert; führen Sie die Analyse vor der Freigabe erneut aus</translation>
    </message>
    <message>
        <source>its own licence</source>
        <translation>seiner eigenen Lizenz</translation>
    </message>
    <message>
        <source>its pixel size has changed since this result; run the analysis again before signing</source>
        <translation>die Pixelgröße hat sich seit diesem Ergebnis geändert; führen Sie die Analyse vor der Freigabe erneut aus</translation>
    </message>
    <message>
        <source>its stain is unknown, so every model will score it</source>
        <translation>seine Färbung ist unbekannt, daher wird ihn jedes Modell bewerten</translation>
    </message>
    <message>
        <source>its type, &quot;%1&quot;, is unknown; it was read as a polygon</source>
        <translation>ihr Typ „%1“ ist unbekannt; sie wurde als Polygon gelesen</translation>
    </message>
    <message>
        <source>left out of the Cox model: %T1</source>
        <translation>nicht im Cox-Modell: %T1</translation>
    </message>
    <message>
        <source>left out of the response rate: not evaluable</source>
        <translation>nicht in der Ansprechrate: nicht auswertbar</translation>
    </message>
    <message>
        <source>left out of the response rate: with none on record</source>
        <translation>nicht in der Ansprechrate: nichts dokumentiert</translation>
    </message>
    <message>
        <source>line %L1</source>
        <translation>Zeile %L1</translation>
    </message>
    <message>
        <source>mpp must be between 0.1 and 16</source>
        <translation>mpp muss zwischen 0.1 und 16 liegen</translation>
    </message>
    <message>
        <source>n = %L1</source>
        <translation>n = %L1</translation>
    </message>
    <message>
        <source>needing review</source>
        <translation>zu prüfen</translation>
    </message>
    <message>
        <source>negative regions cover all of it, so it was left out</source>
        <translation>negative Regionen bedecken sie ganz, daher wurde sie ausgelassen</translation>
    </message>
    <message>
        <source>no %1 model ships with ImmunoSlide: make one with `train %2` and name it with --model</source>
        <translation>ImmunoSlide enthält kein Modell für %1: Erstellen Sie eines mit `train %2` und nennen Sie es mit --model</translation>
    </message>
    <message>
        <source>no H&amp;E slide</source>
        <translation>kein H&amp;E-Schnitt</translation>
    </message>
    <message>
        <source>no benefit</source>
        <translation>kein Nutzen</translation>
    </message>
    <message>
        <source>no evaluable response</source>
        <translation>kein auswertbares Ansprechen</translation>
    </message>
    <message>
        <source>no follow-up, or censored before the threshold</source>
        <translation>keine Nachbeobachtung oder vor dem Schwellenwert zensiert</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>kein Label</translation>
    </message>
    <message>
        <source>no longer at risk at the landmark</source>
        <translation>zur Landmark nicht mehr unter Risiko</translation>
    </message>
    <message>
        <source>no role</source>
        <translation>keine Rolle</translation>
    </message>
    <message>
        <source>no usable model</source>
        <translation>kein brauchbares Modell</translation>
    </message>
    <message>
        <source>nobody at risk</source>
        <translation>niemand unter Risiko</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>not an ordinary file</source>
        <translation>keine gewöhnliche Datei</translation>
    </message>
    <message>
        <source>not drawn for the synthetic cohort</source>
        <translation>nicht für die synthetische Kohorte gezogen</translation>
    </message>
    <message>
        <source>not estimable</source>
        <translation>nicht schätzbar</translation>
    </message>
    <message>
        <source>not evaluable</source>
        <translation>nicht auswertbar</translation>
    </message>
    <message>
        <source>not evaluable (%S1)</source>
        <translation>nicht auswertbar (%S1)</translation>
    </message>
    <message>
        <source>not measured; the share is the shipped detector’s</source>
        <translation>nicht gemessen; der Anteil ist der des mitgelieferten Detektors</translation>
    </message>
    <message>
        <source>not outlined</source>
        <translation>nicht umrandet</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>nicht erreicht</translation>
    </message>
    <message>
        <source>not reached (%L1–%L2)</source>
        <translation>nicht erreicht (%L1–%L2)</translation>
    </message>
    <message>
        <source>not scored or not evaluable for %N1</source>
        <translation>bei %N1 nicht bewertet oder nicht auswertbar</translation>
    </message>
    <message>
        <source>not scored yet</source>
        <translation>noch nicht bewertet</translation>
    </message>
    <message>
        <source>nothing was submitted: %T1</source>
        <translation>nichts wurde eingereicht: %T1</translation>
    </message>
    <message>
        <source>of WSInfer&apos;s networks this version runs resnet18, resnet34 and resnet50, and this is &quot;%1&quot;</source>
        <translation>von den WSInfer-Netzen führt diese Version resnet18, resnet34 und resnet50 aus, dies ist aber „%1“</translation>
    </message>
    <message>
        <source>of the transformers library&apos;s networks this version runs DINOv2, and this is &quot;%1&quot;</source>
        <translation>von den Netzen der Bibliothek transformers führt diese Version nur DINOv2 aus, dies ist aber „%1“</translation>
    </message>
    <message>
        <source>only a PD-L1 score can be corrected or signed</source>
        <translation>nur ein PD-L1-Score lässt sich korrigieren oder freigeben</translation>
    </message>
    <message>
        <source>only an AIPCO training has features to extract</source>
        <translation>nur ein AIPCO-Training hat Merkmale zu extrahieren</translation>
    </message>
    <message>
        <source>open &quot;%1.mrxs&quot;, which lies beside the folder</source>
        <translation>öffnen Sie „%1.mrxs“ neben dem Ordner</translation>
    </message>
    <message>
        <source>open a .dcm file of the slide itself, or copy it again</source>
        <translation>öffnen Sie eine .dcm-Datei des Schnitts selbst oder kopieren Sie ihn erneut</translation>
    </message>
    <message>
        <source>open it as a study</source>
        <translation>öffnen Sie sie als Studie</translation>
    </message>
    <message>
        <source>open one of the .ndpi files beside it</source>
        <translation>öffnen Sie eine der .ndpi-Dateien daneben</translation>
    </message>
    <message>
        <source>open the file that the scanner wrote</source>
        <translation>öffnen Sie die Datei, die der Scanner geschrieben hat</translation>
    </message>
    <message>
        <source>open the file whose name lacks the &quot;._&quot;</source>
        <translation>öffnen Sie die Datei ohne „._“ im Namen</translation>
    </message>
    <message>
        <source>open the slide first, then import the annotations</source>
        <translation>öffnen Sie zuerst den Schnitt und importieren Sie dann die Annotationen</translation>
    </message>
    <message>
        <source>open the slide&apos;s own file, and import the annotations that QuPath exports as GeoJSON</source>
        <translation>öffnen Sie die Datei des Schnitts selbst und importieren Sie die Annotationen, die QuPath als GeoJSON exportiert</translation>
    </message>
    <message>
        <source>out of focus</source>
        <translation>unscharf</translation>
    </message>
    <message>
        <source>outlines in the study “%1”</source>
        <translation>Konturen der Studie „%1“</translation>
    </message>
    <message>
        <source>overall survival beyond %L1 months</source>
        <translation>Gesamtüberleben über %L1 Monate</translation>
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
        <translation>p nicht schätzbar</translation>
    </message>
    <message>
        <source>part of a QuPath project, not a slide</source>
        <translation>Teil eines QuPath-Projekts, kein Schnitt</translation>
    </message>
    <message>
        <source>patch</source>
        <translation>Patch</translation>
    </message>
    <message>
        <source>patches_per_slide must be between 1 and 100000</source>
        <translation>patches_per_slide muss zwischen 1 und 100000 liegen</translation>
    </message>
    <message>
        <source>patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>patient &quot;%1&quot; is in both training and validation</source>
        <translation>Patient „%1“ ist sowohl im Training als auch in der Validierung</translation>
    </message>
    <message>
        <source>patient id</source>
        <translation>Patienten-ID</translation>
    </message>
    <message>
        <source>per unit</source>
        <translation>pro Einheit</translation>
    </message>
    <message>
        <source>positions were counted from the scanned area&apos;s corner at %L1, %L2, as QuPath does for such slides</source>
        <translation>die Positionen wurden ab der Ecke des gescannten Bereichs bei %L1; %L2 gezählt, wie QuPath es bei solchen Schnitten tut</translation>
    </message>
    <message>
        <source>probably an annotation file, not a slide</source>
        <translation>vermutlich eine Annotationsdatei, kein Schnitt</translation>
    </message>
    <message>
        <source>progression-free survival beyond %L1 months</source>
        <translation>progressionsfreies Überleben über %L1 Monate</translation>
    </message>
    <message>
        <source>read as %1</source>
        <translation>als %1 gelesen</translation>
    </message>
    <message>
        <source>read as %1, threshold %L2</source>
        <translation>als %1 gelesen, Schwellenwert %L2</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>removed in the package but changed in the study, and kept</source>
        <translation>im Paket entfernt, in der Studie aber geändert, und behalten</translation>
    </message>
    <message>
        <source>removed or disconnected</source>
        <translation>entfernt oder getrennt</translation>
    </message>
    <message>
        <source>rings of fewer than three vertices were left out (%L1)</source>
        <translation>Ringe mit weniger als drei Eckpunkten wurden ausgelassen (%L1)</translation>
    </message>
    <message>
        <source>row %L1</source>
        <translation>Zeile %L1</translation>
    </message>
    <message>
        <source>save it as PNG, JPEG or TIFF</source>
        <translation>speichern Sie es als PNG, JPEG oder TIFF</translation>
    </message>
    <message>
        <source>say which of its classes is tumour (%P1), with --tumor-class</source>
        <translation>geben Sie mit --tumor-class an, welche seiner Klassen Tumor ist (%P1)</translation>
    </message>
    <message>
        <source>sbatch failed</source>
        <translation>sbatch ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>sbatch&apos;s %1 cannot be used, since ImmunoSlide names and follows the tasks itself</source>
        <translation>%1 von sbatch ist nicht verwendbar, da ImmunoSlide die Teilaufgaben selbst benennt und verfolgt</translation>
    </message>
    <message>
        <source>scancel failed</source>
        <translation>scancel ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>scontrol failed</source>
        <translation>scontrol ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>scoring the patients</source>
        <translation>Patienten werden bewertet</translation>
    </message>
    <message>
        <source>shape %L1 crosses itself more than %L2 times, so it is no outline</source>
        <translation>Form %L1 kreuzt sich mehr als %L2-mal selbst und ist daher keine Kontur</translation>
    </message>
    <message>
        <source>shapes do not keep QuPath&apos;s measurements (%L1)</source>
        <translation>Formen behalten die Messwerte von QuPath nicht (%L1)</translation>
    </message>
    <message>
        <source>slide</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>squeue failed</source>
        <translation>squeue ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>synthetic H&amp;E slides</source>
        <translation>synthetischen H&amp;E-Schnitten</translation>
    </message>
    <message>
        <source>synthetic IHC slides</source>
        <translation>synthetischen IHC-Schnitten</translation>
    </message>
    <message>
        <source>synthetic slides</source>
        <translation>synthetischen Schnitten</translation>
    </message>
    <message>
        <source>test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>the GPU has too little free memory for this network; close other programs that use it, or use the CPU</source>
        <translation>die GPU hat für dieses Netz zu wenig freien Speicher; schließen Sie andere Programme, die sie nutzen, oder verwenden Sie die CPU</translation>
    </message>
    <message>
        <source>the XML is damaged or cut short (%1)</source>
        <translation>das XML ist beschädigt oder abgeschnitten (%1)</translation>
    </message>
    <message>
        <source>the analysis failed, so there is no score to correct or sign</source>
        <translation>die Analyse ist fehlgeschlagen, es gibt also keinen Score zum Korrigieren oder Freigeben</translation>
    </message>
    <message>
        <source>the coordinates are in &quot;%1&quot;; only nanometers can be read</source>
        <translation>die Koordinaten sind in „%1“ angegeben; nur Nanometer sind lesbar</translation>
    </message>
    <message>
        <source>the corrections have &quot;%1&quot;, which this version does not know</source>
        <translation>die Korrekturen enthalten „%1“, was diese Version nicht kennt</translation>
    </message>
    <message>
        <source>the encoder&apos;s features are too large for half precision; choose another encoder</source>
        <translation>die Merkmale des Encoders sind für halbe Genauigkeit zu groß; wählen Sie einen anderen Encoder</translation>
    </message>
    <message>
        <source>the file ends early</source>
        <translation>die Datei endet vorzeitig</translation>
    </message>
    <message>
        <source>the file has gone or changed</source>
        <translation>die Datei ist verschwunden oder wurde geändert</translation>
    </message>
    <message>
        <source>the groups _0 and _1 were read as Tumor, as in Camelyon16</source>
        <translation>die Gruppen _0 und _1 wurden wie in Camelyon16 als Tumor gelesen</translation>
    </message>
    <message>
        <source>the median of the others</source>
        <translation>dem Median der anderen</translation>
    </message>
    <message>
        <source>the network &quot;%1&quot; cannot classify regions</source>
        <translation>das Netz „%1“ kann keine Regionen klassifizieren</translation>
    </message>
    <message>
        <source>the network &quot;%1&quot; cannot classify regions densely</source>
        <translation>das Netz „%1“ kann Regionen nicht flächig klassifizieren</translation>
    </message>
    <message>
        <source>the network &quot;%1&quot; is not one that this version knows</source>
        <translation>das Netz „%1“ kennt diese Version nicht</translation>
    </message>
    <message>
        <source>the network gives values that are not finite, as when training diverges, so no model was written</source>
        <translation>das Netz liefert Werte, die nicht endlich sind, wie bei einem divergierenden Training; daher wurde kein Modell geschrieben</translation>
    </message>
    <message>
        <source>the position %L1, %L2 is on no slide</source>
        <translation>die Position %L1; %L2 liegt auf keinem Schnitt</translation>
    </message>
    <message>
        <source>the readers</source>
        <translation>der Befunder</translation>
    </message>
    <message>
        <source>the role &quot;%1&quot; is not train, validation or unlabelled</source>
        <translation>die Rolle „%1“ ist weder train noch validation noch unlabelled</translation>
    </message>
    <message>
        <source>the shape of &quot;%1&quot; does not match its size</source>
        <translation>die Form von „%1“ passt nicht zu seiner Größe</translation>
    </message>
    <message>
        <source>the spline&apos;s points were joined by straight edges, as in ASAP&apos;s masks</source>
        <translation>die Punkte des Splines wurden durch gerade Kanten verbunden, wie in den Masken von ASAP</translation>
    </message>
    <message>
        <source>the stored corrections are damaged: %T1</source>
        <translation>die gespeicherten Korrekturen sind beschädigt: %T1</translation>
    </message>
    <message>
        <source>the study could not be copied</source>
        <translation>die Studie konnte nicht kopiert werden</translation>
    </message>
    <message>
        <source>the table gives no reason</source>
        <translation>die Tabelle nennt keinen Grund</translation>
    </message>
    <message>
        <source>the training diverged at step %L1, so no model was written</source>
        <translation>das Training divergierte bei Schritt %L1, daher wurde kein Modell geschrieben</translation>
    </message>
    <message>
        <source>the weights beside it are not a vision transformer&apos;s</source>
        <translation>die Gewichte daneben sind nicht die eines Vision Transformers</translation>
    </message>
    <message>
        <source>the weights lack &quot;%1&quot;</source>
        <translation>den Gewichten fehlt „%1“</translation>
    </message>
    <message>
        <source>the weights of an attention layer&apos;s query, key and value differ in shape</source>
        <translation>die Gewichte von Query, Key und Value einer Attention-Schicht haben verschiedene Formen</translation>
    </message>
    <message>
        <source>the weights&apos; &quot;%1&quot; has the shape %2, where the network needs %3</source>
        <translation>„%1“ hat in den Gewichten die Form %2, das Netz braucht %3</translation>
    </message>
    <message>
        <source>the weights&apos; &quot;pos_embed&quot; is not for a square image</source>
        <translation>&quot;pos_embed&quot; in den Gewichten passt zu keinem quadratischen Bild</translation>
    </message>
    <message>
        <source>this cluster allows no job arrays: its MaxArraySize is 0</source>
        <translation>dieser Cluster erlaubt keine Job-Arrays: Sein MaxArraySize ist 0</translation>
    </message>
    <message>
        <source>this is XML, but not %T1</source>
        <translation>dies ist XML, aber kein %T1</translation>
    </message>
    <message>
        <source>this is not a GeoJSON feature or geometry</source>
        <translation>dies ist kein GeoJSON-Feature und keine Geometrie</translation>
    </message>
    <message>
        <source>this is not an annotation file (it nests more than %L1 levels deep)</source>
        <translation>dies ist keine Annotationsdatei (mehr als %L1 Ebenen tief verschachtelt)</translation>
    </message>
    <message>
        <source>this model is damaged: its description of the training slides does not fit its encoder</source>
        <translation>dieses Modell ist beschädigt: Seine Beschreibung der Trainingsschnitte passt nicht zu seinem Encoder</translation>
    </message>
    <message>
        <source>this negative region overlaps no shape of its layer, so it was kept as Exclude</source>
        <translation>diese negative Region überlappt keine Form ihrer Ebene und wurde daher als Ausschluss behalten</translation>
    </message>
    <message>
        <source>this negative region was cut out of the shapes that it overlaps</source>
        <translation>diese negative Region wurde aus den Formen ausgeschnitten, die sie überlappt</translation>
    </message>
    <message>
        <source>this rater gave the slide another TPS in an earlier row</source>
        <translation>dieser Befunder gab dem Schnitt in einer früheren Zeile einen anderen TPS</translation>
    </message>
    <message>
        <source>this result has no PD-L1 map, so there is nothing to correct</source>
        <translation>dieses Ergebnis hat keine PD-L1-Karte, es gibt also nichts zu korrigieren</translation>
    </message>
    <message>
        <source>this result has no counted cells, so a threshold would change nothing</source>
        <translation>dieses Ergebnis hat keine gezählten Zellen, ein Schwellenwert würde also nichts ändern</translation>
    </message>
    <message>
        <source>this result has no pixel size, so it cannot be scored</source>
        <translation>dieses Ergebnis hat keine Pixelgröße und lässt sich daher nicht bewerten</translation>
    </message>
    <message>
        <source>this result was written by a newer version of ImmunoSlide</source>
        <translation>dieses Ergebnis stammt von einer neueren Version von ImmunoSlide</translation>
    </message>
    <message>
        <source>this slide has another pixel size in an earlier row</source>
        <translation>dieser Schnitt hat in einer früheren Zeile eine andere Pixelgröße</translation>
    </message>
    <message>
        <source>this slide has several rows, so each needs its &quot;rater&quot;</source>
        <translation>dieser Schnitt hat mehrere Zeilen, daher braucht jede ihren &quot;rater&quot;</translation>
    </message>
    <message>
        <source>this slide is also listed under patient &quot;%1&quot;</source>
        <translation>dieser Schnitt ist auch bei Patient „%1“ aufgeführt</translation>
    </message>
    <message>
        <source>this version cannot follow &quot;%1&quot; in &quot;model_args&quot;</source>
        <translation>diese Version kann &quot;%1&quot; in &quot;model_args&quot; nicht umsetzen</translation>
    </message>
    <message>
        <source>this version cannot follow its transform &quot;%1&quot;</source>
        <translation>diese Version kann seine Transformation „%1“ nicht umsetzen</translation>
    </message>
    <message>
        <source>this version cannot run &quot;%1&quot;; it runs resnet18, resnet34, resnet50, vgg16 and plain vit networks</source>
        <translation>diese Version kann „%1“ nicht ausführen, sondern nur resnet18, resnet34, resnet50, vgg16 und einfache vit-Netze</translation>
    </message>
    <message>
        <source>this version cannot run a transformer that has &quot;%1&quot;</source>
        <translation>diese Version kann keinen Transformer mit „%1“ ausführen</translation>
    </message>
    <message>
        <source>this version runs DINOv2 only with its usual &quot;hidden_act&quot; and &quot;layer_norm_eps&quot;</source>
        <translation>diese Version führt DINOv2 nur mit den üblichen Werten für &quot;hidden_act&quot; und &quot;layer_norm_eps&quot; aus</translation>
    </message>
    <message>
        <source>those with an evaluable response</source>
        <translation>denen mit auswertbarem Ansprechen</translation>
    </message>
    <message>
        <source>threshold %L1</source>
        <translation>Schwellenwert %L1</translation>
    </message>
    <message>
        <source>tissue that its WSInfer files do not state; its class &quot;%1&quot; counts as tumour</source>
        <translation>Gewebe, das seine WSInfer-Dateien nicht angeben; seine Klasse „%1“ zählt als Tumor</translation>
    </message>
    <message>
        <source>tissue that was not stated</source>
        <translation>nicht angegebenem Gewebe</translation>
    </message>
    <message>
        <source>to use it as a cohort, import it into a study</source>
        <translation>um sie als Kohorte zu verwenden, importieren Sie sie in eine Studie</translation>
    </message>
    <message>
        <source>too many shapes</source>
        <translation>zu viele Formen</translation>
    </message>
    <message>
        <source>train</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>training %L1 models</source>
        <translation>%L1 Modelle werden trainiert</translation>
    </message>
    <message>
        <source>training diverged: this preset&apos;s rate is too high for this encoder&apos;s features</source>
        <translation>das Training divergierte: Die Lernrate dieser Voreinstellung ist für die Merkmale dieses Encoders zu hoch</translation>
    </message>
    <message>
        <source>training the student</source>
        <translation>Schülermodell wird trainiert</translation>
    </message>
    <message>
        <source>tumor_fraction must be between 0 and 1</source>
        <translation>tumor_fraction muss zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>nicht definiert</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>unter einer Minute</translation>
    </message>
    <message>
        <source>unpack it, and open the slide that is in it</source>
        <translation>entpacken Sie es und öffnen Sie den Schnitt darin</translation>
    </message>
    <message>
        <source>unreadable</source>
        <translation>unlesbar</translation>
    </message>
    <message>
        <source>used to train %1</source>
        <translation>zum Training von %1 verwendet</translation>
    </message>
    <message>
        <source>uses the unknown compression %1</source>
        <translation>verwendet die unbekannte Kompression %1</translation>
    </message>
    <message>
        <source>whose %N1 is not %N2</source>
        <translation>bei denen %N1 nicht %N2 ist</translation>
    </message>
    <message>
        <source>window is not the one that its network has</source>
        <translation>window passt nicht zu seinem Netz</translation>
    </message>
    <message>
        <source>window must be a multiple of %L1 from 64 to 2048</source>
        <translation>window muss ein Vielfaches von %L1 zwischen 64 und 2048 sein</translation>
    </message>
    <message>
        <source>with a TPS from only some of their slides</source>
        <translation>mit einem TPS von nur einem Teil ihrer Schnitte</translation>
    </message>
    <message>
        <source>with a category from %N1 that spans the cut-off</source>
        <translation>mit einer Kategorie von %N1, die den Cut-off überspannt</translation>
    </message>
    <message>
        <source>with a category of %N1that spans a cut-off</source>
        <translation>mit einer Kategorie von %N1über einen Cut-off hinweg</translation>
    </message>
    <message>
        <source>with a score from only some of their slides</source>
        <translation>mit einem Score von nur einem Teil ihrer Schnitte</translation>
    </message>
    <message>
        <source>with a stale score</source>
        <translation>mit veraltetem Score</translation>
    </message>
    <message>
        <source>with fewer than two scores</source>
        <translation>mit weniger als zwei Scores</translation>
    </message>
    <message>
        <source>with no %1 slide</source>
        <translation>ohne %1-Schnitt</translation>
    </message>
    <message>
        <source>with no follow-up</source>
        <translation>ohne Nachbeobachtung</translation>
    </message>
    <message>
        <source>with no value of %N1</source>
        <translation>ohne Wert für %N1</translation>
    </message>
    <message>
        <source>ρ = %L1, %T2, n = %L3</source>
        <translation>ρ = %L1, %T2, n = %L3</translation>
    </message>
    <message>
        <source>ρ undefined</source>
        <translation>ρ nicht definiert</translation>
    </message>
    <message>
        <source>χ² = %L1, %L2 df, %T3</source>
        <translation>χ² = %L1, %L2 FG, %T3</translation>
    </message>
</context>
<context>
    <name>PointTool</name>
    <message>
        <source>Click to mark a point</source>
        <translation>Klicken, um einen Punkt zu setzen</translation>
    </message>
</context>
<context>
    <name>QApplication</name>
    <message>
        <source>--demo takes one folder at most.</source>
        <translation>--demo nimmt höchstens einen Ordner an.</translation>
    </message>
    <message>
        <source>A study, or slides to add to the last one.</source>
        <translation>Eine Studie oder Schnitte, die zur letzten hinzukommen.</translation>
    </message>
    <message>
        <source>Opens the synthetic demo study, in FOLDER if one follows, and builds it.</source>
        <translation>Öffnet und erstellt die synthetische Demostudie, in FOLDER, falls angegeben.</translation>
    </message>
    <message>
        <source>Views and scores whole-slide images. For research use only.</source>
        <translation>Zeigt und bewertet Whole-Slide-Bilder. Nur für Forschungszwecke.</translation>
    </message>
</context>
<context>
    <name>QDockWidget</name>
    <message>
        <source>Close; the View menu brings it back</source>
        <translation>Schließen; das Menü Ansicht holt es zurück</translation>
    </message>
    <message>
        <source>Drag to move this panel</source>
        <translation>Ziehen, um diesen Bereich zu verschieben</translation>
    </message>
</context>
<context>
    <name>ReportView</name>
    <message>
        <source>It was not saved. %1</source>
        <translation>Es wurde nicht gespeichert. %1</translation>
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
        <translation>Grafik speichern…</translation>
    </message>
    <message>
        <source>Save report…</source>
        <translation>Bericht speichern…</translation>
    </message>
    <message>
        <source>Save the figure</source>
        <translation>Grafik speichern</translation>
    </message>
    <message>
        <source>Save the training report</source>
        <translation>Trainingsbericht speichern</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Training report</source>
        <translation>Trainingsbericht</translation>
    </message>
</context>
<context>
    <name>ResultWording</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 of tissue is out of focus, and was left out.</source>
        <translation>%1 Gewebe ist unscharf und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>%1 of tissue is unreadable, and was left out.</source>
        <translation>%1 Gewebe ist unlesbar und wurde ausgelassen.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A demo model’s result means nothing on a real slide.</source>
        <translation>Das Ergebnis eines Demomodells sagt über einen echten Schnitt nichts aus.</translation>
    </message>
    <message>
        <source>AIPCO</source>
        <translation>AIPCO</translation>
    </message>
    <message>
        <source>CUDA GPU</source>
        <translation>CUDA-GPU</translation>
    </message>
    <message>
        <source>Category: %1</source>
        <translation>Kategorie: %1</translation>
    </message>
    <message>
        <source>Cut-off: %1</source>
        <translation>Cut-off: %1</translation>
    </message>
    <message>
        <source>Fragment %1: %2</source>
        <translation>Fragment %1: %2</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>Near the cut-off: the call could go either way.</source>
        <translation>Nahe am Cut-off: Die Einstufung könnte auch anders ausfallen.</translation>
    </message>
    <message>
        <source>Not run. Estimates benefit from immunotherapy from an H&amp;E slide.</source>
        <translation>Nicht ausgeführt. Schätzt den Nutzen einer Immuntherapie aus einem H&amp;E-Schnitt.</translation>
    </message>
    <message>
        <source>Not run. Gives the tumour proportion score of an IHC slide, by a model or by counting the cells in your Tumor outlines.</source>
        <translation>Nicht ausgeführt. Liefert den Tumor Proportion Score eines IHC-Schnitts, per Modell oder durch Zählen der Zellen in Ihren Tumor-Konturen.</translation>
    </message>
    <message>
        <source>Not run. Press Detect tumour for a heatmap of an H&amp;E slide.</source>
        <translation>Nicht ausgeführt. „Tumor erkennen“ liefert die Heatmap eines H&amp;E-Schnitts.</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>PD-L1</source>
        <translation>PD-L1</translation>
    </message>
    <message>
        <source>Patches scored: %1</source>
        <translation>Bewertete Patches: %1</translation>
    </message>
    <message>
        <source>Sampling margin: ±%1 (95%)</source>
        <translation>Stichprobenfehler: ±%1 (95%)</translation>
    </message>
    <message>
        <source>Scored on all tissue, not only detected tumour.</source>
        <translation>Am gesamten Gewebe bewertet, nicht nur am erkannten Tumor.</translation>
    </message>
    <message>
        <source>Spread of patches: SD %1</source>
        <translation>Streuung der Patches: SD %1</translation>
    </message>
    <message>
        <source>TPS %1</source>
        <translation>TPS %1</translation>
    </message>
    <message>
        <source>The Tumor, Control or Exclude outlines have changed since this was computed. Run it again.</source>
        <translation>Die Konturen für Tumor, Kontrolle oder Ausschluss haben sich seit der Berechnung geändert. Führen Sie sie erneut aus.</translation>
    </message>
    <message>
        <source>The model was trained, or its cut-off set, on this slide.</source>
        <translation>Das Modell wurde an diesem Schnitt trainiert oder sein Cut-off daran bestimmt.</translation>
    </message>
    <message>
        <source>The outlines were applied.</source>
        <translation>Die Konturen wurden angewendet.</translation>
    </message>
    <message>
        <source>The pixel size has changed since this was computed. Run it again.</source>
        <translation>Die Pixelgröße hat sich seit der Berechnung geändert. Führen Sie sie erneut aus.</translation>
    </message>
    <message>
        <source>The tumour is as outlined, not as detected.</source>
        <translation>Der Tumor gilt wie umrandet, nicht wie erkannt.</translation>
    </message>
    <message>
        <source>This method is for %1, and the slide is %2.</source>
        <translation>Dieses Verfahren ist für %1, der Schnitt ist aber %2.</translation>
    </message>
    <message>
        <source>Tissue: %1</source>
        <translation>Gewebe: %1</translation>
    </message>
    <message>
        <source>Trained on: %1</source>
        <translation>Trainiert mit: %1</translation>
    </message>
    <message>
        <source>Tumour</source>
        <translation>Tumor</translation>
    </message>
    <message>
        <source>Tumour: %1</source>
        <translation>Tumor: %1</translation>
    </message>
    <message>
        <source>Unlike the training slides: the score may not hold for this stain, scanner or tissue.</source>
        <translation>Anders als die Trainingsschnitte: Der Score gilt womöglich nicht für diese Färbung, diesen Scanner oder dieses Gewebe.</translation>
    </message>
    <message>
        <source>all tissue</source>
        <translation>gesamtes Gewebe</translation>
    </message>
    <message>
        <source>demo model</source>
        <translation>Demomodell</translation>
    </message>
    <message>
        <source>not evaluable</source>
        <translation>nicht auswertbar</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>not evaluable, “%1”</source>
        <translation>nicht auswertbar, „%1“</translation>
    </message>
</context>
<context>
    <name>ReviewDialogs</name>
    <message>
        <source>%1 (%2 of %3 read)</source>
        <translation>%1 (%2 von %3 befundet)</translation>
    </message>
    <message>
        <source>%1 has started.</source>
        <translation>%1 hat begonnen.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of %2 slides</source>
        <translation>%1 von %2 Schnitten</translation>
    </message>
    <message>
        <source>, seed %1</source>
        <translation>, Seed %1</translation>
    </message>
    <message>
        <source>A package is a new study file with only what this reader may see. They open it on their workstation, read, and send it back for you to merge.</source>
        <translation>Ein Paket ist eine neue Studiendatei mit nur dem, was dieser Befunder sehen darf. Er öffnet sie an seinem Arbeitsplatz, befundet und schickt sie Ihnen zum Zusammenführen zurück.</translation>
    </message>
    <message>
        <source>All raters</source>
        <translation>Alle Befunder</translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation>Verblindet</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Copy the slides beside it, under their aliases</source>
        <translation>Die Schnitte unter ihren Aliasnamen daneben kopieren</translation>
    </message>
    <message>
        <source>Drawn at random, and recorded</source>
        <translation>Zufällig gezogen und protokolliert</translation>
    </message>
    <message>
        <source>Export a reader’s package</source>
        <translation>Befunderpaket exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Glass-slide scores: %1 imported, %2 already there, %3 empty.</source>
        <translation>Scores vom Glasschnitt: %1 importiert, %2 schon vorhanden, %3 leer.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import glass-slide scores</source>
        <translation>Scores vom Glasschnitt importieren</translation>
    </message>
    <message>
        <source>Its raters get the slides in a shuffled order, under aliases. Until it is unblinded they see no one else’s work, no model results and no outcomes.</source>
        <translation>Die Befunder erhalten die Schnitte in zufälliger Reihenfolge unter Aliasnamen. Bis zur Entblindung sehen sie weder fremde Arbeit noch Modellergebnisse noch Verläufe.</translation>
    </message>
    <message>
        <source>Merged packages</source>
        <translation>Zusammengeführte Pakete</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>New blinded round</source>
        <translation>Neue verblindete Runde</translation>
    </message>
    <message>
        <source>No one’s work was overwritten.</source>
        <translation>Niemandes Arbeit wurde überschrieben.</translation>
    </message>
    <message>
        <source>One name on each line, as they type it in Preferences</source>
        <translation>Ein Name pro Zeile, so wie er in den Einstellungen steht</translation>
    </message>
    <message>
        <source>Rater</source>
        <translation>Befunder</translation>
    </message>
    <message>
        <source>Raters</source>
        <translation>Befunder</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Befundet</translation>
    </message>
    <message>
        <source>Reads made in a package count once it is merged.</source>
        <translation>Befundungen aus einem Paket zählen nach dem Zusammenführen.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Round and rater</source>
        <translation>Runde und Befunder</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Scored by</source>
        <translation>Bewertet von</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>Start round</source>
        <translation>Runde beginnen</translation>
    </message>
    <message>
        <source>Started %1</source>
        <translation>Begonnen: %1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>The scores from %1 will be locked, like any submitted read.</source>
        <translation>Die Scores aus %1 werden gesperrt, wie jede abgegebene Befundung.</translation>
    </message>
    <message>
        <source>This cannot be undone. Your name, the time and the reason are logged, and reads submitted afterwards are marked as not blinded.</source>
        <translation>Dies lässt sich nicht rückgängig machen. Ihr Name, die Zeit und der Grund werden protokolliert, und später abgegebene Befundungen gelten als nicht verblindet.</translation>
    </message>
    <message>
        <source>This study has a blinded round. Its raters must choose their name; anyone else types their own. You can change it later in Preferences.</source>
        <translation>Diese Studie hat eine verblindete Runde. Deren Befunder wählen ihren Namen; alle anderen geben den eigenen ein. Sie können ihn später in den Einstellungen ändern.</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle wählen</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>Keine wählen</translation>
    </message>
    <message>
        <source>Tick the IHC slides</source>
        <translation>IHC-Schnitte wählen</translation>
    </message>
    <message>
        <source>Tick the columns that are raters</source>
        <translation>Wählen Sie die Spalten, die Befunder sind</translation>
    </message>
    <message>
        <source>Unblind</source>
        <translation>Entblinden</translation>
    </message>
    <message>
        <source>Unblinded by %1, %2: %3</source>
        <translation>Entblindet von %1, %2: %3</translation>
    </message>
    <message>
        <source>Unblinded, and logged in the audit trail.</source>
        <translation>Entblindet und im Audit-Trail protokolliert.</translation>
    </message>
    <message>
        <source>While you are blinded, only your own progress is shown.</source>
        <translation>Solange Sie verblindet sind, wird nur Ihr eigener Fortschritt gezeigt.</translation>
    </message>
    <message>
        <source>While you are blinded, type another rater’s name.</source>
        <translation>Solange Sie verblindet sind, geben Sie den Namen eines anderen Befunders ein.</translation>
    </message>
    <message>
        <source>Who is reading?</source>
        <translation>Wer befundet?</translation>
    </message>
    <message>
        <source>Without copies, the reader points to the folder that holds the slides. A copy keeps the scanner’s label image and metadata, which other viewers show.</source>
        <translation>Ohne Kopien gibt der Befunder den Ordner mit den Schnitten an. Eine Kopie behält Etikettenbild und Metadaten des Scanners, die andere Viewer anzeigen.</translation>
    </message>
    <message>
        <source>You are one of the raters, so you will be blinded as soon as the round starts.</source>
        <translation>Sie gehören zu den Befundern und sind daher ab Beginn der Runde verblindet.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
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
        <translation>%L1 gezählt</translation>
    </message>
    <message>
        <source>Fewer than the %L1 tumour cells that a score needs were counted.</source>
        <translation>Es wurden weniger als die für einen Score nötigen %L1 Tumorzellen gezählt.</translation>
    </message>
    <message>
        <source>Near the %1% cut-off: a small change could alter the category.</source>
        <translation>Nahe am Cut-off von %1%: Eine kleine Änderung könnte die Kategorie ändern.</translation>
    </message>
    <message>
        <source>Other cells, set aside: %L1</source>
        <translation>Andere Zellen, nicht gewertet: %L1</translation>
    </message>
    <message>
        <source>Signed by %1, %2</source>
        <translation>Freigegeben von %1, %2</translation>
    </message>
    <message>
        <source>Tumour cells: %1</source>
        <translation>Tumorzellen: %1</translation>
    </message>
    <message>
        <source>Tumour cells: %L1 (%L2 positive)</source>
        <translation>Tumorzellen: %L1 (%L2 positiv)</translation>
    </message>
    <message>
        <source>at least %L1, enough</source>
        <translation>mindestens %L1, genug</translation>
    </message>
    <message>
        <source>cell count</source>
        <translation>Zellzählung</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>korrigiert</translation>
    </message>
    <message>
        <source>d MMM yyyy, HH:mm</source>
        <translation>dd.MM.yyyy, HH:mm</translation>
    </message>
    <message>
        <source>demo network</source>
        <translation>Demonetz</translation>
    </message>
    <message>
        <source>near cut-off</source>
        <translation>nahe am Cut-off</translation>
    </message>
    <message>
        <source>network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>not counted</source>
        <translation>nicht gezählt</translation>
    </message>
    <message>
        <source>signed</source>
        <translation>freigegeben</translation>
    </message>
    <message>
        <source>unlike training</source>
        <translation>anders als Training</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click a shape, or drag a box around several · Shift adds to the selection</source>
        <translation>Eine Form anklicken oder einen Rahmen um mehrere ziehen · Umschalt erweitert die Auswahl</translation>
    </message>
    <message>
        <source>Delete vertex</source>
        <translation>Eckpunkt löschen</translation>
    </message>
    <message>
        <source>Drag the shape, a vertex or an edge · A right click deletes a vertex</source>
        <translation>Form, Eckpunkt oder Kante ziehen · Rechtsklick löscht einen Eckpunkt</translation>
    </message>
    <message>
        <source>Drag to move · A number key sets the class · A right click offers more</source>
        <translation>Ziehen verschiebt · Eine Zifferntaste setzt die Klasse · Rechtsklick bietet mehr</translation>
    </message>
    <message>
        <source>Insert vertex</source>
        <translation>Eckpunkt einfügen</translation>
    </message>
    <message>
        <source>Move vertex</source>
        <translation>Eckpunkt verschieben</translation>
    </message>
    <message>
        <source>Only your own shapes in this layer can be changed</source>
        <translation>Nur Ihre eigenen Formen in dieser Ebene lassen sich ändern</translation>
    </message>
</context>
<context>
    <name>ShapeWording</name>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>%1 shapes</source>
        <translation>%1 Formen</translation>
    </message>
    <message>
        <source>1 shape</source>
        <translation>1 Form</translation>
    </message>
    <message>
        <source>Unclassified</source>
        <translation>Ohne Klasse</translation>
    </message>
    <message>
        <source>line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>mm²</source>
        <translation>mm²</translation>
    </message>
    <message>
        <source>point</source>
        <translation>Punkt</translation>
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
        <translation>Ziehen oder Pfeiltasten</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>On the slide</source>
        <translation>Auf dem Schnitt</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Pan with any tool</source>
        <translation>Mit jedem Werkzeug verschieben</translation>
    </message>
    <message>
        <source>Rotate freely</source>
        <translation>Frei drehen</translation>
    </message>
    <message>
        <source>Shift + drag, Shift + wheel, or the compass</source>
        <translation>Umschalt + Ziehen, Umschalt + Mausrad oder der Kompass</translation>
    </message>
    <message>
        <source>Space + drag, or the middle button</source>
        <translation>Leertaste + Ziehen oder die mittlere Taste</translation>
    </message>
    <message>
        <source>Wheel, pinch or double-click</source>
        <translation>Mausrad, Zwei-Finger-Zoom oder Doppelklick</translation>
    </message>
    <message>
        <source>Zoom about the cursor</source>
        <translation>Um den Mauszeiger zoomen</translation>
    </message>
</context>
<context>
    <name>SignoutWording</name>
    <message>
        <source>An earlier run’s corrections are not in this one. The review can apply them.</source>
        <translation>Die Korrekturen eines früheren Laufs sind in diesem nicht enthalten. Die Prüfung kann sie anwenden.</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Corrected, not signed. Raw: %1</source>
        <translation>Korrigiert, nicht freigegeben. Roh: %1</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Needs review: the tissue lies in separate groups, and one may be a control. Mark the fragments below.</source>
        <translation>Zu prüfen: Das Gewebe liegt in getrennten Gruppen, von denen eine die Kontrolle sein könnte. Markieren Sie unten die Fragmente.</translation>
    </message>
    <message>
        <source>Negative tumour cells</source>
        <translation>Negative Tumorzellen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Not evaluable. %1</source>
        <translation>Nicht auswertbar. %1</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>Nicht markiert</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Positive tumour cells</source>
        <translation>Positive Tumorzellen</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Nicht gewertet</translation>
    </message>
    <message>
        <source>That is of an earlier run (%1), and counts until you sign again.</source>
        <translation>Das stammt aus einem früheren Lauf (%1) und gilt bis zu Ihrer nächsten Freigabe.</translation>
    </message>
    <message>
        <source>The slide’s outlines or pixel size have changed since. Run the analysis again to review it.</source>
        <translation>Konturen oder Pixelgröße des Schnitts haben sich seither geändert. Führen Sie die Analyse erneut aus, um sie zu prüfen.</translation>
    </message>
    <message>
        <source>Tumour area</source>
        <translation>Tumorfläche</translation>
    </message>
    <message>
        <source>Tumour cells</source>
        <translation>Tumorzellen</translation>
    </message>
    <message>
        <source>Your changes count once you sign again.</source>
        <translation>Ihre Änderungen gelten nach der nächsten Freigabe.</translation>
    </message>
    <message>
        <source>demo model</source>
        <translation>Demomodell</translation>
    </message>
</context>
<context>
    <name>SurvivalControls</name>
    <message>
        <source> of %1</source>
        <translation> von %1</translation>
    </message>
    <message>
        <source>%1 (model’s)</source>
        <translation>%1 (Modell)</translation>
    </message>
    <message>
        <source>%1 months</source>
        <translation>%1 Monate</translation>
    </message>
    <message>
        <source>95% bands</source>
        <translation>95%-Bänder</translation>
    </message>
    <message>
        <source>A seeded draw, without replacement, from the selected patients.</source>
        <translation>Eine Ziehung mit Seed, ohne Zurücklegen, aus den ausgewählten Patienten.</translation>
    </message>
    <message>
        <source>AIPCO model</source>
        <translation>AIPCO-Modell</translation>
    </message>
    <message>
        <source>AIPCO score</source>
        <translation>AIPCO-Score</translation>
    </message>
    <message>
        <source>Adjust for</source>
        <translation>Adjustiert für</translation>
    </message>
    <message>
        <source>All arms</source>
        <translation>Alle Arme</translation>
    </message>
    <message>
        <source>All patients</source>
        <translation>Alle Patienten</translation>
    </message>
    <message>
        <source>All trials</source>
        <translation>Alle Trials</translation>
    </message>
    <message>
        <source>All with a record</source>
        <translation>Allen mit Angabe</translation>
    </message>
    <message>
        <source>And by</source>
        <translation>Und nach</translation>
    </message>
    <message>
        <source>Any value</source>
        <translation>Jeder Wert</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>Cox model</source>
        <translation>Cox-Modell</translation>
    </message>
    <message>
        <source>Curve of all patients</source>
        <translation>Kurve aller Patienten</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>Cut-off</translation>
    </message>
    <message>
        <source>Cut-off cohort</source>
        <translation>Cut-off-Kohorte</translation>
    </message>
    <message>
        <source>Draw patients by stratum</source>
        <translation>Patienten nach Stratum ziehen</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>Evaluable only</source>
        <translation>Nur Auswertbaren</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Allen</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Gruppen nach</translation>
    </message>
    <message>
        <source>Hazard ratios are against this group.</source>
        <translation>Die Hazard Ratios beziehen sich auf diese Gruppe.</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>Interaktion</translation>
    </message>
    <message>
        <source>Is one of</source>
        <translation>Ist eines von</translation>
    </message>
    <message>
        <source>Keeps only the patients still at risk at this month, and counts time from it.</source>
        <translation>Behält nur die Patienten, die in diesem Monat noch unter Risiko stehen, und zählt die Zeit ab dort.</translation>
    </message>
    <message>
        <source>Landmark</source>
        <translation>Landmark</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>Keine Bedingung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nichts weiter</translation>
    </message>
    <message>
        <source>ORR among</source>
        <translation>ORR unter</translation>
    </message>
    <message>
        <source>One or more cut-offs. A value at a cut-off belongs above it.</source>
        <translation>Ein oder mehrere Cut-offs. Ein Wert genau auf einem Cut-off gehört zur höheren Gruppe.</translation>
    </message>
    <message>
        <source>Only where</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>Overall survival</source>
        <translation>Gesamtüberleben</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Grafiken</translation>
    </message>
    <message>
        <source>Progression-free</source>
        <translation>Progressionsfrei</translation>
    </message>
    <message>
        <source>RMST up to</source>
        <translation>RMST bis</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Split at</source>
        <translation>Teilen bei</translation>
    </message>
    <message>
        <source>Strata</source>
        <translation>Strata</translation>
    </message>
    <message>
        <source>Stratify by</source>
        <translation>Strata nach</translation>
    </message>
    <message>
        <source>Survival at</source>
        <translation>Überleben bei</translation>
    </message>
    <message>
        <source>Synthetic cohort</source>
        <translation>Synthetische Kohorte</translation>
    </message>
    <message>
        <source>TPS model</source>
        <translation>TPS-Modell</translation>
    </message>
    <message>
        <source>Test cohort</source>
        <translation>Testkohorte</translation>
    </message>
    <message>
        <source>Tests whether the treatment’s effect differs with this marker. To split a number, also group by it, with a cut-off.</source>
        <translation>Prüft, ob der Behandlungseffekt von diesem Marker abhängt. Um eine Zahl zu teilen, gruppieren Sie auch danach, mit einem Cut-off.</translation>
    </message>
    <message>
        <source>The AIPCO score from which a patient is AIPCO+. Moving it is marked on every plot.</source>
        <translation>Der AIPCO-Score, ab dem ein Patient AIPCO+ ist. Eine Verschiebung wird auf jeder Grafik vermerkt.</translation>
    </message>
    <message>
        <source>The horizon of the restricted mean survival time, in months.</source>
        <translation>Der Horizont der eingeschränkten mittleren Überlebenszeit, in Monaten.</translation>
    </message>
    <message>
        <source>The months at which to read survival off the curves.</source>
        <translation>Die Monate, zu denen das Überleben von den Kurven abgelesen wird.</translation>
    </message>
    <message>
        <source>The score that is set against PD-L1. It may be a column of the clinical table.</source>
        <translation>Der Score, der gegen PD-L1 aufgetragen wird. Er kann eine Spalte der klinischen Tabelle sein.</translation>
    </message>
    <message>
        <source>Time points and response</source>
        <translation>Zeitpunkte und Ansprechen</translation>
    </message>
    <message>
        <source>Training cohort</source>
        <translation>Trainingskohorte</translation>
    </message>
    <message>
        <source>Treatment</source>
        <translation>Behandlung</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Trials</translation>
    </message>
    <message>
        <source>Violins of</source>
        <translation>Violinen von</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegen %1</translation>
    </message>
    <message>
        <source>as in %1</source>
        <translation>z. B. %1</translation>
    </message>
    <message>
        <source>by category</source>
        <translation>nach Kategorie</translation>
    </message>
    <message>
        <source>each value</source>
        <translation>jedem Wert</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>per unit</source>
        <translation>pro Einheit</translation>
    </message>
    <message>
        <source>split at the median</source>
        <translation>am Median geteilt</translation>
    </message>
    <message>
        <source>the median</source>
        <translation>dem Median</translation>
    </message>
    <message>
        <source>usual cut-offs</source>
        <translation>üblichen Cut-offs</translation>
    </message>
</context>
<context>
    <name>TableCard</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy this table, to paste into a spreadsheet or a document</source>
        <translation>Diese Tabelle kopieren, zum Einfügen in eine Tabellenkalkulation oder ein Dokument</translation>
    </message>
</context>
<context>
    <name>TrainingWizard</name>
    <message>
        <source>%1 (download)</source>
        <translation>%1 (Download)</translation>
    </message>
    <message>
        <source>%1 for PatchCamelyon</source>
        <translation>%1 für PatchCamelyon</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 px</translation>
    </message>
    <message>
        <source>%1: give a whole number.</source>
        <translation>%1: Geben Sie eine ganze Zahl an.</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1: „%2“</translation>
    </message>
    <message>
        <source>A complete or partial response</source>
        <translation>Komplette oder partielle Remission</translation>
    </message>
    <message>
        <source>A folder of patches</source>
        <translation>Ein Ordner mit Patches</translation>
    </message>
    <message>
        <source>A frozen VGG16 with a new head, for 25 epochs.</source>
        <translation>Ein eingefrorenes VGG16 mit neuem Kopf, 25 Epochen lang.</translation>
    </message>
    <message>
        <source>A model can only learn from patients of both kinds.</source>
        <translation>Ein Modell kann nur aus Patienten beider Arten lernen.</translation>
    </message>
    <message>
        <source>A model to train further</source>
        <translation>Ein Modell zum Weitertrainieren</translation>
    </message>
    <message>
        <source>A network that maps a slide in one pass.</source>
        <translation>Ein Netz, das einen Schnitt in einem Durchgang kartiert.</translation>
    </message>
    <message>
        <source>A patient censored before it has no label</source>
        <translation>Ein davor zensierter Patient hat kein Label</translation>
    </message>
    <message>
        <source>A prepared training table</source>
        <translation>Eine vorbereitete Trainingstabelle</translation>
    </message>
    <message>
        <source>A pretrained network. Import your own under Models.</source>
        <translation>Ein vortrainiertes Netz. Ein eigenes importieren Sie unter Modelle.</translation>
    </message>
    <message>
        <source>A short run from the built-in detector.</source>
        <translation>Ein kurzer Lauf, ausgehend vom eingebauten Detektor.</translation>
    </message>
    <message>
        <source>AIPCO</source>
        <translation>AIPCO</translation>
    </message>
    <message>
        <source>About a minute: outline, train, look, correct and train again.</source>
        <translation>Etwa eine Minute: umranden, trainieren, ansehen, korrigieren und erneut trainieren.</translation>
    </message>
    <message>
        <source>Advanced settings</source>
        <translation>Erweiterte Einstellungen</translation>
    </message>
    <message>
        <source>Also learn from the other IHC slides, without labels (AC-GAN and autoencoders)</source>
        <translation>Auch aus den übrigen IHC-Schnitten lernen, ohne Labels (AC-GAN und Autoencoder)</translation>
    </message>
    <message>
        <source>Also train on shuffled labels</source>
        <translation>Auch mit permutierten Labels trainieren</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>As each slide says</source>
        <translation>Wie beim Schnitt angegeben</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>Wie in der Publikation</translation>
    </message>
    <message>
        <source>As in the paper: an objective response, from patches at %1 µm per pixel.</source>
        <translation>Wie in der Publikation: objektives Ansprechen, aus Patches mit %1 µm pro Pixel.</translation>
    </message>
    <message>
        <source>As in the paper: overall survival beyond 18 months, from patches at %1 µm per pixel.</source>
        <translation>Wie in der Publikation: Gesamtüberleben über 18 Monate, aus Patches mit %1 µm pro Pixel.</translation>
    </message>
    <message>
        <source>At least one patient with outlines needs the role Training.</source>
        <translation>Mindestens ein Patient mit Konturen braucht die Rolle Training.</translation>
    </message>
    <message>
        <source>Benefit means</source>
        <translation>Nutzen bedeutet</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Checking the slides and patients…</source>
        <translation>Schnitte und Patienten werden geprüft…</translation>
    </message>
    <message>
        <source>Choose the folder of patches</source>
        <translation>Ordner mit Patches wählen</translation>
    </message>
    <message>
        <source>Choose the folder.</source>
        <translation>Wählen Sie den Ordner.</translation>
    </message>
    <message>
        <source>Choose the table.</source>
        <translation>Wählen Sie die Tabelle.</translation>
    </message>
    <message>
        <source>Choose the training table</source>
        <translation>Trainingstabelle wählen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Cut-off</source>
        <translation>Cut-off</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Discard a training</source>
        <translation>Training verwerfen</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Verwerfen…</translation>
    </message>
    <message>
        <source>Each holds out a fifth of the training patients</source>
        <translation>Jedes hält ein Fünftel der Trainingspatienten zurück</translation>
    </message>
    <message>
        <source>Each is trained alike, and judged against the readers</source>
        <translation>Jedes wird gleich trainiert und an den Befundern gemessen</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Encoder</translation>
    </message>
    <message>
        <source>Estimate benefit from immunotherapy (AIPCO)</source>
        <translation>Nutzen einer Immuntherapie schätzen (AIPCO)</translation>
    </message>
    <message>
        <source>Find tumour on H&amp;E</source>
        <translation>Tumor auf H&amp;E finden</translation>
    </message>
    <message>
        <source>Fine-tunes a ResNet18, with varied staining.</source>
        <translation>Feinabstimmung eines ResNet18, mit variierter Färbung.</translation>
    </message>
    <message>
        <source>Flips and turns of each training patch</source>
        <translation>Spiegelungen und Drehungen jedes Trainingspatches</translation>
    </message>
    <message>
        <source>For another cancer, start from the nearer one.</source>
        <translation>Bei einem anderen Karzinom gehen Sie vom ähnlicheren aus.</translation>
    </message>
    <message>
        <source>For example: lung biopsies, our lab</source>
        <translation>Zum Beispiel: Lungenbiopsien, unser Labor</translation>
    </message>
    <message>
        <source>Give a cohort the role Cut-off, or split one three ways.</source>
        <translation>Geben Sie einer Kohorte die Rolle Cut-off oder teilen Sie eine in drei Teile.</translation>
    </message>
    <message>
        <source>Give steps or minutes, not both.</source>
        <translation>Geben Sie Schritte oder Minuten an, nicht beides.</translation>
    </message>
    <message>
        <source>Give the model a name.</source>
        <translation>Geben Sie dem Modell einen Namen.</translation>
    </message>
    <message>
        <source>Give the patches’ pixel size.</source>
        <translation>Geben Sie die Pixelgröße der Patches an.</translation>
    </message>
    <message>
        <source>Give the patients who had the immunotherapy the role Training, or split them.</source>
        <translation>Geben Sie den Patienten mit Immuntherapie die Rolle Training oder teilen Sie sie auf.</translation>
    </message>
    <message>
        <source>Give the threshold in months.</source>
        <translation>Geben Sie den Schwellenwert in Monaten an.</translation>
    </message>
    <message>
        <source>H&amp;E</source>
        <translation>H&amp;E</translation>
    </message>
    <message>
        <source>Head and neck cancer (HNSCC)</source>
        <translation>Kopf-Hals-Karzinom (HNSCC)</translation>
    </message>
    <message>
        <source>How should it be trained?</source>
        <translation>Wie soll es trainiert werden?</translation>
    </message>
    <message>
        <source>IHC</source>
        <translation>IHC</translation>
    </message>
    <message>
        <source>Import your spreadsheet and slides first.</source>
        <translation>Importieren Sie zuerst Ihre Tabelle und Ihre Schnitte.</translation>
    </message>
    <message>
        <source>Imported role</source>
        <translation>Importierte Rolle</translation>
    </message>
    <message>
        <source>In µm per pixel</source>
        <translation>In µm pro Pixel</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Lung cancer (NSCLC)</source>
        <translation>Lungenkarzinom (NSCLC)</translation>
    </message>
    <message>
        <source>Map PD-L1 regions for the TPS</source>
        <translation>PD-L1-Regionen für den TPS kartieren</translation>
    </message>
    <message>
        <source>Models in stage 1</source>
        <translation>Modelle in Stufe 1</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>No model was made.</source>
        <translation>Es wurde kein Modell erstellt.</translation>
    </message>
    <message>
        <source>No other network</source>
        <translation>Keinem anderen Netz</translation>
    </message>
    <message>
        <source>No patient has an H&amp;E slide yet. Add the folder of slides with the button below.</source>
        <translation>Noch kein Patient hat einen H&amp;E-Schnitt. Fügen Sie mit der Schaltfläche unten den Ordner der Schnitte hinzu.</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nicht verwendet</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Nothing is chosen yet</source>
        <translation>Noch nichts gewählt</translation>
    </message>
    <message>
        <source>Nothing is outlined yet. Open a slide, pick a class in the Annotate panel and draw a few regions of %1. This window can stay open.</source>
        <translation>Noch ist nichts umrandet. Öffnen Sie einen Schnitt, wählen Sie im Bereich Formen eine Klasse und zeichnen Sie einige Regionen für %1. Dieses Fenster kann offen bleiben.</translation>
    </message>
    <message>
        <source>Nothing was changed. Go back to put it right.</source>
        <translation>Nichts wurde geändert. Gehen Sie zurück, um es zu beheben.</translation>
    </message>
    <message>
        <source>One row for each slide and rater, with the columns patient, slide, role (train, validation or unlabelled), annotations and rater. Files are named relative to the table.</source>
        <translation>Eine Zeile je Schnitt und Befunder, mit den Spalten patient, slide, role (train, validation oder unlabelled), annotations und rater. Dateien werden relativ zur Tabelle angegeben.</translation>
    </message>
    <message>
        <source>One row for each slide, with the columns patient, slide and role (train, cutoff or test), and response (CR, PR, SD, PD) or os_months and os_event. For a spreadsheet laid out in any other way, choose “This study” and import it.</source>
        <translation>Eine Zeile je Schnitt, mit den Spalten patient, slide und role (train, cutoff oder test) sowie response (CR, PR, SD, PD) oder os_months und os_event. Für eine anders aufgebaute Tabelle wählen Sie „Diese Studie“ und importieren sie.</translation>
    </message>
    <message>
        <source>Or go on with an unfinished training</source>
        <translation>Oder ein unfertiges Training fortsetzen</translation>
    </message>
    <message>
        <source>Or minutes</source>
        <translation>Oder Minuten</translation>
    </message>
    <message>
        <source>Outlined</source>
        <translation>Umrandet</translation>
    </message>
    <message>
        <source>Outlined slides that are left out because their stain is not %1: %2.</source>
        <translation>Umrandete Schnitte, die ausgelassen werden, weil ihre Färbung nicht %1 ist: %2.</translation>
    </message>
    <message>
        <source>Outlined slides with no patient: %1. Give one patient’s slides the same role, or validation will look better than it is.</source>
        <translation>Umrandete Schnitte ohne Patient: %1. Geben Sie den Schnitten eines Patienten dieselbe Rolle, sonst sieht die Validierung besser aus, als sie ist.</translation>
    </message>
    <message>
        <source>Overall survival beyond a threshold</source>
        <translation>Gesamtüberleben über einem Schwellenwert</translation>
    </message>
    <message>
        <source>PD-L1 regions</source>
        <translation>PD-L1-Regionen</translation>
    </message>
    <message>
        <source>Patch scale</source>
        <translation>Patch-Maßstab</translation>
    </message>
    <message>
        <source>Patch size</source>
        <translation>Patch-Größe</translation>
    </message>
    <message>
        <source>Patches per slide</source>
        <translation>Patches pro Schnitt</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Pixelgröße</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>Vorbereitung</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Voreinstellung</translation>
    </message>
    <message>
        <source>Progression-free beyond a threshold</source>
        <translation>Progressionsfrei über einem Schwellenwert</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>ResNet18 on 100 small patches a slide, for a first look.</source>
        <translation>ResNet18 mit 100 kleinen Patches je Schnitt, für einen ersten Eindruck.</translation>
    </message>
    <message>
        <source>ResNet50, 8 views of each patch and 100 epochs. Slow without a GPU.</source>
        <translation>ResNet50, 8 Ansichten je Patch und 100 Epochen. Ohne GPU langsam.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Resume goes on from the last checkpoint, now or on another day.</source>
        <translation>„Fortsetzen“ macht beim letzten Zwischenstand weiter, jetzt oder an einem anderen Tag.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Select several rows to give them one role.</source>
        <translation>Wählen Sie mehrere Zeilen aus, um ihnen dieselbe Rolle zu geben.</translation>
    </message>
    <message>
        <source>Shown with every result</source>
        <translation>Erscheint bei jedem Ergebnis</translation>
    </message>
    <message>
        <source>Split: 60% training, 20% cut-off, 20% test</source>
        <translation>Teilen: 60% Training, 20% Cut-off, 20% Test</translation>
    </message>
    <message>
        <source>Split: 70% training, 30% test</source>
        <translation>Teilen: 70% Training, 30% Test</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgehen von</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>TC+, TC- and Stroma</source>
        <translation>TC+, TC- und Stroma</translation>
    </message>
    <message>
        <source>TPS read</source>
        <translation>TPS befundet</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx *.xlsm);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt *.xlsx *.xlsm);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Tells others where it can be trusted</source>
        <translation>Sagt anderen, wo man ihm vertrauen kann</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>That should find nothing</source>
        <translation>Dabei sollte nichts gefunden werden</translation>
    </message>
    <message>
        <source>The AC-GAN, for 200,000 steps. It needs a GPU.</source>
        <translation>Das AC-GAN, 200 000 Schritte lang. Es braucht eine GPU.</translation>
    </message>
    <message>
        <source>The built-in detector’s (no download)</source>
        <translation>Der des eingebauten Detektors (kein Download)</translation>
    </message>
    <message>
        <source>The curves appear here once the learning starts.</source>
        <translation>Die Kurven erscheinen hier, sobald das Lernen beginnt.</translation>
    </message>
    <message>
        <source>The encoder’s</source>
        <translation>Die des Encoders</translation>
    </message>
    <message>
        <source>The folder holds two folders of small pictures, named tumor and other.</source>
        <translation>Der Ordner enthält zwei Ordner mit kleinen Bildern, namens tumor und other.</translation>
    </message>
    <message>
        <source>The indication’s</source>
        <translation>Der der Indikation</translation>
    </message>
    <message>
        <source>The model learns from the regions outlined as TC+, TC-, Stroma and so on, where all who outlined a slide agree.</source>
        <translation>Das Modell lernt aus den als TC+, TC-, Stroma usw. umrandeten Regionen, soweit alle, die einen Schnitt umrandet haben, übereinstimmen.</translation>
    </message>
    <message>
        <source>The model learns from the regions outlined as Tumor, against Other, Stroma and the like, where all who outlined a slide agree.</source>
        <translation>Das Modell lernt aus den als Tumor umrandeten Regionen, gegenüber Andere, Stroma und Ähnlichem, soweit alle, die einen Schnitt umrandet haben, übereinstimmen.</translation>
    </message>
    <message>
        <source>The model will be saved in %1</source>
        <translation>Das Modell wird gespeichert in %1</translation>
    </message>
    <message>
        <source>The most that are sampled. Time grows with it.</source>
        <translation>Höchstens so viele werden gezogen. Die Dauer wächst damit.</translation>
    </message>
    <message>
        <source>The paper’s three stages, with a small head that trains fast.</source>
        <translation>Die drei Stufen der Publikation, mit einem kleinen Kopf, der schnell trainiert.</translation>
    </message>
    <message>
        <source>The preset’s</source>
        <translation>Laut Voreinstellung</translation>
    </message>
    <message>
        <source>The same seed gives the same model on this computer</source>
        <translation>Derselbe Seed ergibt auf diesem Computer dasselbe Modell</translation>
    </message>
    <message>
        <source>The seed then no longer fixes the model</source>
        <translation>Der Seed legt das Modell dann nicht mehr fest</translation>
    </message>
    <message>
        <source>The study does not have this endpoint for the training patients.</source>
        <translation>Die Studie hat diesen Endpunkt für die Trainingspatienten nicht.</translation>
    </message>
    <message>
        <source>This cannot be trained yet</source>
        <translation>Das lässt sich noch nicht trainieren</translation>
    </message>
    <message>
        <source>This study</source>
        <translation>Diese Studie</translation>
    </message>
    <message>
        <source>This study has no patients yet. Import your spreadsheet with the button below, then add the folder of slides.</source>
        <translation>Diese Studie hat noch keine Patienten. Importieren Sie mit der Schaltfläche unten Ihre Tabelle und fügen Sie dann den Ordner der Schnitte hinzu.</translation>
    </message>
    <message>
        <source>Threshold, months</source>
        <translation>Schwellenwert, Monate</translation>
    </message>
    <message>
        <source>Tissue</source>
        <translation>Gewebe</translation>
    </message>
    <message>
        <source>Trained on</source>
        <translation>Trainiert mit</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Training patients must all have had the immunotherapy. The cut-off is set on other patients, in the paper the standard-of-care arm. Test patients show whether the model works, best if they are from another trial. With only one cohort, split it.</source>
        <translation>Alle Trainingspatienten müssen die Immuntherapie erhalten haben. Der Cut-off wird an anderen Patienten bestimmt, in der Publikation am Standardtherapie-Arm. Testpatienten zeigen, ob das Modell funktioniert, am besten aus einem anderen Trial. Haben Sie nur eine Kohorte, teilen Sie sie.</translation>
    </message>
    <message>
        <source>Training patients with a slide: %1 benefited, %2 did not, and %3 have no label.</source>
        <translation>Trainingspatienten mit Schnitt: %1 mit Nutzen, %2 ohne, %3 ohne Label.</translation>
    </message>
    <message>
        <source>Training “%1”</source>
        <translation>„%1“ wird trainiert</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Trial</translation>
    </message>
    <message>
        <source>Tumor and Other</source>
        <translation>„Tumor“ und „Andere“</translation>
    </message>
    <message>
        <source>Tumour detector</source>
        <translation>Tumordetektor</translation>
    </message>
    <message>
        <source>Use all of it, not only detected tumour</source>
        <translation>Alles verwenden, nicht nur erkannten Tumor</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Validation patients are kept from it, and show how well it does.</source>
        <translation>Validierungspatienten werden ihm vorenthalten und zeigen, wie gut es ist.</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Views: a patch has at most 8 flips and turns.</source>
        <translation>Ansichten: Ein Patch hat höchstens 8 Spiegelungen und Drehungen.</translation>
    </message>
    <message>
        <source>What counts as benefit?</source>
        <translation>Was gilt als Nutzen?</translation>
    </message>
    <message>
        <source>What should the model do?</source>
        <translation>Was soll das Modell tun?</translation>
    </message>
    <message>
        <source>What “%1” has learnt so far will be lost. Slides and outlines stay.</source>
        <translation>Was „%1“ bisher gelernt hat, geht verloren. Schnitte und Konturen bleiben.</translation>
    </message>
    <message>
        <source>Which outlines does it learn from?</source>
        <translation>Aus welchen Konturen lernt es?</translation>
    </message>
    <message>
        <source>Which patients play which role?</source>
        <translation>Welche Patienten haben welche Rolle?</translation>
    </message>
    <message>
        <source>With H&amp;E</source>
        <translation>Mit H&amp;E</translation>
    </message>
    <message>
        <source>With this preset, epochs</source>
        <translation>Bei dieser Voreinstellung Epochen</translation>
    </message>
    <message>
        <source>You can close this window and go on working. The status bar brings it back.</source>
        <translation>Sie können dieses Fenster schließen und weiterarbeiten. Die Statusleiste holt es zurück.</translation>
    </message>
    <message>
        <source>You need H&amp;E slides, and a spreadsheet with each patient’s response or survival. Nothing has to be outlined.</source>
        <translation>Sie brauchen H&amp;E-Schnitte und eine Tabelle mit Ansprechen oder Überleben jedes Patienten. Nichts muss umrandet werden.</translation>
    </message>
    <message>
        <source>You need PD-L1 slides on which some positive tumour (TC+), negative tumour (TC-) and stroma are outlined. A few regions are enough to start.</source>
        <translation>Sie brauchen PD-L1-Schnitte, auf denen etwas positiver Tumor (TC+), negativer Tumor (TC-) und Stroma umrandet sind. Für den Anfang genügen wenige Regionen.</translation>
    </message>
    <message>
        <source>You need slides with Tumor and Other outlines, or a folder of patches. Train one if the built-in detector does badly on your tissue.</source>
        <translation>Sie brauchen Schnitte mit Konturen „Tumor“ und „Andere“ oder einen Ordner mit Patches. Trainieren Sie einen, wenn der eingebaute Detektor bei Ihrem Gewebe schlecht abschneidet.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>“%1” did not finish</source>
        <translation>„%1“ wurde nicht fertig</translation>
    </message>
    <message>
        <source>“%1” is ready to train</source>
        <translation>„%1“ ist bereit zum Training</translation>
    </message>
    <message>
        <source>“%1” was stopped</source>
        <translation>„%1“ wurde angehalten</translation>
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
        <translation>Am Mauszeiger: %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>WandTool</name>
    <message>
        <source>Click or drag over an area of like colour · Zoom sets the detail · Ctrl cuts it out</source>
        <translation>Eine Fläche ähnlicher Farbe anklicken oder überstreichen · Der Zoom bestimmt die Feinheit · Strg schneidet sie aus</translation>
    </message>
    <message>
        <source>The wand could not read this part of the slide.</source>
        <translation>Der Zauberstab konnte diesen Teil des Schnitts nicht lesen.</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Zauberstab</translation>
    </message>
</context>
<context>
    <name>immunoslide::AccessBanner</name>
    <message>
        <source>Blinded round.</source>
        <translation>Verblindete Runde.</translation>
    </message>
    <message>
        <source>Its file or folder cannot be written, so nothing can be added or changed.</source>
        <translation>Ihre Datei oder ihr Ordner ist nicht beschreibbar, daher lässt sich nichts hinzufügen oder ändern.</translation>
    </message>
    <message>
        <source>Read-only study.</source>
        <translation>Schreibgeschützte Studie.</translation>
    </message>
    <message>
        <source>You are reading as %1. Other raters’ work, model results and outcomes are withheld.</source>
        <translation>Sie befunden als %1. Die Arbeit anderer Befunder, Modellergebnisse und Verläufe bleiben verborgen.</translation>
    </message>
</context>
<context>
    <name>immunoslide::AnalysisActions</name>
    <message>
        <source>Detect tumour</source>
        <translation>Tumor erkennen</translation>
    </message>
    <message>
        <source>Detect tumour with another model…</source>
        <translation>Tumor mit anderem Modell erkennen…</translation>
    </message>
    <message>
        <source>Estimate benefit from immunotherapy on an H&amp;E slide</source>
        <translation>Nutzen einer Immuntherapie an einem H&amp;E-Schnitt schätzen</translation>
    </message>
    <message>
        <source>Map PD-L1 (TPS)…</source>
        <translation>PD-L1 (TPS)…</translation>
    </message>
    <message>
        <source>Map tumour on an H&amp;E slide</source>
        <translation>Tumor auf einem H&amp;E-Schnitt kartieren</translation>
    </message>
    <message>
        <source>Pixel size…</source>
        <translation>Pixelgröße…</translation>
    </message>
    <message>
        <source>Score AIPCO…</source>
        <translation>AIPCO-Score…</translation>
    </message>
    <message>
        <source>Score PD-L1 on an IHC slide, by a model or by counting cells</source>
        <translation>PD-L1 an einem IHC-Schnitt bewerten, per Modell oder durch Zählen der Zellen</translation>
    </message>
</context>
<context>
    <name>immunoslide::AnnotationActions</name>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Delete shapes</source>
        <translation>Formen löschen</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Fill holes</source>
        <translation>Löcher füllen</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>Freihand</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinigen</translation>
    </message>
    <message>
        <source>Name of the class, for every slide in this study:</source>
        <translation>Name der Klasse, für jeden Schnitt dieser Studie:</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>Neue Klasse…</translation>
    </message>
    <message>
        <source>Next conflict</source>
        <translation>Nächster Konflikt</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygon</translation>
    </message>
    <message>
        <source>Previous conflict</source>
        <translation>Vorheriger Konflikt</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Select all my shapes</source>
        <translation>Alle meine Formen auswählen</translation>
    </message>
    <message>
        <source>Select and reshape</source>
        <translation>Auswählen und umformen</translation>
    </message>
    <message>
        <source>Split into parts</source>
        <translation>In Teile zerlegen</translation>
    </message>
    <message>
        <source>Subtract from the first selected</source>
        <translation>Von der zuerst ausgewählten abziehen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Wand</source>
        <translation>Zauberstab</translation>
    </message>
</context>
<context>
    <name>immunoslide::AnnotationEditor</name>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>Change class</source>
        <translation>Klasse ändern</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Fill holes</source>
        <translation>Löcher füllen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinigen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Settle conflict</source>
        <translation>Konflikt entscheiden</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Zerlegen</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>That would leave nothing. Select the shape to cut from first.</source>
        <translation>Dann bliebe nichts übrig. Wählen Sie zuerst die Form aus, von der abgezogen wird.</translation>
    </message>
    <message>
        <source>The merged shape is %1, the class of the first one selected.</source>
        <translation>Die vereinigte Form ist %1, die Klasse der zuerst ausgewählten.</translation>
    </message>
    <message>
        <source>The other shapes do not overlap the first one selected.</source>
        <translation>Die anderen Formen überlappen die zuerst ausgewählte nicht.</translation>
    </message>
    <message>
        <source>adjudicated by %1</source>
        <translation>entschieden von %1</translation>
    </message>
    <message>
        <source>“%1” changed nothing. %2</source>
        <translation>„%1“ hat nichts geändert. %2</translation>
    </message>
</context>
<context>
    <name>immunoslide::AnnotationExchange</name>
    <message>
        <source>%1 was imported, so it is not replaced. Choose another name.</source>
        <translation>%1 wurde importiert und wird daher nicht ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 was not imported, because the slide changed.</source>
        <translation>%1 wurde nicht importiert, weil der Schnitt gewechselt hat.</translation>
    </message>
    <message>
        <source>%1 was not imported, because the study changed.</source>
        <translation>%1 wurde nicht importiert, weil die Studie gewechselt hat.</translation>
    </message>
    <message>
        <source>A file holds one rater’s shapes. Export those by:</source>
        <translation>Eine Datei enthält die Formen eines Befunders. Exportieren Sie die von:</translation>
    </message>
    <message>
        <source>Annotations from QuPath, ASAP, ImageScope or NDP.view (*.geojson *.json *.xml *.ndpa);;All files (*)</source>
        <translation>Annotationen aus QuPath, ASAP, ImageScope oder NDP.view (*.geojson *.json *.xml *.ndpa);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Export agreed regions</source>
        <translation>Übereinstimmende Regionen exportieren</translation>
    </message>
    <message>
        <source>Export agreed regions…</source>
        <translation>Übereinstimmende Regionen exportieren…</translation>
    </message>
    <message>
        <source>Export annotations</source>
        <translation>Annotationen exportieren</translation>
    </message>
    <message>
        <source>Export annotations…</source>
        <translation>Annotationen exportieren…</translation>
    </message>
    <message>
        <source>Exported %1 to %2.</source>
        <translation>%1 nach %2 exportiert.</translation>
    </message>
    <message>
        <source>Import annotations</source>
        <translation>Annotationen importieren</translation>
    </message>
    <message>
        <source>Import annotations…</source>
        <translation>Annotationen importieren…</translation>
    </message>
    <message>
        <source>Imported %1 as drawn by %2.</source>
        <translation>%1 importiert, als gezeichnet von %2.</translation>
    </message>
    <message>
        <source>Open the slide that %1 belongs to, and then import it.</source>
        <translation>Öffnen Sie den Schnitt, zu dem %1 gehört, und importieren Sie die Datei dann.</translation>
    </message>
    <message>
        <source>QuPath GeoJSON (*.geojson);;ASAP XML (*.xml)</source>
        <translation>QuPath GeoJSON (*.geojson);;ASAP XML (*.xml)</translation>
    </message>
    <message>
        <source>The raters agree nowhere on this slide, so no file was written.</source>
        <translation>Die Befunder stimmen auf diesem Schnitt nirgends überein, daher wurde keine Datei geschrieben.</translation>
    </message>
    <message>
        <source>The slide already had the other %1.</source>
        <translation>Schon auf dem Schnitt vorhanden: %1.</translation>
    </message>
    <message>
        <source>agreed</source>
        <translation>Konsens</translation>
    </message>
</context>
<context>
    <name>immunoslide::AnnotationPanel</name>
    <message>
        <source>%1 of %2 raters ▾</source>
        <translation>%1 von %2 Befundern ▾</translation>
    </message>
    <message>
        <source>All raters ▾</source>
        <translation>Alle Befunder ▾</translation>
    </message>
    <message>
        <source>Choose whose shapes are shown</source>
        <translation>Wählen, wessen Formen gezeigt werden</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>Konkordanz</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Drawing as %1</source>
        <translation>Sie zeichnen als %1</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>Neue Klasse…</translation>
    </message>
    <message>
        <source>On this slide</source>
        <translation>Auf diesem Schnitt</translation>
    </message>
    <message>
        <source>Open a slide to draw</source>
        <translation>Zum Zeichnen einen Schnitt öffnen</translation>
    </message>
    <message>
        <source>The study is read-only</source>
        <translation>Die Studie ist schreibgeschützt</translation>
    </message>
</context>
<context>
    <name>immunoslide::AssayChoice</name>
    <message>
        <source>%1: give this profile a name of its own, as %2 is taken.</source>
        <translation>%1: Geben Sie diesem Profil einen eigenen Namen, da %2 vergeben ist.</translation>
    </message>
    <message>
        <source>Assay</source>
        <translation>Assay</translation>
    </message>
    <message>
        <source>Assay profiles (*.json)</source>
        <translation>Assay-Profile (*.json)</translation>
    </message>
    <message>
        <source>Open a profile…</source>
        <translation>Profil öffnen…</translation>
    </message>
    <message>
        <source>Open an assay profile</source>
        <translation>Assay-Profil öffnen</translation>
    </message>
</context>
<context>
    <name>immunoslide::CheckDialog</name>
    <message>
        <source>Check the cohort</source>
        <translation>Kohorte prüfen</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Does not open</source>
        <translation>Öffnet sich nicht</translation>
    </message>
    <message>
        <source>Double-click a finding to see its slide.</source>
        <translation>Ein Doppelklick auf einen Hinweis zeigt seinen Schnitt.</translation>
    </message>
    <message>
        <source>Every slide opens and has a pixel size, a patient and a stain, and none looks like a duplicate.</source>
        <translation>Jeder Schnitt öffnet sich und hat Pixelgröße, Patient und Färbung, und keiner sieht wie ein Duplikat aus.</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>No patient</source>
        <translation>Kein Patient</translation>
    </message>
    <message>
        <source>No pixel size</source>
        <translation>Keine Pixelgröße</translation>
    </message>
    <message>
        <source>No slide</source>
        <translation>Kein Schnitt</translation>
    </message>
    <message>
        <source>No stain</source>
        <translation>Keine Färbung</translation>
    </message>
    <message>
        <source>Possible duplicate</source>
        <translation>Mögliches Duplikat</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>Neu verknüpfen…</translation>
    </message>
    <message>
        <source>Seen in training</source>
        <translation>Im Training gesehen</translation>
    </message>
    <message>
        <source>Slides checked: %L1. All is well.</source>
        <translation>Geprüfte Schnitte: %L1. Alles in Ordnung.</translation>
    </message>
    <message>
        <source>Slides checked: %L1. Findings: %L2.</source>
        <translation>Geprüfte Schnitte: %L1. Hinweise: %L2.</translation>
    </message>
    <message>
        <source>Study or model</source>
        <translation>Studie oder Modell</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
</context>
<context>
    <name>immunoslide::ClassTable</name>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>The area of the shapes by %1. Overlaps count once.</source>
        <translation>Die Fläche der Formen von %1. Überlappungen zählen einmal.</translation>
    </message>
    <message>
        <source>The area of your shapes. Overlaps count once. Hide your shapes to see another rater’s areas.</source>
        <translation>Die Fläche Ihrer Formen. Überlappungen zählen einmal. Blenden Sie Ihre Formen aus, um die Flächen eines anderen Befunders zu sehen.</translation>
    </message>
    <message>
        <source>The classes’ areas could not be measured. %1</source>
        <translation>Die Flächen der Klassen konnten nicht gemessen werden. %1</translation>
    </message>
    <message>
        <source>Your area</source>
        <translation>Ihre Fläche</translation>
    </message>
</context>
<context>
    <name>immunoslide::ClusterChoice</name>
    <message>
        <source>Cluster settings…</source>
        <translation>Cluster-Einstellungen…</translation>
    </message>
    <message>
        <source>Slurm cluster</source>
        <translation>Slurm-Cluster</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
</context>
<context>
    <name>immunoslide::ClusterScoring</name>
    <message>
        <source>Scoring on the cluster failed. %1</source>
        <translation>Die Bewertung auf dem Cluster ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>The job goes on if you close ImmunoSlide. Its results are collected when you open this study again.</source>
        <translation>Der Auftrag läuft weiter, wenn Sie ImmunoSlide schließen. Seine Ergebnisse werden abgeholt, sobald Sie diese Studie wieder öffnen.</translation>
    </message>
</context>
<context>
    <name>immunoslide::ClusterWatch</name>
    <message>
        <source>Slides done on the cluster: %L1 of %L2</source>
        <translation>Auf dem Cluster fertige Schnitte: %L1 von %L2</translation>
    </message>
    <message>
        <source>Slides that failed: %L1. The first: %2</source>
        <translation>Fehlgeschlagene Schnitte: %L1. Der erste: %2</translation>
    </message>
    <message>
        <source>Submitting to the cluster</source>
        <translation>Wird beim Cluster eingereicht</translation>
    </message>
    <message>
        <source>Tasks running: %L1</source>
        <translation>Laufende Teilaufgaben: %L1</translation>
    </message>
    <message>
        <source>The cluster has finished. Slides done: %L1.</source>
        <translation>Der Cluster ist fertig. Fertige Schnitte: %L1.</translation>
    </message>
    <message>
        <source>The result was not stored: %1</source>
        <translation>Das Ergebnis wurde nicht gespeichert: %1</translation>
    </message>
    <message>
        <source>Waiting in the queue</source>
        <translation>In der Warteschlange</translation>
    </message>
    <message>
        <source>Waiting in the queue (%1)</source>
        <translation>In der Warteschlange (%1)</translation>
    </message>
</context>
<context>
    <name>immunoslide::CohortList</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter: any text, or age&gt;=65</source>
        <translation>Filter: beliebiger Text oder age&gt;=65</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>Patient %1 has no slide yet. Add a folder of slides to match them.</source>
        <translation>Patient %1 hat noch keinen Schnitt. Fügen Sie einen Ordner mit Schnitten hinzu, um sie zuzuordnen.</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Patients (%L1)</source>
        <translation>Patienten (%L1)</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Rows must have every word. To test one column, write its name with =, !=, &lt;, &lt;=, &gt; or &gt;=. Put quotes around a name or value with spaces.</source>
        <translation>Zeilen müssen jedes Wort enthalten. Um eine Spalte zu prüfen, schreiben Sie ihren Namen mit =, !=, &lt;, &lt;=, &gt; oder &gt;=. Namen oder Werte mit Leerzeichen gehören in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Showing %L1 of %L2. Double-click a row to open its slide.</source>
        <translation>%L1 von %L2 angezeigt. Ein Doppelklick auf eine Zeile öffnet ihren Schnitt.</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>Slides (%L1)</source>
        <translation>Schnitte (%L1)</translation>
    </message>
</context>
<context>
    <name>immunoslide::CohortPage</name>
    <message>
        <source>%1 None is missing.</source>
        <translation>%1 Keiner fehlt.</translation>
    </message>
    <message>
        <source>%1 Still missing: %2.</source>
        <translation>%1 Es fehlen noch: %2.</translation>
    </message>
    <message>
        <source>Add a folder of slides</source>
        <translation>Ordner mit Schnitten hinzufügen</translation>
    </message>
    <message>
        <source>Add folder of slides…</source>
        <translation>Ordner mit Schnitten hinzufügen…</translation>
    </message>
    <message>
        <source>Add folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Check cohort…</source>
        <translation>Kohorte prüfen…</translation>
    </message>
    <message>
        <source>Check…</source>
        <translation>Prüfen…</translation>
    </message>
    <message>
        <source>Find moved or renamed slides in a folder, by their content</source>
        <translation>Verschobene oder umbenannte Schnitte in einem Ordner anhand ihres Inhalts finden</translation>
    </message>
    <message>
        <source>Find slides that do not open, have no pixel size or are duplicates</source>
        <translation>Schnitte finden, die sich nicht öffnen, keine Pixelgröße haben oder Duplikate sind</translation>
    </message>
    <message>
        <source>Import a clinical table as it is, from CSV, TSV or xlsx. You say what its columns mean, and see the result before anything is stored. Then add the folder of slides, which are matched to the patients by name.</source>
        <translation>Importieren Sie eine klinische Tabelle, wie sie ist, aus CSV, TSV oder xlsx. Sie geben an, was die Spalten bedeuten, und sehen das Ergebnis, bevor etwas gespeichert wird. Fügen Sie dann den Ordner der Schnitte hinzu, die den Patienten über den Namen zugeordnet werden.</translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation>Tabelle importieren</translation>
    </message>
    <message>
        <source>Import table…</source>
        <translation>Tabelle importieren…</translation>
    </message>
    <message>
        <source>Looking for the slides…</source>
        <translation>Schnitte werden gesucht…</translation>
    </message>
    <message>
        <source>Match a folder’s slides to the patients</source>
        <translation>Die Schnitte eines Ordners den Patienten zuordnen</translation>
    </message>
    <message>
        <source>No study is open.</source>
        <translation>Keine Studie ist geöffnet.</translation>
    </message>
    <message>
        <source>Nothing can be added while you are reading a blinded round.</source>
        <translation>Während Sie eine verblindete Runde befunden, lässt sich nichts hinzufügen.</translation>
    </message>
    <message>
        <source>Patients and their clinical data, from CSV, TSV or xlsx</source>
        <translation>Patienten und ihre klinischen Daten, aus CSV, TSV oder xlsx</translation>
    </message>
    <message>
        <source>Patients are hidden</source>
        <translation>Die Patienten sind verborgen</translation>
    </message>
    <message>
        <source>Relink moved slides…</source>
        <translation>Verschobene Schnitte neu verknüpfen…</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>Neu verknüpfen…</translation>
    </message>
    <message>
        <source>Run a model on every slide that it has not done yet</source>
        <translation>Ein Modell auf jeden Schnitt anwenden, den es noch nicht bewertet hat</translation>
    </message>
    <message>
        <source>Score cohort…</source>
        <translation>Kohorte bewerten…</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>Wird bewertet…</translation>
    </message>
    <message>
        <source>Slides relinked: %L1.</source>
        <translation>Neu verknüpfte Schnitte: %L1.</translation>
    </message>
    <message>
        <source>Start with your patients</source>
        <translation>Beginnen Sie mit Ihren Patienten</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx *.xlsm);;All files (*)</source>
        <translation>Tabellen (*.csv *.tsv *.txt *.xlsx *.xlsm);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>This study is read-only.</source>
        <translation>Diese Studie ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Where are the slides now?</source>
        <translation>Wo liegen die Schnitte jetzt?</translation>
    </message>
    <message>
        <source>You are reading a blinded round. Patients, outcomes and results appear once it is unblinded.</source>
        <translation>Sie befunden eine verblindete Runde. Patienten, Verläufe und Ergebnisse erscheinen nach der Entblindung.</translation>
    </message>
</context>
<context>
    <name>immunoslide::CohortPicker</name>
    <message>
        <source>All arms</source>
        <translation>Alle Arme</translation>
    </message>
    <message>
        <source>All roles</source>
        <translation>Alle Rollen</translation>
    </message>
    <message>
        <source>All trials</source>
        <translation>Alle Trials</translation>
    </message>
</context>
<context>
    <name>immunoslide::ConcordancePage</name>
    <message>
        <source>%1 (%2 of it)</source>
        <translation>%1 (%2 davon)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 and %2: Dice %3, or %4 where both drew something</source>
        <translation>%1 und %2: Dice %3, oder %4, wo beide etwas gezeichnet haben</translation>
    </message>
    <message>
        <source>%1 conflicts</source>
        <translation>%1 Konflikte</translation>
    </message>
    <message>
        <source>%1 of %2 raters ▾</source>
        <translation>%1 von %2 Befundern ▾</translation>
    </message>
    <message>
        <source>%1. Settle it as:</source>
        <translation>%1. Entscheiden als:</translation>
    </message>
    <message>
        <source>%1: %2 discarded</source>
        <translation>%1: %2 verworfen</translation>
    </message>
    <message>
        <source>1 conflict</source>
        <translation>1 Konflikt</translation>
    </message>
    <message>
        <source>Agreed</source>
        <translation>Konsens</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>All that was annotated and is not agreed. It is left out of training.</source>
        <translation>Alles, was annotiert wurde und ohne Konsens ist. Es wird nicht zum Training verwendet.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>By majority</source>
        <translation>Nach Mehrheit</translation>
    </message>
    <message>
        <source>Choose the raters to compare</source>
        <translation>Befunder zum Vergleich wählen</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Class to draw in</source>
        <translation>Klasse zum Zeichnen</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Wird verglichen…</translation>
    </message>
    <message>
        <source>Conflict %1 of %2</source>
        <translation>Konflikt %1 von %2</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dice</translation>
    </message>
    <message>
        <source>Dice by class</source>
        <translation>Dice nach Klasse</translation>
    </message>
    <message>
        <source>Dice is the mean over pairs of raters, before adjudication.</source>
        <translation>Dice ist das Mittel über die Befunderpaare, vor der Entscheidung.</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Verworfen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>No conflicts</source>
        <translation>Keine Konflikte</translation>
    </message>
    <message>
        <source>On this page the tools draw in the adjudication layer. No rater’s shapes change.</source>
        <translation>Auf dieser Seite zeichnen die Werkzeuge in der Entscheidungsebene. Die Formen der Befunder bleiben unverändert.</translation>
    </message>
    <message>
        <source>Open a slide to compare its raters.</source>
        <translation>Öffnen Sie einen Schnitt, um seine Befunder zu vergleichen.</translation>
    </message>
    <message>
        <source>Press N to go through them, largest first.</source>
        <translation>Mit N gehen Sie sie durch, die größten zuerst.</translation>
    </message>
    <message>
        <source>Tools adjudicate as</source>
        <translation>Werkzeuge entscheiden als</translation>
    </message>
    <message>
        <source>Unanimous</source>
        <translation>Einstimmig</translation>
    </message>
    <message>
        <source>Whether all the raters must give an area the same class, or more than half of them</source>
        <translation>Ob alle Befunder einer Fläche dieselbe Klasse geben müssen oder mehr als die Hälfte</translation>
    </message>
    <message>
        <source>an adjudicator</source>
        <translation>Entscheider</translation>
    </message>
</context>
<context>
    <name>immunoslide::ConcordanceReview</name>
    <message>
        <source>Agreed</source>
        <translation>Konsens</translation>
    </message>
    <message>
        <source>Choose at least two raters to compare.</source>
        <translation>Wählen Sie mindestens zwei Befunder zum Vergleich.</translation>
    </message>
    <message>
        <source>Concordance</source>
        <translation>Konkordanz</translation>
    </message>
    <message>
        <source>Concordance needs shapes from two or more raters. Import another rater’s annotations, or merge a reader’s package.</source>
        <translation>Für die Konkordanz braucht es Formen von mindestens zwei Befundern. Importieren Sie die Annotationen eines weiteren oder führen Sie ein Befunderpaket zusammen.</translation>
    </message>
    <message>
        <source>Conflict %1</source>
        <translation>Konflikt %1</translation>
    </message>
    <message>
        <source>Conflicting</source>
        <translation>Widersprüchlich</translation>
    </message>
    <message>
        <source>Marked Exclude</source>
        <translation>Als Ausschluss markiert</translation>
    </message>
    <message>
        <source>No conflict is left on this slide.</source>
        <translation>Auf diesem Schnitt ist kein Konflikt mehr offen.</translation>
    </message>
    <message>
        <source>Open a slide to compare its raters.</source>
        <translation>Öffnen Sie einen Schnitt, um seine Befunder zu vergleichen.</translation>
    </message>
    <message>
        <source>Other raters’ shapes are withheld while you read a blinded round.</source>
        <translation>Die Formen anderer Befunder bleiben verborgen, während Sie eine verblindete Runde befunden.</translation>
    </message>
    <message>
        <source>Seen by one</source>
        <translation>Nur von einem gesehen</translation>
    </message>
    <message>
        <source>Seen by too few</source>
        <translation>Von zu wenigen gesehen</translation>
    </message>
    <message>
        <source>The raters could not be compared. %1</source>
        <translation>Die Befunder konnten nicht verglichen werden. %1</translation>
    </message>
</context>
<context>
    <name>immunoslide::CorrectionBar</name>
    <message>
        <source>Apply the earlier run’s corrections</source>
        <translation>Korrekturen des früheren Laufs anwenden</translation>
    </message>
    <message>
        <source>Count as tumour</source>
        <translation>Als Tumor zählen</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>Draw around a region on the slide</source>
        <translation>Eine Region auf dem Schnitt umfahren</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>Make %1</source>
        <translation>Zu %1 machen</translation>
    </message>
    <message>
        <source>Make lymphocytes</source>
        <translation>Zu Lymphozyten machen</translation>
    </message>
    <message>
        <source>Make negative</source>
        <translation>Negativ machen</translation>
    </message>
    <message>
        <source>Make positive</source>
        <translation>Positiv machen</translation>
    </message>
    <message>
        <source>Make stroma</source>
        <translation>Zu Stroma machen</translation>
    </message>
    <message>
        <source>No corrections</source>
        <translation>Keine Korrekturen</translation>
    </message>
    <message>
        <source>Redo the correction</source>
        <translation>Korrektur wiederholen</translation>
    </message>
    <message>
        <source>Remove all corrections</source>
        <translation>Alle Korrekturen entfernen</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>Bisher: %1</translation>
    </message>
    <message>
        <source>Undo the last correction</source>
        <translation>Letzte Korrektur rückgängig machen</translation>
    </message>
    <message>
        <source>What a drawn region does</source>
        <translation>Was eine gezeichnete Region bewirkt</translation>
    </message>
</context>
<context>
    <name>immunoslide::CorrectionTool</name>
    <message>
        <source>%1: drag around a region. Esc ends drawing.</source>
        <translation>%1: Umfahren Sie eine Region. Esc beendet das Zeichnen.</translation>
    </message>
</context>
<context>
    <name>immunoslide::DemoBanner</name>
    <message>
        <source>Building the demo; look around meanwhile.</source>
        <translation>Die Demo wird erstellt; sehen Sie sich inzwischen um.</translation>
    </message>
    <message>
        <source>Its patients, outcomes and synthetic slides are computer-generated.</source>
        <translation>Ihre Patienten, Verläufe und synthetischen Schnitte sind computergeneriert.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Synthetic demo study.</source>
        <translation>Synthetische Demostudie.</translation>
    </message>
    <message>
        <source>The demo is unfinished.</source>
        <translation>Die Demo ist unfertig.</translation>
    </message>
</context>
<context>
    <name>immunoslide::DemoBuilder</name>
    <message>
        <source>The demo could not go on: %1</source>
        <translation>Die Demo konnte nicht fortfahren: %1</translation>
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
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
</context>
<context>
    <name>immunoslide::EditorTool</name>
    <message>
        <source>Adjudication</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
</context>
<context>
    <name>immunoslide::EndpointCard</name>
    <message>
        <source>%1
Missing: %L2</source>
        <translation>%1
Fehlend: %L2</translation>
    </message>
    <message>
        <source>An event</source>
        <translation>Ein Ereignis</translation>
    </message>
    <message>
        <source>Censored</source>
        <translation>Zensiert</translation>
    </message>
    <message>
        <source>Choose the last contact.</source>
        <translation>Wählen Sie den letzten Kontakt.</translation>
    </message>
    <message>
        <source>Choose the start date.</source>
        <translation>Wählen Sie das Startdatum.</translation>
    </message>
    <message>
        <source>Choose the status column.</source>
        <translation>Wählen Sie die Statusspalte.</translation>
    </message>
    <message>
        <source>Choose the time’s unit.</source>
        <translation>Wählen Sie die Einheit der Zeit.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Event if there is a time</source>
        <translation>Ereignis, wenn eine Zeit vorliegt</translation>
    </message>
    <message>
        <source>Events: %L1 · Censored: %L2</source>
        <translation>Ereignisse: %L1 · Zensiert: %L2</translation>
    </message>
    <message>
        <source>It is an end date</source>
        <translation>Es ist ein Enddatum</translation>
    </message>
    <message>
        <source>Last contact</source>
        <translation>Letzter Kontakt</translation>
    </message>
    <message>
        <source>Months</source>
        <translation>Monate</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>Nicht nötig</translation>
    </message>
    <message>
        <source>Say which value is an event.</source>
        <translation>Geben Sie an, welcher Wert ein Ereignis ist.</translation>
    </message>
    <message>
        <source>Start date</source>
        <translation>Startdatum</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Weeks</source>
        <translation>Wochen</translation>
    </message>
    <message>
        <source>What %1 means</source>
        <translation>Was %1 bedeutet</translation>
    </message>
    <message>
        <source>Where only patients with an event have a time: the column that has the others’ follow-up.</source>
        <translation>Wenn nur Patienten mit Ereignis eine Zeit haben: die Spalte mit der Nachbeobachtung der übrigen.</translation>
    </message>
    <message>
        <source>Years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>“%1” (%L2) is</source>
        <translation>„%1“ (%L2) ist</translation>
    </message>
</context>
<context>
    <name>immunoslide::ExportActions</name>
    <message>
        <source>%1 snapshot</source>
        <translation>%1 Bildschirmfoto</translation>
    </message>
    <message>
        <source>Copy snapshot</source>
        <translation>Bildschirmfoto kopieren</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>Export map…</source>
        <translation>Karte exportieren…</translation>
    </message>
    <message>
        <source>GeoJSON, for QuPath (*.geojson);;CSV (*.csv)</source>
        <translation>GeoJSON, für QuPath (*.geojson);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>GeoJSON, for QuPath (*.geojson);;CSV, as from WSInfer (*.csv);;Pyramidal TIFF (*.tif)</source>
        <translation>GeoJSON, für QuPath (*.geojson);;CSV, wie von WSInfer (*.csv);;Pyramiden-TIFF (*.tif)</translation>
    </message>
    <message>
        <source>PNG (*.png);;JPEG (*.jpg)</source>
        <translation>PNG (*.png);;JPEG (*.jpg)</translation>
    </message>
    <message>
        <source>Save snapshot</source>
        <translation>Bildschirmfoto speichern</translation>
    </message>
    <message>
        <source>Save snapshot…</source>
        <translation>Bildschirmfoto speichern…</translation>
    </message>
    <message>
        <source>Save the view as a picture, with its scale bar and legend</source>
        <translation>Die Ansicht als Bild speichern, mit Maßstab und Legende</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>The snapshot is on the clipboard.</source>
        <translation>Das Bildschirmfoto liegt in der Zwischenablage.</translation>
    </message>
</context>
<context>
    <name>immunoslide::FocusStepper</name>
    <message>
        <source>%L1 cells</source>
        <translation>%L1 Zellen</translation>
    </message>
    <message>
        <source>%L1 found; J steps through</source>
        <translation>%L1 gefunden; weiter mit J</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>1 cell</source>
        <translation>1 Zelle</translation>
    </message>
    <message>
        <source>Focus %L1</source>
        <translation>Herd %L1</translation>
    </message>
    <message>
        <source>Next positive focus</source>
        <translation>Nächster positiver Herd</translation>
    </message>
    <message>
        <source>Next positive focus (J)</source>
        <translation>Nächster positiver Herd (J)</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Keine gefunden</translation>
    </message>
    <message>
        <source>Previous positive focus</source>
        <translation>Vorheriger positiver Herd</translation>
    </message>
    <message>
        <source>Previous positive focus (Shift+J)</source>
        <translation>Vorheriger positiver Herd (Umschalt+J)</translation>
    </message>
</context>
<context>
    <name>immunoslide::FolderDialog</name>
    <message>
        <source>%1, %L2 that cannot be added</source>
        <translation>%1, %L2 lassen sich nicht hinzufügen</translation>
    </message>
    <message>
        <source>%1; files not found: %L2</source>
        <translation>%1; nicht gefundene Dateien: %L2</translation>
    </message>
    <message>
        <source>Add a folder of slides</source>
        <translation>Ordner mit Schnitten hinzufügen</translation>
    </message>
    <message>
        <source>Add it with no patient</source>
        <translation>Ohne Patient hinzufügen</translation>
    </message>
    <message>
        <source>Add slides</source>
        <translation>Schnitte hinzufügen</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Any slide</source>
        <translation>Jeder Schnitt</translation>
    </message>
    <message>
        <source>By its name</source>
        <translation>Nach dem Namen</translation>
    </message>
    <message>
        <source>By the table</source>
        <translation>Nach der Tabelle</translation>
    </message>
    <message>
        <source>Does not open</source>
        <translation>Öffnet sich nicht</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>H&amp;E</source>
        <translation>H&amp;E</translation>
    </message>
    <message>
        <source>If no patient fits a slide:</source>
        <translation>Wenn kein Patient zum Schnitt passt:</translation>
    </message>
    <message>
        <source>In the study already</source>
        <translation>Schon in der Studie</translation>
    </message>
    <message>
        <source>Lacks</source>
        <translation>Es fehlt</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Make a patient for it</source>
        <translation>Einen Patienten dafür anlegen</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>New patient</source>
        <translation>Neuer Patient</translation>
    </message>
    <message>
        <source>No patient fits</source>
        <translation>Kein Patient passt</translation>
    </message>
    <message>
        <source>Not added</source>
        <translation>Nicht hinzugefügt</translation>
    </message>
    <message>
        <source>Opening the slides…</source>
        <translation>Schnitte werden geöffnet…</translation>
    </message>
    <message>
        <source>PD-L1 IHC</source>
        <translation>PD-L1-IHC</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Patients with no slide: %L1</source>
        <translation>Patienten ohne Schnitt: %L1</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>Slides added: %L1. With a patient: %L2.</source>
        <translation>Hinzugefügte Schnitte: %L1. Mit Patient: %L2.</translation>
    </message>
    <message>
        <source>Slides: %L1 matched, %L2 unmatched</source>
        <translation>Schnitte: %L1 zugeordnet, %L2 nicht zugeordnet</translation>
    </message>
    <message>
        <source>Stain</source>
        <translation>Färbung</translation>
    </message>
    <message>
        <source>Stain, unless the name says:</source>
        <translation>Färbung, falls nicht im Namen:</translation>
    </message>
    <message>
        <source>Trial:</source>
        <translation>Trial:</translation>
    </message>
    <message>
        <source>Unclear</source>
        <translation>Unklar</translation>
    </message>
    <message>
        <source>You can give the unmatched slides their patients afterwards, in the list of slides.</source>
        <translation>Nicht zugeordneten Schnitten können Sie später in der Schnittliste ihre Patienten geben.</translation>
    </message>
</context>
<context>
    <name>immunoslide::FragmentList</name>
    <message>
        <source>%1 of tissue. Click to go there.</source>
        <translation>%1 Gewebe. Klicken, um dorthin zu gehen.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Mark the rest as patient</source>
        <translation>Den Rest als Patient markieren</translation>
    </message>
    <message>
        <source>No. %1: %2</source>
        <translation>Nr. %1: %2</translation>
    </message>
    <message>
        <source>Show %L1 more</source>
        <translation>%L1 weitere zeigen</translation>
    </message>
    <message>
        <source>Show fewer</source>
        <translation>Weniger zeigen</translation>
    </message>
    <message>
        <source>Specks: %1</source>
        <translation>Krümel: %1</translation>
    </message>
    <message>
        <source>TPS %1</source>
        <translation>TPS %1</translation>
    </message>
    <message>
        <source>Whose tissue fragment %1 is</source>
        <translation>Wessen Gewebe Fragment %1 ist</translation>
    </message>
    <message>
        <source>no score</source>
        <translation>kein Score</translation>
    </message>
</context>
<context>
    <name>immunoslide::ImportDialog</name>
    <message>
        <source> Slides to find with Add folder: %L1.</source>
        <translation> Über „Ordner hinzufügen“ zu findende Schnitte: %L1.</translation>
    </message>
    <message>
        <source> Slides: %L1 (%L2 new).</source>
        <translation> Schnitte: %L1 (%L2 neu).</translation>
    </message>
    <message>
        <source>%1 means</source>
        <translation>%1 bedeutet</translation>
    </message>
    <message>
        <source>50%</source>
        <translation>50%</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>Choose a sheet…</source>
        <translation>Blatt wählen…</translation>
    </message>
    <message>
        <source>Choose the column of start dates.</source>
        <translation>Wählen Sie die Spalte mit den Startdaten.</translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Datumsformat</translation>
    </message>
    <message>
        <source>Day first: 31/12/2020</source>
        <translation>Tag zuerst: 31/12/2020</translation>
    </message>
    <message>
        <source>Each sheet is imported on its own.</source>
        <translation>Jedes Blatt wird einzeln importiert.</translation>
    </message>
    <message>
        <source>From each file</source>
        <translation>Aus jeder Datei</translation>
    </message>
    <message>
        <source>H&amp;E</source>
        <translation>H&amp;E</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation>Tabelle importieren</translation>
    </message>
    <message>
        <source>Month first: 12/31/2020</source>
        <translation>Monat zuerst: 12/31/2020</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Number the rows</source>
        <translation>Zeilen nummerieren</translation>
    </message>
    <message>
        <source>Other columns become covariates. Click a heading to leave one out.</source>
        <translation>Andere Spalten werden Kovariaten. Ein Klick auf eine Überschrift lässt sie aus.</translation>
    </message>
    <message>
        <source>Overall survival (OS)</source>
        <translation>Gesamtüberleben (OS)</translation>
    </message>
    <message>
        <source>PD-L1</source>
        <translation>PD-L1</translation>
    </message>
    <message>
        <source>PD-L1 IHC</source>
        <translation>PD-L1-IHC</translation>
    </message>
    <message>
        <source>Patient 318 of OAK becomes OAK-318, and so stays apart from another trial’s patient 318.</source>
        <translation>Patient 318 aus OAK wird zu OAK-318 und bleibt so vom Patienten 318 eines anderen Trials getrennt.</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Patients: %L1</source>
        <translation>Patienten: %L1</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Pixelgröße</translation>
    </message>
    <message>
        <source>Problems (%L1 or more)</source>
        <translation>Probleme (%L1 oder mehr)</translation>
    </message>
    <message>
        <source>Problems (%L1)</source>
        <translation>Probleme (%L1)</translation>
    </message>
    <message>
        <source>Progression-free survival (PFS)</source>
        <translation>Progressionsfreies Überleben (PFS)</translation>
    </message>
    <message>
        <source>Put the trial before each id</source>
        <translation>Trial jeder ID voranstellen</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>Tabelle wird gelesen…</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Ansprechen</translation>
    </message>
    <message>
        <source>Response, PD-L1 and slides</source>
        <translation>Ansprechen, PD-L1 und Schnitte</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Rows (%L1)</source>
        <translation>Zeilen (%L1)</translation>
    </message>
    <message>
        <source>Rows with missing values (%L1)</source>
        <translation>Zeilen mit fehlenden Werten (%L1)</translation>
    </message>
    <message>
        <source>Same patients: replace the study’s values</source>
        <translation>Dieselben Patienten: Werte der Studie ersetzen</translation>
    </message>
    <message>
        <source>Say how the dates are written.</source>
        <translation>Geben Sie an, wie die Daten geschrieben sind.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Slide file</source>
        <translation>Schnittdatei</translation>
    </message>
    <message>
        <source>Slides: %L1</source>
        <translation>Schnitte: %L1</translation>
    </message>
    <message>
        <source>Slides: %L1, of which %L2 have no file here. Add their folder afterwards.</source>
        <translation>Schnitte: %L1, davon %L2 hier ohne Datei. Fügen Sie deren Ordner danach hinzu.</translation>
    </message>
    <message>
        <source>Stain</source>
        <translation>Färbung</translation>
    </message>
    <message>
        <source>The table was imported. Patients: %L1 (%L2 new).</source>
        <translation>Die Tabelle wurde importiert. Patienten: %L1 (%L2 neu).</translation>
    </message>
    <message>
        <source>This file cannot be read</source>
        <translation>Diese Datei ist nicht lesbar</translation>
    </message>
    <message>
        <source>This table cannot be read</source>
        <translation>Diese Tabelle ist nicht lesbar</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Trial</translation>
    </message>
    <message>
        <source>Which sheet has the patients?</source>
        <translation>Welches Blatt enthält die Patienten?</translation>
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
        <translation>CUDA-GPU (%1)</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
    <message>
        <source>The background worker %1 did not start: %2</source>
        <translation>Der Hintergrundprozess %1 ist nicht gestartet: %2</translation>
    </message>
    <message>
        <source>The background worker stopped unexpectedly. Earlier results are safe; run this again.</source>
        <translation>Der Hintergrundprozess wurde unerwartet beendet. Frühere Ergebnisse sind sicher; führen Sie dies erneut aus.</translation>
    </message>
</context>
<context>
    <name>immunoslide::JobRunner</name>
    <message>
        <source>%1 slides failed. The first: %2</source>
        <translation>%1 Schnitte sind fehlgeschlagen. Der erste: %2</translation>
    </message>
    <message>
        <source>The result was not stored: %1</source>
        <translation>Das Ergebnis wurde nicht gespeichert: %1</translation>
    </message>
</context>
<context>
    <name>immunoslide::JobsPanel</name>
    <message>
        <source>%1 waiting</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancel “%1”</source>
        <translation>„%1“ abbrechen</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Wird abgebrochen…</translation>
    </message>
    <message>
        <source>Paused while your slide is analysed</source>
        <translation>Pausiert, während Ihr Schnitt analysiert wird</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Wird gestartet</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>about %1 h left</source>
        <translation>noch etwa %1 h</translation>
    </message>
    <message>
        <source>about %1 min left</source>
        <translation>noch etwa %1 min</translation>
    </message>
    <message>
        <source>about %1 s left</source>
        <translation>noch etwa %1 s</translation>
    </message>
</context>
<context>
    <name>immunoslide::LabelDialog</name>
    <message>
        <source>Label and macro image</source>
        <translation>Etikett und Übersichtsbild</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>These can identify the patient. No snapshot, export or report holds them.</source>
        <translation>Sie können den Patienten identifizieren. Kein Bildschirmfoto, Export oder Bericht enthält sie.</translation>
    </message>
    <message>
        <source>This slide has no label or macro image.</source>
        <translation>Dieser Schnitt hat weder Etikett noch Übersichtsbild.</translation>
    </message>
</context>
<context>
    <name>immunoslide::LayerPanel</name>
    <message>
        <source>%1 · demo model</source>
        <translation>%1 · Demomodell</translation>
    </message>
    <message>
        <source>All layers are hidden. Press H to show them.</source>
        <translation>Alle Ebenen sind ausgeblendet. H blendet sie ein.</translation>
    </message>
    <message>
        <source>Export this map as GeoJSON, CSV or TIFF</source>
        <translation>Diese Karte als GeoJSON, CSV oder TIFF exportieren</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Map colours</source>
        <translation>Kartenfarben</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>Outline only</source>
        <translation>Nur Kontur</translation>
    </message>
    <message>
        <source>There are no maps to show. Each analysis adds its own here.</source>
        <translation>Es gibt keine Karten. Jede Analyse fügt hier ihre eigenen hinzu.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellenwert</translation>
    </message>
</context>
<context>
    <name>immunoslide::MainWindow</name>
    <message>
        <source>&amp;Analyse</source>
        <translation>Anal&amp;yse</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Befundung</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&lt;h3&gt;ImmunoSlide %1&lt;/h3&gt;&lt;p&gt;For research use only. Not for diagnosis or treatment decisions.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;ImmunoSlide %1&lt;/h3&gt;&lt;p&gt;Nur für Forschungszwecke. Nicht für Diagnosen oder Therapieentscheidungen.&lt;/p&gt;&lt;p&gt;Die deutschen Texte wurden von einem KI-Modell übersetzt.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>A job from before the blinded round failed.</source>
        <translation>Ein Auftrag aus der Zeit vor der verblindeten Runde ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>A&amp;nnotate</source>
        <translation>A&amp;nnotieren</translation>
    </message>
    <message>
        <source>About ImmunoSlide</source>
        <translation>Über ImmunoSlide</translation>
    </message>
    <message>
        <source>Analysis runs on: %1</source>
        <translation>Analyse läuft auf: %1</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>Diese Liste leeren</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Tasten und Maus</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>Modelle…</translation>
    </message>
    <message>
        <source>New study…</source>
        <translation>Neue Studie…</translation>
    </message>
    <message>
        <source>Open My slides</source>
        <translation>„My slides“ öffnen</translation>
    </message>
    <message>
        <source>Open an %1 slide first. The model is then on offer in the Analyse menu.</source>
        <translation>Öffnen Sie zuerst einen %1-Schnitt. Das Modell steht dann im Menü Analyse zur Wahl.</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Open slide…</source>
        <translation>Schnitt öffnen…</translation>
    </message>
    <message>
        <source>Open study…</source>
        <translation>Studie öffnen…</translation>
    </message>
    <message>
        <source>Open the demo study</source>
        <translation>Demostudie öffnen</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Quick PD-L1 training</source>
        <translation>Schnelles PD-L1-Training</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Research use only</source>
        <translation>Nur für Forschungszwecke</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Werkzeug</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Train a model…</source>
        <translation>Modell trainieren…</translation>
    </message>
    <message>
        <source>Train on the study’s outlines for about a minute, then map the slide on screen</source>
        <translation>Etwa eine Minute mit den Konturen der Studie trainieren, dann den angezeigten Schnitt kartieren</translation>
    </message>
    <message>
        <source>“%1” failed. %2</source>
        <translation>„%1“ ist fehlgeschlagen. %2</translation>
    </message>
</context>
<context>
    <name>immunoslide::MappingCard</name>
    <message>
        <source>All: %1</source>
        <translation>Alle: %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Type one for all…</source>
        <translation>Einen Wert für alle eingeben…</translation>
    </message>
</context>
<context>
    <name>immunoslide::ModelDialog</name>
    <message>
        <source>A demo model has seen only synthetic slides. Its result means nothing on a real one.</source>
        <translation>Ein Demomodell hat nur synthetische Schnitte gesehen. Sein Ergebnis sagt über einen echten nichts aus.</translation>
    </message>
    <message>
        <source>Add a model folder</source>
        <translation>Modellordner hinzufügen</translation>
    </message>
    <message>
        <source>Add model folder…</source>
        <translation>Modellordner hinzufügen…</translation>
    </message>
    <message>
        <source>Analyse → Train a model makes one.</source>
        <translation>Analyse → Modell trainieren erstellt eines.</translation>
    </message>
    <message>
        <source>Annotations (*.geojson *.json *.xml *.ndpa);;All files (*)</source>
        <translation>Annotationen (*.geojson *.json *.xml *.ndpa);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Assay</source>
        <translation>Assay</translation>
    </message>
    <message>
        <source>Choose a model for %1</source>
        <translation>Wählen Sie ein Modell für %1</translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose how to score %1</source>
        <translation>Wählen Sie, wie %1 bewertet wird</translation>
    </message>
    <message>
        <source>Choose outlines</source>
        <translation>Konturen wählen</translation>
    </message>
    <message>
        <source>Count cells</source>
        <translation>Zellen zählen</translation>
    </message>
    <message>
        <source>Count the cells in Tumor outlines (needs no model)</source>
        <translation>Zellen in Tumor-Konturen zählen (ohne Modell)</translation>
    </message>
    <message>
        <source>Counting is for IHC, and the slide is %1.</source>
        <translation>Das Zählen ist für IHC, der Schnitt ist aber %1.</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Detect tumour</source>
        <translation>Tumor erkennen</translation>
    </message>
    <message>
        <source>Finds the nuclei, sets aside those that look like lymphocytes or stroma, and calls each tumour cell by the stain in its membrane.</source>
        <translation>Findet die Kerne, lässt die wie Lymphozyten oder Stroma aussehenden beiseite und stuft jede Tumorzelle nach der Färbung ihrer Membran ein.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Kartieren</translation>
    </message>
    <message>
        <source>Map PD-L1 (TPS)</source>
        <translation>PD-L1 kartieren (TPS)</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Neither this study nor the model folder in Preferences has a model for this yet.</source>
        <translation>Weder diese Studie noch der Modellordner aus den Einstellungen hat bisher ein Modell dafür.</translation>
    </message>
    <message>
        <source>Outline the tumour</source>
        <translation>Tumor umranden</translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation>Konturen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Score AIPCO</source>
        <translation>AIPCO bestimmen</translation>
    </message>
    <message>
        <source>Score all tissue, not only detected tumour</source>
        <translation>Gesamtes Gewebe bewerten, nicht nur erkannten Tumor</translation>
    </message>
    <message>
        <source>Select a model in the list.</source>
        <translation>Wählen Sie ein Modell in der Liste.</translation>
    </message>
    <message>
        <source>The outlines on this slide will be applied: your Tumor or else the agreed one, and everyone’s Control and Exclude.</source>
        <translation>Die Konturen auf diesem Schnitt werden angewendet: Ihr Tumor, sonst der übereinstimmende, sowie Kontrolle und Ausschluss von allen.</translation>
    </message>
    <message>
        <source>This model is for %1, and the slide is %2.</source>
        <translation>Dieses Modell ist für %1, der Schnitt ist aber %2.</translation>
    </message>
    <message>
        <source>This model was trained on all tissue, and always scores all of it.</source>
        <translation>Dieses Modell wurde mit dem gesamten Gewebe trainiert und bewertet immer alles.</translation>
    </message>
    <message>
        <source>This slide has no Tumor outline. Outline the tumour first, or choose a trained model: where the tumour lies is never guessed.</source>
        <translation>Dieser Schnitt hat keine Tumor-Kontur. Umranden Sie zuerst den Tumor oder wählen Sie ein trainiertes Modell: Die Lage des Tumors wird nie geraten.</translation>
    </message>
    <message>
        <source>Those drawn on the slide</source>
        <translation>Die auf dem Schnitt gezeichneten</translation>
    </message>
    <message>
        <source>Trained on: %1</source>
        <translation>Trainiert mit: %1</translation>
    </message>
</context>
<context>
    <name>immunoslide::ModelManager</name>
    <message>
        <source>%1 is here and intact.</source>
        <translation>%1 ist vorhanden und intakt.</translation>
    </message>
    <message>
        <source>A folder with a colleague’s model, a WSInfer ResNet classifier, or a timm or DINOv2 encoder</source>
        <translation>Ein Ordner mit dem Modell eines Kollegen, einem WSInfer-ResNet-Klassifikator oder einem timm- oder DINOv2-Encoder</translation>
    </message>
    <message>
        <source>AIPCO</source>
        <translation>AIPCO</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Encoder</translation>
    </message>
    <message>
        <source>Export into which folder?</source>
        <translation>In welchen Ordner exportieren?</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Vorhanden</translation>
    </message>
    <message>
        <source>Import a WSInfer classifier</source>
        <translation>WSInfer-Klassifikator importieren</translation>
    </message>
    <message>
        <source>Import a model’s folder</source>
        <translation>Modellordner importieren</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>It was checked and copied to %1</source>
        <translation>Es wurde geprüft und nach %1 kopiert</translation>
    </message>
    <message>
        <source>It was checked and imported.</source>
        <translation>Es wurde geprüft und importiert.</translation>
    </message>
    <message>
        <source>It was imported as a tumour detector.</source>
        <translation>Es wurde als Tumordetektor importiert.</translation>
    </message>
    <message>
        <source>Model folder: %1</source>
        <translation>Modellordner: %1</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>PD-L1</source>
        <translation>PD-L1</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>To download</source>
        <translation>Herunterzuladen</translation>
    </message>
    <message>
        <source>Training results</source>
        <translation>Trainingsergebnisse</translation>
    </message>
    <message>
        <source>Training results…</source>
        <translation>Trainingsergebnisse…</translation>
    </message>
    <message>
        <source>Train…</source>
        <translation>Trainieren…</translation>
    </message>
    <message>
        <source>Tumour</source>
        <translation>Tumor</translation>
    </message>
    <message>
        <source>Unusable</source>
        <translation>Unbrauchbar</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Überprüfen</translation>
    </message>
    <message>
        <source>Which of its classes is tumour?</source>
        <translation>Welche seiner Klassen ist Tumor?</translation>
    </message>
</context>
<context>
    <name>immunoslide::Notices</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>immunoslide::PatchGallery</name>
    <message>
        <source>Above the 75th and below the 25th percentile of this slide’s patch scores. Click one to see it on the slide.</source>
        <translation>Über dem 75. und unter dem 25. Perzentil der Patch-Scores dieses Schnitts. Ein Klick zeigt den Patch auf dem Schnitt.</translation>
    </message>
    <message>
        <source>All of this slide’s patches have the same score.</source>
        <translation>Alle Patches dieses Schnitts haben denselben Score.</translation>
    </message>
    <message>
        <source>Grad-CAM on the patches</source>
        <translation>Grad-CAM auf den Patches</translation>
    </message>
    <message>
        <source>Highest (%L1)</source>
        <translation>Höchste (%L1)</translation>
    </message>
    <message>
        <source>Highest and lowest patches</source>
        <translation>Höchste und niedrigste Patches</translation>
    </message>
    <message>
        <source>Lowest (%L1)</source>
        <translation>Niedrigste (%L1)</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Score %1</translation>
    </message>
    <message>
        <source>The patches appear here once the slide has been scored.</source>
        <translation>Die Patches erscheinen hier, sobald der Schnitt bewertet ist.</translation>
    </message>
</context>
<context>
    <name>immunoslide::PatientDialog</name>
    <message>
        <source>Arm</source>
        <translation>Arm</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Patients saved: %L1.</source>
        <translation>Gespeicherte Patienten: %L1.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Set trial, arm and role</source>
        <translation>Trial, Arm und Rolle setzen</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Trial</translation>
    </message>
    <message>
        <source>Various: left as they are</source>
        <translation>Verschiedene: bleiben unverändert</translation>
    </message>
</context>
<context>
    <name>immunoslide::PixelSizeDialog</name>
    <message>
        <source>%1 does not state its pixel size.</source>
        <translation>%1 nennt keine Pixelgröße.</translation>
    </message>
    <message>
        <source>%1 states %2 µm per pixel.</source>
        <translation>%1 nennt %2 µm pro Pixel.</translation>
    </message>
    <message>
        <source>Every analysis depends on it, so take it from the scanner’s records. It is kept in the study. If you change it, results computed with another size are marked out of date.</source>
        <translation>Jede Analyse hängt davon ab; entnehmen Sie sie daher den Unterlagen des Scanners. Sie wird in der Studie gespeichert. Ändern Sie sie, gelten mit anderer Größe berechnete Ergebnisse als veraltet.</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>Pixelgröße</translation>
    </message>
    <message>
        <source>Pixel size in micrometres</source>
        <translation>Pixelgröße in Mikrometern</translation>
    </message>
    <message>
        <source>Set pixel size</source>
        <translation>Pixelgröße setzen</translation>
    </message>
    <message>
        <source>Use the file’s</source>
        <translation>Die der Datei verwenden</translation>
    </message>
    <message>
        <source>µm per pixel (from %1 to %2)</source>
        <translation>µm pro Pixel (von %1 bis %2)</translation>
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
        <translation>Analysieren auf</translation>
    </message>
    <message>
        <source>Apply the scanner’s ICC profile, on screen only</source>
        <translation>ICC-Profil des Scanners anwenden, nur am Bildschirm</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>It applies from the next start.
German and Chinese are model-translated.</source>
        <translation>Gilt ab dem nächsten Start.
Deutsch und Chinesisch hat ein KI-Modell übersetzt.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Model folder</source>
        <translation>Modellordner</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Slide colours</source>
        <translation>Schnittfarben</translation>
    </message>
    <message>
        <source>The CPU only</source>
        <translation>Nur der CPU</translation>
    </message>
    <message>
        <source>The GPU, if there is one</source>
        <translation>Der GPU, falls vorhanden</translation>
    </message>
    <message>
        <source>The author of your outlines and reads.</source>
        <translation>Der Urheber Ihrer Konturen und Befundungen.</translation>
    </message>
    <message>
        <source>The login name</source>
        <translation>Der Anmeldename</translation>
    </message>
    <message>
        <source>The models in it are offered for every slide.</source>
        <translation>Die Modelle darin werden für jeden Schnitt angeboten.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Tile cache</source>
        <translation>Kachel-Cache</translation>
    </message>
    <message>
        <source>Trackpad</source>
        <translation>Trackpad</translation>
    </message>
    <message>
        <source>Two fingers pan, and a pinch zooms</source>
        <translation>Zwei Finger verschieben, Spreizen zoomt</translation>
    </message>
    <message>
        <source>Two fingers zoom</source>
        <translation>Zwei Finger zoomen</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
</context>
<context>
    <name>immunoslide::ReadPanel</name>
    <message>
        <source>%1 of %2 submitted</source>
        <translation>%1 von %2 abgegeben</translation>
    </message>
    <message>
        <source>%1: %2

Once submitted by %3, this read is locked and cannot be changed.</source>
        <translation>%1: %2

Nach der Abgabe durch %3 ist diese Befundung gesperrt und lässt sich nicht mehr ändern.</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1: %2 (%3)</translation>
    </message>
    <message>
        <source>. Close the application and send this package back.</source>
        <translation>. Schließen Sie das Programm und schicken Sie dieses Paket zurück.</translation>
    </message>
    <message>
        <source>0 to 100</source>
        <translation>0 bis 100</translation>
    </message>
    <message>
        <source>A blinded round has started meanwhile, so your read was not submitted.</source>
        <translation>Inzwischen hat eine verblindete Runde begonnen, daher wurde Ihre Befundung nicht abgegeben.</translation>
    </message>
    <message>
        <source>Case %1 of %2</source>
        <translation>Fall %1 von %2</translation>
    </message>
    <message>
        <source>Cases submitted</source>
        <translation>Abgegebene Fälle</translation>
    </message>
    <message>
        <source>Choose or type a reason</source>
        <translation>Grund wählen oder eingeben</translation>
    </message>
    <message>
        <source>Enter a number from 0 to 100, or &lt;1.</source>
        <translation>Geben Sie eine Zahl von 0 bis 100 oder &lt;1 ein.</translation>
    </message>
    <message>
        <source>Next unread case</source>
        <translation>Nächster offener Fall</translation>
    </message>
    <message>
        <source>No slide open</source>
        <translation>Kein Schnitt geöffnet</translation>
    </message>
    <message>
        <source>Not evaluable</source>
        <translation>Nicht auswertbar</translation>
    </message>
    <message>
        <source>Other reads</source>
        <translation>Andere Befundungen</translation>
    </message>
    <message>
        <source>Reading as %1, blinded</source>
        <translation>Sie befunden als %1, verblindet</translation>
    </message>
    <message>
        <source>Reading as %1, not blinded</source>
        <translation>Sie befunden als %1, nicht verblindet</translation>
    </message>
    <message>
        <source>Say why it is not evaluable.</source>
        <translation>Geben Sie an, warum er nicht auswertbar ist.</translation>
    </message>
    <message>
        <source>Submit and lock</source>
        <translation>Abgeben und sperren</translation>
    </message>
    <message>
        <source>Submit your read</source>
        <translation>Befundung abgeben</translation>
    </message>
    <message>
        <source>Submitted blinded, %1</source>
        <translation>Verblindet abgegeben, %1</translation>
    </message>
    <message>
        <source>Submitted unblinded, %1</source>
        <translation>Unverblindet abgegeben, %1</translation>
    </message>
    <message>
        <source>Submitting locks your read.</source>
        <translation>Die Abgabe sperrt Ihre Befundung.</translation>
    </message>
    <message>
        <source>Submit…</source>
        <translation>Abgeben…</translation>
    </message>
    <message>
        <source>The study is read-only, so no read can be submitted.</source>
        <translation>Die Studie ist schreibgeschützt, daher lässt sich keine Befundung abgeben.</translation>
    </message>
    <message>
        <source>This slide is listed as H&amp;E. TPS is read on PD-L1 IHC.</source>
        <translation>Dieser Schnitt ist als H&amp;E geführt. Der TPS wird an der PD-L1-IHC befundet.</translation>
    </message>
    <message>
        <source>Visual TPS in percent</source>
        <translation>Visueller TPS in Prozent</translation>
    </message>
    <message>
        <source>Why it is not evaluable</source>
        <translation>Warum er nicht auswertbar ist</translation>
    </message>
    <message>
        <source>Your read is submitted and locked.</source>
        <translation>Ihre Befundung ist abgegeben und gesperrt.</translation>
    </message>
    <message>
        <source>Your read, locked</source>
        <translation>Ihre Befundung, gesperrt</translation>
    </message>
    <message>
        <source>Your visual TPS</source>
        <translation>Ihr visueller TPS</translation>
    </message>
    <message>
        <source>all cases submitted</source>
        <translation>alle Fälle abgegeben</translation>
    </message>
    <message>
        <source>blinded</source>
        <translation>verblindet</translation>
    </message>
    <message>
        <source>on glass</source>
        <translation>am Glasschnitt</translation>
    </message>
    <message>
        <source>unblinded</source>
        <translation>unverblindet</translation>
    </message>
</context>
<context>
    <name>immunoslide::RemovalDialog</name>
    <message>
        <source>Patients removed: %L1.</source>
        <translation>Entfernte Patienten: %L1.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %L1 patients?</source>
        <translation>%L1 Patienten entfernen?</translation>
    </message>
    <message>
        <source>Remove %L1 slides?</source>
        <translation>%L1 Schnitte entfernen?</translation>
    </message>
    <message>
        <source>Remove patients</source>
        <translation>Patienten entfernen</translation>
    </message>
    <message>
        <source>Remove slides</source>
        <translation>Schnitte entfernen</translation>
    </message>
    <message>
        <source>Remove this patient?</source>
        <translation>Diesen Patienten entfernen?</translation>
    </message>
    <message>
        <source>Remove this slide?</source>
        <translation>Diesen Schnitt entfernen?</translation>
    </message>
    <message>
        <source>Results that are deleted too: %L1. The files stay where they are. A slide with annotations or reads is never removed.</source>
        <translation>Ergebnisse, die mit gelöscht werden: %L1. Die Dateien bleiben, wo sie sind. Ein Schnitt mit Annotationen oder Befundungen wird nie entfernt.</translation>
    </message>
    <message>
        <source>Slides removed: %L1.</source>
        <translation>Entfernte Schnitte: %L1.</translation>
    </message>
    <message>
        <source>Their clinical data is deleted from the study. Their slides stay, with no patient.</source>
        <translation>Die klinischen Daten werden aus der Studie gelöscht. Die Schnitte bleiben, ohne Patient.</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Dies lässt sich nicht rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>immunoslide::ResultCard</name>
    <message>
        <source>Go to this fragment</source>
        <translation>Zu diesem Fragment gehen</translation>
    </message>
    <message>
        <source>Highest and lowest patches</source>
        <translation>Höchste und niedrigste Patches</translation>
    </message>
    <message>
        <source>Review and sign</source>
        <translation>Prüfen und freigeben</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>demo model</source>
        <translation>Demomodell</translation>
    </message>
</context>
<context>
    <name>immunoslide::ResultsPanel</name>
    <message>
        <source>AIPCO patches</source>
        <translation>AIPCO-Patches</translation>
    </message>
    <message>
        <source>All results</source>
        <translation>Alle Ergebnisse</translation>
    </message>
    <message>
        <source>Model results are withheld while you are in a blinded round.</source>
        <translation>Modellergebnisse bleiben verborgen, solange Sie in einer verblindeten Runde sind.</translation>
    </message>
    <message>
        <source>PD-L1 review</source>
        <translation>PD-L1-Prüfung</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>immunoslide::ReviewActions</name>
    <message>
        <source>&amp;Export a reader’s package…</source>
        <translation>Befunderpaket &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Merge packages…</source>
        <translation>Pakete &amp;zusammenführen…</translation>
    </message>
    <message>
        <source>&amp;New blinded round…</source>
        <translation>&amp;Neue verblindete Runde…</translation>
    </message>
    <message>
        <source>&amp;Rounds and progress…</source>
        <translation>&amp;Runden und Fortschritt…</translation>
    </message>
    <message>
        <source>&amp;Unblind…</source>
        <translation>Ent&amp;blinden…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Classes added: %1</source>
        <translation>Hinzugefügte Klassen: %1</translation>
    </message>
    <message>
        <source>Export a reader’s package</source>
        <translation>Befunderpaket exportieren</translation>
    </message>
    <message>
        <source>Give your name to see this study…</source>
        <translation>Namen angeben, um diese Studie zu sehen…</translation>
    </message>
    <message>
        <source>Import &amp;glass-slide scores…</source>
        <translation>Scores vom &amp;Glasschnitt importieren…</translation>
    </message>
    <message>
        <source>Import glass-slide scores</source>
        <translation>Scores vom Glasschnitt importieren</translation>
    </message>
    <message>
        <source>Merge readers’ packages</source>
        <translation>Befunderpakete zusammenführen</translation>
    </message>
    <message>
        <source>Not merged: %1</source>
        <translation>Nicht zusammengeführt: %1</translation>
    </message>
    <message>
        <source>Nothing new</source>
        <translation>Nichts Neues</translation>
    </message>
    <message>
        <source>Package for %1</source>
        <translation>Paket für %1</translation>
    </message>
    <message>
        <source>Please check %1</source>
        <translation>Bitte prüfen: %1</translation>
    </message>
    <message>
        <source>Reader’s package (*%1)</source>
        <translation>Befunderpaket (*%1)</translation>
    </message>
    <message>
        <source>Reads added: %1</source>
        <translation>Hinzugefügte Befundungen: %1</translation>
    </message>
    <message>
        <source>Send %1 to %2, with the folder of slides beside it.</source>
        <translation>Schicken Sie %1 an %2, mit dem Ordner der Schnitte daneben.</translation>
    </message>
    <message>
        <source>Send %1 to %2.</source>
        <translation>Schicken Sie %1 an %2.</translation>
    </message>
    <message>
        <source>Shapes added: %1</source>
        <translation>Hinzugefügte Formen: %1</translation>
    </message>
    <message>
        <source>Shapes changed: %1</source>
        <translation>Geänderte Formen: %1</translation>
    </message>
    <message>
        <source>Shapes removed: %1</source>
        <translation>Entfernte Formen: %1</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt *.xlsx)</source>
        <translation>Tabellen (*.csv *.tsv *.txt *.xlsx)</translation>
    </message>
    <message>
        <source>Writing the package…</source>
        <translation>Paket wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>immunoslide::RulerTool</name>
    <message>
        <source>Drag, or click twice, to measure</source>
        <translation>Zum Messen ziehen oder zweimal klicken</translation>
    </message>
    <message>
        <source>Esc clears the ruler</source>
        <translation>Esc löscht das Lineal</translation>
    </message>
</context>
<context>
    <name>immunoslide::ScoreDialog</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>AIPCO</source>
        <translation>AIPCO</translation>
    </message>
    <message>
        <source>Add a model folder</source>
        <translation>Modellordner hinzufügen</translation>
    </message>
    <message>
        <source>Add model…</source>
        <translation>Modell hinzufügen…</translation>
    </message>
    <message>
        <source>Assay</source>
        <translation>Assay</translation>
    </message>
    <message>
        <source>Demo model: it was trained on synthetic slides, so its scores say nothing about real patients.</source>
        <translation>Demomodell: Es wurde mit synthetischen Schnitten trainiert, seine Scores sagen also nichts über echte Patienten.</translation>
    </message>
    <message>
        <source>Each result is saved as it comes, so you can stop and carry on later.</source>
        <translation>Jedes Ergebnis wird sofort gespeichert; Sie können also anhalten und später fortfahren.</translation>
    </message>
    <message>
        <source>Finished earlier, and not done again: %L1</source>
        <translation>Schon fertig und nicht erneut berechnet: %L1</translation>
    </message>
    <message>
        <source>Left out, because they are not %1: %L2</source>
        <translation>Ausgelassen, weil nicht %1: %L2</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>PD-L1 TPS</source>
        <translation>PD-L1-TPS</translation>
    </message>
    <message>
        <source>PD-L1 TPS: count the cells in Tumor outlines</source>
        <translation>PD-L1-TPS: Zellen in Tumor-Konturen zählen</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>Patienten</translation>
    </message>
    <message>
        <source>Run on</source>
        <translation>Rechenort</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>Score the cohort</source>
        <translation>Kohorte bewerten</translation>
    </message>
    <message>
        <source>Slides of unknown stain, which will be taken for %1: %L2.</source>
        <translation>Schnitte mit unbekannter Färbung, die als %1 gelten werden: %L2.</translation>
    </message>
    <message>
        <source>Slides that cannot be scored until you set their pixel size: %L1.</source>
        <translation>Schnitte, die sich erst nach dem Setzen der Pixelgröße bewerten lassen: %L1.</translation>
    </message>
    <message>
        <source>Slides to score: %L1</source>
        <translation>Zu bewertende Schnitte: %L1</translation>
    </message>
    <message>
        <source>Slides whose cells cannot be counted until you outline their tumour: %L1.</source>
        <translation>Schnitte, deren Zellen sich erst nach dem Umranden des Tumors zählen lassen: %L1.</translation>
    </message>
    <message>
        <source>The built-in tumour detector</source>
        <translation>Der eingebaute Tumordetektor</translation>
    </message>
    <message>
        <source>The cluster goes on if you quit. Open this study again to collect the results.</source>
        <translation>Der Cluster rechnet weiter, wenn Sie das Programm beenden. Öffnen Sie diese Studie wieder, um die Ergebnisse abzuholen.</translation>
    </message>
    <message>
        <source>Tumour</source>
        <translation>Tumor</translation>
    </message>
</context>
<context>
    <name>immunoslide::ScoreReview</name>
    <message>
        <source>Corrections</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>The correction was not saved, so it was taken back. %1</source>
        <translation>Die Korrektur wurde nicht gespeichert und daher zurückgenommen. %1</translation>
    </message>
</context>
<context>
    <name>immunoslide::ShapeDocument</name>
    <message>
        <source>Another study was opened first.</source>
        <translation>Zuvor wurde eine andere Studie geöffnet.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>The annotations could not be read. %1</source>
        <translation>Die Annotationen konnten nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>The last %1 changes to the annotations were not saved, so they were taken back.</source>
        <translation>Die letzten %1 Änderungen an den Annotationen wurden nicht gespeichert und daher zurückgenommen.</translation>
    </message>
    <message>
        <source>The last change to the annotations was not saved, so it was taken back.</source>
        <translation>Die letzte Änderung an den Annotationen wurde nicht gespeichert und daher zurückgenommen.</translation>
    </message>
    <message>
        <source>The last change to the annotations was not saved. %1</source>
        <translation>Die letzte Änderung an den Annotationen wurde nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>“%1” was left as it is, because its shapes have since been changed elsewhere.</source>
        <translation>„%1“ blieb unverändert, weil seine Formen inzwischen anderswo geändert wurden.</translation>
    </message>
</context>
<context>
    <name>immunoslide::ShapeTable</name>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Rater</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
</context>
<context>
    <name>immunoslide::SignDialog</name>
    <message>
        <source>%1 (your name in File → Preferences)</source>
        <translation>%1 (Ihr Name unter Datei → Einstellungen)</translation>
    </message>
    <message>
        <source>A demo model’s result means nothing on a real slide.</source>
        <translation>Das Ergebnis eines Demomodells sagt über einen echten Schnitt nichts aus.</translation>
    </message>
    <message>
        <source>A signed score is the one that statistics and the case report use. No later analysis changes it; only another signature does. Research use only.</source>
        <translation>Ein freigegebener Score ist der, den Statistik und Fallbericht verwenden. Keine spätere Analyse ändert ihn, nur eine weitere Freigabe. Nur für Forschungszwecke.</translation>
    </message>
    <message>
        <source>Amends</source>
        <translation>Ändert</translation>
    </message>
    <message>
        <source>At the cut-offs</source>
        <translation>An den Cut-offs</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Optional</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Sign the PD-L1 score</source>
        <translation>PD-L1-Score freigeben</translation>
    </message>
    <message>
        <source>Signed: %1</source>
        <translation>Freigegeben: %1</translation>
    </message>
    <message>
        <source>Signer</source>
        <translation>Freigabe durch</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Why the score is amended</source>
        <translation>Warum der Score geändert wird</translation>
    </message>
    <message>
        <source>synthetic slide</source>
        <translation>synthetischer Schnitt</translation>
    </message>
</context>
<context>
    <name>immunoslide::SignoutPanel</name>
    <message>
        <source>%1 PD-L1 report</source>
        <translation>%1 PD-L1-Bericht</translation>
    </message>
    <message>
        <source>Amend</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Assay</source>
        <translation>Assay</translation>
    </message>
    <message>
        <source>Case report…</source>
        <translation>Fallbericht…</translation>
    </message>
    <message>
        <source>Correct a region</source>
        <translation>Region korrigieren</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>Korrigiert</translation>
    </message>
    <message>
        <source>Cut-offs: %1</source>
        <translation>Cut-offs: %1</translation>
    </message>
    <message>
        <source>Fragments</source>
        <translation>Fragmente</translation>
    </message>
    <message>
        <source>Make your corrections, then sign again. Until then the signed score counts.</source>
        <translation>Nehmen Sie Ihre Korrekturen vor und geben Sie dann erneut frei. Bis dahin gilt der freigegebene Score.</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Positive foci</source>
        <translation>Positive Herde</translation>
    </message>
    <message>
        <source>Raw</source>
        <translation>Roh</translation>
    </message>
    <message>
        <source>Save a one-page PDF with the map, the score that counts, the method and the signer</source>
        <translation>Ein einseitiges PDF mit Karte, gültigem Score, Verfahren und Freigabe speichern</translation>
    </message>
    <message>
        <source>Save the case report</source>
        <translation>Fallbericht speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Sign again…</source>
        <translation>Erneut freigeben…</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>Freigegeben</translation>
    </message>
    <message>
        <source>Sign…</source>
        <translation>Freigeben…</translation>
    </message>
    <message>
        <source>What was scored</source>
        <translation>Was bewertet wurde</translation>
    </message>
</context>
<context>
    <name>immunoslide::SlideDialog</name>
    <message>
        <source>%1 will be added as a new patient.</source>
        <translation>%1 wird als neuer Patient hinzugefügt.</translation>
    </message>
    <message>
        <source>Give a pixel size from %1 to 1000 µm.</source>
        <translation>Geben Sie eine Pixelgröße von %1 bis 1000 µm an.</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>Patient</translation>
    </message>
    <message>
        <source>Pixel size (µm)</source>
        <translation>Pixelgröße (µm)</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Set patient, stain and pixel size</source>
        <translation>Patient, Färbung und Pixelgröße setzen</translation>
    </message>
    <message>
        <source>Slides saved: %L1.</source>
        <translation>Gespeicherte Schnitte: %L1.</translation>
    </message>
    <message>
        <source>Stain</source>
        <translation>Färbung</translation>
    </message>
</context>
<context>
    <name>immunoslide::SlideList</name>
    <message>
        <source>%L1 patients</source>
        <translation>%L1 Patienten</translation>
    </message>
    <message>
        <source>%L1 slides</source>
        <translation>%L1 Schnitte</translation>
    </message>
    <message>
        <source>1 patient</source>
        <translation>1 Patient</translation>
    </message>
    <message>
        <source>1 slide</source>
        <translation>1 Schnitt</translation>
    </message>
    <message>
        <source>Find slide, patient or result</source>
        <translation>Schnitt, Patient, Ergebnis suchen</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Schnitte</translation>
    </message>
</context>
<context>
    <name>immunoslide::SlideListModel</name>
    <message>
        <source>File missing or unreadable</source>
        <translation>Datei fehlt oder ist unlesbar</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>Nicht analysiert</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Abgegeben</translation>
    </message>
    <message>
        <source>To read</source>
        <translation>Zu befunden</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>synthetic</source>
        <translation>synthetisch</translation>
    </message>
</context>
<context>
    <name>immunoslide::SlideOpener</name>
    <message>
        <source>%1
If the slide has moved, choose Relink in the File menu: it keeps its results.</source>
        <translation>%1
Wurde der Schnitt verschoben, verknüpfen Sie ihn im Menü Datei neu: Seine Ergebnisse bleiben erhalten.</translation>
    </message>
    <message>
        <source>%1 did not open.</source>
        <translation>%1 ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>%1 is no longer the slide that was added to the study.</source>
        <translation>%1 ist nicht mehr der Schnitt, der zur Studie hinzugefügt wurde.</translation>
    </message>
    <message>
        <source>Slides cannot be added while you are in a blinded round.</source>
        <translation>Während einer verblindeten Runde lassen sich keine Schnitte hinzufügen.</translation>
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
        <translation>%1 µm/px, wie eingegeben</translation>
    </message>
    <message>
        <source>%L1 × %L2 px</source>
        <translation>%L1 × %L2 px</translation>
    </message>
    <message>
        <source>Change the pixel size</source>
        <translation>Pixelgröße ändern</translation>
    </message>
    <message>
        <source>Choose a slide in the list</source>
        <translation>Wählen Sie einen Schnitt in der Liste</translation>
    </message>
    <message>
        <source>No pixel size: set it…</source>
        <translation>Keine Pixelgröße: setzen…</translation>
    </message>
    <message>
        <source>This slide did not open</source>
        <translation>Dieser Schnitt ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>synthetic slide</source>
        <translation>synthetischer Schnitt</translation>
    </message>
</context>
<context>
    <name>immunoslide::SlideView</name>
    <message>
        <source>%1 (demo model)</source>
        <translation>%1 (Demomodell)</translation>
    </message>
    <message>
        <source>As corrected</source>
        <translation>Wie korrigiert</translation>
    </message>
    <message>
        <source>Demo model</source>
        <translation>Demomodell</translation>
    </message>
    <message>
        <source>Hatched areas are unreadable at this magnification: the file is damaged or incomplete.</source>
        <translation>Schraffierte Bereiche sind bei dieser Vergrößerung unlesbar: Die Datei ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Overlays are hidden. Press H to show them.</source>
        <translation>Überlagerungen sind ausgeblendet. H blendet sie ein.</translation>
    </message>
    <message>
        <source>Research use only</source>
        <translation>Nur für Forschungszwecke</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Still filling in</source>
        <translation>Wird noch gefüllt</translation>
    </message>
    <message>
        <source>Synthetic slide</source>
        <translation>Synthetischer Schnitt</translation>
    </message>
    <message>
        <source>Zoom in for Grad-CAM</source>
        <translation>Für Grad-CAM hineinzoomen</translation>
    </message>
    <message>
        <source>Zoom out for patch scores</source>
        <translation>Für Patch-Scores herauszoomen</translation>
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
        <translation>Aus einem Ordner mit Schnitten und einer Tabelle oder aus Ihren Konturen, Schritt für Schritt.</translation>
    </message>
    <message>
        <source>Go to Patients</source>
        <translation>Zu den Patienten</translation>
    </message>
    <message>
        <source>Import a table of patients, add their slides, score them and read the survival curves.</source>
        <translation>Eine Patiententabelle importieren, die Schnitte hinzufügen, bewerten und die Überlebenskurven ablesen.</translation>
    </message>
    <message>
        <source>No slides at hand?</source>
        <translation>Keine Schnitte zur Hand?</translation>
    </message>
    <message>
        <source>Open a slide to begin</source>
        <translation>Öffnen Sie einen Schnitt, um zu beginnen</translation>
    </message>
    <message>
        <source>Open a slide, or drop it on this window. Then press Detect tumour and watch the map fill in.</source>
        <translation>Öffnen Sie einen Schnitt oder ziehen Sie ihn auf dieses Fenster. Klicken Sie dann auf „Tumor erkennen“ und sehen Sie zu, wie sich die Karte füllt.</translation>
    </message>
    <message>
        <source>Open slide…</source>
        <translation>Schnitt öffnen…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Review a case</source>
        <translation>Einen Fall befunden</translation>
    </message>
    <message>
        <source>Slides, outlines and results go into the study as you work: there is nothing to save.</source>
        <translation>Schnitte, Konturen und Ergebnisse gehen beim Arbeiten in die Studie ein: Es gibt nichts zu speichern.</translation>
    </message>
    <message>
        <source>Study a cohort</source>
        <translation>Eine Kohorte untersuchen</translation>
    </message>
    <message>
        <source>The demo builds a synthetic trial on this computer in a few minutes.</source>
        <translation>Die Demo erstellt auf diesem Computer in wenigen Minuten ein synthetisches Trial.</translation>
    </message>
    <message>
        <source>Train a model…</source>
        <translation>Modell trainieren…</translation>
    </message>
    <message>
        <source>Train your own model</source>
        <translation>Ein eigenes Modell trainieren</translation>
    </message>
    <message>
        <source>Try the demo study</source>
        <translation>Demostudie ausprobieren</translation>
    </message>
</context>
<context>
    <name>immunoslide::StudyActions</name>
    <message>
        <source>Change study</source>
        <translation>Studie wechseln</translation>
    </message>
    <message>
        <source>Jobs are running</source>
        <translation>Es laufen Aufträge</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Weiterarbeiten</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>Neue Studie</translation>
    </message>
    <message>
        <source>Open slides</source>
        <translation>Schnitte öffnen</translation>
    </message>
    <message>
        <source>Open study</source>
        <translation>Studie öffnen</translation>
    </message>
    <message>
        <source>Slides (*.svs *.ndpi *.mrxs *.scn *.bif *.vms *.vmu *.svslide *.dcm *.tif *.tiff *.png *.jpg *.jpeg);;All files (*)</source>
        <translation>Schnitte (*.svs *.ndpi *.mrxs *.scn *.bif *.vms *.vmu *.svslide *.dcm *.tif *.tiff *.png *.jpg *.jpeg);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Studies (*%1)</source>
        <translation>Studien (*%1)</translation>
    </message>
    <message>
        <source>The jobs that are running will be cancelled. Finished results are kept.</source>
        <translation>Die laufenden Aufträge werden abgebrochen. Fertige Ergebnisse bleiben erhalten.</translation>
    </message>
    <message>
        <source>The study did not open. %1</source>
        <translation>Die Studie ließ sich nicht öffnen. %1</translation>
    </message>
</context>
<context>
    <name>immunoslide::StudyDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>Nichts wurde geändert. %1</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>Various: left as they are</source>
        <translation>Verschiedene: bleiben unverändert</translation>
    </message>
</context>
<context>
    <name>immunoslide::StudyPanel</name>
    <message>
        <source>A CSV file with one row for each selected patient</source>
        <translation>Eine CSV-Datei mit einer Zeile je ausgewähltem Patienten</translation>
    </message>
    <message>
        <source>A PDF with every plot and table, and a note on the methods</source>
        <translation>Ein PDF mit allen Grafiken und Tabellen und einer Notiz zu den Methoden</translation>
    </message>
    <message>
        <source>AIPCO vs PD-L1</source>
        <translation>AIPCO vs. PD-L1</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Agreement needs two sets of PD-L1 scores</source>
        <translation>Für die Übereinstimmung braucht es zwei Sätze von PD-L1-Scores</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV-Tabelle (*.csv)</translation>
    </message>
    <message>
        <source>Choose an AIPCO model on the left. A demo model is never chosen for you.</source>
        <translation>Wählen Sie links ein AIPCO-Modell. Ein Demomodell wird nie automatisch gewählt.</translation>
    </message>
    <message>
        <source>Choose something to group by, or adjust for a column under Cox model.</source>
        <translation>Wählen Sie etwas zum Gruppieren oder adjustieren Sie unter „Cox-Modell“ für eine Spalte.</translation>
    </message>
    <message>
        <source>Compare survival across a cohort</source>
        <translation>Überleben in einer Kohorte vergleichen</translation>
    </message>
    <message>
        <source>Computing…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Cox</source>
        <translation>Cox</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Each reader’s scores count as one, as do a clinical table’s PD-L1 column and each TPS model that has scored the cohort.</source>
        <translation>Die Scores jedes Befunders zählen als ein Satz, ebenso die PD-L1-Spalte einer klinischen Tabelle und jedes TPS-Modell, das die Kohorte bewertet hat.</translation>
    </message>
    <message>
        <source>Export analysis table</source>
        <translation>Analysetabelle exportieren</translation>
    </message>
    <message>
        <source>Export analysis table…</source>
        <translation>Analysetabelle exportieren…</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Go to Patients</source>
        <translation>Zu den Patienten</translation>
    </message>
    <message>
        <source>Import a table with each patient’s best response: CR, PR, SD, PD or NE.</source>
        <translation>Importieren Sie eine Tabelle mit dem besten Ansprechen jedes Patienten: CR, PR, SD, PD oder NE.</translation>
    </message>
    <message>
        <source>Import a table…</source>
        <translation>Tabelle importieren…</translation>
    </message>
    <message>
        <source>Import follow-up and score slides in the Patients tab, or change the choices here.</source>
        <translation>Importieren Sie im Reiter Patienten die Nachbeobachtung und bewerten Sie Schnitte, oder ändern Sie hier die Auswahl.</translation>
    </message>
    <message>
        <source>No patient here has both an AIPCO score and PD-L1</source>
        <translation>Kein Patient hier hat sowohl einen AIPCO-Score als auch PD-L1</translation>
    </message>
    <message>
        <source>No responses on record</source>
        <translation>Kein Ansprechen dokumentiert</translation>
    </message>
    <message>
        <source>Nobody to analyse yet</source>
        <translation>Noch niemand auszuwerten</translation>
    </message>
    <message>
        <source>None of these patients has all that this analysis needs:</source>
        <translation>Keiner dieser Patienten hat alles, was diese Analyse braucht:</translation>
    </message>
    <message>
        <source>Nothing to compare</source>
        <translation>Nichts zu vergleichen</translation>
    </message>
    <message>
        <source>Outcomes, model results and other readers’ scores are hidden until you are unblinded in your round.</source>
        <translation>Verläufe, Modellergebnisse und die Scores anderer Befunder bleiben verborgen, bis Sie in Ihrer Runde entblindet sind.</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Ansprechen</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg);;PDF document (*.pdf);;PNG image at 300 dpi (*.png)</source>
        <translation>SVG-Zeichnung (*.svg);;PDF-Dokument (*.pdf);;PNG-Bild mit 300 dpi (*.png)</translation>
    </message>
    <message>
        <source>Save plot</source>
        <translation>Grafik speichern</translation>
    </message>
    <message>
        <source>Save plot…</source>
        <translation>Grafik speichern…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Score the cohort with an AIPCO model. PD-L1 comes from a column of the clinical table, or from a TPS model.</source>
        <translation>Bewerten Sie die Kohorte mit einem AIPCO-Modell. PD-L1 stammt aus einer Spalte der klinischen Tabelle oder von einem TPS-Modell.</translation>
    </message>
    <message>
        <source>Start with a clinical table (CSV, TSV or Excel) that has one row for each patient. Curves by arm or by any other column need no slides and no model.</source>
        <translation>Beginnen Sie mit einer klinischen Tabelle (CSV, TSV oder Excel) mit einer Zeile je Patient. Kurven nach Arm oder einer anderen Spalte brauchen weder Schnitte noch Modell.</translation>
    </message>
    <message>
        <source>Study report</source>
        <translation>Studienbericht</translation>
    </message>
    <message>
        <source>Study report…</source>
        <translation>Studienbericht…</translation>
    </message>
    <message>
        <source>Table 1</source>
        <translation>Tabelle 1</translation>
    </message>
    <message>
        <source>The curves appear here once its cohort has been scored.</source>
        <translation>Die Kurven erscheinen hier, sobald ihre Kohorte bewertet ist.</translation>
    </message>
    <message>
        <source>The demo is not ready yet</source>
        <translation>Die Demo ist noch nicht fertig</translation>
    </message>
    <message>
        <source>These choices cannot be analysed</source>
        <translation>Diese Auswahl lässt sich nicht auswerten</translation>
    </message>
    <message>
        <source>Withheld while you read blinded</source>
        <translation>Verborgen, solange Sie verblindet befunden</translation>
    </message>
    <message>
        <source>analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>report</source>
        <translation>Bericht</translation>
    </message>
</context>
<context>
    <name>immunoslide::StudySession</name>
    <message>
        <source>No study is open. Choose New study in the File menu.</source>
        <translation>Keine Studie ist geöffnet. Wählen Sie „Neue Studie“ im Menü Datei.</translation>
    </message>
</context>
<context>
    <name>immunoslide::ThresholdSlider</name>
    <message>
        <source>A tumour cell is positive from this optical density of DAB in its membrane</source>
        <translation>Eine Tumorzelle ist ab dieser optischen Dichte von DAB in ihrer Membran positiv</translation>
    </message>
    <message>
        <source>Positive from %1 OD of DAB</source>
        <translation>Positiv ab %1 OD von DAB</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Threshold for a positive cell</source>
        <translation>Schwellenwert für eine positive Zelle</translation>
    </message>
</context>
<context>
    <name>immunoslide::TrainingRun</name>
    <message>
        <source>The check was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The training ended, but its results cannot be shown: %1</source>
        <translation>Das Training ist beendet, aber seine Ergebnisse lassen sich nicht anzeigen: %1</translation>
    </message>
    <message>
        <source>this study</source>
        <translation>diese Studie</translation>
    </message>
</context>
<context>
    <name>immunoslide::TrainingWizard</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>Extract features on</source>
        <translation>Merkmalsextraktion</translation>
    </message>
    <message>
        <source>Go on working</source>
        <translation>Weiterarbeiten</translation>
    </message>
    <message>
        <source>New model</source>
        <translation>Neues Modell</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Score cohort…</source>
        <translation>Kohorte bewerten…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Show in Models</source>
        <translation>Unter Modelle zeigen</translation>
    </message>
    <message>
        <source>Show training</source>
        <translation>Training zeigen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>The training did not finish. The status bar leads to the reason.</source>
        <translation>Das Training wurde nicht fertig. Die Statusleiste führt zum Grund.</translation>
    </message>
    <message>
        <source>The training found no usable model. The status bar leads to the reason.</source>
        <translation>Das Training fand kein brauchbares Modell. Die Statusleiste führt zum Grund.</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>Modell trainieren</translation>
    </message>
    <message>
        <source>Train again…</source>
        <translation>Erneut trainieren…</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Training results</source>
        <translation>Trainingsergebnisse</translation>
    </message>
    <message>
        <source>Training stopped</source>
        <translation>Training angehalten</translation>
    </message>
    <message>
        <source>Unfinished training</source>
        <translation>Unfertiges Training</translation>
    </message>
    <message>
        <source>Use on this slide</source>
        <translation>Auf diesen Schnitt anwenden</translation>
    </message>
    <message>
        <source>“%1” is trained, and not validated. Outline where its map is wrong, then train again.</source>
        <translation>„%1“ ist trainiert, aber nicht validiert. Umranden Sie, wo seine Karte falsch ist, und trainieren Sie erneut.</translation>
    </message>
    <message>
        <source>“%1” is trained. Its results are in the status bar.</source>
        <translation>„%1“ ist trainiert. Seine Ergebnisse finden Sie in der Statusleiste.</translation>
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
        <translation>Schnitt einpassen</translation>
    </message>
    <message>
        <source>Hide all layers</source>
        <translation>Alle Ebenen ausblenden</translation>
    </message>
    <message>
        <source>Line the two slides up, then link them: they keep their offset and rotation</source>
        <translation>Richten Sie beide Schnitte aus und koppeln Sie sie dann: Versatz und Drehung bleiben erhalten</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Koppeln</translation>
    </message>
    <message>
        <source>Link the two slides</source>
        <translation>Beide Schnitte koppeln</translation>
    </message>
    <message>
        <source>Magnification</source>
        <translation>Vergrößerung</translation>
    </message>
    <message>
        <source>Outlines only</source>
        <translation>Nur Konturen</translation>
    </message>
    <message>
        <source>Rotate left</source>
        <translation>Nach links drehen</translation>
    </message>
    <message>
        <source>Rotate right</source>
        <translation>Nach rechts drehen</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Upright</source>
        <translation>Aufrecht</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
</context>
<context>
    <name>immunoslide::Workspace</name>
    <message>
        <source>Annotate</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Case report…</source>
        <translation>Fallbericht…</translation>
    </message>
    <message>
        <source>Draw around each area of tumour, then press Map PD-L1 again.</source>
        <translation>Umfahren Sie jeden Tumorbereich und klicken Sie dann erneut auf „PD-L1 (TPS)“.</translation>
    </message>
    <message>
        <source>Drawing tools</source>
        <translation>Zeichenwerkzeuge</translation>
    </message>
    <message>
        <source>Highest and lowest patches</source>
        <translation>Höchste und niedrigste Patches</translation>
    </message>
    <message>
        <source>Label and macro image…</source>
        <translation>Etikett und Übersichtsbild…</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Next case</source>
        <translation>Nächster Fall</translation>
    </message>
    <message>
        <source>Next positive focus</source>
        <translation>Nächster positiver Herd</translation>
    </message>
    <message>
        <source>Previous case</source>
        <translation>Vorheriger Fall</translation>
    </message>
    <message>
        <source>Previous positive focus</source>
        <translation>Vorheriger positiver Herd</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Befund</translation>
    </message>
    <message>
        <source>Reset panels</source>
        <translation>Bereiche zurücksetzen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Review and sign PD-L1</source>
        <translation>PD-L1 prüfen und freigeben</translation>
    </message>
    <message>
        <source>Slides</source>
        <translation>Schnitte</translation>
    </message>
</context>
</TS>
