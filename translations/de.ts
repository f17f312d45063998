<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
 <context>
  <name>attention</name>
  <message>
   <source> for head %1</source>
   <extracomment>Follows a symbol in a formula.</extracomment>
   <translation> für Kopf %1</translation>
  </message>
  <message>
   <source> from %1 more</source>
   <extracomment>Follows the total of the terms that a sum does not write out; there are at least two.</extracomment>
   <translation> aus %1 weiteren</translation>
  </message>
  <message>
   <source> of each sentence</source>
   <translation> jedes Satzes</translation>
  </message>
  <message>
   <source> of layer %1</source>
   <extracomment>Follows a symbol in a formula.</extracomment>
   <translation> aus Schicht %1</translation>
  </message>
  <message>
   <source> over each word’s places</source>
   <translation> über die Positionen jedes Worts</translation>
  </message>
  <message>
   <source>"%1"</source>
   <extracomment>Quotation marks around a name in a message.</extracomment>
   <translation>„%1“</translation>
  </message>
  <message numerus="yes">
   <source>"%1" has %n {beat|beats}</source>
   <translation>
    <numerusform>„%1“ hat %n Phase</numerusform>
    <numerusform>„%1“ hat %n Phasen</numerusform>
   </translation>
  </message>
  <message>
   <source>"%1" has no motion of its own; these have: %2</source>
   <translation>„%1“ hat keine eigene Animation; diese haben eine: %2</translation>
  </message>
  <message>
   <source>"%1" is not a finite number</source>
   <translation>„%1“ ist keine endliche Zahl</translation>
  </message>
  <message>
   <source>"%1" is not the name of a .safetensors file in the same folder</source>
   <translation>„%1“ ist nicht der Name einer .safetensors-Datei im selben Ordner</translation>
  </message>
  <message>
   <source>"%1" must be a list of whole numbers, 0 or more</source>
   <translation>„%1“ muss eine Liste ganzer Zahlen ab 0 sein</translation>
  </message>
  <message>
   <source>"%1" must be a whole number from 1 to %2</source>
   <translation>„%1“ muss eine ganze Zahl von 1 bis %2 sein</translation>
  </message>
  <message>
   <source>"%1" must be true or false</source>
   <translation>„%1“ muss true oder false sein</translation>
  </message>
  <message>
   <source>"data_offsets" must be a start and an end</source>
   <translation>„data_offsets“ muss aus Anfang und Ende bestehen</translation>
  </message>
  <message>
   <source>"precompiled_charsmap" is damaged</source>
   <translation>„precompiled_charsmap“ ist beschädigt</translation>
  </message>
  <message>
   <source>"weight_map" must name 1 to %1 files</source>
   <translation>„weight_map“ muss 1 bis %1 Dateien nennen</translation>
  </message>
  <message>
   <source>%1 %2</source>
   <extracomment>A number and its unit, such as GB or billion.</extracomment>
   <translation>%1 %2</translation>
  </message>
  <message>
   <source>%1 %2 %3 (%4), narrowly.</source>
   <translation>%1 %2 %3 (%4), knapp.</translation>
  </message>
  <message>
   <source>%1 %2 %3 (%4).</source>
   <translation>%1 %2 %3 (%4).</translation>
  </message>
  <message>
   <source>%1 %2 %3, level at %4 each.</source>
   <extracomment>%2 is a verb from the scene's story, such as "listens most to".</extracomment>
   <translation>%1 %2 %3, gleichauf mit je %4.</translation>
  </message>
  <message>
   <source>%1 %2 is required</source>
   <translation>%1 %2 ist erforderlich</translation>
  </message>
  <message>
   <source>%1 (%2)</source>
   <translation>%1 (%2)</translation>
  </message>
  <message>
   <source>%1 (seed %2)</source>
   <translation>%1 (Seed %2)</translation>
  </message>
  <message>
   <source>%1 (the model’s own; or type yours)</source>
   <translation>%1 (vom Modell; oder eigenen eingeben)</translation>
  </message>
  <message>
   <source>%1 GB</source>
   <translation>%1 GB</translation>
  </message>
  <message>
   <source>%1 MB</source>
   <translation>%1 MB</translation>
  </message>
  <message>
   <source>%1 alone. A wire is as thick as what it carries.</source>
   <translation>Nur %1. Eine Verbindung ist so dick wie das, was sie trägt.</translation>
  </message>
  <message>
   <source>%1 and %2</source>
   <translation>%1 und %2</translation>
  </message>
  <message>
   <source>%1 and %2 would both become %3; choose another input for one</source>
   <translation>%1 und %2 würden beide zu %3; wählen Sie für eines eine andere Eingabe</translation>
  </message>
  <message numerus="yes">
   <source>%1 and %n {more|more}</source>
   <translation>
    <numerusform>%1 und %n weiteres</numerusform>
    <numerusform>%1 und %n weitere</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 and %n {other|others}</source>
   <translation>
    <numerusform>%1 und %n weiteres</numerusform>
    <numerusform>%1 und %n weitere</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 answered another lesson, or this one with other numbers: %2</source>
   <translation>%1 hat eine andere Lektion bearbeitet oder diese mit anderen Zahlen: %2</translation>
  </message>
  <message>
   <source>%1 arrived damaged: its checksum is wrong; try again</source>
   <translation>%1 kam beschädigt an: die Prüfsumme stimmt nicht; versuchen Sie es erneut</translation>
  </message>
  <message>
   <source>%1 arrives, and finds nothing in the cache to read.</source>
   <translation>%1 kommt an und findet im Cache nichts zu lesen.</translation>
  </message>
  <message numerus="yes">
   <source>%1 arrives. The {key and value|keys and values} of %n earlier {token|tokens} are read, and not computed again.</source>
   <translation>
    <numerusform>%1 kommt an. Key und Value von %n früherem Token werden gelesen, nicht neu berechnet.</numerusform>
    <numerusform>%1 kommt an. Keys und Values von %n früheren Tokens werden gelesen, nicht neu berechnet.</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 arrives. With no causal mask, earlier tokens should hear later ones, so their results go stale.</source>
   <translation>%1 kommt an. Ohne kausale Maske müssten frühere Tokens spätere hören; ihre Ergebnisse veralten also.</translation>
  </message>
  <message>
   <source>%1 attends most to %2 (%3), narrowly.</source>
   <translation>%1 achtet am meisten auf %2 (%3), knapp.</translation>
  </message>
  <message>
   <source>%1 attends most to %2 (%3).</source>
   <translation>%1 achtet am meisten auf %2 (%3).</translation>
  </message>
  <message>
   <source>%1 attends most to %2, level at %3 each.</source>
   <translation>%1 achtet am meisten auf %2, gleichauf mit je %3.</translation>
  </message>
  <message>
   <source>%1 becomes %2, with %3 down and %4 across.</source>
   <translation>%1 wird zu %2 (senkrecht: %3, waagerecht: %4).</translation>
  </message>
  <message>
   <source>%1 can be given only once</source>
   <translation>%1 darf nur einmal angegeben werden</translation>
  </message>
  <message>
   <source>%1 can have q, k and v, or weights and biases, but not both</source>
   <translation>%1 kann q, k und v oder Gewichte und Bias haben, aber nicht beides</translation>
  </message>
  <message>
   <source>%1 cannot be left blank; the choices are %2</source>
   <translation>%1 kann nicht leer bleiben; möglich sind %2</translation>
  </message>
  <message>
   <source>%1 cannot be loaded; %2</source>
   <translation>%1 kann nicht geladen werden; %2</translation>
  </message>
  <message>
   <source>%1 cannot be reached (%2); check the network, and any proxy or firewall</source>
   <translation>%1 ist nicht erreichbar (%2); prüfen Sie Netzwerk, Proxy und Firewall</translation>
  </message>
  <message>
   <source>%1 cannot be unpacked: %2</source>
   <translation>%1 kann nicht entpackt werden: %2</translation>
  </message>
  <message>
   <source>%1 cannot move: it is no input of the layer on show</source>
   <translation>%1 ist nicht veränderbar: es ist keine Eingabe der gezeigten Schicht</translation>
  </message>
  <message>
   <source>%1 does not accept HF_TOKEN; renew or unset it</source>
   <translation>%1 akzeptiert HF_TOKEN nicht; erneuern oder entfernen Sie es</translation>
  </message>
  <message>
   <source>%1 does not predict next tokens, so it cannot write</source>
   <translation>%1 sagt keine nächsten Tokens vorher und kann daher nicht schreiben</translation>
  </message>
  <message>
   <source>%1 does not read pairs of sentences</source>
   <translation>%1 liest keine Satzpaare</translation>
  </message>
  <message>
   <source>%1 entries in the matrices</source>
   <translation>%1 Einträge in den Matrizen</translation>
  </message>
  <message numerus="yes">
   <source>%1 features cannot be shared evenly among %n {head|heads}</source>
   <translation>
    <numerusform>%1 Merkmale lassen sich nicht gleichmäßig auf %n Kopf verteilen</numerusform>
    <numerusform>%1 Merkmale lassen sich nicht gleichmäßig auf %n Köpfe verteilen</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 files (*.%2)</source>
   <translation>%1-Dateien (*.%2)</translation>
  </message>
  <message>
   <source>%1 follows the array; paste one array, and no more</source>
   <translation>auf das Array folgt %1; fügen Sie nur ein Array ein</translation>
  </message>
  <message>
   <source>%1 from %2</source>
   <extracomment>A share and whose it is, as an item of the list in "%1 takes %2."</extracomment>
   <translation>%1 von %2</translation>
  </message>
  <message>
   <source>%1 from %2 to %3 of</source>
   <translation>%1 von %2 bis %3 über</translation>
  </message>
  <message>
   <source>%1 from the rest</source>
   <translation>%1 von den übrigen</translation>
  </message>
  <message>
   <source>%1 gives %2 a fixed weight, so the mask cannot hide it; set that weight to 0 first</source>
   <translation>%1 gibt %2 ein festes Gewicht, das die Maske nicht verbergen kann; setzen Sie es zuerst auf 0</translation>
  </message>
  <message>
   <source>%1 gives %2.</source>
   <translation>%1 gibt %2.</translation>
  </message>
  <message>
   <source>%1 gives q, k and v directly; to project instead, load x, w_q, w_k and w_v together</source>
   <translation>%1 gibt q, k und v direkt vor; um stattdessen zu projizieren, laden Sie x, w_q, w_k und w_v zusammen</translation>
  </message>
  <message>
   <source>%1 goes over one letter</source>
   <translation>%1 steht über einem einzelnen Buchstaben</translation>
  </message>
  <message>
   <source>%1 has an even blend (%2 each).</source>
   <translation>%1 ist ausgewogen (je %2).</translation>
  </message>
  <message>
   <source>%1 has an even blend (%2 to %3).</source>
   <translation>%1 ist ausgewogen (%2 bis %3).</translation>
  </message>
  <message>
   <source>%1 has been removed</source>
   <translation>%1 wurde entfernt</translation>
  </message>
  <message>
   <source>%1 has had too many requests (%2)</source>
   <translation>%1 hat zu viele Anfragen erhalten (%2)</translation>
  </message>
  <message>
   <source>%1 has no model of this name; check the spelling, or for a private model, HF_TOKEN</source>
   <translation>%1 hat kein Modell dieses Namens; prüfen Sie die Schreibweise oder, bei einem privaten Modell, HF_TOKEN</translation>
  </message>
  <message>
   <source>%1 has no partner for the table’s %2</source>
   <translation>%1 hat kein Gegenstück zu %2 aus der Tabelle</translation>
  </message>
  <message>
   <source>%1 has no such cell</source>
   <translation>%1 hat keine solche Zelle</translation>
  </message>
  <message>
   <source>%1 has nothing above zero; nearest is %2 (%3).</source>
   <translation>%1 hat nichts über null; am nächsten kommt %2 (%3).</translation>
  </message>
  <message>
   <source>%1 has nothing left to look at.</source>
   <translation>Für %1 bleibt nichts zu sehen.</translation>
  </message>
  <message>
   <source>%1 has numbers of %2 or more</source>
   <translation>%1 enthält Zahlen ab %2</translation>
  </message>
  <message>
   <source>%1 has the same everywhere (%2 each).</source>
   <translation>%1 hat überall dasselbe (je %2).</translation>
  </message>
  <message>
   <source>%1 heads do not divide evenly into %2 key groups</source>
   <translation>%1 Köpfe lassen sich nicht gleichmäßig auf %2 Key-Gruppen verteilen</translation>
  </message>
  <message numerus="yes">
   <source>%1 hidden {unit|units}</source>
   <translation>
    <numerusform>%1 Neuron</numerusform>
    <numerusform>%1 Neuronen</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 in %2</source>
   <translation>%1 in %2</translation>
  </message>
  <message>
   <source>%1 in a key</source>
   <translation>%1 je Key</translation>
  </message>
  <message>
   <source>%1 in a layer’s biases and gains</source>
   <translation>%1 in Bias und Faktoren je Schicht</translation>
  </message>
  <message>
   <source>%1 in a value</source>
   <translation>%1 je Value</translation>
  </message>
  <message>
   <source>%1 in each head</source>
   <translation>%1 in jedem Kopf</translation>
  </message>
  <message>
   <source>%1 in the context</source>
   <translation>%1 im Kontext</translation>
  </message>
  <message>
   <source>%1 in the window</source>
   <translation>%1 im Fenster</translation>
  </message>
  <message>
   <source>%1 is %2×%3 and the limit is %4×%4</source>
   <translation>%1 hat die Form %2×%3, die Grenze ist %4×%4</translation>
  </message>
  <message>
   <source>%1 is above the rest on %2.</source>
   <translation>%1 hat bei %2 am meisten.</translation>
  </message>
  <message>
   <source>%1 is alone, and so keeps %2.</source>
   <translation>%1 ist allein und behält daher %2.</translation>
  </message>
  <message>
   <source>%1 is already on this machine</source>
   <translation>%1 ist schon auf diesem Rechner</translation>
  </message>
  <message>
   <source>%1 is below the rest on %2.</source>
   <translation>%1 hat bei %2 am wenigsten.</translation>
  </message>
  <message>
   <source>%1 is computed, so it cannot be set</source>
   <translation>%1 wird berechnet und lässt sich nicht setzen</translation>
  </message>
  <message>
   <source>%1 is computed, so it has no slider; choose a cell of an input</source>
   <translation>%1 wird berechnet und hat keinen Regler; wählen Sie eine Zelle einer Eingabe</translation>
  </message>
  <message>
   <source>%1 is damaged in line %2: %3</source>
   <translation>%1 ist in Zeile %2 beschädigt: %3</translation>
  </message>
  <message>
   <source>%1 is for a table, and not for an array</source>
   <translation>%1 gilt für Tabellen, nicht für Arrays</translation>
  </message>
  <message>
   <source>%1 is in seat %2.</source>
   <translation>%1 sitzt auf Platz %2.</translation>
  </message>
  <message>
   <source>%1 is longer than the limit of %2 letters; put spaces between words</source>
   <translation>%1 überschreitet die Grenze von %2 Buchstaben; trennen Sie Wörter mit Leerzeichen</translation>
  </message>
  <message>
   <source>%1 is longer than the server said</source>
   <translation>%1 ist länger als vom Server angegeben</translation>
  </message>
  <message>
   <source>%1 is missing</source>
   <translation>%1 fehlt</translation>
  </message>
  <message>
   <source>%1 is newer than this program, which reads up to version %2; update Attention Table</source>
   <translation>%1 ist neuer als dieses Programm, das bis Version %2 liest; aktualisieren Sie Attention Table</translation>
  </message>
  <message>
   <source>%1 is not LAYER:HEAD, such as 5:12; both count from 1</source>
   <translation>%1 hat nicht die Form LAYER:HEAD, etwa 5:12; beide zählen ab 1</translation>
  </message>
  <message>
   <source>%1 is not STAGE=FILE, as in x=poll.csv</source>
   <translation>%1 hat nicht die Form STAGE=FILE, etwa x=poll.csv</translation>
  </message>
  <message>
   <source>%1 is not a command that formulas have; %2</source>
   <translation>den Befehl %1 gibt es in Formeln nicht; %2</translation>
  </message>
  <message>
   <source>%1 is not a finite number</source>
   <translation>%1 ist keine endliche Zahl</translation>
  </message>
  <message>
   <source>%1 is not a number</source>
   <translation>%1 ist keine Zahl</translation>
  </message>
  <message>
   <source>%1 is not a number, so it cannot be compared</source>
   <translation>%1 ist keine Zahl und lässt sich nicht vergleichen</translation>
  </message>
  <message>
   <source>%1 is not a single word or mark</source>
   <translation>%1 ist kein einzelnes Wort oder Satzzeichen</translation>
  </message>
  <message>
   <source>%1 is not an encoder-decoder, so it has one kind of attention</source>
   <translation>%1 ist kein Encoder-Decoder und hat daher nur eine Art von Attention</translation>
  </message>
  <message>
   <source>%1 is not an encoder-decoder, so it takes no target</source>
   <translation>%1 ist kein Encoder-Decoder und nimmt daher keinen Zieltext</translation>
  </message>
  <message>
   <source>%1 is not an input of this scene that can learn</source>
   <translation>%1 ist keine lernfähige Eingabe dieser Szene</translation>
  </message>
  <message>
   <source>%1 is not in the vocabulary; %2</source>
   <translation>%1 steht nicht im Vokabular; %2</translation>
  </message>
  <message>
   <source>%1 is not one of: %2</source>
   <translation>%1 ist keiner dieser Werte: %2</translation>
  </message>
  <message>
   <source>%1 is out of order (%2)</source>
   <translation>%1 ist gestört (%2)</translation>
  </message>
  <message>
   <source>%1 is read as a placeholder: %2</source>
   <translation>%1 wird als Platzhalter gelesen: %2</translation>
  </message>
  <message>
   <source>%1 is switched off: whatever its weights, its output is 0.</source>
   <translation>%1 ist ausgeschaltet: Seine Ausgabe ist 0, gleich welche Gewichte er hat.</translation>
  </message>
  <message>
   <source>%1 is the only one left, so it cannot be removed</source>
   <translation>nur %1 ist noch übrig und lässt sich daher nicht entfernen</translation>
  </message>
  <message>
   <source>%1 is there more than once</source>
   <translation>%1 kommt mehrfach vor</translation>
  </message>
  <message>
   <source>%1 is too large to be an index</source>
   <translation>%1 ist zu groß für einen Index</translation>
  </message>
  <message>
   <source>%1 is used in several places, and each adds to its gradient.</source>
   <translation>%1 wird an mehreren Stellen verwendet, und jede trägt zum Gradienten bei.</translation>
  </message>
  <message>
   <source>%1 is within the others’ range throughout.</source>
   <translation>%1 liegt überall im Bereich der anderen.</translation>
  </message>
  <message>
   <source>%1 kept in the cache</source>
   <translation>%1 im Cache</translation>
  </message>
  <message numerus="yes">
   <source>%1 key {group|groups}</source>
   <translation>
    <numerusform>%1 Key-Gruppe</numerusform>
    <numerusform>%1 Key-Gruppen</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 leans to %2 (%3), narrowly.</source>
   <translation>%1 neigt knapp zu %2 (%3).</translation>
  </message>
  <message>
   <source>%1 leans to %2 (%3).</source>
   <translation>%1 neigt zu %2 (%3).</translation>
  </message>
  <message>
   <source>%1 leans to %2, level at %3 each.</source>
   <translation>%1 neigt zu %2, gleichauf mit je %3.</translation>
  </message>
  <message>
   <source>%1 letters</source>
   <translation>Zeichen (%1)</translation>
  </message>
  <message>
   <source>%1 looks like the part after a decimal comma; use decimal points, or semicolons between the cells</source>
   <translation>%1 sieht aus wie der Teil nach einem Dezimalkomma; verwenden Sie Dezimalpunkte oder Semikolons zwischen den Zellen</translation>
  </message>
  <message>
   <source>%1 may not move</source>
   <translation>%1 darf nicht verändert werden</translation>
  </message>
  <message>
   <source>%1 must be a whole number from %2 to %3</source>
   <translation>%1 muss eine ganze Zahl von %2 bis %3 sein</translation>
  </message>
  <message>
   <source>%1 must be between %2 and %3</source>
   <translation>%1 muss zwischen %2 und %3 liegen</translation>
  </message>
  <message>
   <source>%1 names nothing</source>
   <translation>%1 bezeichnet nichts</translation>
  </message>
  <message>
   <source>%1 needs %2</source>
   <translation>%1 braucht %2</translation>
  </message>
  <message>
   <source>%1 needs a scene with a vocabulary</source>
   <translation>%1 braucht eine Szene mit Vokabular</translation>
  </message>
  <message>
   <source>%1 needs a value</source>
   <translation>%1 braucht einen Wert</translation>
  </message>
  <message>
   <source>%1 needs its text in braces</source>
   <translation>%1 braucht seinen Text in geschweiften Klammern</translation>
  </message>
  <message>
   <source>%1 needs one finite number</source>
   <translation>%1 braucht eine endliche Zahl</translation>
  </message>
  <message>
   <source>%1 needs something after it</source>
   <translation>auf %1 muss etwas folgen</translation>
  </message>
  <message>
   <source>%1 needs two parts, as in %2</source>
   <translation>%1 braucht zwei Teile, wie in %2</translation>
  </message>
  <message>
   <source>%1 now computes Q, K and V from its weights.</source>
   <translation>%1 berechnet Q, K und V jetzt aus den Gewichten.</translation>
  </message>
  <message>
   <source>%1 now gives Q, K and V directly, without weights; those not loaded keep their present values.</source>
   <translation>%1 gibt Q, K und V jetzt direkt vor, ohne Gewichte; die nicht geladenen behalten ihre Werte.</translation>
  </message>
  <message>
   <source>%1 numbers</source>
   <translation>%1 Zahlen</translation>
  </message>
  <message>
   <source>%1 of %2 rows</source>
   <translation>%1 von %2 Zeilen</translation>
  </message>
  <message>
   <source>%1 of %2 solved</source>
   <translation>%1 von %2 gelöst</translation>
  </message>
  <message numerus="yes">
   <source>%1 of %n key {group|groups}</source>
   <translation>
    <numerusform>%1 von %n Key-Gruppe</numerusform>
    <numerusform>%1 von %n Key-Gruppen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 of %n {number|numbers}</source>
   <translation>
    <numerusform>%1 von %n Zahl</numerusform>
    <numerusform>%1 von %n Zahlen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 of %n {pair|pairs}.</source>
   <translation>
    <numerusform>%1 von %n Paar.</numerusform>
    <numerusform>%1 von %n Paaren.</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 of each vector on show</source>
   <translation>%1 je Vektor gezeigt</translation>
  </message>
  <message>
   <source>%1 of head %2 overflows: a result is beyond ±1.8e308; use smaller numbers</source>
   <translation>%1 von Kopf %2 läuft über: ein Ergebnis liegt jenseits von ±1,8e308; verwenden Sie kleinere Zahlen</translation>
  </message>
  <message>
   <source>%1 over %2</source>
   <translation>%1 durch %2</translation>
  </message>
  <message>
   <source>%1 over %2 of</source>
   <translation>%1 über %2 von</translation>
  </message>
  <message>
   <source>%1 overflows: a result is beyond ±1.8e308; use smaller numbers</source>
   <translation>%1 läuft über: ein Ergebnis liegt jenseits von ±1,8e308; verwenden Sie kleinere Zahlen</translation>
  </message>
  <message>
   <source>%1 reads an image, and no text</source>
   <translation>%1 liest ein Bild, keinen Text</translation>
  </message>
  <message>
   <source>%1 reads an image; give --image FILE</source>
   <translation>%1 liest ein Bild; geben Sie --image FILE an</translation>
  </message>
  <message>
   <source>%1 reads text, and no image</source>
   <translation>%1 liest Text, kein Bild</translation>
  </message>
  <message>
   <source>%1 refused %2 (%3)</source>
   <translation>%1 hat %2 verweigert (%3)</translation>
  </message>
  <message>
   <source>%1 refused %2 (%3); a proxy or firewall may be blocking it</source>
   <translation>%1 hat %2 verweigert (%3); vielleicht blockiert ein Proxy oder eine Firewall</translation>
  </message>
  <message>
   <source>%1 repeats; name one by its position: %2</source>
   <translation>%1 kommt mehrfach vor; geben Sie die Position an: %2</translation>
  </message>
  <message>
   <source>%1 sent only part of %2</source>
   <translation>%1 hat nur einen Teil von %2 gesendet</translation>
  </message>
  <message>
   <source>%1 sent something other than %2; a proxy or a login page may be in the way</source>
   <translation>%1 hat etwas anderes als %2 gesendet; vielleicht ist ein Proxy oder eine Anmeldeseite im Weg</translation>
  </message>
  <message>
   <source>%1 squared</source>
   <translation>%1 Quadrat</translation>
  </message>
  <message>
   <source>%1 stopped answering during %2</source>
   <translation>%1 antwortete während der Übertragung von %2 nicht mehr</translation>
  </message>
  <message>
   <source>%1 sub %2</source>
   <translation>%1 Index %2</translation>
  </message>
  <message>
   <source>%1 takes %2, and keeps %3.</source>
   <translation>%1 nimmt %2 und behält %3.</translation>
  </message>
  <message>
   <source>%1 takes %2.</source>
   <translation>%1 nimmt %2.</translation>
  </message>
  <message>
   <source>%1 takes no value</source>
   <translation>%1 nimmt keinen Wert an</translation>
  </message>
  <message>
   <source>%1 takes nothing from the others.</source>
   <translation>%1 nimmt nichts von den anderen.</translation>
  </message>
  <message>
   <source>%1 to %2</source>
   <translation>%1 an %2</translation>
  </message>
  <message>
   <source>%1 to itself</source>
   <translation>%1 an sich selbst</translation>
  </message>
  <message>
   <source>%1 to the power %2</source>
   <translation>%1 hoch %2</translation>
  </message>
  <message>
   <source>%1 to the power %2, end of power,</source>
   <translation>%1 hoch %2, Ende des Exponenten,</translation>
  </message>
  <message>
   <source>%1 transposed</source>
   <translation>%1 transponiert</translation>
  </message>
  <message>
   <source>%1 unpacks to more than %2 MB, which is too much for a file of this size</source>
   <translation>%1 ist entpackt größer als %2 MB, zu viel für eine Datei dieser Größe</translation>
  </message>
  <message>
   <source>%1 was not expected</source>
   <translation>%1 wurde nicht erwartet</translation>
  </message>
  <message>
   <source>%1 wide</source>
   <translation>%1 breit</translation>
  </message>
  <message>
   <source>%1 would no longer read the new tokens; load all of q, k and v, or none of them</source>
   <translation>%1 würde die neuen Tokens nicht mehr lesen; laden Sie q, k und v alle oder gar nicht</translation>
  </message>
  <message numerus="yes">
   <source>%1 {byte|bytes} a number</source>
   <translation>
    <numerusform>%1 Byte je Zahl</numerusform>
    <numerusform>%1 Bytes je Zahl</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 {head|heads}</source>
   <translation>
    <numerusform>%1 Kopf</numerusform>
    <numerusform>%1 Köpfe</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 {layer|layers}</source>
   <translation>
    <numerusform>%1 Schicht</numerusform>
    <numerusform>%1 Schichten</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 {token|tokens}</source>
   <translation>
    <numerusform>%1 Token</numerusform>
    <numerusform>%1 Tokens</numerusform>
   </translation>
  </message>
  <message>
   <source>%1%</source>
   <extracomment>A percentage. If a space goes before the sign, use a no-break space.</extracomment>
   <translation>%1 %</translation>
  </message>
  <message>
   <source>%1% of %2</source>
   <translation>%1 % von %2</translation>
  </message>
  <message>
   <source>%1, after Step. Learn uses Adam, which resizes each step.</source>
   <translation>%1, nach „Schritt“. „Lernen“ nutzt Adam, das die Schrittweite anpasst.</translation>
  </message>
  <message>
   <source>%1, but this step still uses the name</source>
   <translation>%1, aber dieser Schritt verwendet den Namen noch</translation>
  </message>
  <message>
   <source>%1, cross-attention, layer %2</source>
   <translation>%1, Cross-Attention, Schicht %2</translation>
  </message>
  <message>
   <source>%1, decoder, layer %2</source>
   <translation>%1, Decoder, Schicht %2</translation>
  </message>
  <message>
   <source>%1, encoder, layer %2</source>
   <translation>%1, Encoder, Schicht %2</translation>
  </message>
  <message>
   <source>%1, goal %2</source>
   <extracomment>A number as it is now, and its target.</extracomment>
   <translation>%1, Ziel %2</translation>
  </message>
  <message>
   <source>%1, head %2</source>
   <translation>%1, Kopf %2</translation>
  </message>
  <message>
   <source>%1, in the next step</source>
   <translation>%1, im nächsten Schritt</translation>
  </message>
  <message>
   <source>%1, in the whole scene</source>
   <translation>%1, in der ganzen Szene</translation>
  </message>
  <message>
   <source>%1, layer %2</source>
   <translation>%1, Schicht %2</translation>
  </message>
  <message>
   <source>%1, masked</source>
   <translation>%1, maskiert</translation>
  </message>
  <message>
   <source>%1, on a scale of its own</source>
   <translation>%1, mit eigener Skala</translation>
  </message>
  <message>
   <source>%1, or any OWNER/NAME</source>
   <translation>%1 oder ein beliebiges OWNER/NAME</translation>
  </message>
  <message>
   <source>%1, which would fit if it were transposed</source>
   <translation>%1; transponiert würde sie passen</translation>
  </message>
  <message>
   <source>%1-with-notes</source>
   <translation>%1-mit-Notizen</translation>
  </message>
  <message>
   <source>%1. Type your name as your lecturer knows it, and hand in the file.</source>
   <translation>%1. Geben Sie Ihren Namen so ein, wie er im Kurs geführt wird, und geben Sie die Datei ab.</translation>
  </message>
  <message>
   <source>%1: %2</source>
   <extracomment>A name, and what is said of it.</extracomment>
   <translation>%1: %2</translation>
  </message>
  <message>
   <source>%1: %2 is not a number above 0 and up to 1</source>
   <translation>%1: %2 ist keine Zahl über 0 und bis 1</translation>
  </message>
  <message>
   <source>%1: %2 is not a number from 0 up</source>
   <translation>%1: %2 ist keine Zahl ab 0</translation>
  </message>
  <message>
   <source>%1: %2 is not a positive number</source>
   <translation>%1: %2 ist keine positive Zahl</translation>
  </message>
  <message>
   <source>%1: %2 is not a whole number from %3 to %4</source>
   <translation>%1: %2 ist keine ganze Zahl von %3 bis %4</translation>
  </message>
  <message>
   <source>%1: %2 is not one of: %3</source>
   <translation>%1: %2 ist keiner dieser Werte: %3</translation>
  </message>
  <message>
   <source>%1: a formula needs one $ touching each of its ends, braces that match, and at most %2 characters; write \$ for a dollar</source>
   <translation>%1: eine Formel braucht direkt an jedem Ende ein $, paarige Klammern und höchstens %2 Zeichen; schreiben Sie \$ für ein Dollarzeichen</translation>
  </message>
  <message>
   <source>%1: a picture may have at most %2 MB</source>
   <translation>%1: ein Bild darf höchstens %2 MB haben</translation>
  </message>
  <message>
   <source>%1: an image must have from 1 to %2 patches</source>
   <translation>%1: ein Bild muss 1 bis %2 Patches haben</translation>
  </message>
  <message>
   <source>%1: cannot be read, or is larger than %2 MB</source>
   <translation>%1: nicht lesbar oder größer als %2 MB</translation>
  </message>
  <message>
   <source>%1: cannot be read: %2</source>
   <translation>%1: kann nicht gelesen werden: %2</translation>
  </message>
  <message>
   <source>%1: cannot be written</source>
   <translation>%1: kann nicht geschrieben werden</translation>
  </message>
  <message>
   <source>%1: cannot be written: %2</source>
   <translation>%1: kann nicht geschrieben werden: %2</translation>
  </message>
  <message>
   <source>%1: cannot be written: Windows allows no colon in a name</source>
   <translation>%1: kann nicht geschrieben werden: Windows erlaubt keinen Doppelpunkt im Namen</translation>
  </message>
  <message>
   <source>%1: cannot be written: the folder is full or read-only</source>
   <translation>%1: kann nicht geschrieben werden: der Ordner ist voll oder schreibgeschützt</translation>
  </message>
  <message>
   <source>%1: changed</source>
   <translation>%1: geändert</translation>
  </message>
  <message>
   <source>%1: choose one module with FILE:NAME, by the start of one of %2</source>
   <translation>%1: wählen Sie ein Modul mit FILE:NAME, über den Anfang eines der Namen %2</translation>
  </message>
  <message>
   <source>%1: damaged: the numbers at layer %2 are not finite</source>
   <translation>%1: beschädigt: die Zahlen in Schicht %2 sind nicht endlich</translation>
  </message>
  <message>
   <source>%1: divide by the root mean square, %2.</source>
   <translation>%1: durch das quadratische Mittel %2 teilen.</translation>
  </message>
  <message>
   <source>%1: gradient</source>
   <translation>%1: Gradient</translation>
  </message>
  <message>
   <source>%1: no head would read %2, because none has weight matrices; load w_q, w_k and w_v with it</source>
   <translation>%1: kein Kopf würde %2 lesen, da keiner Gewichtsmatrizen hat; laden Sie w_q, w_k und w_v dazu</translation>
  </message>
  <message>
   <source>%1: no head would read x, because %2 is given</source>
   <translation>%1: kein Kopf würde x lesen, da %2 vorgegeben ist</translation>
  </message>
  <message>
   <source>%1: no such folder or model; give a folder, a Hugging Face OWNER/NAME, or one of %2</source>
   <translation>%1: weder Ordner noch Modell; geben Sie einen Ordner, ein OWNER/NAME bei Hugging Face oder eines von %2 an</translation>
  </message>
  <message>
   <source>%1: scaled scores</source>
   <translation>%1: skalierte Scores</translation>
  </message>
  <message>
   <source>%1: scores</source>
   <translation>%1: Scores</translation>
  </message>
  <message>
   <source>%1: square weights fit either way round; add --weights-layout out-in for PyTorch’s Linear layers, or in-out if Q = x @ w_q</source>
   <translation>%1: quadratische Gewichte passen in beiden Richtungen; ergänzen Sie --weights-layout out-in für Linear-Schichten von PyTorch oder in-out, wenn Q = x @ w_q</translation>
  </message>
  <message>
   <source>%1: stopped; the next download goes on from here</source>
   <translation>%1: angehalten; der nächste Download macht hier weiter</translation>
  </message>
  <message>
   <source>%1: take off the mean, %2, and divide by the spread, %3.</source>
   <translation>%1: den Mittelwert %2 abziehen und durch die Streuung %3 teilen.</translation>
  </message>
  <message>
   <source>%1: tensor "%2" is also in an earlier shard</source>
   <translation>%1: Tensor „%2“ steht auch in einer früheren Teildatei</translation>
  </message>
  <message numerus="yes">
   <source>%1: the array has %n {head|heads}, but %2 has %3</source>
   <translation>
    <numerusform>%1: das Array hat %n Kopf, %2 aber %3</numerusform>
    <numerusform>%1: das Array hat %n Köpfe, %2 aber %3</numerusform>
   </translation>
  </message>
  <message>
   <source>%1: the file is larger than the limit of %2 MB</source>
   <translation>%1: die Datei überschreitet die Grenze von %2 MB</translation>
  </message>
  <message>
   <source>%1: the first %2×%3 of %4×%5</source>
   <translation>%1: die ersten %2×%3 von %4×%5</translation>
  </message>
  <message>
   <source>%1: the folder cannot be created</source>
   <translation>%1: der Ordner kann nicht angelegt werden</translation>
  </message>
  <message>
   <source>%1: the folder cannot be made: %2</source>
   <translation>%1: der Ordner kann nicht angelegt werden: %2</translation>
  </message>
  <message>
   <source>%1: the folder cannot be replaced</source>
   <translation>%1: der Ordner kann nicht ersetzt werden</translation>
  </message>
  <message>
   <source>%1: the model has no embedding for the token "%2"</source>
   <translation>%1: das Modell hat kein Embedding für das Token „%2“</translation>
  </message>
  <message>
   <source>%1: the name must end in .%2</source>
   <translation>%1: der Name muss auf .%2 enden</translation>
  </message>
  <message>
   <source>%1: the name must end in .png, .svg or .pdf</source>
   <translation>%1: der Name muss auf .png, .svg oder .pdf enden</translation>
  </message>
  <message>
   <source>%1: the same</source>
   <translation>%1: gleich</translation>
  </message>
  <message>
   <source>%1: the scenes to compare differ in their number of tokens or heads</source>
   <translation>%1: die zu vergleichenden Szenen haben verschieden viele Tokens oder Köpfe</translation>
  </message>
  <message>
   <source>%1: these weights need x; load it with them</source>
   <translation>%1: diese Gewichte brauchen x; laden Sie es dazu</translation>
  </message>
  <message>
   <source>%1: this folder has no %2; a model needs %3, %4 or %5, and %6 or its shards</source>
   <translation>%1: in diesem Ordner fehlt %2; ein Modell braucht %3, %4 oder %5 sowie %6 oder deren Teildateien</translation>
  </message>
  <message>
   <source>%1: this is a file, not a folder</source>
   <translation>%1: das ist eine Datei, kein Ordner</translation>
  </message>
  <message>
   <source>%1: this is a folder, not a file</source>
   <translation>%1: das ist ein Ordner, keine Datei</translation>
  </message>
  <message>
   <source>%1: this model is not on this machine; get it with "attention-table download %1"</source>
   <translation>%1: dieses Modell ist nicht auf diesem Rechner; holen Sie es mit „attention-table download %1“</translation>
  </message>
  <message>
   <source>%1: two files cannot have the same name</source>
   <translation>%1: zwei Dateien können nicht denselben Namen haben</translation>
  </message>
  <message>
   <source>%1: weights</source>
   <translation>%1: Gewichte</translation>
  </message>
  <message>
   <source>%1: writing it would replace the input %2; choose another name</source>
   <translation>%1: das Schreiben würde die Eingabe %2 ersetzen; wählen Sie einen anderen Namen</translation>
  </message>
  <message>
   <source>%1; --again fetches the model anew</source>
   <translation>%1; --again lädt das Modell neu herunter</translation>
  </message>
  <message>
   <source>%1; the next download goes on from here</source>
   <translation>%1; der nächste Download macht hier weiter</translation>
  </message>
  <message>
   <source>%1; the option “new traits” takes the table’s instead</source>
   <translation>%1; die Option „Neue Merkmale“ übernimmt stattdessen die der Tabelle</translation>
  </message>
  <message>
   <source>%1; to change that size, load the inputs that share it together</source>
   <translation>%1; um diese Größe zu ändern, laden Sie alle Eingaben, die sie teilen, zusammen</translation>
  </message>
  <message>
   <source>%1; to change their number, load q, k and v together</source>
   <translation>%1; um ihre Zahl zu ändern, laden Sie q, k und v zusammen</translation>
  </message>
  <message numerus="yes">
   <source>%1; try again in %n {minute|minutes}</source>
   <translation>
    <numerusform>%1; versuchen Sie es in %n Minute erneut</numerusform>
    <numerusform>%1; versuchen Sie es in %n Minuten erneut</numerusform>
   </translation>
  </message>
  <message>
   <source>%1; trying again in %2 s</source>
   <translation>%1; neuer Versuch in %2 s</translation>
  </message>
  <message>
   <source>%1[*] – Attention Table</source>
   <translation>%1[*] – Attention Table</translation>
  </message>
  <message>
   <source>%1’s key</source>
   <translation>Key von %1</translation>
  </message>
  <message>
   <source>%1’s output</source>
   <translation>Ausgabe von %1</translation>
  </message>
  <message>
   <source>%1’s query</source>
   <translation>Query von %1</translation>
  </message>
  <message>
   <source>%1’s turned key</source>
   <translation>gedrehter Key von %1</translation>
  </message>
  <message>
   <source>%1’s turned query</source>
   <translation>gedrehte Query von %1</translation>
  </message>
  <message>
   <source>%1’s value</source>
   <translation>Value von %1</translation>
  </message>
  <message>
   <source>%1’s weights</source>
   <translation>Gewichte von %1</translation>
  </message>
  <message numerus="yes">
   <source>%n key {column in all is|columns in all are} more than the limit of %1</source>
   <translation>
    <numerusform>insgesamt %n Key-Spalte überschreitet die Grenze von %1</numerusform>
    <numerusform>insgesamt %n Key-Spalten überschreiten die Grenze von %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n more {moved|moved} as far.</source>
   <translation>
    <numerusform>Ebenso stark änderte sich %n weiterer Wert.</numerusform>
    <numerusform>Ebenso stark änderten sich %n weitere Werte.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n value {column in all is|columns in all are} more than the limit of %1</source>
   <translation>
    <numerusform>insgesamt %n Value-Spalte überschreitet die Grenze von %1</numerusform>
    <numerusform>insgesamt %n Value-Spalten überschreiten die Grenze von %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {byte|bytes}</source>
   <translation>
    <numerusform>%n Byte</numerusform>
    <numerusform>%n Bytes</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {column is|columns are} more than the limit of %1</source>
   <translation>
    <numerusform>%n Spalte überschreitet die Grenze von %1</numerusform>
    <numerusform>%n Spalten überschreiten die Grenze von %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {file has|files have} this name</source>
   <translation>
    <numerusform>%n Datei hat diesen Namen</numerusform>
    <numerusform>%n Dateien haben diesen Namen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {file|files} marked.</source>
   <translation>
    <numerusform>%n Datei ausgewertet.</numerusform>
    <numerusform>%n Dateien ausgewertet.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {file|files} not marked: see below.</source>
   <translation>
    <numerusform>%n Datei nicht ausgewertet: siehe unten.</numerusform>
    <numerusform>%n Dateien nicht ausgewertet: siehe unten.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {file|files}, in a folder of your choice.</source>
   <translation>
    <numerusform>%n Datei, in einem Ordner Ihrer Wahl.</numerusform>
    <numerusform>%n Dateien, in einem Ordner Ihrer Wahl.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {group|groups}</source>
   <translation>
    <numerusform>%n Gruppe</numerusform>
    <numerusform>%n Gruppen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {head in all is|heads in all are} more than the limit of %1</source>
   <translation>
    <numerusform>insgesamt %n Kopf überschreitet die Grenze von %1</numerusform>
    <numerusform>insgesamt %n Köpfe überschreiten die Grenze von %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {head is|heads are} more than the limit of %1</source>
   <translation>
    <numerusform>%n Kopf überschreitet die Grenze von %1</numerusform>
    <numerusform>%n Köpfe überschreiten die Grenze von %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {head is|heads are} off</source>
   <translation>
    <numerusform>%n Kopf ist aus</numerusform>
    <numerusform>%n Köpfe sind aus</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {key is|keys are} named, but there are %1</source>
   <translation>
    <numerusform>%n Key ist benannt, es gibt aber %1</numerusform>
    <numerusform>%n Keys sind benannt, es gibt aber %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {layer is|layers are} more than the limit of %1</source>
   <translation>
    <numerusform>%n Schicht überschreitet die Grenze von %1</numerusform>
    <numerusform>%n Schichten überschreiten die Grenze von %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {layer|layers}</source>
   <translation>
    <numerusform>%n Schicht</numerusform>
    <numerusform>%n Schichten</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {more|more}</source>
   <translation>
    <numerusform>%n mehr</numerusform>
    <numerusform>%n weitere</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {number is|numbers are} kept</source>
   <translation>
    <numerusform>%n Zahl gespeichert</numerusform>
    <numerusform>%n Zahlen gespeichert</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {other|others}</source>
   <translation>
    <numerusform>%n weiteres</numerusform>
    <numerusform>%n weitere</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {row is|rows are} more than the limit of %1</source>
   <translation>
    <numerusform>%n Zeile überschreitet die Grenze von %1</numerusform>
    <numerusform>%n Zeilen überschreiten die Grenze von %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {seat|seats} along</source>
   <translation>
    <numerusform>%n Platz weiter</numerusform>
    <numerusform>%n Plätze weiter</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {sentence is|sentences are} more than the limit of %1</source>
   <translation>
    <numerusform>%n Satz überschreitet die Grenze von %1</numerusform>
    <numerusform>%n Sätze überschreiten die Grenze von %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {slider|sliders}</source>
   <translation>
    <numerusform>%n Regler</numerusform>
    <numerusform>%n Regler</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {step|steps}</source>
   <translation>
    <numerusform>%n Schritt</numerusform>
    <numerusform>%n Schritte</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {token is|tokens are} more than the limit of %1</source>
   <translation>
    <numerusform>%n Token überschreitet die Grenze von %1</numerusform>
    <numerusform>%n Tokens überschreiten die Grenze von %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {token is|tokens are} named, but there are %1</source>
   <translation>
    <numerusform>%n Token ist benannt, es gibt aber %1</numerusform>
    <numerusform>%n Tokens sind benannt, es gibt aber %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {token|tokens}</source>
   <translation>
    <numerusform>%n Token</numerusform>
    <numerusform>%n Tokens</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {token|tokens} × %1</source>
   <translation>
    <numerusform>%n Token × %1</numerusform>
    <numerusform>%n Tokens × %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {word is|words are} more than the limit of %1</source>
   <translation>
    <numerusform>%n Wort überschreitet die Grenze von %1</numerusform>
    <numerusform>%n Wörter überschreiten die Grenze von %1</numerusform>
   </translation>
  </message>
  <message>
   <source>&amp;About</source>
   <translation>Über das &amp;Programm</translation>
  </message>
  <message>
   <source>&amp;Add</source>
   <translation>&amp;Hinzufügen</translation>
  </message>
  <message>
   <source>&amp;Add One Token</source>
   <translation>&amp;Ein Token mehr</translation>
  </message>
  <message>
   <source>&amp;Add This View as a Step</source>
   <translation>Diese Ansicht als Schritt &amp;hinzufügen</translation>
  </message>
  <message>
   <source>&amp;Back</source>
   <translation>&amp;Zurück</translation>
  </message>
  <message>
   <source>&amp;By Chance…</source>
   <translation>&amp;Zufällig…</translation>
  </message>
  <message>
   <source>&amp;CSV</source>
   <translation>&amp;CSV</translation>
  </message>
  <message>
   <source>&amp;Cell</source>
   <translation>&amp;Zelle</translation>
  </message>
  <message>
   <source>&amp;Chart</source>
   <translation>&amp;Diagramm</translation>
  </message>
  <message>
   <source>&amp;Choose the Token</source>
   <translation>&amp;Token wählen</translation>
  </message>
  <message>
   <source>&amp;Close the Lesson</source>
   <translation>Lektion s&amp;chließen</translation>
  </message>
  <message>
   <source>&amp;Copy</source>
   <translation>&amp;Kopieren</translation>
  </message>
  <message>
   <source>&amp;Copy Chart</source>
   <translation>Dia&amp;gramm kopieren</translation>
  </message>
  <message>
   <source>&amp;Copy Heatmap</source>
   <translation>&amp;Heatmap kopieren</translation>
  </message>
  <message>
   <source>&amp;Copy Page</source>
   <translation>Seite kopie&amp;ren</translation>
  </message>
  <message>
   <source>&amp;Dark</source>
   <translation>&amp;Dunkel</translation>
  </message>
  <message>
   <source>&amp;Decimals</source>
   <translation>Dezimalstelle&amp;n</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <translation>&amp;Bearbeiten</translation>
  </message>
  <message>
   <source>&amp;Edit the Steps</source>
   <translation>Schritte &amp;bearbeiten</translation>
  </message>
  <message>
   <source>&amp;Examples…</source>
   <translation>Beis&amp;piele…</translation>
  </message>
  <message>
   <source>&amp;Explain %1</source>
   <translation>%1 er&amp;klären</translation>
  </message>
  <message>
   <source>&amp;Export Chart…</source>
   <translation>Diagramm ex&amp;portieren…</translation>
  </message>
  <message>
   <source>&amp;Export Heatmap…</source>
   <translation>Heatmap ex&amp;portieren…</translation>
  </message>
  <message>
   <source>&amp;Figure</source>
   <translation>&amp;Abbildung</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <translation>&amp;Datei</translation>
  </message>
  <message>
   <source>&amp;Follow %1</source>
   <translation>%1 &amp;folgen</translation>
  </message>
  <message>
   <source>&amp;Full Screen</source>
   <translation>&amp;Vollbild</translation>
  </message>
  <message>
   <source>&amp;Go to Operand</source>
   <translation>&amp;Zum Operanden</translation>
  </message>
  <message>
   <source>&amp;Heads</source>
   <translation>&amp;Köpfe</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>&amp;Hilfe</translation>
  </message>
  <message>
   <source>&amp;Hide</source>
   <translation>&amp;Verdecken</translation>
  </message>
  <message>
   <source>&amp;Import…</source>
   <translation>&amp;Importieren…</translation>
  </message>
  <message>
   <source>&amp;Keep Writing</source>
   <translation>&amp;Weiterschreiben</translation>
  </message>
  <message>
   <source>&amp;Keep the meanings</source>
   <translation>Bedeutungen beha&amp;lten</translation>
  </message>
  <message>
   <source>&amp;Keys</source>
   <translation>&amp;Tasten</translation>
  </message>
  <message>
   <source>&amp;LaTeX</source>
   <translation>&amp;LaTeX</translation>
  </message>
  <message>
   <source>&amp;Language</source>
   <translation>&amp;Sprache</translation>
  </message>
  <message>
   <source>&amp;Later</source>
   <translation>&amp;Später</translation>
  </message>
  <message>
   <source>&amp;Lesson</source>
   <translation>&amp;Lektion</translation>
  </message>
  <message>
   <source>&amp;Licences</source>
   <translation>&amp;Lizenzen</translation>
  </message>
  <message>
   <source>&amp;Light</source>
   <translation>&amp;Hell</translation>
  </message>
  <message>
   <source>&amp;Manual</source>
   <translation>&amp;Handbuch</translation>
  </message>
  <message>
   <source>&amp;Mark Answers…</source>
   <translation>Antworten a&amp;uswerten…</translation>
  </message>
  <message>
   <source>&amp;Markdown</source>
   <translation>&amp;Markdown</translation>
  </message>
  <message>
   <source>&amp;Mask</source>
   <translation>&amp;Maskieren</translation>
  </message>
  <message>
   <source>&amp;Names…</source>
   <translation>&amp;Namen…</translation>
  </message>
  <message>
   <source>&amp;New traits: take the table’s</source>
   <translation>&amp;Neue Merkmale: die der Tabelle übernehmen</translation>
  </message>
  <message>
   <source>&amp;New…</source>
   <translation>&amp;Neu…</translation>
  </message>
  <message>
   <source>&amp;Next</source>
   <translation>&amp;Weiter</translation>
  </message>
  <message>
   <source>&amp;Next Head</source>
   <translation>Nächster &amp;Kopf</translation>
  </message>
  <message>
   <source>&amp;Notes under each slide</source>
   <translation>&amp;Notizen unter jeder Folie</translation>
  </message>
  <message>
   <source>&amp;Numbers</source>
   <translation>&amp;Zahlen</translation>
  </message>
  <message>
   <source>&amp;Open…</source>
   <translation>Ö&amp;ffnen…</translation>
  </message>
  <message>
   <source>&amp;Page</source>
   <translation>&amp;Seite</translation>
  </message>
  <message>
   <source>&amp;Paper</source>
   <translation>&amp;Papier</translation>
  </message>
  <message>
   <source>&amp;Paste Table…</source>
   <translation>Tabelle e&amp;infügen…</translation>
  </message>
  <message>
   <source>&amp;Present</source>
   <translation>&amp;Präsentieren</translation>
  </message>
  <message>
   <source>&amp;Print…</source>
   <translation>&amp;Drucken…</translation>
  </message>
  <message>
   <source>&amp;Queries in Columns</source>
   <translation>&amp;Queries in Spalten</translation>
  </message>
  <message>
   <source>&amp;Quit</source>
   <translation>&amp;Beenden</translation>
  </message>
  <message>
   <source>&amp;Redo</source>
   <translation>&amp;Wiederholen</translation>
  </message>
  <message>
   <source>&amp;Redo %1</source>
   <translation>&amp;Wiederholen: %1</translation>
  </message>
  <message>
   <source>&amp;Rescale</source>
   <translation>&amp;Umskalieren</translation>
  </message>
  <message>
   <source>&amp;Rescale: %1 becomes %2, %3 becomes %4</source>
   <translation>&amp;Umskalieren: %1 wird %2, %3 wird %4</translation>
  </message>
  <message>
   <source>&amp;Reset %1</source>
   <translation>%1 &amp;zurücksetzen</translation>
  </message>
  <message>
   <source>&amp;Reset Value</source>
   <translation>Wert &amp;zurücksetzen</translation>
  </message>
  <message>
   <source>&amp;Reset Value	Delete</source>
   <translation>Wert &amp;zurücksetzen	Entf</translation>
  </message>
  <message>
   <source>&amp;Restore</source>
   <translation>&amp;Wiederherstellen</translation>
  </message>
  <message>
   <source>&amp;Row</source>
   <translation>Z&amp;eile</translation>
  </message>
  <message>
   <source>&amp;Save</source>
   <translation>&amp;Speichern</translation>
  </message>
  <message>
   <source>&amp;Save Numbers As</source>
   <translation>Zahlen &amp;speichern als</translation>
  </message>
  <message>
   <source>&amp;Save as CSV…</source>
   <translation>Als &amp;CSV speichern…</translation>
  </message>
  <message>
   <source>&amp;Save…</source>
   <translation>&amp;Speichern…</translation>
  </message>
  <message>
   <source>&amp;Seed</source>
   <translation>&amp;Seed</translation>
  </message>
  <message>
   <source>&amp;Select</source>
   <translation>Aus&amp;wählen</translation>
  </message>
  <message>
   <source>&amp;Start Again</source>
   <translation>&amp;Von vorn</translation>
  </message>
  <message>
   <source>&amp;Students must</source>
   <translation>&amp;Studierende sollen</translation>
  </message>
  <message>
   <source>&amp;Subtitles</source>
   <translation>&amp;Untertitel</translation>
  </message>
  <message>
   <source>&amp;Swap rows and columns</source>
   <translation>Zeilen und Spalten &amp;tauschen</translation>
  </message>
  <message>
   <source>&amp;System</source>
   <translation>&amp;System</translation>
  </message>
  <message>
   <source>&amp;TSV, for spreadsheets</source>
   <translation>&amp;TSV, für Tabellenkalkulationen</translation>
  </message>
  <message>
   <source>&amp;Take the Lesson</source>
   <translation>&amp;Lektion starten</translation>
  </message>
  <message>
   <source>&amp;Temperature</source>
   <translation>&amp;Temperatur</translation>
  </message>
  <message>
   <source>&amp;Theme</source>
   <translation>&amp;Farbschema</translation>
  </message>
  <message>
   <source>&amp;Tokens</source>
   <translation>&amp;Tokens</translation>
  </message>
  <message>
   <source>&amp;Undo</source>
   <translation>&amp;Rückgängig</translation>
  </message>
  <message>
   <source>&amp;Undo %1</source>
   <translation>&amp;Rückgängig: %1</translation>
  </message>
  <message>
   <source>&amp;Use Neutral Words</source>
   <translation>Neutrale &amp;Wörter verwenden</translation>
  </message>
  <message>
   <source>&amp;Verbs</source>
   <translation>&amp;Verben</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>&amp;Ansicht</translation>
  </message>
  <message>
   <source>&amp;Whole Matrix</source>
   <translation>&amp;Ganze Matrix</translation>
  </message>
  <message>
   <source>&amp;Words</source>
   <translation>Wört&amp;er</translation>
  </message>
  <message>
   <source>&amp;Worksheet…</source>
   <translation>&amp;Arbeitsblatt…</translation>
  </message>
  <message>
   <source>&amp;Write</source>
   <translation>&amp;Schreiben</translation>
  </message>
  <message>
   <source>&amp;Zoom In</source>
   <translation>Ver&amp;größern</translation>
  </message>
  <message numerus="yes">
   <source>(%1 of the %n {output|outputs})</source>
   <translation>
    <numerusform>(%1 von %n Ausgabe)</numerusform>
    <numerusform>(%1 von %n Ausgaben)</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>(+%n {more|more})</source>
   <translation>
    <numerusform>(+%n weiteres)</numerusform>
    <numerusform>(+%n weitere)</numerusform>
   </translation>
  </message>
  <message>
   <source>(removed) </source>
   <translation>(entfernt) </translation>
  </message>
  <message>
   <source>+ Card</source>
   <translation>+ Karte</translation>
  </message>
  <message>
   <source>+ Formula</source>
   <translation>+ Formel</translation>
  </message>
  <message>
   <source>+ Name…</source>
   <translation>+ Name…</translation>
  </message>
  <message>
   <source>+ Number</source>
   <translation>+ Zahl</translation>
  </message>
  <message>
   <source>+ View</source>
   <translation>+ Seite</translation>
  </message>
  <message numerus="yes">
   <source>+%n {more|more}</source>
   <translation>
    <numerusform>+%n mehr</numerusform>
    <numerusform>+%n weitere</numerusform>
   </translation>
  </message>
  <message>
   <source>, </source>
   <extracomment>Between the items of a list.</extracomment>
   <translation>, </translation>
  </message>
  <message>
   <source>, via softmax</source>
   <translation>, über Softmax</translation>
  </message>
  <message>
   <source>--compare needs a change, such as --set, or --against FILE</source>
   <translation>--compare braucht eine Änderung, etwa --set, oder --against FILE</translation>
  </message>
  <message>
   <source>--head: %1 is not a whole number or mean</source>
   <translation>--head: %1 ist weder eine ganze Zahl noch mean</translation>
  </message>
  <message>
   <source>--load attention needs --heads, which its file does not hold</source>
   <translation>--load attention braucht --heads, denn diese Zahl steht nicht in der Datei</translation>
  </message>
  <message>
   <source>--model needs --text, or --image for a vision model</source>
   <translation>--model braucht --text, oder --image bei einem Bildmodell</translation>
  </message>
  <message>
   <source>--size: %1 is not WxH, such as 1920x1080</source>
   <translation>--size: %1 hat nicht die Form BxH, etwa 1920x1080</translation>
  </message>
  <message>
   <source>--size: %1 is past the limit of %2 to %3 pixels a side</source>
   <translation>--size: %1 liegt außerhalb der Grenzen von %2 bis %3 Pixeln je Seite</translation>
  </message>
  <message>
   <source>--skip-rows: %1 is not a row’s number</source>
   <translation>--skip-rows: %1 ist keine Zeilennummer</translation>
  </message>
  <message>
   <source>--text needs --model, or a scene with a vocabulary</source>
   <translation>--text braucht --model oder eine Szene mit Vokabular</translation>
  </message>
  <message>
   <source>1 or true is hidden</source>
   <translation>1 oder true ist maskiert</translation>
  </message>
  <message>
   <source>1 or true may attend</source>
   <translation>1 oder true ist sichtbar</translation>
  </message>
  <message>
   <source>10^3 kB; 10^6 MB; 10^9 GB; 10^12 TB; 10^15 PB; 10^18 EB</source>
   <extracomment>The units of memory from the smallest up, each after its power of ten.</extracomment>
   <translation>10^3 kB; 10^6 MB; 10^9 GB; 10^12 TB; 10^15 PB; 10^18 EB</translation>
  </message>
  <message>
   <source>10^3 thousand; 10^6 million; 10^9 billion; 10^12 trillion; 10^15 quadrillion; 10^18 quintillion</source>
   <extracomment>The words that your language counts large numbers in, from the smallest up, each after its power of ten. They may be other powers, and more or fewer: "10^4 …; 10^8 …".</extracomment>
   <translation>10^3 Tausend; 10^6 Mio.; 10^9 Mrd.; 10^12 Billionen; 10^15 Billiarden; 10^18 Trillionen</translation>
  </message>
  <message>
   <source>4K</source>
   <translation>4K</translation>
  </message>
  <message>
   <source>@ must be followed by a head’s number, from 1</source>
   <translation>auf @ muss die Nummer eines Kopfs folgen, ab 1</translation>
  </message>
  <message numerus="yes">
   <source>A PDF of %n {page|pages}, one for each click.</source>
   <translation>
    <numerusform>Ein PDF mit %n Seite, eine je Klick.</numerusform>
    <numerusform>Ein PDF mit %n Seiten, eine je Klick.</numerusform>
   </translation>
  </message>
  <message>
   <source>A built-in scene; see the examples command</source>
   <translation>Eine mitgelieferte Szene; siehe den Befehl examples</translation>
  </message>
  <message>
   <source>A causal mask: nobody hears those who speak later</source>
   <translation>Eine kausale Maske: Niemand hört, wer später spricht</translation>
  </message>
  <message>
   <source>A challenge needs attention before it can be marked.</source>
   <translation>Eine Aufgabe muss vor dem Auswerten überarbeitet werden.</translation>
  </message>
  <message>
   <source>A decoder’s layer has three steps. This is the first, in which the words written so far look back at each other. Cross-attention and the feed-forward step follow.</source>
   <translation>Eine Decoder-Schicht hat drei Schritte. Dies ist der erste: Die bisher geschriebenen Wörter schauen aufeinander zurück. Es folgen Cross-Attention und Feedforward-Schritt.</translation>
  </message>
  <message>
   <source>A goal’s diamonds can be dragged.</source>
   <translation>Die Rauten des Ziels lassen sich ziehen.</translation>
  </message>
  <message>
   <source>A gradient, $\nabla$, says how steeply the loss rises with each number. It runs against the flow.</source>
   <translation>Ein Gradient $\nabla$ sagt, wie steil der Verlust mit jeder Zahl steigt. Er läuft gegen den Datenfluss.</translation>
  </message>
  <message>
   <source>A head that is off adds nothing to its layer</source>
   <translation>Ein ausgeschalteter Kopf trägt nichts zu seiner Schicht bei</translation>
  </message>
  <message numerus="yes">
   <source>A lesson of %n {step|steps}:</source>
   <translation>
    <numerusform>Eine Lektion mit %n Schritt:</numerusform>
    <numerusform>Eine Lektion mit %n Schritten:</numerusform>
   </translation>
  </message>
  <message>
   <source>A model writes one token at a time. It keeps each key and value, and computes only what is new.</source>
   <translation>Ein Modell schreibt Token für Token. Es behält jeden Key und Value und berechnet nur, was neu ist.</translation>
  </message>
  <message>
   <source>A norm rescales each token’s numbers by their own spread, so that what reads them always meets numbers of one size.</source>
   <translation>Die Normierung teilt die Zahlen jedes Tokens durch ihre Streuung. So erhält der nächste Schritt stets Zahlen derselben Größe.</translation>
  </message>
  <message>
   <source>A part of the block is switched off here, so this number passes unchanged.</source>
   <translation>Hier ist ein Teil des Blocks ausgeschaltet, also bleibt diese Zahl unverändert.</translation>
  </message>
  <message>
   <source>A pattern for each seat is added to the tokens, so a score can depend on the seats themselves.</source>
   <translation>Zu den Tokens wird ein Muster je Platz addiert; ein Score kann also von den Plätzen selbst abhängen.</translation>
  </message>
  <message>
   <source>A picture without a description</source>
   <translation>Ein Bild ohne Beschreibung</translation>
  </message>
  <message>
   <source>A query meets every key: the bigger the dot, the better the match.</source>
   <translation>Eine Query trifft auf jeden Key: Je größer der Punkt, desto besser passen sie.</translation>
  </message>
  <message>
   <source>A query of one number has no pair to turn.</source>
   <translation>Eine Query aus einer Zahl hat kein Paar zum Drehen.</translation>
  </message>
  <message>
   <source>A query’s scores and weights</source>
   <translation>Scores und Gewichte einer Query</translation>
  </message>
  <message>
   <source>A ribbon is as wide as its weight, and each disc holds the blend.</source>
   <translation>Ein Band ist so breit wie sein Gewicht, und jede Scheibe enthält die Mischung.</translation>
  </message>
  <message>
   <source>A row meets a column</source>
   <translation>Zeile trifft Spalte</translation>
  </message>
  <message>
   <source>A row meets a column: multiply pair by pair, then add.</source>
   <translation>Zeile trifft Spalte: paarweise multiplizieren, dann addieren.</translation>
  </message>
  <message>
   <source>A row on the left times a column above gives the number where they meet. Queries and keys will be matched; values are what gets passed on.</source>
   <translation>Eine Zeile links mal eine Spalte oben ergibt die Zahl am Kreuzungspunkt. Queries und Keys werden abgeglichen; Values werden weitergegeben.</translation>
  </message>
  <message>
   <source>A scene file; without one, the dinner example</source>
   <translation>Eine Szenendatei; ohne Angabe das Beispiel dinner</translation>
  </message>
  <message>
   <source>A score is the dot product of one query and one key. $K$ is transposed so that one product gives every pair.</source>
   <translation>Ein Score ist das Skalarprodukt einer Query und eines Keys. $K$ wird transponiert, damit ein Produkt alle Paare liefert.</translation>
  </message>
  <message>
   <source>A second sentence, for BERT’s family</source>
   <translation>Ein zweiter Satz, für die BERT-Familie</translation>
  </message>
  <message>
   <source>A second sentence, if you like</source>
   <translation>Ein zweiter Satz, wenn Sie möchten</translation>
  </message>
  <message>
   <source>A size for slides, a paper column or a 4K screen</source>
   <translation>Eine Größe für Folien, eine Artikelspalte oder einen 4K-Bildschirm</translation>
  </message>
  <message>
   <source>A small BERT; reads in both directions</source>
   <translation>Ein kleines BERT; liest in beide Richtungen</translation>
  </message>
  <message>
   <source>A small Llama; writes</source>
   <translation>Ein kleines Llama; schreibt</translation>
  </message>
  <message>
   <source>A smaller GPT-2; predicts the next token</source>
   <translation>Ein kleineres GPT-2; sagt das nächste Token vorher</translation>
  </message>
  <message>
   <source>A stage such as weights, or table, flow, sentence, image, overview, lines, heads, page:NAME, chart:NAME</source>
   <translation>Eine Stufe wie weights, oder table, flow, sentence, image, overview, lines, heads, page:NAME, chart:NAME</translation>
  </message>
  <message>
   <source>A step at this rate would leave all bounds, so none was taken. Lower the rate.</source>
   <translation>Ein Schritt mit dieser Lernrate würde alle Grenzen sprengen und unterblieb daher. Senken Sie die Lernrate.</translation>
  </message>
  <message>
   <source>A subtitle, or a line at the foot</source>
   <translation>Ein Untertitel oder eine Fußzeile</translation>
  </message>
  <message>
   <source>A token arrives</source>
   <translation>Ein Token kommt an</translation>
  </message>
  <message>
   <source>A token may hear later ones, which were not there when it arrived. The cache needs a causal mask.</source>
   <translation>Ein Token darf spätere hören, die bei seiner Ankunft noch fehlten. Der Cache braucht eine kausale Maske.</translation>
  </message>
  <message>
   <source>A token’s numbers run through the layer as a stream. Attention and the feed-forward step each read it, and add something to it.</source>
   <translation>Die Zahlen eines Tokens fließen als Residualstrom durch die Schicht. Attention und Feedforward-Schritt lesen ihn und addieren je etwas dazu.</translation>
  </message>
  <message>
   <source>A token’s numbers run through the layer as a stream. Attention reads it and adds something to it; this scene ends there.</source>
   <translation>Die Zahlen eines Tokens fließen als Residualstrom durch die Schicht. Attention liest ihn und addiert etwas dazu; dort endet diese Szene.</translation>
  </message>
  <message>
   <source>A token’s numbers run through the layer as a stream. What is dashed is switched off.</source>
   <translation>Die Zahlen eines Tokens fließen als Residualstrom durch die Schicht. Gestricheltes ist ausgeschaltet.</translation>
  </message>
  <message>
   <source>A weighted average cannot leave the region that the values enclose.</source>
   <translation>Ein gewichtetes Mittel kann den Bereich nicht verlassen, den die Values umschließen.</translation>
  </message>
  <message>
   <source>A whole language model learns twelve sentences, and then writes</source>
   <translation>Ein ganzes Sprachmodell lernt zwölf Sätze und schreibt dann selbst</translation>
  </message>
  <message>
   <source>A word has the same numbers wherever it stands.</source>
   <translation>Ein Wort hat an jeder Stelle dieselben Zahlen.</translation>
  </message>
  <message>
   <source>A word’s pieces are summed as keys and averaged as queries.</source>
   <translation>Die Teile eines Worts werden als Keys summiert und als Queries gemittelt.</translation>
  </message>
  <message>
   <source>A4</source>
   <translation>A4</translation>
  </message>
  <message>
   <source>ALiBi turns nothing. It lowers each score by the distance, which moving along does not change.</source>
   <translation>ALiBi dreht nichts. Es senkt jeden Score nach dem Abstand, und der bleibt beim Weiterrücken gleich.</translation>
  </message>
  <message>
   <source>About Attention Table</source>
   <translation>Über Attention Table</translation>
  </message>
  <message>
   <source>About the &amp;Translations</source>
   <translation>Über die Ü&amp;bersetzungen</translation>
  </message>
  <message>
   <source>Actions for %1</source>
   <translation>Aktionen für %1</translation>
  </message>
  <message>
   <source>Activation</source>
   <translation>Aktivierung</translation>
  </message>
  <message>
   <source>Activations</source>
   <translation>Aktivierungen</translation>
  </message>
  <message>
   <source>Adam</source>
   <translation>Adam</translation>
  </message>
  <message>
   <source>Adam, values first</source>
   <translation>Adam, Values zuerst</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>Hinzufügen</translation>
  </message>
  <message>
   <source>Add %1</source>
   <translation>%1 hinzufügen</translation>
  </message>
  <message>
   <source>Add Array</source>
   <translation>Weiteres Array</translation>
  </message>
  <message>
   <source>Add Block</source>
   <translation>Block hinzufügen</translation>
  </message>
  <message>
   <source>Add Files…</source>
   <translation>Dateien wählen…</translation>
  </message>
  <message>
   <source>Add Head</source>
   <translation>Kopf hinzufügen</translation>
  </message>
  <message>
   <source>Add Layer</source>
   <translation>Schicht hinzufügen</translation>
  </message>
  <message>
   <source>Add Step</source>
   <translation>Schritt hinzufügen</translation>
  </message>
  <message>
   <source>Add a Title, Points or a P&amp;icture</source>
   <translation>&amp;Titel, Stichpunkte oder Bild hinzufügen</translation>
  </message>
  <message>
   <source>Add a bias to each score</source>
   <translation>Bias zu jedem Score addieren</translation>
  </message>
  <message>
   <source>Add a title, points or a picture as a step</source>
   <translation>Titel, Stichpunkte oder ein Bild als Schritt hinzufügen</translation>
  </message>
  <message>
   <source>Add cell by cell.</source>
   <translation>Addieren Sie elementweise.</translation>
  </message>
  <message>
   <source>Add one token</source>
   <translation>Ein Token mehr</translation>
  </message>
  <message>
   <source>Add positions (X + P)</source>
   <translation>Positionen addieren (X + P)</translation>
  </message>
  <message>
   <source>Add the bias before rounding.</source>
   <translation>Addieren Sie den Bias vor dem Runden.</translation>
  </message>
  <message>
   <source>Add the products</source>
   <translation>Die Produkte addieren</translation>
  </message>
  <message>
   <source>Add the rest of the layer</source>
   <translation>Den Rest der Schicht hinzufügen</translation>
  </message>
  <message>
   <source>Add this page’s subject</source>
   <translation>Das Thema dieser Seite hinzufügen</translation>
  </message>
  <message>
   <source>Add this view as a step</source>
   <translation>Diese Ansicht als Schritt hinzufügen</translation>
  </message>
  <message>
   <source>Add up a term for each target: %1.</source>
   <translation>Addieren Sie einen Term je Zielwert: %1.</translation>
  </message>
  <message>
   <source>Add up a word’s pieces as keys, and average them as queries</source>
   <translation>Die Teile eines Worts als Keys addieren und als Queries mitteln</translation>
  </message>
  <message>
   <source>Add up each row of E.</source>
   <translation>Summieren Sie jede Zeile von E.</translation>
  </message>
  <message>
   <source>Add up each row, and divide by its length.</source>
   <translation>Summieren Sie jede Zeile und teilen Sie durch ihre Länge.</translation>
  </message>
  <message>
   <source>Add, drop or paste a table.</source>
   <translation>Wählen Sie eine Tabelle, ziehen Sie sie hierher oder fügen Sie sie ein.</translation>
  </message>
  <message>
   <source>Added to each score</source>
   <translation>Zu jedem Score addiert</translation>
  </message>
  <message>
   <source>After</source>
   <translation>Nachher</translation>
  </message>
  <message numerus="yes">
   <source>After %n {step|steps}, the loss is still %1.</source>
   <translation>
    <numerusform>Nach %n Schritt ist der Verlust noch immer %1.</numerusform>
    <numerusform>Nach %n Schritten ist der Verlust noch immer %1.</numerusform>
   </translation>
  </message>
  <message>
   <source>After the move</source>
   <translation>Nach dem Weiterrücken</translation>
  </message>
  <message>
   <source>After the next click</source>
   <translation>Nach dem nächsten Klick</translation>
  </message>
  <message>
   <source>After “%1”, no word stands out: the likeliest have %2 each.</source>
   <translation>Nach „%1“ sticht kein Wort heraus: Die wahrscheinlichsten haben je %2.</translation>
  </message>
  <message>
   <source>After “%1”, the likeliest word is “%2”, with %3.</source>
   <translation>Nach „%1“ ist „%2“ am wahrscheinlichsten, mit %3.</translation>
  </message>
  <message>
   <source>All</source>
   <translation>Alles</translation>
  </message>
  <message>
   <source>All at once</source>
   <translation>Alle auf einmal</translation>
  </message>
  <message>
   <source>All meet again at the inputs</source>
   <translation>Bei den Eingaben kommt alles zusammen</translation>
  </message>
  <message>
   <source>All others are left out</source>
   <translation>Alle übrigen entfallen</translation>
  </message>
  <message>
   <source>All sums</source>
   <translation>Alle Summen</translation>
  </message>
  <message>
   <source>All three</source>
   <translation>Alle drei</translation>
  </message>
  <message>
   <source>Alone</source>
   <translation>Nur Tisch</translation>
  </message>
  <message>
   <source>Also: %1</source>
   <translation>Außerdem: %1</translation>
  </message>
  <message>
   <source>Alt text</source>
   <translation>Alt-Text</translation>
  </message>
  <message>
   <source>Always take the likeliest token</source>
   <translation>Immer das wahrscheinlichste Token nehmen</translation>
  </message>
  <message>
   <source>An array’s tokens, with spaces between them</source>
   <translation>Die Tokens eines Arrays, durch Leerzeichen getrennt</translation>
  </message>
  <message>
   <source>An input: nothing is computed before it.</source>
   <translation>Eine Eingabe: Davor wird nichts berechnet.</translation>
  </message>
  <message>
   <source>And the next</source>
   <translation>Und das nächste</translation>
  </message>
  <message>
   <source>Animate an input, or the temperature, as a looping GIF</source>
   <translation>Eine Eingabe oder die Temperatur als GIF in Schleife animieren</translation>
  </message>
  <message>
   <source>Another photo needs the model %1.</source>
   <translation>Ein anderes Foto braucht das Modell %1.</translation>
  </message>
  <message>
   <source>Another program changed %1 after it was opened here.</source>
   <translation>Ein anderes Programm hat %1 geändert, seit die Datei hier geöffnet wurde.</translation>
  </message>
  <message>
   <source>Answer</source>
   <translation>Antwort</translation>
  </message>
  <message>
   <source>Answers</source>
   <translation>Lösungen</translation>
  </message>
  <message>
   <source>Answers (*.json)</source>
   <translation>Antworten (*.json)</translation>
  </message>
  <message>
   <source>Answers files, or folders of them</source>
   <translation>Antwortdateien oder Ordner mit solchen</translation>
  </message>
  <message>
   <source>Array or sheet</source>
   <translation>Array oder Blatt</translation>
  </message>
  <message>
   <source>Arrivals</source>
   <translation>Ankunft</translation>
  </message>
  <message>
   <source>Arrows</source>
   <translation>Pfeiltasten</translation>
  </message>
  <message>
   <source>Asking for the size of %1…</source>
   <translation>Größe von %1 wird abgefragt…</translation>
  </message>
  <message>
   <source>At the reveal, select %1</source>
   <translation>Beim Aufdecken %1 auswählen</translation>
  </message>
  <message>
   <source>At the table</source>
   <translation>Am Tisch</translation>
  </message>
  <message>
   <source>Attention</source>
   <translation>Attention</translation>
  </message>
  <message>
   <source>Attention Table</source>
   <translation>Attention Table</translation>
  </message>
  <message>
   <source>Attention Table %1 teaches transformer attention with live, exact, explained numbers.

Free software under the GNU General Public License, version 3. Built with Qt %2.</source>
   <translation>Attention Table %1 erklärt die Attention im Transformer mit exakten, live berechneten Zahlen.

Freie Software unter der GNU General Public License, Version 3. Erstellt mit Qt %2.</translation>
  </message>
  <message>
   <source>Attention Table teaches transformer attention with live, exact, explained numbers.
Without a command, it opens the scene in a window.</source>
   <translation>Attention Table erklärt die Attention im Transformer mit exakten, live berechneten Zahlen.
Ohne Befehl öffnet es die Szene in einem Fenster.</translation>
  </message>
  <message>
   <source>Attention adds nothing.</source>
   <translation>Attention fügt nichts hinzu.</translation>
  </message>
  <message>
   <source>Attention and a feed-forward step each add to a stream</source>
   <translation>Attention und Feedforward-Schritt addieren zu einem Strom</translation>
  </message>
  <message>
   <source>Attention and the feed-forward step each add something to a patch’s stream. DINOv2 scales each result by a learnt factor for each feature; here those are multiplied into the output mixer and the down matrix.</source>
   <translation>Attention und Feedforward-Schritt addieren je etwas zum Strom eines Patches. DINOv2 skaliert jedes Ergebnis mit einem gelernten Faktor je Merkmal; hier sind diese in die Ausgabematrix und die Down-Matrix eingerechnet.</translation>
  </message>
  <message>
   <source>Attention and the feed-forward step each read a token’s stream and add something to it. In this model a norm follows each sum.</source>
   <translation>Attention und Feedforward-Schritt lesen je den Strom eines Tokens und addieren etwas dazu. In diesem Modell folgt auf jede Summe eine Normierung.</translation>
  </message>
  <message>
   <source>Attention by hand</source>
   <translation>Attention von Hand</translation>
  </message>
  <message>
   <source>Attention by hand: answer key</source>
   <translation>Attention von Hand: Musterlösung</translation>
  </message>
  <message>
   <source>Attention is off.</source>
   <translation>Attention ist aus.</translation>
  </message>
  <message>
   <source>Attention is switched off</source>
   <translation>Attention ist ausgeschaltet</translation>
  </message>
  <message>
   <source>Attention is switched off, so its blend does not reach the stream.</source>
   <translation>Attention ist ausgeschaltet; ihre Mischung erreicht den Strom nicht.</translation>
  </message>
  <message>
   <source>Attention moves %1 most, by %2.</source>
   <translation>Attention ändert vor allem „%1“ (um %2).</translation>
  </message>
  <message>
   <source>Average the weights of all heads</source>
   <translation>Die Gewichte aller Köpfe mitteln</translation>
  </message>
  <message>
   <source>Axis title: %1</source>
   <translation>Achsentitel: %1</translation>
  </message>
  <message>
   <source>B or .</source>
   <translation>B oder .</translation>
  </message>
  <message>
   <source>BERT as a decoder ("%1") is not supported</source>
   <translation>BERT als Decoder („%1“) wird nicht unterstützt</translation>
  </message>
  <message>
   <source>BERT with half the layers</source>
   <translation>BERT mit halb so vielen Schichten</translation>
  </message>
  <message>
   <source>BERT with relative positions is not supported</source>
   <translation>BERT mit relativen Positionen wird nicht unterstützt</translation>
  </message>
  <message>
   <source>BERT, trained for longer; keeps capitals</source>
   <translation>BERT, länger trainiert; beachtet Großschreibung</translation>
  </message>
  <message>
   <source>BERT; reads in both directions</source>
   <translation>BERT; liest in beide Richtungen</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>Zurück</translation>
  </message>
  <message>
   <source>Back to the scene</source>
   <translation>Zurück zur Szene</translation>
  </message>
  <message>
   <source>Back to where it started</source>
   <translation>Zurück zum Ausgangswert</translation>
  </message>
  <message>
   <source>Backwards</source>
   <translation>Rückwärts</translation>
  </message>
  <message>
   <source>Bars</source>
   <translation>Balken</translation>
  </message>
  <message>
   <source>Before</source>
   <translation>Vorher</translation>
  </message>
  <message>
   <source>Before and After &amp;Side by Side</source>
   <translation>Vorher und nachher &amp;nebeneinander</translation>
  </message>
  <message>
   <source>Before and after</source>
   <translation>Vorher und nachher</translation>
  </message>
  <message>
   <source>Before the edit, the likeliest was “%1”, with %2.</source>
   <translation>Vor der Änderung war „%1“ am wahrscheinlichsten, mit %2.</translation>
  </message>
  <message>
   <source>Biases</source>
   <translation>Bias-Terme</translation>
  </message>
  <message>
   <source>Big picture</source>
   <translation>Das Ganze</translation>
  </message>
  <message>
   <source>Blank</source>
   <translation>Abdunkeln</translation>
  </message>
  <message>
   <source>Blank the screen</source>
   <translation>Den Bildschirm abdunkeln</translation>
  </message>
  <message>
   <source>Blending the values, in motion</source>
   <translation>Die Values mischen, animiert</translation>
  </message>
  <message>
   <source>Block</source>
   <translation>Block</translation>
  </message>
  <message>
   <source>Block output</source>
   <translation>Blockausgabe</translation>
  </message>
  <message>
   <source>Bold: the query. Coloured: keys.</source>
   <translation>Dick: die Query. Farbig: Keys.</translation>
  </message>
  <message>
   <source>Both sides are computed: each token from what was in the cache when it arrived, and all tokens together.</source>
   <translation>Beides wird berechnet: jedes Token aus dem, was bei seiner Ankunft im Cache lag, und alle Tokens zusammen.</translation>
  </message>
  <message>
   <source>By chance</source>
   <translation>Zufällig</translation>
  </message>
  <message>
   <source>By three seats</source>
   <translation>Drei Plätze weiter</translation>
  </message>
  <message>
   <source>By two seats</source>
   <translation>Zwei Plätze weiter</translation>
  </message>
  <message>
   <source>Bytes each</source>
   <translation>Bytes je Zahl</translation>
  </message>
  <message>
   <source>Bytes in the cache</source>
   <translation>Bytes im Cache</translation>
  </message>
  <message>
   <source>C&amp;olumn</source>
   <translation>&amp;Spalte</translation>
  </message>
  <message>
   <source>COMMAND</source>
   <translation>BEFEHL</translation>
  </message>
  <message>
   <source>Cache</source>
   <translation>Cache</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>Abbrechen</translation>
  </message>
  <message>
   <source>Caption</source>
   <translation>Text</translation>
  </message>
  <message>
   <source>Causal mask</source>
   <translation>Kausale Maske</translation>
  </message>
  <message>
   <source>Challenge</source>
   <translation>Aufgabe</translation>
  </message>
  <message>
   <source>Change Goal</source>
   <translation>Ziel ändern</translation>
  </message>
  <message>
   <source>Change Prompt</source>
   <translation>Prompt ändern</translation>
  </message>
  <message>
   <source>Change Rate</source>
   <translation>Lernrate ändern</translation>
  </message>
  <message>
   <source>Change Sentence or Layer</source>
   <translation>Satz oder Schicht ändern</translation>
  </message>
  <message>
   <source>Change Value</source>
   <translation>Wert ändern</translation>
  </message>
  <message>
   <source>Change an input, such as 'x[Alex,spicy]=0.2'; repeatable</source>
   <translation>Eine Eingabe ändern, etwa 'x[Alex,spicy]=0.2'; wiederholbar</translation>
  </message>
  <message>
   <source>Chapters</source>
   <translation>Kapitel</translation>
  </message>
  <message>
   <source>Chapters and pages</source>
   <translation>Kapitel und Seiten</translation>
  </message>
  <message>
   <source>Chart: %1</source>
   <translation>Diagramm: %1</translation>
  </message>
  <message>
   <source>Check</source>
   <translation>Prüfen</translation>
  </message>
  <message>
   <source>Choose F&amp;iles…</source>
   <translation>&amp;Dateien wählen…</translation>
  </message>
  <message>
   <source>Choose Photo</source>
   <translation>Foto wählen</translation>
  </message>
  <message>
   <source>Choose Photo…</source>
   <translation>Foto wählen…</translation>
  </message>
  <message>
   <source>Choose What Learns</source>
   <translation>Wählen, was lernt</translation>
  </message>
  <message>
   <source>Choose a &amp;Folder…</source>
   <translation>&amp;Ordner wählen…</translation>
  </message>
  <message>
   <source>Choose a Picture</source>
   <translation>Bild wählen</translation>
  </message>
  <message>
   <source>Choose a picture</source>
   <translation>Bild wählen</translation>
  </message>
  <message>
   <source>Choose at least one stage to leave blank.</source>
   <translation>Wählen Sie mindestens eine Stufe, die leer bleibt.</translation>
  </message>
  <message>
   <source>Choose one figure to animate.</source>
   <translation>Wählen Sie eine einzelne Abbildung zum Animieren.</translation>
  </message>
  <message>
   <source>Choose…</source>
   <translation>Wählen…</translation>
  </message>
  <message>
   <source>Classes</source>
   <translation>Klassen</translation>
  </message>
  <message>
   <source>Clear the ink</source>
   <translation>Striche löschen</translation>
  </message>
  <message>
   <source>Clear the selection</source>
   <translation>Die Auswahl aufheben</translation>
  </message>
  <message>
   <source>Clear this step’s ink</source>
   <translation>Die Striche dieses Schritts löschen</translation>
  </message>
  <message>
   <source>Click a cell first. The words will always give its present value.</source>
   <translation>Klicken Sie zuerst auf eine Zelle. Der Text nennt dann stets ihren aktuellen Wert.</translation>
  </message>
  <message>
   <source>Click a number first</source>
   <translation>Zuerst eine Zahl anklicken</translation>
  </message>
  <message>
   <source>Click a number to hide it</source>
   <translation>Zum Verdecken eine Zahl anklicken</translation>
  </message>
  <message>
   <source>Click a slider for its step.</source>
   <translation>Ein Klick auf einen Regler zeigt seinen Schritt.</translation>
  </message>
  <message>
   <source>Click any number, or use the arrow keys, to see where it comes from.</source>
   <translation>Wählen Sie per Klick oder Pfeiltasten eine Zahl, um zu sehen, woher sie kommt.</translation>
  </message>
  <message>
   <source>Click any part to open its page.</source>
   <translation>Ein Klick auf einen Teil öffnet seine Seite.</translation>
  </message>
  <message>
   <source>Click cells to mask them</source>
   <translation>Zellen per Klick maskieren</translation>
  </message>
  <message>
   <source>Click for the next column</source>
   <translation>Klicken für die nächste Spalte</translation>
  </message>
  <message>
   <source>Click the role of a column or row to change it.</source>
   <translation>Klicken Sie auf die Rolle einer Spalte oder Zeile, um sie zu ändern.</translation>
  </message>
  <message>
   <source>Close lesson</source>
   <translation>Lektion schließen</translation>
  </message>
  <message>
   <source>Colour bar</source>
   <translation>Farbskala</translation>
  </message>
  <message>
   <source>Colour by</source>
   <translation>Färben nach</translation>
  </message>
  <message>
   <source>Column %1: %2</source>
   <translation>Spalte %1: %2</translation>
  </message>
  <message>
   <source>Combined</source>
   <translation>Gesamt</translation>
  </message>
  <message>
   <source>Combined</source>
   <comment>a matrix in a formula</comment>
   <extracomment>The output of all heads together.</extracomment>
   <translation>Gesamt</translation>
  </message>
  <message>
   <source>Combined output</source>
   <translation>Gesamtausgabe</translation>
  </message>
  <message>
   <source>Comes next</source>
   <translation>Als Nächstes</translation>
  </message>
  <message>
   <source>Commands (none needs a display; each has its own --help):</source>
   <translation>Befehle (keiner braucht einen Bildschirm; jeder hat sein eigenes --help):</translation>
  </message>
  <message>
   <source>Commas were read as decimal marks.</source>
   <translation>Kommas wurden als Dezimalzeichen gelesen.</translation>
  </message>
  <message>
   <source>Common mistakes, each with a question and a demonstration</source>
   <translation>Häufige Irrtümer, jeder mit einer Frage und einer Vorführung</translation>
  </message>
  <message>
   <source>Compare with this scene file instead</source>
   <translation>Stattdessen mit dieser Szenendatei vergleichen</translation>
  </message>
  <message>
   <source>Comparison</source>
   <translation>Vergleich</translation>
  </message>
  <message>
   <source>Computing…</source>
   <translation>Wird berechnet…</translation>
  </message>
  <message>
   <source>Context</source>
   <translation>Kontext</translation>
  </message>
  <message>
   <source>Context positions</source>
   <translation>Kontextpositionen</translation>
  </message>
  <message>
   <source>Context with positions</source>
   <translation>Kontext mit Positionen</translation>
  </message>
  <message>
   <source>Contributions</source>
   <translation>Beiträge</translation>
  </message>
  <message>
   <source>Contributions to the output</source>
   <translation>Beiträge zur Ausgabe</translation>
  </message>
  <message>
   <source>Contro&amp;ls</source>
   <translation>&amp;Bedienfeld</translation>
  </message>
  <message>
   <source>Controls</source>
   <translation>Bedienfeld</translation>
  </message>
  <message>
   <source>Copied a link to this scene, without its notes.</source>
   <translation>Link zu dieser Szene kopiert, ohne ihre Notizen.</translation>
  </message>
  <message>
   <source>Copied as PNG and SVG.</source>
   <translation>Als PNG und SVG kopiert.</translation>
  </message>
  <message>
   <source>Copy</source>
   <translation>Kopie</translation>
  </message>
  <message>
   <source>Copy &amp;Attention Formula as LaTeX</source>
   <translation>&amp;Attention-Formel als LaTeX kopieren</translation>
  </message>
  <message>
   <source>Copy &amp;Numbers As</source>
   <translation>Zahlen k&amp;opieren als</translation>
  </message>
  <message>
   <source>Copy &amp;Page</source>
   <translation>Se&amp;ite kopieren</translation>
  </message>
  <message>
   <source>Copy Arithmetic as &amp;LaTeX</source>
   <translation>Rechnung als &amp;LaTeX kopieren</translation>
  </message>
  <message>
   <source>Copy F&amp;ormula as LaTeX</source>
   <translation>Formel als LaTe&amp;X kopieren</translation>
  </message>
  <message>
   <source>Copy Lin&amp;k</source>
   <translation>Lin&amp;k kopieren</translation>
  </message>
  <message>
   <source>Copy as LaTeX</source>
   <translation>Als LaTeX kopieren</translation>
  </message>
  <message>
   <source>Copy each word’s row of the embeddings.</source>
   <translation>Übernehmen Sie für jedes Wort seine Zeile der Embeddings.</translation>
  </message>
  <message>
   <source>Copy it as it is.</source>
   <translation>Übernehmen Sie die Werte unverändert.</translation>
  </message>
  <message>
   <source>Copy the heads’ outputs side by side.</source>
   <translation>Schreiben Sie die Ausgaben der Köpfe nebeneinander.</translation>
  </message>
  <message>
   <source>Copy this head’s columns.</source>
   <translation>Übernehmen Sie die Spalten dieses Kopfs.</translation>
  </message>
  <message>
   <source>Cost</source>
   <translation>Aufwand</translation>
  </message>
  <message>
   <source>Count the parameters, operations and cache bytes of a scene or of any sizes</source>
   <translation>Parameter, Operationen und Cache-Bytes einer Szene oder beliebiger Größen zählen</translation>
  </message>
  <message>
   <source>Count these sizes instead of the scene’s</source>
   <translation>Mit diesen Größen statt denen der Szene zählen</translation>
  </message>
  <message>
   <source>Count: %1</source>
   <translation>Zählen: %1</translation>
  </message>
  <message>
   <source>Create</source>
   <translation>Erstellen</translation>
  </message>
  <message>
   <source>Cross-attention</source>
   <translation>Cross-Attention</translation>
  </message>
  <message>
   <source>Cross-attention has no positions. Its tokens bring what the earlier steps made of their places.</source>
   <translation>Cross-Attention hat keine Positionen. Ihre Tokens bringen mit, was frühere Schritte aus ihren Positionen gemacht haben.</translation>
  </message>
  <message>
   <source>Cross-attention: people ask, restaurants answer</source>
   <translation>Cross-Attention: Personen fragen, Restaurants antworten</translation>
  </message>
  <message>
   <source>Ctrl+arrows</source>
   <translation>Strg+Pfeiltasten</translation>
  </message>
  <message>
   <source>Custom</source>
   <translation>Eigene</translation>
  </message>
  <message>
   <source>DINOv2 looks at a table, and each patch finds similar ones</source>
   <translation>DINOv2 betrachtet einen Tisch, und jeder Patch findet ähnliche</translation>
  </message>
  <message>
   <source>DINOv2; sees a photo, and finds its objects</source>
   <translation>DINOv2; sieht ein Foto und findet seine Objekte</translation>
  </message>
  <message>
   <source>Dark</source>
   <translation>Dunkel</translation>
  </message>
  <message>
   <source>Dashed: a query as it is made. Solid: turned by its seat. Keys turn alike.</source>
   <translation>Gestrichelt: die Query, wie sie entsteht. Durchgezogen: nach Platz gedreht. Keys drehen sich ebenso.</translation>
  </message>
  <message>
   <source>Dashed: a query as it is made. Solid: turned.</source>
   <translation>Gestrichelt: die Query, wie sie entsteht. Durchgezogen: gedreht.</translation>
  </message>
  <message>
   <source>Decimals</source>
   <translation>Dezimalstellen</translation>
  </message>
  <message>
   <source>Decimals in each number (default: the scene’s)</source>
   <translation>Nachkommastellen jeder Zahl (Standard: die der Szene)</translation>
  </message>
  <message>
   <source>Decimals: %1</source>
   <translation>Dezimalstellen: %1</translation>
  </message>
  <message>
   <source>Decoder</source>
   <translation>Decoder</translation>
  </message>
  <message>
   <source>Delete</source>
   <translation>Löschen</translation>
  </message>
  <message>
   <source>Delete</source>
   <comment>the key</comment>
   <translation>Entf</translation>
  </message>
  <message>
   <source>Delete Step</source>
   <translation>Schritt löschen</translation>
  </message>
  <message>
   <source>Delete step</source>
   <translation>Schritt löschen</translation>
  </message>
  <message>
   <source>Dim every other query; charts are about this one</source>
   <translation>Alle anderen Queries abblenden; Diagramme gelten dieser</translation>
  </message>
  <message>
   <source>Discard the changes to this scene?</source>
   <translation>Änderungen an dieser Szene verwerfen?</translation>
  </message>
  <message>
   <source>Display program version information and exit</source>
   <translation>Die Programmversion ausgeben und beenden</translation>
  </message>
  <message>
   <source>Distance bias</source>
   <translation>Abstands-Bias</translation>
  </message>
  <message>
   <source>Divide by the total</source>
   <translation>Durch die Summe teilen</translation>
  </message>
  <message>
   <source>Divide each cell of E by its row’s sum.</source>
   <translation>Teilen Sie jede Zelle von E durch ihre Zeilensumme.</translation>
  </message>
  <message>
   <source>Divide each entry by %1.</source>
   <translation>Teilen Sie jeden Eintrag durch %1.</translation>
  </message>
  <message>
   <source>Divide each entry by its row’s spread.</source>
   <translation>Teilen Sie jeden Eintrag durch die Streuung seiner Zeile.</translation>
  </message>
  <message>
   <source>Divide each score by %1, and add the same cell of each bias.</source>
   <translation>Teilen Sie jeden Score durch %1 und addieren Sie dieselbe Zelle jedes Bias.</translation>
  </message>
  <message>
   <source>Divide each score by %1.</source>
   <translation>Teilen Sie jeden Score durch %1.</translation>
  </message>
  <message>
   <source>Divides the scores further; below 1 sharpens the weights</source>
   <translation>Teilt die Scores zusätzlich; unter 1 werden die Gewichte schärfer</translation>
  </message>
  <message>
   <source>Do not make the rest of each row add up to 1 again</source>
   <translation>Den Rest jeder Zeile nicht wieder auf die Summe 1 bringen</translation>
  </message>
  <message>
   <source>Down bias</source>
   <translation>Down-Bias</translation>
  </message>
  <message>
   <source>Down matrix</source>
   <translation>Down-Matrix</translation>
  </message>
  <message>
   <source>Download %1? It takes %2.</source>
   <translation>%1 herunterladen? Es belegt %2.</translation>
  </message>
  <message>
   <source>Download asks Hugging Face for the size first, and waits for your answer.</source>
   <translation>„Herunterladen“ fragt erst bei Hugging Face die Größe ab und wartet auf Ihre Antwort.</translation>
  </message>
  <message>
   <source>Downloaded %1</source>
   <translation>%1 heruntergeladen</translation>
  </message>
  <message>
   <source>Downloading %1: %2 of %3</source>
   <translation>%1 wird heruntergeladen: %2 von %3</translation>
  </message>
  <message>
   <source>Downloading %1…</source>
   <translation>%1 wird heruntergeladen…</translation>
  </message>
  <message>
   <source>Download…</source>
   <translation>Herunterladen…</translation>
  </message>
  <message>
   <source>Drag</source>
   <translation>Ziehen</translation>
  </message>
  <message>
   <source>Drag an arrow’s tip, and the inputs follow.</source>
   <translation>Ziehen Sie an einer Pfeilspitze, und die Eingaben folgen.</translation>
  </message>
  <message>
   <source>Drag the preview into another program.</source>
   <translation>Ziehen Sie die Vorschau in ein anderes Programm.</translation>
  </message>
  <message>
   <source>Draw among the fewest likeliest tokens that together have this share</source>
   <translation>Aus den wenigsten wahrscheinlichsten Tokens ziehen, die zusammen diesen Anteil haben</translation>
  </message>
  <message>
   <source>Draw among this many of the likeliest tokens</source>
   <translation>Aus so vielen der wahrscheinlichsten Tokens ziehen</translation>
  </message>
  <message>
   <source>Draw each token by chance, with the logits divided by this</source>
   <translation>Jedes Token zufällig ziehen; die Logits werden durch diesen Wert geteilt</translation>
  </message>
  <message>
   <source>Draw each token by its chance</source>
   <translation>Jedes Token nach seiner Wahrscheinlichkeit ziehen</translation>
  </message>
  <message>
   <source>Draw every matrix transposed, as some textbooks do</source>
   <translation>Jede Matrix transponiert zeichnen, wie in manchen Lehrbüchern</translation>
  </message>
  <message>
   <source>Draw every matrix transposed, with a column for each token</source>
   <translation>Jede Matrix transponiert zeichnen, mit einer Spalte je Token</translation>
  </message>
  <message>
   <source>Draw the next words by chance</source>
   <translation>Die nächsten Wörter zufällig ziehen</translation>
  </message>
  <message>
   <source>Drawer with the sliders, on one screen</source>
   <translation>Leiste mit den Reglern, bei einem Bildschirm</translation>
  </message>
  <message>
   <source>Drop it</source>
   <translation>Verwerfen</translation>
  </message>
  <message>
   <source>Duplicate Step</source>
   <translation>Schritt duplizieren</translation>
  </message>
  <message>
   <source>Duplicate step</source>
   <translation>Schritt duplizieren</translation>
  </message>
  <message>
   <source>E&amp;xport Page…</source>
   <translation>Seite expo&amp;rtieren…</translation>
  </message>
  <message>
   <source>E&amp;xport Slides…</source>
   <translation>Folien e&amp;xportieren…</translation>
  </message>
  <message>
   <source>E&amp;xport…</source>
   <translation>E&amp;xportieren…</translation>
  </message>
  <message>
   <source>Each Student’s Own</source>
   <translation>Sprache des jeweiligen Browsers</translation>
  </message>
  <message>
   <source>Each answer is worked out again from its values.</source>
   <translation>Jede Antwort wird aus ihren Werten nachgerechnet.</translation>
  </message>
  <message>
   <source>Each arc runs from the query to a key, as thick as its weight.</source>
   <translation>Jeder Bogen führt von der Query zu einem Key und ist so dick wie sein Gewicht.</translation>
  </message>
  <message>
   <source>Each arrow points the way that lowers the loss: against the gradient.</source>
   <translation>Jeder Pfeil zeigt dorthin, wo der Verlust sinkt: gegen den Gradienten.</translation>
  </message>
  <message>
   <source>Each as a share of their total, %1: the weights</source>
   <translation>Jeder als Anteil an der Summe %1: die Gewichte</translation>
  </message>
  <message>
   <source>Each bar is one output, cut into the parts that the values supplied.</source>
   <translation>Jeder Balken ist eine Ausgabe, zerlegt in die Beiträge der Values.</translation>
  </message>
  <message>
   <source>Each bar is what a key’s distance takes off its score. Everyone moves along by three seats, and the scores are computed again.</source>
   <translation>Jeder Balken zeigt, was der Abstand eines Keys von seinem Score abzieht. Alle rücken drei Plätze weiter, und die Scores werden neu berechnet.</translation>
  </message>
  <message>
   <source>Each bar is what the head adds to a key’s score. Everyone moves along by three seats, and takes their biases with them.</source>
   <translation>Jeder Balken zeigt, was der Kopf zum Score eines Keys addiert. Alle rücken drei Plätze weiter und nehmen ihren Bias mit.</translation>
  </message>
  <message>
   <source>Each column is scaled to its range.</source>
   <translation>Spalten einzeln skaliert.</translation>
  </message>
  <message>
   <source>Each curve is one weight as a single input runs over its range.</source>
   <translation>Jede Kurve zeigt ein Gewicht, während eine Eingabe ihren Bereich durchläuft.</translation>
  </message>
  <message>
   <source>Each hidden unit has two sums. The activation of its gate $G$ multiplies $U$, and the product, of either sign, writes the result.</source>
   <translation>Jedes Neuron hat zwei Summen. Die Aktivierung seines Gates $G$ multipliziert $U$, und das Produkt, positiv oder negativ, schreibt das Ergebnis.</translation>
  </message>
  <message>
   <source>Each hidden unit looks for a pattern in one token’s numbers. The activation is a smooth curve, so a unit below zero writes something too.</source>
   <translation>Jedes Neuron sucht ein Muster in den Zahlen eines Tokens. Die Aktivierung ist eine glatte Kurve, also schreibt auch ein Neuron unter null etwas.</translation>
  </message>
  <message>
   <source>Each hidden unit looks for a pattern in one token’s numbers. The activation quietens those that do not find it, and the others write the result.</source>
   <translation>Jedes Neuron sucht ein Muster in den Zahlen eines Tokens. Die Aktivierung dämpft die, die es nicht finden; die anderen schreiben das Ergebnis.</translation>
  </message>
  <message>
   <source>Each input gives a query, a key and a value</source>
   <translation>Jede Eingabe ergibt Query, Key und Value</translation>
  </message>
  <message>
   <source>Each layer has matrices of its own, and reads what the one before hands on.</source>
   <translation>Jede Schicht hat eigene Matrizen und liest, was die vorige weitergibt.</translation>
  </message>
  <message>
   <source>Each layer keeps a key and a value for each token and key group. Shared keys and a window make that less.</source>
   <translation>Jede Schicht speichert je Token und Key-Gruppe einen Key und einen Value. Geteilte Keys und ein Fenster verringern das.</translation>
  </message>
  <message>
   <source>Each layer’s guess</source>
   <translation>Favorit je Schicht</translation>
  </message>
  <message>
   <source>Each line joins a query to a key, as strong as its weight.</source>
   <translation>Jede Linie verbindet eine Query mit einem Key und ist so stark wie ihr Gewicht.</translation>
  </message>
  <message>
   <source>Each output is the values averaged with one query’s weights. Every value with a weight above zero contributes.</source>
   <translation>Jede Ausgabe ist das Mittel der Values mit den Gewichten einer Query. Jeder Value mit einem Gewicht über null trägt bei.</translation>
  </message>
  <message>
   <source>Each patch is a row of numbers, made from its pixels and its place.</source>
   <translation>Jeder Patch ist eine Zeile von Zahlen, gebildet aus seinen Pixeln und seiner Position.</translation>
  </message>
  <message>
   <source>Each place between query and key lowers the score by this head’s slope. Head h of H has the slope 2^(−8h/H).</source>
   <translation>Jede Position zwischen Query und Key senkt den Score um die Steigung dieses Kopfs. Kopf h von H hat die Steigung 2^(−8h/H).</translation>
  </message>
  <message>
   <source>Each query meets every key</source>
   <translation>Jede Query trifft auf jeden Key</translation>
  </message>
  <message>
   <source>Each seat</source>
   <translation>Je Platz</translation>
  </message>
  <message>
   <source>Each seat away from %1 takes %2 off the score.</source>
   <translation>Jeder Platz Abstand von %1 senkt den Score um %2.</translation>
  </message>
  <message>
   <source>Each seat away takes off %1.</source>
   <translation>Jeder Platz Abstand kostet %1.</translation>
  </message>
  <message>
   <source>Each seat turns further</source>
   <translation>Jeder Platz dreht weiter</translation>
  </message>
  <message>
   <source>Each step moves every weight downhill. Too long a step overshoots.</source>
   <translation>Jeder Schritt führt jedes Gewicht bergab. Ein zu langer schießt übers Ziel hinaus.</translation>
  </message>
  <message>
   <source>Each token is a list of numbers, its embedding. Attention knows nothing else about it.</source>
   <translation>Jedes Token ist eine Liste von Zahlen, sein Embedding. Mehr weiß Attention darüber nicht.</translation>
  </message>
  <message>
   <source>Each token is a row of numbers, looked up for its word. Its place is not added.</source>
   <translation>Jedes Token ist eine Zeile von Zahlen, die für sein Wort nachgeschlagen wird. Seine Position wird nicht addiert.</translation>
  </message>
  <message>
   <source>Each token is a row of numbers, made from its word and its place.</source>
   <translation>Jedes Token ist eine Zeile von Zahlen, gebildet aus seinem Wort und seiner Position.</translation>
  </message>
  <message>
   <source>Each token meets each entry of the matrices once, and each query meets each key. Without a window, the second part grows with the square of the length.</source>
   <translation>Jedes Token trifft einmal auf jeden Matrixeintrag, und jede Query auf jeden Key. Ohne Fenster wächst der zweite Teil quadratisch mit der Länge.</translation>
  </message>
  <message>
   <source>Each training sentence adds a term. The largest is that of “%1”</source>
   <translation>Jeder Trainingssatz liefert einen Summanden. Der größte stammt von „%1“</translation>
  </message>
  <message>
   <source>Each value is an arrow, here in two of its columns. Shrink each by its weight and join them tip to tail: they end at the output.</source>
   <translation>Jeder Value ist ein Pfeil, hier in zwei seiner Spalten. Mit ihren Gewichten gestaucht und aneinandergehängt enden die Pfeile bei der Ausgabe.</translation>
  </message>
  <message>
   <source>Each word is looked up and goes through the layers. The last layer’s result gives every word of the vocabulary a probability.</source>
   <translation>Jedes Wort wird nachgeschlagen und durchläuft die Schichten. Das Ergebnis der letzten gibt jedem Wort des Vokabulars eine Wahrscheinlichkeit.</translation>
  </message>
  <message>
   <source>Edit its name</source>
   <translation>Den Namen bearbeiten</translation>
  </message>
  <message>
   <source>Edit the &amp;Text</source>
   <translation>&amp;Text bearbeiten</translation>
  </message>
  <message>
   <source>Edit the challenge</source>
   <translation>Aufgabe bearbeiten</translation>
  </message>
  <message>
   <source>Edit the challenge…</source>
   <translation>Aufgabe bearbeiten…</translation>
  </message>
  <message>
   <source>Edit the names, if no input is selected</source>
   <translation>Namen bearbeiten, wenn keine Eingabe gewählt ist</translation>
  </message>
  <message>
   <source>Edit the steps</source>
   <translation>Schritte bearbeiten</translation>
  </message>
  <message>
   <source>Editing step %1: %2</source>
   <translation>Sie bearbeiten Schritt %1: %2</translation>
  </message>
  <message>
   <source>Editing the scene</source>
   <translation>Sie bearbeiten die Szene</translation>
  </message>
  <message>
   <source>Editing the scene, which the steps follow</source>
   <translation>Sie bearbeiten die Szene, der die Schritte folgen</translation>
  </message>
  <message>
   <source>Edits change step %1 only</source>
   <translation>Änderungen gelten nur für Schritt %1</translation>
  </message>
  <message>
   <source>Effect</source>
   <translation>Wirkung</translation>
  </message>
  <message>
   <source>Eight challenges that mark themselves: copy, average, repair and count</source>
   <translation>Acht Aufgaben, die sich selbst prüfen: kopieren, mitteln, reparieren und zählen</translation>
  </message>
  <message>
   <source>Either end</source>
   <translation>Minimum oder Maximum</translation>
  </message>
  <message>
   <source>Either end of the row</source>
   <translation>Anfang oder Ende der Zeile</translation>
  </message>
  <message>
   <source>Embeddings</source>
   <translation>Embeddings</translation>
  </message>
  <message>
   <source>Embeddings are not counted. Each curve runs to twice the present length, which the dot marks.</source>
   <translation>Embeddings zählen nicht mit. Jede Kurve reicht bis zum Doppelten der aktuellen Länge, die der Punkt markiert.</translation>
  </message>
  <message>
   <source>Encoder</source>
   <translation>Encoder</translation>
  </message>
  <message>
   <source>End of the lesson</source>
   <translation>Ende der Lektion</translation>
  </message>
  <message>
   <source>End to end, they make %1</source>
   <translation>Aneinandergelegt ergeben sie %1</translation>
  </message>
  <message>
   <source>English</source>
   <extracomment>Not a translation of the word: the name of your own language, as its speakers write it.</extracomment>
   <translation>Deutsch</translation>
  </message>
  <message>
   <source>Enter</source>
   <translation>Eingabetaste</translation>
  </message>
  <message>
   <source>Enter, F2, a digit</source>
   <translation>Eingabetaste, F2, eine Ziffer</translation>
  </message>
  <message>
   <source>Epsilon</source>
   <translation>Epsilon</translation>
  </message>
  <message>
   <source>Eraser</source>
   <translation>Radierer</translation>
  </message>
  <message>
   <source>Every arrow of a pair turns alike, so the angles between them stay, and with them the scores.</source>
   <translation>Alle Pfeile eines Paars drehen sich gleich weit, also bleiben Winkel und Scores gleich.</translation>
  </message>
  <message>
   <source>Every figure, numbered</source>
   <translation>Alle Abbildungen, nummeriert</translation>
  </message>
  <message>
   <source>Every figure, numbered in teaching order; of every head unless --head is given</source>
   <translation>Alle Abbildungen, in Lehrreihenfolge nummeriert; ohne --head für jeden Kopf</translation>
  </message>
  <message>
   <source>Every head has its own queries, keys and values, so each can attend to something different.</source>
   <translation>Jeder Kopf hat eigene Queries, Keys und Values und kann so auf etwas anderes achten.</translation>
  </message>
  <message>
   <source>Every head has its own weights, so each can attend to something different.</source>
   <translation>Jeder Kopf hat eigene Gewichte und kann so auf etwas anderes achten.</translation>
  </message>
  <message>
   <source>Every key is masked</source>
   <translation>Alle Keys sind maskiert</translation>
  </message>
  <message>
   <source>Every key is masked for %1, so those weights and that output are all zero.</source>
   <translation>Für %1 sind alle Keys maskiert; diese Gewichte und die Ausgabe sind daher null.</translation>
  </message>
  <message>
   <source>Every output is at a distance of %1 from its own value.</source>
   <translation>Jede Ausgabe hat den Abstand %1 vom eigenen Value.</translation>
  </message>
  <message>
   <source>Every step before this one has added to it.</source>
   <translation>Jeder frühere Schritt hat etwas dazu addiert.</translation>
  </message>
  <message>
   <source>Everyone</source>
   <translation>Alle</translation>
  </message>
  <message>
   <source>Everyone takes a seat</source>
   <translation>Alle nehmen Platz</translation>
  </message>
  <message>
   <source>Examples</source>
   <translation>Beispiele</translation>
  </message>
  <message>
   <source>Examples:</source>
   <translation>Beispiele:</translation>
  </message>
  <message>
   <source>Exponentials</source>
   <translation>Exponentialwerte</translation>
  </message>
  <message>
   <source>Export</source>
   <translation>Exportieren</translation>
  </message>
  <message>
   <source>Export A&amp;ll Figures…</source>
   <translation>A&amp;lle Abbildungen exportieren…</translation>
  </message>
  <message>
   <source>Export Anima&amp;tion…</source>
   <translation>Anima&amp;tion exportieren…</translation>
  </message>
  <message>
   <source>Export Num&amp;bers</source>
   <translation>Zahlen exp&amp;ortieren</translation>
  </message>
  <message>
   <source>Export Slides</source>
   <translation>Folien exportieren</translation>
  </message>
  <message>
   <source>Export anyway</source>
   <translation>Trotzdem exportieren</translation>
  </message>
  <message>
   <source>Exporting…</source>
   <translation>Wird exportiert…</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>Exportieren…</translation>
  </message>
  <message>
   <source>F has a bias too.</source>
   <translation>Auch F hat einen Bias.</translation>
  </message>
  <message>
   <source>F&amp;ormat</source>
   <translation>F&amp;ormat</translation>
  </message>
  <message>
   <source>Features</source>
   <translation>Merkmale</translation>
  </message>
  <message>
   <source>Feed-forward</source>
   <translation>Feedforward</translation>
  </message>
  <message>
   <source>Feed-forward adds nothing.</source>
   <translation>Feedforward fügt nichts hinzu.</translation>
  </message>
  <message>
   <source>Feed-forward is off.</source>
   <translation>Feedforward ist aus.</translation>
  </message>
  <message>
   <source>Feed-forward moves %1 most, by %2.</source>
   <translation>Feedforward ändert vor allem „%1“ (um %2).</translation>
  </message>
  <message>
   <source>Feed-forward output</source>
   <translation>Feedforward-Ausgabe</translation>
  </message>
  <message>
   <source>Fetch a pretrained model from Hugging Face, and print its folder</source>
   <translation>Ein vortrainiertes Modell von Hugging Face holen und seinen Ordner ausgeben</translation>
  </message>
  <message>
   <source>Fetch it even if it is here, to replace a damaged copy</source>
   <translation>Auch holen, wenn es schon da ist, um eine beschädigte Kopie zu ersetzen</translation>
  </message>
  <message>
   <source>Figure</source>
   <translation>Abbildung</translation>
  </message>
  <message>
   <source>File</source>
   <translation>Datei</translation>
  </message>
  <message>
   <source>Files that were not marked</source>
   <translation>Nicht ausgewertete Dateien</translation>
  </message>
  <message>
   <source>Fill in</source>
   <translation>Gesucht</translation>
  </message>
  <message>
   <source>Find Model…</source>
   <translation>Modell suchen…</translation>
  </message>
  <message>
   <source>Find in the manual</source>
   <translation>Im Handbuch suchen</translation>
  </message>
  <message>
   <source>First norm</source>
   <translation>Erste Norm</translation>
  </message>
  <message>
   <source>First norm’s bias</source>
   <translation>Erste Norm: Bias</translation>
  </message>
  <message>
   <source>First norm’s gain</source>
   <translation>Erste Norm: Faktor</translation>
  </message>
  <message>
   <source>First norm’s mean</source>
   <translation>Erste Norm: Mittelwert</translation>
  </message>
  <message>
   <source>First norm’s spread</source>
   <translation>Erste Norm: Streuung</translation>
  </message>
  <message>
   <source>First or last step</source>
   <translation>Erster oder letzter Schritt</translation>
  </message>
  <message>
   <source>First position</source>
   <translation>Erste Position</translation>
  </message>
  <message>
   <source>First residual sum</source>
   <translation>Erste Residualsumme</translation>
  </message>
  <message>
   <source>First step</source>
   <translation>Erster Schritt</translation>
  </message>
  <message>
   <source>First token</source>
   <translation>Erstes Token</translation>
  </message>
  <message>
   <source>First, attention</source>
   <translation>Zuerst Attention</translation>
  </message>
  <message>
   <source>Flow</source>
   <translation>Ablauf</translation>
  </message>
  <message>
   <source>Folder for All Figures</source>
   <translation>Ordner für alle Abbildungen</translation>
  </message>
  <message>
   <source>Follow</source>
   <translation>Im Fokus</translation>
  </message>
  <message>
   <source>Follow %1</source>
   <translation>%1 folgen</translation>
  </message>
  <message numerus="yes">
   <source>For %1, %n of the %2 hidden units {is|are} above zero.</source>
   <translation>
    <numerusform>Bei %1 liegt %n der %2 Neuronen über null.</numerusform>
    <numerusform>Bei %1 liegen %n der %2 Neuronen über null.</numerusform>
   </translation>
  </message>
  <message>
   <source>For %1, no hidden unit passes on more than “%2”, with %3.</source>
   <translation>Bei %1 gibt kein Neuron mehr weiter als „%2“ mit %3.</translation>
  </message>
  <message>
   <source>For each word, add up the rows where it stands in the text.</source>
   <translation>Addieren Sie für jedes Wort die Zeilen, in denen es im Text steht.</translation>
  </message>
  <message>
   <source>For students who ask</source>
   <translation>Für Studierende, die danach fragen</translation>
  </message>
  <message>
   <source>For the lecturer’s screen</source>
   <translation>Für die Referentenansicht</translation>
  </message>
  <message>
   <source>Formula</source>
   <translation>Formel</translation>
  </message>
  <message>
   <source>Forwards</source>
   <translation>Vorwärts</translation>
  </message>
  <message>
   <source>Free the Selected Row</source>
   <translation>Gewählte Zeile freigeben</translation>
  </message>
  <message>
   <source>Fresh and small</source>
   <translation>Neue, kleine</translation>
  </message>
  <message>
   <source>Fresh random weights for a scene with a vocabulary</source>
   <translation>Neue Zufallsgewichte für eine Szene mit Vokabular</translation>
  </message>
  <message>
   <source>Fresh small numbers instead of the scene’s; the same seed gives the same sheets</source>
   <translation>Neue kleine Zahlen statt denen der Szene; derselbe Seed ergibt dieselben Blätter</translation>
  </message>
  <message>
   <source>From</source>
   <translation>Von</translation>
  </message>
  <message>
   <source>From a Folder…</source>
   <translation>Aus einem Ordner…</translation>
  </message>
  <message>
   <source>From each entry subtract its row’s mean, and divide by the row’s spread.</source>
   <translation>Ziehen Sie von jedem Eintrag den Mittelwert seiner Zeile ab und teilen Sie durch deren Streuung.</translation>
  </message>
  <message>
   <source>From each scaled score subtract the largest in its row, then raise e to that power.</source>
   <translation>Ziehen Sie von jedem skalierten Score den größten seiner Zeile ab und potenzieren Sie e mit dem Ergebnis.</translation>
  </message>
  <message>
   <source>From each scaled score subtract the largest unmasked one in its row, then raise e to that power.</source>
   <translation>Ziehen Sie von jedem skalierten Score den größten unmaskierten seiner Zeile ab und potenzieren Sie e mit dem Ergebnis.</translation>
  </message>
  <message>
   <source>From here no slider helps alone. Move two, or reset the step.</source>
   <translation>Von hier aus hilft kein Regler allein. Bewegen Sie zwei, oder setzen Sie den Schritt zurück.</translation>
  </message>
  <message>
   <source>From people to words: context tells one “bank” from another</source>
   <translation>Von Personen zu Wörtern: Der Kontext unterscheidet „Bank“ von „Bank“</translation>
  </message>
  <message>
   <source>From scores to weights</source>
   <translation>Von Scores zu Gewichten</translation>
  </message>
  <message>
   <source>Full picture</source>
   <translation>Gesamtbild</translation>
  </message>
  <message>
   <source>Full screen, from this step</source>
   <translation>Im Vollbild, ab diesem Schritt</translation>
  </message>
  <message>
   <source>GELU(x) is x × Φ(x), where Φ(x) is the share of a standard normal distribution below x.</source>
   <translation>GELU(x) ist x × Φ(x), wobei Φ die Verteilungsfunktion der Standardnormalverteilung ist.</translation>
  </message>
  <message>
   <source>GELU, by tanh</source>
   <translation>GELU, mit tanh</translation>
  </message>
  <message>
   <source>GIF animation</source>
   <translation>GIF-Animation</translation>
  </message>
  <message>
   <source>GPT-2; predicts the next token</source>
   <translation>GPT-2; sagt das nächste Token vorher</translation>
  </message>
  <message>
   <source>Gains in the norms</source>
   <translation>Normierung mit Faktoren</translation>
  </message>
  <message>
   <source>Gate bias</source>
   <translation>Gate-Bias</translation>
  </message>
  <message>
   <source>Gate matrix</source>
   <translation>Gate-Matrix</translation>
  </message>
  <message>
   <source>Gate the hidden units</source>
   <translation>Neuronen mit Gate</translation>
  </message>
  <message>
   <source>Gated</source>
   <translation>Mit Gate</translation>
  </message>
  <message>
   <source>Gated units</source>
   <translation>Neuronen nach Gate</translation>
  </message>
  <message>
   <source>Gates</source>
   <translation>Gates</translation>
  </message>
  <message>
   <source>Given</source>
   <translation>Gegeben</translation>
  </message>
  <message>
   <source>Go back</source>
   <translation>Zurückgehen</translation>
  </message>
  <message>
   <source>Go back through the steps taken</source>
   <translation>Durch die bisherigen Schritte zurückgehen</translation>
  </message>
  <message>
   <source>Go back to the cell that you came from</source>
   <translation>Zur vorigen Zelle zurückkehren</translation>
  </message>
  <message>
   <source>Go to the strongest head, and then to the next</source>
   <translation>Zum stärksten Kopf gehen, dann zum nächsten</translation>
  </message>
  <message>
   <source>Goal: %1</source>
   <translation>Ziel: %1</translation>
  </message>
  <message>
   <source>Going further, and homework</source>
   <translation>Vertiefung und Hausaufgaben</translation>
  </message>
  <message>
   <source>HEIC, AVIF and WebP photos cannot be read; save it as JPEG or PNG</source>
   <translation>Fotos in HEIC, AVIF und WebP sind nicht lesbar; speichern Sie als JPEG oder PNG</translation>
  </message>
  <message>
   <source>HF_ENDPOINT must be an address that starts with https:// or http://</source>
   <translation>HF_ENDPOINT muss eine Adresse sein, die mit https:// oder http:// beginnt</translation>
  </message>
  <message>
   <source>HTTP %1</source>
   <translation>HTTP %1</translation>
  </message>
  <message>
   <source>Hatched cells are masked: they are 0.</source>
   <translation>Schraffierte Zellen sind maskiert: Sie sind 0.</translation>
  </message>
  <message>
   <source>Head</source>
   <translation>Kopf</translation>
  </message>
  <message>
   <source>Head %1</source>
   <translation>Kopf %1</translation>
  </message>
  <message>
   <source>Head width</source>
   <translation>Kopfbreite</translation>
  </message>
  <message>
   <source>Heading</source>
   <translation>Überschrift</translation>
  </message>
  <message>
   <source>Headings</source>
   <translation>Überschriften</translation>
  </message>
  <message>
   <source>Heads</source>
   <translation>Köpfe</translation>
  </message>
  <message>
   <source>Heads %1–%2 of %3</source>
   <translation>Köpfe %1–%2 von %3</translation>
  </message>
  <message>
   <source>Heads side by side</source>
   <translation>Verkettete Köpfe</translation>
  </message>
  <message>
   <source>Heatmap: %1</source>
   <translation>Heatmap: %1</translation>
  </message>
  <message>
   <source>Height</source>
   <translation>Höhe</translation>
  </message>
  <message>
   <source>Here the tokens move along with the numbers that they have. The model itself would read the moved text afresh.</source>
   <translation>Hier rücken die Tokens mit ihren vorhandenen Zahlen weiter. Das Modell selbst läse den verschobenen Text neu.</translation>
  </message>
  <message>
   <source>Here, turn back: use −θ.</source>
   <translation>Hier wird zurückgedreht: Verwenden Sie −θ.</translation>
  </message>
  <message>
   <source>Hidden</source>
   <translation>Neuronen</translation>
  </message>
  <message>
   <source>Hidden and changed</source>
   <translation>Verdeckt und geändert</translation>
  </message>
  <message>
   <source>Hidden units</source>
   <translation>Neuronen</translation>
  </message>
  <message>
   <source>Hide</source>
   <translation>Verdecken</translation>
  </message>
  <message>
   <source>Hide a row, a column or a matrix</source>
   <translation>Eine Zeile, Spalte oder Matrix verdecken</translation>
  </message>
  <message>
   <source>Hide this number</source>
   <translation>Diese Zahl verdecken</translation>
  </message>
  <message>
   <source>Highest value</source>
   <translation>Größter Wert</translation>
  </message>
  <message>
   <source>Highlighter</source>
   <translation>Marker</translation>
  </message>
  <message>
   <source>Hint</source>
   <translation>Tipp</translation>
  </message>
  <message>
   <source>How loaded weights are stored; out-in is PyTorch’s. Square arrays need it</source>
   <translation>Wie geladene Gewichte gespeichert sind; PyTorch nutzt out-in. Bei quadratischen Arrays nötig</translation>
  </message>
  <message>
   <source>How many heads a loaded nn.MultiheadAttention has</source>
   <translation>Wie viele Köpfe eine geladene nn.MultiheadAttention hat</translation>
  </message>
  <message>
   <source>How many tokens to write; %1 by default</source>
   <translation>Wie viele Tokens geschrieben werden; Standard: %1</translation>
  </message>
  <message>
   <source>How well does it foresee each word?</source>
   <translation>Wie gut sagt es jedes Wort vorher?</translation>
  </message>
  <message>
   <source>If the queries are the newest tokens, set the query offset to %1.</source>
   <translation>Sind die Queries die neuesten Tokens, setzen Sie den Query-Versatz auf %1.</translation>
  </message>
  <message>
   <source>Image</source>
   <translation>Bild</translation>
  </message>
  <message>
   <source>Import</source>
   <translation>Importieren</translation>
  </message>
  <message numerus="yes">
   <source>In %n {step|steps}, the loss has fallen from %1 to %2.</source>
   <translation>
    <numerusform>In %n Schritt ist der Verlust von %1 auf %2 gesunken.</numerusform>
    <numerusform>In %n Schritten ist der Verlust von %1 auf %2 gesunken.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>In %n {step|steps}, the loss has risen from %1 to %2.</source>
   <translation>
    <numerusform>In %n Schritt ist der Verlust von %1 auf %2 gestiegen.</numerusform>
    <numerusform>In %n Schritten ist der Verlust von %1 auf %2 gestiegen.</numerusform>
   </translation>
  </message>
  <message>
   <source>In each head</source>
   <translation>In jedem Kopf</translation>
  </message>
  <message>
   <source>In pixels, %1 to %2 a side (default 1920x1080)</source>
   <translation>In Pixeln, %1 bis %2 je Seite (Standard: 1920x1080)</translation>
  </message>
  <message>
   <source>In the file</source>
   <translation>In der Datei</translation>
  </message>
  <message>
   <source>In the mask</source>
   <translation>In der Maske</translation>
  </message>
  <message>
   <source>In the preamble: %1</source>
   <translation>In der Präambel: %1</translation>
  </message>
  <message>
   <source>In the scene</source>
   <translation>In der Szene</translation>
  </message>
  <message>
   <source>In this challenge only its own sliders move.</source>
   <translation>In dieser Aufgabe lassen sich nur ihre eigenen Regler bewegen.</translation>
  </message>
  <message>
   <source>In this challenge the numbers stay as they are.</source>
   <translation>In dieser Aufgabe bleiben die Zahlen, wie sie sind.</translation>
  </message>
  <message>
   <source>Induction</source>
   <translation>Induktion</translation>
  </message>
  <message>
   <source>Induction needs a text in which tokens repeat.</source>
   <translation>Induktion braucht einen Text, in dem sich Tokens wiederholen.</translation>
  </message>
  <message>
   <source>Input</source>
   <translation>Eingabe</translation>
  </message>
  <message>
   <source>Inputs that may move</source>
   <translation>Veränderbare Eingaben</translation>
  </message>
  <message>
   <source>Insert a formula</source>
   <translation>Eine Formel einfügen</translation>
  </message>
  <message>
   <source>Insert a name</source>
   <translation>Einen Namen einfügen</translation>
  </message>
  <message>
   <source>Insert the selected number</source>
   <translation>Die gewählte Zahl einfügen</translation>
  </message>
  <message>
   <source>Instead, print a link that opens the scene in the browser version there</source>
   <translation>Stattdessen einen Link ausgeben, der die Szene in der dortigen Browserversion öffnet</translation>
  </message>
  <message>
   <source>Is the cache right?</source>
   <translation>Stimmt der Cache?</translation>
  </message>
  <message>
   <source>It can be solved with these sliders.</source>
   <translation>Mit diesen Reglern ist sie lösbar.</translation>
  </message>
  <message>
   <source>It depends only on the place in the sequence, counted from 0.</source>
   <translation>Der Wert hängt nur von der Position in der Sequenz ab, ab 0 gezählt.</translation>
  </message>
  <message>
   <source>It gives more than half to the right word in %1 of %2 places.</source>
   <translation>An %1 von %2 Stellen gibt das Modell dem richtigen Wort mehr als die Hälfte.</translation>
  </message>
  <message>
   <source>It learns from here on, in a loop.</source>
   <translation>Sie lernt von hier an, in Schleife.</translation>
  </message>
  <message>
   <source>It plays beat by beat, in a loop.</source>
   <translation>Sie läuft Phase für Phase ab, in Schleife.</translation>
  </message>
  <message>
   <source>It will be kept in %1, and works offline from then on.</source>
   <translation>Es wird in %1 abgelegt und funktioniert dann offline.</translation>
  </message>
  <message>
   <source>Its columns have no names and were taken in order.</source>
   <translation>Die Spalten haben keine Namen und wurden der Reihe nach übernommen.</translation>
  </message>
  <message>
   <source>Its columns have none of the names %1 and were taken in order.</source>
   <translation>Die Spalten haben keinen der Namen %1 und wurden der Reihe nach übernommen.</translation>
  </message>
  <message>
   <source>Its columns were matched by name.</source>
   <translation>Die Spalten wurden nach Namen zugeordnet.</translation>
  </message>
  <message>
   <source>Its next beat, or the one before</source>
   <translation>Nächste oder vorige Phase</translation>
  </message>
  <message>
   <source>Its one row holds for every query.</source>
   <translation>Ihre einzige Zeile gilt für jede Query.</translation>
  </message>
  <message>
   <source>Its own scene</source>
   <translation>Eigene Szene</translation>
  </message>
  <message>
   <source>Its own scene: layer %1, “%2”</source>
   <translation>Eigene Szene: Schicht %1, „%2“</translation>
  </message>
  <message>
   <source>Its rows do not all add up to 1, and were left as they are.</source>
   <translation>Nicht alle Zeilen ergeben 1; sie wurden unverändert gelassen.</translation>
  </message>
  <message>
   <source>Its rows have no names and were taken in order.</source>
   <translation>Die Zeilen haben keine Namen und wurden der Reihe nach übernommen.</translation>
  </message>
  <message>
   <source>Its rows have none of the names %1 and were taken in order.</source>
   <translation>Die Zeilen haben keinen der Namen %1 und wurden der Reihe nach übernommen.</translation>
  </message>
  <message>
   <source>Its rows were matched by name.</source>
   <translation>Die Zeilen wurden nach Namen zugeordnet.</translation>
  </message>
  <message>
   <source>Join them tip to tail</source>
   <translation>Die Pfeile aneinanderhängen</translation>
  </message>
  <message>
   <source>Keep %1 hidden</source>
   <translation>%1 verdeckt lassen</translation>
  </message>
  <message>
   <source>Keep Changes</source>
   <translation>Änderungen übernehmen</translation>
  </message>
  <message>
   <source>Keep changes</source>
   <translation>Übernehmen</translation>
  </message>
  <message>
   <source>Keep it</source>
   <translation>Übernehmen</translation>
  </message>
  <message>
   <source>Keep only the attention weights, to %1 decimals, for a very small file</source>
   <translation>Nur die Attention-Gewichte behalten, mit %1 Nachkommastellen, für eine sehr kleine Datei</translation>
  </message>
  <message>
   <source>Keep the present numbers, and show how later ones differ</source>
   <translation>Die aktuellen Zahlen merken und zeigen, wie spätere abweichen</translation>
  </message>
  <message>
   <source>Keep what was changed live</source>
   <translation>Live-Änderungen übernehmen</translation>
  </message>
  <message>
   <source>Keep writing</source>
   <translation>Weiterschreiben</translation>
  </message>
  <message>
   <source>Kept</source>
   <translation>Übernommen</translation>
  </message>
  <message>
   <source>Key %1</source>
   <translation>Key-%1</translation>
  </message>
  <message>
   <source>Key Groups</source>
   <translation>Key-Gruppen</translation>
  </message>
  <message>
   <source>Key bias</source>
   <translation>Key-Bias</translation>
  </message>
  <message>
   <source>Key groups</source>
   <translation>Key-Gruppen</translation>
  </message>
  <message>
   <source>Key matrix</source>
   <translation>Key-Matrix</translation>
  </message>
  <message>
   <source>Key norm’s gain</source>
   <translation>Key-Norm: Faktor</translation>
  </message>
  <message>
   <source>Key norm’s spread</source>
   <translation>Key-Norm: Streuung</translation>
  </message>
  <message>
   <source>Key, page %1</source>
   <translation>Lösung, Seite %1</translation>
  </message>
  <message>
   <source>Keys</source>
   <translation>Keys</translation>
  </message>
  <message>
   <source>Keys</source>
   <comment>on a keyboard</comment>
   <translation>Tasten</translation>
  </message>
  <message>
   <source>Keys after</source>
   <translation>Keys danach</translation>
  </message>
  <message>
   <source>Keys and values now come from other tokens (cross-attention).</source>
   <translation>Keys und Values stammen jetzt von anderen Tokens (Cross-Attention).</translation>
  </message>
  <message>
   <source>Keys before</source>
   <translation>Keys davor</translation>
  </message>
  <message>
   <source>L%1, H%2</source>
   <translation>S%1, K%2</translation>
  </message>
  <message>
   <source>Last step</source>
   <translation>Letzter Schritt</translation>
  </message>
  <message>
   <source>Last token: %1</source>
   <translation>Letztes Token: %1</translation>
  </message>
  <message>
   <source>Lay them end to end</source>
   <translation>Aneinanderlegen</translation>
  </message>
  <message>
   <source>Layer</source>
   <translation>Schicht</translation>
  </message>
  <message>
   <source>Layer %1</source>
   <translation>Schicht %1</translation>
  </message>
  <message>
   <source>Layer %1, all heads</source>
   <translation>Schicht %1, alle Köpfe</translation>
  </message>
  <message>
   <source>Layer %1, head %2</source>
   <translation>Schicht %1, Kopf %2</translation>
  </message>
  <message>
   <source>Layer after layer</source>
   <translation>Schicht für Schicht</translation>
  </message>
  <message>
   <source>Layer input</source>
   <translation>Schichteingabe</translation>
  </message>
  <message>
   <source>Layer on show</source>
   <translation>Gezeigte Schicht</translation>
  </message>
  <message>
   <source>Layers</source>
   <translation>Schichten</translation>
  </message>
  <message>
   <source>Learn</source>
   <translation>Lernen</translation>
  </message>
  <message numerus="yes">
   <source>Learn for %n {step|steps}</source>
   <translation>
    <numerusform>%n Schritt lernen</numerusform>
    <numerusform>%n Schritte lernen</numerusform>
   </translation>
  </message>
  <message>
   <source>Learn: %1</source>
   <translation>Lernen: %1</translation>
  </message>
  <message>
   <source>Learning</source>
   <translation>Lernen</translation>
  </message>
  <message>
   <source>Leave</source>
   <translation>Beenden</translation>
  </message>
  <message>
   <source>Leave blank</source>
   <translation>Leer lassen</translation>
  </message>
  <message>
   <source>Leave it</source>
   <translation>So lassen</translation>
  </message>
  <message>
   <source>Leave out the background</source>
   <translation>Den Hintergrund weglassen</translation>
  </message>
  <message>
   <source>Leave out the colour bar</source>
   <translation>Die Farbskala weglassen</translation>
  </message>
  <message>
   <source>Leave out the first key, where heads rest when they find nothing</source>
   <translation>Den ersten Key weglassen, auf dem Köpfe ruhen, wenn sie nichts finden</translation>
  </message>
  <message>
   <source>Leave out the formula</source>
   <translation>Die Formel weglassen</translation>
  </message>
  <message>
   <source>Leave out the keys that stand for no text, such as [SEP]</source>
   <translation>Die Keys weglassen, die für keinen Text stehen, etwa [SEP]</translation>
  </message>
  <message>
   <source>Leave out the numbers</source>
   <translation>Die Zahlen weglassen</translation>
  </message>
  <message>
   <source>Leave out the selection</source>
   <translation>Die Auswahl weglassen</translation>
  </message>
  <message>
   <source>Leave out the sentences</source>
   <translation>Die Sätze weglassen</translation>
  </message>
  <message>
   <source>Leave out the title</source>
   <translation>Den Titel weglassen</translation>
  </message>
  <message>
   <source>Leave the first key, or markers such as [SEP], out of the weights; repeatable</source>
   <translation>Den ersten Key oder Sondertokens wie [SEP] aus den Gewichten weglassen; wiederholbar</translation>
  </message>
  <message>
   <source>Lecture 1: What attention does</source>
   <translation>Vorlesung 1: Was Attention tut</translation>
  </message>
  <message>
   <source>Lecture 2: Masks, heads and word order</source>
   <translation>Vorlesung 2: Masken, Köpfe und Wortfolge</translation>
  </message>
  <message>
   <source>Lecture 3: The transformer, and how it learns</source>
   <translation>Vorlesung 3: Der Transformer und wie er lernt</translation>
  </message>
  <message>
   <source>Lesson</source>
   <translation>Lektion</translation>
  </message>
  <message>
   <source>Lesson Title</source>
   <translation>Titel der Lektion</translation>
  </message>
  <message>
   <source>Lesson title</source>
   <translation>Titel der Lektion</translation>
  </message>
  <message>
   <source>Letter</source>
   <translation>Letter</translation>
  </message>
  <message>
   <source>Licences</source>
   <translation>Lizenzen</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>Hell</translation>
  </message>
  <message>
   <source>Light by default; print survives a grey photocopy</source>
   <translation>Standard: light; print übersteht eine graue Fotokopie</translation>
  </message>
  <message>
   <source>Likeliest</source>
   <translation>Greedy</translation>
  </message>
  <message>
   <source>Likeliest next tokens</source>
   <translation>Wahrscheinlichste nächste Tokens</translation>
  </message>
  <message>
   <source>Lines</source>
   <translation>Linien</translation>
  </message>
  <message>
   <source>List the built-in scenes</source>
   <translation>Die mitgelieferten Szenen auflisten</translation>
  </message>
  <message>
   <source>List the other scene options too</source>
   <translation>Auch die übrigen Szenenoptionen auflisten</translation>
  </message>
  <message>
   <source>Live only until kept</source>
   <translation>Gilt nur live, bis Sie es übernehmen</translation>
  </message>
  <message>
   <source>Loading %1…</source>
   <translation>%1 wird geladen…</translation>
  </message>
  <message>
   <source>Logits</source>
   <translation>Logits</translation>
  </message>
  <message>
   <source>Looking for a solution…</source>
   <translation>Lösung wird gesucht…</translation>
  </message>
  <message>
   <source>Loss</source>
   <translation>Verlust</translation>
  </message>
  <message numerus="yes">
   <source>Loss %1 → %2 in %n {step|steps}</source>
   <translation>
    <numerusform>Verlust %1 → %2 in %n Schritt</numerusform>
    <numerusform>Verlust %1 → %2 in %n Schritten</numerusform>
   </translation>
  </message>
  <message>
   <source>Low sharpens the chances, and high flattens them</source>
   <translation>Niedrig spitzt die Verteilung zu, hoch flacht sie ab</translation>
  </message>
  <message>
   <source>Lower far scores (ALiBi)</source>
   <translation>Ferne Scores senken (ALiBi)</translation>
  </message>
  <message>
   <source>Lowest value</source>
   <translation>Kleinster Wert</translation>
  </message>
  <message>
   <source>Make a C&amp;hallenge from This View…</source>
   <translation>Au&amp;fgabe aus dieser Ansicht erstellen…</translation>
  </message>
  <message>
   <source>Make a head’s output 0; repeatable</source>
   <translation>Die Ausgabe eines Kopfs auf 0 setzen; wiederholbar</translation>
  </message>
  <message>
   <source>Make them part of this step</source>
   <translation>Die Änderungen in diesen Schritt übernehmen</translation>
  </message>
  <message>
   <source>Make what is left of each row add up to 1</source>
   <translation>Den Rest jeder Zeile auf die Summe 1 bringen</translation>
  </message>
  <message>
   <source>Making a query, in motion</source>
   <translation>Eine Query entsteht, animiert</translation>
  </message>
  <message>
   <source>Making a score, in motion</source>
   <translation>Ein Score entsteht, animiert</translation>
  </message>
  <message>
   <source>Manual</source>
   <translation>Handbuch</translation>
  </message>
  <message>
   <source>Many heads give the end marker much weight. A row must add up to one even when a head finds nothing it wants, and every text has this marker, so the spare weight rests there.</source>
   <translation>Viele Köpfe geben dem Endtoken viel Gewicht. Eine Zeile muss auch dann eins ergeben, wenn ein Kopf nichts findet, und jeder Text hat dieses Token. Dort landet also das übrige Gewicht.</translation>
  </message>
  <message>
   <source>Many heads give the first token much weight. A row must add up to one even when a head finds nothing it wants, and every token can see the first, so the spare weight rests there.</source>
   <translation>Viele Köpfe geben dem ersten Token viel Gewicht. Eine Zeile muss auch dann eins ergeben, wenn ein Kopf nichts findet, und jedes Token sieht das erste. Dort landet also das übrige Gewicht.</translation>
  </message>
  <message>
   <source>Many heads give the markers around the text much weight. A row must add up to one even when a head finds nothing it wants, and every text has these markers, so the spare weight rests there.</source>
   <translation>Viele Köpfe geben den Sondertokens um den Text viel Gewicht. Eine Zeile muss auch dann eins ergeben, wenn ein Kopf nichts findet, und jeder Text hat diese Tokens. Dort landet also das übrige Gewicht.</translation>
  </message>
  <message>
   <source>Mark Answers</source>
   <translation>Antworten auswerten</translation>
  </message>
  <message>
   <source>Marking…</source>
   <translation>Wird ausgewertet…</translation>
  </message>
  <message>
   <source>Marks</source>
   <translation>Ergebnisse</translation>
  </message>
  <message>
   <source>Mask</source>
   <translation>Maske</translation>
  </message>
  <message>
   <source>Mask or unmask a score or weight</source>
   <translation>Maske eines Scores oder Gewichts umschalten</translation>
  </message>
  <message>
   <source>Mathematics goes between dollars, as in %1</source>
   <translation>Mathematik steht zwischen Dollarzeichen, wie in %1</translation>
  </message>
  <message>
   <source>Matrices</source>
   <translation>Matrizen</translation>
  </message>
  <message>
   <source>Mean of the heads</source>
   <translation>Mittel der Köpfe</translation>
  </message>
  <message>
   <source>Meaning of %1</source>
   <translation>Bedeutung von %1</translation>
  </message>
  <message>
   <source>Menu</source>
   <translation>Menü</translation>
  </message>
  <message>
   <source>Merge the pieces of each word: their weights are added as keys and averaged as queries</source>
   <translation>Die Teile jedes Worts zusammenfassen: ihre Gewichte werden als Keys addiert und als Queries gemittelt</translation>
  </message>
  <message>
   <source>Model Folder</source>
   <translation>Modellordner</translation>
  </message>
  <message>
   <source>Models</source>
   <translation>Modelle</translation>
  </message>
  <message>
   <source>More</source>
   <translation>Mehr</translation>
  </message>
  <message>
   <source>More Expor&amp;ts</source>
   <translation>Weitere Expor&amp;te</translation>
  </message>
  <message>
   <source>More scene options</source>
   <translation>Weitere Szenenoptionen</translation>
  </message>
  <message>
   <source>More than one row is named %1.</source>
   <translation>Mehrere Zeilen heißen %1.</translation>
  </message>
  <message>
   <source>Motion</source>
   <translation>Animation</translation>
  </message>
  <message>
   <source>Move</source>
   <translation>Verschieben</translation>
  </message>
  <message>
   <source>Move %1 &amp;down</source>
   <translation>%1 nach u&amp;nten</translation>
  </message>
  <message>
   <source>Move %1 &amp;up</source>
   <translation>%1 nach o&amp;ben</translation>
  </message>
  <message>
   <source>Move Step</source>
   <translation>Schritt verschieben</translation>
  </message>
  <message>
   <source>Move a slider, or click anyone.</source>
   <translation>Bewegen Sie einen Regler, oder klicken Sie jemanden an.</translation>
  </message>
  <message>
   <source>Move along</source>
   <translation>Weiterrücken</translation>
  </message>
  <message>
   <source>Move another slider to sweep that one.</source>
   <translation>Bewegen Sie einen anderen Regler, um diesen zu variieren.</translation>
  </message>
  <message>
   <source>Move every token along by this many places</source>
   <translation>Jedes Token um so viele Positionen verschieben</translation>
  </message>
  <message>
   <source>Move step down</source>
   <translation>Schritt nach unten</translation>
  </message>
  <message>
   <source>Move step up</source>
   <translation>Schritt nach oben</translation>
  </message>
  <message>
   <source>Move that cell or slider</source>
   <translation>Diese Zelle oder diesen Regler verstellen</translation>
  </message>
  <message>
   <source>Move the selection</source>
   <translation>Die Auswahl bewegen</translation>
  </message>
  <message>
   <source>Move the selection, or the focused slider</source>
   <translation>Die Auswahl oder den aktiven Regler verstellen</translation>
  </message>
  <message>
   <source>Move to the next heatmap</source>
   <translation>Zur nächsten Heatmap</translation>
  </message>
  <message>
   <source>Moved furthest from their own value: %1 (a distance of %2). Moved least: %3 (%4).</source>
   <translation>Am fernsten vom eigenen Value: %1 (Abstand %2). Am nächsten: %3 (%4).</translation>
  </message>
  <message>
   <source>Multiply a column of %1 by a column of %2, term by term, and add.</source>
   <translation>Spalte von %1 mal Spalte von %2: paarweise multiplizieren, dann addieren.</translation>
  </message>
  <message>
   <source>Multiply a query and a key entry by entry, then add.</source>
   <translation>Query und Key elementweise multiplizieren, dann addieren.</translation>
  </message>
  <message>
   <source>Multiply a row by a column, term by term, and add.</source>
   <translation>Zeile mal Spalte: paarweise multiplizieren, dann addieren.</translation>
  </message>
  <message>
   <source>Multiply a row of %1 by a row of %2, term by term, and add.</source>
   <translation>Zeile von %1 mal Zeile von %2: paarweise multiplizieren, dann addieren.</translation>
  </message>
  <message>
   <source>Multiply by the column’s gain.</source>
   <translation>Multiplizieren Sie mit dem Faktor der Spalte.</translation>
  </message>
  <message>
   <source>Multiply cell by cell.</source>
   <translation>Multiplizieren Sie elementweise.</translation>
  </message>
  <message>
   <source>Multiply each pair</source>
   <translation>Paarweise multiplizieren</translation>
  </message>
  <message>
   <source>Multiply each value by its weight, then add.</source>
   <translation>Jeden Value mit seinem Gewicht multiplizieren, dann addieren.</translation>
  </message>
  <message>
   <source>Multiply-adds for the last token</source>
   <translation>Multiply-Adds für das letzte Token</translation>
  </message>
  <message>
   <source>Multiply-adds in one pass</source>
   <translation>Multiply-Adds in einem Durchlauf</translation>
  </message>
  <message>
   <source>N&amp;ouns</source>
   <translation>&amp;Substantive</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>Name</translation>
  </message>
  <message>
   <source>Name</source>
   <comment>a column’s role</comment>
   <translation>Name</translation>
  </message>
  <message>
   <source>Name of %1 %2</source>
   <extracomment>%1 is the scene's own word for a row or column, such as "person", and %2 its number.</extracomment>
   <translation>Name von %1 %2</translation>
  </message>
  <message>
   <source>Name of K column %1</source>
   <translation>Name der K-Spalte %1</translation>
  </message>
  <message>
   <source>Name of Q column %1</source>
   <translation>Name der Q-Spalte %1</translation>
  </message>
  <message>
   <source>Name of head %1</source>
   <translation>Name von Kopf %1</translation>
  </message>
  <message>
   <source>Ne&amp;w Lesson</source>
   <translation>&amp;Neue Lektion</translation>
  </message>
  <message>
   <source>Near enough is within</source>
   <translation>Erlaubte Abweichung</translation>
  </message>
  <message>
   <source>Neutral Words</source>
   <translation>Neutrale Wörter</translation>
  </message>
  <message>
   <source>New</source>
   <translation>Neu</translation>
  </message>
  <message>
   <source>New Lesson</source>
   <translation>Neue Lektion</translation>
  </message>
  <message>
   <source>New Scene</source>
   <translation>Neue Szene</translation>
  </message>
  <message>
   <source>New to attention?</source>
   <translation>Ist Attention neu für Sie?</translation>
  </message>
  <message>
   <source>New value</source>
   <translation>Neuer Wert</translation>
  </message>
  <message>
   <source>Next</source>
   <translation>Weiter</translation>
  </message>
  <message>
   <source>Next</source>
   <comment>a matrix in a formula</comment>
   <extracomment>The probabilities of the next word.</extracomment>
   <translation>Folgewort</translation>
  </message>
  <message>
   <source>Next La&amp;yer</source>
   <translation>Nächste S&amp;chicht</translation>
  </message>
  <message>
   <source>Next Pa&amp;rt of the Window</source>
   <translation>Nächster Fenster&amp;teil</translation>
  </message>
  <message>
   <source>Next beat</source>
   <translation>Nächste Phase</translation>
  </message>
  <message>
   <source>Next lesson</source>
   <translation>Nächste Lektion</translation>
  </message>
  <message>
   <source>Next page</source>
   <translation>Nächste Seite</translation>
  </message>
  <message>
   <source>Next strongest</source>
   <translation>Nächststärkster</translation>
  </message>
  <message>
   <source>Next token</source>
   <translation>Nächstes Token</translation>
  </message>
  <message>
   <source>Next word</source>
   <translation>Nächstes Wort</translation>
  </message>
  <message>
   <source>Next-word probabilities</source>
   <translation>Wortwahrscheinlichkeiten</translation>
  </message>
  <message>
   <source>Next: a reveal</source>
   <translation>Als Nächstes: Aufdecken</translation>
  </message>
  <message>
   <source>Next: step %1</source>
   <translation>Als Nächstes: Schritt %1</translation>
  </message>
  <message>
   <source>No head reads X any more, so it was removed.</source>
   <translation>Kein Kopf liest X mehr, daher wurde es entfernt.</translation>
  </message>
  <message>
   <source>No installed font has the %1 in %2, so they are drawn as boxes. Install one that does, such as one of the Noto fonts.</source>
   <translation>Keine installierte Schrift enthält die %1 in %2, daher erscheinen sie als Kästchen. Installieren Sie eine passende, etwa eine der Noto-Schriften.</translation>
  </message>
  <message>
   <source>No link was made.</source>
   <translation>Es wurde kein Link erstellt.</translation>
  </message>
  <message>
   <source>No native speaker has checked them, so expect mistakes. The manual is in English only.

To correct a text or add a language, edit the files in the folder “translations” of the source code with Qt Linguist. The page “Translating” of the manual has the steps.</source>
   <translation>Sie wurden nicht muttersprachlich geprüft; rechnen Sie also mit Fehlern. Das Handbuch gibt es nur auf Englisch.

Um einen Text zu korrigieren oder eine Sprache hinzuzufügen, bearbeiten Sie die Dateien im Ordner „translations“ des Quellcodes mit Qt Linguist. Die Schritte stehen im Handbuch auf der Seite „Translating“.</translation>
  </message>
  <message>
   <source>No one named these features; the model learnt them.</source>
   <translation>Niemand hat diese Merkmale benannt; das Modell hat sie gelernt.</translation>
  </message>
  <message>
   <source>No page has that.</source>
   <translation>Auf keiner Seite gefunden.</translation>
  </message>
  <message>
   <source>No recent files</source>
   <translation>Noch keine Dateien</translation>
  </message>
  <message numerus="yes">
   <source>No solution was found for the {challenge in step|challenges in steps} %1.</source>
   <translation>
    <numerusform>Für die Aufgabe in Schritt %1 wurde keine Lösung gefunden.</numerusform>
    <numerusform>Für die Aufgaben in den Schritten %1 wurde keine Lösung gefunden.</numerusform>
   </translation>
  </message>
  <message>
   <source>No solution was found. Try more inputs, a wider range or a larger tolerance.</source>
   <translation>Keine Lösung gefunden. Versuchen Sie mehr Eingaben, einen weiteren Bereich oder eine größere Toleranz.</translation>
  </message>
  <message>
   <source>No weight moved, but outputs did: that of %1 on %2 from %3 to %4.</source>
   <translation>Kein Gewicht hat sich geändert, wohl aber Ausgaben: die von %1 bei %2 von %3 auf %4.</translation>
  </message>
  <message>
   <source>No weight moved. The output of %1 on %2 moved most, from %3 to %4.</source>
   <translation>Kein Gewicht hat sich geändert. Am stärksten änderte sich die Ausgabe von %1 bei %2: von %3 auf %4.</translation>
  </message>
  <message>
   <source>No weight or output has moved.</source>
   <translation>Weder Gewichte noch Ausgaben haben sich geändert.</translation>
  </message>
  <message>
   <source>Nobody chooses a real model’s matrices. It learns them from a goal.</source>
   <translation>Niemand wählt die Matrizen eines echten Modells. Es lernt sie anhand eines Ziels.</translation>
  </message>
  <message>
   <source>Nobody has arrived, and the cache is empty.</source>
   <translation>Noch ist niemand da, und der Cache ist leer.</translation>
  </message>
  <message>
   <source>Nobody may hear a token that arrives later, so a newcomer changes no earlier result.</source>
   <translation>Niemand darf ein späteres Token hören, also ändert ein neues kein früheres Ergebnis.</translation>
  </message>
  <message>
   <source>None: this model starts on a picture</source>
   <translation>Keiner: Dieses Modell beginnt mit einem Bild</translation>
  </message>
  <message>
   <source>None: title, points or picture</source>
   <translation>Keine: Titel, Stichpunkte oder Bild</translation>
  </message>
  <message>
   <source>Norm</source>
   <translation>Norm</translation>
  </message>
  <message>
   <source>Norm after</source>
   <translation>Norm danach</translation>
  </message>
  <message>
   <source>Norm before</source>
   <translation>Norm davor</translation>
  </message>
  <message>
   <source>Norm the queries and keys</source>
   <translation>Queries und Keys normieren</translation>
  </message>
  <message>
   <source>Normed keys</source>
   <translation>Normierte Keys</translation>
  </message>
  <message>
   <source>Normed queries</source>
   <translation>Normierte Queries</translation>
  </message>
  <message>
   <source>Not changed: %1</source>
   <translation>Nicht geändert: %1</translation>
  </message>
  <message>
   <source>Not changed: %1.</source>
   <translation>Nicht geändert: %1.</translation>
  </message>
  <message>
   <source>Not downloaded</source>
   <translation>Nicht heruntergeladen</translation>
  </message>
  <message>
   <source>Not now</source>
   <translation>Nicht jetzt</translation>
  </message>
  <message>
   <source>Not ready: %1.</source>
   <translation>Noch nicht fertig: %1.</translation>
  </message>
  <message>
   <source>Not yet: %1 is too few</source>
   <translation>Noch nicht: %1 ist zu wenig</translation>
  </message>
  <message>
   <source>Not yet: %1 is too many</source>
   <translation>Noch nicht: %1 ist zu viel</translation>
  </message>
  <message>
   <source>Not yet: off by %1; get within %2</source>
   <translation>Noch nicht: %1 daneben, erlaubt ist %2</translation>
  </message>
  <message>
   <source>Notes</source>
   <translation>Notizen</translation>
  </message>
  <message>
   <source>Nothing is turned. Each head has learnt a bias for each distance, which moving along does not change.</source>
   <translation>Nichts wird gedreht. Jeder Kopf hat einen Bias je Abstand gelernt, und der bleibt beim Weiterrücken gleich.</translation>
  </message>
  <message>
   <source>Nothing is turned. Only the bias of each pair can say who sits where.</source>
   <translation>Nichts wird gedreht. Nur der Bias jedes Paars kann verraten, wer wo sitzt.</translation>
  </message>
  <message>
   <source>Nothing more needs to move.</source>
   <translation>Es muss nichts mehr bewegt werden.</translation>
  </message>
  <message>
   <source>Nothing moves in this challenge. Work the number out, and type it as your count.</source>
   <translation>In dieser Aufgabe bewegt sich nichts. Berechnen Sie die Zahl und tragen Sie sie als Ihr Ergebnis ein.</translation>
  </message>
  <message>
   <source>Nothing that learns in this head bears on the loss.</source>
   <translation>Nichts, was in diesem Kopf lernt, wirkt auf den Verlust.</translation>
  </message>
  <message>
   <source>Nothing was exported.</source>
   <translation>Es wurde nichts exportiert.</translation>
  </message>
  <message>
   <source>Numbers</source>
   <translation>Zahlen</translation>
  </message>
  <message>
   <source>OPTIONS</source>
   <translation>OPTIONEN</translation>
  </message>
  <message>
   <source>Of the d columns, pair i = 0, 1, … is the columns 2i + 1 and 2i + 2.</source>
   <translation>Von den d Spalten besteht Paar i = 0, 1, … aus den Spalten 2i + 1 und 2i + 2.</translation>
  </message>
  <message>
   <source>Of the d columns, pair i = 0, 1, … is the columns i + 1 and i + 1 + d/2.</source>
   <translation>Von den d Spalten besteht Paar i = 0, 1, … aus den Spalten i + 1 und i + 1 + d/2.</translation>
  </message>
  <message>
   <source>Of the sheets %1, only %2 was read.</source>
   <translation>Von den Blättern %1 wurde nur %2 gelesen.</translation>
  </message>
  <message numerus="yes">
   <source>On %n {page|pages}. Enter goes to the next place.</source>
   <translation>
    <numerusform>Auf %n Seite. Die Eingabetaste führt zur nächsten Stelle.</numerusform>
    <numerusform>Auf %n Seiten. Die Eingabetaste führt zur nächsten Stelle.</numerusform>
   </translation>
  </message>
  <message>
   <source>On a figure</source>
   <translation>In einer Abbildung</translation>
  </message>
  <message>
   <source>On a slider</source>
   <translation>Auf einem Regler</translation>
  </message>
  <message>
   <source>On show: %1 of %2 numbers, %3 of %4 units.</source>
   <translation>Gezeigt: %1 von %2 Zahlen, %3 von %4 Neuronen.</translation>
  </message>
  <message numerus="yes">
   <source>On show: %1 of %n {number|numbers} in each</source>
   <translation>
    <numerusform>Gezeigt: je %1 von %n Zahl</numerusform>
    <numerusform>Gezeigt: je %1 von %n Zahlen</numerusform>
   </translation>
  </message>
  <message>
   <source>On the pages and in the lesson. What you wrote yourself stays.</source>
   <translation>Auf den Seiten und in der Lektion. Was Sie selbst geschrieben haben, bleibt.</translation>
  </message>
  <message>
   <source>On this machine</source>
   <translation>Auf diesem Rechner</translation>
  </message>
  <message>
   <source>One &amp;Heatmap</source>
   <translation>Einzelne &amp;Heatmap</translation>
  </message>
  <message>
   <source>One at a time</source>
   <translation>Nacheinander</translation>
  </message>
  <message>
   <source>One at a time, from the cache</source>
   <translation>Nacheinander, aus dem Cache</translation>
  </message>
  <message>
   <source>One file that students open in a browser, without your notes</source>
   <translation>Eine Datei, die Studierende im Browser öffnen, ohne Ihre Notizen</translation>
  </message>
  <message>
   <source>One layer of a pretrained model: a name such as gpt2, OWNER/NAME or a folder</source>
   <translation>Eine Schicht eines vortrainierten Modells: ein Name wie gpt2, OWNER/NAME oder ein Ordner</translation>
  </message>
  <message>
   <source>One layer of a pretrained transformer</source>
   <translation>Eine Schicht eines vortrainierten Transformers</translation>
  </message>
  <message>
   <source>One on each line</source>
   <translation>Einer je Zeile</translation>
  </message>
  <message>
   <source>One pass, from input to output</source>
   <translation>Ein Durchlauf, von der Eingabe zur Ausgabe</translation>
  </message>
  <message>
   <source>One point for each click</source>
   <translation>Ein Punkt je Klick</translation>
  </message>
  <message>
   <source>One sentence on each line: up to %1 sentences of %2 words and marks, with %3 different ones in all. The model starts again, untrained.</source>
   <translation>Ein Satz je Zeile: bis zu %1 Sätze mit je %2 Wörtern und Satzzeichen, insgesamt %3 verschiedene. Das Modell beginnt neu, untrainiert.</translation>
  </message>
  <message>
   <source>One step</source>
   <translation>Ein Schritt</translation>
  </message>
  <message>
   <source>One step downhill</source>
   <translation>Ein Schritt bergab</translation>
  </message>
  <message>
   <source>One step; finer with Shift</source>
   <translation>Ein Schritt; feiner mit Umschalt</translation>
  </message>
  <message>
   <source>One token at a time</source>
   <translation>Token für Token</translation>
  </message>
  <message>
   <source>Only the blocks of this kind are counted, in every layer; not the model’s other two kinds of attention, nor its embeddings.</source>
   <translation>Gezählt werden nur die Blöcke dieser Art, in jeder Schicht; nicht die beiden anderen Attention-Arten des Modells und nicht seine Embeddings.</translation>
  </message>
  <message>
   <source>Only the fewest that together have this share take part</source>
   <translation>Nur die wenigsten, die zusammen diesen Anteil haben, nehmen teil</translation>
  </message>
  <message>
   <source>Only the strongest are drawn.</source>
   <translation>Nur die stärksten sind gezeichnet.</translation>
  </message>
  <message>
   <source>Only this many of the likeliest take part</source>
   <translation>Nur so viele der wahrscheinlichsten nehmen teil</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>Öffnen</translation>
  </message>
  <message>
   <source>Open &amp;Model…</source>
   <translation>&amp;Modell öffnen…</translation>
  </message>
  <message>
   <source>Open &amp;Recent</source>
   <translation>&amp;Zuletzt geöffnet</translation>
  </message>
  <message>
   <source>Open Model</source>
   <translation>Modell öffnen</translation>
  </message>
  <message>
   <source>Open Scene</source>
   <translation>Szene öffnen</translation>
  </message>
  <message>
   <source>Open a page; again for its next view</source>
   <translation>Eine Seite öffnen; erneut für ihre nächste Ansicht</translation>
  </message>
  <message>
   <source>Open now</source>
   <translation>Geöffnet</translation>
  </message>
  <message>
   <source>Open the table, or the flow</source>
   <translation>Den Tisch oder den Ablauf öffnen</translation>
  </message>
  <message>
   <source>Opening…</source>
   <translation>Wird geöffnet…</translation>
  </message>
  <message>
   <source>Operations</source>
   <translation>Operationen</translation>
  </message>
  <message>
   <source>Optional, with spaces between them</source>
   <translation>Optional, durch Leerzeichen getrennt</translation>
  </message>
  <message>
   <source>Options</source>
   <translation>Optionen</translation>
  </message>
  <message>
   <source>Order</source>
   <translation>Reihenfolge</translation>
  </message>
  <message>
   <source>Order: %1</source>
   <translation>Reihenfolge: %1</translation>
  </message>
  <message>
   <source>Other mask</source>
   <translation>Andere Maske</translation>
  </message>
  <message>
   <source>Other positions</source>
   <translation>Andere Positionen</translation>
  </message>
  <message>
   <source>Other scaling</source>
   <translation>Andere Skalierung</translation>
  </message>
  <message>
   <source>Other training sentences for a scene with a vocabulary, one on each line; it starts untrained</source>
   <translation>Andere Trainingssätze für eine Szene mit Vokabular, einer je Zeile; sie beginnt untrainiert</translation>
  </message>
  <message>
   <source>Otherwise they will be lost.</source>
   <translation>Sonst gehen sie verloren.</translation>
  </message>
  <message>
   <source>Out of date: these chances</source>
   <translation>Veraltet: Diese Werte stammen</translation>
  </message>
  <message>
   <source>Outline a cell and write out its arithmetic</source>
   <translation>Eine Zelle umranden und ihre Rechnung ausschreiben</translation>
  </message>
  <message>
   <source>Outlined: before, when “%1” led with %2</source>
   <translation>Umrandet: vorher, als „%1“ mit %2 führte</translation>
  </message>
  <message>
   <source>Output</source>
   <translation>Ausgabe</translation>
  </message>
  <message>
   <source>Output</source>
   <comment>a matrix in a formula</comment>
   <translation>Ausgabe</translation>
  </message>
  <message>
   <source>Output bias</source>
   <translation>Ausgabe-Bias</translation>
  </message>
  <message>
   <source>Output mixer</source>
   <translation>Ausgabematrix</translation>
  </message>
  <message>
   <source>Output written out</source>
   <translation>Die Ausgabe, ausgeschrieben</translation>
  </message>
  <message>
   <source>Outputs among the values</source>
   <translation>Die Ausgaben zwischen den Values</translation>
  </message>
  <message>
   <source>Overview</source>
   <translation>Übersicht</translation>
  </message>
  <message>
   <source>P&amp;in for Comparison</source>
   <translation>Zum Vergleich &amp;merken</translation>
  </message>
  <message>
   <source>Padded keys</source>
   <translation>Padding-Keys</translation>
  </message>
  <message>
   <source>Page %1 of %2</source>
   <translation>Seite %1 von %2</translation>
  </message>
  <message>
   <source>Page Down</source>
   <translation>Bild abwärts</translation>
  </message>
  <message>
   <source>Page Up</source>
   <translation>Bild aufwärts</translation>
  </message>
  <message>
   <source>Pages</source>
   <translation>Seiten</translation>
  </message>
  <message>
   <source>Pages of the manual</source>
   <translation>Seiten des Handbuchs</translation>
  </message>
  <message>
   <source>Pair neighbouring columns</source>
   <translation>Nachbarspalten paaren</translation>
  </message>
  <message>
   <source>Pair of patches</source>
   <translation>Patch-Paar</translation>
  </message>
  <message>
   <source>Pair of words</source>
   <translation>Wortpaar</translation>
  </message>
  <message>
   <source>Paper column</source>
   <translation>Artikelspalte</translation>
  </message>
  <message>
   <source>Parameters</source>
   <translation>Parameter</translation>
  </message>
  <message>
   <source>Parts of the model’s block that do not fit the new shapes were removed.</source>
   <translation>Teile des Modellblocks, die nicht zu den neuen Formen passen, wurden entfernt.</translation>
  </message>
  <message>
   <source>Paste</source>
   <translation>Einfügen</translation>
  </message>
  <message>
   <source>Paste a picture</source>
   <translation>Bild einfügen</translation>
  </message>
  <message>
   <source>Paste other training sentences, or start again untrained</source>
   <translation>Andere Trainingssätze einfügen oder untrainiert neu beginnen</translation>
  </message>
  <message>
   <source>Pasted table</source>
   <translation>Eingefügte Tabelle</translation>
  </message>
  <message>
   <source>Pause</source>
   <translation>Pause</translation>
  </message>
  <message>
   <source>Pen</source>
   <translation>Stift</translation>
  </message>
  <message>
   <source>Pen, highlighter, eraser</source>
   <translation>Stift, Marker, Radierer</translation>
  </message>
  <message>
   <source>Percentages were divided by 100.</source>
   <translation>Prozentwerte wurden durch 100 geteilt.</translation>
  </message>
  <message>
   <source>Person %1</source>
   <translation>Person %1</translation>
  </message>
  <message>
   <source>Photos (*.jpg *.jpeg *.png *.bmp *.gif);;All files (*)</source>
   <translation>Fotos (*.jpg *.jpeg *.png *.bmp *.gif);;Alle Dateien (*)</translation>
  </message>
  <message>
   <source>Picture</source>
   <translation>Bild</translation>
  </message>
  <message>
   <source>Picture: %1</source>
   <translation>Bild: %1</translation>
  </message>
  <message>
   <source>Pictures (%1)</source>
   <translation>Bilder (%1)</translation>
  </message>
  <message>
   <source>Pin for comparison</source>
   <translation>Zum Vergleich merken</translation>
  </message>
  <message>
   <source>Pinned</source>
   <translation>Gemerkt</translation>
  </message>
  <message>
   <source>Pixels</source>
   <translation>Pixel</translation>
  </message>
  <message>
   <source>Plain descent, Adam, or Adam with slow queries and keys</source>
   <translation>Einfacher Gradientenabstieg, Adam oder Adam mit langsamen Queries und Keys</translation>
  </message>
  <message>
   <source>Plain gradient descent</source>
   <translation>Einfacher Gradientenabstieg</translation>
  </message>
  <message>
   <source>Plane</source>
   <translation>Ebene</translation>
  </message>
  <message>
   <source>Play</source>
   <translation>Abspielen</translation>
  </message>
  <message>
   <source>Play again</source>
   <translation>Noch einmal</translation>
  </message>
  <message>
   <source>Play or pause</source>
   <translation>Abspielen oder anhalten</translation>
  </message>
  <message>
   <source>Play or pause the figure’s motion</source>
   <translation>Die Animation abspielen oder anhalten</translation>
  </message>
  <message>
   <source>Play the figure’s motion again</source>
   <translation>Die Animation der Abbildung wiederholen</translation>
  </message>
  <message>
   <source>Play the figure’s own &amp;motion</source>
   <translation>Animation der A&amp;bbildung abspielen</translation>
  </message>
  <message>
   <source>Playing step %1: %2</source>
   <translation>Schritt %1 läuft: %2</translation>
  </message>
  <message>
   <source>Point at a patch of the photo or click it; in the second picture, a click picks the key.</source>
   <translation>Zeigen oder klicken Sie auf einen Patch des Fotos; im zweiten Bild wählt ein Klick den Key.</translation>
  </message>
  <message>
   <source>Point at a word or click it; a second click picks the key.</source>
   <translation>Zeigen oder klicken Sie auf ein Wort; ein zweiter Klick wählt den Key.</translation>
  </message>
  <message>
   <source>Pointer</source>
   <translation>Zeiger</translation>
  </message>
  <message>
   <source>Points</source>
   <translation>Punkte</translation>
  </message>
  <message>
   <source>Positions</source>
   <translation>Positionen</translation>
  </message>
  <message>
   <source>Positions are added to X, and this scene gives Q, K and V directly.</source>
   <translation>Positionen werden zu X addiert, doch diese Szene gibt Q, K und V direkt vor.</translation>
  </message>
  <message>
   <source>Positions in the sweep (default %1)</source>
   <translation>Zahl der Reglerstellungen (Standard: %1)</translation>
  </message>
  <message>
   <source>Pre&amp;view</source>
   <translation>&amp;Vorschau</translation>
  </message>
  <message>
   <source>Present</source>
   <translation>Präsentieren</translation>
  </message>
  <message>
   <source>Present anyway</source>
   <translation>Trotzdem präsentieren</translation>
  </message>
  <message>
   <source>Present from This &amp;Step</source>
   <translation>Ab diesem &amp;Schritt präsentieren</translation>
  </message>
  <message>
   <source>Presenter – Attention Table</source>
   <translation>Referentenansicht – Attention Table</translation>
  </message>
  <message>
   <source>Presenting</source>
   <translation>Beim Präsentieren</translation>
  </message>
  <message>
   <source>Presenting a lesson</source>
   <translation>Eine Lektion wird präsentiert</translation>
  </message>
  <message>
   <source>Preview</source>
   <translation>Vorschau</translation>
  </message>
  <message>
   <source>Previous beat</source>
   <translation>Vorige Phase</translation>
  </message>
  <message>
   <source>Previous page</source>
   <translation>Vorige Seite</translation>
  </message>
  <message>
   <source>Previous token</source>
   <translation>Voriges Token</translation>
  </message>
  <message>
   <source>Print</source>
   <translation>Druck</translation>
  </message>
  <message>
   <source>Print every result as JSON, or one stage as a table</source>
   <translation>Alle Ergebnisse als JSON oder eine Stufe als Tabelle ausgeben</translation>
  </message>
  <message>
   <source>Print only this matrix, such as weights, as a labelled table</source>
   <translation>Nur diese Matrix, etwa weights, als beschriftete Tabelle ausgeben</translation>
  </message>
  <message>
   <source>Print this help message and exit</source>
   <translation>Diese Hilfe ausgeben und beenden</translation>
  </message>
  <message>
   <source>Product</source>
   <translation>Produkt</translation>
  </message>
  <message>
   <source>Profiles</source>
   <translation>Profile</translation>
  </message>
  <message>
   <source>Profiles with positions</source>
   <translation>Profile mit Positionen</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>Fortschritt</translation>
  </message>
  <message>
   <source>Projecting the keys</source>
   <translation>Projektion der Keys</translation>
  </message>
  <message>
   <source>Projecting the queries</source>
   <translation>Projektion der Queries</translation>
  </message>
  <message>
   <source>Projecting the values</source>
   <translation>Projektion der Values</translation>
  </message>
  <message>
   <source>Projections</source>
   <translation>Projektionen</translation>
  </message>
  <message>
   <source>Prompt</source>
   <translation>Prompt</translation>
  </message>
  <message>
   <source>Prose, with live values in {braces}</source>
   <translation>Text, mit Live-Werten in {Klammern}</translation>
  </message>
  <message>
   <source>Put every value and option back where it started</source>
   <translation>Alle Werte und Optionen auf den Ausgangszustand setzen</translation>
  </message>
  <message>
   <source>Put the lecturer’s notes under each slide</source>
   <translation>Die Vortragsnotizen unter jede Folie setzen</translation>
  </message>
  <message>
   <source>Put the pen down, or leave</source>
   <translation>Stift ablegen, sonst Präsentation beenden</translation>
  </message>
  <message>
   <source>Put “?” in place of the selected number, for the class to guess. A click reveals it.</source>
   <translation>Die gewählte Zahl zum Raten durch „?“ ersetzen. Ein Klick deckt sie auf.</translation>
  </message>
  <message>
   <source>PyTorch's own files cannot be read; save as .safetensors or .npz</source>
   <translation>PyTorch-eigene Dateien sind nicht lesbar; speichern Sie als .safetensors oder .npz</translation>
  </message>
  <message>
   <source>Q, K column</source>
   <translation>Q-/K-Spalte</translation>
  </message>
  <message>
   <source>Queries</source>
   <translation>Queries</translation>
  </message>
  <message>
   <source>Queries %1–%2 of %3, keys %4–%5 of %6.</source>
   <translation>Queries %1–%2 von %3, Keys %4–%5 von %6.</translation>
  </message>
  <message>
   <source>Queries and keys as arrows</source>
   <translation>Queries und Keys als Pfeile</translation>
  </message>
  <message>
   <source>Queries are above, and keys below.</source>
   <translation>Die Queries stehen oben, die Keys unten.</translation>
  </message>
  <message>
   <source>Queries are on the left, and keys on the right.</source>
   <translation>Die Queries stehen links, die Keys rechts.</translation>
  </message>
  <message>
   <source>Queries in columns, zoom and axes</source>
   <translation>Queries in Spalten, Zoom und Achsen</translation>
  </message>
  <message>
   <source>Query %1</source>
   <extracomment>%1 is a story's word for a weight matrix.</extracomment>
   <translation>Query-%1</translation>
  </message>
  <message>
   <source>Query bias</source>
   <translation>Query-Bias</translation>
  </message>
  <message>
   <source>Query matrix</source>
   <translation>Query-Matrix</translation>
  </message>
  <message>
   <source>Query norm’s gain</source>
   <translation>Query-Norm: Faktor</translation>
  </message>
  <message>
   <source>Query norm’s spread</source>
   <translation>Query-Norm: Streuung</translation>
  </message>
  <message>
   <source>Query offset</source>
   <translation>Query-Versatz</translation>
  </message>
  <message>
   <source>Raise e to each logit, and divide by the row’s sum of these.</source>
   <translation>Potenzieren Sie e mit jedem Logit und teilen Sie durch die Zeilensumme dieser Werte.</translation>
  </message>
  <message>
   <source>Raise e to each score</source>
   <translation>e hoch jeden Score bilden</translation>
  </message>
  <message>
   <source>Raise e to the power of each scaled score.</source>
   <translation>Potenzieren Sie e mit jedem skalierten Score.</translation>
  </message>
  <message>
   <source>Raising $e$ to a score makes it positive, and stretches a lead. Laid end to end, the results make one whole, and each key has its share of that.</source>
   <translation>$e$ hoch Score ist immer positiv und vergrößert einen Vorsprung. Aneinandergelegt bilden die Ergebnisse ein Ganzes, an dem jeder Key seinen Anteil hat.</translation>
  </message>
  <message>
   <source>Random scene, seed %1</source>
   <translation>Zufallsszene, Seed %1</translation>
  </message>
  <message>
   <source>Randomise</source>
   <translation>Zufallswerte</translation>
  </message>
  <message>
   <source>Randomise (seed %1)</source>
   <translation>Zufallswerte (Seed %1)</translation>
  </message>
  <message>
   <source>Rate</source>
   <translation>Lernrate</translation>
  </message>
  <message>
   <source>Rate %1</source>
   <translation>Lernrate %1</translation>
  </message>
  <message>
   <source>Re&amp;name %1</source>
   <extracomment>In this menu, %1 is the scene's own word for a row or column, such as "person".</extracomment>
   <translation>%1 &amp;umbenennen</translation>
  </message>
  <message>
   <source>Re&amp;veal</source>
   <translation>Auf&amp;decken</translation>
  </message>
  <message>
   <source>Re&amp;vert</source>
   <translation>Änderungen &amp;verwerfen</translation>
  </message>
  <message>
   <source>ReLU keeps a positive number and turns any other into 0.</source>
   <translation>ReLU behält eine positive Zahl und macht jede andere zu 0.</translation>
  </message>
  <message>
   <source>Reach targets: %1</source>
   <translation>Zielwerte erreichen: %1</translation>
  </message>
  <message>
   <source>Read as added to the scores: 0 may attend, and -inf is masked.</source>
   <translation>Als Summand der Scores gelesen: 0 ist sichtbar, -inf maskiert.</translation>
  </message>
  <message numerus="yes">
   <source>Read as an nn.MultiheadAttention with %n {head|heads} of width %1.</source>
   <translation>
    <numerusform>Als nn.MultiheadAttention mit %n Kopf der Breite %1 gelesen.</numerusform>
    <numerusform>Als nn.MultiheadAttention mit %n Köpfen der Breite %1 gelesen.</numerusform>
   </translation>
  </message>
  <message>
   <source>Read as in × out: the file has a row per input.</source>
   <translation>Als in × out gelesen: Die Datei hat eine Zeile je Eingabe.</translation>
  </message>
  <message>
   <source>Read as out × in: the file has a row per output.</source>
   <translation>Als out × in gelesen: Die Datei hat eine Zeile je Ausgabe.</translation>
  </message>
  <message numerus="yes">
   <source>Read by %n {head|heads}</source>
   <translation>
    <numerusform>Von %n Kopf gelesen</numerusform>
    <numerusform>Von %n Köpfen gelesen</numerusform>
   </translation>
  </message>
  <message>
   <source>Read with 1 or true as masked, as in nn.MultiheadAttention.</source>
   <translation>1 oder true wurde als maskiert gelesen, wie in nn.MultiheadAttention.</translation>
  </message>
  <message>
   <source>Read with 1 or true as “may attend”, as in transformers; nn.MultiheadAttention means the opposite.</source>
   <translation>1 oder true wurde als „sichtbar“ gelesen, wie in transformers; nn.MultiheadAttention meint das Gegenteil.</translation>
  </message>
  <message>
   <source>Reading…</source>
   <translation>Wird gelesen…</translation>
  </message>
  <message>
   <source>Real models</source>
   <translation>Echte Modelle</translation>
  </message>
  <message>
   <source>Recap</source>
   <translation>Fazit</translation>
  </message>
  <message>
   <source>Recompute students' answers to a lesson's challenges, as CSV</source>
   <translation>Antworten auf die Aufgaben einer Lektion nachrechnen, als CSV</translation>
  </message>
  <message>
   <source>Reconnect</source>
   <translation>Neu verbinden</translation>
  </message>
  <message>
   <source>Redo</source>
   <translation>Wiederholen</translation>
  </message>
  <message>
   <source>Remarks</source>
   <translation>Bemerkungen</translation>
  </message>
  <message>
   <source>Remo&amp;ve %1</source>
   <translation>%1 &amp;entfernen</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>Entfernen</translation>
  </message>
  <message>
   <source>Remove Block</source>
   <translation>Block entfernen</translation>
  </message>
  <message>
   <source>Remove Head</source>
   <translation>Kopf entfernen</translation>
  </message>
  <message>
   <source>Remove Layer</source>
   <translation>Schicht entfernen</translation>
  </message>
  <message>
   <source>Remove from Step</source>
   <translation>Aus Schritt entfernen</translation>
  </message>
  <message>
   <source>Remove from the step</source>
   <translation>Aus dem Schritt entfernen</translation>
  </message>
  <message>
   <source>Remove line</source>
   <translation>Zeile entfernen</translation>
  </message>
  <message>
   <source>Remove the Goal</source>
   <translation>Ziel entfernen</translation>
  </message>
  <message>
   <source>Remove the picture</source>
   <translation>Bild entfernen</translation>
  </message>
  <message>
   <source>Rename</source>
   <translation>Umbenennen</translation>
  </message>
  <message>
   <source>Replace an input, or load weights, mask or attention, from CSV, .xlsx, word vectors, .npy, or FILE:NAME in .npz and .safetensors; repeatable</source>
   <translation>Eine Eingabe ersetzen oder weights, mask oder attention laden, aus CSV, .xlsx, Wortvektoren, .npy oder FILE:NAME in .npz und .safetensors; wiederholbar</translation>
  </message>
  <message>
   <source>Replace the file on disk?</source>
   <translation>Die gespeicherte Datei ersetzen?</translation>
  </message>
  <message numerus="yes">
   <source>Replace {the existing file|%n existing files}?</source>
   <translation>
    <numerusform>Die vorhandene Datei ersetzen?</numerusform>
    <numerusform>%n vorhandene Dateien ersetzen?</numerusform>
   </translation>
  </message>
  <message>
   <source>Replaces the caption after the last reveal</source>
   <translation>Ersetzt den Text nach dem letzten Aufdecken</translation>
  </message>
  <message>
   <source>Rescale to 100%</source>
   <translation>Auf 100 % normieren</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>Zurücksetzen</translation>
  </message>
  <message>
   <source>Reset &amp;Everything</source>
   <translation>&amp;Alles zurücksetzen</translation>
  </message>
  <message>
   <source>Reset Everything</source>
   <translation>Alles zurücksetzen</translation>
  </message>
  <message>
   <source>Reset step</source>
   <translation>Schritt zurücksetzen</translation>
  </message>
  <message>
   <source>Reset value</source>
   <translation>Wert zurücksetzen</translation>
  </message>
  <message>
   <source>Reset what was changed live</source>
   <translation>Live-Änderungen zurücksetzen</translation>
  </message>
  <message>
   <source>Restore &amp;Unsaved Work…</source>
   <translation>Ungespeichertes wieder&amp;herstellen…</translation>
  </message>
  <message>
   <source>Restore your unsaved work?

The program ended before the changes to “%1” were saved. The last one was made on %2.</source>
   <translation>Ungespeicherte Arbeit wiederherstellen?

Das Programm wurde beendet, bevor die Änderungen an „%1“ gespeichert waren. Letzte Änderung: %2.</translation>
  </message>
  <message>
   <source>Reveal %1</source>
   <translation>%1 aufdecken</translation>
  </message>
  <message>
   <source>Reveal &amp;All</source>
   <translation>Alles aufde&amp;cken</translation>
  </message>
  <message>
   <source>Reveal, or go to the next step</source>
   <translation>Aufdecken oder zum nächsten Schritt</translation>
  </message>
  <message>
   <source>Reword</source>
   <translation>Umformulieren</translation>
  </message>
  <message>
   <source>RoPE Base</source>
   <translation>RoPE-Basis</translation>
  </message>
  <message>
   <source>RoPE base</source>
   <translation>RoPE-Basis</translation>
  </message>
  <message>
   <source>Roles</source>
   <translation>Rollen</translation>
  </message>
  <message>
   <source>Rotary positions: everyone changes seats, and the scores stay</source>
   <translation>Rotierende Positionen: Alle rücken weiter, und die Scores bleiben</translation>
  </message>
  <message>
   <source>Rotated keys</source>
   <translation>Gedrehte Keys</translation>
  </message>
  <message>
   <source>Rotated queries</source>
   <translation>Gedrehte Queries</translation>
  </message>
  <message>
   <source>Round each answer to the nearest %1, and round a half away from zero. Go on from your rounded answers. Do not round in the middle of a sum.</source>
   <translation>Runden Sie jedes Ergebnis kaufmännisch auf %1 genau und rechnen Sie mit den gerundeten Ergebnissen weiter. Runden Sie nicht innerhalb einer Summe.</translation>
  </message>
  <message>
   <source>Round the table; otherwise CSV and TSV are exact, and the others have the scene’s decimals</source>
   <translation>Die Tabelle runden; sonst sind CSV und TSV exakt, und die übrigen haben die Nachkommastellen der Szene</translation>
  </message>
  <message>
   <source>Row %1 was read as data, not as column numbers.</source>
   <translation>Zeile %1 wurde als Daten gelesen, nicht als Spaltennummern.</translation>
  </message>
  <message>
   <source>Row %1: %2</source>
   <translation>Zeile %1: %2</translation>
  </message>
  <message>
   <source>Rows or columns have come, gone or moved since pinning. Pin again to compare.</source>
   <translation>Seit dem Merken wurden Zeilen oder Spalten hinzugefügt, entfernt oder verschoben. Zum Vergleichen erneut merken.</translation>
  </message>
  <message>
   <source>S&amp;eed</source>
   <translation>S&amp;eed</translation>
  </message>
  <message>
   <source>S&amp;hare as a Web Page…</source>
   <translation>Als &amp;Webseite teilen…</translation>
  </message>
  <message>
   <source>S&amp;heets</source>
   <translation>&amp;Blätter</translation>
  </message>
  <message>
   <source>Same token</source>
   <translation>Selbes Token</translation>
  </message>
  <message>
   <source>Save &amp;As…</source>
   <translation>Speichern &amp;unter…</translation>
  </message>
  <message>
   <source>Save Animation</source>
   <translation>Animation speichern</translation>
  </message>
  <message>
   <source>Save Answers</source>
   <translation>Antworten speichern</translation>
  </message>
  <message>
   <source>Save Figure</source>
   <translation>Abbildung speichern</translation>
  </message>
  <message>
   <source>Save M&amp;y Answers…</source>
   <translation>Meine &amp;Antworten speichern…</translation>
  </message>
  <message>
   <source>Save Marks</source>
   <translation>Ergebnisse speichern</translation>
  </message>
  <message>
   <source>Save Numbers</source>
   <translation>Zahlen speichern</translation>
  </message>
  <message>
   <source>Save Scene</source>
   <translation>Szene speichern</translation>
  </message>
  <message>
   <source>Save Worksheet</source>
   <translation>Arbeitsblatt speichern</translation>
  </message>
  <message>
   <source>Save answers…</source>
   <translation>Antworten speichern…</translation>
  </message>
  <message>
   <source>Save the changes to this scene?</source>
   <translation>Änderungen an dieser Szene speichern?</translation>
  </message>
  <message>
   <source>Save your work: it would not survive a crash. %1</source>
   <translation>Speichern Sie Ihre Arbeit: Sie ginge bei einem Absturz verloren. %1</translation>
  </message>
  <message>
   <source>Save your work: it would not survive a reload. %1</source>
   <translation>Speichern Sie Ihre Arbeit: Sie ginge beim Neuladen verloren. %1</translation>
  </message>
  <message>
   <source>Saved %1 and %2 in %3</source>
   <translation>%1 und %2 in %3 gespeichert</translation>
  </message>
  <message>
   <source>Saved %1 in %2</source>
   <translation>%1 in %2 gespeichert</translation>
  </message>
  <message numerus="yes">
   <source>Saved %n {file|files} in %1</source>
   <translation>
    <numerusform>%n Datei in %1 gespeichert</numerusform>
    <numerusform>%n Dateien in %1 gespeichert</numerusform>
   </translation>
  </message>
  <message>
   <source>Saved from layer %1 of %2, which is needed only for other input and other layers.</source>
   <translation>Gespeichert aus Schicht %1 von %2. Das Modell ist nur für andere Eingaben und Schichten nötig.</translation>
  </message>
  <message>
   <source>Saved from layer %1 of %2. Reconnect for other input and other layers.</source>
   <translation>Gespeichert aus Schicht %1 von %2. Für andere Eingaben und Schichten neu verbinden.</translation>
  </message>
  <message>
   <source>Saving…</source>
   <translation>Wird gespeichert…</translation>
  </message>
  <message>
   <source>Scale the scores</source>
   <translation>Scores skalieren</translation>
  </message>
  <message>
   <source>Scaled scores</source>
   <translation>Skalierte Scores</translation>
  </message>
  <message>
   <source>Scaling</source>
   <translation>Skalierung</translation>
  </message>
  <message>
   <source>Scaling the scores</source>
   <translation>Die Scores skalieren</translation>
  </message>
  <message>
   <source>Scene &amp;Title…</source>
   <translation>Szenen&amp;titel…</translation>
  </message>
  <message>
   <source>Scene options</source>
   <translation>Szenenoptionen</translation>
  </message>
  <message>
   <source>Scenes (*.json)</source>
   <translation>Szenen (*.json)</translation>
  </message>
  <message>
   <source>Scenes (*.json);;All files (*)</source>
   <translation>Szenen (*.json);;Alle Dateien (*)</translation>
  </message>
  <message>
   <source>Score bias</source>
   <translation>Score-Bias</translation>
  </message>
  <message>
   <source>Scores</source>
   <translation>Scores</translation>
  </message>
  <message>
   <source>Scores written out</source>
   <translation>Die Scores, ausgeschrieben</translation>
  </message>
  <message>
   <source>Scores, weights and output</source>
   <translation>Scores, Gewichte und Ausgabe</translation>
  </message>
  <message numerus="yes">
   <source>Seated: those heard most, of %n {key|keys}</source>
   <translation>
    <numerusform>Am Tisch: die meistgehörten von %n Key</numerusform>
    <numerusform>Am Tisch: die meistgehörten von %n Keys</numerusform>
   </translation>
  </message>
  <message>
   <source>Second norm</source>
   <translation>Zweite Norm</translation>
  </message>
  <message>
   <source>Second norm’s bias</source>
   <translation>Zweite Norm: Bias</translation>
  </message>
  <message>
   <source>Second norm’s gain</source>
   <translation>Zweite Norm: Faktor</translation>
  </message>
  <message>
   <source>Second norm’s mean</source>
   <translation>Zweite Norm: Mittelwert</translation>
  </message>
  <message>
   <source>Second norm’s spread</source>
   <translation>Zweite Norm: Streuung</translation>
  </message>
  <message>
   <source>Second residual sum</source>
   <translation>Zweite Residualsumme</translation>
  </message>
  <message>
   <source>Second sentence</source>
   <translation>Zweiter Satz</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>Seed</translation>
  </message>
  <message>
   <source>Select %1</source>
   <translation>%1 auswählen</translation>
  </message>
  <message>
   <source>Select a number with the arrow keys.</source>
   <translation>Wählen Sie eine Zahl mit den Pfeiltasten.</translation>
  </message>
  <message>
   <source>Select a token to see only its lines.</source>
   <translation>Wählen Sie ein Token, um nur seine Linien zu sehen.</translation>
  </message>
  <message>
   <source>Select another result to watch it being made.</source>
   <translation>Wählen Sie ein anderes Ergebnis, um zu sehen, wie es entsteht.</translation>
  </message>
  <message>
   <source>Selection</source>
   <translation>Auswahl</translation>
  </message>
  <message>
   <source>Sentence</source>
   <translation>Satz</translation>
  </message>
  <message>
   <source>Sentences</source>
   <translation>Sätze</translation>
  </message>
  <message>
   <source>Sentences: %1. Vocabulary: %2.</source>
   <translation>Sätze: %1. Vokabular: %2.</translation>
  </message>
  <message>
   <source>Sentences…</source>
   <translation>Sätze…</translation>
  </message>
  <message>
   <source>Set a goal to learn</source>
   <translation>Ein Ziel zum Lernen setzen</translation>
  </message>
  <message>
   <source>Set a goal, and watch attention learn it</source>
   <translation>Geben Sie ein Ziel vor und sehen Sie zu, wie die Attention es lernt</translation>
  </message>
  <message>
   <source>Setup</source>
   <translation>Einstellungen</translation>
  </message>
  <message>
   <source>Share</source>
   <translation>Teilen</translation>
  </message>
  <message>
   <source>Share as a Web Page</source>
   <translation>Als Webseite teilen</translation>
  </message>
  <message>
   <source>Share in Another Language</source>
   <translation>In anderer Sprache teilen</translation>
  </message>
  <message>
   <source>Share it anyway?</source>
   <translation>Trotzdem teilen?</translation>
  </message>
  <message>
   <source>Share: %1 → %2</source>
   <translation>Anteil: %1 → %2</translation>
  </message>
  <message>
   <source>Shared</source>
   <translation>Geteilt</translation>
  </message>
  <message>
   <source>Shares keys with head %1.</source>
   <translation>Teilt Keys mit Kopf %1.</translation>
  </message>
  <message>
   <source>Shares keys with heads %1.</source>
   <translation>Teilt Keys mit den Köpfen %1.</translation>
  </message>
  <message>
   <source>Shares of %1</source>
   <translation>Anteile an %1</translation>
  </message>
  <message>
   <source>Sheet %1</source>
   <translation>Blatt %1</translation>
  </message>
  <message>
   <source>Sheet, page %1</source>
   <translation>Blatt, Seite %1</translation>
  </message>
  <message>
   <source>Shift+arrows</source>
   <translation>Umschalt+Pfeiltasten</translation>
  </message>
  <message>
   <source>Show</source>
   <translation>Zeigen</translation>
  </message>
  <message>
   <source>Show &amp;All Cells</source>
   <translation>&amp;Alle Zellen zeigen</translation>
  </message>
  <message>
   <source>Show ? in a cell, row or stage and in all that follows from it; repeatable</source>
   <translation>In einer Zelle, Zeile oder Stufe und allem, was daraus folgt, ? zeigen; wiederholbar</translation>
  </message>
  <message>
   <source>Show Layer %1</source>
   <translation>Schicht %1 zeigen</translation>
  </message>
  <message>
   <source>Show or hide these keys</source>
   <translation>Diese Tasten ein- oder ausblenden</translation>
  </message>
  <message>
   <source>Show the cost of these sizes, as the cost command takes them</source>
   <translation>Den Aufwand dieser Größen zeigen, angegeben wie beim Befehl cost</translation>
  </message>
  <message>
   <source>Show the difference from the scene before --set</source>
   <translation>Den Unterschied zur Szene vor --set zeigen</translation>
  </message>
  <message>
   <source>Show the lesson full screen</source>
   <translation>Die Lektion im Vollbild zeigen</translation>
  </message>
  <message>
   <source>Show the step as the lesson has it</source>
   <translation>Den Schritt so zeigen, wie er in der Lektion steht</translation>
  </message>
  <message>
   <source>Show this number</source>
   <translation>Diese Zahl zeigen</translation>
  </message>
  <message>
   <source>Shown once it is solved. Give no solution here.</source>
   <translation>Erscheint nach dem Lösen. Verraten Sie hier keine Lösung.</translation>
  </message>
  <message>
   <source>Shrink each value by its weight</source>
   <translation>Jeden Value mit seinem Gewicht stauchen</translation>
  </message>
  <message>
   <source>Shut</source>
   <translation>Schließen</translation>
  </message>
  <message>
   <source>Si&amp;ze</source>
   <translation>&amp;Größe</translation>
  </message>
  <message>
   <source>SiLU(x) is x × sigmoid(x), where sigmoid(x) is 1 ÷ (1 + e^(−x)).</source>
   <translation>SiLU(x) ist x × sigmoid(x), mit sigmoid(x) = 1 ÷ (1 + e^(−x)).</translation>
  </message>
  <message>
   <source>Side by side</source>
   <translation>Nebeneinander</translation>
  </message>
  <message>
   <source>Skip first token</source>
   <translation>Ohne erstes Token</translation>
  </message>
  <message>
   <source>Skip markers</source>
   <translation>Ohne Sondertokens</translation>
  </message>
  <message>
   <source>Skipped</source>
   <translation>Ignoriert</translation>
  </message>
  <message>
   <source>Skipped columns for which the scene has no trait: %1.</source>
   <translation>Übersprungene Spalten, für die die Szene kein Merkmal hat: %1.</translation>
  </message>
  <message>
   <source>Skipped columns: %1.</source>
   <translation>Übersprungene Spalten: %1.</translation>
  </message>
  <message>
   <source>Skipped row %1, which sums up the others.</source>
   <translation>Zeile %1 fasst die anderen zusammen und wurde übersprungen.</translation>
  </message>
  <message>
   <source>Skipped rows: %1.</source>
   <translation>Übersprungene Zeilen: %1.</translation>
  </message>
  <message>
   <source>Sl&amp;ider</source>
   <translation>&amp;Regler</translation>
  </message>
  <message>
   <source>Slide</source>
   <translation>Folie</translation>
  </message>
  <message>
   <source>Slide, 16:9</source>
   <translation>Folie, 16:9</translation>
  </message>
  <message>
   <source>Slide, 4:3</source>
   <translation>Folie, 4:3</translation>
  </message>
  <message>
   <source>Slider for %1</source>
   <translation>Regler für %1</translation>
  </message>
  <message>
   <source>Sliders</source>
   <translation>Regler</translation>
  </message>
  <message>
   <source>Sliders of %1</source>
   <translation>Regler von %1</translation>
  </message>
  <message>
   <source>Slides – Attention Table</source>
   <translation>Folien – Attention Table</translation>
  </message>
  <message>
   <source>Sliding window</source>
   <translation>Gleitendes Fenster</translation>
  </message>
  <message>
   <source>Softmax</source>
   <translation>Softmax</translation>
  </message>
  <message>
   <source>Softmax turns each query’s scores into shares. Raise $e$ to each score, add them up, and divide by that sum.</source>
   <translation>Softmax macht aus den Scores jeder Query Anteile: $e$ hoch jeden Score bilden, addieren und durch die Summe teilen.</translation>
  </message>
  <message>
   <source>Softmax, in motion</source>
   <translation>Softmax, animiert</translation>
  </message>
  <message>
   <source>Solved</source>
   <translation>Gelöst</translation>
  </message>
  <message>
   <source>Solved: %1</source>
   <translation>Gelöst: %1</translation>
  </message>
  <message>
   <source>Solved: within %1 of the goal</source>
   <translation>Gelöst: höchstens %1 vom Ziel entfernt</translation>
  </message>
  <message>
   <source>Some heads share their keys and values. Every head has its own queries, so each can still attend to something different.</source>
   <translation>Einige Köpfe teilen Keys und Values. Jeder hat eigene Queries und kann daher trotzdem auf etwas anderes achten.</translation>
  </message>
  <message>
   <source>Some names are yours, but the other words still tell the example’s story.</source>
   <translation>Einige Namen sind von Ihnen, doch die übrigen Wörter erzählen noch die Geschichte des Beispiels.</translation>
  </message>
  <message>
   <source>Some steps of the lesson need attention.</source>
   <translation>Einige Schritte der Lektion müssen überarbeitet werden.</translation>
  </message>
  <message>
   <source>Space</source>
   <translation>Leertaste</translation>
  </message>
  <message>
   <source>Space changes the column’s role, and Shift+Space the row’s.</source>
   <translation>Die Leertaste ändert die Rolle der Spalte, Umschalt+Leertaste die der Zeile.</translation>
  </message>
  <message>
   <source>Spread out</source>
   <translation>Breit verteilt</translation>
  </message>
  <message>
   <source>Square each entry of a row. Average the squares, add %1 and take the root.</source>
   <translation>Quadrieren Sie jeden Eintrag einer Zeile. Mitteln Sie die Quadrate, addieren Sie %1 und ziehen Sie die Wurzel.</translation>
  </message>
  <message>
   <source>Square weights fit either way round, so choose the weights layout: out-in for PyTorch’s Linear layers, in-out if Q = x @ w_q.</source>
   <translation>Quadratische Gewichte passen in beiden Richtungen. Wählen Sie das Gewichtslayout: out-in für Linear-Schichten von PyTorch, in-out, wenn Q = x @ w_q.</translation>
  </message>
  <message>
   <source>Start Afresh</source>
   <translation>Neu beginnen</translation>
  </message>
  <message>
   <source>Start again</source>
   <translation>Von vorn</translation>
  </message>
  <message>
   <source>Start from the first step, or from this one</source>
   <translation>Beim ersten oder bei diesem Schritt beginnen</translation>
  </message>
  <message>
   <source>Start the scene’s lesson full screen</source>
   <translation>Die Lektion der Szene im Vollbild starten</translation>
  </message>
  <message>
   <source>Step</source>
   <translation>Ein Schritt</translation>
  </message>
  <message>
   <source>Step %1</source>
   <translation>Schritt %1</translation>
  </message>
  <message>
   <source>Step %1, %2</source>
   <translation>Schritt %1, %2</translation>
  </message>
  <message>
   <source>Step by step</source>
   <translation>Schrittweise</translation>
  </message>
  <message>
   <source>Steps</source>
   <translation>Schritte</translation>
  </message>
  <message>
   <source>Steps taken</source>
   <translation>Bisherige Schritte</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>Stopp</translation>
  </message>
  <message>
   <source>Stop &amp;Following</source>
   <translation>Nicht mehr &amp;folgen</translation>
  </message>
  <message>
   <source>Stop the figure’s motion after this many beats, such as 1 or 1.5</source>
   <translation>Die Animation der Abbildung nach so vielen Phasen anhalten, etwa 1 oder 1.5</translation>
  </message>
  <message>
   <source>Stream</source>
   <translation>Strom</translation>
  </message>
  <message>
   <source>Strongest</source>
   <translation>Stärkster</translation>
  </message>
  <message>
   <source>Structure</source>
   <translation>Aufbau</translation>
  </message>
  <message>
   <source>Subtitle: %1</source>
   <translation>Untertitel: %1</translation>
  </message>
  <message>
   <source>Subtract the row’s mean from each entry and square it. Average the squares, add %1 and take the root.</source>
   <translation>Ziehen Sie von jedem Eintrag den Zeilenmittelwert ab und quadrieren Sie. Mitteln Sie die Quadrate, addieren Sie %1 und ziehen Sie die Wurzel.</translation>
  </message>
  <message>
   <source>Sum of exponentials</source>
   <translation>Summe der e-Werte</translation>
  </message>
  <message>
   <source>Swap screens</source>
   <translation>Bildschirme tauschen</translation>
  </message>
  <message>
   <source>Switch All Heads On</source>
   <translation>Alle Köpfe einschalten</translation>
  </message>
  <message>
   <source>Switch Head Off</source>
   <translation>Kopf ausschalten</translation>
  </message>
  <message>
   <source>Switch Head On</source>
   <translation>Kopf einschalten</translation>
  </message>
  <message>
   <source>Switch a part of the block off; repeatable</source>
   <translation>Einen Teil des Blocks ausschalten; wiederholbar</translation>
  </message>
  <message>
   <source>Switch all heads on</source>
   <translation>Alle Köpfe einschalten</translation>
  </message>
  <message>
   <source>Switch all on</source>
   <translation>Alle einschalten</translation>
  </message>
  <message>
   <source>Switch off</source>
   <translation>Ausschalten</translation>
  </message>
  <message>
   <source>Switch on</source>
   <translation>Einschalten</translation>
  </message>
  <message>
   <source>T is the goal’s target. Its free cells do not count.</source>
   <translation>T enthält die Zielwerte. Freie Zellen zählen nicht.</translation>
  </message>
  <message>
   <source>T&amp;raits</source>
   <translation>&amp;Merkmale</translation>
  </message>
  <message>
   <source>T5 does not divide its scores. Each head adds a bias that it has learnt for the distance from query to key, and only so does it know of places.</source>
   <translation>T5 teilt seine Scores nicht. Jeder Kopf addiert einen gelernten Bias für den Abstand von Query zu Key; nur so kennt das Modell Positionen.</translation>
  </message>
  <message>
   <source>T5 does not divide its scores; its matrices learnt to keep them in range.</source>
   <translation>T5 teilt seine Scores nicht; seine Matrizen haben gelernt, sie im Rahmen zu halten.</translation>
  </message>
  <message>
   <source>T5 translates a sentence, and the lines between the two texts cross</source>
   <translation>T5 übersetzt einen Satz, und die Linien zwischen beiden Texten kreuzen sich</translation>
  </message>
  <message>
   <source>T5; translates, with cross-attention</source>
   <translation>T5; übersetzt, mit Cross-Attention</translation>
  </message>
  <message>
   <source>Table</source>
   <translation>Tisch</translation>
  </message>
  <message>
   <source>Tables</source>
   <translation>Tabellen</translation>
  </message>
  <message>
   <source>Tables and arrays (*.csv *.tsv *.xlsx *.txt *.vec *.npy *.npz *.safetensors);;All files (*)</source>
   <translation>Tabellen und Arrays (*.csv *.tsv *.xlsx *.txt *.vec *.npy *.npz *.safetensors);;Alle Dateien (*)</translation>
  </message>
  <message>
   <source>Take it anyway</source>
   <translation>Trotzdem starten</translation>
  </message>
  <message>
   <source>Take just so many steps, even if the goal is met sooner</source>
   <translation>Genau so viele Schritte machen, auch wenn das Ziel früher erreicht ist</translation>
  </message>
  <message>
   <source>Take one step of plain descent: w − rate × gradient</source>
   <translation>Ein Schritt des einfachen Gradientenabstiegs: w − Lernrate × Gradient</translation>
  </message>
  <message>
   <source>Take step after step, or pause</source>
   <translation>Schritt um Schritt lernen oder anhalten</translation>
  </message>
  <message>
   <source>Take the figure, selection, hidden regions and numbers now on show</source>
   <translation>Abbildung, Auswahl, verdeckte Bereiche und Zahlen wie gerade gezeigt übernehmen</translation>
  </message>
  <message>
   <source>Take the lesson</source>
   <translation>Lektion starten</translation>
  </message>
  <message>
   <source>Target</source>
   <translation>Zielwert</translation>
  </message>
  <message>
   <source>Targets</source>
   <translation>Zielwerte</translation>
  </message>
  <message>
   <source>Temperature</source>
   <translation>Temperatur</translation>
  </message>
  <message>
   <source>Ten steps, outside a lesson</source>
   <translation>Zehn Schritte, außerhalb einer Lektion</translation>
  </message>
  <message numerus="yes">
   <source>The %n strongest {line|lines}.</source>
   <translation>
    <numerusform>Die stärkste Linie.</numerusform>
    <numerusform>Die %n stärksten Linien.</numerusform>
   </translation>
  </message>
  <message>
   <source>The KV cache</source>
   <translation>Der KV-Cache</translation>
  </message>
  <message>
   <source>The KV cache, shared keys, a sliding window and the cost</source>
   <translation>KV-Cache, geteilte Keys, gleitendes Fenster und Aufwand</translation>
  </message>
  <message>
   <source>The PDF of answers and working (required)</source>
   <translation>Das PDF mit Lösungen und Rechenweg (erforderlich)</translation>
  </message>
  <message>
   <source>The PDF of exercises (required)</source>
   <translation>Das PDF mit den Übungen (erforderlich)</translation>
  </message>
  <message>
   <source>The answer is %1. It is worked out each time, and never stored.</source>
   <translation>Die Antwort ist %1. Sie wird jedes Mal berechnet und nie gespeichert.</translation>
  </message>
  <message>
   <source>The answers go in a second file, whose name ends in -key.pdf.</source>
   <translation>Die Lösungen kommen in eine zweite Datei, deren Name auf -key.pdf endet.</translation>
  </message>
  <message>
   <source>The array is %1, and was read as %2×%3.</source>
   <translation>Das Array hat die Form %1 und wurde als %2×%3 gelesen.</translation>
  </message>
  <message numerus="yes">
   <source>The array is %1, and was read as %n {head|heads} of %2×%3.</source>
   <translation>
    <numerusform>Das Array hat die Form %1 und wurde als %n Kopf mit %2×%3 gelesen.</numerusform>
    <numerusform>Das Array hat die Form %1 und wurde als %n Köpfe mit %2×%3 gelesen.</numerusform>
   </translation>
  </message>
  <message>
   <source>The bold arrow is %1’s query. The others are keys.</source>
   <translation>Der dicke Pfeil ist die Query von %1. Die anderen sind Keys.</translation>
  </message>
  <message>
   <source>The browser’s storage is full or blocked.</source>
   <translation>Der Speicher des Browsers ist voll oder gesperrt.</translation>
  </message>
  <message>
   <source>The cache</source>
   <translation>Der Cache</translation>
  </message>
  <message>
   <source>The cache of %1</source>
   <translation>Der Cache von %1</translation>
  </message>
  <message>
   <source>The cell (required)</source>
   <translation>Die Zelle (erforderlich)</translation>
  </message>
  <message>
   <source>The context’s keys and values are computed once, and every new query reads them.</source>
   <translation>Keys und Values des Kontexts werden einmal berechnet, und jede neue Query liest sie.</translation>
  </message>
  <message>
   <source>The custom mask was kept: by name where the names are the same, else by position.</source>
   <translation>Die eigene Maske bleibt erhalten: nach Namen, wo sie gleich sind, sonst nach Position.</translation>
  </message>
  <message>
   <source>The decoder’s text</source>
   <translation>Text des Decoders</translation>
  </message>
  <message>
   <source>The decoder’s text; by default the model’s own</source>
   <translation>Der Text des Decoders; Standard: der des Modells selbst</translation>
  </message>
  <message>
   <source>The feed-forward step</source>
   <translation>Der Feedforward-Schritt</translation>
  </message>
  <message>
   <source>The figure could not be copied.</source>
   <translation>Die Abbildung konnte nicht kopiert werden.</translation>
  </message>
  <message>
   <source>The figure could not be dragged.</source>
   <translation>Die Abbildung konnte nicht gezogen werden.</translation>
  </message>
  <message>
   <source>The figure could not be printed.</source>
   <translation>Die Abbildung konnte nicht gedruckt werden.</translation>
  </message>
  <message>
   <source>The figure’s own</source>
   <translation>Wie die Abbildung</translation>
  </message>
  <message>
   <source>The figure’s own motion, as a looping GIF</source>
   <translation>Die Animation der Abbildung als GIF in Schleife</translation>
  </message>
  <message>
   <source>The file could not be opened.</source>
   <translation>Die Datei konnte nicht geöffnet werden.</translation>
  </message>
  <message>
   <source>The file does not say how many heads the module has, so give their number.</source>
   <translation>In der Datei steht nicht, wie viele Köpfe das Modul hat. Geben Sie die Zahl an.</translation>
  </message>
  <message>
   <source>The file to write (required)</source>
   <translation>Die Zieldatei (erforderlich)</translation>
  </message>
  <message>
   <source>The file to write, or the folder for --all (required)</source>
   <translation>Die Zieldatei oder der Ordner für --all (erforderlich)</translation>
  </message>
  <message numerus="yes">
   <source>The file would be too large, so it lacks some of the model’s own matrices in %n {step|steps}: %1.</source>
   <translation>
    <numerusform>Die Datei würde zu groß, daher fehlen ihr in %n Schritt einige Matrizen des Modells: %1.</numerusform>
    <numerusform>Die Datei würde zu groß, daher fehlen ihr in %n Schritten einige Matrizen des Modells: %1.</numerusform>
   </translation>
  </message>
  <message>
   <source>The file would be too large, so it lacks some of the model’s own matrices.</source>
   <translation>Die Datei würde zu groß, daher fehlen ihr einige Matrizen des Modells.</translation>
  </message>
  <message>
   <source>The first pair turns fastest, and tells near neighbours apart. Later pairs turn slowly, like the hour hand of a clock.</source>
   <translation>Das erste Paar dreht sich am schnellsten und unterscheidet nahe Nachbarn. Spätere Paare drehen sich langsam, wie der Stundenzeiger einer Uhr.</translation>
  </message>
  <message>
   <source>The first query’s place among the keys, from 0</source>
   <translation>Die Position der ersten Query unter den Keys, ab 0</translation>
  </message>
  <message>
   <source>The first with numbers</source>
   <translation>Das erste mit Zahlen</translation>
  </message>
  <message>
   <source>The format for --all; png by default</source>
   <translation>Das Format für --all; Standard: png</translation>
  </message>
  <message>
   <source>The goal</source>
   <translation>Das Ziel</translation>
  </message>
  <message>
   <source>The goal asks for nothing yet.</source>
   <translation>Das Ziel verlangt noch nichts.</translation>
  </message>
  <message>
   <source>The goal was set for other rows or columns, so it was removed.</source>
   <translation>Das Ziel galt für andere Zeilen oder Spalten und wurde entfernt.</translation>
  </message>
  <message>
   <source>The goal: %1</source>
   <translation>Das Ziel: %1</translation>
  </message>
  <message>
   <source>The head on show, from 1; or the mean of the heads’ weights</source>
   <translation>Der gezeigte Kopf, ab 1; oder mean für das Mittel der Gewichte aller Köpfe</translation>
  </message>
  <message>
   <source>The headings only number the columns, and were skipped.</source>
   <translation>Die Überschriften nummerieren nur die Spalten und wurden übersprungen.</translation>
  </message>
  <message>
   <source>The heads’ outputs are joined end to end. An output matrix, where there is one, mixes them into a single vector for each token.</source>
   <translation>Die Ausgaben der Köpfe werden verkettet. Eine Ausgabematrix, falls vorhanden, mischt sie zu einem Vektor je Token.</translation>
  </message>
  <message>
   <source>The input that the what-if chart varies</source>
   <translation>Die Eingabe, die das Was-wäre-wenn-Diagramm variiert</translation>
  </message>
  <message>
   <source>The inputs that move, such as w_q,w_k; by default every weight and bias</source>
   <translation>Die lernenden Eingaben, etwa w_q,w_k; Standard: jedes Gewicht und jeder Bias</translation>
  </message>
  <message>
   <source>The keys and values of every token are kept, so that the next needs only its own. A row is a token, a column a key group.</source>
   <translation>Keys und Values jedes Tokens werden gespeichert, sodass das nächste nur seine eigenen berechnen muss. Eine Zeile ist ein Token, eine Spalte eine Key-Gruppe.</translation>
  </message>
  <message>
   <source>The language of figures, lessons and messages; by default the system’s</source>
   <translation>Die Sprache von Abbildungen, Lektionen und Meldungen; Standard: die des Systems</translation>
  </message>
  <message>
   <source>The largest term comes from %1: %2, in a total of %3.</source>
   <translation>Der größte Summand stammt von %1: %2, bei einer Summe von %3.</translation>
  </message>
  <message>
   <source>The largest terms come from %1, each of size %2.</source>
   <translation>Die größten Summanden stammen von %1, jeder mit dem Betrag %2.</translation>
  </message>
  <message numerus="yes">
   <source>The largest weight among %n random {key|keys}</source>
   <translation>
    <numerusform>Das größte Gewicht bei %n zufälligem Key</numerusform>
    <numerusform>Das größte Gewicht bei %n zufälligen Keys</numerusform>
   </translation>
  </message>
  <message>
   <source>The last token alone, with a cache: %1</source>
   <translation>Nur das letzte Token, mit Cache: %1</translation>
  </message>
  <message>
   <source>The layer on show, of a model, a scene or loaded weights, from 1</source>
   <translation>Die gezeigte Schicht eines Modells, einer Szene oder geladener Gewichte, ab 1</translation>
  </message>
  <message>
   <source>The learning rate, in place of the scene’s</source>
   <translation>Die Lernrate, statt derjenigen der Szene</translation>
  </message>
  <message>
   <source>The least that the loss can be: %1</source>
   <translation>Kleinstmöglicher Verlust: %1</translation>
  </message>
  <message>
   <source>The lesson follows the import: by name where a name stays, else by position.</source>
   <translation>Die Lektion folgt dem Import: nach Namen, wo ein Name bleibt, sonst nach Position.</translation>
  </message>
  <message>
   <source>The lesson’s title. The scene’s is under Edit › Scene Title.</source>
   <translation>Der Titel der Lektion. Den der Szene finden Sie unter Bearbeiten › Szenentitel.</translation>
  </message>
  <message>
   <source>The likeliest if the model stopped after each layer</source>
   <translation>Der Favorit, wenn das Modell nach der jeweiligen Schicht aufhörte</translation>
  </message>
  <message>
   <source>The likeliest is “%1”, with %2.</source>
   <translation>Am wahrscheinlichsten ist „%1“, mit %2.</translation>
  </message>
  <message>
   <source>The likeliest is “%1”: the model gives it %2, and these settings %3.</source>
   <translation>Am wahrscheinlichsten ist „%1“: Das Modell gibt ihm %2, diese Einstellungen %3.</translation>
  </message>
  <message>
   <source>The likeliest word joins the text, and the model reads it all again.</source>
   <translation>Das wahrscheinlichste Wort wird angehängt, und das Modell liest alles erneut.</translation>
  </message>
  <message>
   <source>The link could not be followed.</source>
   <translation>Der Link konnte nicht geöffnet werden.</translation>
  </message>
  <message>
   <source>The loss</source>
   <translation>Der Verlust</translation>
  </message>
  <message>
   <source>The loss blames the weights, and any values that it reads</source>
   <translation>Der Verlust gibt die Schuld den Gewichten und den Values, die er liest</translation>
  </message>
  <message>
   <source>The loss is %1. Learning moves the matrices so that it falls.</source>
   <translation>Der Verlust ist %1. Lernen verändert die Matrizen so, dass er sinkt.</translation>
  </message>
  <message>
   <source>The loss is one number for how far the goal is.</source>
   <translation>Der Verlust sagt in einer Zahl, wie weit das Ziel entfernt ist.</translation>
  </message>
  <message>
   <source>The loss, step by step</source>
   <translation>Der Verlust, Schritt für Schritt</translation>
  </message>
  <message>
   <source>The lower text asks and the upper one answers. Each line is as thick as its weight.</source>
   <translation>Der untere Text fragt, der obere antwortet. Jede Linie ist so dick wie ihr Gewicht.</translation>
  </message>
  <message>
   <source>The map’s scores still count the skipped tokens.</source>
   <translation>Die Karte zählt die ausgelassenen Tokens weiter mit.</translation>
  </message>
  <message>
   <source>The mask lets no query see %1.</source>
   <translation>Die Maske lässt keine Query %1 sehen.</translation>
  </message>
  <message numerus="yes">
   <source>The mean of %n {head|heads}.</source>
   <translation>
    <numerusform>Das Mittel aus %n Kopf.</numerusform>
    <numerusform>Das Mittel aus %n Köpfen.</numerusform>
   </translation>
  </message>
  <message>
   <source>The meanings of %1 described what was replaced, so they were removed.</source>
   <translation>Die Bedeutungen von %1 beschrieben das Ersetzte und wurden entfernt.</translation>
  </message>
  <message>
   <source>The menu of a computed cell; for a word or patch, its strongest key</source>
   <translation>Das Menü einer berechneten Zelle; bei Wort oder Patch der stärkste Key</translation>
  </message>
  <message>
   <source>The menu of the selection or the chart</source>
   <translation>Das Menü der Auswahl oder des Diagramms</translation>
  </message>
  <message>
   <source>The model runs on this machine, without the network.</source>
   <translation>Das Modell läuft auf diesem Rechner, ohne Netzwerk.</translation>
  </message>
  <message>
   <source>The most terms in a sum; the smallest are gathered (default 8)</source>
   <translation>Höchstzahl der Summanden; die kleinsten werden zusammengefasst (Standard: 8)</translation>
  </message>
  <message>
   <source>The names are from %1.</source>
   <translation>Die Namen stammen aus %1.</translation>
  </message>
  <message>
   <source>The next one arrives</source>
   <translation>Das nächste kommt an</translation>
  </message>
  <message>
   <source>The norm</source>
   <translation>Die Normierung</translation>
  </message>
  <message>
   <source>The norms are switched off, so the numbers pass as they are.</source>
   <translation>Die Normierung ist ausgeschaltet, also bleiben die Zahlen unverändert.</translation>
  </message>
  <message>
   <source>The numbers are now the model’s own. Undo brings back the saved ones.</source>
   <translation>Die Zahlen sind jetzt die des Modells. „Rückgängig“ holt die gespeicherten zurück.</translation>
  </message>
  <message>
   <source>The numbers are random. The same sizes and seed always give the same scene.</source>
   <translation>Die Zahlen sind zufällig. Dieselben Größen und derselbe Seed ergeben stets dieselbe Szene.</translation>
  </message>
  <message>
   <source>The numbers could not be copied.</source>
   <translation>Die Zahlen konnten nicht kopiert werden.</translation>
  </message>
  <message>
   <source>The numbers that the layers learn. Embeddings are not counted.</source>
   <translation>Die Zahlen, die die Schichten lernen. Embeddings zählen nicht mit.</translation>
  </message>
  <message>
   <source>The other %1: %2</source>
   <translation>Die übrigen %1: %2</translation>
  </message>
  <message>
   <source>The other layers need the model.</source>
   <translation>Die anderen Schichten brauchen das Modell.</translation>
  </message>
  <message>
   <source>The page follows each student’s browser, and is larger</source>
   <translation>Die Seite richtet sich nach der Sprache des Browsers und ist größer</translation>
  </message>
  <message>
   <source>The page to write; it works offline</source>
   <translation>Die zu schreibende Seite; sie funktioniert offline</translation>
  </message>
  <message>
   <source>The paper size; a4 by default</source>
   <translation>Das Papierformat; Standard: a4</translation>
  </message>
  <message>
   <source>The picture could not be added.</source>
   <translation>Das Bild konnte nicht hinzugefügt werden.</translation>
  </message>
  <message>
   <source>The picture is cut into patches, and each is a token.</source>
   <translation>Das Bild wird in Patches zerlegt, und jeder ist ein Token.</translation>
  </message>
  <message>
   <source>The picture is damaged. %1</source>
   <translation>Das Bild ist beschädigt. %1</translation>
  </message>
  <message>
   <source>The picture that a vision model reads</source>
   <translation>Das Bild, das ein Bildmodell liest</translation>
  </message>
  <message>
   <source>The plane holds still during the drag. The arrows are shadows in it.</source>
   <translation>Beim Ziehen steht die Ebene still. Die Pfeile sind Schatten darin.</translation>
  </message>
  <message>
   <source>The plane of %1 and %2: their angle is true. Other arrows are shadows in it.</source>
   <translation>Die Ebene aus %1 und %2: Ihr Winkel ist unverzerrt. Andere Pfeile sind Schatten darin.</translation>
  </message>
  <message>
   <source>The prediction cannot follow: %1</source>
   <translation>Die Vorhersage kann nicht folgen: %1</translation>
  </message>
  <message>
   <source>The query</source>
   <translation>Die Query</translation>
  </message>
  <message>
   <source>The query’s largest score is subtracted first. That keeps the exponentials in range and leaves the shares as they are.</source>
   <translation>Zuerst wird der größte Score der Query abgezogen. Das hält die Exponentialwerte im Rahmen und ändert die Anteile nicht.</translation>
  </message>
  <message>
   <source>The result joins the stream.</source>
   <translation>Das Ergebnis fließt in den Strom.</translation>
  </message>
  <message>
   <source>The result replaces the stream.</source>
   <translation>Das Ergebnis ersetzt den Strom.</translation>
  </message>
  <message>
   <source>The rows are at places p = %1, %2, … Turn each pair by θ = p ÷ %3^(2i/d) radians: (a, b) becomes (a cos θ − b sin θ, b cos θ + a sin θ).</source>
   <translation>Die Zeilen stehen an den Positionen p = %1, %2, … Drehen Sie jedes Paar um θ = p ÷ %3^(2i/d) im Bogenmaß: Aus (a, b) wird (a cos θ − b sin θ, b cos θ + a sin θ).</translation>
  </message>
  <message>
   <source>The same seed gives the same draws; 1 by default</source>
   <translation>Derselbe Seed ergibt dieselben Ziehungen; Standard: 1</translation>
  </message>
  <message>
   <source>The same, tuned to answer</source>
   <translation>Dasselbe, aufs Antworten abgestimmt</translation>
  </message>
  <message>
   <source>The scene already has exactly these numbers, so importing changes nothing.</source>
   <translation>Die Szene hat schon genau diese Zahlen; der Import ändert nichts.</translation>
  </message>
  <message>
   <source>The scene could not be opened.</source>
   <translation>Die Szene konnte nicht geöffnet werden.</translation>
  </message>
  <message>
   <source>The scene could not be saved.</source>
   <translation>Die Szene konnte nicht gespeichert werden.</translation>
  </message>
  <message>
   <source>The scene file that was shared</source>
   <translation>Die Szenendatei, die geteilt wurde</translation>
  </message>
  <message>
   <source>The scene is no longer a layer of %1, so its next-token forecast was removed.</source>
   <translation>Die Szene ist keine Schicht von %1 mehr, daher wurde die Vorhersage des nächsten Tokens entfernt.</translation>
  </message>
  <message>
   <source>The scene takes the table’s traits, even if only some are new</source>
   <translation>Die Szene übernimmt die Merkmale der Tabelle, auch wenn nur einige neu sind</translation>
  </message>
  <message>
   <source>The scene was saved only in part.</source>
   <translation>Die Szene wurde nur teilweise gespeichert.</translation>
  </message>
  <message>
   <source>The scene’s lesson as PDF slides</source>
   <translation>Die Lektion der Szene als PDF-Folien</translation>
  </message>
  <message>
   <source>The scene’s traits are now %1. Its weight matrices keep their rows, by name or else in order, so see that they suit the new traits.</source>
   <translation>Die Merkmale der Szene sind jetzt %1. Ihre Gewichtsmatrizen behalten ihre Zeilen, nach Namen oder sonst der Reihe nach. Prüfen Sie, ob sie zu den neuen Merkmalen passen.</translation>
  </message>
  <message>
   <source>The scores become shares</source>
   <translation>Aus den Scores werden Anteile</translation>
  </message>
  <message>
   <source>The scores blame queries and keys</source>
   <translation>Die Scores geben sie an Queries und Keys weiter</translation>
  </message>
  <message>
   <source>The shares blend the values, and the result goes on</source>
   <translation>Die Anteile mischen die Values, und das Ergebnis geht weiter</translation>
  </message>
  <message>
   <source>The size of the cache</source>
   <translation>Die Größe des Caches</translation>
  </message>
  <message>
   <source>The sizes go into the formulas</source>
   <translation>Die Größen gehen in die Formeln ein</translation>
  </message>
  <message>
   <source>The slider travels there and back, in a loop.</source>
   <translation>Der Regler fährt hin und zurück, in Schleife.</translation>
  </message>
  <message>
   <source>The step has no numbers.</source>
   <translation>Der Schritt hat keine Zahlen.</translation>
  </message>
  <message>
   <source>The step is switched off, so none of this is added.</source>
   <translation>Der Schritt ist ausgeschaltet, also wird nichts davon addiert.</translation>
  </message>
  <message>
   <source>The step still has another page, zoom or head</source>
   <translation>Seite, Zoom oder Kopf sind im Schritt noch anders</translation>
  </message>
  <message>
   <source>The steps are too large, and learning has diverged. Go back on the track, and lower the rate.</source>
   <translation>Die Schritte sind zu groß, und das Lernen ist divergiert. Gehen Sie in der Leiste zurück und senken Sie die Lernrate.</translation>
  </message>
  <message>
   <source>The stream after attention</source>
   <translation>Der Strom nach Attention</translation>
  </message>
  <message>
   <source>The stream comes from this layer’s self-attention. Cross-attention adds what it finds in the encoder’s result, and then the feed-forward step adds its own.</source>
   <translation>Der Strom kommt aus der Self-Attention dieser Schicht. Cross-Attention addiert, was sie im Ergebnis des Encoders findet, dann addiert der Feedforward-Schritt das Seine.</translation>
  </message>
  <message>
   <source>The stream of %1</source>
   <translation>Der Strom von %1</translation>
  </message>
  <message>
   <source>The stream that goes out</source>
   <translation>Der Strom, der hinausgeht</translation>
  </message>
  <message>
   <source>The stronger a word’s colour, the more probability the model gives it after the words before. The loss is the mean of −ln of these.</source>
   <translation>Je kräftiger die Farbe, desto wahrscheinlicher ist das Wort für das Modell. Der Verlust ist das Mittel von −ln dieser Werte.</translation>
  </message>
  <message>
   <source>The table is %1.</source>
   <translation>Die Tabelle hat die Form %1.</translation>
  </message>
  <message>
   <source>The table’s column that names the rows</source>
   <translation>Die Tabellenspalte mit den Namen der Zeilen</translation>
  </message>
  <message>
   <source>The table’s columns that are traits, by heading or number</source>
   <translation>Die Tabellenspalten, die Merkmale sind, nach Überschrift oder Nummer</translation>
  </message>
  <message>
   <source>The table’s format; csv by default</source>
   <translation>Das Format der Tabelle; Standard: csv</translation>
  </message>
  <message>
   <source>The table’s rows to leave out, numbered as in a spreadsheet</source>
   <translation>Die auszulassenden Zeilen, nummeriert wie in einer Tabellenkalkulation</translation>
  </message>
  <message>
   <source>The temperature must be above zero.</source>
   <translation>Die Temperatur muss über null liegen.</translation>
  </message>
  <message>
   <source>The tiny ε keeps the norm from dividing by zero.</source>
   <translation>Das winzige ε verhindert eine Division durch null.</translation>
  </message>
  <message>
   <source>The totals, and how they grow</source>
   <translation>Die Summen, und wie sie wachsen</translation>
  </message>
  <message>
   <source>The training sentences</source>
   <translation>Die Trainingssätze</translation>
  </message>
  <message>
   <source>The translations are machine-made.</source>
   <translation>Die Übersetzungen sind maschinell erstellt.</translation>
  </message>
  <message>
   <source>The values go in and the outputs come out, on one colour scale. Attention only mixes what was there.</source>
   <translation>Die Values gehen hinein, die Ausgaben kommen heraus, auf einer Farbskala. Attention mischt nur, was schon da war.</translation>
  </message>
  <message>
   <source>The way back from the loss</source>
   <translation>Der Weg vom Verlust zurück</translation>
  </message>
  <message>
   <source>The weight of %1 on %2 moved most, from %3 to %4.</source>
   <translation>Am stärksten änderte sich das Gewicht von %1 für %2: von %3 auf %4.</translation>
  </message>
  <message>
   <source>The weights blame the scores</source>
   <translation>Die Gewichte geben sie an die Scores weiter</translation>
  </message>
  <message>
   <source>The whole layer</source>
   <translation>Die ganze Schicht</translation>
  </message>
  <message>
   <source>The word that it looks at</source>
   <translation>Das Wort, auf das es schaut</translation>
  </message>
  <message>
   <source>The word that looks</source>
   <translation>Das Wort, das schaut</translation>
  </message>
  <message>
   <source>The words after ratings were skipped.</source>
   <translation>Die Wörter hinter Bewertungen wurden übersprungen.</translation>
  </message>
  <message>
   <source>Their sliders go from</source>
   <translation>Die Regler reichen von</translation>
  </message>
  <message>
   <source>Then the feed-forward step</source>
   <translation>Dann der Feedforward-Schritt</translation>
  </message>
  <message>
   <source>There is not enough memory for that.</source>
   <translation>Dafür reicht der Arbeitsspeicher nicht aus.</translation>
  </message>
  <message>
   <source>These are exactly the answers that the sheet’s rule gives: “%1”</source>
   <translation>Genau diese Lösungen ergibt die Regel des Blatts: „%1“</translation>
  </message>
  <message>
   <source>These arrows lie on one line.</source>
   <translation>Diese Pfeile liegen auf einer Geraden.</translation>
  </message>
  <message>
   <source>These profiles run from %1 to %2, but the scene’s sliders from %3 to %4. Unless they are rescaled, most weights may be nearly 0 or 1.</source>
   <translation>Diese Profile reichen von %1 bis %2, die Regler der Szene aber von %3 bis %4. Ohne Umskalieren können die meisten Gewichte fast 0 oder 1 sein.</translation>
  </message>
  <message>
   <source>These sentences cannot be used.</source>
   <translation>Diese Sätze sind nicht verwendbar.</translation>
  </message>
  <message>
   <source>These sizes need %L1 numbers, more than the limit of %L2.</source>
   <translation>Diese Größen brauchen %L1 Zahlen, mehr als die Grenze von %L2.</translation>
  </message>
  <message>
   <source>They end at the output</source>
   <translation>Sie enden bei der Ausgabe</translation>
  </message>
  <message>
   <source>They move along by one seat</source>
   <translation>Sie rücken einen Platz weiter</translation>
  </message>
  <message>
   <source>This GELU is the approximation x ÷ 2 × (1 + tanh(√(2/π) × (x + 0.044715 × x³))).</source>
   <translation>Dieses GELU ist die Näherung x ÷ 2 × (1 + tanh(√(2/π) × (x + 0,044715 × x³))).</translation>
  </message>
  <message>
   <source>This cannot be shown: %1.</source>
   <translation>Das lässt sich nicht zeigen: %1.</translation>
  </message>
  <message>
   <source>This cannot be undone.</source>
   <translation>Das lässt sich nicht rückgängig machen.</translation>
  </message>
  <message>
   <source>This cell has no term in the loss.</source>
   <translation>Diese Zelle trägt nicht zum Verlust bei.</translation>
  </message>
  <message>
   <source>This entry and its partner turn together, by an angle θ in radians that grows with the place in the sequence, counted from 0.</source>
   <translation>Dieser Eintrag dreht sich mit seinem Partner um einen Winkel θ im Bogenmaß, der mit der Position in der Sequenz wächst, ab 0 gezählt.</translation>
  </message>
  <message>
   <source>This entry has no partner to turn with.</source>
   <translation>Dieser Eintrag hat keinen Partner zum Drehen.</translation>
  </message>
  <message>
   <source>This head is switched off, so it passes nothing on.</source>
   <translation>Dieser Kopf ist ausgeschaltet und gibt nichts weiter.</translation>
  </message>
  <message>
   <source>This head is switched off: write 0.</source>
   <translation>Dieser Kopf ist ausgeschaltet: Schreiben Sie 0.</translation>
  </message>
  <message>
   <source>This is layer %1 of %2.</source>
   <translation>Das ist Schicht %1 von %2.</translation>
  </message>
  <message>
   <source>This is the encoder’s last layer. What goes out is normalised once more, and then every layer of the decoder reads it.</source>
   <translation>Dies ist die letzte Schicht des Encoders. Ihre Ausgabe wird noch einmal normiert und dann von jeder Schicht des Decoders gelesen.</translation>
  </message>
  <message>
   <source>This key is masked, so softmax will count the score as −∞.</source>
   <translation>Dieser Key ist maskiert, also zählt Softmax den Score als −∞.</translation>
  </message>
  <message>
   <source>This key is masked: its score counts as −∞, so it gets no share at all.</source>
   <translation>Dieser Key ist maskiert: Sein Score zählt als −∞, also erhält er gar keinen Anteil.</translation>
  </message>
  <message>
   <source>This layer now adds nothing about places. Any that its tokens know of, they bring with them.</source>
   <translation>Diese Schicht fügt jetzt nichts über Positionen hinzu. Was ihre Tokens darüber wissen, bringen sie mit.</translation>
  </message>
  <message>
   <source>This lesson has no challenge that can be answered.</source>
   <translation>Diese Lektion hat keine Aufgabe, die sich beantworten lässt.</translation>
  </message>
  <message numerus="yes">
   <source>This makes a new scene with %n {head|heads}, without the old one’s words, options and lesson.</source>
   <translation>
    <numerusform>Das ergibt eine neue Szene mit %n Kopf, ohne die Texte, Optionen und Lektion der alten.</numerusform>
    <numerusform>Das ergibt eine neue Szene mit %n Köpfen, ohne die Texte, Optionen und Lektion der alten.</numerusform>
   </translation>
  </message>
  <message>
   <source>This model adds a learnt pattern for each place before its first layer, so the places are already in X.</source>
   <translation>Dieses Modell addiert vor der ersten Schicht ein gelerntes Muster je Position; die Positionen stecken also schon in X.</translation>
  </message>
  <message>
   <source>This page has no font for some letters, such as U+%1, so they are drawn as boxes. They are saved as they are.</source>
   <translation>Dieser Seite fehlt die Schrift für einige Zeichen, etwa U+%1; sie erscheinen als Kästchen. Gespeichert werden sie unverändert.</translation>
  </message>
  <message>
   <source>This scene ends with attention. A transformer adds its output to the token, and goes on.</source>
   <translation>Diese Szene endet mit Attention. Ein Transformer addiert deren Ausgabe zum Token und rechnet weiter.</translation>
  </message>
  <message numerus="yes">
   <source>This scene has %n {challenge|challenges}.</source>
   <translation>
    <numerusform>Diese Szene hat %n Aufgabe.</numerusform>
    <numerusform>Diese Szene hat %n Aufgaben.</numerusform>
   </translation>
  </message>
  <message>
   <source>This scene has no positions: nothing in a score says who sits where.</source>
   <translation>Diese Szene hat keine Positionen: Nichts in einem Score sagt, wer wo sitzt.</translation>
  </message>
  <message>
   <source>This scene’s</source>
   <translation>Aus dieser Szene</translation>
  </message>
  <message>
   <source>This scene’s model</source>
   <translation>Modell dieser Szene</translation>
  </message>
  <message>
   <source>This step has no notes.</source>
   <translation>Dieser Schritt hat keine Notizen.</translation>
  </message>
  <message>
   <source>This word is not in the text.</source>
   <translation>Dieses Wort kommt im Text nicht vor.</translation>
  </message>
  <message>
   <source>Three friends decide where to eat: all of attention, step by step</source>
   <translation>Drei Freunde entscheiden, wo sie essen: die ganze Attention, Schritt für Schritt</translation>
  </message>
  <message>
   <source>Three matrices read an embedding in three ways. They say how much every feature counts towards each number of the query, the key or the value. A trained model learns them.</source>
   <translation>Drei Matrizen lesen ein Embedding auf drei Arten. Sie geben an, wie viel jedes Merkmal für jede Zahl von Query, Key oder Value zählt. Ein Modell lernt sie im Training.</translation>
  </message>
  <message>
   <source>Three projections, one comparison, one softmax and one blend: that is all of attention.</source>
   <translation>Drei Projektionen, ein Vergleich, ein Softmax und eine Mischung: Mehr ist Attention nicht.</translation>
  </message>
  <message>
   <source>Three projections, with each query and key turned by its place; then one comparison, one softmax and one blend.</source>
   <translation>Drei Projektionen, Queries und Keys nach Position gedreht; dann ein Vergleich, ein Softmax und eine Mischung.</translation>
  </message>
  <message>
   <source>Tick the inputs that may move:</source>
   <translation>Kreuzen Sie die veränderbaren Eingaben an:</translation>
  </message>
  <message>
   <source>Time since the start</source>
   <translation>Zeit seit Beginn</translation>
  </message>
  <message>
   <source>Title</source>
   <translation>Titel</translation>
  </message>
  <message>
   <source>Title of the scene</source>
   <translation>Titel der Szene</translation>
  </message>
  <message>
   <source>To</source>
   <translation>Bis</translation>
  </message>
  <message>
   <source>Tokens</source>
   <translation>Tokens</translation>
  </message>
  <message>
   <source>Tolerance</source>
   <translation>Toleranz</translation>
  </message>
  <message>
   <source>Toolbar</source>
   <translation>Werkzeugleiste</translation>
  </message>
  <message>
   <source>Top &amp;k</source>
   <translation>Top-&amp;k</translation>
  </message>
  <message>
   <source>Top &amp;p</source>
   <translation>Top-&amp;p</translation>
  </message>
  <message>
   <source>Top-k</source>
   <translation>Top-k</translation>
  </message>
  <message>
   <source>Top-p</source>
   <translation>Top-p</translation>
  </message>
  <message>
   <source>Train the scene on its goal or text, and write the result</source>
   <translation>Die Szene auf ihr Ziel oder ihren Text trainieren und das Ergebnis schreiben</translation>
  </message>
  <message>
   <source>Training Sentences</source>
   <translation>Trainingssätze</translation>
  </message>
  <message>
   <source>Trait</source>
   <translation>Merkmal</translation>
  </message>
  <message>
   <source>Transformer</source>
   <translation>Transformer</translation>
  </message>
  <message>
   <source>Transiti&amp;ons</source>
   <translation>Über&amp;gänge</translation>
  </message>
  <message>
   <source>Transparent &amp;background</source>
   <translation>Transparenter &amp;Hintergrund</translation>
  </message>
  <message>
   <source>Transposed, %1 becomes %2, with %3 down and %4 across.</source>
   <translation>Transponiert wird %1 zu %2 (senkrecht: %3, waagerecht: %4).</translation>
  </message>
  <message>
   <source>Try lowering “%1”.</source>
   <translation>Versuchen Sie, „%1“ zu senken.</translation>
  </message>
  <message>
   <source>Try raising “%1”.</source>
   <translation>Versuchen Sie, „%1“ zu erhöhen.</translation>
  </message>
  <message>
   <source>Turn Q and K by place (RoPE)</source>
   <translation>Q und K drehen (RoPE)</translation>
  </message>
  <message>
   <source>Turn on the causal mask</source>
   <translation>Kausale Maske einschalten</translation>
  </message>
  <message>
   <source>Turn queries and keys by their seats (RoPE)</source>
   <translation>Queries und Keys nach Platz drehen (RoPE)</translation>
  </message>
  <message>
   <source>Twice the length: the same parameters, %1 × the work and %2 × the cache.</source>
   <translation>Doppelte Länge: dieselben Parameter, %1-fache Rechenarbeit und %2-facher Cache.</translation>
  </message>
  <message>
   <source>Two heads pick different friends, and their outputs are mixed</source>
   <translation>Zwei Köpfe wählen verschiedene Freunde, und ihre Ausgaben werden gemischt</translation>
  </message>
  <message>
   <source>Two numbers of a query or a key make an arrow. Everyone moves along by three seats, and the scores are computed again.</source>
   <translation>Je zwei Zahlen bilden einen Pfeil. Alle rücken drei Plätze weiter, und die Scores werden neu berechnet.</translation>
  </message>
  <message>
   <source>Type a new value for a selected input</source>
   <translation>Einen neuen Wert für die gewählte Eingabe tippen</translation>
  </message>
  <message>
   <source>Type a sentence</source>
   <translation>Einen Satz eingeben</translation>
  </message>
  <message>
   <source>Type a target over any of the present values:</source>
   <translation>Überschreiben Sie beliebige der aktuellen Werte mit Zielwerten:</translation>
  </message>
  <message>
   <source>Type the sizes of another model</source>
   <translation>Die Größen eines anderen Modells eingeben</translation>
  </message>
  <message>
   <source>Un&amp;mask</source>
   <translation>&amp;Maske entfernen</translation>
  </message>
  <message>
   <source>Unclear</source>
   <translation>Unklar</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>Rückgängig</translation>
  </message>
  <message>
   <source>Undo a stroke, or a live change</source>
   <translation>Einen Strich oder eine Live-Änderung zurücknehmen</translation>
  </message>
  <message>
   <source>Unembedding</source>
   <translation>Unembedding</translation>
  </message>
  <message>
   <source>Unlike a name typed as a plain word, it follows a rename</source>
   <translation>Anders als ein getippter Name folgt er einer Umbenennung</translation>
  </message>
  <message>
   <source>Unmask every cell</source>
   <translation>Maske ganz entfernen</translation>
  </message>
  <message>
   <source>Untitled</source>
   <translation>Ohne Titel</translation>
  </message>
  <message>
   <source>Up bias</source>
   <translation>Up-Bias</translation>
  </message>
  <message>
   <source>Up matrix</source>
   <translation>Up-Matrix</translation>
  </message>
  <message numerus="yes">
   <source>Up to %n numbered {sheet|sheets}; more than one always have fresh numbers</source>
   <translation>
    <numerusform>Bis zu %n nummeriertes Blatt; mehrere haben immer neue Zahlen</numerusform>
    <numerusform>Bis zu %n nummerierte Blätter; mehrere haben immer neue Zahlen</numerusform>
   </translation>
  </message>
  <message>
   <source>Update Step</source>
   <translation>Schritt aktualisieren</translation>
  </message>
  <message>
   <source>Update from this view</source>
   <translation>Ansicht übernehmen</translation>
  </message>
  <message>
   <source>Usage</source>
   <translation>Aufruf</translation>
  </message>
  <message>
   <source>Use LuaLaTeX or XeLaTeX, and \setmainfont with a font that has %1</source>
   <translation>Verwenden Sie LuaLaTeX oder XeLaTeX und \setmainfont mit einer Schrift, die %1 enthält</translation>
  </message>
  <message>
   <source>Use as</source>
   <translation>Verwenden als</translation>
  </message>
  <message>
   <source>Use attention</source>
   <translation>Mit Attention</translation>
  </message>
  <message>
   <source>Use neutral words</source>
   <translation>Neutrale Wörter verwenden</translation>
  </message>
  <message>
   <source>Use the feed-forward step</source>
   <translation>Mit Feedforward-Schritt</translation>
  </message>
  <message>
   <source>Use the norms</source>
   <translation>Mit Normierung</translation>
  </message>
  <message>
   <source>Use the residual</source>
   <translation>Mit Residualverbindung</translation>
  </message>
  <message>
   <source>Use this head</source>
   <translation>Diesen Kopf verwenden</translation>
  </message>
  <message>
   <source>Use this view</source>
   <translation>Ansicht übernehmen</translation>
  </message>
  <message>
   <source>U’s own wires are left out.</source>
   <translation>Die Verbindungen von U sind weggelassen.</translation>
  </message>
  <message>
   <source>V column</source>
   <translation>V-Spalte</translation>
  </message>
  <message>
   <source>Value %1</source>
   <translation>Value-%1</translation>
  </message>
  <message>
   <source>Value bias</source>
   <translation>Value-Bias</translation>
  </message>
  <message>
   <source>Value matrix</source>
   <translation>Value-Matrix</translation>
  </message>
  <message>
   <source>Values</source>
   <translation>Values</translation>
  </message>
  <message>
   <source>Values against the output</source>
   <translation>Values und Ausgabe im Vergleich</translation>
  </message>
  <message>
   <source>Values and outputs as points</source>
   <translation>Values und Ausgaben als Punkte</translation>
  </message>
  <message>
   <source>Values chart: x</source>
   <translation>Value-Achse x</translation>
  </message>
  <message>
   <source>Values chart: y</source>
   <translation>Value-Achse y</translation>
  </message>
  <message>
   <source>Vectors with more entries give larger dot products, and large scores make softmax pick a single winner. Dividing by the square root of the number of entries in a key undoes that growth.</source>
   <translation>Vektoren mit mehr Einträgen ergeben größere Skalarprodukte, und bei großen Scores kürt Softmax einen einzigen Sieger. Die Division durch die Wurzel aus der Zahl der Einträge eines Keys gleicht das aus.</translation>
  </message>
  <message>
   <source>Verb: %1</source>
   <translation>Verb: %1</translation>
  </message>
  <message>
   <source>ViT; sees a photo, and names what it shows</source>
   <translation>ViT; sieht ein Foto und benennt, was es zeigt</translation>
  </message>
  <message>
   <source>View</source>
   <translation>Ansicht</translation>
  </message>
  <message>
   <source>W&amp;ords</source>
   <translation>Wört&amp;er</translation>
  </message>
  <message>
   <source>Weight matrices</source>
   <translation>Gewichtsmatrizen</translation>
  </message>
  <message>
   <source>Weights</source>
   <translation>Gewichte</translation>
  </message>
  <message>
   <source>Weights along one slider</source>
   <translation>Gewichte entlang eines Reglers</translation>
  </message>
  <message>
   <source>Weights follow the exponential of the scores, so a modest lead in score becomes a large lead in weight.</source>
   <translation>Die Gewichte folgen den Scores exponentiell. Ein kleiner Vorsprung im Score wird so zu einem großen im Gewicht.</translation>
  </message>
  <message>
   <source>Weights layout</source>
   <translation>Gewichtslayout</translation>
  </message>
  <message>
   <source>Weights must add up to 1, so many heads rest spare weight on the first token.</source>
   <translation>Gewichte müssen 1 ergeben, daher legen viele Köpfe übriges Gewicht auf das erste Token.</translation>
  </message>
  <message>
   <source>What 1 or true means in a loaded mask; attends by default</source>
   <translation>Was 1 oder true in einer geladenen Maske bedeutet; Standard: attends</translation>
  </message>
  <message>
   <source>What comes next</source>
   <translation>Was folgt</translation>
  </message>
  <message>
   <source>What does %1 look at?</source>
   <translation>Worauf schaut %1?</translation>
  </message>
  <message>
   <source>What does each patch look at?</source>
   <translation>Worauf schaut jeder Patch?</translation>
  </message>
  <message>
   <source>What does each word look at?</source>
   <translation>Worauf schaut jedes Wort?</translation>
  </message>
  <message>
   <source>What does the layer add for %1?</source>
   <translation>Was fügt die Schicht für %1 hinzu?</translation>
  </message>
  <message>
   <source>What each step is rounded to, 1 to %1 (default 2)</source>
   <translation>Nachkommastellen jedes Schritts, 1 bis %1 (Standard: 2)</translation>
  </message>
  <message>
   <source>What if</source>
   <translation>Was, wenn</translation>
  </message>
  <message>
   <source>What if?</source>
   <translation>Was wäre, wenn?</translation>
  </message>
  <message>
   <source>What is on the screen differs from step %1. Make it part of that step?</source>
   <translation>Die Anzeige weicht von Schritt %1 ab. In diesen Schritt übernehmen?</translation>
  </message>
  <message>
   <source>What is on the screen differs from the scene. Make it part of the scene?</source>
   <translation>Die Anzeige weicht von der Szene ab. In die Szene übernehmen?</translation>
  </message>
  <message>
   <source>What is ticked waits for a click. An unticked region stays hidden.</source>
   <translation>Angekreuztes wartet auf einen Klick. Ein Bereich ohne Kreuz bleibt verdeckt.</translation>
  </message>
  <message>
   <source>What it costs</source>
   <translation>Was es kostet</translation>
  </message>
  <message>
   <source>What it sees</source>
   <translation>Was es sieht</translation>
  </message>
  <message>
   <source>What learns, how, and towards what</source>
   <translation>Was lernt, wie und mit welchem Ziel</translation>
  </message>
  <message>
   <source>What the model, or a scene with a vocabulary, reads</source>
   <translation>Was das Modell oder eine Szene mit Vokabular liest</translation>
  </message>
  <message>
   <source>What the picture shows</source>
   <translation>Was das Bild zeigt</translation>
  </message>
  <message>
   <source>What the scores are divided by</source>
   <translation>Wodurch die Scores geteilt werden</translation>
  </message>
  <message>
   <source>What this head adds to each score of %1.</source>
   <translation>Was dieser Kopf zu jedem Score von %1 addiert.</translation>
  </message>
  <message>
   <source>What to fill in, such as scores,weights; every computed stage by default</source>
   <translation>Was auszufüllen ist, etwa scores,weights; Standard: jede berechnete Stufe</translation>
  </message>
  <message>
   <source>What to notice, or a question</source>
   <translation>Worauf zu achten ist, oder eine Frage</translation>
  </message>
  <message>
   <source>What would a text of twice the length cost?</source>
   <translation>Was würde ein doppelt so langer Text kosten?</translation>
  </message>
  <message>
   <source>Where it looks</source>
   <translation>Wohin sie schaut</translation>
  </message>
  <message>
   <source>Where the weights come from</source>
   <translation>Woher die Gewichte kommen</translation>
  </message>
  <message>
   <source>Where “%1” looks</source>
   <translation>Wohin „%1“ schaut</translation>
  </message>
  <message>
   <source>Which attention of an encoder-decoder; cross by default</source>
   <translation>Welche Attention eines Encoder-Decoders; Standard: cross</translation>
  </message>
  <message>
   <source>Which units find their pattern in %1?</source>
   <translation>Welche Neuronen finden ihr Muster bei %1?</translation>
  </message>
  <message>
   <source>Which word comes after “%1”?</source>
   <translation>Welches Wort folgt auf „%1“?</translation>
  </message>
  <message>
   <source>Who contributes what</source>
   <translation>Wer was beiträgt</translation>
  </message>
  <message>
   <source>Who listens to whom?</source>
   <translation>Wer hört wem zu?</translation>
  </message>
  <message>
   <source>Who may attend</source>
   <translation>Wer wen sehen darf</translation>
  </message>
  <message>
   <source>Who may attend to whom; WINDOW as in '{"before":2,"after":0}', ROWS as in '[[true,false],[true,true]]'</source>
   <translation>Wer auf wen achten darf; WINDOW wie '{"before":2,"after":0}', ROWS wie '[[true,false],[true,true]]'</translation>
  </message>
  <message>
   <source>Who sits where?</source>
   <translation>Wer sitzt wo?</translation>
  </message>
  <message>
   <source>Who supplies each output</source>
   <translation>Wer zu jeder Ausgabe beiträgt</translation>
  </message>
  <message>
   <source>Whole words</source>
   <translation>Ganze Wörter</translation>
  </message>
  <message>
   <source>Why attention needs positions to tell word order</source>
   <translation>Warum Attention für die Wortfolge Positionen braucht</translation>
  </message>
  <message>
   <source>Why scores are divided by the square root of the key width</source>
   <translation>Warum Scores durch die Wurzel der Key-Breite geteilt werden</translation>
  </message>
  <message>
   <source>Why scores are scaled</source>
   <translation>Warum Scores skaliert werden</translation>
  </message>
  <message>
   <source>Width</source>
   <translation>Breite</translation>
  </message>
  <message>
   <source>Width of &amp;Q and K</source>
   <translation>Breite von &amp;Q und K</translation>
  </message>
  <message>
   <source>Width of &amp;V</source>
   <translation>Breite von &amp;V</translation>
  </message>
  <message>
   <source>Window</source>
   <translation>Fenster</translation>
  </message>
  <message>
   <source>With numbers</source>
   <translation>Mit Zahlen</translation>
  </message>
  <message>
   <source>With one head, H is its output.</source>
   <translation>Bei einem Kopf ist H dessen Ausgabe.</translation>
  </message>
  <message>
   <source>With the weights</source>
   <translation>Mit Gewichten</translation>
  </message>
  <message>
   <source>Without %1; rows are not rescaled.</source>
   <translation>Ohne %1; die Zeilen sind nicht neu normiert.</translation>
  </message>
  <message>
   <source>Without %1; rows are rescaled to 100%.</source>
   <translation>Ohne %1; die Zeilen sind auf 100 % normiert.</translation>
  </message>
  <message>
   <source>Without the residual, each result replaces what was there.</source>
   <translation>Ohne Residualverbindung ersetzt jedes Ergebnis, was da war.</translation>
  </message>
  <message>
   <source>Word %1</source>
   <translation>Wort %1</translation>
  </message>
  <message>
   <source>Word for “%1”</source>
   <translation>Wort für „%1“</translation>
  </message>
  <message>
   <source>Words alone</source>
   <translation>Nur Wörter</translation>
  </message>
  <message>
   <source>Work out each row’s sum first, and then the formula.</source>
   <translation>Berechnen Sie zuerst jede Zeilensumme, dann die Formel.</translation>
  </message>
  <message>
   <source>Work out each term of the formula, and add them before rounding.</source>
   <translation>Berechnen Sie jeden Term der Formel und addieren Sie vor dem Runden.</translation>
  </message>
  <message>
   <source>Work out the formula cell by cell.</source>
   <translation>Berechnen Sie die Formel Zelle für Zelle.</translation>
  </message>
  <message>
   <source>Work out the formula for each target: %1. The other cells are 0.</source>
   <translation>Berechnen Sie die Formel für jeden Zielwert: %1. Die übrigen Zellen sind 0.</translation>
  </message>
  <message>
   <source>Work out the formula in each cell, and add up each column.</source>
   <translation>Berechnen Sie die Formel in jeder Zelle und summieren Sie jede Spalte.</translation>
  </message>
  <message>
   <source>Work out the formula in each cell, and add up each row.</source>
   <translation>Berechnen Sie die Formel in jeder Zelle und summieren Sie jede Zeile.</translation>
  </message>
  <message>
   <source>Working for %1</source>
   <translation>%1: Rechenweg</translation>
  </message>
  <message>
   <source>Worksheet</source>
   <translation>Arbeitsblatt</translation>
  </message>
  <message>
   <source>Write %1</source>
   <translation>Schreiben: %1</translation>
  </message>
  <message>
   <source>Write by Chance</source>
   <translation>Zufällig weiterschreiben</translation>
  </message>
  <message>
   <source>Write exercises to do by hand, and their answer key</source>
   <translation>Übungen zum Rechnen von Hand und ihre Musterlösung schreiben</translation>
  </message>
  <message>
   <source>Write figures as PNG, SVG or PDF, a lesson as slides, or motion as a GIF</source>
   <translation>Abbildungen als PNG, SVG oder PDF, eine Lektion als Folien oder Animationen als GIF schreiben</translation>
  </message>
  <message>
   <source>Write on from a text, with a model or a scene that has a vocabulary</source>
   <translation>Einen Text fortsetzen, mit einem Modell oder einer Szene mit Vokabular</translation>
  </message>
  <message>
   <source>Write out the arithmetic of one cell</source>
   <translation>Die Rechnung einer Zelle ausschreiben</translation>
  </message>
  <message>
   <source>Write the marks there, and print nothing</source>
   <translation>Die Ergebnisse dorthin schreiben und nichts ausgeben</translation>
  </message>
  <message>
   <source>Write the scene and its lesson as one web page, without the notes</source>
   <translation>Die Szene und ihre Lektion als eine Webseite schreiben, ohne die Notizen</translation>
  </message>
  <message>
   <source>Write the scene, after the scene options, to a file</source>
   <translation>Die Szene nach Anwendung der Szenenoptionen in eine Datei schreiben</translation>
  </message>
  <message>
   <source>Write…</source>
   <translation>Schreiben…</translation>
  </message>
  <message>
   <source>Writing</source>
   <translation>Schreiben</translation>
  </message>
  <message>
   <source>Writing, a word at a time</source>
   <translation>Schreiben, Wort für Wort</translation>
  </message>
  <message>
   <source>Your changes to the earlier numbers were set aside. Undo brings them back.</source>
   <translation>Ihre Änderungen an den vorigen Zahlen wurden beiseitegelegt. „Rückgängig“ holt sie zurück.</translation>
  </message>
  <message>
   <source>Your count</source>
   <translation>Ihr Ergebnis</translation>
  </message>
  <message>
   <source>Your edits are saved. To keep everything, save fewer layers in one file.</source>
   <translation>Ihre Änderungen sind gespeichert. Um alles zu behalten, speichern Sie weniger Schichten in einer Datei.</translation>
  </message>
  <message>
   <source>Your name</source>
   <translation>Ihr Name</translation>
  </message>
  <message>
   <source>Your unsaved changes are back. Revert, in the File menu, discards them.</source>
   <translation>Ihre ungespeicherten Änderungen sind wieder da. Datei › Änderungen verwerfen entfernt sie.</translation>
  </message>
  <message>
   <source>Your unsaved work could not be restored.</source>
   <translation>Ihre ungespeicherte Arbeit konnte nicht wiederhergestellt werden.</translation>
  </message>
  <message>
   <source>Zoom &amp;Out</source>
   <translation>Verk&amp;leinern</translation>
  </message>
  <message>
   <source>Zoom and axes</source>
   <translation>Zoom und Achsen</translation>
  </message>
  <message>
   <source>a bias is one row or one column, but this is %1</source>
   <translation>ein Bias ist eine Zeile oder eine Spalte, hier ist die Form aber %1</translation>
  </message>
  <message>
   <source>a bit of each</source>
   <translation>von allem etwas</translation>
  </message>
  <message>
   <source>a bracket is never closed</source>
   <translation>eine Klammer wird nie geschlossen</translation>
  </message>
  <message>
   <source>a cell must end with ]</source>
   <translation>eine Zelle muss mit ] enden</translation>
  </message>
  <message>
   <source>a cell needs a row and a column: %1[row,column]</source>
   <translation>eine Zelle braucht Zeile und Spalte: %1[Zeile,Spalte]</translation>
  </message>
  <message>
   <source>a colon must be followed by % or by 0 to %1 decimals</source>
   <translation>auf einen Doppelpunkt müssen % oder 0 bis %1 Nachkommastellen folgen</translation>
  </message>
  <message>
   <source>a divisor rounds to 0</source>
   <translation>ein Divisor wird auf 0 gerundet</translation>
  </message>
  <message>
   <source>a formula can stand in a conditional, but cannot hold one</source>
   <translation>eine Formel darf in einer Bedingung stehen, aber keine enthalten</translation>
  </message>
  <message>
   <source>a head that shares keys and values has none of its own</source>
   <translation>ein Kopf, der Keys und Values mitnutzt, hat keine eigenen</translation>
  </message>
  <message>
   <source>a head with given weights has no queries, keys or kv_from</source>
   <translation>ein Kopf mit vorgegebenen Gewichten hat weder Queries noch Keys noch kv_from</translation>
  </message>
  <message>
   <source>a head with given weights has no scores</source>
   <translation>ein Kopf mit vorgegebenen Gewichten hat keine Scores</translation>
  </message>
  <message>
   <source>a letter has more than %1 accents</source>
   <translation>ein Buchstabe hat mehr als %1 Akzente</translation>
  </message>
  <message>
   <source>a list holds both numbers and lists</source>
   <translation>eine Liste enthält sowohl Zahlen als auch Listen</translation>
  </message>
  <message>
   <source>a list is empty</source>
   <translation>eine Liste ist leer</translation>
  </message>
  <message>
   <source>a matrix’s rows × columns</source>
   <translation>Zeilen × Spalten einer Matrix</translation>
  </message>
  <message>
   <source>a name cannot be empty</source>
   <translation>ein Name darf nicht leer sein</translation>
  </message>
  <message>
   <source>a pattern for each place</source>
   <translation>ein Muster je Position</translation>
  </message>
  <message>
   <source>a positive number</source>
   <translation>eine positive Zahl</translation>
  </message>
  <message>
   <source>a result overflows along the slider</source>
   <translation>entlang des Reglers läuft ein Ergebnis über</translation>
  </message>
  <message>
   <source>a row for each column of w_e and a column for each word of the vocabulary</source>
   <translation>eine Zeile je Spalte von w_e und eine Spalte je Wort des Vokabulars</translation>
  </message>
  <message>
   <source>a row for each column of w_up and a column for each column of x</source>
   <translation>eine Zeile je Spalte von w_up und eine Spalte je Spalte von x</translation>
  </message>
  <message>
   <source>a row for each column of x</source>
   <translation>eine Zeile je Spalte von x</translation>
  </message>
  <message>
   <source>a row for each query and a column for each key</source>
   <translation>eine Zeile je Query und eine Spalte je Key</translation>
  </message>
  <message>
   <source>a row for each word of the vocabulary</source>
   <translation>eine Zeile je Wort des Vokabulars</translation>
  </message>
  <message>
   <source>a scene needs at least one head</source>
   <translation>eine Szene braucht mindestens einen Kopf</translation>
  </message>
  <message>
   <source>a scene needs at least one layer</source>
   <translation>eine Szene braucht mindestens eine Schicht</translation>
  </message>
  <message>
   <source>a scene with a vocabulary computes %1 from its words; open another scene first</source>
   <translation>eine Szene mit Vokabular berechnet %1 aus ihren Wörtern; öffnen Sie zuerst eine andere Szene</translation>
  </message>
  <message>
   <source>a scene with targets may have at most %1 tokens and %2 input numbers</source>
   <translation>eine Szene mit Zielwerten darf höchstens %1 Tokens und %2 Eingabezahlen haben</translation>
  </message>
  <message>
   <source>a second %1 needs braces, as in %2</source>
   <translation>ein zweites %1 braucht geschweifte Klammern, wie in %2</translation>
  </message>
  <message>
   <source>a sentence needs at least two words</source>
   <translation>ein Satz braucht mindestens zwei Wörter</translation>
  </message>
  <message>
   <source>a token's id must be a whole number from 0 to %1</source>
   <translation>die ID eines Tokens muss eine ganze Zahl von 0 bis %1 sein</translation>
  </message>
  <message>
   <source>a weight cannot be negative</source>
   <translation>ein Gewicht kann nicht negativ sein</translation>
  </message>
  <message>
   <source>a weight is from 0 to 1</source>
   <translation>ein Gewicht liegt zwischen 0 und 1</translation>
  </message>
  <message>
   <source>a workbook has no DOCTYPE</source>
   <translation>eine Arbeitsmappe darf kein DOCTYPE haben</translation>
  </message>
  <message>
   <source>a { is never closed, or is nested too deeply; write {{ for a brace</source>
   <translation>eine { wird nie geschlossen oder ist zu tief verschachtelt; schreiben Sie {{ für eine Klammer</translation>
  </message>
  <message>
   <source>about %1</source>
   <extracomment>%1 is a list of rounded shares: "43% from Alex and 39% from Daniel".</extracomment>
   <translation>etwa %1</translation>
  </message>
  <message>
   <source>add</source>
   <translation>Summe</translation>
  </message>
  <message>
   <source>add to the input</source>
   <translation>zur Eingabe addieren</translation>
  </message>
  <message>
   <source>add, and hand on</source>
   <translation>addieren, weitergeben</translation>
  </message>
  <message>
   <source>add, then norm</source>
   <translation>addieren, normieren</translation>
  </message>
  <message>
   <source>add_bias_kv gives every head one more key, which a scene cannot have</source>
   <translation>add_bias_kv gibt jedem Kopf einen weiteren Key, was eine Szene nicht abbilden kann</translation>
  </message>
  <message>
   <source>added after the norm</source>
   <translation>nach der Normierung addiert</translation>
  </message>
  <message>
   <source>added to each gate</source>
   <translation>zu jedem Gate addiert</translation>
  </message>
  <message>
   <source>added to each key</source>
   <translation>zu jedem Key addiert</translation>
  </message>
  <message>
   <source>added to each query</source>
   <translation>zu jeder Query addiert</translation>
  </message>
  <message>
   <source>added to each result</source>
   <translation>zu jedem Ergebnis addiert</translation>
  </message>
  <message>
   <source>added to each scaled score</source>
   <translation>zu jedem skalierten Score addiert</translation>
  </message>
  <message>
   <source>added to each unit</source>
   <translation>zu jedem Neuron addiert</translation>
  </message>
  <message>
   <source>added to each value</source>
   <translation>zu jedem Value addiert</translation>
  </message>
  <message>
   <source>added token %1 is empty or not valid Unicode</source>
   <translation>das Zusatztoken %1 ist leer oder kein gültiges Unicode</translation>
  </message>
  <message>
   <source>added up</source>
   <translation>Summe</translation>
  </message>
  <message>
   <source>after attention</source>
   <translation>nach Attention</translation>
  </message>
  <message>
   <source>after layer %1</source>
   <translation>nach Schicht %1</translation>
  </message>
  <message>
   <source>after loading %1</source>
   <translation>nach dem Laden von %1</translation>
  </message>
  <message numerus="yes">
   <source>after this text, the model has room for %n {token|tokens}</source>
   <translation>
    <numerusform>nach diesem Text hat das Modell noch Platz für %n Token</numerusform>
    <numerusform>nach diesem Text hat das Modell noch Platz für %n Tokens</numerusform>
   </translation>
  </message>
  <message>
   <source>all</source>
   <translation>alle</translation>
  </message>
  <message>
   <source>all</source>
   <comment>the label of a lone row or column</comment>
   <translation>alle</translation>
  </message>
  <message>
   <source>all heads together</source>
   <translation>alle Köpfe zusammen</translation>
  </message>
  <message>
   <source>along %1</source>
   <translation>Richtung: %1</translation>
  </message>
  <message>
   <source>an answers file has at most %1 MB</source>
   <translation>eine Antwortdatei hat höchstens %1 MB</translation>
  </message>
  <message>
   <source>an option is compared with = or !=</source>
   <translation>eine Option wird mit = oder != verglichen</translation>
  </message>
  <message numerus="yes">
   <source>and %n {other|others}, in grey</source>
   <translation>
    <numerusform>und %n weiterer, in Grau</numerusform>
    <numerusform>und %n weitere, in Grau</numerusform>
   </translation>
  </message>
  <message>
   <source>and more</source>
   <translation>und weitere</translation>
  </message>
  <message>
   <source>answers</source>
   <translation>Antworten</translation>
  </message>
  <message>
   <source>any distant word</source>
   <translation>ein fernes Wort</translation>
  </message>
  <message>
   <source>any one word</source>
   <translation>beliebiges Wort</translation>
  </message>
  <message>
   <source>any other patch</source>
   <translation>anderer Patch</translation>
  </message>
  <message>
   <source>as above</source>
   <translation>wie oben</translation>
  </message>
  <message>
   <source>at character %1: %2</source>
   <translation>bei Zeichen %1: %2</translation>
  </message>
  <message>
   <source>at least one head is needed</source>
   <translation>mindestens ein Kopf ist nötig</translation>
  </message>
  <message>
   <source>at least one sentence is needed</source>
   <translation>mindestens ein Satz ist nötig</translation>
  </message>
  <message>
   <source>at least one token is needed</source>
   <translation>mindestens ein Token ist nötig</translation>
  </message>
  <message>
   <source>at least one word is needed</source>
   <translation>mindestens ein Wort ist nötig</translation>
  </message>
  <message>
   <source>at most %1 files can be marked at once</source>
   <translation>höchstens %1 Dateien lassen sich auf einmal auswerten</translation>
  </message>
  <message>
   <source>at most %1 inputs may move</source>
   <translation>höchstens %1 Eingaben dürfen veränderbar sein</translation>
  </message>
  <message>
   <source>at right angles</source>
   <translation>senkrecht dazu</translation>
  </message>
  <message>
   <source>attends most to</source>
   <translation>achtet am meisten auf</translation>
  </message>
  <message>
   <source>attention</source>
   <translation>Attention</translation>
  </message>
  <message>
   <source>attention is off</source>
   <translation>Attention ist aus</translation>
  </message>
  <message>
   <source>axis: %1</source>
   <translation>in %1</translation>
  </message>
  <message>
   <source>bar</source>
   <translation>quer</translation>
  </message>
  <message>
   <source>before: %1</source>
   <translation>vorher: %1</translation>
  </message>
  <message>
   <source>bias</source>
   <translation>Bias</translation>
  </message>
  <message>
   <source>bias %1</source>
   <translation>Bias %1</translation>
  </message>
  <message>
   <source>biases and gains</source>
   <translation>Bias und Faktoren</translation>
  </message>
  <message>
   <source>by its names, this %1 table fits %2 only when transposed; %3</source>
   <translation>den Namen nach passt diese %1-Tabelle nur transponiert zu %2; %3</translation>
  </message>
  <message>
   <source>bytes</source>
   <translation>Bytes</translation>
  </message>
  <message>
   <source>cancelled; nothing was written</source>
   <translation>abgebrochen; nichts wurde geschrieben</translation>
  </message>
  <message>
   <source>cannot be read: %1</source>
   <translation>kann nicht gelesen werden: %1</translation>
  </message>
  <message>
   <source>cannot open the window on this display</source>
   <translation>das Fenster lässt sich auf diesem Bildschirm nicht öffnen</translation>
  </message>
  <message>
   <source>cannot open the window on this display; Wayland needs Qt’s plugin for it (the package qt6-wayland)</source>
   <translation>das Fenster lässt sich auf diesem Bildschirm nicht öffnen; Wayland braucht das passende Qt-Plugin (Paket qt6-wayland)</translation>
  </message>
  <message>
   <source>change</source>
   <translation>Änderung</translation>
  </message>
  <message>
   <source>choose an array with FILE:NAME; the file holds %1</source>
   <translation>wählen Sie ein Array mit FILE:NAME; die Datei enthält %1</translation>
  </message>
  <message>
   <source>column</source>
   <translation>Spalte</translation>
  </message>
  <message>
   <source>column %1</source>
   <translation>Spalte %1</translation>
  </message>
  <message>
   <source>columns %1 and %2</source>
   <translation>Spalten %1 und %2</translation>
  </message>
  <message>
   <source>combined is %1×%2, but needs the shape of x, %1×%3; a w_o of %4×%3 gives it that</source>
   <translation>combined hat die Form %1×%2, braucht aber die von x, %1×%3; ein w_o der Form %4×%3 sorgt dafür</translation>
  </message>
  <message>
   <source>come from the unedited model.</source>
   <translation>vom unveränderten Modell.</translation>
  </message>
  <message>
   <source>comes in</source>
   <translation>kommt herein</translation>
  </message>
  <message>
   <source>context token</source>
   <translation>Kontext-Token</translation>
  </message>
  <message>
   <source>damaged at byte %1: %2</source>
   <translation>bei Byte %1 beschädigt: %2</translation>
  </message>
  <message>
   <source>dashed: no savings</source>
   <translation>gestrichelt: ohne Sparen</translation>
  </message>
  <message>
   <source>dashed: unshared, and all kept</source>
   <translation>gestrichelt: ungeteilt, alles behalten</translation>
  </message>
  <message>
   <source>default</source>
   <translation>Standard</translation>
  </message>
  <message>
   <source>did you mean %1?</source>
   <translation>meinten Sie %1?</translation>
  </message>
  <message>
   <source>distance</source>
   <comment>in a formula</comment>
   <translation>Abstand</translation>
  </message>
  <message>
   <source>do not turn</source>
   <translation>drehen sich nicht</translation>
  </message>
  <message>
   <source>does not go with a vocabulary, whose texts are of any length</source>
   <translation>passt nicht zu einem Vokabular, dessen Texte beliebig lang sind</translation>
  </message>
  <message>
   <source>dot</source>
   <translation>Punkt</translation>
  </message>
  <message>
   <source>downloading %1: %2</source>
   <translation>lade %1 herunter: %2</translation>
  </message>
  <message>
   <source>e to the power of each</source>
   <translation>e hoch Score</translation>
  </message>
  <message>
   <source>e to the power of each, less the largest</source>
   <translation>e hoch (Score minus Maximum)</translation>
  </message>
  <message>
   <source>each key, turned by its place</source>
   <translation>Keys, nach Position gedreht</translation>
  </message>
  <message>
   <source>each key’s typical size</source>
   <translation>typische Größe jedes Keys</translation>
  </message>
  <message>
   <source>each query, turned by its place</source>
   <translation>Queries, nach Position gedreht</translation>
  </message>
  <message>
   <source>each query’s total</source>
   <translation>die Summe je Query</translation>
  </message>
  <message>
   <source>each query’s typical size</source>
   <translation>typische Größe jeder Query</translation>
  </message>
  <message>
   <source>each token’s average</source>
   <translation>Mittelwert jedes Tokens</translation>
  </message>
  <message>
   <source>each token’s numbers</source>
   <translation>die Zahlen jedes Tokens</translation>
  </message>
  <message>
   <source>each token’s typical size</source>
   <translation>typische Größe jedes Tokens</translation>
  </message>
  <message>
   <source>each word’s numbers</source>
   <translation>die Zahlen jedes Worts</translation>
  </message>
  <message>
   <source>emoji or symbols</source>
   <translation>Emojis oder Symbole</translation>
  </message>
  <message>
   <source>equals</source>
   <translation>gleich</translation>
  </message>
  <message>
   <source>every head needs values before their outputs can be mixed</source>
   <translation>jeder Kopf braucht Values, bevor die Ausgaben gemischt werden können</translation>
  </message>
  <message>
   <source>every head’s output</source>
   <translation>die Ausgaben aller Köpfe</translation>
  </message>
  <message>
   <source>every key at one size</source>
   <translation>alle Keys gleich groß</translation>
  </message>
  <message>
   <source>every query at one size</source>
   <translation>alle Queries gleich groß</translation>
  </message>
  <message>
   <source>every token at one size</source>
   <translation>alle Tokens gleich groß</translation>
  </message>
  <message>
   <source>expected "none", "causal", {"before": B, "after": A}, or rows of true (may attend) and false</source>
   <translation>erwartet: "none", "causal", {"before": B, "after": A} oder Zeilen aus true (sichtbar) und false</translation>
  </message>
  <message>
   <source>expected a JSON object</source>
   <translation>erwartet: ein JSON-Objekt</translation>
  </message>
  <message>
   <source>expected a PNG or JPEG file in base 64</source>
   <translation>erwartet: eine PNG- oder JPEG-Datei in Base64</translation>
  </message>
  <message>
   <source>expected a cell, = and a value, such as x[#1,#2]=0.5</source>
   <translation>erwartet: eine Zelle, = und ein Wert, etwa x[#1,#2]=0.5</translation>
  </message>
  <message>
   <source>expected a list in [ ]</source>
   <translation>erwartet: eine Liste in [ ]</translation>
  </message>
  <message>
   <source>expected a matrix for each head</source>
   <translation>erwartet: eine Matrix je Kopf</translation>
  </message>
  <message>
   <source>expected a number</source>
   <translation>erwartet: eine Zahl</translation>
  </message>
  <message>
   <source>expected a number above 0 and up to 1</source>
   <translation>erwartet: eine Zahl über 0 und bis 1</translation>
  </message>
  <message>
   <source>expected a number from 0 up</source>
   <translation>erwartet: eine Zahl ab 0</translation>
  </message>
  <message>
   <source>expected a token and its probability, such as ["the", 0.25]</source>
   <translation>erwartet: ein Token und seine Wahrscheinlichkeit, etwa ["the", 0.25]</translation>
  </message>
  <message>
   <source>expected a whole number from %1 to %2</source>
   <translation>erwartet: eine ganze Zahl von %1 bis %2</translation>
  </message>
  <message>
   <source>expected an id for each of "next_tokens"</source>
   <translation>erwartet: eine ID für jeden Eintrag von „next_tokens“</translation>
  </message>
  <message>
   <source>expected an object in { }</source>
   <translation>erwartet: ein Objekt in { }</translation>
  </message>
  <message>
   <source>expected one of "next_counts" for each of "next_levels"</source>
   <translation>erwartet: ein Eintrag von „next_counts“ für jeden Eintrag von „next_levels“</translation>
  </message>
  <message>
   <source>expected probabilities, largest first</source>
   <translation>erwartet: Wahrscheinlichkeiten, die größte zuerst</translation>
  </message>
  <message>
   <source>expected rows of numbers, such as [[1, 0], [0, 1]]</source>
   <translation>erwartet: Zeilen von Zahlen, etwa [[1, 0], [0, 1]]</translation>
  </message>
  <message>
   <source>expected text in double quotes</source>
   <translation>erwartet: Text in doppelten Anführungszeichen</translation>
  </message>
  <message>
   <source>expected true or false</source>
   <translation>erwartet: true oder false</translation>
  </message>
  <message>
   <source>expected two numbers</source>
   <translation>erwartet: zwei Zahlen</translation>
  </message>
  <message>
   <source>feature</source>
   <translation>Merkmal</translation>
  </message>
  <message>
   <source>feed-forward</source>
   <translation>Feedforward</translation>
  </message>
  <message>
   <source>feed-forward is off</source>
   <translation>Feedforward ist aus</translation>
  </message>
  <message>
   <source>feed-forward step</source>
   <translation>Feedforward-Schritt</translation>
  </message>
  <message>
   <source>figures</source>
   <translation>Abbildungen</translation>
  </message>
  <message>
   <source>from attention</source>
   <translation>von Attention</translation>
  </message>
  <message>
   <source>from feed-forward</source>
   <translation>von Feedforward</translation>
  </message>
  <message>
   <source>give %1 or %2, not both</source>
   <translation>geben Sie %1 oder %2 an, nicht beides</translation>
  </message>
  <message>
   <source>give a number from 1 to %1</source>
   <translation>geben Sie eine Zahl von 1 bis %1 an</translation>
  </message>
  <message>
   <source>give either w_q, w_k and w_v with any biases, or q, k and v, not a mixture</source>
   <translation>geben Sie entweder w_q, w_k und w_v (mit oder ohne Bias) oder q, k und v an, keine Mischung</translation>
  </message>
  <message>
   <source>give this or "heads", not both</source>
   <translation>geben Sie dies oder „heads“ an, nicht beides</translation>
  </message>
  <message>
   <source>goes out</source>
   <translation>geht hinaus</translation>
  </message>
  <message>
   <source>gradient</source>
   <translation>Gradient</translation>
  </message>
  <message numerus="yes">
   <source>has %n {column|columns}, but needs %1: one for each column of %2</source>
   <translation>
    <numerusform>hat %n Spalte, braucht aber %1: eine je Spalte von %2</numerusform>
    <numerusform>hat %n Spalten, braucht aber %1: eine je Spalte von %2</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {column|columns}, but needs %1: one for each key</source>
   <translation>
    <numerusform>hat %n Spalte, braucht aber %1: eine je Key</numerusform>
    <numerusform>hat %n Spalten, braucht aber %1: eine je Key</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {head|heads}, but the first layer has %1</source>
   <translation>
    <numerusform>hat %n Kopf, die erste Schicht aber %1</numerusform>
    <numerusform>hat %n Köpfe, die erste Schicht aber %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {label|labels}, but needs %1: one for each column of %2</source>
   <translation>
    <numerusform>hat %n Namen, braucht aber %1: einen je Spalte von %2</numerusform>
    <numerusform>hat %n Namen, braucht aber %1: einen je Spalte von %2</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {number|numbers}, but needs %1: one for each column of %2</source>
   <translation>
    <numerusform>hat %n Zahl, braucht aber %1: eine je Spalte von %2</numerusform>
    <numerusform>hat %n Zahlen, braucht aber %1: eine je Spalte von %2</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {row|rows}, but needs %1: one for each column of %2</source>
   <translation>
    <numerusform>hat %n Zeile, braucht aber %1: eine je Spalte von %2</numerusform>
    <numerusform>hat %n Zeilen, braucht aber %1: eine je Spalte von %2</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {row|rows}, but needs %1: one for each context token</source>
   <translation>
    <numerusform>hat %n Zeile, braucht aber %1: eine je Kontext-Token</numerusform>
    <numerusform>hat %n Zeilen, braucht aber %1: eine je Kontext-Token</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {row|rows}, but needs %1: one for each query</source>
   <translation>
    <numerusform>hat %n Zeile, braucht aber %1: eine je Query</numerusform>
    <numerusform>hat %n Zeilen, braucht aber %1: eine je Query</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {row|rows}, but needs %1: one for each token</source>
   <translation>
    <numerusform>hat %n Zeile, braucht aber %1: eine je Token</numerusform>
    <numerusform>hat %n Zeilen, braucht aber %1: eine je Token</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {row|rows}, but needs %1: one for each value column of every head</source>
   <translation>
    <numerusform>hat %n Zeile, braucht aber %1: eine je Value-Spalte jedes Kopfs</numerusform>
    <numerusform>hat %n Zeilen, braucht aber %1: eine je Value-Spalte jedes Kopfs</numerusform>
   </translation>
  </message>
  <message>
   <source>hat</source>
   <translation>Dach</translation>
  </message>
  <message>
   <source>head</source>
   <comment>its output in a formula</comment>
   <translation>Kopf</translation>
  </message>
  <message>
   <source>head %1</source>
   <translation>Kopf %1</translation>
  </message>
  <message>
   <source>heads that share keys need queries of one width, but this head’s is %1 and head %2’s is %3</source>
   <translation>Köpfe mit geteilten Keys brauchen dieselbe Query-Breite, dieser Kopf hat aber %1 und Kopf %2 hat %3</translation>
  </message>
  <message>
   <source>heads that share keys need queries that are all given directly or all projected</source>
   <translation>bei Köpfen mit geteilten Keys müssen die Queries alle direkt vorgegeben oder alle projiziert sein</translation>
  </message>
  <message>
   <source>heads that share values need values of one width, but head %1’s is %2 and its group’s %3</source>
   <translation>Köpfe mit geteilten Values brauchen dieselbe Value-Breite, Kopf %1 hat aber %2 und seine Gruppe %3</translation>
  </message>
  <message>
   <source>hidden unit</source>
   <translation>Neuron</translation>
  </message>
  <message>
   <source>how far each unit opens</source>
   <translation>wie weit jedes Neuron öffnet</translation>
  </message>
  <message>
   <source>how well a query meets a key</source>
   <translation>wie ein Key zur Query passt</translation>
  </message>
  <message>
   <source>how well each word would follow</source>
   <translation>wie gut jedes Wort folgen würde</translation>
  </message>
  <message>
   <source>how well they match</source>
   <translation>wie gut es passt</translation>
  </message>
  <message>
   <source>in cross-attention a query has no value of its own to move from</source>
   <translation>bei Cross-Attention hat eine Query keinen eigenen Value, von dem sie sich entfernen könnte</translation>
  </message>
  <message>
   <source>in-out: a row per input, as in the paper</source>
   <translation>in-out: eine Zeile je Eingabe, wie im Paper</translation>
  </message>
  <message>
   <source>is %1×%2, but needs to be %3×%4: %5</source>
   <translation>hat die Form %1×%2, braucht aber %3×%4: %5</translation>
  </message>
  <message>
   <source>is about</source>
   <translation>ungefähr</translation>
  </message>
  <message>
   <source>is added</source>
   <translation>wird addiert</translation>
  </message>
  <message>
   <source>is at least</source>
   <translation>größer gleich</translation>
  </message>
  <message>
   <source>is at most</source>
   <translation>kleiner gleich</translation>
  </message>
  <message>
   <source>is greater than</source>
   <translation>größer als</translation>
  </message>
  <message>
   <source>is less than</source>
   <translation>kleiner als</translation>
  </message>
  <message>
   <source>is missing</source>
   <translation>fehlt</translation>
  </message>
  <message>
   <source>is missing, and %1 needs it</source>
   <translation>fehlt, wird aber von %1 gebraucht</translation>
  </message>
  <message>
   <source>it cannot start from training steps; train the scene instead</source>
   <translation>sie kann nicht mit Trainingsschritten beginnen; trainieren Sie stattdessen die Szene</translation>
  </message>
  <message numerus="yes">
   <source>it has %n {head|heads} and the limit is %1</source>
   <translation>
    <numerusform>sie hat %n Kopf, die Grenze ist %1</numerusform>
    <numerusform>sie hat %n Köpfe, die Grenze ist %1</numerusform>
   </translation>
  </message>
  <message>
   <source>it is damaged or cut short</source>
   <translation>beschädigt oder unvollständig</translation>
  </message>
  <message>
   <source>it is nested more than %1 deep</source>
   <translation>mehr als %1 Ebenen tief verschachtelt</translation>
  </message>
  <message>
   <source>it is not a file</source>
   <translation>es ist keine Datei</translation>
  </message>
  <message>
   <source>it is read-only</source>
   <translation>die Datei ist schreibgeschützt</translation>
  </message>
  <message>
   <source>it needs a row per token</source>
   <translation>nötig ist eine Zeile je Token</translation>
  </message>
  <message>
   <source>it starts solved</source>
   <translation>sie ist von Anfang an gelöst</translation>
  </message>
  <message>
   <source>it unpacks to more than %1 MB</source>
   <translation>entpackt größer als %1 MB</translation>
  </message>
  <message>
   <source>it was saved without the model’s numbers</source>
   <translation>sie wurde ohne die Zahlen des Modells gespeichert</translation>
  </message>
  <message>
   <source>its columns add up to 1, and its rows do not; it needs a row per query</source>
   <translation>die Spalten ergeben je 1, die Zeilen nicht; nötig ist eine Zeile je Query</translation>
  </message>
  <message>
   <source>its columns do not all match %1’s labels: %2</source>
   <translation>nicht alle Spalten passen zu den Namen von %1: %2</translation>
  </message>
  <message>
   <source>its columns do not all match %1’s tokens: %2</source>
   <translation>nicht alle Spalten passen zu den Tokens von %1: %2</translation>
  </message>
  <message>
   <source>its columns do not all match %1’s traits: %2</source>
   <translation>nicht alle Spalten passen zu den Merkmalen von %1: %2</translation>
  </message>
  <message>
   <source>its data lies past the end of the file, which may have been cut short</source>
   <translation>die Daten liegen hinter dem Ende der Datei, die vielleicht unvollständig ist</translation>
  </message>
  <message>
   <source>its features are no longer the model’s</source>
   <translation>ihre Merkmale sind nicht mehr die des Modells</translation>
  </message>
  <message>
   <source>its folder does not exist</source>
   <translation>der Ordner existiert nicht</translation>
  </message>
  <message>
   <source>its head has been removed</source>
   <translation>der zugehörige Kopf wurde entfernt</translation>
  </message>
  <message>
   <source>its layer has been removed</source>
   <translation>die zugehörige Schicht wurde entfernt</translation>
  </message>
  <message>
   <source>its names do not all match the scene’s tokens: %1</source>
   <translation>die Namen passen nicht alle zu den Tokens der Szene: %1</translation>
  </message>
  <message>
   <source>its rows do not all match %1’s labels: %2</source>
   <translation>nicht alle Zeilen passen zu den Namen von %1: %2</translation>
  </message>
  <message>
   <source>its rows do not all match %1’s tokens: %2</source>
   <translation>nicht alle Zeilen passen zu den Tokens von %1: %2</translation>
  </message>
  <message>
   <source>its rows do not all match %1’s traits: %2</source>
   <translation>nicht alle Zeilen passen zu den Merkmalen von %1: %2</translation>
  </message>
  <message>
   <source>its scores are divided by %1</source>
   <translation>ihre Scores werden durch %1 geteilt</translation>
  </message>
  <message numerus="yes">
   <source>its shape does not match its %n {byte|bytes} of data</source>
   <translation>
    <numerusform>die Form passt nicht zu %n Byte an Daten</numerusform>
    <numerusform>die Form passt nicht zu %n Bytes an Daten</numerusform>
   </translation>
  </message>
  <message>
   <source>its shape in the first layer</source>
   <translation>die Form in der ersten Schicht</translation>
  </message>
  <message>
   <source>its shape, %1, does not divide into %2 equal parts; check the number of heads</source>
   <translation>die Form %1 lässt sich nicht in %2 gleiche Teile zerlegen; prüfen Sie die Zahl der Köpfe</translation>
  </message>
  <message>
   <source>its size is not known yet</source>
   <translation>die Größe ist noch nicht bekannt</translation>
  </message>
  <message>
   <source>its tokens are no longer the model’s</source>
   <translation>ihre Tokens sind nicht mehr die des Modells</translation>
  </message>
  <message>
   <source>key groups</source>
   <translation>Key-Gruppen</translation>
  </message>
  <message>
   <source>key:</source>
   <translation>Key:</translation>
  </message>
  <message>
   <source>keys and values</source>
   <translation>Keys und Values</translation>
  </message>
  <message>
   <source>layer %1</source>
   <translation>Schicht %1</translation>
  </message>
  <message>
   <source>layers count from 1</source>
   <translation>Schichten zählen ab 1</translation>
  </message>
  <message>
   <source>learnt for each distance</source>
   <translation>für jeden Abstand gelernt</translation>
  </message>
  <message>
   <source>letters, such as %1,</source>
   <translation>Zeichen wie %1</translation>
  </message>
  <message>
   <source>line %1</source>
   <translation>Zeile %1</translation>
  </message>
  <message>
   <source>line %1, column %2</source>
   <translation>Zeile %1, Spalte %2</translation>
  </message>
  <message>
   <source>line %1: %2</source>
   <translation>Zeile %1: %2</translation>
  </message>
  <message>
   <source>lookup</source>
   <comment>a function in a formula</comment>
   <translation>Auswahl</translation>
  </message>
  <message>
   <source>makes the keys</source>
   <translation>bildet die Keys</translation>
  </message>
  <message>
   <source>makes the queries</source>
   <translation>bildet die Queries</translation>
  </message>
  <message>
   <source>makes the values</source>
   <translation>bildet die Values</translation>
  </message>
  <message>
   <source>marks</source>
   <translation>Ergebnisse</translation>
  </message>
  <message>
   <source>masked</source>
   <translation>maskiert</translation>
  </message>
  <message>
   <source>masked needs cells of the weights, such as weights[#1,*]</source>
   <translation>masked braucht Zellen der Gewichte, etwa weights[#1,*]</translation>
  </message>
  <message>
   <source>matrices</source>
   <translation>Matrizen</translation>
  </message>
  <message>
   <source>matrix</source>
   <translation>Matrix</translation>
  </message>
  <message>
   <source>max is the query’s largest score</source>
   <translation>max ist der größte Score der Query</translation>
  </message>
  <message>
   <source>max of each query</source>
   <translation>max je Query</translation>
  </message>
  <message>
   <source>mean</source>
   <comment>a function in a formula</comment>
   <translation>Mittel</translation>
  </message>
  <message>
   <source>mean largest weight</source>
   <translation>mittleres größtes Gewicht</translation>
  </message>
  <message>
   <source>merge %1 is not a pair</source>
   <translation>Merge %1 ist kein Paar</translation>
  </message>
  <message>
   <source>minus</source>
   <translation>minus</translation>
  </message>
  <message>
   <source>mixes the heads</source>
   <translation>mischt die Köpfe</translation>
  </message>
  <message>
   <source>more data follows the array; save several arrays with numpy.savez</source>
   <translation>auf das Array folgen weitere Daten; speichern Sie mehrere Arrays mit numpy.savez</translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n key {column|columns} in all heads together</source>
   <translation>
    <numerusform>mehr als die Grenze von %n Key-Spalte in allen Köpfen zusammen</numerusform>
    <numerusform>mehr als die Grenze von %n Key-Spalten in allen Köpfen zusammen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n value {column|columns} in all heads together</source>
   <translation>
    <numerusform>mehr als die Grenze von %n Value-Spalte in allen Köpfen zusammen</numerusform>
    <numerusform>mehr als die Grenze von %n Value-Spalten in allen Köpfen zusammen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {byte|bytes} in one text</source>
   <translation>
    <numerusform>mehr als die Grenze von %n Byte in einem Text</numerusform>
    <numerusform>mehr als die Grenze von %n Bytes in einem Text</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {byte|bytes} of blanks or numbers in a row</source>
   <translation>
    <numerusform>mehr als die Grenze von %n Byte an Leerraum oder Zahlen am Stück</numerusform>
    <numerusform>mehr als die Grenze von %n Bytes an Leerraum oder Zahlen am Stück</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {column|columns}</source>
   <translation>
    <numerusform>mehr als die Grenze von %n Spalte</numerusform>
    <numerusform>mehr als die Grenze von %n Spalten</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {entry|entries}</source>
   <translation>
    <numerusform>mehr als die Grenze von %n Eintrag</numerusform>
    <numerusform>mehr als die Grenze von %n Einträgen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {feature|features}</source>
   <translation>
    <numerusform>mehr als die Grenze von %n Merkmal</numerusform>
    <numerusform>mehr als die Grenze von %n Merkmalen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {head|heads}</source>
   <translation>
    <numerusform>mehr als die Grenze von %n Kopf</numerusform>
    <numerusform>mehr als die Grenze von %n Köpfen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {level|levels} of nesting</source>
   <translation>
    <numerusform>mehr als die Grenze von %n Verschachtelungsebene</numerusform>
    <numerusform>mehr als die Grenze von %n Verschachtelungsebenen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {row|rows}</source>
   <translation>
    <numerusform>mehr als die Grenze von %n Zeile</numerusform>
    <numerusform>mehr als die Grenze von %n Zeilen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {token|tokens}</source>
   <translation>
    <numerusform>mehr als die Grenze von %n Token</numerusform>
    <numerusform>mehr als die Grenze von %n Tokens</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {value|values} outside matrices</source>
   <translation>
    <numerusform>mehr als die Grenze von %n Wert außerhalb von Matrizen</numerusform>
    <numerusform>mehr als die Grenze von %n Werten außerhalb von Matrizen</numerusform>
   </translation>
  </message>
  <message>
   <source>must be %1×%2</source>
   <translation>muss die Form %1×%2 haben</translation>
  </message>
  <message>
   <source>must be [first, last]</source>
   <translation>muss die Form [Anfang, Ende] haben</translation>
  </message>
  <message>
   <source>must be [low, high], with low below high</source>
   <translation>muss die Form [Minimum, Maximum] haben, mit dem Minimum unter dem Maximum</translation>
  </message>
  <message>
   <source>must be a positive number</source>
   <translation>muss eine positive Zahl sein</translation>
  </message>
  <message>
   <source>must be a single row of numbers</source>
   <translation>muss eine einzelne Zeile von Zahlen sein</translation>
  </message>
  <message>
   <source>must be as in the first layer</source>
   <translation>muss wie in der ersten Schicht sein</translation>
  </message>
  <message>
   <source>must be from 0 to %1</source>
   <translation>muss zwischen 0 und %1 liegen</translation>
  </message>
  <message>
   <source>must be from 1 to %1</source>
   <translation>muss zwischen 1 und %1 liegen</translation>
  </message>
  <message>
   <source>must be weights, output, combined, block_output or probabilities</source>
   <translation>muss weights, output, combined, block_output oder probabilities sein</translation>
  </message>
  <message>
   <source>must have from 1 to %1 characters</source>
   <translation>muss 1 bis %1 Zeichen haben</translation>
  </message>
  <message>
   <source>must lie before the last step taken</source>
   <translation>muss vor dem letzten Schritt liegen</translation>
  </message>
  <message>
   <source>must name another head, which has keys and values of its own</source>
   <translation>muss einen anderen Kopf nennen, der eigene Keys und Values hat</translation>
  </message>
  <message numerus="yes">
   <source>must name {the one token|each of the %n tokens} once</source>
   <translation>
    <numerusform>muss das eine Token genau einmal nennen</numerusform>
    <numerusform>muss jedes der %n Tokens genau einmal nennen</numerusform>
   </translation>
  </message>
  <message>
   <source>needs "weights_of"; a head has its own "score_bias"</source>
   <translation>braucht „weights_of“; ein Kopf hat sein eigenes „score_bias“</translation>
  </message>
  <message numerus="yes">
   <source>needs %n {number|numbers} for the steps taken</source>
   <translation>
    <numerusform>braucht %n Zahl für die bisherigen Schritte</numerusform>
    <numerusform>braucht %n Zahlen für die bisherigen Schritte</numerusform>
   </translation>
  </message>
  <message>
   <source>needs a number for each token</source>
   <translation>braucht eine Zahl je Token</translation>
  </message>
  <message>
   <source>needs w_gate</source>
   <translation>braucht w_gate</translation>
  </message>
  <message>
   <source>needs w_o</source>
   <translation>braucht w_o</translation>
  </message>
  <message>
   <source>negatives are held back</source>
   <translation>Negatives wird gebremst</translation>
  </message>
  <message>
   <source>new output</source>
   <translation>neue Ausgabe</translation>
  </message>
  <message>
   <source>new query</source>
   <translation>neue Query</translation>
  </message>
  <message>
   <source>next layer</source>
   <translation>nächste Schicht</translation>
  </message>
  <message>
   <source>no</source>
   <translation>nein</translation>
  </message>
  <message>
   <source>no input may move</source>
   <translation>keine Eingabe ist veränderbar</translation>
  </message>
  <message>
   <source>no norm</source>
   <translation>ohne Norm</translation>
  </message>
  <message>
   <source>no number has a target</source>
   <translation>keine Zahl hat einen Zielwert</translation>
  </message>
  <message>
   <source>no printer is set up; Export writes a PDF</source>
   <translation>kein Drucker ist eingerichtet; „Exportieren“ schreibt ein PDF</translation>
  </message>
  <message>
   <source>no secure connection to %1 could be made: %2</source>
   <translation>keine sichere Verbindung zu %1 möglich: %2</translation>
  </message>
  <message>
   <source>no solution was found for the challenge</source>
   <translation>für die Aufgabe wurde keine Lösung gefunden</translation>
  </message>
  <message>
   <source>none</source>
   <translation>keine</translation>
  </message>
  <message>
   <source>none</source>
   <comment>of the keys, since all are masked</comment>
   <translation>keiner</translation>
  </message>
  <message>
   <source>none is negative</source>
   <translation>keiner ist negativ</translation>
  </message>
  <message>
   <source>none; sinusoidal, added to x; rope and rope_interleaved, which turn q and k; or alibi</source>
   <translation>none; sinusoidal, zu x addiert; rope und rope_interleaved, die q und k drehen; oder alibi</translation>
  </message>
  <message>
   <source>norm</source>
   <translation>Norm</translation>
  </message>
  <message>
   <source>norm, feed-forward</source>
   <translation>Norm, Feedforward</translation>
  </message>
  <message>
   <source>not a .npy array; write it with numpy.save</source>
   <translation>kein .npy-Array; schreiben Sie es mit numpy.save</translation>
  </message>
  <message>
   <source>not a safetensors file, or cut short: its header claims %1 bytes</source>
   <translation>keine safetensors-Datei oder unvollständig: der Header gibt %1 Bytes an</translation>
  </message>
  <message>
   <source>not in this scene</source>
   <translation>nicht in dieser Szene</translation>
  </message>
  <message>
   <source>not marked: %1</source>
   <translation>nicht ausgewertet: %1</translation>
  </message>
  <message>
   <source>not scaled (dashed)</source>
   <translation>unskaliert (gestrichelt)</translation>
  </message>
  <message>
   <source>not valid JSON: %1</source>
   <translation>kein gültiges JSON: %1</translation>
  </message>
  <message>
   <source>note: %1</source>
   <translation>Hinweis: %1</translation>
  </message>
  <message>
   <source>numbers in a query or key</source>
   <translation>Zahlen je Query oder Key</translation>
  </message>
  <message>
   <source>numbers must be finite</source>
   <translation>Zahlen müssen endlich sein</translation>
  </message>
  <message>
   <source>one cell is needed here, such as %1</source>
   <translation>hier ist eine einzelne Zelle nötig, etwa %1</translation>
  </message>
  <message>
   <source>only the outlined are new</source>
   <translation>nur Umrandetes ist neu</translation>
  </message>
  <message>
   <source>open bracket %1 close bracket</source>
   <translation>Klammer auf %1 Klammer zu</translation>
  </message>
  <message>
   <source>or drop or paste one here</source>
   <translation>oder hier ablegen oder einfügen</translation>
  </message>
  <message>
   <source>others</source>
   <translation>andere</translation>
  </message>
  <message>
   <source>out-in: a row per output, as in PyTorch</source>
   <translation>out-in: eine Zeile je Ausgabe, wie in PyTorch</translation>
  </message>
  <message>
   <source>outlined: new</source>
   <translation>umrandet: neu</translation>
  </message>
  <message>
   <source>output</source>
   <translation>Ausgabe</translation>
  </message>
  <message>
   <source>over</source>
   <translation>durch</translation>
  </message>
  <message>
   <source>pale: the model’s own</source>
   <translation>blass: die Werte des Modells</translation>
  </message>
  <message>
   <source>place %1</source>
   <translation>Position %1</translation>
  </message>
  <message>
   <source>plus</source>
   <translation>plus</translation>
  </message>
  <message>
   <source>pooled weights are for reading, and change nothing that is written</source>
   <translation>zusammengefasste Gewichte dienen dem Lesen und ändern nichts am Geschriebenen</translation>
  </message>
  <message>
   <source>prime</source>
   <translation>Strich</translation>
  </message>
  <message>
   <source>query</source>
   <translation>Query</translation>
  </message>
  <message>
   <source>query:</source>
   <translation>Query:</translation>
  </message>
  <message>
   <source>rate</source>
   <translation>Lernrate</translation>
  </message>
  <message>
   <source>reading needs one row of q, k, v, weights or output</source>
   <translation>reading braucht eine Zeile von q, k, v, weights oder output</translation>
  </message>
  <message>
   <source>repeated %1</source>
   <translation>mehrfach: %1</translation>
  </message>
  <message>
   <source>replace the stream</source>
   <translation>Strom ersetzen</translation>
  </message>
  <message>
   <source>replaces</source>
   <translation>ersetzt</translation>
  </message>
  <message>
   <source>row %1 counts 0, 1, 2, so it could be column numbers or data; delete it, or write its first cell as 0.0 to keep it</source>
   <translation>Zeile %1 zählt 0, 1, 2 und könnte Spaltennummern oder Daten enthalten; löschen Sie sie, oder schreiben Sie 0.0 in ihre erste Zelle, um sie zu behalten</translation>
  </message>
  <message numerus="yes">
   <source>row %1 has %n {entry|entries}, but row 1 has %2</source>
   <translation>
    <numerusform>Zeile %1 hat %n Eintrag, Zeile 1 aber %2</numerusform>
    <numerusform>Zeile %1 hat %n Einträge, Zeile 1 aber %2</numerusform>
   </translation>
  </message>
  <message>
   <source>row %1 is empty</source>
   <translation>Zeile %1 ist leer</translation>
  </message>
  <message>
   <source>row %1 must be a list in [ ]</source>
   <translation>Zeile %1 muss eine Liste in [ ] sein</translation>
  </message>
  <message>
   <source>row %1, column %2 is not a finite number</source>
   <translation>Zeile %1, Spalte %2 ist keine endliche Zahl</translation>
  </message>
  <message>
   <source>row %1, column %2: %3</source>
   <translation>Zeile %1, Spalte %2: %3</translation>
  </message>
  <message>
   <source>row %1, column %2: %3 is not a finite number</source>
   <translation>Zeile %1, Spalte %2: %3 ist keine endliche Zahl</translation>
  </message>
  <message>
   <source>row %1, column %2: a mask has 0 and 1, or else 0 and -inf, but this is %3</source>
   <translation>Zeile %1, Spalte %2: eine Maske enthält 0 und 1 oder 0 und -inf, hier steht aber %3</translation>
  </message>
  <message>
   <source>row %1, column %2: a weight is from 0 to 1</source>
   <translation>Zeile %1, Spalte %2: ein Gewicht liegt zwischen 0 und 1</translation>
  </message>
  <message>
   <source>row %1, column %2: attention weights are not negative, but this is %3; save them after the softmax</source>
   <translation>Zeile %1, Spalte %2: Attention-Gewichte sind nicht negativ, hier steht aber %3; speichern Sie sie nach dem Softmax</translation>
  </message>
  <message>
   <source>row %1, column %2: expected a number in every entry</source>
   <translation>Zeile %1, Spalte %2: jeder Eintrag muss eine Zahl sein</translation>
  </message>
  <message>
   <source>row %1, column %2: expected true or false in every entry</source>
   <translation>Zeile %1, Spalte %2: jeder Eintrag muss true oder false sein</translation>
  </message>
  <message>
   <source>row %1: a cell is longer than the limit of %2 MB, or a quotation mark is never closed</source>
   <translation>Zeile %1: eine Zelle ist länger als die Grenze von %2 MB, oder ein Anführungszeichen wird nie geschlossen</translation>
  </message>
  <message>
   <source>row %1: a quotation mark is never closed</source>
   <translation>Zeile %1: ein Anführungszeichen wird nie geschlossen</translation>
  </message>
  <message>
   <source>row %1: cell %2 is damaged</source>
   <translation>Zeile %1: Zelle %2 ist beschädigt</translation>
  </message>
  <message>
   <source>row %1: column %2 has no heading, but rows below have a cell there</source>
   <translation>Zeile %1: Spalte %2 hat keine Überschrift, aber Zeilen darunter haben dort eine Zelle</translation>
  </message>
  <message>
   <source>row %1: the sheet repeats more text than a file of this size may</source>
   <translation>Zeile %1: das Blatt wiederholt mehr Text, als eine Datei dieser Größe darf</translation>
  </message>
  <message>
   <source>rows %1 and %2</source>
   <translation>Zeilen %1 und %2</translation>
  </message>
  <message>
   <source>rows of true and false</source>
   <translation>Zeilen aus true und false</translation>
  </message>
  <message>
   <source>say what to export: --figure NAME, --all or --lesson</source>
   <translation>geben Sie an, was exportiert werden soll: --figure NAME, --all oder --lesson</translation>
  </message>
  <message>
   <source>scaled</source>
   <translation>skaliert</translation>
  </message>
  <message>
   <source>scene</source>
   <translation>Szene</translation>
  </message>
  <message>
   <source>scores and blend</source>
   <translation>Scores und Mischung</translation>
  </message>
  <message>
   <source>seat %1</source>
   <translation>Platz %1</translation>
  </message>
  <message>
   <source>see the manual</source>
   <translation>siehe Handbuch</translation>
  </message>
  <message>
   <source>share</source>
   <translation>Anteil</translation>
  </message>
  <message>
   <source>share needs either -o FILE.html or --link ADDRESS</source>
   <translation>share braucht entweder -o FILE.html oder --link ADDRESS</translation>
  </message>
  <message>
   <source>sheet %1: %2</source>
   <translation>Blatt %1: %2</translation>
  </message>
  <message>
   <source>shifted by the pattern</source>
   <translation>vom Muster verschoben</translation>
  </message>
  <message>
   <source>slope</source>
   <comment>in a formula</comment>
   <translation>Steigung</translation>
  </message>
  <message>
   <source>some subtract max</source>
   <translation>teils minus max</translation>
  </message>
  <message>
   <source>some subtract their largest score</source>
   <translation>teils wird der größte Score abgezogen</translation>
  </message>
  <message>
   <source>standard output: cannot be written: %1</source>
   <translation>Standardausgabe: kann nicht geschrieben werden: %1</translation>
  </message>
  <message>
   <source>step %1</source>
   <translation>Schritt %1</translation>
  </message>
  <message>
   <source>step %1 is not one of the steps 1 to %2</source>
   <translation>Schritt %1 ist keiner der Schritte 1 bis %2</translation>
  </message>
  <message>
   <source>step %1 of the lesson needs attention: %2</source>
   <translation>Schritt %1 der Lektion muss überarbeitet werden: %2</translation>
  </message>
  <message>
   <source>steps</source>
   <translation>Schritte</translation>
  </message>
  <message>
   <source>stretches each column</source>
   <translation>streckt jede Spalte</translation>
  </message>
  <message>
   <source>switched off</source>
   <translation>ausgeschaltet</translation>
  </message>
  <message>
   <source>tensor "%1"</source>
   <translation>Tensor „%1“</translation>
  </message>
  <message>
   <source>tensor "%1" has the shape %2, but config.json implies %3</source>
   <translation>Tensor „%1“ hat die Form %2, laut config.json aber %3</translation>
  </message>
  <message>
   <source>tensor "%1" has the unsupported type "%2"</source>
   <translation>Tensor „%1“ hat den nicht unterstützten Typ „%2“</translation>
  </message>
  <message>
   <source>tensor "%1" holds integers; quantised models are not supported</source>
   <translation>Tensor „%1“ enthält Ganzzahlen; quantisierte Modelle werden nicht unterstützt</translation>
  </message>
  <message>
   <source>text (default), or json</source>
   <translation>text (Standard) oder json</translation>
  </message>
  <message>
   <source>text (default), or latex for math mode</source>
   <translation>text (Standard) oder latex für den Mathematikmodus</translation>
  </message>
  <message>
   <source>the "%1" "%2" is not supported</source>
   <translation>„%1“ vom Typ „%2“ wird nicht unterstützt</translation>
  </message>
  <message>
   <source>the "tokenizer_class" "%1" is not supported</source>
   <translation>die „tokenizer_class“ „%1“ wird nicht unterstützt</translation>
  </message>
  <message>
   <source>the .npy header has no readable "%1"</source>
   <translation>im .npy-Header fehlt ein lesbares „%1“</translation>
  </message>
  <message numerus="yes">
   <source>the .npy header is longer than the limit of %n {byte|bytes}</source>
   <translation>
    <numerusform>der .npy-Header überschreitet die Grenze von %n Byte</numerusform>
    <numerusform>der .npy-Header überschreitet die Grenze von %n Bytes</numerusform>
   </translation>
  </message>
  <message>
   <source>the [ after %1 is never closed</source>
   <translation>die [ nach %1 wird nie geschlossen</translation>
  </message>
  <message>
   <source>the activation "%1" is not supported</source>
   <translation>die Aktivierung „%1“ wird nicht unterstützt</translation>
  </message>
  <message>
   <source>the answer has more than 15 digits</source>
   <translation>die Antwort hat mehr als 15 Stellen</translation>
  </message>
  <message>
   <source>the architecture "%1" is not supported; "model_type" must be one of %2</source>
   <translation>die Architektur „%1“ wird nicht unterstützt; für „model_type“ sind möglich: %2</translation>
  </message>
  <message>
   <source>the array ends early; the file may have been cut short</source>
   <translation>das Array endet zu früh; die Datei ist vielleicht unvollständig</translation>
  </message>
  <message numerus="yes">
   <source>the array is %1, but a scene has at most %n {head|heads}</source>
   <translation>
    <numerusform>das Array hat die Form %1, eine Szene aber höchstens %n Kopf</numerusform>
    <numerusform>das Array hat die Form %1, eine Szene aber höchstens %n Köpfe</numerusform>
   </translation>
  </message>
  <message>
   <source>the array is %1, which holds a whole batch; save one example of it</source>
   <translation>das Array hat die Form %1 und enthält einen ganzen Batch; speichern Sie ein Beispiel daraus</translation>
  </message>
  <message>
   <source>the array is empty</source>
   <translation>das Array ist leer</translation>
  </message>
  <message>
   <source>the array is larger than the limit of %1 MB</source>
   <translation>das Array überschreitet die Grenze von %1 MB</translation>
  </message>
  <message>
   <source>the array's type %1 is not a plain number; save array.astype(float)</source>
   <translation>der Typ %1 des Arrays ist keine einfache Zahl; speichern Sie array.astype(float)</translation>
  </message>
  <message>
   <source>the bias</source>
   <translation>Bias</translation>
  </message>
  <message>
   <source>the blend each ends up with</source>
   <translation>die fertige Mischung</translation>
  </message>
  <message>
   <source>the cell is empty; fill it in, or skip its row or column</source>
   <translation>die Zelle ist leer; füllen Sie sie aus oder überspringen Sie ihre Zeile oder Spalte</translation>
  </message>
  <message>
   <source>the choices are %1</source>
   <translation>möglich sind %1</translation>
  </message>
  <message>
   <source>the clipboard holds no picture</source>
   <translation>die Zwischenablage enthält kein Bild</translation>
  </message>
  <message>
   <source>the columns of K</source>
   <translation>Spalten von K</translation>
  </message>
  <message>
   <source>the columns of Q</source>
   <translation>Spalten von Q</translation>
  </message>
  <message>
   <source>the columns of V</source>
   <translation>Spalten von V</translation>
  </message>
  <message>
   <source>the combined columns</source>
   <translation>Spalten der Gesamtausgabe</translation>
  </message>
  <message>
   <source>the command %1 must come before its options</source>
   <translation>der Befehl %1 muss vor seinen Optionen stehen</translation>
  </message>
  <message>
   <source>the commas can be read in several ways; put each label in quotes</source>
   <translation>die Kommas sind mehrdeutig; setzen Sie jeden Namen in Anführungszeichen</translation>
  </message>
  <message>
   <source>the connection to %1 broke during %2</source>
   <translation>die Verbindung zu %1 brach während der Übertragung von %2 ab</translation>
  </message>
  <message>
   <source>the custom mask was drawn for other tokens than %1; set the mask to none or causal, then load</source>
   <translation>die eigene Maske wurde für andere Tokens als %1 gezeichnet; setzen Sie die Maske auf none oder causal und laden Sie dann</translation>
  </message>
  <message>
   <source>the edited layer no longer fits the rest of the model</source>
   <translation>die bearbeitete Schicht passt nicht mehr zum Rest des Modells</translation>
  </message>
  <message>
   <source>the encoder’s result</source>
   <translation>das Ergebnis des Encoders</translation>
  </message>
  <message>
   <source>the file holds no arrays</source>
   <translation>die Datei enthält keine Arrays</translation>
  </message>
  <message>
   <source>the file is cut short, has a password, or is not the zip archive that .npz and .xlsx files are</source>
   <translation>die Datei ist unvollständig, passwortgeschützt oder kein ZIP-Archiv, wie es .npz- und .xlsx-Dateien sind</translation>
  </message>
  <message>
   <source>the file is empty</source>
   <translation>die Datei ist leer</translation>
  </message>
  <message>
   <source>the first layer has none, and all layers are built alike</source>
   <translation>fehlt in der ersten Schicht, und alle Schichten sind gleich aufgebaut</translation>
  </message>
  <message>
   <source>the first layer’s labels serve every layer</source>
   <translation>die Namen der ersten Schicht gelten für alle Schichten</translation>
  </message>
  <message>
   <source>the font %1, which the scene’s text needs, cannot be put into a file</source>
   <translation>die Schrift %1, die der Text der Szene braucht, lässt sich nicht einbetten</translation>
  </message>
  <message>
   <source>the fraction %1 over %2, end of fraction,</source>
   <translation>der Bruch %1 durch %2, Ende des Bruchs,</translation>
  </message>
  <message>
   <source>the further away, the lower</source>
   <translation>je ferner, desto niedriger</translation>
  </message>
  <message>
   <source>the goal is met already; go back to before the run to export it</source>
   <translation>das Ziel ist schon erreicht; gehen Sie zum Exportieren vor den Lauf zurück</translation>
  </message>
  <message>
   <source>the heads of one layer need more than the limit of %1 MB</source>
   <translation>die Köpfe einer Schicht überschreiten die Grenze von %1 MB</translation>
  </message>
  <message>
   <source>the heads' outputs</source>
   <translation>die Ausgaben der Köpfe</translation>
  </message>
  <message>
   <source>the heads’ outputs</source>
   <translation>Ausgaben der Köpfe</translation>
  </message>
  <message>
   <source>the hidden units</source>
   <translation>Neuronen</translation>
  </message>
  <message>
   <source>the hub's file server %1</source>
   <translation>Hub-Dateiserver %1</translation>
  </message>
  <message>
   <source>the image processor "%1" is not supported</source>
   <translation>der Bildprozessor „%1“ wird nicht unterstützt</translation>
  </message>
  <message>
   <source>the integral</source>
   <translation>das Integral</translation>
  </message>
  <message>
   <source>the key %1 appears twice</source>
   <translation>der Schlüssel %1 kommt zweimal vor</translation>
  </message>
  <message>
   <source>the key %1 is missing</source>
   <translation>der Schlüssel %1 fehlt</translation>
  </message>
  <message>
   <source>the keys of "added_tokens_decoder" must be token ids</source>
   <translation>die Schlüssel von „added_tokens_decoder“ müssen Token-IDs sein</translation>
  </message>
  <message>
   <source>the lesson has no "scenes"</source>
   <translation>die Lektion hat keine „scenes“</translation>
  </message>
  <message>
   <source>the lesson has no challenges</source>
   <translation>die Lektion hat keine Aufgaben</translation>
  </message>
  <message>
   <source>the link would have %1 characters, and the limit is %2; share a file</source>
   <translation>der Link hätte %1 Zeichen, die Grenze ist %2; teilen Sie eine Datei</translation>
  </message>
  <message>
   <source>the list is empty</source>
   <translation>die Liste ist leer</translation>
  </message>
  <message>
   <source>the lists are nested too deeply</source>
   <translation>die Listen sind zu tief verschachtelt</translation>
  </message>
  <message>
   <source>the loss depends on nothing that may learn</source>
   <translation>der Verlust hängt von nichts ab, was lernen darf</translation>
  </message>
  <message>
   <source>the loss has risen; try a smaller --rate than %1</source>
   <translation>der Verlust ist gestiegen; versuchen Sie eine kleinere --rate als %1</translation>
  </message>
  <message>
   <source>the mark in %1 could be for decimals or for thousands; use one decimal mark and no thousands separators</source>
   <translation>das Zeichen in %1 kann Dezimal- oder Tausendertrennzeichen sein; verwenden Sie ein einheitliches Dezimalzeichen und keine Tausendertrennung</translation>
  </message>
  <message>
   <source>the mask is %1, but needs to be %2×%3, a row for each query and a column for each key, or else one row</source>
   <translation>die Maske hat die Form %1, braucht aber %2×%3, eine Zeile je Query und eine Spalte je Key, oder nur eine Zeile</translation>
  </message>
  <message>
   <source>the name %1 is taken</source>
   <translation>der Name %1 ist schon vergeben</translation>
  </message>
  <message>
   <source>the next tokens are out of date: %1</source>
   <translation>die nächsten Tokens sind veraltet: %1</translation>
  </message>
  <message>
   <source>the page could not be started</source>
   <translation>die Seite konnte nicht begonnen werden</translation>
  </message>
  <message>
   <source>the picture could not be stored</source>
   <translation>das Bild konnte nicht gespeichert werden</translation>
  </message>
  <message>
   <source>the picture does not give its size</source>
   <translation>das Bild gibt seine Größe nicht an</translation>
  </message>
  <message>
   <source>the picture has %1 × %2 pixels, but this model reads %3 × %4</source>
   <translation>das Bild hat %1 × %2 Pixel, dieses Modell liest aber %3 × %4</translation>
  </message>
  <message>
   <source>the picture has %1 × %2 pixels; the limit is %3 million, or %4 million for a JPEG photo</source>
   <translation>das Bild hat %1 × %2 Pixel; die Grenze ist %3 Millionen, bei einem JPEG-Foto %4 Millionen</translation>
  </message>
  <message>
   <source>the picture has %1×%2 pixels, and the limit is %3 a side</source>
   <translation>das Bild hat %1×%2 Pixel, die Grenze ist %3 je Seite</translation>
  </message>
  <message>
   <source>the picture has %1×%2 pixels, and the limit is %3 million</source>
   <translation>das Bild hat %1×%2 Pixel, die Grenze ist %3 Millionen</translation>
  </message>
  <message>
   <source>the picture is damaged or cut short</source>
   <translation>das Bild ist beschädigt oder unvollständig</translation>
  </message>
  <message>
   <source>the picture is damaged or cut short at byte %1</source>
   <translation>das Bild ist bei Byte %1 beschädigt oder abgeschnitten</translation>
  </message>
  <message>
   <source>the picture is damaged, or of a kind that cannot be decoded</source>
   <translation>das Bild ist beschädigt oder hat ein nicht lesbares Format</translation>
  </message>
  <message>
   <source>the player for browsers is missing; put the zip’s player.html beside the program, or in a checkout run scripts/web</source>
   <translation>der Player für Browser fehlt; legen Sie player.html aus dem ZIP-Archiv neben das Programm oder führen Sie im Checkout scripts/web aus</translation>
  </message>
  <message>
   <source>the player is damaged; build or install it again</source>
   <translation>der Player ist beschädigt; bauen oder installieren Sie ihn neu</translation>
  </message>
  <message>
   <source>the printout is abridged with "..."; print array.tolist(), or save it with numpy.save</source>
   <translation>die Ausgabe ist mit „...“ gekürzt; geben Sie array.tolist() aus oder speichern Sie mit numpy.save</translation>
  </message>
  <message>
   <source>the probability of %1 must be from 0 to 1</source>
   <translation>die Wahrscheinlichkeit von %1 muss zwischen 0 und 1 liegen</translation>
  </message>
  <message>
   <source>the product</source>
   <translation>das Produkt</translation>
  </message>
  <message>
   <source>the prompt needs at least one word</source>
   <translation>der Prompt braucht mindestens ein Wort</translation>
  </message>
  <message>
   <source>the redirects for %1 are endless or unsafe</source>
   <translation>die Weiterleitungen für %1 sind endlos oder unsicher</translation>
  </message>
  <message>
   <source>the rest</source>
   <translation>der Rest</translation>
  </message>
  <message>
   <source>the rest of the model cannot run on this layer: %1</source>
   <translation>der Rest des Modells kann mit dieser Schicht nicht rechnen: %1</translation>
  </message>
  <message>
   <source>the results would take %1 MB, and the limit is %2 MB; use fewer tokens, hidden units or layers</source>
   <translation>die Ergebnisse bräuchten %1 MB, die Grenze ist %2 MB; verwenden Sie weniger Tokens, Neuronen oder Schichten</translation>
  </message>
  <message>
   <source>the root of %1</source>
   <translation>Wurzel aus %1</translation>
  </message>
  <message>
   <source>the root of %1, end of root,</source>
   <translation>Wurzel aus %1, Ende der Wurzel,</translation>
  </message>
  <message>
   <source>the safetensors header is not a JSON object</source>
   <translation>der safetensors-Header ist kein JSON-Objekt</translation>
  </message>
  <message>
   <source>the scene</source>
   <translation>die Szene</translation>
  </message>
  <message>
   <source>the scene in the address</source>
   <translation>die Szene in der Adresse</translation>
  </message>
  <message>
   <source>the scene in this page</source>
   <translation>die Szene in dieser Seite</translation>
  </message>
  <message>
   <source>the scene is no longer a layer of the model, so the model cannot write with it</source>
   <translation>die Szene ist keine Schicht des Modells mehr, also kann das Modell nicht mit ihr schreiben</translation>
  </message>
  <message>
   <source>the scene no longer has this text</source>
   <translation>die Szene enthält diesen Text nicht mehr</translation>
  </message>
  <message>
   <source>the scene would be larger than the limit of %1 MB</source>
   <translation>die Szene würde die Grenze von %1 MB überschreiten</translation>
  </message>
  <message>
   <source>the scenes’ predictions have more than the limit of %1 tokens in all</source>
   <translation>die Vorhersagen der Szenen haben zusammen mehr als die Grenze von %1 Tokens</translation>
  </message>
  <message>
   <source>the server gave no SHA-256 checksum for %1</source>
   <translation>der Server nannte keine SHA-256-Prüfsumme für %1</translation>
  </message>
  <message>
   <source>the server gave no size for %1</source>
   <translation>der Server nannte keine Größe für %1</translation>
  </message>
  <message>
   <source>the setting "%1": %2 is not supported</source>
   <translation>die Einstellung "%1": %2 wird nicht unterstützt</translation>
  </message>
  <message>
   <source>the settings are larger than the limit of %1 MB</source>
   <translation>die Einstellungen sind größer als die Grenze von %1 MB</translation>
  </message>
  <message>
   <source>the shape of %1</source>
   <translation>die Form von %1</translation>
  </message>
  <message>
   <source>the size in preprocessor_config.json is not the model's "image_size"</source>
   <translation>die Größe in preprocessor_config.json ist nicht die „image_size“ des Modells</translation>
  </message>
  <message>
   <source>the sliders’ range must go from low to high</source>
   <translation>der Bereich der Regler muss von klein nach groß gehen</translation>
  </message>
  <message>
   <source>the stream after attention</source>
   <translation>der Strom nach Attention</translation>
  </message>
  <message>
   <source>the stream after both steps</source>
   <translation>der Strom nach beiden Schritten</translation>
  </message>
  <message>
   <source>the stream into this layer</source>
   <translation>der Strom in diese Schicht</translation>
  </message>
  <message>
   <source>the sum</source>
   <translation>die Summe</translation>
  </message>
  <message numerus="yes">
   <source>the table has %n {column|columns}, but %1 needs %2 to match %3</source>
   <translation>
    <numerusform>die Tabelle hat %n Spalte, %1 braucht aber %2 (passend zu: %3)</numerusform>
    <numerusform>die Tabelle hat %n Spalten, %1 braucht aber %2 (passend zu: %3)</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>the table has %n {row|rows}, but %1 needs %2 to match %3</source>
   <translation>
    <numerusform>die Tabelle hat %n Zeile, %1 braucht aber %2 (passend zu: %3)</numerusform>
    <numerusform>die Tabelle hat %n Zeilen, %1 braucht aber %2 (passend zu: %3)</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>the table has more columns than the limit of %n {feature|features}</source>
   <translation>
    <numerusform>die Tabelle hat mehr Spalten als die Grenze von %n Merkmal</numerusform>
    <numerusform>die Tabelle hat mehr Spalten als die Grenze von %n Merkmalen</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>the table has more rows than the limit of %n {token|tokens}</source>
   <translation>
    <numerusform>die Tabelle hat mehr Zeilen als die Grenze von %n Token</numerusform>
    <numerusform>die Tabelle hat mehr Zeilen als die Grenze von %n Tokens</numerusform>
   </translation>
  </message>
  <message>
   <source>the table has no column of numbers</source>
   <translation>die Tabelle hat keine Spalte mit Zahlen</translation>
  </message>
  <message>
   <source>the table has no partner for %1’s %2</source>
   <translation>die Tabelle hat kein Gegenstück zu %2 aus %1</translation>
  </message>
  <message>
   <source>the table has no row of numbers</source>
   <translation>die Tabelle hat keine Zeile mit Zahlen</translation>
  </message>
  <message>
   <source>the table holds no numbers; row %1 ends with %2</source>
   <translation>die Tabelle enthält keine Zahlen; Zeile %1 endet mit %2</translation>
  </message>
  <message>
   <source>the table is empty</source>
   <translation>die Tabelle ist leer</translation>
  </message>
  <message numerus="yes">
   <source>the text has %n {character|characters}, more than the limit of %1</source>
   <translation>
    <numerusform>der Text hat %n Zeichen, mehr als die Grenze von %1</numerusform>
    <numerusform>der Text hat %n Zeichen, mehr als die Grenze von %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>the text has %n {token|tokens}, but %1 reads at most %2</source>
   <translation>
    <numerusform>der Text hat %n Token, %1 liest aber höchstens %2</numerusform>
    <numerusform>der Text hat %n Tokens, %1 liest aber höchstens %2</numerusform>
   </translation>
  </message>
  <message>
   <source>the text is empty: give the model a few words</source>
   <translation>der Text ist leer: geben Sie dem Modell ein paar Wörter</translation>
  </message>
  <message>
   <source>the text is longer than the limit of %1 words and marks</source>
   <translation>der Text überschreitet die Grenze von %1 Wörtern und Satzzeichen</translation>
  </message>
  <message>
   <source>the text is not valid Unicode</source>
   <translation>der Text ist kein gültiges Unicode</translation>
  </message>
  <message>
   <source>the text is too long for a scene file</source>
   <translation>der Text ist zu lang für eine Szenendatei</translation>
  </message>
  <message>
   <source>the tokens that are asked</source>
   <translation>die befragten Tokens</translation>
  </message>
  <message>
   <source>the tolerance must be above 0</source>
   <translation>die Toleranz muss über 0 liegen</translation>
  </message>
  <message>
   <source>the two ends of the sweep must differ</source>
   <translation>Anfang und Ende des Bereichs müssen verschieden sein</translation>
  </message>
  <message>
   <source>the vocabulary lacks "%1"</source>
   <translation>im Vokabular fehlt „%1“</translation>
  </message>
  <message>
   <source>the vocabulary or merges are damaged at byte %1</source>
   <translation>Vokabular oder Merges sind bei Byte %1 beschädigt</translation>
  </message>
  <message>
   <source>the words</source>
   <translation>Wörter</translation>
  </message>
  <message>
   <source>the workbook has no sheet of cells</source>
   <translation>die Arbeitsmappe hat kein Blatt mit Zellen</translation>
  </message>
  <message>
   <source>the { after %1 is never closed</source>
   <translation>die { nach %1 wird nie geschlossen</translation>
  </message>
  <message>
   <source>their lesson lacked it, or had other numbers</source>
   <translation>fehlte in der bearbeiteten Lektion oder hatte andere Zahlen</translation>
  </message>
  <message>
   <source>then, in a transformer</source>
   <translation>danach, im Transformer</translation>
  </message>
  <message>
   <source>there are more different words than the limit of %1</source>
   <translation>die Zahl verschiedener Wörter überschreitet die Grenze von %1</translation>
  </message>
  <message>
   <source>there are more key groups (%1) than heads (%2)</source>
   <translation>es gibt mehr Key-Gruppen (%1) als Köpfe (%2)</translation>
  </message>
  <message>
   <source>there are more sentences than the limit of %1</source>
   <translation>die Zahl der Sätze überschreitet die Grenze von %1</translation>
  </message>
  <message>
   <source>there are no rows</source>
   <translation>es gibt keine Zeilen</translation>
  </message>
  <message>
   <source>there is no %1 here; %2</source>
   <translation>%1 gibt es hier nicht; %2</translation>
  </message>
  <message>
   <source>there is no %1; positions here run from #1 to #%2</source>
   <translation>%1 gibt es nicht; die Positionen reichen hier von #1 bis #%2</translation>
  </message>
  <message>
   <source>there is no column %1; %2</source>
   <translation>es gibt keine Spalte %1; %2</translation>
  </message>
  <message>
   <source>there is no command or file %1; %2</source>
   <translation>es gibt weder Befehl noch Datei %1; %2</translation>
  </message>
  <message>
   <source>there is no display to open the window on; the commands in --help need none</source>
   <translation>es gibt keinen Bildschirm für das Fenster; die Befehle in --help brauchen keinen</translation>
  </message>
  <message numerus="yes">
   <source>there is no entry %1; there {is|are} %n</source>
   <translation>
    <numerusform>es gibt keinen Eintrag %1, sondern nur %n</numerusform>
    <numerusform>es gibt keinen Eintrag %1, sondern nur %n</numerusform>
   </translation>
  </message>
  <message>
   <source>there is no example %1; the examples are %2</source>
   <translation>es gibt kein Beispiel %1; die Beispiele sind %2</translation>
  </message>
  <message>
   <source>there is no head %1: %2 has heads 1 to %3</source>
   <translation>es gibt keinen Kopf %1: %2 hat die Köpfe 1 bis %3</translation>
  </message>
  <message>
   <source>there is no head %1; this scene has %2</source>
   <translation>es gibt keinen Kopf %1; diese Szene hat %2</translation>
  </message>
  <message>
   <source>there is no layer %1: %2 has layers 1 to %3</source>
   <translation>es gibt keine Schicht %1: %2 hat die Schichten 1 bis %3</translation>
  </message>
  <message>
   <source>there is no layer %1; a table has one</source>
   <translation>es gibt keine Schicht %1; eine Tabelle hat nur eine</translation>
  </message>
  <message>
   <source>there is no layer %1; the array has %2</source>
   <translation>es gibt keine Schicht %1; das Array hat %2</translation>
  </message>
  <message>
   <source>there is no layer %1; this scene has %2</source>
   <translation>es gibt keine Schicht %1; diese Szene hat %2</translation>
  </message>
  <message>
   <source>there is no option %1; %2</source>
   <translation>es gibt keine Option %1; %2</translation>
  </message>
  <message>
   <source>there is no row %1 with anything in it</source>
   <translation>es gibt keine Zeile %1 mit Inhalt</translation>
  </message>
  <message>
   <source>there is no setting %1; %2</source>
   <translation>es gibt keine Einstellung %1; %2</translation>
  </message>
  <message>
   <source>there is no size %1; %2</source>
   <translation>es gibt keine Größe %1; %2</translation>
  </message>
  <message>
   <source>there is no stage "%1"; the stages are %2</source>
   <translation>es gibt keine Stufe „%1“; die Stufen sind %2</translation>
  </message>
  <message>
   <source>there is no such array; the file holds %1</source>
   <translation>dieses Array gibt es nicht; die Datei enthält %1</translation>
  </message>
  <message>
   <source>there is no such sheet; %1</source>
   <translation>dieses Blatt gibt es nicht; %1</translation>
  </message>
  <message>
   <source>there is no tensor "%1"</source>
   <translation>es gibt keinen Tensor „%1“</translation>
  </message>
  <message>
   <source>there is no vocabulary</source>
   <translation>es gibt kein Vokabular</translation>
  </message>
  <message>
   <source>there is not enough memory</source>
   <translation>der Arbeitsspeicher reicht nicht aus</translation>
  </message>
  <message>
   <source>there is not enough memory for a picture of this size</source>
   <translation>für ein Bild dieser Größe reicht der Arbeitsspeicher nicht aus</translation>
  </message>
  <message>
   <source>there is not enough memory for this scene</source>
   <translation>der Arbeitsspeicher reicht für diese Szene nicht aus</translation>
  </message>
  <message>
   <source>there were no answers to mark</source>
   <translation>es gab keine Antworten auszuwerten</translation>
  </message>
  <message>
   <source>these rows or columns follow from the rest of the scene</source>
   <translation>diese Zeilen oder Spalten ergeben sich aus dem Rest der Szene</translation>
  </message>
  <message>
   <source>this %1 has no %2</source>
   <translation>zu diesem %1 fehlt %2</translation>
  </message>
  <message>
   <source>this %1 has no meaning here; write %2 for the sign</source>
   <translation>dieses %1 hat hier keine Bedeutung; schreiben Sie %2 für das Zeichen</translation>
  </message>
  <message>
   <source>this %1 table fits %2 only when transposed; %3</source>
   <translation>diese %1-Tabelle passt nur transponiert zu %2; %3</translation>
  </message>
  <message>
   <source>this cell is computed; an input is needed</source>
   <translation>diese Zelle wird berechnet; nötig ist eine Eingabe</translation>
  </message>
  <message>
   <source>this could be two columns, or one with decimal commas; add a first line sep=, for two or sep=; for one</source>
   <translation>das können zwei Spalten sein oder eine mit Dezimalkommas; ergänzen Sie als erste Zeile sep=, für zwei oder sep=; für eine</translation>
  </message>
  <message>
   <source>this is neither an offered model nor a Hugging Face OWNER/NAME</source>
   <translation>das ist weder ein angebotenes Modell noch ein OWNER/NAME bei Hugging Face</translation>
  </message>
  <message>
   <source>this is no answers file; those come from Save answers in a lesson</source>
   <translation>das ist keine Antwortdatei; solche entstehen mit „Antworten speichern“ in einer Lektion</translation>
  </message>
  <message>
   <source>this is not a JPEG or PNG picture</source>
   <translation>das ist kein JPEG- oder PNG-Bild</translation>
  </message>
  <message>
   <source>this is not a PNG or JPEG picture</source>
   <translation>das ist kein PNG- oder JPEG-Bild</translation>
  </message>
  <message>
   <source>this is not a list of text; save numpy.array(tokens, dtype=str)</source>
   <translation>das ist keine Liste von Texten; speichern Sie numpy.array(tokens, dtype=str)</translation>
  </message>
  <message>
   <source>this is not a scene file: it lacks "format": "%1"</source>
   <translation>das ist keine Szenendatei: es fehlt "format": "%1"</translation>
  </message>
  <message>
   <source>this is not text in UTF-8; save it as that (a table as CSV UTF-8)</source>
   <translation>das ist kein Text in UTF-8; speichern Sie ihn so (eine Tabelle als CSV UTF-8)</translation>
  </message>
  <message>
   <source>this is not the state of an nn.MultiheadAttention, which has in_proj_weight</source>
   <translation>das ist nicht der Zustand einer nn.MultiheadAttention, der in_proj_weight enthält</translation>
  </message>
  <message>
   <source>this key is masked, so its weight stays 0</source>
   <translation>dieser Key ist maskiert, sein Gewicht bleibt also 0</translation>
  </message>
  <message numerus="yes">
   <source>this list has %n {entry|entries}, but those before it have %1</source>
   <translation>
    <numerusform>diese Liste hat %n Eintrag, die vorigen aber %1</numerusform>
    <numerusform>diese Liste hat %n Einträge, die vorigen aber %1</numerusform>
   </translation>
  </message>
  <message>
   <source>this model does not read pairs of sentences</source>
   <translation>dieses Modell liest keine Satzpaare</translation>
  </message>
  <message>
   <source>this model has no %1; it needs %2, %3, and %4 or its shards</source>
   <translation>diesem Modell fehlt %1; es braucht %2, %3 und %4 oder deren Teildateien</translation>
  </message>
  <message>
   <source>this model has no branch "main" at %1</source>
   <translation>dieses Modell hat bei %1 keinen Branch „main“</translation>
  </message>
  <message>
   <source>this model is already being downloaded on %1; if that has stopped, try again in a minute</source>
   <translation>dieses Modell wird schon auf %1 heruntergeladen; falls das abgebrochen ist, versuchen Sie es in einer Minute erneut</translation>
  </message>
  <message>
   <source>this model is already being downloaded on some machine; if that has stopped, try again in a minute</source>
   <translation>dieses Modell wird schon auf einem Rechner heruntergeladen; falls das abgebrochen ist, versuchen Sie es in einer Minute erneut</translation>
  </message>
  <message>
   <source>this model is gated, and the account of HF_TOKEN has no access; ask for it on the model's page at %1</source>
   <translation>dieses Modell ist zugangsbeschränkt, und das Konto von HF_TOKEN hat keinen Zugang; beantragen Sie ihn auf der Seite des Modells bei %1</translation>
  </message>
  <message>
   <source>this model is gated; ask for access on its page at %1, and set HF_TOKEN to your access token</source>
   <translation>dieses Modell ist zugangsbeschränkt; beantragen Sie den Zugang auf seiner Seite bei %1 und setzen Sie HF_TOKEN auf Ihr Zugriffstoken</translation>
  </message>
  <message>
   <source>this model needs about %1 of memory, but only %2 can be had here; choose a smaller model</source>
   <translation>dieses Modell braucht etwa %1 Arbeitsspeicher, verfügbar sind aber nur %2; wählen Sie ein kleineres Modell</translation>
  </message>
  <message>
   <source>this packs Q, K and V of every head; load it as attention</source>
   <translation>das enthält Q, K und V aller Köpfe; laden Sie es als attention</translation>
  </message>
  <message>
   <source>this program reads version %1</source>
   <translation>dieses Programm liest Version %1</translation>
  </message>
  <message>
   <source>this scene</source>
   <translation>diese Szene</translation>
  </message>
  <message>
   <source>this scene gives its weights and has no values, so nothing is left to work out</source>
   <translation>diese Szene gibt ihre Gewichte vor und hat keine Values, also bleibt nichts zu rechnen</translation>
  </message>
  <message>
   <source>this scene has no %1</source>
   <translation>%1 gibt es in dieser Szene nicht</translation>
  </message>
  <message>
   <source>this scene has no %1, since it has no goal</source>
   <translation>%1 gibt es in dieser Szene nicht, da sie kein Ziel hat</translation>
  </message>
  <message>
   <source>this scene has no %1, since its loss is on the training sentences; a goal on the probabilities gives the prompt’s stages their gradients</source>
   <translation>%1 gibt es in dieser Szene nicht, da ihr Verlust für die Trainingssätze gilt; mit einem Ziel für die Wahrscheinlichkeiten erhalten die Stufen des Prompts ihre Gradienten</translation>
  </message>
  <message>
   <source>this scene has no %1, since the loss does not depend on %2</source>
   <translation>%1 gibt es in dieser Szene nicht, da der Verlust nicht von %2 abhängt</translation>
  </message>
  <message>
   <source>this scene has no %1; it has %2</source>
   <translation>%1 gibt es in dieser Szene nicht; sie hat %2</translation>
  </message>
  <message>
   <source>this scene has no X for a block or another layer to work on</source>
   <translation>diese Szene hat kein X, auf dem ein Block oder eine weitere Schicht arbeiten könnte</translation>
  </message>
  <message>
   <source>this scene has no block</source>
   <translation>diese Szene hat keinen Block</translation>
  </message>
  <message>
   <source>this scene has no figure "%1"; it has %2</source>
   <translation>diese Szene hat keine Abbildung „%1“; sie hat %2</translation>
  </message>
  <message>
   <source>this scene has no goal to learn</source>
   <translation>diese Szene hat kein Lernziel</translation>
  </message>
  <message>
   <source>this scene has no head %1</source>
   <translation>diese Szene hat keinen Kopf %1</translation>
  </message>
  <message>
   <source>this scene has no vocabulary; the example tiny-gpt has one</source>
   <translation>diese Szene hat kein Vokabular; das Beispiel tiny-gpt hat eines</translation>
  </message>
  <message>
   <source>this scene has one kind of attention</source>
   <translation>diese Szene hat nur eine Art von Attention</translation>
  </message>
  <message>
   <source>this scene has only %1; other layers need --model</source>
   <translation>diese Szene hat nur %1; andere Schichten brauchen --model</translation>
  </message>
  <message>
   <source>this scene is too large to do by hand: %1; use fresh numbers (--seed) instead</source>
   <translation>diese Szene ist zu groß zum Rechnen von Hand: %1; verwenden Sie stattdessen neue Zahlen (--seed)</translation>
  </message>
  <message>
   <source>this tokenizer's "%1" is not supported</source>
   <translation>„%1“ dieses Tokenizers wird nicht unterstützt</translation>
  </message>
  <message>
   <source>this value of "%1" is not supported</source>
   <translation>dieser Wert von „%1“ wird nicht unterstützt</translation>
  </message>
  <message>
   <source>this { is never closed</source>
   <translation>diese { wird nie geschlossen</translation>
  </message>
  <message>
   <source>tilde</source>
   <translation>Tilde</translation>
  </message>
  <message>
   <source>times</source>
   <translation>mal</translation>
  </message>
  <message>
   <source>to</source>
   <comment>between the two ends of a range</comment>
   <translation>bis</translation>
  </message>
  <message>
   <source>token</source>
   <translation>Token</translation>
  </message>
  <message>
   <source>tokens</source>
   <translation>Tokens</translation>
  </message>
  <message>
   <source>tokens</source>
   <comment>with … down and … across</comment>
   <translation>Tokens</translation>
  </message>
  <message>
   <source>tokens are named, but no table has a row for each token</source>
   <translation>es sind Tokens benannt, aber keine Tabelle hat eine Zeile je Token</translation>
  </message>
  <message>
   <source>tokens that are asked</source>
   <translation>befragte Tokens</translation>
  </message>
  <message>
   <source>too short to be a safetensors file</source>
   <translation>zu kurz für eine safetensors-Datei</translation>
  </message>
  <message>
   <source>top, bottom and name need one row or one column, such as weights[#1,*]</source>
   <translation>top, bottom und name brauchen eine Zeile oder eine Spalte, etwa weights[#1,*]</translation>
  </message>
  <message>
   <source>training diverged at step %1; try a smaller --rate than %2</source>
   <translation>das Training ist in Schritt %1 divergiert; versuchen Sie eine kleinere --rate als %2</translation>
  </message>
  <message>
   <source>traits</source>
   <comment>with … down and … across</comment>
   <translation>Merkmale</translation>
  </message>
  <message>
   <source>transposed</source>
   <translation>transponiert</translation>
  </message>
  <message>
   <source>turn %1 a seat</source>
   <translation>drehen %1 je Platz</translation>
  </message>
  <message>
   <source>two tokens have the id %1</source>
   <translation>zwei Tokens haben die ID %1</translation>
  </message>
  <message>
   <source>unchanged</source>
   <translation>unverändert</translation>
  </message>
  <message>
   <source>unexpected word or sign; JSON has no NaN, comments or unquoted text</source>
   <translation>unerwartetes Wort oder Zeichen; JSON kennt weder NaN noch Kommentare oder Text ohne Anführungszeichen</translation>
  </message>
  <message>
   <source>unknown key %1; %2</source>
   <translation>unbekannter Schlüssel %1; %2</translation>
  </message>
  <message>
   <source>use the weights layout in-out</source>
   <translation>verwenden Sie das Gewichtslayout in-out</translation>
  </message>
  <message>
   <source>use the weights layout out-in</source>
   <translation>verwenden Sie das Gewichtslayout out-in</translation>
  </message>
  <message>
   <source>value</source>
   <translation>Value</translation>
  </message>
  <message>
   <source>vector</source>
   <translation>Vektor</translation>
  </message>
  <message>
   <source>version %1 of the .npy format is not supported</source>
   <translation>Version %1 des .npy-Formats wird nicht unterstützt</translation>
  </message>
  <message>
   <source>was %1</source>
   <translation>war %1</translation>
  </message>
  <message>
   <source>weight</source>
   <translation>Gewicht</translation>
  </message>
  <message>
   <source>what each looks for</source>
   <translation>was jedes sucht</translation>
  </message>
  <message>
   <source>what each offers</source>
   <translation>was jedes anbietet</translation>
  </message>
  <message>
   <source>what each passes on</source>
   <translation>was jedes weitergibt</translation>
  </message>
  <message>
   <source>what each unit finds</source>
   <translation>was jedes Neuron findet</translation>
  </message>
  <message>
   <source>what each unit looks for</source>
   <translation>was jedes Neuron sucht</translation>
  </message>
  <message>
   <source>what each unit writes back</source>
   <translation>was jedes Neuron schreibt</translation>
  </message>
  <message>
   <source>what each works out alone</source>
   <translation>was jedes allein folgert</translation>
  </message>
  <message>
   <source>what had this name was renamed or removed; insert a name, or type the word again</source>
   <translation>was so hieß, wurde umbenannt oder entfernt; fügen Sie einen Namen ein oder tippen Sie das Wort neu</translation>
  </message>
  <message>
   <source>what opens each unit</source>
   <translation>was jedes Neuron öffnet</translation>
  </message>
  <message>
   <source>what softmax receives</source>
   <translation>was Softmax erhält</translation>
  </message>
  <message>
   <source>what speaks for each word</source>
   <translation>was für jedes Wort spricht</translation>
  </message>
  <message>
   <source>what the block hands on</source>
   <translation>was der Block weitergibt</translation>
  </message>
  <message>
   <source>what the gates let through</source>
   <translation>was die Gates durchlassen</translation>
  </message>
  <message>
   <source>what the layer before hands on</source>
   <translation>was die vorige Schicht liefert</translation>
  </message>
  <message>
   <source>what the matrices read</source>
   <translation>was die Matrizen lesen</translation>
  </message>
  <message>
   <source>what was kept of %1 is damaged or out of date; starting afresh</source>
   <translation>der vorhandene Teil von %1 ist beschädigt oder veraltet; der Download beginnt neu</translation>
  </message>
  <message>
   <source>which word comes next</source>
   <translation>welches Wort folgt</translation>
  </message>
  <message>
   <source>who asks (query)</source>
   <translation>wer fragt (Query)</translation>
  </message>
  <message>
   <source>who attends to whom</source>
   <translation>wer auf wen achtet</translation>
  </message>
  <message>
   <source>who is asked (key)</source>
   <translation>wer gefragt wird (Key)</translation>
  </message>
  <message>
   <source>with a vocabulary, each head needs w_q, w_k and w_v</source>
   <translation>mit einem Vokabular braucht jeder Kopf w_q, w_k und w_v</translation>
  </message>
  <message>
   <source>worksheet</source>
   <translation>Arbeitsblatt</translation>
  </message>
  <message>
   <source>write @LAYER.HEAD, each from 1</source>
   <translation>schreiben Sie @SCHICHT.KOPF, jeweils ab 1</translation>
  </message>
  <message>
   <source>write CELL=FROM:TO, such as 'x[Alex,spicy]=0:1'</source>
   <translation>schreiben Sie CELL=FROM:TO, etwa 'x[Alex,spicy]=0:1'</translation>
  </message>
  <message>
   <source>write NAME=NUMBER with commas between, such as layers=32,tokens=4096</source>
   <translation>schreiben Sie NAME=ZAHL, durch Kommas getrennt, etwa layers=32,tokens=4096</translation>
  </message>
  <message>
   <source>write moved most or moved least</source>
   <translation>schreiben Sie moved most oder moved least</translation>
  </message>
  <message>
   <source>write {if A &gt; B | text | other text}, with &lt;, &lt;=, =, !=, &gt;= or &gt;</source>
   <translation>schreiben Sie {if A &gt; B | Text | anderer Text}, mit &lt;, &lt;=, =, !=, &gt;= oder &gt;</translation>
  </message>
  <message>
   <source>yes</source>
   <translation>ja</translation>
  </message>
  <message>
   <source>“%1”</source>
   <translation>„%1“</translation>
  </message>
  <message>
   <source>…and %1 more.</source>
   <translation>… und %1 weitere.</translation>
  </message>
  <message>
   <source>…and %1 more. Select a cell to see its sum.</source>
   <translation>… und %1 weitere. Wählen Sie eine Zelle, um ihre Summe zu sehen.</translation>
  </message>
  <message>
   <source>…and %1 more: select one to read it.</source>
   <translation>… und %1 weitere: zum Lesen auswählen.</translation>
  </message>
  <message>
   <source>← Back</source>
   <translation>← Zurück</translation>
  </message>
  <message>
   <source>↑ %1 earlier</source>
   <translation>↑ %1 davor</translation>
  </message>
  <message>
   <source>↑, ↓ after a mouse click</source>
   <translation>↑, ↓ nach einem Mausklick</translation>
  </message>
  <message>
   <source>↓ %1 later</source>
   <translation>↓ %1 danach</translation>
  </message>
  <message>
   <source>⚠ Needs attention</source>
   <translation>⚠ Bitte überarbeiten</translation>
  </message>
 </context>
 <context>
  <name>labels</name>
  <message>
   <source>Alex (Fri)</source>
   <extracomment>tokens: Alex (Mon), Alex (Fri), Emma, Daniel</extracomment>
   <translation>Alex (Fr)</translation>
  </message>
  <message>
   <source>Alex (Mon)</source>
   <extracomment>tokens: Alex (Mon), Alex (Fri), Emma, Daniel</extracomment>
   <translation>Alex (Mo)</translation>
  </message>
  <message>
   <source>Bistro</source>
   <extracomment>tokens: Bistro, Noodles, Canteen, Cafe</extracomment>
   <translation>Bistro</translation>
  </message>
  <message>
   <source>Cafe</source>
   <extracomment>tokens: Bistro, Noodles, Canteen, Cafe</extracomment>
   <translation>Café</translation>
  </message>
  <message>
   <source>Canteen</source>
   <extracomment>tokens: Bistro, Noodles, Canteen, Cafe</extracomment>
   <translation>Kantine</translation>
  </message>
  <message>
   <source>Food</source>
   <extracomment>heads: Food, Mood</extracomment>
   <translation>Essen</translation>
  </message>
  <message>
   <source>Friday</source>
   <extracomment>tokens: Monday, Friday</extracomment>
   <translation>Freitag</translation>
  </message>
  <message>
   <source>Head 2</source>
   <extracomment>heads: Head 2, Head 6</extracomment>
   <translation>Kopf 2</translation>
  </message>
  <message>
   <source>Head 6</source>
   <extracomment>heads: Head 2, Head 6</extracomment>
   <translation>Kopf 6</translation>
  </message>
  <message>
   <source>Monday</source>
   <extracomment>tokens: Monday, Friday</extracomment>
   <translation>Montag</translation>
  </message>
  <message>
   <source>Mood</source>
   <extracomment>heads: Food, Mood</extracomment>
   <translation>Stimmung</translation>
  </message>
  <message>
   <source>Noodles</source>
   <extracomment>tokens: Bistro, Noodles, Canteen, Cafe</extracomment>
   <translation>Nudelbar</translation>
  </message>
  <message>
   <source>action</source>
   <extracomment>features: person, action, water, vague</extracomment>
   <translation>Handlung</translation>
  </message>
  <message>
   <source>along</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>gerade</translation>
  </message>
  <message>
   <source>animal</source>
   <extracomment>features: verb, free-a, animal, free-b, human</extracomment>
   <translation>Tier</translation>
  </message>
  <message>
   <source>asks-finance</source>
   <extracomment>query columns: asks-water, asks-finance</extracomment>
   <translation>sucht-Finanzen</translation>
  </message>
  <message>
   <source>asks-water</source>
   <extracomment>query columns: asks-water, asks-finance</extracomment>
   <translation>sucht-Möbel</translation>
  </message>
  <message>
   <source>asks-which</source>
   <extracomment>query columns: asks-who, asks-which</extracomment>
   <translation>fragt-welche</translation>
  </message>
  <message>
   <source>asks-who</source>
   <extracomment>query columns: asks-who, asks-which</extracomment>
   <translation>fragt-wer</translation>
  </message>
  <message>
   <source>bank</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>Bank</translation>
  </message>
  <message>
   <source>bill</source>
   <extracomment>value columns: bill, minutes</extracomment>
   <translation>Rechnung</translation>
  </message>
  <message>
   <source>bites</source>
   <extracomment>tokens: dog, bites, man</extracomment>
   <translation>beißt</translation>
  </message>
  <message>
   <source>cafe</source>
   <extracomment>features: spicy, cheap, cozy, noodles, cafe</extracomment>
   <translation>Café</translation>
  </message>
  <message>
   <source>cheap</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>günstig</translation>
  </message>
  <message>
   <source>cheap and cozy</source>
   <extracomment>hidden units: spicy and cheap, cozy but mild, cheap and cozy</extracomment>
   <translation>günstig und gemütlich</translation>
  </message>
  <message>
   <source>cheap-tips</source>
   <extracomment>value columns: cheap-tips, posh-tips</extracomment>
   <translation>Tipps-günstig</translation>
  </message>
  <message>
   <source>comfort</source>
   <extracomment>features: heat, comfort, style, price, wait</extracomment>
   <translation>Komfort</translation>
  </message>
  <message>
   <source>cozy</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>gemütlich</translation>
  </message>
  <message>
   <source>cozy but mild</source>
   <extracomment>hidden units: spicy and cheap, cozy but mild, cheap and cozy</extracomment>
   <translation>gemütlich aber mild</translation>
  </message>
  <message>
   <source>cozy-tips</source>
   <extracomment>value columns: spicy-tips, cozy-tips</extracomment>
   <translation>Tipps-gemütlich</translation>
  </message>
  <message>
   <source>dog</source>
   <extracomment>tokens: dog, bites, man</extracomment>
   <translation>Hund</translation>
  </message>
  <message>
   <source>fancy</source>
   <extracomment>query columns: street, homely, fancy</extracomment>
   <translation>schick</translation>
  </message>
  <message>
   <source>fast</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>schnell</translation>
  </message>
  <message>
   <source>finance</source>
   <extracomment>features: water, finance, vague</extracomment>
   <translation>Finanzen</translation>
  </message>
  <message>
   <source>finance-clue</source>
   <extracomment>key columns: water-clue, finance-clue</extracomment>
   <translation>Hinweis-Finanzen</translation>
  </message>
  <message>
   <source>flavor</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>Aroma</translation>
  </message>
  <message>
   <source>floods</source>
   <extracomment>tokens: river, bank, floods, bank, lends, money</extracomment>
   <translation>wackelt</translation>
  </message>
  <message>
   <source>free-a</source>
   <extracomment>features: verb, free-a, animal, free-b, human</extracomment>
   <translation>frei-a</translation>
  </message>
  <message>
   <source>free-b</source>
   <extracomment>features: verb, free-a, animal, free-b, human</extracomment>
   <translation>frei-b</translation>
  </message>
  <message>
   <source>heat</source>
   <extracomment>features: heat, comfort, style, price, wait</extracomment>
   <translation>Schärfe</translation>
  </message>
  <message>
   <source>homely</source>
   <extracomment>query columns: street, homely, fancy</extracomment>
   <translation>heimelig</translation>
  </message>
  <message>
   <source>human</source>
   <extracomment>features: verb, free-a, animal, free-b, human</extracomment>
   <translation>Mensch</translation>
  </message>
  <message>
   <source>info-1</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>Info-1</translation>
  </message>
  <message>
   <source>info-2</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>Info-2</translation>
  </message>
  <message>
   <source>info-3</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>Info-3</translation>
  </message>
  <message>
   <source>info-budget</source>
   <extracomment>value columns: info-sichuan, info-budget, info-upscale</extracomment>
   <translation>Info-günstig</translation>
  </message>
  <message>
   <source>info-sichuan</source>
   <extracomment>value columns: info-sichuan, info-budget, info-upscale</extracomment>
   <translation>Info-Sichuan</translation>
  </message>
  <message>
   <source>info-upscale</source>
   <extracomment>value columns: info-sichuan, info-budget, info-upscale</extracomment>
   <translation>Info-edel</translation>
  </message>
  <message>
   <source>is-a-clue</source>
   <extracomment>key columns: is-someone, is-a-clue</extracomment>
   <translation>ist-Hinweis</translation>
  </message>
  <message>
   <source>is-early</source>
   <extracomment>key columns: is-noun, is-early</extracomment>
   <translation>ist-vorn</translation>
  </message>
  <message>
   <source>is-fancy</source>
   <extracomment>key columns: is-street, is-homely, is-fancy</extracomment>
   <translation>ist-schick</translation>
  </message>
  <message>
   <source>is-homely</source>
   <extracomment>key columns: is-street, is-homely, is-fancy</extracomment>
   <translation>ist-heimelig</translation>
  </message>
  <message>
   <source>is-noun</source>
   <extracomment>key columns: is-noun, is-early</extracomment>
   <translation>ist-Nomen</translation>
  </message>
  <message>
   <source>is-someone</source>
   <extracomment>key columns: is-someone, is-a-clue</extracomment>
   <translation>ist-jemand</translation>
  </message>
  <message>
   <source>is-street</source>
   <extracomment>key columns: is-street, is-homely, is-fancy</extracomment>
   <translation>ist-Streetfood</translation>
  </message>
  <message>
   <source>knows-cheap</source>
   <extracomment>key columns: knows-cheap, knows-posh</extracomment>
   <translation>kennt-günstig</translation>
  </message>
  <message>
   <source>knows-cozy</source>
   <extracomment>key columns: knows-spicy, knows-cozy</extracomment>
   <translation>kennt-gemütlich</translation>
  </message>
  <message>
   <source>knows-lively</source>
   <extracomment>key columns: knows-quiet, knows-lively</extracomment>
   <translation>kennt-lebhaft</translation>
  </message>
  <message>
   <source>knows-posh</source>
   <extracomment>key columns: knows-cheap, knows-posh</extracomment>
   <translation>kennt-edel</translation>
  </message>
  <message>
   <source>knows-quiet</source>
   <extracomment>key columns: knows-quiet, knows-lively</extracomment>
   <translation>kennt-ruhig</translation>
  </message>
  <message>
   <source>knows-spicy</source>
   <extracomment>key columns: knows-spicy, knows-cozy</extracomment>
   <translation>kennt-scharf</translation>
  </message>
  <message>
   <source>knows-stalls</source>
   <extracomment>key columns: knows-stalls, knows-upscale</extracomment>
   <translation>kennt-Imbisse</translation>
  </message>
  <message>
   <source>knows-street</source>
   <extracomment>key columns: knows-street, knows-upscale</extracomment>
   <translation>kennt-Streetfood</translation>
  </message>
  <message>
   <source>knows-street-stall</source>
   <extracomment>key columns: knows-street-stall, knows-upscale-flavor</extracomment>
   <translation>kennt-Imbiss</translation>
  </message>
  <message>
   <source>knows-topic-1</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>kennt-Thema-1</translation>
  </message>
  <message>
   <source>knows-topic-2</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>kennt-Thema-2</translation>
  </message>
  <message>
   <source>knows-upscale</source>
   <extracomment>key columns: knows-street, knows-upscale</extracomment>
   <translation>kennt-Edellokal</translation>
  </message>
  <message>
   <source>knows-upscale-flavor</source>
   <extracomment>key columns: knows-street-stall, knows-upscale-flavor</extracomment>
   <translation>kennt-Edelküche</translation>
  </message>
  <message>
   <source>lends</source>
   <extracomment>tokens: river, bank, floods, bank, lends, money</extracomment>
   <translation>verleiht</translation>
  </message>
  <message>
   <source>lively</source>
   <extracomment>features: cheap, posh, quiet, lively</extracomment>
   <translation>lebhaft</translation>
  </message>
  <message>
   <source>lively-tips</source>
   <extracomment>value columns: quiet-tips, lively-tips</extracomment>
   <translation>Tipps-lebhaft</translation>
  </message>
  <message>
   <source>man</source>
   <extracomment>tokens: dog, bites, man</extracomment>
   <translation>Mann</translation>
  </message>
  <message>
   <source>medium</source>
   <extracomment>heads: wide, medium, narrow</extracomment>
   <translation>mittel</translation>
  </message>
  <message>
   <source>minutes</source>
   <extracomment>value columns: bill, minutes</extracomment>
   <translation>Minuten</translation>
  </message>
  <message>
   <source>money</source>
   <extracomment>tokens: river, bank, floods, bank, lends, money</extracomment>
   <translation>Geld</translation>
  </message>
  <message>
   <source>mood</source>
   <extracomment>heads: price, mood</extracomment>
   <translation>Stimmung</translation>
  </message>
  <message>
   <source>narrow</source>
   <extracomment>heads: wide, medium, narrow</extracomment>
   <translation>schmal</translation>
  </message>
  <message>
   <source>noodles</source>
   <extracomment>features: spicy, cheap, cozy, noodles, cafe</extracomment>
   <translation>Nudeln</translation>
  </message>
  <message>
   <source>person</source>
   <extracomment>features: person, action, water, vague</extracomment>
   <translation>Person</translation>
  </message>
  <message>
   <source>posh</source>
   <extracomment>features: cheap, posh, quiet, lively</extracomment>
   <translation>edel</translation>
  </message>
  <message>
   <source>posh-tips</source>
   <extracomment>value columns: cheap-tips, posh-tips</extracomment>
   <translation>Tipps-edel</translation>
  </message>
  <message>
   <source>price</source>
   <extracomment>features: heat, comfort, style, price, wait</extracomment>
   <translation>Preis</translation>
  </message>
  <message>
   <source>quiet</source>
   <extracomment>features: cheap, posh, quiet, lively</extracomment>
   <translation>ruhig</translation>
  </message>
  <message>
   <source>quiet-tips</source>
   <extracomment>value columns: quiet-tips, lively-tips</extracomment>
   <translation>Tipps-ruhig</translation>
  </message>
  <message>
   <source>river</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>hölzerne</translation>
  </message>
  <message>
   <source>seeks-early</source>
   <extracomment>query columns: seeks-noun, seeks-early</extracomment>
   <translation>sucht-vorn</translation>
  </message>
  <message>
   <source>seeks-noun</source>
   <extracomment>query columns: seeks-noun, seeks-early</extracomment>
   <translation>sucht-Nomen</translation>
  </message>
  <message>
   <source>spicy</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>scharf</translation>
  </message>
  <message>
   <source>spicy and cheap</source>
   <extracomment>hidden units: spicy and cheap, cozy but mild, cheap and cozy</extracomment>
   <translation>scharf und günstig</translation>
  </message>
  <message>
   <source>spicy-tips</source>
   <extracomment>value columns: spicy-tips, cozy-tips</extracomment>
   <translation>Tipps-scharf</translation>
  </message>
  <message>
   <source>stall-tips</source>
   <extracomment>value columns: stall-tips, upscale-tips</extracomment>
   <translation>Tipps-Imbiss</translation>
  </message>
  <message>
   <source>street</source>
   <extracomment>query columns: street, upscale</extracomment>
   <translation>Streetfood</translation>
  </message>
  <message>
   <source>street-stall</source>
   <extracomment>query columns: street-stall, upscale</extracomment>
   <translation>Imbiss</translation>
  </message>
  <message>
   <source>style</source>
   <extracomment>features: heat, comfort, style, price, wait</extracomment>
   <translation>Stil</translation>
  </message>
  <message>
   <source>the</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>eine</translation>
  </message>
  <message>
   <source>topic-1</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>Thema-1</translation>
  </message>
  <message>
   <source>topic-2</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>Thema-2</translation>
  </message>
  <message>
   <source>upscale</source>
   <extracomment>query columns: street-stall, upscale</extracomment>
   <translation>Edellokal</translation>
  </message>
  <message>
   <source>upscale-tips</source>
   <extracomment>value columns: stall-tips, upscale-tips</extracomment>
   <translation>Tipps-Edellokal</translation>
  </message>
  <message>
   <source>vague</source>
   <extracomment>features: person, action, water, vague</extracomment>
   <translation>vage</translation>
  </message>
  <message>
   <source>verb</source>
   <extracomment>features: verb, free-a, animal, free-b, human</extracomment>
   <translation>Verb</translation>
  </message>
  <message>
   <source>vibe</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>Flair</translation>
  </message>
  <message>
   <source>wait</source>
   <extracomment>features: heat, comfort, style, price, wait</extracomment>
   <translation>Wartezeit</translation>
  </message>
  <message>
   <source>walked</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>bauen</translation>
  </message>
  <message>
   <source>wants-cheap</source>
   <extracomment>query columns: wants-cheap, wants-posh</extracomment>
   <translation>will-günstig</translation>
  </message>
  <message>
   <source>wants-lively</source>
   <extracomment>query columns: wants-quiet, wants-lively</extracomment>
   <translation>will-lebhaft</translation>
  </message>
  <message>
   <source>wants-posh</source>
   <extracomment>query columns: wants-cheap, wants-posh</extracomment>
   <translation>will-edel</translation>
  </message>
  <message>
   <source>wants-quiet</source>
   <extracomment>query columns: wants-quiet, wants-lively</extracomment>
   <translation>will-ruhig</translation>
  </message>
  <message>
   <source>water</source>
   <extracomment>features: person, action, water, vague</extracomment>
   <translation>Möbel</translation>
  </message>
  <message>
   <source>water-clue</source>
   <extracomment>key columns: water-clue, finance-clue</extracomment>
   <translation>Hinweis-Möbel</translation>
  </message>
  <message>
   <source>we</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>wir</translation>
  </message>
  <message>
   <source>wide</source>
   <extracomment>heads: wide, medium, narrow</extracomment>
   <translation>breit</translation>
  </message>
 </context>
 <context>
  <name>page</name>
  <message>
   <source>Attention Table could not start. The file may be damaged; get it again.</source>
   <translation>Attention Table konnte nicht starten. Die Datei ist vielleicht beschädigt; laden Sie sie erneut herunter.</translation>
  </message>
  <message>
   <source>Attention Table has stopped. Reload the page, and your unsaved work comes back.</source>
   <translation>Attention Table wurde beendet. Laden Sie die Seite neu, dann ist Ihre ungespeicherte Arbeit wieder da.</translation>
  </message>
  <message>
   <source>Laying the table…</source>
   <translation>Der Tisch wird gedeckt…</translation>
  </message>
  <message>
   <source>Loading</source>
   <translation>Wird geladen</translation>
  </message>
  <message>
   <source>This browser is too old for Attention Table, or has WebAssembly turned off. It needs Chrome 95, Edge 95, Firefox 113 or Safari 16.4, or a later one.</source>
   <translation>Dieser Browser ist zu alt für Attention Table, oder WebAssembly ist ausgeschaltet. Nötig ist mindestens Chrome 95, Edge 95, Firefox 113 oder Safari 16.4.</translation>
  </message>
  <message>
   <source>This page needs JavaScript. Turn it on, or download the file and open it in a browser.</source>
   <translation>Diese Seite braucht JavaScript. Schalten Sie es ein, oder laden Sie die Datei herunter und öffnen Sie sie in einem Browser.</translation>
  </message>
  <message>
   <source>Typing</source>
   <translation>Texteingabe</translation>
  </message>
 </context>
 <context>
  <name>stories</name>
  <message>
   <source>$W_O$ already averages the two heads. Which of the earlier tasks did not mind a longer key?</source>
   <extracomment>hint</extracomment>
   <translation>$W_O$ mittelt die beiden Köpfe schon. Bei welcher früheren Aufgabe störte ein längerer Key nicht?</translation>
  </message>
  <message>
   <source>$W_O$ takes all heads’ outputs back to the layer’s width.</source>
   <extracomment>points</extracomment>
   <translation>$W_O$ bringt die Ausgaben aller Köpfe zurück auf die Breite der Schicht.</translation>
  </message>
  <message>
   <source>A causal mask hides the future</source>
   <extracomment>title</extracomment>
   <translation>Eine kausale Maske verbirgt die Zukunft</translation>
  </message>
  <message>
   <source>A change of mood</source>
   <extracomment>title</extracomment>
   <translation>Ein Stimmungswechsel</translation>
  </message>
  <message>
   <source>A dot product rewards length as well as direction. Queries and keys also come from different matrices, so nothing makes a person’s own pair match.</source>
   <extracomment>notes</extracomment>
   <translation>Ein Skalarprodukt belohnt Länge ebenso wie Richtung. Zudem stammen Queries und Keys aus verschiedenen Matrizen; nichts sorgt dafür, dass das eigene Paar zusammenpasst.</translation>
  </message>
  <message>
   <source>A head has found its job</source>
   <extracomment>title</extracomment>
   <translation>Ein Kopf hat seine Aufgabe gefunden</translation>
  </message>
  <message>
   <source>A head has its own matrices</source>
   <extracomment>title</extracomment>
   <translation>Ein Kopf hat eigene Matrizen</translation>
  </message>
  <message>
   <source>A head is one complete copy of attention. We built the price head to read “{name x[*,cheap]}” and “{name x[*,posh]}”, and the mood head to read “{name x[*,quiet]}” and “{name x[*,lively]}”.</source>
   <extracomment>caption</extracomment>
   <translation>Ein Kopf ist eine vollständige Kopie der Attention. Unser Preis-Kopf liest „{name x[*,cheap]}“ und „{name x[*,posh]}“, unser Stimmungs-Kopf „{name x[*,quiet]}“ und „{name x[*,lively]}“.</translation>
  </message>
  <message>
   <source>A key holds dₖ = {d_k} numbers, and more would give bigger scores. {if scale = none | Dividing by √dₖ would undo that, but scaling is off here. | So we divide by {if scale = sqrt_dk | √dₖ ≈} {divisor} {if temperature != 1 | and by the temperature, {temperature}}, which gives the scaled scores, S′.}</source>
   <extracomment>caption</extracomment>
   <translation>Ein Key hat dₖ = {d_k} Zahlen; mehr ergäben größere Scores. {if scale = none | Teilen durch √dₖ gliche das aus, doch hier ist die Skalierung aus. | Also teilen wir durch {if scale = sqrt_dk | √dₖ ≈} {divisor} {if temperature != 1 | und durch die Temperatur {temperature}} und erhalten die skalierten Scores S′.}</translation>
  </message>
  <message>
   <source>A key is heard by the query that points the same way. Whose query should each key lie along?</source>
   <extracomment>hint</extracomment>
   <translation>Einen Key hört die Query, die in dieselbe Richtung zeigt. Entlang welcher Query sollte jeder Key liegen?</translation>
  </message>
  <message>
   <source>A key says what a place offers. It comes from other traits, but holds {d_k} numbers as a query does, so the two can be matched.</source>
   <extracomment>caption</extracomment>
   <translation>Ein Key sagt, was ein Lokal bietet. Er entsteht aus anderen Merkmalen, hat aber wie eine Query {d_k} Zahlen, sodass sich beide abgleichen lassen.</translation>
  </message>
  <message>
   <source>A language model has one task: to guess each next word. These sentences are its whole world, and the loss says how badly it guesses them.</source>
   <extracomment>caption</extracomment>
   <translation>Ein Sprachmodell hat eine Aufgabe: das nächste Wort zu erraten. Diese englischen Sätze sind seine ganze Welt, und der Verlust sagt, wie schlecht es rät.</translation>
  </message>
  <message>
   <source>A language model seats words in place of friends: “{we} {walked} {along} {the} {river} {bank}”. Which word will tell “{bank}” what it means?</source>
   <extracomment>caption</extracomment>
   <translation>Ein Sprachmodell setzt Wörter statt Freunde an den Tisch: „{we} {walked} {along} {the} {river} {bank}“. Welches Wort verrät, was „{bank}“ bedeutet?</translation>
  </message>
  <message>
   <source>A large model has dozens of heads in each of dozens of layers.</source>
   <extracomment>notes</extracomment>
   <translation>Ein großes Modell hat Dutzende Schichten mit je Dutzenden Köpfen.</translation>
  </message>
  <message>
   <source>A layer has several heads so that it can ask several things at once: what is beside me, and what is like me.</source>
   <extracomment>notes</extracomment>
   <translation>Eine Schicht hat mehrere Köpfe, um mehreres zugleich zu fragen: Was ist neben mir, und was ist wie ich?</translation>
  </message>
  <message>
   <source>A mask takes a key out of the softmax altogether. {if masked weights[Emma,Alex] = 1 | Now {Alex} gets {weights[Emma,Alex]:%} from {Emma}, and only the others can share the attention. | Without it, {Alex} gets {weights[Emma,Alex]:%} from {Emma}.}</source>
   <extracomment>caption</extracomment>
   <translation>Eine Maske nimmt einen Key ganz aus dem Softmax heraus. {if masked weights[Emma,Alex] = 1 | Nun erhält {Alex} {weights[Emma,Alex]:%} von {Emma}, und nur die anderen teilen sich die Aufmerksamkeit. | Ohne sie erhält {Alex} {weights[Emma,Alex]:%} von {Emma}.}</translation>
  </message>
  <message>
   <source>A masked score counts as −∞, so it adds nothing to the total. {if sum weights[Emma,*]:0 = 1 | The other keys share all of {Emma}’s attention. | {Emma} has no key left, so there is nothing to share out.}</source>
   <extracomment>caption</extracomment>
   <translation>Ein maskierter Score zählt als −∞ und trägt nichts zur Summe bei. {if sum weights[Emma,*]:0 = 1 | Die übrigen Keys teilen sich die ganze Aufmerksamkeit von {Emma}. | {Emma} hat keinen Key mehr, also gibt es nichts zu verteilen.}</translation>
  </message>
  <message>
   <source>A masked score is not a zero score</source>
   <extracomment>title</extracomment>
   <translation>Maskiert ist nicht dasselbe wie null</translation>
  </message>
  <message>
   <source>A model must be run with the pairing that it was trained with.</source>
   <extracomment>notes</extracomment>
   <translation>Ein Modell muss mit der Paarung laufen, mit der es trainiert wurde.</translation>
  </message>
  <message>
   <source>A model writes one word at a time, as these guests arrive. Each brings a key K and a value V, and leaves them in the cache.</source>
   <extracomment>caption</extracomment>
   <translation>Ein Modell schreibt Wort für Wort, so wie diese Gäste eintreffen. Jeder bringt einen Key K und einen Value V mit und legt sie in den Cache.</translation>
  </message>
  <message>
   <source>A new craving: a new recommendation?</source>
   <extracomment>title</extracomment>
   <translation>Neuer Appetit, neue Empfehlung?</translation>
  </message>
  <message>
   <source>A person is a list of numbers</source>
   <extracomment>title</extracomment>
   <translation>Eine Person ist eine Liste von Zahlen</translation>
  </message>
  <message>
   <source>A person’s traits times one of a decoder’s recipes give the number where they meet. Queries and keys will be matched, so they have the same width. Values are never matched: they carry the content, and can be any width.</source>
   <extracomment>story, page:projections</extracomment>
   <translation>Die Merkmale einer Person mal ein Rezept des Decoders ergeben die Zahl am Kreuzungspunkt. Queries und Keys werden abgeglichen und sind daher gleich breit. Values werden nie abgeglichen: Sie tragen den Inhalt und dürfen beliebig breit sein.</translation>
  </message>
  <message>
   <source>A picture</source>
   <extracomment>title</extracomment>
   <translation>Ein Bild</translation>
  </message>
  <message>
   <source>A price for distance</source>
   <extracomment>title</extracomment>
   <translation>Abstand kostet</translation>
  </message>
  <message>
   <source>A profile makes a query, and the query decides who is heard. Nobody else had to change.</source>
   <extracomment>answer</extracomment>
   <translation>Aus dem Profil entsteht die Query, und die Query entscheidet, wer gehört wird. Niemand sonst musste sich ändern.</translation>
  </message>
  <message>
   <source>A quarter as many groups keep a quarter as much. The dashed line is the cache without sharing.</source>
   <extracomment>answer</extracomment>
   <translation>Ein Viertel der Gruppen speichert ein Viertel der Daten. Die gestrichelte Linie ist der Cache ohne geteilte Keys.</translation>
  </message>
  <message>
   <source>A real model learns the same way</source>
   <extracomment>title</extracomment>
   <translation>Ein echtes Modell lernt genauso</translation>
  </message>
  <message>
   <source>A ribbon is as wide as its weight, and a plate holds the blend.</source>
   <extracomment>story, table</extracomment>
   <translation>Ein Band ist so breit wie sein Gewicht, und auf dem Teller liegt die Mischung.</translation>
  </message>
  <message>
   <source>A saturated softmax hardly moves when a score changes a little. Training works by small changes, so it gets almost no signal.</source>
   <extracomment>notes</extracomment>
   <translation>Ein gesättigter Softmax bewegt sich kaum, wenn sich ein Score ein wenig ändert. Training arbeitet mit kleinen Änderungen und erhält so fast kein Signal.</translation>
  </message>
  <message>
   <source>A score grows with the length of the key, and a weight with the exponential of the score.</source>
   <extracomment>hint</extracomment>
   <translation>Ein Score wächst mit der Länge des Keys, und ein Gewicht wächst exponentiell mit dem Score.</translation>
  </message>
  <message>
   <source>A score: a craving meets knowledge</source>
   <extracomment>title</extracomment>
   <translation>Ein Score: Appetit trifft Wissen</translation>
  </message>
  <message>
   <source>A score: a wish meets knowledge</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>Ein Score: Wunsch trifft Wissen</translation>
  </message>
  <message>
   <source>A small trait or a small entry adds almost nothing, so look for the place where both are large. A plays the motion again.</source>
   <extracomment>notes</extracomment>
   <translation>Ein kleines Merkmal oder ein kleiner Eintrag trägt fast nichts bei. Suchen Sie also die Stelle, an der beide groß sind. Die Taste A wiederholt die Animation.</translation>
  </message>
  <message>
   <source>A tiny GPT</source>
   <extracomment>title</extracomment>
   <translation>Ein winziges GPT</translation>
  </message>
  <message>
   <source>A tiny GPT learns to order dinner</source>
   <extracomment>title</extracomment>
   <translation>Ein winziges GPT lernt, Essen zu bestellen</translation>
  </message>
  <message>
   <source>A translation</source>
   <extracomment>title</extracomment>
   <translation>Eine Übersetzung</translation>
  </message>
  <message>
   <source>A unit is a dot product and a bias, which sets how much of the pattern it takes. ReLU, the bent line, turns a negative number into zero. Without the bend, the two matrices would amount to one.</source>
   <extracomment>notes</extracomment>
   <translation>Ein Neuron ist ein Skalarprodukt mit einem Bias, der festlegt, wie viel vom Muster nötig ist. ReLU, die geknickte Linie, macht negative Zahlen zu null. Ohne den Knick liefen die beiden Matrizen auf eine hinaus.</translation>
  </message>
  <message>
   <source>A warm-up. Ask why raising every slider does not work.</source>
   <extracomment>notes</extracomment>
   <translation>Zum Aufwärmen. Fragen Sie, warum es nicht hilft, alle Regler zu erhöhen.</translation>
  </message>
  <message>
   <source>A weighted average is never above the largest value or below the smallest. For a true recommendation, restaurants must supply the keys and values: see the example “restaurants”.</source>
   <extracomment>notes</extracomment>
   <translation>Ein gewichtetes Mittel liegt nie über dem größten oder unter dem kleinsten Wert. Für eine echte Empfehlung müssen Restaurants die Keys und Values liefern: siehe das Beispiel „restaurants“.</translation>
  </message>
  <message>
   <source>A weighted average is never above the largest value or below the smallest. For a true recommendation, the choices themselves must supply the keys and values, which is cross-attention.</source>
   <extracomment>notes, with no word of a meal</extracomment>
   <translation>Ein gewichtetes Mittel liegt nie über dem größten oder unter dem kleinsten Wert. Für eine echte Empfehlung müssen die Wahlmöglichkeiten selbst die Keys und Values liefern; das ist Cross-Attention.</translation>
  </message>
  <message>
   <source>A window keeps it small</source>
   <extracomment>title</extracomment>
   <translation>Ein Fenster hält ihn klein</translation>
  </message>
  <message>
   <source>A word becomes numbers</source>
   <extracomment>title</extracomment>
   <translation>Aus einem Wort werden Zahlen</translation>
  </message>
  <message>
   <source>A word’s logit is a dot product of the last layer’s result with that word’s column of the unembedding. Softmax turns logits into shares.</source>
   <extracomment>caption</extracomment>
   <translation>Das Logit eines Worts ist das Skalarprodukt aus dem Ergebnis der letzten Schicht und der Spalte des Worts im Unembedding. Softmax macht aus Logits Anteile.</translation>
  </message>
  <message>
   <source>ALiBi stands for attention with linear biases. Each head has its own slope. This scene has eight heads, and the first has the steepest.</source>
   <extracomment>notes</extracomment>
   <translation>ALiBi steht für Attention with Linear Biases. Jeder Kopf hat seine eigene Steigung. Diese Szene hat acht Köpfe, und der erste hat die steilste.</translation>
  </message>
  <message>
   <source>ALiBi turns nothing. It takes a fixed amount off the scaled score for each seat between two friends, so only distance counts here too.</source>
   <extracomment>caption</extracomment>
   <translation>ALiBi dreht nichts. Es zieht für jeden Platz Abstand einen festen Betrag vom skalierten Score ab. Auch hier zählt also nur der Abstand.</translation>
  </message>
  <message>
   <source>ALiBi: a price for distance</source>
   <extracomment>title</extracomment>
   <translation>ALiBi: Abstand kostet</translation>
  </message>
  <message>
   <source>Add the pattern to the word</source>
   <extracomment>title</extracomment>
   <translation>Das Muster zum Wort addieren</translation>
  </message>
  <message>
   <source>Adding a pattern is different</source>
   <extracomment>title</extracomment>
   <translation>Ein addiertes Muster wirkt anders</translation>
  </message>
  <message>
   <source>After the last layer, GPT-2 turns the blend that {#10} has gathered into a probability for every token that could come next.</source>
   <extracomment>caption</extracomment>
   <translation>Nach der letzten Schicht macht GPT-2 aus der Mischung bei {#10} eine Wahrscheinlichkeit für jedes Token, das folgen könnte.</translation>
  </message>
  <message>
   <source>Again, and again</source>
   <extracomment>title</extracomment>
   <translation>Wieder und wieder</translation>
  </message>
  <message>
   <source>All move along by three seats, so every arrow will turn. What happens to the scores?</source>
   <extracomment>caption</extracomment>
   <translation>Alle rücken drei Plätze weiter, also dreht sich jeder Pfeil. Was geschieht mit den Scores?</translation>
  </message>
  <message>
   <source>All that it will ever read</source>
   <extracomment>title</extracomment>
   <translation>Alles, was es je lesen wird</translation>
  </message>
  <message>
   <source>An output is a weighted average of the values, and such an average cannot lie outside the region that the values enclose.</source>
   <extracomment>story, page:before-after/plane</extracomment>
   <translation>Eine Ausgabe ist ein gewichtetes Mittel der Values. Ein solches Mittel kann nicht außerhalb des Bereichs liegen, den die Values umschließen.</translation>
  </message>
  <message>
   <source>And about mood?</source>
   <extracomment>title</extracomment>
   <translation>Und nach der Stimmung?</translation>
  </message>
  <message>
   <source>Another guest</source>
   <extracomment>title</extracomment>
   <translation>Ein anderer Gast</translation>
  </message>
  <message>
   <source>Another head, another question</source>
   <extracomment>title</extracomment>
   <translation>Anderer Kopf, andere Frage</translation>
  </message>
  <message>
   <source>As at dinner, a query finds the keys that match it, wherever they sit.</source>
   <extracomment>notes</extracomment>
   <translation>Wie beim Abendessen findet eine Query die passenden Keys, wo sie auch sitzen.</translation>
  </message>
  <message>
   <source>As keys get wider, unscaled scores spread out and one key takes nearly everything. Scaled scores keep attention soft.</source>
   <extracomment>caption</extracomment>
   <translation>Je breiter die Keys, desto mehr streuen unskalierte Scores, und ein Key erhält fast alles. Skalierte Scores halten Attention weich.</translation>
  </message>
  <message>
   <source>Ask for the dish in the first three sentences. The word just before it never tells: one must look back to the name. The colours are pale because the model has not learnt anything yet.</source>
   <extracomment>notes</extracomment>
   <translation>Fragen Sie nach dem Gericht in den ersten drei Sätzen. Das Wort direkt davor verrät es nie: Man muss zum Namen zurückschauen. Die Farben sind blass, weil das Modell noch nichts gelernt hat.</translation>
  </message>
  <message>
   <source>Ask how the count grows with one more guest, and what it would be without a cache.</source>
   <extracomment>notes</extracomment>
   <translation>Fragen Sie, wie die Zahl mit einem weiteren Gast wächst und wie groß sie ohne Cache wäre.</translation>
  </message>
  <message>
   <source>Ask the restaurants</source>
   <extracomment>title</extracomment>
   <translation>Wir fragen die Restaurants</translation>
  </message>
  <message>
   <source>Ask the room for all six. You need not listen most to yourself. Attention need not be mutual. A masked score is not a zero score. Values leave the weights alone. Without positions or a causal mask, order only reorders. Without scaling, wide keys saturate softmax.</source>
   <extracomment>notes</extracomment>
   <translation>Fragen Sie alle sechs ab. Man muss nicht am meisten auf sich selbst hören. Attention muss nicht gegenseitig sein. Ein maskierter Score ist kein Score von null. Values lassen die Gewichte unberührt. Ohne Positionen und kausale Maske ordnet die Reihenfolge nur um. Ohne Skalierung sättigen breite Keys den Softmax.</translation>
  </message>
  <message>
   <source>Ask the room to note the output of “{bites}”. The swapped sentence means something quite different.</source>
   <extracomment>notes</extracomment>
   <translation>Lassen Sie die Ausgabe von „{bites}“ notieren. Der umgestellte Satz bedeutet etwas ganz anderes.</translation>
  </message>
  <message>
   <source>Ask the room to say each part in the words of the dinner. A plays it again.</source>
   <extracomment>notes</extracomment>
   <translation>Lassen Sie jeden Teil in den Worten des Abendessens erklären. Die Taste A wiederholt die Animation.</translation>
  </message>
  <message>
   <source>Ask the room to say each part in the words of the story. A plays it again.</source>
   <extracomment>notes, with no word of a meal</extracomment>
   <translation>Lassen Sie jeden Teil in den Worten der Geschichte erklären. Die Taste A wiederholt die Animation.</translation>
  </message>
  <message>
   <source>Ask the room to write down {Emma}’s row of the output. We read from left to right, so it is natural to assume that attention does too.</source>
   <extracomment>notes</extracomment>
   <translation>Lassen Sie die Ausgabezeile von {Emma} notieren. Wir lesen von links nach rechts und nehmen leicht an, Attention tue das auch.</translation>
  </message>
  <message>
   <source>Ask what a negative slice of a disc would be. The number e is about 2.718.</source>
   <extracomment>notes, with no word of a meal</extracomment>
   <translation>Fragen Sie, was ein negatives Stück einer Scheibe wäre. Die Zahl e ist etwa 2,718.</translation>
  </message>
  <message>
   <source>Ask what a negative slice of a plate would be. The number e is about 2.718.</source>
   <extracomment>notes</extracomment>
   <translation>Fragen Sie, was ein negatives Stück auf einem Teller wäre. Die Zahl e ist etwa 2,718.</translation>
  </message>
  <message>
   <source>Ask what it would take to make the copy exact.</source>
   <extracomment>notes</extracomment>
   <translation>Fragen Sie, was für eine exakte Kopie nötig wäre.</translation>
  </message>
  <message>
   <source>Ask what would change with twice as many heads of half the width.</source>
   <extracomment>notes</extracomment>
   <translation>Fragen Sie, was sich bei doppelt so vielen, halb so breiten Köpfen ändern würde.</translation>
  </message>
  <message>
   <source>Ask whether this could be done if each key had to equal its own query.</source>
   <extracomment>notes</extracomment>
   <translation>Fragen Sie, ob das auch ginge, wenn jeder Key gleich seiner eigenen Query sein müsste.</translation>
  </message>
  <message>
   <source>Ask who agrees with {Emma} on price, and who on mood. If they are not the same friend, a single row of weights would have to compromise.</source>
   <extracomment>notes</extracomment>
   <translation>Fragen Sie, wer mit {Emma} beim Preis übereinstimmt und wer bei der Stimmung. Ist es nicht dieselbe Person, müsste eine einzige Gewichtszeile einen Kompromiss schließen.</translation>
  </message>
  <message>
   <source>Ask why the rows of traits that {Emma} rates highly are pushed hardest in the query matrix: a weight that multiplies a large number matters more.</source>
   <extracomment>notes</extracomment>
   <translation>Fragen Sie, warum in der Query-Matrix die Zeilen der Merkmale, die {Emma} hoch bewertet, am stärksten geschubst werden: Ein Gewicht, das eine große Zahl multipliziert, zählt mehr.</translation>
  </message>
  <message>
   <source>At dinner, a change to one profile could change that person’s key, and so everyone’s weights. Here people have no keys. Translation models work this way: the sentence being written asks, and the original answers.</source>
   <extracomment>notes</extracomment>
   <translation>Beim Abendessen konnte ein geändertes Profil den Key der Person ändern und damit die Gewichte aller. Hier haben Personen keine Keys. So arbeiten Übersetzungsmodelle: Der entstehende Satz fragt, das Original antwortet.</translation>
  </message>
  <message>
   <source>At the dinner each column was a trait with a name. Here the columns mean nothing until training gives them a use.</source>
   <extracomment>notes</extracomment>
   <translation>Beim Abendessen war jede Spalte ein Merkmal mit Namen. Hier bedeuten die Spalten nichts, bis das Training ihnen einen Zweck gibt.</translation>
  </message>
  <message>
   <source>Attention and the feed-forward step each add something to a patch’s stream. DINOv2 scales each result by a learnt factor for each feature; here those are multiplied into the output mixer and the down matrix.</source>
   <extracomment>story, page:block</extracomment>
   <translation>Attention und Feedforward-Schritt addieren je etwas zum Strom eines Patches. DINOv2 skaliert jedes Ergebnis mit einem gelernten Faktor je Merkmal; hier sind diese in die Ausgabematrix und die Down-Matrix eingerechnet.</translation>
  </message>
  <message>
   <source>Attention can look up a single value, but only nearly: no weight is ever quite zero.</source>
   <extracomment>answer</extracomment>
   <translation>Attention kann einen einzelnen Value nachschlagen, aber nur beinahe: Kein Gewicht ist je ganz null.</translation>
  </message>
  <message>
   <source>Attention is there to bring news from the table, and the feed-forward step to draw each friend’s own conclusion.</source>
   <extracomment>story, page:block</extracomment>
   <translation>Attention bringt Neues vom Tisch, und im Feedforward-Schritt zieht jede Person ihren eigenen Schluss.</translation>
  </message>
  <message>
   <source>Attention moves things between people. The feed-forward step never does: it treats each person alone, with the same matrices.</source>
   <extracomment>notes</extracomment>
   <translation>Attention bewegt etwas zwischen den Personen, der Feedforward-Schritt nie: Er behandelt jede Person einzeln, mit denselben Matrizen.</translation>
  </message>
  <message>
   <source>Attention need not be mutual, and nobody has to attend to themselves. Queries and keys are free to differ.</source>
   <extracomment>answer</extracomment>
   <translation>Attention muss nicht gegenseitig sein, und niemand muss auf sich selbst achten. Queries und Keys dürfen verschieden sein.</translation>
  </message>
  <message>
   <source>Attention only blends what the friends already have. It takes the bend of the activation to turn two traits into a vote.</source>
   <extracomment>notes</extracomment>
   <translation>Attention mischt nur, was die Freunde schon haben. Erst der Knick der Aktivierung macht aus zwei Merkmalen eine Stimme.</translation>
  </message>
  <message>
   <source>Attention reads the normed stream, but its output is added to the stream itself.</source>
   <extracomment>notes</extracomment>
   <translation>Attention liest den normierten Strom, doch ihre Ausgabe wird zum Strom selbst addiert.</translation>
  </message>
  <message>
   <source>Attention was first used for just this: lining a translation up with its source. In the heatmap, a crossing is a kink in the diagonal.</source>
   <extracomment>notes</extracomment>
   <translation>Genau dafür wurde Attention zuerst verwendet: um eine Übersetzung an ihrem Original auszurichten. In der Heatmap ist eine Kreuzung ein Knick in der Diagonale.</translation>
  </message>
  <message>
   <source>Average two values</source>
   <extracomment>title</extracomment>
   <translation>Zwei Values mitteln</translation>
  </message>
  <message>
   <source>Back at the dinner table</source>
   <extracomment>title</extracomment>
   <translation>Zurück am Esstisch</translation>
  </message>
  <message>
   <source>Back in the first head, the apple gives {weights[r2c9,r3c9]:%} to the patch below it and {weights[r2c9,r9c2]:%} to {r9c2}. {if weights[r2c9,r3c9] &gt; weights[r2c9,r9c2] and weights[r2c9,r3c9] &gt; weights[r2c9,r14c14] | This head stays near home.}</source>
   <extracomment>caption</extracomment>
   <translation>Im ersten Kopf gibt der Apfel {weights[r2c9,r3c9]:%} an den Patch darunter und {weights[r2c9,r9c2]:%} an {r9c2}. {if weights[r2c9,r3c9] &gt; weights[r2c9,r9c2] and weights[r2c9,r3c9] &gt; weights[r2c9,r14c14] | Dieser Kopf bleibt in der Nähe.}</translation>
  </message>
  <message>
   <source>Back to our own decoder. Raise e to each of {Emma}’s scaled scores, and lay the results end to end. What share of the whole is each?</source>
   <extracomment>caption</extracomment>
   <translation>Zurück zu unserem Decoder. Wir berechnen für jeden skalierten Score von {Emma} „e hoch Score“ und legen die Ergebnisse aneinander. Welchen Anteil am Ganzen hat jedes?</translation>
  </message>
  <message>
   <source>Break the average</source>
   <extracomment>title</extracomment>
   <translation>Den Mittelwert kippen</translation>
  </message>
  <message>
   <source>Challenges at the table</source>
   <extracomment>title</extracomment>
   <translation>Aufgaben am Tisch</translation>
  </message>
  <message>
   <source>Change a neighbour, and the meaning can change</source>
   <extracomment>title</extracomment>
   <translation>Andere Nachbarn können die Bedeutung ändern</translation>
  </message>
  <message>
   <source>Change whom {Emma} listens to</source>
   <extracomment>title</extracomment>
   <translation>Ändern Sie, wem {Emma} zuhört</translation>
  </message>
  <message>
   <source>Change {Emma}’s tastes until {Emma}’s weight for {Daniel} meets the target.</source>
   <extracomment>caption</extracomment>
   <translation>Ändern Sie die Vorlieben von {Emma}, bis das Gewicht für {Daniel} den Zielwert erreicht.</translation>
  </message>
  <message>
   <source>Click any patch in the second picture to see its arithmetic.</source>
   <extracomment>notes</extracomment>
   <translation>Klicken Sie im zweiten Bild auf einen Patch, um seine Rechnung zu sehen.</translation>
  </message>
  <message>
   <source>Click “{walked}” to see it ask who did so. These numbers were chosen to make the point. A model uses far longer embeddings, and repeats this in many heads and layers. Continue with the examples “misconceptions” and “sentence”.</source>
   <extracomment>notes</extracomment>
   <translation>Klicken Sie auf „{walked}“: Das Wort fragt, wer das tut. Die Zahlen sind eigens so gewählt. Ein Modell nutzt viel längere Embeddings und wiederholt das in vielen Köpfen und Schichten. Weiter geht es mit den Beispielen „misconceptions“ und „sentence“.</translation>
  </message>
  <message>
   <source>Compare the marked slider with the result on the last slide. This is all that gradient descent does, again and again.</source>
   <extracomment>notes</extracomment>
   <translation>Vergleichen Sie den markierten Regler mit dem Ergebnis auf der vorigen Folie. Mehr tut der Gradientenabstieg nicht, nur immer wieder.</translation>
  </message>
  <message>
   <source>Compare the two rows in V, then in the output. An embedding that has taken in its neighbours is called contextual.</source>
   <extracomment>notes</extracomment>
   <translation>Vergleichen Sie die beiden Zeilen erst in V, dann in der Ausgabe. Ein Embedding, das seine Nachbarn aufgenommen hat, heißt kontextuell.</translation>
  </message>
  <message>
   <source>Compare these traits with the people’s. Nothing needs them to be the same.</source>
   <extracomment>notes</extracomment>
   <translation>Vergleichen Sie diese Merkmale mit denen der Personen. Sie müssen nicht dieselben sein.</translation>
  </message>
  <message>
   <source>Copy one value</source>
   <extracomment>title</extracomment>
   <translation>Einen Value kopieren</translation>
  </message>
  <message>
   <source>Count a layer’s parameters</source>
   <extracomment>title</extracomment>
   <translation>Die Parameter einer Schicht zählen</translation>
  </message>
  <message>
   <source>Count the outlined cells. Earlier queries are not kept: each was needed once.</source>
   <extracomment>notes</extracomment>
   <translation>Zählen Sie die umrandeten Zellen. Frühere Queries werden nicht aufbewahrt: Jede wurde nur einmal gebraucht.</translation>
  </message>
  <message>
   <source>DINOv2 cuts a picture into patches. Each is a token with a query, a key and a value, named by its row and column. Point at any patch.</source>
   <extracomment>caption</extracomment>
   <translation>DINOv2 zerlegt ein Bild in Patches. Jeder ist ein Token mit Query, Key und Value, benannt nach Zeile (r) und Spalte (c). Zeigen Sie auf einen Patch.</translation>
  </message>
  <message>
   <source>DINOv2 learnt from pictures without labels. No one told it what an apple is.</source>
   <extracomment>notes</extracomment>
   <translation>DINOv2 hat aus Bildern ohne Labels gelernt. Niemand hat ihm gesagt, was ein Apfel ist.</translation>
  </message>
  <message>
   <source>Deciding where to eat</source>
   <extracomment>title</extracomment>
   <translation>Wo gehen wir essen?</translation>
  </message>
  <message>
   <source>Decoders</source>
   <extracomment>story, matrices</extracomment>
   <translation>Decoder</translation>
  </message>
  <message>
   <source>Divide by the square root of the width</source>
   <extracomment>title</extracomment>
   <translation>Durch die Wurzel der Breite teilen</translation>
  </message>
  <message>
   <source>Dividing never changes the order of the scores. The example “why-scale” shows what goes wrong without it.</source>
   <extracomment>notes</extracomment>
   <translation>Das Teilen ändert nie die Rangfolge der Scores. Das Beispiel „why-scale“ zeigt, was sonst schiefgeht.</translation>
  </message>
  <message>
   <source>Do the values affect who is heard?</source>
   <extracomment>title</extracomment>
   <translation>Beeinflussen die Values, wer gehört wird?</translation>
  </message>
  <message>
   <source>Does a score of zero silence someone?</source>
   <extracomment>title</extracomment>
   <translation>Macht ein Score von null jemanden stumm?</translation>
  </message>
  <message>
   <source>Does it matter who sits where?</source>
   <extracomment>title</extracomment>
   <translation>Ist es wichtig, wer wo sitzt?</translation>
  </message>
  <message>
   <source>Drag the “{name x[*,finance]}” slider of “{#1}”. The first “{#2}” now has {output[#2,finance]} {name v[*,finance]}. An embedding that takes in its neighbours is called contextual.</source>
   <extracomment>caption</extracomment>
   <translation>Ziehen Sie bei „{#1}“ den Regler „{name x[*,finance]}“. Die erste „{#2}“ hat jetzt {output[#2,finance]} bei „{name v[*,finance]}“. Ein Embedding, das seine Nachbarn aufnimmt, heißt kontextuell.</translation>
  </message>
  <message>
   <source>Drag {Alex}’s “{name x[*,spicy]}” slider to the left, or pull the tip of an arrow. With {Emma}’s query, the best score is now {max scores[Emma,*]}, for {top scores[Emma,*]}.</source>
   <extracomment>caption</extracomment>
   <translation>Ziehen Sie bei {Alex} den Regler „{name x[*,spicy]}“ nach links, oder ziehen Sie an einer Pfeilspitze. Zur Query von {Emma} passt jetzt {top scores[Emma,*]} am besten, mit {max scores[Emma,*]}.</translation>
  </message>
  <message>
   <source>Drag {Alex}’s “{name x[*,spicy]}” slider until the two listen to each other equally. {Alex} gives {Emma} {weights[Alex,Emma]:%}, and {Emma} gives {Alex} {weights[Emma,Alex]:%}. {if weights[Alex,Emma]:% = weights[Emma,Alex] | Equal, but only just here.}</source>
   <extracomment>caption</extracomment>
   <translation>Ziehen Sie bei {Alex} den Regler „{name x[*,spicy]}“, bis beide einander gleich viel zuhören. {Alex} gibt {Emma} {weights[Alex,Emma]:%}, und {Emma} gibt {Alex} {weights[Emma,Alex]:%}. {if weights[Alex,Emma]:% = weights[Emma,Alex] | Gleich, aber nur genau hier.}</translation>
  </message>
  <message>
   <source>Drag {Alex}’s “{name x[*,spicy]}” slider, not {Emma}’s own. {if block_output[Emma,cafe] &gt; block_output[Emma,noodles] | Done: “{name x[*,cafe]}” leads. | Can you make “{name x[*,cafe]}” lead?}</source>
   <extracomment>caption</extracomment>
   <translation>Ziehen Sie den Regler „{name x[*,spicy]}“ bei {Alex}, nicht bei {Emma}. {if block_output[Emma,cafe] &gt; block_output[Emma,noodles] | Geschafft: „{name x[*,cafe]}“ führt. | Können Sie „{name x[*,cafe]}“ in Führung bringen?}</translation>
  </message>
  <message>
   <source>Drag {Daniel}’s “{name x[*,spicy]}” slider to the right. Without touching {Emma}’s profile, you move {Emma}’s output: {name v[*,info-sichuan]} is now {output[Emma,info-sichuan]}.</source>
   <extracomment>caption</extracomment>
   <translation>Ziehen Sie bei {Daniel} den Regler „{name x[*,spicy]}“ nach rechts. Das Profil von {Emma} bleibt gleich, doch die Ausgabe ändert sich: „{name v[*,info-sichuan]}“ ist jetzt {output[Emma,info-sichuan]}.</translation>
  </message>
  <message>
   <source>Drag {Daniel}’s “{name x[*,spicy]}” slider, and watch {Emma}’s plate. {if mask = causal | Earlier results never change, so a model can keep them as it writes.}</source>
   <extracomment>caption</extracomment>
   <translation>Ziehen Sie bei {Daniel} den Regler „{name x[*,spicy]}“ und achten Sie auf den Teller von {Emma}. {if mask = causal | Frühere Ergebnisse ändern sich nie; ein Modell kann sie beim Schreiben behalten.}</translation>
  </message>
  <message>
   <source>Drag {Emma}’s “{name x[*,posh]}” slider. Which head answers? We gave the heads their jobs; a real model learns them, and they are seldom so tidy.</source>
   <extracomment>caption</extracomment>
   <translation>Ziehen Sie bei {Emma} den Regler „{name x[*,posh]}“. Welcher Kopf reagiert? Die Aufgaben haben wir verteilt; ein echtes Modell lernt sie, und selten so sauber getrennt.</translation>
  </message>
  <message>
   <source>Drag {Emma}’s “{name x[*,spicy]}” slider to the right, and watch the ribbons. {Emma} now gives {Alex} {weights[Emma,Alex]:%} and {Daniel} {weights[Emma,Daniel]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>Ziehen Sie bei {Emma} den Regler „{name x[*,spicy]}“ nach rechts und achten Sie auf die Bänder. {Emma} gibt {Alex} jetzt {weights[Emma,Alex]:%} und {Daniel} {weights[Emma,Daniel]:%}.</translation>
  </message>
  <message>
   <source>Drag {Sam}’s “{name x[*,spicy]}” slider. Which numbers in the cache move, and which weights?</source>
   <extracomment>caption</extracomment>
   <translation>Ziehen Sie bei {Sam} den Regler „{name x[*,spicy]}“. Welche Zahlen im Cache ändern sich, und welche Gewichte?</translation>
  </message>
  <message>
   <source>Drag {Sam}’s “{name x[*,vibe]}” slider. {Emma} gives {Sam} {weights[Emma,Sam]:%}. {if weights[Emma,Sam] &gt; 0.2 | Done: that is more than a fifth, from two seats away. | Can you make it more than a fifth?}</source>
   <extracomment>caption</extracomment>
   <translation>Ziehen Sie bei {Sam} den Regler „{name x[*,vibe]}“. {Emma} gibt {Sam} {weights[Emma,Sam]:%}. {if weights[Emma,Sam] &gt; 0.2 | Geschafft: mehr als ein Fünftel, aus zwei Plätzen Abstand. | Schaffen Sie mehr als ein Fünftel?}</translation>
  </message>
  <message>
   <source>Drag “{name context[*,style]}” of {key Cafe} up. {Daniel} now prefers {top weights[Daniel,*]}. Translation works this way too: the new sentence asks, and the original answers.</source>
   <extracomment>caption</extracomment>
   <translation>Erhöhen Sie „{name context[*,style]}“ bei {key Cafe}. {Daniel} bevorzugt jetzt: {top weights[Daniel,*]}. So funktioniert auch Übersetzen: Der neue Satz fragt, das Original antwortet.</translation>
  </message>
  <message>
   <source>Each bar is one number of the output, cut into what each friend supplied.</source>
   <extracomment>story, page:output/contributions</extracomment>
   <translation>Jeder Balken ist eine Zahl der Ausgabe, zerlegt in die Beiträge der einzelnen Personen.</translation>
  </message>
  <message>
   <source>Each challenge has a goal, and a few sliders that may move.</source>
   <extracomment>points</extracomment>
   <translation>Jede Aufgabe hat ein Ziel und einige Regler, die Sie bewegen dürfen.</translation>
  </message>
  <message>
   <source>Each click brings a guest. The newcomer’s query reads the cache, which holds the newcomer’s own key and value too.</source>
   <extracomment>notes</extracomment>
   <translation>Jeder Klick bringt einen Gast. Dessen Query liest den Cache, der auch schon seinen eigenen Key und Value enthält.</translation>
  </message>
  <message>
   <source>Each click fills one plate. Models use a mask to keep texts apart when several are packed into one sequence.</source>
   <extracomment>notes</extracomment>
   <translation>Jeder Klick füllt einen Teller. Modelle trennen Texte mit einer Maske, wenn mehrere in eine Sequenz gepackt sind.</translation>
  </message>
  <message>
   <source>Each click takes the chain rule one stage back. Only {Emma}’s query is blamed, but every key is. The values play no part in the weights, so they stay pale.</source>
   <extracomment>notes</extracomment>
   <translation>Jeder Klick führt die Kettenregel eine Stufe zurück. Von den Queries trägt nur die von {Emma} Schuld, von den Keys jeder. Die Values spielen für die Gewichte keine Rolle und bleiben blass.</translation>
  </message>
  <message>
   <source>Each column is a wave sampled at each place. The early columns change quickly and the later ones slowly, like the hands of a clock. Look at the second column, which falls over the first few places.</source>
   <extracomment>notes</extracomment>
   <translation>Jede Spalte ist eine Welle, an jedem Platz abgetastet. Die vorderen Spalten ändern sich schnell, die hinteren langsam, wie die Zeiger einer Uhr. Sehen Sie sich die zweite Spalte an: Sie fällt über die ersten Plätze.</translation>
  </message>
  <message>
   <source>Each curve is how much one friend is listened to as a single slider runs over its whole range.</source>
   <extracomment>story, page:softmax/what-if</extracomment>
   <translation>Jede Kurve zeigt, wie viel Gehör eine Person findet, während ein Regler seinen ganzen Bereich durchläuft.</translation>
  </message>
  <message>
   <source>Each embedding says only what kind of word it is. Two of its numbers were left free for later.</source>
   <extracomment>notes</extracomment>
   <translation>Jedes Embedding sagt nur, was für ein Wort es ist. Zwei seiner Zahlen bleiben für später frei.</translation>
  </message>
  <message>
   <source>Each friend rates {d} traits: {Emma} gives “{name x[*,cheap]}” {x[Emma,cheap]}. Such a list is called an embedding, and together the lists make the matrix X.</source>
   <extracomment>caption</extracomment>
   <translation>Alle bewerten {d} Merkmale: {Emma} vergibt {x[Emma,cheap]} für „{name x[*,cheap]}“. Eine solche Liste heißt Embedding, und zusammen bilden die Listen die Matrix X.</translation>
  </message>
  <message>
   <source>Each friend shares out a portion of their own in the same way. {Emma} gives {Alex} {weights[Emma,Alex]:%}. What does {Alex} give {Emma}?</source>
   <extracomment>caption</extracomment>
   <translation>Alle verteilen ihre eigene Portion auf dieselbe Weise. {Emma} gibt {Alex} {weights[Emma,Alex]:%}. Wie viel gibt {Alex} zurück?</translation>
  </message>
  <message>
   <source>Each friend shares out attention of their own in the same way. {Emma} gives {Alex} {weights[Emma,Alex]:%}. What does {Alex} give {Emma}?</source>
   <extracomment>caption, with no word of a meal</extracomment>
   <translation>Alle verteilen ihre eigene Aufmerksamkeit auf dieselbe Weise. {Emma} gibt {Alex} {weights[Emma,Alex]:%}. Wie viel gibt {Alex} zurück?</translation>
  </message>
  <message>
   <source>Each friend’s value times the weight they were given, added up. Every weight above zero has its say.</source>
   <extracomment>story, page:output/sums</extracomment>
   <translation>Der Value jeder Person mal das Gewicht, das sie erhält, aufsummiert. Jedes Gewicht über null redet mit.</translation>
  </message>
  <message>
   <source>Each guest leaves a key and a value on the table. A newcomer reads them, and nobody is asked twice.</source>
   <extracomment>story, page:cache</extracomment>
   <translation>Jeder Gast legt einen Key und einen Value auf den Tisch. Wer neu kommt, liest sie, und niemand wird zweimal gefragt.</translation>
  </message>
  <message>
   <source>Each head has a cache</source>
   <extracomment>title</extracomment>
   <translation>Jeder Kopf hat einen Cache</translation>
  </message>
  <message>
   <source>Each head has its own $W_Q$, $W_K$ and $W_V$.</source>
   <extracomment>points</extracomment>
   <translation>Jeder Kopf hat eigene $W_Q$, $W_K$ und $W_V$.</translation>
  </message>
  <message>
   <source>Each line was one weight: a query of {d_k} numbers met each key, and softmax shared out the attention.</source>
   <extracomment>caption</extracomment>
   <translation>Jede Linie war ein Gewicht: Eine Query aus {d_k} Zahlen traf auf jeden Key, und Softmax verteilte die Aufmerksamkeit.</translation>
  </message>
  <message>
   <source>Each listens most to their own key. Move the keys so that each listens to the next person instead.</source>
   <extracomment>caption</extracomment>
   <translation>Alle hören am meisten auf den eigenen Key. Verschieben Sie die Keys so, dass alle stattdessen auf die nächste Person hören.</translation>
  </message>
  <message>
   <source>Each of the three matrices has a row a trait, and two columns. How many parameters, or learned numbers, is that? How many bytes are in the cache?</source>
   <extracomment>caption</extracomment>
   <translation>Jede der drei Matrizen hat eine Zeile je Merkmal und zwei Spalten. Wie viele Parameter, also gelernte Zahlen, sind das? Wie viele Bytes liegen im Cache?</translation>
  </message>
  <message>
   <source>Each output averages the restaurants’ {name v[*,bill]} and {name v[*,minutes]} with one person’s weights.</source>
   <extracomment>story, page:output</extracomment>
   <translation>Jede Ausgabe mittelt {name v[*,bill]} und {name v[*,minutes]} der Restaurants mit den Gewichten einer Person.</translation>
  </message>
  <message>
   <source>Each patch is a row of numbers, made from its pixels and its place. Every step before this one has added to it. No one named these features; the model learnt them.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>Jeder Patch ist eine Zeile von Zahlen, gebildet aus seinen Pixeln und seiner Position. Jeder frühere Schritt hat etwas dazu addiert. Niemand hat diese Merkmale benannt; das Modell hat sie gelernt.</translation>
  </message>
  <message>
   <source>Each person blends what everyone at the table can share, in proportion to how much they listen. Every weight above zero contributes: attention is soft.</source>
   <extracomment>story, page:output</extracomment>
   <translation>Jede Person mischt, was alle am Tisch mitteilen können, je nachdem, wie sehr sie ihnen zuhört. Jedes Gewicht über null trägt bei: Attention ist weich.</translation>
  </message>
  <message>
   <source>Each person’s traits become a query, as before. The people need no keys or values, because nobody asks them.</source>
   <extracomment>caption</extracomment>
   <translation>Aus den Merkmalen jeder Person wird wie zuvor eine Query. Keys und Values brauchen die Personen nicht, denn niemand fragt sie.</translation>
  </message>
  <message>
   <source>Each query and key holds dₖ = {d_k} random numbers, as in a model before training. Unscaled, the scores run from {min scores:1} to {max scores:1}.</source>
   <extracomment>caption</extracomment>
   <translation>Jede Query und jeder Key hat dₖ = {d_k} Zufallszahlen, wie in einem Modell vor dem Training. Unskaliert reichen die Scores von {min scores:1} bis {max scores:1}.</translation>
  </message>
  <message>
   <source>Each query holds its own contest</source>
   <extracomment>title</extracomment>
   <translation>Jede Query hat ihren eigenen Wettbewerb</translation>
  </message>
  <message>
   <source>Each ribbon is a cell here. A causal mask, M, removes every cell that looks ahead. {if mask = causal | How will each friend share out attention among the rest? | It is not on now. How will each friend share out attention?}</source>
   <extracomment>caption</extracomment>
   <translation>Jedes Band ist hier eine Zelle. Eine kausale Maske M entfernt jede Zelle, die vorausschaut. {if mask = causal | Wie verteilt jede Person ihre Aufmerksamkeit auf den Rest? | Sie ist gerade aus. Wie verteilt jede Person ihre Aufmerksamkeit?}</translation>
  </message>
  <message>
   <source>Each row is divided by σ₁, its root mean square, which gives N₁. {Alex}’s σ₁ is {spread_1[Alex,#1]}, and {Emma} now gives {Alex} {weights[Emma,Alex]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>Jede Zeile wird durch ihr quadratisches Mittel σ₁ geteilt; das ergibt N₁. Bei {Alex} ist σ₁ {spread_1[Alex,#1]}, und {Emma} gibt {Alex} jetzt {weights[Emma,Alex]:%}.</translation>
  </message>
  <message>
   <source>Each row predicts the token after its own. Open t5-small, and see where the mean of the heads looks in later layers.</source>
   <extracomment>notes</extracomment>
   <translation>Jede Zeile sagt das Token nach ihrem eigenen vorher. Öffnen Sie t5-small und sehen Sie nach, wohin das Mittel der Köpfe in späteren Schichten schaut.</translation>
  </message>
  <message>
   <source>Each score now adds up {d_k} products of the same kind of random numbers. Will they cancel out, or pile up?</source>
   <extracomment>caption</extracomment>
   <translation>Jeder Score summiert jetzt {d_k} Produkte solcher Zufallszahlen. Heben sie sich auf, oder häufen sie sich an?</translation>
  </message>
  <message>
   <source>Each step moves every weight so that the sentences grow likelier. Watch the column under “{Alex}”, and the bar for “{name probabilities[*,noodles]}”.</source>
   <extracomment>caption</extracomment>
   <translation>Jeder Schritt ändert alle Gewichte so, dass die Sätze wahrscheinlicher werden. Achten Sie auf die Spalte unter „{Alex}“ und den Balken für „{name probabilities[*,noodles]}“.</translation>
  </message>
  <message>
   <source>Each step to the right doubles the width. The line marks this scene’s wide head, which is as wide as a head of GPT-2 or BERT.</source>
   <extracomment>notes</extracomment>
   <translation>Jeder Schritt nach rechts verdoppelt die Breite. Die Linie markiert den breiten Kopf dieser Szene; er ist so breit wie ein Kopf von GPT-2 oder BERT.</translation>
  </message>
  <message>
   <source>Each token has a query, a key and a value, now {d_k} numbers long, and the formula has not changed. The file keeps this layer’s Q, K and V, rounded, so it needs no model.</source>
   <extracomment>notes</extracomment>
   <translation>Jedes Token hat Query, Key und Value, nun mit je {d_k} Zahlen, und die Formel ist dieselbe. Die Datei enthält Q, K und V dieser Schicht, gerundet, und braucht daher kein Modell.</translation>
  </message>
  <message>
   <source>Each token is a row of numbers, looked up for its word. Its place is not added. Every step before this one has added to it. No one named these features; the model learnt them.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>Jedes Token ist eine Zeile von Zahlen, die für sein Wort nachgeschlagen wird. Seine Position wird nicht addiert. Jeder frühere Schritt hat etwas dazu addiert. Niemand hat diese Merkmale benannt; das Modell hat sie gelernt.</translation>
  </message>
  <message>
   <source>Each token is a row of numbers, made from its word and its place. Every step before this one has added to it. No one named these features; the model learnt them.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>Jedes Token ist eine Zeile von Zahlen, gebildet aus seinem Wort und seiner Position. Jeder frühere Schritt hat etwas dazu addiert. Niemand hat diese Merkmale benannt; das Modell hat sie gelernt.</translation>
  </message>
  <message>
   <source>Each word blends the values of the words it listens to. What will each “{#2}” end up with?</source>
   <extracomment>caption</extracomment>
   <translation>Jedes Wort mischt die Values der Wörter, auf die es hört. Was kommt für jede „{#2}“ heraus?</translation>
  </message>
  <message>
   <source>Each word has a row of {d} numbers, its embedding, and X looks these rows up. Nobody has filled in a profile: they start out random.</source>
   <extracomment>caption</extracomment>
   <translation>Jedes Wort hat eine Zeile mit {d} Zahlen, sein Embedding, und X schlägt diese Zeilen nach. Niemand hat ein Profil ausgefüllt: Anfangs sind sie zufällig.</translation>
  </message>
  <message>
   <source>Each word is a list of numbers. With positions on, a pattern for its place is added, so the same word reads differently in each place.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>Jedes Wort ist eine Liste von Zahlen. Mit Positionen wird ein Muster für seinen Platz addiert, sodass sich dasselbe Wort an jedem Platz anders liest.</translation>
  </message>
  <message>
   <source>Each word that it writes becomes part of what it reads. A large language model writes in just this way.</source>
   <extracomment>answer</extracomment>
   <translation>Jedes Wort, das es schreibt, wird Teil dessen, was es liest. Genau so schreibt ein großes Sprachmodell.</translation>
  </message>
  <message>
   <source>Evenings</source>
   <extracomment>story, tokens</extracomment>
   <translation>Abende</translation>
  </message>
  <message>
   <source>Every craving against every person’s knowledge: multiply matching entries, then add.</source>
   <extracomment>story, page:scores/sums</extracomment>
   <translation>Jeder Appetit gegen das Wissen jeder Person: Einträge paarweise multiplizieren, dann addieren.</translation>
  </message>
  <message>
   <source>Every head is on one colour scale. The numbers were drawn from a bell curve with mean zero and variance one, much as in a model before training. Nobody has a real reason to prefer anybody. These draws were picked to show the effect clearly; the last step shows the average.</source>
   <extracomment>notes</extracomment>
   <translation>Alle Köpfe nutzen eine Farbskala. Die Zahlen sind normalverteilt mit Mittelwert null und Varianz eins, ähnlich wie in einem Modell vor dem Training. Niemand hat einen echten Grund, jemanden zu bevorzugen. Diese Stichprobe wurde ausgewählt, weil sie den Effekt deutlich zeigt; der letzte Schritt zeigt den Durchschnitt.</translation>
  </message>
  <message>
   <source>Every slider gets a push</source>
   <extracomment>title</extracomment>
   <translation>Jeder Regler bekommt einen Schubs</translation>
  </message>
  <message>
   <source>Every slider has moved by the rate times its gradient. The loss is now {sum loss}, and the pushes are worked out afresh.</source>
   <extracomment>caption</extracomment>
   <translation>Jeder Regler hat sich um Lernrate mal Gradient bewegt. Der Verlust ist jetzt {sum loss}, und die Pfeile werden neu berechnet.</translation>
  </message>
  <message>
   <source>Every step would have to copy all that it does not change. With the residual, a step that has nothing to say adds nothing, which is also why deep models can be trained.</source>
   <extracomment>notes</extracomment>
   <translation>Jeder Schritt müsste alles kopieren, was er nicht ändert. Mit Residualverbindung addiert ein Schritt, der nichts zu sagen hat, einfach nichts. Auch deshalb lassen sich tiefe Modelle trainieren.</translation>
  </message>
  <message>
   <source>Everyone asks everyone, themselves included. Queries meet keys, never values.</source>
   <extracomment>notes</extracomment>
   <translation>Alle fragen alle, auch sich selbst. Queries treffen auf Keys, nie auf Values.</translation>
  </message>
  <message>
   <source>Everyone has one portion of attention to share out. Raise e to each of a person’s scores, add them up, and divide by that sum: the shares are never negative, and add up to one.</source>
   <extracomment>story, page:softmax</extracomment>
   <translation>Alle haben eine Portion Aufmerksamkeit zu verteilen. Man bildet e hoch jeden Score einer Person, addiert und teilt durch die Summe: Die Anteile sind nie negativ und ergeben zusammen eins.</translation>
  </message>
  <message>
   <source>Everyone is read with the same three. Each has columns that say how much every trait counts. Wanting something is not knowing where to get it, so the first two differ.</source>
   <extracomment>notes, with no word of a meal</extracomment>
   <translation>Alle werden mit denselben drei Decodern gelesen. Jeder hat Spalten, die angeben, wie viel jedes Merkmal zählt. Wer etwas will, weiß noch nicht, wo es das gibt; darum unterscheiden sich die ersten beiden.</translation>
  </message>
  <message>
   <source>Everyone is read with the same three. Each holds recipes that say how much every trait counts. Wanting something is not knowing where to get it, so the first two differ.</source>
   <extracomment>notes</extracomment>
   <translation>Alle werden mit denselben drei Decodern gelesen. Jeder enthält Rezepte, die angeben, wie viel jedes Merkmal zählt. Wer etwas will, weiß noch nicht, wo es das gibt; darum unterscheiden sich die ersten beiden.</translation>
  </message>
  <message>
   <source>Everyone moves along</source>
   <extracomment>title</extracomment>
   <translation>Alle rücken weiter</translation>
  </message>
  <message>
   <source>Everyone shares the matrices</source>
   <extracomment>title</extracomment>
   <translation>Die Matrizen gelten für alle</translation>
  </message>
  <message>
   <source>F joins the stream, and Y goes out: {Emma} gives “{name x[*,noodles]}” {block_output[Emma,noodles]} and “{name x[*,cafe]}” {block_output[Emma,cafe]}. Y has the shape of X.</source>
   <extracomment>caption</extracomment>
   <translation>F fließt in den Strom, und Y geht hinaus: {Emma} gibt „{name x[*,noodles]}“ {block_output[Emma,noodles]} und „{name x[*,cafe]}“ {block_output[Emma,cafe]}. Y hat die Form von X.</translation>
  </message>
  <message>
   <source>Find a query for {Emma} whose output is a copy of {Alex}’s value.</source>
   <extracomment>caption</extracomment>
   <translation>Finden Sie eine Query für {Emma}, deren Ausgabe eine Kopie des Values von {Alex} ist.</translation>
  </message>
  <message>
   <source>First comes attention, as you know it. Its output, turned back into traits, is Combined. That joins the stream, as does the feed-forward step’s.</source>
   <extracomment>caption</extracomment>
   <translation>Zuerst kommt Attention, wie gewohnt. Ihre Ausgabe, in Merkmale zurückverwandelt, heißt „Gesamt“. Sie fließt in den Strom, ebenso die des Feedforward-Schritts.</translation>
  </message>
  <message>
   <source>First each guest used only the cache. Then all is computed at once. {if mask = causal | Nobody hears a later guest, so the rows agree.}</source>
   <extracomment>caption</extracomment>
   <translation>Erst nutzte jeder Gast nur den Cache. Dann wird alles auf einmal berechnet. {if mask = causal | Niemand hört einen späteren Gast, also stimmen die Zeilen überein.}</translation>
  </message>
  <message>
   <source>First lower the taste that {Emma} shares with {Alex}. Then raise one that makes {Emma} crave what {Daniel} knows.</source>
   <extracomment>hint</extracomment>
   <translation>Senken Sie zuerst die Vorliebe, die {Emma} mit {Alex} teilt. Erhöhen Sie dann eine, durch die {Emma} Lust auf das bekommt, was {Daniel} kennt.</translation>
  </message>
  <message>
   <source>For a recommendation, the friends must ask the restaurants. When one group asks and another answers, it is called cross-attention.</source>
   <extracomment>caption</extracomment>
   <translation>Für eine Empfehlung müssen die Freunde die Restaurants fragen. Wenn eine Gruppe fragt und eine andere antwortet, heißt das Cross-Attention.</translation>
  </message>
  <message>
   <source>For {Alex}: {top weights[Alex,*]}. For {Emma}: {top weights[Emma,*]}. For {Daniel}: {top weights[Daniel,*]}. This time the weights are a recommendation.</source>
   <extracomment>answer</extracomment>
   <translation>Für {Alex}: {top weights[Alex,*]}. Für {Emma}: {top weights[Emma,*]}. Für {Daniel}: {top weights[Daniel,*]}. Diesmal sind die Gewichte eine Empfehlung.</translation>
  </message>
  <message>
   <source>French puts the noun before its colour. Will “{#3}” look at the word in its own place, or at the word that it means?</source>
   <extracomment>caption</extracomment>
   <translation>Im Französischen steht das Nomen vor seiner Farbe. Schaut „{#3}“ auf das Wort an derselben Stelle oder auf das mit derselben Bedeutung?</translation>
  </message>
  <message>
   <source>Friends must agree on a restaurant. Each is described by how much they care about {d} traits. A list of numbers that stands for someone, or for a word, is called an embedding.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>Freunde müssen sich auf ein Restaurant einigen. Jede Person wird dadurch beschrieben, wie wichtig ihr {d} Merkmale sind. Eine Zahlenliste, die für jemanden oder für ein Wort steht, heißt Embedding.</translation>
  </message>
  <message>
   <source>From friends to words</source>
   <extracomment>title</extracomment>
   <translation>Von Freunden zu Wörtern</translation>
  </message>
  <message>
   <source>From the dinner to GPT-2</source>
   <extracomment>title</extracomment>
   <translation>Vom Abendessen zu GPT-2</translation>
  </message>
  <message>
   <source>GPT-2 cuts a sentence into {n} tokens, which sit where the friends sat. The arcs show whom “{#9}” listens to. Point at any other word.</source>
   <extracomment>caption</extracomment>
   <translation>GPT-2 zerlegt einen Satz in {n} Tokens; sie sitzen, wo die Freunde saßen. Die Bögen zeigen, wem „{#9}“ zuhört. Zeigen Sie auf ein anderes Wort.</translation>
  </message>
  <message>
   <source>GPT-2 orders dinner</source>
   <extracomment>title</extracomment>
   <translation>GPT-2 bestellt Abendessen</translation>
  </message>
  <message>
   <source>Give each place a pattern</source>
   <extracomment>title</extracomment>
   <translation>Ein Muster für jeden Platz</translation>
  </message>
  <message>
   <source>Guests arrive one at a time</source>
   <extracomment>title</extracomment>
   <translation>Die Gäste kommen nacheinander</translation>
  </message>
  <message>
   <source>Heads can share one</source>
   <extracomment>title</extracomment>
   <translation>Köpfe können sich einen teilen</translation>
  </message>
  <message>
   <source>Heads that share form a key group. This is grouped-query attention; with one group, multi-query attention.</source>
   <extracomment>notes</extracomment>
   <translation>Köpfe, die teilen, bilden eine Key-Gruppe. Das ist Grouped-Query-Attention, bei nur einer Gruppe Multi-Query-Attention.</translation>
  </message>
  <message>
   <source>Here “{#10}” gives {weights[#10,#1]:%} to “{#1}”. A friend with no opinion still had to share out all of their attention, and so must a head with nothing to find.</source>
   <extracomment>caption</extracomment>
   <translation>Hier gibt „{#10}“ {weights[#10,#1]:%} an „{#1}“. Auch wer am Tisch keine Meinung hatte, musste alle Aufmerksamkeit verteilen; ebenso ein Kopf, der nichts findet.</translation>
  </message>
  <message>
   <source>How DINOv2 looks at a table</source>
   <extracomment>title</extracomment>
   <translation>Wie DINOv2 einen Tisch betrachtet</translation>
  </message>
  <message>
   <source>How T5 finds the word to translate</source>
   <extracomment>title</extracomment>
   <translation>Wie T5 das zu übersetzende Wort findet</translation>
  </message>
  <message>
   <source>If attention were mutual, the matrix would be its own mirror image across the diagonal.</source>
   <extracomment>notes</extracomment>
   <translation>Wäre Attention gegenseitig, wäre die Matrix symmetrisch zur Diagonale.</translation>
  </message>
  <message>
   <source>If you are stuck, ask for a hint. Ask again for a slider to try.</source>
   <extracomment>points</extracomment>
   <translation>Wenn Sie festhängen, holen Sie sich einen Tipp. Der zweite nennt einen Regler.</translation>
  </message>
  <message>
   <source>Imagine the sentence now reads “savings bank fails”. The embedding of “{#2}” is not touched by this step.</source>
   <extracomment>notes</extracomment>
   <translation>Stellen Sie sich vor, der Satz hieße nun „insolvente Bank schließt“. Das Embedding von „{#2}“ bleibt in diesem Schritt unberührt.</translation>
  </message>
  <message>
   <source>In a transformer the output does not replace the embedding. It is added to it, and the sum goes on through a feed-forward step.</source>
   <extracomment>answer</extracomment>
   <translation>Im Transformer ersetzt die Ausgabe das Embedding nicht. Sie wird dazu addiert, und die Summe durchläuft einen Feedforward-Schritt.</translation>
  </message>
  <message>
   <source>In the tables, ␣ marks the space that a token starts with.</source>
   <extracomment>notes</extracomment>
   <translation>In den Tabellen steht ␣ für ein Leerzeichen am Anfang eines Tokens.</translation>
  </message>
  <message>
   <source>In the window, click an operand to go on backwards: through both layers, down to the embeddings.</source>
   <extracomment>notes</extracomment>
   <translation>Klicken Sie im Fenster auf einen Operanden, um weiter zurückzugehen: durch beide Schichten bis zu den Embeddings.</translation>
  </message>
  <message>
   <source>In this head, “{#3}” gives {weights[#3,#7]:%} to “{key #7}” and {weights[#3,#8]:%} to “{key #8}”. {if weights[#3,#7] &gt; weights[#3,#8] | That is useful too, since it must predict the next word, “{#4}”.}</source>
   <extracomment>caption</extracomment>
   <translation>In diesem Kopf gibt „{#3}“ {weights[#3,#7]:%} an „{key #7}“ und {weights[#3,#8]:%} an „{key #8}“. {if weights[#3,#7] &gt; weights[#3,#8] | Auch das ist nützlich, denn es muss das nächste Wort vorhersagen: „{#4}“.}</translation>
  </message>
  <message>
   <source>In this head, “{orders}” gives {weights[orders,Alex]:%} of its weight to “{Alex}”. Nobody told it to: looking at the name made the right dish likelier.</source>
   <extracomment>caption</extracomment>
   <translation>In diesem Kopf gibt „{orders}“ {weights[orders,Alex]:%} seines Gewichts an „{Alex}“. Niemand hat das verlangt: Der Blick auf den Namen machte das richtige Gericht wahrscheinlicher.</translation>
  </message>
  <message>
   <source>Is anything lost?</source>
   <extracomment>title</extracomment>
   <translation>Geht etwas verloren?</translation>
  </message>
  <message>
   <source>Is attention mutual?</source>
   <extracomment>title</extracomment>
   <translation>Ist Attention gegenseitig?</translation>
  </message>
  <message>
   <source>Is the square root just a detail?</source>
   <extracomment>title</extracomment>
   <translation>Ist die Wurzel nur ein Detail?</translation>
  </message>
  <message>
   <source>Is your own key your best match?</source>
   <extracomment>title</extracomment>
   <translation>Passt der eigene Key am besten?</translation>
  </message>
  <message>
   <source>It gives {max probabilities[orders,*]:%} to “{top probabilities[orders,*]}”. The last word was the same, so the difference came through attention.</source>
   <extracomment>answer</extracomment>
   <translation>Es gibt {max probabilities[orders,*]:%} an „{top probabilities[orders,*]}“. Das letzte Wort war dasselbe, also kam der Unterschied über Attention.</translation>
  </message>
  <message>
   <source>It gives {weights[#8,#3]:%} to “{#3}” and {weights[#8,#2]:%} to “{#2}”. As at dinner, a query met the keys, and softmax turned the scores into weights.</source>
   <extracomment>answer</extracomment>
   <translation>Es gibt {weights[#8,#3]:%} an „{#3}“ und {weights[#8,#2]:%} an „{#2}“. Wie beim Abendessen traf eine Query auf die Keys, und Softmax machte aus den Scores Gewichte.</translation>
  </message>
  <message>
   <source>It gives {weights[r2c9,r9c2]:%} to {r9c2}, {weights[r2c9,r14c14]:%} to {r14c14} and {weights[r2c9,r3c9]:%} to the patch below it. {if weights[r2c9,r9c2] &gt; weights[r2c9,r3c9] and weights[r2c9,r14c14] &gt; weights[r2c9,r3c9] | It has found the other apples, across the table.}</source>
   <extracomment>answer</extracomment>
   <translation>Er gibt {weights[r2c9,r9c2]:%} an {r9c2}, {weights[r2c9,r14c14]:%} an {r14c14} und {weights[r2c9,r3c9]:%} an den Patch darunter. {if weights[r2c9,r9c2] &gt; weights[r2c9,r3c9] and weights[r2c9,r14c14] &gt; weights[r2c9,r3c9] | Er hat die anderen Äpfel gefunden, quer über den Tisch.}</translation>
  </message>
  <message>
   <source>It has reached every query, key and trait that had a say. This is backpropagation.</source>
   <extracomment>answer</extracomment>
   <translation>Er hat jede Query, jeden Key und jedes Merkmal erreicht, das mitgewirkt hat. Das ist Backpropagation.</translation>
  </message>
  <message>
   <source>It is added, which gives R₁. {Emma}’s “{name x[*,spicy]}” goes from {x[Emma,spicy]} to {residual_1[Emma,spicy]}, and what came in is still there in grey.</source>
   <extracomment>answer</extracomment>
   <translation>Sie wird addiert; das ergibt R₁. „{name x[*,spicy]}“ geht bei {Emma} von {x[Emma,spicy]} auf {residual_1[Emma,spicy]}, und was hereinkam, ist in Grau noch da.</translation>
  </message>
  <message>
   <source>It learns</source>
   <extracomment>title</extracomment>
   <translation>Es lernt</translation>
  </message>
  <message>
   <source>It looks most at “{top weights[#3,*]}”, with {max weights[#3,*]:%}. {if weights[#3,#8] &gt; weights[#3,#7] | Its query found the key with the same meaning, wherever that stood.}</source>
   <extracomment>answer</extracomment>
   <translation>Es schaut am meisten auf „{top weights[#3,*]}“, mit {max weights[#3,*]:%}. {if weights[#3,#8] &gt; weights[#3,#7] | Seine Query fand den Key mit derselben Bedeutung, unabhängig von dessen Position.}</translation>
  </message>
  <message>
   <source>It needs the causal mask</source>
   <extracomment>title</extracomment>
   <translation>Es geht nur mit kausaler Maske</translation>
  </message>
  <message>
   <source>It writes</source>
   <extracomment>title</extracomment>
   <translation>Es schreibt</translation>
  </message>
  <message>
   <source>Its goal is the next word of a text, and it has billions of sliders. The loop is the same: loss, gradients, a small step.</source>
   <extracomment>caption</extracomment>
   <translation>Sein Ziel ist das nächste Wort eines Texts, und es hat Milliarden Regler. Die Schleife ist dieselbe: Verlust, Gradienten, ein kleiner Schritt.</translation>
  </message>
  <message>
   <source>Join the outputs, then mix them</source>
   <extracomment>title</extracomment>
   <translation>Die Ausgaben verketten, dann mischen</translation>
  </message>
  <message>
   <source>Keys and values are made the same way</source>
   <extracomment>title</extracomment>
   <translation>Keys und Values entstehen genauso</translation>
  </message>
  <message>
   <source>Keys say what each friend knows about, and decide who is heard. Values are the details that get passed on.</source>
   <extracomment>caption</extracomment>
   <translation>Keys sagen, wer was kennt, und entscheiden, wer Gehör findet. Values sind die Details, die weitergegeben werden.</translation>
  </message>
  <message>
   <source>Keys turn too, and a score is the dot product of the turned arrows. {Emma} gives {Alex} {weights[Emma,Alex]:%} and {Sam} {weights[Emma,Sam]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>Auch die Keys drehen sich, und ein Score ist das Skalarprodukt der gedrehten Pfeile. {Emma} gibt {Alex} {weights[Emma,Alex]:%} und {Sam} {weights[Emma,Sam]:%}.</translation>
  </message>
  <message>
   <source>Layer after layer</source>
   <extracomment>title</extracomment>
   <translation>Schicht für Schicht</translation>
  </message>
  <message>
   <source>Leave out biases and norms.</source>
   <extracomment>points</extracomment>
   <translation>Bias und Normierungen zählen nicht.</translation>
  </message>
  <message>
   <source>Let the class call out each word before the click. A chat model does just this, but draws among the likely words by chance.</source>
   <extracomment>notes</extracomment>
   <translation>Lassen Sie jedes Wort vor dem Klick zurufen. Ein Chatmodell tut dasselbe, zieht aber zufällig aus den wahrscheinlichen Wörtern.</translation>
  </message>
  <message>
   <source>Let them fail with two heads that are alike before giving the hint.</source>
   <extracomment>notes</extracomment>
   <translation>Lassen Sie die Studierenden erst mit zwei gleichen Köpfen scheitern, bevor Sie den Tipp geben.</translation>
  </message>
  <message>
   <source>Let them try other sliders too. Any balance that they find is a coincidence, which the next move undoes.</source>
   <extracomment>notes</extracomment>
   <translation>Lassen Sie auch andere Regler probieren. Jedes gefundene Gleichgewicht ist ein Zufall, den die nächste Bewegung aufhebt.</translation>
  </message>
  <message>
   <source>Let {Daniel} speak after {Alex} and {Emma}. {Daniel}’s ratings of “{name x[*,spicy]}” and “{name x[*,fast]}” are about to change. Whose output will change?</source>
   <extracomment>caption</extracomment>
   <translation>{Daniel} spricht nach {Alex} und {Emma}. Gleich bewertet {Daniel} „{name x[*,spicy]}“ und „{name x[*,fast]}“ anders. Wessen Ausgabe ändert sich?</translation>
  </message>
  <message>
   <source>Let {Daniel} speak first, then {Emma}, then {Alex}. {if mask = causal | The mask stays in place, so | With no causal mask,} {Daniel} keeps {weights[Daniel,Daniel]:%} and {Emma} gives {Daniel} {weights[Emma,Daniel]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>Nun spricht erst {Daniel}, dann {Emma}, dann {Alex}. {if mask = causal | Die Maske bleibt, wo sie ist. Also | Ohne kausale Maske} behält {Daniel} {weights[Daniel,Daniel]:%}, und {Emma} gibt {Daniel} {weights[Emma,Daniel]:%}.</translation>
  </message>
  <message>
   <source>Like finds like</source>
   <extracomment>title</extracomment>
   <translation>Gleich und Gleich gesellt sich gern</translation>
  </message>
  <message>
   <source>Listen round the table</source>
   <extracomment>title</extracomment>
   <translation>Reihum zuhören</translation>
  </message>
  <message>
   <source>Listening is half the job</source>
   <extracomment>title</extracomment>
   <translation>Zuhören ist die halbe Arbeit</translation>
  </message>
  <message>
   <source>Looking up one value survives a change of length, and balancing two does not. The averaging is better left to $W_O$.</source>
   <extracomment>answer</extracomment>
   <translation>Einen Value nachzuschlagen übersteht eine Längenänderung, zwei auszubalancieren nicht. Das Mitteln überlässt man besser $W_O$.</translation>
  </message>
  <message>
   <source>Make queries, keys and values. Match queries with keys. Share out attention with softmax. Blend the values.</source>
   <extracomment>caption</extracomment>
   <translation>Queries, Keys und Values bilden. Queries mit Keys abgleichen. Die Aufmerksamkeit mit Softmax verteilen. Die Values mischen.</translation>
  </message>
  <message>
   <source>Many conversations at once</source>
   <extracomment>title</extracomment>
   <translation>Viele Gespräche zugleich</translation>
  </message>
  <message>
   <source>Many expect none. Ask what e to the power of zero is. A zero score is an ordinary score, and would even win against negative ones. Only the key matrix has changed, so {Alex}’s value is whole, and is passed on with that share.</source>
   <extracomment>notes</extracomment>
   <translation>Viele erwarten: keine. Fragen Sie, was e hoch null ist. Null ist ein gewöhnlicher Score und gewönne sogar gegen negative. Nur die Key-Matrix hat sich geändert; der Value von {Alex} ist also unversehrt und wird mit diesem Anteil weitergegeben.</translation>
  </message>
  <message>
   <source>Many heads give the end marker much weight. A row must add up to one even when a head finds nothing it wants, and every text has this marker, so the spare weight rests there.</source>
   <extracomment>story, heads</extracomment>
   <translation>Viele Köpfe geben dem Endtoken viel Gewicht. Eine Zeile muss auch dann eins ergeben, wenn ein Kopf nichts findet, und jeder Text hat dieses Token. Dort landet also das übrige Gewicht.</translation>
  </message>
  <message>
   <source>Many heads give the first token much weight. A row must add up to one even when a head finds nothing it wants, and every token can see the first, so the spare weight rests there.</source>
   <extracomment>story, heads</extracomment>
   <translation>Viele Köpfe geben dem ersten Token viel Gewicht. Eine Zeile muss auch dann eins ergeben, wenn ein Kopf nichts findet, und jedes Token sieht das erste. Dort landet also das übrige Gewicht.</translation>
  </message>
  <message>
   <source>Many will say that the output replaces the person. It does not. The last two numbers of each profile are votes, and start at zero.</source>
   <extracomment>notes</extracomment>
   <translation>Viele werden sagen, die Ausgabe ersetze die Person. Das tut sie nicht. Die letzten beiden Zahlen jedes Profils sind Stimmen und beginnen bei null.</translation>
  </message>
  <message>
   <source>Many will try a query halfway between the two keys first. Ask why it leans to one side.</source>
   <extracomment>notes</extracomment>
   <translation>Viele probieren zuerst eine Query in der Mitte zwischen beiden Keys. Fragen Sie, warum sie zu einer Seite neigt.</translation>
  </message>
  <message>
   <source>Mend it with two heads</source>
   <extracomment>title</extracomment>
   <translation>Mit zwei Köpfen reparieren</translation>
  </message>
  <message>
   <source>More guests need no more parameters. The cache grows with their number, and the work on scores with its square.</source>
   <extracomment>answer</extracomment>
   <translation>Mehr Gäste brauchen nicht mehr Parameter. Der Cache wächst linear mit ihrer Zahl, der Aufwand für die Scores quadratisch.</translation>
  </message>
  <message>
   <source>Most of the layer is its feed-forward step, and none of its parameters depends on the number of tokens.</source>
   <extracomment>answer</extracomment>
   <translation>Den größten Teil der Schicht macht der Feedforward-Schritt aus, und kein Parameter hängt von der Zahl der Tokens ab.</translation>
  </message>
  <message>
   <source>Multiplying pairs and adding is a dot product. {Emma}’s query is {q[Emma,street-stall]} for {name q[*,street-stall]} and {q[Emma,upscale]} for {name q[*,upscale]}.</source>
   <extracomment>answer</extracomment>
   <translation>Paarweise multiplizieren und addieren: Das ist ein Skalarprodukt. Die Query von {Emma} hat {q[Emma,street-stall]} bei „{name q[*,street-stall]}“ und {q[Emma,upscale]} bei „{name q[*,upscale]}“.</translation>
  </message>
  <message>
   <source>Must you listen most to yourself?</source>
   <extracomment>title</extracomment>
   <translation>Hört man am meisten auf sich selbst?</translation>
  </message>
  <message>
   <source>Neither head sees the other’s weights. Each blends its own values and gives its own output.</source>
   <extracomment>notes</extracomment>
   <translation>Kein Kopf sieht die Gewichte des anderen. Jeder mischt seine eigenen Values und liefert seine eigene Ausgabe.</translation>
  </message>
  <message>
   <source>No background is needed beyond multiplying and adding. Take a show of hands before the click. We follow {Emma} from start to finish.</source>
   <extracomment>notes</extracomment>
   <translation>Multiplizieren und Addieren genügen als Vorwissen. Lassen Sie vor dem Klick per Handzeichen abstimmen. Wir folgen {Emma} von Anfang bis Ende.</translation>
  </message>
  <message>
   <source>Nobody is more like {Emma} than {Emma}. Does that earn the largest share of {Emma}’s attention?</source>
   <extracomment>caption</extracomment>
   <translation>Niemand ist {Emma} ähnlicher als {Emma}. Bringt das den größten Anteil an der eigenen Aufmerksamkeit?</translation>
  </message>
  <message>
   <source>Nobody sets a real model’s matrices by hand. We only say what should come out.</source>
   <extracomment>notes</extracomment>
   <translation>Niemand stellt die Matrizen eines echten Modells von Hand ein. Wir sagen nur, was herauskommen soll.</translation>
  </message>
  <message>
   <source>Nobody tells a real model who should attend to whom. Attention finds its job because that helps to predict. The example tiny-gpt shows it.</source>
   <extracomment>notes</extracomment>
   <translation>Niemand sagt einem echten Modell, wer auf wen achten soll. Attention findet ihre Aufgabe, weil das beim Vorhersagen hilft. Das Beispiel „tiny-gpt“ zeigt es.</translation>
  </message>
  <message>
   <source>Nobody’s traits changed: only the matrices did. The curve flattens because the pushes fade near the goal.</source>
   <extracomment>notes</extracomment>
   <translation>Kein Merkmal hat sich geändert, nur die Matrizen. Die Kurve flacht ab, weil die Gradienten nahe am Ziel schwinden.</translation>
  </message>
  <message>
   <source>Nothing here is special to pictures. A query of {d_k} numbers met every key, and softmax turned the scores into weights.</source>
   <extracomment>caption</extracomment>
   <translation>Nichts davon gilt nur für Bilder. Eine Query aus {d_k} Zahlen traf auf jeden Key, und Softmax machte aus den Scores Gewichte.</translation>
  </message>
  <message>
   <source>Nothing new makes these weights. {#8} scores every key that it may see, and softmax turns the scores into shares.</source>
   <extracomment>caption</extracomment>
   <translation>Diese Gewichte entstehen wie gehabt. {#8} bewertet jeden Key, den es sehen darf, und Softmax macht aus den Scores Anteile.</translation>
  </message>
  <message>
   <source>Nothing to ask</source>
   <extracomment>title</extracomment>
   <translation>Nichts zu fragen</translation>
  </message>
  <message>
   <source>Now a cup asks. It gives {weights[r8c8,r2c14]:%} to the cup at {r2c14}, where an even share would be one in {m}. Try a pizza.</source>
   <extracomment>caption</extracomment>
   <translation>Nun fragt eine Tasse. Sie gibt {weights[r8c8,r2c14]:%} an die Tasse bei {r2c14}; gleichmäßig verteilt wäre es einer von {m} Teilen. Probieren Sie eine Pizza.</translation>
  </message>
  <message>
   <source>Now both read the same keys and values, with queries of their own. {Sam} hears {top weights[Sam,*]@1} most in one, and {top weights[Sam,*]@2} in the other.</source>
   <extracomment>caption</extracomment>
   <translation>Nun lesen beide dieselben Keys und Values, mit eigenen Queries. {Sam} hört im einen am meisten auf {top weights[Sam,*]@1}, im anderen auf {top weights[Sam,*]@2}.</translation>
  </message>
  <message>
   <source>Now four heads share each key group. How large is the cache?</source>
   <extracomment>caption</extracomment>
   <translation>Nun teilen sich je vier Köpfe eine Key-Gruppe. Wie groß ist der Cache?</translation>
  </message>
  <message>
   <source>Now make the keys wide</source>
   <extracomment>title</extracomment>
   <translation>Nun breite Keys</translation>
  </message>
  <message>
   <source>Now make {Emma}’s output the average of {Alex}’s value and {Daniel}’s. Their keys differ in length.</source>
   <extracomment>caption</extracomment>
   <translation>Machen Sie nun die Ausgabe von {Emma} zum Mittel der Values von {Alex} und {Daniel}. Deren Keys sind verschieden lang.</translation>
  </message>
  <message>
   <source>Now suppose the friends speak in turn, as a language model writes: one word at a time. Nobody can hear what has not been said. Which ribbons must go?</source>
   <extracomment>caption</extracomment>
   <translation>Nun sprechen die Freunde der Reihe nach, so wie ein Sprachmodell schreibt: Wort für Wort. Was noch nicht gesagt ist, kann niemand hören. Welche Bänder müssen weg?</translation>
  </message>
  <message>
   <source>Now the twins differ</source>
   <extracomment>title</extracomment>
   <translation>Nun unterscheiden sich die Zwillinge</translation>
  </message>
  <message>
   <source>Now “{#8}” asks {if mask = causal | the tokens before it | the sentence}. Apart from the first token, which will it listen to most?</source>
   <extracomment>caption</extracomment>
   <translation>Nun fragt „{#8}“ {if mask = causal | die Tokens davor | den Satz}. Auf welches hört es am meisten, vom ersten Token abgesehen?</translation>
  </message>
  <message>
   <source>On average over many random queries, unscaled softmax saturates as keys get wider. Scaled softmax hardly changes.</source>
   <extracomment>caption</extracomment>
   <translation>Im Mittel über viele zufällige Queries gerät unskalierter Softmax mit breiteren Keys in die Sättigung. Skalierter Softmax ändert sich kaum.</translation>
  </message>
  <message>
   <source>On mood, {Emma} listens most to {top weights[Emma,*]}, with a weight of {max weights[Emma,*]:%}.</source>
   <extracomment>answer</extracomment>
   <translation>Bei der Stimmung hört {Emma} am meisten auf {top weights[Emma,*]}, mit einem Gewicht von {max weights[Emma,*]:%}.</translation>
  </message>
  <message>
   <source>On price, {Emma} listens most to {top weights[Emma,*]}, with a weight of {max weights[Emma,*]:%}.</source>
   <extracomment>answer</extracomment>
   <translation>Beim Preis hört {Emma} am meisten auf {top weights[Emma,*]}, mit einem Gewicht von {max weights[Emma,*]:%}.</translation>
  </message>
  <message>
   <source>On {name v[*,water]}, the first has {output[#2,water]:2} and the second {output[#4,water]:2}. {if mask = none and q[#2,asks-water] = q[#4,asks-water] and q[#2,asks-finance] = q[#4,asks-finance] | The same query among the same keys always gives the same output. | Only a difference in their queries, or a mask, can tell them apart.}</source>
   <extracomment>answer</extracomment>
   <translation>Bei „{name v[*,water]}“ hat die erste {output[#2,water]:2} und die zweite {output[#4,water]:2}. {if mask = none and q[#2,asks-water] = q[#4,asks-water] and q[#2,asks-finance] = q[#4,asks-finance] | Dieselbe Query ergibt mit denselben Keys immer dieselbe Ausgabe. | Nur verschiedene Queries oder eine Maske können sie unterscheiden.}</translation>
  </message>
  <message>
   <source>One decoder makes a query Q: what do I crave? One makes a key K: what do I know about? One makes a value V: what details can I pass on?</source>
   <extracomment>caption</extracomment>
   <translation>Ein Decoder bildet die Query Q: Worauf habe ich Lust? Einer den Key K: Was kenne ich? Einer den Value V: Welche Details kann ich weitergeben?</translation>
  </message>
  <message>
   <source>One decoder makes a query Q: what do I want? One makes a key K: what do I know about? One makes a value V: what details can I pass on?</source>
   <extracomment>caption, with no word of a meal</extracomment>
   <translation>Ein Decoder bildet die Query Q: Was will ich? Einer den Key K: Was kenne ich? Einer den Value V: Welche Details kann ich weitergeben?</translation>
  </message>
  <message>
   <source>One friend shouts</source>
   <extracomment>title</extracomment>
   <translation>Jemand schreit</translation>
  </message>
  <message>
   <source>One head for price, one for mood</source>
   <extracomment>title</extracomment>
   <translation>Ein Kopf für den Preis, einer für die Stimmung</translation>
  </message>
  <message>
   <source>One head was built to read the traits about price, and the other those about mood. Each shares out its own portion of attention.</source>
   <extracomment>story, heads</extracomment>
   <translation>Ein Kopf liest die Merkmale zum Preis, der andere die zur Stimmung. Jeder verteilt seine eigene Portion Aufmerksamkeit.</translation>
  </message>
  <message>
   <source>One pass through the whole layer</source>
   <extracomment>title</extracomment>
   <translation>Einmal durch die ganze Schicht</translation>
  </message>
  <message>
   <source>One person’s craving against one person’s knowledge is a dot product: large when the two arrows are long and point the same way. K is turned on its side so that one product scores every pair.</source>
   <extracomment>story, page:scores</extracomment>
   <translation>Der Appetit der einen Person trifft im Skalarprodukt auf das Wissen einer anderen. Es ist groß, wenn beide Pfeile lang sind und in dieselbe Richtung zeigen. K wird gekippt, damit ein Produkt alle Paare bewertet.</translation>
  </message>
  <message>
   <source>One profile is read three ways: for what the person craves, for what kind of place they know, and for what they can tell the others. The first two are kept apart on purpose: wanting something is not knowing where to get it.</source>
   <extracomment>story, page:decoders</extracomment>
   <translation>Ein Profil wird dreifach gelesen: worauf die Person Lust hat, welche Lokale sie kennt und was sie den anderen erzählen kann. Die ersten beiden sind bewusst getrennt: Wer etwas will, weiß noch nicht, wo es das gibt.</translation>
  </message>
  <message>
   <source>One query, one key, one value and one row of {m} weights. {Sam} listens most to {top weights[Sam,*]}.</source>
   <extracomment>answer</extracomment>
   <translation>Eine Query, ein Key, ein Value und eine Zeile mit {m} Gewichten. {Sam} hört {top weights[Sam,*]} am meisten zu.</translation>
  </message>
  <message>
   <source>One score has to be far above both of the others. Which way does {Alex}’s key point, and does length matter?</source>
   <extracomment>hint</extracomment>
   <translation>Ein Score muss weit über den beiden anderen liegen. Wohin zeigt der Key von {Alex}, und zählt die Länge?</translation>
  </message>
  <message>
   <source>One sentence does not prove that this head resolves pronouns. Open the model and try others. The first token’s share is explained later.</source>
   <extracomment>notes</extracomment>
   <translation>Ein Satz beweist nicht, dass dieser Kopf Pronomen auflöst. Öffnen Sie das Modell und probieren Sie andere. Der Anteil des ersten Tokens wird später erklärt.</translation>
  </message>
  <message>
   <source>One step downhill</source>
   <extracomment>title</extracomment>
   <translation>Ein Schritt bergab</translation>
  </message>
  <message>
   <source>One text asks another</source>
   <extracomment>title</extracomment>
   <translation>Ein Text fragt einen anderen</translation>
  </message>
  <message>
   <source>One word, two meanings</source>
   <extracomment>title</extracomment>
   <translation>Ein Wort, zwei Bedeutungen</translation>
  </message>
  <message>
   <source>Only a key changes here. Ask which of {Daniel}’s own sliders it would take to do the same.</source>
   <extracomment>notes</extracomment>
   <translation>Hier ändert sich nur ein Key. Fragen Sie, mit welchen Reglern von {Daniel} sich dasselbe erreichen ließe.</translation>
  </message>
  <message>
   <source>Only the gaps matter: a lead of one point in scaled score multiplies a share by e. Rounded shares may not add up exactly; the true ones do.</source>
   <extracomment>notes</extracomment>
   <translation>Nur die Abstände zählen: Ein Punkt Vorsprung im skalierten Score bringt den e-fachen Anteil. Gerundete Anteile ergeben nicht immer genau eins, die wahren schon.</translation>
  </message>
  <message>
   <source>Only the last row still agrees. This is why a model that reads both ways, such as BERT, has no cache.</source>
   <extracomment>notes</extracomment>
   <translation>Nur die letzte Zeile stimmt noch. Darum hat ein Modell wie BERT, das in beide Richtungen liest, keinen Cache.</translation>
  </message>
  <message>
   <source>Only {Sam}’s own key and value, and {Sam}’s row of weights. What the others left stays as it is.</source>
   <extracomment>answer</extracomment>
   <translation>Nur Key, Value und Gewichtszeile von {Sam}. Was die anderen hinterlassen haben, bleibt, wie es ist.</translation>
  </message>
  <message>
   <source>Patches take the place of words</source>
   <extracomment>title</extracomment>
   <translation>Patches treten an die Stelle der Wörter</translation>
  </message>
  <message>
   <source>People</source>
   <extracomment>story, tokens</extracomment>
   <translation>Personen</translation>
  </message>
  <message>
   <source>People and restaurants are separate groups, each with traits of its own. The people ask, and the restaurants answer.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>Personen und Restaurants sind getrennte Gruppen mit je eigenen Merkmalen. Die Personen fragen, die Restaurants antworten.</translation>
  </message>
  <message>
   <source>People ask restaurants</source>
   <extracomment>title</extracomment>
   <translation>Personen fragen Restaurants</translation>
  </message>
  <message>
   <source>People supply the queries</source>
   <extracomment>title</extracomment>
   <translation>Die Personen liefern die Queries</translation>
  </message>
  <message>
   <source>Pictures of “what a model attends to” show this matrix. A wide gap between the best score and the rest makes attention sharp.</source>
   <extracomment>notes</extracomment>
   <translation>Bilder davon, „worauf ein Modell achtet“, zeigen diese Matrix. Bei großem Abstand zwischen dem besten Score und dem Rest bündelt sich Attention auf einen Key.</translation>
  </message>
  <message>
   <source>Price is one question, and mood is another. The best friend to ask about one may be the wrong friend for the other.</source>
   <extracomment>caption</extracomment>
   <translation>Der Preis ist eine Frage, die Stimmung eine andere. Wer zur einen am besten Auskunft gibt, kann bei der anderen die falsche Adresse sein.</translation>
  </message>
  <message>
   <source>Queries Q meet keys K to give scores S. Softmax turns those into weights A, which blend the values V. Now test your intuition.</source>
   <extracomment>caption</extracomment>
   <translation>Queries Q treffen auf Keys K und ergeben Scores S. Softmax macht daraus Gewichte A, die die Values V mischen. Prüfen Sie nun Ihre Intuition.</translation>
  </message>
  <message>
   <source>Queries and keys are arrows. {Alex}’s key scores {scores[Emma,Alex]} with {Emma}’s query. Will {Emma}’s own key score higher or lower?</source>
   <extracomment>caption</extracomment>
   <translation>Queries und Keys sind Pfeile. Der Key von {Alex} erzielt {scores[Emma,Alex]} mit der Query von {Emma}. Erzielt der Key von {Emma} selbst mehr oder weniger?</translation>
  </message>
  <message>
   <source>Queries and keys have the same width because they will be matched. Values are never matched, so they can have any width. If someone’s query and key look alike, that is a coincidence of the numbers.</source>
   <extracomment>notes</extracomment>
   <translation>Queries und Keys sind gleich breit, weil sie abgeglichen werden. Values werden nie abgeglichen und dürfen beliebig breit sein. Ähneln sich Query und Key einer Person, ist das ein Zufall der Zahlen.</translation>
  </message>
  <message>
   <source>Queries and keys set the weights, for each listener apart. Values supply the content. Masks, positions and scaling each have a job to do.</source>
   <extracomment>caption</extracomment>
   <translation>Queries und Keys bestimmen die Gewichte, für jede zuhörende Person einzeln. Values liefern den Inhalt. Masken, Positionen und Skalierung haben je ihre Aufgabe.</translation>
  </message>
  <message>
   <source>Queries and keys with more entries give bigger scores, and big scores would make everyone listen to one friend only. Dividing by the square root of the key’s width keeps softmax from turning too sharp.</source>
   <extracomment>story, page:scores/scaling</extracomment>
   <translation>Queries und Keys mit mehr Einträgen ergeben größere Scores, und bei großen Scores hörten alle nur noch einer Person zu. Die Division durch die Wurzel der Key-Breite verhindert, dass Softmax zu scharf wird.</translation>
  </message>
  <message>
   <source>Read each profile three ways, match cravings with knowledge, share out attention, and blend. The result is what each person has learned from the table, not the restaurant that suits them best.</source>
   <extracomment>story, page:full-picture</extracomment>
   <translation>Jedes Profil dreifach lesen, Appetit mit Wissen abgleichen, Aufmerksamkeit verteilen, mischen. Heraus kommt, was jede Person am Tisch erfahren hat, nicht das Restaurant, das am besten zu ihr passt.</translation>
  </message>
  <message>
   <source>Read {Emma}’s numbers aloud: a high one means “this matters to me”. Attention knows nothing else about a person.</source>
   <extracomment>notes</extracomment>
   <translation>Lesen Sie die Zahlen von {Emma} vor: Eine hohe heißt „das ist mir wichtig“. Mehr weiß Attention über eine Person nicht.</translation>
  </message>
  <message>
   <source>Restaurants</source>
   <extracomment>story, context_tokens</extracomment>
   <translation>Restaurants</translation>
  </message>
  <message>
   <source>Restaurants have profiles too</source>
   <extracomment>title</extracomment>
   <translation>Auch Restaurants haben Profile</translation>
  </message>
  <message>
   <source>Restaurants supply the keys</source>
   <extracomment>title</extracomment>
   <translation>Die Restaurants liefern die Keys</translation>
  </message>
  <message>
   <source>Restaurants supply the values too</source>
   <extracomment>title</extracomment>
   <translation>Die Restaurants liefern auch die Values</translation>
  </message>
  <message>
   <source>Reveal one row per click. The matrix need not be square, and its diagonal means nothing. Each row still shares out one portion.</source>
   <extracomment>notes</extracomment>
   <translation>Jeder Klick deckt eine Zeile auf. Die Matrix muss nicht quadratisch sein, und ihre Diagonale bedeutet nichts. Jede Zeile verteilt weiterhin eine Portion.</translation>
  </message>
  <message>
   <source>Reveal one row per click. Under a causal mask, the first speaker has only one choice. The last hears everyone, so that row is the same as without a mask.</source>
   <extracomment>notes</extracomment>
   <translation>Jeder Klick deckt eine Zeile auf. Wer zuerst spricht, hat unter einer kausalen Maske keine Wahl. Wer zuletzt spricht, hört alle; diese Zeile ist also dieselbe wie ohne Maske.</translation>
  </message>
  <message>
   <source>RoPE stands for rotary position embedding. Each pair of columns has its own speed, as the hands of a clock do. Keys turn alike, and values do not turn. Real models use a larger base, so their last pairs barely move.</source>
   <extracomment>notes</extracomment>
   <translation>RoPE steht für Rotary Position Embedding. Jedes Spaltenpaar hat sein eigenes Tempo, wie die Zeiger einer Uhr. Keys drehen sich ebenso, Values nicht. Echte Modelle nutzen eine größere Basis, sodass sich ihre letzten Paare kaum bewegen.</translation>
  </message>
  <message>
   <source>Say who should listen to whom</source>
   <extracomment>title</extracomment>
   <translation>Vorgeben, wer wem zuhören soll</translation>
  </message>
  <message>
   <source>Scale the scores</source>
   <extracomment>title</extracomment>
   <translation>Die Scores skalieren</translation>
  </message>
  <message>
   <source>Scores against the new key can change, but a causal mask leaves them out for earlier speakers. This is why a model can keep the keys and values of earlier words as it writes, and why training can predict every next word at once without cheating.</source>
   <extracomment>notes</extracomment>
   <translation>Scores mit dem neuen Key können sich ändern, doch eine kausale Maske lässt sie für alle früheren Sprecher weg. Darum kann ein Modell beim Schreiben die Keys und Values früherer Wörter behalten, und darum lassen sich im Training alle nächsten Wörter zugleich vorhersagen, ohne zu mogeln.</translation>
  </message>
  <message>
   <source>Setting them side by side is called concatenation, and the last matrix is the output matrix. Its first column takes {w_o[#1,#1]:1} of {name v[*,cheap-tips]@1} and {w_o[#3,#1]:1} of {name v[*,quiet-tips]@2}. Ask the room what place those tips describe, and then read the second column.</source>
   <extracomment>notes</extracomment>
   <translation>Das Nebeneinanderstellen heißt Konkatenation, und die letzte Matrix ist die Ausgabematrix. Ihre erste Spalte nimmt {w_o[#1,#1]:1} von „{name v[*,cheap-tips]@1}“ und {w_o[#3,#1]:1} von „{name v[*,quiet-tips]@2}“. Fragen Sie, welches Lokal diese Tipps beschreiben, und lesen Sie dann die zweite Spalte.</translation>
  </message>
  <message>
   <source>Share this lesson as a web page. Lesson › Mark Answers turns the files that come back into a table of marks.</source>
   <extracomment>notes</extracomment>
   <translation>Teilen Sie diese Lektion als Webseite. Lektion › Antworten auswerten macht aus den abgegebenen Dateien eine Ergebnistabelle.</translation>
  </message>
  <message>
   <source>Six things people get wrong</source>
   <extracomment>title</extracomment>
   <translation>Sechs häufige Irrtümer</translation>
  </message>
  <message>
   <source>So far we did, by hand. With ours, {Emma} listens most to {top weights[Emma,*]}. What if we wanted something else?</source>
   <extracomment>caption</extracomment>
   <translation>Bisher wir selbst, von Hand. Mit diesen Matrizen hört {Emma} am meisten auf {top weights[Emma,*]}. Und wenn wir etwas anderes wollen?</translation>
  </message>
  <message>
   <source>So the loss never reaches zero. The best that a model can do there is to share the probability among the three friends or dishes.</source>
   <extracomment>notes</extracomment>
   <translation>Der Verlust erreicht also nie null. Bestenfalls verteilt ein Modell dort die Wahrscheinlichkeit auf die drei Freunde oder Gerichte.</translation>
  </message>
  <message>
   <source>So we first raise the number e to each score, which turns {scaled[Emma,Daniel]} into {exp[Emma,Daniel]}. The results are positive, and keep their order.</source>
   <extracomment>answer</extracomment>
   <translation>Darum berechnen wir zuerst für jeden Score „e hoch Score“: Aus {scaled[Emma,Daniel]} wird {exp[Emma,Daniel]}. Die Ergebnisse sind positiv und behalten ihre Rangfolge.</translation>
  </message>
  <message>
   <source>So what do they choose?</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>Und was wählen sie nun?</translation>
  </message>
  <message>
   <source>So where do they eat?</source>
   <extracomment>title</extracomment>
   <translation>Und wo essen sie nun?</translation>
  </message>
  <message>
   <source>Softmax responds to gaps, and a gap of five already means a ratio of about 150 to one.</source>
   <extracomment>notes</extracomment>
   <translation>Softmax reagiert auf Abstände, und ein Abstand von fünf bedeutet schon ein Verhältnis von etwa 150 zu eins.</translation>
  </message>
  <message>
   <source>Softmax: share out attention</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>Softmax: Aufmerksamkeit aufteilen</translation>
  </message>
  <message>
   <source>Softmax: share out one portion</source>
   <extracomment>title</extracomment>
   <translation>Softmax: eine Portion aufteilen</translation>
  </message>
  <message>
   <source>Some models pair neighbouring columns, and others the two halves of a row. The scores differ, but moving along changes them in neither case.</source>
   <extracomment>caption</extracomment>
   <translation>Manche Modelle paaren benachbarte Spalten, andere die beiden Hälften einer Zeile. Die Scores sind verschieden, doch Weiterrücken ändert sie in keinem Fall.</translation>
  </message>
  <message>
   <source>Speaking in turn</source>
   <extracomment>title</extracomment>
   <translation>Der Reihe nach sprechen</translation>
  </message>
  <message>
   <source>Start with narrow keys</source>
   <extracomment>title</extracomment>
   <translation>Zuerst schmale Keys</translation>
  </message>
  <message>
   <source>Step after step, the ribbons swing and the loss falls. {Emma} now gives {Daniel} {weights[Emma,Daniel]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>Schritt für Schritt verschieben sich die Bänder, und der Verlust sinkt. {Emma} gibt {Daniel} jetzt {weights[Emma,Daniel]:%}.</translation>
  </message>
  <message>
   <source>Suppose “{name x[*,cozy]}” counted against a key. Then {Daniel}’s scaled score is {scaled[Emma,Daniel]}. A score can be below zero, but a share of attention cannot.</source>
   <extracomment>caption</extracomment>
   <translation>Angenommen, „{name x[*,cozy]}“ zählte im Key negativ. Dann hat {Daniel} den skalierten Score {scaled[Emma,Daniel]}. Ein Score kann unter null liegen, ein Anteil an der Aufmerksamkeit nicht.</translation>
  </message>
  <message>
   <source>T is the target. The loss is large when a weight that we want is small. Rows without diamonds are free. The dashed line is the least that this loss can be.</source>
   <extracomment>notes</extracomment>
   <translation>T ist der Zielwert. Der Verlust ist groß, wenn ein gewünschtes Gewicht klein ist. Zeilen ohne Rauten sind frei. Die gestrichelte Linie ist das Minimum dieses Verlusts.</translation>
  </message>
  <message>
   <source>T5 does not divide its scores; its matrices learnt to keep them in range.</source>
   <extracomment>story, page:scores/scaling</extracomment>
   <translation>T5 teilt seine Scores nicht; seine Matrizen haben gelernt, sie im Rahmen zu halten.</translation>
  </message>
  <message>
   <source>T5 has read the English and written the French. The queries come from the French, and the keys and values from the English. Point at a French word.</source>
   <extracomment>caption</extracomment>
   <translation>T5 hat den englischen Satz gelesen und den französischen geschrieben. Dieser liefert die Queries, der englische die Keys und Values. Zeigen Sie auf ein französisches Wort.</translation>
  </message>
  <message>
   <source>Take a vote. Nothing in a query or a key says where anyone sits.</source>
   <extracomment>notes</extracomment>
   <translation>Lassen Sie abstimmen. Nichts in einer Query oder einem Key sagt, wo jemand sitzt.</translation>
  </message>
  <message>
   <source>That is added too</source>
   <extracomment>title</extracomment>
   <translation>Auch das wird addiert</translation>
  </message>
  <message>
   <source>The bars around a matrix mean its number of entries. Give a minute for it. Then ask which of the three would change if a fifth guest came.</source>
   <extracomment>notes</extracomment>
   <translation>Die Striche um eine Matrix stehen für die Zahl ihrer Einträge. Geben Sie eine Minute Zeit. Fragen Sie dann, welche der drei Größen ein fünfter Gast ändern würde.</translation>
  </message>
  <message>
   <source>The blame ends up on the matrices. Each arrow points the way that lowers the loss, and a longer arrow is a harder push.</source>
   <extracomment>caption</extracomment>
   <translation>Die Schuld landet bei den Matrizen. Jeder Pfeil zeigt dorthin, wo der Verlust sinkt; je länger der Pfeil, desto stärker der Schubs.</translation>
  </message>
  <message>
   <source>The blame runs backwards</source>
   <extracomment>title</extracomment>
   <translation>Die Schuld läuft rückwärts</translation>
  </message>
  <message>
   <source>The cache of a large model</source>
   <extracomment>title</extracomment>
   <translation>Der Cache eines großen Modells</translation>
  </message>
  <message>
   <source>The cache stops growing. In a deep model, news from further back still arrives through the layers.</source>
   <extracomment>notes</extracomment>
   <translation>Der Cache wächst nicht mehr. In einem tiefen Modell kommt Früheres trotzdem über die Schichten an.</translation>
  </message>
  <message>
   <source>The causal mask is the reason. A key depends only on its own token and those before it, in every layer.</source>
   <extracomment>notes</extracomment>
   <translation>Das liegt an der kausalen Maske. Ein Key hängt in jeder Schicht nur von seinem Token und den vorigen ab.</translation>
  </message>
  <message>
   <source>The chart averages the largest weight over random queries and keys. A saturated softmax hardly responds to small changes, so a model learns slowly. The example “why-scale” goes through this.</source>
   <extracomment>notes</extracomment>
   <translation>Das Diagramm mittelt das größte Gewicht über zufällige Queries und Keys. Ein gesättigter Softmax reagiert kaum auf kleine Änderungen, also lernt das Modell langsam. Das Beispiel „why-scale“ geht das im Einzelnen durch.</translation>
  </message>
  <message>
   <source>The coloured words are what it writes. The grid shows where the last word looks, for each head of each layer. Tell the class to watch the column under the name, and click.</source>
   <extracomment>notes</extracomment>
   <translation>Die farbigen Wörter schreibt es selbst. Das Raster zeigt für jeden Kopf jeder Schicht, wohin das letzte Wort schaut. Lenken Sie den Blick auf die Spalte unter dem Namen und klicken Sie.</translation>
  </message>
  <message>
   <source>The diagonal holds the attention that each person keeps. {if weights[Alex,Alex]:% &gt; 50% and weights[Daniel,Daniel]:% &gt; 50% | The other rows make a strong diagonal look like a rule.} Part of {Alex}’s row stays covered for the next question.</source>
   <extracomment>notes</extracomment>
   <translation>Auf der Diagonale steht die Aufmerksamkeit, die jede Person behält. {if weights[Alex,Alex]:% &gt; 50% and weights[Daniel,Daniel]:% &gt; 50% | Die anderen Zeilen lassen eine starke Diagonale wie eine Regel aussehen.} Ein Teil der Zeile von {Alex} bleibt für die nächste Frage verdeckt.</translation>
  </message>
  <message>
   <source>The diamonds are our goal for {Emma}: drag one to change it. The loss L is one number for how far we are: now {sum loss}.</source>
   <extracomment>caption</extracomment>
   <translation>Die Rauten sind unser Ziel für {Emma} und lassen sich ziehen. Der Verlust L sagt in einer Zahl, wie weit wir davon entfernt sind: jetzt {sum loss}.</translation>
  </message>
  <message>
   <source>The dinner had one conversation. This layer holds {heads} side by side, each with its own queries, keys and values.</source>
   <extracomment>caption</extracomment>
   <translation>Beim Abendessen gab es ein Gespräch. Diese Schicht führt {heads} nebeneinander, jedes mit eigenen Queries, Keys und Values.</translation>
  </message>
  <message>
   <source>The exponential of minus infinity is zero. A score of zero would not do: its exponential is one.</source>
   <extracomment>notes</extracomment>
   <translation>e hoch minus unendlich ist null. Ein Score von null genügte nicht: e hoch null ist eins.</translation>
  </message>
  <message>
   <source>The feed-forward step goes up to its hidden units and back.</source>
   <extracomment>points</extracomment>
   <translation>Der Feedforward-Schritt geht hinauf zu seinen Neuronen und zurück.</translation>
  </message>
  <message>
   <source>The feed-forward step reads N₂, the rescaled stream. Each hidden unit U sums its wires and a bias. Only what is above zero passes. Which will?</source>
   <extracomment>caption</extracomment>
   <translation>Der Feedforward-Schritt liest N₂, den normierten Strom. Jedes Neuron U summiert seine Eingänge und einen Bias. Nur was über null liegt, kommt durch. Welche Neuronen schaffen das?</translation>
  </message>
  <message>
   <source>The feed-forward steps still learn which words tend to follow which. No amount of training can carry the name to the last word.</source>
   <extracomment>notes</extracomment>
   <translation>Die Feedforward-Schritte lernen weiterhin, welche Wörter oft aufeinander folgen. Doch kein Training der Welt bringt den Namen zum letzten Wort.</translation>
  </message>
  <message>
   <source>The first click shrinks them, and the second joins them.</source>
   <extracomment>notes, with no word of a meal</extracomment>
   <translation>Der erste Klick staucht die Pfeile, der zweite hängt sie aneinander.</translation>
  </message>
  <message>
   <source>The first click shrinks them, and the second joins them. Readers of the article “Attention Is Just Deciding Where To Eat” will find that its outputs differ a little from those of its own numbers; the manual’s page on the examples says why.</source>
   <extracomment>notes</extracomment>
   <translation>Der erste Klick staucht die Pfeile, der zweite hängt sie aneinander. Wer den Artikel „Attention Is Just Deciding Where To Eat“ kennt: Seine Ausgaben weichen etwas von dem ab, was seine eigenen Zahlen ergeben. Warum, steht im Handbuch auf der Seite zu den Beispielen.</translation>
  </message>
  <message>
   <source>The first layer draws conclusions, and the second can talk about them. A large model has dozens, all adding to one stream.</source>
   <extracomment>notes</extracomment>
   <translation>Die erste Schicht zieht Schlüsse, die zweite kann darüber reden. Ein großes Modell hat Dutzende, die alle zu einem Strom addieren.</translation>
  </message>
  <message>
   <source>The first part of the query was built to match any noun, and the second to break the tie.</source>
   <extracomment>notes</extracomment>
   <translation>Der erste Teil der Query passt zu jedem Nomen, der zweite entscheidet den Gleichstand.</translation>
  </message>
  <message>
   <source>The first transformer added a pattern for each seat to the profile. Do the scores survive the same move?</source>
   <extracomment>caption</extracomment>
   <translation>Der erste Transformer addierte zum Profil ein Muster für jeden Platz. Überstehen die Scores dasselbe Weiterrücken?</translation>
  </message>
  <message>
   <source>The first unit needs two traits at once. {Emma} brings the one, and only attention brings the other.</source>
   <extracomment>notes</extracomment>
   <translation>Das erste Neuron braucht zwei Merkmale zugleich. {Emma} bringt das eine mit, das andere liefert nur Attention.</translation>
  </message>
  <message>
   <source>The first “{#2}” has {output[#2,water]:2} {name v[*,water]} and {output[#2,finance]:2} {name v[*,finance]}. The second has {output[#4,water]:2} {name v[*,water]} and {output[#4,finance]:2} {name v[*,finance]}.</source>
   <extracomment>answer</extracomment>
   <translation>Die erste „{#2}“ hat {output[#2,water]:2} bei „{name v[*,water]}“ und {output[#2,finance]:2} bei „{name v[*,finance]}“. Die zweite hat {output[#4,water]:2} bei „{name v[*,water]}“ und {output[#4,finance]:2} bei „{name v[*,finance]}“.</translation>
  </message>
  <message>
   <source>The first “{#2}” listens most to “{top weights[#2,*]}” ({max weights[#2,*]:%}). The second listens most to “{top weights[#4,*]}” ({max weights[#4,*]:%}).</source>
   <extracomment>answer</extracomment>
   <translation>Die erste „{#2}“ hört am meisten auf „{top weights[#2,*]}“ ({max weights[#2,*]:%}), die zweite auf „{top weights[#4,*]}“ ({max weights[#4,*]:%}).</translation>
  </message>
  <message>
   <source>The framed patch, {r2c9}, is part of an apple. In this other head, will it look at its neighbours, or somewhere else?</source>
   <extracomment>caption</extracomment>
   <translation>Der umrahmte Patch {r2c9} gehört zu einem Apfel. Schaut er in diesem anderen Kopf auf seine Nachbarn oder woandershin?</translation>
  </message>
  <message>
   <source>The friends could all hear each other. GPT-2 must predict what comes next, so it may not look ahead. {if mask = causal | The upper triangle is masked, since a token may not hear those that come after it.}</source>
   <extracomment>notes</extracomment>
   <translation>Die Freunde konnten einander alle hören. GPT-2 muss vorhersagen, was folgt, und darf daher nicht vorausschauen. {if mask = causal | Das obere Dreieck ist maskiert, denn kein Token darf spätere hören.}</translation>
  </message>
  <message>
   <source>The friends, too, ended with a blend of each other’s tastes. These probabilities come from the whole model, not from this layer alone.</source>
   <extracomment>notes</extracomment>
   <translation>Auch die Freunde hatten am Ende eine Mischung ihrer Vorlieben. Diese Wahrscheinlichkeiten stammen vom ganzen Modell, nicht von dieser Schicht allein.</translation>
  </message>
  <message>
   <source>The groups need not have the same size or the same traits. Only the people have plates, because only they ask.</source>
   <extracomment>notes</extracomment>
   <translation>Die Gruppen müssen weder gleich groß sein noch dieselben Merkmale haben. Nur die Personen haben Teller, denn nur sie fragen.</translation>
  </message>
  <message>
   <source>The guest needs a query, a key and a value, then a score with every key, their own included, and then a blend of the values.</source>
   <extracomment>hint</extracomment>
   <translation>Der Gast braucht Query, Key und Value, dann einen Score mit jedem Key, auch dem eigenen, und dann eine Mischung der Values.</translation>
  </message>
  <message>
   <source>The heads differ in how many numbers a query or key has. In all of them the numbers were drawn at random, with the same typical size.</source>
   <extracomment>story, heads</extracomment>
   <translation>Die Köpfe unterscheiden sich darin, wie viele Zahlen eine Query oder ein Key hat. In allen sind die Zahlen zufällig gezogen, mit derselben typischen Größe.</translation>
  </message>
  <message>
   <source>The heads keep their own queries, so the work on scores stays the same.</source>
   <extracomment>notes</extracomment>
   <translation>Die Köpfe behalten ihre eigenen Queries; der Aufwand für die Scores bleibt also gleich.</translation>
  </message>
  <message>
   <source>The heads work side by side</source>
   <extracomment>title</extracomment>
   <translation>Die Köpfe arbeiten nebeneinander</translation>
  </message>
  <message>
   <source>The heads’ outputs are set side by side, in H. One last matrix mixes them, so each result can draw on both price and mood.</source>
   <extracomment>caption</extracomment>
   <translation>Die Ausgaben der Köpfe stehen in H nebeneinander. Eine letzte Matrix mischt sie, sodass jedes Ergebnis Preis und Stimmung nutzen kann.</translation>
  </message>
  <message>
   <source>The key matrix is back as it was. A hatched cell is masked. Programs do this by setting the score to minus infinity, whose exponential is zero. Multiplying scores by a mask of ones and zeros is a common bug.</source>
   <extracomment>notes</extracomment>
   <translation>Die Key-Matrix ist wieder wie zuvor. Eine schraffierte Zelle ist maskiert. Programme setzen dazu den Score auf minus unendlich, denn e hoch minus unendlich ist null. Die Scores mit einer Maske aus Einsen und Nullen zu multiplizieren ist ein häufiger Fehler.</translation>
  </message>
  <message>
   <source>The key of {name weights[*,#2]} is twice as long as before. Set {Emma}’s query in each head so that the result, {name combined[*,#1]} and {name combined[*,#2]}, is the average on both evenings.</source>
   <extracomment>caption</extracomment>
   <translation>Der Key von {name weights[*,#2]} ist doppelt so lang wie zuvor. Wählen Sie die Query von {Emma} in jedem Kopf so, dass das Ergebnis, {name combined[*,#1]} und {name combined[*,#2]}, an beiden Abenden das Mittel ist.</translation>
  </message>
  <message>
   <source>The key points where it did, and the average is gone. A single query cannot average keys whose lengths vary.</source>
   <extracomment>answer</extracomment>
   <translation>Der Key zeigt in dieselbe Richtung wie zuvor, und das Mittel ist dahin. Eine einzelne Query kann nicht über Keys mitteln, deren Länge schwankt.</translation>
  </message>
  <message>
   <source>The keys hold {d_k} numbers, and we divide by {divisor} {if temperature != 1 | and by the temperature, {temperature}}. The scaled scores run from {min scaled:1} to {max scaled:1}.</source>
   <extracomment>caption</extracomment>
   <translation>Die Keys haben {d_k} Zahlen, und wir teilen durch {divisor} {if temperature != 1 | und durch die Temperatur {temperature}}. Die skalierten Scores reichen von {min scaled:1} bis {max scaled:1}.</translation>
  </message>
  <message>
   <source>The largest weight is {max weights@1:%} with wide keys, {max weights@2:%} with medium and {max weights@3:%} with narrow. A saturated softmax hardly responds, so it learns slowly.</source>
   <extracomment>caption</extracomment>
   <translation>Das größte Gewicht ist {max weights@1:%} bei breiten Keys, {max weights@2:%} bei mittleren und {max weights@3:%} bei schmalen. Ein gesättigter Softmax reagiert kaum und lernt daher langsam.</translation>
  </message>
  <message>
   <source>The largest {name v[*,bill]} to expect is {max output[*,bill]:0}, for {top output[*,bill]}. Each person’s output is a blend of restaurants.</source>
   <extracomment>answer</extracomment>
   <translation>Am höchsten fällt „{name v[*,bill]}“ bei {top output[*,bill]} aus: {max output[*,bill]:0}. Die Ausgabe jeder Person ist eine Mischung von Restaurants.</translation>
  </message>
  <message>
   <source>The last word has the same embedding as before. Only attention can bring it the news that the name has changed.</source>
   <extracomment>notes</extracomment>
   <translation>Das letzte Wort hat dasselbe Embedding wie zuvor. Nur Attention kann ihm mitteilen, dass sich der Name geändert hat.</translation>
  </message>
  <message>
   <source>The loss has fallen, but not to zero. The weak colours are where the sentences part ways, with nothing before to tell which way.</source>
   <extracomment>caption</extracomment>
   <translation>Der Verlust ist gesunken, aber nicht auf null. Blass sind die Stellen, an denen sich die Sätze verzweigen, ohne dass etwas davor die Richtung verrät.</translation>
  </message>
  <message>
   <source>The marks show any change from the scene’s own weights. A key has only {d_k} numbers here, and the fewer it has, the more the division looks optional.</source>
   <extracomment>notes</extracomment>
   <translation>Die Markierungen zeigen jede Abweichung von den Gewichten der Szene. Ein Key hat hier nur {d_k} Zahlen, und je weniger es sind, desto entbehrlicher wirkt das Teilen.</translation>
  </message>
  <message>
   <source>The mask acts inside softmax</source>
   <extracomment>title</extracomment>
   <translation>Die Maske wirkt im Softmax</translation>
  </message>
  <message>
   <source>The matrix P has a pattern for each place, counted from zero. It is made of sines and cosines, and does not depend on the word.</source>
   <extracomment>caption</extracomment>
   <translation>Die Matrix P hat für jeden Platz ein Muster, von null an gezählt. Es besteht aus Sinus- und Kosinuswerten und hängt nicht vom Wort ab.</translation>
  </message>
  <message>
   <source>The norm brings everyone to one size</source>
   <extracomment>title</extracomment>
   <translation>Die Normierung bringt alle auf eine Größe</translation>
  </message>
  <message>
   <source>The nouns swap places again, but a pattern stays with its place. Which word will “{bites}” find now?</source>
   <extracomment>caption</extracomment>
   <translation>Die Nomen tauschen wieder die Plätze, doch jedes Muster bleibt an seinem Platz. Welches Wort findet „{bites}“ jetzt?</translation>
  </message>
  <message>
   <source>The others’ keys and values are in the cache. How many multiply-adds give the last guest’s output? Leave out scaling and softmax.</source>
   <extracomment>caption</extracomment>
   <translation>Die Keys und Values der anderen liegen im Cache. Wie viele Multiply-Adds braucht die Ausgabe des letzten Gasts? Skalierung und Softmax zählen nicht.</translation>
  </message>
  <message>
   <source>The output: blend the values</source>
   <extracomment>title</extracomment>
   <translation>Die Ausgabe: die Values mischen</translation>
  </message>
  <message>
   <source>The panel says how near you are, and when the goal holds.</source>
   <extracomment>points</extracomment>
   <translation>Die Anzeige sagt, wie nah Sie sind und wann das Ziel erreicht ist.</translation>
  </message>
  <message>
   <source>The pattern is added to every column, and the matrices read the sum. We kept two columns free to make it easy to see. Real models share all the columns between meaning and place.</source>
   <extracomment>notes</extracomment>
   <translation>Das Muster wird zu jeder Spalte addiert, und die Matrizen lesen die Summe. Zwei Spalten haben wir frei gelassen, damit man es gut sieht. In echten Modellen teilen sich Bedeutung und Position alle Spalten.</translation>
  </message>
  <message>
   <source>The pattern mixes with the traits before the queries and keys are made.</source>
   <extracomment>notes</extracomment>
   <translation>Das Muster vermischt sich mit den Merkmalen, bevor Queries und Keys entstehen.</translation>
  </message>
  <message>
   <source>The people are the same, but this head has matrices of its own. Whose ribbon will be the widest now?</source>
   <extracomment>caption</extracomment>
   <translation>Die Personen sind dieselben, doch dieser Kopf hat eigene Matrizen. Wessen Band wird jetzt am breitesten?</translation>
  </message>
  <message>
   <source>The price head matches cravings with knowledge, as any head does. Whose ribbon to {Emma} will be the widest?</source>
   <extracomment>caption</extracomment>
   <translation>Der Preis-Kopf gleicht wie jeder Kopf Appetit mit Wissen ab. Wessen Band zu {Emma} wird am breitesten?</translation>
  </message>
  <message>
   <source>The projections cost the same for every guest. The scores and the blend grow with the number at the table.</source>
   <extracomment>answer</extracomment>
   <translation>Die Projektionen kosten für jeden Gast gleich viel. Scores und Mischung wachsen mit der Zahl der Gäste am Tisch.</translation>
  </message>
  <message>
   <source>The queries and keys come from this head’s matrices. No profile has changed.</source>
   <extracomment>notes</extracomment>
   <translation>Queries und Keys stammen aus den Matrizen dieses Kopfs. Kein Profil hat sich geändert.</translation>
  </message>
  <message>
   <source>The query: what does {Emma} crave?</source>
   <extracomment>title</extracomment>
   <translation>Die Query: Worauf hat {Emma} Lust?</translation>
  </message>
  <message>
   <source>The query: what does {Emma} want?</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>Die Query: Was will {Emma}?</translation>
  </message>
  <message>
   <source>The restaurants are described by traits of their own, in a second matrix: the context, C.</source>
   <extracomment>caption</extracomment>
   <translation>Die Restaurants werden durch eigene Merkmale beschrieben, in einer zweiten Matrix: dem Kontext C.</translation>
  </message>
  <message>
   <source>The same arithmetic</source>
   <extracomment>title</extracomment>
   <translation>Dieselbe Rechnung</translation>
  </message>
  <message>
   <source>The same formula, with the sizes of a large model and a text as long as a short book. Each text being written needs a cache of its own.</source>
   <extracomment>caption</extracomment>
   <translation>Dieselbe Formel, mit den Größen eines großen Modells und einem Text von der Länge eines kurzen Buchs. Jeder entstehende Text braucht einen eigenen Cache.</translation>
  </message>
  <message>
   <source>The same goal from the same start, with far longer steps. {if sum loss &gt; 2 | They overshoot, and the loss climbs to | The loss is now} {sum loss}.</source>
   <extracomment>caption</extracomment>
   <translation>Dasselbe Ziel, derselbe Start, aber viel längere Schritte. {if sum loss &gt; 2 | Sie schießen über das Ziel hinaus, und der Verlust steigt auf | Der Verlust ist jetzt} {sum loss}.</translation>
  </message>
  <message>
   <source>The same matrices read everyone. That is why a model can handle sentences that it never saw, and why it needs many examples.</source>
   <extracomment>notes</extracomment>
   <translation>Dieselben Matrizen lesen alle. Darum kommt ein Modell mit nie gesehenen Sätzen zurecht, und darum braucht es viele Beispiele.</translation>
  </message>
  <message>
   <source>The same model reads another name, and the other words stay as they were. What will it order for {Emma}?</source>
   <extracomment>caption</extracomment>
   <translation>Dasselbe Modell liest einen anderen Namen, die übrigen Wörter bleiben. Was bestellt es für {Emma}?</translation>
  </message>
  <message>
   <source>The same row of numbers gives the same query, in either sentence. {if max w_k[vague,*] &lt; 0 | In the key matrix, being “{name x[*,vague]}” counts against a word: it makes a poor clue.}</source>
   <extracomment>notes</extracomment>
   <translation>Dieselbe Zahlenzeile ergibt in beiden Sätzen dieselbe Query. {if max w_k[vague,*] &lt; 0 | In der Key-Matrix zählt „{name x[*,vague]}“ negativ: Ein solches Wort ist ein schlechter Hinweis.}</translation>
  </message>
  <message>
   <source>The same table, more guests</source>
   <extracomment>title</extracomment>
   <translation>Derselbe Tisch, mehr Gäste</translation>
  </message>
  <message>
   <source>The same training, with attention switched off. Each word now sees only itself. How sure can it be of what {Alex} orders?</source>
   <extracomment>caption</extracomment>
   <translation>Dasselbe Training, aber ohne Attention. Jedes Wort sieht nur noch sich selbst. Wie sicher kann es wissen, was {Alex} bestellt?</translation>
  </message>
  <message>
   <source>The score is {scores[Emma,Alex]}. A score is large when the query and the key have large numbers in the same places.</source>
   <extracomment>answer</extracomment>
   <translation>Der Score ist {scores[Emma,Alex]}. Groß wird er, wenn Query und Key an denselben Stellen große Zahlen haben.</translation>
  </message>
  <message>
   <source>The scores run from {min scores:1} to {max scores:1}. Their typical size grows with the square root of the key’s width.</source>
   <extracomment>answer</extracomment>
   <translation>Die Scores reichen von {min scores:1} bis {max scores:1}. Ihre typische Größe wächst mit der Wurzel der Key-Breite.</translation>
  </message>
  <message>
   <source>The second “{#4}” does not move, as long as the mask keeps it from this sentence.</source>
   <extracomment>notes</extracomment>
   <translation>Die zweite „{#4}“ ändert sich nicht, solange die Maske sie von diesem Satz trennt.</translation>
  </message>
  <message>
   <source>The shares follow the exponential of the scores, not the scores in proportion, so a modest lead in score becomes a large share of attention.</source>
   <extracomment>story, page:softmax/bars</extracomment>
   <translation>Die Anteile folgen den Scores exponentiell, nicht proportional. Ein kleiner Vorsprung im Score wird so zu einem großen Anteil an der Aufmerksamkeit.</translation>
  </message>
  <message>
   <source>The slider is at the foot of the slide. Ask for a guess first. When one share grows, another must shrink. The rest of the lesson explains how the slider reaches the ribbons.</source>
   <extracomment>notes</extracomment>
   <translation>Der Regler steht unten auf der Folie. Lassen Sie zuerst raten. Wächst ein Anteil, muss ein anderer schrumpfen. Der Rest der Lektion erklärt, wie der Regler auf die Bänder wirkt.</translation>
  </message>
  <message>
   <source>The square root gives each head its own divisor. A model can still learn sharp attention where it helps; it just does not start there by accident.</source>
   <extracomment>notes</extracomment>
   <translation>Die Wurzel gibt jedem Kopf seinen eigenen Divisor. Ein Modell kann weiterhin scharfe Attention lernen, wo sie nützt; es beginnt nur nicht zufällig damit.</translation>
  </message>
  <message>
   <source>The square root grows just as fast as the typical score does, so it cancels the growth. The order within each row is unchanged.</source>
   <extracomment>notes</extracomment>
   <translation>Die Wurzel wächst genauso schnell wie der typische Score und hebt das Wachstum daher auf. Die Rangfolge in jeder Zeile bleibt.</translation>
  </message>
  <message>
   <source>The stream comes from this layer’s self-attention. Cross-attention adds what it finds in the encoder’s result, and then the feed-forward step adds its own.</source>
   <extracomment>story, page:block</extracomment>
   <translation>Der Strom kommt aus der Self-Attention dieser Schicht. Cross-Attention addiert, was sie im Ergebnis des Encoders findet, dann addiert der Feedforward-Schritt das Seine.</translation>
  </message>
  <message>
   <source>The sum, Z, says what the word is and where it stands. The column “{name x[*,free-a]}” is free for the pattern, and tells a key whether its word comes early.</source>
   <extracomment>caption</extracomment>
   <translation>Die Summe Z sagt, was das Wort ist und wo es steht. Die Spalte „{name x[*,free-a]}“ ist frei für das Muster und verrät einem Key, ob sein Wort vorn steht.</translation>
  </message>
  <message>
   <source>The trait feeds {Daniel}’s key, which changes who is heard, and {Daniel}’s value, which changes what is heard. Follow it down the three matrices.</source>
   <extracomment>notes</extracomment>
   <translation>Das Merkmal fließt in den Key von {Daniel} ein und ändert, wer gehört wird, und in den Value und ändert, was gehört wird. Verfolgen Sie es durch die drei Matrizen.</translation>
  </message>
  <message>
   <source>The twins’ keys are equally long, but they point different ways.</source>
   <extracomment>notes</extracomment>
   <translation>Die Keys der Zwillinge sind gleich lang, zeigen aber in verschiedene Richtungen.</translation>
  </message>
  <message>
   <source>The values give each place’s {name v[*,bill]} and {name v[*,minutes]}. The weights average them for each person. Who should expect the largest {name v[*,bill]}?</source>
   <extracomment>caption</extracomment>
   <translation>Die Values nennen {name v[*,bill]} und {name v[*,minutes]} jedes Lokals. Die Gewichte mitteln sie für jede Person. Bei wem wird „{name v[*,bill]}“ am höchsten ausfallen?</translation>
  </message>
  <message>
   <source>The weights come from queries and keys alone. The value matrix changes what is heard, never who is heard.</source>
   <extracomment>caption</extracomment>
   <translation>Die Gewichte entstehen allein aus Queries und Keys. Die Value-Matrix ändert, was gehört wird, aber nie, wer gehört wird.</translation>
  </message>
  <message>
   <source>The whole layer</source>
   <extracomment>title</extracomment>
   <translation>Die ganze Schicht</translation>
  </message>
  <message>
   <source>The whole pass</source>
   <extracomment>title</extracomment>
   <translation>Der ganze Durchlauf</translation>
  </message>
  <message>
   <source>The words and matrices are unchanged, yet with positions the two sentences can give different outputs. Many newer models rotate queries and keys by their place instead, for the same purpose.</source>
   <extracomment>notes</extracomment>
   <translation>Wörter und Matrizen sind unverändert, doch mit Positionen können die beiden Sätze verschiedene Ausgaben ergeben. Viele neuere Modelle drehen zum selben Zweck stattdessen Queries und Keys nach ihrer Position.</translation>
  </message>
  <message>
   <source>The words pass through two layers. After “{orders}”, even the likeliest word gets only {max probabilities[orders,*]:%}, and each head spreads its weight thinly.</source>
   <extracomment>caption</extracomment>
   <translation>Die Wörter durchlaufen zwei Schichten. Nach „{orders}“ (bestellt) erhält selbst das wahrscheinlichste Wort nur {max probabilities[orders,*]:%}, und jeder Kopf streut sein Gewicht breit.</translation>
  </message>
  <message>
   <source>The work for the last guest</source>
   <extracomment>title</extracomment>
   <translation>Der Aufwand für den letzten Gast</translation>
  </message>
  <message>
   <source>Their outputs are mixed and handed to the next layer, which does it all again.</source>
   <extracomment>notes</extracomment>
   <translation>Ihre Ausgaben gehen gemischt an die nächste Schicht, die alles wiederholt.</translation>
  </message>
  <message>
   <source>Then each friend thinks alone</source>
   <extracomment>title</extracomment>
   <translation>Dann denken alle für sich nach</translation>
  </message>
  <message>
   <source>Then move one of {Alex}’s sliders, which reaches everyone.</source>
   <extracomment>notes</extracomment>
   <translation>Bewegen Sie dann einen Regler von {Alex}: Das erreicht alle.</translation>
  </message>
  <message>
   <source>Then try one of {Alex}’s sliders: a change to the past means computing everything after it again.</source>
   <extracomment>notes</extracomment>
   <translation>Probieren Sie dann einen Regler von {Alex}: Ändert sich die Vergangenheit, muss alles danach neu berechnet werden.</translation>
  </message>
  <message>
   <source>Then try “{name x[*,quiet]}”, and watch the other head.</source>
   <extracomment>notes</extracomment>
   <translation>Probieren Sie dann „{name x[*,quiet]}“ und achten Sie auf den anderen Kopf.</translation>
  </message>
  <message>
   <source>There are two reasons. The two scores use different queries and keys, so they can differ. And even equal scores get different shares when their rivals differ.</source>
   <extracomment>notes</extracomment>
   <translation>Es gibt zwei Gründe. Die beiden Scores nutzen verschiedene Queries und Keys, können also verschieden sein. Und selbst gleiche Scores erhalten bei anderer Konkurrenz andere Anteile.</translation>
  </message>
  <message>
   <source>There are {n} people and {m} restaurants, so the weights are {shape weights}. Which place will each person favour?</source>
   <extracomment>caption</extracomment>
   <translation>Bei {n} Personen und {m} Restaurants haben die Gewichte die Form {shape weights}. Wer bevorzugt welches Lokal?</translation>
  </message>
  <message>
   <source>There is one output for each query, however many keys there are. It is an average over places, and need not be the {name v[*,bill]} at any one of them.</source>
   <extracomment>notes</extracomment>
   <translation>Es gibt eine Ausgabe je Query, egal wie viele Keys es sind. Sie ist ein Mittel über die Lokale und muss bei „{name v[*,bill]}“ mit keinem von ihnen übereinstimmen.</translation>
  </message>
  <message>
   <source>These are the price head’s matrices: a row of zeros ignores its trait. We gave the heads their jobs. In a real model they are learned, and seldom so tidy.</source>
   <extracomment>notes</extracomment>
   <translation>Das sind die Matrizen des Preis-Kopfs: Eine Nullzeile ignoriert ihr Merkmal. Die Aufgaben der Köpfe haben wir verteilt. In einem echten Modell werden sie gelernt und sind selten so sauber getrennt.</translation>
  </message>
  <message>
   <source>These are the values that each friend brought to the table. Whose output will be furthest from their own value?</source>
   <extracomment>caption</extracomment>
   <translation>Diese Values haben die Freunde an den Tisch mitgebracht. Wessen Ausgabe liegt am weitesten vom eigenen Value entfernt?</translation>
  </message>
  <message>
   <source>These are the weights of the dinner table, with a causal mask. Another seed gives the job to another head, or shares it among several.</source>
   <extracomment>notes</extracomment>
   <translation>Das sind Gewichte wie am Esstisch, mit kausaler Maske. Ein anderer Seed gibt die Aufgabe einem anderen Kopf oder verteilt sie auf mehrere.</translation>
  </message>
  <message>
   <source>These are {Alex}’s scores with wide keys. How much of the attention will the best one take?</source>
   <extracomment>caption</extracomment>
   <translation>Das sind die Scores von {Alex} bei breiten Keys. Wie viel Aufmerksamkeit erhält der beste?</translation>
  </message>
  <message>
   <source>These lines are the mean of all {heads} heads, without the end marker.</source>
   <extracomment>notes</extracomment>
   <translation>Diese Linien sind das Mittel aller {heads} Köpfe, ohne das Endtoken.</translation>
  </message>
  <message>
   <source>They end at {Emma}’s output, a weighted average of the values. Every weight above zero has its say: attention is soft.</source>
   <extracomment>answer</extracomment>
   <translation>Sie enden bei der Ausgabe von {Emma}, einem gewichteten Mittel der Values. Jedes Gewicht über null redet mit: Attention ist weich.</translation>
  </message>
  <message>
   <source>They partly cancel, as steps in a random walk do. The typical size of the sum grows with the square root of the number of terms.</source>
   <extracomment>notes</extracomment>
   <translation>Sie heben sich teilweise auf, wie die Schritte einer Irrfahrt. Die typische Größe der Summe wächst mit der Wurzel aus der Zahl der Summanden.</translation>
  </message>
  <message>
   <source>They speak clockwise from the lower left. Ask the room to point at the ribbons that come from the future.</source>
   <extracomment>notes</extracomment>
   <translation>Gesprochen wird im Uhrzeigersinn, von links unten an. Lassen Sie auf die Bänder zeigen, die aus der Zukunft kommen.</translation>
  </message>
  <message>
   <source>Think back to the profiles: who agrees with {Emma} on price?</source>
   <extracomment>notes</extracomment>
   <translation>Denken Sie an die Profile zurück: Wer stimmt beim Preis mit {Emma} überein?</translation>
  </message>
  <message>
   <source>This is RMSNorm. LayerNorm subtracts each row’s mean first. The Options tab has both, and can put the norm after each sum instead.</source>
   <extracomment>notes</extracomment>
   <translation>Das ist RMSNorm. LayerNorm zieht zuerst den Mittelwert jeder Zeile ab. Der Reiter „Optionen“ bietet beide und kann die Normierung auch hinter jede Summe setzen.</translation>
  </message>
  <message>
   <source>This is computed now, in front of the class. Go back a step and click to see it again. The model is told only which word came next, never where to look.</source>
   <extracomment>notes</extracomment>
   <translation>Das wird jetzt live berechnet. Gehen Sie einen Schritt zurück und klicken Sie, um es noch einmal zu sehen. Das Modell erfährt nur, welches Wort folgte, nie, wohin es schauen soll.</translation>
  </message>
  <message>
   <source>This is cross-attention, as when the friends asked restaurants. The decoder starts from a marker, {#1}. The file keeps this layer’s Q, K and V, rounded, so it needs no model.</source>
   <extracomment>notes</extracomment>
   <translation>Das ist Cross-Attention, wie bei den Freunden, die Restaurants fragten. Der Decoder beginnt mit dem Sondertoken {#1}. Die Datei enthält Q, K und V dieser Schicht, gerundet, und braucht daher kein Modell.</translation>
  </message>
  <message>
   <source>This is the residual connection. Grey is what came in, and purple is what attention added. The matrix W_O turns the blend of values back into traits.</source>
   <extracomment>notes</extracomment>
   <translation>Das ist die Residualverbindung. Grau ist, was hereinkam, violett, was Attention hinzufügt. Die Matrix W_O verwandelt die Mischung der Values zurück in Merkmale.</translation>
  </message>
  <message>
   <source>This is the size of an encoder layer in the first transformer. How many numbers does it learn?</source>
   <extracomment>caption</extracomment>
   <translation>So groß ist eine Encoder-Schicht im ersten Transformer. Wie viele Zahlen lernt sie?</translation>
  </message>
  <message>
   <source>This lesson follows “Deciding where to eat”. Each point is a question and then a demonstration. Ask for a vote before every click.</source>
   <extracomment>notes</extracomment>
   <translation>Diese Lektion folgt auf „Wo gehen wir essen?“. Jeder Punkt ist eine Frage mit anschließender Vorführung. Lassen Sie vor jedem Klick abstimmen.</translation>
  </message>
  <message>
   <source>This sets up the next challenge: how could the average be made to last?</source>
   <extracomment>notes</extracomment>
   <translation>Das bereitet die nächste Aufgabe vor: Wie ließe sich das Mittel stabil machen?</translation>
  </message>
  <message>
   <source>Three decoders read each profile</source>
   <extracomment>title</extracomment>
   <translation>Drei Decoder lesen jedes Profil</translation>
  </message>
  <message>
   <source>To know who does the biting, “{bites}” must find the noun that comes first. But an embedding says nothing about order.</source>
   <extracomment>caption</extracomment>
   <translation>Um zu wissen, wer zubeißt, muss „{bites}“ das Nomen finden, das zuerst kommt. Doch ein Embedding sagt nichts über die Reihenfolge.</translation>
  </message>
  <message>
   <source>To try other sizes, close the lesson and open the Cost page of the Transformer chapter.</source>
   <extracomment>notes</extracomment>
   <translation>Für andere Größen schließen Sie die Lektion und öffnen im Kapitel „Transformer“ die Seite „Aufwand“.</translation>
  </message>
  <message>
   <source>To write, it takes the likeliest word, adds it to the text, and reads everything again. Which word comes next?</source>
   <extracomment>caption</extracomment>
   <translation>Zum Schreiben nimmt es das wahrscheinlichste Wort, hängt es an den Text und liest alles erneut. Welches Wort kommt als Nächstes?</translation>
  </message>
  <message>
   <source>Too large a rate</source>
   <extracomment>title</extracomment>
   <translation>Eine zu große Lernrate</translation>
  </message>
  <message>
   <source>Too small a rate is slow, and too large a rate never settles. Nothing is harmed: going back restores the matrices.</source>
   <extracomment>notes</extracomment>
   <translation>Eine zu kleine Lernrate ist langsam, eine zu große kommt nie zur Ruhe. Es geht nichts kaputt: Wer zurückgeht, erhält die alten Matrizen.</translation>
  </message>
  <message>
   <source>Traits</source>
   <extracomment>story, features</extracomment>
   <translation>Merkmale</translation>
  </message>
  <message>
   <source>Turn each arrow by its seat</source>
   <extracomment>title</extracomment>
   <translation>Jeden Pfeil nach seinem Platz drehen</translation>
  </message>
  <message>
   <source>Turn it down: the news that attention brings gets milder, one unit falls silent and another wakes.</source>
   <extracomment>notes</extracomment>
   <translation>Regeln Sie herunter: Was Attention bringt, wird milder; ein Neuron verstummt, ein anderes erwacht.</translation>
  </message>
  <message>
   <source>Turn it up. Seats and tastes act together: the turn sets the angle, and the traits set where the arrow starts.</source>
   <extracomment>notes</extracomment>
   <translation>Regeln Sie hoch. Plätze und Vorlieben wirken zusammen: Die Drehung bestimmt den Winkel, die Merkmale bestimmen die Ausgangslage des Pfeils.</translation>
  </message>
  <message>
   <source>Twins at the table</source>
   <extracomment>title</extracomment>
   <translation>Zwillinge am Tisch</translation>
  </message>
  <message>
   <source>Two equal scores, both far above the third, give an average. That balance rests on the lengths of the keys.</source>
   <extracomment>answer</extracomment>
   <translation>Zwei gleiche Scores, beide weit über dem dritten, ergeben ein Mittel. Dieses Gleichgewicht hängt an den Längen der Keys.</translation>
  </message>
  <message>
   <source>Two heads</source>
   <extracomment>title</extracomment>
   <translation>Zwei Köpfe</translation>
  </message>
  <message>
   <source>Two heads listen for different things. Each has its own keys and values, so twice as much is kept.</source>
   <extracomment>caption</extracomment>
   <translation>Zwei Köpfe achten auf Verschiedenes. Jeder hat eigene Keys und Values, also wird doppelt so viel gespeichert.</translation>
  </message>
  <message>
   <source>Two heads that share</source>
   <extracomment>title</extracomment>
   <translation>Zwei Köpfe, die teilen</translation>
  </message>
  <message>
   <source>Two layers</source>
   <extracomment>title</extracomment>
   <translation>Zwei Schichten</translation>
  </message>
  <message>
   <source>Two numbers of a query make an arrow. RoPE turns it by a fixed angle for each seat, counted from zero. Turned queries and keys are Q′ and K′.</source>
   <extracomment>caption</extracomment>
   <translation>Zwei Zahlen einer Query bilden einen Pfeil. RoPE dreht ihn je Platz um einen festen Winkel, von null an gezählt. Gedrehte Queries und Keys heißen Q′ und K′.</translation>
  </message>
  <message>
   <source>Two numbers of each friend’s value make an arrow. {Emma} shrinks each one by its weight, and joins them tip to tail. Where will they end?</source>
   <extracomment>caption</extracomment>
   <translation>Zwei Zahlen aus jedem Value bilden einen Pfeil. {Emma} staucht jeden mit seinem Gewicht und hängt die Pfeile aneinander. Wo enden sie?</translation>
  </message>
  <message>
   <source>Two questions at once</source>
   <extracomment>title</extracomment>
   <translation>Zwei Fragen zugleich</translation>
  </message>
  <message>
   <source>Two scores have to be equal, and the third far below them. Write each of them as a dot product.</source>
   <extracomment>hint</extracomment>
   <translation>Zwei Scores müssen gleich sein, der dritte weit darunter. Schreiben Sie jeden als Skalarprodukt auf.</translation>
  </message>
  <message>
   <source>Two short sentences, a word per row. In a model, a word has the same embedding wherever it appears. A mask can keep each sentence from seeing the other.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>Zwei kurze Sätze, ein Wort je Zeile. In einem Modell hat ein Wort überall dasselbe Embedding. Eine Maske kann verhindern, dass die Sätze einander sehen.</translation>
  </message>
  <message>
   <source>Untrained, it babbles</source>
   <extracomment>title</extracomment>
   <translation>Untrainiert plappert es nur</translation>
  </message>
  <message>
   <source>Values leave the weights alone</source>
   <extracomment>title</extracomment>
   <translation>Values lassen die Gewichte unberührt</translation>
  </message>
  <message>
   <source>Vote for each person. Without a mask, every output could change.</source>
   <extracomment>notes</extracomment>
   <translation>Lassen Sie für jede Person abstimmen. Ohne Maske könnte sich jede Ausgabe ändern.</translation>
  </message>
  <message>
   <source>Vote on each table in turn: values, weights, output. It feels as if someone with more to say should be heard more.</source>
   <extracomment>notes</extracomment>
   <translation>Lassen Sie über jede Tabelle einzeln abstimmen: Values, Gewichte, Ausgabe. Man meint leicht, wer mehr zu sagen hat, müsse auch mehr gehört werden.</translation>
  </message>
  <message>
   <source>Vote. Most people pick the arrow that points most nearly the same way.</source>
   <extracomment>notes</extracomment>
   <translation>Lassen Sie abstimmen. Die meisten wählen den Pfeil, der am ehesten in dieselbe Richtung zeigt.</translation>
  </message>
  <message>
   <source>Watch the arcs between the query and each key: they travel, and keep their size. The lower scores are computed afresh.</source>
   <extracomment>notes</extracomment>
   <translation>Achten Sie auf die Bögen zwischen der Query und jedem Key: Sie wandern und behalten ihre Größe. Die unteren Scores werden neu berechnet.</translation>
  </message>
  <message>
   <source>Watch the price head: it holds still as long as its matrices have zeros for these traits. Then move “{name x[*,cheap]}” or “{name x[*,posh]}” yourself, and watch the mood head.</source>
   <extracomment>notes</extracomment>
   <translation>Achten Sie auf den Preis-Kopf: Er bleibt stehen, solange seine Matrizen für diese Merkmale Nullen haben. Bewegen Sie dann selbst „{name x[*,cheap]}“ oder „{name x[*,posh]}“ und achten Sie auf den Stimmungs-Kopf.</translation>
  </message>
  <message>
   <source>We are about to change the value matrix, so that everyone has other things to say. Will the weights change?</source>
   <extracomment>caption</extracomment>
   <translation>Gleich ändern wir die Value-Matrix, sodass alle etwas anderes zu sagen haben. Ändern sich die Gewichte?</translation>
  </message>
  <message>
   <source>We asked nothing of {Alex} or {Daniel}, yet they changed too: {Alex} now gives {Daniel} {weights[Alex,Daniel]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>Von {Alex} und {Daniel} haben wir nichts verlangt, und doch ändern auch sie sich: {Alex} gibt {Daniel} jetzt {weights[Alex,Daniel]:%}.</translation>
  </message>
  <message>
   <source>We built the query of “{bites}” to ask for a noun that comes early. Which word will it find?</source>
   <extracomment>caption</extracomment>
   <translation>Die Query von „{bites}“ ist so gebaut, dass sie ein Nomen weit vorn sucht. Welches Wort findet sie?</translation>
  </message>
  <message>
   <source>We chose these matrices W; a real model learns them. “Decoder” is only our story’s word: in a course it means half of a transformer.</source>
   <extracomment>answer</extracomment>
   <translation>Diese Matrizen W haben wir gewählt; ein echtes Modell lernt sie. „Decoder“ heißen sie nur in unserer Geschichte: Sonst meint das Wort eine Hälfte des Transformers.</translation>
  </message>
  <message>
   <source>We give “{#1}” and “{#3}” new meanings. The first “{#2}” now has {output[#2,water]:2} {name v[*,water]} and {output[#2,finance]:2} {name v[*,finance]}. {if output[#2,finance]:2 &gt; output[#2,water] and weights[#2,#2]:% &lt; 50% | It follows its neighbours.}</source>
   <extracomment>caption</extracomment>
   <translation>Wir geben „{#1}“ und „{#3}“ neue Bedeutungen. Die erste „{#2}“ hat jetzt {output[#2,water]:2} bei „{name v[*,water]}“ und {output[#2,finance]:2} bei „{name v[*,finance]}“. {if output[#2,finance]:2 &gt; output[#2,water] and weights[#2,#2]:% &lt; 50% | Sie folgt ihren Nachbarn.}</translation>
  </message>
  <message>
   <source>We say what should come out, and let the matrices find their own way there. That is learning.</source>
   <extracomment>answer</extracomment>
   <translation>Wir sagen, was herauskommen soll, und die Matrizen finden den Weg selbst. Das ist Lernen.</translation>
  </message>
  <message>
   <source>What does each “{#2}” mean now?</source>
   <extracomment>title</extracomment>
   <translation>Was bedeutet jede „{#2}“ jetzt?</translation>
  </message>
  <message>
   <source>What does softmax make of that?</source>
   <extracomment>title</extracomment>
   <translation>Was macht Softmax daraus?</translation>
  </message>
  <message>
   <source>What does {Sam} cost?</source>
   <extracomment>title</extracomment>
   <translation>Was kostet {Sam}?</translation>
  </message>
  <message>
   <source>What each person brought to the table, and what they leave with, on one colour scale. Attention only mixes what was there.</source>
   <extracomment>story, page:before-after</extracomment>
   <translation>Was jede Person an den Tisch mitbringt und was sie mitnimmt, auf einer Farbskala. Attention mischt nur, was schon da war.</translation>
  </message>
  <message>
   <source>What happens on average</source>
   <extracomment>title</extracomment>
   <translation>Was im Mittel geschieht</translation>
  </message>
  <message>
   <source>What if a later speaker changes?</source>
   <extracomment>title</extracomment>
   <translation>Und wenn sich ändert, wer später spricht?</translation>
  </message>
  <message>
   <source>What if both hear all the words?</source>
   <extracomment>title</extracomment>
   <translation>Und wenn beide alle Wörter hören?</translation>
  </message>
  <message>
   <source>What if someone shouts?</source>
   <extracomment>title</extracomment>
   <translation>Und wenn jemand schreit?</translation>
  </message>
  <message>
   <source>What nobody could know</source>
   <extracomment>title</extracomment>
   <translation>Was niemand wissen kann</translation>
  </message>
  <message>
   <source>What shall we choose?</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>Was sollen wir wählen?</translation>
  </message>
  <message>
   <source>What shall we order?</source>
   <extracomment>title</extracomment>
   <translation>Was bestellen wir?</translation>
  </message>
  <message>
   <source>What to remember</source>
   <extracomment>title</extracomment>
   <translation>Zum Merken</translation>
  </message>
  <message>
   <source>What was attention for?</source>
   <extracomment>title</extracomment>
   <translation>Wozu war Attention da?</translation>
  </message>
  <message>
   <source>What was the feed-forward step for?</source>
   <extracomment>title</extracomment>
   <translation>Wozu war der Feedforward-Schritt da?</translation>
  </message>
  <message>
   <source>What was the stream for?</source>
   <extracomment>title</extracomment>
   <translation>Wozu war der Strom da?</translation>
  </message>
  <message>
   <source>Where a probability comes from</source>
   <extracomment>title</extracomment>
   <translation>Woher eine Wahrscheinlichkeit kommt</translation>
  </message>
  <message>
   <source>Where does the apple look?</source>
   <extracomment>title</extracomment>
   <translation>Wohin schaut der Apfel?</translation>
  </message>
  <message>
   <source>Where does the output go?</source>
   <extracomment>title</extracomment>
   <translation>Wohin geht die Ausgabe?</translation>
  </message>
  <message>
   <source>Where does “{#3}” look?</source>
   <extracomment>title</extracomment>
   <translation>Wohin schaut „{#3}“?</translation>
  </message>
  <message>
   <source>Where shall we eat?</source>
   <extracomment>title</extracomment>
   <translation>Wo sollen wir essen?</translation>
  </message>
  <message>
   <source>Where the weights come from</source>
   <extracomment>title</extracomment>
   <translation>Woher die Gewichte kommen</translation>
  </message>
  <message>
   <source>Where would each person go?</source>
   <extracomment>title</extracomment>
   <translation>Wer würde wohin gehen?</translation>
  </message>
  <message>
   <source>Which bank?</source>
   <extracomment>title</extracomment>
   <translation>Welche Bank?</translation>
  </message>
  <message>
   <source>Which columns make a pair?</source>
   <extracomment>title</extracomment>
   <translation>Welche Spalten bilden ein Paar?</translation>
  </message>
  <message>
   <source>Which numbers are to blame? A gradient ∇ says how steeply the loss rises with each one. It starts at the weights, and runs against the flow.</source>
   <extracomment>caption</extracomment>
   <translation>Welche Zahlen sind schuld? Ein Gradient ∇ sagt, wie steil der Verlust mit jeder steigt. Er beginnt bei den Gewichten und läuft gegen den Datenfluss.</translation>
  </message>
  <message>
   <source>Which words will each “{#2}” listen to?</source>
   <extracomment>title</extracomment>
   <translation>Auf welche Wörter hört jede „{#2}“?</translation>
  </message>
  <message>
   <source>Who are “{#8}”?</source>
   <extracomment>title</extracomment>
   <translation>Wer ist mit „{#8}“ gemeint?</translation>
  </message>
  <message>
   <source>Who bites whom?</source>
   <extracomment>title</extracomment>
   <translation>Wer beißt wen?</translation>
  </message>
  <message>
   <source>Who chose the matrices?</source>
   <extracomment>title</extracomment>
   <translation>Wer hat die Matrizen gewählt?</translation>
  </message>
  <message>
   <source>Who sits where?</source>
   <extracomment>title</extracomment>
   <translation>Wer sitzt wo?</translation>
  </message>
  <message>
   <source>Whom does {Emma} ask about price?</source>
   <extracomment>title</extracomment>
   <translation>Wen fragt {Emma} nach dem Preis?</translation>
  </message>
  <message>
   <source>Why divide by the square root?</source>
   <extracomment>title</extracomment>
   <translation>Warum durch die Wurzel teilen?</translation>
  </message>
  <message>
   <source>Why heads share their keys</source>
   <extracomment>title</extracomment>
   <translation>Warum Köpfe ihre Keys teilen</translation>
  </message>
  <message>
   <source>Why not just divide by the total?</source>
   <extracomment>title</extracomment>
   <translation>Warum nicht einfach durch die Summe teilen?</translation>
  </message>
  <message>
   <source>With a sliding window, a guest hears only the last few. Older keys and values are dropped: {Sam} has {masked weights[Sam,*]} fewer to read.</source>
   <extracomment>caption</extracomment>
   <translation>Mit einem gleitenden Fenster hört ein Gast nur die letzten paar. Ältere Keys und Values entfallen: {Sam} muss {masked weights[Sam,*]} weniger lesen.</translation>
  </message>
  <message>
   <source>With one embedding, any difference has to come from the context. To tell repeated words apart within one text, a model needs positions or a causal mask: see the examples “word-order” and “causal”.</source>
   <extracomment>notes</extracomment>
   <translation>Bei gleichem Embedding muss jeder Unterschied aus dem Kontext kommen. Um wiederholte Wörter in einem Text zu unterscheiden, braucht ein Modell Positionen oder eine kausale Maske: siehe die Beispiele „word-order“ und „causal“.</translation>
  </message>
  <message>
   <source>With the class token, which sums up the picture, there are {n}. The file keeps Q, K and V of two of this layer’s six heads, to one decimal, so it needs no model and its weights differ a little from the model’s.</source>
   <extracomment>notes</extracomment>
   <translation>Mit dem Klassentoken, das das Bild zusammenfasst, sind es {n}. Die Datei enthält Q, K und V von zwei der sechs Köpfe dieser Schicht, mit einer Nachkommastelle. Sie braucht daher kein Modell, und ihre Gewichte weichen etwas von denen des Modells ab.</translation>
  </message>
  <message>
   <source>Without a mask or positions, new seats only reorder the result. With a causal mask, the order decides who can be heard.</source>
   <extracomment>notes</extracomment>
   <translation>Ohne Maske und Positionen ordnen neue Plätze das Ergebnis nur um. Mit kausaler Maske entscheidet die Reihenfolge, wer gehört werden kann.</translation>
  </message>
  <message>
   <source>Without attention</source>
   <extracomment>title</extracomment>
   <translation>Ohne Attention</translation>
  </message>
  <message>
   <source>Without it, softmax saturates</source>
   <extracomment>title</extracomment>
   <translation>Ohne sie gerät Softmax in die Sättigung</translation>
  </message>
  <message>
   <source>Without positions or a causal mask, no step of the computation looks at a seat number, and a sum is the same in any order. That is why models add positions to their inputs: see the example “word-order”.</source>
   <extracomment>notes</extracomment>
   <translation>Ohne Positionen und kausale Maske schaut kein Rechenschritt auf die Platznummer, und eine Summe ist in jeder Reihenfolge gleich. Darum addieren Modelle Positionen zu ihren Eingaben: siehe das Beispiel „word-order“.</translation>
  </message>
  <message>
   <source>Words</source>
   <extracomment>story, tokens</extracomment>
   <translation>Wörter</translation>
  </message>
  <message>
   <source>Words take the place of the friends. The first “{#2}” has {x[#2,water]:1} for {name x[*,water]}, {x[#2,finance]:1} for {name x[*,finance]} and {x[#2,vague]:1} for {name x[*,vague]}. Compare it with the second. {if x[#2,water] = x[#4,water] and x[#2,finance] = x[#4,finance] and x[#2,vague] = x[#4,vague] | Nothing in the row tells which meaning is intended.}</source>
   <extracomment>notes</extracomment>
   <translation>Wörter treten an die Stelle der Freunde. Die erste „{#2}“ hat {x[#2,water]:1} bei „{name x[*,water]}“, {x[#2,finance]:1} bei „{name x[*,finance]}“ und {x[#2,vague]:1} bei „{name x[*,vague]}“. Vergleichen Sie mit der zweiten. {if x[#2,water] = x[#4,water] and x[#2,finance] = x[#4,finance] and x[#2,vague] = x[#4,vague] | Nichts in der Zeile verrät, welche Bedeutung gemeint ist.}</translation>
  </message>
  <message>
   <source>Write down the shape of each matrix. One of the sizes plays no part.</source>
   <extracomment>hint</extracomment>
   <translation>Notieren Sie die Form jeder Matrix. Eine der Größen spielt keine Rolle.</translation>
  </message>
  <message>
   <source>Y is the next layer’s X. Here a second layer has matrices of its own, and passes the votes around: {Daniel} ends with {block_output[Daniel,noodles]} for “{name x[*,noodles]}”.</source>
   <extracomment>caption</extracomment>
   <translation>Y ist das X der nächsten Schicht. Hier hat eine zweite Schicht eigene Matrizen und reicht die Stimmen herum: {Daniel} endet mit {block_output[Daniel,noodles]} für „{name x[*,noodles]}“.</translation>
  </message>
  <message>
   <source>Your own key is just another key</source>
   <extracomment>title</extracomment>
   <translation>Der eigene Key ist ein Key wie jeder andere</translation>
  </message>
  <message>
   <source>Your turn: can {Daniel} be the best match?</source>
   <extracomment>title</extracomment>
   <translation>Sie sind dran: Kann {Daniel} am besten passen?</translation>
  </message>
  <message>
   <source>Your turn: change the meaning</source>
   <extracomment>title</extracomment>
   <translation>Sie sind dran: Ändern Sie die Bedeutung</translation>
  </message>
  <message>
   <source>Your turn: change what {Emma} hears</source>
   <extracomment>title</extracomment>
   <translation>Sie sind dran: Ändern Sie, was {Emma} hört</translation>
  </message>
  <message>
   <source>Your turn: change {Emma}’s profile</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>Sie sind dran: Ändern Sie das Profil von {Emma}</translation>
  </message>
  <message>
   <source>Your turn: change {Emma}’s taste</source>
   <extracomment>title</extracomment>
   <translation>Sie sind dran: Ändern Sie, was {Emma} mag</translation>
  </message>
  <message>
   <source>Your turn: change {Emma}’s vote</source>
   <extracomment>title</extracomment>
   <translation>Sie sind dran: Stimmen Sie {Emma} um</translation>
  </message>
  <message>
   <source>Your turn: count the cost</source>
   <extracomment>title</extracomment>
   <translation>Sie sind dran: Zählen Sie den Aufwand</translation>
  </message>
  <message>
   <source>Your turn: make it mutual</source>
   <extracomment>title</extracomment>
   <translation>Sie sind dran: Machen Sie es gegenseitig</translation>
  </message>
  <message>
   <source>Your turn: make up for the distance</source>
   <extracomment>title</extracomment>
   <translation>Sie sind dran: Gleichen Sie den Abstand aus</translation>
  </message>
  <message>
   <source>Your turn: move one head only</source>
   <extracomment>title</extracomment>
   <translation>Sie sind dran: Bewegen Sie nur einen Kopf</translation>
  </message>
  <message>
   <source>Your turn: try to reach the past</source>
   <extracomment>title</extracomment>
   <translation>Sie sind dran: Erreichen Sie die Vergangenheit?</translation>
  </message>
  <message>
   <source>Your turn: try to spoil the cache</source>
   <extracomment>title</extracomment>
   <translation>Sie sind dran: Können Sie den Cache verderben?</translation>
  </message>
  <message>
   <source>Your turn: win {Daniel} over</source>
   <extracomment>title</extracomment>
   <translation>Sie sind dran: Überzeugen Sie {Daniel}</translation>
  </message>
  <message>
   <source>Your work is kept as you go. When you have finished, save your answers and hand in the file.</source>
   <extracomment>caption</extracomment>
   <translation>Ihr Stand bleibt beim Arbeiten erhalten. Speichern Sie am Ende Ihre Antworten und geben Sie die Datei ab.</translation>
  </message>
  <message>
   <source>a vote for the cafe</source>
   <extracomment>meaning of cafe</extracomment>
   <translation>eine Stimme für das Café</translation>
  </message>
  <message>
   <source>a vote for the noodle stall</source>
   <extracomment>meaning of noodles</extracomment>
   <translation>eine Stimme für den Nudelstand</translation>
  </message>
  <message>
   <source>craves</source>
   <extracomment>a verb before a label, at a friend’s seat</extracomment>
   <translation>will</translation>
  </message>
  <message>
   <source>craves flavor and vibe</source>
   <extracomment>meaning of fancy</extracomment>
   <translation>will Aroma und Flair</translation>
  </message>
  <message>
   <source>craves low prices and coziness</source>
   <extracomment>meaning of homely</extracomment>
   <translation>will es günstig und gemütlich</translation>
  </message>
  <message>
   <source>craves spice and speed</source>
   <extracomment>meaning of street</extracomment>
   <translation>will es scharf und schnell</translation>
  </message>
  <message>
   <source>craves spice, low prices and speed</source>
   <extracomment>meaning of street-stall</extracomment>
   <translation>will es scharf, günstig und schnell</translation>
  </message>
  <message>
   <source>craves vibe and coziness</source>
   <extracomment>meaning of upscale</extracomment>
   <translation>will Flair und Gemütlichkeit</translation>
  </message>
  <message>
   <source>decoder</source>
   <extracomment>a noun, as in Query …</extracomment>
   <translation>Decoder</translation>
  </message>
  <message>
   <source>details on cheap, tasty food</source>
   <extracomment>meaning of info-budget</extracomment>
   <translation>Details zu günstig und lecker</translation>
  </message>
  <message>
   <source>details on cozy places with vibe</source>
   <extracomment>meaning of info-upscale</extracomment>
   <translation>Details zu Gemütlichkeit und Flair</translation>
  </message>
  <message>
   <source>details on spicy, fast food</source>
   <extracomment>meaning of info-sichuan</extracomment>
   <translation>Details zu scharf und schnell</translation>
  </message>
  <message>
   <source>each word on its own</source>
   <extracomment>story, x</extracomment>
   <translation>jedes Wort für sich</translation>
  </message>
  <message>
   <source>each word’s row of the embeddings</source>
   <extracomment>story, x</extracomment>
   <translation>die Embedding-Zeile jedes Worts</translation>
  </message>
  <message>
   <source>ends up mostly about</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>steht am Ende vor allem für</translation>
  </message>
  <message>
   <source>ends up with most on</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>hat am Ende vor allem</translation>
  </message>
  <message>
   <source>evening</source>
   <extracomment>a noun, as in Add …</extracomment>
   <translation>Abend</translation>
  </message>
  <message>
   <source>has most to share on</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>teilt vor allem</translation>
  </message>
  <message>
   <source>has to do with money</source>
   <extracomment>meaning of finance</extracomment>
   <translation>hat mit Geld zu tun</translation>
  </message>
  <message>
   <source>has to do with water</source>
   <extracomment>meaning of water</extracomment>
   <translation>hat mit Möbeln zu tun</translation>
  </message>
  <message>
   <source>how well a craving meets knowledge</source>
   <extracomment>story, scores</extracomment>
   <translation>wie Wissen zum Appetit passt</translation>
  </message>
  <message>
   <source>how well a place meets a craving</source>
   <extracomment>story, scores</extracomment>
   <translation>wie ein Lokal zum Appetit passt</translation>
  </message>
  <message>
   <source>is a clear sign of money</source>
   <extracomment>meaning of finance-clue</extracomment>
   <translation>deutet klar auf Geld hin</translation>
  </message>
  <message>
   <source>is a clear sign of water</source>
   <extracomment>meaning of water-clue</extracomment>
   <translation>deutet klar auf Möbel hin</translation>
  </message>
  <message>
   <source>is a comfortable place</source>
   <extracomment>meaning of is-homely</extracomment>
   <translation>ist ein behagliches Lokal</translation>
  </message>
  <message>
   <source>is a stylish place</source>
   <extracomment>meaning of is-fancy</extracomment>
   <translation>ist ein stilvolles Lokal</translation>
  </message>
  <message>
   <source>is drawn most to</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>tendiert am stärksten zu</translation>
  </message>
  <message>
   <source>is strongest on</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>ist stark bei</translation>
  </message>
  <message>
   <source>knows</source>
   <extracomment>a verb before a label, at a friend’s seat</extracomment>
   <translation>kennt</translation>
  </message>
  <message>
   <source>knows cozy, tasty places with vibe</source>
   <extracomment>meaning of knows-upscale-flavor</extracomment>
   <translation>kennt gemütliche, gute Lokale mit Flair</translation>
  </message>
  <message>
   <source>knows spicy, cheap, fast places</source>
   <extracomment>meaning of knows-street-stall</extracomment>
   <translation>weiß, wo es scharf, günstig und schnell ist</translation>
  </message>
  <message>
   <source>listens most to</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>hört … am meisten zu</translation>
  </message>
  <message>
   <source>looks for a noun</source>
   <extracomment>meaning of seeks-noun</extracomment>
   <translation>sucht ein Nomen</translation>
  </message>
  <message>
   <source>looks for a word near the start</source>
   <extracomment>meaning of seeks-early</extracomment>
   <translation>sucht ein Wort weit vorn</translation>
  </message>
  <message>
   <source>looks for words about money</source>
   <extracomment>meaning of asks-finance</extracomment>
   <translation>sucht Wörter über Geld</translation>
  </message>
  <message>
   <source>looks for words about water</source>
   <extracomment>meaning of asks-water</extracomment>
   <translation>sucht Wörter über Möbel</translation>
  </message>
  <message>
   <source>looks most at</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>schaut am meisten auf</translation>
  </message>
  <message>
   <source>meaning in context</source>
   <extracomment>story, output</extracomment>
   <translation>Bedeutung im Kontext</translation>
  </message>
  <message>
   <source>meaning on its own</source>
   <extracomment>story, v</extracomment>
   <translation>Bedeutung für sich allein</translation>
  </message>
  <message>
   <source>mostly craves</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>will vor allem</translation>
  </message>
  <message>
   <source>mostly wants</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end, with no word of a meal</extracomment>
   <translation>will vor allem</translation>
  </message>
  <message>
   <source>names an animal or a human</source>
   <extracomment>meaning of is-noun</extracomment>
   <translation>nennt ein Tier oder einen Menschen</translation>
  </message>
  <message>
   <source>needs context to be understood</source>
   <extracomment>meaning of vague</extracomment>
   <translation>ist nur im Kontext verständlich</translation>
  </message>
  <message>
   <source>person</source>
   <extracomment>a noun, as in Add …</extracomment>
   <translation>Person</translation>
  </message>
  <message>
   <source>person (query)</source>
   <extracomment>story, axis:queries</extracomment>
   <translation>Person (Query)</translation>
  </message>
  <message>
   <source>random numbers</source>
   <extracomment>story, k</extracomment>
   <translation>Zufallszahlen</translation>
  </message>
  <message>
   <source>restaurant</source>
   <extracomment>story, context_token</extracomment>
   <translation>Restaurant</translation>
  </message>
  <message>
   <source>restaurant (key)</source>
   <extracomment>story, axis:keys</extracomment>
   <translation>Restaurant (Key)</translation>
  </message>
  <message>
   <source>serves hot street food</source>
   <extracomment>meaning of is-street</extracomment>
   <translation>serviert scharfes Streetfood</translation>
  </message>
  <message>
   <source>stands near the start</source>
   <extracomment>meaning of is-early</extracomment>
   <translation>steht weit vorn</translation>
  </message>
  <message>
   <source>the clues each gives</source>
   <extracomment>story, k</extracomment>
   <translation>welche Hinweise es gibt</translation>
  </message>
  <message>
   <source>the clues each looks for</source>
   <extracomment>story, q</extracomment>
   <translation>welche Hinweise es sucht</translation>
  </message>
  <message>
   <source>the cost to expect</source>
   <extracomment>story, output</extracomment>
   <translation>die erwarteten Kosten</translation>
  </message>
  <message>
   <source>the encoder’s result</source>
   <extracomment>story, context</extracomment>
   <translation>das Ergebnis des Encoders</translation>
  </message>
  <message>
   <source>the price of a meal</source>
   <extracomment>meaning of bill</extracomment>
   <translation>der Preis eines Essens</translation>
  </message>
  <message>
   <source>the stream into this layer</source>
   <extracomment>story, x</extracomment>
   <translation>der Strom in diese Schicht</translation>
  </message>
  <message>
   <source>the wait for a meal</source>
   <extracomment>meaning of minutes</extracomment>
   <translation>die Wartezeit auf das Essen</translation>
  </message>
  <message>
   <source>trait</source>
   <extracomment>a noun, as in Add …</extracomment>
   <translation>Merkmal</translation>
  </message>
  <message>
   <source>unused by the words, so it holds only position</source>
   <extracomment>meaning of free-a</extracomment>
   <translation>von den Wörtern ungenutzt, enthält nur die Position</translation>
  </message>
  <message>
   <source>what a visit costs</source>
   <extracomment>story, v</extracomment>
   <translation>was ein Besuch kostet</translation>
  </message>
  <message>
   <source>what am I craving?</source>
   <extracomment>story, w_q</extracomment>
   <translation>worauf habe ich Lust?</translation>
  </message>
  <message>
   <source>what can I pass on?</source>
   <extracomment>story, w_v</extracomment>
   <translation>was kann ich weitergeben?</translation>
  </message>
  <message>
   <source>what do I know about?</source>
   <extracomment>story, w_k</extracomment>
   <translation>was kenne ich?</translation>
  </message>
  <message>
   <source>what each can share</source>
   <extracomment>story, v</extracomment>
   <translation>wer was mitteilen kann</translation>
  </message>
  <message>
   <source>what each craves</source>
   <extracomment>story, q</extracomment>
   <translation>wer worauf Lust hat</translation>
  </message>
  <message>
   <source>what each knows about</source>
   <extracomment>story, k</extracomment>
   <translation>wer was kennt</translation>
  </message>
  <message>
   <source>what each person likes</source>
   <extracomment>story, x</extracomment>
   <translation>wer was mag</translation>
  </message>
  <message>
   <source>what each place offers</source>
   <extracomment>story, k</extracomment>
   <translation>was jedes Lokal bietet</translation>
  </message>
  <message>
   <source>what each restaurant is like</source>
   <extracomment>story, context</extracomment>
   <translation>wie jedes Restaurant ist</translation>
  </message>
  <message>
   <source>what kind of being it is</source>
   <extracomment>story, v</extracomment>
   <translation>was für ein Wesen es ist</translation>
  </message>
  <message>
   <source>where each would go</source>
   <extracomment>story, weights</extracomment>
   <translation>wer wohin ginge</translation>
  </message>
  <message>
   <source>which word looks at which</source>
   <extracomment>story, weights</extracomment>
   <translation>welches Wort auf welches schaut</translation>
  </message>
  <message>
   <source>who is doing it</source>
   <extracomment>story, output</extracomment>
   <translation>wer es tut</translation>
  </message>
  <message>
   <source>who listens to whom</source>
   <extracomment>story, weights</extracomment>
   <translation>wer wem zuhört</translation>
  </message>
  <message>
   <source>word</source>
   <extracomment>a noun, as in Add …</extracomment>
   <translation>Wort</translation>
  </message>
  <message>
   <source>{Alex} and {Sam} like the same things. {Alex} sits next to {Emma}, and {Sam} two seats away. Whom does {Emma} hear more?</source>
   <extracomment>caption</extracomment>
   <translation>{Alex} und {Sam} mögen dasselbe. {Alex} sitzt neben {Emma}, {Sam} zwei Plätze entfernt. Auf wen hört {Emma} mehr?</translation>
  </message>
  <message>
   <source>{Alex} gets {weights[Emma,Alex]:%} and {Daniel} {weights[Emma,Daniel]:%}, and {Emma} keeps {weights[Emma,Emma]:%}. This is softmax, and the shares are the attention weights, A.</source>
   <extracomment>answer</extracomment>
   <translation>{Alex} erhält {weights[Emma,Alex]:%}, {Daniel} {weights[Emma,Daniel]:%}, und {Emma} behält {weights[Emma,Emma]:%}. Das ist Softmax, und die Anteile sind die Attention-Gewichte A.</translation>
  </message>
  <message>
   <source>{Alex} gets {weights[Emma,Alex]:%} and {Sam} {weights[Emma,Sam]:%}. {if positions = none | Attention alone knows nothing of seats.}</source>
   <extracomment>answer</extracomment>
   <translation>{Alex} erhält {weights[Emma,Alex]:%} und {Sam} {weights[Emma,Sam]:%}. {if positions = none | Attention allein weiß nichts von Plätzen.}</translation>
  </message>
  <message>
   <source>{Alex} gets {weights[Emma,Alex]:%}. {if masked weights[Emma,Alex] = 1 | That is the mask’s doing, not the score’s. | {if scores[Emma,Alex]:1 = 0 | Raising e to zero gives one, so a zero score takes its share like any other. | A zero score would take a share too: raising e to zero gives one.}}</source>
   <extracomment>answer</extracomment>
   <translation>{Alex} erhält {weights[Emma,Alex]:%}. {if masked weights[Emma,Alex] = 1 | Das liegt an der Maske, nicht am Score. | {if scores[Emma,Alex]:1 = 0 | e hoch null ist eins, also erhält ein Score von null seinen Anteil wie jeder andere. | Auch ein Score von null erhielte einen Anteil: e hoch null ist eins.}}</translation>
  </message>
  <message>
   <source>{Alex} gives {Emma} {weights[Alex,Emma]:%}, and keeps {weights[Alex,Alex]:%}. Attention need not be mutual.</source>
   <extracomment>answer</extracomment>
   <translation>{Alex} gibt {Emma} {weights[Alex,Emma]:%} und behält {weights[Alex,Alex]:%}. Attention muss nicht gegenseitig sein.</translation>
  </message>
  <message>
   <source>{Alex} speaks up, with {x[Alex,spicy]} for “{name x[*,spicy]}”. {if norms = off | With the norms off, | With the norms on,} {Emma} gives {Alex} {weights[Emma,Alex]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>{Alex} wird laut, mit {x[Alex,spicy]} für „{name x[*,spicy]}“. {if norms = off | Ohne Normierung | Mit Normierung} gibt {Emma} {weights[Emma,Alex]:%} an {Alex}.</translation>
  </message>
  <message>
   <source>{Alex} {if masked weights[Alex,Emma] = 1 and masked weights[Alex,Daniel] = 1 | cannot hear {Emma} or {Daniel}, and} keeps {weights[Alex,Alex]:%}. {Emma} gives {Alex} {weights[Emma,Alex]:%}. {if masked weights[Daniel,*] = 0 | {Daniel} hears everyone.}</source>
   <extracomment>answer</extracomment>
   <translation>{Alex} {if masked weights[Alex,Emma] = 1 and masked weights[Alex,Daniel] = 1 | hört weder {Emma} noch {Daniel} und} behält {weights[Alex,Alex]:%}. {Emma} gibt {Alex} {weights[Emma,Alex]:%}. {if masked weights[Daniel,*] = 0 | {Daniel} hört alle.}</translation>
  </message>
  <message>
   <source>{Alex}’s numbers are five times what they were. Large numbers make long keys, and long keys win. A stream that is added to in every layer grows in just this way.</source>
   <extracomment>notes</extracomment>
   <translation>Die Zahlen von {Alex} sind fünfmal so groß wie zuvor. Große Zahlen ergeben lange Keys, und lange Keys gewinnen. Genau so wächst ein Strom, zu dem jede Schicht etwas addiert.</translation>
  </message>
  <message>
   <source>{Emma} gives {Alex} {weights[Emma,Alex]:%}. Must {Alex} give {Emma} the same?</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} gibt {Alex} {weights[Emma,Alex]:%}. Muss {Alex} genauso viel zurückgeben?</translation>
  </message>
  <message>
   <source>{Emma} has a query that averages two friends. Change only the length of {Alex}’s key, until the weight for {Alex} meets the target.</source>
   <extracomment>caption</extracomment>
   <translation>Die Query von {Emma} mittelt über zwei Personen. Ändern Sie nur die Länge des Keys von {Alex}, bis das Gewicht für {Alex} den Zielwert erreicht.</translation>
  </message>
  <message>
   <source>{Emma} listens most to {top weights[Emma,*]}, with {max weights[Emma,*]:%}. But nobody has voted yet. What becomes of the blend on {Emma}’s plate?</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} hört {top weights[Emma,*]} am meisten zu, mit {max weights[Emma,*]:%}. Doch noch hat niemand abgestimmt. Was wird aus der Mischung auf dem Teller von {Emma}?</translation>
  </message>
  <message>
   <source>{Emma} now rates “{name x[*,lively]}” at {x[Emma,lively]:1} and “{name x[*,quiet]}” at {x[Emma,quiet]:1}, and turns to {top weights[Emma,*]@2} on mood. A head ignores traits its matrices do not read.</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} bewertet „{name x[*,lively]}“ jetzt mit {x[Emma,lively]:1} und „{name x[*,quiet]}“ mit {x[Emma,quiet]:1} und wendet sich bei der Stimmung an {top weights[Emma,*]@2}. Ein Kopf ignoriert, was seine Matrizen nicht lesen.</translation>
  </message>
  <message>
   <source>{Emma} now rates “{name x[*,spicy]}” at {x[Emma,spicy]:1} and “{name x[*,fast]}” at {x[Emma,fast]:1}, and is drawn most to: {top weights[Emma,*]}. One person’s craving never moves another’s plate.</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} bewertet „{name x[*,spicy]}“ jetzt mit {x[Emma,spicy]:1} und „{name x[*,fast]}“ mit {x[Emma,fast]:1} und bevorzugt: {top weights[Emma,*]}. Der Appetit einer Person ändert nie den Teller einer anderen.</translation>
  </message>
  <message>
   <source>{Emma} turns to {top weights[Emma,*]@1} on price, and to {top weights[Emma,*]@2} on mood. Each head has a whole portion of attention to share out.</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} wendet sich beim Preis an {top weights[Emma,*]@1} und bei der Stimmung an {top weights[Emma,*]@2}. Jeder Kopf hat eine ganze Portion Aufmerksamkeit zu verteilen.</translation>
  </message>
  <message>
   <source>{Emma}’s numbers X flow on as a stream. Attention reads it, rescaled by a norm. Its blend, turned back into traits, is Combined. Where does it go?</source>
   <extracomment>caption</extracomment>
   <translation>Die Zahlen X von {Emma} fließen als Strom weiter. Attention liest ihn normiert. Ihre Mischung, in Merkmale zurückverwandelt, heißt „Gesamt“. Wohin geht sie?</translation>
  </message>
  <message>
   <source>{Emma}’s output has {output[Emma,info-sichuan]} on {name v[*,info-sichuan]}. The friends are about to change seats. Will {Emma} end up with something else?</source>
   <extracomment>caption</extracomment>
   <translation>Die Ausgabe von {Emma} hat {output[Emma,info-sichuan]} bei {name v[*,info-sichuan]}. Gleich tauschen die Freunde die Plätze. Kommt für {Emma} etwas anderes heraus?</translation>
  </message>
  <message>
   <source>{Emma}’s output has {output[Emma,info-sichuan]} on {name v[*,info-sichuan]}. {if mask != causal and positions = none | Rows and columns move with their owners, and no number changes. | Positions and a causal mask go by seat. Without them, no number would change.}</source>
   <extracomment>caption</extracomment>
   <translation>Die Ausgabe von {Emma} hat {output[Emma,info-sichuan]} bei {name v[*,info-sichuan]}. {if mask != causal and positions = none | Zeilen und Spalten wandern mit den Personen, und keine Zahl ändert sich. | Positionen und kausale Maske richten sich nach dem Platz. Ohne sie änderte sich keine Zahl.}</translation>
  </message>
  <message>
   <source>{Emma}’s query meets {Alex}’s key, in another dot product. The ᵀ turns the keys on their side, so that one product holds all the scores, S.</source>
   <extracomment>caption</extracomment>
   <translation>Die Query von {Emma} trifft auf den Key von {Alex}, wieder als Skalarprodukt. Das ᵀ kippt die Keys, sodass ein Produkt alle Scores S enthält.</translation>
  </message>
  <message>
   <source>{Emma}’s query need not change at all: the trait feeds {Alex}’s key. Pulling an arrow moves that person’s traits by as little as will get it there.</source>
   <extracomment>notes</extracomment>
   <translation>Die Query von {Emma} muss sich gar nicht ändern: Das Merkmal fließt in den Key von {Alex} ein. Wer an einem Pfeil zieht, ändert die Merkmale der Person so wenig wie möglich.</translation>
  </message>
  <message>
   <source>{Emma}’s query scores {scores[Emma,Emma]:1} with {Emma}’s key, and {scores[Emma,Alex]:1} with {Alex}’s. {if scores[Emma,Alex]:1 &gt; scores[Emma,Emma] | Another’s key wins: length counts as well as direction. | Another’s key could win: length counts as well as direction.}</source>
   <extracomment>caption</extracomment>
   <translation>Die Query von {Emma} erzielt {scores[Emma,Emma]:1} mit dem eigenen Key und {scores[Emma,Alex]:1} mit dem von {Alex}. {if scores[Emma,Alex]:1 &gt; scores[Emma,Emma] | Ein fremder Key gewinnt: Neben der Richtung zählt die Länge. | Ein fremder Key könnte gewinnen: Neben der Richtung zählt die Länge.}</translation>
  </message>
  <message>
   <source>{Emma}’s traits meet the column for “{name q[*,street-stall]}”. We multiply each pair, then add. Will the sum be large?</source>
   <extracomment>caption, with no word of a meal</extracomment>
   <translation>Die Merkmale von {Emma} treffen auf die Spalte für „{name q[*,street-stall]}“. Wir multiplizieren paarweise und addieren. Wird die Summe groß?</translation>
  </message>
  <message>
   <source>{Emma}’s traits meet the recipe for “{name q[*,street-stall]}”. We multiply each pair, then add. Will the sum be large?</source>
   <extracomment>caption</extracomment>
   <translation>Die Merkmale von {Emma} treffen auf das Rezept für „{name q[*,street-stall]}“. Wir multiplizieren paarweise und addieren. Wird die Summe groß?</translation>
  </message>
  <message>
   <source>{Sam} is the last to come. How many of the weights must be computed now, and how many keys?</source>
   <extracomment>caption</extracomment>
   <translation>{Sam} kommt zuletzt. Wie viele Gewichte müssen jetzt berechnet werden, und wie viele Keys?</translation>
  </message>
  <message>
   <source>{if attention = off | With attention off, {Emma} hears nobody. | Attention is on again.} Which place will {Emma} vote for?</source>
   <extracomment>caption</extracomment>
   <translation>{if attention = off | Ohne Attention hört {Emma} niemanden. | Attention ist wieder an.} Für welches Lokal stimmt {Emma}?</translation>
  </message>
  <message>
   <source>{if feed_forward = off | With the feed-forward step off, the news arrives, but nobody draws a conclusion. | The step is on again.} {Emma} gives “{name x[*,noodles]}” {block_output[Emma,noodles]} and “{name x[*,cafe]}” {block_output[Emma,cafe]}.</source>
   <extracomment>caption</extracomment>
   <translation>{if feed_forward = off | Ohne Feedforward-Schritt kommt das Neue an, aber niemand zieht einen Schluss. | Der Schritt ist wieder an.} {Emma} gibt „{name x[*,noodles]}“ {block_output[Emma,noodles]} und „{name x[*,cafe]}“ {block_output[Emma,cafe]}.</translation>
  </message>
  <message>
   <source>{if mask != causal and positions = none | New seats only reorder the result | Here the seats can matter}</source>
   <extracomment>title</extracomment>
   <translation>{if mask != causal and positions = none | Neue Plätze ordnen das Ergebnis nur um | Hier können die Plätze zählen}</translation>
  </message>
  <message>
   <source>{if mask = causal and masked weights[*,#1] = 0 and weights[#10,#1]:% &gt; 50% | Every token can see the first, so the spare weight rests there.} Heavy weight on the first token does not mean that the word matters. Compare its row of V with the others.</source>
   <extracomment>notes</extracomment>
   <translation>{if mask = causal and masked weights[*,#1] = 0 and weights[#10,#1]:% &gt; 50% | Jedes Token sieht das erste, also landet das übrige Gewicht dort.} Viel Gewicht auf dem ersten Token heißt nicht, dass das Wort wichtig ist. Vergleichen Sie seine Zeile in V mit den anderen.</translation>
  </message>
  <message>
   <source>{if mask = causal | Now the order matters | Does the order matter?}</source>
   <extracomment>title</extracomment>
   <translation>{if mask = causal | Jetzt zählt die Reihenfolge | Zählt die Reihenfolge?}</translation>
  </message>
  <message>
   <source>{if mask = none | So far, everyone hears everyone | Who may hear whom?}</source>
   <extracomment>title</extracomment>
   <translation>{if mask = none | Bisher hört jeder jeden | Wer darf wen hören?}</translation>
  </message>
  <message>
   <source>{if mask = none | We remove the mask, so each “{#2}” hears both sentences. | Suppose each “{#2}” could hear both sentences.} Can attention still tell them apart?</source>
   <extracomment>caption</extracomment>
   <translation>{if mask = none | Wir entfernen die Maske, sodass jede „{#2}“ beide Sätze hört. | Angenommen, jede „{#2}“ könnte beide Sätze hören.} Kann Attention sie noch unterscheiden?</translation>
  </message>
  <message>
   <source>{if mask = none | Without the mask, {Alex} should give {Sam} {weights[Alex,Sam]:%}. But {Sam} was not there when {Alex}’s row was computed. | A mask is on again.}</source>
   <extracomment>caption</extracomment>
   <translation>{if mask = none | Ohne Maske müsste {Alex} {weights[Alex,Sam]:%} an {Sam} geben. Doch {Sam} war noch nicht da, als die Zeile von {Alex} berechnet wurde. | Eine Maske ist wieder an.}</translation>
  </message>
  <message>
   <source>{if mask = none | {Alex}’s scaled score for {Emma} is {scaled[Alex,Emma]:1}, against a best of {max scaled[Alex,*]:1}. {Emma}’s for {Alex} is {scaled[Emma,Alex]:1}, against a best of {max scaled[Emma,*]:1}. A share depends on the rivals. | {Alex} gives {Emma} {weights[Alex,Emma]:%} and {Emma} gives {Alex} {weights[Emma,Alex]:%}. Each share depends on the rivals that the mask leaves.}</source>
   <extracomment>caption</extracomment>
   <translation>{if mask = none | Der skalierte Score von {Alex} für {Emma} ist {scaled[Alex,Emma]:1}, der beste {max scaled[Alex,*]:1}. Der von {Emma} für {Alex} ist {scaled[Emma,Alex]:1}, der beste {max scaled[Emma,*]:1}. Ein Anteil hängt von der Konkurrenz ab. | {Alex} gibt {Emma} {weights[Alex,Emma]:%}, und {Emma} gibt {Alex} {weights[Emma,Alex]:%}. Jeder Anteil hängt von der Konkurrenz ab, die die Maske übrig lässt.}</translation>
  </message>
  <message>
   <source>{if masked weights[#2,#4] = 1 and masked weights[#2,#5] = 1 and masked weights[#2,#6] = 1 and masked weights[#4,#1] = 1 and masked weights[#4,#2] = 1 and masked weights[#4,#3] = 1 | A mask keeps each from the other sentence.} {if masked weights[#2,#4] = 1 and masked weights[#2,#5] = 1 and masked weights[#2,#6] = 1 and masked weights[#4,#1] = 1 and masked weights[#4,#2] = 1 and masked weights[#4,#3] = 1 and q[#2,asks-water] = q[#4,asks-water] and q[#2,asks-finance] = q[#4,asks-finance] | The same query now meets different neighbours.} Where will the attention go?</source>
   <extracomment>caption</extracomment>
   <translation>{if masked weights[#2,#4] = 1 and masked weights[#2,#5] = 1 and masked weights[#2,#6] = 1 and masked weights[#4,#1] = 1 and masked weights[#4,#2] = 1 and masked weights[#4,#3] = 1 | Eine Maske trennt die beiden Sätze.} {if masked weights[#2,#4] = 1 and masked weights[#2,#5] = 1 and masked weights[#2,#6] = 1 and masked weights[#4,#1] = 1 and masked weights[#4,#2] = 1 and masked weights[#4,#3] = 1 and q[#2,asks-water] = q[#4,asks-water] and q[#2,asks-finance] = q[#4,asks-finance] | Dieselbe Query trifft nun auf verschiedene Nachbarn.} Wohin geht die Aufmerksamkeit?</translation>
  </message>
  <message>
   <source>{if masked weights[Alex,Daniel] = 1 and masked weights[Emma,Daniel] = 1 | The future cannot change the past | A change reaches whoever hears it}</source>
   <extracomment>title</extracomment>
   <translation>{if masked weights[Alex,Daniel] = 1 and masked weights[Emma,Daniel] = 1 | Die Zukunft ändert die Vergangenheit nicht | Eine Änderung erreicht alle, die sie hören}</translation>
  </message>
  <message>
   <source>{if masked weights[Alex,Daniel] = 1 and masked weights[Emma,Daniel] = 1 | The mask keeps all that {Daniel} says from {Alex} and {Emma}. No change to {Daniel} can move their outputs. | Whoever may hear {Daniel} can be moved. A causal mask shields only those who spoke earlier.}</source>
   <extracomment>caption</extracomment>
   <translation>{if masked weights[Alex,Daniel] = 1 and masked weights[Emma,Daniel] = 1 | Die Maske hält alles, was {Daniel} sagt, von {Alex} und {Emma} fern. Keine Änderung bei {Daniel} kann ihre Ausgaben bewegen. | Wer {Daniel} hören darf, kann sich ändern. Eine kausale Maske schirmt nur ab, wer früher gesprochen hat.}</translation>
  </message>
  <message>
   <source>{if masked weights[Emma,*] = 0 | {if scores[Emma,Emma] &lt; max scores[Emma,*] | No. {Emma} keeps {weights[Emma,Emma]:%}, and someone else gets more. | Here nobody gets more: {Emma} keeps {weights[Emma,Emma]:%}. But it need not be so.} | {Emma} keeps {weights[Emma,Emma]:%}, after the mask.} No rule favours your own key.</source>
   <extracomment>answer</extracomment>
   <translation>{if masked weights[Emma,*] = 0 | {if scores[Emma,Emma] &lt; max scores[Emma,*] | Nein. {Emma} behält {weights[Emma,Emma]:%}, und jemand anderes erhält mehr. | Hier erhält niemand mehr: {Emma} behält {weights[Emma,Emma]:%}. Das muss aber nicht so sein.} | {Emma} behält nach der Maske {weights[Emma,Emma]:%}.} Keine Regel bevorzugt den eigenen Key.</translation>
  </message>
  <message>
   <source>{if max k[Alex,*] = 0 and min k[Alex,*] = 0 | We retune the key matrix until {Alex}’s key is zero, so {Emma}’s score for {Alex} is {scores[Emma,Alex]:1}. | With a retuned key matrix, {Emma}’s score for {Alex} is {scores[Emma,Alex]:1}.} How much attention does {Alex} get?</source>
   <extracomment>caption</extracomment>
   <translation>{if max k[Alex,*] = 0 and min k[Alex,*] = 0 | Wir verstellen die Key-Matrix, bis der Key von {Alex} null ist. Der Score von {Emma} für {Alex} ist dann {scores[Emma,Alex]:1}. | Mit verstellter Key-Matrix ist der Score von {Emma} für {Alex} {scores[Emma,Alex]:1}.} Wie viel Aufmerksamkeit erhält {Alex}?</translation>
  </message>
  <message>
   <source>{if max w_k[price,*] = 0 and min w_k[price,*] = 0 and max w_k[wait,*] = 0 and min w_k[wait,*] = 0 | “{name context[*,price]}” and “{name context[*,wait]}” count for nothing in these keys. They are kept for the values.} Ask the room to pair each person with a place.</source>
   <extracomment>notes</extracomment>
   <translation>{if max w_k[price,*] = 0 and min w_k[price,*] = 0 and max w_k[wait,*] = 0 and min w_k[wait,*] = 0 | „{name context[*,price]}“ und „{name context[*,wait]}“ zählen in diesen Keys nicht. Sie bleiben den Values vorbehalten.} Lassen Sie jeder Person ein Lokal zuordnen.</translation>
  </message>
  <message>
   <source>{if max weights@1:% &lt; 80% and max weights@2:% &lt; 80% and max weights@3:% &lt; 80% | Soft at every width | How sharp is each head now?}</source>
   <extracomment>title</extracomment>
   <translation>{if max weights@1:% &lt; 80% and max weights@2:% &lt; 80% and max weights@3:% &lt; 80% | Weich bei jeder Breite | Wie scharf ist jeder Kopf jetzt?}</translation>
  </message>
  <message>
   <source>{if max weights@1:% &gt; max weights@2 and max weights@2:% &gt; max weights@3 | Wider keys, sharper weights | How sharp is each head?}</source>
   <extracomment>title</extracomment>
   <translation>{if max weights@1:% &gt; max weights@2 and max weights@2:% &gt; max weights@3 | Breitere Keys, schärfere Gewichte | Wie scharf ist jeder Kopf?}</translation>
  </message>
  <message>
   <source>{if min w_q[vague,*] &gt; 0 | Being “{name x[*,vague]}” adds to every part of the query.} The query of “{#2}” has {q[#2,asks-water]:1} on {name q[*,asks-water]} and {q[#2,asks-finance]:1} on {name q[*,asks-finance]}.</source>
   <extracomment>caption</extracomment>
   <translation>{if min w_q[vague,*] &gt; 0 | „{name x[*,vague]}“ erhöht jeden Teil der Query.} Die Query von „{#2}“ hat {q[#2,asks-water]:1} bei „{name q[*,asks-water]}“ und {q[#2,asks-finance]:1} bei „{name q[*,asks-finance]}“.</translation>
  </message>
  <message>
   <source>{if n = 10 and weights[#2,#1] &gt; 0.5 and weights[#3,#2] &gt; 0.5 and weights[#4,#3] &gt; 0.5 and weights[#5,#4] &gt; 0.5 and weights[#6,#5] &gt; 0.5 and weights[#7,#6] &gt; 0.5 and weights[#8,#7] &gt; 0.5 and weights[#9,#8] &gt; 0.5 and weights[#10,#9] &gt; 0.5 | A head that looks one back | Does this head look one back?}</source>
   <extracomment>title</extracomment>
   <translation>{if n = 10 and weights[#2,#1] &gt; 0.5 and weights[#3,#2] &gt; 0.5 and weights[#4,#3] &gt; 0.5 and weights[#5,#4] &gt; 0.5 and weights[#6,#5] &gt; 0.5 and weights[#7,#6] &gt; 0.5 and weights[#8,#7] &gt; 0.5 and weights[#9,#8] &gt; 0.5 and weights[#10,#9] &gt; 0.5 | Ein Kopf, der ein Token zurückschaut | Schaut dieser Kopf ein Token zurück?}</translation>
  </message>
  <message>
   <source>{if n = 3 | {Alex}, {Emma} and {Daniel} | The friends} must choose a restaurant. Each listens to the whole table, but not to everyone equally. Whom will {Emma} listen to most?</source>
   <extracomment>caption</extracomment>
   <translation>{if n = 3 | {Alex}, {Emma} und {Daniel} | Die Freunde} müssen ein Restaurant wählen. Alle hören dem ganzen Tisch zu, aber nicht allen gleich viel. Auf wen hört {Emma} am meisten?</translation>
  </message>
  <message>
   <source>{if n = 3 | {Alex}, {Emma} and {Daniel} | The friends} must make a choice together. Each listens to the whole table, but not to everyone equally. Whom will {Emma} listen to most?</source>
   <extracomment>caption, with no word of a meal</extracomment>
   <translation>{if n = 3 | {Alex}, {Emma} und {Daniel} | Die Freunde} müssen gemeinsam eine Wahl treffen. Alle hören dem ganzen Tisch zu, aber nicht allen gleich viel. Auf wen hört {Emma} am meisten?</translation>
  </message>
  <message>
   <source>{if positions != sinusoidal | Nothing. All arrows of a pair turn alike, so a score depends on how far apart two friends sit, and on which side, but not on where. | They change.}</source>
   <extracomment>answer</extracomment>
   <translation>{if positions != sinusoidal | Nichts. Alle Pfeile eines Paars drehen sich gleich. Ein Score hängt also davon ab, wie weit und auf welcher Seite jemand entfernt sitzt, aber nicht, wo. | Sie ändern sich.}</translation>
  </message>
  <message>
   <source>{if positions = none and mask != causal | The output of “{bites}” is exactly what it was.} Attention alone sees a bag of words.</source>
   <extracomment>notes</extracomment>
   <translation>{if positions = none and mask != causal | Die Ausgabe von „{bites}“ ist genau dieselbe wie zuvor.} Attention allein sieht nur eine ungeordnete Wortmenge, ein Bag of Words.</translation>
  </message>
  <message>
   <source>{if positions = sinusoidal | They do not: the seats themselves get into the scores. | With these positions they do.}</source>
   <extracomment>answer</extracomment>
   <translation>{if positions = sinusoidal | Nein: Die Plätze selbst gehen in die Scores ein. | Mit diesen Positionen ja.}</translation>
  </message>
  <message>
   <source>{if residual = off | Without the residual, each result replaces the stream. | The residual is on again.} {Emma} came with {x[Emma,cheap]} for “{name x[*,cheap]}”, and leaves with {block_output[Emma,cheap]}.</source>
   <extracomment>caption</extracomment>
   <translation>{if residual = off | Ohne Residualverbindung ersetzt jedes Ergebnis den Strom. | Die Residualverbindung ist wieder an.} {Emma} kam mit {x[Emma,cheap]} für „{name x[*,cheap]}“ und geht mit {block_output[Emma,cheap]}.</translation>
  </message>
  <message>
   <source>{if scale = none | Here we skip the division, and | Here we divide by {divisor}, and} the largest weight is {max weights:%}. What would happen with hundreds of numbers in each key?</source>
   <extracomment>caption</extracomment>
   <translation>{if scale = none | Hier lassen wir das Teilen weg, und | Hier teilen wir durch {divisor}, und} das größte Gewicht ist {max weights:%}. Was geschähe bei Hunderten von Zahlen in jedem Key?</translation>
  </message>
  <message>
   <source>{if scale = none | T5 does not divide its scores by $\sqrt{d_k}$.} In the tables, ␣ marks the space that a token starts with.</source>
   <extracomment>notes</extracomment>
   <translation>{if scale = none | T5 teilt seine Scores nicht durch $\sqrt{d_k}$.} In den Tabellen steht ␣ für ein Leerzeichen am Anfang eines Tokens.</translation>
  </message>
  <message>
   <source>{if scale = none | Without | With} scaling, the largest weight is {max weights@1:%} with wide keys, {max weights@2:%} with medium keys and {max weights@3:%} with narrow keys.</source>
   <extracomment>caption</extracomment>
   <translation>{if scale = none | Ohne | Mit} Skalierung ist das größte Gewicht {max weights@1:%} bei breiten Keys, {max weights@2:%} bei mittleren und {max weights@3:%} bei schmalen.</translation>
  </message>
  <message>
   <source>{if scores[Emma,Emma] &lt; scores[Emma,Alex] | Lower: | Here it scores} {scores[Emma,Emma]}. The length of a key counts as well as its direction, so you need not listen most to yourself.</source>
   <extracomment>answer</extracomment>
   <translation>{if scores[Emma,Emma] &lt; scores[Emma,Alex] | Weniger: | Hier erzielt er} {scores[Emma,Emma]}. Neben der Richtung eines Keys zählt auch seine Länge. Man muss also nicht am meisten auf sich selbst hören.</translation>
  </message>
  <message>
   <source>{if weights[#3,#8] &gt; weights[#3,#7] and weights[#4,#7] &gt; weights[#4,#8] | The lines cross | Do the lines cross?}</source>
   <extracomment>title</extracomment>
   <translation>{if weights[#3,#8] &gt; weights[#3,#7] and weights[#4,#7] &gt; weights[#4,#8] | Die Linien kreuzen sich | Kreuzen sich die Linien?}</translation>
  </message>
  <message>
   <source>{if weights[Alex,Emma]:% != weights[Emma,Alex]:% | No. | They look alike here, but need not.} {Alex} gives {Emma} {weights[Alex,Emma]:%}, and {Emma} gives {Alex} {weights[Emma,Alex]:%}. Nothing makes the two equal.</source>
   <extracomment>answer</extracomment>
   <translation>{if weights[Alex,Emma]:% != weights[Emma,Alex]:% | Nein. | Hier sieht es so aus, es muss aber nicht sein.} {Alex} gibt {Emma} {weights[Alex,Emma]:%}, und {Emma} gibt {Alex} {weights[Emma,Alex]:%}. Nichts macht die beiden gleich.</translation>
  </message>
  <message>
   <source>{max weights[Alex,*]:%} goes to {top weights[Alex,*]}. {if masked weights[Alex,*] = 0 | {if max weights[Alex,*]:% &gt;= 90% | Chance alone gives one key nearly everything: softmax is saturated. | If one key took nearly everything, softmax would be called saturated.} | The mask has a hand in that. When scores alone give one key nearly everything, softmax is called saturated.}</source>
   <extracomment>answer</extracomment>
   <translation>{max weights[Alex,*]:%} gehen an {top weights[Alex,*]}. {if masked weights[Alex,*] = 0 | {if max weights[Alex,*]:% &gt;= 90% | Der bloße Zufall gibt einem Key fast alles: Softmax ist gesättigt. | Erhielte ein Key fast alles, hieße Softmax gesättigt.} | Daran wirkt die Maske mit. Geben die Scores allein einem Key fast alles, heißt Softmax gesättigt.}</translation>
  </message>
  <message>
   <source>{moved most} moved most. Attention has not made the choice: it only mixes what the friends already know.</source>
   <extracomment>answer, with no word of a meal</extracomment>
   <translation>Am meisten ändert sich bei {moved most}. Attention hat die Wahl nicht getroffen: Sie mischt nur, was die Freunde schon wissen.</translation>
  </message>
  <message>
   <source>{moved most} moved most. Attention has not picked a restaurant: it only mixes what the friends already know.</source>
   <extracomment>answer</extracomment>
   <translation>Am meisten ändert sich bei {moved most}. Attention hat kein Restaurant gewählt: Sie mischt nur, was die Freunde schon wissen.</translation>
  </message>
  <message>
   <source>{reading q[Emma,*]} Read each recipe of the matrix to see which traits it adds up.</source>
   <extracomment>notes</extracomment>
   <translation>{reading q[Emma,*]} An jedem Rezept der Matrix lässt sich ablesen, welche Merkmale es addiert.</translation>
  </message>
  <message>
   <source>{top weights[Emma,*]}, with {max weights[Emma,*]:%}. A ribbon is as wide as the attention paid, and a disc fills with what was heard. Where do these shares come from?</source>
   <extracomment>answer, with no word of a meal</extracomment>
   <translation>Auf {top weights[Emma,*]}, mit {max weights[Emma,*]:%}. Ein Band ist so breit wie die Aufmerksamkeit, und die Scheibe füllt sich mit dem Gehörten. Woher kommen diese Anteile?</translation>
  </message>
  <message>
   <source>{top weights[Emma,*]}, with {max weights[Emma,*]:%}. A ribbon is as wide as the attention paid, and a plate fills with what was heard. Where do these shares come from?</source>
   <extracomment>answer</extracomment>
   <translation>Auf {top weights[Emma,*]}, mit {max weights[Emma,*]:%}. Ein Band ist so breit wie die Aufmerksamkeit, und der Teller füllt sich mit dem Gehörten. Woher kommen diese Anteile?</translation>
  </message>
  <message>
   <source>“{#1} {#2} {#3}{if n &gt; 3 | …}”</source>
   <extracomment>title</extracomment>
   <translation>„{#1} {#2} {#3}{if n &gt; 3 | …}“</translation>
  </message>
  <message>
   <source>“{#1} {#2} {#3}{if n &gt; 3 | …}”, {if positions = none | without | with} positions</source>
   <extracomment>title</extracomment>
   <translation>„{#1} {#2} {#3}{if n &gt; 3 | …}“, {if positions = none | ohne | mit} Positionen</translation>
  </message>
  <message>
   <source>“{#1} {#2} {#3}{if n &gt; 3 | …}”{if positions = none and mask != causal | : the same to attention | : the nouns swap places}</source>
   <extracomment>title</extracomment>
   <translation>„{#1} {#2} {#3}{if n &gt; 3 | …}“{if positions = none and mask != causal | : für Attention dasselbe | : Die Nomen tauschen die Plätze}</translation>
  </message>
  <message>
   <source>“{#1} {#2} {#3}” and “{#4} {#5} {#6}”. {if x[#2,water] = x[#4,water] and x[#2,finance] = x[#4,finance] and x[#2,vague] = x[#4,vague] | A word starts with the same embedding wherever it appears. | A model would start both with one embedding; here the rows differ.}</source>
   <extracomment>caption</extracomment>
   <translation>„{#1} {#2} {#3}“ und „{#4} {#5} {#6}“. {if x[#2,water] = x[#4,water] and x[#2,finance] = x[#4,finance] and x[#2,vague] = x[#4,vague] | Ein Wort beginnt überall mit demselben Embedding. | Ein Modell gäbe beiden dasselbe Embedding; hier sind die Zeilen verschieden.}</translation>
  </message>
  <message>
   <source>“{#2}” asks for clues</source>
   <extracomment>title</extracomment>
   <translation>„{#2}“ sucht Hinweise</translation>
  </message>
  <message>
   <source>“{#4}” gives {weights[#4,#7]:%} to “{key #7}” and {weights[#4,#8]:%} to “{key #8}”. {if weights[#3,#8] &gt; weights[#3,#7] and weights[#4,#7] &gt; weights[#4,#8] | So “{#3} {#4}” crosses “{key #7} {key #8}”. No one gave T5 a rule of word order.}</source>
   <extracomment>caption</extracomment>
   <translation>„{#4}“ gibt {weights[#4,#7]:%} an „{key #7}“ und {weights[#4,#8]:%} an „{key #8}“. {if weights[#3,#8] &gt; weights[#3,#7] and weights[#4,#7] &gt; weights[#4,#8] | „{#3} {#4}“ und „{key #7} {key #8}“ liegen also über Kreuz. Niemand gab T5 eine Regel zur Wortstellung.}</translation>
  </message>
  <message>
   <source>“{#5}” gives {weights[#5,#4]:%} to “{#4}”. {if n = 10 and weights[#2,#1] &gt; 0.5 and weights[#3,#2] &gt; 0.5 and weights[#4,#3] &gt; 0.5 and weights[#5,#4] &gt; 0.5 and weights[#6,#5] &gt; 0.5 and weights[#7,#6] &gt; 0.5 and weights[#8,#7] &gt; 0.5 and weights[#9,#8] &gt; 0.5 and weights[#10,#9] &gt; 0.5 | Every token after the first listens most to the one before. No one wrote that rule: training found it.}</source>
   <extracomment>caption</extracomment>
   <translation>„{#5}“ gibt {weights[#5,#4]:%} an „{#4}“. {if n = 10 and weights[#2,#1] &gt; 0.5 and weights[#3,#2] &gt; 0.5 and weights[#4,#3] &gt; 0.5 and weights[#5,#4] &gt; 0.5 and weights[#6,#5] &gt; 0.5 and weights[#7,#6] &gt; 0.5 and weights[#8,#7] &gt; 0.5 and weights[#9,#8] &gt; 0.5 and weights[#10,#9] &gt; 0.5 | Jedes Token nach dem ersten hört am meisten auf das vorige. Diese Regel hat niemand geschrieben: Das Training fand sie.}</translation>
  </message>
  <message>
   <source>“{bank}” takes {max weights[bank,*]:%} from “{top weights[bank,*]}”, and with it a meaning that it lacks alone. The arithmetic is what you have just done.</source>
   <extracomment>answer</extracomment>
   <translation>„{bank}“ nimmt {max weights[bank,*]:%} von „{top weights[bank,*]}“ und damit eine Bedeutung, die dem Wort allein fehlt. Die Rechnung ist dieselbe wie eben.</translation>
  </message>
  <message>
   <source>“{bites}” gives {weights[bites,dog]:%} to “{dog}” and {weights[bites,man]:%} to “{man}”. If the nouns swap places, will its output change?</source>
   <extracomment>caption</extracomment>
   <translation>„{bites}“ gibt {weights[bites,dog]:%} an „{dog}“ und {weights[bites,man]:%} an „{man}“. Ändert sich seine Ausgabe, wenn die Nomen die Plätze tauschen?</translation>
  </message>
  <message>
   <source>“{bites}” gives {weights[bites,dog]:%} to “{dog}” and {weights[bites,man]:%} to “{man}”. {if positions = none and mask != causal | Without positions, reordering the words only reorders the result. | Positions and a causal mask go by place, so the order can matter.}</source>
   <extracomment>caption</extracomment>
   <translation>„{bites}“ gibt {weights[bites,dog]:%} an „{dog}“ und {weights[bites,man]:%} an „{man}“. {if positions = none and mask != causal | Ohne Positionen ordnet eine neue Wortfolge das Ergebnis nur um. | Positionen und kausale Maske richten sich nach dem Platz, also kann die Reihenfolge zählen.}</translation>
  </message>
  <message>
   <source>“{bites}” gives {weights[bites,dog]:%} to “{dog}” and {weights[bites,man]:%} to “{man}”. {if weights[bites,dog]:% &gt; weights[bites,man] | It takes “{dog}” for the biter. | {if weights[bites,man]:% &gt; weights[bites,dog] | It takes “{man}” for the biter. | It cannot tell which is the biter.}}</source>
   <extracomment>answer</extracomment>
   <translation>„{bites}“ gibt {weights[bites,dog]:%} an „{dog}“ und {weights[bites,man]:%} an „{man}“. {if weights[bites,dog]:% &gt; weights[bites,man] | Es hält „{dog}“ für den Täter. | {if weights[bites,man]:% &gt; weights[bites,dog] | Es hält „{man}“ für den Täter. | Es erkennt nicht, wer zubeißt.}}</translation>
  </message>
  <message>
   <source>“{bites}” gives {weights[bites,dog]:%} to “{dog}” and {weights[bites,man]:%} to “{man}”. {if weights[bites,dog]:% &gt; weights[bites,man] | It takes “{dog}” for the biter. | {if weights[bites,man]:% &gt; weights[bites,dog] | It takes “{man}” for the biter. | It cannot tell which is the biter.}} With positions, order can change the meaning.</source>
   <extracomment>answer</extracomment>
   <translation>„{bites}“ gibt {weights[bites,dog]:%} an „{dog}“ und {weights[bites,man]:%} an „{man}“. {if weights[bites,dog]:% &gt; weights[bites,man] | Es hält „{dog}“ für den Täter. | {if weights[bites,man]:% &gt; weights[bites,dog] | Es hält „{man}“ für den Täter. | Es erkennt nicht, wer zubeißt.}} Mit Positionen kann die Reihenfolge den Sinn ändern.</translation>
  </message>
  <message>
   <source>“{bites}” looks for a noun</source>
   <extracomment>title</extracomment>
   <translation>„{bites}“ sucht ein Nomen</translation>
  </message>
  <message>
   <source>“{name activated[*,#1]}” passes {activated[Emma,#1]}, “{name activated[*,#2]}” {activated[Emma,#2]} and “{name activated[*,#3]}” {activated[Emma,#3]}. That is written to F: {feed_forward[Emma,noodles]} for “{name x[*,noodles]}” and {feed_forward[Emma,cafe]} for “{name x[*,cafe]}”.</source>
   <extracomment>answer</extracomment>
   <translation>„{name activated[*,#1]}“ lässt {activated[Emma,#1]} durch, „{name activated[*,#2]}“ {activated[Emma,#2]} und „{name activated[*,#3]}“ {activated[Emma,#3]}. Das kommt in F: {feed_forward[Emma,noodles]} für „{name x[*,noodles]}“ und {feed_forward[Emma,cafe]} für „{name x[*,cafe]}“.</translation>
  </message>
  <message>
   <source>“{name probabilities[*,noodles]}” gets {probabilities[orders,noodles]:%}. It knows that a dish comes next, but cannot see whose.</source>
   <extracomment>answer</extracomment>
   <translation>„{name probabilities[*,noodles]}“ erhält {probabilities[orders,noodles]:%}. Es weiß, dass ein Gericht folgt, sieht aber nicht, wessen.</translation>
  </message>
  <message>
   <source>“{name x[*,noodles]}” gets {block_output[Emma,noodles]} and “{name x[*,cafe]}” {block_output[Emma,cafe]}. The feed-forward step can only use what is in the stream.</source>
   <extracomment>answer</extracomment>
   <translation>„{name x[*,noodles]}“ erhält {block_output[Emma,noodles]} und „{name x[*,cafe]}“ {block_output[Emma,cafe]}. Der Feedforward-Schritt kann nur nutzen, was im Strom ist.</translation>
  </message>
  <message>
   <source>“{name x[*,spicy]}” now counts {w_v[spicy,info-sichuan]:1} towards {name v[*,info-sichuan]}, and “{name x[*,fast]}” {w_v[fast,info-sichuan]:1}. The marks show what differs from the saved scene. Move any entry of the value matrix: the weights hold still.</source>
   <extracomment>notes</extracomment>
   <translation>„{name x[*,spicy]}“ zählt jetzt {w_v[spicy,info-sichuan]:1} für {name v[*,info-sichuan]} und „{name x[*,fast]}“ {w_v[fast,info-sichuan]:1}. Die Markierungen zeigen, was von der gespeicherten Szene abweicht. Bewegen Sie einen beliebigen Eintrag der Value-Matrix: Die Gewichte bleiben stehen.</translation>
  </message>
 </context>
</TS>
