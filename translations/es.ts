<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
 <context>
  <name>attention</name>
  <message>
   <source> for head %1</source>
   <extracomment>Follows a symbol in a formula.</extracomment>
   <translation> para la cabeza %1</translation>
  </message>
  <message>
   <source> from %1 more</source>
   <extracomment>Follows the total of the terms that a sum does not write out; there are at least two.</extracomment>
   <translation> de %1 más</translation>
  </message>
  <message>
   <source> of each sentence</source>
   <translation> de cada frase</translation>
  </message>
  <message>
   <source> of layer %1</source>
   <extracomment>Follows a symbol in a formula.</extracomment>
   <translation> de la capa %1</translation>
  </message>
  <message>
   <source> over each word’s places</source>
   <translation> sobre las posiciones de cada palabra</translation>
  </message>
  <message>
   <source>"%1"</source>
   <extracomment>Quotation marks around a name in a message.</extracomment>
   <translation>«%1»</translation>
  </message>
  <message numerus="yes">
   <source>"%1" has %n {beat|beats}</source>
   <translation>
    <numerusform>«%1» tiene %n fase</numerusform>
    <numerusform>«%1» tiene %n fases</numerusform>
   </translation>
  </message>
  <message>
   <source>"%1" has no motion of its own; these have: %2</source>
   <translation>«%1» no tiene animación propia; estas sí: %2</translation>
  </message>
  <message>
   <source>"%1" is not a finite number</source>
   <translation>«%1» no es un número finito</translation>
  </message>
  <message>
   <source>"%1" is not the name of a .safetensors file in the same folder</source>
   <translation>«%1» no es el nombre de un archivo .safetensors de la misma carpeta</translation>
  </message>
  <message>
   <source>"%1" must be a list of whole numbers, 0 or more</source>
   <translation>"%1" debe ser una lista de enteros no negativos</translation>
  </message>
  <message>
   <source>"%1" must be a whole number from 1 to %2</source>
   <translation>"%1" debe ser un número entero de 1 a %2</translation>
  </message>
  <message>
   <source>"%1" must be true or false</source>
   <translation>"%1" debe ser true o false</translation>
  </message>
  <message>
   <source>"data_offsets" must be a start and an end</source>
   <translation>"data_offsets" debe ser un inicio y un final</translation>
  </message>
  <message>
   <source>"precompiled_charsmap" is damaged</source>
   <translation>"precompiled_charsmap" está dañado</translation>
  </message>
  <message>
   <source>"weight_map" must name 1 to %1 files</source>
   <translation>"weight_map" debe nombrar de 1 a %1 archivos</translation>
  </message>
  <message>
   <source>%1 %2</source>
   <extracomment>A number and its unit, such as GB or billion.</extracomment>
   <translation>%1 %2</translation>
  </message>
  <message>
   <source>%1 %2 %3 (%4), narrowly.</source>
   <translation>%1 %2 %3 (%4), por poco.</translation>
  </message>
  <message>
   <source>%1 %2 %3 (%4).</source>
   <translation>%1 %2 %3 (%4).</translation>
  </message>
  <message>
   <source>%1 %2 %3, level at %4 each.</source>
   <extracomment>%2 is a verb from the scene's story, such as "listens most to".</extracomment>
   <translation>%1 %2 %3, con empate a %4.</translation>
  </message>
  <message>
   <source>%1 %2 is required</source>
   <translation>%1 %2 es obligatorio</translation>
  </message>
  <message>
   <source>%1 (%2)</source>
   <translation>%1 (%2)</translation>
  </message>
  <message>
   <source>%1 (seed %2)</source>
   <translation>%1 (semilla %2)</translation>
  </message>
  <message>
   <source>%1 (the model’s own; or type yours)</source>
   <translation>%1 (del modelo; o escribe el tuyo)</translation>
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
   <translation>Solo %1. Cada conexión es tan gruesa como lo que lleva.</translation>
  </message>
  <message>
   <source>%1 and %2</source>
   <translation>%1 y %2</translation>
  </message>
  <message>
   <source>%1 and %2 would both become %3; choose another input for one</source>
   <translation>%1 y %2 pasarían a ser %3; elige otra entrada para una de las dos</translation>
  </message>
  <message numerus="yes">
   <source>%1 and %n {more|more}</source>
   <translation>
    <numerusform>%1 y %n más</numerusform>
    <numerusform>%1 y %n más</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 and %n {other|others}</source>
   <translation>
    <numerusform>%1 y %n más</numerusform>
    <numerusform>%1 y %n más</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 answered another lesson, or this one with other numbers: %2</source>
   <translation>%1 respondió a otra lección, o a esta con otros números: %2</translation>
  </message>
  <message>
   <source>%1 arrived damaged: its checksum is wrong; try again</source>
   <translation>%1 llegó dañado: su suma de verificación es incorrecta; inténtalo de nuevo</translation>
  </message>
  <message>
   <source>%1 arrives, and finds nothing in the cache to read.</source>
   <translation>Llega %1 y no encuentra nada que leer en la caché.</translation>
  </message>
  <message numerus="yes">
   <source>%1 arrives. The {key and value|keys and values} of %n earlier {token|tokens} are read, and not computed again.</source>
   <translation>
    <numerusform>Llega %1. La clave y el valor de %n token anterior se leen, sin recalcularlos.</numerusform>
    <numerusform>Llega %1. Las claves y los valores de %n tokens anteriores se leen, sin recalcularlos.</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 arrives. With no causal mask, earlier tokens should hear later ones, so their results go stale.</source>
   <translation>Llega %1. Sin máscara causal, los tokens anteriores deberían oír a los posteriores, así que sus resultados quedan obsoletos.</translation>
  </message>
  <message>
   <source>%1 attends most to %2 (%3), narrowly.</source>
   <translation>%1 atiende sobre todo a %2 (%3), por poco.</translation>
  </message>
  <message>
   <source>%1 attends most to %2 (%3).</source>
   <translation>%1 atiende sobre todo a %2 (%3).</translation>
  </message>
  <message>
   <source>%1 attends most to %2, level at %3 each.</source>
   <translation>%1 atiende sobre todo a %2, con empate a %3.</translation>
  </message>
  <message>
   <source>%1 becomes %2, with %3 down and %4 across.</source>
   <translation>%1 pasa a ser %2, con %3 en vertical y %4 en horizontal.</translation>
  </message>
  <message>
   <source>%1 can be given only once</source>
   <translation>%1 solo puede indicarse una vez</translation>
  </message>
  <message>
   <source>%1 can have q, k and v, or weights and biases, but not both</source>
   <translation>%1 puede tener q, k y v, o pesos y sesgos, pero no ambas cosas</translation>
  </message>
  <message>
   <source>%1 cannot be left blank; the choices are %2</source>
   <translation>%1 no se puede dejar en blanco; las opciones son %2</translation>
  </message>
  <message>
   <source>%1 cannot be loaded; %2</source>
   <translation>no se puede cargar %1; %2</translation>
  </message>
  <message>
   <source>%1 cannot be reached (%2); check the network, and any proxy or firewall</source>
   <translation>no se puede conectar con %1 (%2); revisa la red y, si los hay, el proxy o el firewall</translation>
  </message>
  <message>
   <source>%1 cannot be unpacked: %2</source>
   <translation>no se puede descomprimir %1: %2</translation>
  </message>
  <message>
   <source>%1 cannot move: it is no input of the layer on show</source>
   <translation>%1 no se puede mover: no es una entrada de la capa visible</translation>
  </message>
  <message>
   <source>%1 does not accept HF_TOKEN; renew or unset it</source>
   <translation>%1 no acepta HF_TOKEN; renuévalo o elimínalo</translation>
  </message>
  <message>
   <source>%1 does not predict next tokens, so it cannot write</source>
   <translation>%1 no predice el token siguiente, así que no puede escribir</translation>
  </message>
  <message>
   <source>%1 does not read pairs of sentences</source>
   <translation>%1 no lee pares de frases</translation>
  </message>
  <message>
   <source>%1 entries in the matrices</source>
   <translation>%1 elementos en las matrices</translation>
  </message>
  <message numerus="yes">
   <source>%1 features cannot be shared evenly among %n {head|heads}</source>
   <translation>
    <numerusform>%1 características no se pueden repartir por igual en %n cabeza</numerusform>
    <numerusform>%1 características no se pueden repartir por igual entre %n cabezas</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 files (*.%2)</source>
   <translation>Archivos %1 (*.%2)</translation>
  </message>
  <message>
   <source>%1 follows the array; paste one array, and no more</source>
   <translation>tras el array aparece %1; pega un solo array y nada más</translation>
  </message>
  <message>
   <source>%1 from %2</source>
   <extracomment>A share and whose it is, as an item of the list in "%1 takes %2."</extracomment>
   <translation>el %1 de %2</translation>
  </message>
  <message>
   <source>%1 from %2 to %3 of</source>
   <translation>%1 desde %2 hasta %3 de</translation>
  </message>
  <message>
   <source>%1 from the rest</source>
   <translation>el %1 del resto</translation>
  </message>
  <message>
   <source>%1 gives %2 a fixed weight, so the mask cannot hide it; set that weight to 0 first</source>
   <translation>%1 da un peso fijo a %2, así que la máscara no puede ocultarlo; pon antes ese peso a 0</translation>
  </message>
  <message>
   <source>%1 gives %2.</source>
   <translation>El token %1 da %2.</translation>
  </message>
  <message>
   <source>%1 gives q, k and v directly; to project instead, load x, w_q, w_k and w_v together</source>
   <translation>%1 da q, k y v directamente; para proyectarlas, carga a la vez x, w_q, w_k y w_v</translation>
  </message>
  <message>
   <source>%1 goes over one letter</source>
   <translation>%1 va sobre una sola letra</translation>
  </message>
  <message>
   <source>%1 has an even blend (%2 each).</source>
   <translation>%1 tiene una mezcla equilibrada (%2 de cada uno).</translation>
  </message>
  <message>
   <source>%1 has an even blend (%2 to %3).</source>
   <translation>%1 tiene una mezcla equilibrada (de %2 a %3).</translation>
  </message>
  <message>
   <source>%1 has been removed</source>
   <translation>se ha eliminado %1</translation>
  </message>
  <message>
   <source>%1 has had too many requests (%2)</source>
   <translation>%1 ha recibido demasiadas solicitudes (%2)</translation>
  </message>
  <message>
   <source>%1 has no model of this name; check the spelling, or for a private model, HF_TOKEN</source>
   <translation>%1 no tiene un modelo con ese nombre; revisa cómo se escribe o, si es privado, HF_TOKEN</translation>
  </message>
  <message>
   <source>%1 has no partner for the table’s %2</source>
   <translation>%1 no tiene equivalente para %2, de la tabla</translation>
  </message>
  <message>
   <source>%1 has no such cell</source>
   <translation>%1 no tiene esa celda</translation>
  </message>
  <message>
   <source>%1 has nothing above zero; nearest is %2 (%3).</source>
   <translation>%1 no supera el cero en nada; se acerca más en %2 (%3).</translation>
  </message>
  <message>
   <source>%1 has nothing left to look at.</source>
   <translation>A %1 no le queda nada que mirar.</translation>
  </message>
  <message>
   <source>%1 has numbers of %2 or more</source>
   <translation>%1 tiene números de %2 o más</translation>
  </message>
  <message>
   <source>%1 has the same everywhere (%2 each).</source>
   <translation>%1 tiene lo mismo en todo (%2).</translation>
  </message>
  <message>
   <source>%1 heads do not divide evenly into %2 key groups</source>
   <translation>%1 cabezas no se reparten por igual en %2 grupos de claves</translation>
  </message>
  <message numerus="yes">
   <source>%1 hidden {unit|units}</source>
   <translation>
    <numerusform>%1 unidad oculta</numerusform>
    <numerusform>%1 unidades ocultas</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 in %2</source>
   <translation>%1 en %2</translation>
  </message>
  <message>
   <source>%1 in a key</source>
   <translation>%1 por clave</translation>
  </message>
  <message>
   <source>%1 in a layer’s biases and gains</source>
   <translation>%1 en sesgos y ganancias por capa</translation>
  </message>
  <message>
   <source>%1 in a value</source>
   <translation>%1 por valor</translation>
  </message>
  <message>
   <source>%1 in each head</source>
   <translation>%1 en cada cabeza</translation>
  </message>
  <message>
   <source>%1 in the context</source>
   <translation>%1 en el contexto</translation>
  </message>
  <message>
   <source>%1 in the window</source>
   <translation>%1 en la ventana</translation>
  </message>
  <message>
   <source>%1 is %2×%3 and the limit is %4×%4</source>
   <translation>%1 es de %2×%3 y el límite es %4×%4</translation>
  </message>
  <message>
   <source>%1 is above the rest on %2.</source>
   <translation>%1 supera al resto en %2.</translation>
  </message>
  <message>
   <source>%1 is alone, and so keeps %2.</source>
   <translation>%1 está a solas, así que se queda con el %2.</translation>
  </message>
  <message>
   <source>%1 is already on this machine</source>
   <translation>%1 ya está en este equipo</translation>
  </message>
  <message>
   <source>%1 is below the rest on %2.</source>
   <translation>%1 queda bajo el resto en %2.</translation>
  </message>
  <message>
   <source>%1 is computed, so it cannot be set</source>
   <translation>%1 se calcula, así que no se puede fijar</translation>
  </message>
  <message>
   <source>%1 is computed, so it has no slider; choose a cell of an input</source>
   <translation>%1 se calcula, así que no tiene deslizador; elige una celda de una entrada</translation>
  </message>
  <message>
   <source>%1 is damaged in line %2: %3</source>
   <translation>%1 está dañado en la línea %2: %3</translation>
  </message>
  <message>
   <source>%1 is for a table, and not for an array</source>
   <translation>%1 es para tablas, no para arrays</translation>
  </message>
  <message>
   <source>%1 is in seat %2.</source>
   <translation>%1 está en el asiento %2.</translation>
  </message>
  <message>
   <source>%1 is longer than the limit of %2 letters; put spaces between words</source>
   <translation>%1 supera el límite de %2 letras; separa las palabras con espacios</translation>
  </message>
  <message>
   <source>%1 is longer than the server said</source>
   <translation>%1 es más largo de lo que indicó el servidor</translation>
  </message>
  <message>
   <source>%1 is missing</source>
   <translation>falta %1</translation>
  </message>
  <message>
   <source>%1 is newer than this program, which reads up to version %2; update Attention Table</source>
   <translation>%1 es posterior a este programa, que lee hasta la versión %2; actualiza Attention Table</translation>
  </message>
  <message>
   <source>%1 is not LAYER:HEAD, such as 5:12; both count from 1</source>
   <translation>%1 no es CAPA:CABEZA, como 5:12; ambas se cuentan desde 1</translation>
  </message>
  <message>
   <source>%1 is not STAGE=FILE, as in x=poll.csv</source>
   <translation>%1 no es ETAPA=ARCHIVO, como x=encuesta.csv</translation>
  </message>
  <message>
   <source>%1 is not a command that formulas have; %2</source>
   <translation>%1 no es un comando de las fórmulas; %2</translation>
  </message>
  <message>
   <source>%1 is not a finite number</source>
   <translation>%1 no es un número finito</translation>
  </message>
  <message>
   <source>%1 is not a number</source>
   <translation>%1 no es un número</translation>
  </message>
  <message>
   <source>%1 is not a number, so it cannot be compared</source>
   <translation>%1 no es un número, así que no se puede comparar</translation>
  </message>
  <message>
   <source>%1 is not a single word or mark</source>
   <translation>%1 no es una sola palabra o signo</translation>
  </message>
  <message>
   <source>%1 is not an encoder-decoder, so it has one kind of attention</source>
   <translation>%1 no es un codificador-decodificador, así que tiene un solo tipo de atención</translation>
  </message>
  <message>
   <source>%1 is not an encoder-decoder, so it takes no target</source>
   <translation>%1 no es un codificador-decodificador, así que no admite texto de destino</translation>
  </message>
  <message>
   <source>%1 is not an input of this scene that can learn</source>
   <translation>%1 no es una entrada de esta escena que pueda aprender</translation>
  </message>
  <message>
   <source>%1 is not in the vocabulary; %2</source>
   <translation>%1 no está en el vocabulario; %2</translation>
  </message>
  <message>
   <source>%1 is not one of: %2</source>
   <translation>%1 no es ninguno de estos: %2</translation>
  </message>
  <message>
   <source>%1 is out of order (%2)</source>
   <translation>%1 está fuera de servicio (%2)</translation>
  </message>
  <message>
   <source>%1 is read as a placeholder: %2</source>
   <translation>%1 se lee como un valor en vivo: %2</translation>
  </message>
  <message>
   <source>%1 is switched off: whatever its weights, its output is 0.</source>
   <translation>%1 está desactivada: sean cuales sean sus pesos, su salida es 0.</translation>
  </message>
  <message>
   <source>%1 is the only one left, so it cannot be removed</source>
   <translation>solo queda %1, así que no se puede quitar</translation>
  </message>
  <message>
   <source>%1 is there more than once</source>
   <translation>%1 aparece más de una vez</translation>
  </message>
  <message>
   <source>%1 is too large to be an index</source>
   <translation>%1 es demasiado grande para ser un índice</translation>
  </message>
  <message>
   <source>%1 is used in several places, and each adds to its gradient.</source>
   <translation>%1 se usa en varios lugares, y cada uno aporta a su gradiente.</translation>
  </message>
  <message>
   <source>%1 is within the others’ range throughout.</source>
   <translation>%1 queda siempre dentro del rango del resto.</translation>
  </message>
  <message>
   <source>%1 kept in the cache</source>
   <translation>%1 en la caché</translation>
  </message>
  <message numerus="yes">
   <source>%1 key {group|groups}</source>
   <translation>
    <numerusform>%1 grupo de claves</numerusform>
    <numerusform>%1 grupos de claves</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 leans to %2 (%3), narrowly.</source>
   <translation>%1 se inclina por %2 (%3), por poco.</translation>
  </message>
  <message>
   <source>%1 leans to %2 (%3).</source>
   <translation>%1 se inclina por %2 (%3).</translation>
  </message>
  <message>
   <source>%1 leans to %2, level at %3 each.</source>
   <translation>%1 se inclina por %2, con empate a %3.</translation>
  </message>
  <message>
   <source>%1 letters</source>
   <translation>letras de la escritura %1</translation>
  </message>
  <message>
   <source>%1 looks like the part after a decimal comma; use decimal points, or semicolons between the cells</source>
   <translation>%1 parece la parte que sigue a una coma decimal; usa puntos decimales, o punto y coma entre las celdas</translation>
  </message>
  <message>
   <source>%1 may not move</source>
   <translation>%1 no se puede mover</translation>
  </message>
  <message>
   <source>%1 must be a whole number from %2 to %3</source>
   <translation>%1 debe ser un número entero de %2 a %3</translation>
  </message>
  <message>
   <source>%1 must be between %2 and %3</source>
   <translation>%1 debe estar entre %2 y %3</translation>
  </message>
  <message>
   <source>%1 names nothing</source>
   <translation>%1 no nombra nada</translation>
  </message>
  <message>
   <source>%1 needs %2</source>
   <translation>%1 necesita %2</translation>
  </message>
  <message>
   <source>%1 needs a scene with a vocabulary</source>
   <translation>%1 necesita una escena con vocabulario</translation>
  </message>
  <message>
   <source>%1 needs a value</source>
   <translation>%1 necesita un valor</translation>
  </message>
  <message>
   <source>%1 needs its text in braces</source>
   <translation>%1 necesita su texto entre llaves</translation>
  </message>
  <message>
   <source>%1 needs one finite number</source>
   <translation>%1 necesita un solo número finito</translation>
  </message>
  <message>
   <source>%1 needs something after it</source>
   <translation>%1 necesita algo a continuación</translation>
  </message>
  <message>
   <source>%1 needs two parts, as in %2</source>
   <translation>%1 necesita dos partes, como en %2</translation>
  </message>
  <message>
   <source>%1 now computes Q, K and V from its weights.</source>
   <translation>%1 calcula ahora Q, K y V con sus pesos.</translation>
  </message>
  <message>
   <source>%1 now gives Q, K and V directly, without weights; those not loaded keep their present values.</source>
   <translation>%1 da ahora Q, K y V directamente, sin pesos; las que no se cargaron conservan sus valores.</translation>
  </message>
  <message>
   <source>%1 numbers</source>
   <translation>%1 números</translation>
  </message>
  <message>
   <source>%1 of %2 rows</source>
   <translation>%1 de %2 filas</translation>
  </message>
  <message>
   <source>%1 of %2 solved</source>
   <translation>Resueltos: %1 de %2</translation>
  </message>
  <message numerus="yes">
   <source>%1 of %n key {group|groups}</source>
   <translation>
    <numerusform>%1 de %n grupo de claves</numerusform>
    <numerusform>%1 de %n grupos de claves</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 of %n {number|numbers}</source>
   <translation>
    <numerusform>%1 de %n número</numerusform>
    <numerusform>%1 de %n números</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 of %n {pair|pairs}.</source>
   <translation>
    <numerusform>%1 de %n par.</numerusform>
    <numerusform>%1 de %n pares.</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 of each vector on show</source>
   <translation>a la vista, %1 de cada vector</translation>
  </message>
  <message>
   <source>%1 of head %2 overflows: a result is beyond ±1.8e308; use smaller numbers</source>
   <translation>desbordamiento en %1 de la cabeza %2: un resultado supera ±1,8e308; usa números menores</translation>
  </message>
  <message>
   <source>%1 over %2</source>
   <translation>%1 entre %2</translation>
  </message>
  <message>
   <source>%1 over %2 of</source>
   <translation>%1 sobre %2 de</translation>
  </message>
  <message>
   <source>%1 overflows: a result is beyond ±1.8e308; use smaller numbers</source>
   <translation>desbordamiento en %1: un resultado supera ±1,8e308; usa números menores</translation>
  </message>
  <message>
   <source>%1 reads an image, and no text</source>
   <translation>%1 lee una imagen, no texto</translation>
  </message>
  <message>
   <source>%1 reads an image; give --image FILE</source>
   <translation>%1 lee una imagen; indica --image ARCHIVO</translation>
  </message>
  <message>
   <source>%1 reads text, and no image</source>
   <translation>%1 lee texto, no imágenes</translation>
  </message>
  <message>
   <source>%1 refused %2 (%3)</source>
   <translation>%1 denegó %2 (%3)</translation>
  </message>
  <message>
   <source>%1 refused %2 (%3); a proxy or firewall may be blocking it</source>
   <translation>%1 denegó %2 (%3); puede que lo bloquee un proxy o un firewall</translation>
  </message>
  <message>
   <source>%1 repeats; name one by its position: %2</source>
   <translation>%1 se repite; indica cuál por su posición: %2</translation>
  </message>
  <message>
   <source>%1 sent only part of %2</source>
   <translation>%1 envió solo una parte de %2</translation>
  </message>
  <message>
   <source>%1 sent something other than %2; a proxy or a login page may be in the way</source>
   <translation>%1 envió algo que no es %2; puede haber un proxy o una página de inicio de sesión en medio</translation>
  </message>
  <message>
   <source>%1 squared</source>
   <translation>%1 al cuadrado</translation>
  </message>
  <message>
   <source>%1 stopped answering during %2</source>
   <translation>%1 dejó de responder al descargar %2</translation>
  </message>
  <message>
   <source>%1 sub %2</source>
   <translation>%1 sub %2</translation>
  </message>
  <message>
   <source>%1 takes %2, and keeps %3.</source>
   <translation>%1 toma %2, y se queda con el %3.</translation>
  </message>
  <message>
   <source>%1 takes %2.</source>
   <translation>%1 toma %2.</translation>
  </message>
  <message>
   <source>%1 takes no value</source>
   <translation>%1 no admite un valor</translation>
  </message>
  <message>
   <source>%1 takes nothing from the others.</source>
   <translation>%1 no toma nada de los demás.</translation>
  </message>
  <message>
   <source>%1 to %2</source>
   <translation>%1 a %2</translation>
  </message>
  <message>
   <source>%1 to itself</source>
   <translation>%1 a sí mismo</translation>
  </message>
  <message>
   <source>%1 to the power %2</source>
   <translation>%1 elevado a %2</translation>
  </message>
  <message>
   <source>%1 to the power %2, end of power,</source>
   <translation>%1 elevado a %2, fin del exponente,</translation>
  </message>
  <message>
   <source>%1 transposed</source>
   <translation>%1 transpuesta</translation>
  </message>
  <message>
   <source>%1 unpacks to more than %2 MB, which is too much for a file of this size</source>
   <translation>%1 ocupa más de %2 MB al descomprimirse, demasiado para un archivo de este tamaño</translation>
  </message>
  <message>
   <source>%1 was not expected</source>
   <translation>no se esperaba %1</translation>
  </message>
  <message>
   <source>%1 wide</source>
   <translation>%1 dimensiones</translation>
  </message>
  <message>
   <source>%1 would no longer read the new tokens; load all of q, k and v, or none of them</source>
   <translation>%1 dejaría de leer los tokens nuevos; carga q, k y v a la vez, o ninguna</translation>
  </message>
  <message numerus="yes">
   <source>%1 {byte|bytes} a number</source>
   <translation>
    <numerusform>%1 byte por número</numerusform>
    <numerusform>%1 bytes por número</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 {head|heads}</source>
   <translation>
    <numerusform>%1 cabeza</numerusform>
    <numerusform>%1 cabezas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 {layer|layers}</source>
   <translation>
    <numerusform>%1 capa</numerusform>
    <numerusform>%1 capas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 {token|tokens}</source>
   <translation>
    <numerusform>%1 token</numerusform>
    <numerusform>%1 tokens</numerusform>
   </translation>
  </message>
  <message>
   <source>%1%</source>
   <extracomment>A percentage. If a space goes before the sign, use a no-break space.</extracomment>
   <translation>%1 %</translation>
  </message>
  <message>
   <source>%1% of %2</source>
   <translation>%1 % de %2</translation>
  </message>
  <message>
   <source>%1, after Step. Learn uses Adam, which resizes each step.</source>
   <translation>%1, tras pulsar Paso. Aprender usa Adam, que ajusta el tamaño de cada paso.</translation>
  </message>
  <message>
   <source>%1, but this step still uses the name</source>
   <translation>%1, pero este paso aún usa el nombre</translation>
  </message>
  <message>
   <source>%1, cross-attention, layer %2</source>
   <translation>%1, atención cruzada, capa %2</translation>
  </message>
  <message>
   <source>%1, decoder, layer %2</source>
   <translation>%1, decodificador, capa %2</translation>
  </message>
  <message>
   <source>%1, encoder, layer %2</source>
   <translation>%1, codificador, capa %2</translation>
  </message>
  <message>
   <source>%1, goal %2</source>
   <extracomment>A number as it is now, and its target.</extracomment>
   <translation>%1, meta %2</translation>
  </message>
  <message>
   <source>%1, head %2</source>
   <translation>%1, cabeza %2</translation>
  </message>
  <message>
   <source>%1, in the next step</source>
   <translation>%1, en el próximo paso</translation>
  </message>
  <message>
   <source>%1, in the whole scene</source>
   <translation>%1, en toda la escena</translation>
  </message>
  <message>
   <source>%1, layer %2</source>
   <translation>%1, capa %2</translation>
  </message>
  <message>
   <source>%1, masked</source>
   <translation>%1, con máscara</translation>
  </message>
  <message>
   <source>%1, on a scale of its own</source>
   <translation>%1, con escala propia</translation>
  </message>
  <message>
   <source>%1, or any OWNER/NAME</source>
   <translation>%1, o cualquier AUTOR/NOMBRE</translation>
  </message>
  <message>
   <source>%1, which would fit if it were transposed</source>
   <translation>%1; encajaría si se transpusiera</translation>
  </message>
  <message>
   <source>%1-with-notes</source>
   <translation>%1-con-notas</translation>
  </message>
  <message>
   <source>%1. Type your name as your lecturer knows it, and hand in the file.</source>
   <translation>%1. Escribe tu nombre tal como lo conoce tu docente y entrega el archivo.</translation>
  </message>
  <message>
   <source>%1: %2</source>
   <extracomment>A name, and what is said of it.</extracomment>
   <translation>%1: %2</translation>
  </message>
  <message>
   <source>%1: %2 is not a number above 0 and up to 1</source>
   <translation>%1: %2 no es un número mayor que 0 y de 1 como máximo</translation>
  </message>
  <message>
   <source>%1: %2 is not a number from 0 up</source>
   <translation>%1: %2 no es un número mayor o igual que 0</translation>
  </message>
  <message>
   <source>%1: %2 is not a positive number</source>
   <translation>%1: %2 no es un número positivo</translation>
  </message>
  <message>
   <source>%1: %2 is not a whole number from %3 to %4</source>
   <translation>%1: %2 no es un número entero de %3 a %4</translation>
  </message>
  <message>
   <source>%1: %2 is not one of: %3</source>
   <translation>%1: %2 no es ninguno de estos: %3</translation>
  </message>
  <message>
   <source>%1: a formula needs one $ touching each of its ends, braces that match, and at most %2 characters; write \$ for a dollar</source>
   <translation>%1: una fórmula necesita un $ pegado a cada extremo, llaves emparejadas y %2 caracteres como máximo; escribe \$ para el signo de dólar</translation>
  </message>
  <message>
   <source>%1: a picture may have at most %2 MB</source>
   <translation>%1: una imagen puede ocupar %2 MB como máximo</translation>
  </message>
  <message>
   <source>%1: an image must have from 1 to %2 patches</source>
   <translation>%1: una imagen debe tener de 1 a %2 parches</translation>
  </message>
  <message>
   <source>%1: cannot be read, or is larger than %2 MB</source>
   <translation>%1: no se puede leer, o supera los %2 MB</translation>
  </message>
  <message>
   <source>%1: cannot be read: %2</source>
   <translation>%1: no se puede leer: %2</translation>
  </message>
  <message>
   <source>%1: cannot be written</source>
   <translation>%1: no se puede escribir</translation>
  </message>
  <message>
   <source>%1: cannot be written: %2</source>
   <translation>%1: no se puede escribir: %2</translation>
  </message>
  <message>
   <source>%1: cannot be written: Windows allows no colon in a name</source>
   <translation>%1: no se puede escribir: Windows no admite dos puntos en un nombre</translation>
  </message>
  <message>
   <source>%1: cannot be written: the folder is full or read-only</source>
   <translation>%1: no se puede escribir: la carpeta está llena o es de solo lectura</translation>
  </message>
  <message>
   <source>%1: changed</source>
   <translation>%1: con cambios</translation>
  </message>
  <message>
   <source>%1: choose one module with FILE:NAME, by the start of one of %2</source>
   <translation>%1: elige un módulo con ARCHIVO:NOMBRE, usando el comienzo de uno de estos: %2</translation>
  </message>
  <message>
   <source>%1: damaged: the numbers at layer %2 are not finite</source>
   <translation>%1: dañado: los números de la capa %2 no son finitos</translation>
  </message>
  <message>
   <source>%1: divide by the root mean square, %2.</source>
   <translation>%1: divide por la media cuadrática, %2.</translation>
  </message>
  <message>
   <source>%1: gradient</source>
   <translation>%1: gradiente</translation>
  </message>
  <message>
   <source>%1: no head would read %2, because none has weight matrices; load w_q, w_k and w_v with it</source>
   <translation>%1: ninguna cabeza leería %2, porque ninguna tiene matrices de pesos; carga también w_q, w_k y w_v</translation>
  </message>
  <message>
   <source>%1: no head would read x, because %2 is given</source>
   <translation>%1: ninguna cabeza leería x, porque se da %2</translation>
  </message>
  <message>
   <source>%1: no such folder or model; give a folder, a Hugging Face OWNER/NAME, or one of %2</source>
   <translation>%1: no existe esa carpeta ni ese modelo; indica una carpeta, un AUTOR/NOMBRE de Hugging Face o uno de estos: %2</translation>
  </message>
  <message>
   <source>%1: scaled scores</source>
   <translation>%1: punt. escaladas</translation>
  </message>
  <message>
   <source>%1: scores</source>
   <translation>%1: puntuaciones</translation>
  </message>
  <message>
   <source>%1: square weights fit either way round; add --weights-layout out-in for PyTorch’s Linear layers, or in-out if Q = x @ w_q</source>
   <translation>%1: los pesos cuadrados encajan en ambos sentidos; añade --weights-layout out-in para capas Linear de PyTorch, o in-out si Q = x @ w_q</translation>
  </message>
  <message>
   <source>%1: stopped; the next download goes on from here</source>
   <translation>%1: detenida; la próxima descarga continuará desde aquí</translation>
  </message>
  <message>
   <source>%1: take off the mean, %2, and divide by the spread, %3.</source>
   <translation>%1: resta la media, %2, y divide por la dispersión, %3.</translation>
  </message>
  <message>
   <source>%1: tensor "%2" is also in an earlier shard</source>
   <translation>%1: el tensor "%2" está también en un fragmento anterior</translation>
  </message>
  <message numerus="yes">
   <source>%1: the array has %n {head|heads}, but %2 has %3</source>
   <translation>
    <numerusform>%1: el array tiene %n cabeza, pero %2 tiene %3</numerusform>
    <numerusform>%1: el array tiene %n cabezas, pero %2 tiene %3</numerusform>
   </translation>
  </message>
  <message>
   <source>%1: the file is larger than the limit of %2 MB</source>
   <translation>%1: el archivo supera el límite de %2 MB</translation>
  </message>
  <message>
   <source>%1: the first %2×%3 of %4×%5</source>
   <translation>%1: los primeros %2×%3 de %4×%5</translation>
  </message>
  <message>
   <source>%1: the folder cannot be created</source>
   <translation>%1: no se puede crear la carpeta</translation>
  </message>
  <message>
   <source>%1: the folder cannot be made: %2</source>
   <translation>%1: no se puede crear la carpeta: %2</translation>
  </message>
  <message>
   <source>%1: the folder cannot be replaced</source>
   <translation>%1: no se puede sustituir la carpeta</translation>
  </message>
  <message>
   <source>%1: the model has no embedding for the token "%2"</source>
   <translation>%1: el modelo no tiene embedding para el token «%2»</translation>
  </message>
  <message>
   <source>%1: the name must end in .%2</source>
   <translation>%1: el nombre debe terminar en .%2</translation>
  </message>
  <message>
   <source>%1: the name must end in .png, .svg or .pdf</source>
   <translation>%1: el nombre debe terminar en .png, .svg o .pdf</translation>
  </message>
  <message>
   <source>%1: the same</source>
   <translation>%1: sin cambios</translation>
  </message>
  <message>
   <source>%1: the scenes to compare differ in their number of tokens or heads</source>
   <translation>%1: las escenas que se comparan difieren en el número de tokens o de cabezas</translation>
  </message>
  <message>
   <source>%1: these weights need x; load it with them</source>
   <translation>%1: estos pesos necesitan x; cárgala con ellos</translation>
  </message>
  <message>
   <source>%1: this folder has no %2; a model needs %3, %4 or %5, and %6 or its shards</source>
   <translation>%1: esta carpeta no tiene %2; un modelo necesita %3, %4 o %5, y %6 o sus fragmentos</translation>
  </message>
  <message>
   <source>%1: this is a file, not a folder</source>
   <translation>%1: es un archivo, no una carpeta</translation>
  </message>
  <message>
   <source>%1: this is a folder, not a file</source>
   <translation>%1: es una carpeta, no un archivo</translation>
  </message>
  <message>
   <source>%1: this model is not on this machine; get it with "attention-table download %1"</source>
   <translation>%1: este modelo no está en este equipo; descárgalo con «attention-table download %1»</translation>
  </message>
  <message>
   <source>%1: two files cannot have the same name</source>
   <translation>%1: dos archivos no pueden llamarse igual</translation>
  </message>
  <message>
   <source>%1: weights</source>
   <translation>%1: pesos</translation>
  </message>
  <message>
   <source>%1: writing it would replace the input %2; choose another name</source>
   <translation>%1: al escribirlo se sustituiría la entrada %2; elige otro nombre</translation>
  </message>
  <message>
   <source>%1; --again fetches the model anew</source>
   <translation>%1; --again descarga el modelo de nuevo</translation>
  </message>
  <message>
   <source>%1; the next download goes on from here</source>
   <translation>%1; la próxima descarga continuará desde aquí</translation>
  </message>
  <message>
   <source>%1; the option “new traits” takes the table’s instead</source>
   <translation>%1; la opción «rasgos nuevos» usa los de la tabla</translation>
  </message>
  <message>
   <source>%1; to change that size, load the inputs that share it together</source>
   <translation>%1; para cambiar ese tamaño, carga a la vez las entradas que lo comparten</translation>
  </message>
  <message>
   <source>%1; to change their number, load q, k and v together</source>
   <translation>%1; para cambiar su número, carga a la vez q, k y v</translation>
  </message>
  <message numerus="yes">
   <source>%1; try again in %n {minute|minutes}</source>
   <translation>
    <numerusform>%1; inténtalo de nuevo en %n minuto</numerusform>
    <numerusform>%1; inténtalo de nuevo en %n minutos</numerusform>
   </translation>
  </message>
  <message>
   <source>%1; trying again in %2 s</source>
   <translation>%1; se reintentará en %2 s</translation>
  </message>
  <message>
   <source>%1[*] – Attention Table</source>
   <translation>%1[*] – Attention Table</translation>
  </message>
  <message>
   <source>%1’s key</source>
   <translation>clave de %1</translation>
  </message>
  <message>
   <source>%1’s output</source>
   <translation>salida de %1</translation>
  </message>
  <message>
   <source>%1’s query</source>
   <translation>consulta de %1</translation>
  </message>
  <message>
   <source>%1’s turned key</source>
   <translation>clave girada de %1</translation>
  </message>
  <message>
   <source>%1’s turned query</source>
   <translation>consulta girada de %1</translation>
  </message>
  <message>
   <source>%1’s value</source>
   <translation>valor de %1</translation>
  </message>
  <message>
   <source>%1’s weights</source>
   <translation>Pesos de %1</translation>
  </message>
  <message numerus="yes">
   <source>%n key {column in all is|columns in all are} more than the limit of %1</source>
   <translation>
    <numerusform>%n columna de claves en total supera el límite de %1</numerusform>
    <numerusform>%n columnas de claves en total superan el límite de %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n more {moved|moved} as far.</source>
   <translation>
    <numerusform>Hay %n más con el mismo cambio.</numerusform>
    <numerusform>Hay %n más con el mismo cambio.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n value {column in all is|columns in all are} more than the limit of %1</source>
   <translation>
    <numerusform>%n columna de valores en total supera el límite de %1</numerusform>
    <numerusform>%n columnas de valores en total superan el límite de %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {byte|bytes}</source>
   <translation>
    <numerusform>%n byte</numerusform>
    <numerusform>%n bytes</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {column is|columns are} more than the limit of %1</source>
   <translation>
    <numerusform>%n columna supera el límite de %1</numerusform>
    <numerusform>%n columnas superan el límite de %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {file has|files have} this name</source>
   <translation>
    <numerusform>%n archivo tiene este nombre</numerusform>
    <numerusform>%n archivos tienen este nombre</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {file|files} marked.</source>
   <translation>
    <numerusform>%n archivo corregido.</numerusform>
    <numerusform>%n archivos corregidos.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {file|files} not marked: see below.</source>
   <translation>
    <numerusform>%n archivo sin corregir: mira abajo.</numerusform>
    <numerusform>%n archivos sin corregir: mira abajo.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {file|files}, in a folder of your choice.</source>
   <translation>
    <numerusform>%n archivo, en la carpeta que elijas.</numerusform>
    <numerusform>%n archivos, en la carpeta que elijas.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {group|groups}</source>
   <translation>
    <numerusform>%n grupo</numerusform>
    <numerusform>%n grupos</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {head in all is|heads in all are} more than the limit of %1</source>
   <translation>
    <numerusform>%n cabeza en total supera el límite de %1</numerusform>
    <numerusform>%n cabezas en total superan el límite de %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {head is|heads are} more than the limit of %1</source>
   <translation>
    <numerusform>%n cabeza supera el límite de %1</numerusform>
    <numerusform>%n cabezas superan el límite de %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {head is|heads are} off</source>
   <translation>
    <numerusform>%n cabeza desactivada</numerusform>
    <numerusform>%n cabezas desactivadas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {key is|keys are} named, but there are %1</source>
   <translation>
    <numerusform>se nombra %n clave, pero hay %1</numerusform>
    <numerusform>se nombran %n claves, pero hay %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {layer is|layers are} more than the limit of %1</source>
   <translation>
    <numerusform>%n capa supera el límite de %1</numerusform>
    <numerusform>%n capas superan el límite de %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {layer|layers}</source>
   <translation>
    <numerusform>%n capa</numerusform>
    <numerusform>%n capas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {more|more}</source>
   <translation>
    <numerusform>%n más</numerusform>
    <numerusform>%n más</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {number is|numbers are} kept</source>
   <translation>
    <numerusform>se guarda %n número</numerusform>
    <numerusform>se guardan %n números</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {other|others}</source>
   <translation>
    <numerusform>%n más</numerusform>
    <numerusform>%n más</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {row is|rows are} more than the limit of %1</source>
   <translation>
    <numerusform>%n fila supera el límite de %1</numerusform>
    <numerusform>%n filas superan el límite de %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {seat|seats} along</source>
   <translation>
    <numerusform>%n asiento más allá</numerusform>
    <numerusform>%n asientos más allá</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {sentence is|sentences are} more than the limit of %1</source>
   <translation>
    <numerusform>%n frase supera el límite de %1</numerusform>
    <numerusform>%n frases superan el límite de %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {slider|sliders}</source>
   <translation>
    <numerusform>%n deslizador</numerusform>
    <numerusform>%n deslizadores</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {step|steps}</source>
   <translation>
    <numerusform>%n paso</numerusform>
    <numerusform>%n pasos</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {token is|tokens are} more than the limit of %1</source>
   <translation>
    <numerusform>%n token supera el límite de %1</numerusform>
    <numerusform>%n tokens superan el límite de %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {token is|tokens are} named, but there are %1</source>
   <translation>
    <numerusform>se nombra %n token, pero hay %1</numerusform>
    <numerusform>se nombran %n tokens, pero hay %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {token|tokens}</source>
   <translation>
    <numerusform>%n token</numerusform>
    <numerusform>%n tokens</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {token|tokens} × %1</source>
   <translation>
    <numerusform>%n token × %1</numerusform>
    <numerusform>%n tokens × %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {word is|words are} more than the limit of %1</source>
   <translation>
    <numerusform>%n palabra supera el límite de %1</numerusform>
    <numerusform>%n palabras superan el límite de %1</numerusform>
   </translation>
  </message>
  <message>
   <source>&amp;About</source>
   <translation>&amp;Acerca de</translation>
  </message>
  <message>
   <source>&amp;Add</source>
   <translation>&amp;Añadir</translation>
  </message>
  <message>
   <source>&amp;Add One Token</source>
   <translation>&amp;Añadir un token</translation>
  </message>
  <message>
   <source>&amp;Add This View as a Step</source>
   <translation>&amp;Añadir esta vista como paso</translation>
  </message>
  <message>
   <source>&amp;Back</source>
   <translation>At&amp;rás</translation>
  </message>
  <message>
   <source>&amp;By Chance…</source>
   <translation>Al a&amp;zar…</translation>
  </message>
  <message>
   <source>&amp;CSV</source>
   <translation>&amp;CSV</translation>
  </message>
  <message>
   <source>&amp;Cell</source>
   <translation>&amp;Celda</translation>
  </message>
  <message>
   <source>&amp;Chart</source>
   <translation>&amp;Gráfico</translation>
  </message>
  <message>
   <source>&amp;Choose the Token</source>
   <translation>&amp;Elegir el token</translation>
  </message>
  <message>
   <source>&amp;Close the Lesson</source>
   <translation>&amp;Cerrar la lección</translation>
  </message>
  <message>
   <source>&amp;Copy</source>
   <translation>Co&amp;piar</translation>
  </message>
  <message>
   <source>&amp;Copy Chart</source>
   <translation>&amp;Copiar el gráfico</translation>
  </message>
  <message>
   <source>&amp;Copy Heatmap</source>
   <translation>&amp;Copiar el mapa de calor</translation>
  </message>
  <message>
   <source>&amp;Copy Page</source>
   <translation>C&amp;opiar la página</translation>
  </message>
  <message>
   <source>&amp;Dark</source>
   <translation>&amp;Oscuro</translation>
  </message>
  <message>
   <source>&amp;Decimals</source>
   <translation>&amp;Decimales</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <translation>&amp;Editar</translation>
  </message>
  <message>
   <source>&amp;Edit the Steps</source>
   <translation>&amp;Editar los pasos</translation>
  </message>
  <message>
   <source>&amp;Examples…</source>
   <translation>&amp;Ejemplos…</translation>
  </message>
  <message>
   <source>&amp;Explain %1</source>
   <translation>&amp;Explicar %1</translation>
  </message>
  <message>
   <source>&amp;Export Chart…</source>
   <translation>Exportar el gráf&amp;ico…</translation>
  </message>
  <message>
   <source>&amp;Export Heatmap…</source>
   <translation>Exportar el mapa &amp;de calor…</translation>
  </message>
  <message>
   <source>&amp;Figure</source>
   <translation>&amp;Figura</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <translation>&amp;Archivo</translation>
  </message>
  <message>
   <source>&amp;Follow %1</source>
   <translation>&amp;Seguir a %1</translation>
  </message>
  <message>
   <source>&amp;Full Screen</source>
   <translation>Pantalla c&amp;ompleta</translation>
  </message>
  <message>
   <source>&amp;Go to Operand</source>
   <translation>&amp;Ver el operando</translation>
  </message>
  <message>
   <source>&amp;Heads</source>
   <translation>Ca&amp;bezas</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>A&amp;yuda</translation>
  </message>
  <message>
   <source>&amp;Hide</source>
   <translation>&amp;Ocultar</translation>
  </message>
  <message>
   <source>&amp;Import…</source>
   <translation>&amp;Importar…</translation>
  </message>
  <message>
   <source>&amp;Keep Writing</source>
   <translation>&amp;Continuar escribiendo</translation>
  </message>
  <message>
   <source>&amp;Keep the meanings</source>
   <translation>&amp;Conservar los significados</translation>
  </message>
  <message>
   <source>&amp;Keys</source>
   <translation>&amp;Teclas</translation>
  </message>
  <message>
   <source>&amp;LaTeX</source>
   <translation>&amp;LaTeX</translation>
  </message>
  <message>
   <source>&amp;Language</source>
   <translation>&amp;Idioma</translation>
  </message>
  <message>
   <source>&amp;Later</source>
   <translation>&amp;Más tarde</translation>
  </message>
  <message>
   <source>&amp;Lesson</source>
   <translation>&amp;Lección</translation>
  </message>
  <message>
   <source>&amp;Licences</source>
   <translation>&amp;Licencias</translation>
  </message>
  <message>
   <source>&amp;Light</source>
   <translation>&amp;Claro</translation>
  </message>
  <message>
   <source>&amp;Manual</source>
   <translation>&amp;Manual</translation>
  </message>
  <message>
   <source>&amp;Mark Answers…</source>
   <translation>C&amp;orregir respuestas…</translation>
  </message>
  <message>
   <source>&amp;Markdown</source>
   <translation>&amp;Markdown</translation>
  </message>
  <message>
   <source>&amp;Mask</source>
   <translation>En&amp;mascarar</translation>
  </message>
  <message>
   <source>&amp;Names…</source>
   <translation>&amp;Nombres…</translation>
  </message>
  <message>
   <source>&amp;New traits: take the table’s</source>
   <translation>Rasgos &amp;nuevos: usar los de la tabla</translation>
  </message>
  <message>
   <source>&amp;New…</source>
   <translation>N&amp;ueva…</translation>
  </message>
  <message>
   <source>&amp;Next</source>
   <translation>&amp;Siguiente</translation>
  </message>
  <message>
   <source>&amp;Next Head</source>
   <translation>Cabeza siguie&amp;nte</translation>
  </message>
  <message>
   <source>&amp;Notes under each slide</source>
   <translation>&amp;Notas bajo cada diapositiva</translation>
  </message>
  <message>
   <source>&amp;Numbers</source>
   <translation>&amp;Números</translation>
  </message>
  <message>
   <source>&amp;Open…</source>
   <translation>&amp;Abrir…</translation>
  </message>
  <message>
   <source>&amp;Page</source>
   <translation>&amp;Página</translation>
  </message>
  <message>
   <source>&amp;Paper</source>
   <translation>&amp;Papel</translation>
  </message>
  <message>
   <source>&amp;Paste Table…</source>
   <translation>&amp;Pegar tabla…</translation>
  </message>
  <message>
   <source>&amp;Present</source>
   <translation>&amp;Presentar</translation>
  </message>
  <message>
   <source>&amp;Print…</source>
   <translation>Im&amp;primir…</translation>
  </message>
  <message>
   <source>&amp;Queries in Columns</source>
   <translation>Cons&amp;ultas en columnas</translation>
  </message>
  <message>
   <source>&amp;Quit</source>
   <translation>&amp;Salir</translation>
  </message>
  <message>
   <source>&amp;Redo</source>
   <translation>&amp;Rehacer</translation>
  </message>
  <message>
   <source>&amp;Redo %1</source>
   <translation>&amp;Rehacer %1</translation>
  </message>
  <message>
   <source>&amp;Rescale</source>
   <translation>&amp;Reescalar</translation>
  </message>
  <message>
   <source>&amp;Rescale: %1 becomes %2, %3 becomes %4</source>
   <translation>&amp;Reescalar: %1 pasa a %2, y %3, a %4</translation>
  </message>
  <message>
   <source>&amp;Reset %1</source>
   <translation>&amp;Restablecer %1</translation>
  </message>
  <message>
   <source>&amp;Reset Value</source>
   <translation>&amp;Restablecer valor</translation>
  </message>
  <message>
   <source>&amp;Reset Value	Delete</source>
   <translation>&amp;Restablecer valor	Supr</translation>
  </message>
  <message>
   <source>&amp;Restore</source>
   <translation>&amp;Recuperar</translation>
  </message>
  <message>
   <source>&amp;Row</source>
   <translation>&amp;Fila</translation>
  </message>
  <message>
   <source>&amp;Save</source>
   <translation>&amp;Guardar</translation>
  </message>
  <message>
   <source>&amp;Save Numbers As</source>
   <translation>&amp;Guardar números como</translation>
  </message>
  <message>
   <source>&amp;Save as CSV…</source>
   <translation>&amp;Guardar como CSV…</translation>
  </message>
  <message>
   <source>&amp;Save…</source>
   <translation>&amp;Guardar…</translation>
  </message>
  <message>
   <source>&amp;Seed</source>
   <translation>&amp;Semilla</translation>
  </message>
  <message>
   <source>&amp;Select</source>
   <translation>Seleccionar &amp;un dato</translation>
  </message>
  <message>
   <source>&amp;Start Again</source>
   <translation>&amp;Reiniciar</translation>
  </message>
  <message>
   <source>&amp;Students must</source>
   <translation>Los &amp;estudiantes deben</translation>
  </message>
  <message>
   <source>&amp;Subtitles</source>
   <translation>&amp;Subtítulos</translation>
  </message>
  <message>
   <source>&amp;Swap rows and columns</source>
   <translation>&amp;Intercambiar filas y columnas</translation>
  </message>
  <message>
   <source>&amp;System</source>
   <translation>&amp;Sistema</translation>
  </message>
  <message>
   <source>&amp;TSV, for spreadsheets</source>
   <translation>&amp;TSV, para hojas de cálculo</translation>
  </message>
  <message>
   <source>&amp;Take the Lesson</source>
   <translation>Empe&amp;zar la lección</translation>
  </message>
  <message>
   <source>&amp;Temperature</source>
   <translation>&amp;Temperatura</translation>
  </message>
  <message>
   <source>&amp;Theme</source>
   <translation>&amp;Tema</translation>
  </message>
  <message>
   <source>&amp;Tokens</source>
   <translation>&amp;Tokens</translation>
  </message>
  <message>
   <source>&amp;Undo</source>
   <translation>&amp;Deshacer</translation>
  </message>
  <message>
   <source>&amp;Undo %1</source>
   <translation>&amp;Deshacer %1</translation>
  </message>
  <message>
   <source>&amp;Use Neutral Words</source>
   <translation>Usar &amp;palabras neutras</translation>
  </message>
  <message>
   <source>&amp;Verbs</source>
   <translation>&amp;Verbos</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>&amp;Ver</translation>
  </message>
  <message>
   <source>&amp;Whole Matrix</source>
   <translation>&amp;Matriz completa</translation>
  </message>
  <message>
   <source>&amp;Words</source>
   <translation>Pa&amp;labras</translation>
  </message>
  <message>
   <source>&amp;Worksheet…</source>
   <translation>&amp;Hoja de ejercicios…</translation>
  </message>
  <message>
   <source>&amp;Write</source>
   <translation>E&amp;scribir</translation>
  </message>
  <message>
   <source>&amp;Zoom In</source>
   <translation>&amp;Acercar</translation>
  </message>
  <message numerus="yes">
   <source>(%1 of the %n {output|outputs})</source>
   <translation>
    <numerusform>(%1 de %n salida)</numerusform>
    <numerusform>(%1 de las %n salidas)</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>(+%n {more|more})</source>
   <translation>
    <numerusform>(+%n más)</numerusform>
    <numerusform>(+%n más)</numerusform>
   </translation>
  </message>
  <message>
   <source>(removed) </source>
   <translation>(eliminado) </translation>
  </message>
  <message>
   <source>+ Card</source>
   <translation>+ Ficha</translation>
  </message>
  <message>
   <source>+ Formula</source>
   <translation>+ Fórmula</translation>
  </message>
  <message>
   <source>+ Name…</source>
   <translation>+ Nombre…</translation>
  </message>
  <message>
   <source>+ Number</source>
   <translation>+ Número</translation>
  </message>
  <message>
   <source>+ View</source>
   <translation>+ Vista</translation>
  </message>
  <message numerus="yes">
   <source>+%n {more|more}</source>
   <translation>
    <numerusform>+%n más</numerusform>
    <numerusform>+%n más</numerusform>
   </translation>
  </message>
  <message>
   <source>, </source>
   <extracomment>Between the items of a list.</extracomment>
   <translation>, </translation>
  </message>
  <message>
   <source>, via softmax</source>
   <translation>, vía softmax</translation>
  </message>
  <message>
   <source>--compare needs a change, such as --set, or --against FILE</source>
   <translation>--compare necesita un cambio, como --set, o --against ARCHIVO</translation>
  </message>
  <message>
   <source>--head: %1 is not a whole number or mean</source>
   <translation>--head: %1 no es un número entero ni mean</translation>
  </message>
  <message>
   <source>--load attention needs --heads, which its file does not hold</source>
   <translation>--load attention necesita --heads, que su archivo no incluye</translation>
  </message>
  <message>
   <source>--model needs --text, or --image for a vision model</source>
   <translation>--model necesita --text, o --image para un modelo de visión</translation>
  </message>
  <message>
   <source>--size: %1 is not WxH, such as 1920x1080</source>
   <translation>--size: %1 no es ANCHOxALTO, como 1920x1080</translation>
  </message>
  <message>
   <source>--size: %1 is past the limit of %2 to %3 pixels a side</source>
   <translation>--size: %1 se sale del límite de %2 a %3 píxeles por lado</translation>
  </message>
  <message>
   <source>--skip-rows: %1 is not a row’s number</source>
   <translation>--skip-rows: %1 no es un número de fila</translation>
  </message>
  <message>
   <source>--text needs --model, or a scene with a vocabulary</source>
   <translation>--text necesita --model o una escena con vocabulario</translation>
  </message>
  <message>
   <source>1 or true is hidden</source>
   <translation>1 o true se oculta</translation>
  </message>
  <message>
   <source>1 or true may attend</source>
   <translation>1 o true puede atender</translation>
  </message>
  <message>
   <source>10^3 kB; 10^6 MB; 10^9 GB; 10^12 TB; 10^15 PB; 10^18 EB</source>
   <extracomment>The units of memory from the smallest up, each after its power of ten.</extracomment>
   <translation>10^3 kB; 10^6 MB; 10^9 GB; 10^12 TB; 10^15 PB; 10^18 EB</translation>
  </message>
  <message>
   <source>10^3 thousand; 10^6 million; 10^9 billion; 10^12 trillion; 10^15 quadrillion; 10^18 quintillion</source>
   <extracomment>The words that your language counts large numbers in, from the smallest up, each after its power of ten. They may be other powers, and more or fewer: "10^4 …; 10^8 …".</extracomment>
   <translation>10^3 miles; 10^6 millones; 10^9 mil millones; 10^12 billones; 10^15 mil billones; 10^18 trillones</translation>
  </message>
  <message>
   <source>4K</source>
   <translation>4K</translation>
  </message>
  <message>
   <source>@ must be followed by a head’s number, from 1</source>
   <translation>tras @ debe ir el número de una cabeza, desde 1</translation>
  </message>
  <message numerus="yes">
   <source>A PDF of %n {page|pages}, one for each click.</source>
   <translation>
    <numerusform>Un PDF de %n página, una por clic.</numerusform>
    <numerusform>Un PDF de %n páginas, una por clic.</numerusform>
   </translation>
  </message>
  <message>
   <source>A built-in scene; see the examples command</source>
   <translation>Una escena incluida; consulta el comando examples</translation>
  </message>
  <message>
   <source>A causal mask: nobody hears those who speak later</source>
   <translation>Una máscara causal: nadie oye a quien habla después</translation>
  </message>
  <message>
   <source>A challenge needs attention before it can be marked.</source>
   <translation>Hay que revisar un reto antes de poder corregirlo.</translation>
  </message>
  <message>
   <source>A decoder’s layer has three steps. This is the first, in which the words written so far look back at each other. Cross-attention and the feed-forward step follow.</source>
   <translation>Una capa del decodificador tiene tres pasos. Este es el primero: cada palabra ya escrita mira a las anteriores. Siguen la atención cruzada y la red feed-forward.</translation>
  </message>
  <message>
   <source>A goal’s diamonds can be dragged.</source>
   <translation>Los rombos del objetivo se pueden arrastrar.</translation>
  </message>
  <message>
   <source>A gradient, $\nabla$, says how steeply the loss rises with each number. It runs against the flow.</source>
   <translation>Un gradiente, $\nabla$, dice cuánto sube la pérdida con cada número. Hace el recorrido al revés.</translation>
  </message>
  <message>
   <source>A head that is off adds nothing to its layer</source>
   <translation>Una cabeza desactivada no suma nada a su capa</translation>
  </message>
  <message numerus="yes">
   <source>A lesson of %n {step|steps}:</source>
   <translation>
    <numerusform>Una lección de %n paso:</numerusform>
    <numerusform>Una lección de %n pasos:</numerusform>
   </translation>
  </message>
  <message>
   <source>A model writes one token at a time. It keeps each key and value, and computes only what is new.</source>
   <translation>Un modelo escribe token a token. Guarda cada clave y cada valor, y solo calcula lo nuevo.</translation>
  </message>
  <message>
   <source>A norm rescales each token’s numbers by their own spread, so that what reads them always meets numbers of one size.</source>
   <translation>Normalizar reescala los números de cada token según su propia dispersión, para que quien los lea reciba siempre números del mismo tamaño.</translation>
  </message>
  <message>
   <source>A part of the block is switched off here, so this number passes unchanged.</source>
   <translation>Aquí hay una parte del bloque desactivada, así que este número pasa sin cambios.</translation>
  </message>
  <message>
   <source>A pattern for each seat is added to the tokens, so a score can depend on the seats themselves.</source>
   <translation>A los tokens se les suma un patrón por asiento, así que una puntuación puede depender de los propios asientos.</translation>
  </message>
  <message>
   <source>A picture without a description</source>
   <translation>Una imagen sin descripción</translation>
  </message>
  <message>
   <source>A query meets every key: the bigger the dot, the better the match.</source>
   <translation>Una consulta se compara con cada clave: cuanto mayor es el punto, mejor encajan.</translation>
  </message>
  <message>
   <source>A query of one number has no pair to turn.</source>
   <translation>Una consulta de un solo número no tiene un par que girar.</translation>
  </message>
  <message>
   <source>A query’s scores and weights</source>
   <translation>Puntuaciones y pesos de una consulta</translation>
  </message>
  <message>
   <source>A ribbon is as wide as its weight, and each disc holds the blend.</source>
   <translation>Cada cinta es tan ancha como su peso, y cada disco lleva la mezcla.</translation>
  </message>
  <message>
   <source>A row meets a column</source>
   <translation>Una fila se cruza con una columna</translation>
  </message>
  <message>
   <source>A row meets a column: multiply pair by pair, then add.</source>
   <translation>Una fila se cruza con una columna: multiplica par a par y suma.</translation>
  </message>
  <message>
   <source>A row on the left times a column above gives the number where they meet. Queries and keys will be matched; values are what gets passed on.</source>
   <translation>Una fila de la izquierda por una columna de arriba da el número donde se cruzan. Consultas y claves se comparan; los valores son lo que se transmite.</translation>
  </message>
  <message>
   <source>A scene file; without one, the dinner example</source>
   <translation>Un archivo de escena; sin él, el ejemplo de la cena</translation>
  </message>
  <message>
   <source>A score is the dot product of one query and one key. $K$ is transposed so that one product gives every pair.</source>
   <translation>Una puntuación es el producto escalar de una consulta y una clave. $K$ se transpone para que un solo producto dé todos los pares.</translation>
  </message>
  <message>
   <source>A second sentence, for BERT’s family</source>
   <translation>Una segunda frase, para la familia de BERT</translation>
  </message>
  <message>
   <source>A second sentence, if you like</source>
   <translation>Una segunda frase, si quieres</translation>
  </message>
  <message>
   <source>A size for slides, a paper column or a 4K screen</source>
   <translation>Un tamaño para diapositivas, una columna de artículo o una pantalla 4K</translation>
  </message>
  <message>
   <source>A small BERT; reads in both directions</source>
   <translation>Un BERT pequeño; lee en ambos sentidos</translation>
  </message>
  <message>
   <source>A small Llama; writes</source>
   <translation>Un Llama pequeño; escribe</translation>
  </message>
  <message>
   <source>A smaller GPT-2; predicts the next token</source>
   <translation>Un GPT-2 más pequeño; predice el token siguiente</translation>
  </message>
  <message>
   <source>A stage such as weights, or table, flow, sentence, image, overview, lines, heads, page:NAME, chart:NAME</source>
   <translation>Una etapa, como weights, o table, flow, sentence, image, overview, lines, heads, page:NOMBRE, chart:NOMBRE</translation>
  </message>
  <message>
   <source>A step at this rate would leave all bounds, so none was taken. Lower the rate.</source>
   <translation>Un paso con esta tasa se desbordaría, así que no se dio. Baja la tasa.</translation>
  </message>
  <message>
   <source>A subtitle, or a line at the foot</source>
   <translation>Un subtítulo, o una línea al pie</translation>
  </message>
  <message>
   <source>A token arrives</source>
   <translation>Llega un token</translation>
  </message>
  <message>
   <source>A token may hear later ones, which were not there when it arrived. The cache needs a causal mask.</source>
   <translation>Un token puede oír a otros posteriores, que no estaban cuando llegó. La caché necesita una máscara causal.</translation>
  </message>
  <message>
   <source>A token’s numbers run through the layer as a stream. Attention and the feed-forward step each read it, and add something to it.</source>
   <translation>Los números de un token atraviesan la capa como un flujo. La atención y la red feed-forward lo leen y le suman algo.</translation>
  </message>
  <message>
   <source>A token’s numbers run through the layer as a stream. Attention reads it and adds something to it; this scene ends there.</source>
   <translation>Los números de un token atraviesan la capa como un flujo. La atención lo lee y le suma algo; esta escena termina ahí.</translation>
  </message>
  <message>
   <source>A token’s numbers run through the layer as a stream. What is dashed is switched off.</source>
   <translation>Los números de un token atraviesan la capa como un flujo. Lo que tiene trazo discontinuo está desactivado.</translation>
  </message>
  <message>
   <source>A weighted average cannot leave the region that the values enclose.</source>
   <translation>Una media ponderada no puede salir de la región que encierran los valores.</translation>
  </message>
  <message>
   <source>A whole language model learns twelve sentences, and then writes</source>
   <translation>Un modelo de lenguaje completo aprende doce frases y luego escribe</translation>
  </message>
  <message>
   <source>A word has the same numbers wherever it stands.</source>
   <translation>Una palabra tiene los mismos números esté donde esté.</translation>
  </message>
  <message>
   <source>A word’s pieces are summed as keys and averaged as queries.</source>
   <translation>Los fragmentos de una palabra se suman como claves y se promedian como consultas.</translation>
  </message>
  <message>
   <source>A4</source>
   <translation>A4</translation>
  </message>
  <message>
   <source>ALiBi turns nothing. It lowers each score by the distance, which moving along does not change.</source>
   <translation>ALiBi no gira nada. Rebaja cada puntuación según la distancia, que no cambia al desplazarse.</translation>
  </message>
  <message>
   <source>About Attention Table</source>
   <translation>Acerca de Attention Table</translation>
  </message>
  <message>
   <source>About the &amp;Translations</source>
   <translation>Acerca de las &amp;traducciones</translation>
  </message>
  <message>
   <source>Actions for %1</source>
   <translation>Acciones para %1</translation>
  </message>
  <message>
   <source>Activation</source>
   <translation>Activación</translation>
  </message>
  <message>
   <source>Activations</source>
   <translation>Activaciones</translation>
  </message>
  <message>
   <source>Adam</source>
   <translation>Adam</translation>
  </message>
  <message>
   <source>Adam, values first</source>
   <translation>Adam, primero los valores</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>Añadir</translation>
  </message>
  <message>
   <source>Add %1</source>
   <translation>Añadir %1</translation>
  </message>
  <message>
   <source>Add Array</source>
   <translation>Añadir array</translation>
  </message>
  <message>
   <source>Add Block</source>
   <translation>Añadir bloque</translation>
  </message>
  <message>
   <source>Add Files…</source>
   <translation>Añadir archivos…</translation>
  </message>
  <message>
   <source>Add Head</source>
   <translation>Añadir cabeza</translation>
  </message>
  <message>
   <source>Add Layer</source>
   <translation>Añadir capa</translation>
  </message>
  <message>
   <source>Add Step</source>
   <translation>Añadir paso</translation>
  </message>
  <message>
   <source>Add a Title, Points or a P&amp;icture</source>
   <translation>Añadir un título, puntos o una &amp;imagen</translation>
  </message>
  <message>
   <source>Add a bias to each score</source>
   <translation>Sesgo en cada puntuación</translation>
  </message>
  <message>
   <source>Add a title, points or a picture as a step</source>
   <translation>Añadir un título, puntos o una imagen como paso</translation>
  </message>
  <message>
   <source>Add cell by cell.</source>
   <translation>Suma celda a celda.</translation>
  </message>
  <message>
   <source>Add one token</source>
   <translation>Añadir un token</translation>
  </message>
  <message>
   <source>Add positions (X + P)</source>
   <translation>Sumar posiciones (X + P)</translation>
  </message>
  <message>
   <source>Add the bias before rounding.</source>
   <translation>Suma el sesgo antes de redondear.</translation>
  </message>
  <message>
   <source>Add the products</source>
   <translation>Suma los productos</translation>
  </message>
  <message>
   <source>Add the rest of the layer</source>
   <translation>Añadir el resto de la capa</translation>
  </message>
  <message>
   <source>Add this page’s subject</source>
   <translation>Añadir el tema de esta página</translation>
  </message>
  <message>
   <source>Add this view as a step</source>
   <translation>Añadir esta vista como paso</translation>
  </message>
  <message>
   <source>Add up a term for each target: %1.</source>
   <translation>Suma un término por cada meta: %1.</translation>
  </message>
  <message>
   <source>Add up a word’s pieces as keys, and average them as queries</source>
   <translation>Sumar los fragmentos de una palabra como claves y promediarlos como consultas</translation>
  </message>
  <message>
   <source>Add up each row of E.</source>
   <translation>Suma cada fila de E.</translation>
  </message>
  <message>
   <source>Add up each row, and divide by its length.</source>
   <translation>Suma cada fila y divide por su número de elementos.</translation>
  </message>
  <message>
   <source>Add, drop or paste a table.</source>
   <translation>Añade, arrastra o pega una tabla.</translation>
  </message>
  <message>
   <source>Added to each score</source>
   <translation>Se suma a cada puntuación</translation>
  </message>
  <message>
   <source>After</source>
   <translation>Después</translation>
  </message>
  <message numerus="yes">
   <source>After %n {step|steps}, the loss is still %1.</source>
   <translation>
    <numerusform>Tras %n paso, la pérdida sigue en %1.</numerusform>
    <numerusform>Tras %n pasos, la pérdida sigue en %1.</numerusform>
   </translation>
  </message>
  <message>
   <source>After the move</source>
   <translation>Tras desplazarse</translation>
  </message>
  <message>
   <source>After the next click</source>
   <translation>Tras el próximo clic</translation>
  </message>
  <message>
   <source>After “%1”, no word stands out: the likeliest have %2 each.</source>
   <translation>Tras «%1» no destaca ninguna palabra: las más probables tienen un %2 cada una.</translation>
  </message>
  <message>
   <source>After “%1”, the likeliest word is “%2”, with %3.</source>
   <translation>Tras «%1», la palabra más probable es «%2», con un %3.</translation>
  </message>
  <message>
   <source>All</source>
   <translation>Todo</translation>
  </message>
  <message>
   <source>All at once</source>
   <translation>Todos a la vez</translation>
  </message>
  <message>
   <source>All meet again at the inputs</source>
   <translation>Todo se reúne en las entradas</translation>
  </message>
  <message>
   <source>All others are left out</source>
   <translation>Los demás se descartan</translation>
  </message>
  <message>
   <source>All sums</source>
   <translation>Las sumas</translation>
  </message>
  <message>
   <source>All three</source>
   <translation>Las tres</translation>
  </message>
  <message>
   <source>Alone</source>
   <translation>Solo la mesa</translation>
  </message>
  <message>
   <source>Also: %1</source>
   <translation>Además: %1</translation>
  </message>
  <message>
   <source>Alt text</source>
   <translation>Texto alt.</translation>
  </message>
  <message>
   <source>Always take the likeliest token</source>
   <translation>Tomar siempre el token más probable</translation>
  </message>
  <message>
   <source>An array’s tokens, with spaces between them</source>
   <translation>Los tokens de un array, separados por espacios</translation>
  </message>
  <message>
   <source>An input: nothing is computed before it.</source>
   <translation>Es una entrada: no se calcula a partir de nada.</translation>
  </message>
  <message>
   <source>And the next</source>
   <translation>Y el siguiente</translation>
  </message>
  <message>
   <source>Animate an input, or the temperature, as a looping GIF</source>
   <translation>Anima una entrada, o la temperatura, como GIF en bucle</translation>
  </message>
  <message>
   <source>Another photo needs the model %1.</source>
   <translation>Para usar otra foto hace falta el modelo %1.</translation>
  </message>
  <message>
   <source>Another program changed %1 after it was opened here.</source>
   <translation>Otro programa cambió %1 después de que se abriera aquí.</translation>
  </message>
  <message>
   <source>Answer</source>
   <translation>Respuesta</translation>
  </message>
  <message>
   <source>Answers</source>
   <translation>Soluciones</translation>
  </message>
  <message>
   <source>Answers (*.json)</source>
   <translation>Respuestas (*.json)</translation>
  </message>
  <message>
   <source>Answers files, or folders of them</source>
   <translation>Archivos de respuestas, o carpetas que los contengan</translation>
  </message>
  <message>
   <source>Array or sheet</source>
   <translation>Array u hoja</translation>
  </message>
  <message>
   <source>Arrivals</source>
   <translation>Llegadas</translation>
  </message>
  <message>
   <source>Arrows</source>
   <translation>Flechas</translation>
  </message>
  <message>
   <source>Asking for the size of %1…</source>
   <translation>Consultando el tamaño de %1…</translation>
  </message>
  <message>
   <source>At the reveal, select %1</source>
   <translation>Al revelar, seleccionar %1</translation>
  </message>
  <message>
   <source>At the table</source>
   <translation>En la mesa</translation>
  </message>
  <message>
   <source>Attention</source>
   <translation>Atención</translation>
  </message>
  <message>
   <source>Attention Table</source>
   <translation>Attention Table</translation>
  </message>
  <message>
   <source>Attention Table %1 teaches transformer attention with live, exact, explained numbers.

Free software under the GNU General Public License, version 3. Built with Qt %2.</source>
   <translation>Attention Table %1 enseña la atención de los transformers con números en vivo, exactos y explicados.

Software libre bajo la Licencia Pública General de GNU, versión 3. Creado con Qt %2.</translation>
  </message>
  <message>
   <source>Attention Table teaches transformer attention with live, exact, explained numbers.
Without a command, it opens the scene in a window.</source>
   <translation>Attention Table enseña la atención de los transformers con números en vivo, exactos y explicados.
Sin un comando, abre la escena en una ventana.</translation>
  </message>
  <message>
   <source>Attention adds nothing.</source>
   <translation>La atención no suma nada.</translation>
  </message>
  <message>
   <source>Attention and a feed-forward step each add to a stream</source>
   <translation>La atención y una red feed-forward suman a un flujo</translation>
  </message>
  <message>
   <source>Attention and the feed-forward step each add something to a patch’s stream. DINOv2 scales each result by a learnt factor for each feature; here those are multiplied into the output mixer and the down matrix.</source>
   <translation>La atención y la red feed-forward suman algo al flujo de cada parche. DINOv2 escala cada resultado con un factor aprendido por característica; aquí esos factores van incluidos en las matrices de salida y de reducción.</translation>
  </message>
  <message>
   <source>Attention and the feed-forward step each read a token’s stream and add something to it. In this model a norm follows each sum.</source>
   <translation>La atención y la red feed-forward leen el flujo de cada token y le suman algo. En este modelo se normaliza después de cada suma.</translation>
  </message>
  <message>
   <source>Attention by hand</source>
   <translation>Atención a mano</translation>
  </message>
  <message>
   <source>Attention by hand: answer key</source>
   <translation>Atención a mano: solucionario</translation>
  </message>
  <message>
   <source>Attention is off.</source>
   <translation>La atención está desactivada.</translation>
  </message>
  <message>
   <source>Attention is switched off</source>
   <translation>La atención está desactivada</translation>
  </message>
  <message>
   <source>Attention is switched off, so its blend does not reach the stream.</source>
   <translation>La atención está desactivada, así que su mezcla no llega al flujo.</translation>
  </message>
  <message>
   <source>Attention moves %1 most, by %2.</source>
   <translation>La atención cambia más «%1», en %2.</translation>
  </message>
  <message>
   <source>Average the weights of all heads</source>
   <translation>Promediar los pesos de todas las cabezas</translation>
  </message>
  <message>
   <source>Axis title: %1</source>
   <translation>Título del eje: %1</translation>
  </message>
  <message>
   <source>B or .</source>
   <translation>B o .</translation>
  </message>
  <message>
   <source>BERT as a decoder ("%1") is not supported</source>
   <translation>no se admite BERT como decodificador ("%1")</translation>
  </message>
  <message>
   <source>BERT with half the layers</source>
   <translation>BERT con la mitad de capas</translation>
  </message>
  <message>
   <source>BERT with relative positions is not supported</source>
   <translation>no se admite BERT con posiciones relativas</translation>
  </message>
  <message>
   <source>BERT, trained for longer; keeps capitals</source>
   <translation>BERT, entrenado más tiempo; distingue mayúsculas</translation>
  </message>
  <message>
   <source>BERT; reads in both directions</source>
   <translation>BERT; lee en ambos sentidos</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>Atrás</translation>
  </message>
  <message>
   <source>Back to the scene</source>
   <translation>Volver a la escena</translation>
  </message>
  <message>
   <source>Back to where it started</source>
   <translation>Volver al valor inicial</translation>
  </message>
  <message>
   <source>Backwards</source>
   <translation>Hacia atrás</translation>
  </message>
  <message>
   <source>Bars</source>
   <translation>Barras</translation>
  </message>
  <message>
   <source>Before</source>
   <translation>Antes</translation>
  </message>
  <message>
   <source>Before and After &amp;Side by Side</source>
   <translation>Antes y &amp;después, lado a lado</translation>
  </message>
  <message>
   <source>Before and after</source>
   <translation>Antes y después</translation>
  </message>
  <message>
   <source>Before the edit, the likeliest was “%1”, with %2.</source>
   <translation>Antes del cambio, lo más probable era «%1», con un %2.</translation>
  </message>
  <message>
   <source>Biases</source>
   <translation>Sesgos</translation>
  </message>
  <message>
   <source>Big picture</source>
   <translation>Panorama</translation>
  </message>
  <message>
   <source>Blank</source>
   <translation>Apagar</translation>
  </message>
  <message>
   <source>Blank the screen</source>
   <translation>Apagar la pantalla</translation>
  </message>
  <message>
   <source>Blending the values, in motion</source>
   <translation>Mezclar los valores, en movimiento</translation>
  </message>
  <message>
   <source>Block</source>
   <translation>Bloque</translation>
  </message>
  <message>
   <source>Block output</source>
   <translation>Salida del bloque</translation>
  </message>
  <message>
   <source>Bold: the query. Coloured: keys.</source>
   <translation>Gruesa: la consulta. De color: las claves.</translation>
  </message>
  <message>
   <source>Both sides are computed: each token from what was in the cache when it arrived, and all tokens together.</source>
   <translation>Se calculan los dos lados: cada token con lo que había en la caché cuando llegó, y todos los tokens juntos.</translation>
  </message>
  <message>
   <source>By chance</source>
   <translation>Al azar</translation>
  </message>
  <message>
   <source>By three seats</source>
   <translation>Tres asientos</translation>
  </message>
  <message>
   <source>By two seats</source>
   <translation>Dos asientos</translation>
  </message>
  <message>
   <source>Bytes each</source>
   <translation>Bytes/número</translation>
  </message>
  <message>
   <source>Bytes in the cache</source>
   <translation>Bytes en la caché</translation>
  </message>
  <message>
   <source>C&amp;olumn</source>
   <translation>C&amp;olumna</translation>
  </message>
  <message>
   <source>COMMAND</source>
   <translation>COMANDO</translation>
  </message>
  <message>
   <source>Cache</source>
   <translation>Caché</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>Cancelar</translation>
  </message>
  <message>
   <source>Caption</source>
   <translation>Texto</translation>
  </message>
  <message>
   <source>Causal mask</source>
   <translation>Máscara causal</translation>
  </message>
  <message>
   <source>Challenge</source>
   <translation>Reto</translation>
  </message>
  <message>
   <source>Change Goal</source>
   <translation>Cambiar objetivo</translation>
  </message>
  <message>
   <source>Change Prompt</source>
   <translation>Cambiar prompt</translation>
  </message>
  <message>
   <source>Change Rate</source>
   <translation>Cambiar tasa</translation>
  </message>
  <message>
   <source>Change Sentence or Layer</source>
   <translation>Cambiar frase o capa</translation>
  </message>
  <message>
   <source>Change Value</source>
   <translation>Cambiar valor</translation>
  </message>
  <message>
   <source>Change an input, such as 'x[Alex,spicy]=0.2'; repeatable</source>
   <translation>Cambia una entrada, como 'x[Alex,picante]=0.2'; repetible</translation>
  </message>
  <message>
   <source>Chapters</source>
   <translation>Capítulos</translation>
  </message>
  <message>
   <source>Chapters and pages</source>
   <translation>Capítulos y páginas</translation>
  </message>
  <message>
   <source>Chart: %1</source>
   <translation>Gráfico: %1</translation>
  </message>
  <message>
   <source>Check</source>
   <translation>Comprobar</translation>
  </message>
  <message>
   <source>Choose F&amp;iles…</source>
   <translation>Elegir &amp;archivos…</translation>
  </message>
  <message>
   <source>Choose Photo</source>
   <translation>Elegir foto</translation>
  </message>
  <message>
   <source>Choose Photo…</source>
   <translation>Elegir foto…</translation>
  </message>
  <message>
   <source>Choose What Learns</source>
   <translation>Elegir qué aprende</translation>
  </message>
  <message>
   <source>Choose a &amp;Folder…</source>
   <translation>&amp;Elegir una carpeta…</translation>
  </message>
  <message>
   <source>Choose a Picture</source>
   <translation>Elegir una imagen</translation>
  </message>
  <message>
   <source>Choose a picture</source>
   <translation>Elegir una imagen</translation>
  </message>
  <message>
   <source>Choose at least one stage to leave blank.</source>
   <translation>Elige al menos una etapa para dejarla en blanco.</translation>
  </message>
  <message>
   <source>Choose one figure to animate.</source>
   <translation>Elige una figura para animarla.</translation>
  </message>
  <message>
   <source>Choose…</source>
   <translation>Elegir…</translation>
  </message>
  <message>
   <source>Classes</source>
   <translation>Clases</translation>
  </message>
  <message>
   <source>Clear the ink</source>
   <translation>Borrar trazos</translation>
  </message>
  <message>
   <source>Clear the selection</source>
   <translation>Quitar la selección</translation>
  </message>
  <message>
   <source>Clear this step’s ink</source>
   <translation>Borrar los trazos de este paso</translation>
  </message>
  <message>
   <source>Click a cell first. The words will always give its present value.</source>
   <translation>Haz clic antes en una celda. El texto mostrará siempre su valor actual.</translation>
  </message>
  <message>
   <source>Click a number first</source>
   <translation>Haz clic antes en un número</translation>
  </message>
  <message>
   <source>Click a number to hide it</source>
   <translation>Elige un número para ocultarlo</translation>
  </message>
  <message>
   <source>Click a slider for its step.</source>
   <translation>Haz clic en un deslizador para ver su paso.</translation>
  </message>
  <message>
   <source>Click any number, or use the arrow keys, to see where it comes from.</source>
   <translation>Haz clic en un número, o usa las flechas, para ver de dónde sale.</translation>
  </message>
  <message>
   <source>Click any part to open its page.</source>
   <translation>Haz clic en una parte para abrir su página.</translation>
  </message>
  <message>
   <source>Click cells to mask them</source>
   <translation>Enmascarar celdas con un clic</translation>
  </message>
  <message>
   <source>Click for the next column</source>
   <translation>Haz clic para ver la columna siguiente</translation>
  </message>
  <message>
   <source>Click the role of a column or row to change it.</source>
   <translation>Haz clic en el rol de una columna o fila para cambiarlo.</translation>
  </message>
  <message>
   <source>Close lesson</source>
   <translation>Cerrar lección</translation>
  </message>
  <message>
   <source>Colour bar</source>
   <translation>Barra de color</translation>
  </message>
  <message>
   <source>Colour by</source>
   <translation>Colorear por</translation>
  </message>
  <message>
   <source>Column %1: %2</source>
   <translation>Columna %1: %2</translation>
  </message>
  <message>
   <source>Combined</source>
   <translation>Combinada</translation>
  </message>
  <message>
   <source>Combined</source>
   <comment>a matrix in a formula</comment>
   <extracomment>The output of all heads together.</extracomment>
   <translation>Combinada</translation>
  </message>
  <message>
   <source>Combined output</source>
   <translation>Salida combinada</translation>
  </message>
  <message>
   <source>Comes next</source>
   <translation>El siguiente</translation>
  </message>
  <message>
   <source>Commands (none needs a display; each has its own --help):</source>
   <translation>Comandos (ninguno necesita pantalla; cada uno tiene su --help):</translation>
  </message>
  <message>
   <source>Commas were read as decimal marks.</source>
   <translation>Las comas se leyeron como separadores decimales.</translation>
  </message>
  <message>
   <source>Common mistakes, each with a question and a demonstration</source>
   <translation>Errores comunes, cada uno con una pregunta y una demostración</translation>
  </message>
  <message>
   <source>Compare with this scene file instead</source>
   <translation>Compara con este archivo de escena</translation>
  </message>
  <message>
   <source>Comparison</source>
   <translation>Comparación</translation>
  </message>
  <message>
   <source>Computing…</source>
   <translation>Calculando…</translation>
  </message>
  <message>
   <source>Context</source>
   <translation>Contexto</translation>
  </message>
  <message>
   <source>Context positions</source>
   <translation>Posiciones del contexto</translation>
  </message>
  <message>
   <source>Context with positions</source>
   <translation>Contexto con posiciones</translation>
  </message>
  <message>
   <source>Contributions</source>
   <translation>Aportes</translation>
  </message>
  <message>
   <source>Contributions to the output</source>
   <translation>Aportes a la salida</translation>
  </message>
  <message>
   <source>Contro&amp;ls</source>
   <translation>&amp;Controles</translation>
  </message>
  <message>
   <source>Controls</source>
   <translation>Controles</translation>
  </message>
  <message>
   <source>Copied a link to this scene, without its notes.</source>
   <translation>Se copió un enlace a esta escena, sin sus notas.</translation>
  </message>
  <message>
   <source>Copied as PNG and SVG.</source>
   <translation>Copiada como PNG y SVG.</translation>
  </message>
  <message>
   <source>Copy</source>
   <translation>Copiar</translation>
  </message>
  <message>
   <source>Copy &amp;Attention Formula as LaTeX</source>
   <translation>Copiar la fórmula de &amp;atención como LaTeX</translation>
  </message>
  <message>
   <source>Copy &amp;Numbers As</source>
   <translation>Cop&amp;iar números como</translation>
  </message>
  <message>
   <source>Copy &amp;Page</source>
   <translation>Copiar la &amp;página</translation>
  </message>
  <message>
   <source>Copy Arithmetic as &amp;LaTeX</source>
   <translation>Copiar el cálculo como &amp;LaTeX</translation>
  </message>
  <message>
   <source>Copy F&amp;ormula as LaTeX</source>
   <translation>Copiar la &amp;fórmula como LaTeX</translation>
  </message>
  <message>
   <source>Copy Lin&amp;k</source>
   <translation>Copiar en&amp;lace</translation>
  </message>
  <message>
   <source>Copy as LaTeX</source>
   <translation>Copiar como LaTeX</translation>
  </message>
  <message>
   <source>Copy each word’s row of the embeddings.</source>
   <translation>Copia la fila de cada palabra en los embeddings.</translation>
  </message>
  <message>
   <source>Copy it as it is.</source>
   <translation>Cópialo tal cual.</translation>
  </message>
  <message>
   <source>Copy the heads’ outputs side by side.</source>
   <translation>Copia las salidas de las cabezas una junto a otra.</translation>
  </message>
  <message>
   <source>Copy this head’s columns.</source>
   <translation>Copia las columnas de esta cabeza.</translation>
  </message>
  <message>
   <source>Cost</source>
   <translation>Costo</translation>
  </message>
  <message>
   <source>Count the parameters, operations and cache bytes of a scene or of any sizes</source>
   <translation>Cuenta los parámetros, las operaciones y los bytes de caché de una escena o de cualquier tamaño</translation>
  </message>
  <message>
   <source>Count these sizes instead of the scene’s</source>
   <translation>Usa estos tamaños en lugar de los de la escena</translation>
  </message>
  <message>
   <source>Count: %1</source>
   <translation>Contar: %1</translation>
  </message>
  <message>
   <source>Create</source>
   <translation>Crear</translation>
  </message>
  <message>
   <source>Cross-attention</source>
   <translation>Atención cruzada</translation>
  </message>
  <message>
   <source>Cross-attention has no positions. Its tokens bring what the earlier steps made of their places.</source>
   <translation>La atención cruzada no tiene posiciones. Sus tokens traen lo que los pasos anteriores sacaron de ellas.</translation>
  </message>
  <message>
   <source>Cross-attention: people ask, restaurants answer</source>
   <translation>Atención cruzada: las personas preguntan y los restaurantes responden</translation>
  </message>
  <message>
   <source>Ctrl+arrows</source>
   <translation>Ctrl+flechas</translation>
  </message>
  <message>
   <source>Custom</source>
   <translation>Personalizado</translation>
  </message>
  <message>
   <source>DINOv2 looks at a table, and each patch finds similar ones</source>
   <translation>DINOv2 mira una mesa, y cada parche encuentra otros parecidos</translation>
  </message>
  <message>
   <source>DINOv2; sees a photo, and finds its objects</source>
   <translation>DINOv2; ve una foto y encuentra sus objetos</translation>
  </message>
  <message>
   <source>Dark</source>
   <translation>Oscuro</translation>
  </message>
  <message>
   <source>Dashed: a query as it is made. Solid: turned by its seat. Keys turn alike.</source>
   <translation>Discontinua: la consulta original. Continua: girada según su asiento. Las claves giran igual.</translation>
  </message>
  <message>
   <source>Dashed: a query as it is made. Solid: turned.</source>
   <translation>Discontinua: la consulta original. Continua: girada.</translation>
  </message>
  <message>
   <source>Decimals</source>
   <translation>Decimales</translation>
  </message>
  <message>
   <source>Decimals in each number (default: the scene’s)</source>
   <translation>Decimales de cada número (por defecto, los de la escena)</translation>
  </message>
  <message>
   <source>Decimals: %1</source>
   <translation>Decimales: %1</translation>
  </message>
  <message>
   <source>Decoder</source>
   <translation>Decodificador</translation>
  </message>
  <message>
   <source>Delete</source>
   <translation>Borrar</translation>
  </message>
  <message>
   <source>Delete</source>
   <comment>the key</comment>
   <translation>Supr</translation>
  </message>
  <message>
   <source>Delete Step</source>
   <translation>Borrar paso</translation>
  </message>
  <message>
   <source>Delete step</source>
   <translation>Borrar el paso</translation>
  </message>
  <message>
   <source>Dim every other query; charts are about this one</source>
   <translation>Atenúa las demás consultas; los gráficos tratan de esta</translation>
  </message>
  <message>
   <source>Discard the changes to this scene?</source>
   <translation>¿Descartar los cambios de esta escena?</translation>
  </message>
  <message>
   <source>Display program version information and exit</source>
   <translation>Muestra la versión del programa y termina</translation>
  </message>
  <message>
   <source>Distance bias</source>
   <translation>Sesgo de distancia</translation>
  </message>
  <message>
   <source>Divide by the total</source>
   <translation>Divide por el total</translation>
  </message>
  <message>
   <source>Divide each cell of E by its row’s sum.</source>
   <translation>Divide cada celda de E por la suma de su fila.</translation>
  </message>
  <message>
   <source>Divide each entry by %1.</source>
   <translation>Divide cada elemento por %1.</translation>
  </message>
  <message>
   <source>Divide each entry by its row’s spread.</source>
   <translation>Divide cada elemento por la dispersión de su fila.</translation>
  </message>
  <message>
   <source>Divide each score by %1, and add the same cell of each bias.</source>
   <translation>Divide cada puntuación por %1 y suma la misma celda de cada sesgo.</translation>
  </message>
  <message>
   <source>Divide each score by %1.</source>
   <translation>Divide cada puntuación por %1.</translation>
  </message>
  <message>
   <source>Divides the scores further; below 1 sharpens the weights</source>
   <translation>Divide aún más las puntuaciones; por debajo de 1, concentra los pesos</translation>
  </message>
  <message>
   <source>Do not make the rest of each row add up to 1 again</source>
   <translation>No reescala el resto de cada fila para que vuelva a sumar 1</translation>
  </message>
  <message>
   <source>Down bias</source>
   <translation>Sesgo de reducción</translation>
  </message>
  <message>
   <source>Down matrix</source>
   <translation>Matriz de reducción</translation>
  </message>
  <message>
   <source>Download %1? It takes %2.</source>
   <translation>¿Descargar %1? Ocupa %2.</translation>
  </message>
  <message>
   <source>Download asks Hugging Face for the size first, and waits for your answer.</source>
   <translation>Descargar consulta antes el tamaño a Hugging Face y espera tu respuesta.</translation>
  </message>
  <message>
   <source>Downloaded %1</source>
   <translation>Se descargó %1</translation>
  </message>
  <message>
   <source>Downloading %1: %2 of %3</source>
   <translation>Descargando %1: %2 de %3</translation>
  </message>
  <message>
   <source>Downloading %1…</source>
   <translation>Descargando %1…</translation>
  </message>
  <message>
   <source>Download…</source>
   <translation>Descargar…</translation>
  </message>
  <message>
   <source>Drag</source>
   <translation>Arrastrar</translation>
  </message>
  <message>
   <source>Drag an arrow’s tip, and the inputs follow.</source>
   <translation>Arrastra la punta de una flecha, y las entradas la siguen.</translation>
  </message>
  <message>
   <source>Drag the preview into another program.</source>
   <translation>Arrastra la vista previa a otro programa.</translation>
  </message>
  <message>
   <source>Draw among the fewest likeliest tokens that together have this share</source>
   <translation>Elige entre los tokens más probables, hasta sumar esta probabilidad</translation>
  </message>
  <message>
   <source>Draw among this many of the likeliest tokens</source>
   <translation>Elige entre esta cantidad de tokens más probables</translation>
  </message>
  <message>
   <source>Draw each token by chance, with the logits divided by this</source>
   <translation>Elige cada token al azar, con los logits divididos por este número</translation>
  </message>
  <message>
   <source>Draw each token by its chance</source>
   <translation>Elegir cada token al azar, según su probabilidad</translation>
  </message>
  <message>
   <source>Draw every matrix transposed, as some textbooks do</source>
   <translation>Dibujar todas las matrices transpuestas, como en algunos libros</translation>
  </message>
  <message>
   <source>Draw every matrix transposed, with a column for each token</source>
   <translation>Dibuja todas las matrices transpuestas, con una columna por token</translation>
  </message>
  <message>
   <source>Draw the next words by chance</source>
   <translation>Elegir al azar las palabras siguientes</translation>
  </message>
  <message>
   <source>Drawer with the sliders, on one screen</source>
   <translation>Panel de deslizadores, con una sola pantalla</translation>
  </message>
  <message>
   <source>Drop it</source>
   <translation>Descartar</translation>
  </message>
  <message>
   <source>Duplicate Step</source>
   <translation>Duplicar paso</translation>
  </message>
  <message>
   <source>Duplicate step</source>
   <translation>Duplicar el paso</translation>
  </message>
  <message>
   <source>E&amp;xport Page…</source>
   <translation>E&amp;xportar la página…</translation>
  </message>
  <message>
   <source>E&amp;xport Slides…</source>
   <translation>E&amp;xportar diapositivas…</translation>
  </message>
  <message>
   <source>E&amp;xport…</source>
   <translation>E&amp;xportar…</translation>
  </message>
  <message>
   <source>Each Student’s Own</source>
   <translation>El de cada estudiante</translation>
  </message>
  <message>
   <source>Each answer is worked out again from its values.</source>
   <translation>Cada respuesta se recalcula a partir de sus valores.</translation>
  </message>
  <message>
   <source>Each arc runs from the query to a key, as thick as its weight.</source>
   <translation>Cada arco va de la consulta a una clave, y es tan grueso como su peso.</translation>
  </message>
  <message>
   <source>Each arrow points the way that lowers the loss: against the gradient.</source>
   <translation>Cada flecha apunta hacia donde baja la pérdida: en contra del gradiente.</translation>
  </message>
  <message>
   <source>Each as a share of their total, %1: the weights</source>
   <translation>Cada una como parte del total, %1: los pesos</translation>
  </message>
  <message>
   <source>Each bar is one output, cut into the parts that the values supplied.</source>
   <translation>Cada barra es una salida, dividida en lo que aportó cada valor.</translation>
  </message>
  <message>
   <source>Each bar is what a key’s distance takes off its score. Everyone moves along by three seats, and the scores are computed again.</source>
   <translation>Cada barra es lo que la distancia de una clave resta a su puntuación. Todos se desplazan tres asientos, y las puntuaciones se recalculan.</translation>
  </message>
  <message>
   <source>Each bar is what the head adds to a key’s score. Everyone moves along by three seats, and takes their biases with them.</source>
   <translation>Cada barra es lo que la cabeza suma a la puntuación de una clave. Todos se desplazan tres asientos y se llevan sus sesgos.</translation>
  </message>
  <message>
   <source>Each column is scaled to its range.</source>
   <translation>Cada columna se escala a su rango.</translation>
  </message>
  <message>
   <source>Each curve is one weight as a single input runs over its range.</source>
   <translation>Cada curva es un peso mientras una sola entrada recorre su rango.</translation>
  </message>
  <message>
   <source>Each hidden unit has two sums. The activation of its gate $G$ multiplies $U$, and the product, of either sign, writes the result.</source>
   <translation>Cada unidad oculta tiene dos sumas. La activación de su compuerta $G$ multiplica a $U$, y el producto, de cualquier signo, escribe el resultado.</translation>
  </message>
  <message>
   <source>Each hidden unit looks for a pattern in one token’s numbers. The activation is a smooth curve, so a unit below zero writes something too.</source>
   <translation>Cada unidad oculta busca un patrón en los números de un token. La activación es una curva suave, así que una unidad negativa también escribe algo.</translation>
  </message>
  <message>
   <source>Each hidden unit looks for a pattern in one token’s numbers. The activation quietens those that do not find it, and the others write the result.</source>
   <translation>Cada unidad oculta busca un patrón en los números de un token. La activación acalla a las que no lo encuentran, y las demás escriben el resultado.</translation>
  </message>
  <message>
   <source>Each input gives a query, a key and a value</source>
   <translation>Cada entrada da una consulta, una clave y un valor</translation>
  </message>
  <message>
   <source>Each layer has matrices of its own, and reads what the one before hands on.</source>
   <translation>Cada capa tiene sus propias matrices y lee lo que entrega la anterior.</translation>
  </message>
  <message>
   <source>Each layer keeps a key and a value for each token and key group. Shared keys and a window make that less.</source>
   <translation>Cada capa guarda una clave y un valor por token y grupo de claves. Las claves compartidas y una ventana lo reducen.</translation>
  </message>
  <message>
   <source>Each layer’s guess</source>
   <translation>Predicción por capa</translation>
  </message>
  <message>
   <source>Each line joins a query to a key, as strong as its weight.</source>
   <translation>Cada línea une una consulta con una clave, y es tan intensa como su peso.</translation>
  </message>
  <message>
   <source>Each output is the values averaged with one query’s weights. Every value with a weight above zero contributes.</source>
   <translation>Cada salida es la media de los valores con los pesos de una consulta. Todo valor con peso mayor que cero aporta algo.</translation>
  </message>
  <message>
   <source>Each patch is a row of numbers, made from its pixels and its place.</source>
   <translation>Cada parche es una fila de números, creada a partir de sus píxeles y su posición.</translation>
  </message>
  <message>
   <source>Each place between query and key lowers the score by this head’s slope. Head h of H has the slope 2^(−8h/H).</source>
   <translation>Cada posición entre consulta y clave resta a la puntuación la pendiente de esta cabeza. La cabeza h de H tiene pendiente 2^(−8h/H).</translation>
  </message>
  <message>
   <source>Each query meets every key</source>
   <translation>Cada consulta se compara con cada clave</translation>
  </message>
  <message>
   <source>Each seat</source>
   <translation>Cada asiento</translation>
  </message>
  <message>
   <source>Each seat away from %1 takes %2 off the score.</source>
   <translation>Cada asiento de distancia a %1 resta %2 a la puntuación.</translation>
  </message>
  <message>
   <source>Each seat away takes off %1.</source>
   <translation>Cada asiento de distancia resta %1.</translation>
  </message>
  <message>
   <source>Each seat turns further</source>
   <translation>Cada asiento gira un poco más</translation>
  </message>
  <message>
   <source>Each step moves every weight downhill. Too long a step overshoots.</source>
   <translation>Cada paso mueve cada peso cuesta abajo. Uno demasiado largo se pasa.</translation>
  </message>
  <message>
   <source>Each token is a list of numbers, its embedding. Attention knows nothing else about it.</source>
   <translation>Cada token es una lista de números, su embedding. La atención no sabe nada más de él.</translation>
  </message>
  <message>
   <source>Each token is a row of numbers, looked up for its word. Its place is not added.</source>
   <translation>Cada token es una fila de números, la que corresponde a su palabra. No se le suma su posición.</translation>
  </message>
  <message>
   <source>Each token is a row of numbers, made from its word and its place.</source>
   <translation>Cada token es una fila de números, creada a partir de su palabra y su posición.</translation>
  </message>
  <message>
   <source>Each token meets each entry of the matrices once, and each query meets each key. Without a window, the second part grows with the square of the length.</source>
   <translation>Cada token usa una vez cada elemento de las matrices, y cada consulta se compara con cada clave. Sin ventana, la segunda parte crece con el cuadrado de la longitud.</translation>
  </message>
  <message>
   <source>Each training sentence adds a term. The largest is that of “%1”</source>
   <translation>Cada frase de entrenamiento aporta un término. El mayor es el de «%1»</translation>
  </message>
  <message>
   <source>Each value is an arrow, here in two of its columns. Shrink each by its weight and join them tip to tail: they end at the output.</source>
   <translation>Cada valor es una flecha, aquí en dos de sus columnas. Encoge cada una según su peso y ponlas una tras otra: terminan en la salida.</translation>
  </message>
  <message>
   <source>Each word is looked up and goes through the layers. The last layer’s result gives every word of the vocabulary a probability.</source>
   <translation>El embedding de cada palabra pasa por las capas. El resultado de la última da una probabilidad a cada palabra del vocabulario.</translation>
  </message>
  <message>
   <source>Edit its name</source>
   <translation>Editar su nombre</translation>
  </message>
  <message>
   <source>Edit the &amp;Text</source>
   <translation>&amp;Editar el texto</translation>
  </message>
  <message>
   <source>Edit the challenge</source>
   <translation>Editar el reto</translation>
  </message>
  <message>
   <source>Edit the challenge…</source>
   <translation>Editar el reto…</translation>
  </message>
  <message>
   <source>Edit the names, if no input is selected</source>
   <translation>Editar los nombres, si no hay una entrada seleccionada</translation>
  </message>
  <message>
   <source>Edit the steps</source>
   <translation>Editar los pasos</translation>
  </message>
  <message>
   <source>Editing step %1: %2</source>
   <translation>Editando el paso %1: %2</translation>
  </message>
  <message>
   <source>Editing the scene</source>
   <translation>Editando la escena</translation>
  </message>
  <message>
   <source>Editing the scene, which the steps follow</source>
   <translation>Editando la escena, de la que dependen los pasos</translation>
  </message>
  <message>
   <source>Edits change step %1 only</source>
   <translation>Solo se edita el paso %1</translation>
  </message>
  <message>
   <source>Effect</source>
   <translation>Efecto</translation>
  </message>
  <message>
   <source>Eight challenges that mark themselves: copy, average, repair and count</source>
   <translation>Ocho retos que se corrigen solos: copiar, promediar, arreglar y contar</translation>
  </message>
  <message>
   <source>Either end</source>
   <translation>Los extremos</translation>
  </message>
  <message>
   <source>Either end of the row</source>
   <translation>Los extremos de la fila</translation>
  </message>
  <message>
   <source>Embeddings</source>
   <translation>Embeddings</translation>
  </message>
  <message>
   <source>Embeddings are not counted. Each curve runs to twice the present length, which the dot marks.</source>
   <translation>No se cuentan los embeddings. Cada curva llega al doble de la longitud actual, que marca el punto.</translation>
  </message>
  <message>
   <source>Encoder</source>
   <translation>Codificador</translation>
  </message>
  <message>
   <source>End of the lesson</source>
   <translation>Fin de la lección</translation>
  </message>
  <message>
   <source>End to end, they make %1</source>
   <translation>Una tras otra, suman %1</translation>
  </message>
  <message>
   <source>English</source>
   <extracomment>Not a translation of the word: the name of your own language, as its speakers write it.</extracomment>
   <translation>Español</translation>
  </message>
  <message>
   <source>Enter</source>
   <translation>Intro</translation>
  </message>
  <message>
   <source>Enter, F2, a digit</source>
   <translation>Intro, F2, un dígito</translation>
  </message>
  <message>
   <source>Epsilon</source>
   <translation>Épsilon</translation>
  </message>
  <message>
   <source>Eraser</source>
   <translation>Borrador</translation>
  </message>
  <message>
   <source>Every arrow of a pair turns alike, so the angles between them stay, and with them the scores.</source>
   <translation>Todas las flechas de un par giran igual, así que sus ángulos se conservan y, con ellos, las puntuaciones.</translation>
  </message>
  <message>
   <source>Every figure, numbered</source>
   <translation>Todas las figuras, numeradas</translation>
  </message>
  <message>
   <source>Every figure, numbered in teaching order; of every head unless --head is given</source>
   <translation>Todas las figuras, numeradas en orden didáctico; de todas las cabezas, salvo que se indique --head</translation>
  </message>
  <message>
   <source>Every head has its own queries, keys and values, so each can attend to something different.</source>
   <translation>Cada cabeza tiene sus propias consultas, claves y valores, así que puede atender a algo distinto.</translation>
  </message>
  <message>
   <source>Every head has its own weights, so each can attend to something different.</source>
   <translation>Cada cabeza tiene sus propios pesos, así que puede atender a algo distinto.</translation>
  </message>
  <message>
   <source>Every key is masked</source>
   <translation>Todas las claves están enmascaradas</translation>
  </message>
  <message>
   <source>Every key is masked for %1, so those weights and that output are all zero.</source>
   <translation>Todas las claves están enmascaradas para %1, así que sus pesos y su salida son cero.</translation>
  </message>
  <message>
   <source>Every output is at a distance of %1 from its own value.</source>
   <translation>Todas las salidas están a una distancia de %1 de su propio valor.</translation>
  </message>
  <message>
   <source>Every step before this one has added to it.</source>
   <translation>Todos los pasos anteriores le han sumado algo.</translation>
  </message>
  <message>
   <source>Everyone</source>
   <translation>Todos</translation>
  </message>
  <message>
   <source>Everyone takes a seat</source>
   <translation>Todos se sientan</translation>
  </message>
  <message>
   <source>Examples</source>
   <translation>Ejemplos</translation>
  </message>
  <message>
   <source>Examples:</source>
   <translation>Ejemplos:</translation>
  </message>
  <message>
   <source>Exponentials</source>
   <translation>Exponenciales</translation>
  </message>
  <message>
   <source>Export</source>
   <translation>Exportar</translation>
  </message>
  <message>
   <source>Export A&amp;ll Figures…</source>
   <translation>Exportar todas las &amp;figuras…</translation>
  </message>
  <message>
   <source>Export Anima&amp;tion…</source>
   <translation>Expor&amp;tar animación…</translation>
  </message>
  <message>
   <source>Export Num&amp;bers</source>
   <translation>Exportar &amp;números</translation>
  </message>
  <message>
   <source>Export Slides</source>
   <translation>Exportar diapositivas</translation>
  </message>
  <message>
   <source>Export anyway</source>
   <translation>Exportar de todos modos</translation>
  </message>
  <message>
   <source>Exporting…</source>
   <translation>Exportando…</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>Exportar…</translation>
  </message>
  <message>
   <source>F has a bias too.</source>
   <translation>F también tiene sesgo.</translation>
  </message>
  <message>
   <source>F&amp;ormat</source>
   <translation>F&amp;ormato</translation>
  </message>
  <message>
   <source>Features</source>
   <translation>Características</translation>
  </message>
  <message>
   <source>Feed-forward</source>
   <translation>Feed-forward</translation>
  </message>
  <message>
   <source>Feed-forward adds nothing.</source>
   <translation>La red feed-forward no suma nada.</translation>
  </message>
  <message>
   <source>Feed-forward is off.</source>
   <translation>La red feed-forward está desactivada.</translation>
  </message>
  <message>
   <source>Feed-forward moves %1 most, by %2.</source>
   <translation>La red feed-forward cambia más «%1», en %2.</translation>
  </message>
  <message>
   <source>Feed-forward output</source>
   <translation>Salida feed-forward</translation>
  </message>
  <message>
   <source>Fetch a pretrained model from Hugging Face, and print its folder</source>
   <translation>Descarga un modelo preentrenado de Hugging Face y muestra su carpeta</translation>
  </message>
  <message>
   <source>Fetch it even if it is here, to replace a damaged copy</source>
   <translation>Lo descarga aunque ya esté, para sustituir una copia dañada</translation>
  </message>
  <message>
   <source>Figure</source>
   <translation>Figura</translation>
  </message>
  <message>
   <source>File</source>
   <translation>Archivo</translation>
  </message>
  <message>
   <source>Files that were not marked</source>
   <translation>Archivos sin corregir</translation>
  </message>
  <message>
   <source>Fill in</source>
   <translation>Completa</translation>
  </message>
  <message>
   <source>Find Model…</source>
   <translation>Buscar modelo…</translation>
  </message>
  <message>
   <source>Find in the manual</source>
   <translation>Buscar en el manual</translation>
  </message>
  <message>
   <source>First norm</source>
   <translation>1.ª normalización</translation>
  </message>
  <message>
   <source>First norm’s bias</source>
   <translation>Sesgo (1.ª norm.)</translation>
  </message>
  <message>
   <source>First norm’s gain</source>
   <translation>Ganancia (1.ª norm.)</translation>
  </message>
  <message>
   <source>First norm’s mean</source>
   <translation>Media (1.ª norm.)</translation>
  </message>
  <message>
   <source>First norm’s spread</source>
   <translation>Dispersión (1.ª norm.)</translation>
  </message>
  <message>
   <source>First or last step</source>
   <translation>Primer o último paso</translation>
  </message>
  <message>
   <source>First position</source>
   <translation>Primera posición</translation>
  </message>
  <message>
   <source>First residual sum</source>
   <translation>1.ª suma residual</translation>
  </message>
  <message>
   <source>First step</source>
   <translation>Primer paso</translation>
  </message>
  <message>
   <source>First token</source>
   <translation>Primer token</translation>
  </message>
  <message>
   <source>First, attention</source>
   <translation>Primero, la atención</translation>
  </message>
  <message>
   <source>Flow</source>
   <translation>Recorrido</translation>
  </message>
  <message>
   <source>Folder for All Figures</source>
   <translation>Carpeta para todas las figuras</translation>
  </message>
  <message>
   <source>Follow</source>
   <translation>Seguir a</translation>
  </message>
  <message>
   <source>Follow %1</source>
   <translation>Seguir a %1</translation>
  </message>
  <message numerus="yes">
   <source>For %1, %n of the %2 hidden units {is|are} above zero.</source>
   <translation>
    <numerusform>Para %1, %n de las %2 unidades ocultas supera el cero.</numerusform>
    <numerusform>Para %1, %n de las %2 unidades ocultas superan el cero.</numerusform>
   </translation>
  </message>
  <message>
   <source>For %1, no hidden unit passes on more than “%2”, with %3.</source>
   <translation>Para %1, ninguna unidad oculta deja pasar más que «%2», con %3.</translation>
  </message>
  <message>
   <source>For each word, add up the rows where it stands in the text.</source>
   <translation>Para cada palabra, suma las filas en las que aparece en el texto.</translation>
  </message>
  <message>
   <source>For students who ask</source>
   <translation>Para quien la pida</translation>
  </message>
  <message>
   <source>For the lecturer’s screen</source>
   <translation>Para la pantalla del docente</translation>
  </message>
  <message>
   <source>Formula</source>
   <translation>Fórmula</translation>
  </message>
  <message>
   <source>Forwards</source>
   <translation>Hacia delante</translation>
  </message>
  <message>
   <source>Free the Selected Row</source>
   <translation>Liberar la fila seleccionada</translation>
  </message>
  <message>
   <source>Fresh and small</source>
   <translation>Nuevos y pequeños</translation>
  </message>
  <message>
   <source>Fresh random weights for a scene with a vocabulary</source>
   <translation>Nuevos pesos aleatorios para una escena con vocabulario</translation>
  </message>
  <message>
   <source>Fresh small numbers instead of the scene’s; the same seed gives the same sheets</source>
   <translation>Números nuevos y pequeños en vez de los de la escena; la misma semilla da las mismas hojas</translation>
  </message>
  <message>
   <source>From</source>
   <translation>Desde</translation>
  </message>
  <message>
   <source>From a Folder…</source>
   <translation>Desde una carpeta…</translation>
  </message>
  <message>
   <source>From each entry subtract its row’s mean, and divide by the row’s spread.</source>
   <translation>Resta a cada elemento la media de su fila y divide por la dispersión de la fila.</translation>
  </message>
  <message>
   <source>From each scaled score subtract the largest in its row, then raise e to that power.</source>
   <translation>Resta a cada puntuación escalada la mayor de su fila, y eleva e al resultado.</translation>
  </message>
  <message>
   <source>From each scaled score subtract the largest unmasked one in its row, then raise e to that power.</source>
   <translation>Resta a cada puntuación escalada la mayor no enmascarada de su fila, y eleva e al resultado.</translation>
  </message>
  <message>
   <source>From here no slider helps alone. Move two, or reset the step.</source>
   <translation>Desde aquí, ningún deslizador ayuda por sí solo. Mueve dos, o reinicia el paso.</translation>
  </message>
  <message>
   <source>From people to words: context tells one “bank” from another</source>
   <translation>De las personas a las palabras: el contexto distingue una «corriente» de otra</translation>
  </message>
  <message>
   <source>From scores to weights</source>
   <translation>De las puntuaciones a los pesos</translation>
  </message>
  <message>
   <source>Full picture</source>
   <translation>Todo junto</translation>
  </message>
  <message>
   <source>Full screen, from this step</source>
   <translation>A pantalla completa, desde este paso</translation>
  </message>
  <message>
   <source>GELU(x) is x × Φ(x), where Φ(x) is the share of a standard normal distribution below x.</source>
   <translation>GELU(x) es x × Φ(x), donde Φ(x) es la probabilidad de que una normal estándar sea menor que x.</translation>
  </message>
  <message>
   <source>GELU, by tanh</source>
   <translation>GELU, con tanh</translation>
  </message>
  <message>
   <source>GIF animation</source>
   <translation>Animación GIF</translation>
  </message>
  <message>
   <source>GPT-2; predicts the next token</source>
   <translation>GPT-2; predice el token siguiente</translation>
  </message>
  <message>
   <source>Gains in the norms</source>
   <translation>Ganancias al normalizar</translation>
  </message>
  <message>
   <source>Gate bias</source>
   <translation>Sesgo de compuertas</translation>
  </message>
  <message>
   <source>Gate matrix</source>
   <translation>Matriz de compuertas</translation>
  </message>
  <message>
   <source>Gate the hidden units</source>
   <translation>Unidades con compuerta</translation>
  </message>
  <message>
   <source>Gated</source>
   <translation>Compuerta</translation>
  </message>
  <message>
   <source>Gated units</source>
   <translation>Unidades tras compuerta</translation>
  </message>
  <message>
   <source>Gates</source>
   <translation>Compuertas</translation>
  </message>
  <message>
   <source>Given</source>
   <translation>Datos</translation>
  </message>
  <message>
   <source>Go back</source>
   <translation>Retroceder</translation>
  </message>
  <message>
   <source>Go back through the steps taken</source>
   <translation>Retroceder por los pasos dados</translation>
  </message>
  <message>
   <source>Go back to the cell that you came from</source>
   <translation>Volver a la celda anterior</translation>
  </message>
  <message>
   <source>Go to the strongest head, and then to the next</source>
   <translation>Ir a la cabeza más fuerte, y luego a la siguiente</translation>
  </message>
  <message>
   <source>Goal: %1</source>
   <translation>Objetivo: %1</translation>
  </message>
  <message>
   <source>Going further, and homework</source>
   <translation>Para profundizar, y tareas</translation>
  </message>
  <message>
   <source>HEIC, AVIF and WebP photos cannot be read; save it as JPEG or PNG</source>
   <translation>no se pueden leer fotos HEIC, AVIF ni WebP; guárdala como JPEG o PNG</translation>
  </message>
  <message>
   <source>HF_ENDPOINT must be an address that starts with https:// or http://</source>
   <translation>HF_ENDPOINT debe ser una dirección que empiece por https:// o http://</translation>
  </message>
  <message>
   <source>HTTP %1</source>
   <translation>HTTP %1</translation>
  </message>
  <message>
   <source>Hatched cells are masked: they are 0.</source>
   <translation>Las celdas rayadas están enmascaradas: valen 0.</translation>
  </message>
  <message>
   <source>Head</source>
   <translation>Cabeza</translation>
  </message>
  <message>
   <source>Head %1</source>
   <translation>Cabeza %1</translation>
  </message>
  <message>
   <source>Head width</source>
   <translation>Ancho de cabeza</translation>
  </message>
  <message>
   <source>Heading</source>
   <translation>Encabezado</translation>
  </message>
  <message>
   <source>Headings</source>
   <translation>Encabezados</translation>
  </message>
  <message>
   <source>Heads</source>
   <translation>Cabezas</translation>
  </message>
  <message>
   <source>Heads %1–%2 of %3</source>
   <translation>Cabezas %1–%2 de %3</translation>
  </message>
  <message>
   <source>Heads side by side</source>
   <translation>Cabezas concatenadas</translation>
  </message>
  <message>
   <source>Heatmap: %1</source>
   <translation>Mapa de calor: %1</translation>
  </message>
  <message>
   <source>Height</source>
   <translation>Alto</translation>
  </message>
  <message>
   <source>Here the tokens move along with the numbers that they have. The model itself would read the moved text afresh.</source>
   <translation>Aquí los tokens se desplazan con los números que ya tienen. El modelo real leería de nuevo el texto desplazado.</translation>
  </message>
  <message>
   <source>Here, turn back: use −θ.</source>
   <translation>Aquí, gira al revés: usa −θ.</translation>
  </message>
  <message>
   <source>Hidden</source>
   <translation>Ocultas</translation>
  </message>
  <message>
   <source>Hidden and changed</source>
   <translation>Oculto y cambiado</translation>
  </message>
  <message>
   <source>Hidden units</source>
   <translation>Unidades ocultas</translation>
  </message>
  <message>
   <source>Hide</source>
   <translation>Ocultar</translation>
  </message>
  <message>
   <source>Hide a row, a column or a matrix</source>
   <translation>Ocultar una fila, una columna o una matriz</translation>
  </message>
  <message>
   <source>Hide this number</source>
   <translation>Ocultar este número</translation>
  </message>
  <message>
   <source>Highest value</source>
   <translation>Valor máximo</translation>
  </message>
  <message>
   <source>Highlighter</source>
   <translation>Resaltador</translation>
  </message>
  <message>
   <source>Hint</source>
   <translation>Pista</translation>
  </message>
  <message>
   <source>How loaded weights are stored; out-in is PyTorch’s. Square arrays need it</source>
   <translation>Cómo están guardados los pesos cargados; PyTorch usa out-in. Obligatorio con arrays cuadrados</translation>
  </message>
  <message>
   <source>How many heads a loaded nn.MultiheadAttention has</source>
   <translation>Cuántas cabezas tiene el nn.MultiheadAttention cargado</translation>
  </message>
  <message>
   <source>How many tokens to write; %1 by default</source>
   <translation>Cuántos tokens escribir; %1 por defecto</translation>
  </message>
  <message>
   <source>How well does it foresee each word?</source>
   <translation>¿Con qué acierto predice cada palabra?</translation>
  </message>
  <message>
   <source>If the queries are the newest tokens, set the query offset to %1.</source>
   <translation>Si las consultas son los tokens más recientes, pon el desfase de las consultas en %1.</translation>
  </message>
  <message>
   <source>Image</source>
   <translation>Imagen</translation>
  </message>
  <message>
   <source>Import</source>
   <translation>Importar</translation>
  </message>
  <message numerus="yes">
   <source>In %n {step|steps}, the loss has fallen from %1 to %2.</source>
   <translation>
    <numerusform>En %n paso, la pérdida bajó de %1 a %2.</numerusform>
    <numerusform>En %n pasos, la pérdida bajó de %1 a %2.</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>In %n {step|steps}, the loss has risen from %1 to %2.</source>
   <translation>
    <numerusform>En %n paso, la pérdida subió de %1 a %2.</numerusform>
    <numerusform>En %n pasos, la pérdida subió de %1 a %2.</numerusform>
   </translation>
  </message>
  <message>
   <source>In each head</source>
   <translation>En cada cabeza</translation>
  </message>
  <message>
   <source>In pixels, %1 to %2 a side (default 1920x1080)</source>
   <translation>En píxeles, de %1 a %2 por lado (1920x1080 por defecto)</translation>
  </message>
  <message>
   <source>In the file</source>
   <translation>En el archivo</translation>
  </message>
  <message>
   <source>In the mask</source>
   <translation>En la máscara</translation>
  </message>
  <message>
   <source>In the preamble: %1</source>
   <translation>En el preámbulo: %1</translation>
  </message>
  <message>
   <source>In the scene</source>
   <translation>En la escena</translation>
  </message>
  <message>
   <source>In this challenge only its own sliders move.</source>
   <translation>En este reto solo se mueven sus propios deslizadores.</translation>
  </message>
  <message>
   <source>In this challenge the numbers stay as they are.</source>
   <translation>En este reto, los números no cambian.</translation>
  </message>
  <message>
   <source>Induction</source>
   <translation>Inducción</translation>
  </message>
  <message>
   <source>Induction needs a text in which tokens repeat.</source>
   <translation>La inducción necesita un texto con tokens repetidos.</translation>
  </message>
  <message>
   <source>Input</source>
   <translation>Entrada</translation>
  </message>
  <message>
   <source>Inputs that may move</source>
   <translation>Entradas que se pueden mover</translation>
  </message>
  <message>
   <source>Insert a formula</source>
   <translation>Insertar una fórmula</translation>
  </message>
  <message>
   <source>Insert a name</source>
   <translation>Insertar un nombre</translation>
  </message>
  <message>
   <source>Insert the selected number</source>
   <translation>Insertar el número seleccionado</translation>
  </message>
  <message>
   <source>Instead, print a link that opens the scene in the browser version there</source>
   <translation>En su lugar, muestra un enlace que abre la escena en la versión web de esa dirección</translation>
  </message>
  <message>
   <source>Is the cache right?</source>
   <translation>¿Acierta la caché?</translation>
  </message>
  <message>
   <source>It can be solved with these sliders.</source>
   <translation>Se puede resolver con estos deslizadores.</translation>
  </message>
  <message>
   <source>It depends only on the place in the sequence, counted from 0.</source>
   <translation>Solo depende de la posición en la secuencia, contada desde 0.</translation>
  </message>
  <message>
   <source>It gives more than half to the right word in %1 of %2 places.</source>
   <translation>Da más de la mitad a la palabra correcta en %1 de %2 posiciones.</translation>
  </message>
  <message>
   <source>It learns from here on, in a loop.</source>
   <translation>Aprende desde aquí, en bucle.</translation>
  </message>
  <message>
   <source>It plays beat by beat, in a loop.</source>
   <translation>Avanza fase a fase, en bucle.</translation>
  </message>
  <message>
   <source>It will be kept in %1, and works offline from then on.</source>
   <translation>Se guardará en %1, y desde entonces funcionará sin conexión.</translation>
  </message>
  <message>
   <source>Its columns have no names and were taken in order.</source>
   <translation>Sus columnas no tienen nombre y se tomaron en orden.</translation>
  </message>
  <message>
   <source>Its columns have none of the names %1 and were taken in order.</source>
   <translation>Sus columnas no tienen ninguno de los nombres %1 y se tomaron en orden.</translation>
  </message>
  <message>
   <source>Its columns were matched by name.</source>
   <translation>Sus columnas se emparejaron por nombre.</translation>
  </message>
  <message>
   <source>Its next beat, or the one before</source>
   <translation>Su fase siguiente, o la anterior</translation>
  </message>
  <message>
   <source>Its one row holds for every query.</source>
   <translation>Su única fila vale para todas las consultas.</translation>
  </message>
  <message>
   <source>Its own scene</source>
   <translation>Escena propia</translation>
  </message>
  <message>
   <source>Its own scene: layer %1, “%2”</source>
   <translation>Escena propia: capa %1, «%2»</translation>
  </message>
  <message>
   <source>Its rows do not all add up to 1, and were left as they are.</source>
   <translation>No todas sus filas suman 1; se dejaron como están.</translation>
  </message>
  <message>
   <source>Its rows have no names and were taken in order.</source>
   <translation>Sus filas no tienen nombre y se tomaron en orden.</translation>
  </message>
  <message>
   <source>Its rows have none of the names %1 and were taken in order.</source>
   <translation>Sus filas no tienen ninguno de los nombres %1 y se tomaron en orden.</translation>
  </message>
  <message>
   <source>Its rows were matched by name.</source>
   <translation>Sus filas se emparejaron por nombre.</translation>
  </message>
  <message>
   <source>Join them tip to tail</source>
   <translation>Ponlos uno tras otro</translation>
  </message>
  <message>
   <source>Keep %1 hidden</source>
   <translation>No revelar %1</translation>
  </message>
  <message>
   <source>Keep Changes</source>
   <translation>Conservar cambios</translation>
  </message>
  <message>
   <source>Keep changes</source>
   <translation>Conservar cambios</translation>
  </message>
  <message>
   <source>Keep it</source>
   <translation>Conservar</translation>
  </message>
  <message>
   <source>Keep only the attention weights, to %1 decimals, for a very small file</source>
   <translation>Conserva solo los pesos de atención, con %1 decimales, para un archivo muy pequeño</translation>
  </message>
  <message>
   <source>Keep the present numbers, and show how later ones differ</source>
   <translation>Conservar los números actuales y mostrar en qué difieren los siguientes</translation>
  </message>
  <message>
   <source>Keep what was changed live</source>
   <translation>Conservar lo cambiado en vivo</translation>
  </message>
  <message>
   <source>Keep writing</source>
   <translation>Continuar</translation>
  </message>
  <message>
   <source>Kept</source>
   <translation>Incluida</translation>
  </message>
  <message>
   <source>Key %1</source>
   <translation>%1 de claves</translation>
  </message>
  <message>
   <source>Key Groups</source>
   <translation>Grupos de claves</translation>
  </message>
  <message>
   <source>Key bias</source>
   <translation>Sesgo de claves</translation>
  </message>
  <message>
   <source>Key groups</source>
   <translation>Grupos de claves</translation>
  </message>
  <message>
   <source>Key matrix</source>
   <translation>Matriz de claves</translation>
  </message>
  <message>
   <source>Key norm’s gain</source>
   <translation>Ganancia (norm. de claves)</translation>
  </message>
  <message>
   <source>Key norm’s spread</source>
   <translation>Dispersión (norm. de claves)</translation>
  </message>
  <message>
   <source>Key, page %1</source>
   <translation>Solucionario, página %1</translation>
  </message>
  <message>
   <source>Keys</source>
   <translation>Claves</translation>
  </message>
  <message>
   <source>Keys</source>
   <comment>on a keyboard</comment>
   <translation>Teclas</translation>
  </message>
  <message>
   <source>Keys after</source>
   <translation>Claves después</translation>
  </message>
  <message>
   <source>Keys and values now come from other tokens (cross-attention).</source>
   <translation>Las claves y los valores proceden ahora de otros tokens (atención cruzada).</translation>
  </message>
  <message>
   <source>Keys before</source>
   <translation>Claves antes</translation>
  </message>
  <message>
   <source>L%1, H%2</source>
   <translation>L%1, H%2</translation>
  </message>
  <message>
   <source>Last step</source>
   <translation>Último paso</translation>
  </message>
  <message>
   <source>Last token: %1</source>
   <translation>Último token: %1</translation>
  </message>
  <message>
   <source>Lay them end to end</source>
   <translation>Pon los resultados uno tras otro</translation>
  </message>
  <message>
   <source>Layer</source>
   <translation>Capa</translation>
  </message>
  <message>
   <source>Layer %1</source>
   <translation>Capa %1</translation>
  </message>
  <message>
   <source>Layer %1, all heads</source>
   <translation>Capa %1, todas las cabezas</translation>
  </message>
  <message>
   <source>Layer %1, head %2</source>
   <translation>Capa %1, cabeza %2</translation>
  </message>
  <message>
   <source>Layer after layer</source>
   <translation>Capa tras capa</translation>
  </message>
  <message>
   <source>Layer input</source>
   <translation>Entrada de la capa</translation>
  </message>
  <message>
   <source>Layer on show</source>
   <translation>Capa visible</translation>
  </message>
  <message>
   <source>Layers</source>
   <translation>Capas</translation>
  </message>
  <message>
   <source>Learn</source>
   <translation>Aprender</translation>
  </message>
  <message numerus="yes">
   <source>Learn for %n {step|steps}</source>
   <translation>
    <numerusform>Aprender durante %n paso</numerusform>
    <numerusform>Aprender durante %n pasos</numerusform>
   </translation>
  </message>
  <message>
   <source>Learn: %1</source>
   <translation>Aprender: %1</translation>
  </message>
  <message>
   <source>Learning</source>
   <translation>Aprendizaje</translation>
  </message>
  <message>
   <source>Leave</source>
   <translation>Salir</translation>
  </message>
  <message>
   <source>Leave blank</source>
   <translation>Dejar en blanco</translation>
  </message>
  <message>
   <source>Leave it</source>
   <translation>Dejarlo así</translation>
  </message>
  <message>
   <source>Leave out the background</source>
   <translation>Omite el fondo</translation>
  </message>
  <message>
   <source>Leave out the colour bar</source>
   <translation>Omite la barra de color</translation>
  </message>
  <message>
   <source>Leave out the first key, where heads rest when they find nothing</source>
   <translation>Excluir la primera clave, adonde van las cabezas cuando no encuentran nada</translation>
  </message>
  <message>
   <source>Leave out the formula</source>
   <translation>Omite la fórmula</translation>
  </message>
  <message>
   <source>Leave out the keys that stand for no text, such as [SEP]</source>
   <translation>Excluir las claves que no representan texto, como [SEP]</translation>
  </message>
  <message>
   <source>Leave out the numbers</source>
   <translation>Omite los números</translation>
  </message>
  <message>
   <source>Leave out the selection</source>
   <translation>Omite la selección</translation>
  </message>
  <message>
   <source>Leave out the sentences</source>
   <translation>Omite las frases</translation>
  </message>
  <message>
   <source>Leave out the title</source>
   <translation>Omite el título</translation>
  </message>
  <message>
   <source>Leave the first key, or markers such as [SEP], out of the weights; repeatable</source>
   <translation>Excluye de los pesos la primera clave, o marcadores como [SEP]; repetible</translation>
  </message>
  <message>
   <source>Lecture 1: What attention does</source>
   <translation>Clase 1: Qué hace la atención</translation>
  </message>
  <message>
   <source>Lecture 2: Masks, heads and word order</source>
   <translation>Clase 2: Máscaras, cabezas y orden de las palabras</translation>
  </message>
  <message>
   <source>Lecture 3: The transformer, and how it learns</source>
   <translation>Clase 3: El transformer y cómo aprende</translation>
  </message>
  <message>
   <source>Lesson</source>
   <translation>Lección</translation>
  </message>
  <message>
   <source>Lesson Title</source>
   <translation>Título de la lección</translation>
  </message>
  <message>
   <source>Lesson title</source>
   <translation>Título de la lección</translation>
  </message>
  <message>
   <source>Letter</source>
   <translation>Carta</translation>
  </message>
  <message>
   <source>Licences</source>
   <translation>Licencias</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>Claro</translation>
  </message>
  <message>
   <source>Light by default; print survives a grey photocopy</source>
   <translation>Claro por defecto; print resiste una fotocopia en gris</translation>
  </message>
  <message>
   <source>Likeliest</source>
   <translation>Más probable</translation>
  </message>
  <message>
   <source>Likeliest next tokens</source>
   <translation>Tokens siguientes más probables</translation>
  </message>
  <message>
   <source>Lines</source>
   <translation>Líneas</translation>
  </message>
  <message>
   <source>List the built-in scenes</source>
   <translation>Enumera las escenas incluidas</translation>
  </message>
  <message>
   <source>List the other scene options too</source>
   <translation>Mostrar también las demás opciones de la escena</translation>
  </message>
  <message>
   <source>Live only until kept</source>
   <translation>Cambios aún sin conservar</translation>
  </message>
  <message>
   <source>Loading %1…</source>
   <translation>Cargando %1…</translation>
  </message>
  <message>
   <source>Logits</source>
   <translation>Logits</translation>
  </message>
  <message>
   <source>Looking for a solution…</source>
   <translation>Buscando una solución…</translation>
  </message>
  <message>
   <source>Loss</source>
   <translation>Pérdida</translation>
  </message>
  <message numerus="yes">
   <source>Loss %1 → %2 in %n {step|steps}</source>
   <translation>
    <numerusform>Pérdida %1 → %2 en %n paso</numerusform>
    <numerusform>Pérdida %1 → %2 en %n pasos</numerusform>
   </translation>
  </message>
  <message>
   <source>Low sharpens the chances, and high flattens them</source>
   <translation>Si es baja, concentra las probabilidades; si es alta, las iguala</translation>
  </message>
  <message>
   <source>Lower far scores (ALiBi)</source>
   <translation>Penalizar la distancia (ALiBi)</translation>
  </message>
  <message>
   <source>Lowest value</source>
   <translation>Valor mínimo</translation>
  </message>
  <message>
   <source>Make a C&amp;hallenge from This View…</source>
   <translation>Crear un reto con esta &amp;vista…</translation>
  </message>
  <message>
   <source>Make a head’s output 0; repeatable</source>
   <translation>Pone a 0 la salida de una cabeza; repetible</translation>
  </message>
  <message>
   <source>Make them part of this step</source>
   <translation>Incorporarlos a este paso</translation>
  </message>
  <message>
   <source>Make what is left of each row add up to 1</source>
   <translation>Hacer que lo que queda de cada fila sume 1</translation>
  </message>
  <message>
   <source>Making a query, in motion</source>
   <translation>Crear una consulta, en movimiento</translation>
  </message>
  <message>
   <source>Making a score, in motion</source>
   <translation>Crear una puntuación, en movimiento</translation>
  </message>
  <message>
   <source>Manual</source>
   <translation>Manual</translation>
  </message>
  <message>
   <source>Many heads give the end marker much weight. A row must add up to one even when a head finds nothing it wants, and every text has this marker, so the spare weight rests there.</source>
   <translation>Muchas cabezas dan mucho peso al marcador de fin. Una fila debe sumar uno aunque la cabeza no encuentre lo que busca, y todo texto tiene ese marcador, así que el peso sobrante va a parar ahí.</translation>
  </message>
  <message>
   <source>Many heads give the first token much weight. A row must add up to one even when a head finds nothing it wants, and every token can see the first, so the spare weight rests there.</source>
   <translation>Muchas cabezas dan mucho peso al primer token. Una fila debe sumar uno aunque la cabeza no encuentre lo que busca, y todos los tokens ven el primero, así que el peso sobrante va a parar ahí.</translation>
  </message>
  <message>
   <source>Many heads give the markers around the text much weight. A row must add up to one even when a head finds nothing it wants, and every text has these markers, so the spare weight rests there.</source>
   <translation>Muchas cabezas dan mucho peso a los marcadores que rodean el texto. Una fila debe sumar uno aunque la cabeza no encuentre lo que busca, y todo texto tiene esos marcadores, así que el peso sobrante va a parar ahí.</translation>
  </message>
  <message>
   <source>Mark Answers</source>
   <translation>Corregir respuestas</translation>
  </message>
  <message>
   <source>Marking…</source>
   <translation>Corrigiendo…</translation>
  </message>
  <message>
   <source>Marks</source>
   <translation>Calificaciones</translation>
  </message>
  <message>
   <source>Mask</source>
   <translation>Máscara</translation>
  </message>
  <message>
   <source>Mask or unmask a score or weight</source>
   <translation>Poner o quitar la máscara a una puntuación o un peso</translation>
  </message>
  <message>
   <source>Mathematics goes between dollars, as in %1</source>
   <translation>Las fórmulas van entre signos de dólar, como en %1</translation>
  </message>
  <message>
   <source>Matrices</source>
   <translation>Matrices</translation>
  </message>
  <message>
   <source>Mean of the heads</source>
   <translation>Media de las cabezas</translation>
  </message>
  <message>
   <source>Meaning of %1</source>
   <translation>Significado de %1</translation>
  </message>
  <message>
   <source>Menu</source>
   <translation>Menú</translation>
  </message>
  <message>
   <source>Merge the pieces of each word: their weights are added as keys and averaged as queries</source>
   <translation>Une los fragmentos de cada palabra: sus pesos se suman como claves y se promedian como consultas</translation>
  </message>
  <message>
   <source>Model Folder</source>
   <translation>Carpeta del modelo</translation>
  </message>
  <message>
   <source>Models</source>
   <translation>Modelos</translation>
  </message>
  <message>
   <source>More</source>
   <translation>Más</translation>
  </message>
  <message>
   <source>More Expor&amp;ts</source>
   <translation>Más expor&amp;taciones</translation>
  </message>
  <message>
   <source>More scene options</source>
   <translation>Más opciones de la escena</translation>
  </message>
  <message>
   <source>More than one row is named %1.</source>
   <translation>Más de una fila se llama %1.</translation>
  </message>
  <message>
   <source>Motion</source>
   <translation>Animación</translation>
  </message>
  <message>
   <source>Move</source>
   <translation>Mover</translation>
  </message>
  <message>
   <source>Move %1 &amp;down</source>
   <translation>Mover %1 hacia a&amp;bajo</translation>
  </message>
  <message>
   <source>Move %1 &amp;up</source>
   <translation>Mover %1 &amp;hacia arriba</translation>
  </message>
  <message>
   <source>Move Step</source>
   <translation>Mover paso</translation>
  </message>
  <message>
   <source>Move a slider, or click anyone.</source>
   <translation>Mueve un deslizador o haz clic en alguien.</translation>
  </message>
  <message>
   <source>Move along</source>
   <translation>Desplazarse</translation>
  </message>
  <message>
   <source>Move another slider to sweep that one.</source>
   <translation>Mueve otro deslizador para variar ese.</translation>
  </message>
  <message>
   <source>Move every token along by this many places</source>
   <translation>Desplaza todos los tokens este número de posiciones</translation>
  </message>
  <message>
   <source>Move step down</source>
   <translation>Bajar el paso</translation>
  </message>
  <message>
   <source>Move step up</source>
   <translation>Subir el paso</translation>
  </message>
  <message>
   <source>Move that cell or slider</source>
   <translation>Mover esa celda o deslizador</translation>
  </message>
  <message>
   <source>Move the selection</source>
   <translation>Mover la selección</translation>
  </message>
  <message>
   <source>Move the selection, or the focused slider</source>
   <translation>Mover la selección, o el deslizador activo</translation>
  </message>
  <message>
   <source>Move to the next heatmap</source>
   <translation>Pasar al siguiente mapa de calor</translation>
  </message>
  <message>
   <source>Moved furthest from their own value: %1 (a distance of %2). Moved least: %3 (%4).</source>
   <translation>Más lejos de su propio valor: %1 (a una distancia de %2). Más cerca: %3 (%4).</translation>
  </message>
  <message>
   <source>Multiply a column of %1 by a column of %2, term by term, and add.</source>
   <translation>Multiplica una columna de %1 por una columna de %2, término a término, y suma.</translation>
  </message>
  <message>
   <source>Multiply a query and a key entry by entry, then add.</source>
   <translation>Multiplica una consulta y una clave componente a componente, y suma.</translation>
  </message>
  <message>
   <source>Multiply a row by a column, term by term, and add.</source>
   <translation>Multiplica una fila por una columna, término a término, y suma.</translation>
  </message>
  <message>
   <source>Multiply a row of %1 by a row of %2, term by term, and add.</source>
   <translation>Multiplica una fila de %1 por una fila de %2, término a término, y suma.</translation>
  </message>
  <message>
   <source>Multiply by the column’s gain.</source>
   <translation>Multiplica por la ganancia de la columna.</translation>
  </message>
  <message>
   <source>Multiply cell by cell.</source>
   <translation>Multiplica celda a celda.</translation>
  </message>
  <message>
   <source>Multiply each pair</source>
   <translation>Multiplica cada par</translation>
  </message>
  <message>
   <source>Multiply each value by its weight, then add.</source>
   <translation>Multiplica cada valor por su peso y suma.</translation>
  </message>
  <message>
   <source>Multiply-adds for the last token</source>
   <translation>Multiplicaciones-suma del último token</translation>
  </message>
  <message>
   <source>Multiply-adds in one pass</source>
   <translation>Multiplicaciones-suma por pasada</translation>
  </message>
  <message>
   <source>N&amp;ouns</source>
   <translation>S&amp;ustantivos</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>Nombre</translation>
  </message>
  <message>
   <source>Name</source>
   <comment>a column’s role</comment>
   <translation>Nombre</translation>
  </message>
  <message>
   <source>Name of %1 %2</source>
   <extracomment>%1 is the scene's own word for a row or column, such as "person", and %2 its number.</extracomment>
   <translation>Nombre de %1 %2</translation>
  </message>
  <message>
   <source>Name of K column %1</source>
   <translation>Nombre de la columna %1 de K</translation>
  </message>
  <message>
   <source>Name of Q column %1</source>
   <translation>Nombre de la columna %1 de Q</translation>
  </message>
  <message>
   <source>Name of head %1</source>
   <translation>Nombre de la cabeza %1</translation>
  </message>
  <message>
   <source>Ne&amp;w Lesson</source>
   <translation>N&amp;ueva lección</translation>
  </message>
  <message>
   <source>Near enough is within</source>
   <translation>Margen de error admitido</translation>
  </message>
  <message>
   <source>Neutral Words</source>
   <translation>Palabras neutras</translation>
  </message>
  <message>
   <source>New</source>
   <translation>Renovar</translation>
  </message>
  <message>
   <source>New Lesson</source>
   <translation>Nueva lección</translation>
  </message>
  <message>
   <source>New Scene</source>
   <translation>Nueva escena</translation>
  </message>
  <message>
   <source>New to attention?</source>
   <translation>¿Primera vez con la atención?</translation>
  </message>
  <message>
   <source>New value</source>
   <translation>Valor nuevo</translation>
  </message>
  <message>
   <source>Next</source>
   <translation>Siguiente</translation>
  </message>
  <message>
   <source>Next</source>
   <comment>a matrix in a formula</comment>
   <extracomment>The probabilities of the next word.</extracomment>
   <translation>Siguiente</translation>
  </message>
  <message>
   <source>Next La&amp;yer</source>
   <translation>Capa s&amp;iguiente</translation>
  </message>
  <message>
   <source>Next Pa&amp;rt of the Window</source>
   <translation>&amp;Siguiente parte de la ventana</translation>
  </message>
  <message>
   <source>Next beat</source>
   <translation>Fase siguiente</translation>
  </message>
  <message>
   <source>Next lesson</source>
   <translation>Siguiente lección</translation>
  </message>
  <message>
   <source>Next page</source>
   <translation>Página siguiente</translation>
  </message>
  <message>
   <source>Next strongest</source>
   <translation>La siguiente</translation>
  </message>
  <message>
   <source>Next token</source>
   <translation>Token siguiente</translation>
  </message>
  <message>
   <source>Next word</source>
   <translation>Palabra siguiente</translation>
  </message>
  <message>
   <source>Next-word probabilities</source>
   <translation>Probabilidad de cada palabra</translation>
  </message>
  <message>
   <source>Next: a reveal</source>
   <translation>Sigue: revelar</translation>
  </message>
  <message>
   <source>Next: step %1</source>
   <translation>Sigue: paso %1</translation>
  </message>
  <message>
   <source>No head reads X any more, so it was removed.</source>
   <translation>Ninguna cabeza lee ya X, así que se eliminó.</translation>
  </message>
  <message>
   <source>No installed font has the %1 in %2, so they are drawn as boxes. Install one that does, such as one of the Noto fonts.</source>
   <translation>Ninguna fuente instalada tiene los caracteres (%1) de %2, así que se dibujan como recuadros. Instala una que los tenga, como las fuentes Noto.</translation>
  </message>
  <message>
   <source>No link was made.</source>
   <translation>No se creó ningún enlace.</translation>
  </message>
  <message>
   <source>No native speaker has checked them, so expect mistakes. The manual is in English only.

To correct a text or add a language, edit the files in the folder “translations” of the source code with Qt Linguist. The page “Translating” of the manual has the steps.</source>
   <translation>Ningún hablante nativo las ha revisado, así que puede haber errores. El manual solo está en inglés.

Para corregir un texto o añadir un idioma, edita con Qt Linguist los archivos de la carpeta «translations» del código fuente. La página «Translating» del manual explica los pasos.</translation>
  </message>
  <message>
   <source>No one named these features; the model learnt them.</source>
   <translation>Nadie puso nombre a estas características; el modelo las aprendió.</translation>
  </message>
  <message>
   <source>No page has that.</source>
   <translation>No aparece en ninguna página.</translation>
  </message>
  <message>
   <source>No recent files</source>
   <translation>No hay archivos recientes</translation>
  </message>
  <message numerus="yes">
   <source>No solution was found for the {challenge in step|challenges in steps} %1.</source>
   <translation>
    <numerusform>No se encontró ninguna solución para el reto del paso %1.</numerusform>
    <numerusform>No se encontró ninguna solución para los retos de los pasos %1.</numerusform>
   </translation>
  </message>
  <message>
   <source>No solution was found. Try more inputs, a wider range or a larger tolerance.</source>
   <translation>No se encontró solución. Prueba con más entradas, un rango más amplio o más tolerancia.</translation>
  </message>
  <message>
   <source>No weight moved, but outputs did: that of %1 on %2 from %3 to %4.</source>
   <translation>No cambió ningún peso, pero sí las salidas: la de %1 en %2, de %3 a %4.</translation>
  </message>
  <message>
   <source>No weight moved. The output of %1 on %2 moved most, from %3 to %4.</source>
   <translation>Ningún peso cambió. La salida de %1 en %2 es la que más cambió: de %3 a %4.</translation>
  </message>
  <message>
   <source>No weight or output has moved.</source>
   <translation>No ha cambiado ningún peso ni salida.</translation>
  </message>
  <message>
   <source>Nobody chooses a real model’s matrices. It learns them from a goal.</source>
   <translation>Nadie elige las matrices de un modelo real. Las aprende a partir de un objetivo.</translation>
  </message>
  <message>
   <source>Nobody has arrived, and the cache is empty.</source>
   <translation>No ha llegado nadie, y la caché está vacía.</translation>
  </message>
  <message>
   <source>Nobody may hear a token that arrives later, so a newcomer changes no earlier result.</source>
   <translation>Nadie puede oír a un token posterior, así que quien llega no cambia ningún resultado anterior.</translation>
  </message>
  <message>
   <source>None: this model starts on a picture</source>
   <translation>Ninguna: este modelo parte de una imagen</translation>
  </message>
  <message>
   <source>None: title, points or picture</source>
   <translation>Ninguna: título, puntos o imagen</translation>
  </message>
  <message>
   <source>Norm</source>
   <translation>Normalización</translation>
  </message>
  <message>
   <source>Norm after</source>
   <translation>Normalizar después</translation>
  </message>
  <message>
   <source>Norm before</source>
   <translation>Normalizar antes</translation>
  </message>
  <message>
   <source>Norm the queries and keys</source>
   <translation>Normalizar consultas y claves</translation>
  </message>
  <message>
   <source>Normed keys</source>
   <translation>Claves normalizadas</translation>
  </message>
  <message>
   <source>Normed queries</source>
   <translation>Consultas normalizadas</translation>
  </message>
  <message>
   <source>Not changed: %1</source>
   <translation>Sin cambios: %1</translation>
  </message>
  <message>
   <source>Not changed: %1.</source>
   <translation>Sin cambios: %1.</translation>
  </message>
  <message>
   <source>Not downloaded</source>
   <translation>Sin descargar</translation>
  </message>
  <message>
   <source>Not now</source>
   <translation>Ahora no</translation>
  </message>
  <message>
   <source>Not ready: %1.</source>
   <translation>No está listo: %1.</translation>
  </message>
  <message>
   <source>Not yet: %1 is too few</source>
   <translation>Aún no: %1 es poco</translation>
  </message>
  <message>
   <source>Not yet: %1 is too many</source>
   <translation>Aún no: %1 es demasiado</translation>
  </message>
  <message>
   <source>Not yet: off by %1; get within %2</source>
   <translation>Aún no: estás a %1; el margen es %2</translation>
  </message>
  <message>
   <source>Notes</source>
   <translation>Notas</translation>
  </message>
  <message>
   <source>Nothing is turned. Each head has learnt a bias for each distance, which moving along does not change.</source>
   <translation>No gira nada. Cada cabeza aprendió un sesgo para cada distancia, que no cambia al desplazarse.</translation>
  </message>
  <message>
   <source>Nothing is turned. Only the bias of each pair can say who sits where.</source>
   <translation>No gira nada. Solo el sesgo de cada par puede decir quién se sienta dónde.</translation>
  </message>
  <message>
   <source>Nothing more needs to move.</source>
   <translation>No hace falta mover nada más.</translation>
  </message>
  <message>
   <source>Nothing moves in this challenge. Work the number out, and type it as your count.</source>
   <translation>En este reto no se mueve nada. Calcula el número y escríbelo como tu recuento.</translation>
  </message>
  <message>
   <source>Nothing that learns in this head bears on the loss.</source>
   <translation>Nada de lo que aprende en esta cabeza influye en la pérdida.</translation>
  </message>
  <message>
   <source>Nothing was exported.</source>
   <translation>No se exportó nada.</translation>
  </message>
  <message>
   <source>Numbers</source>
   <translation>Números</translation>
  </message>
  <message>
   <source>OPTIONS</source>
   <translation>OPCIONES</translation>
  </message>
  <message>
   <source>Of the d columns, pair i = 0, 1, … is the columns 2i + 1 and 2i + 2.</source>
   <translation>De las d columnas, el par i = 0, 1, … lo forman las columnas 2i + 1 y 2i + 2.</translation>
  </message>
  <message>
   <source>Of the d columns, pair i = 0, 1, … is the columns i + 1 and i + 1 + d/2.</source>
   <translation>De las d columnas, el par i = 0, 1, … lo forman las columnas i + 1 e i + 1 + d/2.</translation>
  </message>
  <message>
   <source>Of the sheets %1, only %2 was read.</source>
   <translation>De las hojas %1, solo se leyó %2.</translation>
  </message>
  <message numerus="yes">
   <source>On %n {page|pages}. Enter goes to the next place.</source>
   <translation>
    <numerusform>En %n página. Intro va a la siguiente coincidencia.</numerusform>
    <numerusform>En %n páginas. Intro va a la siguiente coincidencia.</numerusform>
   </translation>
  </message>
  <message>
   <source>On a figure</source>
   <translation>En una figura</translation>
  </message>
  <message>
   <source>On a slider</source>
   <translation>En un deslizador</translation>
  </message>
  <message>
   <source>On show: %1 of %2 numbers, %3 of %4 units.</source>
   <translation>A la vista: %1 de %2 números, %3 de %4 unidades.</translation>
  </message>
  <message numerus="yes">
   <source>On show: %1 of %n {number|numbers} in each</source>
   <translation>
    <numerusform>Se ve %1 de %n número en cada uno</numerusform>
    <numerusform>A la vista: %1 de %n números en cada uno</numerusform>
   </translation>
  </message>
  <message>
   <source>On the pages and in the lesson. What you wrote yourself stays.</source>
   <translation>En las páginas y en la lección. Lo que escribiste tú se conserva.</translation>
  </message>
  <message>
   <source>On this machine</source>
   <translation>En este equipo</translation>
  </message>
  <message>
   <source>One &amp;Heatmap</source>
   <translation>Un &amp;mapa de calor</translation>
  </message>
  <message>
   <source>One at a time</source>
   <translation>De uno en uno</translation>
  </message>
  <message>
   <source>One at a time, from the cache</source>
   <translation>De uno en uno, con la caché</translation>
  </message>
  <message>
   <source>One file that students open in a browser, without your notes</source>
   <translation>Un archivo que los estudiantes abren en el navegador, sin tus notas</translation>
  </message>
  <message>
   <source>One layer of a pretrained model: a name such as gpt2, OWNER/NAME or a folder</source>
   <translation>Una capa de un modelo preentrenado: un nombre como gpt2, AUTOR/NOMBRE o una carpeta</translation>
  </message>
  <message>
   <source>One layer of a pretrained transformer</source>
   <translation>Una capa de un transformer preentrenado</translation>
  </message>
  <message>
   <source>One on each line</source>
   <translation>Uno por línea</translation>
  </message>
  <message>
   <source>One pass, from input to output</source>
   <translation>Un recorrido, de la entrada a la salida</translation>
  </message>
  <message>
   <source>One point for each click</source>
   <translation>Un punto por clic</translation>
  </message>
  <message>
   <source>One sentence on each line: up to %1 sentences of %2 words and marks, with %3 different ones in all. The model starts again, untrained.</source>
   <translation>Una frase por línea: hasta %1 frases de %2 palabras y signos, con %3 distintos en total. El modelo empieza de nuevo, sin entrenar.</translation>
  </message>
  <message>
   <source>One step</source>
   <translation>Un paso</translation>
  </message>
  <message>
   <source>One step downhill</source>
   <translation>Un paso cuesta abajo</translation>
  </message>
  <message>
   <source>One step; finer with Shift</source>
   <translation>Un paso; más fino con Mayús</translation>
  </message>
  <message>
   <source>One token at a time</source>
   <translation>Token a token</translation>
  </message>
  <message>
   <source>Only the blocks of this kind are counted, in every layer; not the model’s other two kinds of attention, nor its embeddings.</source>
   <translation>Solo se cuentan los bloques de este tipo, en todas las capas; no los otros dos tipos de atención del modelo ni sus embeddings.</translation>
  </message>
  <message>
   <source>Only the fewest that together have this share take part</source>
   <translation>Solo participan los más probables, hasta sumar esta probabilidad</translation>
  </message>
  <message>
   <source>Only the strongest are drawn.</source>
   <translation>Solo se dibujan las más fuertes.</translation>
  </message>
  <message>
   <source>Only this many of the likeliest take part</source>
   <translation>Solo participa esta cantidad de los más probables</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>Abrir</translation>
  </message>
  <message>
   <source>Open &amp;Model…</source>
   <translation>Abrir &amp;modelo…</translation>
  </message>
  <message>
   <source>Open &amp;Recent</source>
   <translation>Abrir &amp;reciente</translation>
  </message>
  <message>
   <source>Open Model</source>
   <translation>Abrir modelo</translation>
  </message>
  <message>
   <source>Open Scene</source>
   <translation>Abrir escena</translation>
  </message>
  <message>
   <source>Open a page; again for its next view</source>
   <translation>Abrir una página; otra vez, su vista siguiente</translation>
  </message>
  <message>
   <source>Open now</source>
   <translation>Abierto</translation>
  </message>
  <message>
   <source>Open the table, or the flow</source>
   <translation>Abrir la mesa, o el recorrido</translation>
  </message>
  <message>
   <source>Opening…</source>
   <translation>Abriendo…</translation>
  </message>
  <message>
   <source>Operations</source>
   <translation>Operaciones</translation>
  </message>
  <message>
   <source>Optional, with spaces between them</source>
   <translation>Opcional, separados por espacios</translation>
  </message>
  <message>
   <source>Options</source>
   <translation>Opciones</translation>
  </message>
  <message>
   <source>Order</source>
   <translation>Orden</translation>
  </message>
  <message>
   <source>Order: %1</source>
   <translation>Orden: %1</translation>
  </message>
  <message>
   <source>Other mask</source>
   <translation>Otra máscara</translation>
  </message>
  <message>
   <source>Other positions</source>
   <translation>Otras posiciones</translation>
  </message>
  <message>
   <source>Other scaling</source>
   <translation>Otro escalado</translation>
  </message>
  <message>
   <source>Other training sentences for a scene with a vocabulary, one on each line; it starts untrained</source>
   <translation>Otras frases de entrenamiento, una por línea, para una escena con vocabulario; empieza sin entrenar</translation>
  </message>
  <message>
   <source>Otherwise they will be lost.</source>
   <translation>Si no, se perderán.</translation>
  </message>
  <message>
   <source>Out of date: these chances</source>
   <translation>Probabilidades desactualizadas:</translation>
  </message>
  <message>
   <source>Outline a cell and write out its arithmetic</source>
   <translation>Resalta una celda y desarrolla su cálculo</translation>
  </message>
  <message>
   <source>Outlined: before, when “%1” led with %2</source>
   <translation>Contorno: antes, cuando ganaba «%1» con un %2</translation>
  </message>
  <message>
   <source>Output</source>
   <translation>Salida</translation>
  </message>
  <message>
   <source>Output</source>
   <comment>a matrix in a formula</comment>
   <translation>Salida</translation>
  </message>
  <message>
   <source>Output bias</source>
   <translation>Sesgo de salida</translation>
  </message>
  <message>
   <source>Output mixer</source>
   <translation>Matriz de salida</translation>
  </message>
  <message>
   <source>Output written out</source>
   <translation>La salida, desarrollada</translation>
  </message>
  <message>
   <source>Outputs among the values</source>
   <translation>Las salidas entre los valores</translation>
  </message>
  <message>
   <source>Overview</source>
   <translation>Vista general</translation>
  </message>
  <message>
   <source>P&amp;in for Comparison</source>
   <translation>&amp;Fijar para comparar</translation>
  </message>
  <message>
   <source>Padded keys</source>
   <translation>Claves de relleno</translation>
  </message>
  <message>
   <source>Page %1 of %2</source>
   <translation>Página %1 de %2</translation>
  </message>
  <message>
   <source>Page Down</source>
   <translation>Av Pág</translation>
  </message>
  <message>
   <source>Page Up</source>
   <translation>Re Pág</translation>
  </message>
  <message>
   <source>Pages</source>
   <translation>Páginas</translation>
  </message>
  <message>
   <source>Pages of the manual</source>
   <translation>Páginas del manual</translation>
  </message>
  <message>
   <source>Pair neighbouring columns</source>
   <translation>Emparejar columnas vecinas</translation>
  </message>
  <message>
   <source>Pair of patches</source>
   <translation>Par de parches</translation>
  </message>
  <message>
   <source>Pair of words</source>
   <translation>Par de palabras</translation>
  </message>
  <message>
   <source>Paper column</source>
   <translation>Columna de artículo</translation>
  </message>
  <message>
   <source>Parameters</source>
   <translation>Parámetros</translation>
  </message>
  <message>
   <source>Parts of the model’s block that do not fit the new shapes were removed.</source>
   <translation>Se eliminaron las partes del bloque del modelo que no encajan con las nuevas formas.</translation>
  </message>
  <message>
   <source>Paste</source>
   <translation>Pegar</translation>
  </message>
  <message>
   <source>Paste a picture</source>
   <translation>Pegar una imagen</translation>
  </message>
  <message>
   <source>Paste other training sentences, or start again untrained</source>
   <translation>Pegar otras frases de entrenamiento, o empezar de nuevo sin entrenar</translation>
  </message>
  <message>
   <source>Pasted table</source>
   <translation>Tabla pegada</translation>
  </message>
  <message>
   <source>Pause</source>
   <translation>Pausa</translation>
  </message>
  <message>
   <source>Pen</source>
   <translation>Lápiz</translation>
  </message>
  <message>
   <source>Pen, highlighter, eraser</source>
   <translation>Lápiz, resaltador, borrador</translation>
  </message>
  <message>
   <source>Percentages were divided by 100.</source>
   <translation>Los porcentajes se dividieron por 100.</translation>
  </message>
  <message>
   <source>Person %1</source>
   <translation>Persona %1</translation>
  </message>
  <message>
   <source>Photos (*.jpg *.jpeg *.png *.bmp *.gif);;All files (*)</source>
   <translation>Fotos (*.jpg *.jpeg *.png *.bmp *.gif);;Todos los archivos (*)</translation>
  </message>
  <message>
   <source>Picture</source>
   <translation>Imagen</translation>
  </message>
  <message>
   <source>Picture: %1</source>
   <translation>Imagen: %1</translation>
  </message>
  <message>
   <source>Pictures (%1)</source>
   <translation>Imágenes (%1)</translation>
  </message>
  <message>
   <source>Pin for comparison</source>
   <translation>Fijar para comparar</translation>
  </message>
  <message>
   <source>Pinned</source>
   <translation>Fijado</translation>
  </message>
  <message>
   <source>Pixels</source>
   <translation>Píxeles</translation>
  </message>
  <message>
   <source>Plain descent, Adam, or Adam with slow queries and keys</source>
   <translation>Descenso simple, Adam, o Adam con consultas y claves lentas</translation>
  </message>
  <message>
   <source>Plain gradient descent</source>
   <translation>Descenso de gradiente simple</translation>
  </message>
  <message>
   <source>Plane</source>
   <translation>Plano</translation>
  </message>
  <message>
   <source>Play</source>
   <translation>Reproducir</translation>
  </message>
  <message>
   <source>Play again</source>
   <translation>Repetir</translation>
  </message>
  <message>
   <source>Play or pause</source>
   <translation>Reproducir o pausar</translation>
  </message>
  <message>
   <source>Play or pause the figure’s motion</source>
   <translation>Reproducir o pausar la animación de la figura</translation>
  </message>
  <message>
   <source>Play the figure’s motion again</source>
   <translation>Repetir la animación de la figura</translation>
  </message>
  <message>
   <source>Play the figure’s own &amp;motion</source>
   <translation>Usar la &amp;animación de la figura</translation>
  </message>
  <message>
   <source>Playing step %1: %2</source>
   <translation>Mostrando el paso %1: %2</translation>
  </message>
  <message>
   <source>Point at a patch of the photo or click it; in the second picture, a click picks the key.</source>
   <translation>Señala un parche de la foto o haz clic en él; en la segunda imagen, un clic elige la clave.</translation>
  </message>
  <message>
   <source>Point at a word or click it; a second click picks the key.</source>
   <translation>Señala una palabra o haz clic en ella; un segundo clic elige la clave.</translation>
  </message>
  <message>
   <source>Pointer</source>
   <translation>Puntero</translation>
  </message>
  <message>
   <source>Points</source>
   <translation>Puntos</translation>
  </message>
  <message>
   <source>Positions</source>
   <translation>Posiciones</translation>
  </message>
  <message>
   <source>Positions are added to X, and this scene gives Q, K and V directly.</source>
   <translation>Las posiciones se suman a X, y esta escena da Q, K y V directamente.</translation>
  </message>
  <message>
   <source>Positions in the sweep (default %1)</source>
   <translation>Posiciones del barrido (%1 por defecto)</translation>
  </message>
  <message>
   <source>Pre&amp;view</source>
   <translation>&amp;Vista previa</translation>
  </message>
  <message>
   <source>Present</source>
   <translation>Presentar</translation>
  </message>
  <message>
   <source>Present anyway</source>
   <translation>Presentar de todos modos</translation>
  </message>
  <message>
   <source>Present from This &amp;Step</source>
   <translation>Presentar &amp;desde este paso</translation>
  </message>
  <message>
   <source>Presenter – Attention Table</source>
   <translation>Presentador – Attention Table</translation>
  </message>
  <message>
   <source>Presenting</source>
   <translation>Al presentar</translation>
  </message>
  <message>
   <source>Presenting a lesson</source>
   <translation>Presentando una lección</translation>
  </message>
  <message>
   <source>Preview</source>
   <translation>Vista previa</translation>
  </message>
  <message>
   <source>Previous beat</source>
   <translation>Fase anterior</translation>
  </message>
  <message>
   <source>Previous page</source>
   <translation>Página anterior</translation>
  </message>
  <message>
   <source>Previous token</source>
   <translation>Token anterior</translation>
  </message>
  <message>
   <source>Print</source>
   <translation>Impresión</translation>
  </message>
  <message>
   <source>Print every result as JSON, or one stage as a table</source>
   <translation>Muestra todos los resultados en JSON, o una etapa como tabla</translation>
  </message>
  <message>
   <source>Print only this matrix, such as weights, as a labelled table</source>
   <translation>Muestra solo esta matriz, por ejemplo weights, como tabla con etiquetas</translation>
  </message>
  <message>
   <source>Print this help message and exit</source>
   <translation>Muestra esta ayuda y termina</translation>
  </message>
  <message>
   <source>Product</source>
   <translation>Producto</translation>
  </message>
  <message>
   <source>Profiles</source>
   <translation>Perfiles</translation>
  </message>
  <message>
   <source>Profiles with positions</source>
   <translation>Perfiles con posiciones</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>Progreso</translation>
  </message>
  <message>
   <source>Projecting the keys</source>
   <translation>Proyectar las claves</translation>
  </message>
  <message>
   <source>Projecting the queries</source>
   <translation>Proyectar las consultas</translation>
  </message>
  <message>
   <source>Projecting the values</source>
   <translation>Proyectar los valores</translation>
  </message>
  <message>
   <source>Projections</source>
   <translation>Proyecciones</translation>
  </message>
  <message>
   <source>Prompt</source>
   <translation>Prompt</translation>
  </message>
  <message>
   <source>Prose, with live values in {braces}</source>
   <translation>Texto, con valores en vivo entre {llaves}</translation>
  </message>
  <message>
   <source>Put every value and option back where it started</source>
   <translation>Devolver todos los valores y opciones a su estado inicial</translation>
  </message>
  <message>
   <source>Put the lecturer’s notes under each slide</source>
   <translation>Pone las notas del docente bajo cada diapositiva</translation>
  </message>
  <message>
   <source>Put the pen down, or leave</source>
   <translation>Soltar el lápiz, o salir</translation>
  </message>
  <message>
   <source>Put “?” in place of the selected number, for the class to guess. A click reveals it.</source>
   <translation>Pone «?» en lugar del número seleccionado, para que la clase lo adivine. Un clic lo revela.</translation>
  </message>
  <message>
   <source>PyTorch's own files cannot be read; save as .safetensors or .npz</source>
   <translation>no se pueden leer los archivos propios de PyTorch; guarda como .safetensors o .npz</translation>
  </message>
  <message>
   <source>Q, K column</source>
   <translation>columna de Q y K</translation>
  </message>
  <message>
   <source>Queries</source>
   <translation>Consultas</translation>
  </message>
  <message>
   <source>Queries %1–%2 of %3, keys %4–%5 of %6.</source>
   <translation>Consultas %1–%2 de %3, claves %4–%5 de %6.</translation>
  </message>
  <message>
   <source>Queries and keys as arrows</source>
   <translation>Consultas y claves como flechas</translation>
  </message>
  <message>
   <source>Queries are above, and keys below.</source>
   <translation>Las consultas están arriba, y las claves, abajo.</translation>
  </message>
  <message>
   <source>Queries are on the left, and keys on the right.</source>
   <translation>Las consultas están a la izquierda, y las claves, a la derecha.</translation>
  </message>
  <message>
   <source>Queries in columns, zoom and axes</source>
   <translation>Consultas en columnas, zoom y ejes</translation>
  </message>
  <message>
   <source>Query %1</source>
   <extracomment>%1 is a story's word for a weight matrix.</extracomment>
   <translation>%1 de consultas</translation>
  </message>
  <message>
   <source>Query bias</source>
   <translation>Sesgo de consultas</translation>
  </message>
  <message>
   <source>Query matrix</source>
   <translation>Matriz de consultas</translation>
  </message>
  <message>
   <source>Query norm’s gain</source>
   <translation>Ganancia (norm. de consultas)</translation>
  </message>
  <message>
   <source>Query norm’s spread</source>
   <translation>Dispersión (norm. de consultas)</translation>
  </message>
  <message>
   <source>Query offset</source>
   <translation>Desfase de consultas</translation>
  </message>
  <message>
   <source>Raise e to each logit, and divide by the row’s sum of these.</source>
   <translation>Eleva e a cada logit y divide por la suma de esos resultados en la fila.</translation>
  </message>
  <message>
   <source>Raise e to each score</source>
   <translation>Eleva e a cada puntuación</translation>
  </message>
  <message>
   <source>Raise e to the power of each scaled score.</source>
   <translation>Eleva e a cada puntuación escalada.</translation>
  </message>
  <message>
   <source>Raising $e$ to a score makes it positive, and stretches a lead. Laid end to end, the results make one whole, and each key has its share of that.</source>
   <translation>Elevar $e$ a una puntuación da un número positivo y agranda las ventajas. Puestos uno tras otro, los resultados forman un todo, y cada clave tiene su parte.</translation>
  </message>
  <message>
   <source>Random scene, seed %1</source>
   <translation>Escena aleatoria, semilla %1</translation>
  </message>
  <message>
   <source>Randomise</source>
   <translation>Generar al azar</translation>
  </message>
  <message>
   <source>Randomise (seed %1)</source>
   <translation>Generar al azar (semilla %1)</translation>
  </message>
  <message>
   <source>Rate</source>
   <translation>Tasa</translation>
  </message>
  <message>
   <source>Rate %1</source>
   <translation>Tasa %1</translation>
  </message>
  <message>
   <source>Re&amp;name %1</source>
   <extracomment>In this menu, %1 is the scene's own word for a row or column, such as "person".</extracomment>
   <translation>Re&amp;nombrar %1</translation>
  </message>
  <message>
   <source>Re&amp;veal</source>
   <translation>R&amp;evelar</translation>
  </message>
  <message>
   <source>Re&amp;vert</source>
   <translation>Re&amp;vertir</translation>
  </message>
  <message>
   <source>ReLU keeps a positive number and turns any other into 0.</source>
   <translation>ReLU conserva los números positivos y convierte los demás en 0.</translation>
  </message>
  <message>
   <source>Reach targets: %1</source>
   <translation>Alcanzar metas: %1</translation>
  </message>
  <message>
   <source>Read as added to the scores: 0 may attend, and -inf is masked.</source>
   <translation>Se leyó como sumando de las puntuaciones: 0 puede atender y -inf se enmascara.</translation>
  </message>
  <message numerus="yes">
   <source>Read as an nn.MultiheadAttention with %n {head|heads} of width %1.</source>
   <translation>
    <numerusform>Se leyó como un nn.MultiheadAttention con %n cabeza de dimensión %1.</numerusform>
    <numerusform>Se leyó como un nn.MultiheadAttention con %n cabezas de dimensión %1.</numerusform>
   </translation>
  </message>
  <message>
   <source>Read as in × out: the file has a row per input.</source>
   <translation>Se leyó como entrada × salida: el archivo tiene una fila por entrada.</translation>
  </message>
  <message>
   <source>Read as out × in: the file has a row per output.</source>
   <translation>Se leyó como salida × entrada: el archivo tiene una fila por salida.</translation>
  </message>
  <message numerus="yes">
   <source>Read by %n {head|heads}</source>
   <translation>
    <numerusform>La lee %n cabeza</numerusform>
    <numerusform>La leen %n cabezas</numerusform>
   </translation>
  </message>
  <message>
   <source>Read with 1 or true as masked, as in nn.MultiheadAttention.</source>
   <translation>Se leyó 1 o true como enmascarado, como en nn.MultiheadAttention.</translation>
  </message>
  <message>
   <source>Read with 1 or true as “may attend”, as in transformers; nn.MultiheadAttention means the opposite.</source>
   <translation>Se leyó 1 o true como «puede atender», como en transformers; en nn.MultiheadAttention es al revés.</translation>
  </message>
  <message>
   <source>Reading…</source>
   <translation>Leyendo…</translation>
  </message>
  <message>
   <source>Real models</source>
   <translation>Modelos reales</translation>
  </message>
  <message>
   <source>Recap</source>
   <translation>Resumen</translation>
  </message>
  <message>
   <source>Recompute students' answers to a lesson's challenges, as CSV</source>
   <translation>Recalcula las respuestas de los estudiantes a los retos de una lección, en CSV</translation>
  </message>
  <message>
   <source>Reconnect</source>
   <translation>Reconectar</translation>
  </message>
  <message>
   <source>Redo</source>
   <translation>Rehacer</translation>
  </message>
  <message>
   <source>Remarks</source>
   <translation>Observaciones</translation>
  </message>
  <message>
   <source>Remo&amp;ve %1</source>
   <translation>&amp;Quitar %1</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>Quitar</translation>
  </message>
  <message>
   <source>Remove Block</source>
   <translation>Quitar bloque</translation>
  </message>
  <message>
   <source>Remove Head</source>
   <translation>Quitar cabeza</translation>
  </message>
  <message>
   <source>Remove Layer</source>
   <translation>Quitar capa</translation>
  </message>
  <message>
   <source>Remove from Step</source>
   <translation>Quitar del paso</translation>
  </message>
  <message>
   <source>Remove from the step</source>
   <translation>Quitar del paso</translation>
  </message>
  <message>
   <source>Remove line</source>
   <translation>Quitar línea</translation>
  </message>
  <message>
   <source>Remove the Goal</source>
   <translation>Quitar el objetivo</translation>
  </message>
  <message>
   <source>Remove the picture</source>
   <translation>Quitar la imagen</translation>
  </message>
  <message>
   <source>Rename</source>
   <translation>Renombrar</translation>
  </message>
  <message>
   <source>Replace an input, or load weights, mask or attention, from CSV, .xlsx, word vectors, .npy, or FILE:NAME in .npz and .safetensors; repeatable</source>
   <translation>Sustituye una entrada, o carga weights, mask o attention, desde CSV, .xlsx, vectores de palabras, .npy, o ARCHIVO:NOMBRE en .npz y .safetensors; repetible</translation>
  </message>
  <message>
   <source>Replace the file on disk?</source>
   <translation>¿Reemplazar el archivo del disco?</translation>
  </message>
  <message numerus="yes">
   <source>Replace {the existing file|%n existing files}?</source>
   <translation>
    <numerusform>¿Reemplazar el archivo existente?</numerusform>
    <numerusform>¿Reemplazar los %n archivos existentes?</numerusform>
   </translation>
  </message>
  <message>
   <source>Replaces the caption after the last reveal</source>
   <translation>Sustituye al texto cuando todo está revelado</translation>
  </message>
  <message>
   <source>Rescale to 100%</source>
   <translation>Reescalar al 100 %</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>Restablecer</translation>
  </message>
  <message>
   <source>Reset &amp;Everything</source>
   <translation>Restablecer &amp;todo</translation>
  </message>
  <message>
   <source>Reset Everything</source>
   <translation>Restablecer todo</translation>
  </message>
  <message>
   <source>Reset step</source>
   <translation>Reiniciar paso</translation>
  </message>
  <message>
   <source>Reset value</source>
   <translation>Restablecer valor</translation>
  </message>
  <message>
   <source>Reset what was changed live</source>
   <translation>Restablecer lo cambiado en vivo</translation>
  </message>
  <message>
   <source>Restore &amp;Unsaved Work…</source>
   <translation>Recuperar tra&amp;bajo sin guardar…</translation>
  </message>
  <message>
   <source>Restore your unsaved work?

The program ended before the changes to “%1” were saved. The last one was made on %2.</source>
   <translation>¿Recuperar tu trabajo sin guardar?

El programa terminó antes de guardar los cambios de «%1». Último cambio: %2.</translation>
  </message>
  <message>
   <source>Reveal %1</source>
   <translation>Revelar %1</translation>
  </message>
  <message>
   <source>Reveal &amp;All</source>
   <translation>Revelar &amp;todo</translation>
  </message>
  <message>
   <source>Reveal, or go to the next step</source>
   <translation>Revelar, o ir al paso siguiente</translation>
  </message>
  <message>
   <source>Reword</source>
   <translation>Cambiar texto</translation>
  </message>
  <message>
   <source>RoPE Base</source>
   <translation>Base de RoPE</translation>
  </message>
  <message>
   <source>RoPE base</source>
   <translation>Base de RoPE</translation>
  </message>
  <message>
   <source>Roles</source>
   <translation>Roles</translation>
  </message>
  <message>
   <source>Rotary positions: everyone changes seats, and the scores stay</source>
   <translation>Posiciones rotatorias: todos cambian de asiento, y las puntuaciones no varían</translation>
  </message>
  <message>
   <source>Rotated keys</source>
   <translation>Claves giradas</translation>
  </message>
  <message>
   <source>Rotated queries</source>
   <translation>Consultas giradas</translation>
  </message>
  <message>
   <source>Round each answer to the nearest %1, and round a half away from zero. Go on from your rounded answers. Do not round in the middle of a sum.</source>
   <translation>Redondea cada resultado al múltiplo de %1 más cercano (si queda justo en medio, aléjate del cero) y continúa con los resultados redondeados. No redondees a mitad de una suma.</translation>
  </message>
  <message>
   <source>Round the table; otherwise CSV and TSV are exact, and the others have the scene’s decimals</source>
   <translation>Redondea la tabla; si no, CSV y TSV son exactos y los demás usan los decimales de la escena</translation>
  </message>
  <message>
   <source>Row %1 was read as data, not as column numbers.</source>
   <translation>La fila %1 se leyó como datos, no como números de columna.</translation>
  </message>
  <message>
   <source>Row %1: %2</source>
   <translation>Fila %1: %2</translation>
  </message>
  <message>
   <source>Rows or columns have come, gone or moved since pinning. Pin again to compare.</source>
   <translation>Se han añadido, quitado o movido filas o columnas. Vuelve a fijar para comparar.</translation>
  </message>
  <message>
   <source>S&amp;eed</source>
   <translation>&amp;Semilla</translation>
  </message>
  <message>
   <source>S&amp;hare as a Web Page…</source>
   <translation>Compartir como página &amp;web…</translation>
  </message>
  <message>
   <source>S&amp;heets</source>
   <translation>&amp;Hojas</translation>
  </message>
  <message>
   <source>Same token</source>
   <translation>Mismo token</translation>
  </message>
  <message>
   <source>Save &amp;As…</source>
   <translation>Guardar &amp;como…</translation>
  </message>
  <message>
   <source>Save Animation</source>
   <translation>Guardar animación</translation>
  </message>
  <message>
   <source>Save Answers</source>
   <translation>Guardar respuestas</translation>
  </message>
  <message>
   <source>Save Figure</source>
   <translation>Guardar figura</translation>
  </message>
  <message>
   <source>Save M&amp;y Answers…</source>
   <translation>Guardar &amp;mis respuestas…</translation>
  </message>
  <message>
   <source>Save Marks</source>
   <translation>Guardar calificaciones</translation>
  </message>
  <message>
   <source>Save Numbers</source>
   <translation>Guardar números</translation>
  </message>
  <message>
   <source>Save Scene</source>
   <translation>Guardar escena</translation>
  </message>
  <message>
   <source>Save Worksheet</source>
   <translation>Guardar hoja de ejercicios</translation>
  </message>
  <message>
   <source>Save answers…</source>
   <translation>Guardar respuestas…</translation>
  </message>
  <message>
   <source>Save the changes to this scene?</source>
   <translation>¿Guardar los cambios de esta escena?</translation>
  </message>
  <message>
   <source>Save your work: it would not survive a crash. %1</source>
   <translation>Guarda tu trabajo: se perdería si el programa falla. %1</translation>
  </message>
  <message>
   <source>Save your work: it would not survive a reload. %1</source>
   <translation>Guarda tu trabajo: se perdería al recargar. %1</translation>
  </message>
  <message>
   <source>Saved %1 and %2 in %3</source>
   <translation>Se guardaron %1 y %2 en %3</translation>
  </message>
  <message>
   <source>Saved %1 in %2</source>
   <translation>Se guardó %1 en %2</translation>
  </message>
  <message numerus="yes">
   <source>Saved %n {file|files} in %1</source>
   <translation>
    <numerusform>Se guardó %n archivo en %1</numerusform>
    <numerusform>Se guardaron %n archivos en %1</numerusform>
   </translation>
  </message>
  <message>
   <source>Saved from layer %1 of %2, which is needed only for other input and other layers.</source>
   <translation>Guardada de la capa %1 de %2, que solo hace falta para otras entradas y otras capas.</translation>
  </message>
  <message>
   <source>Saved from layer %1 of %2. Reconnect for other input and other layers.</source>
   <translation>Guardada de la capa %1 de %2. Reconecta para usar otras entradas y otras capas.</translation>
  </message>
  <message>
   <source>Saving…</source>
   <translation>Guardando…</translation>
  </message>
  <message>
   <source>Scale the scores</source>
   <translation>Escalar las puntuaciones</translation>
  </message>
  <message>
   <source>Scaled scores</source>
   <translation>Puntuaciones escaladas</translation>
  </message>
  <message>
   <source>Scaling</source>
   <translation>Escalado</translation>
  </message>
  <message>
   <source>Scaling the scores</source>
   <translation>Escalar las puntuaciones</translation>
  </message>
  <message>
   <source>Scene &amp;Title…</source>
   <translation>Título de la &amp;escena…</translation>
  </message>
  <message>
   <source>Scene options</source>
   <translation>Opciones de la escena</translation>
  </message>
  <message>
   <source>Scenes (*.json)</source>
   <translation>Escenas (*.json)</translation>
  </message>
  <message>
   <source>Scenes (*.json);;All files (*)</source>
   <translation>Escenas (*.json);;Todos los archivos (*)</translation>
  </message>
  <message>
   <source>Score bias</source>
   <translation>Sesgo de puntuación</translation>
  </message>
  <message>
   <source>Scores</source>
   <translation>Puntuaciones</translation>
  </message>
  <message>
   <source>Scores written out</source>
   <translation>Las puntuaciones, desarrolladas</translation>
  </message>
  <message>
   <source>Scores, weights and output</source>
   <translation>Puntuaciones, pesos y salida</translation>
  </message>
  <message numerus="yes">
   <source>Seated: those heard most, of %n {key|keys}</source>
   <translation>
    <numerusform>En la mesa: la más escuchada, de %n clave</numerusform>
    <numerusform>En la mesa: las más escuchadas, de %n claves</numerusform>
   </translation>
  </message>
  <message>
   <source>Second norm</source>
   <translation>2.ª normalización</translation>
  </message>
  <message>
   <source>Second norm’s bias</source>
   <translation>Sesgo (2.ª norm.)</translation>
  </message>
  <message>
   <source>Second norm’s gain</source>
   <translation>Ganancia (2.ª norm.)</translation>
  </message>
  <message>
   <source>Second norm’s mean</source>
   <translation>Media (2.ª norm.)</translation>
  </message>
  <message>
   <source>Second norm’s spread</source>
   <translation>Dispersión (2.ª norm.)</translation>
  </message>
  <message>
   <source>Second residual sum</source>
   <translation>2.ª suma residual</translation>
  </message>
  <message>
   <source>Second sentence</source>
   <translation>Segunda frase</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>Semilla</translation>
  </message>
  <message>
   <source>Select %1</source>
   <translation>Seleccionar %1</translation>
  </message>
  <message>
   <source>Select a number with the arrow keys.</source>
   <translation>Selecciona un número con las flechas del teclado.</translation>
  </message>
  <message>
   <source>Select a token to see only its lines.</source>
   <translation>Selecciona un token para ver solo sus líneas.</translation>
  </message>
  <message>
   <source>Select another result to watch it being made.</source>
   <translation>Selecciona otro resultado para ver cómo se obtiene.</translation>
  </message>
  <message>
   <source>Selection</source>
   <translation>Selección</translation>
  </message>
  <message>
   <source>Sentence</source>
   <translation>Frase</translation>
  </message>
  <message>
   <source>Sentences</source>
   <translation>Frases</translation>
  </message>
  <message>
   <source>Sentences: %1. Vocabulary: %2.</source>
   <translation>Frases: %1. Vocabulario: %2.</translation>
  </message>
  <message>
   <source>Sentences…</source>
   <translation>Frases…</translation>
  </message>
  <message>
   <source>Set a goal to learn</source>
   <translation>Fijar un objetivo que aprender</translation>
  </message>
  <message>
   <source>Set a goal, and watch attention learn it</source>
   <translation>Fija un objetivo y mira cómo lo aprende la atención</translation>
  </message>
  <message>
   <source>Setup</source>
   <translation>Ajustes</translation>
  </message>
  <message>
   <source>Share</source>
   <translation>Compartir</translation>
  </message>
  <message>
   <source>Share as a Web Page</source>
   <translation>Compartir como página web</translation>
  </message>
  <message>
   <source>Share in Another Language</source>
   <translation>Compartir en otro idioma</translation>
  </message>
  <message>
   <source>Share it anyway?</source>
   <translation>¿Compartir de todos modos?</translation>
  </message>
  <message>
   <source>Share: %1 → %2</source>
   <translation>Parte: %1 → %2</translation>
  </message>
  <message>
   <source>Shared</source>
   <translation>En común</translation>
  </message>
  <message>
   <source>Shares keys with head %1.</source>
   <translation>Comparte claves con la cabeza %1.</translation>
  </message>
  <message>
   <source>Shares keys with heads %1.</source>
   <translation>Comparte claves con las cabezas %1.</translation>
  </message>
  <message>
   <source>Shares of %1</source>
   <translation>Partes de %1</translation>
  </message>
  <message>
   <source>Sheet %1</source>
   <translation>Hoja %1</translation>
  </message>
  <message>
   <source>Sheet, page %1</source>
   <translation>Hoja, página %1</translation>
  </message>
  <message>
   <source>Shift+arrows</source>
   <translation>Mayús+flechas</translation>
  </message>
  <message>
   <source>Show</source>
   <translation>Mostrar</translation>
  </message>
  <message>
   <source>Show &amp;All Cells</source>
   <translation>Mostrar todas las c&amp;eldas</translation>
  </message>
  <message>
   <source>Show ? in a cell, row or stage and in all that follows from it; repeatable</source>
   <translation>Muestra ? en una celda, fila o etapa y en todo lo que depende de ella; repetible</translation>
  </message>
  <message>
   <source>Show Layer %1</source>
   <translation>Mostrar la capa %1</translation>
  </message>
  <message>
   <source>Show or hide these keys</source>
   <translation>Mostrar u ocultar estas teclas</translation>
  </message>
  <message>
   <source>Show the cost of these sizes, as the cost command takes them</source>
   <translation>Muestra el costo de estos tamaños, escritos como en el comando cost</translation>
  </message>
  <message>
   <source>Show the difference from the scene before --set</source>
   <translation>Muestra la diferencia con la escena anterior a --set</translation>
  </message>
  <message>
   <source>Show the lesson full screen</source>
   <translation>Mostrar la lección a pantalla completa</translation>
  </message>
  <message>
   <source>Show the step as the lesson has it</source>
   <translation>Mostrar el paso tal como está en la lección</translation>
  </message>
  <message>
   <source>Show this number</source>
   <translation>Mostrar este número</translation>
  </message>
  <message>
   <source>Shown once it is solved. Give no solution here.</source>
   <translation>Se muestra al resolverlo. No des aquí la solución.</translation>
  </message>
  <message>
   <source>Shrink each value by its weight</source>
   <translation>Encoge cada valor según su peso</translation>
  </message>
  <message>
   <source>Shut</source>
   <translation>Cerrar</translation>
  </message>
  <message>
   <source>Si&amp;ze</source>
   <translation>Ta&amp;maño</translation>
  </message>
  <message>
   <source>SiLU(x) is x × sigmoid(x), where sigmoid(x) is 1 ÷ (1 + e^(−x)).</source>
   <translation>SiLU(x) es x × sigmoid(x), donde sigmoid(x) es 1 ÷ (1 + e^(−x)).</translation>
  </message>
  <message>
   <source>Side by side</source>
   <translation>Lado a lado</translation>
  </message>
  <message>
   <source>Skip first token</source>
   <translation>Sin primer token</translation>
  </message>
  <message>
   <source>Skip markers</source>
   <translation>Sin marcadores</translation>
  </message>
  <message>
   <source>Skipped</source>
   <translation>Omitida</translation>
  </message>
  <message>
   <source>Skipped columns for which the scene has no trait: %1.</source>
   <translation>Se omitieron las columnas sin rasgo en la escena: %1.</translation>
  </message>
  <message>
   <source>Skipped columns: %1.</source>
   <translation>Columnas omitidas: %1.</translation>
  </message>
  <message>
   <source>Skipped row %1, which sums up the others.</source>
   <translation>Se omitió la fila %1, que resume las demás.</translation>
  </message>
  <message>
   <source>Skipped rows: %1.</source>
   <translation>Filas omitidas: %1.</translation>
  </message>
  <message>
   <source>Sl&amp;ider</source>
   <translation>Des&amp;lizador</translation>
  </message>
  <message>
   <source>Slide</source>
   <translation>Diapositiva</translation>
  </message>
  <message>
   <source>Slide, 16:9</source>
   <translation>Diapositiva, 16:9</translation>
  </message>
  <message>
   <source>Slide, 4:3</source>
   <translation>Diapositiva, 4:3</translation>
  </message>
  <message>
   <source>Slider for %1</source>
   <translation>Deslizador de %1</translation>
  </message>
  <message>
   <source>Sliders</source>
   <translation>Deslizadores</translation>
  </message>
  <message>
   <source>Sliders of %1</source>
   <translation>Deslizadores de %1</translation>
  </message>
  <message>
   <source>Slides – Attention Table</source>
   <translation>Diapositivas – Attention Table</translation>
  </message>
  <message>
   <source>Sliding window</source>
   <translation>Ventana deslizante</translation>
  </message>
  <message>
   <source>Softmax</source>
   <translation>Softmax</translation>
  </message>
  <message>
   <source>Softmax turns each query’s scores into shares. Raise $e$ to each score, add them up, and divide by that sum.</source>
   <translation>Softmax convierte las puntuaciones de cada consulta en partes de un todo. Eleva $e$ a cada puntuación, suma los resultados y divide por esa suma.</translation>
  </message>
  <message>
   <source>Softmax, in motion</source>
   <translation>Softmax, en movimiento</translation>
  </message>
  <message>
   <source>Solved</source>
   <translation>Resueltos</translation>
  </message>
  <message>
   <source>Solved: %1</source>
   <translation>Resuelto: %1</translation>
  </message>
  <message>
   <source>Solved: within %1 of the goal</source>
   <translation>Resuelto: a %1 o menos de la meta</translation>
  </message>
  <message>
   <source>Some heads share their keys and values. Every head has its own queries, so each can still attend to something different.</source>
   <translation>Algunas cabezas comparten claves y valores. Cada una tiene sus propias consultas, así que aún puede atender a algo distinto.</translation>
  </message>
  <message>
   <source>Some names are yours, but the other words still tell the example’s story.</source>
   <translation>Algunos nombres son tuyos, pero el resto del texto aún cuenta la historia del ejemplo.</translation>
  </message>
  <message>
   <source>Some steps of the lesson need attention.</source>
   <translation>Hay que revisar algunos pasos de la lección.</translation>
  </message>
  <message>
   <source>Space</source>
   <translation>Espacio</translation>
  </message>
  <message>
   <source>Space changes the column’s role, and Shift+Space the row’s.</source>
   <translation>Espacio cambia el rol de la columna, y Mayús+Espacio, el de la fila.</translation>
  </message>
  <message>
   <source>Spread out</source>
   <translation>Dispersa</translation>
  </message>
  <message>
   <source>Square each entry of a row. Average the squares, add %1 and take the root.</source>
   <translation>Eleva al cuadrado cada elemento de la fila. Promedia los cuadrados, suma %1 y saca la raíz.</translation>
  </message>
  <message>
   <source>Square weights fit either way round, so choose the weights layout: out-in for PyTorch’s Linear layers, in-out if Q = x @ w_q.</source>
   <translation>Los pesos cuadrados encajan en ambos sentidos, así que elige su disposición: out-in para capas Linear de PyTorch, in-out si Q = x @ w_q.</translation>
  </message>
  <message>
   <source>Start Afresh</source>
   <translation>Empezar de nuevo</translation>
  </message>
  <message>
   <source>Start again</source>
   <translation>Reiniciar</translation>
  </message>
  <message>
   <source>Start from the first step, or from this one</source>
   <translation>Empezar desde el primer paso, o desde este</translation>
  </message>
  <message>
   <source>Start the scene’s lesson full screen</source>
   <translation>Inicia la lección de la escena a pantalla completa</translation>
  </message>
  <message>
   <source>Step</source>
   <translation>Paso</translation>
  </message>
  <message>
   <source>Step %1</source>
   <translation>Paso %1</translation>
  </message>
  <message>
   <source>Step %1, %2</source>
   <translation>Paso %1, %2</translation>
  </message>
  <message>
   <source>Step by step</source>
   <translation>Paso a paso</translation>
  </message>
  <message>
   <source>Steps</source>
   <translation>Pasos</translation>
  </message>
  <message>
   <source>Steps taken</source>
   <translation>Pasos dados</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>Detener</translation>
  </message>
  <message>
   <source>Stop &amp;Following</source>
   <translation>Dejar de &amp;seguir</translation>
  </message>
  <message>
   <source>Stop the figure’s motion after this many beats, such as 1 or 1.5</source>
   <translation>Detiene la animación de la figura tras estas fases, por ejemplo 1 o 1.5</translation>
  </message>
  <message>
   <source>Stream</source>
   <translation>Flujo</translation>
  </message>
  <message>
   <source>Strongest</source>
   <translation>La más fuerte</translation>
  </message>
  <message>
   <source>Structure</source>
   <translation>Estructura</translation>
  </message>
  <message>
   <source>Subtitle: %1</source>
   <translation>Subtítulo: %1</translation>
  </message>
  <message>
   <source>Subtract the row’s mean from each entry and square it. Average the squares, add %1 and take the root.</source>
   <translation>Resta a cada elemento la media de la fila y eleva al cuadrado. Promedia los cuadrados, suma %1 y saca la raíz.</translation>
  </message>
  <message>
   <source>Sum of exponentials</source>
   <translation>Suma de exponenciales</translation>
  </message>
  <message>
   <source>Swap screens</source>
   <translation>Intercambiar pantallas</translation>
  </message>
  <message>
   <source>Switch All Heads On</source>
   <translation>Activar todas las cabezas</translation>
  </message>
  <message>
   <source>Switch Head Off</source>
   <translation>Desactivar cabeza</translation>
  </message>
  <message>
   <source>Switch Head On</source>
   <translation>Activar cabeza</translation>
  </message>
  <message>
   <source>Switch a part of the block off; repeatable</source>
   <translation>Desactiva una parte del bloque; repetible</translation>
  </message>
  <message>
   <source>Switch all heads on</source>
   <translation>Activar todas las cabezas</translation>
  </message>
  <message>
   <source>Switch all on</source>
   <translation>Activar todas</translation>
  </message>
  <message>
   <source>Switch off</source>
   <translation>Desactivar</translation>
  </message>
  <message>
   <source>Switch on</source>
   <translation>Activar</translation>
  </message>
  <message>
   <source>T is the goal’s target. Its free cells do not count.</source>
   <translation>T contiene las metas. Sus celdas libres no cuentan.</translation>
  </message>
  <message>
   <source>T&amp;raits</source>
   <translation>&amp;Rasgos</translation>
  </message>
  <message>
   <source>T5 does not divide its scores. Each head adds a bias that it has learnt for the distance from query to key, and only so does it know of places.</source>
   <translation>T5 no divide sus puntuaciones. Cada cabeza suma un sesgo aprendido para la distancia entre consulta y clave, y solo así sabe de posiciones.</translation>
  </message>
  <message>
   <source>T5 does not divide its scores; its matrices learnt to keep them in range.</source>
   <translation>T5 no divide sus puntuaciones; sus matrices aprendieron a mantenerlas en rango.</translation>
  </message>
  <message>
   <source>T5 translates a sentence, and the lines between the two texts cross</source>
   <translation>T5 traduce una frase, y las líneas entre los dos textos se cruzan</translation>
  </message>
  <message>
   <source>T5; translates, with cross-attention</source>
   <translation>T5; traduce, con atención cruzada</translation>
  </message>
  <message>
   <source>Table</source>
   <translation>Mesa</translation>
  </message>
  <message>
   <source>Tables</source>
   <translation>Tablas</translation>
  </message>
  <message>
   <source>Tables and arrays (*.csv *.tsv *.xlsx *.txt *.vec *.npy *.npz *.safetensors);;All files (*)</source>
   <translation>Tablas y arrays (*.csv *.tsv *.xlsx *.txt *.vec *.npy *.npz *.safetensors);;Todos los archivos (*)</translation>
  </message>
  <message>
   <source>Take it anyway</source>
   <translation>Empezar de todos modos</translation>
  </message>
  <message>
   <source>Take just so many steps, even if the goal is met sooner</source>
   <translation>Da exactamente estos pasos, aunque el objetivo se cumpla antes</translation>
  </message>
  <message>
   <source>Take one step of plain descent: w − rate × gradient</source>
   <translation>Dar un paso de descenso simple: w − tasa × gradiente</translation>
  </message>
  <message>
   <source>Take step after step, or pause</source>
   <translation>Dar un paso tras otro, o pausar</translation>
  </message>
  <message>
   <source>Take the figure, selection, hidden regions and numbers now on show</source>
   <translation>Tomar la figura, la selección, las zonas ocultas y los números que se ven ahora</translation>
  </message>
  <message>
   <source>Take the lesson</source>
   <translation>Empezar la lección</translation>
  </message>
  <message>
   <source>Target</source>
   <translation>Meta</translation>
  </message>
  <message>
   <source>Targets</source>
   <translation>Metas</translation>
  </message>
  <message>
   <source>Temperature</source>
   <translation>Temperatura</translation>
  </message>
  <message>
   <source>Ten steps, outside a lesson</source>
   <translation>Diez pasos, fuera de una lección</translation>
  </message>
  <message numerus="yes">
   <source>The %n strongest {line|lines}.</source>
   <translation>
    <numerusform>La línea más fuerte.</numerusform>
    <numerusform>Las %n líneas más fuertes.</numerusform>
   </translation>
  </message>
  <message>
   <source>The KV cache</source>
   <translation>La caché KV</translation>
  </message>
  <message>
   <source>The KV cache, shared keys, a sliding window and the cost</source>
   <translation>La caché KV, claves compartidas, una ventana deslizante y el costo</translation>
  </message>
  <message>
   <source>The PDF of answers and working (required)</source>
   <translation>El PDF de soluciones con su desarrollo (obligatorio)</translation>
  </message>
  <message>
   <source>The PDF of exercises (required)</source>
   <translation>El PDF de ejercicios (obligatorio)</translation>
  </message>
  <message>
   <source>The answer is %1. It is worked out each time, and never stored.</source>
   <translation>La respuesta es %1. Se calcula cada vez y nunca se guarda.</translation>
  </message>
  <message>
   <source>The answers go in a second file, whose name ends in -key.pdf.</source>
   <translation>Las soluciones van en un segundo archivo, cuyo nombre termina en -key.pdf.</translation>
  </message>
  <message>
   <source>The array is %1, and was read as %2×%3.</source>
   <translation>El array es de %1, y se leyó como %2×%3.</translation>
  </message>
  <message numerus="yes">
   <source>The array is %1, and was read as %n {head|heads} of %2×%3.</source>
   <translation>
    <numerusform>El array es de %1, y se leyó como %n cabeza de %2×%3.</numerusform>
    <numerusform>El array es de %1, y se leyó como %n cabezas de %2×%3.</numerusform>
   </translation>
  </message>
  <message>
   <source>The bold arrow is %1’s query. The others are keys.</source>
   <translation>La flecha gruesa es la consulta de %1. Las demás son claves.</translation>
  </message>
  <message>
   <source>The browser’s storage is full or blocked.</source>
   <translation>El almacenamiento del navegador está lleno o bloqueado.</translation>
  </message>
  <message>
   <source>The cache</source>
   <translation>La caché</translation>
  </message>
  <message>
   <source>The cache of %1</source>
   <translation>La caché de %1</translation>
  </message>
  <message>
   <source>The cell (required)</source>
   <translation>La celda (obligatoria)</translation>
  </message>
  <message>
   <source>The context’s keys and values are computed once, and every new query reads them.</source>
   <translation>Las claves y los valores del contexto se calculan una vez, y cada consulta nueva los lee.</translation>
  </message>
  <message>
   <source>The custom mask was kept: by name where the names are the same, else by position.</source>
   <translation>Se conservó la máscara personalizada: por nombre donde coinciden y, si no, por posición.</translation>
  </message>
  <message>
   <source>The decoder’s text</source>
   <translation>El texto del decodificador</translation>
  </message>
  <message>
   <source>The decoder’s text; by default the model’s own</source>
   <translation>El texto del decodificador; por defecto, el que escribe el modelo</translation>
  </message>
  <message>
   <source>The feed-forward step</source>
   <translation>La red feed-forward</translation>
  </message>
  <message>
   <source>The figure could not be copied.</source>
   <translation>No se pudo copiar la figura.</translation>
  </message>
  <message>
   <source>The figure could not be dragged.</source>
   <translation>No se pudo arrastrar la figura.</translation>
  </message>
  <message>
   <source>The figure could not be printed.</source>
   <translation>No se pudo imprimir la figura.</translation>
  </message>
  <message>
   <source>The figure’s own</source>
   <translation>El de la figura</translation>
  </message>
  <message>
   <source>The figure’s own motion, as a looping GIF</source>
   <translation>La animación de la figura, como GIF en bucle</translation>
  </message>
  <message>
   <source>The file could not be opened.</source>
   <translation>No se pudo abrir el archivo.</translation>
  </message>
  <message>
   <source>The file does not say how many heads the module has, so give their number.</source>
   <translation>El archivo no dice cuántas cabezas tiene el módulo, así que indícalo.</translation>
  </message>
  <message>
   <source>The file to write (required)</source>
   <translation>El archivo de salida (obligatorio)</translation>
  </message>
  <message>
   <source>The file to write, or the folder for --all (required)</source>
   <translation>El archivo de salida, o la carpeta para --all (obligatorio)</translation>
  </message>
  <message numerus="yes">
   <source>The file would be too large, so it lacks some of the model’s own matrices in %n {step|steps}: %1.</source>
   <translation>
    <numerusform>El archivo sería demasiado grande, así que le faltan algunas matrices del modelo en %n paso: %1.</numerusform>
    <numerusform>El archivo sería demasiado grande, así que le faltan algunas matrices del modelo en %n pasos: %1.</numerusform>
   </translation>
  </message>
  <message>
   <source>The file would be too large, so it lacks some of the model’s own matrices.</source>
   <translation>El archivo sería demasiado grande, así que le faltan algunas matrices del modelo.</translation>
  </message>
  <message>
   <source>The first pair turns fastest, and tells near neighbours apart. Later pairs turn slowly, like the hour hand of a clock.</source>
   <translation>El primer par es el que gira más rápido, y distingue a los vecinos cercanos. Los siguientes giran despacio, como la aguja de las horas.</translation>
  </message>
  <message>
   <source>The first query’s place among the keys, from 0</source>
   <translation>La posición de la primera consulta entre las claves, desde 0</translation>
  </message>
  <message>
   <source>The first with numbers</source>
   <translation>La primera con números</translation>
  </message>
  <message>
   <source>The format for --all; png by default</source>
   <translation>El formato para --all; png por defecto</translation>
  </message>
  <message>
   <source>The goal</source>
   <translation>El objetivo</translation>
  </message>
  <message>
   <source>The goal asks for nothing yet.</source>
   <translation>El objetivo aún no pide nada.</translation>
  </message>
  <message>
   <source>The goal was set for other rows or columns, so it was removed.</source>
   <translation>El objetivo era para otras filas o columnas, así que se eliminó.</translation>
  </message>
  <message>
   <source>The goal: %1</source>
   <translation>El objetivo: %1</translation>
  </message>
  <message>
   <source>The head on show, from 1; or the mean of the heads’ weights</source>
   <translation>La cabeza visible, desde 1; o mean, la media de los pesos de las cabezas</translation>
  </message>
  <message>
   <source>The headings only number the columns, and were skipped.</source>
   <translation>Los encabezados solo numeran las columnas, y se omitieron.</translation>
  </message>
  <message>
   <source>The heads’ outputs are joined end to end. An output matrix, where there is one, mixes them into a single vector for each token.</source>
   <translation>Las salidas de las cabezas se concatenan. La matriz de salida, si la hay, las combina en un solo vector por token.</translation>
  </message>
  <message>
   <source>The input that the what-if chart varies</source>
   <translation>La entrada que varía el gráfico «¿Y si…?»</translation>
  </message>
  <message>
   <source>The inputs that move, such as w_q,w_k; by default every weight and bias</source>
   <translation>Las entradas que cambian, como w_q,w_k; por defecto, todos los pesos y sesgos</translation>
  </message>
  <message>
   <source>The keys and values of every token are kept, so that the next needs only its own. A row is a token, a column a key group.</source>
   <translation>Se guardan las claves y los valores de cada token, para que el siguiente solo calcule los suyos. Cada fila es un token, y cada columna, un grupo de claves.</translation>
  </message>
  <message>
   <source>The language of figures, lessons and messages; by default the system’s</source>
   <translation>El idioma de figuras, lecciones y mensajes; por defecto, el del sistema</translation>
  </message>
  <message>
   <source>The largest term comes from %1: %2, in a total of %3.</source>
   <translation>El mayor término viene de %1: %2, de un total de %3.</translation>
  </message>
  <message>
   <source>The largest terms come from %1, each of size %2.</source>
   <translation>Los mayores términos vienen de %1, cada uno de magnitud %2.</translation>
  </message>
  <message numerus="yes">
   <source>The largest weight among %n random {key|keys}</source>
   <translation>
    <numerusform>El mayor peso con %n clave aleatoria</numerusform>
    <numerusform>El mayor peso entre %n claves aleatorias</numerusform>
   </translation>
  </message>
  <message>
   <source>The last token alone, with a cache: %1</source>
   <translation>Solo el último token, con caché: %1</translation>
  </message>
  <message>
   <source>The layer on show, of a model, a scene or loaded weights, from 1</source>
   <translation>La capa visible de un modelo, una escena o unos pesos cargados, desde 1</translation>
  </message>
  <message>
   <source>The learning rate, in place of the scene’s</source>
   <translation>La tasa de aprendizaje, en lugar de la de la escena</translation>
  </message>
  <message>
   <source>The least that the loss can be: %1</source>
   <translation>La mínima pérdida posible: %1</translation>
  </message>
  <message>
   <source>The lesson follows the import: by name where a name stays, else by position.</source>
   <translation>La lección se adapta a lo importado: por nombre donde se conserva y, si no, por posición.</translation>
  </message>
  <message>
   <source>The lesson’s title. The scene’s is under Edit › Scene Title.</source>
   <translation>El título de la lección. El de la escena está en Editar › Título de la escena.</translation>
  </message>
  <message>
   <source>The likeliest if the model stopped after each layer</source>
   <translation>Lo más probable si el modelo se detuviera tras cada capa</translation>
  </message>
  <message>
   <source>The likeliest is “%1”, with %2.</source>
   <translation>Lo más probable es «%1», con un %2.</translation>
  </message>
  <message>
   <source>The likeliest is “%1”: the model gives it %2, and these settings %3.</source>
   <translation>Lo más probable es «%1»: el modelo le da un %2, y estos ajustes, un %3.</translation>
  </message>
  <message>
   <source>The likeliest word joins the text, and the model reads it all again.</source>
   <translation>La palabra más probable se añade al texto, y el modelo vuelve a leerlo todo.</translation>
  </message>
  <message>
   <source>The link could not be followed.</source>
   <translation>No se pudo abrir el enlace.</translation>
  </message>
  <message>
   <source>The loss</source>
   <translation>La pérdida</translation>
  </message>
  <message>
   <source>The loss blames the weights, and any values that it reads</source>
   <translation>La pérdida culpa a los pesos y a los valores que lea</translation>
  </message>
  <message>
   <source>The loss is %1. Learning moves the matrices so that it falls.</source>
   <translation>La pérdida es %1. Aprender mueve las matrices para que baje.</translation>
  </message>
  <message>
   <source>The loss is one number for how far the goal is.</source>
   <translation>La pérdida resume en un número cuánto falta para el objetivo.</translation>
  </message>
  <message>
   <source>The loss, step by step</source>
   <translation>La pérdida, paso a paso</translation>
  </message>
  <message>
   <source>The lower text asks and the upper one answers. Each line is as thick as its weight.</source>
   <translation>El texto de abajo pregunta y el de arriba responde. Cada línea es tan gruesa como su peso.</translation>
  </message>
  <message>
   <source>The map’s scores still count the skipped tokens.</source>
   <translation>El mapa sigue contando los tokens omitidos.</translation>
  </message>
  <message>
   <source>The mask lets no query see %1.</source>
   <translation>La máscara no deja que ninguna consulta vea %1.</translation>
  </message>
  <message numerus="yes">
   <source>The mean of %n {head|heads}.</source>
   <translation>
    <numerusform>La media de %n cabeza.</numerusform>
    <numerusform>La media de %n cabezas.</numerusform>
   </translation>
  </message>
  <message>
   <source>The meanings of %1 described what was replaced, so they were removed.</source>
   <translation>Los significados de %1 describían lo sustituido, así que se eliminaron.</translation>
  </message>
  <message>
   <source>The menu of a computed cell; for a word or patch, its strongest key</source>
   <translation>El menú de una celda calculada; en una palabra o un parche, su clave de más peso</translation>
  </message>
  <message>
   <source>The menu of the selection or the chart</source>
   <translation>El menú de la selección o del gráfico</translation>
  </message>
  <message>
   <source>The model runs on this machine, without the network.</source>
   <translation>El modelo se ejecuta en este equipo, sin usar la red.</translation>
  </message>
  <message>
   <source>The most terms in a sum; the smallest are gathered (default 8)</source>
   <translation>Máximo de términos de una suma; los menores se agrupan (8 por defecto)</translation>
  </message>
  <message>
   <source>The names are from %1.</source>
   <translation>Los nombres proceden de %1.</translation>
  </message>
  <message>
   <source>The next one arrives</source>
   <translation>Llega el siguiente</translation>
  </message>
  <message>
   <source>The norm</source>
   <translation>La normalización</translation>
  </message>
  <message>
   <source>The norms are switched off, so the numbers pass as they are.</source>
   <translation>La normalización está desactivada, así que los números pasan tal cual.</translation>
  </message>
  <message>
   <source>The numbers are now the model’s own. Undo brings back the saved ones.</source>
   <translation>Los números son ahora los del modelo. Deshacer recupera los guardados.</translation>
  </message>
  <message>
   <source>The numbers are random. The same sizes and seed always give the same scene.</source>
   <translation>Los números son aleatorios. Los mismos tamaños y la misma semilla dan siempre la misma escena.</translation>
  </message>
  <message>
   <source>The numbers could not be copied.</source>
   <translation>No se pudieron copiar los números.</translation>
  </message>
  <message>
   <source>The numbers that the layers learn. Embeddings are not counted.</source>
   <translation>Los números que aprenden las capas. No se cuentan los embeddings.</translation>
  </message>
  <message>
   <source>The other %1: %2</source>
   <translation>Los otros %1: %2</translation>
  </message>
  <message>
   <source>The other layers need the model.</source>
   <translation>Las demás capas necesitan el modelo.</translation>
  </message>
  <message>
   <source>The page follows each student’s browser, and is larger</source>
   <translation>La página usa el idioma del navegador de cada estudiante, y ocupa más</translation>
  </message>
  <message>
   <source>The page to write; it works offline</source>
   <translation>La página que se guarda; funciona sin conexión</translation>
  </message>
  <message>
   <source>The paper size; a4 by default</source>
   <translation>El tamaño del papel; a4 por defecto</translation>
  </message>
  <message>
   <source>The picture could not be added.</source>
   <translation>No se pudo añadir la imagen.</translation>
  </message>
  <message>
   <source>The picture is cut into patches, and each is a token.</source>
   <translation>La imagen se divide en parches, y cada uno es un token.</translation>
  </message>
  <message>
   <source>The picture is damaged. %1</source>
   <translation>La imagen está dañada. %1</translation>
  </message>
  <message>
   <source>The picture that a vision model reads</source>
   <translation>La imagen que lee un modelo de visión</translation>
  </message>
  <message>
   <source>The plane holds still during the drag. The arrows are shadows in it.</source>
   <translation>El plano queda fijo mientras arrastras. Las flechas son sus sombras en él.</translation>
  </message>
  <message>
   <source>The plane of %1 and %2: their angle is true. Other arrows are shadows in it.</source>
   <translation>El plano de %1 y %2: su ángulo es el real. Las demás flechas son sombras en él.</translation>
  </message>
  <message>
   <source>The prediction cannot follow: %1</source>
   <translation>No se puede actualizar la predicción: %1</translation>
  </message>
  <message>
   <source>The query</source>
   <translation>La consulta</translation>
  </message>
  <message>
   <source>The query’s largest score is subtracted first. That keeps the exponentials in range and leaves the shares as they are.</source>
   <translation>Antes se resta la mayor puntuación de la consulta. Así las exponenciales no se desbordan y el reparto no cambia.</translation>
  </message>
  <message>
   <source>The result joins the stream.</source>
   <translation>El resultado se suma al flujo.</translation>
  </message>
  <message>
   <source>The result replaces the stream.</source>
   <translation>El resultado sustituye al flujo.</translation>
  </message>
  <message>
   <source>The rows are at places p = %1, %2, … Turn each pair by θ = p ÷ %3^(2i/d) radians: (a, b) becomes (a cos θ − b sin θ, b cos θ + a sin θ).</source>
   <translation>Las filas están en las posiciones p = %1, %2, … Gira cada par θ = p ÷ %3^(2i/d) radianes: (a, b) pasa a ser (a cos θ − b sin θ, b cos θ + a sin θ).</translation>
  </message>
  <message>
   <source>The same seed gives the same draws; 1 by default</source>
   <translation>La misma semilla da las mismas elecciones; 1 por defecto</translation>
  </message>
  <message>
   <source>The same, tuned to answer</source>
   <translation>El mismo, ajustado para responder</translation>
  </message>
  <message>
   <source>The scene already has exactly these numbers, so importing changes nothing.</source>
   <translation>La escena ya tiene exactamente estos números, así que importarlos no cambia nada.</translation>
  </message>
  <message>
   <source>The scene could not be opened.</source>
   <translation>No se pudo abrir la escena.</translation>
  </message>
  <message>
   <source>The scene could not be saved.</source>
   <translation>No se pudo guardar la escena.</translation>
  </message>
  <message>
   <source>The scene file that was shared</source>
   <translation>El archivo de escena que se compartió</translation>
  </message>
  <message>
   <source>The scene is no longer a layer of %1, so its next-token forecast was removed.</source>
   <translation>La escena ya no es una capa de %1, así que se eliminó su predicción del token siguiente.</translation>
  </message>
  <message>
   <source>The scene takes the table’s traits, even if only some are new</source>
   <translation>La escena adopta los rasgos de la tabla, aunque solo algunos sean nuevos</translation>
  </message>
  <message>
   <source>The scene was saved only in part.</source>
   <translation>La escena solo se guardó en parte.</translation>
  </message>
  <message>
   <source>The scene’s lesson as PDF slides</source>
   <translation>La lección de la escena, como diapositivas en PDF</translation>
  </message>
  <message>
   <source>The scene’s traits are now %1. Its weight matrices keep their rows, by name or else in order, so see that they suit the new traits.</source>
   <translation>Los rasgos de la escena son ahora %1. Las matrices de pesos conservan sus filas, por nombre o, si no, por orden: comprueba que sirvan para los rasgos nuevos.</translation>
  </message>
  <message>
   <source>The scores become shares</source>
   <translation>Las puntuaciones se convierten en pesos</translation>
  </message>
  <message>
   <source>The scores blame queries and keys</source>
   <translation>Las puntuaciones culpan a consultas y claves</translation>
  </message>
  <message>
   <source>The shares blend the values, and the result goes on</source>
   <translation>Los pesos mezclan los valores, y el resultado sigue su camino</translation>
  </message>
  <message>
   <source>The size of the cache</source>
   <translation>El tamaño de la caché</translation>
  </message>
  <message>
   <source>The sizes go into the formulas</source>
   <translation>Los tamaños entran en las fórmulas</translation>
  </message>
  <message>
   <source>The slider travels there and back, in a loop.</source>
   <translation>El deslizador va y vuelve, en bucle.</translation>
  </message>
  <message>
   <source>The step has no numbers.</source>
   <translation>El paso no tiene números.</translation>
  </message>
  <message>
   <source>The step is switched off, so none of this is added.</source>
   <translation>La red está desactivada, así que nada de esto se suma.</translation>
  </message>
  <message>
   <source>The step still has another page, zoom or head</source>
   <translation>El paso aún tiene otra página, zoom o cabeza</translation>
  </message>
  <message>
   <source>The steps are too large, and learning has diverged. Go back on the track, and lower the rate.</source>
   <translation>Los pasos son demasiado grandes, y el aprendizaje divergió. Retrocede en la barra y baja la tasa.</translation>
  </message>
  <message>
   <source>The stream after attention</source>
   <translation>El flujo tras la atención</translation>
  </message>
  <message>
   <source>The stream comes from this layer’s self-attention. Cross-attention adds what it finds in the encoder’s result, and then the feed-forward step adds its own.</source>
   <translation>El flujo viene de la autoatención de esta capa. La atención cruzada suma lo que encuentra en el resultado del codificador, y después la red feed-forward suma lo suyo.</translation>
  </message>
  <message>
   <source>The stream of %1</source>
   <translation>El flujo de %1</translation>
  </message>
  <message>
   <source>The stream that goes out</source>
   <translation>El flujo que sale</translation>
  </message>
  <message>
   <source>The stronger a word’s colour, the more probability the model gives it after the words before. The loss is the mean of −ln of these.</source>
   <translation>Cuanto más intenso es el color de una palabra, más probabilidad le da el modelo tras las anteriores. La pérdida es la media de −ln de esas probabilidades.</translation>
  </message>
  <message>
   <source>The table is %1.</source>
   <translation>La tabla es de %1.</translation>
  </message>
  <message>
   <source>The table’s column that names the rows</source>
   <translation>La columna de la tabla que da nombre a las filas</translation>
  </message>
  <message>
   <source>The table’s columns that are traits, by heading or number</source>
   <translation>Las columnas de la tabla que son rasgos, por encabezado o número</translation>
  </message>
  <message>
   <source>The table’s format; csv by default</source>
   <translation>El formato de la tabla; csv por defecto</translation>
  </message>
  <message>
   <source>The table’s rows to leave out, numbered as in a spreadsheet</source>
   <translation>Las filas de la tabla que se omiten, numeradas como en una hoja de cálculo</translation>
  </message>
  <message>
   <source>The temperature must be above zero.</source>
   <translation>La temperatura debe ser mayor que cero.</translation>
  </message>
  <message>
   <source>The tiny ε keeps the norm from dividing by zero.</source>
   <translation>El diminuto ε evita dividir por cero al normalizar.</translation>
  </message>
  <message>
   <source>The totals, and how they grow</source>
   <translation>Los totales, y cómo crecen</translation>
  </message>
  <message>
   <source>The training sentences</source>
   <translation>Las frases de entrenamiento</translation>
  </message>
  <message>
   <source>The translations are machine-made.</source>
   <translation>Las traducciones son automáticas.</translation>
  </message>
  <message>
   <source>The values go in and the outputs come out, on one colour scale. Attention only mixes what was there.</source>
   <translation>Entran los valores y salen las salidas, en una misma escala de color. La atención solo mezcla lo que ya había.</translation>
  </message>
  <message>
   <source>The way back from the loss</source>
   <translation>El camino de vuelta desde la pérdida</translation>
  </message>
  <message>
   <source>The weight of %1 on %2 moved most, from %3 to %4.</source>
   <translation>El peso que %1 da a %2 es el que más cambió: de %3 a %4.</translation>
  </message>
  <message>
   <source>The weights blame the scores</source>
   <translation>Los pesos culpan a las puntuaciones</translation>
  </message>
  <message>
   <source>The whole layer</source>
   <translation>La capa completa</translation>
  </message>
  <message>
   <source>The word that it looks at</source>
   <translation>La palabra mirada</translation>
  </message>
  <message>
   <source>The word that looks</source>
   <translation>La palabra que mira</translation>
  </message>
  <message>
   <source>The words after ratings were skipped.</source>
   <translation>Se omitieron las palabras que seguían a las valoraciones.</translation>
  </message>
  <message>
   <source>Their sliders go from</source>
   <translation>Sus deslizadores van de</translation>
  </message>
  <message>
   <source>Then the feed-forward step</source>
   <translation>Luego, la red feed-forward</translation>
  </message>
  <message>
   <source>There is not enough memory for that.</source>
   <translation>No hay memoria suficiente para eso.</translation>
  </message>
  <message>
   <source>These are exactly the answers that the sheet’s rule gives: “%1”</source>
   <translation>Estas son exactamente las soluciones que da la regla de la hoja: «%1»</translation>
  </message>
  <message>
   <source>These arrows lie on one line.</source>
   <translation>Estas flechas están en una misma recta.</translation>
  </message>
  <message>
   <source>These profiles run from %1 to %2, but the scene’s sliders from %3 to %4. Unless they are rescaled, most weights may be nearly 0 or 1.</source>
   <translation>Estos perfiles van de %1 a %2, pero los deslizadores de la escena, de %3 a %4. Si no se reescalan, casi todos los pesos pueden quedar cerca de 0 o de 1.</translation>
  </message>
  <message>
   <source>These sentences cannot be used.</source>
   <translation>No se pueden usar estas frases.</translation>
  </message>
  <message>
   <source>These sizes need %L1 numbers, more than the limit of %L2.</source>
   <translation>Estos tamaños necesitan %L1 números, más que el límite de %L2.</translation>
  </message>
  <message>
   <source>They end at the output</source>
   <translation>Terminan en la salida</translation>
  </message>
  <message>
   <source>They move along by one seat</source>
   <translation>Se desplazan un asiento</translation>
  </message>
  <message>
   <source>This GELU is the approximation x ÷ 2 × (1 + tanh(√(2/π) × (x + 0.044715 × x³))).</source>
   <translation>Esta GELU es la aproximación x ÷ 2 × (1 + tanh(√(2/π) × (x + 0,044715 × x³))).</translation>
  </message>
  <message>
   <source>This cannot be shown: %1.</source>
   <translation>No se puede mostrar: %1.</translation>
  </message>
  <message>
   <source>This cannot be undone.</source>
   <translation>No se podrá deshacer.</translation>
  </message>
  <message>
   <source>This cell has no term in the loss.</source>
   <translation>Esta celda no tiene término en la pérdida.</translation>
  </message>
  <message>
   <source>This entry and its partner turn together, by an angle θ in radians that grows with the place in the sequence, counted from 0.</source>
   <translation>Este elemento y su pareja giran juntos un ángulo θ, en radianes, que crece con la posición en la secuencia, contada desde 0.</translation>
  </message>
  <message>
   <source>This entry has no partner to turn with.</source>
   <translation>Este elemento no tiene pareja con la que girar.</translation>
  </message>
  <message>
   <source>This head is switched off, so it passes nothing on.</source>
   <translation>Esta cabeza está desactivada, así que no transmite nada.</translation>
  </message>
  <message>
   <source>This head is switched off: write 0.</source>
   <translation>Esta cabeza está desactivada: escribe 0.</translation>
  </message>
  <message>
   <source>This is layer %1 of %2.</source>
   <translation>Es la capa %1 de %2.</translation>
  </message>
  <message>
   <source>This is the encoder’s last layer. What goes out is normalised once more, and then every layer of the decoder reads it.</source>
   <translation>Esta es la última capa del codificador. Lo que sale se normaliza una vez más, y después lo leen todas las capas del decodificador.</translation>
  </message>
  <message>
   <source>This key is masked, so softmax will count the score as −∞.</source>
   <translation>Esta clave está enmascarada, así que softmax contará la puntuación como −∞.</translation>
  </message>
  <message>
   <source>This key is masked: its score counts as −∞, so it gets no share at all.</source>
   <translation>Esta clave está enmascarada: su puntuación cuenta como −∞, así que no recibe nada.</translation>
  </message>
  <message>
   <source>This layer now adds nothing about places. Any that its tokens know of, they bring with them.</source>
   <translation>Esta capa ya no añade nada sobre posiciones. Lo que sus tokens sepan de ellas lo traen consigo.</translation>
  </message>
  <message>
   <source>This lesson has no challenge that can be answered.</source>
   <translation>Esta lección no tiene retos que se puedan responder.</translation>
  </message>
  <message numerus="yes">
   <source>This makes a new scene with %n {head|heads}, without the old one’s words, options and lesson.</source>
   <translation>
    <numerusform>Se creará una escena nueva con %n cabeza, sin las palabras, las opciones ni la lección de la anterior.</numerusform>
    <numerusform>Se creará una escena nueva con %n cabezas, sin las palabras, las opciones ni la lección de la anterior.</numerusform>
   </translation>
  </message>
  <message>
   <source>This model adds a learnt pattern for each place before its first layer, so the places are already in X.</source>
   <translation>Este modelo suma un patrón aprendido para cada posición antes de su primera capa, así que las posiciones ya están en X.</translation>
  </message>
  <message>
   <source>This page has no font for some letters, such as U+%1, so they are drawn as boxes. They are saved as they are.</source>
   <translation>Esta página no tiene fuente para algunas letras, como U+%1, así que se dibujan como recuadros. Se guardan tal cual.</translation>
  </message>
  <message>
   <source>This scene ends with attention. A transformer adds its output to the token, and goes on.</source>
   <translation>Esta escena termina en la atención. Un transformer suma su salida al token y continúa.</translation>
  </message>
  <message numerus="yes">
   <source>This scene has %n {challenge|challenges}.</source>
   <translation>
    <numerusform>Esta escena tiene %n reto.</numerusform>
    <numerusform>Esta escena tiene %n retos.</numerusform>
   </translation>
  </message>
  <message>
   <source>This scene has no positions: nothing in a score says who sits where.</source>
   <translation>Esta escena no tiene posiciones: nada en una puntuación dice quién se sienta dónde.</translation>
  </message>
  <message>
   <source>This scene’s</source>
   <translation>Los de esta escena</translation>
  </message>
  <message>
   <source>This scene’s model</source>
   <translation>El modelo de esta escena</translation>
  </message>
  <message>
   <source>This step has no notes.</source>
   <translation>Este paso no tiene notas.</translation>
  </message>
  <message>
   <source>This word is not in the text.</source>
   <translation>Esta palabra no está en el texto.</translation>
  </message>
  <message>
   <source>Three friends decide where to eat: all of attention, step by step</source>
   <translation>Tres amigos deciden dónde comer: toda la atención, paso a paso</translation>
  </message>
  <message>
   <source>Three matrices read an embedding in three ways. They say how much every feature counts towards each number of the query, the key or the value. A trained model learns them.</source>
   <translation>Tres matrices leen un embedding de tres maneras. Dicen cuánto cuenta cada característica en cada número de la consulta, la clave o el valor. Un modelo las aprende al entrenarse.</translation>
  </message>
  <message>
   <source>Three projections, one comparison, one softmax and one blend: that is all of attention.</source>
   <translation>Tres proyecciones, una comparación, un softmax y una mezcla: eso es toda la atención.</translation>
  </message>
  <message>
   <source>Three projections, with each query and key turned by its place; then one comparison, one softmax and one blend.</source>
   <translation>Tres proyecciones, con cada consulta y cada clave giradas según su posición; luego, una comparación, un softmax y una mezcla.</translation>
  </message>
  <message>
   <source>Tick the inputs that may move:</source>
   <translation>Marca las entradas que se pueden mover:</translation>
  </message>
  <message>
   <source>Time since the start</source>
   <translation>Tiempo desde el inicio</translation>
  </message>
  <message>
   <source>Title</source>
   <translation>Título</translation>
  </message>
  <message>
   <source>Title of the scene</source>
   <translation>Título de la escena</translation>
  </message>
  <message>
   <source>To</source>
   <translation>Hasta</translation>
  </message>
  <message>
   <source>Tokens</source>
   <translation>Tokens</translation>
  </message>
  <message>
   <source>Tolerance</source>
   <translation>Tolerancia</translation>
  </message>
  <message>
   <source>Toolbar</source>
   <translation>Barra de herramientas</translation>
  </message>
  <message>
   <source>Top &amp;k</source>
   <translation>Top &amp;k</translation>
  </message>
  <message>
   <source>Top &amp;p</source>
   <translation>Top &amp;p</translation>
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
   <translation>Entrena la escena con su objetivo o su texto, y guarda el resultado</translation>
  </message>
  <message>
   <source>Training Sentences</source>
   <translation>Frases de entrenamiento</translation>
  </message>
  <message>
   <source>Trait</source>
   <translation>Rasgo</translation>
  </message>
  <message>
   <source>Transformer</source>
   <translation>Transformer</translation>
  </message>
  <message>
   <source>Transiti&amp;ons</source>
   <translation>&amp;Transiciones</translation>
  </message>
  <message>
   <source>Transparent &amp;background</source>
   <translation>Fondo t&amp;ransparente</translation>
  </message>
  <message>
   <source>Transposed, %1 becomes %2, with %3 down and %4 across.</source>
   <translation>Al transponer, %1 pasa a ser %2, con %3 en vertical y %4 en horizontal.</translation>
  </message>
  <message>
   <source>Try lowering “%1”.</source>
   <translation>Prueba a bajar «%1».</translation>
  </message>
  <message>
   <source>Try raising “%1”.</source>
   <translation>Prueba a subir «%1».</translation>
  </message>
  <message>
   <source>Turn Q and K by place (RoPE)</source>
   <translation>Girar Q y K por posición (RoPE)</translation>
  </message>
  <message>
   <source>Turn on the causal mask</source>
   <translation>Activar la máscara causal</translation>
  </message>
  <message>
   <source>Turn queries and keys by their seats (RoPE)</source>
   <translation>Girar consultas y claves según su asiento (RoPE)</translation>
  </message>
  <message>
   <source>Twice the length: the same parameters, %1 × the work and %2 × the cache.</source>
   <translation>El doble de largo: los mismos parámetros, %1 × el trabajo y %2 × la caché.</translation>
  </message>
  <message>
   <source>Two heads pick different friends, and their outputs are mixed</source>
   <translation>Dos cabezas eligen amigos distintos, y sus salidas se combinan</translation>
  </message>
  <message>
   <source>Two numbers of a query or a key make an arrow. Everyone moves along by three seats, and the scores are computed again.</source>
   <translation>Dos números de una consulta o una clave forman una flecha. Todos se desplazan tres asientos, y las puntuaciones se recalculan.</translation>
  </message>
  <message>
   <source>Type a new value for a selected input</source>
   <translation>Escribir un valor nuevo en la entrada seleccionada</translation>
  </message>
  <message>
   <source>Type a sentence</source>
   <translation>Escribe una frase</translation>
  </message>
  <message>
   <source>Type a target over any of the present values:</source>
   <translation>Escribe una meta sobre cualquiera de los valores actuales:</translation>
  </message>
  <message>
   <source>Type the sizes of another model</source>
   <translation>Escribir los tamaños de otro modelo</translation>
  </message>
  <message>
   <source>Un&amp;mask</source>
   <translation>Quitar la &amp;máscara</translation>
  </message>
  <message>
   <source>Unclear</source>
   <translation>Dudosa</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>Deshacer</translation>
  </message>
  <message>
   <source>Undo a stroke, or a live change</source>
   <translation>Deshacer un trazo, o un cambio en vivo</translation>
  </message>
  <message>
   <source>Unembedding</source>
   <translation>Unembedding</translation>
  </message>
  <message>
   <source>Unlike a name typed as a plain word, it follows a rename</source>
   <translation>A diferencia de un nombre escrito sin más, se actualiza al renombrar</translation>
  </message>
  <message>
   <source>Unmask every cell</source>
   <translation>Quitar toda la máscara</translation>
  </message>
  <message>
   <source>Untitled</source>
   <translation>Sin título</translation>
  </message>
  <message>
   <source>Up bias</source>
   <translation>Sesgo de expansión</translation>
  </message>
  <message>
   <source>Up matrix</source>
   <translation>Matriz de expansión</translation>
  </message>
  <message numerus="yes">
   <source>Up to %n numbered {sheet|sheets}; more than one always have fresh numbers</source>
   <translation>
    <numerusform>Hasta %n hoja numerada; si hay más de una, siempre llevan números nuevos</numerusform>
    <numerusform>Hasta %n hojas numeradas; si hay más de una, siempre llevan números nuevos</numerusform>
   </translation>
  </message>
  <message>
   <source>Update Step</source>
   <translation>Actualizar paso</translation>
  </message>
  <message>
   <source>Update from this view</source>
   <translation>Usar esta vista</translation>
  </message>
  <message>
   <source>Usage</source>
   <translation>Uso</translation>
  </message>
  <message>
   <source>Use LuaLaTeX or XeLaTeX, and \setmainfont with a font that has %1</source>
   <translation>Usa LuaLaTeX o XeLaTeX, y \setmainfont con una fuente que tenga %1</translation>
  </message>
  <message>
   <source>Use as</source>
   <translation>Usar como</translation>
  </message>
  <message>
   <source>Use attention</source>
   <translation>Usar la atención</translation>
  </message>
  <message>
   <source>Use neutral words</source>
   <translation>Usar palabras neutras</translation>
  </message>
  <message>
   <source>Use the feed-forward step</source>
   <translation>Usar la red feed-forward</translation>
  </message>
  <message>
   <source>Use the norms</source>
   <translation>Usar la normalización</translation>
  </message>
  <message>
   <source>Use the residual</source>
   <translation>Usar la conexión residual</translation>
  </message>
  <message>
   <source>Use this head</source>
   <translation>Usar esta cabeza</translation>
  </message>
  <message>
   <source>Use this view</source>
   <translation>Usar esta vista</translation>
  </message>
  <message>
   <source>U’s own wires are left out.</source>
   <translation>Se omiten las conexiones de U.</translation>
  </message>
  <message>
   <source>V column</source>
   <translation>columna de V</translation>
  </message>
  <message>
   <source>Value %1</source>
   <translation>%1 de valores</translation>
  </message>
  <message>
   <source>Value bias</source>
   <translation>Sesgo de valores</translation>
  </message>
  <message>
   <source>Value matrix</source>
   <translation>Matriz de valores</translation>
  </message>
  <message>
   <source>Values</source>
   <translation>Valores</translation>
  </message>
  <message>
   <source>Values against the output</source>
   <translation>Valores frente a la salida</translation>
  </message>
  <message>
   <source>Values and outputs as points</source>
   <translation>Valores y salidas como puntos</translation>
  </message>
  <message>
   <source>Values chart: x</source>
   <translation>Gráfico de valores: x</translation>
  </message>
  <message>
   <source>Values chart: y</source>
   <translation>Gráfico de valores: y</translation>
  </message>
  <message>
   <source>Vectors with more entries give larger dot products, and large scores make softmax pick a single winner. Dividing by the square root of the number of entries in a key undoes that growth.</source>
   <translation>Los vectores con más componentes dan productos escalares mayores, y con puntuaciones grandes softmax elige un solo ganador. Dividir por la raíz cuadrada de la dimensión de la clave compensa ese crecimiento.</translation>
  </message>
  <message>
   <source>Verb: %1</source>
   <translation>Verbo: %1</translation>
  </message>
  <message>
   <source>ViT; sees a photo, and names what it shows</source>
   <translation>ViT; ve una foto y dice qué muestra</translation>
  </message>
  <message>
   <source>View</source>
   <translation>Vista</translation>
  </message>
  <message>
   <source>W&amp;ords</source>
   <translation>Pa&amp;labras</translation>
  </message>
  <message>
   <source>Weight matrices</source>
   <translation>Matrices de pesos</translation>
  </message>
  <message>
   <source>Weights</source>
   <translation>Pesos</translation>
  </message>
  <message>
   <source>Weights along one slider</source>
   <translation>Pesos al mover un deslizador</translation>
  </message>
  <message>
   <source>Weights follow the exponential of the scores, so a modest lead in score becomes a large lead in weight.</source>
   <translation>Los pesos son proporcionales a la exponencial de las puntuaciones, así que una ventaja modesta en puntuación es una gran ventaja en peso.</translation>
  </message>
  <message>
   <source>Weights layout</source>
   <translation>Disposición de pesos</translation>
  </message>
  <message>
   <source>Weights must add up to 1, so many heads rest spare weight on the first token.</source>
   <translation>Los pesos deben sumar 1, así que muchas cabezas dejan el peso sobrante en el primer token.</translation>
  </message>
  <message>
   <source>What 1 or true means in a loaded mask; attends by default</source>
   <translation>Qué significa 1 o true en una máscara cargada; attends por defecto</translation>
  </message>
  <message>
   <source>What comes next</source>
   <translation>Qué sigue</translation>
  </message>
  <message>
   <source>What does %1 look at?</source>
   <translation>¿Qué mira %1?</translation>
  </message>
  <message>
   <source>What does each patch look at?</source>
   <translation>¿Qué mira cada parche?</translation>
  </message>
  <message>
   <source>What does each word look at?</source>
   <translation>¿Qué mira cada palabra?</translation>
  </message>
  <message>
   <source>What does the layer add for %1?</source>
   <translation>¿Qué suma la capa a %1?</translation>
  </message>
  <message>
   <source>What each step is rounded to, 1 to %1 (default 2)</source>
   <translation>Decimales a los que se redondea cada paso, de 1 a %1 (2 por defecto)</translation>
  </message>
  <message>
   <source>What if</source>
   <translation>¿Y si…?</translation>
  </message>
  <message>
   <source>What if?</source>
   <translation>¿Y si…?</translation>
  </message>
  <message>
   <source>What is on the screen differs from step %1. Make it part of that step?</source>
   <translation>Lo que hay en pantalla difiere del paso %1. ¿Quieres incorporarlo a ese paso?</translation>
  </message>
  <message>
   <source>What is on the screen differs from the scene. Make it part of the scene?</source>
   <translation>Lo que hay en pantalla difiere de la escena. ¿Quieres incorporarlo a la escena?</translation>
  </message>
  <message>
   <source>What is ticked waits for a click. An unticked region stays hidden.</source>
   <translation>Lo marcado espera un clic. Una zona sin marcar sigue oculta.</translation>
  </message>
  <message>
   <source>What it costs</source>
   <translation>Cuánto cuesta</translation>
  </message>
  <message>
   <source>What it sees</source>
   <translation>Lo que ve</translation>
  </message>
  <message>
   <source>What learns, how, and towards what</source>
   <translation>Qué aprende, cómo y con qué objetivo</translation>
  </message>
  <message>
   <source>What the model, or a scene with a vocabulary, reads</source>
   <translation>Lo que lee el modelo, o una escena con vocabulario</translation>
  </message>
  <message>
   <source>What the picture shows</source>
   <translation>Qué muestra la imagen</translation>
  </message>
  <message>
   <source>What the scores are divided by</source>
   <translation>El divisor de las puntuaciones</translation>
  </message>
  <message>
   <source>What this head adds to each score of %1.</source>
   <translation>Lo que esta cabeza suma a cada puntuación de %1.</translation>
  </message>
  <message>
   <source>What to fill in, such as scores,weights; every computed stage by default</source>
   <translation>Qué hay que completar, como scores,weights; por defecto, todas las etapas calculadas</translation>
  </message>
  <message>
   <source>What to notice, or a question</source>
   <translation>En qué fijarse, o una pregunta</translation>
  </message>
  <message>
   <source>What would a text of twice the length cost?</source>
   <translation>¿Cuánto costaría un texto el doble de largo?</translation>
  </message>
  <message>
   <source>Where it looks</source>
   <translation>Adónde mira</translation>
  </message>
  <message>
   <source>Where the weights come from</source>
   <translation>De dónde salen los pesos</translation>
  </message>
  <message>
   <source>Where “%1” looks</source>
   <translation>Adónde mira «%1»</translation>
  </message>
  <message>
   <source>Which attention of an encoder-decoder; cross by default</source>
   <translation>Qué atención de un codificador-decodificador; cross por defecto</translation>
  </message>
  <message>
   <source>Which units find their pattern in %1?</source>
   <translation>¿Qué unidades encuentran su patrón en %1?</translation>
  </message>
  <message>
   <source>Which word comes after “%1”?</source>
   <translation>¿Qué palabra sigue a «%1»?</translation>
  </message>
  <message>
   <source>Who contributes what</source>
   <translation>Quién aporta qué</translation>
  </message>
  <message>
   <source>Who listens to whom?</source>
   <translation>¿Quién escucha a quién?</translation>
  </message>
  <message>
   <source>Who may attend</source>
   <translation>Quién puede atender</translation>
  </message>
  <message>
   <source>Who may attend to whom; WINDOW as in '{"before":2,"after":0}', ROWS as in '[[true,false],[true,true]]'</source>
   <translation>Quién puede atender a quién; WINDOW como en '{"before":2,"after":0}', ROWS como en '[[true,false],[true,true]]'</translation>
  </message>
  <message>
   <source>Who sits where?</source>
   <translation>¿Quién se sienta dónde?</translation>
  </message>
  <message>
   <source>Who supplies each output</source>
   <translation>Quién aporta a cada salida</translation>
  </message>
  <message>
   <source>Whole words</source>
   <translation>Palabras enteras</translation>
  </message>
  <message>
   <source>Why attention needs positions to tell word order</source>
   <translation>Por qué la atención necesita posiciones para conocer el orden de las palabras</translation>
  </message>
  <message>
   <source>Why scores are divided by the square root of the key width</source>
   <translation>Por qué las puntuaciones se dividen por la raíz de la dimensión de la clave</translation>
  </message>
  <message>
   <source>Why scores are scaled</source>
   <translation>Por qué se escalan las puntuaciones</translation>
  </message>
  <message>
   <source>Width</source>
   <translation>Ancho</translation>
  </message>
  <message>
   <source>Width of &amp;Q and K</source>
   <translation>Dimensión de &amp;Q y K</translation>
  </message>
  <message>
   <source>Width of &amp;V</source>
   <translation>Dimensión de &amp;V</translation>
  </message>
  <message>
   <source>Window</source>
   <translation>Ventana</translation>
  </message>
  <message>
   <source>With numbers</source>
   <translation>Con números</translation>
  </message>
  <message>
   <source>With one head, H is its output.</source>
   <translation>Con una sola cabeza, H es su salida.</translation>
  </message>
  <message>
   <source>With the weights</source>
   <translation>Con los pesos</translation>
  </message>
  <message>
   <source>Without %1; rows are not rescaled.</source>
   <translation>Sin %1; las filas no se reescalan.</translation>
  </message>
  <message>
   <source>Without %1; rows are rescaled to 100%.</source>
   <translation>Sin %1; las filas se reescalan al 100 %.</translation>
  </message>
  <message>
   <source>Without the residual, each result replaces what was there.</source>
   <translation>Sin la conexión residual, cada resultado sustituye a lo que había.</translation>
  </message>
  <message>
   <source>Word %1</source>
   <translation>Palabra %1</translation>
  </message>
  <message>
   <source>Word for “%1”</source>
   <translation>Palabra para «%1»</translation>
  </message>
  <message>
   <source>Words alone</source>
   <translation>Solo palabras</translation>
  </message>
  <message>
   <source>Work out each row’s sum first, and then the formula.</source>
   <translation>Calcula primero la suma de cada fila, y después la fórmula.</translation>
  </message>
  <message>
   <source>Work out each term of the formula, and add them before rounding.</source>
   <translation>Calcula cada término de la fórmula y súmalos antes de redondear.</translation>
  </message>
  <message>
   <source>Work out the formula cell by cell.</source>
   <translation>Calcula la fórmula celda a celda.</translation>
  </message>
  <message>
   <source>Work out the formula for each target: %1. The other cells are 0.</source>
   <translation>Calcula la fórmula para cada meta: %1. Las demás celdas valen 0.</translation>
  </message>
  <message>
   <source>Work out the formula in each cell, and add up each column.</source>
   <translation>Calcula la fórmula en cada celda y suma cada columna.</translation>
  </message>
  <message>
   <source>Work out the formula in each cell, and add up each row.</source>
   <translation>Calcula la fórmula en cada celda y suma cada fila.</translation>
  </message>
  <message>
   <source>Working for %1</source>
   <translation>Desarrollo: %1</translation>
  </message>
  <message>
   <source>Worksheet</source>
   <translation>Hoja de ejercicios</translation>
  </message>
  <message>
   <source>Write %1</source>
   <translation>Escribir %1</translation>
  </message>
  <message>
   <source>Write by Chance</source>
   <translation>Escribir al azar</translation>
  </message>
  <message>
   <source>Write exercises to do by hand, and their answer key</source>
   <translation>Genera ejercicios para hacer a mano, con su solucionario</translation>
  </message>
  <message>
   <source>Write figures as PNG, SVG or PDF, a lesson as slides, or motion as a GIF</source>
   <translation>Guarda figuras en PNG, SVG o PDF, una lección como diapositivas o una animación como GIF</translation>
  </message>
  <message>
   <source>Write on from a text, with a model or a scene that has a vocabulary</source>
   <translation>Continúa un texto con un modelo o con una escena que tenga vocabulario</translation>
  </message>
  <message>
   <source>Write out the arithmetic of one cell</source>
   <translation>Desarrolla el cálculo de una celda</translation>
  </message>
  <message>
   <source>Write the marks there, and print nothing</source>
   <translation>Guarda ahí las calificaciones y no muestra nada</translation>
  </message>
  <message>
   <source>Write the scene and its lesson as one web page, without the notes</source>
   <translation>Guarda la escena y su lección como una página web, sin las notas</translation>
  </message>
  <message>
   <source>Write the scene, after the scene options, to a file</source>
   <translation>Guarda la escena en un archivo, tras aplicar las opciones de la escena</translation>
  </message>
  <message>
   <source>Write…</source>
   <translation>Escribir…</translation>
  </message>
  <message>
   <source>Writing</source>
   <translation>Escritura</translation>
  </message>
  <message>
   <source>Writing, a word at a time</source>
   <translation>Escribir palabra a palabra</translation>
  </message>
  <message>
   <source>Your changes to the earlier numbers were set aside. Undo brings them back.</source>
   <translation>Se apartaron tus cambios en los números anteriores. Deshacer los recupera.</translation>
  </message>
  <message>
   <source>Your count</source>
   <translation>Tu recuento</translation>
  </message>
  <message>
   <source>Your edits are saved. To keep everything, save fewer layers in one file.</source>
   <translation>Tus cambios están guardados. Para conservarlo todo, guarda menos capas en un archivo.</translation>
  </message>
  <message>
   <source>Your name</source>
   <translation>Tu nombre</translation>
  </message>
  <message>
   <source>Your unsaved changes are back. Revert, in the File menu, discards them.</source>
   <translation>Se recuperaron tus cambios sin guardar. Revertir, en el menú Archivo, los descarta.</translation>
  </message>
  <message>
   <source>Your unsaved work could not be restored.</source>
   <translation>No se pudo recuperar tu trabajo sin guardar.</translation>
  </message>
  <message>
   <source>Zoom &amp;Out</source>
   <translation>A&amp;lejar</translation>
  </message>
  <message>
   <source>Zoom and axes</source>
   <translation>Zoom y ejes</translation>
  </message>
  <message>
   <source>a bias is one row or one column, but this is %1</source>
   <translation>un sesgo es una fila o una columna, pero esto es de %1</translation>
  </message>
  <message>
   <source>a bit of each</source>
   <translation>un poco de todo</translation>
  </message>
  <message>
   <source>a bracket is never closed</source>
   <translation>hay un corchete sin cerrar</translation>
  </message>
  <message>
   <source>a cell must end with ]</source>
   <translation>una celda debe terminar en ]</translation>
  </message>
  <message>
   <source>a cell needs a row and a column: %1[row,column]</source>
   <translation>una celda necesita fila y columna: %1[fila,columna]</translation>
  </message>
  <message>
   <source>a colon must be followed by % or by 0 to %1 decimals</source>
   <translation>tras los dos puntos debe ir % o un número de decimales de 0 a %1</translation>
  </message>
  <message>
   <source>a divisor rounds to 0</source>
   <translation>un divisor se redondea a 0</translation>
  </message>
  <message>
   <source>a formula can stand in a conditional, but cannot hold one</source>
   <translation>una fórmula puede ir dentro de un condicional, pero no contenerlo</translation>
  </message>
  <message>
   <source>a head that shares keys and values has none of its own</source>
   <translation>una cabeza que comparte claves y valores no los tiene propios</translation>
  </message>
  <message>
   <source>a head with given weights has no queries, keys or kv_from</source>
   <translation>una cabeza con pesos dados no tiene consultas, claves ni kv_from</translation>
  </message>
  <message>
   <source>a head with given weights has no scores</source>
   <translation>una cabeza con pesos dados no tiene puntuaciones</translation>
  </message>
  <message>
   <source>a letter has more than %1 accents</source>
   <translation>una letra tiene más de %1 acentos</translation>
  </message>
  <message>
   <source>a list holds both numbers and lists</source>
   <translation>una lista contiene a la vez números y listas</translation>
  </message>
  <message>
   <source>a list is empty</source>
   <translation>hay una lista vacía</translation>
  </message>
  <message>
   <source>a matrix’s rows × columns</source>
   <translation>filas × columnas de una matriz</translation>
  </message>
  <message>
   <source>a name cannot be empty</source>
   <translation>un nombre no puede estar vacío</translation>
  </message>
  <message>
   <source>a pattern for each place</source>
   <translation>un patrón por posición</translation>
  </message>
  <message>
   <source>a positive number</source>
   <translation>un número positivo</translation>
  </message>
  <message>
   <source>a result overflows along the slider</source>
   <translation>un resultado se desborda a lo largo del deslizador</translation>
  </message>
  <message>
   <source>a row for each column of w_e and a column for each word of the vocabulary</source>
   <translation>una fila por columna de w_e y una columna por palabra del vocabulario</translation>
  </message>
  <message>
   <source>a row for each column of w_up and a column for each column of x</source>
   <translation>una fila por columna de w_up y una columna por columna de x</translation>
  </message>
  <message>
   <source>a row for each column of x</source>
   <translation>una fila por columna de x</translation>
  </message>
  <message>
   <source>a row for each query and a column for each key</source>
   <translation>una fila por consulta y una columna por clave</translation>
  </message>
  <message>
   <source>a row for each word of the vocabulary</source>
   <translation>una fila por palabra del vocabulario</translation>
  </message>
  <message>
   <source>a scene needs at least one head</source>
   <translation>una escena necesita al menos una cabeza</translation>
  </message>
  <message>
   <source>a scene needs at least one layer</source>
   <translation>una escena necesita al menos una capa</translation>
  </message>
  <message>
   <source>a scene with a vocabulary computes %1 from its words; open another scene first</source>
   <translation>una escena con vocabulario calcula %1 a partir de sus palabras; abre antes otra escena</translation>
  </message>
  <message>
   <source>a scene with targets may have at most %1 tokens and %2 input numbers</source>
   <translation>una escena con metas admite como máximo %1 tokens y %2 números de entrada</translation>
  </message>
  <message>
   <source>a second %1 needs braces, as in %2</source>
   <translation>un segundo %1 necesita llaves, como en %2</translation>
  </message>
  <message>
   <source>a sentence needs at least two words</source>
   <translation>una frase necesita al menos dos palabras</translation>
  </message>
  <message>
   <source>a token's id must be a whole number from 0 to %1</source>
   <translation>el id de un token debe ser un número entero de 0 a %1</translation>
  </message>
  <message>
   <source>a weight cannot be negative</source>
   <translation>un peso no puede ser negativo</translation>
  </message>
  <message>
   <source>a weight is from 0 to 1</source>
   <translation>un peso va de 0 a 1</translation>
  </message>
  <message>
   <source>a workbook has no DOCTYPE</source>
   <translation>un libro no lleva DOCTYPE</translation>
  </message>
  <message>
   <source>a { is never closed, or is nested too deeply; write {{ for a brace</source>
   <translation>hay una { sin cerrar o demasiado anidada; escribe {{ para una llave</translation>
  </message>
  <message>
   <source>about %1</source>
   <extracomment>%1 is a list of rounded shares: "43% from Alex and 39% from Daniel".</extracomment>
   <translation>más o menos %1</translation>
  </message>
  <message>
   <source>add</source>
   <translation>sumar</translation>
  </message>
  <message>
   <source>add to the input</source>
   <translation>sumar a la entrada</translation>
  </message>
  <message>
   <source>add, and hand on</source>
   <translation>sumar y entregar</translation>
  </message>
  <message>
   <source>add, then norm</source>
   <translation>sumar y normalizar</translation>
  </message>
  <message>
   <source>add_bias_kv gives every head one more key, which a scene cannot have</source>
   <translation>add_bias_kv da una clave más a cada cabeza, cosa que una escena no admite</translation>
  </message>
  <message>
   <source>added after the norm</source>
   <translation>se suma tras normalizar</translation>
  </message>
  <message>
   <source>added to each gate</source>
   <translation>se suma a cada compuerta</translation>
  </message>
  <message>
   <source>added to each key</source>
   <translation>se suma a cada clave</translation>
  </message>
  <message>
   <source>added to each query</source>
   <translation>se suma a cada consulta</translation>
  </message>
  <message>
   <source>added to each result</source>
   <translation>se suma a cada resultado</translation>
  </message>
  <message>
   <source>added to each scaled score</source>
   <translation>se suma a cada puntuación escalada</translation>
  </message>
  <message>
   <source>added to each unit</source>
   <translation>se suma a cada unidad</translation>
  </message>
  <message>
   <source>added to each value</source>
   <translation>se suma a cada valor</translation>
  </message>
  <message>
   <source>added token %1 is empty or not valid Unicode</source>
   <translation>el token añadido %1 está vacío o no es Unicode válido</translation>
  </message>
  <message>
   <source>added up</source>
   <translation>en total</translation>
  </message>
  <message>
   <source>after attention</source>
   <translation>tras la atención</translation>
  </message>
  <message>
   <source>after layer %1</source>
   <translation>tras la capa %1</translation>
  </message>
  <message>
   <source>after loading %1</source>
   <translation>tras cargar %1</translation>
  </message>
  <message numerus="yes">
   <source>after this text, the model has room for %n {token|tokens}</source>
   <translation>
    <numerusform>tras este texto, al modelo le queda espacio para %n token</numerusform>
    <numerusform>tras este texto, al modelo le queda espacio para %n tokens</numerusform>
   </translation>
  </message>
  <message>
   <source>all</source>
   <translation>todo</translation>
  </message>
  <message>
   <source>all</source>
   <comment>the label of a lone row or column</comment>
   <translation>todo</translation>
  </message>
  <message>
   <source>all heads together</source>
   <translation>todas las cabezas juntas</translation>
  </message>
  <message>
   <source>along %1</source>
   <translation>en la dirección de %1</translation>
  </message>
  <message>
   <source>an answers file has at most %1 MB</source>
   <translation>un archivo de respuestas ocupa %1 MB como máximo</translation>
  </message>
  <message>
   <source>an option is compared with = or !=</source>
   <translation>una opción se compara con = o !=</translation>
  </message>
  <message numerus="yes">
   <source>and %n {other|others}, in grey</source>
   <translation>
    <numerusform>y %n más, en gris</numerusform>
    <numerusform>y %n más, en gris</numerusform>
   </translation>
  </message>
  <message>
   <source>and more</source>
   <translation>y más</translation>
  </message>
  <message>
   <source>answers</source>
   <translation>respuestas</translation>
  </message>
  <message>
   <source>any distant word</source>
   <translation>cualquiera lejana</translation>
  </message>
  <message>
   <source>any one word</source>
   <translation>cualquier palabra</translation>
  </message>
  <message>
   <source>any other patch</source>
   <translation>cualquier otro parche</translation>
  </message>
  <message>
   <source>as above</source>
   <translation>como arriba</translation>
  </message>
  <message>
   <source>at character %1: %2</source>
   <translation>en el carácter %1: %2</translation>
  </message>
  <message>
   <source>at least one head is needed</source>
   <translation>hace falta al menos una cabeza</translation>
  </message>
  <message>
   <source>at least one sentence is needed</source>
   <translation>hace falta al menos una frase</translation>
  </message>
  <message>
   <source>at least one token is needed</source>
   <translation>hace falta al menos un token</translation>
  </message>
  <message>
   <source>at least one word is needed</source>
   <translation>hace falta al menos una palabra</translation>
  </message>
  <message>
   <source>at most %1 files can be marked at once</source>
   <translation>se pueden corregir %1 archivos a la vez como máximo</translation>
  </message>
  <message>
   <source>at most %1 inputs may move</source>
   <translation>se pueden mover %1 entradas como máximo</translation>
  </message>
  <message>
   <source>at right angles</source>
   <translation>en perpendicular</translation>
  </message>
  <message>
   <source>attends most to</source>
   <translation>atiende sobre todo a</translation>
  </message>
  <message>
   <source>attention</source>
   <translation>atención</translation>
  </message>
  <message>
   <source>attention is off</source>
   <translation>sin atención</translation>
  </message>
  <message>
   <source>axis: %1</source>
   <translation>eje: %1</translation>
  </message>
  <message>
   <source>bar</source>
   <translation>barra</translation>
  </message>
  <message>
   <source>before: %1</source>
   <translation>antes: %1</translation>
  </message>
  <message>
   <source>bias</source>
   <translation>sesgo</translation>
  </message>
  <message>
   <source>bias %1</source>
   <translation>sesgo %1</translation>
  </message>
  <message>
   <source>biases and gains</source>
   <translation>sesgos y ganancias</translation>
  </message>
  <message>
   <source>by its names, this %1 table fits %2 only when transposed; %3</source>
   <translation>por sus nombres, esta tabla de %1 solo encaja en %2 si se transpone; %3</translation>
  </message>
  <message>
   <source>bytes</source>
   <translation>bytes</translation>
  </message>
  <message>
   <source>cancelled; nothing was written</source>
   <translation>cancelado; no se escribió nada</translation>
  </message>
  <message>
   <source>cannot be read: %1</source>
   <translation>no se puede leer: %1</translation>
  </message>
  <message>
   <source>cannot open the window on this display</source>
   <translation>no se puede abrir la ventana en esta pantalla</translation>
  </message>
  <message>
   <source>cannot open the window on this display; Wayland needs Qt’s plugin for it (the package qt6-wayland)</source>
   <translation>no se puede abrir la ventana en esta pantalla; Wayland necesita su complemento de Qt (el paquete qt6-wayland)</translation>
  </message>
  <message>
   <source>change</source>
   <translation>cambio</translation>
  </message>
  <message>
   <source>choose an array with FILE:NAME; the file holds %1</source>
   <translation>elige un array con ARCHIVO:NOMBRE; el archivo contiene %1</translation>
  </message>
  <message>
   <source>column</source>
   <translation>columna</translation>
  </message>
  <message>
   <source>column %1</source>
   <translation>columna %1</translation>
  </message>
  <message>
   <source>columns %1 and %2</source>
   <translation>columnas %1 y %2</translation>
  </message>
  <message>
   <source>combined is %1×%2, but needs the shape of x, %1×%3; a w_o of %4×%3 gives it that</source>
   <translation>combined es de %1×%2, pero necesita la forma de x, %1×%3; se consigue con una w_o de %4×%3</translation>
  </message>
  <message>
   <source>come from the unedited model.</source>
   <translation>son del modelo sin editar.</translation>
  </message>
  <message>
   <source>comes in</source>
   <translation>entra</translation>
  </message>
  <message>
   <source>context token</source>
   <translation>token del contexto</translation>
  </message>
  <message>
   <source>damaged at byte %1: %2</source>
   <translation>dañado en el byte %1: %2</translation>
  </message>
  <message>
   <source>dashed: no savings</source>
   <translation>discontinua: sin ahorro</translation>
  </message>
  <message>
   <source>dashed: unshared, and all kept</source>
   <translation>discontinua: sin compartir ni descartar</translation>
  </message>
  <message>
   <source>default</source>
   <translation>por defecto</translation>
  </message>
  <message>
   <source>did you mean %1?</source>
   <translation>¿quisiste decir %1?</translation>
  </message>
  <message>
   <source>distance</source>
   <comment>in a formula</comment>
   <translation>distancia</translation>
  </message>
  <message>
   <source>do not turn</source>
   <translation>no giran</translation>
  </message>
  <message>
   <source>does not go with a vocabulary, whose texts are of any length</source>
   <translation>no es compatible con un vocabulario, cuyos textos tienen cualquier longitud</translation>
  </message>
  <message>
   <source>dot</source>
   <translation>punto</translation>
  </message>
  <message>
   <source>downloading %1: %2</source>
   <translation>descargando %1: %2</translation>
  </message>
  <message>
   <source>e to the power of each</source>
   <translation>e elevado a cada una</translation>
  </message>
  <message>
   <source>e to the power of each, less the largest</source>
   <translation>e elevado a cada una, menos la mayor</translation>
  </message>
  <message>
   <source>each key, turned by its place</source>
   <translation>cada clave, girada por su posición</translation>
  </message>
  <message>
   <source>each key’s typical size</source>
   <translation>tamaño típico de cada clave</translation>
  </message>
  <message>
   <source>each query, turned by its place</source>
   <translation>cada consulta, girada por su posición</translation>
  </message>
  <message>
   <source>each query’s total</source>
   <translation>total de cada consulta</translation>
  </message>
  <message>
   <source>each query’s typical size</source>
   <translation>tamaño típico de cada consulta</translation>
  </message>
  <message>
   <source>each token’s average</source>
   <translation>la media de cada token</translation>
  </message>
  <message>
   <source>each token’s numbers</source>
   <translation>los números de cada token</translation>
  </message>
  <message>
   <source>each token’s typical size</source>
   <translation>tamaño típico de cada token</translation>
  </message>
  <message>
   <source>each word’s numbers</source>
   <translation>los números de cada palabra</translation>
  </message>
  <message>
   <source>emoji or symbols</source>
   <translation>emojis o símbolos</translation>
  </message>
  <message>
   <source>equals</source>
   <translation>igual a</translation>
  </message>
  <message>
   <source>every head needs values before their outputs can be mixed</source>
   <translation>todas las cabezas necesitan valores para poder combinar sus salidas</translation>
  </message>
  <message>
   <source>every head’s output</source>
   <translation>la salida de cada cabeza</translation>
  </message>
  <message>
   <source>every key at one size</source>
   <translation>claves de igual tamaño</translation>
  </message>
  <message>
   <source>every query at one size</source>
   <translation>consultas de igual tamaño</translation>
  </message>
  <message>
   <source>every token at one size</source>
   <translation>tokens de igual tamaño</translation>
  </message>
  <message>
   <source>expected "none", "causal", {"before": B, "after": A}, or rows of true (may attend) and false</source>
   <translation>se esperaba "none", "causal", {"before": B, "after": A} o filas de true (puede atender) y false</translation>
  </message>
  <message>
   <source>expected a JSON object</source>
   <translation>se esperaba un objeto JSON</translation>
  </message>
  <message>
   <source>expected a PNG or JPEG file in base 64</source>
   <translation>se esperaba un archivo PNG o JPEG en base 64</translation>
  </message>
  <message>
   <source>expected a cell, = and a value, such as x[#1,#2]=0.5</source>
   <translation>se esperaba una celda, = y un valor, como x[#1,#2]=0.5</translation>
  </message>
  <message>
   <source>expected a list in [ ]</source>
   <translation>se esperaba una lista entre [ ]</translation>
  </message>
  <message>
   <source>expected a matrix for each head</source>
   <translation>se esperaba una matriz por cabeza</translation>
  </message>
  <message>
   <source>expected a number</source>
   <translation>se esperaba un número</translation>
  </message>
  <message>
   <source>expected a number above 0 and up to 1</source>
   <translation>se esperaba un número mayor que 0 y de 1 como máximo</translation>
  </message>
  <message>
   <source>expected a number from 0 up</source>
   <translation>se esperaba un número mayor o igual que 0</translation>
  </message>
  <message>
   <source>expected a token and its probability, such as ["the", 0.25]</source>
   <translation>se esperaba un token y su probabilidad, como ["the", 0.25]</translation>
  </message>
  <message>
   <source>expected a whole number from %1 to %2</source>
   <translation>se esperaba un número entero de %1 a %2</translation>
  </message>
  <message>
   <source>expected an id for each of "next_tokens"</source>
   <translation>se esperaba un id para cada elemento de "next_tokens"</translation>
  </message>
  <message>
   <source>expected an object in { }</source>
   <translation>se esperaba un objeto entre { }</translation>
  </message>
  <message>
   <source>expected one of "next_counts" for each of "next_levels"</source>
   <translation>se esperaba un elemento de "next_counts" por cada elemento de "next_levels"</translation>
  </message>
  <message>
   <source>expected probabilities, largest first</source>
   <translation>se esperaban probabilidades, de mayor a menor</translation>
  </message>
  <message>
   <source>expected rows of numbers, such as [[1, 0], [0, 1]]</source>
   <translation>se esperaban filas de números, como [[1, 0], [0, 1]]</translation>
  </message>
  <message>
   <source>expected text in double quotes</source>
   <translation>se esperaba un texto entre comillas dobles</translation>
  </message>
  <message>
   <source>expected true or false</source>
   <translation>se esperaba true o false</translation>
  </message>
  <message>
   <source>expected two numbers</source>
   <translation>se esperaban dos números</translation>
  </message>
  <message>
   <source>feature</source>
   <translation>característica</translation>
  </message>
  <message>
   <source>feed-forward</source>
   <translation>feed-forward</translation>
  </message>
  <message>
   <source>feed-forward is off</source>
   <translation>sin feed-forward</translation>
  </message>
  <message>
   <source>feed-forward step</source>
   <translation>red feed-forward</translation>
  </message>
  <message>
   <source>figures</source>
   <translation>figuras</translation>
  </message>
  <message>
   <source>from attention</source>
   <translation>de la atención</translation>
  </message>
  <message>
   <source>from feed-forward</source>
   <translation>de feed-forward</translation>
  </message>
  <message>
   <source>give %1 or %2, not both</source>
   <translation>indica %1 o %2, no ambos</translation>
  </message>
  <message>
   <source>give a number from 1 to %1</source>
   <translation>indica un número de 1 a %1</translation>
  </message>
  <message>
   <source>give either w_q, w_k and w_v with any biases, or q, k and v, not a mixture</source>
   <translation>indica w_q, w_k y w_v con sus posibles sesgos, o bien q, k y v, sin mezclarlos</translation>
  </message>
  <message>
   <source>give this or "heads", not both</source>
   <translation>indica esto o "heads", no ambos</translation>
  </message>
  <message>
   <source>goes out</source>
   <translation>sale</translation>
  </message>
  <message>
   <source>gradient</source>
   <translation>gradiente</translation>
  </message>
  <message numerus="yes">
   <source>has %n {column|columns}, but needs %1: one for each column of %2</source>
   <translation>
    <numerusform>tiene %n columna, pero necesita %1: una por columna de %2</numerusform>
    <numerusform>tiene %n columnas, pero necesita %1: una por columna de %2</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {column|columns}, but needs %1: one for each key</source>
   <translation>
    <numerusform>tiene %n columna, pero necesita %1: una por clave</numerusform>
    <numerusform>tiene %n columnas, pero necesita %1: una por clave</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {head|heads}, but the first layer has %1</source>
   <translation>
    <numerusform>tiene %n cabeza, pero la primera capa tiene %1</numerusform>
    <numerusform>tiene %n cabezas, pero la primera capa tiene %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {label|labels}, but needs %1: one for each column of %2</source>
   <translation>
    <numerusform>tiene %n etiqueta, pero necesita %1: una por columna de %2</numerusform>
    <numerusform>tiene %n etiquetas, pero necesita %1: una por columna de %2</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {number|numbers}, but needs %1: one for each column of %2</source>
   <translation>
    <numerusform>tiene %n número, pero necesita %1: uno por columna de %2</numerusform>
    <numerusform>tiene %n números, pero necesita %1: uno por columna de %2</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {row|rows}, but needs %1: one for each column of %2</source>
   <translation>
    <numerusform>tiene %n fila, pero necesita %1: una por columna de %2</numerusform>
    <numerusform>tiene %n filas, pero necesita %1: una por columna de %2</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {row|rows}, but needs %1: one for each context token</source>
   <translation>
    <numerusform>tiene %n fila, pero necesita %1: una por token del contexto</numerusform>
    <numerusform>tiene %n filas, pero necesita %1: una por token del contexto</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {row|rows}, but needs %1: one for each query</source>
   <translation>
    <numerusform>tiene %n fila, pero necesita %1: una por consulta</numerusform>
    <numerusform>tiene %n filas, pero necesita %1: una por consulta</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {row|rows}, but needs %1: one for each token</source>
   <translation>
    <numerusform>tiene %n fila, pero necesita %1: una por token</numerusform>
    <numerusform>tiene %n filas, pero necesita %1: una por token</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {row|rows}, but needs %1: one for each value column of every head</source>
   <translation>
    <numerusform>tiene %n fila, pero necesita %1: una por columna de valores de cada cabeza</numerusform>
    <numerusform>tiene %n filas, pero necesita %1: una por columna de valores de cada cabeza</numerusform>
   </translation>
  </message>
  <message>
   <source>hat</source>
   <translation>sombrero</translation>
  </message>
  <message>
   <source>head</source>
   <comment>its output in a formula</comment>
   <translation>cabeza</translation>
  </message>
  <message>
   <source>head %1</source>
   <translation>cabeza %1</translation>
  </message>
  <message>
   <source>heads that share keys need queries of one width, but this head’s is %1 and head %2’s is %3</source>
   <translation>las cabezas que comparten claves necesitan consultas de la misma dimensión, pero la de esta cabeza es %1 y la de la cabeza %2 es %3</translation>
  </message>
  <message>
   <source>heads that share keys need queries that are all given directly or all projected</source>
   <translation>las cabezas que comparten claves necesitan consultas todas dadas directamente o todas proyectadas</translation>
  </message>
  <message>
   <source>heads that share values need values of one width, but head %1’s is %2 and its group’s %3</source>
   <translation>las cabezas que comparten valores necesitan que tengan la misma dimensión, pero la de la cabeza %1 es %2 y la de su grupo, %3</translation>
  </message>
  <message>
   <source>hidden unit</source>
   <translation>unidad oculta</translation>
  </message>
  <message>
   <source>how far each unit opens</source>
   <translation>cuánto se abre cada unidad</translation>
  </message>
  <message>
   <source>how well a query meets a key</source>
   <translation>cuánto encajan consulta y clave</translation>
  </message>
  <message>
   <source>how well each word would follow</source>
   <translation>cuánto encajaría cada palabra</translation>
  </message>
  <message>
   <source>how well they match</source>
   <translation>cuánto encajan</translation>
  </message>
  <message>
   <source>in cross-attention a query has no value of its own to move from</source>
   <translation>en la atención cruzada, una consulta no tiene un valor propio del que alejarse</translation>
  </message>
  <message>
   <source>in-out: a row per input, as in the paper</source>
   <translation>in-out: una fila por entrada, como en el artículo</translation>
  </message>
  <message>
   <source>is %1×%2, but needs to be %3×%4: %5</source>
   <translation>es de %1×%2, pero debe ser de %3×%4: %5</translation>
  </message>
  <message>
   <source>is about</source>
   <translation>es aproximadamente</translation>
  </message>
  <message>
   <source>is added</source>
   <translation>se suma</translation>
  </message>
  <message>
   <source>is at least</source>
   <translation>es mayor o igual que</translation>
  </message>
  <message>
   <source>is at most</source>
   <translation>es menor o igual que</translation>
  </message>
  <message>
   <source>is greater than</source>
   <translation>es mayor que</translation>
  </message>
  <message>
   <source>is less than</source>
   <translation>es menor que</translation>
  </message>
  <message>
   <source>is missing</source>
   <translation>falta</translation>
  </message>
  <message>
   <source>is missing, and %1 needs it</source>
   <translation>falta, y %1 lo necesita</translation>
  </message>
  <message>
   <source>it cannot start from training steps; train the scene instead</source>
   <translation>no puede partir de pasos de entrenamiento; entrena la escena</translation>
  </message>
  <message numerus="yes">
   <source>it has %n {head|heads} and the limit is %1</source>
   <translation>
    <numerusform>tiene %n cabeza y el límite es %1</numerusform>
    <numerusform>tiene %n cabezas y el límite es %1</numerusform>
   </translation>
  </message>
  <message>
   <source>it is damaged or cut short</source>
   <translation>los datos están dañados o truncados</translation>
  </message>
  <message>
   <source>it is nested more than %1 deep</source>
   <translation>tiene más de %1 niveles de anidamiento</translation>
  </message>
  <message>
   <source>it is not a file</source>
   <translation>no es un archivo</translation>
  </message>
  <message>
   <source>it is read-only</source>
   <translation>es de solo lectura</translation>
  </message>
  <message>
   <source>it needs a row per token</source>
   <translation>necesita una fila por token</translation>
  </message>
  <message>
   <source>it starts solved</source>
   <translation>empieza ya resuelto</translation>
  </message>
  <message>
   <source>it unpacks to more than %1 MB</source>
   <translation>ocupa más de %1 MB al descomprimirse</translation>
  </message>
  <message>
   <source>it was saved without the model’s numbers</source>
   <translation>se guardó sin los números del modelo</translation>
  </message>
  <message>
   <source>its columns add up to 1, and its rows do not; it needs a row per query</source>
   <translation>sus columnas suman 1 y sus filas no; necesita una fila por consulta</translation>
  </message>
  <message>
   <source>its columns do not all match %1’s labels: %2</source>
   <translation>no todas sus columnas coinciden con las etiquetas de %1: %2</translation>
  </message>
  <message>
   <source>its columns do not all match %1’s tokens: %2</source>
   <translation>no todas sus columnas coinciden con los tokens de %1: %2</translation>
  </message>
  <message>
   <source>its columns do not all match %1’s traits: %2</source>
   <translation>no todas sus columnas coinciden con los rasgos de %1: %2</translation>
  </message>
  <message>
   <source>its data lies past the end of the file, which may have been cut short</source>
   <translation>sus datos quedan más allá del final del archivo, que puede estar truncado</translation>
  </message>
  <message>
   <source>its features are no longer the model’s</source>
   <translation>sus características ya no son las del modelo</translation>
  </message>
  <message>
   <source>its folder does not exist</source>
   <translation>su carpeta no existe</translation>
  </message>
  <message>
   <source>its head has been removed</source>
   <translation>se ha eliminado su cabeza</translation>
  </message>
  <message>
   <source>its layer has been removed</source>
   <translation>se ha eliminado su capa</translation>
  </message>
  <message>
   <source>its names do not all match the scene’s tokens: %1</source>
   <translation>no todos sus nombres coinciden con los tokens de la escena: %1</translation>
  </message>
  <message>
   <source>its rows do not all match %1’s labels: %2</source>
   <translation>no todas sus filas coinciden con las etiquetas de %1: %2</translation>
  </message>
  <message>
   <source>its rows do not all match %1’s tokens: %2</source>
   <translation>no todas sus filas coinciden con los tokens de %1: %2</translation>
  </message>
  <message>
   <source>its rows do not all match %1’s traits: %2</source>
   <translation>no todas sus filas coinciden con los rasgos de %1: %2</translation>
  </message>
  <message>
   <source>its scores are divided by %1</source>
   <translation>sus puntuaciones se dividen por %1</translation>
  </message>
  <message numerus="yes">
   <source>its shape does not match its %n {byte|bytes} of data</source>
   <translation>
    <numerusform>su forma no corresponde a %n byte de datos</numerusform>
    <numerusform>su forma no corresponde a sus %n bytes de datos</numerusform>
   </translation>
  </message>
  <message>
   <source>its shape in the first layer</source>
   <translation>su forma en la primera capa</translation>
  </message>
  <message>
   <source>its shape, %1, does not divide into %2 equal parts; check the number of heads</source>
   <translation>su forma, %1, no se divide en %2 partes iguales; comprueba el número de cabezas</translation>
  </message>
  <message>
   <source>its size is not known yet</source>
   <translation>aún no se conoce su tamaño</translation>
  </message>
  <message>
   <source>its tokens are no longer the model’s</source>
   <translation>sus tokens ya no son los del modelo</translation>
  </message>
  <message>
   <source>key groups</source>
   <translation>grupos de claves</translation>
  </message>
  <message>
   <source>key:</source>
   <translation>clave:</translation>
  </message>
  <message>
   <source>keys and values</source>
   <translation>claves y valores</translation>
  </message>
  <message>
   <source>layer %1</source>
   <translation>capa %1</translation>
  </message>
  <message>
   <source>layers count from 1</source>
   <translation>las capas se cuentan desde 1</translation>
  </message>
  <message>
   <source>learnt for each distance</source>
   <translation>aprendido para cada distancia</translation>
  </message>
  <message>
   <source>letters, such as %1,</source>
   <translation>letras como %1</translation>
  </message>
  <message>
   <source>line %1</source>
   <translation>línea %1</translation>
  </message>
  <message>
   <source>line %1, column %2</source>
   <translation>línea %1, columna %2</translation>
  </message>
  <message>
   <source>line %1: %2</source>
   <translation>línea %1: %2</translation>
  </message>
  <message>
   <source>lookup</source>
   <comment>a function in a formula</comment>
   <translation>buscar</translation>
  </message>
  <message>
   <source>makes the keys</source>
   <translation>crea las claves</translation>
  </message>
  <message>
   <source>makes the queries</source>
   <translation>crea las consultas</translation>
  </message>
  <message>
   <source>makes the values</source>
   <translation>crea los valores</translation>
  </message>
  <message>
   <source>marks</source>
   <translation>calificaciones</translation>
  </message>
  <message>
   <source>masked</source>
   <translation>con máscara</translation>
  </message>
  <message>
   <source>masked needs cells of the weights, such as weights[#1,*]</source>
   <translation>masked necesita celdas de los pesos, como weights[#1,*]</translation>
  </message>
  <message>
   <source>matrices</source>
   <translation>matrices</translation>
  </message>
  <message>
   <source>matrix</source>
   <translation>matriz</translation>
  </message>
  <message>
   <source>max is the query’s largest score</source>
   <translation>max es la mayor puntuación de la consulta</translation>
  </message>
  <message>
   <source>max of each query</source>
   <translation>max de cada consulta</translation>
  </message>
  <message>
   <source>mean</source>
   <comment>a function in a formula</comment>
   <translation>media</translation>
  </message>
  <message>
   <source>mean largest weight</source>
   <translation>media del mayor peso</translation>
  </message>
  <message>
   <source>merge %1 is not a pair</source>
   <translation>la fusión %1 no es un par</translation>
  </message>
  <message>
   <source>minus</source>
   <translation>menos</translation>
  </message>
  <message>
   <source>mixes the heads</source>
   <translation>combina las cabezas</translation>
  </message>
  <message>
   <source>more data follows the array; save several arrays with numpy.savez</source>
   <translation>hay más datos tras el array; guarda varios arrays con numpy.savez</translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n key {column|columns} in all heads together</source>
   <translation>
    <numerusform>supera el límite de %n columna de claves entre todas las cabezas</numerusform>
    <numerusform>supera el límite de %n columnas de claves entre todas las cabezas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n value {column|columns} in all heads together</source>
   <translation>
    <numerusform>supera el límite de %n columna de valores entre todas las cabezas</numerusform>
    <numerusform>supera el límite de %n columnas de valores entre todas las cabezas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {byte|bytes} in one text</source>
   <translation>
    <numerusform>supera el límite de %n byte en un texto</numerusform>
    <numerusform>supera el límite de %n bytes en un texto</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {byte|bytes} of blanks or numbers in a row</source>
   <translation>
    <numerusform>supera el límite de %n byte seguido de espacios o números</numerusform>
    <numerusform>supera el límite de %n bytes seguidos de espacios o números</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {column|columns}</source>
   <translation>
    <numerusform>supera el límite de %n columna</numerusform>
    <numerusform>supera el límite de %n columnas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {entry|entries}</source>
   <translation>
    <numerusform>supera el límite de %n elemento</numerusform>
    <numerusform>supera el límite de %n elementos</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {feature|features}</source>
   <translation>
    <numerusform>supera el límite de %n característica</numerusform>
    <numerusform>supera el límite de %n características</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {head|heads}</source>
   <translation>
    <numerusform>supera el límite de %n cabeza</numerusform>
    <numerusform>supera el límite de %n cabezas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {level|levels} of nesting</source>
   <translation>
    <numerusform>supera el límite de %n nivel de anidamiento</numerusform>
    <numerusform>supera el límite de %n niveles de anidamiento</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {row|rows}</source>
   <translation>
    <numerusform>supera el límite de %n fila</numerusform>
    <numerusform>supera el límite de %n filas</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {token|tokens}</source>
   <translation>
    <numerusform>supera el límite de %n token</numerusform>
    <numerusform>supera el límite de %n tokens</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {value|values} outside matrices</source>
   <translation>
    <numerusform>supera el límite de %n valor fuera de matrices</numerusform>
    <numerusform>supera el límite de %n valores fuera de matrices</numerusform>
   </translation>
  </message>
  <message>
   <source>must be %1×%2</source>
   <translation>debe ser de %1×%2</translation>
  </message>
  <message>
   <source>must be [first, last]</source>
   <translation>debe ser [primero, último]</translation>
  </message>
  <message>
   <source>must be [low, high], with low below high</source>
   <translation>debe ser [mínimo, máximo], con el mínimo menor que el máximo</translation>
  </message>
  <message>
   <source>must be a positive number</source>
   <translation>debe ser un número positivo</translation>
  </message>
  <message>
   <source>must be a single row of numbers</source>
   <translation>debe ser una sola fila de números</translation>
  </message>
  <message>
   <source>must be as in the first layer</source>
   <translation>debe ser como en la primera capa</translation>
  </message>
  <message>
   <source>must be from 0 to %1</source>
   <translation>debe estar entre 0 y %1</translation>
  </message>
  <message>
   <source>must be from 1 to %1</source>
   <translation>debe estar entre 1 y %1</translation>
  </message>
  <message>
   <source>must be weights, output, combined, block_output or probabilities</source>
   <translation>debe ser weights, output, combined, block_output o probabilities</translation>
  </message>
  <message>
   <source>must have from 1 to %1 characters</source>
   <translation>debe tener de 1 a %1 caracteres</translation>
  </message>
  <message>
   <source>must lie before the last step taken</source>
   <translation>debe ser anterior al último paso dado</translation>
  </message>
  <message>
   <source>must name another head, which has keys and values of its own</source>
   <translation>debe nombrar otra cabeza que tenga claves y valores propios</translation>
  </message>
  <message numerus="yes">
   <source>must name {the one token|each of the %n tokens} once</source>
   <translation>
    <numerusform>debe nombrar una vez el único token</numerusform>
    <numerusform>debe nombrar una vez cada uno de los %n tokens</numerusform>
   </translation>
  </message>
  <message>
   <source>needs "weights_of"; a head has its own "score_bias"</source>
   <translation>necesita "weights_of"; cada cabeza tiene su propio "score_bias"</translation>
  </message>
  <message numerus="yes">
   <source>needs %n {number|numbers} for the steps taken</source>
   <translation>
    <numerusform>necesita %n número para los pasos dados</numerusform>
    <numerusform>necesita %n números para los pasos dados</numerusform>
   </translation>
  </message>
  <message>
   <source>needs a number for each token</source>
   <translation>necesita un número por token</translation>
  </message>
  <message>
   <source>needs w_gate</source>
   <translation>necesita w_gate</translation>
  </message>
  <message>
   <source>needs w_o</source>
   <translation>necesita w_o</translation>
  </message>
  <message>
   <source>negatives are held back</source>
   <translation>los negativos se frenan</translation>
  </message>
  <message>
   <source>new output</source>
   <translation>salida nueva</translation>
  </message>
  <message>
   <source>new query</source>
   <translation>consulta nueva</translation>
  </message>
  <message>
   <source>next layer</source>
   <translation>capa siguiente</translation>
  </message>
  <message>
   <source>no</source>
   <translation>no</translation>
  </message>
  <message>
   <source>no input may move</source>
   <translation>no se puede mover ninguna entrada</translation>
  </message>
  <message>
   <source>no norm</source>
   <translation>sin normalizar</translation>
  </message>
  <message>
   <source>no number has a target</source>
   <translation>ningún número tiene meta</translation>
  </message>
  <message>
   <source>no printer is set up; Export writes a PDF</source>
   <translation>no hay ninguna impresora configurada; Exportar crea un PDF</translation>
  </message>
  <message>
   <source>no secure connection to %1 could be made: %2</source>
   <translation>no se pudo establecer una conexión segura con %1: %2</translation>
  </message>
  <message>
   <source>no solution was found for the challenge</source>
   <translation>no se encontró ninguna solución para el reto</translation>
  </message>
  <message>
   <source>none</source>
   <translation>ninguna</translation>
  </message>
  <message>
   <source>none</source>
   <comment>of the keys, since all are masked</comment>
   <translation>ninguna</translation>
  </message>
  <message>
   <source>none is negative</source>
   <translation>ninguna es negativa</translation>
  </message>
  <message>
   <source>none; sinusoidal, added to x; rope and rope_interleaved, which turn q and k; or alibi</source>
   <translation>none; sinusoidal, que se suma a x; rope y rope_interleaved, que giran q y k; o alibi</translation>
  </message>
  <message>
   <source>norm</source>
   <translation>normalizar</translation>
  </message>
  <message>
   <source>norm, feed-forward</source>
   <translation>norm., feed-forward</translation>
  </message>
  <message>
   <source>not a .npy array; write it with numpy.save</source>
   <translation>no es un array .npy; guárdalo con numpy.save</translation>
  </message>
  <message>
   <source>not a safetensors file, or cut short: its header claims %1 bytes</source>
   <translation>no es un archivo safetensors, o está truncado: su encabezado declara %1 bytes</translation>
  </message>
  <message>
   <source>not in this scene</source>
   <translation>no está en esta escena</translation>
  </message>
  <message>
   <source>not marked: %1</source>
   <translation>sin corregir: %1</translation>
  </message>
  <message>
   <source>not scaled (dashed)</source>
   <translation>sin escalar (discontinua)</translation>
  </message>
  <message>
   <source>not valid JSON: %1</source>
   <translation>JSON no válido: %1</translation>
  </message>
  <message>
   <source>note: %1</source>
   <translation>nota: %1</translation>
  </message>
  <message>
   <source>numbers in a query or key</source>
   <translation>números por consulta o clave</translation>
  </message>
  <message>
   <source>numbers must be finite</source>
   <translation>los números deben ser finitos</translation>
  </message>
  <message>
   <source>one cell is needed here, such as %1</source>
   <translation>aquí hace falta una sola celda, como %1</translation>
  </message>
  <message>
   <source>only the outlined are new</source>
   <translation>solo es nuevo lo enmarcado</translation>
  </message>
  <message>
   <source>open bracket %1 close bracket</source>
   <translation>abre paréntesis %1 cierra paréntesis</translation>
  </message>
  <message>
   <source>or drop or paste one here</source>
   <translation>o arrastra o pega una aquí</translation>
  </message>
  <message>
   <source>others</source>
   <translation>otros</translation>
  </message>
  <message>
   <source>out-in: a row per output, as in PyTorch</source>
   <translation>out-in: una fila por salida, como en PyTorch</translation>
  </message>
  <message>
   <source>outlined: new</source>
   <translation>enmarcado: nuevo</translation>
  </message>
  <message>
   <source>output</source>
   <translation>salida</translation>
  </message>
  <message>
   <source>over</source>
   <translation>entre</translation>
  </message>
  <message>
   <source>pale: the model’s own</source>
   <translation>pálido: las del modelo</translation>
  </message>
  <message>
   <source>place %1</source>
   <translation>posición %1</translation>
  </message>
  <message>
   <source>plus</source>
   <translation>más</translation>
  </message>
  <message>
   <source>pooled weights are for reading, and change nothing that is written</source>
   <translation>los pesos agrupados solo sirven para leerlos, y no cambian lo que se escribe</translation>
  </message>
  <message>
   <source>prime</source>
   <translation>prima</translation>
  </message>
  <message>
   <source>query</source>
   <translation>consulta</translation>
  </message>
  <message>
   <source>query:</source>
   <translation>consulta:</translation>
  </message>
  <message>
   <source>rate</source>
   <translation>tasa</translation>
  </message>
  <message>
   <source>reading needs one row of q, k, v, weights or output</source>
   <translation>reading necesita una fila de q, k, v, weights u output</translation>
  </message>
  <message>
   <source>repeated %1</source>
   <translation>se repite %1</translation>
  </message>
  <message>
   <source>replace the stream</source>
   <translation>sustituir el flujo</translation>
  </message>
  <message>
   <source>replaces</source>
   <translation>sustituye</translation>
  </message>
  <message>
   <source>row %1 counts 0, 1, 2, so it could be column numbers or data; delete it, or write its first cell as 0.0 to keep it</source>
   <translation>la fila %1 cuenta 0, 1, 2, así que puede ser de números de columna o de datos; bórrala, o escribe 0.0 en su primera celda para conservarla</translation>
  </message>
  <message numerus="yes">
   <source>row %1 has %n {entry|entries}, but row 1 has %2</source>
   <translation>
    <numerusform>la fila %1 tiene %n elemento, pero la fila 1 tiene %2</numerusform>
    <numerusform>la fila %1 tiene %n elementos, pero la fila 1 tiene %2</numerusform>
   </translation>
  </message>
  <message>
   <source>row %1 is empty</source>
   <translation>la fila %1 está vacía</translation>
  </message>
  <message>
   <source>row %1 must be a list in [ ]</source>
   <translation>la fila %1 debe ser una lista entre [ ]</translation>
  </message>
  <message>
   <source>row %1, column %2 is not a finite number</source>
   <translation>la fila %1, columna %2 no es un número finito</translation>
  </message>
  <message>
   <source>row %1, column %2: %3</source>
   <translation>fila %1, columna %2: %3</translation>
  </message>
  <message>
   <source>row %1, column %2: %3 is not a finite number</source>
   <translation>fila %1, columna %2: %3 no es un número finito</translation>
  </message>
  <message>
   <source>row %1, column %2: a mask has 0 and 1, or else 0 and -inf, but this is %3</source>
   <translation>fila %1, columna %2: una máscara tiene 0 y 1, o bien 0 y -inf, pero aquí hay %3</translation>
  </message>
  <message>
   <source>row %1, column %2: a weight is from 0 to 1</source>
   <translation>fila %1, columna %2: un peso va de 0 a 1</translation>
  </message>
  <message>
   <source>row %1, column %2: attention weights are not negative, but this is %3; save them after the softmax</source>
   <translation>fila %1, columna %2: los pesos de atención no son negativos, pero aquí hay %3; guárdalos después de softmax</translation>
  </message>
  <message>
   <source>row %1, column %2: expected a number in every entry</source>
   <translation>fila %1, columna %2: se esperaba un número en cada elemento</translation>
  </message>
  <message>
   <source>row %1, column %2: expected true or false in every entry</source>
   <translation>fila %1, columna %2: se esperaba true o false en cada elemento</translation>
  </message>
  <message>
   <source>row %1: a cell is longer than the limit of %2 MB, or a quotation mark is never closed</source>
   <translation>fila %1: una celda supera el límite de %2 MB, o hay unas comillas sin cerrar</translation>
  </message>
  <message>
   <source>row %1: a quotation mark is never closed</source>
   <translation>fila %1: hay unas comillas sin cerrar</translation>
  </message>
  <message>
   <source>row %1: cell %2 is damaged</source>
   <translation>fila %1: la celda %2 está dañada</translation>
  </message>
  <message>
   <source>row %1: column %2 has no heading, but rows below have a cell there</source>
   <translation>fila %1: la columna %2 no tiene encabezado, pero hay filas más abajo con una celda ahí</translation>
  </message>
  <message>
   <source>row %1: the sheet repeats more text than a file of this size may</source>
   <translation>fila %1: la hoja repite más texto del que se admite en un archivo de este tamaño</translation>
  </message>
  <message>
   <source>rows %1 and %2</source>
   <translation>filas %1 y %2</translation>
  </message>
  <message>
   <source>rows of true and false</source>
   <translation>filas de true y false</translation>
  </message>
  <message>
   <source>say what to export: --figure NAME, --all or --lesson</source>
   <translation>indica qué exportar: --figure NOMBRE, --all o --lesson</translation>
  </message>
  <message>
   <source>scaled</source>
   <translation>con escalado</translation>
  </message>
  <message>
   <source>scene</source>
   <translation>escena</translation>
  </message>
  <message>
   <source>scores and blend</source>
   <translation>puntuaciones y mezcla</translation>
  </message>
  <message>
   <source>seat %1</source>
   <translation>asiento %1</translation>
  </message>
  <message>
   <source>see the manual</source>
   <translation>consulta el manual</translation>
  </message>
  <message>
   <source>share</source>
   <translation>parte</translation>
  </message>
  <message>
   <source>share needs either -o FILE.html or --link ADDRESS</source>
   <translation>share necesita -o ARCHIVO.html o --link DIRECCIÓN</translation>
  </message>
  <message>
   <source>sheet %1: %2</source>
   <translation>hoja %1: %2</translation>
  </message>
  <message>
   <source>shifted by the pattern</source>
   <translation>movidas por el patrón</translation>
  </message>
  <message>
   <source>slope</source>
   <comment>in a formula</comment>
   <translation>pendiente</translation>
  </message>
  <message>
   <source>some subtract max</source>
   <translation>algunas restan max</translation>
  </message>
  <message>
   <source>some subtract their largest score</source>
   <translation>algunas restan su mayor puntuación</translation>
  </message>
  <message>
   <source>standard output: cannot be written: %1</source>
   <translation>salida estándar: no se puede escribir: %1</translation>
  </message>
  <message>
   <source>step %1</source>
   <translation>paso %1</translation>
  </message>
  <message>
   <source>step %1 is not one of the steps 1 to %2</source>
   <translation>el paso %1 no está entre los pasos 1 y %2</translation>
  </message>
  <message>
   <source>step %1 of the lesson needs attention: %2</source>
   <translation>hay que revisar el paso %1 de la lección: %2</translation>
  </message>
  <message>
   <source>steps</source>
   <translation>pasos</translation>
  </message>
  <message>
   <source>stretches each column</source>
   <translation>estira cada columna</translation>
  </message>
  <message>
   <source>switched off</source>
   <translation>desactivada</translation>
  </message>
  <message>
   <source>tensor "%1"</source>
   <translation>tensor "%1"</translation>
  </message>
  <message>
   <source>tensor "%1" has the shape %2, but config.json implies %3</source>
   <translation>el tensor "%1" tiene la forma %2, pero config.json implica %3</translation>
  </message>
  <message>
   <source>tensor "%1" has the unsupported type "%2"</source>
   <translation>el tensor "%1" tiene el tipo no admitido "%2"</translation>
  </message>
  <message>
   <source>tensor "%1" holds integers; quantised models are not supported</source>
   <translation>el tensor "%1" contiene enteros; no se admiten modelos cuantizados</translation>
  </message>
  <message>
   <source>text (default), or json</source>
   <translation>text (por defecto) o json</translation>
  </message>
  <message>
   <source>text (default), or latex for math mode</source>
   <translation>text (por defecto), o latex para el modo matemático</translation>
  </message>
  <message>
   <source>the "%1" "%2" is not supported</source>
   <translation>no se admite el "%1" "%2"</translation>
  </message>
  <message>
   <source>the "tokenizer_class" "%1" is not supported</source>
   <translation>no se admite la "tokenizer_class" "%1"</translation>
  </message>
  <message>
   <source>the .npy header has no readable "%1"</source>
   <translation>el encabezado .npy no tiene un "%1" legible</translation>
  </message>
  <message numerus="yes">
   <source>the .npy header is longer than the limit of %n {byte|bytes}</source>
   <translation>
    <numerusform>el encabezado .npy supera el límite de %n byte</numerusform>
    <numerusform>el encabezado .npy supera el límite de %n bytes</numerusform>
   </translation>
  </message>
  <message>
   <source>the [ after %1 is never closed</source>
   <translation>el [ que sigue a %1 no se cierra</translation>
  </message>
  <message>
   <source>the activation "%1" is not supported</source>
   <translation>no se admite la activación "%1"</translation>
  </message>
  <message>
   <source>the answer has more than 15 digits</source>
   <translation>la respuesta tiene más de 15 cifras</translation>
  </message>
  <message>
   <source>the architecture "%1" is not supported; "model_type" must be one of %2</source>
   <translation>no se admite la arquitectura "%1"; "model_type" debe ser uno de estos: %2</translation>
  </message>
  <message>
   <source>the array ends early; the file may have been cut short</source>
   <translation>el array termina antes de tiempo; puede que el archivo esté truncado</translation>
  </message>
  <message numerus="yes">
   <source>the array is %1, but a scene has at most %n {head|heads}</source>
   <translation>
    <numerusform>el array es de %1, pero una escena tiene %n cabeza como máximo</numerusform>
    <numerusform>el array es de %1, pero una escena tiene %n cabezas como máximo</numerusform>
   </translation>
  </message>
  <message>
   <source>the array is %1, which holds a whole batch; save one example of it</source>
   <translation>el array es de %1 y contiene un lote entero; guarda un solo ejemplo</translation>
  </message>
  <message>
   <source>the array is empty</source>
   <translation>el array está vacío</translation>
  </message>
  <message>
   <source>the array is larger than the limit of %1 MB</source>
   <translation>el array supera el límite de %1 MB</translation>
  </message>
  <message>
   <source>the array's type %1 is not a plain number; save array.astype(float)</source>
   <translation>el tipo %1 del array no es un número simple; guarda array.astype(float)</translation>
  </message>
  <message>
   <source>the bias</source>
   <translation>el sesgo</translation>
  </message>
  <message>
   <source>the blend each ends up with</source>
   <translation>la mezcla final de cada uno</translation>
  </message>
  <message>
   <source>the cell is empty; fill it in, or skip its row or column</source>
   <translation>la celda está vacía; rellénala u omite su fila o su columna</translation>
  </message>
  <message>
   <source>the choices are %1</source>
   <translation>las opciones son %1</translation>
  </message>
  <message>
   <source>the clipboard holds no picture</source>
   <translation>el portapapeles no contiene una imagen</translation>
  </message>
  <message>
   <source>the columns of K</source>
   <translation>las columnas de K</translation>
  </message>
  <message>
   <source>the columns of Q</source>
   <translation>las columnas de Q</translation>
  </message>
  <message>
   <source>the columns of V</source>
   <translation>las columnas de V</translation>
  </message>
  <message>
   <source>the combined columns</source>
   <translation>las columnas combinadas</translation>
  </message>
  <message>
   <source>the command %1 must come before its options</source>
   <translation>el comando %1 debe ir antes de sus opciones</translation>
  </message>
  <message>
   <source>the commas can be read in several ways; put each label in quotes</source>
   <translation>las comas se pueden leer de varias formas; pon cada etiqueta entre comillas</translation>
  </message>
  <message>
   <source>the connection to %1 broke during %2</source>
   <translation>la conexión con %1 se cortó al descargar %2</translation>
  </message>
  <message>
   <source>the custom mask was drawn for other tokens than %1; set the mask to none or causal, then load</source>
   <translation>la máscara personalizada se dibujó para tokens distintos de %1; pon la máscara en none o causal, y carga después</translation>
  </message>
  <message>
   <source>the edited layer no longer fits the rest of the model</source>
   <translation>la capa editada ya no encaja en el resto del modelo</translation>
  </message>
  <message>
   <source>the encoder’s result</source>
   <translation>el resultado del codificador</translation>
  </message>
  <message>
   <source>the file holds no arrays</source>
   <translation>el archivo no contiene arrays</translation>
  </message>
  <message>
   <source>the file is cut short, has a password, or is not the zip archive that .npz and .xlsx files are</source>
   <translation>el archivo está truncado, tiene contraseña o no es un zip, como lo son los .npz y .xlsx</translation>
  </message>
  <message>
   <source>the file is empty</source>
   <translation>el archivo está vacío</translation>
  </message>
  <message>
   <source>the first layer has none, and all layers are built alike</source>
   <translation>la primera capa no lo tiene, y todas las capas tienen la misma estructura</translation>
  </message>
  <message>
   <source>the first layer’s labels serve every layer</source>
   <translation>las etiquetas de la primera capa sirven para todas</translation>
  </message>
  <message>
   <source>the font %1, which the scene’s text needs, cannot be put into a file</source>
   <translation>la fuente %1, que necesita el texto de la escena, no se puede incrustar en un archivo</translation>
  </message>
  <message>
   <source>the fraction %1 over %2, end of fraction,</source>
   <translation>la fracción %1 entre %2, fin de la fracción,</translation>
  </message>
  <message>
   <source>the further away, the lower</source>
   <translation>cuanto más lejos, menor</translation>
  </message>
  <message>
   <source>the goal is met already; go back to before the run to export it</source>
   <translation>el objetivo ya se cumple; retrocede hasta antes del entrenamiento para exportarlo</translation>
  </message>
  <message>
   <source>the heads of one layer need more than the limit of %1 MB</source>
   <translation>las cabezas de una capa superan el límite de %1 MB</translation>
  </message>
  <message>
   <source>the heads' outputs</source>
   <translation>las salidas de las cabezas</translation>
  </message>
  <message>
   <source>the heads’ outputs</source>
   <translation>las salidas de las cabezas</translation>
  </message>
  <message>
   <source>the hidden units</source>
   <translation>las unidades ocultas</translation>
  </message>
  <message>
   <source>the hub's file server %1</source>
   <translation>el servidor de archivos %1</translation>
  </message>
  <message>
   <source>the image processor "%1" is not supported</source>
   <translation>no se admite el procesador de imágenes "%1"</translation>
  </message>
  <message>
   <source>the integral</source>
   <translation>la integral</translation>
  </message>
  <message>
   <source>the key %1 appears twice</source>
   <translation>el campo %1 aparece dos veces</translation>
  </message>
  <message>
   <source>the key %1 is missing</source>
   <translation>falta el campo %1</translation>
  </message>
  <message>
   <source>the keys of "added_tokens_decoder" must be token ids</source>
   <translation>los campos de "added_tokens_decoder" deben ser identificadores de token</translation>
  </message>
  <message>
   <source>the lesson has no "scenes"</source>
   <translation>la lección no tiene "scenes"</translation>
  </message>
  <message>
   <source>the lesson has no challenges</source>
   <translation>la lección no tiene retos</translation>
  </message>
  <message>
   <source>the link would have %1 characters, and the limit is %2; share a file</source>
   <translation>el enlace tendría %1 caracteres, y el límite es %2; comparte un archivo</translation>
  </message>
  <message>
   <source>the list is empty</source>
   <translation>la lista está vacía</translation>
  </message>
  <message>
   <source>the lists are nested too deeply</source>
   <translation>las listas están demasiado anidadas</translation>
  </message>
  <message>
   <source>the loss depends on nothing that may learn</source>
   <translation>la pérdida no depende de nada que pueda aprender</translation>
  </message>
  <message>
   <source>the loss has risen; try a smaller --rate than %1</source>
   <translation>la pérdida ha subido; prueba un --rate menor que %1</translation>
  </message>
  <message>
   <source>the mark in %1 could be for decimals or for thousands; use one decimal mark and no thousands separators</source>
   <translation>el signo de %1 puede ser decimal o de miles; usa un solo separador decimal y ninguno de miles</translation>
  </message>
  <message>
   <source>the mask is %1, but needs to be %2×%3, a row for each query and a column for each key, or else one row</source>
   <translation>la máscara es de %1, pero debe ser de %2×%3, con una fila por consulta y una columna por clave, o tener una sola fila</translation>
  </message>
  <message>
   <source>the name %1 is taken</source>
   <translation>el nombre %1 ya está en uso</translation>
  </message>
  <message>
   <source>the next tokens are out of date: %1</source>
   <translation>los tokens siguientes están desactualizados: %1</translation>
  </message>
  <message>
   <source>the page could not be started</source>
   <translation>no se pudo iniciar la página</translation>
  </message>
  <message>
   <source>the picture could not be stored</source>
   <translation>no se pudo guardar la imagen</translation>
  </message>
  <message>
   <source>the picture does not give its size</source>
   <translation>la imagen no indica su tamaño</translation>
  </message>
  <message>
   <source>the picture has %1 × %2 pixels, but this model reads %3 × %4</source>
   <translation>la imagen tiene %1 × %2 píxeles, pero este modelo lee %3 × %4</translation>
  </message>
  <message>
   <source>the picture has %1 × %2 pixels; the limit is %3 million, or %4 million for a JPEG photo</source>
   <translation>la imagen tiene %1 × %2 píxeles; el límite es de %3 millones, o %4 millones para una foto JPEG</translation>
  </message>
  <message>
   <source>the picture has %1×%2 pixels, and the limit is %3 a side</source>
   <translation>la imagen tiene %1×%2 píxeles, y el límite es de %3 por lado</translation>
  </message>
  <message>
   <source>the picture has %1×%2 pixels, and the limit is %3 million</source>
   <translation>la imagen tiene %1×%2 píxeles, y el límite es de %3 millones</translation>
  </message>
  <message>
   <source>the picture is damaged or cut short</source>
   <translation>la imagen está dañada o truncada</translation>
  </message>
  <message>
   <source>the picture is damaged or cut short at byte %1</source>
   <translation>la imagen está dañada o truncada en el byte %1</translation>
  </message>
  <message>
   <source>the picture is damaged, or of a kind that cannot be decoded</source>
   <translation>la imagen está dañada, o es de un tipo que no se puede decodificar</translation>
  </message>
  <message>
   <source>the player for browsers is missing; put the zip’s player.html beside the program, or in a checkout run scripts/web</source>
   <translation>falta el reproductor para navegadores; pon el player.html del zip junto al programa o, en una copia del repositorio, ejecuta scripts/web</translation>
  </message>
  <message>
   <source>the player is damaged; build or install it again</source>
   <translation>el reproductor está dañado; compílalo o instálalo de nuevo</translation>
  </message>
  <message>
   <source>the printout is abridged with "..."; print array.tolist(), or save it with numpy.save</source>
   <translation>el listado está abreviado con "..."; imprime array.tolist() o guárdalo con numpy.save</translation>
  </message>
  <message>
   <source>the probability of %1 must be from 0 to 1</source>
   <translation>la probabilidad de %1 debe estar entre 0 y 1</translation>
  </message>
  <message>
   <source>the product</source>
   <translation>el producto</translation>
  </message>
  <message>
   <source>the prompt needs at least one word</source>
   <translation>el prompt necesita al menos una palabra</translation>
  </message>
  <message>
   <source>the redirects for %1 are endless or unsafe</source>
   <translation>las redirecciones de %1 no terminan o no son seguras</translation>
  </message>
  <message>
   <source>the rest</source>
   <translation>el resto</translation>
  </message>
  <message>
   <source>the rest of the model cannot run on this layer: %1</source>
   <translation>el resto del modelo no puede ejecutarse con esta capa: %1</translation>
  </message>
  <message>
   <source>the results would take %1 MB, and the limit is %2 MB; use fewer tokens, hidden units or layers</source>
   <translation>los resultados ocuparían %1 MB, y el límite es de %2 MB; usa menos tokens, unidades ocultas o capas</translation>
  </message>
  <message>
   <source>the root of %1</source>
   <translation>la raíz de %1</translation>
  </message>
  <message>
   <source>the root of %1, end of root,</source>
   <translation>la raíz de %1, fin de la raíz,</translation>
  </message>
  <message>
   <source>the safetensors header is not a JSON object</source>
   <translation>el encabezado safetensors no es un objeto JSON</translation>
  </message>
  <message>
   <source>the scene</source>
   <translation>la escena</translation>
  </message>
  <message>
   <source>the scene in the address</source>
   <translation>la escena de la dirección</translation>
  </message>
  <message>
   <source>the scene in this page</source>
   <translation>la escena de esta página</translation>
  </message>
  <message>
   <source>the scene is no longer a layer of the model, so the model cannot write with it</source>
   <translation>la escena ya no es una capa del modelo, así que el modelo no puede escribir con ella</translation>
  </message>
  <message>
   <source>the scene no longer has this text</source>
   <translation>la escena ya no tiene este texto</translation>
  </message>
  <message>
   <source>the scene would be larger than the limit of %1 MB</source>
   <translation>la escena superaría el límite de %1 MB</translation>
  </message>
  <message>
   <source>the scenes’ predictions have more than the limit of %1 tokens in all</source>
   <translation>las predicciones de las escenas superan en total el límite de %1 tokens</translation>
  </message>
  <message>
   <source>the server gave no SHA-256 checksum for %1</source>
   <translation>el servidor no dio la suma SHA-256 de %1</translation>
  </message>
  <message>
   <source>the server gave no size for %1</source>
   <translation>el servidor no dio el tamaño de %1</translation>
  </message>
  <message>
   <source>the setting "%1": %2 is not supported</source>
   <translation>no se admite el ajuste "%1": %2</translation>
  </message>
  <message>
   <source>the settings are larger than the limit of %1 MB</source>
   <translation>los ajustes superan el límite de %1 MB</translation>
  </message>
  <message>
   <source>the shape of %1</source>
   <translation>la forma de %1</translation>
  </message>
  <message>
   <source>the size in preprocessor_config.json is not the model's "image_size"</source>
   <translation>el tamaño de preprocessor_config.json no es el "image_size" del modelo</translation>
  </message>
  <message>
   <source>the sliders’ range must go from low to high</source>
   <translation>el rango de los deslizadores debe ir de menor a mayor</translation>
  </message>
  <message>
   <source>the stream after attention</source>
   <translation>el flujo tras la atención</translation>
  </message>
  <message>
   <source>the stream after both steps</source>
   <translation>el flujo tras ambos pasos</translation>
  </message>
  <message>
   <source>the stream into this layer</source>
   <translation>el flujo que entra en esta capa</translation>
  </message>
  <message>
   <source>the sum</source>
   <translation>la suma</translation>
  </message>
  <message numerus="yes">
   <source>the table has %n {column|columns}, but %1 needs %2 to match %3</source>
   <translation>
    <numerusform>la tabla tiene %n columna, pero %1 necesita %2 para coincidir con %3</numerusform>
    <numerusform>la tabla tiene %n columnas, pero %1 necesita %2 para coincidir con %3</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>the table has %n {row|rows}, but %1 needs %2 to match %3</source>
   <translation>
    <numerusform>la tabla tiene %n fila, pero %1 necesita %2 para coincidir con %3</numerusform>
    <numerusform>la tabla tiene %n filas, pero %1 necesita %2 para coincidir con %3</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>the table has more columns than the limit of %n {feature|features}</source>
   <translation>
    <numerusform>las columnas de la tabla superan el límite de %n característica</numerusform>
    <numerusform>las columnas de la tabla superan el límite de %n características</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>the table has more rows than the limit of %n {token|tokens}</source>
   <translation>
    <numerusform>las filas de la tabla superan el límite de %n token</numerusform>
    <numerusform>las filas de la tabla superan el límite de %n tokens</numerusform>
   </translation>
  </message>
  <message>
   <source>the table has no column of numbers</source>
   <translation>la tabla no tiene ninguna columna de números</translation>
  </message>
  <message>
   <source>the table has no partner for %1’s %2</source>
   <translation>la tabla no tiene equivalente para %2, de %1</translation>
  </message>
  <message>
   <source>the table has no row of numbers</source>
   <translation>la tabla no tiene ninguna fila de números</translation>
  </message>
  <message>
   <source>the table holds no numbers; row %1 ends with %2</source>
   <translation>la tabla no contiene números; la fila %1 termina en %2</translation>
  </message>
  <message>
   <source>the table is empty</source>
   <translation>la tabla está vacía</translation>
  </message>
  <message numerus="yes">
   <source>the text has %n {character|characters}, more than the limit of %1</source>
   <translation>
    <numerusform>el texto tiene %n carácter, más que el límite de %1</numerusform>
    <numerusform>el texto tiene %n caracteres, más que el límite de %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>the text has %n {token|tokens}, but %1 reads at most %2</source>
   <translation>
    <numerusform>el texto tiene %n token, pero %1 lee %2 como máximo</numerusform>
    <numerusform>el texto tiene %n tokens, pero %1 lee %2 como máximo</numerusform>
   </translation>
  </message>
  <message>
   <source>the text is empty: give the model a few words</source>
   <translation>el texto está vacío: dale al modelo unas palabras</translation>
  </message>
  <message>
   <source>the text is longer than the limit of %1 words and marks</source>
   <translation>el texto supera el límite de %1 palabras y signos</translation>
  </message>
  <message>
   <source>the text is not valid Unicode</source>
   <translation>el texto no es Unicode válido</translation>
  </message>
  <message>
   <source>the text is too long for a scene file</source>
   <translation>el texto es demasiado largo para un archivo de escena</translation>
  </message>
  <message>
   <source>the tokens that are asked</source>
   <translation>los tokens consultados</translation>
  </message>
  <message>
   <source>the tolerance must be above 0</source>
   <translation>la tolerancia debe ser mayor que 0</translation>
  </message>
  <message>
   <source>the two ends of the sweep must differ</source>
   <translation>los dos extremos del barrido deben ser distintos</translation>
  </message>
  <message>
   <source>the vocabulary lacks "%1"</source>
   <translation>al vocabulario le falta «%1»</translation>
  </message>
  <message>
   <source>the vocabulary or merges are damaged at byte %1</source>
   <translation>el vocabulario o las fusiones están dañados en el byte %1</translation>
  </message>
  <message>
   <source>the words</source>
   <translation>las palabras</translation>
  </message>
  <message>
   <source>the workbook has no sheet of cells</source>
   <translation>el libro no tiene ninguna hoja de celdas</translation>
  </message>
  <message>
   <source>the { after %1 is never closed</source>
   <translation>la { que sigue a %1 no se cierra</translation>
  </message>
  <message>
   <source>their lesson lacked it, or had other numbers</source>
   <translation>su lección no lo incluía, o tenía otros números</translation>
  </message>
  <message>
   <source>then, in a transformer</source>
   <translation>en un transformer</translation>
  </message>
  <message>
   <source>there are more different words than the limit of %1</source>
   <translation>las palabras distintas superan el límite de %1</translation>
  </message>
  <message>
   <source>there are more key groups (%1) than heads (%2)</source>
   <translation>hay más grupos de claves (%1) que cabezas (%2)</translation>
  </message>
  <message>
   <source>there are more sentences than the limit of %1</source>
   <translation>las frases superan el límite de %1</translation>
  </message>
  <message>
   <source>there are no rows</source>
   <translation>no hay filas</translation>
  </message>
  <message>
   <source>there is no %1 here; %2</source>
   <translation>aquí no existe %1; %2</translation>
  </message>
  <message>
   <source>there is no %1; positions here run from #1 to #%2</source>
   <translation>no existe %1; aquí las posiciones van de #1 a #%2</translation>
  </message>
  <message>
   <source>there is no column %1; %2</source>
   <translation>no existe la columna %1; %2</translation>
  </message>
  <message>
   <source>there is no command or file %1; %2</source>
   <translation>no existe el comando ni el archivo %1; %2</translation>
  </message>
  <message>
   <source>there is no display to open the window on; the commands in --help need none</source>
   <translation>no hay pantalla en la que abrir la ventana; los comandos de --help no la necesitan</translation>
  </message>
  <message numerus="yes">
   <source>there is no entry %1; there {is|are} %n</source>
   <translation>
    <numerusform>no existe el elemento %1; hay %n</numerusform>
    <numerusform>no existe el elemento %1; hay %n</numerusform>
   </translation>
  </message>
  <message>
   <source>there is no example %1; the examples are %2</source>
   <translation>no existe el ejemplo %1; los ejemplos son %2</translation>
  </message>
  <message>
   <source>there is no head %1: %2 has heads 1 to %3</source>
   <translation>no existe la cabeza %1: %2 tiene las cabezas 1 a %3</translation>
  </message>
  <message>
   <source>there is no head %1; this scene has %2</source>
   <translation>no existe la cabeza %1; esta escena tiene %2</translation>
  </message>
  <message>
   <source>there is no layer %1: %2 has layers 1 to %3</source>
   <translation>no existe la capa %1: %2 tiene las capas 1 a %3</translation>
  </message>
  <message>
   <source>there is no layer %1; a table has one</source>
   <translation>no existe la capa %1; una tabla solo tiene una</translation>
  </message>
  <message>
   <source>there is no layer %1; the array has %2</source>
   <translation>no existe la capa %1; el array tiene %2</translation>
  </message>
  <message>
   <source>there is no layer %1; this scene has %2</source>
   <translation>no existe la capa %1; esta escena tiene %2</translation>
  </message>
  <message>
   <source>there is no option %1; %2</source>
   <translation>no existe la opción %1; %2</translation>
  </message>
  <message>
   <source>there is no row %1 with anything in it</source>
   <translation>no hay una fila %1 con contenido</translation>
  </message>
  <message>
   <source>there is no setting %1; %2</source>
   <translation>no existe el ajuste %1; %2</translation>
  </message>
  <message>
   <source>there is no size %1; %2</source>
   <translation>no existe el tamaño %1; %2</translation>
  </message>
  <message>
   <source>there is no stage "%1"; the stages are %2</source>
   <translation>no existe la etapa «%1»; las etapas son %2</translation>
  </message>
  <message>
   <source>there is no such array; the file holds %1</source>
   <translation>no existe ese array; el archivo contiene %1</translation>
  </message>
  <message>
   <source>there is no such sheet; %1</source>
   <translation>no existe esa hoja; %1</translation>
  </message>
  <message>
   <source>there is no tensor "%1"</source>
   <translation>no existe el tensor "%1"</translation>
  </message>
  <message>
   <source>there is no vocabulary</source>
   <translation>no hay vocabulario</translation>
  </message>
  <message>
   <source>there is not enough memory</source>
   <translation>no hay memoria suficiente</translation>
  </message>
  <message>
   <source>there is not enough memory for a picture of this size</source>
   <translation>no hay memoria suficiente para una imagen de este tamaño</translation>
  </message>
  <message>
   <source>there is not enough memory for this scene</source>
   <translation>no hay memoria suficiente para esta escena</translation>
  </message>
  <message>
   <source>there were no answers to mark</source>
   <translation>no había respuestas que corregir</translation>
  </message>
  <message>
   <source>these rows or columns follow from the rest of the scene</source>
   <translation>estas filas o columnas se derivan del resto de la escena</translation>
  </message>
  <message>
   <source>this %1 has no %2</source>
   <translation>a este %1 le falta %2</translation>
  </message>
  <message>
   <source>this %1 has no meaning here; write %2 for the sign</source>
   <translation>este %1 no significa nada aquí; escribe %2 para el signo</translation>
  </message>
  <message>
   <source>this %1 table fits %2 only when transposed; %3</source>
   <translation>esta tabla de %1 solo encaja en %2 si se transpone; %3</translation>
  </message>
  <message>
   <source>this cell is computed; an input is needed</source>
   <translation>esta celda se calcula; hace falta una entrada</translation>
  </message>
  <message>
   <source>this could be two columns, or one with decimal commas; add a first line sep=, for two or sep=; for one</source>
   <translation>pueden ser dos columnas, o una con comas decimales; añade una primera línea sep=, si son dos o sep=; si es una</translation>
  </message>
  <message>
   <source>this is neither an offered model nor a Hugging Face OWNER/NAME</source>
   <translation>no es un modelo de la lista ni un AUTOR/NOMBRE de Hugging Face</translation>
  </message>
  <message>
   <source>this is no answers file; those come from Save answers in a lesson</source>
   <translation>no es un archivo de respuestas; estos se crean con Guardar respuestas en una lección</translation>
  </message>
  <message>
   <source>this is not a JPEG or PNG picture</source>
   <translation>no es una imagen JPEG ni PNG</translation>
  </message>
  <message>
   <source>this is not a PNG or JPEG picture</source>
   <translation>no es una imagen PNG ni JPEG</translation>
  </message>
  <message>
   <source>this is not a list of text; save numpy.array(tokens, dtype=str)</source>
   <translation>no es una lista de textos; guarda numpy.array(tokens, dtype=str)</translation>
  </message>
  <message>
   <source>this is not a scene file: it lacks "format": "%1"</source>
   <translation>no es un archivo de escena: le falta "format": "%1"</translation>
  </message>
  <message>
   <source>this is not text in UTF-8; save it as that (a table as CSV UTF-8)</source>
   <translation>esto no es texto en UTF-8; guárdalo así (una tabla, como CSV UTF-8)</translation>
  </message>
  <message>
   <source>this is not the state of an nn.MultiheadAttention, which has in_proj_weight</source>
   <translation>no es el estado de un nn.MultiheadAttention, que tiene in_proj_weight</translation>
  </message>
  <message>
   <source>this key is masked, so its weight stays 0</source>
   <translation>esta clave está enmascarada, así que su peso sigue siendo 0</translation>
  </message>
  <message numerus="yes">
   <source>this list has %n {entry|entries}, but those before it have %1</source>
   <translation>
    <numerusform>esta lista tiene %n elemento, pero las anteriores tienen %1</numerusform>
    <numerusform>esta lista tiene %n elementos, pero las anteriores tienen %1</numerusform>
   </translation>
  </message>
  <message>
   <source>this model does not read pairs of sentences</source>
   <translation>este modelo no lee pares de frases</translation>
  </message>
  <message>
   <source>this model has no %1; it needs %2, %3, and %4 or its shards</source>
   <translation>este modelo no tiene %1; necesita %2, %3 y %4 o sus fragmentos</translation>
  </message>
  <message>
   <source>this model has no branch "main" at %1</source>
   <translation>este modelo no tiene la rama "main" en %1</translation>
  </message>
  <message>
   <source>this model is already being downloaded on %1; if that has stopped, try again in a minute</source>
   <translation>este modelo ya se está descargando en %1; si esa descarga se detuvo, inténtalo de nuevo en un minuto</translation>
  </message>
  <message>
   <source>this model is already being downloaded on some machine; if that has stopped, try again in a minute</source>
   <translation>este modelo ya se está descargando en algún equipo; si esa descarga se detuvo, inténtalo de nuevo en un minuto</translation>
  </message>
  <message>
   <source>this model is gated, and the account of HF_TOKEN has no access; ask for it on the model's page at %1</source>
   <translation>este modelo es de acceso restringido, y la cuenta de HF_TOKEN no lo tiene; solicítalo en la página del modelo en %1</translation>
  </message>
  <message>
   <source>this model is gated; ask for access on its page at %1, and set HF_TOKEN to your access token</source>
   <translation>este modelo es de acceso restringido; solicítalo en su página en %1, y pon tu token de acceso en HF_TOKEN</translation>
  </message>
  <message>
   <source>this model needs about %1 of memory, but only %2 can be had here; choose a smaller model</source>
   <translation>este modelo necesita unos %1 de memoria, pero aquí solo hay %2 disponibles; elige uno más pequeño</translation>
  </message>
  <message>
   <source>this packs Q, K and V of every head; load it as attention</source>
   <translation>esto reúne Q, K y V de todas las cabezas; cárgalo como attention</translation>
  </message>
  <message>
   <source>this program reads version %1</source>
   <translation>este programa lee la versión %1</translation>
  </message>
  <message>
   <source>this scene</source>
   <translation>esta escena</translation>
  </message>
  <message>
   <source>this scene gives its weights and has no values, so nothing is left to work out</source>
   <translation>esta escena da sus pesos y no tiene valores, así que no queda nada por calcular</translation>
  </message>
  <message>
   <source>this scene has no %1</source>
   <translation>esta escena no tiene %1</translation>
  </message>
  <message>
   <source>this scene has no %1, since it has no goal</source>
   <translation>esta escena no tiene %1, porque no tiene objetivo</translation>
  </message>
  <message>
   <source>this scene has no %1, since its loss is on the training sentences; a goal on the probabilities gives the prompt’s stages their gradients</source>
   <translation>esta escena no tiene %1, porque su pérdida se calcula sobre las frases de entrenamiento; un objetivo sobre las probabilidades da gradientes a las etapas del prompt</translation>
  </message>
  <message>
   <source>this scene has no %1, since the loss does not depend on %2</source>
   <translation>esta escena no tiene %1, porque la pérdida no depende de %2</translation>
  </message>
  <message>
   <source>this scene has no %1; it has %2</source>
   <translation>esta escena no tiene %1; tiene %2</translation>
  </message>
  <message>
   <source>this scene has no X for a block or another layer to work on</source>
   <translation>esta escena no tiene una X sobre la que actúe un bloque u otra capa</translation>
  </message>
  <message>
   <source>this scene has no block</source>
   <translation>esta escena no tiene bloque</translation>
  </message>
  <message>
   <source>this scene has no figure "%1"; it has %2</source>
   <translation>esta escena no tiene la figura «%1»; tiene %2</translation>
  </message>
  <message>
   <source>this scene has no goal to learn</source>
   <translation>esta escena no tiene un objetivo que aprender</translation>
  </message>
  <message>
   <source>this scene has no head %1</source>
   <translation>esta escena no tiene la cabeza %1</translation>
  </message>
  <message>
   <source>this scene has no vocabulary; the example tiny-gpt has one</source>
   <translation>esta escena no tiene vocabulario; el ejemplo tiny-gpt sí</translation>
  </message>
  <message>
   <source>this scene has one kind of attention</source>
   <translation>esta escena tiene un solo tipo de atención</translation>
  </message>
  <message>
   <source>this scene has only %1; other layers need --model</source>
   <translation>esta escena solo tiene %1; para otras capas hace falta --model</translation>
  </message>
  <message>
   <source>this scene is too large to do by hand: %1; use fresh numbers (--seed) instead</source>
   <translation>esta escena es demasiado grande para hacerla a mano: %1; usa números nuevos (--seed)</translation>
  </message>
  <message>
   <source>this tokenizer's "%1" is not supported</source>
   <translation>no se admite el "%1" de este tokenizador</translation>
  </message>
  <message>
   <source>this value of "%1" is not supported</source>
   <translation>no se admite este valor de "%1"</translation>
  </message>
  <message>
   <source>this { is never closed</source>
   <translation>esta { no se cierra</translation>
  </message>
  <message>
   <source>tilde</source>
   <translation>tilde</translation>
  </message>
  <message>
   <source>times</source>
   <translation>por</translation>
  </message>
  <message>
   <source>to</source>
   <comment>between the two ends of a range</comment>
   <translation>a</translation>
  </message>
  <message>
   <source>token</source>
   <translation>token</translation>
  </message>
  <message>
   <source>tokens</source>
   <translation>tokens</translation>
  </message>
  <message>
   <source>tokens</source>
   <comment>with … down and … across</comment>
   <translation>los tokens</translation>
  </message>
  <message>
   <source>tokens are named, but no table has a row for each token</source>
   <translation>se nombran tokens, pero ninguna tabla tiene una fila por token</translation>
  </message>
  <message>
   <source>tokens that are asked</source>
   <translation>los tokens consultados</translation>
  </message>
  <message>
   <source>too short to be a safetensors file</source>
   <translation>demasiado corto para ser un archivo safetensors</translation>
  </message>
  <message>
   <source>top, bottom and name need one row or one column, such as weights[#1,*]</source>
   <translation>top, bottom y name necesitan una fila o una columna, como weights[#1,*]</translation>
  </message>
  <message>
   <source>training diverged at step %1; try a smaller --rate than %2</source>
   <translation>el entrenamiento divergió en el paso %1; prueba un --rate menor que %2</translation>
  </message>
  <message>
   <source>traits</source>
   <comment>with … down and … across</comment>
   <translation>los rasgos</translation>
  </message>
  <message>
   <source>transposed</source>
   <translation>transpuesta</translation>
  </message>
  <message>
   <source>turn %1 a seat</source>
   <translation>giran %1 por asiento</translation>
  </message>
  <message>
   <source>two tokens have the id %1</source>
   <translation>dos tokens tienen el id %1</translation>
  </message>
  <message>
   <source>unchanged</source>
   <translation>sin cambios</translation>
  </message>
  <message>
   <source>unexpected word or sign; JSON has no NaN, comments or unquoted text</source>
   <translation>palabra o signo inesperado; JSON no admite NaN, comentarios ni texto sin comillas</translation>
  </message>
  <message>
   <source>unknown key %1; %2</source>
   <translation>campo desconocido %1; %2</translation>
  </message>
  <message>
   <source>use the weights layout in-out</source>
   <translation>usa la disposición de pesos in-out</translation>
  </message>
  <message>
   <source>use the weights layout out-in</source>
   <translation>usa la disposición de pesos out-in</translation>
  </message>
  <message>
   <source>value</source>
   <translation>valor</translation>
  </message>
  <message>
   <source>vector</source>
   <translation>vector</translation>
  </message>
  <message>
   <source>version %1 of the .npy format is not supported</source>
   <translation>no se admite la versión %1 del formato .npy</translation>
  </message>
  <message>
   <source>was %1</source>
   <translation>antes %1</translation>
  </message>
  <message>
   <source>weight</source>
   <translation>peso</translation>
  </message>
  <message>
   <source>what each looks for</source>
   <translation>lo que busca cada uno</translation>
  </message>
  <message>
   <source>what each offers</source>
   <translation>lo que ofrece cada uno</translation>
  </message>
  <message>
   <source>what each passes on</source>
   <translation>lo que transmite cada uno</translation>
  </message>
  <message>
   <source>what each unit finds</source>
   <translation>lo que encuentra cada unidad</translation>
  </message>
  <message>
   <source>what each unit looks for</source>
   <translation>lo que busca cada unidad</translation>
  </message>
  <message>
   <source>what each unit writes back</source>
   <translation>lo que escribe cada unidad</translation>
  </message>
  <message>
   <source>what each works out alone</source>
   <translation>lo que cada uno deduce a solas</translation>
  </message>
  <message>
   <source>what had this name was renamed or removed; insert a name, or type the word again</source>
   <translation>lo que tenía este nombre se renombró o se eliminó; inserta un nombre o vuelve a escribir la palabra</translation>
  </message>
  <message>
   <source>what opens each unit</source>
   <translation>lo que abre cada unidad</translation>
  </message>
  <message>
   <source>what softmax receives</source>
   <translation>lo que recibe softmax</translation>
  </message>
  <message>
   <source>what speaks for each word</source>
   <translation>lo que favorece a cada palabra</translation>
  </message>
  <message>
   <source>what the block hands on</source>
   <translation>lo que entrega el bloque</translation>
  </message>
  <message>
   <source>what the gates let through</source>
   <translation>lo que las compuertas dejan pasar</translation>
  </message>
  <message>
   <source>what the layer before hands on</source>
   <translation>lo que entrega la capa anterior</translation>
  </message>
  <message>
   <source>what the matrices read</source>
   <translation>lo que leen las matrices</translation>
  </message>
  <message>
   <source>what was kept of %1 is damaged or out of date; starting afresh</source>
   <translation>lo guardado de %1 está dañado o desactualizado; se empieza de nuevo</translation>
  </message>
  <message>
   <source>which word comes next</source>
   <translation>qué palabra sigue</translation>
  </message>
  <message>
   <source>who asks (query)</source>
   <translation>quién pregunta (consulta)</translation>
  </message>
  <message>
   <source>who attends to whom</source>
   <translation>quién atiende a quién</translation>
  </message>
  <message>
   <source>who is asked (key)</source>
   <translation>quién responde (clave)</translation>
  </message>
  <message>
   <source>with a vocabulary, each head needs w_q, w_k and w_v</source>
   <translation>con un vocabulario, cada cabeza necesita w_q, w_k y w_v</translation>
  </message>
  <message>
   <source>worksheet</source>
   <translation>ejercicios</translation>
  </message>
  <message>
   <source>write @LAYER.HEAD, each from 1</source>
   <translation>escribe @CAPA.CABEZA, ambas desde 1</translation>
  </message>
  <message>
   <source>write CELL=FROM:TO, such as 'x[Alex,spicy]=0:1'</source>
   <translation>escribe CELDA=DESDE:HASTA, como 'x[Alex,picante]=0:1'</translation>
  </message>
  <message>
   <source>write NAME=NUMBER with commas between, such as layers=32,tokens=4096</source>
   <translation>escribe NOMBRE=NÚMERO separados por comas, como layers=32,tokens=4096</translation>
  </message>
  <message>
   <source>write moved most or moved least</source>
   <translation>escribe moved most o moved least</translation>
  </message>
  <message>
   <source>write {if A &gt; B | text | other text}, with &lt;, &lt;=, =, !=, &gt;= or &gt;</source>
   <translation>escribe {if A &gt; B | texto | otro texto}, con &lt;, &lt;=, =, !=, &gt;= o &gt;</translation>
  </message>
  <message>
   <source>yes</source>
   <translation>sí</translation>
  </message>
  <message>
   <source>“%1”</source>
   <translation>«%1»</translation>
  </message>
  <message>
   <source>…and %1 more.</source>
   <translation>…y %1 más.</translation>
  </message>
  <message>
   <source>…and %1 more. Select a cell to see its sum.</source>
   <translation>…y %1 más. Selecciona una celda para ver su suma.</translation>
  </message>
  <message>
   <source>…and %1 more: select one to read it.</source>
   <translation>…y %1 más: selecciona uno para leerlo.</translation>
  </message>
  <message>
   <source>← Back</source>
   <translation>← Atrás</translation>
  </message>
  <message>
   <source>↑ %1 earlier</source>
   <translation>↑ %1 antes</translation>
  </message>
  <message>
   <source>↑, ↓ after a mouse click</source>
   <translation>↑, ↓ tras un clic</translation>
  </message>
  <message>
   <source>↓ %1 later</source>
   <translation>↓ %1 después</translation>
  </message>
  <message>
   <source>⚠ Needs attention</source>
   <translation>⚠ Hay que revisarlo</translation>
  </message>
 </context>
 <context>
  <name>labels</name>
  <message>
   <source>Alex (Fri)</source>
   <extracomment>tokens: Alex (Mon), Alex (Fri), Emma, Daniel</extracomment>
   <translation>Alex (vie)</translation>
  </message>
  <message>
   <source>Alex (Mon)</source>
   <extracomment>tokens: Alex (Mon), Alex (Fri), Emma, Daniel</extracomment>
   <translation>Alex (lun)</translation>
  </message>
  <message>
   <source>Bistro</source>
   <extracomment>tokens: Bistro, Noodles, Canteen, Cafe</extracomment>
   <translation>Bistró</translation>
  </message>
  <message>
   <source>Cafe</source>
   <extracomment>tokens: Bistro, Noodles, Canteen, Cafe</extracomment>
   <translation>Café</translation>
  </message>
  <message>
   <source>Canteen</source>
   <extracomment>tokens: Bistro, Noodles, Canteen, Cafe</extracomment>
   <translation>Fonda</translation>
  </message>
  <message>
   <source>Food</source>
   <extracomment>heads: Food, Mood</extracomment>
   <translation>Comida</translation>
  </message>
  <message>
   <source>Friday</source>
   <extracomment>tokens: Monday, Friday</extracomment>
   <translation>Viernes</translation>
  </message>
  <message>
   <source>Head 2</source>
   <extracomment>heads: Head 2, Head 6</extracomment>
   <translation>Cabeza 2</translation>
  </message>
  <message>
   <source>Head 6</source>
   <extracomment>heads: Head 2, Head 6</extracomment>
   <translation>Cabeza 6</translation>
  </message>
  <message>
   <source>Monday</source>
   <extracomment>tokens: Monday, Friday</extracomment>
   <translation>Lunes</translation>
  </message>
  <message>
   <source>Mood</source>
   <extracomment>heads: Food, Mood</extracomment>
   <translation>Atmósfera</translation>
  </message>
  <message>
   <source>Noodles</source>
   <extracomment>tokens: Bistro, Noodles, Canteen, Cafe</extracomment>
   <translation>Fideos</translation>
  </message>
  <message>
   <source>action</source>
   <extracomment>features: person, action, water, vague</extracomment>
   <translation>acción</translation>
  </message>
  <message>
   <source>along</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>contra</translation>
  </message>
  <message>
   <source>animal</source>
   <extracomment>features: verb, free-a, animal, free-b, human</extracomment>
   <translation>animal</translation>
  </message>
  <message>
   <source>asks-finance</source>
   <extracomment>query columns: asks-water, asks-finance</extracomment>
   <translation>busca-luz</translation>
  </message>
  <message>
   <source>asks-water</source>
   <extracomment>query columns: asks-water, asks-finance</extracomment>
   <translation>busca-agua</translation>
  </message>
  <message>
   <source>asks-which</source>
   <extracomment>query columns: asks-who, asks-which</extracomment>
   <translation>busca-cuál</translation>
  </message>
  <message>
   <source>asks-who</source>
   <extracomment>query columns: asks-who, asks-which</extracomment>
   <translation>busca-quién</translation>
  </message>
  <message>
   <source>bank</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>corriente</translation>
  </message>
  <message>
   <source>bill</source>
   <extracomment>value columns: bill, minutes</extracomment>
   <translation>cuenta</translation>
  </message>
  <message>
   <source>bites</source>
   <extracomment>tokens: dog, bites, man</extracomment>
   <translation>muerde</translation>
  </message>
  <message>
   <source>cafe</source>
   <extracomment>features: spicy, cheap, cozy, noodles, cafe</extracomment>
   <translation>café</translation>
  </message>
  <message>
   <source>cheap</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>barato</translation>
  </message>
  <message>
   <source>cheap and cozy</source>
   <extracomment>hidden units: spicy and cheap, cozy but mild, cheap and cozy</extracomment>
   <translation>barato y acogedor</translation>
  </message>
  <message>
   <source>cheap-tips</source>
   <extracomment>value columns: cheap-tips, posh-tips</extracomment>
   <translation>dato-barato</translation>
  </message>
  <message>
   <source>comfort</source>
   <extracomment>features: heat, comfort, style, price, wait</extracomment>
   <translation>comodidad</translation>
  </message>
  <message>
   <source>cozy</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>acogedor</translation>
  </message>
  <message>
   <source>cozy but mild</source>
   <extracomment>hidden units: spicy and cheap, cozy but mild, cheap and cozy</extracomment>
   <translation>acogedor y suave</translation>
  </message>
  <message>
   <source>cozy-tips</source>
   <extracomment>value columns: spicy-tips, cozy-tips</extracomment>
   <translation>dato-acogedor</translation>
  </message>
  <message>
   <source>dog</source>
   <extracomment>tokens: dog, bites, man</extracomment>
   <translation>perro</translation>
  </message>
  <message>
   <source>fancy</source>
   <extracomment>query columns: street, homely, fancy</extracomment>
   <translation>fino</translation>
  </message>
  <message>
   <source>fast</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>rápido</translation>
  </message>
  <message>
   <source>finance</source>
   <extracomment>features: water, finance, vague</extracomment>
   <translation>luz</translation>
  </message>
  <message>
   <source>finance-clue</source>
   <extracomment>key columns: water-clue, finance-clue</extracomment>
   <translation>pista-luz</translation>
  </message>
  <message>
   <source>flavor</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>sabor</translation>
  </message>
  <message>
   <source>floods</source>
   <extracomment>tokens: river, bank, floods, bank, lends, money</extracomment>
   <translation>inunda</translation>
  </message>
  <message>
   <source>free-a</source>
   <extracomment>features: verb, free-a, animal, free-b, human</extracomment>
   <translation>libre-a</translation>
  </message>
  <message>
   <source>free-b</source>
   <extracomment>features: verb, free-a, animal, free-b, human</extracomment>
   <translation>libre-b</translation>
  </message>
  <message>
   <source>heat</source>
   <extracomment>features: heat, comfort, style, price, wait</extracomment>
   <translation>picor</translation>
  </message>
  <message>
   <source>homely</source>
   <extracomment>query columns: street, homely, fancy</extracomment>
   <translation>casero</translation>
  </message>
  <message>
   <source>human</source>
   <extracomment>features: verb, free-a, animal, free-b, human</extracomment>
   <translation>humano</translation>
  </message>
  <message>
   <source>info-1</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>info-1</translation>
  </message>
  <message>
   <source>info-2</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>info-2</translation>
  </message>
  <message>
   <source>info-3</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>info-3</translation>
  </message>
  <message>
   <source>info-budget</source>
   <extracomment>value columns: info-sichuan, info-budget, info-upscale</extracomment>
   <translation>info-barato</translation>
  </message>
  <message>
   <source>info-sichuan</source>
   <extracomment>value columns: info-sichuan, info-budget, info-upscale</extracomment>
   <translation>info-sichuan</translation>
  </message>
  <message>
   <source>info-upscale</source>
   <extracomment>value columns: info-sichuan, info-budget, info-upscale</extracomment>
   <translation>info-elegante</translation>
  </message>
  <message>
   <source>is-a-clue</source>
   <extracomment>key columns: is-someone, is-a-clue</extracomment>
   <translation>es-pista</translation>
  </message>
  <message>
   <source>is-early</source>
   <extracomment>key columns: is-noun, is-early</extracomment>
   <translation>va-al-inicio</translation>
  </message>
  <message>
   <source>is-fancy</source>
   <extracomment>key columns: is-street, is-homely, is-fancy</extracomment>
   <translation>es-fino</translation>
  </message>
  <message>
   <source>is-homely</source>
   <extracomment>key columns: is-street, is-homely, is-fancy</extracomment>
   <translation>es-casero</translation>
  </message>
  <message>
   <source>is-noun</source>
   <extracomment>key columns: is-noun, is-early</extracomment>
   <translation>es-nombre</translation>
  </message>
  <message>
   <source>is-someone</source>
   <extracomment>key columns: is-someone, is-a-clue</extracomment>
   <translation>es-alguien</translation>
  </message>
  <message>
   <source>is-street</source>
   <extracomment>key columns: is-street, is-homely, is-fancy</extracomment>
   <translation>es-de-calle</translation>
  </message>
  <message>
   <source>knows-cheap</source>
   <extracomment>key columns: knows-cheap, knows-posh</extracomment>
   <translation>conoce-barato</translation>
  </message>
  <message>
   <source>knows-cozy</source>
   <extracomment>key columns: knows-spicy, knows-cozy</extracomment>
   <translation>conoce-acogedor</translation>
  </message>
  <message>
   <source>knows-lively</source>
   <extracomment>key columns: knows-quiet, knows-lively</extracomment>
   <translation>conoce-animado</translation>
  </message>
  <message>
   <source>knows-posh</source>
   <extracomment>key columns: knows-cheap, knows-posh</extracomment>
   <translation>conoce-lujoso</translation>
  </message>
  <message>
   <source>knows-quiet</source>
   <extracomment>key columns: knows-quiet, knows-lively</extracomment>
   <translation>conoce-tranquilo</translation>
  </message>
  <message>
   <source>knows-spicy</source>
   <extracomment>key columns: knows-spicy, knows-cozy</extracomment>
   <translation>conoce-picante</translation>
  </message>
  <message>
   <source>knows-stalls</source>
   <extracomment>key columns: knows-stalls, knows-upscale</extracomment>
   <translation>conoce-puestos</translation>
  </message>
  <message>
   <source>knows-street</source>
   <extracomment>key columns: knows-street, knows-upscale</extracomment>
   <translation>conoce-calle</translation>
  </message>
  <message>
   <source>knows-street-stall</source>
   <extracomment>key columns: knows-street-stall, knows-upscale-flavor</extracomment>
   <translation>conoce-callejero</translation>
  </message>
  <message>
   <source>knows-topic-1</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>conoce-tema-1</translation>
  </message>
  <message>
   <source>knows-topic-2</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>conoce-tema-2</translation>
  </message>
  <message>
   <source>knows-upscale</source>
   <extracomment>key columns: knows-street, knows-upscale</extracomment>
   <translation>conoce-elegante</translation>
  </message>
  <message>
   <source>knows-upscale-flavor</source>
   <extracomment>key columns: knows-street-stall, knows-upscale-flavor</extracomment>
   <translation>conoce-gourmet</translation>
  </message>
  <message>
   <source>lends</source>
   <extracomment>tokens: river, bank, floods, bank, lends, money</extracomment>
   <translation>enciende</translation>
  </message>
  <message>
   <source>lively</source>
   <extracomment>features: cheap, posh, quiet, lively</extracomment>
   <translation>animado</translation>
  </message>
  <message>
   <source>lively-tips</source>
   <extracomment>value columns: quiet-tips, lively-tips</extracomment>
   <translation>dato-animado</translation>
  </message>
  <message>
   <source>man</source>
   <extracomment>tokens: dog, bites, man</extracomment>
   <translation>hombre</translation>
  </message>
  <message>
   <source>medium</source>
   <extracomment>heads: wide, medium, narrow</extracomment>
   <translation>dim. media</translation>
  </message>
  <message>
   <source>minutes</source>
   <extracomment>value columns: bill, minutes</extracomment>
   <translation>minutos</translation>
  </message>
  <message>
   <source>money</source>
   <extracomment>tokens: river, bank, floods, bank, lends, money</extracomment>
   <translation>lámparas</translation>
  </message>
  <message>
   <source>mood</source>
   <extracomment>heads: price, mood</extracomment>
   <translation>atmósfera</translation>
  </message>
  <message>
   <source>narrow</source>
   <extracomment>heads: wide, medium, narrow</extracomment>
   <translation>dim. baja</translation>
  </message>
  <message>
   <source>noodles</source>
   <extracomment>features: spicy, cheap, cozy, noodles, cafe</extracomment>
   <translation>fideos</translation>
  </message>
  <message>
   <source>person</source>
   <extracomment>features: person, action, water, vague</extracomment>
   <translation>persona</translation>
  </message>
  <message>
   <source>posh</source>
   <extracomment>features: cheap, posh, quiet, lively</extracomment>
   <translation>lujoso</translation>
  </message>
  <message>
   <source>posh-tips</source>
   <extracomment>value columns: cheap-tips, posh-tips</extracomment>
   <translation>dato-lujoso</translation>
  </message>
  <message>
   <source>price</source>
   <extracomment>features: heat, comfort, style, price, wait</extracomment>
   <translation>precio</translation>
  </message>
  <message>
   <source>quiet</source>
   <extracomment>features: cheap, posh, quiet, lively</extracomment>
   <translation>tranquilo</translation>
  </message>
  <message>
   <source>quiet-tips</source>
   <extracomment>value columns: quiet-tips, lively-tips</extracomment>
   <translation>dato-tranquilo</translation>
  </message>
  <message>
   <source>river</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>caudalosa</translation>
  </message>
  <message>
   <source>seeks-early</source>
   <extracomment>query columns: seeks-noun, seeks-early</extracomment>
   <translation>busca-inicio</translation>
  </message>
  <message>
   <source>seeks-noun</source>
   <extracomment>query columns: seeks-noun, seeks-early</extracomment>
   <translation>busca-nombre</translation>
  </message>
  <message>
   <source>spicy</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>picante</translation>
  </message>
  <message>
   <source>spicy and cheap</source>
   <extracomment>hidden units: spicy and cheap, cozy but mild, cheap and cozy</extracomment>
   <translation>picante y barato</translation>
  </message>
  <message>
   <source>spicy-tips</source>
   <extracomment>value columns: spicy-tips, cozy-tips</extracomment>
   <translation>dato-picante</translation>
  </message>
  <message>
   <source>stall-tips</source>
   <extracomment>value columns: stall-tips, upscale-tips</extracomment>
   <translation>dato-puestos</translation>
  </message>
  <message>
   <source>street</source>
   <extracomment>query columns: street, upscale</extracomment>
   <translation>calle</translation>
  </message>
  <message>
   <source>street-stall</source>
   <extracomment>query columns: street-stall, upscale</extracomment>
   <translation>callejero</translation>
  </message>
  <message>
   <source>style</source>
   <extracomment>features: heat, comfort, style, price, wait</extracomment>
   <translation>estilo</translation>
  </message>
  <message>
   <source>the</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>la</translation>
  </message>
  <message>
   <source>topic-1</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>tema-1</translation>
  </message>
  <message>
   <source>topic-2</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>tema-2</translation>
  </message>
  <message>
   <source>upscale</source>
   <extracomment>query columns: street-stall, upscale</extracomment>
   <translation>elegante</translation>
  </message>
  <message>
   <source>upscale-tips</source>
   <extracomment>value columns: stall-tips, upscale-tips</extracomment>
   <translation>dato-elegante</translation>
  </message>
  <message>
   <source>vague</source>
   <extracomment>features: person, action, water, vague</extracomment>
   <translation>ambiguo</translation>
  </message>
  <message>
   <source>verb</source>
   <extracomment>features: verb, free-a, animal, free-b, human</extracomment>
   <translation>verbo</translation>
  </message>
  <message>
   <source>vibe</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>ambiente</translation>
  </message>
  <message>
   <source>wait</source>
   <extracomment>features: heat, comfort, style, price, wait</extracomment>
   <translation>espera</translation>
  </message>
  <message>
   <source>walked</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>avanzó</translation>
  </message>
  <message>
   <source>wants-cheap</source>
   <extracomment>query columns: wants-cheap, wants-posh</extracomment>
   <translation>quiere-barato</translation>
  </message>
  <message>
   <source>wants-lively</source>
   <extracomment>query columns: wants-quiet, wants-lively</extracomment>
   <translation>quiere-animado</translation>
  </message>
  <message>
   <source>wants-posh</source>
   <extracomment>query columns: wants-cheap, wants-posh</extracomment>
   <translation>quiere-lujoso</translation>
  </message>
  <message>
   <source>wants-quiet</source>
   <extracomment>query columns: wants-quiet, wants-lively</extracomment>
   <translation>quiere-tranquilo</translation>
  </message>
  <message>
   <source>water</source>
   <extracomment>features: person, action, water, vague</extracomment>
   <translation>agua</translation>
  </message>
  <message>
   <source>water-clue</source>
   <extracomment>key columns: water-clue, finance-clue</extracomment>
   <translation>pista-agua</translation>
  </message>
  <message>
   <source>we</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>ella</translation>
  </message>
  <message>
   <source>wide</source>
   <extracomment>heads: wide, medium, narrow</extracomment>
   <translation>dim. alta</translation>
  </message>
 </context>
 <context>
  <name>page</name>
  <message>
   <source>Attention Table could not start. The file may be damaged; get it again.</source>
   <translation>Attention Table no pudo iniciarse. Puede que el archivo esté dañado; descárgalo de nuevo.</translation>
  </message>
  <message>
   <source>Attention Table has stopped. Reload the page, and your unsaved work comes back.</source>
   <translation>Attention Table se ha detenido. Recarga la página y recuperarás tu trabajo sin guardar.</translation>
  </message>
  <message>
   <source>Laying the table…</source>
   <translation>Poniendo la mesa…</translation>
  </message>
  <message>
   <source>Loading</source>
   <translation>Cargando</translation>
  </message>
  <message>
   <source>This browser is too old for Attention Table, or has WebAssembly turned off. It needs Chrome 95, Edge 95, Firefox 113 or Safari 16.4, or a later one.</source>
   <translation>Este navegador es demasiado antiguo para Attention Table, o tiene WebAssembly desactivado. Hace falta Chrome 95, Edge 95, Firefox 113, Safari 16.4 o una versión posterior.</translation>
  </message>
  <message>
   <source>This page needs JavaScript. Turn it on, or download the file and open it in a browser.</source>
   <translation>Esta página necesita JavaScript. Actívalo, o descarga el archivo y ábrelo en un navegador.</translation>
  </message>
  <message>
   <source>Typing</source>
   <translation>Entrada de texto</translation>
  </message>
 </context>
 <context>
  <name>stories</name>
  <message>
   <source>$W_O$ already averages the two heads. Which of the earlier tasks did not mind a longer key?</source>
   <extracomment>hint</extracomment>
   <translation>$W_O$ ya promedia las dos cabezas. ¿A cuál de las tareas anteriores no le afectaba una clave más larga?</translation>
  </message>
  <message>
   <source>$W_O$ takes all heads’ outputs back to the layer’s width.</source>
   <extracomment>points</extracomment>
   <translation>$W_O$ lleva las salidas de todas las cabezas a la dimensión de la capa.</translation>
  </message>
  <message>
   <source>A causal mask hides the future</source>
   <extracomment>title</extracomment>
   <translation>Una máscara causal oculta el futuro</translation>
  </message>
  <message>
   <source>A change of mood</source>
   <extracomment>title</extracomment>
   <translation>Un cambio de atmósfera</translation>
  </message>
  <message>
   <source>A dot product rewards length as well as direction. Queries and keys also come from different matrices, so nothing makes a person’s own pair match.</source>
   <extracomment>notes</extracomment>
   <translation>Un producto escalar premia la longitud, además de la dirección. Y consultas y claves salen de matrices distintas, así que nada obliga a que encajen las de una misma persona.</translation>
  </message>
  <message>
   <source>A head has found its job</source>
   <extracomment>title</extracomment>
   <translation>Una cabeza encontró su función</translation>
  </message>
  <message>
   <source>A head has its own matrices</source>
   <extracomment>title</extracomment>
   <translation>Cada cabeza tiene sus matrices</translation>
  </message>
  <message>
   <source>A head is one complete copy of attention. We built the price head to read “{name x[*,cheap]}” and “{name x[*,posh]}”, and the mood head to read “{name x[*,quiet]}” and “{name x[*,lively]}”.</source>
   <extracomment>caption</extracomment>
   <translation>Una cabeza es una copia completa de la atención. Diseñamos la del precio para leer «{name x[*,cheap]}» y «{name x[*,posh]}», y la de la atmósfera, para leer «{name x[*,quiet]}» y «{name x[*,lively]}».</translation>
  </message>
  <message>
   <source>A key holds dₖ = {d_k} numbers, and more would give bigger scores. {if scale = none | Dividing by √dₖ would undo that, but scaling is off here. | So we divide by {if scale = sqrt_dk | √dₖ ≈} {divisor} {if temperature != 1 | and by the temperature, {temperature}}, which gives the scaled scores, S′.}</source>
   <extracomment>caption</extracomment>
   <translation>Una clave tiene dₖ = {d_k} números; con más, las puntuaciones serían mayores. {if scale = none | Dividir por √dₖ lo compensaría, pero aquí no se escala. | Por eso dividimos por {if scale = sqrt_dk | √dₖ ≈} {divisor} {if temperature != 1 | y por la temperatura, {temperature}}, lo que da las puntuaciones escaladas, S′.}</translation>
  </message>
  <message>
   <source>A key is heard by the query that points the same way. Whose query should each key lie along?</source>
   <extracomment>hint</extracomment>
   <translation>Una clave es escuchada por la consulta que apunta igual. ¿Con qué consulta debe alinearse cada clave?</translation>
  </message>
  <message>
   <source>A key says what a place offers. It comes from other traits, but holds {d_k} numbers as a query does, so the two can be matched.</source>
   <extracomment>caption</extracomment>
   <translation>Una clave dice qué ofrece un lugar. Sale de otros rasgos, pero tiene {d_k} números, como una consulta, así que se pueden comparar.</translation>
  </message>
  <message>
   <source>A language model has one task: to guess each next word. These sentences are its whole world, and the loss says how badly it guesses them.</source>
   <extracomment>caption</extracomment>
   <translation>Un modelo de lenguaje tiene una sola tarea: adivinar la palabra siguiente. Estas frases en inglés son todo su mundo, y la pérdida dice cuánto falla al adivinarlas.</translation>
  </message>
  <message>
   <source>A language model seats words in place of friends: “{we} {walked} {along} {the} {river} {bank}”. Which word will tell “{bank}” what it means?</source>
   <extracomment>caption</extracomment>
   <translation>Un modelo de lenguaje sienta a la mesa palabras en vez de amigos: «{we} {walked} {along} {the} {river} {bank}». ¿Qué palabra le dirá a «{bank}» qué significa?</translation>
  </message>
  <message>
   <source>A large model has dozens of heads in each of dozens of layers.</source>
   <extracomment>notes</extracomment>
   <translation>Un modelo grande tiene decenas de capas, cada una con decenas de cabezas.</translation>
  </message>
  <message>
   <source>A layer has several heads so that it can ask several things at once: what is beside me, and what is like me.</source>
   <extracomment>notes</extracomment>
   <translation>Una capa tiene varias cabezas para poder preguntar varias cosas a la vez: qué hay a mi lado y qué se parece a mí.</translation>
  </message>
  <message>
   <source>A mask takes a key out of the softmax altogether. {if masked weights[Emma,Alex] = 1 | Now {Alex} gets {weights[Emma,Alex]:%} from {Emma}, and only the others can share the attention. | Without it, {Alex} gets {weights[Emma,Alex]:%} from {Emma}.}</source>
   <extracomment>caption</extracomment>
   <translation>Una máscara saca la clave de softmax por completo. {if masked weights[Emma,Alex] = 1 | Ahora {Alex} recibe un {weights[Emma,Alex]:%} de {Emma}, y solo los demás se reparten la atención. | Sin ella, {Alex} recibe un {weights[Emma,Alex]:%} de {Emma}.}</translation>
  </message>
  <message>
   <source>A masked score counts as −∞, so it adds nothing to the total. {if sum weights[Emma,*]:0 = 1 | The other keys share all of {Emma}’s attention. | {Emma} has no key left, so there is nothing to share out.}</source>
   <extracomment>caption</extracomment>
   <translation>Una puntuación enmascarada cuenta como −∞, así que no suma nada al total. {if sum weights[Emma,*]:0 = 1 | Las demás claves se reparten toda la atención de {Emma}. | A {Emma} no le queda ninguna clave, así que no hay nada que repartir.}</translation>
  </message>
  <message>
   <source>A masked score is not a zero score</source>
   <extracomment>title</extracomment>
   <translation>Enmascarar no es puntuar con cero</translation>
  </message>
  <message>
   <source>A model must be run with the pairing that it was trained with.</source>
   <extracomment>notes</extracomment>
   <translation>Un modelo debe ejecutarse con el emparejamiento con el que se entrenó.</translation>
  </message>
  <message>
   <source>A model writes one word at a time, as these guests arrive. Each brings a key K and a value V, and leaves them in the cache.</source>
   <extracomment>caption</extracomment>
   <translation>Un modelo escribe palabra a palabra, igual que llegan estos invitados. Cada uno trae una clave K y un valor V, y los deja en la caché.</translation>
  </message>
  <message>
   <source>A new craving: a new recommendation?</source>
   <extracomment>title</extracomment>
   <translation>Otro antojo, ¿otra recomendación?</translation>
  </message>
  <message>
   <source>A person is a list of numbers</source>
   <extracomment>title</extracomment>
   <translation>Una persona es una lista de números</translation>
  </message>
  <message>
   <source>A person’s traits times one of a decoder’s recipes give the number where they meet. Queries and keys will be matched, so they have the same width. Values are never matched: they carry the content, and can be any width.</source>
   <extracomment>story, page:projections</extracomment>
   <translation>Los rasgos de una persona por una receta del decodificador dan el número donde se cruzan. Consultas y claves se comparan, así que tienen la misma dimensión. Los valores nunca se comparan: llevan el contenido y pueden tener cualquier dimensión.</translation>
  </message>
  <message>
   <source>A picture</source>
   <extracomment>title</extracomment>
   <translation>Una imagen</translation>
  </message>
  <message>
   <source>A price for distance</source>
   <extracomment>title</extracomment>
   <translation>La distancia tiene un precio</translation>
  </message>
  <message>
   <source>A profile makes a query, and the query decides who is heard. Nobody else had to change.</source>
   <extracomment>answer</extracomment>
   <translation>El perfil crea la consulta, y la consulta decide a quién se escucha. Nadie más tuvo que cambiar.</translation>
  </message>
  <message>
   <source>A quarter as many groups keep a quarter as much. The dashed line is the cache without sharing.</source>
   <extracomment>answer</extracomment>
   <translation>Con la cuarta parte de los grupos se guarda la cuarta parte. La línea discontinua es la caché sin compartir.</translation>
  </message>
  <message>
   <source>A real model learns the same way</source>
   <extracomment>title</extracomment>
   <translation>Un modelo real aprende igual</translation>
  </message>
  <message>
   <source>A ribbon is as wide as its weight, and a plate holds the blend.</source>
   <extracomment>story, table</extracomment>
   <translation>Cada cinta es tan ancha como su peso, y cada plato lleva la mezcla.</translation>
  </message>
  <message>
   <source>A saturated softmax hardly moves when a score changes a little. Training works by small changes, so it gets almost no signal.</source>
   <extracomment>notes</extracomment>
   <translation>Un softmax saturado apenas se mueve cuando una puntuación cambia un poco. El entrenamiento avanza con cambios pequeños, así que casi no recibe señal.</translation>
  </message>
  <message>
   <source>A score grows with the length of the key, and a weight with the exponential of the score.</source>
   <extracomment>hint</extracomment>
   <translation>Una puntuación crece con la longitud de la clave, y un peso, con la exponencial de la puntuación.</translation>
  </message>
  <message>
   <source>A score: a craving meets knowledge</source>
   <extracomment>title</extracomment>
   <translation>Puntuación: antojo frente a conocimiento</translation>
  </message>
  <message>
   <source>A score: a wish meets knowledge</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>Puntuación: deseo frente a conocimiento</translation>
  </message>
  <message>
   <source>A small trait or a small entry adds almost nothing, so look for the place where both are large. A plays the motion again.</source>
   <extracomment>notes</extracomment>
   <translation>Un rasgo o un coeficiente pequeño casi no aporta, así que busca dónde son grandes los dos. La tecla A repite la animación.</translation>
  </message>
  <message>
   <source>A tiny GPT</source>
   <extracomment>title</extracomment>
   <translation>Un GPT diminuto</translation>
  </message>
  <message>
   <source>A tiny GPT learns to order dinner</source>
   <extracomment>title</extracomment>
   <translation>Un GPT diminuto aprende a pedir la cena</translation>
  </message>
  <message>
   <source>A translation</source>
   <extracomment>title</extracomment>
   <translation>Una traducción</translation>
  </message>
  <message>
   <source>A unit is a dot product and a bias, which sets how much of the pattern it takes. ReLU, the bent line, turns a negative number into zero. Without the bend, the two matrices would amount to one.</source>
   <extracomment>notes</extracomment>
   <translation>Una unidad es un producto escalar más un sesgo, que fija cuánto del patrón hace falta. ReLU, la línea quebrada, convierte en cero los números negativos. Sin ese quiebre, las dos matrices equivaldrían a una.</translation>
  </message>
  <message>
   <source>A warm-up. Ask why raising every slider does not work.</source>
   <extracomment>notes</extracomment>
   <translation>Para entrar en calor. Pregunta por qué no funciona subir todos los deslizadores.</translation>
  </message>
  <message>
   <source>A weighted average is never above the largest value or below the smallest. For a true recommendation, restaurants must supply the keys and values: see the example “restaurants”.</source>
   <extracomment>notes</extracomment>
   <translation>Una media ponderada nunca supera el valor mayor ni baja del menor. Para recomendar de verdad, los restaurantes deben aportar las claves y los valores: mira el ejemplo «restaurants».</translation>
  </message>
  <message>
   <source>A weighted average is never above the largest value or below the smallest. For a true recommendation, the choices themselves must supply the keys and values, which is cross-attention.</source>
   <extracomment>notes, with no word of a meal</extracomment>
   <translation>Una media ponderada nunca supera el valor mayor ni baja del menor. Para recomendar de verdad, las propias opciones deben aportar las claves y los valores: eso es la atención cruzada.</translation>
  </message>
  <message>
   <source>A window keeps it small</source>
   <extracomment>title</extracomment>
   <translation>Una ventana la mantiene pequeña</translation>
  </message>
  <message>
   <source>A word becomes numbers</source>
   <extracomment>title</extracomment>
   <translation>Una palabra se convierte en números</translation>
  </message>
  <message>
   <source>A word’s logit is a dot product of the last layer’s result with that word’s column of the unembedding. Softmax turns logits into shares.</source>
   <extracomment>caption</extracomment>
   <translation>El logit de una palabra es el producto escalar del resultado de la última capa y su columna en la matriz de unembedding. Softmax convierte los logits en probabilidades.</translation>
  </message>
  <message>
   <source>ALiBi stands for attention with linear biases. Each head has its own slope. This scene has eight heads, and the first has the steepest.</source>
   <extracomment>notes</extracomment>
   <translation>ALiBi viene de attention with linear biases, atención con sesgos lineales. Cada cabeza tiene su pendiente. Esta escena tiene ocho cabezas, y la primera tiene la mayor.</translation>
  </message>
  <message>
   <source>ALiBi turns nothing. It takes a fixed amount off the scaled score for each seat between two friends, so only distance counts here too.</source>
   <extracomment>caption</extracomment>
   <translation>ALiBi no gira nada. Resta a la puntuación escalada una cantidad fija por cada asiento entre dos amigos, así que también aquí solo cuenta la distancia.</translation>
  </message>
  <message>
   <source>ALiBi: a price for distance</source>
   <extracomment>title</extracomment>
   <translation>ALiBi: la distancia tiene un precio</translation>
  </message>
  <message>
   <source>Add the pattern to the word</source>
   <extracomment>title</extracomment>
   <translation>Sumar el patrón a la palabra</translation>
  </message>
  <message>
   <source>Adding a pattern is different</source>
   <extracomment>title</extracomment>
   <translation>Sumar un patrón es distinto</translation>
  </message>
  <message>
   <source>After the last layer, GPT-2 turns the blend that {#10} has gathered into a probability for every token that could come next.</source>
   <extracomment>caption</extracomment>
   <translation>Tras la última capa, GPT-2 convierte la mezcla que reunió {#10} en una probabilidad para cada token que podría seguir.</translation>
  </message>
  <message>
   <source>Again, and again</source>
   <extracomment>title</extracomment>
   <translation>Una y otra vez</translation>
  </message>
  <message>
   <source>All move along by three seats, so every arrow will turn. What happens to the scores?</source>
   <extracomment>caption</extracomment>
   <translation>Todos se desplazan tres asientos, así que todas las flechas girarán. ¿Qué pasa con las puntuaciones?</translation>
  </message>
  <message>
   <source>All that it will ever read</source>
   <extracomment>title</extracomment>
   <translation>Todo lo que leerá en su vida</translation>
  </message>
  <message>
   <source>An output is a weighted average of the values, and such an average cannot lie outside the region that the values enclose.</source>
   <extracomment>story, page:before-after/plane</extracomment>
   <translation>Una salida es una media ponderada de los valores, y esa media no puede caer fuera de la región que los valores encierran.</translation>
  </message>
  <message>
   <source>And about mood?</source>
   <extracomment>title</extracomment>
   <translation>¿Y por la atmósfera?</translation>
  </message>
  <message>
   <source>Another guest</source>
   <extracomment>title</extracomment>
   <translation>Otra persona a la mesa</translation>
  </message>
  <message>
   <source>Another head, another question</source>
   <extracomment>title</extracomment>
   <translation>Otra cabeza, otra pregunta</translation>
  </message>
  <message>
   <source>As at dinner, a query finds the keys that match it, wherever they sit.</source>
   <extracomment>notes</extracomment>
   <translation>Como en la cena, una consulta encuentra las claves que encajan con ella, se sienten donde se sienten.</translation>
  </message>
  <message>
   <source>As keys get wider, unscaled scores spread out and one key takes nearly everything. Scaled scores keep attention soft.</source>
   <extracomment>caption</extracomment>
   <translation>Al crecer la dimensión, las puntuaciones sin escalar se dispersan y una clave se lo lleva casi todo. Escalarlas mantiene suave la atención.</translation>
  </message>
  <message>
   <source>Ask for the dish in the first three sentences. The word just before it never tells: one must look back to the name. The colours are pale because the model has not learnt anything yet.</source>
   <extracomment>notes</extracomment>
   <translation>Pregunta por el plato de las tres primeras frases. La palabra anterior nunca lo delata: hay que volver hasta el nombre. Los colores son pálidos porque el modelo aún no ha aprendido nada.</translation>
  </message>
  <message>
   <source>Ask how the count grows with one more guest, and what it would be without a cache.</source>
   <extracomment>notes</extracomment>
   <translation>Pregunta cuánto crece la cuenta con un invitado más, y cuál sería sin caché.</translation>
  </message>
  <message>
   <source>Ask the restaurants</source>
   <extracomment>title</extracomment>
   <translation>Preguntar a los restaurantes</translation>
  </message>
  <message>
   <source>Ask the room for all six. You need not listen most to yourself. Attention need not be mutual. A masked score is not a zero score. Values leave the weights alone. Without positions or a causal mask, order only reorders. Without scaling, wide keys saturate softmax.</source>
   <extracomment>notes</extracomment>
   <translation>Pide a la clase los seis. No tienes por qué escucharte más que a nadie. La atención no tiene por qué ser mutua. Enmascarar no es puntuar con cero. Los valores no tocan los pesos. Sin posiciones ni máscara causal, el orden solo reordena. Sin escalado, las claves de dimensión alta saturan softmax.</translation>
  </message>
  <message>
   <source>Ask the room to note the output of “{bites}”. The swapped sentence means something quite different.</source>
   <extracomment>notes</extracomment>
   <translation>Pide a la clase que anote la salida de «{bites}». La frase invertida significa algo muy distinto.</translation>
  </message>
  <message>
   <source>Ask the room to say each part in the words of the dinner. A plays it again.</source>
   <extracomment>notes</extracomment>
   <translation>Pide a la clase que cuente cada parte con las palabras de la cena. La tecla A repite la animación.</translation>
  </message>
  <message>
   <source>Ask the room to say each part in the words of the story. A plays it again.</source>
   <extracomment>notes, with no word of a meal</extracomment>
   <translation>Pide a la clase que cuente cada parte con las palabras de la historia. La tecla A repite la animación.</translation>
  </message>
  <message>
   <source>Ask the room to write down {Emma}’s row of the output. We read from left to right, so it is natural to assume that attention does too.</source>
   <extracomment>notes</extracomment>
   <translation>Pide a la clase que anote la fila de {Emma} en la salida. Leemos de izquierda a derecha, así que es natural suponer que la atención también.</translation>
  </message>
  <message>
   <source>Ask what a negative slice of a disc would be. The number e is about 2.718.</source>
   <extracomment>notes, with no word of a meal</extracomment>
   <translation>Pregunta qué sería una porción negativa de un disco. El número e vale aproximadamente 2,718.</translation>
  </message>
  <message>
   <source>Ask what a negative slice of a plate would be. The number e is about 2.718.</source>
   <extracomment>notes</extracomment>
   <translation>Pregunta qué sería una porción negativa de un plato. El número e vale aproximadamente 2,718.</translation>
  </message>
  <message>
   <source>Ask what it would take to make the copy exact.</source>
   <extracomment>notes</extracomment>
   <translation>Pregunta qué haría falta para que la copia fuera exacta.</translation>
  </message>
  <message>
   <source>Ask what would change with twice as many heads of half the width.</source>
   <extracomment>notes</extracomment>
   <translation>Pregunta qué cambiaría con el doble de cabezas de la mitad de dimensión.</translation>
  </message>
  <message>
   <source>Ask whether this could be done if each key had to equal its own query.</source>
   <extracomment>notes</extracomment>
   <translation>Pregunta si sería posible en caso de que cada clave tuviera que ser igual a su consulta.</translation>
  </message>
  <message>
   <source>Ask who agrees with {Emma} on price, and who on mood. If they are not the same friend, a single row of weights would have to compromise.</source>
   <extracomment>notes</extracomment>
   <translation>Pregunta quién coincide con {Emma} en el precio y quién en la atmósfera. Si no es el mismo amigo, una sola fila de pesos tendría que quedarse a medias.</translation>
  </message>
  <message>
   <source>Ask why the rows of traits that {Emma} rates highly are pushed hardest in the query matrix: a weight that multiplies a large number matters more.</source>
   <extracomment>notes</extracomment>
   <translation>Pregunta por qué, en la matriz de consultas, el empujón es mayor en las filas de los rasgos que {Emma} más valora: un peso que multiplica un número grande importa más.</translation>
  </message>
  <message>
   <source>At dinner, a change to one profile could change that person’s key, and so everyone’s weights. Here people have no keys. Translation models work this way: the sentence being written asks, and the original answers.</source>
   <extracomment>notes</extracomment>
   <translation>En la cena, cambiar un perfil podía cambiar la clave de esa persona y, con ella, los pesos de todos. Aquí las personas no tienen claves. Así funcionan los modelos de traducción: la frase que se escribe pregunta, y la original responde.</translation>
  </message>
  <message>
   <source>At the dinner each column was a trait with a name. Here the columns mean nothing until training gives them a use.</source>
   <extracomment>notes</extracomment>
   <translation>En la cena, cada columna era un rasgo con nombre. Aquí las columnas no significan nada hasta que el entrenamiento les da un uso.</translation>
  </message>
  <message>
   <source>Attention and the feed-forward step each add something to a patch’s stream. DINOv2 scales each result by a learnt factor for each feature; here those are multiplied into the output mixer and the down matrix.</source>
   <extracomment>story, page:block</extracomment>
   <translation>La atención y la red feed-forward suman algo al flujo de cada parche. DINOv2 escala cada resultado con un factor aprendido por característica; aquí esos factores van incluidos en las matrices de salida y de reducción.</translation>
  </message>
  <message>
   <source>Attention can look up a single value, but only nearly: no weight is ever quite zero.</source>
   <extracomment>answer</extracomment>
   <translation>La atención puede recuperar un solo valor, pero no del todo: ningún peso llega a ser cero.</translation>
  </message>
  <message>
   <source>Attention is there to bring news from the table, and the feed-forward step to draw each friend’s own conclusion.</source>
   <extracomment>story, page:block</extracomment>
   <translation>La atención sirve para traer noticias de la mesa; la red feed-forward, para que cada amigo saque su propia conclusión.</translation>
  </message>
  <message>
   <source>Attention moves things between people. The feed-forward step never does: it treats each person alone, with the same matrices.</source>
   <extracomment>notes</extracomment>
   <translation>La atención lleva información de unas personas a otras. La red feed-forward, nunca: trata a cada persona por separado, con las mismas matrices.</translation>
  </message>
  <message>
   <source>Attention need not be mutual, and nobody has to attend to themselves. Queries and keys are free to differ.</source>
   <extracomment>answer</extracomment>
   <translation>La atención no tiene por qué ser mutua, y nadie está obligado a atenderse a sí mismo. Consultas y claves pueden ser distintas.</translation>
  </message>
  <message>
   <source>Attention only blends what the friends already have. It takes the bend of the activation to turn two traits into a vote.</source>
   <extracomment>notes</extracomment>
   <translation>La atención solo mezcla lo que los amigos ya tienen. Hace falta la no linealidad de la activación para convertir dos rasgos en un voto.</translation>
  </message>
  <message>
   <source>Attention reads the normed stream, but its output is added to the stream itself.</source>
   <extracomment>notes</extracomment>
   <translation>La atención lee el flujo normalizado, pero su salida se suma al flujo sin normalizar.</translation>
  </message>
  <message>
   <source>Attention was first used for just this: lining a translation up with its source. In the heatmap, a crossing is a kink in the diagonal.</source>
   <extracomment>notes</extracomment>
   <translation>La atención se usó por primera vez justo para esto: alinear una traducción con su original. En el mapa de calor, un cruce es un quiebre en la diagonal.</translation>
  </message>
  <message>
   <source>Average two values</source>
   <extracomment>title</extracomment>
   <translation>Promedia dos valores</translation>
  </message>
  <message>
   <source>Back at the dinner table</source>
   <extracomment>title</extracomment>
   <translation>De vuelta a la mesa</translation>
  </message>
  <message>
   <source>Back in the first head, the apple gives {weights[r2c9,r3c9]:%} to the patch below it and {weights[r2c9,r9c2]:%} to {r9c2}. {if weights[r2c9,r3c9] &gt; weights[r2c9,r9c2] and weights[r2c9,r3c9] &gt; weights[r2c9,r14c14] | This head stays near home.}</source>
   <extracomment>caption</extracomment>
   <translation>De vuelta en la primera cabeza, la manzana da un {weights[r2c9,r3c9]:%} al parche de debajo y un {weights[r2c9,r9c2]:%} a {r9c2}. {if weights[r2c9,r3c9] &gt; weights[r2c9,r9c2] and weights[r2c9,r3c9] &gt; weights[r2c9,r14c14] | Esta cabeza se queda cerca de casa.}</translation>
  </message>
  <message>
   <source>Back to our own decoder. Raise e to each of {Emma}’s scaled scores, and lay the results end to end. What share of the whole is each?</source>
   <extracomment>caption</extracomment>
   <translation>Volvamos a nuestro decodificador. Eleva e a cada puntuación escalada de {Emma} y pon los resultados uno tras otro. ¿Qué parte del total es cada uno?</translation>
  </message>
  <message>
   <source>Break the average</source>
   <extracomment>title</extracomment>
   <translation>Rompe la media</translation>
  </message>
  <message>
   <source>Challenges at the table</source>
   <extracomment>title</extracomment>
   <translation>Retos en la mesa</translation>
  </message>
  <message>
   <source>Change a neighbour, and the meaning can change</source>
   <extracomment>title</extracomment>
   <translation>Si cambia una vecina, puede cambiar el significado</translation>
  </message>
  <message>
   <source>Change whom {Emma} listens to</source>
   <extracomment>title</extracomment>
   <translation>Cambia a quién escucha {Emma}</translation>
  </message>
  <message>
   <source>Change {Emma}’s tastes until {Emma}’s weight for {Daniel} meets the target.</source>
   <extracomment>caption</extracomment>
   <translation>Cambia los gustos de {Emma} hasta que el peso que da a {Daniel} alcance la meta.</translation>
  </message>
  <message>
   <source>Click any patch in the second picture to see its arithmetic.</source>
   <extracomment>notes</extracomment>
   <translation>Haz clic en cualquier parche de la segunda imagen para ver su cálculo.</translation>
  </message>
  <message>
   <source>Click “{walked}” to see it ask who did so. These numbers were chosen to make the point. A model uses far longer embeddings, and repeats this in many heads and layers. Continue with the examples “misconceptions” and “sentence”.</source>
   <extracomment>notes</extracomment>
   <translation>Haz clic en «{walked}» para ver cómo pregunta quién lo hizo. Estos números se eligieron para ilustrar la idea. Un modelo usa embeddings mucho más largos y repite esto en muchas cabezas y capas. Continúa con los ejemplos «misconceptions» y «sentence».</translation>
  </message>
  <message>
   <source>Compare the marked slider with the result on the last slide. This is all that gradient descent does, again and again.</source>
   <extracomment>notes</extracomment>
   <translation>Compara el deslizador marcado con el resultado de la diapositiva anterior. El descenso de gradiente no hace más que esto, una y otra vez.</translation>
  </message>
  <message>
   <source>Compare the two rows in V, then in the output. An embedding that has taken in its neighbours is called contextual.</source>
   <extracomment>notes</extracomment>
   <translation>Compara las dos filas en V y luego en la salida. Un embedding que ha incorporado a sus vecinos se llama contextual.</translation>
  </message>
  <message>
   <source>Compare these traits with the people’s. Nothing needs them to be the same.</source>
   <extracomment>notes</extracomment>
   <translation>Compara estos rasgos con los de las personas. Nada exige que sean los mismos.</translation>
  </message>
  <message>
   <source>Copy one value</source>
   <extracomment>title</extracomment>
   <translation>Copia un valor</translation>
  </message>
  <message>
   <source>Count a layer’s parameters</source>
   <extracomment>title</extracomment>
   <translation>Cuenta los parámetros de una capa</translation>
  </message>
  <message>
   <source>Count the outlined cells. Earlier queries are not kept: each was needed once.</source>
   <extracomment>notes</extracomment>
   <translation>Cuenta las celdas enmarcadas. Las consultas anteriores no se guardan: cada una hizo falta una sola vez.</translation>
  </message>
  <message>
   <source>DINOv2 cuts a picture into patches. Each is a token with a query, a key and a value, named by its row and column. Point at any patch.</source>
   <extracomment>caption</extracomment>
   <translation>DINOv2 divide una imagen en parches. Cada uno es un token con consulta, clave y valor, y se nombra por su fila (r) y su columna (c). Señala cualquier parche.</translation>
  </message>
  <message>
   <source>DINOv2 learnt from pictures without labels. No one told it what an apple is.</source>
   <extracomment>notes</extracomment>
   <translation>DINOv2 aprendió de imágenes sin etiquetas. Nadie le dijo qué es una manzana.</translation>
  </message>
  <message>
   <source>Deciding where to eat</source>
   <extracomment>title</extracomment>
   <translation>Decidir dónde comer</translation>
  </message>
  <message>
   <source>Decoders</source>
   <extracomment>story, matrices</extracomment>
   <translation>Matrices</translation>
  </message>
  <message>
   <source>Divide by the square root of the width</source>
   <extracomment>title</extracomment>
   <translation>Dividir por la raíz de la dimensión</translation>
  </message>
  <message>
   <source>Dividing never changes the order of the scores. The example “why-scale” shows what goes wrong without it.</source>
   <extracomment>notes</extracomment>
   <translation>Dividir nunca cambia el orden de las puntuaciones. El ejemplo «why-scale» muestra qué falla si no se hace.</translation>
  </message>
  <message>
   <source>Do the values affect who is heard?</source>
   <extracomment>title</extracomment>
   <translation>¿Influyen los valores en a quién se escucha?</translation>
  </message>
  <message>
   <source>Does a score of zero silence someone?</source>
   <extracomment>title</extracomment>
   <translation>¿Una puntuación de cero silencia a alguien?</translation>
  </message>
  <message>
   <source>Does it matter who sits where?</source>
   <extracomment>title</extracomment>
   <translation>¿Importa quién se sienta dónde?</translation>
  </message>
  <message>
   <source>Drag the “{name x[*,finance]}” slider of “{#1}”. The first “{#2}” now has {output[#2,finance]} {name v[*,finance]}. An embedding that takes in its neighbours is called contextual.</source>
   <extracomment>caption</extracomment>
   <translation>Arrastra el deslizador «{name x[*,finance]}» de «{#1}». La primera «{#2}» tiene ahora {output[#2,finance]} de {name v[*,finance]}. Un embedding que incorpora a sus vecinos se llama contextual.</translation>
  </message>
  <message>
   <source>Drag {Alex}’s “{name x[*,spicy]}” slider to the left, or pull the tip of an arrow. With {Emma}’s query, the best score is now {max scores[Emma,*]}, for {top scores[Emma,*]}.</source>
   <extracomment>caption</extracomment>
   <translation>Arrastra a la izquierda el deslizador «{name x[*,spicy]}» de {Alex}, o mueve la punta de una flecha. Con la consulta de {Emma}, la mejor puntuación es ahora {max scores[Emma,*]}, la de {top scores[Emma,*]}.</translation>
  </message>
  <message>
   <source>Drag {Alex}’s “{name x[*,spicy]}” slider until the two listen to each other equally. {Alex} gives {Emma} {weights[Alex,Emma]:%}, and {Emma} gives {Alex} {weights[Emma,Alex]:%}. {if weights[Alex,Emma]:% = weights[Emma,Alex] | Equal, but only just here.}</source>
   <extracomment>caption</extracomment>
   <translation>Arrastra el deslizador «{name x[*,spicy]}» de {Alex} hasta que los dos se escuchen por igual. {Alex} da un {weights[Alex,Emma]:%} a {Emma}, y {Emma}, un {weights[Emma,Alex]:%} a {Alex}. {if weights[Alex,Emma]:% = weights[Emma,Alex] | Iguales, pero solo justo aquí.}</translation>
  </message>
  <message>
   <source>Drag {Alex}’s “{name x[*,spicy]}” slider, not {Emma}’s own. {if block_output[Emma,cafe] &gt; block_output[Emma,noodles] | Done: “{name x[*,cafe]}” leads. | Can you make “{name x[*,cafe]}” lead?}</source>
   <extracomment>caption</extracomment>
   <translation>Arrastra el deslizador «{name x[*,spicy]}» de {Alex}, no el de {Emma}. {if block_output[Emma,cafe] &gt; block_output[Emma,noodles] | Listo: gana «{name x[*,cafe]}». | ¿Puedes hacer que gane «{name x[*,cafe]}»?}</translation>
  </message>
  <message>
   <source>Drag {Daniel}’s “{name x[*,spicy]}” slider to the right. Without touching {Emma}’s profile, you move {Emma}’s output: {name v[*,info-sichuan]} is now {output[Emma,info-sichuan]}.</source>
   <extracomment>caption</extracomment>
   <translation>Arrastra a la derecha el deslizador «{name x[*,spicy]}» de {Daniel}. Sin tocar el perfil de {Emma}, mueves su salida: {name v[*,info-sichuan]} vale ahora {output[Emma,info-sichuan]}.</translation>
  </message>
  <message>
   <source>Drag {Daniel}’s “{name x[*,spicy]}” slider, and watch {Emma}’s plate. {if mask = causal | Earlier results never change, so a model can keep them as it writes.}</source>
   <extracomment>caption</extracomment>
   <translation>Arrastra el deslizador «{name x[*,spicy]}» de {Daniel} y observa el plato de {Emma}. {if mask = causal | Los resultados anteriores nunca cambian, así que un modelo puede guardarlos mientras escribe.}</translation>
  </message>
  <message>
   <source>Drag {Emma}’s “{name x[*,posh]}” slider. Which head answers? We gave the heads their jobs; a real model learns them, and they are seldom so tidy.</source>
   <extracomment>caption</extracomment>
   <translation>Arrastra el deslizador «{name x[*,posh]}» de {Emma}. ¿Qué cabeza responde? Nosotros les dimos sus funciones; un modelo real las aprende, y rara vez son tan claras.</translation>
  </message>
  <message>
   <source>Drag {Emma}’s “{name x[*,spicy]}” slider to the right, and watch the ribbons. {Emma} now gives {Alex} {weights[Emma,Alex]:%} and {Daniel} {weights[Emma,Daniel]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>Arrastra a la derecha el deslizador «{name x[*,spicy]}» de {Emma} y observa las cintas. Ahora {Emma} da un {weights[Emma,Alex]:%} a {Alex} y un {weights[Emma,Daniel]:%} a {Daniel}.</translation>
  </message>
  <message>
   <source>Drag {Sam}’s “{name x[*,spicy]}” slider. Which numbers in the cache move, and which weights?</source>
   <extracomment>caption</extracomment>
   <translation>Arrastra el deslizador «{name x[*,spicy]}» de {Sam}. ¿Qué números de la caché cambian, y qué pesos?</translation>
  </message>
  <message>
   <source>Drag {Sam}’s “{name x[*,vibe]}” slider. {Emma} gives {Sam} {weights[Emma,Sam]:%}. {if weights[Emma,Sam] &gt; 0.2 | Done: that is more than a fifth, from two seats away. | Can you make it more than a fifth?}</source>
   <extracomment>caption</extracomment>
   <translation>Arrastra el deslizador «{name x[*,vibe]}» de {Sam}. {Emma} da un {weights[Emma,Sam]:%} a {Sam}. {if weights[Emma,Sam] &gt; 0.2 | Listo: es más de un quinto, a dos asientos de distancia. | ¿Puedes lograr que sea más de un quinto?}</translation>
  </message>
  <message>
   <source>Drag “{name context[*,style]}” of {key Cafe} up. {Daniel} now prefers {top weights[Daniel,*]}. Translation works this way too: the new sentence asks, and the original answers.</source>
   <extracomment>caption</extracomment>
   <translation>Sube el deslizador «{name context[*,style]}» de {key Cafe}. Ahora {Daniel} prefiere {top weights[Daniel,*]}. La traducción también funciona así: la frase nueva pregunta, y la original responde.</translation>
  </message>
  <message>
   <source>Each bar is one number of the output, cut into what each friend supplied.</source>
   <extracomment>story, page:output/contributions</extracomment>
   <translation>Cada barra es un número de la salida, dividido en lo que aportó cada amigo.</translation>
  </message>
  <message>
   <source>Each challenge has a goal, and a few sliders that may move.</source>
   <extracomment>points</extracomment>
   <translation>Cada reto tiene un objetivo y unos pocos deslizadores que puedes mover.</translation>
  </message>
  <message>
   <source>Each click brings a guest. The newcomer’s query reads the cache, which holds the newcomer’s own key and value too.</source>
   <extracomment>notes</extracomment>
   <translation>Cada clic trae a un invitado. La consulta de quien llega lee la caché, que también contiene su propia clave y su valor.</translation>
  </message>
  <message>
   <source>Each click fills one plate. Models use a mask to keep texts apart when several are packed into one sequence.</source>
   <extracomment>notes</extracomment>
   <translation>Cada clic llena un plato. Los modelos usan una máscara para separar los textos cuando juntan varios en una secuencia.</translation>
  </message>
  <message>
   <source>Each click takes the chain rule one stage back. Only {Emma}’s query is blamed, but every key is. The values play no part in the weights, so they stay pale.</source>
   <extracomment>notes</extracomment>
   <translation>Cada clic aplica la regla de la cadena una etapa más atrás. De las consultas, solo la de {Emma} tiene culpa; de las claves, todas. Los valores no influyen en los pesos, así que siguen pálidos.</translation>
  </message>
  <message>
   <source>Each column is a wave sampled at each place. The early columns change quickly and the later ones slowly, like the hands of a clock. Look at the second column, which falls over the first few places.</source>
   <extracomment>notes</extracomment>
   <translation>Cada columna es una onda muestreada en cada posición. Las primeras columnas cambian deprisa, y las últimas, despacio, como las agujas de un reloj. Fíjate en la segunda, que baja en las primeras posiciones.</translation>
  </message>
  <message>
   <source>Each curve is how much one friend is listened to as a single slider runs over its whole range.</source>
   <extracomment>story, page:softmax/what-if</extracomment>
   <translation>Cada curva muestra cuánto se escucha a un amigo mientras un deslizador recorre todo su rango.</translation>
  </message>
  <message>
   <source>Each embedding says only what kind of word it is. Two of its numbers were left free for later.</source>
   <extracomment>notes</extracomment>
   <translation>Cada embedding solo dice qué clase de palabra es. Dos de sus números quedan libres para después. La frase omite la preposición «a» para que solo el orden diga quién muerde.</translation>
  </message>
  <message>
   <source>Each friend rates {d} traits: {Emma} gives “{name x[*,cheap]}” {x[Emma,cheap]}. Such a list is called an embedding, and together the lists make the matrix X.</source>
   <extracomment>caption</extracomment>
   <translation>Cada amigo valora {d} rasgos: {Emma} da {x[Emma,cheap]} a «{name x[*,cheap]}». Una lista así se llama embedding, y todas juntas forman la matriz X.</translation>
  </message>
  <message>
   <source>Each friend shares out a portion of their own in the same way. {Emma} gives {Alex} {weights[Emma,Alex]:%}. What does {Alex} give {Emma}?</source>
   <extracomment>caption</extracomment>
   <translation>Cada amigo reparte su propia ración de la misma manera. {Emma} da un {weights[Emma,Alex]:%} a {Alex}. ¿Cuánto da {Alex} a {Emma}?</translation>
  </message>
  <message>
   <source>Each friend shares out attention of their own in the same way. {Emma} gives {Alex} {weights[Emma,Alex]:%}. What does {Alex} give {Emma}?</source>
   <extracomment>caption, with no word of a meal</extracomment>
   <translation>Cada amigo reparte su propia atención de la misma manera. {Emma} da un {weights[Emma,Alex]:%} a {Alex}. ¿Cuánto da {Alex} a {Emma}?</translation>
  </message>
  <message>
   <source>Each friend’s value times the weight they were given, added up. Every weight above zero has its say.</source>
   <extracomment>story, page:output/sums</extracomment>
   <translation>El valor de cada amigo por el peso que recibió, todo sumado. Todo peso mayor que cero cuenta.</translation>
  </message>
  <message>
   <source>Each guest leaves a key and a value on the table. A newcomer reads them, and nobody is asked twice.</source>
   <extracomment>story, page:cache</extracomment>
   <translation>Cada invitado deja en la mesa una clave y un valor. Quien llega los lee, y a nadie se le pregunta dos veces.</translation>
  </message>
  <message>
   <source>Each head has a cache</source>
   <extracomment>title</extracomment>
   <translation>Cada cabeza tiene su caché</translation>
  </message>
  <message>
   <source>Each head has its own $W_Q$, $W_K$ and $W_V$.</source>
   <extracomment>points</extracomment>
   <translation>Cada cabeza tiene sus propias $W_Q$, $W_K$ y $W_V$.</translation>
  </message>
  <message>
   <source>Each line was one weight: a query of {d_k} numbers met each key, and softmax shared out the attention.</source>
   <extracomment>caption</extracomment>
   <translation>Cada línea era un peso: una consulta de {d_k} números se comparó con cada clave, y softmax repartió la atención.</translation>
  </message>
  <message>
   <source>Each listens most to their own key. Move the keys so that each listens to the next person instead.</source>
   <extracomment>caption</extracomment>
   <translation>Cada uno escucha sobre todo su propia clave. Mueve las claves para que cada uno escuche a la persona siguiente.</translation>
  </message>
  <message>
   <source>Each of the three matrices has a row a trait, and two columns. How many parameters, or learned numbers, is that? How many bytes are in the cache?</source>
   <extracomment>caption</extracomment>
   <translation>Cada una de las tres matrices tiene una fila por rasgo y dos columnas. ¿Cuántos parámetros, o números aprendidos, son? ¿Cuántos bytes hay en la caché?</translation>
  </message>
  <message>
   <source>Each output averages the restaurants’ {name v[*,bill]} and {name v[*,minutes]} with one person’s weights.</source>
   <extracomment>story, page:output</extracomment>
   <translation>Cada salida promedia «{name v[*,bill]}» y «{name v[*,minutes]}» de los restaurantes con los pesos de una persona.</translation>
  </message>
  <message>
   <source>Each patch is a row of numbers, made from its pixels and its place. Every step before this one has added to it. No one named these features; the model learnt them.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>Cada parche es una fila de números, creada a partir de sus píxeles y su posición. Todos los pasos anteriores le han sumado algo. Nadie puso nombre a estas características; el modelo las aprendió.</translation>
  </message>
  <message>
   <source>Each person blends what everyone at the table can share, in proportion to how much they listen. Every weight above zero contributes: attention is soft.</source>
   <extracomment>story, page:output</extracomment>
   <translation>Cada persona mezcla lo que todos pueden contar, en proporción a cuánto los escucha. Todo peso mayor que cero aporta algo: la atención es suave.</translation>
  </message>
  <message>
   <source>Each person’s traits become a query, as before. The people need no keys or values, because nobody asks them.</source>
   <extracomment>caption</extracomment>
   <translation>Los rasgos de cada persona se convierten en una consulta, como antes. Las personas no necesitan claves ni valores, porque nadie les pregunta.</translation>
  </message>
  <message>
   <source>Each query and key holds dₖ = {d_k} random numbers, as in a model before training. Unscaled, the scores run from {min scores:1} to {max scores:1}.</source>
   <extracomment>caption</extracomment>
   <translation>Cada consulta y cada clave tienen dₖ = {d_k} números aleatorios, como en un modelo sin entrenar. Sin escalar, las puntuaciones van de {min scores:1} a {max scores:1}.</translation>
  </message>
  <message>
   <source>Each query holds its own contest</source>
   <extracomment>title</extracomment>
   <translation>Cada consulta tiene su propio concurso</translation>
  </message>
  <message>
   <source>Each ribbon is a cell here. A causal mask, M, removes every cell that looks ahead. {if mask = causal | How will each friend share out attention among the rest? | It is not on now. How will each friend share out attention?}</source>
   <extracomment>caption</extracomment>
   <translation>Aquí cada cinta es una celda. Una máscara causal, M, quita las celdas que miran hacia delante. {if mask = causal | ¿Cómo repartirá cada amigo su atención entre las demás? | Ahora no está activa. ¿Cómo repartirá cada amigo su atención?}</translation>
  </message>
  <message>
   <source>Each row is divided by σ₁, its root mean square, which gives N₁. {Alex}’s σ₁ is {spread_1[Alex,#1]}, and {Emma} now gives {Alex} {weights[Emma,Alex]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>Cada fila se divide por σ₁, su media cuadrática, y da N₁. La σ₁ de {Alex} es {spread_1[Alex,#1]}, y ahora {Emma} da un {weights[Emma,Alex]:%} a {Alex}.</translation>
  </message>
  <message>
   <source>Each row predicts the token after its own. Open t5-small, and see where the mean of the heads looks in later layers.</source>
   <extracomment>notes</extracomment>
   <translation>Cada fila predice el token que sigue al suyo. Abre t5-small y observa adónde mira la media de las cabezas en capas posteriores.</translation>
  </message>
  <message>
   <source>Each score now adds up {d_k} products of the same kind of random numbers. Will they cancel out, or pile up?</source>
   <extracomment>caption</extracomment>
   <translation>Cada puntuación suma ahora {d_k} productos de números aleatorios del mismo tipo. ¿Se cancelarán o se acumularán?</translation>
  </message>
  <message>
   <source>Each step moves every weight so that the sentences grow likelier. Watch the column under “{Alex}”, and the bar for “{name probabilities[*,noodles]}”.</source>
   <extracomment>caption</extracomment>
   <translation>Cada paso mueve todos los pesos para que las frases sean más probables. Observa la columna bajo «{Alex}» y la barra de «{name probabilities[*,noodles]}» (fideos).</translation>
  </message>
  <message>
   <source>Each step to the right doubles the width. The line marks this scene’s wide head, which is as wide as a head of GPT-2 or BERT.</source>
   <extracomment>notes</extracomment>
   <translation>Cada paso a la derecha duplica la dimensión. La línea marca la cabeza de dimensión alta de esta escena, igual a la de una cabeza de GPT-2 o BERT.</translation>
  </message>
  <message>
   <source>Each token has a query, a key and a value, now {d_k} numbers long, and the formula has not changed. The file keeps this layer’s Q, K and V, rounded, so it needs no model.</source>
   <extracomment>notes</extracomment>
   <translation>Cada token tiene una consulta, una clave y un valor, ahora de {d_k} números, y la fórmula no ha cambiado. El archivo guarda Q, K y V de esta capa, redondeadas, así que no necesita el modelo.</translation>
  </message>
  <message>
   <source>Each token is a row of numbers, looked up for its word. Its place is not added. Every step before this one has added to it. No one named these features; the model learnt them.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>Cada token es una fila de números, la que corresponde a su palabra. No se le suma su posición. Todos los pasos anteriores le han sumado algo. Nadie puso nombre a estas características; el modelo las aprendió.</translation>
  </message>
  <message>
   <source>Each token is a row of numbers, made from its word and its place. Every step before this one has added to it. No one named these features; the model learnt them.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>Cada token es una fila de números, creada a partir de su palabra y su posición. Todos los pasos anteriores le han sumado algo. Nadie puso nombre a estas características; el modelo las aprendió.</translation>
  </message>
  <message>
   <source>Each word blends the values of the words it listens to. What will each “{#2}” end up with?</source>
   <extracomment>caption</extracomment>
   <translation>Cada palabra mezcla los valores de las palabras que escucha. ¿Con qué terminará cada «{#2}»?</translation>
  </message>
  <message>
   <source>Each word has a row of {d} numbers, its embedding, and X looks these rows up. Nobody has filled in a profile: they start out random.</source>
   <extracomment>caption</extracomment>
   <translation>Cada palabra tiene una fila de {d} números, su embedding, y X reúne esas filas. Nadie ha escrito un perfil: al principio son aleatorias.</translation>
  </message>
  <message>
   <source>Each word is a list of numbers. With positions on, a pattern for its place is added, so the same word reads differently in each place.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>Cada palabra es una lista de números. Con las posiciones activas se le suma un patrón según su lugar, así que la misma palabra se lee distinto en cada uno.</translation>
  </message>
  <message>
   <source>Each word that it writes becomes part of what it reads. A large language model writes in just this way.</source>
   <extracomment>answer</extracomment>
   <translation>Cada palabra que escribe pasa a formar parte de lo que lee. Un gran modelo de lenguaje escribe justo así.</translation>
  </message>
  <message>
   <source>Evenings</source>
   <extracomment>story, tokens</extracomment>
   <translation>Noches</translation>
  </message>
  <message>
   <source>Every craving against every person’s knowledge: multiply matching entries, then add.</source>
   <extracomment>story, page:scores/sums</extracomment>
   <translation>Cada antojo frente a lo que conoce cada persona: multiplica componente a componente y suma.</translation>
  </message>
  <message>
   <source>Every head is on one colour scale. The numbers were drawn from a bell curve with mean zero and variance one, much as in a model before training. Nobody has a real reason to prefer anybody. These draws were picked to show the effect clearly; the last step shows the average.</source>
   <extracomment>notes</extracomment>
   <translation>Todas las cabezas usan la misma escala de color. Los números salen de una distribución normal de media cero y varianza uno, casi como en un modelo sin entrenar. Nadie tiene un motivo real para preferir a nadie. Estas muestras se eligieron para que el efecto se vea bien; el último paso muestra el promedio.</translation>
  </message>
  <message>
   <source>Every slider gets a push</source>
   <extracomment>title</extracomment>
   <translation>Cada deslizador recibe un empujón</translation>
  </message>
  <message>
   <source>Every slider has moved by the rate times its gradient. The loss is now {sum loss}, and the pushes are worked out afresh.</source>
   <extracomment>caption</extracomment>
   <translation>Cada deslizador se ha movido la tasa por su gradiente. La pérdida es ahora {sum loss}, y los empujones se calculan de nuevo.</translation>
  </message>
  <message>
   <source>Every step would have to copy all that it does not change. With the residual, a step that has nothing to say adds nothing, which is also why deep models can be trained.</source>
   <extracomment>notes</extracomment>
   <translation>Cada paso tendría que copiar todo lo que no cambia. Con la conexión residual, un paso que no tiene nada que decir no suma nada; también por eso se pueden entrenar modelos profundos.</translation>
  </message>
  <message>
   <source>Everyone asks everyone, themselves included. Queries meet keys, never values.</source>
   <extracomment>notes</extracomment>
   <translation>Cada uno pregunta a todos, incluso a sí mismo. Las consultas se comparan con claves, nunca con valores.</translation>
  </message>
  <message>
   <source>Everyone has one portion of attention to share out. Raise e to each of a person’s scores, add them up, and divide by that sum: the shares are never negative, and add up to one.</source>
   <extracomment>story, page:softmax</extracomment>
   <translation>Cada uno tiene una ración de atención para repartir. Eleva e a cada puntuación de una persona, suma los resultados y divide por esa suma: las partes nunca son negativas y suman uno.</translation>
  </message>
  <message>
   <source>Everyone is read with the same three. Each has columns that say how much every trait counts. Wanting something is not knowing where to get it, so the first two differ.</source>
   <extracomment>notes, with no word of a meal</extracomment>
   <translation>Los mismos tres leen a todos. Cada uno tiene columnas que dicen cuánto cuenta cada rasgo. Querer algo no es saber dónde conseguirlo; por eso los dos primeros son distintos.</translation>
  </message>
  <message>
   <source>Everyone is read with the same three. Each holds recipes that say how much every trait counts. Wanting something is not knowing where to get it, so the first two differ.</source>
   <extracomment>notes</extracomment>
   <translation>Los mismos tres leen a todos. Cada uno tiene recetas que dicen cuánto cuenta cada rasgo. Querer algo no es saber dónde conseguirlo; por eso los dos primeros son distintos.</translation>
  </message>
  <message>
   <source>Everyone moves along</source>
   <extracomment>title</extracomment>
   <translation>Todos se desplazan</translation>
  </message>
  <message>
   <source>Everyone shares the matrices</source>
   <extracomment>title</extracomment>
   <translation>Todos comparten las matrices</translation>
  </message>
  <message>
   <source>F joins the stream, and Y goes out: {Emma} gives “{name x[*,noodles]}” {block_output[Emma,noodles]} and “{name x[*,cafe]}” {block_output[Emma,cafe]}. Y has the shape of X.</source>
   <extracomment>caption</extracomment>
   <translation>F se suma al flujo y sale Y: {Emma} da {block_output[Emma,noodles]} a «{name x[*,noodles]}» y {block_output[Emma,cafe]} a «{name x[*,cafe]}». La matriz Y tiene la forma de X.</translation>
  </message>
  <message>
   <source>Find a query for {Emma} whose output is a copy of {Alex}’s value.</source>
   <extracomment>caption</extracomment>
   <translation>Busca una consulta para {Emma} cuya salida sea una copia del valor de {Alex}.</translation>
  </message>
  <message>
   <source>First comes attention, as you know it. Its output, turned back into traits, is Combined. That joins the stream, as does the feed-forward step’s.</source>
   <extracomment>caption</extracomment>
   <translation>Primero va la atención que ya conoces. Su salida, convertida de nuevo en rasgos, es «Combinada». Se suma al flujo, igual que la de la red feed-forward.</translation>
  </message>
  <message>
   <source>First each guest used only the cache. Then all is computed at once. {if mask = causal | Nobody hears a later guest, so the rows agree.}</source>
   <extracomment>caption</extracomment>
   <translation>Primero, cada invitado usó solo la caché. Después se calcula todo a la vez. {if mask = causal | Nadie oye a quien llega más tarde, así que las filas coinciden.}</translation>
  </message>
  <message>
   <source>First lower the taste that {Emma} shares with {Alex}. Then raise one that makes {Emma} crave what {Daniel} knows.</source>
   <extracomment>hint</extracomment>
   <translation>Baja primero el gusto que {Emma} comparte con {Alex}. Luego sube uno que le dé a {Emma} antojo de lo que conoce {Daniel}.</translation>
  </message>
  <message>
   <source>For a recommendation, the friends must ask the restaurants. When one group asks and another answers, it is called cross-attention.</source>
   <extracomment>caption</extracomment>
   <translation>Para obtener una recomendación, los amigos deben preguntar a los restaurantes. Cuando un grupo pregunta y otro responde, se habla de atención cruzada.</translation>
  </message>
  <message>
   <source>For {Alex}: {top weights[Alex,*]}. For {Emma}: {top weights[Emma,*]}. For {Daniel}: {top weights[Daniel,*]}. This time the weights are a recommendation.</source>
   <extracomment>answer</extracomment>
   <translation>Para {Alex}: {top weights[Alex,*]}. Para {Emma}: {top weights[Emma,*]}. Para {Daniel}: {top weights[Daniel,*]}. Esta vez los pesos son una recomendación.</translation>
  </message>
  <message>
   <source>French puts the noun before its colour. Will “{#3}” look at the word in its own place, or at the word that it means?</source>
   <extracomment>caption</extracomment>
   <translation>El francés, como el español, pone el sustantivo antes del color. ¿Mirará «{#3}» a la palabra que ocupa su posición o a la que significa lo mismo?</translation>
  </message>
  <message>
   <source>Friends must agree on a restaurant. Each is described by how much they care about {d} traits. A list of numbers that stands for someone, or for a word, is called an embedding.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>Unos amigos deben elegir restaurante. A cada uno lo describe cuánto le importan {d} rasgos. Una lista de números que representa a alguien, o a una palabra, se llama embedding.</translation>
  </message>
  <message>
   <source>From friends to words</source>
   <extracomment>title</extracomment>
   <translation>De los amigos a las palabras</translation>
  </message>
  <message>
   <source>From the dinner to GPT-2</source>
   <extracomment>title</extracomment>
   <translation>De la cena a GPT-2</translation>
  </message>
  <message>
   <source>GPT-2 cuts a sentence into {n} tokens, which sit where the friends sat. The arcs show whom “{#9}” listens to. Point at any other word.</source>
   <extracomment>caption</extracomment>
   <translation>GPT-2 divide una frase en {n} tokens, que se sientan donde estaban los amigos. Los arcos muestran a quién escucha «{#9}». Señala cualquier otra palabra.</translation>
  </message>
  <message>
   <source>GPT-2 orders dinner</source>
   <extracomment>title</extracomment>
   <translation>GPT-2 pide la cena</translation>
  </message>
  <message>
   <source>Give each place a pattern</source>
   <extracomment>title</extracomment>
   <translation>Un patrón para cada posición</translation>
  </message>
  <message>
   <source>Guests arrive one at a time</source>
   <extracomment>title</extracomment>
   <translation>Los invitados llegan de uno en uno</translation>
  </message>
  <message>
   <source>Heads can share one</source>
   <extracomment>title</extracomment>
   <translation>Las cabezas pueden compartirla</translation>
  </message>
  <message>
   <source>Heads that share form a key group. This is grouped-query attention; with one group, multi-query attention.</source>
   <extracomment>notes</extracomment>
   <translation>Las cabezas que comparten forman un grupo de claves. Es la atención de consultas agrupadas (GQA); con un solo grupo, la atención multiconsulta (MQA).</translation>
  </message>
  <message>
   <source>Here “{#10}” gives {weights[#10,#1]:%} to “{#1}”. A friend with no opinion still had to share out all of their attention, and so must a head with nothing to find.</source>
   <extracomment>caption</extracomment>
   <translation>Aquí «{#10}» da un {weights[#10,#1]:%} a «{#1}». Un amigo sin opinión debía repartir igualmente toda su atención, y lo mismo una cabeza sin nada que buscar.</translation>
  </message>
  <message>
   <source>How DINOv2 looks at a table</source>
   <extracomment>title</extracomment>
   <translation>Cómo mira DINOv2 una mesa</translation>
  </message>
  <message>
   <source>How T5 finds the word to translate</source>
   <extracomment>title</extracomment>
   <translation>Cómo encuentra T5 la palabra que debe traducir</translation>
  </message>
  <message>
   <source>If attention were mutual, the matrix would be its own mirror image across the diagonal.</source>
   <extracomment>notes</extracomment>
   <translation>Si la atención fuera mutua, la matriz sería simétrica respecto a la diagonal.</translation>
  </message>
  <message>
   <source>If you are stuck, ask for a hint. Ask again for a slider to try.</source>
   <extracomment>points</extracomment>
   <translation>Si no avanzas, pide una pista. Pide otra para saber qué deslizador probar.</translation>
  </message>
  <message>
   <source>Imagine the sentence now reads “savings bank fails”. The embedding of “{#2}” is not touched by this step.</source>
   <extracomment>notes</extracomment>
   <translation>Imagina que ahora la frase dice «eléctrica corriente alumbra». Este paso no toca el embedding de «{#2}».</translation>
  </message>
  <message>
   <source>In a transformer the output does not replace the embedding. It is added to it, and the sum goes on through a feed-forward step.</source>
   <extracomment>answer</extracomment>
   <translation>En un transformer, la salida no sustituye al embedding: se le suma, y el resultado pasa por una red feed-forward.</translation>
  </message>
  <message>
   <source>In the tables, ␣ marks the space that a token starts with.</source>
   <extracomment>notes</extracomment>
   <translation>En las tablas, ␣ marca el espacio con el que empieza un token.</translation>
  </message>
  <message>
   <source>In the window, click an operand to go on backwards: through both layers, down to the embeddings.</source>
   <extracomment>notes</extracomment>
   <translation>En la ventana, haz clic en un operando para seguir hacia atrás: por las dos capas, hasta los embeddings.</translation>
  </message>
  <message>
   <source>In this head, “{#3}” gives {weights[#3,#7]:%} to “{key #7}” and {weights[#3,#8]:%} to “{key #8}”. {if weights[#3,#7] &gt; weights[#3,#8] | That is useful too, since it must predict the next word, “{#4}”.}</source>
   <extracomment>caption</extracomment>
   <translation>En esta cabeza, «{#3}» da un {weights[#3,#7]:%} a «{key #7}» y un {weights[#3,#8]:%} a «{key #8}». {if weights[#3,#7] &gt; weights[#3,#8] | También es útil, porque debe predecir la palabra siguiente, «{#4}».}</translation>
  </message>
  <message>
   <source>In this head, “{orders}” gives {weights[orders,Alex]:%} of its weight to “{Alex}”. Nobody told it to: looking at the name made the right dish likelier.</source>
   <extracomment>caption</extracomment>
   <translation>En esta cabeza, «{orders}» da un {weights[orders,Alex]:%} de su peso a «{Alex}». Nadie se lo indicó: mirar el nombre hacía más probable el plato correcto.</translation>
  </message>
  <message>
   <source>Is anything lost?</source>
   <extracomment>title</extracomment>
   <translation>¿Se pierde algo?</translation>
  </message>
  <message>
   <source>Is attention mutual?</source>
   <extracomment>title</extracomment>
   <translation>¿Es mutua la atención?</translation>
  </message>
  <message>
   <source>Is the square root just a detail?</source>
   <extracomment>title</extracomment>
   <translation>¿Es la raíz cuadrada un simple detalle?</translation>
  </message>
  <message>
   <source>Is your own key your best match?</source>
   <extracomment>title</extracomment>
   <translation>¿Es tu propia clave la que mejor encaja?</translation>
  </message>
  <message>
   <source>It gives {max probabilities[orders,*]:%} to “{top probabilities[orders,*]}”. The last word was the same, so the difference came through attention.</source>
   <extracomment>answer</extracomment>
   <translation>Da un {max probabilities[orders,*]:%} a «{top probabilities[orders,*]}». La última palabra era la misma, así que la diferencia llegó por la atención.</translation>
  </message>
  <message>
   <source>It gives {weights[#8,#3]:%} to “{#3}” and {weights[#8,#2]:%} to “{#2}”. As at dinner, a query met the keys, and softmax turned the scores into weights.</source>
   <extracomment>answer</extracomment>
   <translation>Da un {weights[#8,#3]:%} a «{#3}» y un {weights[#8,#2]:%} a «{#2}». Como en la cena, una consulta se comparó con las claves, y softmax convirtió las puntuaciones en pesos.</translation>
  </message>
  <message>
   <source>It gives {weights[r2c9,r9c2]:%} to {r9c2}, {weights[r2c9,r14c14]:%} to {r14c14} and {weights[r2c9,r3c9]:%} to the patch below it. {if weights[r2c9,r9c2] &gt; weights[r2c9,r3c9] and weights[r2c9,r14c14] &gt; weights[r2c9,r3c9] | It has found the other apples, across the table.}</source>
   <extracomment>answer</extracomment>
   <translation>Da un {weights[r2c9,r9c2]:%} a {r9c2}, un {weights[r2c9,r14c14]:%} a {r14c14} y un {weights[r2c9,r3c9]:%} al parche de debajo. {if weights[r2c9,r9c2] &gt; weights[r2c9,r3c9] and weights[r2c9,r14c14] &gt; weights[r2c9,r3c9] | Ha encontrado las otras manzanas, al otro lado de la mesa.}</translation>
  </message>
  <message>
   <source>It has reached every query, key and trait that had a say. This is backpropagation.</source>
   <extracomment>answer</extracomment>
   <translation>Ha llegado a cada consulta, clave y rasgo que influyó. Esto es la retropropagación.</translation>
  </message>
  <message>
   <source>It is added, which gives R₁. {Emma}’s “{name x[*,spicy]}” goes from {x[Emma,spicy]} to {residual_1[Emma,spicy]}, and what came in is still there in grey.</source>
   <extracomment>answer</extracomment>
   <translation>Se suma, y da R₁. El rasgo «{name x[*,spicy]}» de {Emma} pasa de {x[Emma,spicy]} a {residual_1[Emma,spicy]}, y lo que entró sigue ahí, en gris.</translation>
  </message>
  <message>
   <source>It learns</source>
   <extracomment>title</extracomment>
   <translation>Aprende</translation>
  </message>
  <message>
   <source>It looks most at “{top weights[#3,*]}”, with {max weights[#3,*]:%}. {if weights[#3,#8] &gt; weights[#3,#7] | Its query found the key with the same meaning, wherever that stood.}</source>
   <extracomment>answer</extracomment>
   <translation>Mira sobre todo a «{top weights[#3,*]}», con un {max weights[#3,*]:%}. {if weights[#3,#8] &gt; weights[#3,#7] | Su consulta encontró la clave con el mismo significado, estuviera donde estuviera.}</translation>
  </message>
  <message>
   <source>It needs the causal mask</source>
   <extracomment>title</extracomment>
   <translation>Hace falta la máscara causal</translation>
  </message>
  <message>
   <source>It writes</source>
   <extracomment>title</extracomment>
   <translation>Escribe</translation>
  </message>
  <message>
   <source>Its goal is the next word of a text, and it has billions of sliders. The loop is the same: loss, gradients, a small step.</source>
   <extracomment>caption</extracomment>
   <translation>Su objetivo es la palabra siguiente de un texto, y tiene miles de millones de deslizadores. El ciclo es el mismo: pérdida, gradientes, un pequeño paso.</translation>
  </message>
  <message>
   <source>Join the outputs, then mix them</source>
   <extracomment>title</extracomment>
   <translation>Unir las salidas y combinarlas</translation>
  </message>
  <message>
   <source>Keys and values are made the same way</source>
   <extracomment>title</extracomment>
   <translation>Claves y valores se obtienen igual</translation>
  </message>
  <message>
   <source>Keys say what each friend knows about, and decide who is heard. Values are the details that get passed on.</source>
   <extracomment>caption</extracomment>
   <translation>Las claves dicen qué conoce cada amigo y deciden a quién se escucha. Los valores son los detalles que se transmiten.</translation>
  </message>
  <message>
   <source>Keys turn too, and a score is the dot product of the turned arrows. {Emma} gives {Alex} {weights[Emma,Alex]:%} and {Sam} {weights[Emma,Sam]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>Las claves también giran, y la puntuación es el producto escalar de las flechas giradas. {Emma} da un {weights[Emma,Alex]:%} a {Alex} y un {weights[Emma,Sam]:%} a {Sam}.</translation>
  </message>
  <message>
   <source>Layer after layer</source>
   <extracomment>title</extracomment>
   <translation>Capa tras capa</translation>
  </message>
  <message>
   <source>Leave out biases and norms.</source>
   <extracomment>points</extracomment>
   <translation>No cuentes sesgos ni normalizaciones.</translation>
  </message>
  <message>
   <source>Let the class call out each word before the click. A chat model does just this, but draws among the likely words by chance.</source>
   <extracomment>notes</extracomment>
   <translation>Deja que la clase diga cada palabra antes del clic. Un modelo de chat hace lo mismo, pero elige al azar entre las palabras probables.</translation>
  </message>
  <message>
   <source>Let them fail with two heads that are alike before giving the hint.</source>
   <extracomment>notes</extracomment>
   <translation>Deja que fallen con dos cabezas iguales antes de dar la pista.</translation>
  </message>
  <message>
   <source>Let them try other sliders too. Any balance that they find is a coincidence, which the next move undoes.</source>
   <extracomment>notes</extracomment>
   <translation>Deja que prueben otros deslizadores. Cualquier equilibrio que encuentren es una casualidad que el siguiente movimiento deshace.</translation>
  </message>
  <message>
   <source>Let {Daniel} speak after {Alex} and {Emma}. {Daniel}’s ratings of “{name x[*,spicy]}” and “{name x[*,fast]}” are about to change. Whose output will change?</source>
   <extracomment>caption</extracomment>
   <translation>{Daniel} habla después de {Alex} y {Emma}. Los rasgos «{name x[*,spicy]}» y «{name x[*,fast]}» de {Daniel} están a punto de cambiar. ¿Qué salidas cambiarán?</translation>
  </message>
  <message>
   <source>Let {Daniel} speak first, then {Emma}, then {Alex}. {if mask = causal | The mask stays in place, so | With no causal mask,} {Daniel} keeps {weights[Daniel,Daniel]:%} and {Emma} gives {Daniel} {weights[Emma,Daniel]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>Que hable primero {Daniel}, luego {Emma} y luego {Alex}. {if mask = causal | La máscara no se mueve, así que | Sin máscara causal,} {Daniel} se queda con un {weights[Daniel,Daniel]:%} y {Emma} da un {weights[Emma,Daniel]:%} a {Daniel}.</translation>
  </message>
  <message>
   <source>Like finds like</source>
   <extracomment>title</extracomment>
   <translation>Lo semejante se encuentra</translation>
  </message>
  <message>
   <source>Listen round the table</source>
   <extracomment>title</extracomment>
   <translation>Escuchar en ronda</translation>
  </message>
  <message>
   <source>Listening is half the job</source>
   <extracomment>title</extracomment>
   <translation>Escuchar es la mitad del trabajo</translation>
  </message>
  <message>
   <source>Looking up one value survives a change of length, and balancing two does not. The averaging is better left to $W_O$.</source>
   <extracomment>answer</extracomment>
   <translation>Recuperar un valor resiste un cambio de longitud; equilibrar dos, no. Es mejor dejar la media a $W_O$.</translation>
  </message>
  <message>
   <source>Make queries, keys and values. Match queries with keys. Share out attention with softmax. Blend the values.</source>
   <extracomment>caption</extracomment>
   <translation>Crea consultas, claves y valores. Compara consultas con claves. Reparte la atención con softmax. Mezcla los valores.</translation>
  </message>
  <message>
   <source>Many conversations at once</source>
   <extracomment>title</extracomment>
   <translation>Muchas conversaciones a la vez</translation>
  </message>
  <message>
   <source>Many expect none. Ask what e to the power of zero is. A zero score is an ordinary score, and would even win against negative ones. Only the key matrix has changed, so {Alex}’s value is whole, and is passed on with that share.</source>
   <extracomment>notes</extracomment>
   <translation>Muchos esperan que ninguna. Pregunta cuánto es e elevado a cero. Cero es una puntuación normal, que incluso ganaría a las negativas. Solo ha cambiado la matriz de claves, así que el valor de {Alex} sigue intacto y se transmite con ese peso.</translation>
  </message>
  <message>
   <source>Many heads give the end marker much weight. A row must add up to one even when a head finds nothing it wants, and every text has this marker, so the spare weight rests there.</source>
   <extracomment>story, heads</extracomment>
   <translation>Muchas cabezas dan mucho peso al marcador de fin. Una fila debe sumar uno aunque la cabeza no encuentre lo que busca, y todo texto tiene ese marcador, así que el peso sobrante va a parar ahí.</translation>
  </message>
  <message>
   <source>Many heads give the first token much weight. A row must add up to one even when a head finds nothing it wants, and every token can see the first, so the spare weight rests there.</source>
   <extracomment>story, heads</extracomment>
   <translation>Muchas cabezas dan mucho peso al primer token. Una fila debe sumar uno aunque la cabeza no encuentre lo que busca, y todos los tokens ven el primero, así que el peso sobrante va a parar ahí.</translation>
  </message>
  <message>
   <source>Many will say that the output replaces the person. It does not. The last two numbers of each profile are votes, and start at zero.</source>
   <extracomment>notes</extracomment>
   <translation>Muchos dirán que la salida sustituye a la persona. No es así. Los dos últimos números de cada perfil son votos y empiezan en cero.</translation>
  </message>
  <message>
   <source>Many will try a query halfway between the two keys first. Ask why it leans to one side.</source>
   <extracomment>notes</extracomment>
   <translation>Muchos probarán primero una consulta a medio camino entre las dos claves. Pregunta por qué se inclina hacia un lado.</translation>
  </message>
  <message>
   <source>Mend it with two heads</source>
   <extracomment>title</extracomment>
   <translation>Arréglalo con dos cabezas</translation>
  </message>
  <message>
   <source>More guests need no more parameters. The cache grows with their number, and the work on scores with its square.</source>
   <extracomment>answer</extracomment>
   <translation>Más invitados no piden más parámetros. La caché crece con su número, y el trabajo de las puntuaciones, con su cuadrado.</translation>
  </message>
  <message>
   <source>Most of the layer is its feed-forward step, and none of its parameters depends on the number of tokens.</source>
   <extracomment>answer</extracomment>
   <translation>La mayor parte de la capa es su red feed-forward, y ningún parámetro depende del número de tokens.</translation>
  </message>
  <message>
   <source>Multiplying pairs and adding is a dot product. {Emma}’s query is {q[Emma,street-stall]} for {name q[*,street-stall]} and {q[Emma,upscale]} for {name q[*,upscale]}.</source>
   <extracomment>answer</extracomment>
   <translation>Multiplicar pares y sumar es un producto escalar. La consulta de {Emma} vale {q[Emma,street-stall]} en «{name q[*,street-stall]}» y {q[Emma,upscale]} en «{name q[*,upscale]}».</translation>
  </message>
  <message>
   <source>Must you listen most to yourself?</source>
   <extracomment>title</extracomment>
   <translation>¿Debes escucharte más que a nadie?</translation>
  </message>
  <message>
   <source>Neither head sees the other’s weights. Each blends its own values and gives its own output.</source>
   <extracomment>notes</extracomment>
   <translation>Ninguna cabeza ve los pesos de la otra. Cada una mezcla sus valores y da su propia salida.</translation>
  </message>
  <message>
   <source>No background is needed beyond multiplying and adding. Take a show of hands before the click. We follow {Emma} from start to finish.</source>
   <extracomment>notes</extracomment>
   <translation>Basta con saber multiplicar y sumar. Haz una votación a mano alzada antes del clic. Seguiremos a {Emma} de principio a fin.</translation>
  </message>
  <message>
   <source>Nobody is more like {Emma} than {Emma}. Does that earn the largest share of {Emma}’s attention?</source>
   <extracomment>caption</extracomment>
   <translation>Nadie se parece más a {Emma} que {Emma}. ¿Se lleva por eso la mayor parte de su propia atención?</translation>
  </message>
  <message>
   <source>Nobody sets a real model’s matrices by hand. We only say what should come out.</source>
   <extracomment>notes</extracomment>
   <translation>Nadie ajusta a mano las matrices de un modelo real. Solo decimos qué debe salir.</translation>
  </message>
  <message>
   <source>Nobody tells a real model who should attend to whom. Attention finds its job because that helps to predict. The example tiny-gpt shows it.</source>
   <extracomment>notes</extracomment>
   <translation>Nadie le dice a un modelo real quién debe atender a quién. La atención encuentra su función porque eso ayuda a predecir. El ejemplo tiny-gpt lo muestra.</translation>
  </message>
  <message>
   <source>Nobody’s traits changed: only the matrices did. The curve flattens because the pushes fade near the goal.</source>
   <extracomment>notes</extracomment>
   <translation>No cambiaron los rasgos de nadie, solo las matrices. La curva se aplana porque los empujones se debilitan cerca del objetivo.</translation>
  </message>
  <message>
   <source>Nothing here is special to pictures. A query of {d_k} numbers met every key, and softmax turned the scores into weights.</source>
   <extracomment>caption</extracomment>
   <translation>Nada de esto es exclusivo de las imágenes. Una consulta de {d_k} números se comparó con cada clave, y softmax convirtió las puntuaciones en pesos.</translation>
  </message>
  <message>
   <source>Nothing new makes these weights. {#8} scores every key that it may see, and softmax turns the scores into shares.</source>
   <extracomment>caption</extracomment>
   <translation>Estos pesos no salen de nada nuevo. {#8} puntúa cada clave que puede ver, y softmax convierte las puntuaciones en partes de un todo.</translation>
  </message>
  <message>
   <source>Nothing to ask</source>
   <extracomment>title</extracomment>
   <translation>Nada que preguntar</translation>
  </message>
  <message>
   <source>Now a cup asks. It gives {weights[r8c8,r2c14]:%} to the cup at {r2c14}, where an even share would be one in {m}. Try a pizza.</source>
   <extracomment>caption</extracomment>
   <translation>Ahora pregunta una taza. Da un {weights[r8c8,r2c14]:%} a la taza de {r2c14}, cuando un reparto uniforme daría uno entre {m}. Prueba con una pizza.</translation>
  </message>
  <message>
   <source>Now both read the same keys and values, with queries of their own. {Sam} hears {top weights[Sam,*]@1} most in one, and {top weights[Sam,*]@2} in the other.</source>
   <extracomment>caption</extracomment>
   <translation>Ahora las dos leen las mismas claves y valores, con consultas propias. {Sam} escucha más a {top weights[Sam,*]@1} en una y a {top weights[Sam,*]@2} en la otra.</translation>
  </message>
  <message>
   <source>Now four heads share each key group. How large is the cache?</source>
   <extracomment>caption</extracomment>
   <translation>Ahora cuatro cabezas comparten cada grupo de claves. ¿Cuánto ocupa la caché?</translation>
  </message>
  <message>
   <source>Now make the keys wide</source>
   <extracomment>title</extracomment>
   <translation>Ahora, claves de dimensión alta</translation>
  </message>
  <message>
   <source>Now make {Emma}’s output the average of {Alex}’s value and {Daniel}’s. Their keys differ in length.</source>
   <extracomment>caption</extracomment>
   <translation>Haz ahora que la salida de {Emma} sea la media de los valores de {Alex} y {Daniel}. Sus claves tienen distinta longitud.</translation>
  </message>
  <message>
   <source>Now suppose the friends speak in turn, as a language model writes: one word at a time. Nobody can hear what has not been said. Which ribbons must go?</source>
   <extracomment>caption</extracomment>
   <translation>Supón ahora que los amigos hablan por turnos, como escribe un modelo de lenguaje: palabra a palabra. Nadie oye lo que aún no se ha dicho. ¿Qué cintas sobran?</translation>
  </message>
  <message>
   <source>Now the twins differ</source>
   <extracomment>title</extracomment>
   <translation>Ahora los gemelos se distinguen</translation>
  </message>
  <message>
   <source>Now “{#8}” asks {if mask = causal | the tokens before it | the sentence}. Apart from the first token, which will it listen to most?</source>
   <extracomment>caption</extracomment>
   <translation>Ahora «{#8}» (ellos) pregunta {if mask = causal | a los tokens anteriores | a la frase}. Aparte del primer token, ¿a cuál escuchará más?</translation>
  </message>
  <message>
   <source>On average over many random queries, unscaled softmax saturates as keys get wider. Scaled softmax hardly changes.</source>
   <extracomment>caption</extracomment>
   <translation>En promedio, con muchas consultas aleatorias, softmax sin escalar se satura al crecer la dimensión. Con escalado, apenas cambia.</translation>
  </message>
  <message>
   <source>On mood, {Emma} listens most to {top weights[Emma,*]}, with a weight of {max weights[Emma,*]:%}.</source>
   <extracomment>answer</extracomment>
   <translation>Sobre la atmósfera, {Emma} escucha más a {top weights[Emma,*]}, con un peso del {max weights[Emma,*]:%}.</translation>
  </message>
  <message>
   <source>On price, {Emma} listens most to {top weights[Emma,*]}, with a weight of {max weights[Emma,*]:%}.</source>
   <extracomment>answer</extracomment>
   <translation>Sobre el precio, {Emma} escucha más a {top weights[Emma,*]}, con un peso del {max weights[Emma,*]:%}.</translation>
  </message>
  <message>
   <source>On {name v[*,water]}, the first has {output[#2,water]:2} and the second {output[#4,water]:2}. {if mask = none and q[#2,asks-water] = q[#4,asks-water] and q[#2,asks-finance] = q[#4,asks-finance] | The same query among the same keys always gives the same output. | Only a difference in their queries, or a mask, can tell them apart.}</source>
   <extracomment>answer</extracomment>
   <translation>De {name v[*,water]}, la primera tiene {output[#2,water]:2} y la segunda, {output[#4,water]:2}. {if mask = none and q[#2,asks-water] = q[#4,asks-water] and q[#2,asks-finance] = q[#4,asks-finance] | La misma consulta con las mismas claves da siempre la misma salida. | Solo una diferencia en sus consultas, o una máscara, puede distinguirlas.}</translation>
  </message>
  <message>
   <source>One decoder makes a query Q: what do I crave? One makes a key K: what do I know about? One makes a value V: what details can I pass on?</source>
   <extracomment>caption</extracomment>
   <translation>Un decodificador crea la consulta Q: ¿qué antojo tengo? Otro, la clave K: ¿qué conozco? Y otro, el valor V: ¿qué detalles puedo contar?</translation>
  </message>
  <message>
   <source>One decoder makes a query Q: what do I want? One makes a key K: what do I know about? One makes a value V: what details can I pass on?</source>
   <extracomment>caption, with no word of a meal</extracomment>
   <translation>Un decodificador crea la consulta Q: ¿qué quiero? Otro, la clave K: ¿qué conozco? Y otro, el valor V: ¿qué detalles puedo contar?</translation>
  </message>
  <message>
   <source>One friend shouts</source>
   <extracomment>title</extracomment>
   <translation>Un amigo grita</translation>
  </message>
  <message>
   <source>One head for price, one for mood</source>
   <extracomment>title</extracomment>
   <translation>Una cabeza para el precio, otra para la atmósfera</translation>
  </message>
  <message>
   <source>One head was built to read the traits about price, and the other those about mood. Each shares out its own portion of attention.</source>
   <extracomment>story, heads</extracomment>
   <translation>Una cabeza se diseñó para leer los rasgos de precio, y la otra, los de atmósfera. Cada una reparte su propia ración de atención.</translation>
  </message>
  <message>
   <source>One pass through the whole layer</source>
   <extracomment>title</extracomment>
   <translation>Un recorrido por la capa completa</translation>
  </message>
  <message>
   <source>One person’s craving against one person’s knowledge is a dot product: large when the two arrows are long and point the same way. K is turned on its side so that one product scores every pair.</source>
   <extracomment>story, page:scores</extracomment>
   <translation>El antojo de una persona frente a lo que conoce otra es un producto escalar: grande si las dos flechas son largas y apuntan igual. K se transpone para que un solo producto puntúe todos los pares.</translation>
  </message>
  <message>
   <source>One profile is read three ways: for what the person craves, for what kind of place they know, and for what they can tell the others. The first two are kept apart on purpose: wanting something is not knowing where to get it.</source>
   <extracomment>story, page:decoders</extracomment>
   <translation>Un perfil se lee de tres maneras: qué antojo tiene la persona, qué tipo de lugar conoce y qué puede contar a los demás. Las dos primeras se separan a propósito: querer algo no es saber dónde conseguirlo.</translation>
  </message>
  <message>
   <source>One query, one key, one value and one row of {m} weights. {Sam} listens most to {top weights[Sam,*]}.</source>
   <extracomment>answer</extracomment>
   <translation>Una consulta, una clave, un valor y una fila de {m} pesos. {Sam} escucha sobre todo a {top weights[Sam,*]}.</translation>
  </message>
  <message>
   <source>One score has to be far above both of the others. Which way does {Alex}’s key point, and does length matter?</source>
   <extracomment>hint</extracomment>
   <translation>Una puntuación debe quedar muy por encima de las otras dos. ¿Hacia dónde apunta la clave de {Alex}? ¿Importa la longitud?</translation>
  </message>
  <message>
   <source>One sentence does not prove that this head resolves pronouns. Open the model and try others. The first token’s share is explained later.</source>
   <extracomment>notes</extracomment>
   <translation>Una frase no demuestra que esta cabeza resuelva pronombres. Abre el modelo y prueba con otras. El peso del primer token se explica más adelante.</translation>
  </message>
  <message>
   <source>One step downhill</source>
   <extracomment>title</extracomment>
   <translation>Un paso cuesta abajo</translation>
  </message>
  <message>
   <source>One text asks another</source>
   <extracomment>title</extracomment>
   <translation>Un texto pregunta a otro</translation>
  </message>
  <message>
   <source>One word, two meanings</source>
   <extracomment>title</extracomment>
   <translation>Una palabra, dos significados</translation>
  </message>
  <message>
   <source>Only a key changes here. Ask which of {Daniel}’s own sliders it would take to do the same.</source>
   <extracomment>notes</extracomment>
   <translation>Aquí solo cambia una clave. Pregunta con qué deslizadores de {Daniel} se lograría lo mismo.</translation>
  </message>
  <message>
   <source>Only the gaps matter: a lead of one point in scaled score multiplies a share by e. Rounded shares may not add up exactly; the true ones do.</source>
   <extracomment>notes</extracomment>
   <translation>Solo importan las diferencias: un punto de ventaja en la puntuación escalada da una parte e veces mayor. Las partes redondeadas pueden no sumar justo uno; las exactas, sí.</translation>
  </message>
  <message>
   <source>Only the last row still agrees. This is why a model that reads both ways, such as BERT, has no cache.</source>
   <extracomment>notes</extracomment>
   <translation>Solo sigue coincidiendo la última fila. Por eso un modelo que lee en ambos sentidos, como BERT, no tiene caché.</translation>
  </message>
  <message>
   <source>Only {Sam}’s own key and value, and {Sam}’s row of weights. What the others left stays as it is.</source>
   <extracomment>answer</extracomment>
   <translation>Solo la clave, el valor y la fila de pesos de {Sam}. Lo que dejaron los demás queda igual.</translation>
  </message>
  <message>
   <source>Patches take the place of words</source>
   <extracomment>title</extracomment>
   <translation>Parches en lugar de palabras</translation>
  </message>
  <message>
   <source>People</source>
   <extracomment>story, tokens</extracomment>
   <translation>Personas</translation>
  </message>
  <message>
   <source>People and restaurants are separate groups, each with traits of its own. The people ask, and the restaurants answer.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>Personas y restaurantes son grupos separados, cada uno con sus rasgos. Las personas preguntan y los restaurantes responden.</translation>
  </message>
  <message>
   <source>People ask restaurants</source>
   <extracomment>title</extracomment>
   <translation>Las personas preguntan a los restaurantes</translation>
  </message>
  <message>
   <source>People supply the queries</source>
   <extracomment>title</extracomment>
   <translation>Las personas aportan las consultas</translation>
  </message>
  <message>
   <source>Pictures of “what a model attends to” show this matrix. A wide gap between the best score and the rest makes attention sharp.</source>
   <extracomment>notes</extracomment>
   <translation>Las imágenes de «a qué atiende un modelo» muestran esta matriz. Si la mejor puntuación saca mucha ventaja al resto, la atención se concentra.</translation>
  </message>
  <message>
   <source>Price is one question, and mood is another. The best friend to ask about one may be the wrong friend for the other.</source>
   <extracomment>caption</extracomment>
   <translation>El precio es una pregunta, y la atmósfera, otra. El mejor amigo al que consultar una puede no servir para la otra.</translation>
  </message>
  <message>
   <source>Queries Q meet keys K to give scores S. Softmax turns those into weights A, which blend the values V. Now test your intuition.</source>
   <extracomment>caption</extracomment>
   <translation>Las consultas Q y las claves K dan las puntuaciones S. Softmax las convierte en pesos A, que mezclan los valores V. Ahora pon a prueba tu intuición.</translation>
  </message>
  <message>
   <source>Queries and keys are arrows. {Alex}’s key scores {scores[Emma,Alex]} with {Emma}’s query. Will {Emma}’s own key score higher or lower?</source>
   <extracomment>caption</extracomment>
   <translation>Consultas y claves son flechas. La clave de {Alex} obtiene {scores[Emma,Alex]} con la consulta de {Emma}. ¿Obtendrá más o menos la propia clave de {Emma}?</translation>
  </message>
  <message>
   <source>Queries and keys have the same width because they will be matched. Values are never matched, so they can have any width. If someone’s query and key look alike, that is a coincidence of the numbers.</source>
   <extracomment>notes</extracomment>
   <translation>Consultas y claves tienen la misma dimensión porque se van a comparar. Los valores nunca se comparan, así que pueden tener cualquiera. Si la consulta y la clave de alguien se parecen, es casualidad de estos números.</translation>
  </message>
  <message>
   <source>Queries and keys set the weights, for each listener apart. Values supply the content. Masks, positions and scaling each have a job to do.</source>
   <extracomment>caption</extracomment>
   <translation>Consultas y claves fijan los pesos, para cada oyente por separado. Los valores aportan el contenido. Máscaras, posiciones y escalado tienen cada uno su función.</translation>
  </message>
  <message>
   <source>Queries and keys with more entries give bigger scores, and big scores would make everyone listen to one friend only. Dividing by the square root of the key’s width keeps softmax from turning too sharp.</source>
   <extracomment>story, page:scores/scaling</extracomment>
   <translation>Consultas y claves con más componentes dan puntuaciones mayores, y con ellas cada uno escucharía a un solo amigo. Dividir por la raíz cuadrada de la dimensión de la clave evita que softmax se concentre demasiado.</translation>
  </message>
  <message>
   <source>Read each profile three ways, match cravings with knowledge, share out attention, and blend. The result is what each person has learned from the table, not the restaurant that suits them best.</source>
   <extracomment>story, page:full-picture</extracomment>
   <translation>Lee cada perfil de tres maneras, compara antojos con conocimientos, reparte la atención y mezcla. El resultado es lo que cada persona aprendió en la mesa, no el restaurante que más le conviene.</translation>
  </message>
  <message>
   <source>Read {Emma}’s numbers aloud: a high one means “this matters to me”. Attention knows nothing else about a person.</source>
   <extracomment>notes</extracomment>
   <translation>Lee en voz alta los números de {Emma}: uno alto significa «esto me importa». La atención no sabe nada más de una persona.</translation>
  </message>
  <message>
   <source>Restaurants</source>
   <extracomment>story, context_tokens</extracomment>
   <translation>Restaurantes</translation>
  </message>
  <message>
   <source>Restaurants have profiles too</source>
   <extracomment>title</extracomment>
   <translation>Los restaurantes también tienen perfil</translation>
  </message>
  <message>
   <source>Restaurants supply the keys</source>
   <extracomment>title</extracomment>
   <translation>Los restaurantes aportan las claves</translation>
  </message>
  <message>
   <source>Restaurants supply the values too</source>
   <extracomment>title</extracomment>
   <translation>Los restaurantes aportan también los valores</translation>
  </message>
  <message>
   <source>Reveal one row per click. The matrix need not be square, and its diagonal means nothing. Each row still shares out one portion.</source>
   <extracomment>notes</extracomment>
   <translation>Cada clic revela una fila. La matriz no tiene por qué ser cuadrada, y su diagonal no significa nada. Cada fila sigue repartiendo una ración.</translation>
  </message>
  <message>
   <source>Reveal one row per click. Under a causal mask, the first speaker has only one choice. The last hears everyone, so that row is the same as without a mask.</source>
   <extracomment>notes</extracomment>
   <translation>Cada clic revela una fila. Con máscara causal, quien habla primero solo tiene una opción. El último oye a todos, así que su fila es la misma que sin máscara.</translation>
  </message>
  <message>
   <source>RoPE stands for rotary position embedding. Each pair of columns has its own speed, as the hands of a clock do. Keys turn alike, and values do not turn. Real models use a larger base, so their last pairs barely move.</source>
   <extracomment>notes</extracomment>
   <translation>RoPE viene de rotary position embedding, codificación posicional rotatoria. Cada par de columnas tiene su velocidad, como las agujas de un reloj. Las claves giran igual, y los valores no giran. Los modelos reales usan una base mayor, así que sus últimos pares apenas se mueven.</translation>
  </message>
  <message>
   <source>Say who should listen to whom</source>
   <extracomment>title</extracomment>
   <translation>Di quién debe escuchar a quién</translation>
  </message>
  <message>
   <source>Scale the scores</source>
   <extracomment>title</extracomment>
   <translation>Escalar las puntuaciones</translation>
  </message>
  <message>
   <source>Scores against the new key can change, but a causal mask leaves them out for earlier speakers. This is why a model can keep the keys and values of earlier words as it writes, and why training can predict every next word at once without cheating.</source>
   <extracomment>notes</extracomment>
   <translation>Las puntuaciones con la nueva clave pueden cambiar, pero la máscara causal las descarta para quienes hablaron antes. Por eso un modelo puede guardar las claves y los valores de las palabras anteriores mientras escribe, y por eso el entrenamiento puede predecir todas las palabras siguientes a la vez sin hacer trampa.</translation>
  </message>
  <message>
   <source>Setting them side by side is called concatenation, and the last matrix is the output matrix. Its first column takes {w_o[#1,#1]:1} of {name v[*,cheap-tips]@1} and {w_o[#3,#1]:1} of {name v[*,quiet-tips]@2}. Ask the room what place those tips describe, and then read the second column.</source>
   <extracomment>notes</extracomment>
   <translation>Ponerlas una junto a otra se llama concatenar, y la última matriz es la matriz de salida. Su primera columna toma {w_o[#1,#1]:1} de {name v[*,cheap-tips]@1} y {w_o[#3,#1]:1} de {name v[*,quiet-tips]@2}. Pregunta a la clase qué lugar describen esos datos, y lee después la segunda columna.</translation>
  </message>
  <message>
   <source>Share this lesson as a web page. Lesson › Mark Answers turns the files that come back into a table of marks.</source>
   <extracomment>notes</extracomment>
   <translation>Comparte esta lección como página web. Lección › Corregir respuestas convierte los archivos entregados en una tabla de calificaciones.</translation>
  </message>
  <message>
   <source>Six things people get wrong</source>
   <extracomment>title</extracomment>
   <translation>Seis errores frecuentes</translation>
  </message>
  <message>
   <source>So far we did, by hand. With ours, {Emma} listens most to {top weights[Emma,*]}. What if we wanted something else?</source>
   <extracomment>caption</extracomment>
   <translation>Hasta ahora, nosotros, a mano. Con ellas, {Emma} escucha sobre todo a {top weights[Emma,*]}. ¿Y si quisiéramos otra cosa?</translation>
  </message>
  <message>
   <source>So the loss never reaches zero. The best that a model can do there is to share the probability among the three friends or dishes.</source>
   <extracomment>notes</extracomment>
   <translation>Por eso la pérdida nunca llega a cero. Ahí, lo mejor que puede hacer un modelo es repartir la probabilidad entre los tres amigos o los tres platos.</translation>
  </message>
  <message>
   <source>So we first raise the number e to each score, which turns {scaled[Emma,Daniel]} into {exp[Emma,Daniel]}. The results are positive, and keep their order.</source>
   <extracomment>answer</extracomment>
   <translation>Por eso primero elevamos el número e a cada puntuación: {scaled[Emma,Daniel]} pasa a ser {exp[Emma,Daniel]}. Los resultados son positivos y conservan el orden.</translation>
  </message>
  <message>
   <source>So what do they choose?</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>Entonces, ¿qué eligen?</translation>
  </message>
  <message>
   <source>So where do they eat?</source>
   <extracomment>title</extracomment>
   <translation>Entonces, ¿dónde comen?</translation>
  </message>
  <message>
   <source>Softmax responds to gaps, and a gap of five already means a ratio of about 150 to one.</source>
   <extracomment>notes</extracomment>
   <translation>Softmax responde a las diferencias, y una diferencia de cinco ya supone una proporción de unos 150 a uno.</translation>
  </message>
  <message>
   <source>Softmax: share out attention</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>Softmax: repartir la atención</translation>
  </message>
  <message>
   <source>Softmax: share out one portion</source>
   <extracomment>title</extracomment>
   <translation>Softmax: repartir una ración</translation>
  </message>
  <message>
   <source>Some models pair neighbouring columns, and others the two halves of a row. The scores differ, but moving along changes them in neither case.</source>
   <extracomment>caption</extracomment>
   <translation>Unos modelos emparejan columnas vecinas, y otros, las dos mitades de la fila. Las puntuaciones difieren, pero desplazarse no las cambia en ningún caso.</translation>
  </message>
  <message>
   <source>Speaking in turn</source>
   <extracomment>title</extracomment>
   <translation>Hablar por turnos</translation>
  </message>
  <message>
   <source>Start with narrow keys</source>
   <extracomment>title</extracomment>
   <translation>Primero, claves de dimensión baja</translation>
  </message>
  <message>
   <source>Step after step, the ribbons swing and the loss falls. {Emma} now gives {Daniel} {weights[Emma,Daniel]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>Paso a paso, las cintas cambian y la pérdida baja. Ahora {Emma} da un {weights[Emma,Daniel]:%} a {Daniel}.</translation>
  </message>
  <message>
   <source>Suppose “{name x[*,cozy]}” counted against a key. Then {Daniel}’s scaled score is {scaled[Emma,Daniel]}. A score can be below zero, but a share of attention cannot.</source>
   <extracomment>caption</extracomment>
   <translation>Supón que «{name x[*,cozy]}» restara en una clave. La puntuación escalada de {Daniel} sería {scaled[Emma,Daniel]}. Una puntuación puede ser negativa; una parte de la atención, no.</translation>
  </message>
  <message>
   <source>T is the target. The loss is large when a weight that we want is small. Rows without diamonds are free. The dashed line is the least that this loss can be.</source>
   <extracomment>notes</extracomment>
   <translation>T es la meta. La pérdida es grande cuando un peso que queremos es pequeño. Las filas sin rombos quedan libres. La línea discontinua es el mínimo posible de esta pérdida.</translation>
  </message>
  <message>
   <source>T5 does not divide its scores; its matrices learnt to keep them in range.</source>
   <extracomment>story, page:scores/scaling</extracomment>
   <translation>T5 no divide sus puntuaciones; sus matrices aprendieron a mantenerlas en rango.</translation>
  </message>
  <message>
   <source>T5 has read the English and written the French. The queries come from the French, and the keys and values from the English. Point at a French word.</source>
   <extracomment>caption</extracomment>
   <translation>T5 leyó el inglés y escribió el francés. Las consultas vienen del francés, y las claves y los valores, del inglés. Señala una palabra francesa.</translation>
  </message>
  <message>
   <source>Take a vote. Nothing in a query or a key says where anyone sits.</source>
   <extracomment>notes</extracomment>
   <translation>Haz una votación. Nada en una consulta ni en una clave dice dónde se sienta cada uno.</translation>
  </message>
  <message>
   <source>That is added too</source>
   <extracomment>title</extracomment>
   <translation>Eso también se suma</translation>
  </message>
  <message>
   <source>The bars around a matrix mean its number of entries. Give a minute for it. Then ask which of the three would change if a fifth guest came.</source>
   <extracomment>notes</extracomment>
   <translation>Las barras a los lados de una matriz indican su número de elementos. Da un minuto. Luego pregunta cuál de las tres cantidades cambiaría con un quinto invitado.</translation>
  </message>
  <message>
   <source>The blame ends up on the matrices. Each arrow points the way that lowers the loss, and a longer arrow is a harder push.</source>
   <extracomment>caption</extracomment>
   <translation>La culpa termina en las matrices. Cada flecha apunta hacia donde baja la pérdida; cuanto más larga, más fuerte el empujón.</translation>
  </message>
  <message>
   <source>The blame runs backwards</source>
   <extracomment>title</extracomment>
   <translation>La culpa viaja hacia atrás</translation>
  </message>
  <message>
   <source>The cache of a large model</source>
   <extracomment>title</extracomment>
   <translation>La caché de un modelo grande</translation>
  </message>
  <message>
   <source>The cache stops growing. In a deep model, news from further back still arrives through the layers.</source>
   <extracomment>notes</extracomment>
   <translation>La caché deja de crecer. En un modelo profundo, las noticias más lejanas siguen llegando a través de las capas.</translation>
  </message>
  <message>
   <source>The causal mask is the reason. A key depends only on its own token and those before it, in every layer.</source>
   <extracomment>notes</extracomment>
   <translation>La razón es la máscara causal. En todas las capas, una clave solo depende de su token y de los anteriores.</translation>
  </message>
  <message>
   <source>The chart averages the largest weight over random queries and keys. A saturated softmax hardly responds to small changes, so a model learns slowly. The example “why-scale” goes through this.</source>
   <extracomment>notes</extracomment>
   <translation>El gráfico promedia el mayor peso con consultas y claves aleatorias. Un softmax saturado apenas responde a cambios pequeños, así que el modelo aprende despacio. El ejemplo «why-scale» lo explica.</translation>
  </message>
  <message>
   <source>The coloured words are what it writes. The grid shows where the last word looks, for each head of each layer. Tell the class to watch the column under the name, and click.</source>
   <extracomment>notes</extracomment>
   <translation>Las palabras de color son las que escribe. La cuadrícula muestra adónde mira la última palabra en cada cabeza de cada capa. Pide a la clase que observe la columna bajo el nombre, y haz clic.</translation>
  </message>
  <message>
   <source>The diagonal holds the attention that each person keeps. {if weights[Alex,Alex]:% &gt; 50% and weights[Daniel,Daniel]:% &gt; 50% | The other rows make a strong diagonal look like a rule.} Part of {Alex}’s row stays covered for the next question.</source>
   <extracomment>notes</extracomment>
   <translation>La diagonal contiene la atención que se queda cada persona. {if weights[Alex,Alex]:% &gt; 50% and weights[Daniel,Daniel]:% &gt; 50% | Las otras filas hacen que una diagonal fuerte parezca la regla.} Parte de la fila de {Alex} sigue tapada para la pregunta siguiente.</translation>
  </message>
  <message>
   <source>The diamonds are our goal for {Emma}: drag one to change it. The loss L is one number for how far we are: now {sum loss}.</source>
   <extracomment>caption</extracomment>
   <translation>Los rombos son nuestro objetivo para {Emma}: arrastra uno para cambiarlo. La pérdida L resume en un número cuánto falta: ahora, {sum loss}.</translation>
  </message>
  <message>
   <source>The dinner had one conversation. This layer holds {heads} side by side, each with its own queries, keys and values.</source>
   <extracomment>caption</extracomment>
   <translation>En la cena había una conversación. Esta capa mantiene {heads} en paralelo, cada una con sus consultas, claves y valores.</translation>
  </message>
  <message>
   <source>The exponential of minus infinity is zero. A score of zero would not do: its exponential is one.</source>
   <extracomment>notes</extracomment>
   <translation>La exponencial de menos infinito es cero. Una puntuación de cero no serviría: su exponencial es uno.</translation>
  </message>
  <message>
   <source>The feed-forward step goes up to its hidden units and back.</source>
   <extracomment>points</extracomment>
   <translation>La red feed-forward se expande a sus unidades ocultas y se reduce de nuevo.</translation>
  </message>
  <message>
   <source>The feed-forward step reads N₂, the rescaled stream. Each hidden unit U sums its wires and a bias. Only what is above zero passes. Which will?</source>
   <extracomment>caption</extracomment>
   <translation>La red feed-forward lee N₂, el flujo normalizado. Cada unidad oculta U suma sus conexiones y un sesgo. Solo pasa lo que supera el cero. ¿Cuáles pasarán?</translation>
  </message>
  <message>
   <source>The feed-forward steps still learn which words tend to follow which. No amount of training can carry the name to the last word.</source>
   <extracomment>notes</extracomment>
   <translation>Las redes feed-forward aún aprenden qué palabras suelen seguir a cuáles. Ningún entrenamiento puede llevar el nombre hasta la última palabra.</translation>
  </message>
  <message>
   <source>The first click shrinks them, and the second joins them.</source>
   <extracomment>notes, with no word of a meal</extracomment>
   <translation>El primer clic las encoge y el segundo las une.</translation>
  </message>
  <message>
   <source>The first click shrinks them, and the second joins them. Readers of the article “Attention Is Just Deciding Where To Eat” will find that its outputs differ a little from those of its own numbers; the manual’s page on the examples says why.</source>
   <extracomment>notes</extracomment>
   <translation>El primer clic las encoge y el segundo las une. Quien haya leído el artículo «Attention Is Just Deciding Where To Eat» verá que sus salidas difieren un poco de las que dan sus propios números; la página del manual sobre los ejemplos explica por qué.</translation>
  </message>
  <message>
   <source>The first layer draws conclusions, and the second can talk about them. A large model has dozens, all adding to one stream.</source>
   <extracomment>notes</extracomment>
   <translation>La primera capa saca conclusiones, y la segunda puede comentarlas. Un modelo grande tiene decenas, y todas suman al mismo flujo.</translation>
  </message>
  <message>
   <source>The first part of the query was built to match any noun, and the second to break the tie.</source>
   <extracomment>notes</extracomment>
   <translation>La primera componente de la consulta se diseñó para encajar con cualquier sustantivo, y la segunda, para desempatar.</translation>
  </message>
  <message>
   <source>The first transformer added a pattern for each seat to the profile. Do the scores survive the same move?</source>
   <extracomment>caption</extracomment>
   <translation>El primer transformer sumaba al perfil un patrón para cada asiento. ¿Resisten las puntuaciones el mismo desplazamiento?</translation>
  </message>
  <message>
   <source>The first unit needs two traits at once. {Emma} brings the one, and only attention brings the other.</source>
   <extracomment>notes</extracomment>
   <translation>La primera unidad necesita dos rasgos a la vez. {Emma} trae uno, y solo la atención trae el otro.</translation>
  </message>
  <message>
   <source>The first “{#2}” has {output[#2,water]:2} {name v[*,water]} and {output[#2,finance]:2} {name v[*,finance]}. The second has {output[#4,water]:2} {name v[*,water]} and {output[#4,finance]:2} {name v[*,finance]}.</source>
   <extracomment>answer</extracomment>
   <translation>La primera «{#2}» tiene {output[#2,water]:2} de {name v[*,water]} y {output[#2,finance]:2} de {name v[*,finance]}. La segunda, {output[#4,water]:2} de {name v[*,water]} y {output[#4,finance]:2} de {name v[*,finance]}.</translation>
  </message>
  <message>
   <source>The first “{#2}” listens most to “{top weights[#2,*]}” ({max weights[#2,*]:%}). The second listens most to “{top weights[#4,*]}” ({max weights[#4,*]:%}).</source>
   <extracomment>answer</extracomment>
   <translation>La primera «{#2}» escucha sobre todo a «{top weights[#2,*]}» ({max weights[#2,*]:%}). La segunda, a «{top weights[#4,*]}» ({max weights[#4,*]:%}).</translation>
  </message>
  <message>
   <source>The framed patch, {r2c9}, is part of an apple. In this other head, will it look at its neighbours, or somewhere else?</source>
   <extracomment>caption</extracomment>
   <translation>El parche enmarcado, {r2c9}, es parte de una manzana. En esta otra cabeza, ¿mirará a sus vecinos o a otro lugar?</translation>
  </message>
  <message>
   <source>The friends could all hear each other. GPT-2 must predict what comes next, so it may not look ahead. {if mask = causal | The upper triangle is masked, since a token may not hear those that come after it.}</source>
   <extracomment>notes</extracomment>
   <translation>Los amigos podían oírse todos. GPT-2 debe predecir lo que sigue, así que no puede mirar hacia delante. {if mask = causal | El triángulo superior está enmascarado: un token no puede oír a los que le siguen.}</translation>
  </message>
  <message>
   <source>The friends, too, ended with a blend of each other’s tastes. These probabilities come from the whole model, not from this layer alone.</source>
   <extracomment>notes</extracomment>
   <translation>Los amigos también terminaron con una mezcla de sus gustos. Estas probabilidades salen del modelo completo, no solo de esta capa.</translation>
  </message>
  <message>
   <source>The groups need not have the same size or the same traits. Only the people have plates, because only they ask.</source>
   <extracomment>notes</extracomment>
   <translation>Los grupos no necesitan el mismo tamaño ni los mismos rasgos. Solo las personas tienen plato, porque solo ellas preguntan.</translation>
  </message>
  <message>
   <source>The guest needs a query, a key and a value, then a score with every key, their own included, and then a blend of the values.</source>
   <extracomment>hint</extracomment>
   <translation>El invitado necesita una consulta, una clave y un valor; luego, una puntuación con cada clave, incluida la suya, y por último, una mezcla de los valores.</translation>
  </message>
  <message>
   <source>The heads differ in how many numbers a query or key has. In all of them the numbers were drawn at random, with the same typical size.</source>
   <extracomment>story, heads</extracomment>
   <translation>Las cabezas difieren en cuántos números tiene cada consulta o clave. En todas, los números se eligieron al azar, con el mismo tamaño típico.</translation>
  </message>
  <message>
   <source>The heads keep their own queries, so the work on scores stays the same.</source>
   <extracomment>notes</extracomment>
   <translation>Las cabezas conservan sus consultas, así que el trabajo de las puntuaciones no cambia.</translation>
  </message>
  <message>
   <source>The heads work side by side</source>
   <extracomment>title</extracomment>
   <translation>Las cabezas trabajan en paralelo</translation>
  </message>
  <message>
   <source>The heads’ outputs are set side by side, in H. One last matrix mixes them, so each result can draw on both price and mood.</source>
   <extracomment>caption</extracomment>
   <translation>Las salidas de las cabezas se ponen una junto a otra, en H. Una última matriz las combina, así que cada resultado puede usar tanto el precio como la atmósfera.</translation>
  </message>
  <message>
   <source>The key matrix is back as it was. A hatched cell is masked. Programs do this by setting the score to minus infinity, whose exponential is zero. Multiplying scores by a mask of ones and zeros is a common bug.</source>
   <extracomment>notes</extracomment>
   <translation>La matriz de claves vuelve a ser la de antes. Una celda rayada está enmascarada. Los programas lo hacen poniendo la puntuación a menos infinito, cuya exponencial es cero. Multiplicar las puntuaciones por una máscara de unos y ceros es un error común.</translation>
  </message>
  <message>
   <source>The key of {name weights[*,#2]} is twice as long as before. Set {Emma}’s query in each head so that the result, {name combined[*,#1]} and {name combined[*,#2]}, is the average on both evenings.</source>
   <extracomment>caption</extracomment>
   <translation>La clave de {name weights[*,#2]} mide el doble que antes. Ajusta la consulta de {Emma} en cada cabeza para que el resultado, {name combined[*,#1]} y {name combined[*,#2]}, sea la media las dos noches.</translation>
  </message>
  <message>
   <source>The key points where it did, and the average is gone. A single query cannot average keys whose lengths vary.</source>
   <extracomment>answer</extracomment>
   <translation>La clave apunta igual que antes, y la media se ha perdido. Una sola consulta no puede promediar claves cuya longitud varía.</translation>
  </message>
  <message>
   <source>The keys hold {d_k} numbers, and we divide by {divisor} {if temperature != 1 | and by the temperature, {temperature}}. The scaled scores run from {min scaled:1} to {max scaled:1}.</source>
   <extracomment>caption</extracomment>
   <translation>Las claves tienen {d_k} números, y dividimos por {divisor} {if temperature != 1 | y por la temperatura, {temperature}}. Las puntuaciones escaladas van de {min scaled:1} a {max scaled:1}.</translation>
  </message>
  <message>
   <source>The largest weight is {max weights@1:%} with wide keys, {max weights@2:%} with medium and {max weights@3:%} with narrow. A saturated softmax hardly responds, so it learns slowly.</source>
   <extracomment>caption</extracomment>
   <translation>El mayor peso es del {max weights@1:%} con dimensión alta, del {max weights@2:%} con media y del {max weights@3:%} con baja. Un softmax saturado apenas responde, así que aprende despacio.</translation>
  </message>
  <message>
   <source>The largest {name v[*,bill]} to expect is {max output[*,bill]:0}, for {top output[*,bill]}. Each person’s output is a blend of restaurants.</source>
   <extracomment>answer</extracomment>
   <translation>La mayor {name v[*,bill]} esperada es {max output[*,bill]:0}, la de {top output[*,bill]}. La salida de cada persona es una mezcla de restaurantes.</translation>
  </message>
  <message>
   <source>The last word has the same embedding as before. Only attention can bring it the news that the name has changed.</source>
   <extracomment>notes</extracomment>
   <translation>La última palabra tiene el mismo embedding que antes. Solo la atención puede traerle la noticia de que el nombre cambió.</translation>
  </message>
  <message>
   <source>The loss has fallen, but not to zero. The weak colours are where the sentences part ways, with nothing before to tell which way.</source>
   <extracomment>caption</extracomment>
   <translation>La pérdida bajó, pero no hasta cero. Los colores débiles están donde las frases se separan sin que nada anterior indique hacia dónde.</translation>
  </message>
  <message>
   <source>The marks show any change from the scene’s own weights. A key has only {d_k} numbers here, and the fewer it has, the more the division looks optional.</source>
   <extracomment>notes</extracomment>
   <translation>Las marcas señalan los cambios respecto a los pesos de la escena. Aquí una clave tiene solo {d_k} números, y cuantos menos tiene, más prescindible parece la división.</translation>
  </message>
  <message>
   <source>The mask acts inside softmax</source>
   <extracomment>title</extracomment>
   <translation>La máscara actúa dentro de softmax</translation>
  </message>
  <message>
   <source>The matrix P has a pattern for each place, counted from zero. It is made of sines and cosines, and does not depend on the word.</source>
   <extracomment>caption</extracomment>
   <translation>La matriz P tiene un patrón para cada posición, contando desde cero. Está hecho de senos y cosenos, y no depende de la palabra.</translation>
  </message>
  <message>
   <source>The norm brings everyone to one size</source>
   <extracomment>title</extracomment>
   <translation>Normalizar iguala el tamaño de todos</translation>
  </message>
  <message>
   <source>The nouns swap places again, but a pattern stays with its place. Which word will “{bites}” find now?</source>
   <extracomment>caption</extracomment>
   <translation>Los sustantivos vuelven a intercambiarse, pero cada patrón se queda en su posición. ¿Qué palabra encontrará ahora «{bites}»?</translation>
  </message>
  <message>
   <source>The others’ keys and values are in the cache. How many multiply-adds give the last guest’s output? Leave out scaling and softmax.</source>
   <extracomment>caption</extracomment>
   <translation>Las claves y los valores de los demás están en la caché. ¿Cuántas multiplicaciones-suma dan la salida del último invitado? No cuentes el escalado ni softmax.</translation>
  </message>
  <message>
   <source>The output: blend the values</source>
   <extracomment>title</extracomment>
   <translation>La salida: mezclar los valores</translation>
  </message>
  <message>
   <source>The panel says how near you are, and when the goal holds.</source>
   <extracomment>points</extracomment>
   <translation>El panel indica cuánto te falta y cuándo se cumple el objetivo.</translation>
  </message>
  <message>
   <source>The pattern is added to every column, and the matrices read the sum. We kept two columns free to make it easy to see. Real models share all the columns between meaning and place.</source>
   <extracomment>notes</extracomment>
   <translation>El patrón se suma a todas las columnas, y las matrices leen la suma. Dejamos dos columnas libres para que se vea bien. En los modelos reales, significado y posición comparten todas las columnas.</translation>
  </message>
  <message>
   <source>The pattern mixes with the traits before the queries and keys are made.</source>
   <extracomment>notes</extracomment>
   <translation>El patrón se mezcla con los rasgos antes de crear las consultas y las claves.</translation>
  </message>
  <message>
   <source>The people are the same, but this head has matrices of its own. Whose ribbon will be the widest now?</source>
   <extracomment>caption</extracomment>
   <translation>Las personas son las mismas, pero esta cabeza tiene sus propias matrices. ¿De quién será ahora la cinta más ancha?</translation>
  </message>
  <message>
   <source>The price head matches cravings with knowledge, as any head does. Whose ribbon to {Emma} will be the widest?</source>
   <extracomment>caption</extracomment>
   <translation>La cabeza del precio compara antojos con conocimientos, como cualquier otra. ¿De quién será la cinta más ancha hacia {Emma}?</translation>
  </message>
  <message>
   <source>The projections cost the same for every guest. The scores and the blend grow with the number at the table.</source>
   <extracomment>answer</extracomment>
   <translation>Las proyecciones cuestan lo mismo para cada invitado. Las puntuaciones y la mezcla crecen con el número de comensales.</translation>
  </message>
  <message>
   <source>The queries and keys come from this head’s matrices. No profile has changed.</source>
   <extracomment>notes</extracomment>
   <translation>Las consultas y las claves salen de las matrices de esta cabeza. Ningún perfil ha cambiado.</translation>
  </message>
  <message>
   <source>The query: what does {Emma} crave?</source>
   <extracomment>title</extracomment>
   <translation>La consulta: ¿qué antojo tiene {Emma}?</translation>
  </message>
  <message>
   <source>The query: what does {Emma} want?</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>La consulta: ¿qué quiere {Emma}?</translation>
  </message>
  <message>
   <source>The restaurants are described by traits of their own, in a second matrix: the context, C.</source>
   <extracomment>caption</extracomment>
   <translation>Los restaurantes se describen con sus propios rasgos, en una segunda matriz: el contexto, C.</translation>
  </message>
  <message>
   <source>The same arithmetic</source>
   <extracomment>title</extracomment>
   <translation>El mismo cálculo</translation>
  </message>
  <message>
   <source>The same formula, with the sizes of a large model and a text as long as a short book. Each text being written needs a cache of its own.</source>
   <extracomment>caption</extracomment>
   <translation>La misma fórmula, con los tamaños de un modelo grande y un texto tan largo como un libro breve. Cada texto que se escribe necesita su propia caché.</translation>
  </message>
  <message>
   <source>The same goal from the same start, with far longer steps. {if sum loss &gt; 2 | They overshoot, and the loss climbs to | The loss is now} {sum loss}.</source>
   <extracomment>caption</extracomment>
   <translation>El mismo objetivo y el mismo inicio, con pasos mucho más largos. {if sum loss &gt; 2 | Se pasan de largo, y la pérdida sube a | La pérdida es ahora} {sum loss}.</translation>
  </message>
  <message>
   <source>The same matrices read everyone. That is why a model can handle sentences that it never saw, and why it needs many examples.</source>
   <extracomment>notes</extracomment>
   <translation>Las mismas matrices leen a todos. Por eso un modelo puede con frases que nunca vio, y por eso necesita muchos ejemplos.</translation>
  </message>
  <message>
   <source>The same model reads another name, and the other words stay as they were. What will it order for {Emma}?</source>
   <extracomment>caption</extracomment>
   <translation>El mismo modelo lee otro nombre, y las demás palabras no cambian. ¿Qué pedirá para {Emma}?</translation>
  </message>
  <message>
   <source>The same row of numbers gives the same query, in either sentence. {if max w_k[vague,*] &lt; 0 | In the key matrix, being “{name x[*,vague]}” counts against a word: it makes a poor clue.}</source>
   <extracomment>notes</extracomment>
   <translation>La misma fila de números da la misma consulta en las dos frases. {if max w_k[vague,*] &lt; 0 | En la matriz de claves, el rasgo «{name x[*,vague]}» resta: una palabra así es mala pista.}</translation>
  </message>
  <message>
   <source>The same table, more guests</source>
   <extracomment>title</extracomment>
   <translation>La misma mesa, más invitados</translation>
  </message>
  <message>
   <source>The same training, with attention switched off. Each word now sees only itself. How sure can it be of what {Alex} orders?</source>
   <extracomment>caption</extracomment>
   <translation>El mismo entrenamiento, con la atención desactivada. Cada palabra solo se ve a sí misma. ¿Con qué seguridad sabrá qué pide {Alex}?</translation>
  </message>
  <message>
   <source>The score is {scores[Emma,Alex]}. A score is large when the query and the key have large numbers in the same places.</source>
   <extracomment>answer</extracomment>
   <translation>La puntuación es {scores[Emma,Alex]}. Es alta cuando la consulta y la clave tienen números grandes en los mismos lugares.</translation>
  </message>
  <message>
   <source>The scores run from {min scores:1} to {max scores:1}. Their typical size grows with the square root of the key’s width.</source>
   <extracomment>answer</extracomment>
   <translation>Las puntuaciones van de {min scores:1} a {max scores:1}. Su tamaño típico crece con la raíz cuadrada de la dimensión de la clave.</translation>
  </message>
  <message>
   <source>The second “{#4}” does not move, as long as the mask keeps it from this sentence.</source>
   <extracomment>notes</extracomment>
   <translation>La segunda «{#4}» no cambia mientras la máscara la aísle de esta frase.</translation>
  </message>
  <message>
   <source>The shares follow the exponential of the scores, not the scores in proportion, so a modest lead in score becomes a large share of attention.</source>
   <extracomment>story, page:softmax/bars</extracomment>
   <translation>Las partes son proporcionales a la exponencial de las puntuaciones, no a las puntuaciones: una ventaja modesta se convierte en una gran parte de la atención.</translation>
  </message>
  <message>
   <source>The slider is at the foot of the slide. Ask for a guess first. When one share grows, another must shrink. The rest of the lesson explains how the slider reaches the ribbons.</source>
   <extracomment>notes</extracomment>
   <translation>El deslizador está al pie de la diapositiva. Pide antes una predicción. Si una parte crece, otra debe encogerse. El resto de la lección explica cómo llega el deslizador hasta las cintas.</translation>
  </message>
  <message>
   <source>The square root gives each head its own divisor. A model can still learn sharp attention where it helps; it just does not start there by accident.</source>
   <extracomment>notes</extracomment>
   <translation>La raíz cuadrada da a cada cabeza su propio divisor. Un modelo aún puede aprender a concentrar la atención donde convenga; solo que no empieza así por accidente.</translation>
  </message>
  <message>
   <source>The square root grows just as fast as the typical score does, so it cancels the growth. The order within each row is unchanged.</source>
   <extracomment>notes</extracomment>
   <translation>La raíz cuadrada crece igual de rápido que la puntuación típica, así que compensa su crecimiento. El orden dentro de cada fila no cambia.</translation>
  </message>
  <message>
   <source>The stream comes from this layer’s self-attention. Cross-attention adds what it finds in the encoder’s result, and then the feed-forward step adds its own.</source>
   <extracomment>story, page:block</extracomment>
   <translation>El flujo viene de la autoatención de esta capa. La atención cruzada suma lo que encuentra en el resultado del codificador, y después la red feed-forward suma lo suyo.</translation>
  </message>
  <message>
   <source>The sum, Z, says what the word is and where it stands. The column “{name x[*,free-a]}” is free for the pattern, and tells a key whether its word comes early.</source>
   <extracomment>caption</extracomment>
   <translation>La suma, Z, dice qué palabra es y dónde está. La columna «{name x[*,free-a]}» queda libre para el patrón, e indica a la clave si su palabra va al inicio.</translation>
  </message>
  <message>
   <source>The trait feeds {Daniel}’s key, which changes who is heard, and {Daniel}’s value, which changes what is heard. Follow it down the three matrices.</source>
   <extracomment>notes</extracomment>
   <translation>El rasgo influye en la clave de {Daniel}, que cambia a quién se escucha, y en su valor, que cambia lo que se oye. Síguelo por las tres matrices.</translation>
  </message>
  <message>
   <source>The twins’ keys are equally long, but they point different ways.</source>
   <extracomment>notes</extracomment>
   <translation>Las claves de los gemelos miden lo mismo, pero apuntan en direcciones distintas.</translation>
  </message>
  <message>
   <source>The values give each place’s {name v[*,bill]} and {name v[*,minutes]}. The weights average them for each person. Who should expect the largest {name v[*,bill]}?</source>
   <extracomment>caption</extracomment>
   <translation>Los valores dan «{name v[*,bill]}» y «{name v[*,minutes]}» de cada lugar. Los pesos los promedian para cada persona. ¿Quién debe esperar la mayor {name v[*,bill]}?</translation>
  </message>
  <message>
   <source>The weights come from queries and keys alone. The value matrix changes what is heard, never who is heard.</source>
   <extracomment>caption</extracomment>
   <translation>Los pesos salen solo de consultas y claves. La matriz de valores cambia lo que se oye, nunca a quién se escucha.</translation>
  </message>
  <message>
   <source>The whole layer</source>
   <extracomment>title</extracomment>
   <translation>La capa completa</translation>
  </message>
  <message>
   <source>The whole pass</source>
   <extracomment>title</extracomment>
   <translation>El recorrido completo</translation>
  </message>
  <message>
   <source>The words and matrices are unchanged, yet with positions the two sentences can give different outputs. Many newer models rotate queries and keys by their place instead, for the same purpose.</source>
   <extracomment>notes</extracomment>
   <translation>Las palabras y las matrices no cambian, pero con posiciones las dos frases pueden dar salidas distintas. Con el mismo fin, muchos modelos recientes giran consultas y claves según su posición.</translation>
  </message>
  <message>
   <source>The words pass through two layers. After “{orders}”, even the likeliest word gets only {max probabilities[orders,*]:%}, and each head spreads its weight thinly.</source>
   <extracomment>caption</extracomment>
   <translation>Las palabras pasan por dos capas. Tras «{orders}» (pide), hasta la palabra más probable recibe solo un {max probabilities[orders,*]:%}, y cada cabeza dispersa su peso.</translation>
  </message>
  <message>
   <source>The work for the last guest</source>
   <extracomment>title</extracomment>
   <translation>El trabajo para el último invitado</translation>
  </message>
  <message>
   <source>Their outputs are mixed and handed to the next layer, which does it all again.</source>
   <extracomment>notes</extracomment>
   <translation>Sus salidas se combinan y pasan a la capa siguiente, que lo repite todo.</translation>
  </message>
  <message>
   <source>Then each friend thinks alone</source>
   <extracomment>title</extracomment>
   <translation>Luego, cada amigo piensa a solas</translation>
  </message>
  <message>
   <source>Then move one of {Alex}’s sliders, which reaches everyone.</source>
   <extracomment>notes</extracomment>
   <translation>Mueve después un deslizador de {Alex}, que llega a todos.</translation>
  </message>
  <message>
   <source>Then try one of {Alex}’s sliders: a change to the past means computing everything after it again.</source>
   <extracomment>notes</extracomment>
   <translation>Prueba después un deslizador de {Alex}: cambiar el pasado obliga a recalcular todo lo que sigue.</translation>
  </message>
  <message>
   <source>Then try “{name x[*,quiet]}”, and watch the other head.</source>
   <extracomment>notes</extracomment>
   <translation>Prueba después «{name x[*,quiet]}» y observa la otra cabeza.</translation>
  </message>
  <message>
   <source>There are two reasons. The two scores use different queries and keys, so they can differ. And even equal scores get different shares when their rivals differ.</source>
   <extracomment>notes</extracomment>
   <translation>Hay dos razones. Las dos puntuaciones usan consultas y claves distintas, así que pueden diferir. Y hasta puntuaciones iguales reciben partes distintas si sus rivales son distintos.</translation>
  </message>
  <message>
   <source>There are {n} people and {m} restaurants, so the weights are {shape weights}. Which place will each person favour?</source>
   <extracomment>caption</extracomment>
   <translation>Hay {n} personas y {m} restaurantes, así que la matriz de pesos es de {shape weights}. ¿Qué lugar preferirá cada persona?</translation>
  </message>
  <message>
   <source>There is one output for each query, however many keys there are. It is an average over places, and need not be the {name v[*,bill]} at any one of them.</source>
   <extracomment>notes</extracomment>
   <translation>Hay una salida por consulta, haya las claves que haya. Es una media entre lugares, y puede no ser la {name v[*,bill]} de ninguno.</translation>
  </message>
  <message>
   <source>These are the price head’s matrices: a row of zeros ignores its trait. We gave the heads their jobs. In a real model they are learned, and seldom so tidy.</source>
   <extracomment>notes</extracomment>
   <translation>Estas son las matrices de la cabeza del precio: una fila de ceros ignora su rasgo. Nosotros dimos a cada cabeza su función. En un modelo real se aprenden, y rara vez son tan claras.</translation>
  </message>
  <message>
   <source>These are the values that each friend brought to the table. Whose output will be furthest from their own value?</source>
   <extracomment>caption</extracomment>
   <translation>Estos son los valores que cada amigo trajo a la mesa. ¿Quién tendrá la salida más alejada de su propio valor?</translation>
  </message>
  <message>
   <source>These are the weights of the dinner table, with a causal mask. Another seed gives the job to another head, or shares it among several.</source>
   <extracomment>notes</extracomment>
   <translation>Son los pesos de la cena, con una máscara causal. Otra semilla asigna la función a otra cabeza, o la reparte entre varias.</translation>
  </message>
  <message>
   <source>These are {Alex}’s scores with wide keys. How much of the attention will the best one take?</source>
   <extracomment>caption</extracomment>
   <translation>Estas son las puntuaciones de {Alex} con dimensión alta. ¿Cuánta atención se llevará la mejor?</translation>
  </message>
  <message>
   <source>These lines are the mean of all {heads} heads, without the end marker.</source>
   <extracomment>notes</extracomment>
   <translation>Estas líneas son la media de las {heads} cabezas, sin el marcador de fin.</translation>
  </message>
  <message>
   <source>They end at {Emma}’s output, a weighted average of the values. Every weight above zero has its say: attention is soft.</source>
   <extracomment>answer</extracomment>
   <translation>Terminan en la salida de {Emma}, una media ponderada de los valores. Todo peso mayor que cero cuenta: la atención es suave.</translation>
  </message>
  <message>
   <source>They partly cancel, as steps in a random walk do. The typical size of the sum grows with the square root of the number of terms.</source>
   <extracomment>notes</extracomment>
   <translation>Se cancelan en parte, como los pasos de un paseo aleatorio. El tamaño típico de la suma crece con la raíz cuadrada del número de términos.</translation>
  </message>
  <message>
   <source>They speak clockwise from the lower left. Ask the room to point at the ribbons that come from the future.</source>
   <extracomment>notes</extracomment>
   <translation>Hablan en sentido horario, desde abajo a la izquierda. Pide a la clase que señale las cintas que vienen del futuro.</translation>
  </message>
  <message>
   <source>Think back to the profiles: who agrees with {Emma} on price?</source>
   <extracomment>notes</extracomment>
   <translation>Recuerda los perfiles: ¿quién coincide con {Emma} en el precio?</translation>
  </message>
  <message>
   <source>This is RMSNorm. LayerNorm subtracts each row’s mean first. The Options tab has both, and can put the norm after each sum instead.</source>
   <extracomment>notes</extracomment>
   <translation>Esto es RMSNorm. LayerNorm resta antes la media de cada fila. La pestaña Opciones ofrece las dos, y también permite normalizar después de cada suma.</translation>
  </message>
  <message>
   <source>This is computed now, in front of the class. Go back a step and click to see it again. The model is told only which word came next, never where to look.</source>
   <extracomment>notes</extracomment>
   <translation>Esto se calcula ahora, delante de la clase. Retrocede un paso y haz clic para verlo de nuevo. Al modelo solo se le dice qué palabra seguía, nunca adónde mirar.</translation>
  </message>
  <message>
   <source>This is cross-attention, as when the friends asked restaurants. The decoder starts from a marker, {#1}. The file keeps this layer’s Q, K and V, rounded, so it needs no model.</source>
   <extracomment>notes</extracomment>
   <translation>Es atención cruzada, como cuando los amigos preguntaban a los restaurantes. El decodificador parte de un marcador, {#1}. El archivo guarda Q, K y V de esta capa, redondeadas, así que no necesita el modelo.</translation>
  </message>
  <message>
   <source>This is the residual connection. Grey is what came in, and purple is what attention added. The matrix W_O turns the blend of values back into traits.</source>
   <extracomment>notes</extracomment>
   <translation>Esta es la conexión residual. Lo gris es lo que entró, y lo morado, lo que añadió la atención. La matriz W_O convierte de nuevo en rasgos la mezcla de valores.</translation>
  </message>
  <message>
   <source>This is the size of an encoder layer in the first transformer. How many numbers does it learn?</source>
   <extracomment>caption</extracomment>
   <translation>Este es el tamaño de una capa del codificador del primer transformer. ¿Cuántos números aprende?</translation>
  </message>
  <message>
   <source>This lesson follows “Deciding where to eat”. Each point is a question and then a demonstration. Ask for a vote before every click.</source>
   <extracomment>notes</extracomment>
   <translation>Esta lección sigue a «Decidir dónde comer». Cada punto es una pregunta seguida de una demostración. Haz una votación antes de cada clic.</translation>
  </message>
  <message>
   <source>This sets up the next challenge: how could the average be made to last?</source>
   <extracomment>notes</extracomment>
   <translation>Esto prepara el reto siguiente: ¿cómo lograr que la media se mantenga?</translation>
  </message>
  <message>
   <source>Three decoders read each profile</source>
   <extracomment>title</extracomment>
   <translation>Tres decodificadores leen cada perfil</translation>
  </message>
  <message>
   <source>To know who does the biting, “{bites}” must find the noun that comes first. But an embedding says nothing about order.</source>
   <extracomment>caption</extracomment>
   <translation>Para saber quién da el mordisco, «{bites}» debe encontrar el sustantivo que va primero. Pero un embedding no dice nada del orden.</translation>
  </message>
  <message>
   <source>To try other sizes, close the lesson and open the Cost page of the Transformer chapter.</source>
   <extracomment>notes</extracomment>
   <translation>Para probar otros tamaños, cierra la lección y abre la página Costo del capítulo Transformer.</translation>
  </message>
  <message>
   <source>To write, it takes the likeliest word, adds it to the text, and reads everything again. Which word comes next?</source>
   <extracomment>caption</extracomment>
   <translation>Para escribir, toma la palabra más probable, la añade al texto y vuelve a leerlo todo. ¿Qué palabra viene ahora?</translation>
  </message>
  <message>
   <source>Too large a rate</source>
   <extracomment>title</extracomment>
   <translation>Una tasa demasiado alta</translation>
  </message>
  <message>
   <source>Too small a rate is slow, and too large a rate never settles. Nothing is harmed: going back restores the matrices.</source>
   <extracomment>notes</extracomment>
   <translation>Una tasa demasiado baja es lenta, y una demasiado alta nunca converge. No se rompe nada: al retroceder se restauran las matrices.</translation>
  </message>
  <message>
   <source>Traits</source>
   <extracomment>story, features</extracomment>
   <translation>Rasgos</translation>
  </message>
  <message>
   <source>Turn each arrow by its seat</source>
   <extracomment>title</extracomment>
   <translation>Girar cada flecha según su asiento</translation>
  </message>
  <message>
   <source>Turn it down: the news that attention brings gets milder, one unit falls silent and another wakes.</source>
   <extracomment>notes</extracomment>
   <translation>Bájalo: las noticias que trae la atención se suavizan, una unidad se apaga y otra se enciende.</translation>
  </message>
  <message>
   <source>Turn it up. Seats and tastes act together: the turn sets the angle, and the traits set where the arrow starts.</source>
   <extracomment>notes</extracomment>
   <translation>Súbelo. Asientos y gustos actúan juntos: el giro fija el ángulo, y los rasgos, de dónde parte la flecha.</translation>
  </message>
  <message>
   <source>Twins at the table</source>
   <extracomment>title</extracomment>
   <translation>Gemelos en la mesa</translation>
  </message>
  <message>
   <source>Two equal scores, both far above the third, give an average. That balance rests on the lengths of the keys.</source>
   <extracomment>answer</extracomment>
   <translation>Dos puntuaciones iguales, muy por encima de la tercera, dan una media. Ese equilibrio depende de la longitud de las claves.</translation>
  </message>
  <message>
   <source>Two heads</source>
   <extracomment>title</extracomment>
   <translation>Dos cabezas</translation>
  </message>
  <message>
   <source>Two heads listen for different things. Each has its own keys and values, so twice as much is kept.</source>
   <extracomment>caption</extracomment>
   <translation>Dos cabezas atienden a cosas distintas. Cada una tiene sus claves y sus valores, así que se guarda el doble.</translation>
  </message>
  <message>
   <source>Two heads that share</source>
   <extracomment>title</extracomment>
   <translation>Dos cabezas que comparten</translation>
  </message>
  <message>
   <source>Two layers</source>
   <extracomment>title</extracomment>
   <translation>Dos capas</translation>
  </message>
  <message>
   <source>Two numbers of a query make an arrow. RoPE turns it by a fixed angle for each seat, counted from zero. Turned queries and keys are Q′ and K′.</source>
   <extracomment>caption</extracomment>
   <translation>Dos números de una consulta forman una flecha. RoPE la gira un ángulo fijo por asiento, contando desde cero. Las consultas y claves giradas son Q′ y K′.</translation>
  </message>
  <message>
   <source>Two numbers of each friend’s value make an arrow. {Emma} shrinks each one by its weight, and joins them tip to tail. Where will they end?</source>
   <extracomment>caption</extracomment>
   <translation>Dos números del valor de cada amigo forman una flecha. {Emma} encoge cada una según su peso y las pone una tras otra. ¿Dónde terminarán?</translation>
  </message>
  <message>
   <source>Two questions at once</source>
   <extracomment>title</extracomment>
   <translation>Dos preguntas a la vez</translation>
  </message>
  <message>
   <source>Two scores have to be equal, and the third far below them. Write each of them as a dot product.</source>
   <extracomment>hint</extracomment>
   <translation>Dos puntuaciones deben ser iguales, y la tercera, mucho menor. Escribe cada una como un producto escalar.</translation>
  </message>
  <message>
   <source>Two short sentences, a word per row. In a model, a word has the same embedding wherever it appears. A mask can keep each sentence from seeing the other.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>Dos frases cortas, con una palabra por fila. En un modelo, una palabra tiene el mismo embedding dondequiera que aparezca. Una máscara puede impedir que una frase vea la otra.</translation>
  </message>
  <message>
   <source>Untrained, it babbles</source>
   <extracomment>title</extracomment>
   <translation>Sin entrenar, balbucea</translation>
  </message>
  <message>
   <source>Values leave the weights alone</source>
   <extracomment>title</extracomment>
   <translation>Los valores no tocan los pesos</translation>
  </message>
  <message>
   <source>Vote for each person. Without a mask, every output could change.</source>
   <extracomment>notes</extracomment>
   <translation>Haz una votación por cada persona. Sin máscara, podrían cambiar todas las salidas.</translation>
  </message>
  <message>
   <source>Vote on each table in turn: values, weights, output. It feels as if someone with more to say should be heard more.</source>
   <extracomment>notes</extracomment>
   <translation>Haz una votación por cada tabla: valores, pesos, salida. Parece que debería escucharse más a quien tiene más que contar.</translation>
  </message>
  <message>
   <source>Vote. Most people pick the arrow that points most nearly the same way.</source>
   <extracomment>notes</extracomment>
   <translation>Haz una votación. Casi todos eligen la flecha de dirección más parecida.</translation>
  </message>
  <message>
   <source>Watch the arcs between the query and each key: they travel, and keep their size. The lower scores are computed afresh.</source>
   <extracomment>notes</extracomment>
   <translation>Observa los arcos entre la consulta y cada clave: se desplazan, pero conservan su tamaño. Las puntuaciones de abajo se calculan de nuevo.</translation>
  </message>
  <message>
   <source>Watch the price head: it holds still as long as its matrices have zeros for these traits. Then move “{name x[*,cheap]}” or “{name x[*,posh]}” yourself, and watch the mood head.</source>
   <extracomment>notes</extracomment>
   <translation>Observa la cabeza del precio: no cambia mientras sus matrices tengan ceros en estos rasgos. Luego mueve tú «{name x[*,cheap]}» o «{name x[*,posh]}» y observa la cabeza de la atmósfera.</translation>
  </message>
  <message>
   <source>We are about to change the value matrix, so that everyone has other things to say. Will the weights change?</source>
   <extracomment>caption</extracomment>
   <translation>Vamos a cambiar la matriz de valores para que todos tengan otras cosas que contar. ¿Cambiarán los pesos?</translation>
  </message>
  <message>
   <source>We asked nothing of {Alex} or {Daniel}, yet they changed too: {Alex} now gives {Daniel} {weights[Alex,Daniel]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>No pedimos nada a {Alex} ni a {Daniel}, pero también cambiaron: ahora {Alex} da un {weights[Alex,Daniel]:%} a {Daniel}.</translation>
  </message>
  <message>
   <source>We built the query of “{bites}” to ask for a noun that comes early. Which word will it find?</source>
   <extracomment>caption</extracomment>
   <translation>Diseñamos la consulta de «{bites}» para que pida un sustantivo que vaya al inicio. ¿Qué palabra encontrará?</translation>
  </message>
  <message>
   <source>We chose these matrices W; a real model learns them. “Decoder” is only our story’s word: in a course it means half of a transformer.</source>
   <extracomment>answer</extracomment>
   <translation>Elegimos a mano estas matrices W; un modelo real las aprende. «Decodificador» es solo una palabra de nuestra historia: en un curso es la mitad de un transformer.</translation>
  </message>
  <message>
   <source>We give “{#1}” and “{#3}” new meanings. The first “{#2}” now has {output[#2,water]:2} {name v[*,water]} and {output[#2,finance]:2} {name v[*,finance]}. {if output[#2,finance]:2 &gt; output[#2,water] and weights[#2,#2]:% &lt; 50% | It follows its neighbours.}</source>
   <extracomment>caption</extracomment>
   <translation>Damos otro significado a «{#1}» y «{#3}». La primera «{#2}» tiene ahora {output[#2,water]:2} de {name v[*,water]} y {output[#2,finance]:2} de {name v[*,finance]}. {if output[#2,finance]:2 &gt; output[#2,water] and weights[#2,#2]:% &lt; 50% | Sigue a sus vecinas.}</translation>
  </message>
  <message>
   <source>We say what should come out, and let the matrices find their own way there. That is learning.</source>
   <extracomment>answer</extracomment>
   <translation>Decimos qué debe salir y dejamos que las matrices encuentren el camino. Eso es aprender.</translation>
  </message>
  <message>
   <source>What does each “{#2}” mean now?</source>
   <extracomment>title</extracomment>
   <translation>¿Qué significa ahora cada «{#2}»?</translation>
  </message>
  <message>
   <source>What does softmax make of that?</source>
   <extracomment>title</extracomment>
   <translation>¿Qué hace softmax con eso?</translation>
  </message>
  <message>
   <source>What does {Sam} cost?</source>
   <extracomment>title</extracomment>
   <translation>¿Cuánto cuesta {Sam}?</translation>
  </message>
  <message>
   <source>What each person brought to the table, and what they leave with, on one colour scale. Attention only mixes what was there.</source>
   <extracomment>story, page:before-after</extracomment>
   <translation>Lo que cada persona trajo a la mesa y lo que se lleva, en una misma escala de color. La atención solo mezcla lo que ya había.</translation>
  </message>
  <message>
   <source>What happens on average</source>
   <extracomment>title</extracomment>
   <translation>Qué ocurre en promedio</translation>
  </message>
  <message>
   <source>What if a later speaker changes?</source>
   <extracomment>title</extracomment>
   <translation>¿Y si cambia quien habla después?</translation>
  </message>
  <message>
   <source>What if both hear all the words?</source>
   <extracomment>title</extracomment>
   <translation>¿Y si las dos oyen todas las palabras?</translation>
  </message>
  <message>
   <source>What if someone shouts?</source>
   <extracomment>title</extracomment>
   <translation>¿Y si alguien grita?</translation>
  </message>
  <message>
   <source>What nobody could know</source>
   <extracomment>title</extracomment>
   <translation>Lo que nadie podría saber</translation>
  </message>
  <message>
   <source>What shall we choose?</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>¿Qué elegimos?</translation>
  </message>
  <message>
   <source>What shall we order?</source>
   <extracomment>title</extracomment>
   <translation>¿Qué pedimos?</translation>
  </message>
  <message>
   <source>What to remember</source>
   <extracomment>title</extracomment>
   <translation>Qué hay que recordar</translation>
  </message>
  <message>
   <source>What was attention for?</source>
   <extracomment>title</extracomment>
   <translation>¿Para qué servía la atención?</translation>
  </message>
  <message>
   <source>What was the feed-forward step for?</source>
   <extracomment>title</extracomment>
   <translation>¿Para qué servía la red feed-forward?</translation>
  </message>
  <message>
   <source>What was the stream for?</source>
   <extracomment>title</extracomment>
   <translation>¿Para qué servía el flujo?</translation>
  </message>
  <message>
   <source>Where a probability comes from</source>
   <extracomment>title</extracomment>
   <translation>De dónde sale una probabilidad</translation>
  </message>
  <message>
   <source>Where does the apple look?</source>
   <extracomment>title</extracomment>
   <translation>¿Adónde mira la manzana?</translation>
  </message>
  <message>
   <source>Where does the output go?</source>
   <extracomment>title</extracomment>
   <translation>¿Adónde va la salida?</translation>
  </message>
  <message>
   <source>Where does “{#3}” look?</source>
   <extracomment>title</extracomment>
   <translation>¿Adónde mira «{#3}»?</translation>
  </message>
  <message>
   <source>Where shall we eat?</source>
   <extracomment>title</extracomment>
   <translation>¿Dónde comemos?</translation>
  </message>
  <message>
   <source>Where the weights come from</source>
   <extracomment>title</extracomment>
   <translation>De dónde salen los pesos</translation>
  </message>
  <message>
   <source>Where would each person go?</source>
   <extracomment>title</extracomment>
   <translation>¿Adónde iría cada persona?</translation>
  </message>
  <message>
   <source>Which bank?</source>
   <extracomment>title</extracomment>
   <translation>¿Qué corriente?</translation>
  </message>
  <message>
   <source>Which columns make a pair?</source>
   <extracomment>title</extracomment>
   <translation>¿Qué columnas forman un par?</translation>
  </message>
  <message>
   <source>Which numbers are to blame? A gradient ∇ says how steeply the loss rises with each one. It starts at the weights, and runs against the flow.</source>
   <extracomment>caption</extracomment>
   <translation>¿Qué números tienen la culpa? Un gradiente ∇ dice cuánto sube la pérdida con cada uno. Empieza en los pesos y hace el recorrido al revés.</translation>
  </message>
  <message>
   <source>Which words will each “{#2}” listen to?</source>
   <extracomment>title</extracomment>
   <translation>¿A qué palabras escuchará cada «{#2}»?</translation>
  </message>
  <message>
   <source>Who are “{#8}”?</source>
   <extracomment>title</extracomment>
   <translation>¿Quiénes son «{#8}»?</translation>
  </message>
  <message>
   <source>Who bites whom?</source>
   <extracomment>title</extracomment>
   <translation>¿Quién muerde a quién?</translation>
  </message>
  <message>
   <source>Who chose the matrices?</source>
   <extracomment>title</extracomment>
   <translation>¿Quién eligió las matrices?</translation>
  </message>
  <message>
   <source>Who sits where?</source>
   <extracomment>title</extracomment>
   <translation>¿Quién se sienta dónde?</translation>
  </message>
  <message>
   <source>Whom does {Emma} ask about price?</source>
   <extracomment>title</extracomment>
   <translation>¿A quién pregunta {Emma} por el precio?</translation>
  </message>
  <message>
   <source>Why divide by the square root?</source>
   <extracomment>title</extracomment>
   <translation>¿Por qué dividir por la raíz cuadrada?</translation>
  </message>
  <message>
   <source>Why heads share their keys</source>
   <extracomment>title</extracomment>
   <translation>Por qué las cabezas comparten claves</translation>
  </message>
  <message>
   <source>Why not just divide by the total?</source>
   <extracomment>title</extracomment>
   <translation>¿Por qué no dividir por el total, sin más?</translation>
  </message>
  <message>
   <source>With a sliding window, a guest hears only the last few. Older keys and values are dropped: {Sam} has {masked weights[Sam,*]} fewer to read.</source>
   <extracomment>caption</extracomment>
   <translation>Con una ventana deslizante, cada invitado oye solo a los últimos. Las claves y los valores más antiguos se descartan: {Sam} lee {masked weights[Sam,*]} menos.</translation>
  </message>
  <message>
   <source>With one embedding, any difference has to come from the context. To tell repeated words apart within one text, a model needs positions or a causal mask: see the examples “word-order” and “causal”.</source>
   <extracomment>notes</extracomment>
   <translation>Con un mismo embedding, toda diferencia debe venir del contexto. Para distinguir palabras repetidas en un texto, un modelo necesita posiciones o una máscara causal: mira los ejemplos «word-order» y «causal».</translation>
  </message>
  <message>
   <source>With the class token, which sums up the picture, there are {n}. The file keeps Q, K and V of two of this layer’s six heads, to one decimal, so it needs no model and its weights differ a little from the model’s.</source>
   <extracomment>notes</extracomment>
   <translation>Con el token de clase, que resume la imagen, son {n}. El archivo guarda Q, K y V de dos de las seis cabezas de esta capa, con un decimal, así que no necesita el modelo y sus pesos difieren un poco de los de este.</translation>
  </message>
  <message>
   <source>Without a mask or positions, new seats only reorder the result. With a causal mask, the order decides who can be heard.</source>
   <extracomment>notes</extracomment>
   <translation>Sin máscara ni posiciones, cambiar de asiento solo reordena el resultado. Con máscara causal, el orden decide a quién se puede oír.</translation>
  </message>
  <message>
   <source>Without attention</source>
   <extracomment>title</extracomment>
   <translation>Sin atención</translation>
  </message>
  <message>
   <source>Without it, softmax saturates</source>
   <extracomment>title</extracomment>
   <translation>Sin ella, softmax se satura</translation>
  </message>
  <message>
   <source>Without positions or a causal mask, no step of the computation looks at a seat number, and a sum is the same in any order. That is why models add positions to their inputs: see the example “word-order”.</source>
   <extracomment>notes</extracomment>
   <translation>Sin posiciones ni máscara causal, ningún paso del cálculo mira el número de asiento, y una suma da lo mismo en cualquier orden. Por eso los modelos suman posiciones a sus entradas: mira el ejemplo «word-order».</translation>
  </message>
  <message>
   <source>Words</source>
   <extracomment>story, tokens</extracomment>
   <translation>Palabras</translation>
  </message>
  <message>
   <source>Words take the place of the friends. The first “{#2}” has {x[#2,water]:1} for {name x[*,water]}, {x[#2,finance]:1} for {name x[*,finance]} and {x[#2,vague]:1} for {name x[*,vague]}. Compare it with the second. {if x[#2,water] = x[#4,water] and x[#2,finance] = x[#4,finance] and x[#2,vague] = x[#4,vague] | Nothing in the row tells which meaning is intended.}</source>
   <extracomment>notes</extracomment>
   <translation>Las palabras ocupan el lugar de los amigos. La primera «{#2}» tiene {x[#2,water]:1} en «{name x[*,water]}», {x[#2,finance]:1} en «{name x[*,finance]}» y {x[#2,vague]:1} en «{name x[*,vague]}». Compárala con la segunda. {if x[#2,water] = x[#4,water] and x[#2,finance] = x[#4,finance] and x[#2,vague] = x[#4,vague] | Nada en la fila indica de qué significado se trata.}</translation>
  </message>
  <message>
   <source>Write down the shape of each matrix. One of the sizes plays no part.</source>
   <extracomment>hint</extracomment>
   <translation>Anota la forma de cada matriz. Uno de los tamaños no interviene.</translation>
  </message>
  <message>
   <source>Y is the next layer’s X. Here a second layer has matrices of its own, and passes the votes around: {Daniel} ends with {block_output[Daniel,noodles]} for “{name x[*,noodles]}”.</source>
   <extracomment>caption</extracomment>
   <translation>La salida Y es la X de la capa siguiente. Aquí una segunda capa, con sus propias matrices, hace circular los votos: {Daniel} termina con {block_output[Daniel,noodles]} en «{name x[*,noodles]}».</translation>
  </message>
  <message>
   <source>Your own key is just another key</source>
   <extracomment>title</extracomment>
   <translation>Tu propia clave es una más</translation>
  </message>
  <message>
   <source>Your turn: can {Daniel} be the best match?</source>
   <extracomment>title</extracomment>
   <translation>Tu turno: ¿puede ganar {Daniel}?</translation>
  </message>
  <message>
   <source>Your turn: change the meaning</source>
   <extracomment>title</extracomment>
   <translation>Tu turno: cambia el significado</translation>
  </message>
  <message>
   <source>Your turn: change what {Emma} hears</source>
   <extracomment>title</extracomment>
   <translation>Tu turno: cambia lo que oye {Emma}</translation>
  </message>
  <message>
   <source>Your turn: change {Emma}’s profile</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>Tu turno: cambia el perfil de {Emma}</translation>
  </message>
  <message>
   <source>Your turn: change {Emma}’s taste</source>
   <extracomment>title</extracomment>
   <translation>Tu turno: cambia los gustos de {Emma}</translation>
  </message>
  <message>
   <source>Your turn: change {Emma}’s vote</source>
   <extracomment>title</extracomment>
   <translation>Tu turno: cambia el voto de {Emma}</translation>
  </message>
  <message>
   <source>Your turn: count the cost</source>
   <extracomment>title</extracomment>
   <translation>Tu turno: calcula el costo</translation>
  </message>
  <message>
   <source>Your turn: make it mutual</source>
   <extracomment>title</extracomment>
   <translation>Tu turno: haz que sea mutua</translation>
  </message>
  <message>
   <source>Your turn: make up for the distance</source>
   <extracomment>title</extracomment>
   <translation>Tu turno: compensa la distancia</translation>
  </message>
  <message>
   <source>Your turn: move one head only</source>
   <extracomment>title</extracomment>
   <translation>Tu turno: mueve solo una cabeza</translation>
  </message>
  <message>
   <source>Your turn: try to reach the past</source>
   <extracomment>title</extracomment>
   <translation>Tu turno: intenta llegar al pasado</translation>
  </message>
  <message>
   <source>Your turn: try to spoil the cache</source>
   <extracomment>title</extracomment>
   <translation>Tu turno: intenta estropear la caché</translation>
  </message>
  <message>
   <source>Your turn: win {Daniel} over</source>
   <extracomment>title</extracomment>
   <translation>Tu turno: conquista a {Daniel}</translation>
  </message>
  <message>
   <source>Your work is kept as you go. When you have finished, save your answers and hand in the file.</source>
   <extracomment>caption</extracomment>
   <translation>Tu trabajo se conserva sobre la marcha. Al terminar, guarda tus respuestas y entrega el archivo.</translation>
  </message>
  <message>
   <source>a vote for the cafe</source>
   <extracomment>meaning of cafe</extracomment>
   <translation>un voto por el café</translation>
  </message>
  <message>
   <source>a vote for the noodle stall</source>
   <extracomment>meaning of noodles</extracomment>
   <translation>un voto por el puesto de fideos</translation>
  </message>
  <message>
   <source>craves</source>
   <extracomment>a verb before a label, at a friend’s seat</extracomment>
   <translation>quiere</translation>
  </message>
  <message>
   <source>craves flavor and vibe</source>
   <extracomment>meaning of fancy</extracomment>
   <translation>quiere sabor y ambiente</translation>
  </message>
  <message>
   <source>craves low prices and coziness</source>
   <extracomment>meaning of homely</extracomment>
   <translation>quiere precios bajos y un lugar acogedor</translation>
  </message>
  <message>
   <source>craves spice and speed</source>
   <extracomment>meaning of street</extracomment>
   <translation>quiere picante y rapidez</translation>
  </message>
  <message>
   <source>craves spice, low prices and speed</source>
   <extracomment>meaning of street-stall</extracomment>
   <translation>quiere picante, precios bajos y rapidez</translation>
  </message>
  <message>
   <source>craves vibe and coziness</source>
   <extracomment>meaning of upscale</extracomment>
   <translation>quiere ambiente y un lugar acogedor</translation>
  </message>
  <message>
   <source>decoder</source>
   <extracomment>a noun, as in Query …</extracomment>
   <translation>Decodificador</translation>
  </message>
  <message>
   <source>details on cheap, tasty food</source>
   <extracomment>meaning of info-budget</extracomment>
   <translation>detalles de comida barata y sabrosa</translation>
  </message>
  <message>
   <source>details on cozy places with vibe</source>
   <extracomment>meaning of info-upscale</extracomment>
   <translation>detalles de lugares acogedores con ambiente</translation>
  </message>
  <message>
   <source>details on spicy, fast food</source>
   <extracomment>meaning of info-sichuan</extracomment>
   <translation>detalles de comida picante y rápida</translation>
  </message>
  <message>
   <source>each word on its own</source>
   <extracomment>story, x</extracomment>
   <translation>cada palabra por sí sola</translation>
  </message>
  <message>
   <source>each word’s row of the embeddings</source>
   <extracomment>story, x</extracomment>
   <translation>la fila de cada palabra en los embeddings</translation>
  </message>
  <message>
   <source>ends up mostly about</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>termina tratando sobre todo de</translation>
  </message>
  <message>
   <source>ends up with most on</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>termina con más</translation>
  </message>
  <message>
   <source>evening</source>
   <extracomment>a noun, as in Add …</extracomment>
   <translation>noche</translation>
  </message>
  <message>
   <source>has most to share on</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>aporta sobre todo</translation>
  </message>
  <message>
   <source>has to do with money</source>
   <extracomment>meaning of finance</extracomment>
   <translation>tiene que ver con la electricidad</translation>
  </message>
  <message>
   <source>has to do with water</source>
   <extracomment>meaning of water</extracomment>
   <translation>tiene que ver con el agua</translation>
  </message>
  <message>
   <source>how well a craving meets knowledge</source>
   <extracomment>story, scores</extracomment>
   <translation>cuánto encajan antojo y conocimiento</translation>
  </message>
  <message>
   <source>how well a place meets a craving</source>
   <extracomment>story, scores</extracomment>
   <translation>cuánto encajan lugar y antojo</translation>
  </message>
  <message>
   <source>is a clear sign of money</source>
   <extracomment>meaning of finance-clue</extracomment>
   <translation>es señal clara de electricidad</translation>
  </message>
  <message>
   <source>is a clear sign of water</source>
   <extracomment>meaning of water-clue</extracomment>
   <translation>es señal clara de agua</translation>
  </message>
  <message>
   <source>is a comfortable place</source>
   <extracomment>meaning of is-homely</extracomment>
   <translation>es un lugar cómodo</translation>
  </message>
  <message>
   <source>is a stylish place</source>
   <extracomment>meaning of is-fancy</extracomment>
   <translation>es un lugar con estilo</translation>
  </message>
  <message>
   <source>is drawn most to</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>se inclina más por</translation>
  </message>
  <message>
   <source>is strongest on</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>destaca en</translation>
  </message>
  <message>
   <source>knows</source>
   <extracomment>a verb before a label, at a friend’s seat</extracomment>
   <translation>conoce</translation>
  </message>
  <message>
   <source>knows cozy, tasty places with vibe</source>
   <extracomment>meaning of knows-upscale-flavor</extracomment>
   <translation>conoce lugares acogedores, con sabor y ambiente</translation>
  </message>
  <message>
   <source>knows spicy, cheap, fast places</source>
   <extracomment>meaning of knows-street-stall</extracomment>
   <translation>conoce lugares de comida picante, barata y rápida</translation>
  </message>
  <message>
   <source>listens most to</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>escucha sobre todo a</translation>
  </message>
  <message>
   <source>looks for a noun</source>
   <extracomment>meaning of seeks-noun</extracomment>
   <translation>busca un sustantivo</translation>
  </message>
  <message>
   <source>looks for a word near the start</source>
   <extracomment>meaning of seeks-early</extracomment>
   <translation>busca una palabra cerca del inicio</translation>
  </message>
  <message>
   <source>looks for words about money</source>
   <extracomment>meaning of asks-finance</extracomment>
   <translation>busca palabras sobre electricidad</translation>
  </message>
  <message>
   <source>looks for words about water</source>
   <extracomment>meaning of asks-water</extracomment>
   <translation>busca palabras sobre agua</translation>
  </message>
  <message>
   <source>looks most at</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>mira sobre todo a</translation>
  </message>
  <message>
   <source>meaning in context</source>
   <extracomment>story, output</extracomment>
   <translation>significado en contexto</translation>
  </message>
  <message>
   <source>meaning on its own</source>
   <extracomment>story, v</extracomment>
   <translation>significado aislado</translation>
  </message>
  <message>
   <source>mostly craves</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>tiene más antojo de</translation>
  </message>
  <message>
   <source>mostly wants</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end, with no word of a meal</extracomment>
   <translation>quiere sobre todo</translation>
  </message>
  <message>
   <source>names an animal or a human</source>
   <extracomment>meaning of is-noun</extracomment>
   <translation>nombra a un animal o a un humano</translation>
  </message>
  <message>
   <source>needs context to be understood</source>
   <extracomment>meaning of vague</extracomment>
   <translation>necesita contexto para entenderse</translation>
  </message>
  <message>
   <source>person</source>
   <extracomment>a noun, as in Add …</extracomment>
   <translation>persona</translation>
  </message>
  <message>
   <source>person (query)</source>
   <extracomment>story, axis:queries</extracomment>
   <translation>persona (consulta)</translation>
  </message>
  <message>
   <source>random numbers</source>
   <extracomment>story, k</extracomment>
   <translation>números aleatorios</translation>
  </message>
  <message>
   <source>restaurant</source>
   <extracomment>story, context_token</extracomment>
   <translation>restaurante</translation>
  </message>
  <message>
   <source>restaurant (key)</source>
   <extracomment>story, axis:keys</extracomment>
   <translation>restaurante (clave)</translation>
  </message>
  <message>
   <source>serves hot street food</source>
   <extracomment>meaning of is-street</extracomment>
   <translation>sirve comida callejera picante</translation>
  </message>
  <message>
   <source>stands near the start</source>
   <extracomment>meaning of is-early</extracomment>
   <translation>está cerca del inicio</translation>
  </message>
  <message>
   <source>the clues each gives</source>
   <extracomment>story, k</extracomment>
   <translation>las pistas que da cada una</translation>
  </message>
  <message>
   <source>the clues each looks for</source>
   <extracomment>story, q</extracomment>
   <translation>las pistas que busca cada una</translation>
  </message>
  <message>
   <source>the cost to expect</source>
   <extracomment>story, output</extracomment>
   <translation>el costo esperado</translation>
  </message>
  <message>
   <source>the encoder’s result</source>
   <extracomment>story, context</extracomment>
   <translation>el resultado del codificador</translation>
  </message>
  <message>
   <source>the price of a meal</source>
   <extracomment>meaning of bill</extracomment>
   <translation>el precio de una comida</translation>
  </message>
  <message>
   <source>the stream into this layer</source>
   <extracomment>story, x</extracomment>
   <translation>el flujo que entra en esta capa</translation>
  </message>
  <message>
   <source>the wait for a meal</source>
   <extracomment>meaning of minutes</extracomment>
   <translation>la espera por la comida</translation>
  </message>
  <message>
   <source>trait</source>
   <extracomment>a noun, as in Add …</extracomment>
   <translation>rasgo</translation>
  </message>
  <message>
   <source>unused by the words, so it holds only position</source>
   <extracomment>meaning of free-a</extracomment>
   <translation>las palabras no lo usan, así que solo lleva la posición</translation>
  </message>
  <message>
   <source>what a visit costs</source>
   <extracomment>story, v</extracomment>
   <translation>lo que cuesta una visita</translation>
  </message>
  <message>
   <source>what am I craving?</source>
   <extracomment>story, w_q</extracomment>
   <translation>¿qué antojo tengo?</translation>
  </message>
  <message>
   <source>what can I pass on?</source>
   <extracomment>story, w_v</extracomment>
   <translation>¿qué puedo contar?</translation>
  </message>
  <message>
   <source>what do I know about?</source>
   <extracomment>story, w_k</extracomment>
   <translation>¿qué conozco?</translation>
  </message>
  <message>
   <source>what each can share</source>
   <extracomment>story, v</extracomment>
   <translation>lo que puede contar cada uno</translation>
  </message>
  <message>
   <source>what each craves</source>
   <extracomment>story, q</extracomment>
   <translation>el antojo de cada uno</translation>
  </message>
  <message>
   <source>what each knows about</source>
   <extracomment>story, k</extracomment>
   <translation>lo que conoce cada uno</translation>
  </message>
  <message>
   <source>what each person likes</source>
   <extracomment>story, x</extracomment>
   <translation>los gustos de cada persona</translation>
  </message>
  <message>
   <source>what each place offers</source>
   <extracomment>story, k</extracomment>
   <translation>lo que ofrece cada lugar</translation>
  </message>
  <message>
   <source>what each restaurant is like</source>
   <extracomment>story, context</extracomment>
   <translation>cómo es cada restaurante</translation>
  </message>
  <message>
   <source>what kind of being it is</source>
   <extracomment>story, v</extracomment>
   <translation>qué clase de ser es</translation>
  </message>
  <message>
   <source>where each would go</source>
   <extracomment>story, weights</extracomment>
   <translation>adónde iría cada uno</translation>
  </message>
  <message>
   <source>which word looks at which</source>
   <extracomment>story, weights</extracomment>
   <translation>qué palabra mira a cuál</translation>
  </message>
  <message>
   <source>who is doing it</source>
   <extracomment>story, output</extracomment>
   <translation>quién lo hace</translation>
  </message>
  <message>
   <source>who listens to whom</source>
   <extracomment>story, weights</extracomment>
   <translation>quién escucha a quién</translation>
  </message>
  <message>
   <source>word</source>
   <extracomment>a noun, as in Add …</extracomment>
   <translation>palabra</translation>
  </message>
  <message>
   <source>{Alex} and {Sam} like the same things. {Alex} sits next to {Emma}, and {Sam} two seats away. Whom does {Emma} hear more?</source>
   <extracomment>caption</extracomment>
   <translation>{Alex} y {Sam} tienen los mismos gustos. {Alex} se sienta junto a {Emma}, y {Sam}, a dos asientos. ¿A quién escucha más {Emma}?</translation>
  </message>
  <message>
   <source>{Alex} gets {weights[Emma,Alex]:%} and {Daniel} {weights[Emma,Daniel]:%}, and {Emma} keeps {weights[Emma,Emma]:%}. This is softmax, and the shares are the attention weights, A.</source>
   <extracomment>answer</extracomment>
   <translation>{Alex} recibe un {weights[Emma,Alex]:%}, {Daniel} un {weights[Emma,Daniel]:%} y {Emma} se queda con un {weights[Emma,Emma]:%}. Esto es softmax, y las partes son los pesos de atención, A.</translation>
  </message>
  <message>
   <source>{Alex} gets {weights[Emma,Alex]:%} and {Sam} {weights[Emma,Sam]:%}. {if positions = none | Attention alone knows nothing of seats.}</source>
   <extracomment>answer</extracomment>
   <translation>{Alex} recibe un {weights[Emma,Alex]:%} y {Sam} un {weights[Emma,Sam]:%}. {if positions = none | La atención, por sí sola, no sabe de asientos.}</translation>
  </message>
  <message>
   <source>{Alex} gets {weights[Emma,Alex]:%}. {if masked weights[Emma,Alex] = 1 | That is the mask’s doing, not the score’s. | {if scores[Emma,Alex]:1 = 0 | Raising e to zero gives one, so a zero score takes its share like any other. | A zero score would take a share too: raising e to zero gives one.}}</source>
   <extracomment>answer</extracomment>
   <translation>{Alex} recibe un {weights[Emma,Alex]:%}. {if masked weights[Emma,Alex] = 1 | Se debe a la máscara, no a la puntuación. | {if scores[Emma,Alex]:1 = 0 | Elevar e a cero da uno, así que una puntuación de cero se lleva su parte como cualquier otra. | Una puntuación de cero también se llevaría su parte: elevar e a cero da uno.}}</translation>
  </message>
  <message>
   <source>{Alex} gives {Emma} {weights[Alex,Emma]:%}, and keeps {weights[Alex,Alex]:%}. Attention need not be mutual.</source>
   <extracomment>answer</extracomment>
   <translation>{Alex} da un {weights[Alex,Emma]:%} a {Emma} y se queda con un {weights[Alex,Alex]:%}. La atención no tiene por qué ser mutua.</translation>
  </message>
  <message>
   <source>{Alex} speaks up, with {x[Alex,spicy]} for “{name x[*,spicy]}”. {if norms = off | With the norms off, | With the norms on,} {Emma} gives {Alex} {weights[Emma,Alex]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>{Alex} alza la voz, con {x[Alex,spicy]} en «{name x[*,spicy]}». {if norms = off | Sin normalización, | Con normalización,} {Emma} da un {weights[Emma,Alex]:%} a {Alex}.</translation>
  </message>
  <message>
   <source>{Alex} {if masked weights[Alex,Emma] = 1 and masked weights[Alex,Daniel] = 1 | cannot hear {Emma} or {Daniel}, and} keeps {weights[Alex,Alex]:%}. {Emma} gives {Alex} {weights[Emma,Alex]:%}. {if masked weights[Daniel,*] = 0 | {Daniel} hears everyone.}</source>
   <extracomment>answer</extracomment>
   <translation>{Alex} {if masked weights[Alex,Emma] = 1 and masked weights[Alex,Daniel] = 1 | no puede oír a {Emma} ni a {Daniel}, y} se queda con un {weights[Alex,Alex]:%}. {Emma} da un {weights[Emma,Alex]:%} a {Alex}. {if masked weights[Daniel,*] = 0 | {Daniel} oye a todos.}</translation>
  </message>
  <message>
   <source>{Alex}’s numbers are five times what they were. Large numbers make long keys, and long keys win. A stream that is added to in every layer grows in just this way.</source>
   <extracomment>notes</extracomment>
   <translation>Los números de {Alex} son cinco veces los de antes. Números grandes dan claves largas, y las claves largas ganan. Un flujo al que cada capa suma algo crece justo así.</translation>
  </message>
  <message>
   <source>{Emma} gives {Alex} {weights[Emma,Alex]:%}. Must {Alex} give {Emma} the same?</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} da un {weights[Emma,Alex]:%} a {Alex}. ¿Debe {Alex} dar lo mismo a {Emma}?</translation>
  </message>
  <message>
   <source>{Emma} has a query that averages two friends. Change only the length of {Alex}’s key, until the weight for {Alex} meets the target.</source>
   <extracomment>caption</extracomment>
   <translation>La consulta de {Emma} promedia a dos amigos. Cambia solo la longitud de la clave de {Alex} hasta que el peso de {Alex} alcance la meta.</translation>
  </message>
  <message>
   <source>{Emma} listens most to {top weights[Emma,*]}, with {max weights[Emma,*]:%}. But nobody has voted yet. What becomes of the blend on {Emma}’s plate?</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} escucha sobre todo a {top weights[Emma,*]}, con un {max weights[Emma,*]:%}. Pero nadie ha votado aún. ¿Qué pasa con la mezcla del plato de {Emma}?</translation>
  </message>
  <message>
   <source>{Emma} now rates “{name x[*,lively]}” at {x[Emma,lively]:1} and “{name x[*,quiet]}” at {x[Emma,quiet]:1}, and turns to {top weights[Emma,*]@2} on mood. A head ignores traits its matrices do not read.</source>
   <extracomment>caption</extracomment>
   <translation>Ahora {Emma} da {x[Emma,lively]:1} a «{name x[*,lively]}» y {x[Emma,quiet]:1} a «{name x[*,quiet]}», y recurre a {top weights[Emma,*]@2} para la atmósfera. Una cabeza ignora los rasgos que sus matrices no leen.</translation>
  </message>
  <message>
   <source>{Emma} now rates “{name x[*,spicy]}” at {x[Emma,spicy]:1} and “{name x[*,fast]}” at {x[Emma,fast]:1}, and is drawn most to: {top weights[Emma,*]}. One person’s craving never moves another’s plate.</source>
   <extracomment>caption</extracomment>
   <translation>Ahora {Emma} da {x[Emma,spicy]:1} a «{name x[*,spicy]}» y {x[Emma,fast]:1} a «{name x[*,fast]}», y prefiere: {top weights[Emma,*]}. El antojo de una persona nunca cambia el plato de otra.</translation>
  </message>
  <message>
   <source>{Emma} turns to {top weights[Emma,*]@1} on price, and to {top weights[Emma,*]@2} on mood. Each head has a whole portion of attention to share out.</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} recurre a {top weights[Emma,*]@1} para el precio y a {top weights[Emma,*]@2} para la atmósfera. Cada cabeza tiene una ración entera de atención para repartir.</translation>
  </message>
  <message>
   <source>{Emma}’s numbers X flow on as a stream. Attention reads it, rescaled by a norm. Its blend, turned back into traits, is Combined. Where does it go?</source>
   <extracomment>caption</extracomment>
   <translation>Los números X de {Emma} avanzan como un flujo. La atención lo lee, ya normalizado. Su mezcla, convertida de nuevo en rasgos, es «Combinada». ¿Adónde va?</translation>
  </message>
  <message>
   <source>{Emma}’s output has {output[Emma,info-sichuan]} on {name v[*,info-sichuan]}. The friends are about to change seats. Will {Emma} end up with something else?</source>
   <extracomment>caption</extracomment>
   <translation>La salida de {Emma} tiene {output[Emma,info-sichuan]} en {name v[*,info-sichuan]}. Los amigos van a cambiar de asiento. ¿Terminará {Emma} con otra cosa?</translation>
  </message>
  <message>
   <source>{Emma}’s output has {output[Emma,info-sichuan]} on {name v[*,info-sichuan]}. {if mask != causal and positions = none | Rows and columns move with their owners, and no number changes. | Positions and a causal mask go by seat. Without them, no number would change.}</source>
   <extracomment>caption</extracomment>
   <translation>La salida de {Emma} tiene {output[Emma,info-sichuan]} en {name v[*,info-sichuan]}. {if mask != causal and positions = none | Filas y columnas se mueven con sus dueños, y ningún número cambia. | Las posiciones y la máscara causal van por asiento. Sin ellas, ningún número cambiaría.}</translation>
  </message>
  <message>
   <source>{Emma}’s query meets {Alex}’s key, in another dot product. The ᵀ turns the keys on their side, so that one product holds all the scores, S.</source>
   <extracomment>caption</extracomment>
   <translation>La consulta de {Emma} se compara con la clave de {Alex} en otro producto escalar. La ᵀ cambia filas por columnas en las claves, y así un solo producto da todas las puntuaciones, S.</translation>
  </message>
  <message>
   <source>{Emma}’s query need not change at all: the trait feeds {Alex}’s key. Pulling an arrow moves that person’s traits by as little as will get it there.</source>
   <extracomment>notes</extracomment>
   <translation>No hace falta que cambie la consulta de {Emma}: el rasgo influye en la clave de {Alex}. Al mover una flecha, los rasgos de esa persona cambian lo mínimo para llevarla hasta allí.</translation>
  </message>
  <message>
   <source>{Emma}’s query scores {scores[Emma,Emma]:1} with {Emma}’s key, and {scores[Emma,Alex]:1} with {Alex}’s. {if scores[Emma,Alex]:1 &gt; scores[Emma,Emma] | Another’s key wins: length counts as well as direction. | Another’s key could win: length counts as well as direction.}</source>
   <extracomment>caption</extracomment>
   <translation>La consulta de {Emma} obtiene {scores[Emma,Emma]:1} con su propia clave y {scores[Emma,Alex]:1} con la de {Alex}. {if scores[Emma,Alex]:1 &gt; scores[Emma,Emma] | Gana una clave ajena: cuenta la longitud, además de la dirección. | Podría ganar una clave ajena: cuenta la longitud, además de la dirección.}</translation>
  </message>
  <message>
   <source>{Emma}’s traits meet the column for “{name q[*,street-stall]}”. We multiply each pair, then add. Will the sum be large?</source>
   <extracomment>caption, with no word of a meal</extracomment>
   <translation>Los rasgos de {Emma} se cruzan con la columna de «{name q[*,street-stall]}». Multiplicamos cada par y sumamos. ¿Será grande la suma?</translation>
  </message>
  <message>
   <source>{Emma}’s traits meet the recipe for “{name q[*,street-stall]}”. We multiply each pair, then add. Will the sum be large?</source>
   <extracomment>caption</extracomment>
   <translation>Los rasgos de {Emma} se cruzan con la receta de «{name q[*,street-stall]}». Multiplicamos cada par y sumamos. ¿Será grande la suma?</translation>
  </message>
  <message>
   <source>{Sam} is the last to come. How many of the weights must be computed now, and how many keys?</source>
   <extracomment>caption</extracomment>
   <translation>{Sam} llega al final. ¿Cuántos pesos hay que calcular ahora, y cuántas claves?</translation>
  </message>
  <message>
   <source>{if attention = off | With attention off, {Emma} hears nobody. | Attention is on again.} Which place will {Emma} vote for?</source>
   <extracomment>caption</extracomment>
   <translation>{if attention = off | Sin la atención, {Emma} no oye a nadie. | La atención vuelve a estar activa.} ¿Por qué lugar votará {Emma}?</translation>
  </message>
  <message>
   <source>{if feed_forward = off | With the feed-forward step off, the news arrives, but nobody draws a conclusion. | The step is on again.} {Emma} gives “{name x[*,noodles]}” {block_output[Emma,noodles]} and “{name x[*,cafe]}” {block_output[Emma,cafe]}.</source>
   <extracomment>caption</extracomment>
   <translation>{if feed_forward = off | Sin la red feed-forward, las noticias llegan, pero nadie saca conclusiones. | La red vuelve a estar activa.} {Emma} da {block_output[Emma,noodles]} a «{name x[*,noodles]}» y {block_output[Emma,cafe]} a «{name x[*,cafe]}».</translation>
  </message>
  <message>
   <source>{if mask != causal and positions = none | New seats only reorder the result | Here the seats can matter}</source>
   <extracomment>title</extracomment>
   <translation>{if mask != causal and positions = none | Cambiar de asiento solo reordena el resultado | Aquí los asientos pueden importar}</translation>
  </message>
  <message>
   <source>{if mask = causal and masked weights[*,#1] = 0 and weights[#10,#1]:% &gt; 50% | Every token can see the first, so the spare weight rests there.} Heavy weight on the first token does not mean that the word matters. Compare its row of V with the others.</source>
   <extracomment>notes</extracomment>
   <translation>{if mask = causal and masked weights[*,#1] = 0 and weights[#10,#1]:% &gt; 50% | Todos los tokens ven el primero, así que el peso sobrante va a parar ahí.} Que el primer token tenga mucho peso no significa que esa palabra importe. Compara su fila de V con las demás.</translation>
  </message>
  <message>
   <source>{if mask = causal | Now the order matters | Does the order matter?}</source>
   <extracomment>title</extracomment>
   <translation>{if mask = causal | Ahora el orden importa | ¿Importa el orden?}</translation>
  </message>
  <message>
   <source>{if mask = none | So far, everyone hears everyone | Who may hear whom?}</source>
   <extracomment>title</extracomment>
   <translation>{if mask = none | Hasta ahora, todos oyen a todos | ¿Quién puede oír a quién?}</translation>
  </message>
  <message>
   <source>{if mask = none | We remove the mask, so each “{#2}” hears both sentences. | Suppose each “{#2}” could hear both sentences.} Can attention still tell them apart?</source>
   <extracomment>caption</extracomment>
   <translation>{if mask = none | Quitamos la máscara, así que cada «{#2}» oye las dos frases. | Supón que cada «{#2}» pudiera oír las dos frases.} ¿Puede la atención seguir distinguiéndolas?</translation>
  </message>
  <message>
   <source>{if mask = none | Without the mask, {Alex} should give {Sam} {weights[Alex,Sam]:%}. But {Sam} was not there when {Alex}’s row was computed. | A mask is on again.}</source>
   <extracomment>caption</extracomment>
   <translation>{if mask = none | Sin la máscara, {Alex} debería dar un {weights[Alex,Sam]:%} a {Sam}. Pero {Sam} no estaba cuando se calculó la fila de {Alex}. | Vuelve a haber una máscara.}</translation>
  </message>
  <message>
   <source>{if mask = none | {Alex}’s scaled score for {Emma} is {scaled[Alex,Emma]:1}, against a best of {max scaled[Alex,*]:1}. {Emma}’s for {Alex} is {scaled[Emma,Alex]:1}, against a best of {max scaled[Emma,*]:1}. A share depends on the rivals. | {Alex} gives {Emma} {weights[Alex,Emma]:%} and {Emma} gives {Alex} {weights[Emma,Alex]:%}. Each share depends on the rivals that the mask leaves.}</source>
   <extracomment>caption</extracomment>
   <translation>{if mask = none | {Alex} da a {Emma} una puntuación escalada de {scaled[Alex,Emma]:1}, frente a un máximo de {max scaled[Alex,*]:1}. {Emma} da a {Alex} {scaled[Emma,Alex]:1}, frente a {max scaled[Emma,*]:1}. Cada parte depende de los rivales. | {Alex} da un {weights[Alex,Emma]:%} a {Emma}, y {Emma}, un {weights[Emma,Alex]:%} a {Alex}. Cada parte depende de los rivales que deja la máscara.}</translation>
  </message>
  <message>
   <source>{if masked weights[#2,#4] = 1 and masked weights[#2,#5] = 1 and masked weights[#2,#6] = 1 and masked weights[#4,#1] = 1 and masked weights[#4,#2] = 1 and masked weights[#4,#3] = 1 | A mask keeps each from the other sentence.} {if masked weights[#2,#4] = 1 and masked weights[#2,#5] = 1 and masked weights[#2,#6] = 1 and masked weights[#4,#1] = 1 and masked weights[#4,#2] = 1 and masked weights[#4,#3] = 1 and q[#2,asks-water] = q[#4,asks-water] and q[#2,asks-finance] = q[#4,asks-finance] | The same query now meets different neighbours.} Where will the attention go?</source>
   <extracomment>caption</extracomment>
   <translation>{if masked weights[#2,#4] = 1 and masked weights[#2,#5] = 1 and masked weights[#2,#6] = 1 and masked weights[#4,#1] = 1 and masked weights[#4,#2] = 1 and masked weights[#4,#3] = 1 | Una máscara aísla a cada una de la otra frase.} {if masked weights[#2,#4] = 1 and masked weights[#2,#5] = 1 and masked weights[#2,#6] = 1 and masked weights[#4,#1] = 1 and masked weights[#4,#2] = 1 and masked weights[#4,#3] = 1 and q[#2,asks-water] = q[#4,asks-water] and q[#2,asks-finance] = q[#4,asks-finance] | La misma consulta encuentra ahora vecinas distintas.} ¿Adónde irá la atención?</translation>
  </message>
  <message>
   <source>{if masked weights[Alex,Daniel] = 1 and masked weights[Emma,Daniel] = 1 | The future cannot change the past | A change reaches whoever hears it}</source>
   <extracomment>title</extracomment>
   <translation>{if masked weights[Alex,Daniel] = 1 and masked weights[Emma,Daniel] = 1 | El futuro no puede cambiar el pasado | Un cambio llega a quien lo oye}</translation>
  </message>
  <message>
   <source>{if masked weights[Alex,Daniel] = 1 and masked weights[Emma,Daniel] = 1 | The mask keeps all that {Daniel} says from {Alex} and {Emma}. No change to {Daniel} can move their outputs. | Whoever may hear {Daniel} can be moved. A causal mask shields only those who spoke earlier.}</source>
   <extracomment>caption</extracomment>
   <translation>{if masked weights[Alex,Daniel] = 1 and masked weights[Emma,Daniel] = 1 | La máscara oculta a {Alex} y {Emma} todo lo que dice {Daniel}. Ningún cambio en {Daniel} puede mover sus salidas. | Quien pueda oír a {Daniel} puede cambiar. Una máscara causal solo protege a quienes hablaron antes.}</translation>
  </message>
  <message>
   <source>{if masked weights[Emma,*] = 0 | {if scores[Emma,Emma] &lt; max scores[Emma,*] | No. {Emma} keeps {weights[Emma,Emma]:%}, and someone else gets more. | Here nobody gets more: {Emma} keeps {weights[Emma,Emma]:%}. But it need not be so.} | {Emma} keeps {weights[Emma,Emma]:%}, after the mask.} No rule favours your own key.</source>
   <extracomment>answer</extracomment>
   <translation>{if masked weights[Emma,*] = 0 | {if scores[Emma,Emma] &lt; max scores[Emma,*] | No. {Emma} se queda con un {weights[Emma,Emma]:%}, y otra persona recibe más. | Aquí nadie recibe más: {Emma} se queda con un {weights[Emma,Emma]:%}. Pero no tiene por qué ser así.} | {Emma} se queda con un {weights[Emma,Emma]:%}, tras la máscara.} Ninguna regla favorece a la clave propia.</translation>
  </message>
  <message>
   <source>{if max k[Alex,*] = 0 and min k[Alex,*] = 0 | We retune the key matrix until {Alex}’s key is zero, so {Emma}’s score for {Alex} is {scores[Emma,Alex]:1}. | With a retuned key matrix, {Emma}’s score for {Alex} is {scores[Emma,Alex]:1}.} How much attention does {Alex} get?</source>
   <extracomment>caption</extracomment>
   <translation>{if max k[Alex,*] = 0 and min k[Alex,*] = 0 | Ajustamos la matriz de claves hasta que la clave de {Alex} es cero, así que {Emma} le da una puntuación de {scores[Emma,Alex]:1}. | Con otra matriz de claves, {Emma} da a {Alex} una puntuación de {scores[Emma,Alex]:1}.} ¿Cuánta atención recibe {Alex}?</translation>
  </message>
  <message>
   <source>{if max w_k[price,*] = 0 and min w_k[price,*] = 0 and max w_k[wait,*] = 0 and min w_k[wait,*] = 0 | “{name context[*,price]}” and “{name context[*,wait]}” count for nothing in these keys. They are kept for the values.} Ask the room to pair each person with a place.</source>
   <extracomment>notes</extracomment>
   <translation>{if max w_k[price,*] = 0 and min w_k[price,*] = 0 and max w_k[wait,*] = 0 and min w_k[wait,*] = 0 | «{name context[*,price]}» y «{name context[*,wait]}» no cuentan en estas claves. Se reservan para los valores.} Pide a la clase que empareje a cada persona con un lugar.</translation>
  </message>
  <message>
   <source>{if max weights@1:% &lt; 80% and max weights@2:% &lt; 80% and max weights@3:% &lt; 80% | Soft at every width | How sharp is each head now?}</source>
   <extracomment>title</extracomment>
   <translation>{if max weights@1:% &lt; 80% and max weights@2:% &lt; 80% and max weights@3:% &lt; 80% | Suave en cualquier dimensión | ¿Cuánto se concentra ahora cada cabeza?}</translation>
  </message>
  <message>
   <source>{if max weights@1:% &gt; max weights@2 and max weights@2:% &gt; max weights@3 | Wider keys, sharper weights | How sharp is each head?}</source>
   <extracomment>title</extracomment>
   <translation>{if max weights@1:% &gt; max weights@2 and max weights@2:% &gt; max weights@3 | A más dimensión, pesos más concentrados | ¿Cuánto se concentra cada cabeza?}</translation>
  </message>
  <message>
   <source>{if min w_q[vague,*] &gt; 0 | Being “{name x[*,vague]}” adds to every part of the query.} The query of “{#2}” has {q[#2,asks-water]:1} on {name q[*,asks-water]} and {q[#2,asks-finance]:1} on {name q[*,asks-finance]}.</source>
   <extracomment>caption</extracomment>
   <translation>{if min w_q[vague,*] &gt; 0 | El rasgo «{name x[*,vague]}» suma en todas las componentes de la consulta.} La consulta de «{#2}» tiene {q[#2,asks-water]:1} en {name q[*,asks-water]} y {q[#2,asks-finance]:1} en {name q[*,asks-finance]}.</translation>
  </message>
  <message>
   <source>{if n = 10 and weights[#2,#1] &gt; 0.5 and weights[#3,#2] &gt; 0.5 and weights[#4,#3] &gt; 0.5 and weights[#5,#4] &gt; 0.5 and weights[#6,#5] &gt; 0.5 and weights[#7,#6] &gt; 0.5 and weights[#8,#7] &gt; 0.5 and weights[#9,#8] &gt; 0.5 and weights[#10,#9] &gt; 0.5 | A head that looks one back | Does this head look one back?}</source>
   <extracomment>title</extracomment>
   <translation>{if n = 10 and weights[#2,#1] &gt; 0.5 and weights[#3,#2] &gt; 0.5 and weights[#4,#3] &gt; 0.5 and weights[#5,#4] &gt; 0.5 and weights[#6,#5] &gt; 0.5 and weights[#7,#6] &gt; 0.5 and weights[#8,#7] &gt; 0.5 and weights[#9,#8] &gt; 0.5 and weights[#10,#9] &gt; 0.5 | Una cabeza que mira al anterior | ¿Mira esta cabeza al anterior?}</translation>
  </message>
  <message>
   <source>{if n = 3 | {Alex}, {Emma} and {Daniel} | The friends} must choose a restaurant. Each listens to the whole table, but not to everyone equally. Whom will {Emma} listen to most?</source>
   <extracomment>caption</extracomment>
   <translation>{if n = 3 | {Alex}, {Emma} y {Daniel} | Los amigos} deben elegir restaurante. Cada uno escucha a toda la mesa, pero no a todos por igual. ¿A quién hará más caso {Emma}?</translation>
  </message>
  <message>
   <source>{if n = 3 | {Alex}, {Emma} and {Daniel} | The friends} must make a choice together. Each listens to the whole table, but not to everyone equally. Whom will {Emma} listen to most?</source>
   <extracomment>caption, with no word of a meal</extracomment>
   <translation>{if n = 3 | {Alex}, {Emma} y {Daniel} | Los amigos} deben decidir juntos. Cada uno escucha a toda la mesa, pero no a todos por igual. ¿A quién hará más caso {Emma}?</translation>
  </message>
  <message>
   <source>{if positions != sinusoidal | Nothing. All arrows of a pair turn alike, so a score depends on how far apart two friends sit, and on which side, but not on where. | They change.}</source>
   <extracomment>answer</extracomment>
   <translation>{if positions != sinusoidal | Nada. Todas las flechas de un par giran igual, así que la puntuación depende de a qué distancia y de qué lado se sientan dos amigos, pero no de dónde. | Cambian.}</translation>
  </message>
  <message>
   <source>{if positions = none and mask != causal | The output of “{bites}” is exactly what it was.} Attention alone sees a bag of words.</source>
   <extracomment>notes</extracomment>
   <translation>{if positions = none and mask != causal | La salida de «{bites}» es exactamente la de antes.} La atención, por sí sola, ve una bolsa de palabras.</translation>
  </message>
  <message>
   <source>{if positions = sinusoidal | They do not: the seats themselves get into the scores. | With these positions they do.}</source>
   <extracomment>answer</extracomment>
   <translation>{if positions = sinusoidal | No: los propios asientos se cuelan en las puntuaciones. | Con estas posiciones, sí.}</translation>
  </message>
  <message>
   <source>{if residual = off | Without the residual, each result replaces the stream. | The residual is on again.} {Emma} came with {x[Emma,cheap]} for “{name x[*,cheap]}”, and leaves with {block_output[Emma,cheap]}.</source>
   <extracomment>caption</extracomment>
   <translation>{if residual = off | Sin la conexión residual, cada resultado sustituye al flujo. | La conexión residual vuelve a estar activa.} {Emma} llegó con {x[Emma,cheap]} en «{name x[*,cheap]}» y se va con {block_output[Emma,cheap]}.</translation>
  </message>
  <message>
   <source>{if scale = none | Here we skip the division, and | Here we divide by {divisor}, and} the largest weight is {max weights:%}. What would happen with hundreds of numbers in each key?</source>
   <extracomment>caption</extracomment>
   <translation>{if scale = none | Aquí no dividimos, y | Aquí dividimos por {divisor}, y} el mayor peso es del {max weights:%}. ¿Qué pasaría con cientos de números en cada clave?</translation>
  </message>
  <message>
   <source>{if scale = none | T5 does not divide its scores by $\sqrt{d_k}$.} In the tables, ␣ marks the space that a token starts with.</source>
   <extracomment>notes</extracomment>
   <translation>{if scale = none | T5 no divide sus puntuaciones por $\sqrt{d_k}$.} En las tablas, ␣ marca el espacio con el que empieza un token.</translation>
  </message>
  <message>
   <source>{if scale = none | Without | With} scaling, the largest weight is {max weights@1:%} with wide keys, {max weights@2:%} with medium keys and {max weights@3:%} with narrow keys.</source>
   <extracomment>caption</extracomment>
   <translation>{if scale = none | Sin | Con} escalado, el mayor peso es del {max weights@1:%} con dimensión alta, del {max weights@2:%} con media y del {max weights@3:%} con baja.</translation>
  </message>
  <message>
   <source>{if scores[Emma,Emma] &lt; scores[Emma,Alex] | Lower: | Here it scores} {scores[Emma,Emma]}. The length of a key counts as well as its direction, so you need not listen most to yourself.</source>
   <extracomment>answer</extracomment>
   <translation>{if scores[Emma,Emma] &lt; scores[Emma,Alex] | Menos: | Aquí obtiene} {scores[Emma,Emma]}. La longitud de una clave cuenta, y no solo su dirección: no tienes por qué escucharte más a ti que a los demás.</translation>
  </message>
  <message>
   <source>{if weights[#3,#8] &gt; weights[#3,#7] and weights[#4,#7] &gt; weights[#4,#8] | The lines cross | Do the lines cross?}</source>
   <extracomment>title</extracomment>
   <translation>{if weights[#3,#8] &gt; weights[#3,#7] and weights[#4,#7] &gt; weights[#4,#8] | Las líneas se cruzan | ¿Se cruzan las líneas?}</translation>
  </message>
  <message>
   <source>{if weights[Alex,Emma]:% != weights[Emma,Alex]:% | No. | They look alike here, but need not.} {Alex} gives {Emma} {weights[Alex,Emma]:%}, and {Emma} gives {Alex} {weights[Emma,Alex]:%}. Nothing makes the two equal.</source>
   <extracomment>answer</extracomment>
   <translation>{if weights[Alex,Emma]:% != weights[Emma,Alex]:% | No. | Aquí se parecen, pero no es obligatorio.} {Alex} da un {weights[Alex,Emma]:%} a {Emma}, y {Emma}, un {weights[Emma,Alex]:%} a {Alex}. Nada obliga a que coincidan.</translation>
  </message>
  <message>
   <source>{max weights[Alex,*]:%} goes to {top weights[Alex,*]}. {if masked weights[Alex,*] = 0 | {if max weights[Alex,*]:% &gt;= 90% | Chance alone gives one key nearly everything: softmax is saturated. | If one key took nearly everything, softmax would be called saturated.} | The mask has a hand in that. When scores alone give one key nearly everything, softmax is called saturated.}</source>
   <extracomment>answer</extracomment>
   <translation>Un {max weights[Alex,*]:%} va a {top weights[Alex,*]}. {if masked weights[Alex,*] = 0 | {if max weights[Alex,*]:% &gt;= 90% | Por puro azar, una clave se lo lleva casi todo: softmax está saturado. | Si una clave se lo llevara casi todo, diríamos que softmax está saturado.} | En eso influye la máscara. Cuando, solo por las puntuaciones, una clave se lo lleva casi todo, decimos que softmax está saturado.}</translation>
  </message>
  <message>
   <source>{moved most} moved most. Attention has not made the choice: it only mixes what the friends already know.</source>
   <extracomment>answer, with no word of a meal</extracomment>
   <translation>El mayor cambio es el de {moved most}. La atención no tomó la decisión: solo mezcla lo que los amigos ya saben.</translation>
  </message>
  <message>
   <source>{moved most} moved most. Attention has not picked a restaurant: it only mixes what the friends already know.</source>
   <extracomment>answer</extracomment>
   <translation>El mayor cambio es el de {moved most}. La atención no eligió restaurante: solo mezcla lo que los amigos ya saben.</translation>
  </message>
  <message>
   <source>{reading q[Emma,*]} Read each recipe of the matrix to see which traits it adds up.</source>
   <extracomment>notes</extracomment>
   <translation>{reading q[Emma,*]} Lee cada receta de la matriz para ver qué rasgos suma.</translation>
  </message>
  <message>
   <source>{top weights[Emma,*]}, with {max weights[Emma,*]:%}. A ribbon is as wide as the attention paid, and a disc fills with what was heard. Where do these shares come from?</source>
   <extracomment>answer, with no word of a meal</extracomment>
   <translation>A {top weights[Emma,*]}, con un {max weights[Emma,*]:%}. Cada cinta es tan ancha como la atención prestada, y el disco se llena con lo escuchado. ¿De dónde sale este reparto?</translation>
  </message>
  <message>
   <source>{top weights[Emma,*]}, with {max weights[Emma,*]:%}. A ribbon is as wide as the attention paid, and a plate fills with what was heard. Where do these shares come from?</source>
   <extracomment>answer</extracomment>
   <translation>A {top weights[Emma,*]}, con un {max weights[Emma,*]:%}. Cada cinta es tan ancha como la atención prestada, y el plato se llena con lo escuchado. ¿De dónde sale este reparto?</translation>
  </message>
  <message>
   <source>“{#1} {#2} {#3}{if n &gt; 3 | …}”</source>
   <extracomment>title</extracomment>
   <translation>«{#1} {#2} {#3}{if n &gt; 3 | …}»</translation>
  </message>
  <message>
   <source>“{#1} {#2} {#3}{if n &gt; 3 | …}”, {if positions = none | without | with} positions</source>
   <extracomment>title</extracomment>
   <translation>«{#1} {#2} {#3}{if n &gt; 3 | …}», {if positions = none | sin | con} posiciones</translation>
  </message>
  <message>
   <source>“{#1} {#2} {#3}{if n &gt; 3 | …}”{if positions = none and mask != causal | : the same to attention | : the nouns swap places}</source>
   <extracomment>title</extracomment>
   <translation>«{#1} {#2} {#3}{if n &gt; 3 | …}»{if positions = none and mask != causal | : igual para la atención | : los sustantivos se intercambian}</translation>
  </message>
  <message>
   <source>“{#1} {#2} {#3}” and “{#4} {#5} {#6}”. {if x[#2,water] = x[#4,water] and x[#2,finance] = x[#4,finance] and x[#2,vague] = x[#4,vague] | A word starts with the same embedding wherever it appears. | A model would start both with one embedding; here the rows differ.}</source>
   <extracomment>caption</extracomment>
   <translation>«{#1} {#2} {#3}» y «{#4} {#5} {#6}». {if x[#2,water] = x[#4,water] and x[#2,finance] = x[#4,finance] and x[#2,vague] = x[#4,vague] | Una palabra empieza con el mismo embedding dondequiera que aparezca. | Un modelo daría a las dos el mismo embedding inicial; aquí las filas difieren.}</translation>
  </message>
  <message>
   <source>“{#2}” asks for clues</source>
   <extracomment>title</extracomment>
   <translation>«{#2}» busca pistas</translation>
  </message>
  <message>
   <source>“{#4}” gives {weights[#4,#7]:%} to “{key #7}” and {weights[#4,#8]:%} to “{key #8}”. {if weights[#3,#8] &gt; weights[#3,#7] and weights[#4,#7] &gt; weights[#4,#8] | So “{#3} {#4}” crosses “{key #7} {key #8}”. No one gave T5 a rule of word order.}</source>
   <extracomment>caption</extracomment>
   <translation>«{#4}» da un {weights[#4,#7]:%} a «{key #7}» y un {weights[#4,#8]:%} a «{key #8}». {if weights[#3,#8] &gt; weights[#3,#7] and weights[#4,#7] &gt; weights[#4,#8] | Así, «{#3} {#4}» se cruza con «{key #7} {key #8}». Nadie dio a T5 una regla sobre el orden de las palabras.}</translation>
  </message>
  <message>
   <source>“{#5}” gives {weights[#5,#4]:%} to “{#4}”. {if n = 10 and weights[#2,#1] &gt; 0.5 and weights[#3,#2] &gt; 0.5 and weights[#4,#3] &gt; 0.5 and weights[#5,#4] &gt; 0.5 and weights[#6,#5] &gt; 0.5 and weights[#7,#6] &gt; 0.5 and weights[#8,#7] &gt; 0.5 and weights[#9,#8] &gt; 0.5 and weights[#10,#9] &gt; 0.5 | Every token after the first listens most to the one before. No one wrote that rule: training found it.}</source>
   <extracomment>caption</extracomment>
   <translation>«{#5}» da un {weights[#5,#4]:%} a «{#4}». {if n = 10 and weights[#2,#1] &gt; 0.5 and weights[#3,#2] &gt; 0.5 and weights[#4,#3] &gt; 0.5 and weights[#5,#4] &gt; 0.5 and weights[#6,#5] &gt; 0.5 and weights[#7,#6] &gt; 0.5 and weights[#8,#7] &gt; 0.5 and weights[#9,#8] &gt; 0.5 and weights[#10,#9] &gt; 0.5 | Salvo el primero, cada token escucha sobre todo al anterior. Nadie escribió esa regla: la halló el entrenamiento.}</translation>
  </message>
  <message>
   <source>“{bank}” takes {max weights[bank,*]:%} from “{top weights[bank,*]}”, and with it a meaning that it lacks alone. The arithmetic is what you have just done.</source>
   <extracomment>answer</extracomment>
   <translation>«{bank}» toma un {max weights[bank,*]:%} de «{top weights[bank,*]}» y, con ello, un sentido que sola no tiene: podría ser de agua o eléctrica. El cálculo es el que acabas de hacer.</translation>
  </message>
  <message>
   <source>“{bites}” gives {weights[bites,dog]:%} to “{dog}” and {weights[bites,man]:%} to “{man}”. If the nouns swap places, will its output change?</source>
   <extracomment>caption</extracomment>
   <translation>«{bites}» da un {weights[bites,dog]:%} a «{dog}» y un {weights[bites,man]:%} a «{man}». Si los sustantivos se intercambian, ¿cambiará su salida?</translation>
  </message>
  <message>
   <source>“{bites}” gives {weights[bites,dog]:%} to “{dog}” and {weights[bites,man]:%} to “{man}”. {if positions = none and mask != causal | Without positions, reordering the words only reorders the result. | Positions and a causal mask go by place, so the order can matter.}</source>
   <extracomment>caption</extracomment>
   <translation>«{bites}» da un {weights[bites,dog]:%} a «{dog}» y un {weights[bites,man]:%} a «{man}». {if positions = none and mask != causal | Sin posiciones, reordenar las palabras solo reordena el resultado. | Las posiciones y la máscara causal dependen del lugar, así que el orden puede importar.}</translation>
  </message>
  <message>
   <source>“{bites}” gives {weights[bites,dog]:%} to “{dog}” and {weights[bites,man]:%} to “{man}”. {if weights[bites,dog]:% &gt; weights[bites,man] | It takes “{dog}” for the biter. | {if weights[bites,man]:% &gt; weights[bites,dog] | It takes “{man}” for the biter. | It cannot tell which is the biter.}}</source>
   <extracomment>answer</extracomment>
   <translation>«{bites}» da un {weights[bites,dog]:%} a «{dog}» y un {weights[bites,man]:%} a «{man}». {if weights[bites,dog]:% &gt; weights[bites,man] | Entiende que quien muerde es «{dog}». | {if weights[bites,man]:% &gt; weights[bites,dog] | Entiende que quien muerde es «{man}». | No puede saber quién muerde.}}</translation>
  </message>
  <message>
   <source>“{bites}” gives {weights[bites,dog]:%} to “{dog}” and {weights[bites,man]:%} to “{man}”. {if weights[bites,dog]:% &gt; weights[bites,man] | It takes “{dog}” for the biter. | {if weights[bites,man]:% &gt; weights[bites,dog] | It takes “{man}” for the biter. | It cannot tell which is the biter.}} With positions, order can change the meaning.</source>
   <extracomment>answer</extracomment>
   <translation>«{bites}» da un {weights[bites,dog]:%} a «{dog}» y un {weights[bites,man]:%} a «{man}». {if weights[bites,dog]:% &gt; weights[bites,man] | Entiende que quien muerde es «{dog}». | {if weights[bites,man]:% &gt; weights[bites,dog] | Entiende que quien muerde es «{man}». | No puede saber quién muerde.}} Con posiciones, el orden puede cambiar el significado.</translation>
  </message>
  <message>
   <source>“{bites}” looks for a noun</source>
   <extracomment>title</extracomment>
   <translation>«{bites}» busca un sustantivo</translation>
  </message>
  <message>
   <source>“{name activated[*,#1]}” passes {activated[Emma,#1]}, “{name activated[*,#2]}” {activated[Emma,#2]} and “{name activated[*,#3]}” {activated[Emma,#3]}. That is written to F: {feed_forward[Emma,noodles]} for “{name x[*,noodles]}” and {feed_forward[Emma,cafe]} for “{name x[*,cafe]}”.</source>
   <extracomment>answer</extracomment>
   <translation>«{name activated[*,#1]}» deja pasar {activated[Emma,#1]}; «{name activated[*,#2]}», {activated[Emma,#2]}, y «{name activated[*,#3]}», {activated[Emma,#3]}. Eso se escribe en F: {feed_forward[Emma,noodles]} para «{name x[*,noodles]}» y {feed_forward[Emma,cafe]} para «{name x[*,cafe]}».</translation>
  </message>
  <message>
   <source>“{name probabilities[*,noodles]}” gets {probabilities[orders,noodles]:%}. It knows that a dish comes next, but cannot see whose.</source>
   <extracomment>answer</extracomment>
   <translation>«{name probabilities[*,noodles]}» recibe un {probabilities[orders,noodles]:%}. El modelo sabe que sigue un plato, pero no puede ver de quién.</translation>
  </message>
  <message>
   <source>“{name x[*,noodles]}” gets {block_output[Emma,noodles]} and “{name x[*,cafe]}” {block_output[Emma,cafe]}. The feed-forward step can only use what is in the stream.</source>
   <extracomment>answer</extracomment>
   <translation>«{name x[*,noodles]}» recibe {block_output[Emma,noodles]} y «{name x[*,cafe]}», {block_output[Emma,cafe]}. La red feed-forward solo puede usar lo que hay en el flujo.</translation>
  </message>
  <message>
   <source>“{name x[*,spicy]}” now counts {w_v[spicy,info-sichuan]:1} towards {name v[*,info-sichuan]}, and “{name x[*,fast]}” {w_v[fast,info-sichuan]:1}. The marks show what differs from the saved scene. Move any entry of the value matrix: the weights hold still.</source>
   <extracomment>notes</extracomment>
   <translation>Ahora «{name x[*,spicy]}» cuenta {w_v[spicy,info-sichuan]:1} para {name v[*,info-sichuan]}, y «{name x[*,fast]}», {w_v[fast,info-sichuan]:1}. Las marcas señalan lo que difiere de la escena guardada. Mueve cualquier elemento de la matriz de valores: los pesos no se inmutan.</translation>
  </message>
 </context>
</TS>
