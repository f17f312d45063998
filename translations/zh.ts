<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <context>
  <name>attention</name>
  <message>
   <source> for head %1</source>
   <extracomment>Follows a symbol in a formula.</extracomment>
   <translation>（头 %1）</translation>
  </message>
  <message>
   <source> from %1 more</source>
   <extracomment>Follows the total of the terms that a sum does not write out; there are at least two.</extracomment>
   <translation> 来自其余 %1 项</translation>
  </message>
  <message>
   <source> of each sentence</source>
   <translation>（每个句子）</translation>
  </message>
  <message>
   <source> of layer %1</source>
   <extracomment>Follows a symbol in a formula.</extracomment>
   <translation>（第 %1 层）</translation>
  </message>
  <message>
   <source> over each word’s places</source>
   <translation>（遍历该词出现的位置）</translation>
  </message>
  <message>
   <source>"%1"</source>
   <extracomment>Quotation marks around a name in a message.</extracomment>
   <translation>“%1”</translation>
  </message>
  <message numerus="yes">
   <source>"%1" has %n {beat|beats}</source>
   <translation>
    <numerusform>“%1”共有 %n 拍</numerusform>
   </translation>
  </message>
  <message>
   <source>"%1" has no motion of its own; these have: %2</source>
   <translation>“%1”没有自带的动画；有动画的是：%2</translation>
  </message>
  <message>
   <source>"%1" is not a finite number</source>
   <translation>“%1”不是有限数</translation>
  </message>
  <message>
   <source>"%1" is not the name of a .safetensors file in the same folder</source>
   <translation>“%1”不是同一文件夹中 .safetensors 文件的名称</translation>
  </message>
  <message>
   <source>"%1" must be a list of whole numbers, 0 or more</source>
   <translation>“%1”必须是非负整数的列表</translation>
  </message>
  <message>
   <source>"%1" must be a whole number from 1 to %2</source>
   <translation>“%1”必须是 1 到 %2 之间的整数</translation>
  </message>
  <message>
   <source>"%1" must be true or false</source>
   <translation>“%1”必须是 true 或 false</translation>
  </message>
  <message>
   <source>"data_offsets" must be a start and an end</source>
   <translation>"data_offsets" 必须是起点和终点</translation>
  </message>
  <message>
   <source>"precompiled_charsmap" is damaged</source>
   <translation>"precompiled_charsmap" 已损坏</translation>
  </message>
  <message>
   <source>"weight_map" must name 1 to %1 files</source>
   <translation>"weight_map" 必须列出 1 到 %1 个文件</translation>
  </message>
  <message>
   <source>%1 %2</source>
   <extracomment>A number and its unit, such as GB or billion.</extracomment>
   <translation>%1 %2</translation>
  </message>
  <message>
   <source>%1 %2 %3 (%4), narrowly.</source>
   <translation>%1 %2 %3（%4），但差距很小。</translation>
  </message>
  <message>
   <source>%1 %2 %3 (%4).</source>
   <translation>%1 %2 %3（%4）。</translation>
  </message>
  <message>
   <source>%1 %2 %3, level at %4 each.</source>
   <extracomment>%2 is a verb from the scene's story, such as "listens most to".</extracomment>
   <translation>%1 %2 %3，并列为 %4。</translation>
  </message>
  <message>
   <source>%1 %2 is required</source>
   <translation>必须提供 %1 %2</translation>
  </message>
  <message>
   <source>%1 (%2)</source>
   <translation>%1（%2）</translation>
  </message>
  <message>
   <source>%1 (seed %2)</source>
   <translation>%1（种子 %2）</translation>
  </message>
  <message>
   <source>%1 (the model’s own; or type yours)</source>
   <translation>%1（模型生成；也可自己输入）</translation>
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
   <translation>只看 %1。连线越粗，传递的量越大。</translation>
  </message>
  <message>
   <source>%1 and %2</source>
   <translation>%1 和 %2</translation>
  </message>
  <message>
   <source>%1 and %2 would both become %3; choose another input for one</source>
   <translation>%1 和 %2 都将成为 %3；请为其中一个另选输入</translation>
  </message>
  <message numerus="yes">
   <source>%1 and %n {more|more}</source>
   <translation>
    <numerusform>%1 及另外 %n 个</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 and %n {other|others}</source>
   <translation>
    <numerusform>%1 及另外 %n 个</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 answered another lesson, or this one with other numbers: %2</source>
   <translation>%1 作答的是另一门课程，或数值不同的本课程：%2</translation>
  </message>
  <message>
   <source>%1 arrived damaged: its checksum is wrong; try again</source>
   <translation>收到的 %1 已损坏：校验和不符；请重试</translation>
  </message>
  <message>
   <source>%1 arrives, and finds nothing in the cache to read.</source>
   <translation>%1 到来，缓存中没有可读的内容。</translation>
  </message>
  <message numerus="yes">
   <source>%1 arrives. The {key and value|keys and values} of %n earlier {token|tokens} are read, and not computed again.</source>
   <translation>
    <numerusform>%1 到来。直接读取前面 %n 个词元的键和值，不再重算。</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 arrives. With no causal mask, earlier tokens should hear later ones, so their results go stale.</source>
   <translation>%1 到来。没有因果掩码时，前面的词元本应听到后面的，所以它们的结果过时了。</translation>
  </message>
  <message>
   <source>%1 attends most to %2 (%3), narrowly.</source>
   <translation>%1 最关注 %2（%3），但差距很小。</translation>
  </message>
  <message>
   <source>%1 attends most to %2 (%3).</source>
   <translation>%1 最关注 %2（%3）。</translation>
  </message>
  <message>
   <source>%1 attends most to %2, level at %3 each.</source>
   <translation>%1 最关注 %2，并列为 %3。</translation>
  </message>
  <message>
   <source>%1 becomes %2, with %3 down and %4 across.</source>
   <translation>%1 成为 %2，纵向为%3，横向为%4。</translation>
  </message>
  <message>
   <source>%1 can be given only once</source>
   <translation>%1 只能指定一次</translation>
  </message>
  <message>
   <source>%1 can have q, k and v, or weights and biases, but not both</source>
   <translation>%1 可以有 q、k 和 v，或者有权重和偏置，但不能兼有</translation>
  </message>
  <message>
   <source>%1 cannot be left blank; the choices are %2</source>
   <translation>%1 不能留空；可选的有 %2</translation>
  </message>
  <message>
   <source>%1 cannot be loaded; %2</source>
   <translation>无法加载 %1；%2</translation>
  </message>
  <message>
   <source>%1 cannot be reached (%2); check the network, and any proxy or firewall</source>
   <translation>无法访问 %1（%2）；请检查网络、代理和防火墙</translation>
  </message>
  <message>
   <source>%1 cannot be unpacked: %2</source>
   <translation>%1 无法解压：%2</translation>
  </message>
  <message>
   <source>%1 cannot move: it is no input of the layer on show</source>
   <translation>%1 不可调：它不是当前层的输入</translation>
  </message>
  <message>
   <source>%1 does not accept HF_TOKEN; renew or unset it</source>
   <translation>%1 不接受 HF_TOKEN；请更新或取消设置</translation>
  </message>
  <message>
   <source>%1 does not predict next tokens, so it cannot write</source>
   <translation>%1 不预测下一个词元，因此无法生成文本</translation>
  </message>
  <message>
   <source>%1 does not read pairs of sentences</source>
   <translation>%1 不读取句子对</translation>
  </message>
  <message>
   <source>%1 entries in the matrices</source>
   <translation>%1 个矩阵元素</translation>
  </message>
  <message numerus="yes">
   <source>%1 features cannot be shared evenly among %n {head|heads}</source>
   <translation>
    <numerusform>%1 个特征无法平均分给 %n 个头</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 files (*.%2)</source>
   <translation>%1 文件 (*.%2)</translation>
  </message>
  <message>
   <source>%1 follows the array; paste one array, and no more</source>
   <translation>数组之后还有 %1；请只粘贴一个数组</translation>
  </message>
  <message>
   <source>%1 from %2</source>
   <extracomment>A share and whose it is, as an item of the list in "%1 takes %2."</extracomment>
   <translation>%2 的 %1</translation>
  </message>
  <message>
   <source>%1 from %2 to %3 of</source>
   <translation>从 %2 到 %3 %1，</translation>
  </message>
  <message>
   <source>%1 from the rest</source>
   <translation>其余的 %1</translation>
  </message>
  <message>
   <source>%1 gives %2 a fixed weight, so the mask cannot hide it; set that weight to 0 first</source>
   <translation>%1 给 %2 指定了固定权重，掩码无法屏蔽它；请先把该权重设为 0</translation>
  </message>
  <message>
   <source>%1 gives %2.</source>
   <translation>%1 关注 %2。</translation>
  </message>
  <message>
   <source>%1 gives q, k and v directly; to project instead, load x, w_q, w_k and w_v together</source>
   <translation>%1 直接给出 q、k 和 v；若要改用投影，请同时加载 x、w_q、w_k 和 w_v</translation>
  </message>
  <message>
   <source>%1 goes over one letter</source>
   <translation>%1 只能加在一个字母上</translation>
  </message>
  <message>
   <source>%1 has an even blend (%2 each).</source>
   <translation>%1 的各项很均衡（均为 %2）。</translation>
  </message>
  <message>
   <source>%1 has an even blend (%2 to %3).</source>
   <translation>%1 的各项很均衡（%2 到 %3）。</translation>
  </message>
  <message>
   <source>%1 has been removed</source>
   <translation>%1 已被删除</translation>
  </message>
  <message>
   <source>%1 has had too many requests (%2)</source>
   <translation>%1 收到的请求过多（%2）</translation>
  </message>
  <message>
   <source>%1 has no model of this name; check the spelling, or for a private model, HF_TOKEN</source>
   <translation>%1 上没有这个名称的模型；请检查拼写，私有模型还要检查 HF_TOKEN</translation>
  </message>
  <message>
   <source>%1 has no partner for the table’s %2</source>
   <translation>%1 中没有与表格的 %2 对应的项</translation>
  </message>
  <message>
   <source>%1 has no such cell</source>
   <translation>%1 没有这个单元格</translation>
  </message>
  <message>
   <source>%1 has nothing above zero; nearest is %2 (%3).</source>
   <translation>%1 没有大于零的项；最接近的是 %2（%3）。</translation>
  </message>
  <message>
   <source>%1 has nothing left to look at.</source>
   <translation>%1 已没有可看的内容。</translation>
  </message>
  <message>
   <source>%1 has numbers of %2 or more</source>
   <translation>%1 中有大于等于 %2 的数</translation>
  </message>
  <message>
   <source>%1 has the same everywhere (%2 each).</source>
   <translation>%1 的各项都相同（均为 %2）。</translation>
  </message>
  <message>
   <source>%1 heads do not divide evenly into %2 key groups</source>
   <translation>%1 个头无法平均分成 %2 个键组</translation>
  </message>
  <message numerus="yes">
   <source>%1 hidden {unit|units}</source>
   <translation>
    <numerusform>%1 个隐藏单元</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 in %2</source>
   <translation>%2 中的 %1</translation>
  </message>
  <message>
   <source>%1 in a key</source>
   <translation>%1 维的键</translation>
  </message>
  <message>
   <source>%1 in a layer’s biases and gains</source>
   <translation>每层 %1 个偏置和增益</translation>
  </message>
  <message>
   <source>%1 in a value</source>
   <translation>%1 维的值</translation>
  </message>
  <message>
   <source>%1 in each head</source>
   <translation>各个头中的 %1</translation>
  </message>
  <message>
   <source>%1 in the context</source>
   <translation>上下文中 %1 个词元</translation>
  </message>
  <message>
   <source>%1 in the window</source>
   <translation>窗口内 %1 个键</translation>
  </message>
  <message>
   <source>%1 is %2×%3 and the limit is %4×%4</source>
   <translation>%1 为 %2×%3，而上限是 %4×%4</translation>
  </message>
  <message>
   <source>%1 is above the rest on %2.</source>
   <translation>%1 在 %2 上高于其余各行。</translation>
  </message>
  <message>
   <source>%1 is alone, and so keeps %2.</source>
   <translation>只有 %1 自己，所以保留 %2。</translation>
  </message>
  <message>
   <source>%1 is already on this machine</source>
   <translation>%1 已在本机上</translation>
  </message>
  <message>
   <source>%1 is below the rest on %2.</source>
   <translation>%1 在 %2 上低于其余各行。</translation>
  </message>
  <message>
   <source>%1 is computed, so it cannot be set</source>
   <translation>%1 是计算结果，不能设置</translation>
  </message>
  <message>
   <source>%1 is computed, so it has no slider; choose a cell of an input</source>
   <translation>%1 是计算结果，没有滑块；请选择输入中的单元格</translation>
  </message>
  <message>
   <source>%1 is damaged in line %2: %3</source>
   <translation>%1 的第 %2 行已损坏：%3</translation>
  </message>
  <message>
   <source>%1 is for a table, and not for an array</source>
   <translation>%1 适用于表格，不适用于数组</translation>
  </message>
  <message>
   <source>%1 is in seat %2.</source>
   <translation>%1 坐在 %2 号座位。</translation>
  </message>
  <message>
   <source>%1 is longer than the limit of %2 letters; put spaces between words</source>
   <translation>%1 超过了 %2 个字符的上限；请用空格分词</translation>
  </message>
  <message>
   <source>%1 is longer than the server said</source>
   <translation>%1 比服务器声称的更长</translation>
  </message>
  <message>
   <source>%1 is missing</source>
   <translation>缺少 %1</translation>
  </message>
  <message>
   <source>%1 is newer than this program, which reads up to version %2; update Attention Table</source>
   <translation>%1 比本程序新，本程序最高只能读取第 %2 版；请更新 Attention Table</translation>
  </message>
  <message>
   <source>%1 is not LAYER:HEAD, such as 5:12; both count from 1</source>
   <translation>%1 不是 LAYER:HEAD 的形式，如 5:12；两者均从 1 起</translation>
  </message>
  <message>
   <source>%1 is not STAGE=FILE, as in x=poll.csv</source>
   <translation>%1 不是 STAGE=FILE 的形式，如 x=poll.csv</translation>
  </message>
  <message>
   <source>%1 is not a command that formulas have; %2</source>
   <translation>公式不支持命令 %1；%2</translation>
  </message>
  <message>
   <source>%1 is not a finite number</source>
   <translation>%1 不是有限数</translation>
  </message>
  <message>
   <source>%1 is not a number</source>
   <translation>%1 不是数</translation>
  </message>
  <message>
   <source>%1 is not a number, so it cannot be compared</source>
   <translation>%1 不是数，无法比较</translation>
  </message>
  <message>
   <source>%1 is not a single word or mark</source>
   <translation>%1 不是单个词或标点</translation>
  </message>
  <message>
   <source>%1 is not an encoder-decoder, so it has one kind of attention</source>
   <translation>%1 不是编码器-解码器模型，只有一种注意力</translation>
  </message>
  <message>
   <source>%1 is not an encoder-decoder, so it takes no target</source>
   <translation>%1 不是编码器-解码器模型，不接受目标文本</translation>
  </message>
  <message>
   <source>%1 is not an input of this scene that can learn</source>
   <translation>%1 不是此场景中可学习的输入</translation>
  </message>
  <message>
   <source>%1 is not in the vocabulary; %2</source>
   <translation>%1 不在词表中；%2</translation>
  </message>
  <message>
   <source>%1 is not one of: %2</source>
   <translation>%1 不是以下之一：%2</translation>
  </message>
  <message>
   <source>%1 is out of order (%2)</source>
   <translation>%1 出现故障（%2）</translation>
  </message>
  <message>
   <source>%1 is read as a placeholder: %2</source>
   <translation>%1 被当作占位符：%2</translation>
  </message>
  <message>
   <source>%1 is switched off: whatever its weights, its output is 0.</source>
   <translation>%1 已关闭：无论权重如何，其输出都是 0。</translation>
  </message>
  <message>
   <source>%1 is the only one left, so it cannot be removed</source>
   <translation>只剩下 %1，不能删除</translation>
  </message>
  <message>
   <source>%1 is there more than once</source>
   <translation>%1 出现了不止一次</translation>
  </message>
  <message>
   <source>%1 is too large to be an index</source>
   <translation>%1 太大，不可能是索引</translation>
  </message>
  <message>
   <source>%1 is used in several places, and each adds to its gradient.</source>
   <translation>%1 在多处用到，每一处都对其梯度有贡献。</translation>
  </message>
  <message>
   <source>%1 is within the others’ range throughout.</source>
   <translation>%1 的各项都在其余各行的范围之内。</translation>
  </message>
  <message>
   <source>%1 kept in the cache</source>
   <translation>缓存中保留 %1 个键</translation>
  </message>
  <message numerus="yes">
   <source>%1 key {group|groups}</source>
   <translation>
    <numerusform>%1 个键组</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 leans to %2 (%3), narrowly.</source>
   <translation>%1 略微偏向“%2”（%3）。</translation>
  </message>
  <message>
   <source>%1 leans to %2 (%3).</source>
   <translation>%1 偏向“%2”（%3）。</translation>
  </message>
  <message>
   <source>%1 leans to %2, level at %3 each.</source>
   <translation>%1 偏向“%2”，并列为 %3。</translation>
  </message>
  <message>
   <source>%1 letters</source>
   <translation>%1 字符</translation>
  </message>
  <message>
   <source>%1 looks like the part after a decimal comma; use decimal points, or semicolons between the cells</source>
   <translation>%1 像是小数逗号后面的部分；请使用小数点，或用分号分隔单元格</translation>
  </message>
  <message>
   <source>%1 may not move</source>
   <translation>%1 不可调</translation>
  </message>
  <message>
   <source>%1 must be a whole number from %2 to %3</source>
   <translation>%1 必须是 %2 到 %3 之间的整数</translation>
  </message>
  <message>
   <source>%1 must be between %2 and %3</source>
   <translation>%1 必须在 %2 和 %3 之间</translation>
  </message>
  <message>
   <source>%1 names nothing</source>
   <translation>%1 没有指定任何内容</translation>
  </message>
  <message>
   <source>%1 needs %2</source>
   <translation>%1 需要 %2</translation>
  </message>
  <message>
   <source>%1 needs a scene with a vocabulary</source>
   <translation>%1 需要带词表的场景</translation>
  </message>
  <message>
   <source>%1 needs a value</source>
   <translation>%1 需要一个值</translation>
  </message>
  <message>
   <source>%1 needs its text in braces</source>
   <translation>%1 的文字需要放在花括号中</translation>
  </message>
  <message>
   <source>%1 needs one finite number</source>
   <translation>%1 需要一个有限数</translation>
  </message>
  <message>
   <source>%1 needs something after it</source>
   <translation>%1 后面需要内容</translation>
  </message>
  <message>
   <source>%1 needs two parts, as in %2</source>
   <translation>%1 需要两个部分，如 %2</translation>
  </message>
  <message>
   <source>%1 now computes Q, K and V from its weights.</source>
   <translation>%1 现在用权重计算 Q、K 和 V。</translation>
  </message>
  <message>
   <source>%1 now gives Q, K and V directly, without weights; those not loaded keep their present values.</source>
   <translation>%1 现在不用权重，直接给出 Q、K 和 V；未加载的保持当前数值。</translation>
  </message>
  <message>
   <source>%1 numbers</source>
   <translation>%1 个数</translation>
  </message>
  <message>
   <source>%1 of %2 rows</source>
   <translation>%2 行中的 %1 行</translation>
  </message>
  <message>
   <source>%1 of %2 solved</source>
   <translation>已完成 %1 题，共 %2 题</translation>
  </message>
  <message numerus="yes">
   <source>%1 of %n key {group|groups}</source>
   <translation>
    <numerusform>%n 个键组中的 %1 个</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 of %n {number|numbers}</source>
   <translation>
    <numerusform>%n 个数中的 %1 个</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 of %n {pair|pairs}.</source>
   <translation>
    <numerusform>%n 对中的 %1 对。</numerusform>
   </translation>
  </message>
  <message>
   <source>%1 of each vector on show</source>
   <translation>每个向量显示 %1 个数</translation>
  </message>
  <message>
   <source>%1 of head %2 overflows: a result is beyond ±1.8e308; use smaller numbers</source>
   <translation>第 %2 个头的 %1 溢出：有结果超出 ±1.8e308；请使用较小的数</translation>
  </message>
  <message>
   <source>%1 over %2</source>
   <translation>%1 除以 %2</translation>
  </message>
  <message>
   <source>%1 over %2 of</source>
   <translation>对 %2 %1，</translation>
  </message>
  <message>
   <source>%1 overflows: a result is beyond ±1.8e308; use smaller numbers</source>
   <translation>%1 溢出：有结果超出 ±1.8e308；请使用较小的数</translation>
  </message>
  <message>
   <source>%1 reads an image, and no text</source>
   <translation>%1 读取图像，不读取文本</translation>
  </message>
  <message>
   <source>%1 reads an image; give --image FILE</source>
   <translation>%1 读取图像；请给出 --image FILE</translation>
  </message>
  <message>
   <source>%1 reads text, and no image</source>
   <translation>%1 读取文本，不读取图像</translation>
  </message>
  <message>
   <source>%1 refused %2 (%3)</source>
   <translation>%1 拒绝提供 %2（%3）</translation>
  </message>
  <message>
   <source>%1 refused %2 (%3); a proxy or firewall may be blocking it</source>
   <translation>%1 拒绝提供 %2（%3）；可能被代理或防火墙拦截</translation>
  </message>
  <message>
   <source>%1 repeats; name one by its position: %2</source>
   <translation>%1 有重名；请按位置指定：%2</translation>
  </message>
  <message>
   <source>%1 sent only part of %2</source>
   <translation>%1 只发来了 %2 的一部分</translation>
  </message>
  <message>
   <source>%1 sent something other than %2; a proxy or a login page may be in the way</source>
   <translation>%1 发来的不是 %2；可能被代理或登录页面拦截</translation>
  </message>
  <message>
   <source>%1 squared</source>
   <translation>%1 的平方</translation>
  </message>
  <message>
   <source>%1 stopped answering during %2</source>
   <translation>%1 在传输 %2 时停止响应</translation>
  </message>
  <message>
   <source>%1 sub %2</source>
   <translation>%1 下标 %2</translation>
  </message>
  <message>
   <source>%1 takes %2, and keeps %3.</source>
   <translation>%1 取了 %2，保留自己的 %3。</translation>
  </message>
  <message>
   <source>%1 takes %2.</source>
   <translation>%1 取了 %2。</translation>
  </message>
  <message>
   <source>%1 takes no value</source>
   <translation>%1 不接受值</translation>
  </message>
  <message>
   <source>%1 takes nothing from the others.</source>
   <translation>%1 没有从别处取任何内容。</translation>
  </message>
  <message>
   <source>%1 to %2</source>
   <translation>%2（%1）</translation>
  </message>
  <message>
   <source>%1 to itself</source>
   <translation>自身（%1）</translation>
  </message>
  <message>
   <source>%1 to the power %2</source>
   <translation>%1 的 %2 次方</translation>
  </message>
  <message>
   <source>%1 to the power %2, end of power,</source>
   <translation>%1 的 %2 次方，指数结束，</translation>
  </message>
  <message>
   <source>%1 transposed</source>
   <translation>%1 的转置</translation>
  </message>
  <message>
   <source>%1 unpacks to more than %2 MB, which is too much for a file of this size</source>
   <translation>%1 解压后超过 %2 MB，对这样大小的文件来说过大</translation>
  </message>
  <message>
   <source>%1 was not expected</source>
   <translation>多余的参数 %1</translation>
  </message>
  <message>
   <source>%1 wide</source>
   <translation>%1 维</translation>
  </message>
  <message>
   <source>%1 would no longer read the new tokens; load all of q, k and v, or none of them</source>
   <translation>%1 将无法读取新的词元；q、k 和 v 要么全部加载，要么都不加载</translation>
  </message>
  <message numerus="yes">
   <source>%1 {byte|bytes} a number</source>
   <translation>
    <numerusform>每个数 %1 字节</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 {head|heads}</source>
   <translation>
    <numerusform>%1 个头</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 {layer|layers}</source>
   <translation>
    <numerusform>%1 层</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%1 {token|tokens}</source>
   <translation>
    <numerusform>%1 个词元</numerusform>
   </translation>
  </message>
  <message>
   <source>%1%</source>
   <extracomment>A percentage. If a space goes before the sign, use a no-break space.</extracomment>
   <translation>%1%</translation>
  </message>
  <message>
   <source>%1% of %2</source>
   <translation>%1%，共 %2</translation>
  </message>
  <message>
   <source>%1, after Step. Learn uses Adam, which resizes each step.</source>
   <translation>%1，按“单步”之后。“学习”使用 Adam，会调整每步的大小。</translation>
  </message>
  <message>
   <source>%1, but this step still uses the name</source>
   <translation>%1，但这一步仍在使用该名称</translation>
  </message>
  <message>
   <source>%1, cross-attention, layer %2</source>
   <translation>%1，交叉注意力，第 %2 层</translation>
  </message>
  <message>
   <source>%1, decoder, layer %2</source>
   <translation>%1，解码器，第 %2 层</translation>
  </message>
  <message>
   <source>%1, encoder, layer %2</source>
   <translation>%1，编码器，第 %2 层</translation>
  </message>
  <message>
   <source>%1, goal %2</source>
   <extracomment>A number as it is now, and its target.</extracomment>
   <translation>%1，目标 %2</translation>
  </message>
  <message>
   <source>%1, head %2</source>
   <translation>%1，头 %2</translation>
  </message>
  <message>
   <source>%1, in the next step</source>
   <translation>%1，下一步</translation>
  </message>
  <message>
   <source>%1, in the whole scene</source>
   <translation>%1（整个场景）</translation>
  </message>
  <message>
   <source>%1, layer %2</source>
   <translation>%1，第 %2 层</translation>
  </message>
  <message>
   <source>%1, masked</source>
   <translation>%1，已屏蔽</translation>
  </message>
  <message>
   <source>%1, on a scale of its own</source>
   <translation>%1，使用单独的色标</translation>
  </message>
  <message>
   <source>%1, or any OWNER/NAME</source>
   <translation>%1，或任意 OWNER/NAME</translation>
  </message>
  <message>
   <source>%1, which would fit if it were transposed</source>
   <translation>%1，转置后即可匹配</translation>
  </message>
  <message>
   <source>%1-with-notes</source>
   <translation>%1-含备注</translation>
  </message>
  <message>
   <source>%1. Type your name as your lecturer knows it, and hand in the file.</source>
   <translation>%1。请输入你在老师名册上的姓名，然后提交文件。</translation>
  </message>
  <message>
   <source>%1: %2</source>
   <extracomment>A name, and what is said of it.</extracomment>
   <translation>%1：%2</translation>
  </message>
  <message>
   <source>%1: %2 is not a number above 0 and up to 1</source>
   <translation>%1：%2 不是大于 0 且不超过 1 的数</translation>
  </message>
  <message>
   <source>%1: %2 is not a number from 0 up</source>
   <translation>%1：%2 不是大于等于 0 的数</translation>
  </message>
  <message>
   <source>%1: %2 is not a positive number</source>
   <translation>%1：%2 不是正数</translation>
  </message>
  <message>
   <source>%1: %2 is not a whole number from %3 to %4</source>
   <translation>%1：%2 不是 %3 到 %4 之间的整数</translation>
  </message>
  <message>
   <source>%1: %2 is not one of: %3</source>
   <translation>%1：%2 不是以下之一：%3</translation>
  </message>
  <message>
   <source>%1: a formula needs one $ touching each of its ends, braces that match, and at most %2 characters; write \$ for a dollar</source>
   <translation>%1：公式两端要各紧贴一个 $，花括号要配对，且最多 %2 个字符；要表示美元符号，请写 \$</translation>
  </message>
  <message>
   <source>%1: a picture may have at most %2 MB</source>
   <translation>%1：图片最大为 %2 MB</translation>
  </message>
  <message>
   <source>%1: an image must have from 1 to %2 patches</source>
   <translation>%1：图像必须有 1 到 %2 个图块</translation>
  </message>
  <message>
   <source>%1: cannot be read, or is larger than %2 MB</source>
   <translation>%1：无法读取，或大于 %2 MB</translation>
  </message>
  <message>
   <source>%1: cannot be read: %2</source>
   <translation>%1：无法读取：%2</translation>
  </message>
  <message>
   <source>%1: cannot be written</source>
   <translation>%1：无法写入</translation>
  </message>
  <message>
   <source>%1: cannot be written: %2</source>
   <translation>%1：无法写入：%2</translation>
  </message>
  <message>
   <source>%1: cannot be written: Windows allows no colon in a name</source>
   <translation>%1：无法写入：Windows 不允许名称中含有冒号</translation>
  </message>
  <message>
   <source>%1: cannot be written: the folder is full or read-only</source>
   <translation>%1：无法写入：文件夹已满或为只读</translation>
  </message>
  <message>
   <source>%1: changed</source>
   <translation>%1：已改变</translation>
  </message>
  <message>
   <source>%1: choose one module with FILE:NAME, by the start of one of %2</source>
   <translation>%1：请用 FILE:NAME 选择一个模块，名称取 %2 之一的开头部分</translation>
  </message>
  <message>
   <source>%1: damaged: the numbers at layer %2 are not finite</source>
   <translation>%1：已损坏：第 %2 层的数值不是有限数</translation>
  </message>
  <message>
   <source>%1: divide by the root mean square, %2.</source>
   <translation>%1：除以均方根 %2。</translation>
  </message>
  <message>
   <source>%1: gradient</source>
   <translation>%1：梯度</translation>
  </message>
  <message>
   <source>%1: no head would read %2, because none has weight matrices; load w_q, w_k and w_v with it</source>
   <translation>%1：各头都没有权重矩阵，不会读取 %2；请同时加载 w_q、w_k 和 w_v</translation>
  </message>
  <message>
   <source>%1: no head would read x, because %2 is given</source>
   <translation>%1：已给出 %2，没有头会读取 x</translation>
  </message>
  <message>
   <source>%1: no such folder or model; give a folder, a Hugging Face OWNER/NAME, or one of %2</source>
   <translation>%1：没有这个文件夹或模型；请给出文件夹、Hugging Face 的 OWNER/NAME，或 %2 之一</translation>
  </message>
  <message>
   <source>%1: scaled scores</source>
   <translation>%1：缩放分数</translation>
  </message>
  <message>
   <source>%1: scores</source>
   <translation>%1：分数</translation>
  </message>
  <message>
   <source>%1: square weights fit either way round; add --weights-layout out-in for PyTorch’s Linear layers, or in-out if Q = x @ w_q</source>
   <translation>%1：方阵权重按两种方向都能读取；PyTorch 的 Linear 层请加 --weights-layout out-in，若 Q = x @ w_q 则用 in-out</translation>
  </message>
  <message>
   <source>%1: stopped; the next download goes on from here</source>
   <translation>%1：已停止；下次下载将从此处继续</translation>
  </message>
  <message>
   <source>%1: take off the mean, %2, and divide by the spread, %3.</source>
   <translation>%1：减去均值 %2，再除以尺度 %3。</translation>
  </message>
  <message>
   <source>%1: tensor "%2" is also in an earlier shard</source>
   <translation>%1：张量“%2”在前面的分片中已出现</translation>
  </message>
  <message numerus="yes">
   <source>%1: the array has %n {head|heads}, but %2 has %3</source>
   <translation>
    <numerusform>%1：数组有 %n 个头，而 %2 有 %3 个</numerusform>
   </translation>
  </message>
  <message>
   <source>%1: the file is larger than the limit of %2 MB</source>
   <translation>%1：文件超过了 %2 MB 的上限</translation>
  </message>
  <message>
   <source>%1: the first %2×%3 of %4×%5</source>
   <translation>%1：%4×%5 中的前 %2×%3</translation>
  </message>
  <message>
   <source>%1: the folder cannot be created</source>
   <translation>%1：无法创建文件夹</translation>
  </message>
  <message>
   <source>%1: the folder cannot be made: %2</source>
   <translation>%1：无法创建文件夹：%2</translation>
  </message>
  <message>
   <source>%1: the folder cannot be replaced</source>
   <translation>%1：无法替换文件夹</translation>
  </message>
  <message>
   <source>%1: the model has no embedding for the token "%2"</source>
   <translation>%1：模型没有词元“%2”的嵌入</translation>
  </message>
  <message>
   <source>%1: the name must end in .%2</source>
   <translation>%1：名称必须以 .%2 结尾</translation>
  </message>
  <message>
   <source>%1: the name must end in .png, .svg or .pdf</source>
   <translation>%1：名称必须以 .png、.svg 或 .pdf 结尾</translation>
  </message>
  <message>
   <source>%1: the same</source>
   <translation>%1：不变</translation>
  </message>
  <message>
   <source>%1: the scenes to compare differ in their number of tokens or heads</source>
   <translation>%1：要比较的场景词元数或头数不同</translation>
  </message>
  <message>
   <source>%1: these weights need x; load it with them</source>
   <translation>%1：这些权重需要 x；请一并加载</translation>
  </message>
  <message>
   <source>%1: this folder has no %2; a model needs %3, %4 or %5, and %6 or its shards</source>
   <translation>%1：此文件夹中没有 %2；模型需要 %3、%4 或 %5，以及 %6 或其分片</translation>
  </message>
  <message>
   <source>%1: this is a file, not a folder</source>
   <translation>%1：这是文件，不是文件夹</translation>
  </message>
  <message>
   <source>%1: this is a folder, not a file</source>
   <translation>%1：这是文件夹，不是文件</translation>
  </message>
  <message>
   <source>%1: this model is not on this machine; get it with "attention-table download %1"</source>
   <translation>%1：本机上没有此模型；请用 "attention-table download %1" 下载</translation>
  </message>
  <message>
   <source>%1: two files cannot have the same name</source>
   <translation>%1：两个文件不能同名</translation>
  </message>
  <message>
   <source>%1: weights</source>
   <translation>%1：权重</translation>
  </message>
  <message>
   <source>%1: writing it would replace the input %2; choose another name</source>
   <translation>%1：写入会覆盖输入 %2；请换一个名称</translation>
  </message>
  <message>
   <source>%1; --again fetches the model anew</source>
   <translation>%1；用 --again 可重新下载模型</translation>
  </message>
  <message>
   <source>%1; the next download goes on from here</source>
   <translation>%1；下次下载将从此处继续</translation>
  </message>
  <message>
   <source>%1; the option “new traits” takes the table’s instead</source>
   <translation>%1；使用“新特征”选项可改用表格的特征</translation>
  </message>
  <message>
   <source>%1; to change that size, load the inputs that share it together</source>
   <translation>%1；要改变这个大小，请同时加载与之相关的各个输入</translation>
  </message>
  <message>
   <source>%1; to change their number, load q, k and v together</source>
   <translation>%1；要改变其数量，请同时加载 q、k 和 v</translation>
  </message>
  <message numerus="yes">
   <source>%1; try again in %n {minute|minutes}</source>
   <translation>
    <numerusform>%1；请在 %n 分钟后重试</numerusform>
   </translation>
  </message>
  <message>
   <source>%1; trying again in %2 s</source>
   <translation>%1；%2 秒后重试</translation>
  </message>
  <message>
   <source>%1[*] – Attention Table</source>
   <translation>%1[*] – Attention Table</translation>
  </message>
  <message>
   <source>%1’s key</source>
   <translation>%1 的键</translation>
  </message>
  <message>
   <source>%1’s output</source>
   <translation>%1 的输出</translation>
  </message>
  <message>
   <source>%1’s query</source>
   <translation>%1 的查询</translation>
  </message>
  <message>
   <source>%1’s turned key</source>
   <translation>%1 旋转后的键</translation>
  </message>
  <message>
   <source>%1’s turned query</source>
   <translation>%1 旋转后的查询</translation>
  </message>
  <message>
   <source>%1’s value</source>
   <translation>%1 的值</translation>
  </message>
  <message>
   <source>%1’s weights</source>
   <translation>%1 的权重</translation>
  </message>
  <message numerus="yes">
   <source>%n key {column in all is|columns in all are} more than the limit of %1</source>
   <translation>
    <numerusform>键共有 %n 列，超过了 %1 的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n more {moved|moved} as far.</source>
   <translation>
    <numerusform>另有 %n 个的变化同样大。</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n value {column in all is|columns in all are} more than the limit of %1</source>
   <translation>
    <numerusform>值共有 %n 列，超过了 %1 的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {byte|bytes}</source>
   <translation>
    <numerusform>%n 字节</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {column is|columns are} more than the limit of %1</source>
   <translation>
    <numerusform>有 %n 列，超过了 %1 的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {file has|files have} this name</source>
   <translation>
    <numerusform>有 %n 个文件使用此姓名</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {file|files} marked.</source>
   <translation>
    <numerusform>已批改 %n 个文件。</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {file|files} not marked: see below.</source>
   <translation>
    <numerusform>有 %n 个文件未批改，见下方。</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {file|files}, in a folder of your choice.</source>
   <translation>
    <numerusform>共 %n 个文件，保存到你选择的文件夹。</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {group|groups}</source>
   <translation>
    <numerusform>%n 组</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {head in all is|heads in all are} more than the limit of %1</source>
   <translation>
    <numerusform>共有 %n 个头，超过了 %1 的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {head is|heads are} more than the limit of %1</source>
   <translation>
    <numerusform>有 %n 个头，超过了 %1 的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {head is|heads are} off</source>
   <translation>
    <numerusform>已关闭 %n 个头</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {key is|keys are} named, but there are %1</source>
   <translation>
    <numerusform>给出了 %n 个键名，但实际有 %1 个</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {layer is|layers are} more than the limit of %1</source>
   <translation>
    <numerusform>有 %n 层，超过了 %1 的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {layer|layers}</source>
   <translation>
    <numerusform>%n 层</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {more|more}</source>
   <translation>
    <numerusform>另有 %n 个</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {number is|numbers are} kept</source>
   <translation>
    <numerusform>缓存了 %n 个数</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {other|others}</source>
   <translation>
    <numerusform>其余 %n 个</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {row is|rows are} more than the limit of %1</source>
   <translation>
    <numerusform>有 %n 行，超过了 %1 的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {seat|seats} along</source>
   <translation>
    <numerusform>挪了 %n 个座位</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {sentence is|sentences are} more than the limit of %1</source>
   <translation>
    <numerusform>有 %n 个句子，超过了 %1 的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {slider|sliders}</source>
   <translation>
    <numerusform>%n 个滑块</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {step|steps}</source>
   <translation>
    <numerusform>%n 步</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {token is|tokens are} more than the limit of %1</source>
   <translation>
    <numerusform>有 %n 个词元，超过了 %1 的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {token is|tokens are} named, but there are %1</source>
   <translation>
    <numerusform>给出了 %n 个词元名，但实际有 %1 个</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {token|tokens}</source>
   <translation>
    <numerusform>%n 个词元</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {token|tokens} × %1</source>
   <translation>
    <numerusform>%n 个词元 × %1</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>%n {word is|words are} more than the limit of %1</source>
   <translation>
    <numerusform>有 %n 个词，超过了 %1 的上限</numerusform>
   </translation>
  </message>
  <message>
   <source>&amp;About</source>
   <translation>关于(&amp;A)</translation>
  </message>
  <message>
   <source>&amp;Add</source>
   <translation>添加(&amp;A)</translation>
  </message>
  <message>
   <source>&amp;Add One Token</source>
   <translation>生成一个词元(&amp;A)</translation>
  </message>
  <message>
   <source>&amp;Add This View as a Step</source>
   <translation>将当前视图添加为步骤(&amp;A)</translation>
  </message>
  <message>
   <source>&amp;Back</source>
   <translation>上一步(&amp;B)</translation>
  </message>
  <message>
   <source>&amp;By Chance…</source>
   <translation>随机采样(&amp;B)…</translation>
  </message>
  <message>
   <source>&amp;CSV</source>
   <translation>CSV(&amp;C)</translation>
  </message>
  <message>
   <source>&amp;Cell</source>
   <translation>单元格(&amp;C)</translation>
  </message>
  <message>
   <source>&amp;Chart</source>
   <translation>图表(&amp;C)</translation>
  </message>
  <message>
   <source>&amp;Choose the Token</source>
   <translation>选择词元(&amp;C)</translation>
  </message>
  <message>
   <source>&amp;Close the Lesson</source>
   <translation>关闭课程(&amp;C)</translation>
  </message>
  <message>
   <source>&amp;Copy</source>
   <translation>复制(&amp;C)</translation>
  </message>
  <message>
   <source>&amp;Copy Chart</source>
   <translation>复制图表(&amp;C)</translation>
  </message>
  <message>
   <source>&amp;Copy Heatmap</source>
   <translation>复制热力图(&amp;C)</translation>
  </message>
  <message>
   <source>&amp;Copy Page</source>
   <translation>复制页面(&amp;C)</translation>
  </message>
  <message>
   <source>&amp;Dark</source>
   <translation>深色(&amp;D)</translation>
  </message>
  <message>
   <source>&amp;Decimals</source>
   <translation>小数位数(&amp;D)</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <translation>编辑(&amp;E)</translation>
  </message>
  <message>
   <source>&amp;Edit the Steps</source>
   <translation>编辑步骤(&amp;E)</translation>
  </message>
  <message>
   <source>&amp;Examples…</source>
   <translation>示例(&amp;E)…</translation>
  </message>
  <message>
   <source>&amp;Explain %1</source>
   <translation>解释%1(&amp;E)</translation>
  </message>
  <message>
   <source>&amp;Export Chart…</source>
   <translation>导出图表(&amp;E)…</translation>
  </message>
  <message>
   <source>&amp;Export Heatmap…</source>
   <translation>导出热力图(&amp;E)…</translation>
  </message>
  <message>
   <source>&amp;Figure</source>
   <translation>图(&amp;F)</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <translation>文件(&amp;F)</translation>
  </message>
  <message>
   <source>&amp;Follow %1</source>
   <translation>跟踪 %1(&amp;F)</translation>
  </message>
  <message>
   <source>&amp;Full Screen</source>
   <translation>全屏(&amp;F)</translation>
  </message>
  <message>
   <source>&amp;Go to Operand</source>
   <translation>转到操作数(&amp;G)</translation>
  </message>
  <message>
   <source>&amp;Heads</source>
   <translation>头数(&amp;H)</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>帮助(&amp;H)</translation>
  </message>
  <message>
   <source>&amp;Hide</source>
   <translation>隐藏(&amp;H)</translation>
  </message>
  <message>
   <source>&amp;Import…</source>
   <translation>导入(&amp;I)…</translation>
  </message>
  <message>
   <source>&amp;Keep Writing</source>
   <translation>连续生成(&amp;K)</translation>
  </message>
  <message>
   <source>&amp;Keep the meanings</source>
   <translation>保留释义(&amp;K)</translation>
  </message>
  <message>
   <source>&amp;Keys</source>
   <translation>快捷键(&amp;K)</translation>
  </message>
  <message>
   <source>&amp;LaTeX</source>
   <translation>LaTeX(&amp;L)</translation>
  </message>
  <message>
   <source>&amp;Language</source>
   <translation>语言(&amp;L)</translation>
  </message>
  <message>
   <source>&amp;Later</source>
   <translation>以后再说(&amp;L)</translation>
  </message>
  <message>
   <source>&amp;Lesson</source>
   <translation>课程(&amp;L)</translation>
  </message>
  <message>
   <source>&amp;Licences</source>
   <translation>许可证(&amp;L)</translation>
  </message>
  <message>
   <source>&amp;Light</source>
   <translation>浅色(&amp;L)</translation>
  </message>
  <message>
   <source>&amp;Manual</source>
   <translation>手册(&amp;M)</translation>
  </message>
  <message>
   <source>&amp;Mark Answers…</source>
   <translation>批改答案(&amp;M)…</translation>
  </message>
  <message>
   <source>&amp;Markdown</source>
   <translation>Markdown(&amp;M)</translation>
  </message>
  <message>
   <source>&amp;Mask</source>
   <translation>屏蔽(&amp;M)</translation>
  </message>
  <message>
   <source>&amp;Names…</source>
   <translation>名称(&amp;N)…</translation>
  </message>
  <message>
   <source>&amp;New traits: take the table’s</source>
   <translation>新特征：采用表格中的(&amp;N)</translation>
  </message>
  <message>
   <source>&amp;New…</source>
   <translation>新建(&amp;N)…</translation>
  </message>
  <message>
   <source>&amp;Next</source>
   <translation>下一步(&amp;N)</translation>
  </message>
  <message>
   <source>&amp;Next Head</source>
   <translation>下一个头(&amp;N)</translation>
  </message>
  <message>
   <source>&amp;Notes under each slide</source>
   <translation>在每张幻灯片下方附上备注(&amp;N)</translation>
  </message>
  <message>
   <source>&amp;Numbers</source>
   <translation>数值(&amp;N)</translation>
  </message>
  <message>
   <source>&amp;Open…</source>
   <translation>打开(&amp;O)…</translation>
  </message>
  <message>
   <source>&amp;Page</source>
   <translation>页面(&amp;P)</translation>
  </message>
  <message>
   <source>&amp;Paper</source>
   <translation>纸张(&amp;P)</translation>
  </message>
  <message>
   <source>&amp;Paste Table…</source>
   <translation>粘贴表格(&amp;P)…</translation>
  </message>
  <message>
   <source>&amp;Present</source>
   <translation>放映(&amp;P)</translation>
  </message>
  <message>
   <source>&amp;Print…</source>
   <translation>打印(&amp;P)…</translation>
  </message>
  <message>
   <source>&amp;Queries in Columns</source>
   <translation>查询按列排列(&amp;Q)</translation>
  </message>
  <message>
   <source>&amp;Quit</source>
   <translation>退出(&amp;Q)</translation>
  </message>
  <message>
   <source>&amp;Redo</source>
   <translation>重做(&amp;R)</translation>
  </message>
  <message>
   <source>&amp;Redo %1</source>
   <translation>重做%1(&amp;R)</translation>
  </message>
  <message>
   <source>&amp;Rescale</source>
   <translation>缩放(&amp;R)</translation>
  </message>
  <message>
   <source>&amp;Rescale: %1 becomes %2, %3 becomes %4</source>
   <translation>缩放(&amp;R)：%1 变为 %2，%3 变为 %4</translation>
  </message>
  <message>
   <source>&amp;Reset %1</source>
   <translation>重置 %1(&amp;R)</translation>
  </message>
  <message>
   <source>&amp;Reset Value</source>
   <translation>重置数值(&amp;R)</translation>
  </message>
  <message>
   <source>&amp;Reset Value	Delete</source>
   <translation>重置数值(&amp;R)	Delete</translation>
  </message>
  <message>
   <source>&amp;Restore</source>
   <translation>恢复(&amp;R)</translation>
  </message>
  <message>
   <source>&amp;Row</source>
   <translation>行(&amp;R)</translation>
  </message>
  <message>
   <source>&amp;Save</source>
   <translation>保存(&amp;S)</translation>
  </message>
  <message>
   <source>&amp;Save Numbers As</source>
   <translation>将数值另存为(&amp;S)</translation>
  </message>
  <message>
   <source>&amp;Save as CSV…</source>
   <translation>另存为 CSV(&amp;S)…</translation>
  </message>
  <message>
   <source>&amp;Save…</source>
   <translation>保存(&amp;S)…</translation>
  </message>
  <message>
   <source>&amp;Seed</source>
   <translation>种子(&amp;S)</translation>
  </message>
  <message>
   <source>&amp;Select</source>
   <translation>选择(&amp;S)</translation>
  </message>
  <message>
   <source>&amp;Start Again</source>
   <translation>重新开始(&amp;S)</translation>
  </message>
  <message>
   <source>&amp;Students must</source>
   <translation>学生需要(&amp;S)</translation>
  </message>
  <message>
   <source>&amp;Subtitles</source>
   <translation>副标题(&amp;S)</translation>
  </message>
  <message>
   <source>&amp;Swap rows and columns</source>
   <translation>行列互换(&amp;S)</translation>
  </message>
  <message>
   <source>&amp;System</source>
   <translation>跟随系统(&amp;S)</translation>
  </message>
  <message>
   <source>&amp;TSV, for spreadsheets</source>
   <translation>TSV，用于电子表格(&amp;T)</translation>
  </message>
  <message>
   <source>&amp;Take the Lesson</source>
   <translation>开始课程(&amp;T)</translation>
  </message>
  <message>
   <source>&amp;Temperature</source>
   <translation>温度(&amp;T)</translation>
  </message>
  <message>
   <source>&amp;Theme</source>
   <translation>主题(&amp;T)</translation>
  </message>
  <message>
   <source>&amp;Tokens</source>
   <translation>词元数(&amp;T)</translation>
  </message>
  <message>
   <source>&amp;Undo</source>
   <translation>撤销(&amp;U)</translation>
  </message>
  <message>
   <source>&amp;Undo %1</source>
   <translation>撤销%1(&amp;U)</translation>
  </message>
  <message>
   <source>&amp;Use Neutral Words</source>
   <translation>使用通用措辞(&amp;U)</translation>
  </message>
  <message>
   <source>&amp;Verbs</source>
   <translation>动词(&amp;V)</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>视图(&amp;V)</translation>
  </message>
  <message>
   <source>&amp;Whole Matrix</source>
   <translation>整个矩阵(&amp;W)</translation>
  </message>
  <message>
   <source>&amp;Words</source>
   <translation>词数(&amp;W)</translation>
  </message>
  <message>
   <source>&amp;Worksheet…</source>
   <translation>练习卷(&amp;W)…</translation>
  </message>
  <message>
   <source>&amp;Write</source>
   <translation>生成(&amp;W)</translation>
  </message>
  <message>
   <source>&amp;Zoom In</source>
   <translation>放大(&amp;Z)</translation>
  </message>
  <message numerus="yes">
   <source>(%1 of the %n {output|outputs})</source>
   <translation>
    <numerusform>（%n 个输出中的 %1 个）</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>(+%n {more|more})</source>
   <translation>
    <numerusform>（另有 %n 个）</numerusform>
   </translation>
  </message>
  <message>
   <source>(removed) </source>
   <translation>（已删除）</translation>
  </message>
  <message>
   <source>+ Card</source>
   <translation>+ 卡片</translation>
  </message>
  <message>
   <source>+ Formula</source>
   <translation>+ 公式</translation>
  </message>
  <message>
   <source>+ Name…</source>
   <translation>+ 名称…</translation>
  </message>
  <message>
   <source>+ Number</source>
   <translation>+ 数值</translation>
  </message>
  <message>
   <source>+ View</source>
   <translation>+ 视图</translation>
  </message>
  <message numerus="yes">
   <source>+%n {more|more}</source>
   <translation>
    <numerusform>另有 %n 个</numerusform>
   </translation>
  </message>
  <message>
   <source>, </source>
   <extracomment>Between the items of a list.</extracomment>
   <translation>、</translation>
  </message>
  <message>
   <source>, via softmax</source>
   <translation>，经由 softmax</translation>
  </message>
  <message>
   <source>--compare needs a change, such as --set, or --against FILE</source>
   <translation>--compare 需要一项改动（如 --set）或 --against FILE</translation>
  </message>
  <message>
   <source>--head: %1 is not a whole number or mean</source>
   <translation>--head：%1 既不是整数，也不是 mean</translation>
  </message>
  <message>
   <source>--load attention needs --heads, which its file does not hold</source>
   <translation>--load attention 需要 --heads，文件中不含头数</translation>
  </message>
  <message>
   <source>--model needs --text, or --image for a vision model</source>
   <translation>--model 需要 --text，视觉模型则需要 --image</translation>
  </message>
  <message>
   <source>--size: %1 is not WxH, such as 1920x1080</source>
   <translation>--size：%1 不是 WxH 的形式，如 1920x1080</translation>
  </message>
  <message>
   <source>--size: %1 is past the limit of %2 to %3 pixels a side</source>
   <translation>--size：%1 超出了每边 %2 到 %3 像素的范围</translation>
  </message>
  <message>
   <source>--skip-rows: %1 is not a row’s number</source>
   <translation>--skip-rows：%1 不是行号</translation>
  </message>
  <message>
   <source>--text needs --model, or a scene with a vocabulary</source>
   <translation>--text 需要 --model 或带词表的场景</translation>
  </message>
  <message>
   <source>1 or true is hidden</source>
   <translation>1 或 true 表示屏蔽</translation>
  </message>
  <message>
   <source>1 or true may attend</source>
   <translation>1 或 true 表示可关注</translation>
  </message>
  <message>
   <source>10^3 kB; 10^6 MB; 10^9 GB; 10^12 TB; 10^15 PB; 10^18 EB</source>
   <extracomment>The units of memory from the smallest up, each after its power of ten.</extracomment>
   <translation>10^3 kB; 10^6 MB; 10^9 GB; 10^12 TB; 10^15 PB; 10^18 EB</translation>
  </message>
  <message>
   <source>10^3 thousand; 10^6 million; 10^9 billion; 10^12 trillion; 10^15 quadrillion; 10^18 quintillion</source>
   <extracomment>The words that your language counts large numbers in, from the smallest up, each after its power of ten. They may be other powers, and more or fewer: "10^4 …; 10^8 …".</extracomment>
   <translation>10^4 万; 10^8 亿; 10^12 万亿; 10^16 亿亿</translation>
  </message>
  <message>
   <source>4K</source>
   <translation>4K</translation>
  </message>
  <message>
   <source>@ must be followed by a head’s number, from 1</source>
   <translation>@ 后面必须是头的编号，从 1 起</translation>
  </message>
  <message numerus="yes">
   <source>A PDF of %n {page|pages}, one for each click.</source>
   <translation>
    <numerusform>PDF 共 %n 页，每次点击一页。</numerusform>
   </translation>
  </message>
  <message>
   <source>A built-in scene; see the examples command</source>
   <translation>内置场景；参见 examples 命令</translation>
  </message>
  <message>
   <source>A causal mask: nobody hears those who speak later</source>
   <translation>因果掩码：谁也听不到后发言的人</translation>
  </message>
  <message>
   <source>A challenge needs attention before it can be marked.</source>
   <translation>有挑战需要先处理，才能批改。</translation>
  </message>
  <message>
   <source>A decoder’s layer has three steps. This is the first, in which the words written so far look back at each other. Cross-attention and the feed-forward step follow.</source>
   <translation>解码器的一层有三步。这是第一步：已生成的词回看前文。随后是交叉注意力和前馈网络。</translation>
  </message>
  <message>
   <source>A goal’s diamonds can be dragged.</source>
   <translation>目标的菱形可以拖动。</translation>
  </message>
  <message>
   <source>A gradient, $\nabla$, says how steeply the loss rises with each number. It runs against the flow.</source>
   <translation>梯度 $\nabla$ 表示损失随每个数上升得有多快。它逆着计算流程传播。</translation>
  </message>
  <message>
   <source>A head that is off adds nothing to its layer</source>
   <translation>关闭的头不向所在的层添加任何内容</translation>
  </message>
  <message numerus="yes">
   <source>A lesson of %n {step|steps}:</source>
   <translation>
    <numerusform>附有 %n 步的课程：</numerusform>
   </translation>
  </message>
  <message>
   <source>A model writes one token at a time. It keeps each key and value, and computes only what is new.</source>
   <translation>模型一次生成一个词元。它保留每个键和值，只计算新增的部分。</translation>
  </message>
  <message>
   <source>A norm rescales each token’s numbers by their own spread, so that what reads them always meets numbers of one size.</source>
   <translation>归一化按每个词元自身的尺度缩放它的向量，使后续步骤读到的数总是大小相当。</translation>
  </message>
  <message>
   <source>A part of the block is switched off here, so this number passes unchanged.</source>
   <translation>这里关闭了 Transformer 块的一部分，所以这个数原样通过。</translation>
  </message>
  <message>
   <source>A pattern for each seat is added to the tokens, so a score can depend on the seats themselves.</source>
   <translation>每个座位的模式被加到词元上，所以分数可能取决于座位本身。</translation>
  </message>
  <message>
   <source>A picture without a description</source>
   <translation>没有描述的图片</translation>
  </message>
  <message>
   <source>A query meets every key: the bigger the dot, the better the match.</source>
   <translation>查询与每个键匹配：圆点越大，匹配越好。</translation>
  </message>
  <message>
   <source>A query of one number has no pair to turn.</source>
   <translation>查询只有一个数，无法配对旋转。</translation>
  </message>
  <message>
   <source>A query’s scores and weights</source>
   <translation>一个查询的分数和权重</translation>
  </message>
  <message>
   <source>A ribbon is as wide as its weight, and each disc holds the blend.</source>
   <translation>彩带的宽度表示权重，每个圆盘里是混合的结果。</translation>
  </message>
  <message>
   <source>A row meets a column</source>
   <translation>一行遇上一列</translation>
  </message>
  <message>
   <source>A row meets a column: multiply pair by pair, then add.</source>
   <translation>一行遇上一列：逐对相乘，再相加。</translation>
  </message>
  <message>
   <source>A row on the left times a column above gives the number where they meet. Queries and keys will be matched; values are what gets passed on.</source>
   <translation>左边的一行乘以上方的一列，得到交汇处的数。查询和键用来匹配，值则是被传递的内容。</translation>
  </message>
  <message>
   <source>A scene file; without one, the dinner example</source>
   <translation>场景文件；省略时使用聚餐示例</translation>
  </message>
  <message>
   <source>A score is the dot product of one query and one key. $K$ is transposed so that one product gives every pair.</source>
   <translation>分数是一个查询与一个键的点积。把 $K$ 转置，一次矩阵乘法就能算出每一对。</translation>
  </message>
  <message>
   <source>A second sentence, for BERT’s family</source>
   <translation>第二个句子，用于 BERT 系列</translation>
  </message>
  <message>
   <source>A second sentence, if you like</source>
   <translation>第二个句子（可选）</translation>
  </message>
  <message>
   <source>A size for slides, a paper column or a 4K screen</source>
   <translation>适合幻灯片、论文单栏或 4K 屏幕的尺寸</translation>
  </message>
  <message>
   <source>A small BERT; reads in both directions</source>
   <translation>小型 BERT；双向阅读</translation>
  </message>
  <message>
   <source>A small Llama; writes</source>
   <translation>小型 Llama；生成文本</translation>
  </message>
  <message>
   <source>A smaller GPT-2; predicts the next token</source>
   <translation>较小的 GPT-2；预测下一个词元</translation>
  </message>
  <message>
   <source>A stage such as weights, or table, flow, sentence, image, overview, lines, heads, page:NAME, chart:NAME</source>
   <translation>一个阶段（如 weights），或 table、flow、sentence、image、overview、lines、heads、page:NAME、chart:NAME</translation>
  </message>
  <message>
   <source>A step at this rate would leave all bounds, so none was taken. Lower the rate.</source>
   <translation>按此学习率走一步会导致溢出，因此没有执行。请降低学习率。</translation>
  </message>
  <message>
   <source>A subtitle, or a line at the foot</source>
   <translation>副标题，或底部的一行字</translation>
  </message>
  <message>
   <source>A token arrives</source>
   <translation>一个词元到来</translation>
  </message>
  <message>
   <source>A token may hear later ones, which were not there when it arrived. The cache needs a causal mask.</source>
   <translation>词元可以听到后面的词元，而它到来时后者还不存在。缓存需要因果掩码。</translation>
  </message>
  <message>
   <source>A token’s numbers run through the layer as a stream. Attention and the feed-forward step each read it, and add something to it.</source>
   <translation>词元的向量作为信息流穿过这一层。注意力和前馈网络各自读取它，并向其中添加内容。</translation>
  </message>
  <message>
   <source>A token’s numbers run through the layer as a stream. Attention reads it and adds something to it; this scene ends there.</source>
   <translation>词元的向量作为信息流穿过这一层。注意力读取它，并向其中添加内容；本场景到此为止。</translation>
  </message>
  <message>
   <source>A token’s numbers run through the layer as a stream. What is dashed is switched off.</source>
   <translation>词元的向量作为信息流穿过这一层。虚线部分已关闭。</translation>
  </message>
  <message>
   <source>A weighted average cannot leave the region that the values enclose.</source>
   <translation>加权平均不会离开这些值围成的区域。</translation>
  </message>
  <message>
   <source>A whole language model learns twelve sentences, and then writes</source>
   <translation>一个完整的语言模型先学十二个句子，再自己生成</translation>
  </message>
  <message>
   <source>A word has the same numbers wherever it stands.</source>
   <translation>一个词无论在哪个位置，对应的数都相同。</translation>
  </message>
  <message>
   <source>A word’s pieces are summed as keys and averaged as queries.</source>
   <translation>一个词的各子词作为键时求和，作为查询时取平均。</translation>
  </message>
  <message>
   <source>A4</source>
   <translation>A4</translation>
  </message>
  <message>
   <source>ALiBi turns nothing. It lowers each score by the distance, which moving along does not change.</source>
   <translation>ALiBi 不做旋转。它按距离降低每个分数，而一起挪座位不改变距离。</translation>
  </message>
  <message>
   <source>About Attention Table</source>
   <translation>关于 Attention Table</translation>
  </message>
  <message>
   <source>About the &amp;Translations</source>
   <translation>关于翻译(&amp;T)</translation>
  </message>
  <message>
   <source>Actions for %1</source>
   <translation>%1 的操作</translation>
  </message>
  <message>
   <source>Activation</source>
   <translation>激活函数</translation>
  </message>
  <message>
   <source>Activations</source>
   <translation>激活值</translation>
  </message>
  <message>
   <source>Adam</source>
   <translation>Adam</translation>
  </message>
  <message>
   <source>Adam, values first</source>
   <translation>Adam，值优先</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>添加</translation>
  </message>
  <message>
   <source>Add %1</source>
   <translation>添加%1</translation>
  </message>
  <message>
   <source>Add Array</source>
   <translation>添加数组</translation>
  </message>
  <message>
   <source>Add Block</source>
   <translation>添加块</translation>
  </message>
  <message>
   <source>Add Files…</source>
   <translation>添加文件…</translation>
  </message>
  <message>
   <source>Add Head</source>
   <translation>添加头</translation>
  </message>
  <message>
   <source>Add Layer</source>
   <translation>添加层</translation>
  </message>
  <message>
   <source>Add Step</source>
   <translation>添加步骤</translation>
  </message>
  <message>
   <source>Add a Title, Points or a P&amp;icture</source>
   <translation>添加标题、要点或图片(&amp;I)</translation>
  </message>
  <message>
   <source>Add a bias to each score</source>
   <translation>给每个分数加偏置</translation>
  </message>
  <message>
   <source>Add a title, points or a picture as a step</source>
   <translation>将标题、要点或图片添加为步骤</translation>
  </message>
  <message>
   <source>Add cell by cell.</source>
   <translation>逐元素相加。</translation>
  </message>
  <message>
   <source>Add one token</source>
   <translation>生成一个词元</translation>
  </message>
  <message>
   <source>Add positions (X + P)</source>
   <translation>加上位置编码（X + P）</translation>
  </message>
  <message>
   <source>Add the bias before rounding.</source>
   <translation>先加偏置再舍入。</translation>
  </message>
  <message>
   <source>Add the products</source>
   <translation>把乘积相加</translation>
  </message>
  <message>
   <source>Add the rest of the layer</source>
   <translation>补全这一层</translation>
  </message>
  <message>
   <source>Add this page’s subject</source>
   <translation>添加本页所讲的内容</translation>
  </message>
  <message>
   <source>Add this view as a step</source>
   <translation>将当前视图添加为步骤</translation>
  </message>
  <message>
   <source>Add up a term for each target: %1.</source>
   <translation>每个目标值贡献一项，再求和：%1。</translation>
  </message>
  <message>
   <source>Add up a word’s pieces as keys, and average them as queries</source>
   <translation>一个词的各子词作为键时求和，作为查询时取平均</translation>
  </message>
  <message>
   <source>Add up each row of E.</source>
   <translation>对 E 的每一行求和。</translation>
  </message>
  <message>
   <source>Add up each row, and divide by its length.</source>
   <translation>对每行求和，再除以该行的长度。</translation>
  </message>
  <message>
   <source>Add, drop or paste a table.</source>
   <translation>请添加、拖入或粘贴表格。</translation>
  </message>
  <message>
   <source>Added to each score</source>
   <translation>加到每个分数上</translation>
  </message>
  <message>
   <source>After</source>
   <translation>之后</translation>
  </message>
  <message numerus="yes">
   <source>After %n {step|steps}, the loss is still %1.</source>
   <translation>
    <numerusform>%n 步之后，损失仍为 %1。</numerusform>
   </translation>
  </message>
  <message>
   <source>After the move</source>
   <translation>挪动之后</translation>
  </message>
  <message>
   <source>After the next click</source>
   <translation>下一次点击之后</translation>
  </message>
  <message>
   <source>After “%1”, no word stands out: the likeliest have %2 each.</source>
   <translation>在“%1”之后，没有哪个词特别突出：最可能的几个各占 %2。</translation>
  </message>
  <message>
   <source>After “%1”, the likeliest word is “%2”, with %3.</source>
   <translation>在“%1”之后，最可能的词是“%2”，概率为 %3。</translation>
  </message>
  <message>
   <source>All</source>
   <translation>全部</translation>
  </message>
  <message>
   <source>All at once</source>
   <translation>一次算完</translation>
  </message>
  <message>
   <source>All meet again at the inputs</source>
   <translation>各路梯度在输入处汇合</translation>
  </message>
  <message>
   <source>All others are left out</source>
   <translation>其余的均被排除</translation>
  </message>
  <message>
   <source>All sums</source>
   <translation>全部算式</translation>
  </message>
  <message>
   <source>All three</source>
   <translation>全部三个</translation>
  </message>
  <message>
   <source>Alone</source>
   <translation>只看圆桌</translation>
  </message>
  <message>
   <source>Also: %1</source>
   <translation>还有：%1</translation>
  </message>
  <message>
   <source>Alt text</source>
   <translation>替代文本</translation>
  </message>
  <message>
   <source>Always take the likeliest token</source>
   <translation>总是取最可能的词元</translation>
  </message>
  <message>
   <source>An array’s tokens, with spaces between them</source>
   <translation>数组的词元，以空格分隔</translation>
  </message>
  <message>
   <source>An input: nothing is computed before it.</source>
   <translation>这是输入，不由其他量算出。</translation>
  </message>
  <message>
   <source>And the next</source>
   <translation>再下一个</translation>
  </message>
  <message>
   <source>Animate an input, or the temperature, as a looping GIF</source>
   <translation>让某个输入或温度变化，导出为循环 GIF</translation>
  </message>
  <message>
   <source>Another photo needs the model %1.</source>
   <translation>更换照片需要模型 %1。</translation>
  </message>
  <message>
   <source>Another program changed %1 after it was opened here.</source>
   <translation>%1 在这里打开之后，被其他程序修改过。</translation>
  </message>
  <message>
   <source>Answer</source>
   <translation>答案</translation>
  </message>
  <message>
   <source>Answers</source>
   <translation>答案</translation>
  </message>
  <message>
   <source>Answers (*.json)</source>
   <translation>答案 (*.json)</translation>
  </message>
  <message>
   <source>Answers files, or folders of them</source>
   <translation>答案文件或其所在的文件夹</translation>
  </message>
  <message>
   <source>Array or sheet</source>
   <translation>数组或工作表</translation>
  </message>
  <message>
   <source>Arrivals</source>
   <translation>逐个到来</translation>
  </message>
  <message>
   <source>Arrows</source>
   <translation>方向键</translation>
  </message>
  <message>
   <source>Asking for the size of %1…</source>
   <translation>正在查询 %1 的大小…</translation>
  </message>
  <message>
   <source>At the reveal, select %1</source>
   <translation>揭晓时选中 %1</translation>
  </message>
  <message>
   <source>At the table</source>
   <translation>围桌而坐</translation>
  </message>
  <message>
   <source>Attention</source>
   <translation>注意力</translation>
  </message>
  <message>
   <source>Attention Table</source>
   <translation>Attention Table</translation>
  </message>
  <message>
   <source>Attention Table %1 teaches transformer attention with live, exact, explained numbers.

Free software under the GNU General Public License, version 3. Built with Qt %2.</source>
   <translation>Attention Table %1 用实时、精确、带讲解的数值讲授 Transformer 的注意力机制。

本程序是自由软件，遵循 GNU 通用公共许可证第 3 版。基于 Qt %2 构建。</translation>
  </message>
  <message>
   <source>Attention Table teaches transformer attention with live, exact, explained numbers.
Without a command, it opens the scene in a window.</source>
   <translation>Attention Table 用实时、精确、带讲解的数值讲授 Transformer 的注意力机制。
不带命令时，在窗口中打开场景。</translation>
  </message>
  <message>
   <source>Attention adds nothing.</source>
   <translation>注意力没有添加任何内容。</translation>
  </message>
  <message>
   <source>Attention and a feed-forward step each add to a stream</source>
   <translation>注意力和前馈网络各自向信息流添加内容</translation>
  </message>
  <message>
   <source>Attention and the feed-forward step each add something to a patch’s stream. DINOv2 scales each result by a learnt factor for each feature; here those are multiplied into the output mixer and the down matrix.</source>
   <translation>注意力和前馈网络各自向图块的信息流添加内容。DINOv2 会给每个结果逐特征乘上学到的系数；这里已把这些系数并入输出矩阵和降维矩阵。</translation>
  </message>
  <message>
   <source>Attention and the feed-forward step each read a token’s stream and add something to it. In this model a norm follows each sum.</source>
   <translation>注意力和前馈网络各自读取词元的信息流，并向其中添加内容。在此模型中，每次相加之后都做归一化。</translation>
  </message>
  <message>
   <source>Attention by hand</source>
   <translation>手算注意力</translation>
  </message>
  <message>
   <source>Attention by hand: answer key</source>
   <translation>手算注意力：参考答案</translation>
  </message>
  <message>
   <source>Attention is off.</source>
   <translation>注意力已关闭。</translation>
  </message>
  <message>
   <source>Attention is switched off</source>
   <translation>注意力已关闭</translation>
  </message>
  <message>
   <source>Attention is switched off, so its blend does not reach the stream.</source>
   <translation>注意力已关闭，其混合结果不会进入信息流。</translation>
  </message>
  <message>
   <source>Attention moves %1 most, by %2.</source>
   <translation>注意力对“%1”改变最大，为 %2。</translation>
  </message>
  <message>
   <source>Average the weights of all heads</source>
   <translation>对所有头的权重取平均</translation>
  </message>
  <message>
   <source>Axis title: %1</source>
   <translation>轴标题：%1</translation>
  </message>
  <message>
   <source>B or .</source>
   <translation>B 或 .</translation>
  </message>
  <message>
   <source>BERT as a decoder ("%1") is not supported</source>
   <translation>不支持用作解码器的 BERT（“%1”）</translation>
  </message>
  <message>
   <source>BERT with half the layers</source>
   <translation>层数减半的 BERT</translation>
  </message>
  <message>
   <source>BERT with relative positions is not supported</source>
   <translation>不支持使用相对位置编码的 BERT</translation>
  </message>
  <message>
   <source>BERT, trained for longer; keeps capitals</source>
   <translation>训练更久的 BERT；区分大小写</translation>
  </message>
  <message>
   <source>BERT; reads in both directions</source>
   <translation>BERT；双向阅读</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>后退</translation>
  </message>
  <message>
   <source>Back to the scene</source>
   <translation>返回场景</translation>
  </message>
  <message>
   <source>Back to where it started</source>
   <translation>恢复为初始值</translation>
  </message>
  <message>
   <source>Backwards</source>
   <translation>反向</translation>
  </message>
  <message>
   <source>Bars</source>
   <translation>条形图</translation>
  </message>
  <message>
   <source>Before</source>
   <translation>之前</translation>
  </message>
  <message>
   <source>Before and After &amp;Side by Side</source>
   <translation>前后并排对比(&amp;S)</translation>
  </message>
  <message>
   <source>Before and after</source>
   <translation>前后对比</translation>
  </message>
  <message>
   <source>Before the edit, the likeliest was “%1”, with %2.</source>
   <translation>编辑之前，最可能的是“%1”，概率为 %2。</translation>
  </message>
  <message>
   <source>Biases</source>
   <translation>偏置</translation>
  </message>
  <message>
   <source>Big picture</source>
   <translation>全貌</translation>
  </message>
  <message>
   <source>Blank</source>
   <translation>黑屏</translation>
  </message>
  <message>
   <source>Blank the screen</source>
   <translation>黑屏</translation>
  </message>
  <message>
   <source>Blending the values, in motion</source>
   <translation>动画：值的混合</translation>
  </message>
  <message>
   <source>Block</source>
   <translation>Transformer 块</translation>
  </message>
  <message>
   <source>Block output</source>
   <translation>块输出</translation>
  </message>
  <message>
   <source>Bold: the query. Coloured: keys.</source>
   <translation>粗：查询。彩色：键。</translation>
  </message>
  <message>
   <source>Both sides are computed: each token from what was in the cache when it arrived, and all tokens together.</source>
   <translation>两边都是实际算出的：一边是每个词元用到来时的缓存计算，另一边是所有词元一起计算。</translation>
  </message>
  <message>
   <source>By chance</source>
   <translation>随机采样</translation>
  </message>
  <message>
   <source>By three seats</source>
   <translation>挪三个座位</translation>
  </message>
  <message>
   <source>By two seats</source>
   <translation>挪两个座位</translation>
  </message>
  <message>
   <source>Bytes each</source>
   <translation>每个数的字节</translation>
  </message>
  <message>
   <source>Bytes in the cache</source>
   <translation>缓存字节数</translation>
  </message>
  <message>
   <source>C&amp;olumn</source>
   <translation>列(&amp;O)</translation>
  </message>
  <message>
   <source>COMMAND</source>
   <translation>命令</translation>
  </message>
  <message>
   <source>Cache</source>
   <translation>缓存</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <source>Caption</source>
   <translation>说明</translation>
  </message>
  <message>
   <source>Causal mask</source>
   <translation>因果掩码</translation>
  </message>
  <message>
   <source>Challenge</source>
   <translation>挑战</translation>
  </message>
  <message>
   <source>Change Goal</source>
   <translation>更改目标</translation>
  </message>
  <message>
   <source>Change Prompt</source>
   <translation>更改提示词</translation>
  </message>
  <message>
   <source>Change Rate</source>
   <translation>更改学习率</translation>
  </message>
  <message>
   <source>Change Sentence or Layer</source>
   <translation>更改句子或层</translation>
  </message>
  <message>
   <source>Change Value</source>
   <translation>更改数值</translation>
  </message>
  <message>
   <source>Change an input, such as 'x[Alex,spicy]=0.2'; repeatable</source>
   <translation>修改一个输入，如 'x[Alex,spicy]=0.2'；可重复使用</translation>
  </message>
  <message>
   <source>Chapters</source>
   <translation>章节</translation>
  </message>
  <message>
   <source>Chapters and pages</source>
   <translation>章节和页面</translation>
  </message>
  <message>
   <source>Chart: %1</source>
   <translation>图表：%1</translation>
  </message>
  <message>
   <source>Check</source>
   <translation>检查</translation>
  </message>
  <message>
   <source>Choose F&amp;iles…</source>
   <translation>选择文件(&amp;I)…</translation>
  </message>
  <message>
   <source>Choose Photo</source>
   <translation>选择照片</translation>
  </message>
  <message>
   <source>Choose Photo…</source>
   <translation>选择照片…</translation>
  </message>
  <message>
   <source>Choose What Learns</source>
   <translation>选择学习对象</translation>
  </message>
  <message>
   <source>Choose a &amp;Folder…</source>
   <translation>选择文件夹(&amp;F)…</translation>
  </message>
  <message>
   <source>Choose a Picture</source>
   <translation>选择图片</translation>
  </message>
  <message>
   <source>Choose a picture</source>
   <translation>选择图片</translation>
  </message>
  <message>
   <source>Choose at least one stage to leave blank.</source>
   <translation>请至少选择一个要留空的阶段。</translation>
  </message>
  <message>
   <source>Choose one figure to animate.</source>
   <translation>请选择一幅图来制作动画。</translation>
  </message>
  <message>
   <source>Choose…</source>
   <translation>选择…</translation>
  </message>
  <message>
   <source>Classes</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>Clear the ink</source>
   <translation>清除笔迹</translation>
  </message>
  <message>
   <source>Clear the selection</source>
   <translation>清除选区</translation>
  </message>
  <message>
   <source>Clear this step’s ink</source>
   <translation>清除这一步的笔迹</translation>
  </message>
  <message>
   <source>Click a cell first. The words will always give its present value.</source>
   <translation>请先点击一个单元格。文字中会始终显示它的当前数值。</translation>
  </message>
  <message>
   <source>Click a number first</source>
   <translation>请先点击一个数</translation>
  </message>
  <message>
   <source>Click a number to hide it</source>
   <translation>点击一个数以隐藏</translation>
  </message>
  <message>
   <source>Click a slider for its step.</source>
   <translation>点击滑块可查看它的这一步。</translation>
  </message>
  <message>
   <source>Click any number, or use the arrow keys, to see where it comes from.</source>
   <translation>点击任意一个数或使用方向键，看看它是怎么来的。</translation>
  </message>
  <message>
   <source>Click any part to open its page.</source>
   <translation>点击任意部分可打开对应页面。</translation>
  </message>
  <message>
   <source>Click cells to mask them</source>
   <translation>点击单元格以屏蔽</translation>
  </message>
  <message>
   <source>Click for the next column</source>
   <translation>点击切换到下一列</translation>
  </message>
  <message>
   <source>Click the role of a column or row to change it.</source>
   <translation>点击某列或某行的用途即可更改。</translation>
  </message>
  <message>
   <source>Close lesson</source>
   <translation>关闭课程</translation>
  </message>
  <message>
   <source>Colour bar</source>
   <translation>色标</translation>
  </message>
  <message>
   <source>Colour by</source>
   <translation>着色依据</translation>
  </message>
  <message>
   <source>Column %1: %2</source>
   <translation>第 %1 列：%2</translation>
  </message>
  <message>
   <source>Combined</source>
   <translation>合并输出</translation>
  </message>
  <message>
   <source>Combined</source>
   <comment>a matrix in a formula</comment>
   <extracomment>The output of all heads together.</extracomment>
   <translation>合并</translation>
  </message>
  <message>
   <source>Combined output</source>
   <translation>合并输出</translation>
  </message>
  <message>
   <source>Comes next</source>
   <translation>下一个</translation>
  </message>
  <message>
   <source>Commands (none needs a display; each has its own --help):</source>
   <translation>命令（均无需显示器，各有自己的 --help）：</translation>
  </message>
  <message>
   <source>Commas were read as decimal marks.</source>
   <translation>逗号已按小数点读取。</translation>
  </message>
  <message>
   <source>Common mistakes, each with a question and a demonstration</source>
   <translation>常见的误解，每个都有一个问题和一段演示</translation>
  </message>
  <message>
   <source>Compare with this scene file instead</source>
   <translation>改为与此场景文件比较</translation>
  </message>
  <message>
   <source>Comparison</source>
   <translation>比较</translation>
  </message>
  <message>
   <source>Computing…</source>
   <translation>正在计算…</translation>
  </message>
  <message>
   <source>Context</source>
   <translation>上下文</translation>
  </message>
  <message>
   <source>Context positions</source>
   <translation>上下文位置编码</translation>
  </message>
  <message>
   <source>Context with positions</source>
   <translation>加上位置的上下文</translation>
  </message>
  <message>
   <source>Contributions</source>
   <translation>贡献</translation>
  </message>
  <message>
   <source>Contributions to the output</source>
   <translation>对输出的贡献</translation>
  </message>
  <message>
   <source>Contro&amp;ls</source>
   <translation>控制面板(&amp;L)</translation>
  </message>
  <message>
   <source>Controls</source>
   <translation>控制面板</translation>
  </message>
  <message>
   <source>Copied a link to this scene, without its notes.</source>
   <translation>已复制此场景的链接，不含备注。</translation>
  </message>
  <message>
   <source>Copied as PNG and SVG.</source>
   <translation>已复制为 PNG 和 SVG。</translation>
  </message>
  <message>
   <source>Copy</source>
   <translation>复制</translation>
  </message>
  <message>
   <source>Copy &amp;Attention Formula as LaTeX</source>
   <translation>将注意力公式复制为 LaTeX(&amp;A)</translation>
  </message>
  <message>
   <source>Copy &amp;Numbers As</source>
   <translation>将数值复制为(&amp;N)</translation>
  </message>
  <message>
   <source>Copy &amp;Page</source>
   <translation>复制页面(&amp;P)</translation>
  </message>
  <message>
   <source>Copy Arithmetic as &amp;LaTeX</source>
   <translation>将算式复制为 LaTeX(&amp;L)</translation>
  </message>
  <message>
   <source>Copy F&amp;ormula as LaTeX</source>
   <translation>将公式复制为 LaTeX(&amp;O)</translation>
  </message>
  <message>
   <source>Copy Lin&amp;k</source>
   <translation>复制链接(&amp;K)</translation>
  </message>
  <message>
   <source>Copy as LaTeX</source>
   <translation>复制为 LaTeX</translation>
  </message>
  <message>
   <source>Copy each word’s row of the embeddings.</source>
   <translation>抄下每个词在嵌入矩阵中的那一行。</translation>
  </message>
  <message>
   <source>Copy it as it is.</source>
   <translation>原样抄下。</translation>
  </message>
  <message>
   <source>Copy the heads’ outputs side by side.</source>
   <translation>把各头的输出并排抄下。</translation>
  </message>
  <message>
   <source>Copy this head’s columns.</source>
   <translation>抄下这个头的各列。</translation>
  </message>
  <message>
   <source>Cost</source>
   <translation>开销</translation>
  </message>
  <message>
   <source>Count the parameters, operations and cache bytes of a scene or of any sizes</source>
   <translation>统计场景或任意规模的参数量、运算量和缓存字节数</translation>
  </message>
  <message>
   <source>Count these sizes instead of the scene’s</source>
   <translation>按这些规模统计，而不用场景的规模</translation>
  </message>
  <message>
   <source>Count: %1</source>
   <translation>计数：%1</translation>
  </message>
  <message>
   <source>Create</source>
   <translation>创建</translation>
  </message>
  <message>
   <source>Cross-attention</source>
   <translation>交叉注意力</translation>
  </message>
  <message>
   <source>Cross-attention has no positions. Its tokens bring what the earlier steps made of their places.</source>
   <translation>交叉注意力没有位置编码。词元的位置信息来自之前的步骤。</translation>
  </message>
  <message>
   <source>Cross-attention: people ask, restaurants answer</source>
   <translation>交叉注意力：人发问，餐馆回答</translation>
  </message>
  <message>
   <source>Ctrl+arrows</source>
   <translation>Ctrl+方向键</translation>
  </message>
  <message>
   <source>Custom</source>
   <translation>自定义</translation>
  </message>
  <message>
   <source>DINOv2 looks at a table, and each patch finds similar ones</source>
   <translation>DINOv2 观察一张餐桌，每个图块都能找到相似的图块</translation>
  </message>
  <message>
   <source>DINOv2; sees a photo, and finds its objects</source>
   <translation>DINOv2；看照片，找出其中的物体</translation>
  </message>
  <message>
   <source>Dark</source>
   <translation>深色</translation>
  </message>
  <message>
   <source>Dashed: a query as it is made. Solid: turned by its seat. Keys turn alike.</source>
   <translation>虚线：原始的查询。实线：按座位旋转后。键同样旋转。</translation>
  </message>
  <message>
   <source>Dashed: a query as it is made. Solid: turned.</source>
   <translation>虚线：原始的查询。实线：旋转后。</translation>
  </message>
  <message>
   <source>Decimals</source>
   <translation>小数位数</translation>
  </message>
  <message>
   <source>Decimals in each number (default: the scene’s)</source>
   <translation>每个数的小数位数（默认同场景）</translation>
  </message>
  <message>
   <source>Decimals: %1</source>
   <translation>小数位数：%1</translation>
  </message>
  <message>
   <source>Decoder</source>
   <translation>解码器</translation>
  </message>
  <message>
   <source>Delete</source>
   <translation>删除</translation>
  </message>
  <message>
   <source>Delete</source>
   <comment>the key</comment>
   <translation>Delete</translation>
  </message>
  <message>
   <source>Delete Step</source>
   <translation>删除步骤</translation>
  </message>
  <message>
   <source>Delete step</source>
   <translation>删除步骤</translation>
  </message>
  <message>
   <source>Dim every other query; charts are about this one</source>
   <translation>淡化其他查询；图表只针对此查询</translation>
  </message>
  <message>
   <source>Discard the changes to this scene?</source>
   <translation>要放弃对此场景的更改吗？</translation>
  </message>
  <message>
   <source>Display program version information and exit</source>
   <translation>显示版本信息并退出</translation>
  </message>
  <message>
   <source>Distance bias</source>
   <translation>距离偏置</translation>
  </message>
  <message>
   <source>Divide by the total</source>
   <translation>除以总和</translation>
  </message>
  <message>
   <source>Divide each cell of E by its row’s sum.</source>
   <translation>E 的每个单元格除以所在行的和。</translation>
  </message>
  <message>
   <source>Divide each entry by %1.</source>
   <translation>每个元素除以 %1。</translation>
  </message>
  <message>
   <source>Divide each entry by its row’s spread.</source>
   <translation>每个元素除以所在行的尺度。</translation>
  </message>
  <message>
   <source>Divide each score by %1, and add the same cell of each bias.</source>
   <translation>每个分数除以 %1，再加上各偏置中对应的单元格。</translation>
  </message>
  <message>
   <source>Divide each score by %1.</source>
   <translation>每个分数除以 %1。</translation>
  </message>
  <message>
   <source>Divides the scores further; below 1 sharpens the weights</source>
   <translation>分数再除以此数；小于 1 时权重更集中</translation>
  </message>
  <message>
   <source>Do not make the rest of each row add up to 1 again</source>
   <translation>不把每行剩余的部分重新归一化为 1</translation>
  </message>
  <message>
   <source>Down bias</source>
   <translation>降维偏置</translation>
  </message>
  <message>
   <source>Down matrix</source>
   <translation>降维矩阵</translation>
  </message>
  <message>
   <source>Download %1? It takes %2.</source>
   <translation>要下载 %1 吗？大小为 %2。</translation>
  </message>
  <message>
   <source>Download asks Hugging Face for the size first, and waits for your answer.</source>
   <translation>“下载”会先向 Hugging Face 查询大小，再等你确认。</translation>
  </message>
  <message>
   <source>Downloaded %1</source>
   <translation>已下载 %1</translation>
  </message>
  <message>
   <source>Downloading %1: %2 of %3</source>
   <translation>正在下载 %1：%2 / %3</translation>
  </message>
  <message>
   <source>Downloading %1…</source>
   <translation>正在下载 %1…</translation>
  </message>
  <message>
   <source>Download…</source>
   <translation>下载…</translation>
  </message>
  <message>
   <source>Drag</source>
   <translation>拖动</translation>
  </message>
  <message>
   <source>Drag an arrow’s tip, and the inputs follow.</source>
   <translation>拖动箭头的尖端，输入会随之变化。</translation>
  </message>
  <message>
   <source>Drag the preview into another program.</source>
   <translation>可把预览图拖到其他程序中。</translation>
  </message>
  <message>
   <source>Draw among the fewest likeliest tokens that together have this share</source>
   <translation>只在累计概率达到此值的最少几个高概率词元中采样</translation>
  </message>
  <message>
   <source>Draw among this many of the likeliest tokens</source>
   <translation>只在概率最高的这么多个词元中采样</translation>
  </message>
  <message>
   <source>Draw each token by chance, with the logits divided by this</source>
   <translation>随机采样每个词元，logit 先除以此数</translation>
  </message>
  <message>
   <source>Draw each token by its chance</source>
   <translation>按概率采样每个词元</translation>
  </message>
  <message>
   <source>Draw every matrix transposed, as some textbooks do</source>
   <translation>像某些教材那样，转置绘制所有矩阵</translation>
  </message>
  <message>
   <source>Draw every matrix transposed, with a column for each token</source>
   <translation>转置绘制所有矩阵，每个词元一列</translation>
  </message>
  <message>
   <source>Draw the next words by chance</source>
   <translation>随机采样接下来的词</translation>
  </message>
  <message>
   <source>Drawer with the sliders, on one screen</source>
   <translation>滑块抽屉（单屏时）</translation>
  </message>
  <message>
   <source>Drop it</source>
   <translation>放弃</translation>
  </message>
  <message>
   <source>Duplicate Step</source>
   <translation>复制步骤</translation>
  </message>
  <message>
   <source>Duplicate step</source>
   <translation>复制步骤</translation>
  </message>
  <message>
   <source>E&amp;xport Page…</source>
   <translation>导出页面(&amp;X)…</translation>
  </message>
  <message>
   <source>E&amp;xport Slides…</source>
   <translation>导出幻灯片(&amp;X)…</translation>
  </message>
  <message>
   <source>E&amp;xport…</source>
   <translation>导出(&amp;X)…</translation>
  </message>
  <message>
   <source>Each Student’s Own</source>
   <translation>每位学生自己的语言</translation>
  </message>
  <message>
   <source>Each answer is worked out again from its values.</source>
   <translation>每份答案都会按其中的数值重新计算。</translation>
  </message>
  <message>
   <source>Each arc runs from the query to a key, as thick as its weight.</source>
   <translation>每条弧线从查询连到一个键，权重越大，弧线越粗。</translation>
  </message>
  <message>
   <source>Each arrow points the way that lowers the loss: against the gradient.</source>
   <translation>每个箭头都指向损失下降的方向，即梯度的反方向。</translation>
  </message>
  <message>
   <source>Each as a share of their total, %1: the weights</source>
   <translation>各自占总和 %1 的份额，就是权重</translation>
  </message>
  <message>
   <source>Each bar is one output, cut into the parts that the values supplied.</source>
   <translation>每根条形是一个输出，按各个值的贡献分段。</translation>
  </message>
  <message>
   <source>Each bar is what a key’s distance takes off its score. Everyone moves along by three seats, and the scores are computed again.</source>
   <translation>每根条形是一个键因距离而扣掉的分数。大家一起挪三个座位，再重新计算分数。</translation>
  </message>
  <message>
   <source>Each bar is what the head adds to a key’s score. Everyone moves along by three seats, and takes their biases with them.</source>
   <translation>每根条形是这个头给一个键的分数加上的量。大家一起挪三个座位，各自的偏置也跟着走。</translation>
  </message>
  <message>
   <source>Each column is scaled to its range.</source>
   <translation>每列按各自的范围缩放。</translation>
  </message>
  <message>
   <source>Each curve is one weight as a single input runs over its range.</source>
   <translation>每条曲线表示：一个输入取遍其范围时，某个权重如何变化。</translation>
  </message>
  <message>
   <source>Each hidden unit has two sums. The activation of its gate $G$ multiplies $U$, and the product, of either sign, writes the result.</source>
   <translation>每个隐藏单元有两个和。门 $G$ 的激活值与 $U$ 相乘，乘积无论正负都写入结果。</translation>
  </message>
  <message>
   <source>Each hidden unit looks for a pattern in one token’s numbers. The activation is a smooth curve, so a unit below zero writes something too.</source>
   <translation>每个隐藏单元在一个词元的向量中寻找某种模式。激活函数是光滑曲线，所以小于零的单元也会写入一些内容。</translation>
  </message>
  <message>
   <source>Each hidden unit looks for a pattern in one token’s numbers. The activation quietens those that do not find it, and the others write the result.</source>
   <translation>每个隐藏单元在一个词元的向量中寻找某种模式。激活函数抑制没找到的单元，其余的写入结果。</translation>
  </message>
  <message>
   <source>Each input gives a query, a key and a value</source>
   <translation>每个输入生成查询、键和值</translation>
  </message>
  <message>
   <source>Each layer has matrices of its own, and reads what the one before hands on.</source>
   <translation>每一层都有自己的矩阵，读取上一层传来的内容。</translation>
  </message>
  <message>
   <source>Each layer keeps a key and a value for each token and key group. Shared keys and a window make that less.</source>
   <translation>每一层为每个词元、每个键组保留一个键和一个值。共用键和使用窗口都能减少缓存。</translation>
  </message>
  <message>
   <source>Each layer’s guess</source>
   <translation>每一层的猜测</translation>
  </message>
  <message>
   <source>Each line joins a query to a key, as strong as its weight.</source>
   <translation>每条线连接一个查询和一个键，权重越大，线越醒目。</translation>
  </message>
  <message>
   <source>Each output is the values averaged with one query’s weights. Every value with a weight above zero contributes.</source>
   <translation>每个输出是用一个查询的权重对值求的加权平均。权重大于零的值都有贡献。</translation>
  </message>
  <message>
   <source>Each patch is a row of numbers, made from its pixels and its place.</source>
   <translation>每个图块是一行数，由它的像素和位置得到。</translation>
  </message>
  <message>
   <source>Each place between query and key lowers the score by this head’s slope. Head h of H has the slope 2^(−8h/H).</source>
   <translation>查询与键每相距一个位置，分数就减去该头的斜率。H 个头中，第 h 个头的斜率为 2^(−8h/H)。</translation>
  </message>
  <message>
   <source>Each query meets every key</source>
   <translation>每个查询与每个键匹配</translation>
  </message>
  <message>
   <source>Each seat</source>
   <translation>各个座位</translation>
  </message>
  <message>
   <source>Each seat away from %1 takes %2 off the score.</source>
   <translation>每远离 %1 一个座位，分数就减去 %2。</translation>
  </message>
  <message>
   <source>Each seat away takes off %1.</source>
   <translation>每远一个座位减去 %1。</translation>
  </message>
  <message>
   <source>Each seat turns further</source>
   <translation>座位越靠后，转得越多</translation>
  </message>
  <message>
   <source>Each step moves every weight downhill. Too long a step overshoots.</source>
   <translation>每一步都让每个权重往下坡走。步子太大就会走过头。</translation>
  </message>
  <message>
   <source>Each token is a list of numbers, its embedding. Attention knows nothing else about it.</source>
   <translation>每个词元是一组数，即它的嵌入。除此之外，注意力对它一无所知。</translation>
  </message>
  <message>
   <source>Each token is a row of numbers, looked up for its word. Its place is not added.</source>
   <translation>每个词元是一行数，按词查表得到，不加位置信息。</translation>
  </message>
  <message>
   <source>Each token is a row of numbers, made from its word and its place.</source>
   <translation>每个词元是一行数，由词本身和它的位置得到。</translation>
  </message>
  <message>
   <source>Each token meets each entry of the matrices once, and each query meets each key. Without a window, the second part grows with the square of the length.</source>
   <translation>每个词元与矩阵的每个元素各算一次，每个查询与每个键各算一次。没有窗口时，后一部分随长度的平方增长。</translation>
  </message>
  <message>
   <source>Each training sentence adds a term. The largest is that of “%1”</source>
   <translation>每个训练句子贡献一项。最大的一项来自“%1”</translation>
  </message>
  <message>
   <source>Each value is an arrow, here in two of its columns. Shrink each by its weight and join them tip to tail: they end at the output.</source>
   <translation>每个值是一个箭头，这里取其中两列。按权重缩短每个箭头，再首尾相接，终点就是输出。</translation>
  </message>
  <message>
   <source>Each word is looked up and goes through the layers. The last layer’s result gives every word of the vocabulary a probability.</source>
   <translation>每个词先查表，再经过各层。最后一层的结果为词表中的每个词给出一个概率。</translation>
  </message>
  <message>
   <source>Edit its name</source>
   <translation>编辑其名称</translation>
  </message>
  <message>
   <source>Edit the &amp;Text</source>
   <translation>编辑文字(&amp;T)</translation>
  </message>
  <message>
   <source>Edit the challenge</source>
   <translation>编辑挑战</translation>
  </message>
  <message>
   <source>Edit the challenge…</source>
   <translation>编辑挑战…</translation>
  </message>
  <message>
   <source>Edit the names, if no input is selected</source>
   <translation>未选中输入时：编辑名称</translation>
  </message>
  <message>
   <source>Edit the steps</source>
   <translation>编辑步骤</translation>
  </message>
  <message>
   <source>Editing step %1: %2</source>
   <translation>正在编辑第 %1 步：%2</translation>
  </message>
  <message>
   <source>Editing the scene</source>
   <translation>正在编辑场景</translation>
  </message>
  <message>
   <source>Editing the scene, which the steps follow</source>
   <translation>正在编辑场景，各步骤会随之变化</translation>
  </message>
  <message>
   <source>Edits change step %1 only</source>
   <translation>编辑只影响第 %1 步</translation>
  </message>
  <message>
   <source>Effect</source>
   <translation>效果</translation>
  </message>
  <message>
   <source>Eight challenges that mark themselves: copy, average, repair and count</source>
   <translation>八个自动批改的挑战：复制、平均、修复和计数</translation>
  </message>
  <message>
   <source>Either end</source>
   <translation>调到两端</translation>
  </message>
  <message>
   <source>Either end of the row</source>
   <translation>行首或行尾</translation>
  </message>
  <message>
   <source>Embeddings</source>
   <translation>嵌入</translation>
  </message>
  <message>
   <source>Embeddings are not counted. Each curve runs to twice the present length, which the dot marks.</source>
   <translation>不计嵌入。圆点标出当前长度，每条曲线画到它的两倍。</translation>
  </message>
  <message>
   <source>Encoder</source>
   <translation>编码器</translation>
  </message>
  <message>
   <source>End of the lesson</source>
   <translation>课程结束</translation>
  </message>
  <message>
   <source>End to end, they make %1</source>
   <translation>首尾相接，总长为 %1</translation>
  </message>
  <message>
   <source>English</source>
   <extracomment>Not a translation of the word: the name of your own language, as its speakers write it.</extracomment>
   <translation>简体中文</translation>
  </message>
  <message>
   <source>Enter</source>
   <translation>Enter</translation>
  </message>
  <message>
   <source>Enter, F2, a digit</source>
   <translation>Enter、F2、数字键</translation>
  </message>
  <message>
   <source>Epsilon</source>
   <translation>Epsilon</translation>
  </message>
  <message>
   <source>Eraser</source>
   <translation>橡皮擦</translation>
  </message>
  <message>
   <source>Every arrow of a pair turns alike, so the angles between them stay, and with them the scores.</source>
   <translation>同一对的所有箭头转过相同的角度，所以夹角不变，分数也不变。</translation>
  </message>
  <message>
   <source>Every figure, numbered</source>
   <translation>所有的图，带编号</translation>
  </message>
  <message>
   <source>Every figure, numbered in teaching order; of every head unless --head is given</source>
   <translation>所有的图，按教学顺序编号；未指定 --head 时包括每个头</translation>
  </message>
  <message>
   <source>Every head has its own queries, keys and values, so each can attend to something different.</source>
   <translation>每个头都有自己的查询、键和值，因此可以关注不同的内容。</translation>
  </message>
  <message>
   <source>Every head has its own weights, so each can attend to something different.</source>
   <translation>每个头都有自己的权重，因此可以关注不同的内容。</translation>
  </message>
  <message>
   <source>Every key is masked</source>
   <translation>所有键都被屏蔽</translation>
  </message>
  <message>
   <source>Every key is masked for %1, so those weights and that output are all zero.</source>
   <translation>对 %1 而言所有键都被屏蔽，所以其权重和输出全为零。</translation>
  </message>
  <message>
   <source>Every output is at a distance of %1 from its own value.</source>
   <translation>每个输出与自己的值的距离都是 %1。</translation>
  </message>
  <message>
   <source>Every step before this one has added to it.</source>
   <translation>此前的每一步都向其中添加了内容。</translation>
  </message>
  <message>
   <source>Everyone</source>
   <translation>全部</translation>
  </message>
  <message>
   <source>Everyone takes a seat</source>
   <translation>大家入座</translation>
  </message>
  <message>
   <source>Examples</source>
   <translation>示例</translation>
  </message>
  <message>
   <source>Examples:</source>
   <translation>示例：</translation>
  </message>
  <message>
   <source>Exponentials</source>
   <translation>指数</translation>
  </message>
  <message>
   <source>Export</source>
   <translation>导出</translation>
  </message>
  <message>
   <source>Export A&amp;ll Figures…</source>
   <translation>导出所有图(&amp;L)…</translation>
  </message>
  <message>
   <source>Export Anima&amp;tion…</source>
   <translation>导出动画(&amp;T)…</translation>
  </message>
  <message>
   <source>Export Num&amp;bers</source>
   <translation>导出数值(&amp;B)</translation>
  </message>
  <message>
   <source>Export Slides</source>
   <translation>导出幻灯片</translation>
  </message>
  <message>
   <source>Export anyway</source>
   <translation>仍然导出</translation>
  </message>
  <message>
   <source>Exporting…</source>
   <translation>正在导出…</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>导出…</translation>
  </message>
  <message>
   <source>F has a bias too.</source>
   <translation>F 也有偏置。</translation>
  </message>
  <message>
   <source>F&amp;ormat</source>
   <translation>格式(&amp;O)</translation>
  </message>
  <message>
   <source>Features</source>
   <translation>特征</translation>
  </message>
  <message>
   <source>Feed-forward</source>
   <translation>前馈网络</translation>
  </message>
  <message>
   <source>Feed-forward adds nothing.</source>
   <translation>前馈网络没有添加任何内容。</translation>
  </message>
  <message>
   <source>Feed-forward is off.</source>
   <translation>前馈网络已关闭。</translation>
  </message>
  <message>
   <source>Feed-forward moves %1 most, by %2.</source>
   <translation>前馈网络对“%1”改变最大，为 %2。</translation>
  </message>
  <message>
   <source>Feed-forward output</source>
   <translation>前馈输出</translation>
  </message>
  <message>
   <source>Fetch a pretrained model from Hugging Face, and print its folder</source>
   <translation>从 Hugging Face 下载预训练模型，并输出其文件夹</translation>
  </message>
  <message>
   <source>Fetch it even if it is here, to replace a damaged copy</source>
   <translation>即使已有也重新下载，以替换损坏的副本</translation>
  </message>
  <message>
   <source>Figure</source>
   <translation>图</translation>
  </message>
  <message>
   <source>File</source>
   <translation>文件</translation>
  </message>
  <message>
   <source>Files that were not marked</source>
   <translation>未批改的文件</translation>
  </message>
  <message>
   <source>Fill in</source>
   <translation>填空</translation>
  </message>
  <message>
   <source>Find Model…</source>
   <translation>查找模型…</translation>
  </message>
  <message>
   <source>Find in the manual</source>
   <translation>在手册中查找</translation>
  </message>
  <message>
   <source>First norm</source>
   <translation>第一次归一化</translation>
  </message>
  <message>
   <source>First norm’s bias</source>
   <translation>第一次归一化的偏置</translation>
  </message>
  <message>
   <source>First norm’s gain</source>
   <translation>第一次归一化的增益</translation>
  </message>
  <message>
   <source>First norm’s mean</source>
   <translation>第一次归一化的均值</translation>
  </message>
  <message>
   <source>First norm’s spread</source>
   <translation>第一次归一化的尺度</translation>
  </message>
  <message>
   <source>First or last step</source>
   <translation>第一步或最后一步</translation>
  </message>
  <message>
   <source>First position</source>
   <translation>起始位置</translation>
  </message>
  <message>
   <source>First residual sum</source>
   <translation>第一次残差相加</translation>
  </message>
  <message>
   <source>First step</source>
   <translation>第一步</translation>
  </message>
  <message>
   <source>First token</source>
   <translation>首个词元</translation>
  </message>
  <message>
   <source>First, attention</source>
   <translation>先是注意力</translation>
  </message>
  <message>
   <source>Flow</source>
   <translation>流程</translation>
  </message>
  <message>
   <source>Folder for All Figures</source>
   <translation>存放所有图的文件夹</translation>
  </message>
  <message>
   <source>Follow</source>
   <translation>跟踪</translation>
  </message>
  <message>
   <source>Follow %1</source>
   <translation>跟踪 %1</translation>
  </message>
  <message numerus="yes">
   <source>For %1, %n of the %2 hidden units {is|are} above zero.</source>
   <translation>
    <numerusform>对于 %1，%2 个隐藏单元中有 %n 个大于零。</numerusform>
   </translation>
  </message>
  <message>
   <source>For %1, no hidden unit passes on more than “%2”, with %3.</source>
   <translation>对于 %1，传出最多的隐藏单元是“%2”，为 %3。</translation>
  </message>
  <message>
   <source>For each word, add up the rows where it stands in the text.</source>
   <translation>对每个词，把它在文本中出现处的各行相加。</translation>
  </message>
  <message>
   <source>For students who ask</source>
   <translation>学生求助时显示</translation>
  </message>
  <message>
   <source>For the lecturer’s screen</source>
   <translation>显示在教师屏幕上</translation>
  </message>
  <message>
   <source>Formula</source>
   <translation>公式</translation>
  </message>
  <message>
   <source>Forwards</source>
   <translation>前向</translation>
  </message>
  <message>
   <source>Free the Selected Row</source>
   <translation>解除所选行的约束</translation>
  </message>
  <message>
   <source>Fresh and small</source>
   <translation>新的简单数值</translation>
  </message>
  <message>
   <source>Fresh random weights for a scene with a vocabulary</source>
   <translation>为带词表的场景重新随机初始化权重</translation>
  </message>
  <message>
   <source>Fresh small numbers instead of the scene’s; the same seed gives the same sheets</source>
   <translation>用新生成的简单数值代替场景的数值；种子相同，练习卷就相同</translation>
  </message>
  <message>
   <source>From</source>
   <translation>从</translation>
  </message>
  <message>
   <source>From a Folder…</source>
   <translation>从文件夹打开…</translation>
  </message>
  <message>
   <source>From each entry subtract its row’s mean, and divide by the row’s spread.</source>
   <translation>每个元素减去所在行的均值，再除以该行的尺度。</translation>
  </message>
  <message>
   <source>From each scaled score subtract the largest in its row, then raise e to that power.</source>
   <translation>每个缩放分数先减去所在行的最大值，再以 e 为底取指数。</translation>
  </message>
  <message>
   <source>From each scaled score subtract the largest unmasked one in its row, then raise e to that power.</source>
   <translation>每个缩放分数先减去所在行未被屏蔽的最大值，再以 e 为底取指数。</translation>
  </message>
  <message>
   <source>From here no slider helps alone. Move two, or reset the step.</source>
   <translation>现在单调一个滑块已无济于事。请同时调整两个，或重置步骤。</translation>
  </message>
  <message>
   <source>From people to words: context tells one “bank” from another</source>
   <translation>从人到词：上下文区分两种“流水”</translation>
  </message>
  <message>
   <source>From scores to weights</source>
   <translation>从分数到权重</translation>
  </message>
  <message>
   <source>Full picture</source>
   <translation>完整图景</translation>
  </message>
  <message>
   <source>Full screen, from this step</source>
   <translation>从当前步骤开始全屏放映</translation>
  </message>
  <message>
   <source>GELU(x) is x × Φ(x), where Φ(x) is the share of a standard normal distribution below x.</source>
   <translation>GELU(x) = x × Φ(x)，其中 Φ(x) 是标准正态分布小于 x 的概率。</translation>
  </message>
  <message>
   <source>GELU, by tanh</source>
   <translation>GELU（tanh 近似）</translation>
  </message>
  <message>
   <source>GIF animation</source>
   <translation>GIF 动画</translation>
  </message>
  <message>
   <source>GPT-2; predicts the next token</source>
   <translation>GPT-2；预测下一个词元</translation>
  </message>
  <message>
   <source>Gains in the norms</source>
   <translation>归一化带增益</translation>
  </message>
  <message>
   <source>Gate bias</source>
   <translation>门控偏置</translation>
  </message>
  <message>
   <source>Gate matrix</source>
   <translation>门控矩阵</translation>
  </message>
  <message>
   <source>Gate the hidden units</source>
   <translation>对隐藏单元使用门控</translation>
  </message>
  <message>
   <source>Gated</source>
   <translation>门控</translation>
  </message>
  <message>
   <source>Gated units</source>
   <translation>门控后的单元</translation>
  </message>
  <message>
   <source>Gates</source>
   <translation>门</translation>
  </message>
  <message>
   <source>Given</source>
   <translation>已知</translation>
  </message>
  <message>
   <source>Go back</source>
   <translation>后退</translation>
  </message>
  <message>
   <source>Go back through the steps taken</source>
   <translation>回看已走过的各步</translation>
  </message>
  <message>
   <source>Go back to the cell that you came from</source>
   <translation>返回之前的单元格</translation>
  </message>
  <message>
   <source>Go to the strongest head, and then to the next</source>
   <translation>转到最强的头，再依次转到下一个</translation>
  </message>
  <message>
   <source>Goal: %1</source>
   <translation>目标：%1</translation>
  </message>
  <message>
   <source>Going further, and homework</source>
   <translation>进阶与作业</translation>
  </message>
  <message>
   <source>HEIC, AVIF and WebP photos cannot be read; save it as JPEG or PNG</source>
   <translation>无法读取 HEIC、AVIF 和 WebP 照片；请另存为 JPEG 或 PNG</translation>
  </message>
  <message>
   <source>HF_ENDPOINT must be an address that starts with https:// or http://</source>
   <translation>HF_ENDPOINT 必须是以 https:// 或 http:// 开头的地址</translation>
  </message>
  <message>
   <source>HTTP %1</source>
   <translation>HTTP %1</translation>
  </message>
  <message>
   <source>Hatched cells are masked: they are 0.</source>
   <translation>带斜线的单元格被屏蔽，取 0。</translation>
  </message>
  <message>
   <source>Head</source>
   <translation>头</translation>
  </message>
  <message>
   <source>Head %1</source>
   <translation>头 %1</translation>
  </message>
  <message>
   <source>Head width</source>
   <translation>每头维度</translation>
  </message>
  <message>
   <source>Heading</source>
   <translation>标题</translation>
  </message>
  <message>
   <source>Headings</source>
   <translation>表头</translation>
  </message>
  <message>
   <source>Heads</source>
   <translation>头</translation>
  </message>
  <message>
   <source>Heads %1–%2 of %3</source>
   <translation>头 %1–%2（共 %3 个）</translation>
  </message>
  <message>
   <source>Heads side by side</source>
   <translation>多头拼接</translation>
  </message>
  <message>
   <source>Heatmap: %1</source>
   <translation>热力图：%1</translation>
  </message>
  <message>
   <source>Height</source>
   <translation>高度</translation>
  </message>
  <message>
   <source>Here the tokens move along with the numbers that they have. The model itself would read the moved text afresh.</source>
   <translation>这里词元带着现有的数值一起挪动。模型本身则会重新读取挪动后的文本。</translation>
  </message>
  <message>
   <source>Here, turn back: use −θ.</source>
   <translation>这里要反向旋转：使用 −θ。</translation>
  </message>
  <message>
   <source>Hidden</source>
   <translation>隐藏单元</translation>
  </message>
  <message>
   <source>Hidden and changed</source>
   <translation>隐藏和改动</translation>
  </message>
  <message>
   <source>Hidden units</source>
   <translation>隐藏单元</translation>
  </message>
  <message>
   <source>Hide</source>
   <translation>隐藏</translation>
  </message>
  <message>
   <source>Hide a row, a column or a matrix</source>
   <translation>隐藏一行、一列或整个矩阵</translation>
  </message>
  <message>
   <source>Hide this number</source>
   <translation>隐藏这个数</translation>
  </message>
  <message>
   <source>Highest value</source>
   <translation>最大值</translation>
  </message>
  <message>
   <source>Highlighter</source>
   <translation>荧光笔</translation>
  </message>
  <message>
   <source>Hint</source>
   <translation>提示</translation>
  </message>
  <message>
   <source>How loaded weights are stored; out-in is PyTorch’s. Square arrays need it</source>
   <translation>所加载权重的存储方式；PyTorch 为 out-in。方阵必须指定</translation>
  </message>
  <message>
   <source>How many heads a loaded nn.MultiheadAttention has</source>
   <translation>所加载的 nn.MultiheadAttention 的头数</translation>
  </message>
  <message>
   <source>How many tokens to write; %1 by default</source>
   <translation>生成多少个词元；默认为 %1</translation>
  </message>
  <message>
   <source>How well does it foresee each word?</source>
   <translation>每个词它预测得有多准？</translation>
  </message>
  <message>
   <source>If the queries are the newest tokens, set the query offset to %1.</source>
   <translation>如果查询是最新的几个词元，请把查询偏移设为 %1。</translation>
  </message>
  <message>
   <source>Image</source>
   <translation>图像</translation>
  </message>
  <message>
   <source>Import</source>
   <translation>导入</translation>
  </message>
  <message numerus="yes">
   <source>In %n {step|steps}, the loss has fallen from %1 to %2.</source>
   <translation>
    <numerusform>经过 %n 步，损失从 %1 降到 %2。</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>In %n {step|steps}, the loss has risen from %1 to %2.</source>
   <translation>
    <numerusform>经过 %n 步，损失从 %1 升到 %2。</numerusform>
   </translation>
  </message>
  <message>
   <source>In each head</source>
   <translation>在各个头中</translation>
  </message>
  <message>
   <source>In pixels, %1 to %2 a side (default 1920x1080)</source>
   <translation>以像素计，每边 %1 到 %2（默认 1920x1080）</translation>
  </message>
  <message>
   <source>In the file</source>
   <translation>文件中</translation>
  </message>
  <message>
   <source>In the mask</source>
   <translation>掩码中</translation>
  </message>
  <message>
   <source>In the preamble: %1</source>
   <translation>在导言区加入：%1</translation>
  </message>
  <message>
   <source>In the scene</source>
   <translation>场景中</translation>
  </message>
  <message>
   <source>In this challenge only its own sliders move.</source>
   <translation>在这个挑战中，只能调整指定的滑块。</translation>
  </message>
  <message>
   <source>In this challenge the numbers stay as they are.</source>
   <translation>在这个挑战中，数值保持不变。</translation>
  </message>
  <message>
   <source>Induction</source>
   <translation>归纳</translation>
  </message>
  <message>
   <source>Induction needs a text in which tokens repeat.</source>
   <translation>“归纳”需要文本中有重复的词元。</translation>
  </message>
  <message>
   <source>Input</source>
   <translation>输入</translation>
  </message>
  <message>
   <source>Inputs that may move</source>
   <translation>可调的输入</translation>
  </message>
  <message>
   <source>Insert a formula</source>
   <translation>插入公式</translation>
  </message>
  <message>
   <source>Insert a name</source>
   <translation>插入名称</translation>
  </message>
  <message>
   <source>Insert the selected number</source>
   <translation>插入所选的数</translation>
  </message>
  <message>
   <source>Instead, print a link that opens the scene in the browser version there</source>
   <translation>改为输出一个链接，用该地址的浏览器版打开场景</translation>
  </message>
  <message>
   <source>Is the cache right?</source>
   <translation>缓存算得对吗？</translation>
  </message>
  <message>
   <source>It can be solved with these sliders.</source>
   <translation>用这些滑块可以解出。</translation>
  </message>
  <message>
   <source>It depends only on the place in the sequence, counted from 0.</source>
   <translation>它只取决于序列中的位置（从 0 数起）。</translation>
  </message>
  <message>
   <source>It gives more than half to the right word in %1 of %2 places.</source>
   <translation>在 %2 个位置中，有 %1 个位置上正确的词概率过半。</translation>
  </message>
  <message>
   <source>It learns from here on, in a loop.</source>
   <translation>从当前状态开始学习，循环播放。</translation>
  </message>
  <message>
   <source>It plays beat by beat, in a loop.</source>
   <translation>逐拍循环播放。</translation>
  </message>
  <message>
   <source>It will be kept in %1, and works offline from then on.</source>
   <translation>它将保存在 %1 中，之后可离线使用。</translation>
  </message>
  <message>
   <source>Its columns have no names and were taken in order.</source>
   <translation>各列没有名称，已按顺序读取。</translation>
  </message>
  <message>
   <source>Its columns have none of the names %1 and were taken in order.</source>
   <translation>各列的名称都不在 %1 之中，已按顺序读取。</translation>
  </message>
  <message>
   <source>Its columns were matched by name.</source>
   <translation>各列已按名称匹配。</translation>
  </message>
  <message>
   <source>Its next beat, or the one before</source>
   <translation>下一拍或上一拍</translation>
  </message>
  <message>
   <source>Its one row holds for every query.</source>
   <translation>仅有的一行适用于所有查询。</translation>
  </message>
  <message>
   <source>Its own scene</source>
   <translation>独立场景</translation>
  </message>
  <message>
   <source>Its own scene: layer %1, “%2”</source>
   <translation>独立场景：第 %1 层，“%2”</translation>
  </message>
  <message>
   <source>Its rows do not all add up to 1, and were left as they are.</source>
   <translation>并非每行之和都为 1，已保持原样。</translation>
  </message>
  <message>
   <source>Its rows have no names and were taken in order.</source>
   <translation>各行没有名称，已按顺序读取。</translation>
  </message>
  <message>
   <source>Its rows have none of the names %1 and were taken in order.</source>
   <translation>各行的名称都不在 %1 之中，已按顺序读取。</translation>
  </message>
  <message>
   <source>Its rows were matched by name.</source>
   <translation>各行已按名称匹配。</translation>
  </message>
  <message>
   <source>Join them tip to tail</source>
   <translation>首尾相接</translation>
  </message>
  <message>
   <source>Keep %1 hidden</source>
   <translation>保持隐藏 %1</translation>
  </message>
  <message>
   <source>Keep Changes</source>
   <translation>保留更改</translation>
  </message>
  <message>
   <source>Keep changes</source>
   <translation>保留更改</translation>
  </message>
  <message>
   <source>Keep it</source>
   <translation>保留</translation>
  </message>
  <message>
   <source>Keep only the attention weights, to %1 decimals, for a very small file</source>
   <translation>只保留注意力权重（%1 位小数），使文件很小</translation>
  </message>
  <message>
   <source>Keep the present numbers, and show how later ones differ</source>
   <translation>记住当前数值，并显示之后的变化</translation>
  </message>
  <message>
   <source>Keep what was changed live</source>
   <translation>保留现场改动</translation>
  </message>
  <message>
   <source>Keep writing</source>
   <translation>连续生成</translation>
  </message>
  <message>
   <source>Kept</source>
   <translation>保留</translation>
  </message>
  <message>
   <source>Key %1</source>
   <translation>键%1</translation>
  </message>
  <message>
   <source>Key Groups</source>
   <translation>键组数</translation>
  </message>
  <message>
   <source>Key bias</source>
   <translation>键偏置</translation>
  </message>
  <message>
   <source>Key groups</source>
   <translation>键组数</translation>
  </message>
  <message>
   <source>Key matrix</source>
   <translation>键矩阵</translation>
  </message>
  <message>
   <source>Key norm’s gain</source>
   <translation>键归一化的增益</translation>
  </message>
  <message>
   <source>Key norm’s spread</source>
   <translation>键归一化的尺度</translation>
  </message>
  <message>
   <source>Key, page %1</source>
   <translation>答案第 %1 页</translation>
  </message>
  <message>
   <source>Keys</source>
   <translation>键</translation>
  </message>
  <message>
   <source>Keys</source>
   <comment>on a keyboard</comment>
   <translation>按键</translation>
  </message>
  <message>
   <source>Keys after</source>
   <translation>后面的键数</translation>
  </message>
  <message>
   <source>Keys and values now come from other tokens (cross-attention).</source>
   <translation>键和值现在来自另一组词元（交叉注意力）。</translation>
  </message>
  <message>
   <source>Keys before</source>
   <translation>前面的键数</translation>
  </message>
  <message>
   <source>L%1, H%2</source>
   <translation>%1 层 %2 头</translation>
  </message>
  <message>
   <source>Last step</source>
   <translation>最后一步</translation>
  </message>
  <message>
   <source>Last token: %1</source>
   <translation>最后一个词元：%1</translation>
  </message>
  <message>
   <source>Lay them end to end</source>
   <translation>首尾相接</translation>
  </message>
  <message>
   <source>Layer</source>
   <translation>层</translation>
  </message>
  <message>
   <source>Layer %1</source>
   <translation>第 %1 层</translation>
  </message>
  <message>
   <source>Layer %1, all heads</source>
   <translation>第 %1 层，所有头</translation>
  </message>
  <message>
   <source>Layer %1, head %2</source>
   <translation>第 %1 层，头 %2</translation>
  </message>
  <message>
   <source>Layer after layer</source>
   <translation>一层接一层</translation>
  </message>
  <message>
   <source>Layer input</source>
   <translation>本层输入</translation>
  </message>
  <message>
   <source>Layer on show</source>
   <translation>当前显示的层</translation>
  </message>
  <message>
   <source>Layers</source>
   <translation>层数</translation>
  </message>
  <message>
   <source>Learn</source>
   <translation>学习</translation>
  </message>
  <message numerus="yes">
   <source>Learn for %n {step|steps}</source>
   <translation>
    <numerusform>学习 %n 步</numerusform>
   </translation>
  </message>
  <message>
   <source>Learn: %1</source>
   <translation>学习：%1</translation>
  </message>
  <message>
   <source>Learning</source>
   <translation>学习</translation>
  </message>
  <message>
   <source>Leave</source>
   <translation>退出</translation>
  </message>
  <message>
   <source>Leave blank</source>
   <translation>留空</translation>
  </message>
  <message>
   <source>Leave it</source>
   <translation>保持原样</translation>
  </message>
  <message>
   <source>Leave out the background</source>
   <translation>不绘制背景</translation>
  </message>
  <message>
   <source>Leave out the colour bar</source>
   <translation>不显示色标</translation>
  </message>
  <message>
   <source>Leave out the first key, where heads rest when they find nothing</source>
   <translation>去掉第一个键；头找不到内容时，权重会落在那里</translation>
  </message>
  <message>
   <source>Leave out the formula</source>
   <translation>不显示公式</translation>
  </message>
  <message>
   <source>Leave out the keys that stand for no text, such as [SEP]</source>
   <translation>去掉不代表文本的键，如 [SEP]</translation>
  </message>
  <message>
   <source>Leave out the numbers</source>
   <translation>不显示数值</translation>
  </message>
  <message>
   <source>Leave out the selection</source>
   <translation>不显示选区</translation>
  </message>
  <message>
   <source>Leave out the sentences</source>
   <translation>不显示说明语句</translation>
  </message>
  <message>
   <source>Leave out the title</source>
   <translation>不显示标题</translation>
  </message>
  <message>
   <source>Leave the first key, or markers such as [SEP], out of the weights; repeatable</source>
   <translation>从权重中去掉第一个键或 [SEP] 等特殊标记；可重复使用</translation>
  </message>
  <message>
   <source>Lecture 1: What attention does</source>
   <translation>第 1 讲：注意力做什么</translation>
  </message>
  <message>
   <source>Lecture 2: Masks, heads and word order</source>
   <translation>第 2 讲：掩码、多头与词序</translation>
  </message>
  <message>
   <source>Lecture 3: The transformer, and how it learns</source>
   <translation>第 3 讲：Transformer 及其学习过程</translation>
  </message>
  <message>
   <source>Lesson</source>
   <translation>课程</translation>
  </message>
  <message>
   <source>Lesson Title</source>
   <translation>课程标题</translation>
  </message>
  <message>
   <source>Lesson title</source>
   <translation>课程标题</translation>
  </message>
  <message>
   <source>Letter</source>
   <translation>Letter</translation>
  </message>
  <message>
   <source>Licences</source>
   <translation>许可证</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>浅色</translation>
  </message>
  <message>
   <source>Light by default; print survives a grey photocopy</source>
   <translation>默认为浅色；print 适合黑白复印</translation>
  </message>
  <message>
   <source>Likeliest</source>
   <translation>取最可能的</translation>
  </message>
  <message>
   <source>Likeliest next tokens</source>
   <translation>最可能的下一个词元</translation>
  </message>
  <message>
   <source>Lines</source>
   <translation>连线</translation>
  </message>
  <message>
   <source>List the built-in scenes</source>
   <translation>列出内置场景</translation>
  </message>
  <message>
   <source>List the other scene options too</source>
   <translation>同时列出其余的场景选项</translation>
  </message>
  <message>
   <source>Live only until kept</source>
   <translation>不保留则只是临时改动</translation>
  </message>
  <message>
   <source>Loading %1…</source>
   <translation>正在加载 %1…</translation>
  </message>
  <message>
   <source>Logits</source>
   <translation>Logit</translation>
  </message>
  <message>
   <source>Looking for a solution…</source>
   <translation>正在寻找解…</translation>
  </message>
  <message>
   <source>Loss</source>
   <translation>损失</translation>
  </message>
  <message numerus="yes">
   <source>Loss %1 → %2 in %n {step|steps}</source>
   <translation>
    <numerusform>损失 %1 → %2，共 %n 步</numerusform>
   </translation>
  </message>
  <message>
   <source>Low sharpens the chances, and high flattens them</source>
   <translation>越低概率越集中，越高越平均</translation>
  </message>
  <message>
   <source>Lower far scores (ALiBi)</source>
   <translation>降低远处的分数（ALiBi）</translation>
  </message>
  <message>
   <source>Lowest value</source>
   <translation>最小值</translation>
  </message>
  <message>
   <source>Make a C&amp;hallenge from This View…</source>
   <translation>用当前视图创建挑战(&amp;H)…</translation>
  </message>
  <message>
   <source>Make a head’s output 0; repeatable</source>
   <translation>把一个头的输出置为 0；可重复使用</translation>
  </message>
  <message>
   <source>Make them part of this step</source>
   <translation>将更改并入这一步</translation>
  </message>
  <message>
   <source>Make what is left of each row add up to 1</source>
   <translation>使每行剩余部分之和为 1</translation>
  </message>
  <message>
   <source>Making a query, in motion</source>
   <translation>动画：算出一个查询</translation>
  </message>
  <message>
   <source>Making a score, in motion</source>
   <translation>动画：算出一个分数</translation>
  </message>
  <message>
   <source>Manual</source>
   <translation>手册</translation>
  </message>
  <message>
   <source>Many heads give the end marker much weight. A row must add up to one even when a head finds nothing it wants, and every text has this marker, so the spare weight rests there.</source>
   <translation>许多头都给结束标记很大的权重。即使一个头没找到想要的内容，每行之和也必须为 1；而每段文本都有这个标记，多余的权重就落在了那里。</translation>
  </message>
  <message>
   <source>Many heads give the first token much weight. A row must add up to one even when a head finds nothing it wants, and every token can see the first, so the spare weight rests there.</source>
   <translation>许多头都给第一个词元很大的权重。即使一个头没找到想要的内容，每行之和也必须为 1；而每个词元都能看到第一个词元，多余的权重就落在了那里。</translation>
  </message>
  <message>
   <source>Many heads give the markers around the text much weight. A row must add up to one even when a head finds nothing it wants, and every text has these markers, so the spare weight rests there.</source>
   <translation>许多头都给文本两端的特殊标记很大的权重。即使一个头没找到想要的内容，每行之和也必须为 1；而每段文本都有这些标记，多余的权重就落在了那里。</translation>
  </message>
  <message>
   <source>Mark Answers</source>
   <translation>批改答案</translation>
  </message>
  <message>
   <source>Marking…</source>
   <translation>正在批改…</translation>
  </message>
  <message>
   <source>Marks</source>
   <translation>成绩</translation>
  </message>
  <message>
   <source>Mask</source>
   <translation>掩码</translation>
  </message>
  <message>
   <source>Mask or unmask a score or weight</source>
   <translation>屏蔽或取消屏蔽一个分数或权重</translation>
  </message>
  <message>
   <source>Mathematics goes between dollars, as in %1</source>
   <translation>公式写在两个美元符号之间，如 %1</translation>
  </message>
  <message>
   <source>Matrices</source>
   <translation>矩阵</translation>
  </message>
  <message>
   <source>Mean of the heads</source>
   <translation>各头平均</translation>
  </message>
  <message>
   <source>Meaning of %1</source>
   <translation>%1 的释义</translation>
  </message>
  <message>
   <source>Menu</source>
   <translation>菜单</translation>
  </message>
  <message>
   <source>Merge the pieces of each word: their weights are added as keys and averaged as queries</source>
   <translation>合并每个词的子词：作为键时权重相加，作为查询时取平均</translation>
  </message>
  <message>
   <source>Model Folder</source>
   <translation>模型文件夹</translation>
  </message>
  <message>
   <source>Models</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>More</source>
   <translation>更多</translation>
  </message>
  <message>
   <source>More Expor&amp;ts</source>
   <translation>更多导出(&amp;T)</translation>
  </message>
  <message>
   <source>More scene options</source>
   <translation>更多场景选项</translation>
  </message>
  <message>
   <source>More than one row is named %1.</source>
   <translation>有多行名为 %1。</translation>
  </message>
  <message>
   <source>Motion</source>
   <translation>动画</translation>
  </message>
  <message>
   <source>Move</source>
   <translation>移动</translation>
  </message>
  <message>
   <source>Move %1 &amp;down</source>
   <translation>下移%1(&amp;D)</translation>
  </message>
  <message>
   <source>Move %1 &amp;up</source>
   <translation>上移%1(&amp;U)</translation>
  </message>
  <message>
   <source>Move Step</source>
   <translation>移动步骤</translation>
  </message>
  <message>
   <source>Move a slider, or click anyone.</source>
   <translation>拖动滑块，或点击任何一位。</translation>
  </message>
  <message>
   <source>Move along</source>
   <translation>挪座位</translation>
  </message>
  <message>
   <source>Move another slider to sweep that one.</source>
   <translation>拖动另一个滑块，可改为扫描它。</translation>
  </message>
  <message>
   <source>Move every token along by this many places</source>
   <translation>把所有词元平移这么多个位置</translation>
  </message>
  <message>
   <source>Move step down</source>
   <translation>下移步骤</translation>
  </message>
  <message>
   <source>Move step up</source>
   <translation>上移步骤</translation>
  </message>
  <message>
   <source>Move that cell or slider</source>
   <translation>调整该单元格或滑块</translation>
  </message>
  <message>
   <source>Move the selection</source>
   <translation>移动选区</translation>
  </message>
  <message>
   <source>Move the selection, or the focused slider</source>
   <translation>调整选区或获得焦点的滑块</translation>
  </message>
  <message>
   <source>Move to the next heatmap</source>
   <translation>移到下一个热力图</translation>
  </message>
  <message>
   <source>Moved furthest from their own value: %1 (a distance of %2). Moved least: %3 (%4).</source>
   <translation>离自己的值最远：%1（距离为 %2）。变化最小：%3（%4）。</translation>
  </message>
  <message>
   <source>Multiply a column of %1 by a column of %2, term by term, and add.</source>
   <translation>把 %1 的一列与 %2 的一列逐项相乘，再相加。</translation>
  </message>
  <message>
   <source>Multiply a query and a key entry by entry, then add.</source>
   <translation>把查询和键逐元素相乘，再相加。</translation>
  </message>
  <message>
   <source>Multiply a row by a column, term by term, and add.</source>
   <translation>把一行与一列逐项相乘，再相加。</translation>
  </message>
  <message>
   <source>Multiply a row of %1 by a row of %2, term by term, and add.</source>
   <translation>把 %1 的一行与 %2 的一行逐项相乘，再相加。</translation>
  </message>
  <message>
   <source>Multiply by the column’s gain.</source>
   <translation>乘以该列的增益。</translation>
  </message>
  <message>
   <source>Multiply cell by cell.</source>
   <translation>逐元素相乘。</translation>
  </message>
  <message>
   <source>Multiply each pair</source>
   <translation>逐对相乘</translation>
  </message>
  <message>
   <source>Multiply each value by its weight, then add.</source>
   <translation>每个值乘以它的权重，再相加。</translation>
  </message>
  <message>
   <source>Multiply-adds for the last token</source>
   <translation>最后一个词元的乘加次数</translation>
  </message>
  <message>
   <source>Multiply-adds in one pass</source>
   <translation>一次前向的乘加次数</translation>
  </message>
  <message>
   <source>N&amp;ouns</source>
   <translation>名词(&amp;O)</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>姓名</translation>
  </message>
  <message>
   <source>Name</source>
   <comment>a column’s role</comment>
   <translation>名称</translation>
  </message>
  <message>
   <source>Name of %1 %2</source>
   <extracomment>%1 is the scene's own word for a row or column, such as "person", and %2 its number.</extracomment>
   <translation>%1 %2 的名称</translation>
  </message>
  <message>
   <source>Name of K column %1</source>
   <translation>K 第 %1 列的名称</translation>
  </message>
  <message>
   <source>Name of Q column %1</source>
   <translation>Q 第 %1 列的名称</translation>
  </message>
  <message>
   <source>Name of head %1</source>
   <translation>头 %1 的名称</translation>
  </message>
  <message>
   <source>Ne&amp;w Lesson</source>
   <translation>新建课程(&amp;W)</translation>
  </message>
  <message>
   <source>Near enough is within</source>
   <translation>允许的误差</translation>
  </message>
  <message>
   <source>Neutral Words</source>
   <translation>通用措辞</translation>
  </message>
  <message>
   <source>New</source>
   <translation>重新生成</translation>
  </message>
  <message>
   <source>New Lesson</source>
   <translation>新建课程</translation>
  </message>
  <message>
   <source>New Scene</source>
   <translation>新建场景</translation>
  </message>
  <message>
   <source>New to attention?</source>
   <translation>初次接触注意力？</translation>
  </message>
  <message>
   <source>New value</source>
   <translation>新数值</translation>
  </message>
  <message>
   <source>Next</source>
   <translation>继续</translation>
  </message>
  <message>
   <source>Next</source>
   <comment>a matrix in a formula</comment>
   <extracomment>The probabilities of the next word.</extracomment>
   <translation>下一词</translation>
  </message>
  <message>
   <source>Next La&amp;yer</source>
   <translation>下一层(&amp;Y)</translation>
  </message>
  <message>
   <source>Next Pa&amp;rt of the Window</source>
   <translation>窗口的下一区域(&amp;R)</translation>
  </message>
  <message>
   <source>Next beat</source>
   <translation>下一拍</translation>
  </message>
  <message>
   <source>Next lesson</source>
   <translation>下一课</translation>
  </message>
  <message>
   <source>Next page</source>
   <translation>下一页</translation>
  </message>
  <message>
   <source>Next strongest</source>
   <translation>下一个最强的</translation>
  </message>
  <message>
   <source>Next token</source>
   <translation>下一个词元</translation>
  </message>
  <message>
   <source>Next word</source>
   <translation>下一个词</translation>
  </message>
  <message>
   <source>Next-word probabilities</source>
   <translation>下一个词的概率</translation>
  </message>
  <message>
   <source>Next: a reveal</source>
   <translation>接下来：揭晓</translation>
  </message>
  <message>
   <source>Next: step %1</source>
   <translation>接下来：第 %1 步</translation>
  </message>
  <message>
   <source>No head reads X any more, so it was removed.</source>
   <translation>已没有头读取 X，因此将其删除。</translation>
  </message>
  <message>
   <source>No installed font has the %1 in %2, so they are drawn as boxes. Install one that does, such as one of the Noto fonts.</source>
   <translation>已安装的字体都不含 %2 中的%1，它们会显示为方框。请安装含有这些字符的字体，如 Noto 系列。</translation>
  </message>
  <message>
   <source>No link was made.</source>
   <translation>未生成链接。</translation>
  </message>
  <message>
   <source>No native speaker has checked them, so expect mistakes. The manual is in English only.

To correct a text or add a language, edit the files in the folder “translations” of the source code with Qt Linguist. The page “Translating” of the manual has the steps.</source>
   <translation>译文未经母语者校对，难免有错。手册只有英文版。

如需更正译文或添加语言，请用 Qt Linguist 编辑源代码中“translations”文件夹里的文件。具体步骤见手册的“Translating”页。</translation>
  </message>
  <message>
   <source>No one named these features; the model learnt them.</source>
   <translation>没有人给这些特征命名，它们是模型学到的。</translation>
  </message>
  <message>
   <source>No page has that.</source>
   <translation>没有找到。</translation>
  </message>
  <message>
   <source>No recent files</source>
   <translation>没有最近打开的文件</translation>
  </message>
  <message numerus="yes">
   <source>No solution was found for the {challenge in step|challenges in steps} %1.</source>
   <translation>
    <numerusform>没有找到第 %1 步中挑战的解。</numerusform>
   </translation>
  </message>
  <message>
   <source>No solution was found. Try more inputs, a wider range or a larger tolerance.</source>
   <translation>没有找到解。请增加输入、扩大范围或加大容差。</translation>
  </message>
  <message>
   <source>No weight moved, but outputs did: that of %1 on %2 from %3 to %4.</source>
   <translation>权重没有变化，输出却变了：%1 的“%2”从 %3 变为 %4。</translation>
  </message>
  <message>
   <source>No weight moved. The output of %1 on %2 moved most, from %3 to %4.</source>
   <translation>权重没有变化。%1 的输出在“%2”上变化最大，从 %3 变为 %4。</translation>
  </message>
  <message>
   <source>No weight or output has moved.</source>
   <translation>权重和输出都没有变化。</translation>
  </message>
  <message>
   <source>Nobody chooses a real model’s matrices. It learns them from a goal.</source>
   <translation>真实模型的矩阵不是人选的，而是根据目标学到的。</translation>
  </message>
  <message>
   <source>Nobody has arrived, and the cache is empty.</source>
   <translation>还没有谁到来，缓存是空的。</translation>
  </message>
  <message>
   <source>Nobody may hear a token that arrives later, so a newcomer changes no earlier result.</source>
   <translation>谁也听不到后来的词元，所以新来者不会改变先前的结果。</translation>
  </message>
  <message>
   <source>None: this model starts on a picture</source>
   <translation>无：此模型以图片为输入</translation>
  </message>
  <message>
   <source>None: title, points or picture</source>
   <translation>无：标题、要点或图片</translation>
  </message>
  <message>
   <source>Norm</source>
   <translation>归一化</translation>
  </message>
  <message>
   <source>Norm after</source>
   <translation>后置归一化</translation>
  </message>
  <message>
   <source>Norm before</source>
   <translation>前置归一化</translation>
  </message>
  <message>
   <source>Norm the queries and keys</source>
   <translation>归一化查询和键</translation>
  </message>
  <message>
   <source>Normed keys</source>
   <translation>归一化的键</translation>
  </message>
  <message>
   <source>Normed queries</source>
   <translation>归一化的查询</translation>
  </message>
  <message>
   <source>Not changed: %1</source>
   <translation>未更改：%1</translation>
  </message>
  <message>
   <source>Not changed: %1.</source>
   <translation>未更改：%1。</translation>
  </message>
  <message>
   <source>Not downloaded</source>
   <translation>未下载</translation>
  </message>
  <message>
   <source>Not now</source>
   <translation>以后再说</translation>
  </message>
  <message>
   <source>Not ready: %1.</source>
   <translation>尚未就绪：%1。</translation>
  </message>
  <message>
   <source>Not yet: %1 is too few</source>
   <translation>还不对：%1 太少</translation>
  </message>
  <message>
   <source>Not yet: %1 is too many</source>
   <translation>还不对：%1 太多</translation>
  </message>
  <message>
   <source>Not yet: off by %1; get within %2</source>
   <translation>还不行：相差 %1，需在 %2 以内</translation>
  </message>
  <message>
   <source>Notes</source>
   <translation>备注</translation>
  </message>
  <message>
   <source>Nothing is turned. Each head has learnt a bias for each distance, which moving along does not change.</source>
   <translation>不做旋转。每个头为每种距离学到了一个偏置，而一起挪座位不改变距离。</translation>
  </message>
  <message>
   <source>Nothing is turned. Only the bias of each pair can say who sits where.</source>
   <translation>不做旋转。只有每一对的偏置能表明谁坐哪儿。</translation>
  </message>
  <message>
   <source>Nothing more needs to move.</source>
   <translation>不需要再调整了。</translation>
  </message>
  <message>
   <source>Nothing moves in this challenge. Work the number out, and type it as your count.</source>
   <translation>这个挑战不用调整任何数。请算出结果，填入“你的计数”。</translation>
  </message>
  <message>
   <source>Nothing that learns in this head bears on the loss.</source>
   <translation>这个头中可学习的量都与损失无关。</translation>
  </message>
  <message>
   <source>Nothing was exported.</source>
   <translation>未导出任何内容。</translation>
  </message>
  <message>
   <source>Numbers</source>
   <translation>数值</translation>
  </message>
  <message>
   <source>OPTIONS</source>
   <translation>选项</translation>
  </message>
  <message>
   <source>Of the d columns, pair i = 0, 1, … is the columns 2i + 1 and 2i + 2.</source>
   <translation>在 d 列中，第 i 对（i = 0, 1, …）是第 2i + 1 列和第 2i + 2 列。</translation>
  </message>
  <message>
   <source>Of the d columns, pair i = 0, 1, … is the columns i + 1 and i + 1 + d/2.</source>
   <translation>在 d 列中，第 i 对（i = 0, 1, …）是第 i + 1 列和第 i + 1 + d/2 列。</translation>
  </message>
  <message>
   <source>Of the sheets %1, only %2 was read.</source>
   <translation>工作表 %1 中只读取了 %2。</translation>
  </message>
  <message numerus="yes">
   <source>On %n {page|pages}. Enter goes to the next place.</source>
   <translation>
    <numerusform>出现在 %n 个页面中。按 Enter 转到下一处。</numerusform>
   </translation>
  </message>
  <message>
   <source>On a figure</source>
   <translation>在图上</translation>
  </message>
  <message>
   <source>On a slider</source>
   <translation>在滑块上</translation>
  </message>
  <message>
   <source>On show: %1 of %2 numbers, %3 of %4 units.</source>
   <translation>显示 %2 个数中的 %1 个，%4 个单元中的 %3 个。</translation>
  </message>
  <message numerus="yes">
   <source>On show: %1 of %n {number|numbers} in each</source>
   <translation>
    <numerusform>每个向量有 %n 个数，显示其中 %1 个</numerusform>
   </translation>
  </message>
  <message>
   <source>On the pages and in the lesson. What you wrote yourself stays.</source>
   <translation>应用于各页面和课程。你自己写的内容保持不变。</translation>
  </message>
  <message>
   <source>On this machine</source>
   <translation>已在本机</translation>
  </message>
  <message>
   <source>One &amp;Heatmap</source>
   <translation>单个热力图(&amp;H)</translation>
  </message>
  <message>
   <source>One at a time</source>
   <translation>逐个计算</translation>
  </message>
  <message>
   <source>One at a time, from the cache</source>
   <translation>借助缓存逐个计算</translation>
  </message>
  <message>
   <source>One file that students open in a browser, without your notes</source>
   <translation>生成一个学生可用浏览器打开的文件，不含你的备注</translation>
  </message>
  <message>
   <source>One layer of a pretrained model: a name such as gpt2, OWNER/NAME or a folder</source>
   <translation>预训练模型的一层：gpt2 这样的名称、OWNER/NAME 或文件夹</translation>
  </message>
  <message>
   <source>One layer of a pretrained transformer</source>
   <translation>预训练 Transformer 的一层</translation>
  </message>
  <message>
   <source>One on each line</source>
   <translation>每行一条</translation>
  </message>
  <message>
   <source>One pass, from input to output</source>
   <translation>从输入到输出走一遍</translation>
  </message>
  <message>
   <source>One point for each click</source>
   <translation>每点击一次显示一条</translation>
  </message>
  <message>
   <source>One sentence on each line: up to %1 sentences of %2 words and marks, with %3 different ones in all. The model starts again, untrained.</source>
   <translation>每行一句：最多 %1 句，每句最多 %2 个词和标点，不同的词和标点共计不超过 %3 个。中文请用空格分词。模型将回到未训练的状态。</translation>
  </message>
  <message>
   <source>One step</source>
   <translation>单步</translation>
  </message>
  <message>
   <source>One step downhill</source>
   <translation>梯度下降一步</translation>
  </message>
  <message>
   <source>One step; finer with Shift</source>
   <translation>调整一格；按住 Shift 更精细</translation>
  </message>
  <message>
   <source>One token at a time</source>
   <translation>一次一个词元</translation>
  </message>
  <message>
   <source>Only the blocks of this kind are counted, in every layer; not the model’s other two kinds of attention, nor its embeddings.</source>
   <translation>只统计各层中这一类的块，不计模型的另外两种注意力，也不计嵌入。</translation>
  </message>
  <message>
   <source>Only the fewest that together have this share take part</source>
   <translation>只有累计概率达到此值的最少几个参与采样</translation>
  </message>
  <message>
   <source>Only the strongest are drawn.</source>
   <translation>只画出最强的几条。</translation>
  </message>
  <message>
   <source>Only this many of the likeliest take part</source>
   <translation>只有概率最高的这么多个参与采样</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <source>Open &amp;Model…</source>
   <translation>打开模型(&amp;M)…</translation>
  </message>
  <message>
   <source>Open &amp;Recent</source>
   <translation>最近打开(&amp;R)</translation>
  </message>
  <message>
   <source>Open Model</source>
   <translation>打开模型</translation>
  </message>
  <message>
   <source>Open Scene</source>
   <translation>打开场景</translation>
  </message>
  <message>
   <source>Open a page; again for its next view</source>
   <translation>打开页面；再按一次切换到其下一个视图</translation>
  </message>
  <message>
   <source>Open now</source>
   <translation>已打开</translation>
  </message>
  <message>
   <source>Open the table, or the flow</source>
   <translation>打开圆桌或流程</translation>
  </message>
  <message>
   <source>Opening…</source>
   <translation>正在打开…</translation>
  </message>
  <message>
   <source>Operations</source>
   <translation>运算量</translation>
  </message>
  <message>
   <source>Optional, with spaces between them</source>
   <translation>可选，以空格分隔</translation>
  </message>
  <message>
   <source>Options</source>
   <translation>选项</translation>
  </message>
  <message>
   <source>Order</source>
   <translation>顺序</translation>
  </message>
  <message>
   <source>Order: %1</source>
   <translation>顺序：%1</translation>
  </message>
  <message>
   <source>Other mask</source>
   <translation>其他掩码</translation>
  </message>
  <message>
   <source>Other positions</source>
   <translation>其他位置编码</translation>
  </message>
  <message>
   <source>Other scaling</source>
   <translation>其他缩放方式</translation>
  </message>
  <message>
   <source>Other training sentences for a scene with a vocabulary, one on each line; it starts untrained</source>
   <translation>为带词表的场景换一组训练句子，每行一句；模型从未训练的状态开始</translation>
  </message>
  <message>
   <source>Otherwise they will be lost.</source>
   <translation>否则更改将会丢失。</translation>
  </message>
  <message>
   <source>Out of date: these chances</source>
   <translation>已过时：这些概率</translation>
  </message>
  <message>
   <source>Outline a cell and write out its arithmetic</source>
   <translation>框出一个单元格并写出其计算过程</translation>
  </message>
  <message>
   <source>Outlined: before, when “%1” led with %2</source>
   <translation>空心框：编辑前，当时“%1”以 %2 领先</translation>
  </message>
  <message>
   <source>Output</source>
   <translation>输出</translation>
  </message>
  <message>
   <source>Output</source>
   <comment>a matrix in a formula</comment>
   <translation>输出</translation>
  </message>
  <message>
   <source>Output bias</source>
   <translation>输出偏置</translation>
  </message>
  <message>
   <source>Output mixer</source>
   <translation>输出矩阵</translation>
  </message>
  <message>
   <source>Output written out</source>
   <translation>输出的展开式</translation>
  </message>
  <message>
   <source>Outputs among the values</source>
   <translation>输出位于值之间</translation>
  </message>
  <message>
   <source>Overview</source>
   <translation>概览</translation>
  </message>
  <message>
   <source>P&amp;in for Comparison</source>
   <translation>固定以便比较(&amp;I)</translation>
  </message>
  <message>
   <source>Padded keys</source>
   <translation>填充的键数</translation>
  </message>
  <message>
   <source>Page %1 of %2</source>
   <translation>第 %1 页，共 %2 页</translation>
  </message>
  <message>
   <source>Page Down</source>
   <translation>Page Down</translation>
  </message>
  <message>
   <source>Page Up</source>
   <translation>Page Up</translation>
  </message>
  <message>
   <source>Pages</source>
   <translation>页面</translation>
  </message>
  <message>
   <source>Pages of the manual</source>
   <translation>手册页面</translation>
  </message>
  <message>
   <source>Pair neighbouring columns</source>
   <translation>相邻两列配对</translation>
  </message>
  <message>
   <source>Pair of patches</source>
   <translation>图块对</translation>
  </message>
  <message>
   <source>Pair of words</source>
   <translation>词对</translation>
  </message>
  <message>
   <source>Paper column</source>
   <translation>论文单栏</translation>
  </message>
  <message>
   <source>Parameters</source>
   <translation>参数量</translation>
  </message>
  <message>
   <source>Parts of the model’s block that do not fit the new shapes were removed.</source>
   <translation>模型的 Transformer 块中与新形状不符的部分已删除。</translation>
  </message>
  <message>
   <source>Paste</source>
   <translation>粘贴</translation>
  </message>
  <message>
   <source>Paste a picture</source>
   <translation>粘贴图片</translation>
  </message>
  <message>
   <source>Paste other training sentences, or start again untrained</source>
   <translation>粘贴其他训练句子，或回到未训练的状态</translation>
  </message>
  <message>
   <source>Pasted table</source>
   <translation>粘贴的表格</translation>
  </message>
  <message>
   <source>Pause</source>
   <translation>暂停</translation>
  </message>
  <message>
   <source>Pen</source>
   <translation>画笔</translation>
  </message>
  <message>
   <source>Pen, highlighter, eraser</source>
   <translation>画笔、荧光笔、橡皮擦</translation>
  </message>
  <message>
   <source>Percentages were divided by 100.</source>
   <translation>百分数已除以 100。</translation>
  </message>
  <message>
   <source>Person %1</source>
   <translation>人物 %1</translation>
  </message>
  <message>
   <source>Photos (*.jpg *.jpeg *.png *.bmp *.gif);;All files (*)</source>
   <translation>照片 (*.jpg *.jpeg *.png *.bmp *.gif);;所有文件 (*)</translation>
  </message>
  <message>
   <source>Picture</source>
   <translation>图片</translation>
  </message>
  <message>
   <source>Picture: %1</source>
   <translation>图片：%1</translation>
  </message>
  <message>
   <source>Pictures (%1)</source>
   <translation>图片 (%1)</translation>
  </message>
  <message>
   <source>Pin for comparison</source>
   <translation>固定以便比较</translation>
  </message>
  <message>
   <source>Pinned</source>
   <translation>已固定</translation>
  </message>
  <message>
   <source>Pixels</source>
   <translation>像素</translation>
  </message>
  <message>
   <source>Plain descent, Adam, or Adam with slow queries and keys</source>
   <translation>普通梯度下降、Adam，或放慢查询和键的 Adam</translation>
  </message>
  <message>
   <source>Plain gradient descent</source>
   <translation>普通梯度下降</translation>
  </message>
  <message>
   <source>Plane</source>
   <translation>平面</translation>
  </message>
  <message>
   <source>Play</source>
   <translation>播放</translation>
  </message>
  <message>
   <source>Play again</source>
   <translation>重播</translation>
  </message>
  <message>
   <source>Play or pause</source>
   <translation>播放或暂停</translation>
  </message>
  <message>
   <source>Play or pause the figure’s motion</source>
   <translation>播放或暂停图的动画</translation>
  </message>
  <message>
   <source>Play the figure’s motion again</source>
   <translation>重播图的动画</translation>
  </message>
  <message>
   <source>Play the figure’s own &amp;motion</source>
   <translation>播放图自带的动画(&amp;M)</translation>
  </message>
  <message>
   <source>Playing step %1: %2</source>
   <translation>正在播放第 %1 步：%2</translation>
  </message>
  <message>
   <source>Point at a patch of the photo or click it; in the second picture, a click picks the key.</source>
   <translation>指向或点击照片中的图块；在第二张图中点击可选择键。</translation>
  </message>
  <message>
   <source>Point at a word or click it; a second click picks the key.</source>
   <translation>指向或点击一个词；再点击一次可选择键。</translation>
  </message>
  <message>
   <source>Pointer</source>
   <translation>激光笔</translation>
  </message>
  <message>
   <source>Points</source>
   <translation>要点</translation>
  </message>
  <message>
   <source>Positions</source>
   <translation>位置编码</translation>
  </message>
  <message>
   <source>Positions are added to X, and this scene gives Q, K and V directly.</source>
   <translation>位置编码加在 X 上，而此场景直接给出 Q、K 和 V。</translation>
  </message>
  <message>
   <source>Positions in the sweep (default %1)</source>
   <translation>扫描的取值个数（默认 %1）</translation>
  </message>
  <message>
   <source>Pre&amp;view</source>
   <translation>预览(&amp;V)</translation>
  </message>
  <message>
   <source>Present</source>
   <translation>放映</translation>
  </message>
  <message>
   <source>Present anyway</source>
   <translation>仍然放映</translation>
  </message>
  <message>
   <source>Present from This &amp;Step</source>
   <translation>从当前步骤放映(&amp;S)</translation>
  </message>
  <message>
   <source>Presenter – Attention Table</source>
   <translation>演讲者视图 – Attention Table</translation>
  </message>
  <message>
   <source>Presenting</source>
   <translation>放映时</translation>
  </message>
  <message>
   <source>Presenting a lesson</source>
   <translation>正在放映课程</translation>
  </message>
  <message>
   <source>Preview</source>
   <translation>预览</translation>
  </message>
  <message>
   <source>Previous beat</source>
   <translation>上一拍</translation>
  </message>
  <message>
   <source>Previous page</source>
   <translation>上一页</translation>
  </message>
  <message>
   <source>Previous token</source>
   <translation>前一词元</translation>
  </message>
  <message>
   <source>Print</source>
   <translation>打印</translation>
  </message>
  <message>
   <source>Print every result as JSON, or one stage as a table</source>
   <translation>以 JSON 输出全部结果，或以表格输出一个阶段</translation>
  </message>
  <message>
   <source>Print only this matrix, such as weights, as a labelled table</source>
   <translation>只以带标签的表格输出此矩阵，如 weights</translation>
  </message>
  <message>
   <source>Print this help message and exit</source>
   <translation>显示本帮助并退出</translation>
  </message>
  <message>
   <source>Product</source>
   <translation>乘积</translation>
  </message>
  <message>
   <source>Profiles</source>
   <translation>画像</translation>
  </message>
  <message>
   <source>Profiles with positions</source>
   <translation>加上位置的画像</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>进度</translation>
  </message>
  <message>
   <source>Projecting the keys</source>
   <translation>投影得到键</translation>
  </message>
  <message>
   <source>Projecting the queries</source>
   <translation>投影得到查询</translation>
  </message>
  <message>
   <source>Projecting the values</source>
   <translation>投影得到值</translation>
  </message>
  <message>
   <source>Projections</source>
   <translation>投影</translation>
  </message>
  <message>
   <source>Prompt</source>
   <translation>提示词</translation>
  </message>
  <message>
   <source>Prose, with live values in {braces}</source>
   <translation>正文，实时数值写在 {花括号} 中</translation>
  </message>
  <message>
   <source>Put every value and option back where it started</source>
   <translation>把所有数值和选项恢复为初始状态</translation>
  </message>
  <message>
   <source>Put the lecturer’s notes under each slide</source>
   <translation>在每张幻灯片下方附上教师备注</translation>
  </message>
  <message>
   <source>Put the pen down, or leave</source>
   <translation>放下画笔，或退出</translation>
  </message>
  <message>
   <source>Put “?” in place of the selected number, for the class to guess. A click reveals it.</source>
   <translation>用“?”遮住所选的数，让学生来猜。点击即可揭晓。</translation>
  </message>
  <message>
   <source>PyTorch's own files cannot be read; save as .safetensors or .npz</source>
   <translation>无法读取 PyTorch 自有格式的文件；请保存为 .safetensors 或 .npz</translation>
  </message>
  <message>
   <source>Q, K column</source>
   <translation>Q、K 列</translation>
  </message>
  <message>
   <source>Queries</source>
   <translation>查询</translation>
  </message>
  <message>
   <source>Queries %1–%2 of %3, keys %4–%5 of %6.</source>
   <translation>查询 %1–%2（共 %3 个），键 %4–%5（共 %6 个）。</translation>
  </message>
  <message>
   <source>Queries and keys as arrows</source>
   <translation>把查询和键看作箭头</translation>
  </message>
  <message>
   <source>Queries are above, and keys below.</source>
   <translation>查询在上，键在下。</translation>
  </message>
  <message>
   <source>Queries are on the left, and keys on the right.</source>
   <translation>查询在左，键在右。</translation>
  </message>
  <message>
   <source>Queries in columns, zoom and axes</source>
   <translation>查询按列排列、缩放和坐标轴</translation>
  </message>
  <message>
   <source>Query %1</source>
   <extracomment>%1 is a story's word for a weight matrix.</extracomment>
   <translation>查询%1</translation>
  </message>
  <message>
   <source>Query bias</source>
   <translation>查询偏置</translation>
  </message>
  <message>
   <source>Query matrix</source>
   <translation>查询矩阵</translation>
  </message>
  <message>
   <source>Query norm’s gain</source>
   <translation>查询归一化的增益</translation>
  </message>
  <message>
   <source>Query norm’s spread</source>
   <translation>查询归一化的尺度</translation>
  </message>
  <message>
   <source>Query offset</source>
   <translation>查询偏移</translation>
  </message>
  <message>
   <source>Raise e to each logit, and divide by the row’s sum of these.</source>
   <translation>对每个 logit 取指数，再除以该行的指数之和。</translation>
  </message>
  <message>
   <source>Raise e to each score</source>
   <translation>对每个分数取指数</translation>
  </message>
  <message>
   <source>Raise e to the power of each scaled score.</source>
   <translation>以 e 为底，对每个缩放分数取指数。</translation>
  </message>
  <message>
   <source>Raising $e$ to a score makes it positive, and stretches a lead. Laid end to end, the results make one whole, and each key has its share of that.</source>
   <translation>以 $e$ 为底对分数取指数，使它变为正数，并拉大差距。把结果首尾相接成一个整体，每个键各占其中一份。</translation>
  </message>
  <message>
   <source>Random scene, seed %1</source>
   <translation>随机场景，种子 %1</translation>
  </message>
  <message>
   <source>Randomise</source>
   <translation>随机化</translation>
  </message>
  <message>
   <source>Randomise (seed %1)</source>
   <translation>随机化（种子 %1）</translation>
  </message>
  <message>
   <source>Rate</source>
   <translation>学习率</translation>
  </message>
  <message>
   <source>Rate %1</source>
   <translation>学习率 %1</translation>
  </message>
  <message>
   <source>Re&amp;name %1</source>
   <extracomment>In this menu, %1 is the scene's own word for a row or column, such as "person".</extracomment>
   <translation>重命名%1(&amp;N)</translation>
  </message>
  <message>
   <source>Re&amp;veal</source>
   <translation>揭晓(&amp;V)</translation>
  </message>
  <message>
   <source>Re&amp;vert</source>
   <translation>还原(&amp;V)</translation>
  </message>
  <message>
   <source>ReLU keeps a positive number and turns any other into 0.</source>
   <translation>ReLU 保留正数，把其他数变为 0。</translation>
  </message>
  <message>
   <source>Reach targets: %1</source>
   <translation>达到目标值：%1</translation>
  </message>
  <message>
   <source>Read as added to the scores: 0 may attend, and -inf is masked.</source>
   <translation>按加性掩码读取：0 表示可关注，-inf 表示屏蔽。</translation>
  </message>
  <message numerus="yes">
   <source>Read as an nn.MultiheadAttention with %n {head|heads} of width %1.</source>
   <translation>
    <numerusform>已读作有 %n 个头、每头维度为 %1 的 nn.MultiheadAttention。</numerusform>
   </translation>
  </message>
  <message>
   <source>Read as in × out: the file has a row per input.</source>
   <translation>按 in × out 读取：文件中每个输入一行。</translation>
  </message>
  <message>
   <source>Read as out × in: the file has a row per output.</source>
   <translation>按 out × in 读取：文件中每个输出一行。</translation>
  </message>
  <message numerus="yes">
   <source>Read by %n {head|heads}</source>
   <translation>
    <numerusform>供 %n 个头读取</numerusform>
   </translation>
  </message>
  <message>
   <source>Read with 1 or true as masked, as in nn.MultiheadAttention.</source>
   <translation>按 1 或 true 表示屏蔽读取，同 nn.MultiheadAttention。</translation>
  </message>
  <message>
   <source>Read with 1 or true as “may attend”, as in transformers; nn.MultiheadAttention means the opposite.</source>
   <translation>按 1 或 true 表示“可关注”读取，同 transformers；nn.MultiheadAttention 的含义相反。</translation>
  </message>
  <message>
   <source>Reading…</source>
   <translation>正在读取…</translation>
  </message>
  <message>
   <source>Real models</source>
   <translation>真实模型</translation>
  </message>
  <message>
   <source>Recap</source>
   <translation>回顾</translation>
  </message>
  <message>
   <source>Recompute students' answers to a lesson's challenges, as CSV</source>
   <translation>重新计算学生对课程挑战的作答，输出为 CSV</translation>
  </message>
  <message>
   <source>Reconnect</source>
   <translation>重新连接</translation>
  </message>
  <message>
   <source>Redo</source>
   <translation>重做</translation>
  </message>
  <message>
   <source>Remarks</source>
   <translation>备注</translation>
  </message>
  <message>
   <source>Remo&amp;ve %1</source>
   <translation>删除%1(&amp;V)</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>删除</translation>
  </message>
  <message>
   <source>Remove Block</source>
   <translation>删除块</translation>
  </message>
  <message>
   <source>Remove Head</source>
   <translation>删除头</translation>
  </message>
  <message>
   <source>Remove Layer</source>
   <translation>删除层</translation>
  </message>
  <message>
   <source>Remove from Step</source>
   <translation>从步骤中删除</translation>
  </message>
  <message>
   <source>Remove from the step</source>
   <translation>从步骤中删除</translation>
  </message>
  <message>
   <source>Remove line</source>
   <translation>删除此行</translation>
  </message>
  <message>
   <source>Remove the Goal</source>
   <translation>删除目标</translation>
  </message>
  <message>
   <source>Remove the picture</source>
   <translation>删除图片</translation>
  </message>
  <message>
   <source>Rename</source>
   <translation>重命名</translation>
  </message>
  <message>
   <source>Replace an input, or load weights, mask or attention, from CSV, .xlsx, word vectors, .npy, or FILE:NAME in .npz and .safetensors; repeatable</source>
   <translation>从 CSV、.xlsx、词向量、.npy，或 .npz 和 .safetensors 中的 FILE:NAME 替换一个输入，或加载 weights、mask 或 attention；可重复使用</translation>
  </message>
  <message>
   <source>Replace the file on disk?</source>
   <translation>要替换磁盘上的文件吗？</translation>
  </message>
  <message numerus="yes">
   <source>Replace {the existing file|%n existing files}?</source>
   <translation>
    <numerusform>要替换已有的 %n 个文件吗？</numerusform>
   </translation>
  </message>
  <message>
   <source>Replaces the caption after the last reveal</source>
   <translation>最后一次揭晓后取代说明</translation>
  </message>
  <message>
   <source>Rescale to 100%</source>
   <translation>归一化为 100%</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>重置</translation>
  </message>
  <message>
   <source>Reset &amp;Everything</source>
   <translation>全部重置(&amp;E)</translation>
  </message>
  <message>
   <source>Reset Everything</source>
   <translation>全部重置</translation>
  </message>
  <message>
   <source>Reset step</source>
   <translation>重置步骤</translation>
  </message>
  <message>
   <source>Reset value</source>
   <translation>重置数值</translation>
  </message>
  <message>
   <source>Reset what was changed live</source>
   <translation>重置现场改动</translation>
  </message>
  <message>
   <source>Restore &amp;Unsaved Work…</source>
   <translation>恢复未保存的内容(&amp;U)…</translation>
  </message>
  <message>
   <source>Restore your unsaved work?

The program ended before the changes to “%1” were saved. The last one was made on %2.</source>
   <translation>要恢复未保存的内容吗？

程序结束时，对“%1”的更改尚未保存。最后一次更改的时间是 %2。</translation>
  </message>
  <message>
   <source>Reveal %1</source>
   <translation>揭晓 %1</translation>
  </message>
  <message>
   <source>Reveal &amp;All</source>
   <translation>全部揭晓(&amp;A)</translation>
  </message>
  <message>
   <source>Reveal, or go to the next step</source>
   <translation>揭晓，或进入下一步</translation>
  </message>
  <message>
   <source>Reword</source>
   <translation>修改文字</translation>
  </message>
  <message>
   <source>RoPE Base</source>
   <translation>RoPE 基数</translation>
  </message>
  <message>
   <source>RoPE base</source>
   <translation>RoPE 基数</translation>
  </message>
  <message>
   <source>Roles</source>
   <translation>用途</translation>
  </message>
  <message>
   <source>Rotary positions: everyone changes seats, and the scores stay</source>
   <translation>旋转位置编码：大家一起挪座位，分数不变</translation>
  </message>
  <message>
   <source>Rotated keys</source>
   <translation>旋转后的键</translation>
  </message>
  <message>
   <source>Rotated queries</source>
   <translation>旋转后的查询</translation>
  </message>
  <message>
   <source>Round each answer to the nearest %1, and round a half away from zero. Go on from your rounded answers. Do not round in the middle of a sum.</source>
   <translation>每个答案按绝对值四舍五入到 %1，后续计算使用舍入后的结果。求和的中途不要舍入。</translation>
  </message>
  <message>
   <source>Round the table; otherwise CSV and TSV are exact, and the others have the scene’s decimals</source>
   <translation>对表格做舍入；否则 CSV 和 TSV 为精确值，其他格式使用场景的小数位数</translation>
  </message>
  <message>
   <source>Row %1 was read as data, not as column numbers.</source>
   <translation>第 %1 行已按数据读取，而非列号。</translation>
  </message>
  <message>
   <source>Row %1: %2</source>
   <translation>第 %1 行：%2</translation>
  </message>
  <message>
   <source>Rows or columns have come, gone or moved since pinning. Pin again to compare.</source>
   <translation>固定之后有行或列被增删或移动。请重新固定再比较。</translation>
  </message>
  <message>
   <source>S&amp;eed</source>
   <translation>种子(&amp;E)</translation>
  </message>
  <message>
   <source>S&amp;hare as a Web Page…</source>
   <translation>分享为网页(&amp;H)…</translation>
  </message>
  <message>
   <source>S&amp;heets</source>
   <translation>份数(&amp;H)</translation>
  </message>
  <message>
   <source>Same token</source>
   <translation>相同词元</translation>
  </message>
  <message>
   <source>Save &amp;As…</source>
   <translation>另存为(&amp;A)…</translation>
  </message>
  <message>
   <source>Save Animation</source>
   <translation>保存动画</translation>
  </message>
  <message>
   <source>Save Answers</source>
   <translation>保存答案</translation>
  </message>
  <message>
   <source>Save Figure</source>
   <translation>保存图</translation>
  </message>
  <message>
   <source>Save M&amp;y Answers…</source>
   <translation>保存我的答案(&amp;Y)…</translation>
  </message>
  <message>
   <source>Save Marks</source>
   <translation>保存成绩</translation>
  </message>
  <message>
   <source>Save Numbers</source>
   <translation>保存数值</translation>
  </message>
  <message>
   <source>Save Scene</source>
   <translation>保存场景</translation>
  </message>
  <message>
   <source>Save Worksheet</source>
   <translation>保存练习卷</translation>
  </message>
  <message>
   <source>Save answers…</source>
   <translation>保存答案…</translation>
  </message>
  <message>
   <source>Save the changes to this scene?</source>
   <translation>要保存对此场景的更改吗？</translation>
  </message>
  <message>
   <source>Save your work: it would not survive a crash. %1</source>
   <translation>请保存：程序崩溃会丢失当前内容。%1</translation>
  </message>
  <message>
   <source>Save your work: it would not survive a reload. %1</source>
   <translation>请保存：重新加载页面会丢失当前内容。%1</translation>
  </message>
  <message>
   <source>Saved %1 and %2 in %3</source>
   <translation>已将 %1 和 %2 保存到 %3</translation>
  </message>
  <message>
   <source>Saved %1 in %2</source>
   <translation>已将 %1 保存到 %2</translation>
  </message>
  <message numerus="yes">
   <source>Saved %n {file|files} in %1</source>
   <translation>
    <numerusform>已将 %n 个文件保存到 %1</numerusform>
   </translation>
  </message>
  <message>
   <source>Saved from layer %1 of %2, which is needed only for other input and other layers.</source>
   <translation>保存自 %2 的第 %1 层。只有更换输入或查看其他层时才需要该模型。</translation>
  </message>
  <message>
   <source>Saved from layer %1 of %2. Reconnect for other input and other layers.</source>
   <translation>保存自 %2 的第 %1 层。重新连接后可更换输入或查看其他层。</translation>
  </message>
  <message>
   <source>Saving…</source>
   <translation>正在保存…</translation>
  </message>
  <message>
   <source>Scale the scores</source>
   <translation>缩放分数</translation>
  </message>
  <message>
   <source>Scaled scores</source>
   <translation>缩放分数</translation>
  </message>
  <message>
   <source>Scaling</source>
   <translation>缩放</translation>
  </message>
  <message>
   <source>Scaling the scores</source>
   <translation>分数的缩放</translation>
  </message>
  <message>
   <source>Scene &amp;Title…</source>
   <translation>场景标题(&amp;T)…</translation>
  </message>
  <message>
   <source>Scene options</source>
   <translation>场景选项</translation>
  </message>
  <message>
   <source>Scenes (*.json)</source>
   <translation>场景 (*.json)</translation>
  </message>
  <message>
   <source>Scenes (*.json);;All files (*)</source>
   <translation>场景 (*.json);;所有文件 (*)</translation>
  </message>
  <message>
   <source>Score bias</source>
   <translation>分数偏置</translation>
  </message>
  <message>
   <source>Scores</source>
   <translation>分数</translation>
  </message>
  <message>
   <source>Scores written out</source>
   <translation>分数的展开式</translation>
  </message>
  <message>
   <source>Scores, weights and output</source>
   <translation>分数、权重和输出</translation>
  </message>
  <message numerus="yes">
   <source>Seated: those heard most, of %n {key|keys}</source>
   <translation>
    <numerusform>入座的是 %n 个键中最受关注的几个</numerusform>
   </translation>
  </message>
  <message>
   <source>Second norm</source>
   <translation>第二次归一化</translation>
  </message>
  <message>
   <source>Second norm’s bias</source>
   <translation>第二次归一化的偏置</translation>
  </message>
  <message>
   <source>Second norm’s gain</source>
   <translation>第二次归一化的增益</translation>
  </message>
  <message>
   <source>Second norm’s mean</source>
   <translation>第二次归一化的均值</translation>
  </message>
  <message>
   <source>Second norm’s spread</source>
   <translation>第二次归一化的尺度</translation>
  </message>
  <message>
   <source>Second residual sum</source>
   <translation>第二次残差相加</translation>
  </message>
  <message>
   <source>Second sentence</source>
   <translation>第二个句子</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>种子</translation>
  </message>
  <message>
   <source>Select %1</source>
   <translation>选中 %1</translation>
  </message>
  <message>
   <source>Select a number with the arrow keys.</source>
   <translation>用方向键选择一个数。</translation>
  </message>
  <message>
   <source>Select a token to see only its lines.</source>
   <translation>选中一个词元，只看它的连线。</translation>
  </message>
  <message>
   <source>Select another result to watch it being made.</source>
   <translation>选中另一个结果，看它是怎样算出的。</translation>
  </message>
  <message>
   <source>Selection</source>
   <translation>选区</translation>
  </message>
  <message>
   <source>Sentence</source>
   <translation>句子</translation>
  </message>
  <message>
   <source>Sentences</source>
   <translation>句子</translation>
  </message>
  <message>
   <source>Sentences: %1. Vocabulary: %2.</source>
   <translation>句子：%1。词表：%2。</translation>
  </message>
  <message>
   <source>Sentences…</source>
   <translation>句子…</translation>
  </message>
  <message>
   <source>Set a goal to learn</source>
   <translation>设定学习目标</translation>
  </message>
  <message>
   <source>Set a goal, and watch attention learn it</source>
   <translation>设定目标，看注意力如何学会它</translation>
  </message>
  <message>
   <source>Setup</source>
   <translation>设置</translation>
  </message>
  <message>
   <source>Share</source>
   <translation>分享</translation>
  </message>
  <message>
   <source>Share as a Web Page</source>
   <translation>分享为网页</translation>
  </message>
  <message>
   <source>Share in Another Language</source>
   <translation>用其他语言分享</translation>
  </message>
  <message>
   <source>Share it anyway?</source>
   <translation>仍要分享吗？</translation>
  </message>
  <message>
   <source>Share: %1 → %2</source>
   <translation>份额：%1 → %2</translation>
  </message>
  <message>
   <source>Shared</source>
   <translation>共用</translation>
  </message>
  <message>
   <source>Shares keys with head %1.</source>
   <translation>与头 %1 共用键。</translation>
  </message>
  <message>
   <source>Shares keys with heads %1.</source>
   <translation>与头 %1 共用键。</translation>
  </message>
  <message>
   <source>Shares of %1</source>
   <translation>占 %1 的份额</translation>
  </message>
  <message>
   <source>Sheet %1</source>
   <translation>第 %1 份</translation>
  </message>
  <message>
   <source>Sheet, page %1</source>
   <translation>练习卷第 %1 页</translation>
  </message>
  <message>
   <source>Shift+arrows</source>
   <translation>Shift+方向键</translation>
  </message>
  <message>
   <source>Show</source>
   <translation>显示</translation>
  </message>
  <message>
   <source>Show &amp;All Cells</source>
   <translation>显示所有单元格(&amp;A)</translation>
  </message>
  <message>
   <source>Show ? in a cell, row or stage and in all that follows from it; repeatable</source>
   <translation>把单元格、行或阶段及由其算出的内容显示为 ?；可重复使用</translation>
  </message>
  <message>
   <source>Show Layer %1</source>
   <translation>显示第 %1 层</translation>
  </message>
  <message>
   <source>Show or hide these keys</source>
   <translation>显示或隐藏这些按键</translation>
  </message>
  <message>
   <source>Show the cost of these sizes, as the cost command takes them</source>
   <translation>显示这些规模的开销，写法同 cost 命令</translation>
  </message>
  <message>
   <source>Show the difference from the scene before --set</source>
   <translation>显示与 --set 之前的场景的差别</translation>
  </message>
  <message>
   <source>Show the lesson full screen</source>
   <translation>全屏放映课程</translation>
  </message>
  <message>
   <source>Show the step as the lesson has it</source>
   <translation>按课程原样显示这一步</translation>
  </message>
  <message>
   <source>Show this number</source>
   <translation>显示这个数</translation>
  </message>
  <message>
   <source>Shown once it is solved. Give no solution here.</source>
   <translation>完成后显示。请勿在此给出解法。</translation>
  </message>
  <message>
   <source>Shrink each value by its weight</source>
   <translation>按权重缩短每个值</translation>
  </message>
  <message>
   <source>Shut</source>
   <translation>收起</translation>
  </message>
  <message>
   <source>Si&amp;ze</source>
   <translation>尺寸(&amp;Z)</translation>
  </message>
  <message>
   <source>SiLU(x) is x × sigmoid(x), where sigmoid(x) is 1 ÷ (1 + e^(−x)).</source>
   <translation>SiLU(x) = x × sigmoid(x)，其中 sigmoid(x) = 1 ÷ (1 + e^(−x))。</translation>
  </message>
  <message>
   <source>Side by side</source>
   <translation>并排</translation>
  </message>
  <message>
   <source>Skip first token</source>
   <translation>跳过首个词元</translation>
  </message>
  <message>
   <source>Skip markers</source>
   <translation>跳过特殊标记</translation>
  </message>
  <message>
   <source>Skipped</source>
   <translation>跳过</translation>
  </message>
  <message>
   <source>Skipped columns for which the scene has no trait: %1.</source>
   <translation>已跳过场景中没有对应特征的列：%1。</translation>
  </message>
  <message>
   <source>Skipped columns: %1.</source>
   <translation>已跳过的列：%1。</translation>
  </message>
  <message>
   <source>Skipped row %1, which sums up the others.</source>
   <translation>第 %1 行是汇总行，已跳过。</translation>
  </message>
  <message>
   <source>Skipped rows: %1.</source>
   <translation>已跳过的行：%1。</translation>
  </message>
  <message>
   <source>Sl&amp;ider</source>
   <translation>滑块(&amp;I)</translation>
  </message>
  <message>
   <source>Slide</source>
   <translation>幻灯片</translation>
  </message>
  <message>
   <source>Slide, 16:9</source>
   <translation>幻灯片，16:9</translation>
  </message>
  <message>
   <source>Slide, 4:3</source>
   <translation>幻灯片，4:3</translation>
  </message>
  <message>
   <source>Slider for %1</source>
   <translation>%1 的滑块</translation>
  </message>
  <message>
   <source>Sliders</source>
   <translation>滑块</translation>
  </message>
  <message>
   <source>Sliders of %1</source>
   <translation>%1 的滑块</translation>
  </message>
  <message>
   <source>Slides – Attention Table</source>
   <translation>幻灯片 – Attention Table</translation>
  </message>
  <message>
   <source>Sliding window</source>
   <translation>滑动窗口</translation>
  </message>
  <message>
   <source>Softmax</source>
   <translation>Softmax</translation>
  </message>
  <message>
   <source>Softmax turns each query’s scores into shares. Raise $e$ to each score, add them up, and divide by that sum.</source>
   <translation>Softmax 把每个查询的分数变成份额：以 $e$ 为底对每个分数取指数，求和，再除以这个和。</translation>
  </message>
  <message>
   <source>Softmax, in motion</source>
   <translation>动画：softmax</translation>
  </message>
  <message>
   <source>Solved</source>
   <translation>已完成</translation>
  </message>
  <message>
   <source>Solved: %1</source>
   <translation>已完成：%1</translation>
  </message>
  <message>
   <source>Solved: within %1 of the goal</source>
   <translation>已完成：与目标相差不超过 %1</translation>
  </message>
  <message>
   <source>Some heads share their keys and values. Every head has its own queries, so each can still attend to something different.</source>
   <translation>有些头共用键和值。但每个头都有自己的查询，因此仍可以关注不同的内容。</translation>
  </message>
  <message>
   <source>Some names are yours, but the other words still tell the example’s story.</source>
   <translation>部分名称已改成你的，但其他文字讲的仍是示例的故事。</translation>
  </message>
  <message>
   <source>Some steps of the lesson need attention.</source>
   <translation>课程中有些步骤需要处理。</translation>
  </message>
  <message>
   <source>Space</source>
   <translation>空格</translation>
  </message>
  <message>
   <source>Space changes the column’s role, and Shift+Space the row’s.</source>
   <translation>按空格键更改列的用途，按 Shift+空格键更改行的用途。</translation>
  </message>
  <message>
   <source>Spread out</source>
   <translation>分散</translation>
  </message>
  <message>
   <source>Square each entry of a row. Average the squares, add %1 and take the root.</source>
   <translation>把一行的每个元素平方。对这些平方取平均，加上 %1，再开方。</translation>
  </message>
  <message>
   <source>Square weights fit either way round, so choose the weights layout: out-in for PyTorch’s Linear layers, in-out if Q = x @ w_q.</source>
   <translation>方阵权重按两种方向都能读取，请选择权重布局：PyTorch 的 Linear 层用 out-in，若 Q = x @ w_q 则用 in-out。</translation>
  </message>
  <message>
   <source>Start Afresh</source>
   <translation>重新开始</translation>
  </message>
  <message>
   <source>Start again</source>
   <translation>重新开始</translation>
  </message>
  <message>
   <source>Start from the first step, or from this one</source>
   <translation>从第一步或当前步骤开始</translation>
  </message>
  <message>
   <source>Start the scene’s lesson full screen</source>
   <translation>全屏开始场景的课程</translation>
  </message>
  <message>
   <source>Step</source>
   <translation>单步</translation>
  </message>
  <message>
   <source>Step %1</source>
   <translation>第 %1 步</translation>
  </message>
  <message>
   <source>Step %1, %2</source>
   <translation>第 %1 步，%2</translation>
  </message>
  <message>
   <source>Step by step</source>
   <translation>分步讲解</translation>
  </message>
  <message>
   <source>Steps</source>
   <translation>步骤</translation>
  </message>
  <message>
   <source>Steps taken</source>
   <translation>已走步数</translation>
  </message>
  <message>
   <source>Stop</source>
   <translation>停止</translation>
  </message>
  <message>
   <source>Stop &amp;Following</source>
   <translation>停止跟踪(&amp;F)</translation>
  </message>
  <message>
   <source>Stop the figure’s motion after this many beats, such as 1 or 1.5</source>
   <translation>让图的动画停在这么多拍之后，如 1 或 1.5</translation>
  </message>
  <message>
   <source>Stream</source>
   <translation>信息流</translation>
  </message>
  <message>
   <source>Strongest</source>
   <translation>最强的头</translation>
  </message>
  <message>
   <source>Structure</source>
   <translation>结构</translation>
  </message>
  <message>
   <source>Subtitle: %1</source>
   <translation>副标题：%1</translation>
  </message>
  <message>
   <source>Subtract the row’s mean from each entry and square it. Average the squares, add %1 and take the root.</source>
   <translation>每个元素减去该行的均值后平方。对这些平方取平均，加上 %1，再开方。</translation>
  </message>
  <message>
   <source>Sum of exponentials</source>
   <translation>指数之和</translation>
  </message>
  <message>
   <source>Swap screens</source>
   <translation>交换屏幕</translation>
  </message>
  <message>
   <source>Switch All Heads On</source>
   <translation>开启所有头</translation>
  </message>
  <message>
   <source>Switch Head Off</source>
   <translation>关闭头</translation>
  </message>
  <message>
   <source>Switch Head On</source>
   <translation>开启头</translation>
  </message>
  <message>
   <source>Switch a part of the block off; repeatable</source>
   <translation>关闭 Transformer 块的某一部分；可重复使用</translation>
  </message>
  <message>
   <source>Switch all heads on</source>
   <translation>开启所有头</translation>
  </message>
  <message>
   <source>Switch all on</source>
   <translation>全部开启</translation>
  </message>
  <message>
   <source>Switch off</source>
   <translation>停用此头</translation>
  </message>
  <message>
   <source>Switch on</source>
   <translation>启用此头</translation>
  </message>
  <message>
   <source>T is the goal’s target. Its free cells do not count.</source>
   <translation>T 是目标值。其中不受约束的单元格不计入。</translation>
  </message>
  <message>
   <source>T&amp;raits</source>
   <translation>特征数(&amp;R)</translation>
  </message>
  <message>
   <source>T5 does not divide its scores. Each head adds a bias that it has learnt for the distance from query to key, and only so does it know of places.</source>
   <translation>T5 不缩放分数。每个头按查询到键的距离加上学到的偏置，这是它获知位置的唯一途径。</translation>
  </message>
  <message>
   <source>T5 does not divide its scores; its matrices learnt to keep them in range.</source>
   <translation>T5 不缩放分数；它的矩阵已学会把分数控制在合适的范围内。</translation>
  </message>
  <message>
   <source>T5 translates a sentence, and the lines between the two texts cross</source>
   <translation>T5 翻译一个句子，两段文本之间的连线出现交叉</translation>
  </message>
  <message>
   <source>T5; translates, with cross-attention</source>
   <translation>T5；用交叉注意力做翻译</translation>
  </message>
  <message>
   <source>Table</source>
   <translation>圆桌</translation>
  </message>
  <message>
   <source>Tables</source>
   <translation>表格</translation>
  </message>
  <message>
   <source>Tables and arrays (*.csv *.tsv *.xlsx *.txt *.vec *.npy *.npz *.safetensors);;All files (*)</source>
   <translation>表格和数组 (*.csv *.tsv *.xlsx *.txt *.vec *.npy *.npz *.safetensors);;所有文件 (*)</translation>
  </message>
  <message>
   <source>Take it anyway</source>
   <translation>仍然学习</translation>
  </message>
  <message>
   <source>Take just so many steps, even if the goal is met sooner</source>
   <translation>恰好训练这么多步，即使提前达到目标</translation>
  </message>
  <message>
   <source>Take one step of plain descent: w − rate × gradient</source>
   <translation>做一步普通梯度下降：w − 学习率 × 梯度</translation>
  </message>
  <message>
   <source>Take step after step, or pause</source>
   <translation>连续学习或暂停</translation>
  </message>
  <message>
   <source>Take the figure, selection, hidden regions and numbers now on show</source>
   <translation>采用当前显示的图、选区、隐藏区域和数值</translation>
  </message>
  <message>
   <source>Take the lesson</source>
   <translation>开始课程</translation>
  </message>
  <message>
   <source>Target</source>
   <translation>目标值</translation>
  </message>
  <message>
   <source>Targets</source>
   <translation>目标值</translation>
  </message>
  <message>
   <source>Temperature</source>
   <translation>温度</translation>
  </message>
  <message>
   <source>Ten steps, outside a lesson</source>
   <translation>调整十格（课程之外）</translation>
  </message>
  <message numerus="yes">
   <source>The %n strongest {line|lines}.</source>
   <translation>
    <numerusform>最强的 %n 条连线。</numerusform>
   </translation>
  </message>
  <message>
   <source>The KV cache</source>
   <translation>KV 缓存</translation>
  </message>
  <message>
   <source>The KV cache, shared keys, a sliding window and the cost</source>
   <translation>KV 缓存、共用键、滑动窗口和开销</translation>
  </message>
  <message>
   <source>The PDF of answers and working (required)</source>
   <translation>答案及解题过程的 PDF（必填）</translation>
  </message>
  <message>
   <source>The PDF of exercises (required)</source>
   <translation>练习题的 PDF（必填）</translation>
  </message>
  <message>
   <source>The answer is %1. It is worked out each time, and never stored.</source>
   <translation>答案是 %1。它每次都重新计算，不会保存在文件中。</translation>
  </message>
  <message>
   <source>The answers go in a second file, whose name ends in -key.pdf.</source>
   <translation>答案写入另一个文件，文件名以 -key.pdf 结尾。</translation>
  </message>
  <message>
   <source>The array is %1, and was read as %2×%3.</source>
   <translation>数组为 %1，已读作 %2×%3。</translation>
  </message>
  <message numerus="yes">
   <source>The array is %1, and was read as %n {head|heads} of %2×%3.</source>
   <translation>
    <numerusform>数组为 %1，已读作 %n 个 %2×%3 的头。</numerusform>
   </translation>
  </message>
  <message>
   <source>The bold arrow is %1’s query. The others are keys.</source>
   <translation>粗箭头是 %1 的查询，其余是键。</translation>
  </message>
  <message>
   <source>The browser’s storage is full or blocked.</source>
   <translation>浏览器的存储空间已满或被禁用。</translation>
  </message>
  <message>
   <source>The cache</source>
   <translation>缓存</translation>
  </message>
  <message>
   <source>The cache of %1</source>
   <translation>%1 的缓存</translation>
  </message>
  <message>
   <source>The cell (required)</source>
   <translation>单元格（必填）</translation>
  </message>
  <message>
   <source>The context’s keys and values are computed once, and every new query reads them.</source>
   <translation>上下文的键和值只计算一次，供每个新查询读取。</translation>
  </message>
  <message>
   <source>The custom mask was kept: by name where the names are the same, else by position.</source>
   <translation>自定义掩码已保留：名称相同的按名称对应，其余按位置对应。</translation>
  </message>
  <message>
   <source>The decoder’s text</source>
   <translation>解码器的文本</translation>
  </message>
  <message>
   <source>The decoder’s text; by default the model’s own</source>
   <translation>解码器的文本；默认由模型自己生成</translation>
  </message>
  <message>
   <source>The feed-forward step</source>
   <translation>前馈网络</translation>
  </message>
  <message>
   <source>The figure could not be copied.</source>
   <translation>无法复制此图。</translation>
  </message>
  <message>
   <source>The figure could not be dragged.</source>
   <translation>无法拖动此图。</translation>
  </message>
  <message>
   <source>The figure could not be printed.</source>
   <translation>无法打印此图。</translation>
  </message>
  <message>
   <source>The figure’s own</source>
   <translation>沿用图自带的</translation>
  </message>
  <message>
   <source>The figure’s own motion, as a looping GIF</source>
   <translation>把图自带的动画导出为循环 GIF</translation>
  </message>
  <message>
   <source>The file could not be opened.</source>
   <translation>无法打开文件。</translation>
  </message>
  <message>
   <source>The file does not say how many heads the module has, so give their number.</source>
   <translation>文件没有说明该模块有几个头，请给出头数。</translation>
  </message>
  <message>
   <source>The file to write (required)</source>
   <translation>要写入的文件（必填）</translation>
  </message>
  <message>
   <source>The file to write, or the folder for --all (required)</source>
   <translation>要写入的文件，或 --all 所用的文件夹（必填）</translation>
  </message>
  <message numerus="yes">
   <source>The file would be too large, so it lacks some of the model’s own matrices in %n {step|steps}: %1.</source>
   <translation>
    <numerusform>文件会过大，因此有 %n 个步骤未保存模型自身的部分矩阵：%1。</numerusform>
   </translation>
  </message>
  <message>
   <source>The file would be too large, so it lacks some of the model’s own matrices.</source>
   <translation>文件会过大，因此未保存模型自身的部分矩阵。</translation>
  </message>
  <message>
   <source>The first pair turns fastest, and tells near neighbours apart. Later pairs turn slowly, like the hour hand of a clock.</source>
   <translation>第一对转得最快，用来区分近邻。后面的各对转得慢，就像钟表的时针。</translation>
  </message>
  <message>
   <source>The first query’s place among the keys, from 0</source>
   <translation>第一个查询在键序列中的位置，从 0 起</translation>
  </message>
  <message>
   <source>The first with numbers</source>
   <translation>第一个含数值的</translation>
  </message>
  <message>
   <source>The format for --all; png by default</source>
   <translation>--all 所用的格式；默认为 png</translation>
  </message>
  <message>
   <source>The goal</source>
   <translation>目标</translation>
  </message>
  <message>
   <source>The goal asks for nothing yet.</source>
   <translation>目标还没有任何要求。</translation>
  </message>
  <message>
   <source>The goal was set for other rows or columns, so it was removed.</source>
   <translation>目标是为其他行或列设定的，因此已删除。</translation>
  </message>
  <message>
   <source>The goal: %1</source>
   <translation>目标：%1</translation>
  </message>
  <message>
   <source>The head on show, from 1; or the mean of the heads’ weights</source>
   <translation>显示第几个头，从 1 起；或用 mean 表示各头权重的平均</translation>
  </message>
  <message>
   <source>The headings only number the columns, and were skipped.</source>
   <translation>表头只是列号，已跳过。</translation>
  </message>
  <message>
   <source>The heads’ outputs are joined end to end. An output matrix, where there is one, mixes them into a single vector for each token.</source>
   <translation>各头的输出首尾拼接。如果有输出矩阵，再由它为每个词元混合成一个向量。</translation>
  </message>
  <message>
   <source>The input that the what-if chart varies</source>
   <translation>“假如”图表所改变的输入</translation>
  </message>
  <message>
   <source>The inputs that move, such as w_q,w_k; by default every weight and bias</source>
   <translation>参与学习的输入，如 w_q,w_k；默认为所有权重和偏置</translation>
  </message>
  <message>
   <source>The keys and values of every token are kept, so that the next needs only its own. A row is a token, a column a key group.</source>
   <translation>每个词元的键和值都被保留，下一个词元只需计算自己的。每行是一个词元，每列是一个键组。</translation>
  </message>
  <message>
   <source>The language of figures, lessons and messages; by default the system’s</source>
   <translation>图、课程和消息的语言；默认跟随系统</translation>
  </message>
  <message>
   <source>The largest term comes from %1: %2, in a total of %3.</source>
   <translation>最大的一项来自 %1，为 %2；总和为 %3。</translation>
  </message>
  <message>
   <source>The largest terms come from %1, each of size %2.</source>
   <translation>最大的几项来自 %1，大小均为 %2。</translation>
  </message>
  <message numerus="yes">
   <source>The largest weight among %n random {key|keys}</source>
   <translation>
    <numerusform>%n 个随机键中的最大权重</numerusform>
   </translation>
  </message>
  <message>
   <source>The last token alone, with a cache: %1</source>
   <translation>有缓存时，仅最后一个词元：%1</translation>
  </message>
  <message>
   <source>The layer on show, of a model, a scene or loaded weights, from 1</source>
   <translation>显示模型、场景或所加载权重的第几层，从 1 起</translation>
  </message>
  <message>
   <source>The learning rate, in place of the scene’s</source>
   <translation>学习率，取代场景中的设置</translation>
  </message>
  <message>
   <source>The least that the loss can be: %1</source>
   <translation>损失可能达到的最小值：%1</translation>
  </message>
  <message>
   <source>The lesson follows the import: by name where a name stays, else by position.</source>
   <translation>课程已随导入更新：名称未变的按名称对应，其余按位置对应。</translation>
  </message>
  <message>
   <source>The lesson’s title. The scene’s is under Edit › Scene Title.</source>
   <translation>课程的标题。场景的标题在“编辑 › 场景标题”中修改。</translation>
  </message>
  <message>
   <source>The likeliest if the model stopped after each layer</source>
   <translation>假如模型在各层之后停下，最可能的词元</translation>
  </message>
  <message>
   <source>The likeliest is “%1”, with %2.</source>
   <translation>最可能的是“%1”，概率为 %2。</translation>
  </message>
  <message>
   <source>The likeliest is “%1”: the model gives it %2, and these settings %3.</source>
   <translation>最可能的是“%1”：模型给出的概率为 %2，按当前设置则为 %3。</translation>
  </message>
  <message>
   <source>The likeliest word joins the text, and the model reads it all again.</source>
   <translation>最可能的词接到文本后面，模型再把全文重读一遍。</translation>
  </message>
  <message>
   <source>The link could not be followed.</source>
   <translation>无法打开链接。</translation>
  </message>
  <message>
   <source>The loss</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>The loss blames the weights, and any values that it reads</source>
   <translation>损失归咎于权重，以及它用到的值</translation>
  </message>
  <message>
   <source>The loss is %1. Learning moves the matrices so that it falls.</source>
   <translation>损失为 %1。学习就是调整矩阵，使它下降。</translation>
  </message>
  <message>
   <source>The loss is one number for how far the goal is.</source>
   <translation>损失用一个数表示离目标有多远。</translation>
  </message>
  <message>
   <source>The loss, step by step</source>
   <translation>损失的逐步变化</translation>
  </message>
  <message>
   <source>The lower text asks and the upper one answers. Each line is as thick as its weight.</source>
   <translation>下方的文本发问，上方的回答。权重越大，线越粗。</translation>
  </message>
  <message>
   <source>The map’s scores still count the skipped tokens.</source>
   <translation>此图的分数仍计入被跳过的词元。</translation>
  </message>
  <message>
   <source>The mask lets no query see %1.</source>
   <translation>在此掩码下，没有查询能看到 %1。</translation>
  </message>
  <message numerus="yes">
   <source>The mean of %n {head|heads}.</source>
   <translation>
    <numerusform>%n 个头的平均。</numerusform>
   </translation>
  </message>
  <message>
   <source>The meanings of %1 described what was replaced, so they were removed.</source>
   <translation>%1 的释义描述的是被替换的内容，因此已删除。</translation>
  </message>
  <message>
   <source>The menu of a computed cell; for a word or patch, its strongest key</source>
   <translation>计算结果单元格的菜单；对词或图块，则是其最强的键</translation>
  </message>
  <message>
   <source>The menu of the selection or the chart</source>
   <translation>选区或图表的菜单</translation>
  </message>
  <message>
   <source>The model runs on this machine, without the network.</source>
   <translation>模型在本机运行，无需联网。</translation>
  </message>
  <message>
   <source>The most terms in a sum; the smallest are gathered (default 8)</source>
   <translation>求和式最多显示的项数；最小的几项会合并（默认 8）</translation>
  </message>
  <message>
   <source>The names are from %1.</source>
   <translation>名称取自 %1。</translation>
  </message>
  <message>
   <source>The next one arrives</source>
   <translation>下一个到来</translation>
  </message>
  <message>
   <source>The norm</source>
   <translation>归一化</translation>
  </message>
  <message>
   <source>The norms are switched off, so the numbers pass as they are.</source>
   <translation>归一化已关闭，数值原样通过。</translation>
  </message>
  <message>
   <source>The numbers are now the model’s own. Undo brings back the saved ones.</source>
   <translation>现在显示的是模型自己的数值。撤销可恢复已保存的数值。</translation>
  </message>
  <message>
   <source>The numbers are random. The same sizes and seed always give the same scene.</source>
   <translation>数值是随机的。规模和种子相同，场景就相同。</translation>
  </message>
  <message>
   <source>The numbers could not be copied.</source>
   <translation>无法复制数值。</translation>
  </message>
  <message>
   <source>The numbers that the layers learn. Embeddings are not counted.</source>
   <translation>各层要学习的数。不计嵌入。</translation>
  </message>
  <message>
   <source>The other %1: %2</source>
   <translation>其余 %1 个：%2</translation>
  </message>
  <message>
   <source>The other layers need the model.</source>
   <translation>查看其他层需要模型。</translation>
  </message>
  <message>
   <source>The page follows each student’s browser, and is larger</source>
   <translation>网页语言跟随每位学生的浏览器，文件会更大</translation>
  </message>
  <message>
   <source>The page to write; it works offline</source>
   <translation>要写入的网页；可离线使用</translation>
  </message>
  <message>
   <source>The paper size; a4 by default</source>
   <translation>纸张大小；默认为 a4</translation>
  </message>
  <message>
   <source>The picture could not be added.</source>
   <translation>无法添加图片。</translation>
  </message>
  <message>
   <source>The picture is cut into patches, and each is a token.</source>
   <translation>图片被切成图块，每个图块是一个词元。</translation>
  </message>
  <message>
   <source>The picture is damaged. %1</source>
   <translation>图片已损坏。%1</translation>
  </message>
  <message>
   <source>The picture that a vision model reads</source>
   <translation>视觉模型读取的图片</translation>
  </message>
  <message>
   <source>The plane holds still during the drag. The arrows are shadows in it.</source>
   <translation>拖动时平面保持不动。箭头是在该平面上的投影。</translation>
  </message>
  <message>
   <source>The plane of %1 and %2: their angle is true. Other arrows are shadows in it.</source>
   <translation>%1与 %2所在的平面：两者的夹角是真实的，其他箭头是在该平面上的投影。</translation>
  </message>
  <message>
   <source>The prediction cannot follow: %1</source>
   <translation>预测无法随之更新：%1</translation>
  </message>
  <message>
   <source>The query</source>
   <translation>查询</translation>
  </message>
  <message>
   <source>The query’s largest score is subtracted first. That keeps the exponentials in range and leaves the shares as they are.</source>
   <translation>先减去该查询的最高分。这样指数不会溢出，份额也不变。</translation>
  </message>
  <message>
   <source>The result joins the stream.</source>
   <translation>结果汇入信息流。</translation>
  </message>
  <message>
   <source>The result replaces the stream.</source>
   <translation>结果取代信息流。</translation>
  </message>
  <message>
   <source>The rows are at places p = %1, %2, … Turn each pair by θ = p ÷ %3^(2i/d) radians: (a, b) becomes (a cos θ − b sin θ, b cos θ + a sin θ).</source>
   <translation>各行的位置为 p = %1, %2, …。把每一对旋转 θ = p ÷ %3^(2i/d) 弧度：(a, b) 变为 (a cos θ − b sin θ, b cos θ + a sin θ)。</translation>
  </message>
  <message>
   <source>The same seed gives the same draws; 1 by default</source>
   <translation>种子相同，采样结果就相同；默认为 1</translation>
  </message>
  <message>
   <source>The same, tuned to answer</source>
   <translation>同上，经过问答微调</translation>
  </message>
  <message>
   <source>The scene already has exactly these numbers, so importing changes nothing.</source>
   <translation>场景中已经是这些数值，导入不会带来任何变化。</translation>
  </message>
  <message>
   <source>The scene could not be opened.</source>
   <translation>无法打开场景。</translation>
  </message>
  <message>
   <source>The scene could not be saved.</source>
   <translation>无法保存场景。</translation>
  </message>
  <message>
   <source>The scene file that was shared</source>
   <translation>所分享的场景文件</translation>
  </message>
  <message>
   <source>The scene is no longer a layer of %1, so its next-token forecast was removed.</source>
   <translation>场景已不再是 %1 的一层，因此删除了下一词元的预测。</translation>
  </message>
  <message>
   <source>The scene takes the table’s traits, even if only some are new</source>
   <translation>场景采用表格的特征，即使只有一部分是新的</translation>
  </message>
  <message>
   <source>The scene was saved only in part.</source>
   <translation>场景只保存了一部分。</translation>
  </message>
  <message>
   <source>The scene’s lesson as PDF slides</source>
   <translation>把场景的课程导出为 PDF 幻灯片</translation>
  </message>
  <message>
   <source>The scene’s traits are now %1. Its weight matrices keep their rows, by name or else in order, so see that they suit the new traits.</source>
   <translation>场景的特征现在是 %1。权重矩阵的各行按名称（否则按顺序）保留，请检查它们是否适合新特征。</translation>
  </message>
  <message>
   <source>The scores become shares</source>
   <translation>分数变成份额</translation>
  </message>
  <message>
   <source>The scores blame queries and keys</source>
   <translation>分数归咎于查询和键</translation>
  </message>
  <message>
   <source>The shares blend the values, and the result goes on</source>
   <translation>按份额混合值，结果继续向前</translation>
  </message>
  <message>
   <source>The size of the cache</source>
   <translation>缓存的大小</translation>
  </message>
  <message>
   <source>The sizes go into the formulas</source>
   <translation>把规模代入公式</translation>
  </message>
  <message>
   <source>The slider travels there and back, in a loop.</source>
   <translation>滑块来回移动，循环播放。</translation>
  </message>
  <message>
   <source>The step has no numbers.</source>
   <translation>这一步没有数值。</translation>
  </message>
  <message>
   <source>The step is switched off, so none of this is added.</source>
   <translation>这一步已关闭，这些都不会加上去。</translation>
  </message>
  <message>
   <source>The step still has another page, zoom or head</source>
   <translation>这一步使用的仍是另一个页面、缩放或头</translation>
  </message>
  <message>
   <source>The steps are too large, and learning has diverged. Go back on the track, and lower the rate.</source>
   <translation>步长太大，学习已发散。请在进度条上退回，并降低学习率。</translation>
  </message>
  <message>
   <source>The stream after attention</source>
   <translation>注意力之后的信息流</translation>
  </message>
  <message>
   <source>The stream comes from this layer’s self-attention. Cross-attention adds what it finds in the encoder’s result, and then the feed-forward step adds its own.</source>
   <translation>信息流来自本层的自注意力。交叉注意力加上它从编码器结果中找到的内容，然后前馈网络再加上自己的结果。</translation>
  </message>
  <message>
   <source>The stream of %1</source>
   <translation>%1 的信息流</translation>
  </message>
  <message>
   <source>The stream that goes out</source>
   <translation>传出的信息流</translation>
  </message>
  <message>
   <source>The stronger a word’s colour, the more probability the model gives it after the words before. The loss is the mean of −ln of these.</source>
   <translation>词的颜色越深，模型根据前文给它的概率就越大。损失是这些概率的 −ln 的均值。</translation>
  </message>
  <message>
   <source>The table is %1.</source>
   <translation>表格为 %1。</translation>
  </message>
  <message>
   <source>The table’s column that names the rows</source>
   <translation>表格中给出行名的列</translation>
  </message>
  <message>
   <source>The table’s columns that are traits, by heading or number</source>
   <translation>表格中作为特征的列，用表头或列号指定</translation>
  </message>
  <message>
   <source>The table’s format; csv by default</source>
   <translation>表格的格式；默认为 csv</translation>
  </message>
  <message>
   <source>The table’s rows to leave out, numbered as in a spreadsheet</source>
   <translation>表格中要跳过的行，行号同电子表格</translation>
  </message>
  <message>
   <source>The temperature must be above zero.</source>
   <translation>温度必须大于零。</translation>
  </message>
  <message>
   <source>The tiny ε keeps the norm from dividing by zero.</source>
   <translation>微小的 ε 用来避免归一化时除以零。</translation>
  </message>
  <message>
   <source>The totals, and how they grow</source>
   <translation>总量及其增长</translation>
  </message>
  <message>
   <source>The training sentences</source>
   <translation>训练句子</translation>
  </message>
  <message>
   <source>The translations are machine-made.</source>
   <translation>译文由机器生成。</translation>
  </message>
  <message>
   <source>The values go in and the outputs come out, on one colour scale. Attention only mixes what was there.</source>
   <translation>进去的是值，出来的是输出，两者使用同一色标。注意力只是混合已有的内容。</translation>
  </message>
  <message>
   <source>The way back from the loss</source>
   <translation>从损失往回走</translation>
  </message>
  <message>
   <source>The weight of %1 on %2 moved most, from %3 to %4.</source>
   <translation>%1 给 %2 的权重变化最大，从 %3 变为 %4。</translation>
  </message>
  <message>
   <source>The weights blame the scores</source>
   <translation>权重归咎于分数</translation>
  </message>
  <message>
   <source>The whole layer</source>
   <translation>完整的一层</translation>
  </message>
  <message>
   <source>The word that it looks at</source>
   <translation>被关注的词</translation>
  </message>
  <message>
   <source>The word that looks</source>
   <translation>发出关注的词</translation>
  </message>
  <message>
   <source>The words after ratings were skipped.</source>
   <translation>评分后面的文字已跳过。</translation>
  </message>
  <message>
   <source>Their sliders go from</source>
   <translation>滑块范围从</translation>
  </message>
  <message>
   <source>Then the feed-forward step</source>
   <translation>然后是前馈网络</translation>
  </message>
  <message>
   <source>There is not enough memory for that.</source>
   <translation>内存不足，无法完成此操作。</translation>
  </message>
  <message>
   <source>These are exactly the answers that the sheet’s rule gives: “%1”</source>
   <translation>答案严格按练习卷的规则算出：“%1”</translation>
  </message>
  <message>
   <source>These arrows lie on one line.</source>
   <translation>这些箭头共线。</translation>
  </message>
  <message>
   <source>These profiles run from %1 to %2, but the scene’s sliders from %3 to %4. Unless they are rescaled, most weights may be nearly 0 or 1.</source>
   <translation>这些画像的范围是 %1 到 %2，而场景滑块的范围是 %3 到 %4。如不缩放，多数权重可能接近 0 或 1。</translation>
  </message>
  <message>
   <source>These sentences cannot be used.</source>
   <translation>无法使用这些句子。</translation>
  </message>
  <message>
   <source>These sizes need %L1 numbers, more than the limit of %L2.</source>
   <translation>这个规模需要 %L1 个数，超过了 %L2 的上限。</translation>
  </message>
  <message>
   <source>They end at the output</source>
   <translation>终点就是输出</translation>
  </message>
  <message>
   <source>They move along by one seat</source>
   <translation>一起挪一个座位</translation>
  </message>
  <message>
   <source>This GELU is the approximation x ÷ 2 × (1 + tanh(√(2/π) × (x + 0.044715 × x³))).</source>
   <translation>这里的 GELU 是近似式 x ÷ 2 × (1 + tanh(√(2/π) × (x + 0.044715 × x³)))。</translation>
  </message>
  <message>
   <source>This cannot be shown: %1.</source>
   <translation>无法显示：%1。</translation>
  </message>
  <message>
   <source>This cannot be undone.</source>
   <translation>此操作无法撤销。</translation>
  </message>
  <message>
   <source>This cell has no term in the loss.</source>
   <translation>此单元格在损失中没有对应的项。</translation>
  </message>
  <message>
   <source>This entry and its partner turn together, by an angle θ in radians that grows with the place in the sequence, counted from 0.</source>
   <translation>这个元素与配对的元素一起旋转 θ 弧度，θ 随序列中的位置（从 0 数起）增大。</translation>
  </message>
  <message>
   <source>This entry has no partner to turn with.</source>
   <translation>这个元素没有可配对旋转的元素。</translation>
  </message>
  <message>
   <source>This head is switched off, so it passes nothing on.</source>
   <translation>这个头已关闭，不传递任何内容。</translation>
  </message>
  <message>
   <source>This head is switched off: write 0.</source>
   <translation>这个头已关闭：填 0。</translation>
  </message>
  <message>
   <source>This is layer %1 of %2.</source>
   <translation>这是第 %1 层，共 %2 层。</translation>
  </message>
  <message>
   <source>This is the encoder’s last layer. What goes out is normalised once more, and then every layer of the decoder reads it.</source>
   <translation>这是编码器的最后一层。其输出再做一次归一化，然后供解码器的每一层读取。</translation>
  </message>
  <message>
   <source>This key is masked, so softmax will count the score as −∞.</source>
   <translation>此键被屏蔽，softmax 会把该分数按 −∞ 计。</translation>
  </message>
  <message>
   <source>This key is masked: its score counts as −∞, so it gets no share at all.</source>
   <translation>此键被屏蔽：其分数按 −∞ 计，所以分不到任何份额。</translation>
  </message>
  <message>
   <source>This layer now adds nothing about places. Any that its tokens know of, they bring with them.</source>
   <translation>这一层现在不添加位置信息。词元若有位置信息，都是自己带来的。</translation>
  </message>
  <message>
   <source>This lesson has no challenge that can be answered.</source>
   <translation>本课程没有可作答的挑战。</translation>
  </message>
  <message numerus="yes">
   <source>This makes a new scene with %n {head|heads}, without the old one’s words, options and lesson.</source>
   <translation>
    <numerusform>这将新建一个有 %n 个头的场景，不保留原场景的文字、选项和课程。</numerusform>
   </translation>
  </message>
  <message>
   <source>This model adds a learnt pattern for each place before its first layer, so the places are already in X.</source>
   <translation>此模型在第一层之前就为每个位置加上了学到的模式，所以 X 中已含有位置信息。</translation>
  </message>
  <message>
   <source>This page has no font for some letters, such as U+%1, so they are drawn as boxes. They are saved as they are.</source>
   <translation>本页面缺少某些字符（如 U+%1）的字体，它们会显示为方框，但保存时不受影响。</translation>
  </message>
  <message>
   <source>This scene ends with attention. A transformer adds its output to the token, and goes on.</source>
   <translation>本场景到注意力为止。Transformer 会把注意力的输出加到词元上，再继续计算。</translation>
  </message>
  <message numerus="yes">
   <source>This scene has %n {challenge|challenges}.</source>
   <translation>
    <numerusform>此场景有 %n 个挑战。</numerusform>
   </translation>
  </message>
  <message>
   <source>This scene has no positions: nothing in a score says who sits where.</source>
   <translation>本场景没有位置编码：分数中不含谁坐哪儿的信息。</translation>
  </message>
  <message>
   <source>This scene’s</source>
   <translation>本场景的数值</translation>
  </message>
  <message>
   <source>This scene’s model</source>
   <translation>本场景的模型</translation>
  </message>
  <message>
   <source>This step has no notes.</source>
   <translation>这一步没有备注。</translation>
  </message>
  <message>
   <source>This word is not in the text.</source>
   <translation>文本中没有这个词。</translation>
  </message>
  <message>
   <source>Three friends decide where to eat: all of attention, step by step</source>
   <translation>三位朋友商量去哪儿吃饭：一步步讲完注意力</translation>
  </message>
  <message>
   <source>Three matrices read an embedding in three ways. They say how much every feature counts towards each number of the query, the key or the value. A trained model learns them.</source>
   <translation>三个矩阵用三种方式读取嵌入。它们规定每个特征对查询、键或值的各个分量有多大贡献。模型通过训练学到这些矩阵。</translation>
  </message>
  <message>
   <source>Three projections, one comparison, one softmax and one blend: that is all of attention.</source>
   <translation>三次投影、一次比较、一次 softmax、一次混合：这就是注意力的全部。</translation>
  </message>
  <message>
   <source>Three projections, with each query and key turned by its place; then one comparison, one softmax and one blend.</source>
   <translation>三次投影，查询和键按位置旋转；然后是一次比较、一次 softmax 和一次混合。</translation>
  </message>
  <message>
   <source>Tick the inputs that may move:</source>
   <translation>勾选可调的输入：</translation>
  </message>
  <message>
   <source>Time since the start</source>
   <translation>已用时间</translation>
  </message>
  <message>
   <source>Title</source>
   <translation>标题</translation>
  </message>
  <message>
   <source>Title of the scene</source>
   <translation>场景标题</translation>
  </message>
  <message>
   <source>To</source>
   <translation>到</translation>
  </message>
  <message>
   <source>Tokens</source>
   <translation>词元</translation>
  </message>
  <message>
   <source>Tolerance</source>
   <translation>容差</translation>
  </message>
  <message>
   <source>Toolbar</source>
   <translation>工具栏</translation>
  </message>
  <message>
   <source>Top &amp;k</source>
   <translation>Top-k(&amp;K)</translation>
  </message>
  <message>
   <source>Top &amp;p</source>
   <translation>Top-p(&amp;P)</translation>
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
   <translation>按目标或文本训练场景，并写出结果</translation>
  </message>
  <message>
   <source>Training Sentences</source>
   <translation>训练句子</translation>
  </message>
  <message>
   <source>Trait</source>
   <translation>特征</translation>
  </message>
  <message>
   <source>Transformer</source>
   <translation>Transformer</translation>
  </message>
  <message>
   <source>Transiti&amp;ons</source>
   <translation>过渡效果(&amp;O)</translation>
  </message>
  <message>
   <source>Transparent &amp;background</source>
   <translation>透明背景(&amp;B)</translation>
  </message>
  <message>
   <source>Transposed, %1 becomes %2, with %3 down and %4 across.</source>
   <translation>%1 转置后成为 %2，纵向为%3，横向为%4。</translation>
  </message>
  <message>
   <source>Try lowering “%1”.</source>
   <translation>试试调低“%1”。</translation>
  </message>
  <message>
   <source>Try raising “%1”.</source>
   <translation>试试调高“%1”。</translation>
  </message>
  <message>
   <source>Turn Q and K by place (RoPE)</source>
   <translation>按位置旋转 Q 和 K（RoPE）</translation>
  </message>
  <message>
   <source>Turn on the causal mask</source>
   <translation>开启因果掩码</translation>
  </message>
  <message>
   <source>Turn queries and keys by their seats (RoPE)</source>
   <translation>按座位旋转查询和键（RoPE）</translation>
  </message>
  <message>
   <source>Twice the length: the same parameters, %1 × the work and %2 × the cache.</source>
   <translation>长度加倍：参数量不变，计算量为 %1 倍，缓存为 %2 倍。</translation>
  </message>
  <message>
   <source>Two heads pick different friends, and their outputs are mixed</source>
   <translation>两个头选中不同的朋友，再把输出混合起来</translation>
  </message>
  <message>
   <source>Two numbers of a query or a key make an arrow. Everyone moves along by three seats, and the scores are computed again.</source>
   <translation>查询或键中的两个数构成一个箭头。大家一起挪三个座位，再重新计算分数。</translation>
  </message>
  <message>
   <source>Type a new value for a selected input</source>
   <translation>为所选输入键入新数值</translation>
  </message>
  <message>
   <source>Type a sentence</source>
   <translation>输入一个句子</translation>
  </message>
  <message>
   <source>Type a target over any of the present values:</source>
   <translation>在任意当前数值上输入目标值：</translation>
  </message>
  <message>
   <source>Type the sizes of another model</source>
   <translation>输入另一个模型的规模</translation>
  </message>
  <message>
   <source>Un&amp;mask</source>
   <translation>取消屏蔽(&amp;M)</translation>
  </message>
  <message>
   <source>Unclear</source>
   <translation>不明确</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <source>Undo a stroke, or a live change</source>
   <translation>撤销一笔或一次现场改动</translation>
  </message>
  <message>
   <source>Unembedding</source>
   <translation>反嵌入</translation>
  </message>
  <message>
   <source>Unlike a name typed as a plain word, it follows a rename</source>
   <translation>与直接输入的名称不同，它会随重命名而更新</translation>
  </message>
  <message>
   <source>Unmask every cell</source>
   <translation>全部取消屏蔽</translation>
  </message>
  <message>
   <source>Untitled</source>
   <translation>无标题</translation>
  </message>
  <message>
   <source>Up bias</source>
   <translation>升维偏置</translation>
  </message>
  <message>
   <source>Up matrix</source>
   <translation>升维矩阵</translation>
  </message>
  <message numerus="yes">
   <source>Up to %n numbered {sheet|sheets}; more than one always have fresh numbers</source>
   <translation>
    <numerusform>最多 %n 份带编号的练习卷；多于一份时总是使用新数值</numerusform>
   </translation>
  </message>
  <message>
   <source>Update Step</source>
   <translation>更新步骤</translation>
  </message>
  <message>
   <source>Update from this view</source>
   <translation>用当前视图更新</translation>
  </message>
  <message>
   <source>Usage</source>
   <translation>用法</translation>
  </message>
  <message>
   <source>Use LuaLaTeX or XeLaTeX, and \setmainfont with a font that has %1</source>
   <translation>请使用 LuaLaTeX 或 XeLaTeX，并用 \setmainfont 指定含有 %1 的字体</translation>
  </message>
  <message>
   <source>Use as</source>
   <translation>用作</translation>
  </message>
  <message>
   <source>Use attention</source>
   <translation>使用注意力</translation>
  </message>
  <message>
   <source>Use neutral words</source>
   <translation>使用通用措辞</translation>
  </message>
  <message>
   <source>Use the feed-forward step</source>
   <translation>使用前馈网络</translation>
  </message>
  <message>
   <source>Use the norms</source>
   <translation>使用归一化</translation>
  </message>
  <message>
   <source>Use the residual</source>
   <translation>使用残差连接</translation>
  </message>
  <message>
   <source>Use this head</source>
   <translation>使用这个头</translation>
  </message>
  <message>
   <source>Use this view</source>
   <translation>使用当前视图</translation>
  </message>
  <message>
   <source>U’s own wires are left out.</source>
   <translation>未画出 U 自己的连线。</translation>
  </message>
  <message>
   <source>V column</source>
   <translation>V 列</translation>
  </message>
  <message>
   <source>Value %1</source>
   <translation>值%1</translation>
  </message>
  <message>
   <source>Value bias</source>
   <translation>值偏置</translation>
  </message>
  <message>
   <source>Value matrix</source>
   <translation>值矩阵</translation>
  </message>
  <message>
   <source>Values</source>
   <translation>值</translation>
  </message>
  <message>
   <source>Values against the output</source>
   <translation>值与输出的对比</translation>
  </message>
  <message>
   <source>Values and outputs as points</source>
   <translation>把值和输出看作点</translation>
  </message>
  <message>
   <source>Values chart: x</source>
   <translation>值图表：x</translation>
  </message>
  <message>
   <source>Values chart: y</source>
   <translation>值图表：y</translation>
  </message>
  <message>
   <source>Vectors with more entries give larger dot products, and large scores make softmax pick a single winner. Dividing by the square root of the number of entries in a key undoes that growth.</source>
   <translation>向量的维度越高，点积就越大，而过大的分数会让 softmax 只选出一个赢家。除以键维度的平方根可以抵消这种增长。</translation>
  </message>
  <message>
   <source>Verb: %1</source>
   <translation>动词：%1</translation>
  </message>
  <message>
   <source>ViT; sees a photo, and names what it shows</source>
   <translation>ViT；看照片，说出其中是什么</translation>
  </message>
  <message>
   <source>View</source>
   <translation>视图</translation>
  </message>
  <message>
   <source>W&amp;ords</source>
   <translation>文字(&amp;O)</translation>
  </message>
  <message>
   <source>Weight matrices</source>
   <translation>权重矩阵</translation>
  </message>
  <message>
   <source>Weights</source>
   <translation>权重</translation>
  </message>
  <message>
   <source>Weights along one slider</source>
   <translation>权重随一个滑块的变化</translation>
  </message>
  <message>
   <source>Weights follow the exponential of the scores, so a modest lead in score becomes a large lead in weight.</source>
   <translation>权重正比于分数的指数，所以分数略微领先，权重就大幅领先。</translation>
  </message>
  <message>
   <source>Weights layout</source>
   <translation>权重布局</translation>
  </message>
  <message>
   <source>Weights must add up to 1, so many heads rest spare weight on the first token.</source>
   <translation>权重之和必须为 1，所以许多头把多余的权重放在第一个词元上。</translation>
  </message>
  <message>
   <source>What 1 or true means in a loaded mask; attends by default</source>
   <translation>所加载的掩码中 1 或 true 的含义；默认为 attends</translation>
  </message>
  <message>
   <source>What comes next</source>
   <translation>接下来是什么</translation>
  </message>
  <message>
   <source>What does %1 look at?</source>
   <translation>%1 在看什么？</translation>
  </message>
  <message>
   <source>What does each patch look at?</source>
   <translation>每个图块在看什么？</translation>
  </message>
  <message>
   <source>What does each word look at?</source>
   <translation>每个词在看什么？</translation>
  </message>
  <message>
   <source>What does the layer add for %1?</source>
   <translation>这一层给 %1 添加了什么？</translation>
  </message>
  <message>
   <source>What each step is rounded to, 1 to %1 (default 2)</source>
   <translation>每一步保留的小数位数，1 到 %1（默认 2）</translation>
  </message>
  <message>
   <source>What if</source>
   <translation>假如</translation>
  </message>
  <message>
   <source>What if?</source>
   <translation>假如改一改？</translation>
  </message>
  <message>
   <source>What is on the screen differs from step %1. Make it part of that step?</source>
   <translation>屏幕上的内容与第 %1 步不同。要并入该步骤吗？</translation>
  </message>
  <message>
   <source>What is on the screen differs from the scene. Make it part of the scene?</source>
   <translation>屏幕上的内容与场景不同。要并入场景吗？</translation>
  </message>
  <message>
   <source>What is ticked waits for a click. An unticked region stays hidden.</source>
   <translation>勾选的项等待点击后出现。未勾选的区域保持隐藏。</translation>
  </message>
  <message>
   <source>What it costs</source>
   <translation>开销有多大</translation>
  </message>
  <message>
   <source>What it sees</source>
   <translation>它看到了什么</translation>
  </message>
  <message>
   <source>What learns, how, and towards what</source>
   <translation>谁来学、怎么学、目标是什么</translation>
  </message>
  <message>
   <source>What the model, or a scene with a vocabulary, reads</source>
   <translation>模型或带词表的场景所读的文本</translation>
  </message>
  <message>
   <source>What the picture shows</source>
   <translation>图片的内容</translation>
  </message>
  <message>
   <source>What the scores are divided by</source>
   <translation>分数的除数</translation>
  </message>
  <message>
   <source>What this head adds to each score of %1.</source>
   <translation>这个头给 %1 的每个分数加上的量。</translation>
  </message>
  <message>
   <source>What to fill in, such as scores,weights; every computed stage by default</source>
   <translation>要填写的内容，如 scores,weights；默认为所有需计算的阶段</translation>
  </message>
  <message>
   <source>What to notice, or a question</source>
   <translation>要注意的地方，或一个问题</translation>
  </message>
  <message>
   <source>What would a text of twice the length cost?</source>
   <translation>文本长度加倍，开销是多少？</translation>
  </message>
  <message>
   <source>Where it looks</source>
   <translation>它看向哪里</translation>
  </message>
  <message>
   <source>Where the weights come from</source>
   <translation>权重从何而来</translation>
  </message>
  <message>
   <source>Where “%1” looks</source>
   <translation>“%1”看向哪里</translation>
  </message>
  <message>
   <source>Which attention of an encoder-decoder; cross by default</source>
   <translation>编码器-解码器模型的哪种注意力；默认为 cross</translation>
  </message>
  <message>
   <source>Which units find their pattern in %1?</source>
   <translation>哪些单元能在 %1 中找到自己的模式？</translation>
  </message>
  <message>
   <source>Which word comes after “%1”?</source>
   <translation>“%1”后面是哪个词？</translation>
  </message>
  <message>
   <source>Who contributes what</source>
   <translation>谁贡献了什么</translation>
  </message>
  <message>
   <source>Who listens to whom?</source>
   <translation>谁听谁的？</translation>
  </message>
  <message>
   <source>Who may attend</source>
   <translation>谁可以关注</translation>
  </message>
  <message>
   <source>Who may attend to whom; WINDOW as in '{"before":2,"after":0}', ROWS as in '[[true,false],[true,true]]'</source>
   <translation>谁可以关注谁；WINDOW 形如 '{"before":2,"after":0}'，ROWS 形如 '[[true,false],[true,true]]'</translation>
  </message>
  <message>
   <source>Who sits where?</source>
   <translation>谁坐哪儿？</translation>
  </message>
  <message>
   <source>Who supplies each output</source>
   <translation>每个输出来自谁</translation>
  </message>
  <message>
   <source>Whole words</source>
   <translation>整词</translation>
  </message>
  <message>
   <source>Why attention needs positions to tell word order</source>
   <translation>为什么注意力要靠位置编码才能分辨词序</translation>
  </message>
  <message>
   <source>Why scores are divided by the square root of the key width</source>
   <translation>为什么分数要除以键维度的平方根</translation>
  </message>
  <message>
   <source>Why scores are scaled</source>
   <translation>为什么要缩放分数</translation>
  </message>
  <message>
   <source>Width</source>
   <translation>宽度</translation>
  </message>
  <message>
   <source>Width of &amp;Q and K</source>
   <translation>Q 和 K 的维度(&amp;Q)</translation>
  </message>
  <message>
   <source>Width of &amp;V</source>
   <translation>V 的维度(&amp;V)</translation>
  </message>
  <message>
   <source>Window</source>
   <translation>窗口</translation>
  </message>
  <message>
   <source>With numbers</source>
   <translation>带数值</translation>
  </message>
  <message>
   <source>With one head, H is its output.</source>
   <translation>只有一个头时，H 就是它的输出。</translation>
  </message>
  <message>
   <source>With the weights</source>
   <translation>带权重</translation>
  </message>
  <message>
   <source>Without %1; rows are not rescaled.</source>
   <translation>不含 %1；各行未重新归一化。</translation>
  </message>
  <message>
   <source>Without %1; rows are rescaled to 100%.</source>
   <translation>不含 %1；各行已重新归一化为 100%。</translation>
  </message>
  <message>
   <source>Without the residual, each result replaces what was there.</source>
   <translation>没有残差连接，每个结果都会取代原有的内容。</translation>
  </message>
  <message>
   <source>Word %1</source>
   <translation>第 %1 个词</translation>
  </message>
  <message>
   <source>Word for “%1”</source>
   <translation>“%1”的叫法</translation>
  </message>
  <message>
   <source>Words alone</source>
   <translation>只看词</translation>
  </message>
  <message>
   <source>Work out each row’s sum first, and then the formula.</source>
   <translation>先算出每行的和，再按公式计算。</translation>
  </message>
  <message>
   <source>Work out each term of the formula, and add them before rounding.</source>
   <translation>算出公式的每一项，先相加再舍入。</translation>
  </message>
  <message>
   <source>Work out the formula cell by cell.</source>
   <translation>逐元素按公式计算。</translation>
  </message>
  <message>
   <source>Work out the formula for each target: %1. The other cells are 0.</source>
   <translation>对每个目标值按公式计算：%1。其他单元格为 0。</translation>
  </message>
  <message>
   <source>Work out the formula in each cell, and add up each column.</source>
   <translation>对每个单元格按公式计算，再按列求和。</translation>
  </message>
  <message>
   <source>Work out the formula in each cell, and add up each row.</source>
   <translation>对每个单元格按公式计算，再按行求和。</translation>
  </message>
  <message>
   <source>Working for %1</source>
   <translation>%1：计算过程</translation>
  </message>
  <message>
   <source>Worksheet</source>
   <translation>练习卷</translation>
  </message>
  <message>
   <source>Write %1</source>
   <translation>生成 %1</translation>
  </message>
  <message>
   <source>Write by Chance</source>
   <translation>随机采样生成</translation>
  </message>
  <message>
   <source>Write exercises to do by hand, and their answer key</source>
   <translation>生成手算练习及其参考答案</translation>
  </message>
  <message>
   <source>Write figures as PNG, SVG or PDF, a lesson as slides, or motion as a GIF</source>
   <translation>把图导出为 PNG、SVG 或 PDF，把课程导出为幻灯片，或把动画导出为 GIF</translation>
  </message>
  <message>
   <source>Write on from a text, with a model or a scene that has a vocabulary</source>
   <translation>用模型或带词表的场景续写文本</translation>
  </message>
  <message>
   <source>Write out the arithmetic of one cell</source>
   <translation>写出一个单元格的计算过程</translation>
  </message>
  <message>
   <source>Write the marks there, and print nothing</source>
   <translation>把成绩写入该处，不在屏幕上输出</translation>
  </message>
  <message>
   <source>Write the scene and its lesson as one web page, without the notes</source>
   <translation>把场景及其课程写成一个网页，不含备注</translation>
  </message>
  <message>
   <source>Write the scene, after the scene options, to a file</source>
   <translation>应用场景选项后，把场景写入文件</translation>
  </message>
  <message>
   <source>Write…</source>
   <translation>生成…</translation>
  </message>
  <message>
   <source>Writing</source>
   <translation>生成</translation>
  </message>
  <message>
   <source>Writing, a word at a time</source>
   <translation>逐词生成</translation>
  </message>
  <message>
   <source>Your changes to the earlier numbers were set aside. Undo brings them back.</source>
   <translation>你对先前数值的更改已被搁置。撤销可将其恢复。</translation>
  </message>
  <message>
   <source>Your count</source>
   <translation>你的答案</translation>
  </message>
  <message>
   <source>Your edits are saved. To keep everything, save fewer layers in one file.</source>
   <translation>你的修改已保存。若要保留全部内容，请在一个文件中少保存几层。</translation>
  </message>
  <message>
   <source>Your name</source>
   <translation>你的姓名</translation>
  </message>
  <message>
   <source>Your unsaved changes are back. Revert, in the File menu, discards them.</source>
   <translation>未保存的更改已恢复。可用“文件”菜单中的“还原”放弃这些更改。</translation>
  </message>
  <message>
   <source>Your unsaved work could not be restored.</source>
   <translation>无法恢复未保存的内容。</translation>
  </message>
  <message>
   <source>Zoom &amp;Out</source>
   <translation>缩小(&amp;O)</translation>
  </message>
  <message>
   <source>Zoom and axes</source>
   <translation>缩放和坐标轴</translation>
  </message>
  <message>
   <source>a bias is one row or one column, but this is %1</source>
   <translation>偏置应为一行或一列，但这里是 %1</translation>
  </message>
  <message>
   <source>a bit of each</source>
   <translation>各有一点</translation>
  </message>
  <message>
   <source>a bracket is never closed</source>
   <translation>有括号未闭合</translation>
  </message>
  <message>
   <source>a cell must end with ]</source>
   <translation>单元格必须以 ] 结尾</translation>
  </message>
  <message>
   <source>a cell needs a row and a column: %1[row,column]</source>
   <translation>单元格需要行和列：%1[行,列]</translation>
  </message>
  <message>
   <source>a colon must be followed by % or by 0 to %1 decimals</source>
   <translation>冒号后面必须是 % 或 0 到 %1 的小数位数</translation>
  </message>
  <message>
   <source>a divisor rounds to 0</source>
   <translation>有除数舍入后为 0</translation>
  </message>
  <message>
   <source>a formula can stand in a conditional, but cannot hold one</source>
   <translation>公式可以放在条件式中，但不能包含条件式</translation>
  </message>
  <message>
   <source>a head that shares keys and values has none of its own</source>
   <translation>共用键和值的头没有自己的键和值</translation>
  </message>
  <message>
   <source>a head with given weights has no queries, keys or kv_from</source>
   <translation>直接给定权重的头没有查询、键或 kv_from</translation>
  </message>
  <message>
   <source>a head with given weights has no scores</source>
   <translation>直接给定权重的头没有分数</translation>
  </message>
  <message>
   <source>a letter has more than %1 accents</source>
   <translation>有字母带了超过 %1 个变音符号</translation>
  </message>
  <message>
   <source>a list holds both numbers and lists</source>
   <translation>有列表同时含有数和列表</translation>
  </message>
  <message>
   <source>a list is empty</source>
   <translation>有列表为空</translation>
  </message>
  <message>
   <source>a matrix’s rows × columns</source>
   <translation>矩阵的行数 × 列数</translation>
  </message>
  <message>
   <source>a name cannot be empty</source>
   <translation>名称不能为空</translation>
  </message>
  <message>
   <source>a pattern for each place</source>
   <translation>每个位置一个模式</translation>
  </message>
  <message>
   <source>a positive number</source>
   <translation>一个正数</translation>
  </message>
  <message>
   <source>a result overflows along the slider</source>
   <translation>滑块范围内有结果溢出</translation>
  </message>
  <message>
   <source>a row for each column of w_e and a column for each word of the vocabulary</source>
   <translation>w_e 的每列对应一行，词表中每个词一列</translation>
  </message>
  <message>
   <source>a row for each column of w_up and a column for each column of x</source>
   <translation>w_up 的每列对应一行，x 的每列对应一列</translation>
  </message>
  <message>
   <source>a row for each column of x</source>
   <translation>x 的每列对应一行</translation>
  </message>
  <message>
   <source>a row for each query and a column for each key</source>
   <translation>每个查询一行，每个键一列</translation>
  </message>
  <message>
   <source>a row for each word of the vocabulary</source>
   <translation>词表中每个词一行</translation>
  </message>
  <message>
   <source>a scene needs at least one head</source>
   <translation>场景至少需要一个头</translation>
  </message>
  <message>
   <source>a scene needs at least one layer</source>
   <translation>场景至少需要一层</translation>
  </message>
  <message>
   <source>a scene with a vocabulary computes %1 from its words; open another scene first</source>
   <translation>带词表的场景由词算出 %1；请先打开另一个场景</translation>
  </message>
  <message>
   <source>a scene with targets may have at most %1 tokens and %2 input numbers</source>
   <translation>带目标值的场景最多有 %1 个词元和 %2 个输入数值</translation>
  </message>
  <message>
   <source>a second %1 needs braces, as in %2</source>
   <translation>第二个 %1 需要花括号，如 %2</translation>
  </message>
  <message>
   <source>a sentence needs at least two words</source>
   <translation>一个句子至少需要两个词</translation>
  </message>
  <message>
   <source>a token's id must be a whole number from 0 to %1</source>
   <translation>词元的 id 必须是 0 到 %1 之间的整数</translation>
  </message>
  <message>
   <source>a weight cannot be negative</source>
   <translation>权重不能为负</translation>
  </message>
  <message>
   <source>a weight is from 0 to 1</source>
   <translation>权重应在 0 到 1 之间</translation>
  </message>
  <message>
   <source>a workbook has no DOCTYPE</source>
   <translation>工作簿不应含有 DOCTYPE</translation>
  </message>
  <message>
   <source>a { is never closed, or is nested too deeply; write {{ for a brace</source>
   <translation>有 { 未闭合或嵌套过深；要表示花括号，请写 {{</translation>
  </message>
  <message>
   <source>about %1</source>
   <extracomment>%1 is a list of rounded shares: "43% from Alex and 39% from Daniel".</extracomment>
   <translation>%1 左右</translation>
  </message>
  <message>
   <source>add</source>
   <translation>求和</translation>
  </message>
  <message>
   <source>add to the input</source>
   <translation>加到输入上</translation>
  </message>
  <message>
   <source>add, and hand on</source>
   <translation>相加并传出</translation>
  </message>
  <message>
   <source>add, then norm</source>
   <translation>相加，再归一化</translation>
  </message>
  <message>
   <source>add_bias_kv gives every head one more key, which a scene cannot have</source>
   <translation>add_bias_kv 会给每个头增加一个键，场景不支持这样做</translation>
  </message>
  <message>
   <source>added after the norm</source>
   <translation>归一化后加上</translation>
  </message>
  <message>
   <source>added to each gate</source>
   <translation>加到每个门上</translation>
  </message>
  <message>
   <source>added to each key</source>
   <translation>加到每个键上</translation>
  </message>
  <message>
   <source>added to each query</source>
   <translation>加到每个查询上</translation>
  </message>
  <message>
   <source>added to each result</source>
   <translation>加到每个结果上</translation>
  </message>
  <message>
   <source>added to each scaled score</source>
   <translation>加到每个缩放分数上</translation>
  </message>
  <message>
   <source>added to each unit</source>
   <translation>加到每个单元上</translation>
  </message>
  <message>
   <source>added to each value</source>
   <translation>加到每个值上</translation>
  </message>
  <message>
   <source>added token %1 is empty or not valid Unicode</source>
   <translation>附加词元 %1 为空或不是有效的 Unicode</translation>
  </message>
  <message>
   <source>added up</source>
   <translation>总和</translation>
  </message>
  <message>
   <source>after attention</source>
   <translation>注意力之后</translation>
  </message>
  <message>
   <source>after layer %1</source>
   <translation>第 %1 层之后</translation>
  </message>
  <message>
   <source>after loading %1</source>
   <translation>加载 %1 之后</translation>
  </message>
  <message numerus="yes">
   <source>after this text, the model has room for %n {token|tokens}</source>
   <translation>
    <numerusform>在这段文本之后，模型还能容纳 %n 个词元</numerusform>
   </translation>
  </message>
  <message>
   <source>all</source>
   <translation>全部</translation>
  </message>
  <message>
   <source>all</source>
   <comment>the label of a lone row or column</comment>
   <translation>全部</translation>
  </message>
  <message>
   <source>all heads together</source>
   <translation>所有头合在一起</translation>
  </message>
  <message>
   <source>along %1</source>
   <translation>沿 %1方向</translation>
  </message>
  <message>
   <source>an answers file has at most %1 MB</source>
   <translation>答案文件最大为 %1 MB</translation>
  </message>
  <message>
   <source>an option is compared with = or !=</source>
   <translation>选项只能用 = 或 != 比较</translation>
  </message>
  <message numerus="yes">
   <source>and %n {other|others}, in grey</source>
   <translation>
    <numerusform>其余 %n 个为灰色</numerusform>
   </translation>
  </message>
  <message>
   <source>and more</source>
   <translation>等等</translation>
  </message>
  <message>
   <source>answers</source>
   <translation>答案</translation>
  </message>
  <message>
   <source>any distant word</source>
   <translation>任一远处的词</translation>
  </message>
  <message>
   <source>any one word</source>
   <translation>任一个词</translation>
  </message>
  <message>
   <source>any other patch</source>
   <translation>任一其他图块</translation>
  </message>
  <message>
   <source>as above</source>
   <translation>同上</translation>
  </message>
  <message>
   <source>at character %1: %2</source>
   <translation>第 %1 个字符处：%2</translation>
  </message>
  <message>
   <source>at least one head is needed</source>
   <translation>至少需要一个头</translation>
  </message>
  <message>
   <source>at least one sentence is needed</source>
   <translation>至少需要一个句子</translation>
  </message>
  <message>
   <source>at least one token is needed</source>
   <translation>至少需要一个词元</translation>
  </message>
  <message>
   <source>at least one word is needed</source>
   <translation>至少需要一个词</translation>
  </message>
  <message>
   <source>at most %1 files can be marked at once</source>
   <translation>一次最多批改 %1 个文件</translation>
  </message>
  <message>
   <source>at most %1 inputs may move</source>
   <translation>最多 %1 个输入可调</translation>
  </message>
  <message>
   <source>at right angles</source>
   <translation>垂直方向</translation>
  </message>
  <message>
   <source>attends most to</source>
   <translation>最关注</translation>
  </message>
  <message>
   <source>attention</source>
   <translation>注意力</translation>
  </message>
  <message>
   <source>attention is off</source>
   <translation>注意力已关闭</translation>
  </message>
  <message>
   <source>axis: %1</source>
   <translation>单位：%1</translation>
  </message>
  <message>
   <source>bar</source>
   <translation>拔</translation>
  </message>
  <message>
   <source>before: %1</source>
   <translation>之前：%1</translation>
  </message>
  <message>
   <source>bias</source>
   <translation>偏置</translation>
  </message>
  <message>
   <source>bias %1</source>
   <translation>偏置 %1</translation>
  </message>
  <message>
   <source>biases and gains</source>
   <translation>偏置和增益</translation>
  </message>
  <message>
   <source>by its names, this %1 table fits %2 only when transposed; %3</source>
   <translation>从名称看，这个 %1 的表格转置后才适合 %2；%3</translation>
  </message>
  <message>
   <source>bytes</source>
   <translation>字节</translation>
  </message>
  <message>
   <source>cancelled; nothing was written</source>
   <translation>已取消；未写入任何内容</translation>
  </message>
  <message>
   <source>cannot be read: %1</source>
   <translation>无法读取：%1</translation>
  </message>
  <message>
   <source>cannot open the window on this display</source>
   <translation>无法在此显示器上打开窗口</translation>
  </message>
  <message>
   <source>cannot open the window on this display; Wayland needs Qt’s plugin for it (the package qt6-wayland)</source>
   <translation>无法在此显示器上打开窗口；Wayland 需要相应的 Qt 插件（软件包 qt6-wayland）</translation>
  </message>
  <message>
   <source>change</source>
   <translation>变化</translation>
  </message>
  <message>
   <source>choose an array with FILE:NAME; the file holds %1</source>
   <translation>请用 FILE:NAME 选择数组；文件中有 %1</translation>
  </message>
  <message>
   <source>column</source>
   <translation>列</translation>
  </message>
  <message>
   <source>column %1</source>
   <translation>第 %1 列</translation>
  </message>
  <message>
   <source>columns %1 and %2</source>
   <translation>第 %1 列和第 %2 列</translation>
  </message>
  <message>
   <source>combined is %1×%2, but needs the shape of x, %1×%3; a w_o of %4×%3 gives it that</source>
   <translation>combined 为 %1×%2，但应与 x 形状相同，即 %1×%3；使用 %4×%3 的 w_o 即可</translation>
  </message>
  <message>
   <source>come from the unedited model.</source>
   <translation>来自编辑前的模型。</translation>
  </message>
  <message>
   <source>comes in</source>
   <translation>输入</translation>
  </message>
  <message>
   <source>context token</source>
   <translation>上下文词元</translation>
  </message>
  <message>
   <source>damaged at byte %1: %2</source>
   <translation>在第 %1 字节处损坏：%2</translation>
  </message>
  <message>
   <source>dashed: no savings</source>
   <translation>虚线：不作节省</translation>
  </message>
  <message>
   <source>dashed: unshared, and all kept</source>
   <translation>虚线：不共用且全部保留</translation>
  </message>
  <message>
   <source>default</source>
   <translation>默认</translation>
  </message>
  <message>
   <source>did you mean %1?</source>
   <translation>是否想输入 %1？</translation>
  </message>
  <message>
   <source>distance</source>
   <comment>in a formula</comment>
   <translation>距离</translation>
  </message>
  <message>
   <source>do not turn</source>
   <translation>不旋转</translation>
  </message>
  <message>
   <source>does not go with a vocabulary, whose texts are of any length</source>
   <translation>不能与词表同用，因为其文本长度不定</translation>
  </message>
  <message>
   <source>dot</source>
   <translation>点乘</translation>
  </message>
  <message>
   <source>downloading %1: %2</source>
   <translation>正在下载 %1：%2</translation>
  </message>
  <message>
   <source>e to the power of each</source>
   <translation>各自取指数</translation>
  </message>
  <message>
   <source>e to the power of each, less the largest</source>
   <translation>各自减去最大值后取指数</translation>
  </message>
  <message>
   <source>each key, turned by its place</source>
   <translation>按位置旋转的键</translation>
  </message>
  <message>
   <source>each key’s typical size</source>
   <translation>每个键的典型大小</translation>
  </message>
  <message>
   <source>each query, turned by its place</source>
   <translation>按位置旋转的查询</translation>
  </message>
  <message>
   <source>each query’s total</source>
   <translation>每个查询的总和</translation>
  </message>
  <message>
   <source>each query’s typical size</source>
   <translation>每个查询的典型大小</translation>
  </message>
  <message>
   <source>each token’s average</source>
   <translation>每个词元的均值</translation>
  </message>
  <message>
   <source>each token’s numbers</source>
   <translation>每个词元的向量</translation>
  </message>
  <message>
   <source>each token’s typical size</source>
   <translation>每个词元的典型大小</translation>
  </message>
  <message>
   <source>each word’s numbers</source>
   <translation>每个词的向量</translation>
  </message>
  <message>
   <source>emoji or symbols</source>
   <translation>表情或符号</translation>
  </message>
  <message>
   <source>equals</source>
   <translation>等于</translation>
  </message>
  <message>
   <source>every head needs values before their outputs can be mixed</source>
   <translation>每个头都有值，才能混合它们的输出</translation>
  </message>
  <message>
   <source>every head’s output</source>
   <translation>每个头的输出</translation>
  </message>
  <message>
   <source>every key at one size</source>
   <translation>所有键大小一致</translation>
  </message>
  <message>
   <source>every query at one size</source>
   <translation>所有查询大小一致</translation>
  </message>
  <message>
   <source>every token at one size</source>
   <translation>所有词元大小一致</translation>
  </message>
  <message>
   <source>expected "none", "causal", {"before": B, "after": A}, or rows of true (may attend) and false</source>
   <translation>应为 "none"、"causal"、{"before": B, "after": A}，或由 true（可关注）和 false 组成的若干行</translation>
  </message>
  <message>
   <source>expected a JSON object</source>
   <translation>应为 JSON 对象</translation>
  </message>
  <message>
   <source>expected a PNG or JPEG file in base 64</source>
   <translation>应为 Base64 编码的 PNG 或 JPEG 文件</translation>
  </message>
  <message>
   <source>expected a cell, = and a value, such as x[#1,#2]=0.5</source>
   <translation>应为单元格、= 和数值，如 x[#1,#2]=0.5</translation>
  </message>
  <message>
   <source>expected a list in [ ]</source>
   <translation>应为用 [ ] 括起的列表</translation>
  </message>
  <message>
   <source>expected a matrix for each head</source>
   <translation>每个头都应有一个矩阵</translation>
  </message>
  <message>
   <source>expected a number</source>
   <translation>应为一个数</translation>
  </message>
  <message>
   <source>expected a number above 0 and up to 1</source>
   <translation>应为大于 0 且不超过 1 的数</translation>
  </message>
  <message>
   <source>expected a number from 0 up</source>
   <translation>应为大于等于 0 的数</translation>
  </message>
  <message>
   <source>expected a token and its probability, such as ["the", 0.25]</source>
   <translation>应为词元及其概率，如 ["the", 0.25]</translation>
  </message>
  <message>
   <source>expected a whole number from %1 to %2</source>
   <translation>应为 %1 到 %2 之间的整数</translation>
  </message>
  <message>
   <source>expected an id for each of "next_tokens"</source>
   <translation>"next_tokens" 中的每一项都应有一个 id</translation>
  </message>
  <message>
   <source>expected an object in { }</source>
   <translation>应为用 { } 括起的对象</translation>
  </message>
  <message>
   <source>expected one of "next_counts" for each of "next_levels"</source>
   <translation>"next_levels" 中的每一项都应对应 "next_counts" 中的一项</translation>
  </message>
  <message>
   <source>expected probabilities, largest first</source>
   <translation>应为从大到小排列的概率</translation>
  </message>
  <message>
   <source>expected rows of numbers, such as [[1, 0], [0, 1]]</source>
   <translation>应为若干行数，如 [[1, 0], [0, 1]]</translation>
  </message>
  <message>
   <source>expected text in double quotes</source>
   <translation>应为用双引号括起的文本</translation>
  </message>
  <message>
   <source>expected true or false</source>
   <translation>应为 true 或 false</translation>
  </message>
  <message>
   <source>expected two numbers</source>
   <translation>应为两个数</translation>
  </message>
  <message>
   <source>feature</source>
   <translation>特征</translation>
  </message>
  <message>
   <source>feed-forward</source>
   <translation>前馈网络</translation>
  </message>
  <message>
   <source>feed-forward is off</source>
   <translation>前馈已关闭</translation>
  </message>
  <message>
   <source>feed-forward step</source>
   <translation>前馈网络</translation>
  </message>
  <message>
   <source>figures</source>
   <translation>图</translation>
  </message>
  <message>
   <source>from attention</source>
   <translation>来自注意力</translation>
  </message>
  <message>
   <source>from feed-forward</source>
   <translation>来自前馈网络</translation>
  </message>
  <message>
   <source>give %1 or %2, not both</source>
   <translation>%1 和 %2 只能给出一个</translation>
  </message>
  <message>
   <source>give a number from 1 to %1</source>
   <translation>请给出 1 到 %1 之间的数</translation>
  </message>
  <message>
   <source>give either w_q, w_k and w_v with any biases, or q, k and v, not a mixture</source>
   <translation>要么给出 w_q、w_k 和 w_v（可带偏置），要么给出 q、k 和 v，不能混用</translation>
  </message>
  <message>
   <source>give this or "heads", not both</source>
   <translation>此项和 "heads" 只能给出一个</translation>
  </message>
  <message>
   <source>goes out</source>
   <translation>输出</translation>
  </message>
  <message>
   <source>gradient</source>
   <translation>梯度</translation>
  </message>
  <message numerus="yes">
   <source>has %n {column|columns}, but needs %1: one for each column of %2</source>
   <translation>
    <numerusform>有 %n 列，但需要 %1 列：与 %2 的各列一一对应</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {column|columns}, but needs %1: one for each key</source>
   <translation>
    <numerusform>有 %n 列，但需要 %1 列：每个键一列</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {head|heads}, but the first layer has %1</source>
   <translation>
    <numerusform>有 %n 个头，但第一层有 %1 个</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {label|labels}, but needs %1: one for each column of %2</source>
   <translation>
    <numerusform>有 %n 个标签，但需要 %1 个：%2 的每列一个</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {number|numbers}, but needs %1: one for each column of %2</source>
   <translation>
    <numerusform>有 %n 个数，但需要 %1 个：%2 的每列一个</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {row|rows}, but needs %1: one for each column of %2</source>
   <translation>
    <numerusform>有 %n 行，但需要 %1 行：%2 的每列对应一行</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {row|rows}, but needs %1: one for each context token</source>
   <translation>
    <numerusform>有 %n 行，但需要 %1 行：每个上下文词元一行</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {row|rows}, but needs %1: one for each query</source>
   <translation>
    <numerusform>有 %n 行，但需要 %1 行：每个查询一行</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {row|rows}, but needs %1: one for each token</source>
   <translation>
    <numerusform>有 %n 行，但需要 %1 行：每个词元一行</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>has %n {row|rows}, but needs %1: one for each value column of every head</source>
   <translation>
    <numerusform>有 %n 行，但需要 %1 行：各头的值的每列对应一行</numerusform>
   </translation>
  </message>
  <message>
   <source>hat</source>
   <translation>帽</translation>
  </message>
  <message>
   <source>head</source>
   <comment>its output in a formula</comment>
   <translation>头</translation>
  </message>
  <message>
   <source>head %1</source>
   <translation>头 %1</translation>
  </message>
  <message>
   <source>heads that share keys need queries of one width, but this head’s is %1 and head %2’s is %3</source>
   <translation>共用键的头，其查询的维度必须相同，但此头为 %1，头 %2 为 %3</translation>
  </message>
  <message>
   <source>heads that share keys need queries that are all given directly or all projected</source>
   <translation>共用键的头，其查询必须都是直接给出的，或都由投影得到</translation>
  </message>
  <message>
   <source>heads that share values need values of one width, but head %1’s is %2 and its group’s %3</source>
   <translation>共用值的头，其值的维度必须相同，但头 %1 为 %2，所在的组为 %3</translation>
  </message>
  <message>
   <source>hidden unit</source>
   <translation>隐藏单元</translation>
  </message>
  <message>
   <source>how far each unit opens</source>
   <translation>每个单元打开多少</translation>
  </message>
  <message>
   <source>how well a query meets a key</source>
   <translation>查询与键有多匹配</translation>
  </message>
  <message>
   <source>how well each word would follow</source>
   <translation>每个词接在后面有多合适</translation>
  </message>
  <message>
   <source>how well they match</source>
   <translation>匹配程度</translation>
  </message>
  <message>
   <source>in cross-attention a query has no value of its own to move from</source>
   <translation>在交叉注意力中，查询没有自己的值可作为比较的起点</translation>
  </message>
  <message>
   <source>in-out: a row per input, as in the paper</source>
   <translation>in-out：每个输入一行，同原论文</translation>
  </message>
  <message>
   <source>is %1×%2, but needs to be %3×%4: %5</source>
   <translation>为 %1×%2，但应为 %3×%4：%5</translation>
  </message>
  <message>
   <source>is about</source>
   <translation>约等于</translation>
  </message>
  <message>
   <source>is added</source>
   <translation>被加上</translation>
  </message>
  <message>
   <source>is at least</source>
   <translation>大于等于</translation>
  </message>
  <message>
   <source>is at most</source>
   <translation>小于等于</translation>
  </message>
  <message>
   <source>is greater than</source>
   <translation>大于</translation>
  </message>
  <message>
   <source>is less than</source>
   <translation>小于</translation>
  </message>
  <message>
   <source>is missing</source>
   <translation>缺失</translation>
  </message>
  <message>
   <source>is missing, and %1 needs it</source>
   <translation>缺失，而 %1 需要它</translation>
  </message>
  <message>
   <source>it cannot start from training steps; train the scene instead</source>
   <translation>不能从训练步开始；请改为先训练场景</translation>
  </message>
  <message numerus="yes">
   <source>it has %n {head|heads} and the limit is %1</source>
   <translation>
    <numerusform>它有 %n 个头，而上限是 %1</numerusform>
   </translation>
  </message>
  <message>
   <source>it is damaged or cut short</source>
   <translation>它已损坏或不完整</translation>
  </message>
  <message>
   <source>it is nested more than %1 deep</source>
   <translation>嵌套超过了 %1 层</translation>
  </message>
  <message>
   <source>it is not a file</source>
   <translation>它不是文件</translation>
  </message>
  <message>
   <source>it is read-only</source>
   <translation>它是只读的</translation>
  </message>
  <message>
   <source>it needs a row per token</source>
   <translation>应为每个词元一行</translation>
  </message>
  <message>
   <source>it starts solved</source>
   <translation>一开始就已达成</translation>
  </message>
  <message>
   <source>it unpacks to more than %1 MB</source>
   <translation>解压后超过 %1 MB</translation>
  </message>
  <message>
   <source>it was saved without the model’s numbers</source>
   <translation>保存时未包含模型的数值</translation>
  </message>
  <message>
   <source>its columns add up to 1, and its rows do not; it needs a row per query</source>
   <translation>其各列之和为 1，各行却不是；应为每个查询一行</translation>
  </message>
  <message>
   <source>its columns do not all match %1’s labels: %2</source>
   <translation>其各列与 %1 的标签不完全匹配：%2</translation>
  </message>
  <message>
   <source>its columns do not all match %1’s tokens: %2</source>
   <translation>其各列与 %1 的词元不完全匹配：%2</translation>
  </message>
  <message>
   <source>its columns do not all match %1’s traits: %2</source>
   <translation>其各列与 %1 的特征不完全匹配：%2</translation>
  </message>
  <message>
   <source>its data lies past the end of the file, which may have been cut short</source>
   <translation>其数据超出了文件末尾，文件可能不完整</translation>
  </message>
  <message>
   <source>its features are no longer the model’s</source>
   <translation>其特征已与模型的不同</translation>
  </message>
  <message>
   <source>its folder does not exist</source>
   <translation>所在的文件夹不存在</translation>
  </message>
  <message>
   <source>its head has been removed</source>
   <translation>它所在的头已被删除</translation>
  </message>
  <message>
   <source>its layer has been removed</source>
   <translation>它所在的层已被删除</translation>
  </message>
  <message>
   <source>its names do not all match the scene’s tokens: %1</source>
   <translation>其名称与场景的词元不完全匹配：%1</translation>
  </message>
  <message>
   <source>its rows do not all match %1’s labels: %2</source>
   <translation>其各行与 %1 的标签不完全匹配：%2</translation>
  </message>
  <message>
   <source>its rows do not all match %1’s tokens: %2</source>
   <translation>其各行与 %1 的词元不完全匹配：%2</translation>
  </message>
  <message>
   <source>its rows do not all match %1’s traits: %2</source>
   <translation>其各行与 %1 的特征不完全匹配：%2</translation>
  </message>
  <message>
   <source>its scores are divided by %1</source>
   <translation>其分数除以 %1</translation>
  </message>
  <message numerus="yes">
   <source>its shape does not match its %n {byte|bytes} of data</source>
   <translation>
    <numerusform>其形状与 %n 字节的数据不符</numerusform>
   </translation>
  </message>
  <message>
   <source>its shape in the first layer</source>
   <translation>它在第一层中的形状</translation>
  </message>
  <message>
   <source>its shape, %1, does not divide into %2 equal parts; check the number of heads</source>
   <translation>其形状 %1 无法等分为 %2 份；请检查头数</translation>
  </message>
  <message>
   <source>its size is not known yet</source>
   <translation>其大小尚不清楚</translation>
  </message>
  <message>
   <source>its tokens are no longer the model’s</source>
   <translation>其词元已与模型的不同</translation>
  </message>
  <message>
   <source>key groups</source>
   <translation>键组</translation>
  </message>
  <message>
   <source>key:</source>
   <translation>键：</translation>
  </message>
  <message>
   <source>keys and values</source>
   <translation>键和值</translation>
  </message>
  <message>
   <source>layer %1</source>
   <translation>第 %1 层</translation>
  </message>
  <message>
   <source>layers count from 1</source>
   <translation>层号从 1 起</translation>
  </message>
  <message>
   <source>learnt for each distance</source>
   <translation>按距离学到的偏置</translation>
  </message>
  <message>
   <source>letters, such as %1,</source>
   <translation>字符（如 %1）</translation>
  </message>
  <message>
   <source>line %1</source>
   <translation>第 %1 行</translation>
  </message>
  <message>
   <source>line %1, column %2</source>
   <translation>第 %1 行第 %2 列</translation>
  </message>
  <message>
   <source>line %1: %2</source>
   <translation>第 %1 行：%2</translation>
  </message>
  <message>
   <source>lookup</source>
   <comment>a function in a formula</comment>
   <translation>查表</translation>
  </message>
  <message>
   <source>makes the keys</source>
   <translation>生成键</translation>
  </message>
  <message>
   <source>makes the queries</source>
   <translation>生成查询</translation>
  </message>
  <message>
   <source>makes the values</source>
   <translation>生成值</translation>
  </message>
  <message>
   <source>marks</source>
   <translation>成绩</translation>
  </message>
  <message>
   <source>masked</source>
   <translation>已屏蔽</translation>
  </message>
  <message>
   <source>masked needs cells of the weights, such as weights[#1,*]</source>
   <translation>masked 需要权重中的单元格，如 weights[#1,*]</translation>
  </message>
  <message>
   <source>matrices</source>
   <translation>矩阵</translation>
  </message>
  <message>
   <source>matrix</source>
   <translation>矩阵</translation>
  </message>
  <message>
   <source>max is the query’s largest score</source>
   <translation>max 是该查询的最高分</translation>
  </message>
  <message>
   <source>max of each query</source>
   <translation>各查询的 max</translation>
  </message>
  <message>
   <source>mean</source>
   <comment>a function in a formula</comment>
   <translation>均值</translation>
  </message>
  <message>
   <source>mean largest weight</source>
   <translation>最大权重的均值</translation>
  </message>
  <message>
   <source>merge %1 is not a pair</source>
   <translation>合并规则 %1 不是一对</translation>
  </message>
  <message>
   <source>minus</source>
   <translation>减</translation>
  </message>
  <message>
   <source>mixes the heads</source>
   <translation>混合各个头</translation>
  </message>
  <message>
   <source>more data follows the array; save several arrays with numpy.savez</source>
   <translation>数组之后还有数据；保存多个数组请用 numpy.savez</translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n key {column|columns} in all heads together</source>
   <translation>
    <numerusform>所有头的键合计超过了 %n 列的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n value {column|columns} in all heads together</source>
   <translation>
    <numerusform>所有头的值合计超过了 %n 列的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {byte|bytes} in one text</source>
   <translation>
    <numerusform>单段文本超过了 %n 字节的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {byte|bytes} of blanks or numbers in a row</source>
   <translation>
    <numerusform>连续的空白或数字超过了 %n 字节的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {column|columns}</source>
   <translation>
    <numerusform>超过了 %n 列的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {entry|entries}</source>
   <translation>
    <numerusform>超过了 %n 个元素的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {feature|features}</source>
   <translation>
    <numerusform>超过了 %n 个特征的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {head|heads}</source>
   <translation>
    <numerusform>超过了 %n 个头的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {level|levels} of nesting</source>
   <translation>
    <numerusform>嵌套超过了 %n 层的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {row|rows}</source>
   <translation>
    <numerusform>超过了 %n 行的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {token|tokens}</source>
   <translation>
    <numerusform>超过了 %n 个词元的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>more than the limit of %n {value|values} outside matrices</source>
   <translation>
    <numerusform>矩阵之外的值超过了 %n 个的上限</numerusform>
   </translation>
  </message>
  <message>
   <source>must be %1×%2</source>
   <translation>必须为 %1×%2</translation>
  </message>
  <message>
   <source>must be [first, last]</source>
   <translation>必须是 [起始, 结束]</translation>
  </message>
  <message>
   <source>must be [low, high], with low below high</source>
   <translation>必须是 [下限, 上限]，且下限小于上限</translation>
  </message>
  <message>
   <source>must be a positive number</source>
   <translation>必须是正数</translation>
  </message>
  <message>
   <source>must be a single row of numbers</source>
   <translation>必须是单独一行数</translation>
  </message>
  <message>
   <source>must be as in the first layer</source>
   <translation>必须与第一层相同</translation>
  </message>
  <message>
   <source>must be from 0 to %1</source>
   <translation>必须在 0 到 %1 之间</translation>
  </message>
  <message>
   <source>must be from 1 to %1</source>
   <translation>必须在 1 到 %1 之间</translation>
  </message>
  <message>
   <source>must be weights, output, combined, block_output or probabilities</source>
   <translation>必须是 weights、output、combined、block_output 或 probabilities</translation>
  </message>
  <message>
   <source>must have from 1 to %1 characters</source>
   <translation>必须有 1 到 %1 个字符</translation>
  </message>
  <message>
   <source>must lie before the last step taken</source>
   <translation>必须在已走的最后一步之前</translation>
  </message>
  <message>
   <source>must name another head, which has keys and values of its own</source>
   <translation>必须指定另一个自带键和值的头</translation>
  </message>
  <message numerus="yes">
   <source>must name {the one token|each of the %n tokens} once</source>
   <translation>
    <numerusform>必须把 %n 个词元各列出一次</numerusform>
   </translation>
  </message>
  <message>
   <source>needs "weights_of"; a head has its own "score_bias"</source>
   <translation>需要 "weights_of"；每个头有自己的 "score_bias"</translation>
  </message>
  <message numerus="yes">
   <source>needs %n {number|numbers} for the steps taken</source>
   <translation>
    <numerusform>已走的步数需要 %n 个数</numerusform>
   </translation>
  </message>
  <message>
   <source>needs a number for each token</source>
   <translation>每个词元都需要一个数</translation>
  </message>
  <message>
   <source>needs w_gate</source>
   <translation>需要 w_gate</translation>
  </message>
  <message>
   <source>needs w_o</source>
   <translation>需要 w_o</translation>
  </message>
  <message>
   <source>negatives are held back</source>
   <translation>负值被抑制</translation>
  </message>
  <message>
   <source>new output</source>
   <translation>新输出</translation>
  </message>
  <message>
   <source>new query</source>
   <translation>新查询</translation>
  </message>
  <message>
   <source>next layer</source>
   <translation>下一层</translation>
  </message>
  <message>
   <source>no</source>
   <translation>否</translation>
  </message>
  <message>
   <source>no input may move</source>
   <translation>没有可调的输入</translation>
  </message>
  <message>
   <source>no norm</source>
   <translation>无归一化</translation>
  </message>
  <message>
   <source>no number has a target</source>
   <translation>没有任何数设有目标值</translation>
  </message>
  <message>
   <source>no printer is set up; Export writes a PDF</source>
   <translation>未设置打印机；可用“导出”生成 PDF</translation>
  </message>
  <message>
   <source>no secure connection to %1 could be made: %2</source>
   <translation>无法与 %1 建立安全连接：%2</translation>
  </message>
  <message>
   <source>no solution was found for the challenge</source>
   <translation>没有找到这个挑战的解</translation>
  </message>
  <message>
   <source>none</source>
   <translation>无</translation>
  </message>
  <message>
   <source>none</source>
   <comment>of the keys, since all are masked</comment>
   <translation>无</translation>
  </message>
  <message>
   <source>none is negative</source>
   <translation>都不为负</translation>
  </message>
  <message>
   <source>none; sinusoidal, added to x; rope and rope_interleaved, which turn q and k; or alibi</source>
   <translation>none；sinusoidal（加到 x 上）；rope 和 rope_interleaved（旋转 q 和 k）；或 alibi</translation>
  </message>
  <message>
   <source>norm</source>
   <translation>归一化</translation>
  </message>
  <message>
   <source>norm, feed-forward</source>
   <translation>归一化、前馈</translation>
  </message>
  <message>
   <source>not a .npy array; write it with numpy.save</source>
   <translation>不是 .npy 数组；请用 numpy.save 写入</translation>
  </message>
  <message>
   <source>not a safetensors file, or cut short: its header claims %1 bytes</source>
   <translation>不是 safetensors 文件，或文件不完整：文件头声称有 %1 字节</translation>
  </message>
  <message>
   <source>not in this scene</source>
   <translation>本场景中没有</translation>
  </message>
  <message>
   <source>not marked: %1</source>
   <translation>未批改：%1</translation>
  </message>
  <message>
   <source>not scaled (dashed)</source>
   <translation>未缩放（虚线）</translation>
  </message>
  <message>
   <source>not valid JSON: %1</source>
   <translation>不是有效的 JSON：%1</translation>
  </message>
  <message>
   <source>note: %1</source>
   <translation>注意：%1</translation>
  </message>
  <message>
   <source>numbers in a query or key</source>
   <translation>查询或键的维度</translation>
  </message>
  <message>
   <source>numbers must be finite</source>
   <translation>数值必须是有限的</translation>
  </message>
  <message>
   <source>one cell is needed here, such as %1</source>
   <translation>这里需要单个单元格，如 %1</translation>
  </message>
  <message>
   <source>only the outlined are new</source>
   <translation>只有带框的是新算的</translation>
  </message>
  <message>
   <source>open bracket %1 close bracket</source>
   <translation>左括号 %1 右括号</translation>
  </message>
  <message>
   <source>or drop or paste one here</source>
   <translation>或拖入、粘贴到这里</translation>
  </message>
  <message>
   <source>others</source>
   <translation>其余</translation>
  </message>
  <message>
   <source>out-in: a row per output, as in PyTorch</source>
   <translation>out-in：每个输出一行，同 PyTorch</translation>
  </message>
  <message>
   <source>outlined: new</source>
   <translation>带框：新算的</translation>
  </message>
  <message>
   <source>output</source>
   <translation>输出</translation>
  </message>
  <message>
   <source>over</source>
   <translation>除以</translation>
  </message>
  <message>
   <source>pale: the model’s own</source>
   <translation>浅色：模型的原始概率</translation>
  </message>
  <message>
   <source>place %1</source>
   <translation>位置 %1</translation>
  </message>
  <message>
   <source>plus</source>
   <translation>加</translation>
  </message>
  <message>
   <source>pooled weights are for reading, and change nothing that is written</source>
   <translation>汇总后的权重仅供查看，不影响生成的内容</translation>
  </message>
  <message>
   <source>prime</source>
   <translation>撇</translation>
  </message>
  <message>
   <source>query</source>
   <translation>查询</translation>
  </message>
  <message>
   <source>query:</source>
   <translation>查询：</translation>
  </message>
  <message>
   <source>rate</source>
   <translation>学习率</translation>
  </message>
  <message>
   <source>reading needs one row of q, k, v, weights or output</source>
   <translation>reading 需要 q、k、v、weights 或 output 的一行</translation>
  </message>
  <message>
   <source>repeated %1</source>
   <translation>重复的 %1</translation>
  </message>
  <message>
   <source>replace the stream</source>
   <translation>取代信息流</translation>
  </message>
  <message>
   <source>replaces</source>
   <translation>取而代之</translation>
  </message>
  <message>
   <source>row %1 counts 0, 1, 2, so it could be column numbers or data; delete it, or write its first cell as 0.0 to keep it</source>
   <translation>第 %1 行依次为 0、1、2，既可能是列号，也可能是数据；请删除该行，或把第一格写成 0.0 以保留它</translation>
  </message>
  <message numerus="yes">
   <source>row %1 has %n {entry|entries}, but row 1 has %2</source>
   <translation>
    <numerusform>第 %1 行有 %n 个元素，而第 1 行有 %2 个</numerusform>
   </translation>
  </message>
  <message>
   <source>row %1 is empty</source>
   <translation>第 %1 行为空</translation>
  </message>
  <message>
   <source>row %1 must be a list in [ ]</source>
   <translation>第 %1 行必须是用 [ ] 括起的列表</translation>
  </message>
  <message>
   <source>row %1, column %2 is not a finite number</source>
   <translation>第 %1 行第 %2 列不是有限数</translation>
  </message>
  <message>
   <source>row %1, column %2: %3</source>
   <translation>第 %1 行第 %2 列：%3</translation>
  </message>
  <message>
   <source>row %1, column %2: %3 is not a finite number</source>
   <translation>第 %1 行第 %2 列：%3 不是有限数</translation>
  </message>
  <message>
   <source>row %1, column %2: a mask has 0 and 1, or else 0 and -inf, but this is %3</source>
   <translation>第 %1 行第 %2 列：掩码应由 0 和 1 或 0 和 -inf 组成，但这里是 %3</translation>
  </message>
  <message>
   <source>row %1, column %2: a weight is from 0 to 1</source>
   <translation>第 %1 行第 %2 列：权重应在 0 到 1 之间</translation>
  </message>
  <message>
   <source>row %1, column %2: attention weights are not negative, but this is %3; save them after the softmax</source>
   <translation>第 %1 行第 %2 列：注意力权重不能为负，但这里是 %3；请保存 softmax 之后的结果</translation>
  </message>
  <message>
   <source>row %1, column %2: expected a number in every entry</source>
   <translation>第 %1 行第 %2 列：每个元素都应为数</translation>
  </message>
  <message>
   <source>row %1, column %2: expected true or false in every entry</source>
   <translation>第 %1 行第 %2 列：每个元素都应为 true 或 false</translation>
  </message>
  <message>
   <source>row %1: a cell is longer than the limit of %2 MB, or a quotation mark is never closed</source>
   <translation>第 %1 行：有单元格超过了 %2 MB 的上限，或有引号未闭合</translation>
  </message>
  <message>
   <source>row %1: a quotation mark is never closed</source>
   <translation>第 %1 行：有引号未闭合</translation>
  </message>
  <message>
   <source>row %1: cell %2 is damaged</source>
   <translation>第 %1 行：单元格 %2 已损坏</translation>
  </message>
  <message>
   <source>row %1: column %2 has no heading, but rows below have a cell there</source>
   <translation>第 %1 行：第 %2 列没有表头，但下面的行在该列有内容</translation>
  </message>
  <message>
   <source>row %1: the sheet repeats more text than a file of this size may</source>
   <translation>第 %1 行：工作表中重复的文本超出了这样大小的文件所允许的量</translation>
  </message>
  <message>
   <source>rows %1 and %2</source>
   <translation>第 %1 行和第 %2 行</translation>
  </message>
  <message>
   <source>rows of true and false</source>
   <translation>由 true 和 false 组成的若干行</translation>
  </message>
  <message>
   <source>say what to export: --figure NAME, --all or --lesson</source>
   <translation>请指明导出什么：--figure NAME、--all 或 --lesson</translation>
  </message>
  <message>
   <source>scaled</source>
   <translation>已缩放</translation>
  </message>
  <message>
   <source>scene</source>
   <translation>场景</translation>
  </message>
  <message>
   <source>scores and blend</source>
   <translation>分数和混合</translation>
  </message>
  <message>
   <source>seat %1</source>
   <translation>座位 %1</translation>
  </message>
  <message>
   <source>see the manual</source>
   <translation>参见手册</translation>
  </message>
  <message>
   <source>share</source>
   <translation>份额</translation>
  </message>
  <message>
   <source>share needs either -o FILE.html or --link ADDRESS</source>
   <translation>share 需要 -o FILE.html 或 --link ADDRESS 之一</translation>
  </message>
  <message>
   <source>sheet %1: %2</source>
   <translation>工作表 %1：%2</translation>
  </message>
  <message>
   <source>shifted by the pattern</source>
   <translation>被位置模式平移</translation>
  </message>
  <message>
   <source>slope</source>
   <comment>in a formula</comment>
   <translation>斜率</translation>
  </message>
  <message>
   <source>some subtract max</source>
   <translation>部分减去 max</translation>
  </message>
  <message>
   <source>some subtract their largest score</source>
   <translation>部分查询减去了最高分</translation>
  </message>
  <message>
   <source>standard output: cannot be written: %1</source>
   <translation>标准输出：无法写入：%1</translation>
  </message>
  <message>
   <source>step %1</source>
   <translation>第 %1 步</translation>
  </message>
  <message>
   <source>step %1 is not one of the steps 1 to %2</source>
   <translation>第 %1 步不在第 1 到 %2 步之内</translation>
  </message>
  <message>
   <source>step %1 of the lesson needs attention: %2</source>
   <translation>课程的第 %1 步需要处理：%2</translation>
  </message>
  <message>
   <source>steps</source>
   <translation>步数</translation>
  </message>
  <message>
   <source>stretches each column</source>
   <translation>伸缩每一列</translation>
  </message>
  <message>
   <source>switched off</source>
   <translation>已关闭</translation>
  </message>
  <message>
   <source>tensor "%1"</source>
   <translation>张量“%1”</translation>
  </message>
  <message>
   <source>tensor "%1" has the shape %2, but config.json implies %3</source>
   <translation>张量“%1”的形状为 %2，但按 config.json 应为 %3</translation>
  </message>
  <message>
   <source>tensor "%1" has the unsupported type "%2"</source>
   <translation>张量“%1”的类型“%2”不受支持</translation>
  </message>
  <message>
   <source>tensor "%1" holds integers; quantised models are not supported</source>
   <translation>张量“%1”存放的是整数；不支持量化模型</translation>
  </message>
  <message>
   <source>text (default), or json</source>
   <translation>text（默认）或 json</translation>
  </message>
  <message>
   <source>text (default), or latex for math mode</source>
   <translation>text（默认），或用于数学模式的 latex</translation>
  </message>
  <message>
   <source>the "%1" "%2" is not supported</source>
   <translation>不支持“%1”的取值“%2”</translation>
  </message>
  <message>
   <source>the "tokenizer_class" "%1" is not supported</source>
   <translation>不支持 "tokenizer_class" "%1"</translation>
  </message>
  <message>
   <source>the .npy header has no readable "%1"</source>
   <translation>.npy 文件头中没有可读的“%1”</translation>
  </message>
  <message numerus="yes">
   <source>the .npy header is longer than the limit of %n {byte|bytes}</source>
   <translation>
    <numerusform>.npy 文件头超过了 %n 字节的上限</numerusform>
   </translation>
  </message>
  <message>
   <source>the [ after %1 is never closed</source>
   <translation>%1 后面的 [ 未闭合</translation>
  </message>
  <message>
   <source>the activation "%1" is not supported</source>
   <translation>不支持激活函数“%1”</translation>
  </message>
  <message>
   <source>the answer has more than 15 digits</source>
   <translation>答案超过 15 位</translation>
  </message>
  <message>
   <source>the architecture "%1" is not supported; "model_type" must be one of %2</source>
   <translation>不支持架构“%1”；"model_type" 必须是 %2 之一</translation>
  </message>
  <message>
   <source>the array ends early; the file may have been cut short</source>
   <translation>数组提前结束；文件可能不完整</translation>
  </message>
  <message numerus="yes">
   <source>the array is %1, but a scene has at most %n {head|heads}</source>
   <translation>
    <numerusform>数组为 %1，但场景最多有 %n 个头</numerusform>
   </translation>
  </message>
  <message>
   <source>the array is %1, which holds a whole batch; save one example of it</source>
   <translation>数组为 %1，包含整个批次；请只保存其中一个样本</translation>
  </message>
  <message>
   <source>the array is empty</source>
   <translation>数组为空</translation>
  </message>
  <message>
   <source>the array is larger than the limit of %1 MB</source>
   <translation>数组超过了 %1 MB 的上限</translation>
  </message>
  <message>
   <source>the array's type %1 is not a plain number; save array.astype(float)</source>
   <translation>数组的类型 %1 不是普通数值；请保存 array.astype(float)</translation>
  </message>
  <message>
   <source>the bias</source>
   <translation>偏置</translation>
  </message>
  <message>
   <source>the blend each ends up with</source>
   <translation>各自得到的混合结果</translation>
  </message>
  <message>
   <source>the cell is empty; fill it in, or skip its row or column</source>
   <translation>单元格为空；请填写，或跳过它所在的行或列</translation>
  </message>
  <message>
   <source>the choices are %1</source>
   <translation>可选的有 %1</translation>
  </message>
  <message>
   <source>the clipboard holds no picture</source>
   <translation>剪贴板中没有图片</translation>
  </message>
  <message>
   <source>the columns of K</source>
   <translation>K 的各列</translation>
  </message>
  <message>
   <source>the columns of Q</source>
   <translation>Q 的各列</translation>
  </message>
  <message>
   <source>the columns of V</source>
   <translation>V 的各列</translation>
  </message>
  <message>
   <source>the combined columns</source>
   <translation>合并后的各列</translation>
  </message>
  <message>
   <source>the command %1 must come before its options</source>
   <translation>命令 %1 必须写在其选项之前</translation>
  </message>
  <message>
   <source>the commas can be read in several ways; put each label in quotes</source>
   <translation>这些逗号有多种读法；请给每个标签加上引号</translation>
  </message>
  <message>
   <source>the connection to %1 broke during %2</source>
   <translation>传输 %2 时与 %1 的连接中断</translation>
  </message>
  <message>
   <source>the custom mask was drawn for other tokens than %1; set the mask to none or causal, then load</source>
   <translation>自定义掩码不是为 %1 这些词元绘制的；请先把掩码设为 none 或 causal，再加载</translation>
  </message>
  <message>
   <source>the edited layer no longer fits the rest of the model</source>
   <translation>编辑后的层与模型的其余部分不再匹配</translation>
  </message>
  <message>
   <source>the encoder’s result</source>
   <translation>编码器的结果</translation>
  </message>
  <message>
   <source>the file holds no arrays</source>
   <translation>文件中没有数组</translation>
  </message>
  <message>
   <source>the file is cut short, has a password, or is not the zip archive that .npz and .xlsx files are</source>
   <translation>文件不完整、设有密码，或不是 .npz 和 .xlsx 所用的 zip 压缩包</translation>
  </message>
  <message>
   <source>the file is empty</source>
   <translation>文件为空</translation>
  </message>
  <message>
   <source>the first layer has none, and all layers are built alike</source>
   <translation>第一层没有此项，而各层的结构必须相同</translation>
  </message>
  <message>
   <source>the first layer’s labels serve every layer</source>
   <translation>各层都使用第一层的标签</translation>
  </message>
  <message>
   <source>the font %1, which the scene’s text needs, cannot be put into a file</source>
   <translation>场景文字所需的字体 %1 无法嵌入文件</translation>
  </message>
  <message>
   <source>the fraction %1 over %2, end of fraction,</source>
   <translation>分式，分子 %1，分母 %2，分式结束，</translation>
  </message>
  <message>
   <source>the further away, the lower</source>
   <translation>越远越低</translation>
  </message>
  <message>
   <source>the goal is met already; go back to before the run to export it</source>
   <translation>目标已经达成；请退回到学习之前再导出</translation>
  </message>
  <message>
   <source>the heads of one layer need more than the limit of %1 MB</source>
   <translation>一层中各头所需的空间超过了 %1 MB 的上限</translation>
  </message>
  <message>
   <source>the heads' outputs</source>
   <translation>各头的输出</translation>
  </message>
  <message>
   <source>the heads’ outputs</source>
   <translation>各头的输出</translation>
  </message>
  <message>
   <source>the hidden units</source>
   <translation>隐藏单元</translation>
  </message>
  <message>
   <source>the hub's file server %1</source>
   <translation>模型库的文件服务器 %1</translation>
  </message>
  <message>
   <source>the image processor "%1" is not supported</source>
   <translation>不支持图像处理器“%1”</translation>
  </message>
  <message>
   <source>the integral</source>
   <translation>积分</translation>
  </message>
  <message>
   <source>the key %1 appears twice</source>
   <translation>字段 %1 出现了两次</translation>
  </message>
  <message>
   <source>the key %1 is missing</source>
   <translation>缺少字段 %1</translation>
  </message>
  <message>
   <source>the keys of "added_tokens_decoder" must be token ids</source>
   <translation>"added_tokens_decoder" 的字段名必须是词元 id</translation>
  </message>
  <message>
   <source>the lesson has no "scenes"</source>
   <translation>课程中没有 "scenes"</translation>
  </message>
  <message>
   <source>the lesson has no challenges</source>
   <translation>课程中没有挑战</translation>
  </message>
  <message>
   <source>the link would have %1 characters, and the limit is %2; share a file</source>
   <translation>链接将有 %1 个字符，而上限是 %2；请改为分享文件</translation>
  </message>
  <message>
   <source>the list is empty</source>
   <translation>列表为空</translation>
  </message>
  <message>
   <source>the lists are nested too deeply</source>
   <translation>列表嵌套过深</translation>
  </message>
  <message>
   <source>the loss depends on nothing that may learn</source>
   <translation>损失与任何可学习的量都无关</translation>
  </message>
  <message>
   <source>the loss has risen; try a smaller --rate than %1</source>
   <translation>损失上升了；请试试小于 %1 的 --rate</translation>
  </message>
  <message>
   <source>the mark in %1 could be for decimals or for thousands; use one decimal mark and no thousands separators</source>
   <translation>%1 中的符号既可能是小数点，也可能是千位分隔符；请统一小数点，且不要使用千位分隔符</translation>
  </message>
  <message>
   <source>the mask is %1, but needs to be %2×%3, a row for each query and a column for each key, or else one row</source>
   <translation>掩码为 %1，但应为 %2×%3（每个查询一行，每个键一列），或者只有一行</translation>
  </message>
  <message>
   <source>the name %1 is taken</source>
   <translation>名称 %1 已被占用</translation>
  </message>
  <message>
   <source>the next tokens are out of date: %1</source>
   <translation>下一词元的预测已过时：%1</translation>
  </message>
  <message>
   <source>the page could not be started</source>
   <translation>无法创建页面</translation>
  </message>
  <message>
   <source>the picture could not be stored</source>
   <translation>无法存储图片</translation>
  </message>
  <message>
   <source>the picture does not give its size</source>
   <translation>图片没有给出尺寸</translation>
  </message>
  <message>
   <source>the picture has %1 × %2 pixels, but this model reads %3 × %4</source>
   <translation>图片为 %1 × %2 像素，但此模型读取的是 %3 × %4</translation>
  </message>
  <message>
   <source>the picture has %1 × %2 pixels; the limit is %3 million, or %4 million for a JPEG photo</source>
   <translation>图片为 %1 × %2 像素；上限为 %3 百万像素，JPEG 照片为 %4 百万像素</translation>
  </message>
  <message>
   <source>the picture has %1×%2 pixels, and the limit is %3 a side</source>
   <translation>图片为 %1×%2 像素，而每边的上限是 %3</translation>
  </message>
  <message>
   <source>the picture has %1×%2 pixels, and the limit is %3 million</source>
   <translation>图片为 %1×%2 像素，而上限是 %3 百万像素</translation>
  </message>
  <message>
   <source>the picture is damaged or cut short</source>
   <translation>图片已损坏或不完整</translation>
  </message>
  <message>
   <source>the picture is damaged or cut short at byte %1</source>
   <translation>图片在第 %1 字节处损坏或中断</translation>
  </message>
  <message>
   <source>the picture is damaged, or of a kind that cannot be decoded</source>
   <translation>图片已损坏，或其类型无法解码</translation>
  </message>
  <message>
   <source>the player for browsers is missing; put the zip’s player.html beside the program, or in a checkout run scripts/web</source>
   <translation>缺少浏览器播放器；请把压缩包中的 player.html 放在程序旁边，或在源码目录中运行 scripts/web</translation>
  </message>
  <message>
   <source>the player is damaged; build or install it again</source>
   <translation>播放器已损坏；请重新构建或安装</translation>
  </message>
  <message>
   <source>the printout is abridged with "..."; print array.tolist(), or save it with numpy.save</source>
   <translation>打印结果被“...”省略了；请打印 array.tolist()，或用 numpy.save 保存</translation>
  </message>
  <message>
   <source>the probability of %1 must be from 0 to 1</source>
   <translation>%1 的概率必须在 0 到 1 之间</translation>
  </message>
  <message>
   <source>the product</source>
   <translation>求积</translation>
  </message>
  <message>
   <source>the prompt needs at least one word</source>
   <translation>提示词至少需要一个词</translation>
  </message>
  <message>
   <source>the redirects for %1 are endless or unsafe</source>
   <translation>%1 的重定向没有尽头或不安全</translation>
  </message>
  <message>
   <source>the rest</source>
   <translation>其余</translation>
  </message>
  <message>
   <source>the rest of the model cannot run on this layer: %1</source>
   <translation>模型的其余部分无法基于这一层运行：%1</translation>
  </message>
  <message>
   <source>the results would take %1 MB, and the limit is %2 MB; use fewer tokens, hidden units or layers</source>
   <translation>结果将占用 %1 MB，而上限是 %2 MB；请减少词元、隐藏单元或层数</translation>
  </message>
  <message>
   <source>the root of %1</source>
   <translation>根号 %1</translation>
  </message>
  <message>
   <source>the root of %1, end of root,</source>
   <translation>根号 %1，根号结束，</translation>
  </message>
  <message>
   <source>the safetensors header is not a JSON object</source>
   <translation>safetensors 文件头不是 JSON 对象</translation>
  </message>
  <message>
   <source>the scene</source>
   <translation>场景</translation>
  </message>
  <message>
   <source>the scene in the address</source>
   <translation>地址中的场景</translation>
  </message>
  <message>
   <source>the scene in this page</source>
   <translation>本页面中的场景</translation>
  </message>
  <message>
   <source>the scene is no longer a layer of the model, so the model cannot write with it</source>
   <translation>此场景已不再是模型的一层，模型无法用它生成</translation>
  </message>
  <message>
   <source>the scene no longer has this text</source>
   <translation>场景中已没有这段文字</translation>
  </message>
  <message>
   <source>the scene would be larger than the limit of %1 MB</source>
   <translation>场景将超过 %1 MB 的上限</translation>
  </message>
  <message>
   <source>the scenes’ predictions have more than the limit of %1 tokens in all</source>
   <translation>各场景的预测合计超过了 %1 个词元的上限</translation>
  </message>
  <message>
   <source>the server gave no SHA-256 checksum for %1</source>
   <translation>服务器未提供 %1 的 SHA-256 校验和</translation>
  </message>
  <message>
   <source>the server gave no size for %1</source>
   <translation>服务器未提供 %1 的大小</translation>
  </message>
  <message>
   <source>the setting "%1": %2 is not supported</source>
   <translation>不支持设置“%1”：%2</translation>
  </message>
  <message>
   <source>the settings are larger than the limit of %1 MB</source>
   <translation>设置超过了 %1 MB 的上限</translation>
  </message>
  <message>
   <source>the shape of %1</source>
   <translation>%1 的形状</translation>
  </message>
  <message>
   <source>the size in preprocessor_config.json is not the model's "image_size"</source>
   <translation>preprocessor_config.json 中的尺寸与模型的 "image_size" 不符</translation>
  </message>
  <message>
   <source>the sliders’ range must go from low to high</source>
   <translation>滑块范围必须从小到大</translation>
  </message>
  <message>
   <source>the stream after attention</source>
   <translation>注意力之后的信息流</translation>
  </message>
  <message>
   <source>the stream after both steps</source>
   <translation>两步之后的信息流</translation>
  </message>
  <message>
   <source>the stream into this layer</source>
   <translation>进入本层的信息流</translation>
  </message>
  <message>
   <source>the sum</source>
   <translation>求和</translation>
  </message>
  <message numerus="yes">
   <source>the table has %n {column|columns}, but %1 needs %2 to match %3</source>
   <translation>
    <numerusform>表格有 %n 列，但 %1 需要 %2 列才能与 %3 匹配</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>the table has %n {row|rows}, but %1 needs %2 to match %3</source>
   <translation>
    <numerusform>表格有 %n 行，但 %1 需要 %2 行才能与 %3 匹配</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>the table has more columns than the limit of %n {feature|features}</source>
   <translation>
    <numerusform>表格的列数超过了 %n 个特征的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>the table has more rows than the limit of %n {token|tokens}</source>
   <translation>
    <numerusform>表格的行数超过了 %n 个词元的上限</numerusform>
   </translation>
  </message>
  <message>
   <source>the table has no column of numbers</source>
   <translation>表格中没有数值列</translation>
  </message>
  <message>
   <source>the table has no partner for %1’s %2</source>
   <translation>表格中没有与 %1 的 %2 对应的项</translation>
  </message>
  <message>
   <source>the table has no row of numbers</source>
   <translation>表格中没有数值行</translation>
  </message>
  <message>
   <source>the table holds no numbers; row %1 ends with %2</source>
   <translation>表格中没有数值；第 %1 行以 %2 结尾</translation>
  </message>
  <message>
   <source>the table is empty</source>
   <translation>表格为空</translation>
  </message>
  <message numerus="yes">
   <source>the text has %n {character|characters}, more than the limit of %1</source>
   <translation>
    <numerusform>文本有 %n 个字符，超过了 %1 的上限</numerusform>
   </translation>
  </message>
  <message numerus="yes">
   <source>the text has %n {token|tokens}, but %1 reads at most %2</source>
   <translation>
    <numerusform>文本有 %n 个词元，但 %1 最多读取 %2 个</numerusform>
   </translation>
  </message>
  <message>
   <source>the text is empty: give the model a few words</source>
   <translation>文本为空：请给模型几个词</translation>
  </message>
  <message>
   <source>the text is longer than the limit of %1 words and marks</source>
   <translation>文本超过了 %1 个词和标点的上限</translation>
  </message>
  <message>
   <source>the text is not valid Unicode</source>
   <translation>文本不是有效的 Unicode</translation>
  </message>
  <message>
   <source>the text is too long for a scene file</source>
   <translation>文字太长，场景文件无法容纳</translation>
  </message>
  <message>
   <source>the tokens that are asked</source>
   <translation>被问的词元</translation>
  </message>
  <message>
   <source>the tolerance must be above 0</source>
   <translation>容差必须大于 0</translation>
  </message>
  <message>
   <source>the two ends of the sweep must differ</source>
   <translation>扫描的起点和终点不能相同</translation>
  </message>
  <message>
   <source>the vocabulary lacks "%1"</source>
   <translation>词表中缺少“%1”</translation>
  </message>
  <message>
   <source>the vocabulary or merges are damaged at byte %1</source>
   <translation>词表或合并规则在第 %1 字节处损坏</translation>
  </message>
  <message>
   <source>the words</source>
   <translation>词</translation>
  </message>
  <message>
   <source>the workbook has no sheet of cells</source>
   <translation>工作簿中没有含单元格的工作表</translation>
  </message>
  <message>
   <source>the { after %1 is never closed</source>
   <translation>%1 后面的 { 未闭合</translation>
  </message>
  <message>
   <source>their lesson lacked it, or had other numbers</source>
   <translation>该生的课程中没有此题，或数值不同</translation>
  </message>
  <message>
   <source>then, in a transformer</source>
   <translation>Transformer 中的后续</translation>
  </message>
  <message>
   <source>there are more different words than the limit of %1</source>
   <translation>不同的词超过了 %1 个的上限</translation>
  </message>
  <message>
   <source>there are more key groups (%1) than heads (%2)</source>
   <translation>键组数（%1）多于头数（%2）</translation>
  </message>
  <message>
   <source>there are more sentences than the limit of %1</source>
   <translation>句子数超过了 %1 的上限</translation>
  </message>
  <message>
   <source>there are no rows</source>
   <translation>没有任何行</translation>
  </message>
  <message>
   <source>there is no %1 here; %2</source>
   <translation>这里没有 %1；%2</translation>
  </message>
  <message>
   <source>there is no %1; positions here run from #1 to #%2</source>
   <translation>没有 %1；这里的位置是 #1 到 #%2</translation>
  </message>
  <message>
   <source>there is no column %1; %2</source>
   <translation>没有列 %1；%2</translation>
  </message>
  <message>
   <source>there is no command or file %1; %2</source>
   <translation>没有命令或文件 %1；%2</translation>
  </message>
  <message>
   <source>there is no display to open the window on; the commands in --help need none</source>
   <translation>没有可用来打开窗口的显示器；--help 中的命令无需显示器</translation>
  </message>
  <message numerus="yes">
   <source>there is no entry %1; there {is|are} %n</source>
   <translation>
    <numerusform>没有第 %1 项；共有 %n 项</numerusform>
   </translation>
  </message>
  <message>
   <source>there is no example %1; the examples are %2</source>
   <translation>没有示例 %1；现有示例为 %2</translation>
  </message>
  <message>
   <source>there is no head %1: %2 has heads 1 to %3</source>
   <translation>没有头 %1：%2 的头为 1 到 %3</translation>
  </message>
  <message>
   <source>there is no head %1; this scene has %2</source>
   <translation>没有第 %1 个头；此场景有 %2 个</translation>
  </message>
  <message>
   <source>there is no layer %1: %2 has layers 1 to %3</source>
   <translation>没有第 %1 层：%2 有第 1 到 %3 层</translation>
  </message>
  <message>
   <source>there is no layer %1; a table has one</source>
   <translation>没有第 %1 层；表格只有一层</translation>
  </message>
  <message>
   <source>there is no layer %1; the array has %2</source>
   <translation>没有第 %1 层；数组有 %2 层</translation>
  </message>
  <message>
   <source>there is no layer %1; this scene has %2</source>
   <translation>没有第 %1 层；此场景有 %2 层</translation>
  </message>
  <message>
   <source>there is no option %1; %2</source>
   <translation>没有选项 %1；%2</translation>
  </message>
  <message>
   <source>there is no row %1 with anything in it</source>
   <translation>第 %1 行不存在或没有内容</translation>
  </message>
  <message>
   <source>there is no setting %1; %2</source>
   <translation>没有设置项 %1；%2</translation>
  </message>
  <message>
   <source>there is no size %1; %2</source>
   <translation>没有规模项 %1；%2</translation>
  </message>
  <message>
   <source>there is no stage "%1"; the stages are %2</source>
   <translation>没有阶段“%1”；现有阶段为 %2</translation>
  </message>
  <message>
   <source>there is no such array; the file holds %1</source>
   <translation>没有这个数组；文件中有 %1</translation>
  </message>
  <message>
   <source>there is no such sheet; %1</source>
   <translation>没有这个工作表；%1</translation>
  </message>
  <message>
   <source>there is no tensor "%1"</source>
   <translation>没有张量“%1”</translation>
  </message>
  <message>
   <source>there is no vocabulary</source>
   <translation>没有词表</translation>
  </message>
  <message>
   <source>there is not enough memory</source>
   <translation>内存不足</translation>
  </message>
  <message>
   <source>there is not enough memory for a picture of this size</source>
   <translation>内存不足，无法生成这么大的图片</translation>
  </message>
  <message>
   <source>there is not enough memory for this scene</source>
   <translation>内存不足，无法处理此场景</translation>
  </message>
  <message>
   <source>there were no answers to mark</source>
   <translation>没有可批改的答案</translation>
  </message>
  <message>
   <source>these rows or columns follow from the rest of the scene</source>
   <translation>这些行或列由场景的其余部分决定</translation>
  </message>
  <message>
   <source>this %1 has no %2</source>
   <translation>这个 %1 缺少 %2</translation>
  </message>
  <message>
   <source>this %1 has no meaning here; write %2 for the sign</source>
   <translation>这个 %1 在此处没有意义；要表示该符号，请写 %2</translation>
  </message>
  <message>
   <source>this %1 table fits %2 only when transposed; %3</source>
   <translation>这个 %1 的表格转置后才适合 %2；%3</translation>
  </message>
  <message>
   <source>this cell is computed; an input is needed</source>
   <translation>此单元格是计算结果；这里需要输入</translation>
  </message>
  <message>
   <source>this could be two columns, or one with decimal commas; add a first line sep=, for two or sep=; for one</source>
   <translation>这可能是两列，也可能是以逗号作小数点的一列；请在开头加一行，两列写 sep=, 一列写 sep=;</translation>
  </message>
  <message>
   <source>this is neither an offered model nor a Hugging Face OWNER/NAME</source>
   <translation>这既不是内置列表中的模型，也不是 Hugging Face 的 OWNER/NAME</translation>
  </message>
  <message>
   <source>this is no answers file; those come from Save answers in a lesson</source>
   <translation>这不是答案文件；答案文件由课程中的“保存答案”生成</translation>
  </message>
  <message>
   <source>this is not a JPEG or PNG picture</source>
   <translation>这不是 JPEG 或 PNG 图片</translation>
  </message>
  <message>
   <source>this is not a PNG or JPEG picture</source>
   <translation>这不是 PNG 或 JPEG 图片</translation>
  </message>
  <message>
   <source>this is not a list of text; save numpy.array(tokens, dtype=str)</source>
   <translation>这不是文本列表；请保存 numpy.array(tokens, dtype=str)</translation>
  </message>
  <message>
   <source>this is not a scene file: it lacks "format": "%1"</source>
   <translation>这不是场景文件：缺少 "format": "%1"</translation>
  </message>
  <message>
   <source>this is not text in UTF-8; save it as that (a table as CSV UTF-8)</source>
   <translation>这不是 UTF-8 文本；请按此编码保存（表格请存为 CSV UTF-8）</translation>
  </message>
  <message>
   <source>this is not the state of an nn.MultiheadAttention, which has in_proj_weight</source>
   <translation>这不是 nn.MultiheadAttention 的状态字典，后者含有 in_proj_weight</translation>
  </message>
  <message>
   <source>this key is masked, so its weight stays 0</source>
   <translation>此键已被屏蔽，其权重始终为 0</translation>
  </message>
  <message numerus="yes">
   <source>this list has %n {entry|entries}, but those before it have %1</source>
   <translation>
    <numerusform>此列表有 %n 个元素，而前面的列表有 %1 个</numerusform>
   </translation>
  </message>
  <message>
   <source>this model does not read pairs of sentences</source>
   <translation>此模型不读取句子对</translation>
  </message>
  <message>
   <source>this model has no %1; it needs %2, %3, and %4 or its shards</source>
   <translation>此模型没有 %1；需要 %2、%3，以及 %4 或其分片</translation>
  </message>
  <message>
   <source>this model has no branch "main" at %1</source>
   <translation>此模型在 %1 上没有 "main" 分支</translation>
  </message>
  <message>
   <source>this model is already being downloaded on %1; if that has stopped, try again in a minute</source>
   <translation>%1 正在下载此模型；如果下载已停止，请一分钟后重试</translation>
  </message>
  <message>
   <source>this model is already being downloaded on some machine; if that has stopped, try again in a minute</source>
   <translation>某台计算机正在下载此模型；如果下载已停止，请一分钟后重试</translation>
  </message>
  <message>
   <source>this model is gated, and the account of HF_TOKEN has no access; ask for it on the model's page at %1</source>
   <translation>此模型需要授权，而 HF_TOKEN 的账户没有权限；请到 %1 上的模型页面申请</translation>
  </message>
  <message>
   <source>this model is gated; ask for access on its page at %1, and set HF_TOKEN to your access token</source>
   <translation>此模型需要授权；请到 %1 上的模型页面申请，并把 HF_TOKEN 设为你的访问令牌</translation>
  </message>
  <message>
   <source>this model needs about %1 of memory, but only %2 can be had here; choose a smaller model</source>
   <translation>此模型需要约 %1 内存，但这里只有 %2 可用；请选择较小的模型</translation>
  </message>
  <message>
   <source>this packs Q, K and V of every head; load it as attention</source>
   <translation>其中打包了所有头的 Q、K 和 V；请作为 attention 加载</translation>
  </message>
  <message>
   <source>this program reads version %1</source>
   <translation>本程序读取的是第 %1 版</translation>
  </message>
  <message>
   <source>this scene</source>
   <translation>本场景</translation>
  </message>
  <message>
   <source>this scene gives its weights and has no values, so nothing is left to work out</source>
   <translation>此场景直接给定权重且没有值，没有可计算的内容</translation>
  </message>
  <message>
   <source>this scene has no %1</source>
   <translation>此场景没有 %1</translation>
  </message>
  <message>
   <source>this scene has no %1, since it has no goal</source>
   <translation>此场景没有目标，因此没有 %1</translation>
  </message>
  <message>
   <source>this scene has no %1, since its loss is on the training sentences; a goal on the probabilities gives the prompt’s stages their gradients</source>
   <translation>此场景的损失定义在训练句子上，因此没有 %1；对概率设定目标后，提示词的各阶段才有梯度</translation>
  </message>
  <message>
   <source>this scene has no %1, since the loss does not depend on %2</source>
   <translation>损失与 %2 无关，因此此场景没有 %1</translation>
  </message>
  <message>
   <source>this scene has no %1; it has %2</source>
   <translation>此场景没有 %1；它有 %2</translation>
  </message>
  <message>
   <source>this scene has no X for a block or another layer to work on</source>
   <translation>此场景没有 X，无法供 Transformer 块或另一层处理</translation>
  </message>
  <message>
   <source>this scene has no block</source>
   <translation>此场景没有 Transformer 块</translation>
  </message>
  <message>
   <source>this scene has no figure "%1"; it has %2</source>
   <translation>此场景没有图“%1”；它有 %2</translation>
  </message>
  <message>
   <source>this scene has no goal to learn</source>
   <translation>此场景没有可学习的目标</translation>
  </message>
  <message>
   <source>this scene has no head %1</source>
   <translation>此场景没有头 %1</translation>
  </message>
  <message>
   <source>this scene has no vocabulary; the example tiny-gpt has one</source>
   <translation>此场景没有词表；示例 tiny-gpt 有</translation>
  </message>
  <message>
   <source>this scene has one kind of attention</source>
   <translation>此场景只有一种注意力</translation>
  </message>
  <message>
   <source>this scene has only %1; other layers need --model</source>
   <translation>此场景只有 %1；其他层需要 --model</translation>
  </message>
  <message>
   <source>this scene is too large to do by hand: %1; use fresh numbers (--seed) instead</source>
   <translation>此场景太大，不适合手算：%1；请改用新数值（--seed）</translation>
  </message>
  <message>
   <source>this tokenizer's "%1" is not supported</source>
   <translation>不支持此分词器的“%1”</translation>
  </message>
  <message>
   <source>this value of "%1" is not supported</source>
   <translation>不支持“%1”的这个取值</translation>
  </message>
  <message>
   <source>this { is never closed</source>
   <translation>这个 { 未闭合</translation>
  </message>
  <message>
   <source>tilde</source>
   <translation>波浪</translation>
  </message>
  <message>
   <source>times</source>
   <translation>乘</translation>
  </message>
  <message>
   <source>to</source>
   <comment>between the two ends of a range</comment>
   <translation>到</translation>
  </message>
  <message>
   <source>token</source>
   <translation>词元</translation>
  </message>
  <message>
   <source>tokens</source>
   <translation>词元数</translation>
  </message>
  <message>
   <source>tokens</source>
   <comment>with … down and … across</comment>
   <translation>词元</translation>
  </message>
  <message>
   <source>tokens are named, but no table has a row for each token</source>
   <translation>给出了词元名，但没有哪个表格是每个词元一行</translation>
  </message>
  <message>
   <source>tokens that are asked</source>
   <translation>被问的词元</translation>
  </message>
  <message>
   <source>too short to be a safetensors file</source>
   <translation>太短，不可能是 safetensors 文件</translation>
  </message>
  <message>
   <source>top, bottom and name need one row or one column, such as weights[#1,*]</source>
   <translation>top、bottom 和 name 需要一行或一列，如 weights[#1,*]</translation>
  </message>
  <message>
   <source>training diverged at step %1; try a smaller --rate than %2</source>
   <translation>训练在第 %1 步发散；请试试小于 %2 的 --rate</translation>
  </message>
  <message>
   <source>traits</source>
   <comment>with … down and … across</comment>
   <translation>特征</translation>
  </message>
  <message>
   <source>transposed</source>
   <translation>已转置</translation>
  </message>
  <message>
   <source>turn %1 a seat</source>
   <translation>每个座位转 %1</translation>
  </message>
  <message>
   <source>two tokens have the id %1</source>
   <translation>有两个词元的 id 都是 %1</translation>
  </message>
  <message>
   <source>unchanged</source>
   <translation>不变</translation>
  </message>
  <message>
   <source>unexpected word or sign; JSON has no NaN, comments or unquoted text</source>
   <translation>出现意外的单词或符号；JSON 不允许 NaN、注释或不带引号的文本</translation>
  </message>
  <message>
   <source>unknown key %1; %2</source>
   <translation>未知字段 %1；%2</translation>
  </message>
  <message>
   <source>use the weights layout in-out</source>
   <translation>请使用权重布局 in-out</translation>
  </message>
  <message>
   <source>use the weights layout out-in</source>
   <translation>请使用权重布局 out-in</translation>
  </message>
  <message>
   <source>value</source>
   <translation>值</translation>
  </message>
  <message>
   <source>vector</source>
   <translation>向量</translation>
  </message>
  <message>
   <source>version %1 of the .npy format is not supported</source>
   <translation>不支持 .npy 格式的 %1 版</translation>
  </message>
  <message>
   <source>was %1</source>
   <translation>原为 %1</translation>
  </message>
  <message>
   <source>weight</source>
   <translation>权重</translation>
  </message>
  <message>
   <source>what each looks for</source>
   <translation>各自寻找什么</translation>
  </message>
  <message>
   <source>what each offers</source>
   <translation>各自提供什么</translation>
  </message>
  <message>
   <source>what each passes on</source>
   <translation>各自传递什么</translation>
  </message>
  <message>
   <source>what each unit finds</source>
   <translation>每个单元找到什么</translation>
  </message>
  <message>
   <source>what each unit looks for</source>
   <translation>每个单元寻找什么</translation>
  </message>
  <message>
   <source>what each unit writes back</source>
   <translation>每个单元写回什么</translation>
  </message>
  <message>
   <source>what each works out alone</source>
   <translation>各自独立算出的结果</translation>
  </message>
  <message>
   <source>what had this name was renamed or removed; insert a name, or type the word again</source>
   <translation>使用此名称的对象已改名或被删除；请插入名称，或重新输入该词</translation>
  </message>
  <message>
   <source>what opens each unit</source>
   <translation>什么会打开每个单元</translation>
  </message>
  <message>
   <source>what softmax receives</source>
   <translation>softmax 的输入</translation>
  </message>
  <message>
   <source>what speaks for each word</source>
   <translation>什么支持每个词</translation>
  </message>
  <message>
   <source>what the block hands on</source>
   <translation>本块传出的内容</translation>
  </message>
  <message>
   <source>what the gates let through</source>
   <translation>门放行的内容</translation>
  </message>
  <message>
   <source>what the layer before hands on</source>
   <translation>上一层传来的内容</translation>
  </message>
  <message>
   <source>what the matrices read</source>
   <translation>矩阵读取的内容</translation>
  </message>
  <message>
   <source>what was kept of %1 is damaged or out of date; starting afresh</source>
   <translation>%1 已下载的部分损坏或过期；重新开始</translation>
  </message>
  <message>
   <source>which word comes next</source>
   <translation>下一个词是什么</translation>
  </message>
  <message>
   <source>who asks (query)</source>
   <translation>谁在问（查询）</translation>
  </message>
  <message>
   <source>who attends to whom</source>
   <translation>谁关注谁</translation>
  </message>
  <message>
   <source>who is asked (key)</source>
   <translation>谁被问（键）</translation>
  </message>
  <message>
   <source>with a vocabulary, each head needs w_q, w_k and w_v</source>
   <translation>有词表时，每个头都需要 w_q、w_k 和 w_v</translation>
  </message>
  <message>
   <source>worksheet</source>
   <translation>练习卷</translation>
  </message>
  <message>
   <source>write @LAYER.HEAD, each from 1</source>
   <translation>请写成 @LAYER.HEAD，均从 1 起</translation>
  </message>
  <message>
   <source>write CELL=FROM:TO, such as 'x[Alex,spicy]=0:1'</source>
   <translation>请写成 CELL=FROM:TO，如 'x[Alex,spicy]=0:1'</translation>
  </message>
  <message>
   <source>write NAME=NUMBER with commas between, such as layers=32,tokens=4096</source>
   <translation>请写成 NAME=NUMBER 并以逗号分隔，如 layers=32,tokens=4096</translation>
  </message>
  <message>
   <source>write moved most or moved least</source>
   <translation>请写 moved most 或 moved least</translation>
  </message>
  <message>
   <source>write {if A &gt; B | text | other text}, with &lt;, &lt;=, =, !=, &gt;= or &gt;</source>
   <translation>请写成 {if A &gt; B | 文字 | 其他文字}，可用 &lt;、&lt;=、=、!=、&gt;= 或 &gt;</translation>
  </message>
  <message>
   <source>yes</source>
   <translation>是</translation>
  </message>
  <message>
   <source>“%1”</source>
   <translation>“%1”</translation>
  </message>
  <message>
   <source>…and %1 more.</source>
   <translation>…另有 %1 个。</translation>
  </message>
  <message>
   <source>…and %1 more. Select a cell to see its sum.</source>
   <translation>…另有 %1 个。选中单元格可查看其算式。</translation>
  </message>
  <message>
   <source>…and %1 more: select one to read it.</source>
   <translation>…另有 %1 个：选中即可查看。</translation>
  </message>
  <message>
   <source>← Back</source>
   <translation>← 返回</translation>
  </message>
  <message>
   <source>↑ %1 earlier</source>
   <translation>↑ 前面还有 %1 个</translation>
  </message>
  <message>
   <source>↑, ↓ after a mouse click</source>
   <translation>鼠标点击后按 ↑、↓</translation>
  </message>
  <message>
   <source>↓ %1 later</source>
   <translation>↓ 后面还有 %1 个</translation>
  </message>
  <message>
   <source>⚠ Needs attention</source>
   <translation>⚠ 需要处理</translation>
  </message>
 </context>
 <context>
  <name>labels</name>
  <message>
   <source>Alex (Fri)</source>
   <extracomment>tokens: Alex (Mon), Alex (Fri), Emma, Daniel</extracomment>
   <translation>Alex（周五）</translation>
  </message>
  <message>
   <source>Alex (Mon)</source>
   <extracomment>tokens: Alex (Mon), Alex (Fri), Emma, Daniel</extracomment>
   <translation>Alex（周一）</translation>
  </message>
  <message>
   <source>Bistro</source>
   <extracomment>tokens: Bistro, Noodles, Canteen, Cafe</extracomment>
   <translation>西餐厅</translation>
  </message>
  <message>
   <source>Cafe</source>
   <extracomment>tokens: Bistro, Noodles, Canteen, Cafe</extracomment>
   <translation>咖啡厅</translation>
  </message>
  <message>
   <source>Canteen</source>
   <extracomment>tokens: Bistro, Noodles, Canteen, Cafe</extracomment>
   <translation>食堂</translation>
  </message>
  <message>
   <source>Food</source>
   <extracomment>heads: Food, Mood</extracomment>
   <translation>菜品</translation>
  </message>
  <message>
   <source>Friday</source>
   <extracomment>tokens: Monday, Friday</extracomment>
   <translation>周五</translation>
  </message>
  <message>
   <source>Head 2</source>
   <extracomment>heads: Head 2, Head 6</extracomment>
   <translation>头 2</translation>
  </message>
  <message>
   <source>Head 6</source>
   <extracomment>heads: Head 2, Head 6</extracomment>
   <translation>头 6</translation>
  </message>
  <message>
   <source>Monday</source>
   <extracomment>tokens: Monday, Friday</extracomment>
   <translation>周一</translation>
  </message>
  <message>
   <source>Mood</source>
   <extracomment>heads: Food, Mood</extracomment>
   <translation>情调</translation>
  </message>
  <message>
   <source>Noodles</source>
   <extracomment>tokens: Bistro, Noodles, Canteen, Cafe</extracomment>
   <translation>面馆</translation>
  </message>
  <message>
   <source>action</source>
   <extracomment>features: person, action, water, vague</extracomment>
   <translation>动作</translation>
  </message>
  <message>
   <source>along</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>着</translation>
  </message>
  <message>
   <source>animal</source>
   <extracomment>features: verb, free-a, animal, free-b, human</extracomment>
   <translation>动物</translation>
  </message>
  <message>
   <source>asks-finance</source>
   <extracomment>query columns: asks-water, asks-finance</extracomment>
   <translation>问财务</translation>
  </message>
  <message>
   <source>asks-water</source>
   <extracomment>query columns: asks-water, asks-finance</extracomment>
   <translation>问水</translation>
  </message>
  <message>
   <source>asks-which</source>
   <extracomment>query columns: asks-who, asks-which</extracomment>
   <translation>问哪种</translation>
  </message>
  <message>
   <source>asks-who</source>
   <extracomment>query columns: asks-who, asks-which</extracomment>
   <translation>问是谁</translation>
  </message>
  <message>
   <source>bank</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>流水</translation>
  </message>
  <message>
   <source>bill</source>
   <extracomment>value columns: bill, minutes</extracomment>
   <translation>花费</translation>
  </message>
  <message>
   <source>bites</source>
   <extracomment>tokens: dog, bites, man</extracomment>
   <translation>咬</translation>
  </message>
  <message>
   <source>cafe</source>
   <extracomment>features: spicy, cheap, cozy, noodles, cafe</extracomment>
   <translation>咖啡馆</translation>
  </message>
  <message>
   <source>cheap</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>便宜</translation>
  </message>
  <message>
   <source>cheap and cozy</source>
   <extracomment>hidden units: spicy and cheap, cozy but mild, cheap and cozy</extracomment>
   <translation>便宜又温馨</translation>
  </message>
  <message>
   <source>cheap-tips</source>
   <extracomment>value columns: cheap-tips, posh-tips</extracomment>
   <translation>便宜建议</translation>
  </message>
  <message>
   <source>comfort</source>
   <extracomment>features: heat, comfort, style, price, wait</extracomment>
   <translation>舒适</translation>
  </message>
  <message>
   <source>cozy</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>温馨</translation>
  </message>
  <message>
   <source>cozy but mild</source>
   <extracomment>hidden units: spicy and cheap, cozy but mild, cheap and cozy</extracomment>
   <translation>温馨不辣</translation>
  </message>
  <message>
   <source>cozy-tips</source>
   <extracomment>value columns: spicy-tips, cozy-tips</extracomment>
   <translation>温馨建议</translation>
  </message>
  <message>
   <source>dog</source>
   <extracomment>tokens: dog, bites, man</extracomment>
   <translation>狗</translation>
  </message>
  <message>
   <source>fancy</source>
   <extracomment>query columns: street, homely, fancy</extracomment>
   <translation>精致</translation>
  </message>
  <message>
   <source>fast</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>快</translation>
  </message>
  <message>
   <source>finance</source>
   <extracomment>features: water, finance, vague</extracomment>
   <translation>财务</translation>
  </message>
  <message>
   <source>finance-clue</source>
   <extracomment>key columns: water-clue, finance-clue</extracomment>
   <translation>财务线索</translation>
  </message>
  <message>
   <source>flavor</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>美味</translation>
  </message>
  <message>
   <source>floods</source>
   <extracomment>tokens: river, bank, floods, bank, lends, money</extracomment>
   <translation>潺潺</translation>
  </message>
  <message>
   <source>free-a</source>
   <extracomment>features: verb, free-a, animal, free-b, human</extracomment>
   <translation>空位甲</translation>
  </message>
  <message>
   <source>free-b</source>
   <extracomment>features: verb, free-a, animal, free-b, human</extracomment>
   <translation>空位乙</translation>
  </message>
  <message>
   <source>heat</source>
   <extracomment>features: heat, comfort, style, price, wait</extracomment>
   <translation>辣度</translation>
  </message>
  <message>
   <source>homely</source>
   <extracomment>query columns: street, homely, fancy</extracomment>
   <translation>家常</translation>
  </message>
  <message>
   <source>human</source>
   <extracomment>features: verb, free-a, animal, free-b, human</extracomment>
   <translation>人类</translation>
  </message>
  <message>
   <source>info-1</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>信息一</translation>
  </message>
  <message>
   <source>info-2</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>信息二</translation>
  </message>
  <message>
   <source>info-3</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>信息三</translation>
  </message>
  <message>
   <source>info-budget</source>
   <extracomment>value columns: info-sichuan, info-budget, info-upscale</extracomment>
   <translation>平价信息</translation>
  </message>
  <message>
   <source>info-sichuan</source>
   <extracomment>value columns: info-sichuan, info-budget, info-upscale</extracomment>
   <translation>川菜信息</translation>
  </message>
  <message>
   <source>info-upscale</source>
   <extracomment>value columns: info-sichuan, info-budget, info-upscale</extracomment>
   <translation>高档信息</translation>
  </message>
  <message>
   <source>is-a-clue</source>
   <extracomment>key columns: is-someone, is-a-clue</extracomment>
   <translation>是线索</translation>
  </message>
  <message>
   <source>is-early</source>
   <extracomment>key columns: is-noun, is-early</extracomment>
   <translation>靠前</translation>
  </message>
  <message>
   <source>is-fancy</source>
   <extracomment>key columns: is-street, is-homely, is-fancy</extracomment>
   <translation>是精致店</translation>
  </message>
  <message>
   <source>is-homely</source>
   <extracomment>key columns: is-street, is-homely, is-fancy</extracomment>
   <translation>是家常店</translation>
  </message>
  <message>
   <source>is-noun</source>
   <extracomment>key columns: is-noun, is-early</extracomment>
   <translation>是名词</translation>
  </message>
  <message>
   <source>is-someone</source>
   <extracomment>key columns: is-someone, is-a-clue</extracomment>
   <translation>是人物</translation>
  </message>
  <message>
   <source>is-street</source>
   <extracomment>key columns: is-street, is-homely, is-fancy</extracomment>
   <translation>是街边摊</translation>
  </message>
  <message>
   <source>knows-cheap</source>
   <extracomment>key columns: knows-cheap, knows-posh</extracomment>
   <translation>懂便宜</translation>
  </message>
  <message>
   <source>knows-cozy</source>
   <extracomment>key columns: knows-spicy, knows-cozy</extracomment>
   <translation>懂温馨</translation>
  </message>
  <message>
   <source>knows-lively</source>
   <extracomment>key columns: knows-quiet, knows-lively</extracomment>
   <translation>懂热闹</translation>
  </message>
  <message>
   <source>knows-posh</source>
   <extracomment>key columns: knows-cheap, knows-posh</extracomment>
   <translation>懂豪华</translation>
  </message>
  <message>
   <source>knows-quiet</source>
   <extracomment>key columns: knows-quiet, knows-lively</extracomment>
   <translation>懂安静</translation>
  </message>
  <message>
   <source>knows-spicy</source>
   <extracomment>key columns: knows-spicy, knows-cozy</extracomment>
   <translation>懂辣</translation>
  </message>
  <message>
   <source>knows-stalls</source>
   <extracomment>key columns: knows-stalls, knows-upscale</extracomment>
   <translation>懂小摊</translation>
  </message>
  <message>
   <source>knows-street</source>
   <extracomment>key columns: knows-street, knows-upscale</extracomment>
   <translation>懂街边摊</translation>
  </message>
  <message>
   <source>knows-street-stall</source>
   <extracomment>key columns: knows-street-stall, knows-upscale-flavor</extracomment>
   <translation>懂小吃摊</translation>
  </message>
  <message>
   <source>knows-topic-1</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>懂话题一</translation>
  </message>
  <message>
   <source>knows-topic-2</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>懂话题二</translation>
  </message>
  <message>
   <source>knows-upscale</source>
   <extracomment>key columns: knows-street, knows-upscale</extracomment>
   <translation>懂高档</translation>
  </message>
  <message>
   <source>knows-upscale-flavor</source>
   <extracomment>key columns: knows-street-stall, knows-upscale-flavor</extracomment>
   <translation>懂高档菜</translation>
  </message>
  <message>
   <source>lends</source>
   <extracomment>tokens: river, bank, floods, bank, lends, money</extracomment>
   <translation>记录</translation>
  </message>
  <message>
   <source>lively</source>
   <extracomment>features: cheap, posh, quiet, lively</extracomment>
   <translation>热闹</translation>
  </message>
  <message>
   <source>lively-tips</source>
   <extracomment>value columns: quiet-tips, lively-tips</extracomment>
   <translation>热闹建议</translation>
  </message>
  <message>
   <source>man</source>
   <extracomment>tokens: dog, bites, man</extracomment>
   <translation>人</translation>
  </message>
  <message>
   <source>medium</source>
   <extracomment>heads: wide, medium, narrow</extracomment>
   <translation>中维</translation>
  </message>
  <message>
   <source>minutes</source>
   <extracomment>value columns: bill, minutes</extracomment>
   <translation>分钟数</translation>
  </message>
  <message>
   <source>money</source>
   <extracomment>tokens: river, bank, floods, bank, lends, money</extracomment>
   <translation>收支</translation>
  </message>
  <message>
   <source>mood</source>
   <extracomment>heads: price, mood</extracomment>
   <translation>气氛</translation>
  </message>
  <message>
   <source>narrow</source>
   <extracomment>heads: wide, medium, narrow</extracomment>
   <translation>低维</translation>
  </message>
  <message>
   <source>noodles</source>
   <extracomment>features: spicy, cheap, cozy, noodles, cafe</extracomment>
   <translation>面摊</translation>
  </message>
  <message>
   <source>person</source>
   <extracomment>features: person, action, water, vague</extracomment>
   <translation>人物</translation>
  </message>
  <message>
   <source>posh</source>
   <extracomment>features: cheap, posh, quiet, lively</extracomment>
   <translation>豪华</translation>
  </message>
  <message>
   <source>posh-tips</source>
   <extracomment>value columns: cheap-tips, posh-tips</extracomment>
   <translation>豪华建议</translation>
  </message>
  <message>
   <source>price</source>
   <extracomment>features: heat, comfort, style, price, wait</extracomment>
   <translation>价格</translation>
  </message>
  <message>
   <source>quiet</source>
   <extracomment>features: cheap, posh, quiet, lively</extracomment>
   <translation>安静</translation>
  </message>
  <message>
   <source>quiet-tips</source>
   <extracomment>value columns: quiet-tips, lively-tips</extracomment>
   <translation>安静建议</translation>
  </message>
  <message>
   <source>river</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>小河</translation>
  </message>
  <message>
   <source>seeks-early</source>
   <extracomment>query columns: seeks-noun, seeks-early</extracomment>
   <translation>找靠前</translation>
  </message>
  <message>
   <source>seeks-noun</source>
   <extracomment>query columns: seeks-noun, seeks-early</extracomment>
   <translation>找名词</translation>
  </message>
  <message>
   <source>spicy</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>辣</translation>
  </message>
  <message>
   <source>spicy and cheap</source>
   <extracomment>hidden units: spicy and cheap, cozy but mild, cheap and cozy</extracomment>
   <translation>又辣又便宜</translation>
  </message>
  <message>
   <source>spicy-tips</source>
   <extracomment>value columns: spicy-tips, cozy-tips</extracomment>
   <translation>吃辣建议</translation>
  </message>
  <message>
   <source>stall-tips</source>
   <extracomment>value columns: stall-tips, upscale-tips</extracomment>
   <translation>小摊建议</translation>
  </message>
  <message>
   <source>street</source>
   <extracomment>query columns: street, upscale</extracomment>
   <translation>街边摊</translation>
  </message>
  <message>
   <source>street-stall</source>
   <extracomment>query columns: street-stall, upscale</extracomment>
   <translation>小吃摊</translation>
  </message>
  <message>
   <source>style</source>
   <extracomment>features: heat, comfort, style, price, wait</extracomment>
   <translation>格调</translation>
  </message>
  <message>
   <source>the</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>那</translation>
  </message>
  <message>
   <source>topic-1</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>话题一</translation>
  </message>
  <message>
   <source>topic-2</source>
   <extracomment>a column’s name that suits any subject</extracomment>
   <translation>话题二</translation>
  </message>
  <message>
   <source>upscale</source>
   <extracomment>query columns: street-stall, upscale</extracomment>
   <translation>高档</translation>
  </message>
  <message>
   <source>upscale-tips</source>
   <extracomment>value columns: stall-tips, upscale-tips</extracomment>
   <translation>高档建议</translation>
  </message>
  <message>
   <source>vague</source>
   <extracomment>features: person, action, water, vague</extracomment>
   <translation>含糊</translation>
  </message>
  <message>
   <source>verb</source>
   <extracomment>features: verb, free-a, animal, free-b, human</extracomment>
   <translation>动词</translation>
  </message>
  <message>
   <source>vibe</source>
   <extracomment>features: spicy, cheap, cozy, fast, flavor, vibe</extracomment>
   <translation>氛围</translation>
  </message>
  <message>
   <source>wait</source>
   <extracomment>features: heat, comfort, style, price, wait</extracomment>
   <translation>等候</translation>
  </message>
  <message>
   <source>walked</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>欣赏</translation>
  </message>
  <message>
   <source>wants-cheap</source>
   <extracomment>query columns: wants-cheap, wants-posh</extracomment>
   <translation>想便宜</translation>
  </message>
  <message>
   <source>wants-lively</source>
   <extracomment>query columns: wants-quiet, wants-lively</extracomment>
   <translation>想热闹</translation>
  </message>
  <message>
   <source>wants-posh</source>
   <extracomment>query columns: wants-cheap, wants-posh</extracomment>
   <translation>想豪华</translation>
  </message>
  <message>
   <source>wants-quiet</source>
   <extracomment>query columns: wants-quiet, wants-lively</extracomment>
   <translation>想安静</translation>
  </message>
  <message>
   <source>water</source>
   <extracomment>features: person, action, water, vague</extracomment>
   <translation>水</translation>
  </message>
  <message>
   <source>water-clue</source>
   <extracomment>key columns: water-clue, finance-clue</extracomment>
   <translation>水的线索</translation>
  </message>
  <message>
   <source>we</source>
   <extracomment>tokens: we, walked, along, the, river, bank</extracomment>
   <translation>我们</translation>
  </message>
  <message>
   <source>wide</source>
   <extracomment>heads: wide, medium, narrow</extracomment>
   <translation>高维</translation>
  </message>
 </context>
 <context>
  <name>page</name>
  <message>
   <source>Attention Table could not start. The file may be damaged; get it again.</source>
   <translation>Attention Table 无法启动。文件可能已损坏，请重新获取。</translation>
  </message>
  <message>
   <source>Attention Table has stopped. Reload the page, and your unsaved work comes back.</source>
   <translation>Attention Table 已停止运行。重新加载页面即可恢复未保存的内容。</translation>
  </message>
  <message>
   <source>Laying the table…</source>
   <translation>正在摆桌…</translation>
  </message>
  <message>
   <source>Loading</source>
   <translation>正在加载</translation>
  </message>
  <message>
   <source>This browser is too old for Attention Table, or has WebAssembly turned off. It needs Chrome 95, Edge 95, Firefox 113 or Safari 16.4, or a later one.</source>
   <translation>此浏览器版本过旧或已禁用 WebAssembly，无法运行 Attention Table。需要 Chrome 95、Edge 95、Firefox 113、Safari 16.4 或更高版本。</translation>
  </message>
  <message>
   <source>This page needs JavaScript. Turn it on, or download the file and open it in a browser.</source>
   <translation>本页面需要 JavaScript。请启用它，或下载文件后用浏览器打开。</translation>
  </message>
  <message>
   <source>Typing</source>
   <translation>文字输入</translation>
  </message>
 </context>
 <context>
  <name>stories</name>
  <message>
   <source>$W_O$ already averages the two heads. Which of the earlier tasks did not mind a longer key?</source>
   <extracomment>hint</extracomment>
   <translation>$W_O$ 已经对两个头取平均。前面哪个任务不怕键变长？</translation>
  </message>
  <message>
   <source>$W_O$ takes all heads’ outputs back to the layer’s width.</source>
   <extracomment>points</extracomment>
   <translation>$W_O$ 把所有头的输出变回该层的维度。</translation>
  </message>
  <message>
   <source>A causal mask hides the future</source>
   <extracomment>title</extracomment>
   <translation>因果掩码遮住未来</translation>
  </message>
  <message>
   <source>A change of mood</source>
   <extracomment>title</extracomment>
   <translation>换一种气氛</translation>
  </message>
  <message>
   <source>A dot product rewards length as well as direction. Queries and keys also come from different matrices, so nothing makes a person’s own pair match.</source>
   <extracomment>notes</extracomment>
   <translation>点积既看方向，也看长度。而且查询和键来自不同的矩阵，同一个人的查询和键没有理由一定匹配。</translation>
  </message>
  <message>
   <source>A head has found its job</source>
   <extracomment>title</extracomment>
   <translation>一个头找到了自己的任务</translation>
  </message>
  <message>
   <source>A head has its own matrices</source>
   <extracomment>title</extracomment>
   <translation>每个头都有自己的矩阵</translation>
  </message>
  <message>
   <source>A head is one complete copy of attention. We built the price head to read “{name x[*,cheap]}” and “{name x[*,posh]}”, and the mood head to read “{name x[*,quiet]}” and “{name x[*,lively]}”.</source>
   <extracomment>caption</extracomment>
   <translation>一个头就是一套完整的注意力。我们让价格头读取“{name x[*,cheap]}”和“{name x[*,posh]}”，让气氛头读取“{name x[*,quiet]}”和“{name x[*,lively]}”。</translation>
  </message>
  <message>
   <source>A key holds dₖ = {d_k} numbers, and more would give bigger scores. {if scale = none | Dividing by √dₖ would undo that, but scaling is off here. | So we divide by {if scale = sqrt_dk | √dₖ ≈} {divisor} {if temperature != 1 | and by the temperature, {temperature}}, which gives the scaled scores, S′.}</source>
   <extracomment>caption</extracomment>
   <translation>一个键含 dₖ = {d_k} 个数，数越多，分数就越大。{if scale = none | 除以 √dₖ 可以抵消这一点，但这里没有开启缩放。 | 所以我们除以 {if scale = sqrt_dk | √dₖ ≈} {divisor}{if temperature != 1 | ，再除以温度 {temperature}}，得到缩放分数 S′。}</translation>
  </message>
  <message>
   <source>A key is heard by the query that points the same way. Whose query should each key lie along?</source>
   <extracomment>hint</extracomment>
   <translation>键会被同方向的查询听到。每个键应该与谁的查询同向？</translation>
  </message>
  <message>
   <source>A key says what a place offers. It comes from other traits, but holds {d_k} numbers as a query does, so the two can be matched.</source>
   <extracomment>caption</extracomment>
   <translation>键表示一家店提供什么。它来自另一套特征，但和查询一样有 {d_k} 个数，所以两者可以匹配。</translation>
  </message>
  <message>
   <source>A language model has one task: to guess each next word. These sentences are its whole world, and the loss says how badly it guesses them.</source>
   <extracomment>caption</extracomment>
   <translation>语言模型只有一个任务：猜下一个词。这些句子就是它的整个世界，损失表示它猜得有多差。</translation>
  </message>
  <message>
   <source>A language model seats words in place of friends: “{we} {walked} {along} {the} {river} {bank}”. Which word will tell “{bank}” what it means?</source>
   <extracomment>caption</extracomment>
   <translation>语言模型让词语坐上朋友们的位子：“{we}{walked}{along}{the}{river}{bank}”。“{bank}”是水还是账目，哪个词能告诉它？</translation>
  </message>
  <message>
   <source>A large model has dozens of heads in each of dozens of layers.</source>
   <extracomment>notes</extracomment>
   <translation>大模型有几十层，每层有几十个头。</translation>
  </message>
  <message>
   <source>A layer has several heads so that it can ask several things at once: what is beside me, and what is like me.</source>
   <extracomment>notes</extracomment>
   <translation>一层有多个头，就能同时问几个问题：我旁边是什么？什么和我相像？</translation>
  </message>
  <message>
   <source>A mask takes a key out of the softmax altogether. {if masked weights[Emma,Alex] = 1 | Now {Alex} gets {weights[Emma,Alex]:%} from {Emma}, and only the others can share the attention. | Without it, {Alex} gets {weights[Emma,Alex]:%} from {Emma}.}</source>
   <extracomment>caption</extracomment>
   <translation>掩码把一个键完全排除在 softmax 之外。{if masked weights[Emma,Alex] = 1 | 现在 {Alex} 从 {Emma} 那里得到 {weights[Emma,Alex]:%}，注意力只在其余的人中分配。 | 没有掩码时，{Alex} 从 {Emma} 那里得到 {weights[Emma,Alex]:%}。}</translation>
  </message>
  <message>
   <source>A masked score counts as −∞, so it adds nothing to the total. {if sum weights[Emma,*]:0 = 1 | The other keys share all of {Emma}’s attention. | {Emma} has no key left, so there is nothing to share out.}</source>
   <extracomment>caption</extracomment>
   <translation>被屏蔽的分数按 −∞ 计，对总和没有贡献。{if sum weights[Emma,*]:0 = 1 | 其余的键分走 {Emma} 的全部注意力。 | {Emma} 已没有可用的键，也就无从分配。}</translation>
  </message>
  <message>
   <source>A masked score is not a zero score</source>
   <extracomment>title</extracomment>
   <translation>被屏蔽不等于零分</translation>
  </message>
  <message>
   <source>A model must be run with the pairing that it was trained with.</source>
   <extracomment>notes</extracomment>
   <translation>运行模型时，必须使用与训练时相同的配对方式。</translation>
  </message>
  <message>
   <source>A model writes one word at a time, as these guests arrive. Each brings a key K and a value V, and leaves them in the cache.</source>
   <extracomment>caption</extracomment>
   <translation>模型逐词生成，就像这些客人逐个到来。每人带来一个键 K 和一个值 V，留在缓存里。</translation>
  </message>
  <message>
   <source>A new craving: a new recommendation?</source>
   <extracomment>title</extracomment>
   <translation>口味变了，推荐会变吗？</translation>
  </message>
  <message>
   <source>A person is a list of numbers</source>
   <extracomment>title</extracomment>
   <translation>一个人就是一组数</translation>
  </message>
  <message>
   <source>A person’s traits times one of a decoder’s recipes give the number where they meet. Queries and keys will be matched, so they have the same width. Values are never matched: they carry the content, and can be any width.</source>
   <extracomment>story, page:projections</extracomment>
   <translation>一个人的特征乘以解码器的一份配方，得到两者交汇处的数。查询和键要相互匹配，所以维度相同。值不参与匹配，只承载内容，维度可以任意。</translation>
  </message>
  <message>
   <source>A picture</source>
   <extracomment>title</extracomment>
   <translation>一张图片</translation>
  </message>
  <message>
   <source>A price for distance</source>
   <extracomment>title</extracomment>
   <translation>距离的代价</translation>
  </message>
  <message>
   <source>A profile makes a query, and the query decides who is heard. Nobody else had to change.</source>
   <extracomment>answer</extracomment>
   <translation>画像生成查询，查询决定听谁的。其他人都不必改变。</translation>
  </message>
  <message>
   <source>A quarter as many groups keep a quarter as much. The dashed line is the cache without sharing.</source>
   <extracomment>answer</extracomment>
   <translation>组数变为四分之一，缓存也变为四分之一。虚线是不共用时的缓存。</translation>
  </message>
  <message>
   <source>A real model learns the same way</source>
   <extracomment>title</extracomment>
   <translation>真实模型也是这样学习的</translation>
  </message>
  <message>
   <source>A ribbon is as wide as its weight, and a plate holds the blend.</source>
   <extracomment>story, table</extracomment>
   <translation>彩带的宽度表示权重，盘子里盛着混合的结果。</translation>
  </message>
  <message>
   <source>A saturated softmax hardly moves when a score changes a little. Training works by small changes, so it gets almost no signal.</source>
   <extracomment>notes</extracomment>
   <translation>分数稍有变化时，饱和的 softmax 几乎不动。训练靠的正是微小的变化，因此几乎得不到信号。</translation>
  </message>
  <message>
   <source>A score grows with the length of the key, and a weight with the exponential of the score.</source>
   <extracomment>hint</extracomment>
   <translation>分数随键的长度增长，权重随分数的指数增长。</translation>
  </message>
  <message>
   <source>A score: a craving meets knowledge</source>
   <extracomment>title</extracomment>
   <translation>分数：需求遇上见识</translation>
  </message>
  <message>
   <source>A score: a wish meets knowledge</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>分数：需求遇上见识</translation>
  </message>
  <message>
   <source>A small trait or a small entry adds almost nothing, so look for the place where both are large. A plays the motion again.</source>
   <extracomment>notes</extracomment>
   <translation>特征或配方中只要有一个很小，这一项就几乎没有贡献，所以要找两者都大的位置。按 A 键重播动画。</translation>
  </message>
  <message>
   <source>A tiny GPT</source>
   <extracomment>title</extracomment>
   <translation>迷你 GPT</translation>
  </message>
  <message>
   <source>A tiny GPT learns to order dinner</source>
   <extracomment>title</extracomment>
   <translation>迷你 GPT 学点菜</translation>
  </message>
  <message>
   <source>A translation</source>
   <extracomment>title</extracomment>
   <translation>一次翻译</translation>
  </message>
  <message>
   <source>A unit is a dot product and a bias, which sets how much of the pattern it takes. ReLU, the bent line, turns a negative number into zero. Without the bend, the two matrices would amount to one.</source>
   <extracomment>notes</extracomment>
   <translation>一个单元就是点积加偏置，偏置决定模式要多强才能激活它。那条折线是 ReLU，它把负数变为零。没有这个弯折，两个矩阵就等价于一个。</translation>
  </message>
  <message>
   <source>A warm-up. Ask why raising every slider does not work.</source>
   <extracomment>notes</extracomment>
   <translation>热身题。问问大家：为什么把所有滑块都调高行不通？</translation>
  </message>
  <message>
   <source>A weighted average is never above the largest value or below the smallest. For a true recommendation, restaurants must supply the keys and values: see the example “restaurants”.</source>
   <extracomment>notes</extracomment>
   <translation>加权平均不会大于最大值，也不会小于最小值。要真正做推荐，得由餐馆来提供键和值：见示例“restaurants”。</translation>
  </message>
  <message>
   <source>A weighted average is never above the largest value or below the smallest. For a true recommendation, the choices themselves must supply the keys and values, which is cross-attention.</source>
   <extracomment>notes, with no word of a meal</extracomment>
   <translation>加权平均不会大于最大值，也不会小于最小值。要真正做推荐，得由各个选项来提供键和值，这就是交叉注意力。</translation>
  </message>
  <message>
   <source>A window keeps it small</source>
   <extracomment>title</extracomment>
   <translation>用窗口控制缓存大小</translation>
  </message>
  <message>
   <source>A word becomes numbers</source>
   <extracomment>title</extracomment>
   <translation>词变成数</translation>
  </message>
  <message>
   <source>A word’s logit is a dot product of the last layer’s result with that word’s column of the unembedding. Softmax turns logits into shares.</source>
   <extracomment>caption</extracomment>
   <translation>一个词的 logit，是最后一层的结果与反嵌入矩阵中该词那一列的点积。Softmax 把 logit 变成份额。</translation>
  </message>
  <message>
   <source>ALiBi stands for attention with linear biases. Each head has its own slope. This scene has eight heads, and the first has the steepest.</source>
   <extracomment>notes</extracomment>
   <translation>ALiBi 即带线性偏置的注意力。每个头有自己的斜率。本场景有八个头，第一个的斜率最大。</translation>
  </message>
  <message>
   <source>ALiBi turns nothing. It takes a fixed amount off the scaled score for each seat between two friends, so only distance counts here too.</source>
   <extracomment>caption</extracomment>
   <translation>ALiBi 不做旋转。两人每相距一个座位，它就从缩放分数中扣除固定的量，所以这里同样只有距离起作用。</translation>
  </message>
  <message>
   <source>ALiBi: a price for distance</source>
   <extracomment>title</extracomment>
   <translation>ALiBi：距离的代价</translation>
  </message>
  <message>
   <source>Add the pattern to the word</source>
   <extracomment>title</extracomment>
   <translation>把模式加到词上</translation>
  </message>
  <message>
   <source>Adding a pattern is different</source>
   <extracomment>title</extracomment>
   <translation>加上位置模式则不同</translation>
  </message>
  <message>
   <source>After the last layer, GPT-2 turns the blend that {#10} has gathered into a probability for every token that could come next.</source>
   <extracomment>caption</extracomment>
   <translation>在最后一层之后，GPT-2 把 {#10} 汇集到的混合结果，变成每个候选词元接下来出现的概率。</translation>
  </message>
  <message>
   <source>Again, and again</source>
   <extracomment>title</extracomment>
   <translation>一遍又一遍</translation>
  </message>
  <message>
   <source>All move along by three seats, so every arrow will turn. What happens to the scores?</source>
   <extracomment>caption</extracomment>
   <translation>所有人都挪三个座位，于是每个箭头都会旋转。分数会怎样？</translation>
  </message>
  <message>
   <source>All that it will ever read</source>
   <extracomment>title</extracomment>
   <translation>它能读到的全部内容</translation>
  </message>
  <message>
   <source>An output is a weighted average of the values, and such an average cannot lie outside the region that the values enclose.</source>
   <extracomment>story, page:before-after/plane</extracomment>
   <translation>输出是值的加权平均，因此不会落在这些值围成的区域之外。</translation>
  </message>
  <message>
   <source>And about mood?</source>
   <extracomment>title</extracomment>
   <translation>那气氛呢？</translation>
  </message>
  <message>
   <source>Another guest</source>
   <extracomment>title</extracomment>
   <translation>换一位客人</translation>
  </message>
  <message>
   <source>Another head, another question</source>
   <extracomment>title</extracomment>
   <translation>换一个头，换一个问题</translation>
  </message>
  <message>
   <source>As at dinner, a query finds the keys that match it, wherever they sit.</source>
   <extracomment>notes</extracomment>
   <translation>和聚餐时一样，查询会找到与它匹配的键，不管它们坐在哪里。</translation>
  </message>
  <message>
   <source>As keys get wider, unscaled scores spread out and one key takes nearly everything. Scaled scores keep attention soft.</source>
   <extracomment>caption</extracomment>
   <translation>键的维度越高，未缩放的分数就越分散，一个键几乎独占全部注意力。缩放让注意力保持平缓。</translation>
  </message>
  <message>
   <source>Ask for the dish in the first three sentences. The word just before it never tells: one must look back to the name. The colours are pale because the model has not learnt anything yet.</source>
   <extracomment>notes</extracomment>
   <translation>请大家猜前三个句子中的菜名。紧挨着的前一个词给不出答案，必须回头看人名。颜色很浅，因为模型还什么都没学。</translation>
  </message>
  <message>
   <source>Ask how the count grows with one more guest, and what it would be without a cache.</source>
   <extracomment>notes</extracomment>
   <translation>问问大家：再来一位客人，次数增加多少？没有缓存又是多少？</translation>
  </message>
  <message>
   <source>Ask the restaurants</source>
   <extracomment>title</extracomment>
   <translation>去问餐馆</translation>
  </message>
  <message>
   <source>Ask the room for all six. You need not listen most to yourself. Attention need not be mutual. A masked score is not a zero score. Values leave the weights alone. Without positions or a causal mask, order only reorders. Without scaling, wide keys saturate softmax.</source>
   <extracomment>notes</extracomment>
   <translation>请大家说出全部六条。人未必最听自己的。注意力未必是相互的。被屏蔽不等于零分。值不影响权重。没有位置编码和因果掩码时，换顺序只改变排列。不缩放，高维的键会使 softmax 饱和。</translation>
  </message>
  <message>
   <source>Ask the room to note the output of “{bites}”. The swapped sentence means something quite different.</source>
   <extracomment>notes</extracomment>
   <translation>请大家记下“{bites}”的输出。互换之后，句子的意思大不相同。</translation>
  </message>
  <message>
   <source>Ask the room to say each part in the words of the dinner. A plays it again.</source>
   <extracomment>notes</extracomment>
   <translation>请大家用聚餐的说法复述每个环节。按 A 键重播。</translation>
  </message>
  <message>
   <source>Ask the room to say each part in the words of the story. A plays it again.</source>
   <extracomment>notes, with no word of a meal</extracomment>
   <translation>请大家用故事里的说法复述每个环节。按 A 键重播。</translation>
  </message>
  <message>
   <source>Ask the room to write down {Emma}’s row of the output. We read from left to right, so it is natural to assume that attention does too.</source>
   <extracomment>notes</extracomment>
   <translation>请大家记下输出中 {Emma} 的那一行。我们从左往右阅读，自然会以为注意力也是如此。</translation>
  </message>
  <message>
   <source>Ask what a negative slice of a disc would be. The number e is about 2.718.</source>
   <extracomment>notes, with no word of a meal</extracomment>
   <translation>问问大家：圆盘里“负的一块”是什么意思？e 约等于 2.718。</translation>
  </message>
  <message>
   <source>Ask what a negative slice of a plate would be. The number e is about 2.718.</source>
   <extracomment>notes</extracomment>
   <translation>问问大家：盘子里“负的一块”是什么意思？e 约等于 2.718。</translation>
  </message>
  <message>
   <source>Ask what it would take to make the copy exact.</source>
   <extracomment>notes</extracomment>
   <translation>问问大家：怎样才能复制得分毫不差？</translation>
  </message>
  <message>
   <source>Ask what would change with twice as many heads of half the width.</source>
   <extracomment>notes</extracomment>
   <translation>问问大家：头数加倍、每个头的维度减半，会有什么变化？</translation>
  </message>
  <message>
   <source>Ask whether this could be done if each key had to equal its own query.</source>
   <extracomment>notes</extracomment>
   <translation>问问大家：如果每个键都必须等于自己的查询，还能做到吗？</translation>
  </message>
  <message>
   <source>Ask who agrees with {Emma} on price, and who on mood. If they are not the same friend, a single row of weights would have to compromise.</source>
   <extracomment>notes</extracomment>
   <translation>问问大家：在价格上谁与 {Emma} 一致？在气氛上呢？如果不是同一位朋友，单独一行权重就只能折中。</translation>
  </message>
  <message>
   <source>Ask why the rows of traits that {Emma} rates highly are pushed hardest in the query matrix: a weight that multiplies a large number matters more.</source>
   <extracomment>notes</extracomment>
   <translation>问问大家：在查询矩阵中，为什么 {Emma} 打分高的特征所在的行推力最大？因为与大数相乘的权重影响更大。</translation>
  </message>
  <message>
   <source>At dinner, a change to one profile could change that person’s key, and so everyone’s weights. Here people have no keys. Translation models work this way: the sentence being written asks, and the original answers.</source>
   <extracomment>notes</extracomment>
   <translation>聚餐时，改一份画像可能改变此人的键，进而改变所有人的权重。这里的人没有键。翻译模型就是这样工作的：正在生成的译文发问，原文回答。</translation>
  </message>
  <message>
   <source>At the dinner each column was a trait with a name. Here the columns mean nothing until training gives them a use.</source>
   <extracomment>notes</extracomment>
   <translation>聚餐时，每一列都是有名字的特征。这里的列没有含义，直到训练赋予它们用途。</translation>
  </message>
  <message>
   <source>Attention and the feed-forward step each add something to a patch’s stream. DINOv2 scales each result by a learnt factor for each feature; here those are multiplied into the output mixer and the down matrix.</source>
   <extracomment>story, page:block</extracomment>
   <translation>注意力和前馈网络各自向图块的信息流添加内容。DINOv2 会给每个结果逐特征乘上学到的系数；这里已把这些系数并入输出矩阵和降维矩阵。</translation>
  </message>
  <message>
   <source>Attention can look up a single value, but only nearly: no weight is ever quite zero.</source>
   <extracomment>answer</extracomment>
   <translation>注意力可以取出单个值，但只能是近似的：权重永远不会恰好为零。</translation>
  </message>
  <message>
   <source>Attention is there to bring news from the table, and the feed-forward step to draw each friend’s own conclusion.</source>
   <extracomment>story, page:block</extracomment>
   <translation>注意力负责从桌上带来消息，前馈网络负责让每位朋友得出自己的结论。</translation>
  </message>
  <message>
   <source>Attention moves things between people. The feed-forward step never does: it treats each person alone, with the same matrices.</source>
   <extracomment>notes</extracomment>
   <translation>注意力在人与人之间传递信息。前馈网络从不这样做：它用同样的矩阵单独处理每个人。</translation>
  </message>
  <message>
   <source>Attention need not be mutual, and nobody has to attend to themselves. Queries and keys are free to differ.</source>
   <extracomment>answer</extracomment>
   <translation>注意力未必是相互的，也没有谁必须关注自己。查询和键可以不同。</translation>
  </message>
  <message>
   <source>Attention only blends what the friends already have. It takes the bend of the activation to turn two traits into a vote.</source>
   <extracomment>notes</extracomment>
   <translation>注意力只混合大家已有的内容。要把两个特征变成一张选票，得靠激活函数的弯折。</translation>
  </message>
  <message>
   <source>Attention reads the normed stream, but its output is added to the stream itself.</source>
   <extracomment>notes</extracomment>
   <translation>注意力读取的是归一化后的信息流，输出却加在信息流本身上。</translation>
  </message>
  <message>
   <source>Attention was first used for just this: lining a translation up with its source. In the heatmap, a crossing is a kink in the diagonal.</source>
   <extracomment>notes</extracomment>
   <translation>注意力最初正是用来做这件事的：把译文与原文对齐。在热力图中，交叉表现为对角线上的一处曲折。</translation>
  </message>
  <message>
   <source>Average two values</source>
   <extracomment>title</extracomment>
   <translation>求两个值的平均</translation>
  </message>
  <message>
   <source>Back at the dinner table</source>
   <extracomment>title</extracomment>
   <translation>回到餐桌</translation>
  </message>
  <message>
   <source>Back in the first head, the apple gives {weights[r2c9,r3c9]:%} to the patch below it and {weights[r2c9,r9c2]:%} to {r9c2}. {if weights[r2c9,r3c9] &gt; weights[r2c9,r9c2] and weights[r2c9,r3c9] &gt; weights[r2c9,r14c14] | This head stays near home.}</source>
   <extracomment>caption</extracomment>
   <translation>回到第一个头，苹果把 {weights[r2c9,r3c9]:%} 分给正下方的图块，{weights[r2c9,r9c2]:%} 分给 {r9c2}。{if weights[r2c9,r3c9] &gt; weights[r2c9,r9c2] and weights[r2c9,r3c9] &gt; weights[r2c9,r14c14] | 这个头只看近处。}</translation>
  </message>
  <message>
   <source>Back to our own decoder. Raise e to each of {Emma}’s scaled scores, and lay the results end to end. What share of the whole is each?</source>
   <extracomment>caption</extracomment>
   <translation>换回原来的解码器。对 {Emma} 的每个缩放分数取指数，再把结果首尾相接。每一段占整体的多少？</translation>
  </message>
  <message>
   <source>Break the average</source>
   <extracomment>title</extracomment>
   <translation>打破平均</translation>
  </message>
  <message>
   <source>Challenges at the table</source>
   <extracomment>title</extracomment>
   <translation>餐桌上的挑战</translation>
  </message>
  <message>
   <source>Change a neighbour, and the meaning can change</source>
   <extracomment>title</extracomment>
   <translation>邻居变了，词义也可能变</translation>
  </message>
  <message>
   <source>Change whom {Emma} listens to</source>
   <extracomment>title</extracomment>
   <translation>改变 {Emma} 听谁的</translation>
  </message>
  <message>
   <source>Change {Emma}’s tastes until {Emma}’s weight for {Daniel} meets the target.</source>
   <extracomment>caption</extracomment>
   <translation>调整 {Emma} 的口味，使 {Emma} 给 {Daniel} 的权重达到目标。</translation>
  </message>
  <message>
   <source>Click any patch in the second picture to see its arithmetic.</source>
   <extracomment>notes</extracomment>
   <translation>点击第二张图中的任意图块，可查看其计算过程。</translation>
  </message>
  <message>
   <source>Click “{walked}” to see it ask who did so. These numbers were chosen to make the point. A model uses far longer embeddings, and repeats this in many heads and layers. Continue with the examples “misconceptions” and “sentence”.</source>
   <extracomment>notes</extracomment>
   <translation>点击“{walked}”，可以看到它在问“是谁”。这些数是为了说明问题而选定的。真实模型的嵌入要长得多，并在许多头、许多层中重复这一过程。接下来可以看示例“misconceptions”和“sentence”。</translation>
  </message>
  <message>
   <source>Compare the marked slider with the result on the last slide. This is all that gradient descent does, again and again.</source>
   <extracomment>notes</extracomment>
   <translation>把标出的滑块与上一张幻灯片的结果比一比。梯度下降就是一遍遍地做这件事。</translation>
  </message>
  <message>
   <source>Compare the two rows in V, then in the output. An embedding that has taken in its neighbours is called contextual.</source>
   <extracomment>notes</extracomment>
   <translation>先比较 V 中的这两行，再比较输出中的。吸收了邻近词信息的嵌入，叫作上下文嵌入。</translation>
  </message>
  <message>
   <source>Compare these traits with the people’s. Nothing needs them to be the same.</source>
   <extracomment>notes</extracomment>
   <translation>把这些特征与人的特征比一比。两者完全不必相同。</translation>
  </message>
  <message>
   <source>Copy one value</source>
   <extracomment>title</extracomment>
   <translation>复制一个值</translation>
  </message>
  <message>
   <source>Count a layer’s parameters</source>
   <extracomment>title</extracomment>
   <translation>数一数一层的参数</translation>
  </message>
  <message>
   <source>Count the outlined cells. Earlier queries are not kept: each was needed once.</source>
   <extracomment>notes</extracomment>
   <translation>数一数带框的单元格。先前的查询不必保留：每个只用一次。</translation>
  </message>
  <message>
   <source>DINOv2 cuts a picture into patches. Each is a token with a query, a key and a value, named by its row and column. Point at any patch.</source>
   <extracomment>caption</extracomment>
   <translation>DINOv2 把图片切成图块。每个图块是一个词元，按行列命名，各有查询、键和值。请指向任意图块。</translation>
  </message>
  <message>
   <source>DINOv2 learnt from pictures without labels. No one told it what an apple is.</source>
   <extracomment>notes</extracomment>
   <translation>DINOv2 是从无标注的图片中学习的。没有人告诉它什么是苹果。</translation>
  </message>
  <message>
   <source>Deciding where to eat</source>
   <extracomment>title</extracomment>
   <translation>去哪儿吃饭</translation>
  </message>
  <message>
   <source>Decoders</source>
   <extracomment>story, matrices</extracomment>
   <translation>解码器</translation>
  </message>
  <message>
   <source>Divide by the square root of the width</source>
   <extracomment>title</extracomment>
   <translation>除以维度的平方根</translation>
  </message>
  <message>
   <source>Dividing never changes the order of the scores. The example “why-scale” shows what goes wrong without it.</source>
   <extracomment>notes</extracomment>
   <translation>做除法不会改变分数的大小顺序。示例“why-scale”演示了不缩放会出什么问题。</translation>
  </message>
  <message>
   <source>Do the values affect who is heard?</source>
   <extracomment>title</extracomment>
   <translation>值会影响听谁的吗？</translation>
  </message>
  <message>
   <source>Does a score of zero silence someone?</source>
   <extracomment>title</extracomment>
   <translation>分数为零就没人听了吗？</translation>
  </message>
  <message>
   <source>Does it matter who sits where?</source>
   <extracomment>title</extracomment>
   <translation>谁坐哪儿有影响吗？</translation>
  </message>
  <message>
   <source>Drag the “{name x[*,finance]}” slider of “{#1}”. The first “{#2}” now has {output[#2,finance]} {name v[*,finance]}. An embedding that takes in its neighbours is called contextual.</source>
   <extracomment>caption</extracomment>
   <translation>拖动“{#1}”的“{name x[*,finance]}”滑块。现在第一个“{#2}”的“{name v[*,finance]}”是 {output[#2,finance]}。吸收了邻近词信息的嵌入，叫作上下文嵌入。</translation>
  </message>
  <message>
   <source>Drag {Alex}’s “{name x[*,spicy]}” slider to the left, or pull the tip of an arrow. With {Emma}’s query, the best score is now {max scores[Emma,*]}, for {top scores[Emma,*]}.</source>
   <extracomment>caption</extracomment>
   <translation>把 {Alex} 的“{name x[*,spicy]}”滑块向左拖，或拖动箭头的尖端。对 {Emma} 的查询，现在最高分是 {max scores[Emma,*]}，属于 {top scores[Emma,*]}。</translation>
  </message>
  <message>
   <source>Drag {Alex}’s “{name x[*,spicy]}” slider until the two listen to each other equally. {Alex} gives {Emma} {weights[Alex,Emma]:%}, and {Emma} gives {Alex} {weights[Emma,Alex]:%}. {if weights[Alex,Emma]:% = weights[Emma,Alex] | Equal, but only just here.}</source>
   <extracomment>caption</extracomment>
   <translation>拖动 {Alex} 的“{name x[*,spicy]}”滑块，直到两人给对方的注意力相等。{Alex} 分给 {Emma} {weights[Alex,Emma]:%}，{Emma} 分给 {Alex} {weights[Emma,Alex]:%}。{if weights[Alex,Emma]:% = weights[Emma,Alex] | 相等了，但仅限于这一点。}</translation>
  </message>
  <message>
   <source>Drag {Alex}’s “{name x[*,spicy]}” slider, not {Emma}’s own. {if block_output[Emma,cafe] &gt; block_output[Emma,noodles] | Done: “{name x[*,cafe]}” leads. | Can you make “{name x[*,cafe]}” lead?}</source>
   <extracomment>caption</extracomment>
   <translation>拖动 {Alex} 的“{name x[*,spicy]}”滑块，不要动 {Emma} 自己的。{if block_output[Emma,cafe] &gt; block_output[Emma,noodles] | 成功了：“{name x[*,cafe]}”领先。 | 你能让“{name x[*,cafe]}”领先吗？}</translation>
  </message>
  <message>
   <source>Drag {Daniel}’s “{name x[*,spicy]}” slider to the right. Without touching {Emma}’s profile, you move {Emma}’s output: {name v[*,info-sichuan]} is now {output[Emma,info-sichuan]}.</source>
   <extracomment>caption</extracomment>
   <translation>把 {Daniel} 的“{name x[*,spicy]}”滑块向右拖。{Emma} 的画像没有动，{Emma} 的输出却变了：“{name v[*,info-sichuan]}”现在是 {output[Emma,info-sichuan]}。</translation>
  </message>
  <message>
   <source>Drag {Daniel}’s “{name x[*,spicy]}” slider, and watch {Emma}’s plate. {if mask = causal | Earlier results never change, so a model can keep them as it writes.}</source>
   <extracomment>caption</extracomment>
   <translation>拖动 {Daniel} 的“{name x[*,spicy]}”滑块，观察 {Emma} 的盘子。{if mask = causal | 先前的结果永远不变，所以模型生成时可以把它们存下来。}</translation>
  </message>
  <message>
   <source>Drag {Emma}’s “{name x[*,posh]}” slider. Which head answers? We gave the heads their jobs; a real model learns them, and they are seldom so tidy.</source>
   <extracomment>caption</extracomment>
   <translation>拖动 {Emma} 的“{name x[*,posh]}”滑块。哪个头有反应？这里的分工是我们指定的；真实模型的分工是学出来的，很少这么分明。</translation>
  </message>
  <message>
   <source>Drag {Emma}’s “{name x[*,spicy]}” slider to the right, and watch the ribbons. {Emma} now gives {Alex} {weights[Emma,Alex]:%} and {Daniel} {weights[Emma,Daniel]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>把 {Emma} 的“{name x[*,spicy]}”滑块向右拖，观察彩带。现在 {Emma} 分给 {Alex} {weights[Emma,Alex]:%}，分给 {Daniel} {weights[Emma,Daniel]:%}。</translation>
  </message>
  <message>
   <source>Drag {Sam}’s “{name x[*,spicy]}” slider. Which numbers in the cache move, and which weights?</source>
   <extracomment>caption</extracomment>
   <translation>拖动 {Sam} 的“{name x[*,spicy]}”滑块。缓存中哪些数会变？哪些权重会变？</translation>
  </message>
  <message>
   <source>Drag {Sam}’s “{name x[*,vibe]}” slider. {Emma} gives {Sam} {weights[Emma,Sam]:%}. {if weights[Emma,Sam] &gt; 0.2 | Done: that is more than a fifth, from two seats away. | Can you make it more than a fifth?}</source>
   <extracomment>caption</extracomment>
   <translation>拖动 {Sam} 的“{name x[*,vibe]}”滑块。{Emma} 分给 {Sam} {weights[Emma,Sam]:%}。{if weights[Emma,Sam] &gt; 0.2 | 成功了：相距两个座位，也超过了五分之一。 | 你能让它超过五分之一吗？}</translation>
  </message>
  <message>
   <source>Drag “{name context[*,style]}” of {key Cafe} up. {Daniel} now prefers {top weights[Daniel,*]}. Translation works this way too: the new sentence asks, and the original answers.</source>
   <extracomment>caption</extracomment>
   <translation>调高{key Cafe}的“{name context[*,style]}”。现在 {Daniel} 更喜欢{top weights[Daniel,*]}。翻译也是这样：译文发问，原文回答。</translation>
  </message>
  <message>
   <source>Each bar is one number of the output, cut into what each friend supplied.</source>
   <extracomment>story, page:output/contributions</extracomment>
   <translation>每根条形是输出中的一个数，按各位朋友的贡献分段。</translation>
  </message>
  <message>
   <source>Each challenge has a goal, and a few sliders that may move.</source>
   <extracomment>points</extracomment>
   <translation>每个挑战都有一个目标和几个可调的滑块。</translation>
  </message>
  <message>
   <source>Each click brings a guest. The newcomer’s query reads the cache, which holds the newcomer’s own key and value too.</source>
   <extracomment>notes</extracomment>
   <translation>每点击一次来一位客人。新客人的查询读取缓存，其中也有自己的键和值。</translation>
  </message>
  <message>
   <source>Each click fills one plate. Models use a mask to keep texts apart when several are packed into one sequence.</source>
   <extracomment>notes</extracomment>
   <translation>每点击一次盛满一个盘子。把多段文本拼进同一个序列时，模型就用掩码把它们隔开。</translation>
  </message>
  <message>
   <source>Each click takes the chain rule one stage back. Only {Emma}’s query is blamed, but every key is. The values play no part in the weights, so they stay pale.</source>
   <extracomment>notes</extracomment>
   <translation>每点击一次，链式法则就回溯一个阶段。查询中只有 {Emma} 的有责任，键则个个都有。值不参与权重的计算，所以保持浅色。</translation>
  </message>
  <message>
   <source>Each column is a wave sampled at each place. The early columns change quickly and the later ones slowly, like the hands of a clock. Look at the second column, which falls over the first few places.</source>
   <extracomment>notes</extracomment>
   <translation>每一列都是一条波在各个位置上的采样。靠前的列变化快，靠后的列变化慢，就像钟表的指针。请看第二列，它在前几个位置上逐渐下降。</translation>
  </message>
  <message>
   <source>Each curve is how much one friend is listened to as a single slider runs over its whole range.</source>
   <extracomment>story, page:softmax/what-if</extracomment>
   <translation>每条曲线表示：一个滑块从头滑到尾时，某位朋友得到多少注意力。</translation>
  </message>
  <message>
   <source>Each embedding says only what kind of word it is. Two of its numbers were left free for later.</source>
   <extracomment>notes</extracomment>
   <translation>每个嵌入只说明这是哪类词。其中两个数空着，留待后用。</translation>
  </message>
  <message>
   <source>Each friend rates {d} traits: {Emma} gives “{name x[*,cheap]}” {x[Emma,cheap]}. Such a list is called an embedding, and together the lists make the matrix X.</source>
   <extracomment>caption</extracomment>
   <translation>每位朋友给 {d} 个特征打分：{Emma} 给“{name x[*,cheap]}”打了 {x[Emma,cheap]}。这样一组数叫作嵌入，合起来就是矩阵 X。</translation>
  </message>
  <message>
   <source>Each friend shares out a portion of their own in the same way. {Emma} gives {Alex} {weights[Emma,Alex]:%}. What does {Alex} give {Emma}?</source>
   <extracomment>caption</extracomment>
   <translation>每位朋友都这样分配自己的那一份。{Emma} 分给 {Alex} {weights[Emma,Alex]:%}。{Alex} 会分给 {Emma} 多少？</translation>
  </message>
  <message>
   <source>Each friend shares out attention of their own in the same way. {Emma} gives {Alex} {weights[Emma,Alex]:%}. What does {Alex} give {Emma}?</source>
   <extracomment>caption, with no word of a meal</extracomment>
   <translation>每位朋友都这样分配自己的注意力。{Emma} 分给 {Alex} {weights[Emma,Alex]:%}。{Alex} 会分给 {Emma} 多少？</translation>
  </message>
  <message>
   <source>Each friend’s value times the weight they were given, added up. Every weight above zero has its say.</source>
   <extracomment>story, page:output/sums</extracomment>
   <translation>每位朋友的值乘以其得到的权重，再相加。只要权重大于零就有发言权。</translation>
  </message>
  <message>
   <source>Each guest leaves a key and a value on the table. A newcomer reads them, and nobody is asked twice.</source>
   <extracomment>story, page:cache</extracomment>
   <translation>每位客人都在桌上留下一个键和一个值。新来的人直接读取，谁也不会被问第二遍。</translation>
  </message>
  <message>
   <source>Each head has a cache</source>
   <extracomment>title</extracomment>
   <translation>每个头都有缓存</translation>
  </message>
  <message>
   <source>Each head has its own $W_Q$, $W_K$ and $W_V$.</source>
   <extracomment>points</extracomment>
   <translation>每个头都有自己的 $W_Q$、$W_K$ 和 $W_V$。</translation>
  </message>
  <message>
   <source>Each line was one weight: a query of {d_k} numbers met each key, and softmax shared out the attention.</source>
   <extracomment>caption</extracomment>
   <translation>每条连线就是一个权重：含 {d_k} 个数的查询与每个键匹配，再由 softmax 分配注意力。</translation>
  </message>
  <message>
   <source>Each listens most to their own key. Move the keys so that each listens to the next person instead.</source>
   <extracomment>caption</extracomment>
   <translation>现在每个人都最听自己的键。移动这些键，让每个人改听下一个人的。</translation>
  </message>
  <message>
   <source>Each of the three matrices has a row a trait, and two columns. How many parameters, or learned numbers, is that? How many bytes are in the cache?</source>
   <extracomment>caption</extracomment>
   <translation>三个矩阵都是每个特征一行，共两列。一共有多少个参数（即学到的数）？缓存占多少字节？</translation>
  </message>
  <message>
   <source>Each output averages the restaurants’ {name v[*,bill]} and {name v[*,minutes]} with one person’s weights.</source>
   <extracomment>story, page:output</extracomment>
   <translation>每个输出都是用一个人的权重，对各餐馆的“{name v[*,bill]}”和“{name v[*,minutes]}”求平均。</translation>
  </message>
  <message>
   <source>Each patch is a row of numbers, made from its pixels and its place. Every step before this one has added to it. No one named these features; the model learnt them.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>每个图块是一行数，由它的像素和位置得到。此前的每一步都向其中添加了内容。没有人给这些特征命名，它们是模型学到的。</translation>
  </message>
  <message>
   <source>Each person blends what everyone at the table can share, in proportion to how much they listen. Every weight above zero contributes: attention is soft.</source>
   <extracomment>story, page:output</extracomment>
   <translation>每个人按自己倾听的比例，混合全桌人提供的信息。只要权重大于零就有贡献：注意力是软性的。</translation>
  </message>
  <message>
   <source>Each person’s traits become a query, as before. The people need no keys or values, because nobody asks them.</source>
   <extracomment>caption</extracomment>
   <translation>和以前一样，每个人的特征变成一个查询。人不需要键和值，因为没有谁来问他们。</translation>
  </message>
  <message>
   <source>Each query and key holds dₖ = {d_k} random numbers, as in a model before training. Unscaled, the scores run from {min scores:1} to {max scores:1}.</source>
   <extracomment>caption</extracomment>
   <translation>每个查询和键含 dₖ = {d_k} 个随机数，就像训练前的模型。不缩放时，分数在 {min scores:1} 到 {max scores:1} 之间。</translation>
  </message>
  <message>
   <source>Each query holds its own contest</source>
   <extracomment>title</extracomment>
   <translation>每个查询各有一场比赛</translation>
  </message>
  <message>
   <source>Each ribbon is a cell here. A causal mask, M, removes every cell that looks ahead. {if mask = causal | How will each friend share out attention among the rest? | It is not on now. How will each friend share out attention?}</source>
   <extracomment>caption</extracomment>
   <translation>每条彩带在这里是一个单元格。因果掩码 M 去掉所有看向未来的单元格。{if mask = causal | 每位朋友会怎样在剩下的人中分配注意力？ | 它现在没有开启。每位朋友会怎样分配注意力？}</translation>
  </message>
  <message>
   <source>Each row is divided by σ₁, its root mean square, which gives N₁. {Alex}’s σ₁ is {spread_1[Alex,#1]}, and {Emma} now gives {Alex} {weights[Emma,Alex]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>每一行除以自己的均方根 σ₁，得到 N₁。{Alex} 的 σ₁ 是 {spread_1[Alex,#1]}，现在 {Emma} 分给 {Alex} {weights[Emma,Alex]:%}。</translation>
  </message>
  <message>
   <source>Each row predicts the token after its own. Open t5-small, and see where the mean of the heads looks in later layers.</source>
   <extracomment>notes</extracomment>
   <translation>每一行预测的是它后面的那个词元。打开 t5-small，看看在后面几层中，各头的平均看向哪里。</translation>
  </message>
  <message>
   <source>Each score now adds up {d_k} products of the same kind of random numbers. Will they cancel out, or pile up?</source>
   <extracomment>caption</extracomment>
   <translation>现在每个分数是 {d_k} 个同类随机数乘积之和。它们会相互抵消，还是越积越多？</translation>
  </message>
  <message>
   <source>Each step moves every weight so that the sentences grow likelier. Watch the column under “{Alex}”, and the bar for “{name probabilities[*,noodles]}”.</source>
   <extracomment>caption</extracomment>
   <translation>每一步都调整所有权重，使这些句子的概率变大。观察“{Alex}”下面的那一列，以及“{name probabilities[*,noodles]}”的条形。</translation>
  </message>
  <message>
   <source>Each step to the right doubles the width. The line marks this scene’s wide head, which is as wide as a head of GPT-2 or BERT.</source>
   <extracomment>notes</extracomment>
   <translation>每向右一格，维度加倍。竖线标出本场景的高维头，它的维度与 GPT-2 或 BERT 的一个头相同。</translation>
  </message>
  <message>
   <source>Each token has a query, a key and a value, now {d_k} numbers long, and the formula has not changed. The file keeps this layer’s Q, K and V, rounded, so it needs no model.</source>
   <extracomment>notes</extracomment>
   <translation>每个词元都有查询、键和值，现在各含 {d_k} 个数，公式却没有变。文件中保存了这一层舍入后的 Q、K 和 V，所以不需要模型。</translation>
  </message>
  <message>
   <source>Each token is a row of numbers, looked up for its word. Its place is not added. Every step before this one has added to it. No one named these features; the model learnt them.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>每个词元是一行数，按词查表得到，不加位置信息。此前的每一步都向其中添加了内容。没有人给这些特征命名，它们是模型学到的。</translation>
  </message>
  <message>
   <source>Each token is a row of numbers, made from its word and its place. Every step before this one has added to it. No one named these features; the model learnt them.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>每个词元是一行数，由词本身和它的位置得到。此前的每一步都向其中添加了内容。没有人给这些特征命名，它们是模型学到的。</translation>
  </message>
  <message>
   <source>Each word blends the values of the words it listens to. What will each “{#2}” end up with?</source>
   <extracomment>caption</extracomment>
   <translation>每个词都把它所听的词的值混合起来。两个“{#2}”最终各会得到什么？</translation>
  </message>
  <message>
   <source>Each word has a row of {d} numbers, its embedding, and X looks these rows up. Nobody has filled in a profile: they start out random.</source>
   <extracomment>caption</extracomment>
   <translation>每个词对应一行 {d} 个数，即它的嵌入，X 就是查表取出的这些行。没有人填写画像：它们起初是随机的。</translation>
  </message>
  <message>
   <source>Each word is a list of numbers. With positions on, a pattern for its place is added, so the same word reads differently in each place.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>每个词是一组数。开启位置编码后，会加上所在位置的模式，于是同一个词在不同位置读起来就不同。</translation>
  </message>
  <message>
   <source>Each word that it writes becomes part of what it reads. A large language model writes in just this way.</source>
   <extracomment>answer</extracomment>
   <translation>它写下的每个词，都成为接下来要读的内容。大语言模型正是这样生成文本的。</translation>
  </message>
  <message>
   <source>Evenings</source>
   <extracomment>story, tokens</extracomment>
   <translation>晚上</translation>
  </message>
  <message>
   <source>Every craving against every person’s knowledge: multiply matching entries, then add.</source>
   <extracomment>story, page:scores/sums</extracomment>
   <translation>每个人的需求对上每个人的见识：对应元素相乘，再相加。</translation>
  </message>
  <message>
   <source>Every head is on one colour scale. The numbers were drawn from a bell curve with mean zero and variance one, much as in a model before training. Nobody has a real reason to prefer anybody. These draws were picked to show the effect clearly; the last step shows the average.</source>
   <extracomment>notes</extracomment>
   <translation>所有头使用同一色标。这些数取自均值为 0、方差为 1 的正态分布，与训练前的模型相仿。谁都没有真正的理由偏爱谁。这组样本是为了突出效果而挑选的；最后一步会给出平均情况。</translation>
  </message>
  <message>
   <source>Every slider gets a push</source>
   <extracomment>title</extracomment>
   <translation>每个滑块都被推一把</translation>
  </message>
  <message>
   <source>Every slider has moved by the rate times its gradient. The loss is now {sum loss}, and the pushes are worked out afresh.</source>
   <extracomment>caption</extracomment>
   <translation>每个滑块的移动量都是学习率乘以它的梯度。现在损失是 {sum loss}，推力也已重新计算。</translation>
  </message>
  <message>
   <source>Every step would have to copy all that it does not change. With the residual, a step that has nothing to say adds nothing, which is also why deep models can be trained.</source>
   <extracomment>notes</extracomment>
   <translation>那样，每一步都得把不想改动的内容照抄一遍。有了残差连接，无话可说的一步什么都不加就行，这也是深层模型能够训练的原因。</translation>
  </message>
  <message>
   <source>Everyone asks everyone, themselves included. Queries meet keys, never values.</source>
   <extracomment>notes</extracomment>
   <translation>每个人都要问所有人，包括自己。查询只与键匹配，从不与值匹配。</translation>
  </message>
  <message>
   <source>Everyone has one portion of attention to share out. Raise e to each of a person’s scores, add them up, and divide by that sum: the shares are never negative, and add up to one.</source>
   <extracomment>story, page:softmax</extracomment>
   <translation>每个人都有一份注意力可供分配。对自己的每个分数取指数，求和，再除以这个和：各份额都不为负，且总和为 1。</translation>
  </message>
  <message>
   <source>Everyone is read with the same three. Each has columns that say how much every trait counts. Wanting something is not knowing where to get it, so the first two differ.</source>
   <extracomment>notes, with no word of a meal</extracomment>
   <translation>所有人共用这三个解码器。每个解码器的各列规定各个特征占多大分量。想要不等于知道去哪儿找，所以前两个并不相同。</translation>
  </message>
  <message>
   <source>Everyone is read with the same three. Each holds recipes that say how much every trait counts. Wanting something is not knowing where to get it, so the first two differ.</source>
   <extracomment>notes</extracomment>
   <translation>所有人共用这三个解码器。每个解码器里有几份配方，规定各个特征占多大分量。想吃不等于知道去哪儿吃，所以前两个并不相同。</translation>
  </message>
  <message>
   <source>Everyone moves along</source>
   <extracomment>title</extracomment>
   <translation>大家一起挪座位</translation>
  </message>
  <message>
   <source>Everyone shares the matrices</source>
   <extracomment>title</extracomment>
   <translation>矩阵是大家共用的</translation>
  </message>
  <message>
   <source>F joins the stream, and Y goes out: {Emma} gives “{name x[*,noodles]}” {block_output[Emma,noodles]} and “{name x[*,cafe]}” {block_output[Emma,cafe]}. Y has the shape of X.</source>
   <extracomment>caption</extracomment>
   <translation>F 汇入信息流，得到输出 Y：{Emma} 给“{name x[*,noodles]}”{block_output[Emma,noodles]}，给“{name x[*,cafe]}”{block_output[Emma,cafe]}。Y 与 X 形状相同。</translation>
  </message>
  <message>
   <source>Find a query for {Emma} whose output is a copy of {Alex}’s value.</source>
   <extracomment>caption</extracomment>
   <translation>为 {Emma} 找一个查询，使其输出等于 {Alex} 的值。</translation>
  </message>
  <message>
   <source>First comes attention, as you know it. Its output, turned back into traits, is Combined. That joins the stream, as does the feed-forward step’s.</source>
   <extracomment>caption</extracomment>
   <translation>先是你已熟悉的注意力。它的输出变回特征，即合并输出 Combined，随后汇入信息流；前馈网络的输出也一样。</translation>
  </message>
  <message>
   <source>First each guest used only the cache. Then all is computed at once. {if mask = causal | Nobody hears a later guest, so the rows agree.}</source>
   <extracomment>caption</extracomment>
   <translation>先让每位客人只用缓存来算，再把全部一次算出。{if mask = causal | 谁也听不到后来的客人，所以各行一致。}</translation>
  </message>
  <message>
   <source>First lower the taste that {Emma} shares with {Alex}. Then raise one that makes {Emma} crave what {Daniel} knows.</source>
   <extracomment>hint</extracomment>
   <translation>先调低 {Emma} 与 {Alex} 共同的口味，再调高某一项，让 {Emma} 想要的正是 {Daniel} 了解的。</translation>
  </message>
  <message>
   <source>For a recommendation, the friends must ask the restaurants. When one group asks and another answers, it is called cross-attention.</source>
   <extracomment>caption</extracomment>
   <translation>想得到推荐，朋友们就得去问餐馆。一组发问、另一组回答，叫作交叉注意力。</translation>
  </message>
  <message>
   <source>For {Alex}: {top weights[Alex,*]}. For {Emma}: {top weights[Emma,*]}. For {Daniel}: {top weights[Daniel,*]}. This time the weights are a recommendation.</source>
   <extracomment>answer</extracomment>
   <translation>{Alex}：{top weights[Alex,*]}。{Emma}：{top weights[Emma,*]}。{Daniel}：{top weights[Daniel,*]}。这一次，权重就是推荐。</translation>
  </message>
  <message>
   <source>French puts the noun before its colour. Will “{#3}” look at the word in its own place, or at the word that it means?</source>
   <extracomment>caption</extracomment>
   <translation>法语把名词放在颜色词前面。“{#3}”会看位置相同的词，还是意思相同的词？</translation>
  </message>
  <message>
   <source>Friends must agree on a restaurant. Each is described by how much they care about {d} traits. A list of numbers that stands for someone, or for a word, is called an embedding.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>几位朋友要商定一家餐馆。我们用每个人对 {d} 个特征的在意程度来描述这个人。代表一个人或一个词的一组数，叫作嵌入。</translation>
  </message>
  <message>
   <source>From friends to words</source>
   <extracomment>title</extracomment>
   <translation>从朋友到词语</translation>
  </message>
  <message>
   <source>From the dinner to GPT-2</source>
   <extracomment>title</extracomment>
   <translation>从聚餐到 GPT-2</translation>
  </message>
  <message>
   <source>GPT-2 cuts a sentence into {n} tokens, which sit where the friends sat. The arcs show whom “{#9}” listens to. Point at any other word.</source>
   <extracomment>caption</extracomment>
   <translation>GPT-2 把句子切成 {n} 个词元，它们坐在朋友们的位子上。弧线表示“{#9}”在听谁的。请指向任意别的词。</translation>
  </message>
  <message>
   <source>GPT-2 orders dinner</source>
   <extracomment>title</extracomment>
   <translation>GPT-2 点菜</translation>
  </message>
  <message>
   <source>Give each place a pattern</source>
   <extracomment>title</extracomment>
   <translation>给每个位置一个模式</translation>
  </message>
  <message>
   <source>Guests arrive one at a time</source>
   <extracomment>title</extracomment>
   <translation>客人逐个到来</translation>
  </message>
  <message>
   <source>Heads can share one</source>
   <extracomment>title</extracomment>
   <translation>多个头可以共用缓存</translation>
  </message>
  <message>
   <source>Heads that share form a key group. This is grouped-query attention; with one group, multi-query attention.</source>
   <extracomment>notes</extracomment>
   <translation>共用键和值的头组成一个键组。这就是分组查询注意力；只有一组时，称为多查询注意力。</translation>
  </message>
  <message>
   <source>Here “{#10}” gives {weights[#10,#1]:%} to “{#1}”. A friend with no opinion still had to share out all of their attention, and so must a head with nothing to find.</source>
   <extracomment>caption</extracomment>
   <translation>这里“{#10}”把 {weights[#10,#1]:%} 分给了“{#1}”。没有主见的朋友也得把注意力全部分出去，无事可找的头也一样。</translation>
  </message>
  <message>
   <source>How DINOv2 looks at a table</source>
   <extracomment>title</extracomment>
   <translation>DINOv2 怎样看一张餐桌</translation>
  </message>
  <message>
   <source>How T5 finds the word to translate</source>
   <extracomment>title</extracomment>
   <translation>T5 怎样找到要翻译的词</translation>
  </message>
  <message>
   <source>If attention were mutual, the matrix would be its own mirror image across the diagonal.</source>
   <extracomment>notes</extracomment>
   <translation>如果注意力是相互的，这个矩阵就会关于对角线对称。</translation>
  </message>
  <message>
   <source>If you are stuck, ask for a hint. Ask again for a slider to try.</source>
   <extracomment>points</extracomment>
   <translation>卡住了可以看提示。再点一次，会告诉你该试哪个滑块。</translation>
  </message>
  <message>
   <source>Imagine the sentence now reads “savings bank fails”. The embedding of “{#2}” is not touched by this step.</source>
   <extracomment>notes</extracomment>
   <translation>设想句子变成了“银行流水异常”。这一步并没有改动“{#2}”的嵌入。</translation>
  </message>
  <message>
   <source>In a transformer the output does not replace the embedding. It is added to it, and the sum goes on through a feed-forward step.</source>
   <extracomment>answer</extracomment>
   <translation>在 Transformer 中，输出并不取代嵌入，而是加到嵌入上，相加的结果再送入前馈网络。</translation>
  </message>
  <message>
   <source>In the tables, ␣ marks the space that a token starts with.</source>
   <extracomment>notes</extracomment>
   <translation>表中的 ␣ 表示词元开头的空格。</translation>
  </message>
  <message>
   <source>In the window, click an operand to go on backwards: through both layers, down to the embeddings.</source>
   <extracomment>notes</extracomment>
   <translation>在窗口中点击操作数可以继续回溯：穿过两层，直到嵌入。</translation>
  </message>
  <message>
   <source>In this head, “{#3}” gives {weights[#3,#7]:%} to “{key #7}” and {weights[#3,#8]:%} to “{key #8}”. {if weights[#3,#7] &gt; weights[#3,#8] | That is useful too, since it must predict the next word, “{#4}”.}</source>
   <extracomment>caption</extracomment>
   <translation>在这个头中，“{#3}”把 {weights[#3,#7]:%} 分给“{key #7}”，把 {weights[#3,#8]:%} 分给“{key #8}”。{if weights[#3,#7] &gt; weights[#3,#8] | 这也有用，因为它要预测下一个词“{#4}”。}</translation>
  </message>
  <message>
   <source>In this head, “{orders}” gives {weights[orders,Alex]:%} of its weight to “{Alex}”. Nobody told it to: looking at the name made the right dish likelier.</source>
   <extracomment>caption</extracomment>
   <translation>在这个头中，“{orders}”把 {weights[orders,Alex]:%} 的权重给了“{Alex}”。没有人教它这样做：看人名能提高正确菜名的概率。</translation>
  </message>
  <message>
   <source>Is anything lost?</source>
   <extracomment>title</extracomment>
   <translation>有什么损失吗？</translation>
  </message>
  <message>
   <source>Is attention mutual?</source>
   <extracomment>title</extracomment>
   <translation>注意力是相互的吗？</translation>
  </message>
  <message>
   <source>Is the square root just a detail?</source>
   <extracomment>title</extracomment>
   <translation>平方根只是细枝末节吗？</translation>
  </message>
  <message>
   <source>Is your own key your best match?</source>
   <extracomment>title</extracomment>
   <translation>自己的键最匹配吗？</translation>
  </message>
  <message>
   <source>It gives {max probabilities[orders,*]:%} to “{top probabilities[orders,*]}”. The last word was the same, so the difference came through attention.</source>
   <extracomment>answer</extracomment>
   <translation>它给“{top probabilities[orders,*]}”的概率是 {max probabilities[orders,*]:%}。最后一个词没有变，所以差别是通过注意力传来的。</translation>
  </message>
  <message>
   <source>It gives {weights[#8,#3]:%} to “{#3}” and {weights[#8,#2]:%} to “{#2}”. As at dinner, a query met the keys, and softmax turned the scores into weights.</source>
   <extracomment>answer</extracomment>
   <translation>它把 {weights[#8,#3]:%} 分给“{#3}”，把 {weights[#8,#2]:%} 分给“{#2}”。和聚餐时一样：查询与键匹配，softmax 把分数变成权重。</translation>
  </message>
  <message>
   <source>It gives {weights[r2c9,r9c2]:%} to {r9c2}, {weights[r2c9,r14c14]:%} to {r14c14} and {weights[r2c9,r3c9]:%} to the patch below it. {if weights[r2c9,r9c2] &gt; weights[r2c9,r3c9] and weights[r2c9,r14c14] &gt; weights[r2c9,r3c9] | It has found the other apples, across the table.}</source>
   <extracomment>answer</extracomment>
   <translation>它把 {weights[r2c9,r9c2]:%} 分给 {r9c2}，{weights[r2c9,r14c14]:%} 分给 {r14c14}，{weights[r2c9,r3c9]:%} 分给正下方的图块。{if weights[r2c9,r9c2] &gt; weights[r2c9,r3c9] and weights[r2c9,r14c14] &gt; weights[r2c9,r3c9] | 它找到了桌子另一边的苹果。}</translation>
  </message>
  <message>
   <source>It has reached every query, key and trait that had a say. This is backpropagation.</source>
   <extracomment>answer</extracomment>
   <translation>它已传到每个起过作用的查询、键和特征。这就是反向传播。</translation>
  </message>
  <message>
   <source>It is added, which gives R₁. {Emma}’s “{name x[*,spicy]}” goes from {x[Emma,spicy]} to {residual_1[Emma,spicy]}, and what came in is still there in grey.</source>
   <extracomment>answer</extracomment>
   <translation>它被加回信息流，得到 R₁。{Emma} 的“{name x[*,spicy]}”从 {x[Emma,spicy]} 变为 {residual_1[Emma,spicy]}，原来的输入（灰色）仍然保留。</translation>
  </message>
  <message>
   <source>It learns</source>
   <extracomment>title</extracomment>
   <translation>开始学习</translation>
  </message>
  <message>
   <source>It looks most at “{top weights[#3,*]}”, with {max weights[#3,*]:%}. {if weights[#3,#8] &gt; weights[#3,#7] | Its query found the key with the same meaning, wherever that stood.}</source>
   <extracomment>answer</extracomment>
   <translation>它最关注“{top weights[#3,*]}”，占 {max weights[#3,*]:%}。{if weights[#3,#8] &gt; weights[#3,#7] | 它的查询找到了意思相同的键，不管这个键在什么位置。}</translation>
  </message>
  <message>
   <source>It needs the causal mask</source>
   <extracomment>title</extracomment>
   <translation>缓存离不开因果掩码</translation>
  </message>
  <message>
   <source>It writes</source>
   <extracomment>title</extracomment>
   <translation>开始生成</translation>
  </message>
  <message>
   <source>Its goal is the next word of a text, and it has billions of sliders. The loop is the same: loss, gradients, a small step.</source>
   <extracomment>caption</extracomment>
   <translation>它的目标是文本的下一个词，滑块则有几十亿个。循环是一样的：算损失，求梯度，走一小步。</translation>
  </message>
  <message>
   <source>Join the outputs, then mix them</source>
   <extracomment>title</extracomment>
   <translation>先拼接输出，再混合</translation>
  </message>
  <message>
   <source>Keys and values are made the same way</source>
   <extracomment>title</extracomment>
   <translation>键和值也是这样算的</translation>
  </message>
  <message>
   <source>Keys say what each friend knows about, and decide who is heard. Values are the details that get passed on.</source>
   <extracomment>caption</extracomment>
   <translation>键表示每位朋友了解什么，决定谁的话有人听。值则是传递出去的具体信息。</translation>
  </message>
  <message>
   <source>Keys turn too, and a score is the dot product of the turned arrows. {Emma} gives {Alex} {weights[Emma,Alex]:%} and {Sam} {weights[Emma,Sam]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>键也会旋转，分数是旋转后箭头的点积。{Emma} 分给 {Alex} {weights[Emma,Alex]:%}，分给 {Sam} {weights[Emma,Sam]:%}。</translation>
  </message>
  <message>
   <source>Layer after layer</source>
   <extracomment>title</extracomment>
   <translation>一层接一层</translation>
  </message>
  <message>
   <source>Leave out biases and norms.</source>
   <extracomment>points</extracomment>
   <translation>不计偏置和归一化。</translation>
  </message>
  <message>
   <source>Let the class call out each word before the click. A chat model does just this, but draws among the likely words by chance.</source>
   <extracomment>notes</extracomment>
   <translation>每次点击之前，让大家先说出下一个词。聊天模型也是这样做的，只是会从可能的词中随机采样。</translation>
  </message>
  <message>
   <source>Let them fail with two heads that are alike before giving the hint.</source>
   <extracomment>notes</extracomment>
   <translation>先让学生用两个相同的头试一试，失败后再给提示。</translation>
  </message>
  <message>
   <source>Let them try other sliders too. Any balance that they find is a coincidence, which the next move undoes.</source>
   <extracomment>notes</extracomment>
   <translation>也让学生试试别的滑块。找到的任何平衡都只是巧合，再动一下就没了。</translation>
  </message>
  <message>
   <source>Let {Daniel} speak after {Alex} and {Emma}. {Daniel}’s ratings of “{name x[*,spicy]}” and “{name x[*,fast]}” are about to change. Whose output will change?</source>
   <extracomment>caption</extracomment>
   <translation>让 {Daniel} 在 {Alex} 和 {Emma} 之后发言。{Daniel} 给“{name x[*,spicy]}”和“{name x[*,fast]}”的打分即将改变。谁的输出会变？</translation>
  </message>
  <message>
   <source>Let {Daniel} speak first, then {Emma}, then {Alex}. {if mask = causal | The mask stays in place, so | With no causal mask,} {Daniel} keeps {weights[Daniel,Daniel]:%} and {Emma} gives {Daniel} {weights[Emma,Daniel]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>让 {Daniel} 先说，然后是 {Emma}，最后是 {Alex}。{if mask = causal | 掩码位置不变，所以 | 没有因果掩码，所以} {Daniel} 留给自己 {weights[Daniel,Daniel]:%}，{Emma} 分给 {Daniel} {weights[Emma,Daniel]:%}。</translation>
  </message>
  <message>
   <source>Like finds like</source>
   <extracomment>title</extracomment>
   <translation>物以类聚</translation>
  </message>
  <message>
   <source>Listen round the table</source>
   <extracomment>title</extracomment>
   <translation>绕着桌子听</translation>
  </message>
  <message>
   <source>Listening is half the job</source>
   <extracomment>title</extracomment>
   <translation>倾听只是一半</translation>
  </message>
  <message>
   <source>Looking up one value survives a change of length, and balancing two does not. The averaging is better left to $W_O$.</source>
   <extracomment>answer</extracomment>
   <translation>取出单个值不怕长度变化，平衡两个值则不然。取平均最好交给 $W_O$。</translation>
  </message>
  <message>
   <source>Make queries, keys and values. Match queries with keys. Share out attention with softmax. Blend the values.</source>
   <extracomment>caption</extracomment>
   <translation>生成查询、键和值。用查询匹配键。用 softmax 分配注意力。把值混合起来。</translation>
  </message>
  <message>
   <source>Many conversations at once</source>
   <extracomment>title</extracomment>
   <translation>多场对话同时进行</translation>
  </message>
  <message>
   <source>Many expect none. Ask what e to the power of zero is. A zero score is an ordinary score, and would even win against negative ones. Only the key matrix has changed, so {Alex}’s value is whole, and is passed on with that share.</source>
   <extracomment>notes</extracomment>
   <translation>很多人以为一点也得不到。问问大家 e 的 0 次方是多少。零分是普通的分数，遇上负分还能获胜。这里只改了键矩阵，所以 {Alex} 的值完好无损，并按这个份额传递出去。</translation>
  </message>
  <message>
   <source>Many heads give the end marker much weight. A row must add up to one even when a head finds nothing it wants, and every text has this marker, so the spare weight rests there.</source>
   <extracomment>story, heads</extracomment>
   <translation>许多头都给结束标记很大的权重。即使一个头没找到想要的内容，每行之和也必须为 1；而每段文本都有这个标记，多余的权重就落在了那里。</translation>
  </message>
  <message>
   <source>Many heads give the first token much weight. A row must add up to one even when a head finds nothing it wants, and every token can see the first, so the spare weight rests there.</source>
   <extracomment>story, heads</extracomment>
   <translation>许多头都给第一个词元很大的权重。即使一个头没找到想要的内容，每行之和也必须为 1；而每个词元都能看到第一个词元，多余的权重就落在了那里。</translation>
  </message>
  <message>
   <source>Many will say that the output replaces the person. It does not. The last two numbers of each profile are votes, and start at zero.</source>
   <extracomment>notes</extracomment>
   <translation>很多人会说输出取代了这个人，其实不然。每份画像的最后两个数是票数，初始为零。</translation>
  </message>
  <message>
   <source>Many will try a query halfway between the two keys first. Ask why it leans to one side.</source>
   <extracomment>notes</extracomment>
   <translation>很多人会先试两个键正中间的查询。问问大家：它为什么偏向一边？</translation>
  </message>
  <message>
   <source>Mend it with two heads</source>
   <extracomment>title</extracomment>
   <translation>用两个头来补救</translation>
  </message>
  <message>
   <source>More guests need no more parameters. The cache grows with their number, and the work on scores with its square.</source>
   <extracomment>answer</extracomment>
   <translation>客人增多，参数不必增加。缓存随人数线性增长，分数的计算量随人数的平方增长。</translation>
  </message>
  <message>
   <source>Most of the layer is its feed-forward step, and none of its parameters depends on the number of tokens.</source>
   <extracomment>answer</extracomment>
   <translation>一层的大部分参数在前馈网络中，而且参数量与词元数无关。</translation>
  </message>
  <message>
   <source>Multiplying pairs and adding is a dot product. {Emma}’s query is {q[Emma,street-stall]} for {name q[*,street-stall]} and {q[Emma,upscale]} for {name q[*,upscale]}.</source>
   <extracomment>answer</extracomment>
   <translation>逐对相乘再相加，就是点积。{Emma} 的查询中，“{name q[*,street-stall]}”为 {q[Emma,street-stall]}，“{name q[*,upscale]}”为 {q[Emma,upscale]}。</translation>
  </message>
  <message>
   <source>Must you listen most to yourself?</source>
   <extracomment>title</extracomment>
   <translation>一定最听自己的吗？</translation>
  </message>
  <message>
   <source>Neither head sees the other’s weights. Each blends its own values and gives its own output.</source>
   <extracomment>notes</extracomment>
   <translation>两个头都看不到对方的权重，各自混合自己的值，给出自己的输出。</translation>
  </message>
  <message>
   <source>No background is needed beyond multiplying and adding. Take a show of hands before the click. We follow {Emma} from start to finish.</source>
   <extracomment>notes</extracomment>
   <translation>只要会乘法和加法就能听懂。点击之前先请大家举手表决。我们从头到尾都跟着 {Emma} 看。</translation>
  </message>
  <message>
   <source>Nobody is more like {Emma} than {Emma}. Does that earn the largest share of {Emma}’s attention?</source>
   <extracomment>caption</extracomment>
   <translation>没有人比 {Emma} 更像 {Emma}。那么 {Emma} 会把最多的注意力留给自己吗？</translation>
  </message>
  <message>
   <source>Nobody sets a real model’s matrices by hand. We only say what should come out.</source>
   <extracomment>notes</extracomment>
   <translation>真实模型的矩阵不是人手动设定的。我们只规定应该得到什么结果。</translation>
  </message>
  <message>
   <source>Nobody tells a real model who should attend to whom. Attention finds its job because that helps to predict. The example tiny-gpt shows it.</source>
   <extracomment>notes</extracomment>
   <translation>没有人告诉真实模型谁该关注谁。注意力之所以找到自己的用处，是因为这有助于预测。示例 tiny-gpt 演示了这一点。</translation>
  </message>
  <message>
   <source>Nobody’s traits changed: only the matrices did. The curve flattens because the pushes fade near the goal.</source>
   <extracomment>notes</extracomment>
   <translation>谁的特征都没有变，变的只是矩阵。接近目标时推力减弱，所以曲线趋于平缓。</translation>
  </message>
  <message>
   <source>Nothing here is special to pictures. A query of {d_k} numbers met every key, and softmax turned the scores into weights.</source>
   <extracomment>caption</extracomment>
   <translation>这里没有任何专为图片设计的东西。含 {d_k} 个数的查询与每个键匹配，softmax 把分数变成权重。</translation>
  </message>
  <message>
   <source>Nothing new makes these weights. {#8} scores every key that it may see, and softmax turns the scores into shares.</source>
   <extracomment>caption</extracomment>
   <translation>这些权重的算法没有任何新东西。{#8} 给它能看到的每个键打分，softmax 再把分数变成份额。</translation>
  </message>
  <message>
   <source>Nothing to ask</source>
   <extracomment>title</extracomment>
   <translation>无事可问</translation>
  </message>
  <message>
   <source>Now a cup asks. It gives {weights[r8c8,r2c14]:%} to the cup at {r2c14}, where an even share would be one in {m}. Try a pizza.</source>
   <extracomment>caption</extracomment>
   <translation>现在由杯子发问。它把 {weights[r8c8,r2c14]:%} 分给 {r2c14} 处的杯子，而平均分配时只有 1/{m}。再试试比萨。</translation>
  </message>
  <message>
   <source>Now both read the same keys and values, with queries of their own. {Sam} hears {top weights[Sam,*]@1} most in one, and {top weights[Sam,*]@2} in the other.</source>
   <extracomment>caption</extracomment>
   <translation>现在两个头读取相同的键和值，但各用自己的查询。{Sam} 在一个头中最听 {top weights[Sam,*]@1} 的，在另一个头中最听 {top weights[Sam,*]@2} 的。</translation>
  </message>
  <message>
   <source>Now four heads share each key group. How large is the cache?</source>
   <extracomment>caption</extracomment>
   <translation>现在每四个头共用一个键组。缓存有多大？</translation>
  </message>
  <message>
   <source>Now make the keys wide</source>
   <extracomment>title</extracomment>
   <translation>现在提高键的维度</translation>
  </message>
  <message>
   <source>Now make {Emma}’s output the average of {Alex}’s value and {Daniel}’s. Their keys differ in length.</source>
   <extracomment>caption</extracomment>
   <translation>现在让 {Emma} 的输出等于 {Alex} 和 {Daniel} 的值的平均。两人的键长度不同。</translation>
  </message>
  <message>
   <source>Now suppose the friends speak in turn, as a language model writes: one word at a time. Nobody can hear what has not been said. Which ribbons must go?</source>
   <extracomment>caption</extracomment>
   <translation>现在假设朋友们轮流发言，就像语言模型逐词生成那样。还没说出的话谁也听不到。哪些彩带必须去掉？</translation>
  </message>
  <message>
   <source>Now the twins differ</source>
   <extracomment>title</extracomment>
   <translation>现在双胞胎有区别了</translation>
  </message>
  <message>
   <source>Now “{#8}” asks {if mask = causal | the tokens before it | the sentence}. Apart from the first token, which will it listen to most?</source>
   <extracomment>caption</extracomment>
   <translation>现在“{#8}”向{if mask = causal | 它前面的词元 | 整个句子}发问。除了第一个词元，它会最听谁的？</translation>
  </message>
  <message>
   <source>On average over many random queries, unscaled softmax saturates as keys get wider. Scaled softmax hardly changes.</source>
   <extracomment>caption</extracomment>
   <translation>对大量随机查询取平均：随着键的维度升高，未缩放的 softmax 趋于饱和，缩放后的则几乎不变。</translation>
  </message>
  <message>
   <source>On mood, {Emma} listens most to {top weights[Emma,*]}, with a weight of {max weights[Emma,*]:%}.</source>
   <extracomment>answer</extracomment>
   <translation>在气氛上，{Emma} 最听 {top weights[Emma,*]} 的，权重为 {max weights[Emma,*]:%}。</translation>
  </message>
  <message>
   <source>On price, {Emma} listens most to {top weights[Emma,*]}, with a weight of {max weights[Emma,*]:%}.</source>
   <extracomment>answer</extracomment>
   <translation>在价格上，{Emma} 最听 {top weights[Emma,*]} 的，权重为 {max weights[Emma,*]:%}。</translation>
  </message>
  <message>
   <source>On {name v[*,water]}, the first has {output[#2,water]:2} and the second {output[#4,water]:2}. {if mask = none and q[#2,asks-water] = q[#4,asks-water] and q[#2,asks-finance] = q[#4,asks-finance] | The same query among the same keys always gives the same output. | Only a difference in their queries, or a mask, can tell them apart.}</source>
   <extracomment>answer</extracomment>
   <translation>在“{name v[*,water]}”上，第一个是 {output[#2,water]:2}，第二个是 {output[#4,water]:2}。{if mask = none and q[#2,asks-water] = q[#4,asks-water] and q[#2,asks-finance] = q[#4,asks-finance] | 相同的查询遇到相同的键，输出总是相同。 | 只有查询不同或者加上掩码，才能区分它们。}</translation>
  </message>
  <message>
   <source>One decoder makes a query Q: what do I crave? One makes a key K: what do I know about? One makes a value V: what details can I pass on?</source>
   <extracomment>caption</extracomment>
   <translation>一个解码器生成查询 Q：我想吃什么？一个生成键 K：我了解什么？一个生成值 V：我能分享哪些信息？</translation>
  </message>
  <message>
   <source>One decoder makes a query Q: what do I want? One makes a key K: what do I know about? One makes a value V: what details can I pass on?</source>
   <extracomment>caption, with no word of a meal</extracomment>
   <translation>一个解码器生成查询 Q：我想要什么？一个生成键 K：我了解什么？一个生成值 V：我能分享哪些信息？</translation>
  </message>
  <message>
   <source>One friend shouts</source>
   <extracomment>title</extracomment>
   <translation>一位朋友大喊</translation>
  </message>
  <message>
   <source>One head for price, one for mood</source>
   <extracomment>title</extracomment>
   <translation>一个头管价格，一个头管气氛</translation>
  </message>
  <message>
   <source>One head was built to read the traits about price, and the other those about mood. Each shares out its own portion of attention.</source>
   <extracomment>story, heads</extracomment>
   <translation>一个头专门读取与价格有关的特征，另一个读取与气氛有关的特征。每个头各自分配一份注意力。</translation>
  </message>
  <message>
   <source>One pass through the whole layer</source>
   <extracomment>title</extracomment>
   <translation>完整走过一层</translation>
  </message>
  <message>
   <source>One person’s craving against one person’s knowledge is a dot product: large when the two arrows are long and point the same way. K is turned on its side so that one product scores every pair.</source>
   <extracomment>story, page:scores</extracomment>
   <translation>一个人的需求与一个人的见识做点积：两个箭头越长、方向越一致，点积就越大。把 K 转置，一次矩阵乘法就能给每一对打分。</translation>
  </message>
  <message>
   <source>One profile is read three ways: for what the person craves, for what kind of place they know, and for what they can tell the others. The first two are kept apart on purpose: wanting something is not knowing where to get it.</source>
   <extracomment>story, page:decoders</extracomment>
   <translation>同一份画像有三种读法：这个人想吃什么，了解哪类餐馆，能告诉别人什么。前两者是有意分开的：想吃，不等于知道去哪儿吃。</translation>
  </message>
  <message>
   <source>One query, one key, one value and one row of {m} weights. {Sam} listens most to {top weights[Sam,*]}.</source>
   <extracomment>answer</extracomment>
   <translation>一个查询、一个键、一个值，以及一行共 {m} 个权重。{Sam} 最听 {top weights[Sam,*]} 的。</translation>
  </message>
  <message>
   <source>One score has to be far above both of the others. Which way does {Alex}’s key point, and does length matter?</source>
   <extracomment>hint</extracomment>
   <translation>必须有一个分数远高于另外两个。{Alex} 的键指向哪里？长度有影响吗？</translation>
  </message>
  <message>
   <source>One sentence does not prove that this head resolves pronouns. Open the model and try others. The first token’s share is explained later.</source>
   <extracomment>notes</extracomment>
   <translation>一个句子不足以证明这个头在做指代消解。可以打开模型试试别的句子。第一个词元的份额稍后再解释。</translation>
  </message>
  <message>
   <source>One step downhill</source>
   <extracomment>title</extracomment>
   <translation>向下走一步</translation>
  </message>
  <message>
   <source>One text asks another</source>
   <extracomment>title</extracomment>
   <translation>一段文本问另一段</translation>
  </message>
  <message>
   <source>One word, two meanings</source>
   <extracomment>title</extracomment>
   <translation>一词两义</translation>
  </message>
  <message>
   <source>Only a key changes here. Ask which of {Daniel}’s own sliders it would take to do the same.</source>
   <extracomment>notes</extracomment>
   <translation>这里只改变了一个键。问问大家：要达到同样的效果，该调 {Daniel} 自己的哪个滑块？</translation>
  </message>
  <message>
   <source>Only the gaps matter: a lead of one point in scaled score multiplies a share by e. Rounded shares may not add up exactly; the true ones do.</source>
   <extracomment>notes</extracomment>
   <translation>起作用的只是分差：缩放分数每领先 1 分，份额就是对方的 e 倍。舍入后的份额之和可能不恰好为 1，精确值之和则一定是。</translation>
  </message>
  <message>
   <source>Only the last row still agrees. This is why a model that reads both ways, such as BERT, has no cache.</source>
   <extracomment>notes</extracomment>
   <translation>只有最后一行仍然一致。所以 BERT 这类双向模型没有缓存。</translation>
  </message>
  <message>
   <source>Only {Sam}’s own key and value, and {Sam}’s row of weights. What the others left stays as it is.</source>
   <extracomment>answer</extracomment>
   <translation>只有 {Sam} 自己的键和值，以及 {Sam} 那一行权重。别人留下的都保持不变。</translation>
  </message>
  <message>
   <source>Patches take the place of words</source>
   <extracomment>title</extracomment>
   <translation>图块取代了词</translation>
  </message>
  <message>
   <source>People</source>
   <extracomment>story, tokens</extracomment>
   <translation>人物</translation>
  </message>
  <message>
   <source>People and restaurants are separate groups, each with traits of its own. The people ask, and the restaurants answer.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>人和餐馆是两组对象，各有各的特征。人发问，餐馆回答。</translation>
  </message>
  <message>
   <source>People ask restaurants</source>
   <extracomment>title</extracomment>
   <translation>人问餐馆</translation>
  </message>
  <message>
   <source>People supply the queries</source>
   <extracomment>title</extracomment>
   <translation>人提供查询</translation>
  </message>
  <message>
   <source>Pictures of “what a model attends to” show this matrix. A wide gap between the best score and the rest makes attention sharp.</source>
   <extracomment>notes</extracomment>
   <translation>常见的“模型在关注什么”的图，画的就是这个矩阵。最高分领先越多，注意力就越集中。</translation>
  </message>
  <message>
   <source>Price is one question, and mood is another. The best friend to ask about one may be the wrong friend for the other.</source>
   <extracomment>caption</extracomment>
   <translation>价格是一个问题，气氛是另一个问题。最适合请教前者的朋友，未必适合请教后者。</translation>
  </message>
  <message>
   <source>Queries Q meet keys K to give scores S. Softmax turns those into weights A, which blend the values V. Now test your intuition.</source>
   <extracomment>caption</extracomment>
   <translation>查询 Q 与键 K 匹配，得到分数 S。Softmax 把分数变成权重 A，再用权重混合值 V。现在来检验你的直觉。</translation>
  </message>
  <message>
   <source>Queries and keys are arrows. {Alex}’s key scores {scores[Emma,Alex]} with {Emma}’s query. Will {Emma}’s own key score higher or lower?</source>
   <extracomment>caption</extracomment>
   <translation>查询和键都是箭头。对 {Emma} 的查询，{Alex} 的键得分为 {scores[Emma,Alex]}。{Emma} 自己的键得分会更高还是更低？</translation>
  </message>
  <message>
   <source>Queries and keys have the same width because they will be matched. Values are never matched, so they can have any width. If someone’s query and key look alike, that is a coincidence of the numbers.</source>
   <extracomment>notes</extracomment>
   <translation>查询和键要相互匹配，所以维度相同。值不参与匹配，维度可以任意。如果某人的查询和键看起来很像，那只是数字上的巧合。</translation>
  </message>
  <message>
   <source>Queries and keys set the weights, for each listener apart. Values supply the content. Masks, positions and scaling each have a job to do.</source>
   <extracomment>caption</extracomment>
   <translation>查询和键决定权重，每位听者各算各的。值提供内容。掩码、位置编码和缩放各有其用。</translation>
  </message>
  <message>
   <source>Queries and keys with more entries give bigger scores, and big scores would make everyone listen to one friend only. Dividing by the square root of the key’s width keeps softmax from turning too sharp.</source>
   <extracomment>story, page:scores/scaling</extracomment>
   <translation>查询和键的维度越高，分数就越大，而过大的分数会让每个人只听一位朋友的。除以键维度的平方根，softmax 就不会过于尖锐。</translation>
  </message>
  <message>
   <source>Read each profile three ways, match cravings with knowledge, share out attention, and blend. The result is what each person has learned from the table, not the restaurant that suits them best.</source>
   <extracomment>story, page:full-picture</extracomment>
   <translation>用三种方式读画像，把需求与见识相匹配，分配注意力，再混合。结果是每个人从这一桌听到的信息，而不是最适合自己的餐馆。</translation>
  </message>
  <message>
   <source>Read {Emma}’s numbers aloud: a high one means “this matters to me”. Attention knows nothing else about a person.</source>
   <extracomment>notes</extracomment>
   <translation>把 {Emma} 的各个数念出来：数大表示“我很在意这一点”。除此之外，注意力对这个人一无所知。</translation>
  </message>
  <message>
   <source>Restaurants</source>
   <extracomment>story, context_tokens</extracomment>
   <translation>餐馆</translation>
  </message>
  <message>
   <source>Restaurants have profiles too</source>
   <extracomment>title</extracomment>
   <translation>餐馆也有画像</translation>
  </message>
  <message>
   <source>Restaurants supply the keys</source>
   <extracomment>title</extracomment>
   <translation>餐馆提供键</translation>
  </message>
  <message>
   <source>Restaurants supply the values too</source>
   <extracomment>title</extracomment>
   <translation>值也由餐馆提供</translation>
  </message>
  <message>
   <source>Reveal one row per click. The matrix need not be square, and its diagonal means nothing. Each row still shares out one portion.</source>
   <extracomment>notes</extracomment>
   <translation>每点击一次揭晓一行。矩阵不必是方阵，对角线也没有特殊含义。每一行分配的仍是一整份注意力。</translation>
  </message>
  <message>
   <source>Reveal one row per click. Under a causal mask, the first speaker has only one choice. The last hears everyone, so that row is the same as without a mask.</source>
   <extracomment>notes</extracomment>
   <translation>每点击一次揭晓一行。在因果掩码下，第一个发言的人别无选择。最后一个能听到所有人，所以那一行与不加掩码时相同。</translation>
  </message>
  <message>
   <source>RoPE stands for rotary position embedding. Each pair of columns has its own speed, as the hands of a clock do. Keys turn alike, and values do not turn. Real models use a larger base, so their last pairs barely move.</source>
   <extracomment>notes</extracomment>
   <translation>RoPE 即旋转位置编码。每一对列都有自己的转速，就像钟表的指针。键同样旋转，值不旋转。真实模型的基数更大，所以最后几对几乎不动。</translation>
  </message>
  <message>
   <source>Say who should listen to whom</source>
   <extracomment>title</extracomment>
   <translation>规定谁该听谁的</translation>
  </message>
  <message>
   <source>Scale the scores</source>
   <extracomment>title</extracomment>
   <translation>缩放分数</translation>
  </message>
  <message>
   <source>Scores against the new key can change, but a causal mask leaves them out for earlier speakers. This is why a model can keep the keys and values of earlier words as it writes, and why training can predict every next word at once without cheating.</source>
   <extracomment>notes</extracomment>
   <translation>与新键的分数可能改变，但对先发言的人，因果掩码会排除这些分数。正因如此，模型生成时可以保留前面各词的键和值，训练时也可以同时预测每个位置的下一个词而不作弊。</translation>
  </message>
  <message>
   <source>Setting them side by side is called concatenation, and the last matrix is the output matrix. Its first column takes {w_o[#1,#1]:1} of {name v[*,cheap-tips]@1} and {w_o[#3,#1]:1} of {name v[*,quiet-tips]@2}. Ask the room what place those tips describe, and then read the second column.</source>
   <extracomment>notes</extracomment>
   <translation>并排放置叫作拼接，最后的矩阵叫作输出矩阵。它的第一列取 {w_o[#1,#1]:1} 份“{name v[*,cheap-tips]@1}”和 {w_o[#3,#1]:1} 份“{name v[*,quiet-tips]@2}”。问问大家这些建议描述的是什么样的店，再读第二列。</translation>
  </message>
  <message>
   <source>Share this lesson as a web page. Lesson › Mark Answers turns the files that come back into a table of marks.</source>
   <extracomment>notes</extracomment>
   <translation>把本课程分享为网页。“课程 › 批改答案”可以把收回的文件汇总成成绩表。</translation>
  </message>
  <message>
   <source>Six things people get wrong</source>
   <extracomment>title</extracomment>
   <translation>六个常见误解</translation>
  </message>
  <message>
   <source>So far we did, by hand. With ours, {Emma} listens most to {top weights[Emma,*]}. What if we wanted something else?</source>
   <extracomment>caption</extracomment>
   <translation>到目前为止，是我们手动选的。用这些矩阵，{Emma} 最听 {top weights[Emma,*]} 的。如果我们想要别的结果呢？</translation>
  </message>
  <message>
   <source>So the loss never reaches zero. The best that a model can do there is to share the probability among the three friends or dishes.</source>
   <extracomment>notes</extracomment>
   <translation>所以损失永远到不了零。在这些位置，模型最多只能把概率分给三位朋友或三道菜。</translation>
  </message>
  <message>
   <source>So we first raise the number e to each score, which turns {scaled[Emma,Daniel]} into {exp[Emma,Daniel]}. The results are positive, and keep their order.</source>
   <extracomment>answer</extracomment>
   <translation>所以先以 e 为底对每个分数取指数，{scaled[Emma,Daniel]} 就变成了 {exp[Emma,Daniel]}。结果都是正数，且大小顺序不变。</translation>
  </message>
  <message>
   <source>So what do they choose?</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>那么，到底选什么？</translation>
  </message>
  <message>
   <source>So where do they eat?</source>
   <extracomment>title</extracomment>
   <translation>那么，到底去哪儿吃？</translation>
  </message>
  <message>
   <source>Softmax responds to gaps, and a gap of five already means a ratio of about 150 to one.</source>
   <extracomment>notes</extracomment>
   <translation>Softmax 看的是分差，相差 5 就意味着约 150 比 1。</translation>
  </message>
  <message>
   <source>Softmax: share out attention</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>Softmax：分配注意力</translation>
  </message>
  <message>
   <source>Softmax: share out one portion</source>
   <extracomment>title</extracomment>
   <translation>Softmax：分配一份注意力</translation>
  </message>
  <message>
   <source>Some models pair neighbouring columns, and others the two halves of a row. The scores differ, but moving along changes them in neither case.</source>
   <extracomment>caption</extracomment>
   <translation>有的模型把相邻两列配对，有的把一行的前后两半配对。两者分数不同，但整体挪座位都不会改变分数。</translation>
  </message>
  <message>
   <source>Speaking in turn</source>
   <extracomment>title</extracomment>
   <translation>轮流发言</translation>
  </message>
  <message>
   <source>Start with narrow keys</source>
   <extracomment>title</extracomment>
   <translation>从低维的键开始</translation>
  </message>
  <message>
   <source>Step after step, the ribbons swing and the loss falls. {Emma} now gives {Daniel} {weights[Emma,Daniel]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>一步接一步，彩带在变，损失在降。现在 {Emma} 分给 {Daniel} {weights[Emma,Daniel]:%}。</translation>
  </message>
  <message>
   <source>Suppose “{name x[*,cozy]}” counted against a key. Then {Daniel}’s scaled score is {scaled[Emma,Daniel]}. A score can be below zero, but a share of attention cannot.</source>
   <extracomment>caption</extracomment>
   <translation>假设“{name x[*,cozy]}”在键里是减分项，那么 {Daniel} 的缩放分数就是 {scaled[Emma,Daniel]}。分数可以为负，注意力的份额却不能。</translation>
  </message>
  <message>
   <source>T is the target. The loss is large when a weight that we want is small. Rows without diamonds are free. The dashed line is the least that this loss can be.</source>
   <extracomment>notes</extracomment>
   <translation>T 是目标值。我们想要的权重越小，损失就越大。没有菱形的行不受约束。虚线是这个损失可能达到的最小值。</translation>
  </message>
  <message>
   <source>T5 does not divide its scores; its matrices learnt to keep them in range.</source>
   <extracomment>story, page:scores/scaling</extracomment>
   <translation>T5 不缩放分数；它的矩阵已学会把分数控制在合适的范围内。</translation>
  </message>
  <message>
   <source>T5 has read the English and written the French. The queries come from the French, and the keys and values from the English. Point at a French word.</source>
   <extracomment>caption</extracomment>
   <translation>T5 读了英文，写出了法文。查询来自法文，键和值来自英文。请指向一个法文词。</translation>
  </message>
  <message>
   <source>Take a vote. Nothing in a query or a key says where anyone sits.</source>
   <extracomment>notes</extracomment>
   <translation>请大家表决。查询和键里都没有谁坐哪儿的信息。</translation>
  </message>
  <message>
   <source>That is added too</source>
   <extracomment>title</extracomment>
   <translation>这部分也加回去</translation>
  </message>
  <message>
   <source>The bars around a matrix mean its number of entries. Give a minute for it. Then ask which of the three would change if a fifth guest came.</source>
   <extracomment>notes</extracomment>
   <translation>矩阵两侧的竖线表示其元素个数。给大家一分钟，然后问：如果来了第五位客人，三项中哪些会变？</translation>
  </message>
  <message>
   <source>The blame ends up on the matrices. Each arrow points the way that lowers the loss, and a longer arrow is a harder push.</source>
   <extracomment>caption</extracomment>
   <translation>责任最终落到矩阵上。每个箭头都指向使损失下降的方向，箭头越长，推力越大。</translation>
  </message>
  <message>
   <source>The blame runs backwards</source>
   <extracomment>title</extracomment>
   <translation>反向追溯责任</translation>
  </message>
  <message>
   <source>The cache of a large model</source>
   <extracomment>title</extracomment>
   <translation>大模型的缓存</translation>
  </message>
  <message>
   <source>The cache stops growing. In a deep model, news from further back still arrives through the layers.</source>
   <extracomment>notes</extracomment>
   <translation>缓存不再增长。在深层模型中，更早的消息仍能逐层传过来。</translation>
  </message>
  <message>
   <source>The causal mask is the reason. A key depends only on its own token and those before it, in every layer.</source>
   <extracomment>notes</extracomment>
   <translation>原因就在因果掩码。在每一层中，键都只取决于自己的词元和它之前的词元。</translation>
  </message>
  <message>
   <source>The chart averages the largest weight over random queries and keys. A saturated softmax hardly responds to small changes, so a model learns slowly. The example “why-scale” goes through this.</source>
   <extracomment>notes</extracomment>
   <translation>图中是随机查询和键下最大权重的平均值。饱和的 softmax 对微小变化几乎没有反应，模型就学得很慢。示例“why-scale”对此有详细讲解。</translation>
  </message>
  <message>
   <source>The coloured words are what it writes. The grid shows where the last word looks, for each head of each layer. Tell the class to watch the column under the name, and click.</source>
   <extracomment>notes</extracomment>
   <translation>彩色的词是它生成的。网格显示最后一个词在每层的每个头中看向哪里。请大家盯住人名下面的那一列，然后点击。</translation>
  </message>
  <message>
   <source>The diagonal holds the attention that each person keeps. {if weights[Alex,Alex]:% &gt; 50% and weights[Daniel,Daniel]:% &gt; 50% | The other rows make a strong diagonal look like a rule.} Part of {Alex}’s row stays covered for the next question.</source>
   <extracomment>notes</extracomment>
   <translation>对角线上是每个人留给自己的注意力。{if weights[Alex,Alex]:% &gt; 50% and weights[Daniel,Daniel]:% &gt; 50% | 其他几行容易让人以为对角线必然很大。}{Alex} 那一行先遮住一部分，留给下一个问题。</translation>
  </message>
  <message>
   <source>The diamonds are our goal for {Emma}: drag one to change it. The loss L is one number for how far we are: now {sum loss}.</source>
   <extracomment>caption</extracomment>
   <translation>菱形是我们为 {Emma} 设定的目标，拖动即可修改。损失 L 用一个数表示离目标有多远：现在是 {sum loss}。</translation>
  </message>
  <message>
   <source>The dinner had one conversation. This layer holds {heads} side by side, each with its own queries, keys and values.</source>
   <extracomment>caption</extracomment>
   <translation>聚餐时只有一场对话。这一层同时进行 {heads} 场，各有自己的查询、键和值。</translation>
  </message>
  <message>
   <source>The exponential of minus infinity is zero. A score of zero would not do: its exponential is one.</source>
   <extracomment>notes</extracomment>
   <translation>负无穷的指数是 0。把分数设为 0 可不行：它的指数是 1。</translation>
  </message>
  <message>
   <source>The feed-forward step goes up to its hidden units and back.</source>
   <extracomment>points</extracomment>
   <translation>前馈网络先升维到隐藏单元，再降维回来。</translation>
  </message>
  <message>
   <source>The feed-forward step reads N₂, the rescaled stream. Each hidden unit U sums its wires and a bias. Only what is above zero passes. Which will?</source>
   <extracomment>caption</extracomment>
   <translation>前馈网络读取 N₂，即归一化后的信息流。每个隐藏单元 U 把各条连线与偏置相加，只有大于零的才能通过。哪些能通过？</translation>
  </message>
  <message>
   <source>The feed-forward steps still learn which words tend to follow which. No amount of training can carry the name to the last word.</source>
   <extracomment>notes</extracomment>
   <translation>前馈网络仍能学到哪些词常跟在哪些词后面。但无论训练多久，都无法把人名传到最后一个词。</translation>
  </message>
  <message>
   <source>The first click shrinks them, and the second joins them.</source>
   <extracomment>notes, with no word of a meal</extracomment>
   <translation>第一次点击缩短箭头，第二次把它们接起来。</translation>
  </message>
  <message>
   <source>The first click shrinks them, and the second joins them. Readers of the article “Attention Is Just Deciding Where To Eat” will find that its outputs differ a little from those of its own numbers; the manual’s page on the examples says why.</source>
   <extracomment>notes</extracomment>
   <translation>第一次点击缩短箭头，第二次把它们接起来。读过“Attention Is Just Deciding Where To Eat”一文的人会发现，文中的输出与按其数据算出的结果略有出入；原因见手册中介绍示例的一页。</translation>
  </message>
  <message>
   <source>The first layer draws conclusions, and the second can talk about them. A large model has dozens, all adding to one stream.</source>
   <extracomment>notes</extracomment>
   <translation>第一层得出结论，第二层就可以讨论这些结论。大模型有几十层，都往同一条信息流上累加。</translation>
  </message>
  <message>
   <source>The first part of the query was built to match any noun, and the second to break the tie.</source>
   <extracomment>notes</extracomment>
   <translation>查询的第一个分量用来匹配任何名词，第二个分量用来打破平局。</translation>
  </message>
  <message>
   <source>The first transformer added a pattern for each seat to the profile. Do the scores survive the same move?</source>
   <extracomment>caption</extracomment>
   <translation>最初的 Transformer 是把每个座位的模式加到画像上。同样挪座位，分数还能不变吗？</translation>
  </message>
  <message>
   <source>The first unit needs two traits at once. {Emma} brings the one, and only attention brings the other.</source>
   <extracomment>notes</extracomment>
   <translation>第一个单元需要两个特征同时具备。{Emma} 自带其一，另一个只能靠注意力带来。</translation>
  </message>
  <message>
   <source>The first “{#2}” has {output[#2,water]:2} {name v[*,water]} and {output[#2,finance]:2} {name v[*,finance]}. The second has {output[#4,water]:2} {name v[*,water]} and {output[#4,finance]:2} {name v[*,finance]}.</source>
   <extracomment>answer</extracomment>
   <translation>第一个“{#2}”的“{name v[*,water]}”是 {output[#2,water]:2}，“{name v[*,finance]}”是 {output[#2,finance]:2}。第二个的“{name v[*,water]}”是 {output[#4,water]:2}，“{name v[*,finance]}”是 {output[#4,finance]:2}。</translation>
  </message>
  <message>
   <source>The first “{#2}” listens most to “{top weights[#2,*]}” ({max weights[#2,*]:%}). The second listens most to “{top weights[#4,*]}” ({max weights[#4,*]:%}).</source>
   <extracomment>answer</extracomment>
   <translation>第一个“{#2}”最听“{top weights[#2,*]}”的（{max weights[#2,*]:%}）。第二个最听“{top weights[#4,*]}”的（{max weights[#4,*]:%}）。</translation>
  </message>
  <message>
   <source>The framed patch, {r2c9}, is part of an apple. In this other head, will it look at its neighbours, or somewhere else?</source>
   <extracomment>caption</extracomment>
   <translation>带框的图块 {r2c9} 是苹果的一部分。换到这个头，它会看邻近的图块，还是看别处？</translation>
  </message>
  <message>
   <source>The friends could all hear each other. GPT-2 must predict what comes next, so it may not look ahead. {if mask = causal | The upper triangle is masked, since a token may not hear those that come after it.}</source>
   <extracomment>notes</extracomment>
   <translation>朋友们彼此都能听到。GPT-2 要预测后文，所以不能偷看后面。{if mask = causal | 上三角被屏蔽了，因为词元不能听到它后面的词元。}</translation>
  </message>
  <message>
   <source>The friends, too, ended with a blend of each other’s tastes. These probabilities come from the whole model, not from this layer alone.</source>
   <extracomment>notes</extracomment>
   <translation>朋友们最终得到的也是彼此口味的混合。这些概率来自整个模型，而不只是这一层。</translation>
  </message>
  <message>
   <source>The groups need not have the same size or the same traits. Only the people have plates, because only they ask.</source>
   <extracomment>notes</extracomment>
   <translation>两组的大小和特征都不必相同。只有人有盘子，因为只有人发问。</translation>
  </message>
  <message>
   <source>The guest needs a query, a key and a value, then a score with every key, their own included, and then a blend of the values.</source>
   <extracomment>hint</extracomment>
   <translation>这位客人需要一个查询、一个键和一个值，再与每个键（包括自己的）算分数，最后混合各个值。</translation>
  </message>
  <message>
   <source>The heads differ in how many numbers a query or key has. In all of them the numbers were drawn at random, with the same typical size.</source>
   <extracomment>story, heads</extracomment>
   <translation>各个头的区别在于查询和键的维度。所有的数都是随机抽取的，典型大小相同。</translation>
  </message>
  <message>
   <source>The heads keep their own queries, so the work on scores stays the same.</source>
   <extracomment>notes</extracomment>
   <translation>各头仍有自己的查询，所以分数的计算量不变。</translation>
  </message>
  <message>
   <source>The heads work side by side</source>
   <extracomment>title</extracomment>
   <translation>各个头并行工作</translation>
  </message>
  <message>
   <source>The heads’ outputs are set side by side, in H. One last matrix mixes them, so each result can draw on both price and mood.</source>
   <extracomment>caption</extracomment>
   <translation>各头的输出并排放在 H 中。最后一个矩阵把它们混合起来，使每个结果都能兼顾价格和气氛。</translation>
  </message>
  <message>
   <source>The key matrix is back as it was. A hatched cell is masked. Programs do this by setting the score to minus infinity, whose exponential is zero. Multiplying scores by a mask of ones and zeros is a common bug.</source>
   <extracomment>notes</extracomment>
   <translation>键矩阵已恢复原样。带斜线的单元格被屏蔽了。程序的做法是把分数设为负无穷，其指数为零。把分数乘以 0/1 掩码是常见的错误。</translation>
  </message>
  <message>
   <source>The key of {name weights[*,#2]} is twice as long as before. Set {Emma}’s query in each head so that the result, {name combined[*,#1]} and {name combined[*,#2]}, is the average on both evenings.</source>
   <extracomment>caption</extracomment>
   <translation>{name weights[*,#2]} 的键变成了原来的两倍长。设置 {Emma} 在每个头中的查询，使结果（“{name combined[*,#1]}”和“{name combined[*,#2]}”）在两个晚上都是平均值。</translation>
  </message>
  <message>
   <source>The key points where it did, and the average is gone. A single query cannot average keys whose lengths vary.</source>
   <extracomment>answer</extracomment>
   <translation>键的方向没变，平均却被打破了。键的长度会变时，单个查询无法保持平均。</translation>
  </message>
  <message>
   <source>The keys hold {d_k} numbers, and we divide by {divisor} {if temperature != 1 | and by the temperature, {temperature}}. The scaled scores run from {min scaled:1} to {max scaled:1}.</source>
   <extracomment>caption</extracomment>
   <translation>键含 {d_k} 个数，我们除以 {divisor}{if temperature != 1 | ，再除以温度 {temperature}}。缩放分数在 {min scaled:1} 到 {max scaled:1} 之间。</translation>
  </message>
  <message>
   <source>The largest weight is {max weights@1:%} with wide keys, {max weights@2:%} with medium and {max weights@3:%} with narrow. A saturated softmax hardly responds, so it learns slowly.</source>
   <extracomment>caption</extracomment>
   <translation>最大权重在高维时为 {max weights@1:%}，中维时为 {max weights@2:%}，低维时为 {max weights@3:%}。饱和的 softmax 几乎没有反应，所以学得很慢。</translation>
  </message>
  <message>
   <source>The largest {name v[*,bill]} to expect is {max output[*,bill]:0}, for {top output[*,bill]}. Each person’s output is a blend of restaurants.</source>
   <extracomment>answer</extracomment>
   <translation>预计“{name v[*,bill]}”最高的是 {top output[*,bill]}，为 {max output[*,bill]:0}。每个人的输出都是各家餐馆的混合。</translation>
  </message>
  <message>
   <source>The last word has the same embedding as before. Only attention can bring it the news that the name has changed.</source>
   <extracomment>notes</extracomment>
   <translation>最后一个词的嵌入和之前一样。只有注意力能把“人名变了”的消息带给它。</translation>
  </message>
  <message>
   <source>The loss has fallen, but not to zero. The weak colours are where the sentences part ways, with nothing before to tell which way.</source>
   <extracomment>caption</extracomment>
   <translation>损失下降了，但没有降到零。颜色浅的地方是句子的分岔处，前文没有任何线索表明该往哪边走。</translation>
  </message>
  <message>
   <source>The marks show any change from the scene’s own weights. A key has only {d_k} numbers here, and the fewer it has, the more the division looks optional.</source>
   <extracomment>notes</extracomment>
   <translation>标记处是相对于场景原有权重的变化。这里每个键只有 {d_k} 个数；数越少，这个除法就越显得可有可无。</translation>
  </message>
  <message>
   <source>The mask acts inside softmax</source>
   <extracomment>title</extracomment>
   <translation>掩码在 softmax 内部起作用</translation>
  </message>
  <message>
   <source>The matrix P has a pattern for each place, counted from zero. It is made of sines and cosines, and does not depend on the word.</source>
   <extracomment>caption</extracomment>
   <translation>矩阵 P 为每个位置（从 0 数起）提供一个模式。它由正弦和余弦构成，与词无关。</translation>
  </message>
  <message>
   <source>The norm brings everyone to one size</source>
   <extracomment>title</extracomment>
   <translation>归一化让大家音量一致</translation>
  </message>
  <message>
   <source>The nouns swap places again, but a pattern stays with its place. Which word will “{bites}” find now?</source>
   <extracomment>caption</extracomment>
   <translation>名词再次互换位置，但模式留在原位。这次“{bites}”会找到哪个词？</translation>
  </message>
  <message>
   <source>The others’ keys and values are in the cache. How many multiply-adds give the last guest’s output? Leave out scaling and softmax.</source>
   <extracomment>caption</extracomment>
   <translation>其他人的键和值已在缓存中。算出最后一位客人的输出需要多少次乘加？不计缩放和 softmax。</translation>
  </message>
  <message>
   <source>The output: blend the values</source>
   <extracomment>title</extracomment>
   <translation>输出：把值混合起来</translation>
  </message>
  <message>
   <source>The panel says how near you are, and when the goal holds.</source>
   <extracomment>points</extracomment>
   <translation>面板会显示你离目标还有多远，以及是否已经达成。</translation>
  </message>
  <message>
   <source>The pattern is added to every column, and the matrices read the sum. We kept two columns free to make it easy to see. Real models share all the columns between meaning and place.</source>
   <extracomment>notes</extracomment>
   <translation>模式加在每一列上，矩阵读取的是相加的结果。我们空出两列只是为了便于观察。在真实模型中，词义和位置共用所有的列。</translation>
  </message>
  <message>
   <source>The pattern mixes with the traits before the queries and keys are made.</source>
   <extracomment>notes</extracomment>
   <translation>在生成查询和键之前，位置模式就已经和特征混在一起了。</translation>
  </message>
  <message>
   <source>The people are the same, but this head has matrices of its own. Whose ribbon will be the widest now?</source>
   <extracomment>caption</extracomment>
   <translation>人还是这些人，但这个头有自己的矩阵。这次谁的彩带会最宽？</translation>
  </message>
  <message>
   <source>The price head matches cravings with knowledge, as any head does. Whose ribbon to {Emma} will be the widest?</source>
   <extracomment>caption</extracomment>
   <translation>和所有的头一样，价格头把需求与见识相匹配。通向 {Emma} 的彩带，谁的会最宽？</translation>
  </message>
  <message>
   <source>The projections cost the same for every guest. The scores and the blend grow with the number at the table.</source>
   <extracomment>answer</extracomment>
   <translation>投影的开销对每位客人都一样。分数和混合的开销随桌上的人数增长。</translation>
  </message>
  <message>
   <source>The queries and keys come from this head’s matrices. No profile has changed.</source>
   <extracomment>notes</extracomment>
   <translation>查询和键来自这个头的矩阵。画像都没有变。</translation>
  </message>
  <message>
   <source>The query: what does {Emma} crave?</source>
   <extracomment>title</extracomment>
   <translation>查询：{Emma} 想吃什么？</translation>
  </message>
  <message>
   <source>The query: what does {Emma} want?</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>查询：{Emma} 想要什么？</translation>
  </message>
  <message>
   <source>The restaurants are described by traits of their own, in a second matrix: the context, C.</source>
   <extracomment>caption</extracomment>
   <translation>餐馆由自己的特征来描述，放在第二个矩阵里：上下文 C。</translation>
  </message>
  <message>
   <source>The same arithmetic</source>
   <extracomment>title</extracomment>
   <translation>同样的计算</translation>
  </message>
  <message>
   <source>The same formula, with the sizes of a large model and a text as long as a short book. Each text being written needs a cache of its own.</source>
   <extracomment>caption</extracomment>
   <translation>同样的公式，代入大模型的规模和一本小书那么长的文本。每段正在生成的文本都需要自己的缓存。</translation>
  </message>
  <message>
   <source>The same goal from the same start, with far longer steps. {if sum loss &gt; 2 | They overshoot, and the loss climbs to | The loss is now} {sum loss}.</source>
   <extracomment>caption</extracomment>
   <translation>起点和目标都不变，步子却大得多。{if sum loss &gt; 2 | 步子迈过了头，损失升到 | 现在损失是} {sum loss}。</translation>
  </message>
  <message>
   <source>The same matrices read everyone. That is why a model can handle sentences that it never saw, and why it needs many examples.</source>
   <extracomment>notes</extracomment>
   <translation>所有人都由同一组矩阵来读。所以模型能处理从未见过的句子，也因此需要大量样本。</translation>
  </message>
  <message>
   <source>The same model reads another name, and the other words stay as they were. What will it order for {Emma}?</source>
   <extracomment>caption</extracomment>
   <translation>同一个模型，换一个人名，其他词保持不变。它会给 {Emma} 点什么？</translation>
  </message>
  <message>
   <source>The same row of numbers gives the same query, in either sentence. {if max w_k[vague,*] &lt; 0 | In the key matrix, being “{name x[*,vague]}” counts against a word: it makes a poor clue.}</source>
   <extracomment>notes</extracomment>
   <translation>无论在哪个句子里，同一行数都得到同一个查询。{if max w_k[vague,*] &lt; 0 | 在键矩阵中，“{name x[*,vague]}”是减分项：这样的词不是好线索。}</translation>
  </message>
  <message>
   <source>The same table, more guests</source>
   <extracomment>title</extracomment>
   <translation>同一张桌子，更多客人</translation>
  </message>
  <message>
   <source>The same training, with attention switched off. Each word now sees only itself. How sure can it be of what {Alex} orders?</source>
   <extracomment>caption</extracomment>
   <translation>同样的训练，但关闭注意力。现在每个词只能看到自己。它对 {Alex} 点什么能有多大把握？</translation>
  </message>
  <message>
   <source>The score is {scores[Emma,Alex]}. A score is large when the query and the key have large numbers in the same places.</source>
   <extracomment>answer</extracomment>
   <translation>分数是 {scores[Emma,Alex]}。查询和键在相同位置上的数都大，分数就高。</translation>
  </message>
  <message>
   <source>The scores run from {min scores:1} to {max scores:1}. Their typical size grows with the square root of the key’s width.</source>
   <extracomment>answer</extracomment>
   <translation>分数在 {min scores:1} 到 {max scores:1} 之间。其典型大小与键维度的平方根成正比。</translation>
  </message>
  <message>
   <source>The second “{#4}” does not move, as long as the mask keeps it from this sentence.</source>
   <extracomment>notes</extracomment>
   <translation>只要掩码把它与这个句子隔开，第二个“{#4}”就不会变。</translation>
  </message>
  <message>
   <source>The shares follow the exponential of the scores, not the scores in proportion, so a modest lead in score becomes a large share of attention.</source>
   <extracomment>story, page:softmax/bars</extracomment>
   <translation>份额正比于分数的指数，而不是分数本身，所以分数略微领先，就能分得很大一份注意力。</translation>
  </message>
  <message>
   <source>The slider is at the foot of the slide. Ask for a guess first. When one share grows, another must shrink. The rest of the lesson explains how the slider reaches the ribbons.</source>
   <extracomment>notes</extracomment>
   <translation>滑块在幻灯片底部。先让大家猜一猜。一个份额变大，必有别的份额变小。接下来就讲滑块是怎样一步步影响彩带的。</translation>
  </message>
  <message>
   <source>The square root gives each head its own divisor. A model can still learn sharp attention where it helps; it just does not start there by accident.</source>
   <extracomment>notes</extracomment>
   <translation>取平方根，每个头就有了自己的除数。需要时，模型仍能学出集中的注意力，只是不会一开始就碰巧如此。</translation>
  </message>
  <message>
   <source>The square root grows just as fast as the typical score does, so it cancels the growth. The order within each row is unchanged.</source>
   <extracomment>notes</extracomment>
   <translation>平方根与分数的典型大小增长得一样快，正好抵消。每一行内的大小顺序不变。</translation>
  </message>
  <message>
   <source>The stream comes from this layer’s self-attention. Cross-attention adds what it finds in the encoder’s result, and then the feed-forward step adds its own.</source>
   <extracomment>story, page:block</extracomment>
   <translation>信息流来自本层的自注意力。交叉注意力加上它从编码器结果中找到的内容，然后前馈网络再加上自己的结果。</translation>
  </message>
  <message>
   <source>The sum, Z, says what the word is and where it stands. The column “{name x[*,free-a]}” is free for the pattern, and tells a key whether its word comes early.</source>
   <extracomment>caption</extracomment>
   <translation>相加得到的 Z 既说明是什么词，也说明它在哪里。“{name x[*,free-a]}”一列专门留给位置模式，让键知道自己的词是否靠前。</translation>
  </message>
  <message>
   <source>The trait feeds {Daniel}’s key, which changes who is heard, and {Daniel}’s value, which changes what is heard. Follow it down the three matrices.</source>
   <extracomment>notes</extracomment>
   <translation>这个特征既影响 {Daniel} 的键，从而改变听谁的；也影响 {Daniel} 的值，从而改变听到什么。顺着三个矩阵依次看下去。</translation>
  </message>
  <message>
   <source>The twins’ keys are equally long, but they point different ways.</source>
   <extracomment>notes</extracomment>
   <translation>双胞胎的键长度相同，方向却不同。</translation>
  </message>
  <message>
   <source>The values give each place’s {name v[*,bill]} and {name v[*,minutes]}. The weights average them for each person. Who should expect the largest {name v[*,bill]}?</source>
   <extracomment>caption</extracomment>
   <translation>值给出每家店的“{name v[*,bill]}”和“{name v[*,minutes]}”，再按每个人的权重求平均。谁的预计“{name v[*,bill]}”最高？</translation>
  </message>
  <message>
   <source>The weights come from queries and keys alone. The value matrix changes what is heard, never who is heard.</source>
   <extracomment>caption</extracomment>
   <translation>权重只来自查询和键。值矩阵改变的是听到什么，而不是听谁的。</translation>
  </message>
  <message>
   <source>The whole layer</source>
   <extracomment>title</extracomment>
   <translation>完整的一层</translation>
  </message>
  <message>
   <source>The whole pass</source>
   <extracomment>title</extracomment>
   <translation>完整流程</translation>
  </message>
  <message>
   <source>The words and matrices are unchanged, yet with positions the two sentences can give different outputs. Many newer models rotate queries and keys by their place instead, for the same purpose.</source>
   <extracomment>notes</extracomment>
   <translation>词和矩阵都没有变，但有了位置编码，两个句子就能得到不同的输出。许多较新的模型改为按位置旋转查询和键，目的相同。</translation>
  </message>
  <message>
   <source>The words pass through two layers. After “{orders}”, even the likeliest word gets only {max probabilities[orders,*]:%}, and each head spreads its weight thinly.</source>
   <extracomment>caption</extracomment>
   <translation>这些词经过两层。在“{orders}”之后，最可能的词也只有 {max probabilities[orders,*]:%}，每个头的权重都很分散。</translation>
  </message>
  <message>
   <source>The work for the last guest</source>
   <extracomment>title</extracomment>
   <translation>最后一位客人的计算量</translation>
  </message>
  <message>
   <source>Their outputs are mixed and handed to the next layer, which does it all again.</source>
   <extracomment>notes</extracomment>
   <translation>它们的输出混合后交给下一层，再从头来一遍。</translation>
  </message>
  <message>
   <source>Then each friend thinks alone</source>
   <extracomment>title</extracomment>
   <translation>然后各自思考</translation>
  </message>
  <message>
   <source>Then move one of {Alex}’s sliders, which reaches everyone.</source>
   <extracomment>notes</extracomment>
   <translation>再拖动 {Alex} 的某个滑块，它会影响所有人。</translation>
  </message>
  <message>
   <source>Then try one of {Alex}’s sliders: a change to the past means computing everything after it again.</source>
   <extracomment>notes</extracomment>
   <translation>再试试 {Alex} 的某个滑块：改动过去，就得把之后的一切重算一遍。</translation>
  </message>
  <message>
   <source>Then try “{name x[*,quiet]}”, and watch the other head.</source>
   <extracomment>notes</extracomment>
   <translation>再试试“{name x[*,quiet]}”，观察另一个头。</translation>
  </message>
  <message>
   <source>There are two reasons. The two scores use different queries and keys, so they can differ. And even equal scores get different shares when their rivals differ.</source>
   <extracomment>notes</extracomment>
   <translation>原因有二。两个分数用的是不同的查询和键，所以可以不同。即使分数相等，对手不同，份额也不同。</translation>
  </message>
  <message>
   <source>There are {n} people and {m} restaurants, so the weights are {shape weights}. Which place will each person favour?</source>
   <extracomment>caption</extracomment>
   <translation>有 {n} 个人、{m} 家餐馆，所以权重矩阵是 {shape weights}。每个人会偏爱哪一家？</translation>
  </message>
  <message>
   <source>There is one output for each query, however many keys there are. It is an average over places, and need not be the {name v[*,bill]} at any one of them.</source>
   <extracomment>notes</extracomment>
   <translation>无论有多少个键，每个查询都只有一个输出。它是各家店的平均，未必等于任何一家的“{name v[*,bill]}”。</translation>
  </message>
  <message>
   <source>These are the price head’s matrices: a row of zeros ignores its trait. We gave the heads their jobs. In a real model they are learned, and seldom so tidy.</source>
   <extracomment>notes</extracomment>
   <translation>这是价格头的矩阵：全零的行表示忽略该特征。这里的分工是我们指定的。真实模型的分工是学出来的，很少这么分明。</translation>
  </message>
  <message>
   <source>These are the values that each friend brought to the table. Whose output will be furthest from their own value?</source>
   <extracomment>caption</extracomment>
   <translation>这是每位朋友带到桌上的值。谁的输出会离自己的值最远？</translation>
  </message>
  <message>
   <source>These are the weights of the dinner table, with a causal mask. Another seed gives the job to another head, or shares it among several.</source>
   <extracomment>notes</extracomment>
   <translation>这就是餐桌上的那种权重，只是加了因果掩码。换一个随机种子，这个任务会落到别的头上，或由几个头分担。</translation>
  </message>
  <message>
   <source>These are {Alex}’s scores with wide keys. How much of the attention will the best one take?</source>
   <extracomment>caption</extracomment>
   <translation>这是使用高维键时 {Alex} 的分数。最高分会拿走多少注意力？</translation>
  </message>
  <message>
   <source>These lines are the mean of all {heads} heads, without the end marker.</source>
   <extracomment>notes</extracomment>
   <translation>这些连线是全部 {heads} 个头的平均，不含结束标记。</translation>
  </message>
  <message>
   <source>They end at {Emma}’s output, a weighted average of the values. Every weight above zero has its say: attention is soft.</source>
   <extracomment>answer</extracomment>
   <translation>终点就是 {Emma} 的输出，即值的加权平均。只要权重大于零就有发言权：注意力是软性的。</translation>
  </message>
  <message>
   <source>They partly cancel, as steps in a random walk do. The typical size of the sum grows with the square root of the number of terms.</source>
   <extracomment>notes</extracomment>
   <translation>它们会部分抵消，就像随机游走中的各步。和的典型大小与项数的平方根成正比。</translation>
  </message>
  <message>
   <source>They speak clockwise from the lower left. Ask the room to point at the ribbons that come from the future.</source>
   <extracomment>notes</extracomment>
   <translation>从左下角起按顺时针发言。请大家指出哪些彩带来自未来。</translation>
  </message>
  <message>
   <source>Think back to the profiles: who agrees with {Emma} on price?</source>
   <extracomment>notes</extracomment>
   <translation>回想一下画像：在价格上谁与 {Emma} 一致？</translation>
  </message>
  <message>
   <source>This is RMSNorm. LayerNorm subtracts each row’s mean first. The Options tab has both, and can put the norm after each sum instead.</source>
   <extracomment>notes</extracomment>
   <translation>这是 RMSNorm。LayerNorm 会先减去每行的均值。“选项”标签页里两种都有，还可以把归一化改放到每次相加之后。</translation>
  </message>
  <message>
   <source>This is computed now, in front of the class. Go back a step and click to see it again. The model is told only which word came next, never where to look.</source>
   <extracomment>notes</extracomment>
   <translation>这是当场实时计算的。退回一步再点击，可以再看一遍。模型只被告知下一个词是什么，从未被告知该看哪里。</translation>
  </message>
  <message>
   <source>This is cross-attention, as when the friends asked restaurants. The decoder starts from a marker, {#1}. The file keeps this layer’s Q, K and V, rounded, so it needs no model.</source>
   <extracomment>notes</extracomment>
   <translation>这就是交叉注意力，和朋友们问餐馆时一样。解码器从特殊标记 {#1} 开始。文件中保存了这一层舍入后的 Q、K 和 V，所以不需要模型。</translation>
  </message>
  <message>
   <source>This is the residual connection. Grey is what came in, and purple is what attention added. The matrix W_O turns the blend of values back into traits.</source>
   <extracomment>notes</extracomment>
   <translation>这就是残差连接。灰色是输入，紫色是注意力加上的部分。矩阵 W_O 把值的混合结果变回特征。</translation>
  </message>
  <message>
   <source>This is the size of an encoder layer in the first transformer. How many numbers does it learn?</source>
   <extracomment>caption</extracomment>
   <translation>这是最初的 Transformer 中一个编码器层的规模。它要学习多少个参数？</translation>
  </message>
  <message>
   <source>This lesson follows “Deciding where to eat”. Each point is a question and then a demonstration. Ask for a vote before every click.</source>
   <extracomment>notes</extracomment>
   <translation>本课接在“去哪儿吃饭”之后。每个要点都是先提问，再演示。每次点击之前先请大家表决。</translation>
  </message>
  <message>
   <source>This sets up the next challenge: how could the average be made to last?</source>
   <extracomment>notes</extracomment>
   <translation>这为下一个挑战作铺垫：怎样才能让平均保持稳定？</translation>
  </message>
  <message>
   <source>Three decoders read each profile</source>
   <extracomment>title</extracomment>
   <translation>三个解码器解读每份画像</translation>
  </message>
  <message>
   <source>To know who does the biting, “{bites}” must find the noun that comes first. But an embedding says nothing about order.</source>
   <extracomment>caption</extracomment>
   <translation>要知道是谁在咬，“{bites}”必须找到排在前面的名词。但嵌入中没有任何顺序信息。</translation>
  </message>
  <message>
   <source>To try other sizes, close the lesson and open the Cost page of the Transformer chapter.</source>
   <extracomment>notes</extracomment>
   <translation>想试其他规模，请关闭课程，打开“Transformer”一章的“开销”页。</translation>
  </message>
  <message>
   <source>To write, it takes the likeliest word, adds it to the text, and reads everything again. Which word comes next?</source>
   <extracomment>caption</extracomment>
   <translation>生成时，它取最可能的词接到文本后面，再把全文重读一遍。下一个词会是什么？</translation>
  </message>
  <message>
   <source>Too large a rate</source>
   <extracomment>title</extracomment>
   <translation>学习率过大</translation>
  </message>
  <message>
   <source>Too small a rate is slow, and too large a rate never settles. Nothing is harmed: going back restores the matrices.</source>
   <extracomment>notes</extracomment>
   <translation>学习率太小则慢，太大则不收敛。不必担心：退回上一步就能恢复矩阵。</translation>
  </message>
  <message>
   <source>Traits</source>
   <extracomment>story, features</extracomment>
   <translation>特征</translation>
  </message>
  <message>
   <source>Turn each arrow by its seat</source>
   <extracomment>title</extracomment>
   <translation>按座位旋转每个箭头</translation>
  </message>
  <message>
   <source>Turn it down: the news that attention brings gets milder, one unit falls silent and another wakes.</source>
   <extracomment>notes</extracomment>
   <translation>把它调低：注意力带来的消息不那么辣了，一个单元沉默，另一个被激活。</translation>
  </message>
  <message>
   <source>Turn it up. Seats and tastes act together: the turn sets the angle, and the traits set where the arrow starts.</source>
   <extracomment>notes</extracomment>
   <translation>把它调高。座位和口味共同起作用：座位决定转多少，特征决定箭头从哪里转起。</translation>
  </message>
  <message>
   <source>Twins at the table</source>
   <extracomment>title</extracomment>
   <translation>桌上的双胞胎</translation>
  </message>
  <message>
   <source>Two equal scores, both far above the third, give an average. That balance rests on the lengths of the keys.</source>
   <extracomment>answer</extracomment>
   <translation>两个分数相等且都远高于第三个，就得到平均。这种平衡依赖于键的长度。</translation>
  </message>
  <message>
   <source>Two heads</source>
   <extracomment>title</extracomment>
   <translation>两个头</translation>
  </message>
  <message>
   <source>Two heads listen for different things. Each has its own keys and values, so twice as much is kept.</source>
   <extracomment>caption</extracomment>
   <translation>两个头关注不同的内容，各有自己的键和值，所以缓存量翻倍。</translation>
  </message>
  <message>
   <source>Two heads that share</source>
   <extracomment>title</extracomment>
   <translation>共用键和值的两个头</translation>
  </message>
  <message>
   <source>Two layers</source>
   <extracomment>title</extracomment>
   <translation>两层</translation>
  </message>
  <message>
   <source>Two numbers of a query make an arrow. RoPE turns it by a fixed angle for each seat, counted from zero. Turned queries and keys are Q′ and K′.</source>
   <extracomment>caption</extracomment>
   <translation>查询中的两个数构成一个箭头。座位从 0 数起，每过一个座位，RoPE 就把它多转一个固定的角度。旋转后的查询和键记作 Q′ 和 K′。</translation>
  </message>
  <message>
   <source>Two numbers of each friend’s value make an arrow. {Emma} shrinks each one by its weight, and joins them tip to tail. Where will they end?</source>
   <extracomment>caption</extracomment>
   <translation>从每位朋友的值中取两个数，画成箭头。{Emma} 按权重缩短每个箭头，再把它们首尾相接。终点会在哪里？</translation>
  </message>
  <message>
   <source>Two questions at once</source>
   <extracomment>title</extracomment>
   <translation>同时问两个问题</translation>
  </message>
  <message>
   <source>Two scores have to be equal, and the third far below them. Write each of them as a dot product.</source>
   <extracomment>hint</extracomment>
   <translation>两个分数必须相等，第三个要远低于它们。把每个分数写成点积。</translation>
  </message>
  <message>
   <source>Two short sentences, a word per row. In a model, a word has the same embedding wherever it appears. A mask can keep each sentence from seeing the other.</source>
   <extracomment>story, page:profiles</extracomment>
   <translation>两个短句，每行一个词。在模型中，一个词无论出现在哪里，嵌入都相同。掩码可以让两个句子互不可见。</translation>
  </message>
  <message>
   <source>Untrained, it babbles</source>
   <extracomment>title</extracomment>
   <translation>未经训练，胡言乱语</translation>
  </message>
  <message>
   <source>Values leave the weights alone</source>
   <extracomment>title</extracomment>
   <translation>值不影响权重</translation>
  </message>
  <message>
   <source>Vote for each person. Without a mask, every output could change.</source>
   <extracomment>notes</extracomment>
   <translation>逐人表决。如果没有掩码，每个输出都可能改变。</translation>
  </message>
  <message>
   <source>Vote on each table in turn: values, weights, output. It feels as if someone with more to say should be heard more.</source>
   <extracomment>notes</extracomment>
   <translation>依次对三张表表决：值、权重、输出。直觉上，更有话说的人似乎应该得到更多注意力。</translation>
  </message>
  <message>
   <source>Vote. Most people pick the arrow that points most nearly the same way.</source>
   <extracomment>notes</extracomment>
   <translation>请大家表决。多数人会选方向最接近的那个箭头。</translation>
  </message>
  <message>
   <source>Watch the arcs between the query and each key: they travel, and keep their size. The lower scores are computed afresh.</source>
   <extracomment>notes</extracomment>
   <translation>观察查询与每个键之间的圆弧：它们在移动，大小却不变。下方的分数是重新计算的。</translation>
  </message>
  <message>
   <source>Watch the price head: it holds still as long as its matrices have zeros for these traits. Then move “{name x[*,cheap]}” or “{name x[*,posh]}” yourself, and watch the mood head.</source>
   <extracomment>notes</extracomment>
   <translation>观察价格头：只要它的矩阵在这些特征上为零，它就不会变。再自己拖动“{name x[*,cheap]}”或“{name x[*,posh]}”，观察气氛头。</translation>
  </message>
  <message>
   <source>We are about to change the value matrix, so that everyone has other things to say. Will the weights change?</source>
   <extracomment>caption</extracomment>
   <translation>我们即将改变值矩阵，让每个人都换一些内容来说。权重会变吗？</translation>
  </message>
  <message>
   <source>We asked nothing of {Alex} or {Daniel}, yet they changed too: {Alex} now gives {Daniel} {weights[Alex,Daniel]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>我们对 {Alex} 和 {Daniel} 没提任何要求，这两人却也变了：现在 {Alex} 分给 {Daniel} {weights[Alex,Daniel]:%}。</translation>
  </message>
  <message>
   <source>We built the query of “{bites}” to ask for a noun that comes early. Which word will it find?</source>
   <extracomment>caption</extracomment>
   <translation>我们把“{bites}”的查询设计成寻找靠前的名词。它会找到哪个词？</translation>
  </message>
  <message>
   <source>We chose these matrices W; a real model learns them. “Decoder” is only our story’s word: in a course it means half of a transformer.</source>
   <extracomment>answer</extracomment>
   <translation>矩阵 W 是我们选的，真实模型则靠学习得到。“解码器”只是这个故事里的叫法：在教材里，它指的是 Transformer 中与编码器相对的那一半。</translation>
  </message>
  <message>
   <source>We give “{#1}” and “{#3}” new meanings. The first “{#2}” now has {output[#2,water]:2} {name v[*,water]} and {output[#2,finance]:2} {name v[*,finance]}. {if output[#2,finance]:2 &gt; output[#2,water] and weights[#2,#2]:% &lt; 50% | It follows its neighbours.}</source>
   <extracomment>caption</extracomment>
   <translation>我们给“{#1}”和“{#3}”换上新的含义。现在第一个“{#2}”的“{name v[*,water]}”是 {output[#2,water]:2}，“{name v[*,finance]}”是 {output[#2,finance]:2}。{if output[#2,finance]:2 &gt; output[#2,water] and weights[#2,#2]:% &lt; 50% | 它跟着邻居变了。}</translation>
  </message>
  <message>
   <source>We say what should come out, and let the matrices find their own way there. That is learning.</source>
   <extracomment>answer</extracomment>
   <translation>我们只说想要什么结果，让矩阵自己找到办法。这就是学习。</translation>
  </message>
  <message>
   <source>What does each “{#2}” mean now?</source>
   <extracomment>title</extracomment>
   <translation>现在两个“{#2}”各是什么意思？</translation>
  </message>
  <message>
   <source>What does softmax make of that?</source>
   <extracomment>title</extracomment>
   <translation>Softmax 会怎样处理？</translation>
  </message>
  <message>
   <source>What does {Sam} cost?</source>
   <extracomment>title</extracomment>
   <translation>{Sam} 需要多少计算？</translation>
  </message>
  <message>
   <source>What each person brought to the table, and what they leave with, on one colour scale. Attention only mixes what was there.</source>
   <extracomment>story, page:before-after</extracomment>
   <translation>每个人带来了什么，又带走了什么，两者使用同一色标。注意力只是混合已有的内容。</translation>
  </message>
  <message>
   <source>What happens on average</source>
   <extracomment>title</extracomment>
   <translation>平均而言会怎样</translation>
  </message>
  <message>
   <source>What if a later speaker changes?</source>
   <extracomment>title</extracomment>
   <translation>如果后发言的人变了呢？</translation>
  </message>
  <message>
   <source>What if both hear all the words?</source>
   <extracomment>title</extracomment>
   <translation>如果两者都能听到所有的词呢？</translation>
  </message>
  <message>
   <source>What if someone shouts?</source>
   <extracomment>title</extracomment>
   <translation>如果有人大喊呢？</translation>
  </message>
  <message>
   <source>What nobody could know</source>
   <extracomment>title</extracomment>
   <translation>谁也猜不到的事</translation>
  </message>
  <message>
   <source>What shall we choose?</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>我们选什么？</translation>
  </message>
  <message>
   <source>What shall we order?</source>
   <extracomment>title</extracomment>
   <translation>我们点什么？</translation>
  </message>
  <message>
   <source>What to remember</source>
   <extracomment>title</extracomment>
   <translation>要点回顾</translation>
  </message>
  <message>
   <source>What was attention for?</source>
   <extracomment>title</extracomment>
   <translation>注意力有什么用？</translation>
  </message>
  <message>
   <source>What was the feed-forward step for?</source>
   <extracomment>title</extracomment>
   <translation>前馈网络有什么用？</translation>
  </message>
  <message>
   <source>What was the stream for?</source>
   <extracomment>title</extracomment>
   <translation>信息流有什么用？</translation>
  </message>
  <message>
   <source>Where a probability comes from</source>
   <extracomment>title</extracomment>
   <translation>概率从何而来</translation>
  </message>
  <message>
   <source>Where does the apple look?</source>
   <extracomment>title</extracomment>
   <translation>苹果在看哪里？</translation>
  </message>
  <message>
   <source>Where does the output go?</source>
   <extracomment>title</extracomment>
   <translation>输出去了哪里？</translation>
  </message>
  <message>
   <source>Where does “{#3}” look?</source>
   <extracomment>title</extracomment>
   <translation>“{#3}”在看哪里？</translation>
  </message>
  <message>
   <source>Where shall we eat?</source>
   <extracomment>title</extracomment>
   <translation>我们去哪儿吃？</translation>
  </message>
  <message>
   <source>Where the weights come from</source>
   <extracomment>title</extracomment>
   <translation>权重从何而来</translation>
  </message>
  <message>
   <source>Where would each person go?</source>
   <extracomment>title</extracomment>
   <translation>每个人会去哪儿？</translation>
  </message>
  <message>
   <source>Which bank?</source>
   <extracomment>title</extracomment>
   <translation>哪种“流水”？</translation>
  </message>
  <message>
   <source>Which columns make a pair?</source>
   <extracomment>title</extracomment>
   <translation>哪两列组成一对？</translation>
  </message>
  <message>
   <source>Which numbers are to blame? A gradient ∇ says how steeply the loss rises with each one. It starts at the weights, and runs against the flow.</source>
   <extracomment>caption</extracomment>
   <translation>该怪哪些数？梯度 ∇ 表示损失随每个数上升得有多快。它从权重出发，逆着计算流程传播。</translation>
  </message>
  <message>
   <source>Which words will each “{#2}” listen to?</source>
   <extracomment>title</extracomment>
   <translation>两个“{#2}”各会听哪些词？</translation>
  </message>
  <message>
   <source>Who are “{#8}”?</source>
   <extracomment>title</extracomment>
   <translation>“{#8}”指的是谁？</translation>
  </message>
  <message>
   <source>Who bites whom?</source>
   <extracomment>title</extracomment>
   <translation>谁咬谁？</translation>
  </message>
  <message>
   <source>Who chose the matrices?</source>
   <extracomment>title</extracomment>
   <translation>矩阵是谁选的？</translation>
  </message>
  <message>
   <source>Who sits where?</source>
   <extracomment>title</extracomment>
   <translation>谁坐哪儿？</translation>
  </message>
  <message>
   <source>Whom does {Emma} ask about price?</source>
   <extracomment>title</extracomment>
   <translation>价格的事，{Emma} 问谁？</translation>
  </message>
  <message>
   <source>Why divide by the square root?</source>
   <extracomment>title</extracomment>
   <translation>为什么要除以平方根？</translation>
  </message>
  <message>
   <source>Why heads share their keys</source>
   <extracomment>title</extracomment>
   <translation>为什么多个头要共用键</translation>
  </message>
  <message>
   <source>Why not just divide by the total?</source>
   <extracomment>title</extracomment>
   <translation>为什么不直接除以总和？</translation>
  </message>
  <message>
   <source>With a sliding window, a guest hears only the last few. Older keys and values are dropped: {Sam} has {masked weights[Sam,*]} fewer to read.</source>
   <extracomment>caption</extracomment>
   <translation>使用滑动窗口时，客人只听最近的几位。更早的键和值被丢弃：{Sam} 可以少读 {masked weights[Sam,*]} 个。</translation>
  </message>
  <message>
   <source>With one embedding, any difference has to come from the context. To tell repeated words apart within one text, a model needs positions or a causal mask: see the examples “word-order” and “causal”.</source>
   <extracomment>notes</extracomment>
   <translation>嵌入相同时，任何区别都只能来自上下文。要区分同一段文本中重复的词，模型需要位置编码或因果掩码：见示例“word-order”和“causal”。</translation>
  </message>
  <message>
   <source>With the class token, which sums up the picture, there are {n}. The file keeps Q, K and V of two of this layer’s six heads, to one decimal, so it needs no model and its weights differ a little from the model’s.</source>
   <extracomment>notes</extracomment>
   <translation>加上概括整张图片的类别词元，共有 {n} 个。文件只保存了本层六个头中两个头的 Q、K 和 V，保留一位小数，所以不需要模型，权重也与模型的略有出入。</translation>
  </message>
  <message>
   <source>Without a mask or positions, new seats only reorder the result. With a causal mask, the order decides who can be heard.</source>
   <extracomment>notes</extracomment>
   <translation>没有掩码和位置编码时，换座位只会改变结果的排列顺序。有了因果掩码，顺序就决定了能听到谁。</translation>
  </message>
  <message>
   <source>Without attention</source>
   <extracomment>title</extracomment>
   <translation>没有注意力</translation>
  </message>
  <message>
   <source>Without it, softmax saturates</source>
   <extracomment>title</extracomment>
   <translation>不缩放，softmax 就会饱和</translation>
  </message>
  <message>
   <source>Without positions or a causal mask, no step of the computation looks at a seat number, and a sum is the same in any order. That is why models add positions to their inputs: see the example “word-order”.</source>
   <extracomment>notes</extracomment>
   <translation>没有位置编码和因果掩码时，计算中没有哪一步会看座位号，求和也与顺序无关。所以模型要给输入加上位置编码：见示例“word-order”。</translation>
  </message>
  <message>
   <source>Words</source>
   <extracomment>story, tokens</extracomment>
   <translation>词</translation>
  </message>
  <message>
   <source>Words take the place of the friends. The first “{#2}” has {x[#2,water]:1} for {name x[*,water]}, {x[#2,finance]:1} for {name x[*,finance]} and {x[#2,vague]:1} for {name x[*,vague]}. Compare it with the second. {if x[#2,water] = x[#4,water] and x[#2,finance] = x[#4,finance] and x[#2,vague] = x[#4,vague] | Nothing in the row tells which meaning is intended.}</source>
   <extracomment>notes</extracomment>
   <translation>词语取代了朋友。第一个“{#2}”的“{name x[*,water]}”是 {x[#2,water]:1}，“{name x[*,finance]}”是 {x[#2,finance]:1}，“{name x[*,vague]}”是 {x[#2,vague]:1}。把它与第二个比一比。{if x[#2,water] = x[#4,water] and x[#2,finance] = x[#4,finance] and x[#2,vague] = x[#4,vague] | 单看这一行，无法知道指的是哪个意思。}</translation>
  </message>
  <message>
   <source>Write down the shape of each matrix. One of the sizes plays no part.</source>
   <extracomment>hint</extracomment>
   <translation>写出每个矩阵的形状。给出的规模中有一项用不上。</translation>
  </message>
  <message>
   <source>Y is the next layer’s X. Here a second layer has matrices of its own, and passes the votes around: {Daniel} ends with {block_output[Daniel,noodles]} for “{name x[*,noodles]}”.</source>
   <extracomment>caption</extracomment>
   <translation>Y 就是下一层的 X。这里第二层有自己的矩阵，让选票在大家之间传开：{Daniel} 最终给“{name x[*,noodles]}”{block_output[Daniel,noodles]}。</translation>
  </message>
  <message>
   <source>Your own key is just another key</source>
   <extracomment>title</extracomment>
   <translation>自己的键也只是普通的键</translation>
  </message>
  <message>
   <source>Your turn: can {Daniel} be the best match?</source>
   <extracomment>title</extracomment>
   <translation>试一试：能让 {Daniel} 最匹配吗？</translation>
  </message>
  <message>
   <source>Your turn: change the meaning</source>
   <extracomment>title</extracomment>
   <translation>试一试：改变词义</translation>
  </message>
  <message>
   <source>Your turn: change what {Emma} hears</source>
   <extracomment>title</extracomment>
   <translation>试一试：改变 {Emma} 听到的内容</translation>
  </message>
  <message>
   <source>Your turn: change {Emma}’s profile</source>
   <extracomment>title, with no word of a meal</extracomment>
   <translation>试一试：改变 {Emma} 的画像</translation>
  </message>
  <message>
   <source>Your turn: change {Emma}’s taste</source>
   <extracomment>title</extracomment>
   <translation>试一试：改变 {Emma} 的口味</translation>
  </message>
  <message>
   <source>Your turn: change {Emma}’s vote</source>
   <extracomment>title</extracomment>
   <translation>试一试：改变 {Emma} 的选票</translation>
  </message>
  <message>
   <source>Your turn: count the cost</source>
   <extracomment>title</extracomment>
   <translation>试一试：算算开销</translation>
  </message>
  <message>
   <source>Your turn: make it mutual</source>
   <extracomment>title</extracomment>
   <translation>试一试：让注意力对等</translation>
  </message>
  <message>
   <source>Your turn: make up for the distance</source>
   <extracomment>title</extracomment>
   <translation>试一试：弥补距离</translation>
  </message>
  <message>
   <source>Your turn: move one head only</source>
   <extracomment>title</extracomment>
   <translation>试一试：只改变一个头</translation>
  </message>
  <message>
   <source>Your turn: try to reach the past</source>
   <extracomment>title</extracomment>
   <translation>试一试：能影响过去吗？</translation>
  </message>
  <message>
   <source>Your turn: try to spoil the cache</source>
   <extracomment>title</extracomment>
   <translation>试一试：能让缓存失效吗？</translation>
  </message>
  <message>
   <source>Your turn: win {Daniel} over</source>
   <extracomment>title</extracomment>
   <translation>试一试：赢得 {Daniel} 的青睐</translation>
  </message>
  <message>
   <source>Your work is kept as you go. When you have finished, save your answers and hand in the file.</source>
   <extracomment>caption</extracomment>
   <translation>你的进度会随时保留。做完后，请保存答案并提交文件。</translation>
  </message>
  <message>
   <source>a vote for the cafe</source>
   <extracomment>meaning of cafe</extracomment>
   <translation>投给咖啡馆的一票</translation>
  </message>
  <message>
   <source>a vote for the noodle stall</source>
   <extracomment>meaning of noodles</extracomment>
   <translation>投给面摊的一票</translation>
  </message>
  <message>
   <source>craves</source>
   <extracomment>a verb before a label, at a friend’s seat</extracomment>
   <translation>需求：</translation>
  </message>
  <message>
   <source>craves flavor and vibe</source>
   <extracomment>meaning of fancy</extracomment>
   <translation>想要美味和氛围</translation>
  </message>
  <message>
   <source>craves low prices and coziness</source>
   <extracomment>meaning of homely</extracomment>
   <translation>想要便宜和温馨</translation>
  </message>
  <message>
   <source>craves spice and speed</source>
   <extracomment>meaning of street</extracomment>
   <translation>想要辣、上菜快</translation>
  </message>
  <message>
   <source>craves spice, low prices and speed</source>
   <extracomment>meaning of street-stall</extracomment>
   <translation>想要辣、便宜、上菜快</translation>
  </message>
  <message>
   <source>craves vibe and coziness</source>
   <extracomment>meaning of upscale</extracomment>
   <translation>想要氛围和温馨</translation>
  </message>
  <message>
   <source>decoder</source>
   <extracomment>a noun, as in Query …</extracomment>
   <translation>解码器</translation>
  </message>
  <message>
   <source>details on cheap, tasty food</source>
   <extracomment>meaning of info-budget</extracomment>
   <translation>关于便宜又好吃的饭菜的信息</translation>
  </message>
  <message>
   <source>details on cozy places with vibe</source>
   <extracomment>meaning of info-upscale</extracomment>
   <translation>关于温馨、有氛围的餐馆的信息</translation>
  </message>
  <message>
   <source>details on spicy, fast food</source>
   <extracomment>meaning of info-sichuan</extracomment>
   <translation>关于又辣又快的饭菜的信息</translation>
  </message>
  <message>
   <source>each word on its own</source>
   <extracomment>story, x</extracomment>
   <translation>孤立的每个词</translation>
  </message>
  <message>
   <source>each word’s row of the embeddings</source>
   <extracomment>story, x</extracomment>
   <translation>每个词在嵌入矩阵中的行</translation>
  </message>
  <message>
   <source>ends up mostly about</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>最终的含义偏向</translation>
  </message>
  <message>
   <source>ends up with most on</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>最终得到最多的是</translation>
  </message>
  <message>
   <source>evening</source>
   <extracomment>a noun, as in Add …</extracomment>
   <translation>晚上</translation>
  </message>
  <message>
   <source>has most to share on</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>最能分享的是</translation>
  </message>
  <message>
   <source>has to do with money</source>
   <extracomment>meaning of finance</extracomment>
   <translation>与钱有关</translation>
  </message>
  <message>
   <source>has to do with water</source>
   <extracomment>meaning of water</extracomment>
   <translation>与水有关</translation>
  </message>
  <message>
   <source>how well a craving meets knowledge</source>
   <extracomment>story, scores</extracomment>
   <translation>需求与见识有多匹配</translation>
  </message>
  <message>
   <source>how well a place meets a craving</source>
   <extracomment>story, scores</extracomment>
   <translation>餐馆与需求有多匹配</translation>
  </message>
  <message>
   <source>is a clear sign of money</source>
   <extracomment>meaning of finance-clue</extracomment>
   <translation>明确指向钱</translation>
  </message>
  <message>
   <source>is a clear sign of water</source>
   <extracomment>meaning of water-clue</extracomment>
   <translation>明确指向水</translation>
  </message>
  <message>
   <source>is a comfortable place</source>
   <extracomment>meaning of is-homely</extracomment>
   <translation>是舒适的店</translation>
  </message>
  <message>
   <source>is a stylish place</source>
   <extracomment>meaning of is-fancy</extracomment>
   <translation>是有格调的店</translation>
  </message>
  <message>
   <source>is drawn most to</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>最想去的是</translation>
  </message>
  <message>
   <source>is strongest on</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>最强的一项是</translation>
  </message>
  <message>
   <source>knows</source>
   <extracomment>a verb before a label, at a friend’s seat</extracomment>
   <translation>见识：</translation>
  </message>
  <message>
   <source>knows cozy, tasty places with vibe</source>
   <extracomment>meaning of knows-upscale-flavor</extracomment>
   <translation>了解温馨、好吃、有氛围的餐馆</translation>
  </message>
  <message>
   <source>knows spicy, cheap, fast places</source>
   <extracomment>meaning of knows-street-stall</extracomment>
   <translation>了解又辣、又便宜、又快的餐馆</translation>
  </message>
  <message>
   <source>listens most to</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>最听 … 的</translation>
  </message>
  <message>
   <source>looks for a noun</source>
   <extracomment>meaning of seeks-noun</extracomment>
   <translation>寻找名词</translation>
  </message>
  <message>
   <source>looks for a word near the start</source>
   <extracomment>meaning of seeks-early</extracomment>
   <translation>寻找靠近句首的词</translation>
  </message>
  <message>
   <source>looks for words about money</source>
   <extracomment>meaning of asks-finance</extracomment>
   <translation>寻找与钱有关的词</translation>
  </message>
  <message>
   <source>looks for words about water</source>
   <extracomment>meaning of asks-water</extracomment>
   <translation>寻找与水有关的词</translation>
  </message>
  <message>
   <source>looks most at</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>最关注</translation>
  </message>
  <message>
   <source>meaning in context</source>
   <extracomment>story, output</extracomment>
   <translation>上下文中的含义</translation>
  </message>
  <message>
   <source>meaning on its own</source>
   <extracomment>story, v</extracomment>
   <translation>本身的含义</translation>
  </message>
  <message>
   <source>mostly craves</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end</extracomment>
   <translation>最想要的是</translation>
  </message>
  <message>
   <source>mostly wants</source>
   <extracomment>a verb between two names, as in Emma … Alex; write … where the second goes, if not at the end, with no word of a meal</extracomment>
   <translation>最想要的是</translation>
  </message>
  <message>
   <source>names an animal or a human</source>
   <extracomment>meaning of is-noun</extracomment>
   <translation>指动物或人</translation>
  </message>
  <message>
   <source>needs context to be understood</source>
   <extracomment>meaning of vague</extracomment>
   <translation>要靠上下文才能理解</translation>
  </message>
  <message>
   <source>person</source>
   <extracomment>a noun, as in Add …</extracomment>
   <translation>人物</translation>
  </message>
  <message>
   <source>person (query)</source>
   <extracomment>story, axis:queries</extracomment>
   <translation>人（查询）</translation>
  </message>
  <message>
   <source>random numbers</source>
   <extracomment>story, k</extracomment>
   <translation>随机数</translation>
  </message>
  <message>
   <source>restaurant</source>
   <extracomment>story, context_token</extracomment>
   <translation>餐馆</translation>
  </message>
  <message>
   <source>restaurant (key)</source>
   <extracomment>story, axis:keys</extracomment>
   <translation>餐馆（键）</translation>
  </message>
  <message>
   <source>serves hot street food</source>
   <extracomment>meaning of is-street</extracomment>
   <translation>卖香辣的街边小吃</translation>
  </message>
  <message>
   <source>stands near the start</source>
   <extracomment>meaning of is-early</extracomment>
   <translation>位置靠近句首</translation>
  </message>
  <message>
   <source>the clues each gives</source>
   <extracomment>story, k</extracomment>
   <translation>各自给出的线索</translation>
  </message>
  <message>
   <source>the clues each looks for</source>
   <extracomment>story, q</extracomment>
   <translation>各自寻找的线索</translation>
  </message>
  <message>
   <source>the cost to expect</source>
   <extracomment>story, output</extracomment>
   <translation>预计的开销</translation>
  </message>
  <message>
   <source>the encoder’s result</source>
   <extracomment>story, context</extracomment>
   <translation>编码器的结果</translation>
  </message>
  <message>
   <source>the price of a meal</source>
   <extracomment>meaning of bill</extracomment>
   <translation>一顿饭的价格</translation>
  </message>
  <message>
   <source>the stream into this layer</source>
   <extracomment>story, x</extracomment>
   <translation>进入本层的信息流</translation>
  </message>
  <message>
   <source>the wait for a meal</source>
   <extracomment>meaning of minutes</extracomment>
   <translation>等餐的时间</translation>
  </message>
  <message>
   <source>trait</source>
   <extracomment>a noun, as in Add …</extracomment>
   <translation>特征</translation>
  </message>
  <message>
   <source>unused by the words, so it holds only position</source>
   <extracomment>meaning of free-a</extracomment>
   <translation>词本身不用它，只存放位置信息</translation>
  </message>
  <message>
   <source>what a visit costs</source>
   <extracomment>story, v</extracomment>
   <translation>去一次的开销</translation>
  </message>
  <message>
   <source>what am I craving?</source>
   <extracomment>story, w_q</extracomment>
   <translation>我想吃什么？</translation>
  </message>
  <message>
   <source>what can I pass on?</source>
   <extracomment>story, w_v</extracomment>
   <translation>我能分享什么？</translation>
  </message>
  <message>
   <source>what do I know about?</source>
   <extracomment>story, w_k</extracomment>
   <translation>我了解什么？</translation>
  </message>
  <message>
   <source>what each can share</source>
   <extracomment>story, v</extracomment>
   <translation>各自能分享什么</translation>
  </message>
  <message>
   <source>what each craves</source>
   <extracomment>story, q</extracomment>
   <translation>各自想吃什么</translation>
  </message>
  <message>
   <source>what each knows about</source>
   <extracomment>story, k</extracomment>
   <translation>各自了解什么</translation>
  </message>
  <message>
   <source>what each person likes</source>
   <extracomment>story, x</extracomment>
   <translation>各自的喜好</translation>
  </message>
  <message>
   <source>what each place offers</source>
   <extracomment>story, k</extracomment>
   <translation>每家提供什么</translation>
  </message>
  <message>
   <source>what each restaurant is like</source>
   <extracomment>story, context</extracomment>
   <translation>每家餐馆的特点</translation>
  </message>
  <message>
   <source>what kind of being it is</source>
   <extracomment>story, v</extracomment>
   <translation>它是哪类生物</translation>
  </message>
  <message>
   <source>where each would go</source>
   <extracomment>story, weights</extracomment>
   <translation>各自想去哪儿</translation>
  </message>
  <message>
   <source>which word looks at which</source>
   <extracomment>story, weights</extracomment>
   <translation>哪个词看哪个词</translation>
  </message>
  <message>
   <source>who is doing it</source>
   <extracomment>story, output</extracomment>
   <translation>是谁做的</translation>
  </message>
  <message>
   <source>who listens to whom</source>
   <extracomment>story, weights</extracomment>
   <translation>谁听谁的</translation>
  </message>
  <message>
   <source>word</source>
   <extracomment>a noun, as in Add …</extracomment>
   <translation>词</translation>
  </message>
  <message>
   <source>{Alex} and {Sam} like the same things. {Alex} sits next to {Emma}, and {Sam} two seats away. Whom does {Emma} hear more?</source>
   <extracomment>caption</extracomment>
   <translation>{Alex} 和 {Sam} 的喜好完全相同。{Alex} 挨着 {Emma}，{Sam} 则相距两个座位。{Emma} 更听谁的？</translation>
  </message>
  <message>
   <source>{Alex} gets {weights[Emma,Alex]:%} and {Daniel} {weights[Emma,Daniel]:%}, and {Emma} keeps {weights[Emma,Emma]:%}. This is softmax, and the shares are the attention weights, A.</source>
   <extracomment>answer</extracomment>
   <translation>{Alex} 得 {weights[Emma,Alex]:%}，{Daniel} 得 {weights[Emma,Daniel]:%}，{Emma} 自留 {weights[Emma,Emma]:%}。这就是 softmax，这些份额就是注意力权重 A。</translation>
  </message>
  <message>
   <source>{Alex} gets {weights[Emma,Alex]:%} and {Sam} {weights[Emma,Sam]:%}. {if positions = none | Attention alone knows nothing of seats.}</source>
   <extracomment>answer</extracomment>
   <translation>{Alex} 得到 {weights[Emma,Alex]:%}，{Sam} 得到 {weights[Emma,Sam]:%}。{if positions = none | 注意力本身对座位一无所知。}</translation>
  </message>
  <message>
   <source>{Alex} gets {weights[Emma,Alex]:%}. {if masked weights[Emma,Alex] = 1 | That is the mask’s doing, not the score’s. | {if scores[Emma,Alex]:1 = 0 | Raising e to zero gives one, so a zero score takes its share like any other. | A zero score would take a share too: raising e to zero gives one.}}</source>
   <extracomment>answer</extracomment>
   <translation>{Alex} 得到 {weights[Emma,Alex]:%}。{if masked weights[Emma,Alex] = 1 | 这是掩码造成的，与分数无关。 | {if scores[Emma,Alex]:1 = 0 | e 的 0 次方是 1，所以零分照样能分得一份。 | 即使是零分也能分得一份：e 的 0 次方是 1。}}</translation>
  </message>
  <message>
   <source>{Alex} gives {Emma} {weights[Alex,Emma]:%}, and keeps {weights[Alex,Alex]:%}. Attention need not be mutual.</source>
   <extracomment>answer</extracomment>
   <translation>{Alex} 分给 {Emma} {weights[Alex,Emma]:%}，留给自己 {weights[Alex,Alex]:%}。注意力未必是相互的。</translation>
  </message>
  <message>
   <source>{Alex} speaks up, with {x[Alex,spicy]} for “{name x[*,spicy]}”. {if norms = off | With the norms off, | With the norms on,} {Emma} gives {Alex} {weights[Emma,Alex]:%}.</source>
   <extracomment>caption</extracomment>
   <translation>{Alex} 提高了嗓门，“{name x[*,spicy]}”达到 {x[Alex,spicy]}。{if norms = off | 关闭归一化时， | 开启归一化时，}{Emma} 分给 {Alex} {weights[Emma,Alex]:%}。</translation>
  </message>
  <message>
   <source>{Alex} {if masked weights[Alex,Emma] = 1 and masked weights[Alex,Daniel] = 1 | cannot hear {Emma} or {Daniel}, and} keeps {weights[Alex,Alex]:%}. {Emma} gives {Alex} {weights[Emma,Alex]:%}. {if masked weights[Daniel,*] = 0 | {Daniel} hears everyone.}</source>
   <extracomment>answer</extracomment>
   <translation>{Alex} {if masked weights[Alex,Emma] = 1 and masked weights[Alex,Daniel] = 1 | 听不到 {Emma} 和 {Daniel}，}留给自己 {weights[Alex,Alex]:%}。{Emma} 分给 {Alex} {weights[Emma,Alex]:%}。{if masked weights[Daniel,*] = 0 | {Daniel} 能听到所有人。}</translation>
  </message>
  <message>
   <source>{Alex}’s numbers are five times what they were. Large numbers make long keys, and long keys win. A stream that is added to in every layer grows in just this way.</source>
   <extracomment>notes</extracomment>
   <translation>{Alex} 的数是原来的五倍。数大则键长，键长则占上风。信息流每层都在累加，正是这样越变越大的。</translation>
  </message>
  <message>
   <source>{Emma} gives {Alex} {weights[Emma,Alex]:%}. Must {Alex} give {Emma} the same?</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} 分给 {Alex} {weights[Emma,Alex]:%}。{Alex} 一定也分给 {Emma} 这么多吗？</translation>
  </message>
  <message>
   <source>{Emma} has a query that averages two friends. Change only the length of {Alex}’s key, until the weight for {Alex} meets the target.</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} 的查询对两位朋友取平均。只改变 {Alex} 的键的长度，使 {Alex} 的权重达到目标。</translation>
  </message>
  <message>
   <source>{Emma} listens most to {top weights[Emma,*]}, with {max weights[Emma,*]:%}. But nobody has voted yet. What becomes of the blend on {Emma}’s plate?</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} 最听 {top weights[Emma,*]} 的，占 {max weights[Emma,*]:%}。但还没有人投票。{Emma} 盘子里的混合结果接下来会怎样？</translation>
  </message>
  <message>
   <source>{Emma} now rates “{name x[*,lively]}” at {x[Emma,lively]:1} and “{name x[*,quiet]}” at {x[Emma,quiet]:1}, and turns to {top weights[Emma,*]@2} on mood. A head ignores traits its matrices do not read.</source>
   <extracomment>caption</extracomment>
   <translation>现在 {Emma} 给“{name x[*,lively]}”打 {x[Emma,lively]:1}，给“{name x[*,quiet]}”打 {x[Emma,quiet]:1}，在气氛上请教 {top weights[Emma,*]@2}。矩阵不读取的特征，对这个头没有影响。</translation>
  </message>
  <message>
   <source>{Emma} now rates “{name x[*,spicy]}” at {x[Emma,spicy]:1} and “{name x[*,fast]}” at {x[Emma,fast]:1}, and is drawn most to: {top weights[Emma,*]}. One person’s craving never moves another’s plate.</source>
   <extracomment>caption</extracomment>
   <translation>现在 {Emma} 给“{name x[*,spicy]}”打 {x[Emma,spicy]:1}，给“{name x[*,fast]}”打 {x[Emma,fast]:1}，最想去的是：{top weights[Emma,*]}。一个人的需求不会影响别人的盘子。</translation>
  </message>
  <message>
   <source>{Emma} turns to {top weights[Emma,*]@1} on price, and to {top weights[Emma,*]@2} on mood. Each head has a whole portion of attention to share out.</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} 在价格上请教 {top weights[Emma,*]@1}，在气氛上请教 {top weights[Emma,*]@2}。每个头都有一整份注意力可供分配。</translation>
  </message>
  <message>
   <source>{Emma}’s numbers X flow on as a stream. Attention reads it, rescaled by a norm. Its blend, turned back into traits, is Combined. Where does it go?</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} 的数 X 作为信息流向前传递。注意力读取归一化后的信息流，混合结果再变回特征，即合并输出 Combined。它会去哪里？</translation>
  </message>
  <message>
   <source>{Emma}’s output has {output[Emma,info-sichuan]} on {name v[*,info-sichuan]}. The friends are about to change seats. Will {Emma} end up with something else?</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} 的输出中，“{name v[*,info-sichuan]}”是 {output[Emma,info-sichuan]}。朋友们即将换座位。{Emma} 的结果会变吗？</translation>
  </message>
  <message>
   <source>{Emma}’s output has {output[Emma,info-sichuan]} on {name v[*,info-sichuan]}. {if mask != causal and positions = none | Rows and columns move with their owners, and no number changes. | Positions and a causal mask go by seat. Without them, no number would change.}</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} 的输出中，“{name v[*,info-sichuan]}”是 {output[Emma,info-sichuan]}。{if mask != causal and positions = none | 行和列跟着各自的主人移动，数值一个也没变。 | 位置编码和因果掩码都取决于座位。没有它们，数值一个也不会变。}</translation>
  </message>
  <message>
   <source>{Emma}’s query meets {Alex}’s key, in another dot product. The ᵀ turns the keys on their side, so that one product holds all the scores, S.</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} 的查询遇上 {Alex} 的键，又是一次点积。ᵀ 表示把键转置，这样一次矩阵乘法就得到全部分数 S。</translation>
  </message>
  <message>
   <source>{Emma}’s query need not change at all: the trait feeds {Alex}’s key. Pulling an arrow moves that person’s traits by as little as will get it there.</source>
   <extracomment>notes</extracomment>
   <translation>{Emma} 的查询完全不用变：这个特征影响的是 {Alex} 的键。拖动箭头时，程序会以最小的幅度调整此人的特征，使箭头到位。</translation>
  </message>
  <message>
   <source>{Emma}’s query scores {scores[Emma,Emma]:1} with {Emma}’s key, and {scores[Emma,Alex]:1} with {Alex}’s. {if scores[Emma,Alex]:1 &gt; scores[Emma,Emma] | Another’s key wins: length counts as well as direction. | Another’s key could win: length counts as well as direction.}</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} 的查询与 {Emma} 的键得分为 {scores[Emma,Emma]:1}，与 {Alex} 的键得分为 {scores[Emma,Alex]:1}。{if scores[Emma,Alex]:1 &gt; scores[Emma,Emma] | 别人的键赢了：方向和长度都起作用。 | 别人的键也可能赢：方向和长度都起作用。}</translation>
  </message>
  <message>
   <source>{Emma}’s traits meet the column for “{name q[*,street-stall]}”. We multiply each pair, then add. Will the sum be large?</source>
   <extracomment>caption, with no word of a meal</extracomment>
   <translation>{Emma} 的特征遇上“{name q[*,street-stall]}”这一列。逐对相乘，再相加。这个和会很大吗？</translation>
  </message>
  <message>
   <source>{Emma}’s traits meet the recipe for “{name q[*,street-stall]}”. We multiply each pair, then add. Will the sum be large?</source>
   <extracomment>caption</extracomment>
   <translation>{Emma} 的特征遇上“{name q[*,street-stall]}”的配方。逐对相乘，再相加。这个和会很大吗？</translation>
  </message>
  <message>
   <source>{Sam} is the last to come. How many of the weights must be computed now, and how many keys?</source>
   <extracomment>caption</extracomment>
   <translation>{Sam} 最后一个到。现在要计算多少个权重、多少个键？</translation>
  </message>
  <message>
   <source>{if attention = off | With attention off, {Emma} hears nobody. | Attention is on again.} Which place will {Emma} vote for?</source>
   <extracomment>caption</extracomment>
   <translation>{if attention = off | 关闭注意力后，{Emma} 谁的话也听不到。 | 注意力已重新开启。}{Emma} 会投给哪一家？</translation>
  </message>
  <message>
   <source>{if feed_forward = off | With the feed-forward step off, the news arrives, but nobody draws a conclusion. | The step is on again.} {Emma} gives “{name x[*,noodles]}” {block_output[Emma,noodles]} and “{name x[*,cafe]}” {block_output[Emma,cafe]}.</source>
   <extracomment>caption</extracomment>
   <translation>{if feed_forward = off | 关闭前馈网络后，消息传到了，却没有人下结论。 | 前馈网络已重新开启。}{Emma} 给“{name x[*,noodles]}”{block_output[Emma,noodles]}，给“{name x[*,cafe]}”{block_output[Emma,cafe]}。</translation>
  </message>
  <message>
   <source>{if mask != causal and positions = none | New seats only reorder the result | Here the seats can matter}</source>
   <extracomment>title</extracomment>
   <translation>{if mask != causal and positions = none | 换座位只改变结果的顺序 | 这里座位可能有影响}</translation>
  </message>
  <message>
   <source>{if mask = causal and masked weights[*,#1] = 0 and weights[#10,#1]:% &gt; 50% | Every token can see the first, so the spare weight rests there.} Heavy weight on the first token does not mean that the word matters. Compare its row of V with the others.</source>
   <extracomment>notes</extracomment>
   <translation>{if mask = causal and masked weights[*,#1] = 0 and weights[#10,#1]:% &gt; 50% | 每个词元都能看到第一个词元，多余的权重就落在了那里。}第一个词元权重大，并不说明这个词重要。把它在 V 中的那一行与其他行比一比。</translation>
  </message>
  <message>
   <source>{if mask = causal | Now the order matters | Does the order matter?}</source>
   <extracomment>title</extracomment>
   <translation>{if mask = causal | 现在顺序有影响了 | 顺序有影响吗？}</translation>
  </message>
  <message>
   <source>{if mask = none | So far, everyone hears everyone | Who may hear whom?}</source>
   <extracomment>title</extracomment>
   <translation>{if mask = none | 到目前为止，人人都能听到所有人 | 谁能听到谁？}</translation>
  </message>
  <message>
   <source>{if mask = none | We remove the mask, so each “{#2}” hears both sentences. | Suppose each “{#2}” could hear both sentences.} Can attention still tell them apart?</source>
   <extracomment>caption</extracomment>
   <translation>{if mask = none | 去掉掩码，每个“{#2}”都能听到两个句子。 | 假设每个“{#2}”都能听到两个句子。}注意力还能区分它们吗？</translation>
  </message>
  <message>
   <source>{if mask = none | Without the mask, {Alex} should give {Sam} {weights[Alex,Sam]:%}. But {Sam} was not there when {Alex}’s row was computed. | A mask is on again.}</source>
   <extracomment>caption</extracomment>
   <translation>{if mask = none | 没有掩码时，{Alex} 本应分给 {Sam} {weights[Alex,Sam]:%}。可是计算 {Alex} 那一行时，{Sam} 还没到。 | 掩码已重新开启。}</translation>
  </message>
  <message>
   <source>{if mask = none | {Alex}’s scaled score for {Emma} is {scaled[Alex,Emma]:1}, against a best of {max scaled[Alex,*]:1}. {Emma}’s for {Alex} is {scaled[Emma,Alex]:1}, against a best of {max scaled[Emma,*]:1}. A share depends on the rivals. | {Alex} gives {Emma} {weights[Alex,Emma]:%} and {Emma} gives {Alex} {weights[Emma,Alex]:%}. Each share depends on the rivals that the mask leaves.}</source>
   <extracomment>caption</extracomment>
   <translation>{if mask = none | {Alex} 给 {Emma} 的缩放分数是 {scaled[Alex,Emma]:1}，该行最高为 {max scaled[Alex,*]:1}。{Emma} 给 {Alex} 的是 {scaled[Emma,Alex]:1}，该行最高为 {max scaled[Emma,*]:1}。份额取决于对手。 | {Alex} 分给 {Emma} {weights[Alex,Emma]:%}，{Emma} 分给 {Alex} {weights[Emma,Alex]:%}。每个份额都取决于掩码留下了哪些对手。}</translation>
  </message>
  <message>
   <source>{if masked weights[#2,#4] = 1 and masked weights[#2,#5] = 1 and masked weights[#2,#6] = 1 and masked weights[#4,#1] = 1 and masked weights[#4,#2] = 1 and masked weights[#4,#3] = 1 | A mask keeps each from the other sentence.} {if masked weights[#2,#4] = 1 and masked weights[#2,#5] = 1 and masked weights[#2,#6] = 1 and masked weights[#4,#1] = 1 and masked weights[#4,#2] = 1 and masked weights[#4,#3] = 1 and q[#2,asks-water] = q[#4,asks-water] and q[#2,asks-finance] = q[#4,asks-finance] | The same query now meets different neighbours.} Where will the attention go?</source>
   <extracomment>caption</extracomment>
   <translation>{if masked weights[#2,#4] = 1 and masked weights[#2,#5] = 1 and masked weights[#2,#6] = 1 and masked weights[#4,#1] = 1 and masked weights[#4,#2] = 1 and masked weights[#4,#3] = 1 | 掩码使它们都看不到另一个句子。}{if masked weights[#2,#4] = 1 and masked weights[#2,#5] = 1 and masked weights[#2,#6] = 1 and masked weights[#4,#1] = 1 and masked weights[#4,#2] = 1 and masked weights[#4,#3] = 1 and q[#2,asks-water] = q[#4,asks-water] and q[#2,asks-finance] = q[#4,asks-finance] | 同一个查询现在遇到了不同的邻居。}注意力会投向哪里？</translation>
  </message>
  <message>
   <source>{if masked weights[Alex,Daniel] = 1 and masked weights[Emma,Daniel] = 1 | The future cannot change the past | A change reaches whoever hears it}</source>
   <extracomment>title</extracomment>
   <translation>{if masked weights[Alex,Daniel] = 1 and masked weights[Emma,Daniel] = 1 | 未来改变不了过去 | 谁听得到，谁就受影响}</translation>
  </message>
  <message>
   <source>{if masked weights[Alex,Daniel] = 1 and masked weights[Emma,Daniel] = 1 | The mask keeps all that {Daniel} says from {Alex} and {Emma}. No change to {Daniel} can move their outputs. | Whoever may hear {Daniel} can be moved. A causal mask shields only those who spoke earlier.}</source>
   <extracomment>caption</extracomment>
   <translation>{if masked weights[Alex,Daniel] = 1 and masked weights[Emma,Daniel] = 1 | 掩码使 {Alex} 和 {Emma} 完全听不到 {Daniel} 的话。{Daniel} 怎么变，都影响不了这两人的输出。 | 能听到 {Daniel} 的人都可能受影响。因果掩码只保护先发言的人。}</translation>
  </message>
  <message>
   <source>{if masked weights[Emma,*] = 0 | {if scores[Emma,Emma] &lt; max scores[Emma,*] | No. {Emma} keeps {weights[Emma,Emma]:%}, and someone else gets more. | Here nobody gets more: {Emma} keeps {weights[Emma,Emma]:%}. But it need not be so.} | {Emma} keeps {weights[Emma,Emma]:%}, after the mask.} No rule favours your own key.</source>
   <extracomment>answer</extracomment>
   <translation>{if masked weights[Emma,*] = 0 | {if scores[Emma,Emma] &lt; max scores[Emma,*] | 不会。{Emma} 留给自己 {weights[Emma,Emma]:%}，有人得到的更多。 | 这里没有人得到更多：{Emma} 留给自己 {weights[Emma,Emma]:%}。但并非必然如此。} | 加上掩码后，{Emma} 留给自己 {weights[Emma,Emma]:%}。}没有哪条规则偏向自己的键。</translation>
  </message>
  <message>
   <source>{if max k[Alex,*] = 0 and min k[Alex,*] = 0 | We retune the key matrix until {Alex}’s key is zero, so {Emma}’s score for {Alex} is {scores[Emma,Alex]:1}. | With a retuned key matrix, {Emma}’s score for {Alex} is {scores[Emma,Alex]:1}.} How much attention does {Alex} get?</source>
   <extracomment>caption</extracomment>
   <translation>{if max k[Alex,*] = 0 and min k[Alex,*] = 0 | 我们调整键矩阵，使 {Alex} 的键为零，于是 {Emma} 给 {Alex} 的分数是 {scores[Emma,Alex]:1}。 | 调整键矩阵后，{Emma} 给 {Alex} 的分数是 {scores[Emma,Alex]:1}。}{Alex} 会得到多少注意力？</translation>
  </message>
  <message>
   <source>{if max w_k[price,*] = 0 and min w_k[price,*] = 0 and max w_k[wait,*] = 0 and min w_k[wait,*] = 0 | “{name context[*,price]}” and “{name context[*,wait]}” count for nothing in these keys. They are kept for the values.} Ask the room to pair each person with a place.</source>
   <extracomment>notes</extracomment>
   <translation>{if max w_k[price,*] = 0 and min w_k[price,*] = 0 and max w_k[wait,*] = 0 and min w_k[wait,*] = 0 | “{name context[*,price]}”和“{name context[*,wait]}”在这些键中不起作用，它们是留给值用的。}请大家给每个人配一家店。</translation>
  </message>
  <message>
   <source>{if max weights@1:% &lt; 80% and max weights@2:% &lt; 80% and max weights@3:% &lt; 80% | Soft at every width | How sharp is each head now?}</source>
   <extracomment>title</extracomment>
   <translation>{if max weights@1:% &lt; 80% and max weights@2:% &lt; 80% and max weights@3:% &lt; 80% | 任何维度下都平缓 | 现在各个头有多集中？}</translation>
  </message>
  <message>
   <source>{if max weights@1:% &gt; max weights@2 and max weights@2:% &gt; max weights@3 | Wider keys, sharper weights | How sharp is each head?}</source>
   <extracomment>title</extracomment>
   <translation>{if max weights@1:% &gt; max weights@2 and max weights@2:% &gt; max weights@3 | 维度越高，权重越集中 | 各个头有多集中？}</translation>
  </message>
  <message>
   <source>{if min w_q[vague,*] &gt; 0 | Being “{name x[*,vague]}” adds to every part of the query.} The query of “{#2}” has {q[#2,asks-water]:1} on {name q[*,asks-water]} and {q[#2,asks-finance]:1} on {name q[*,asks-finance]}.</source>
   <extracomment>caption</extracomment>
   <translation>{if min w_q[vague,*] &gt; 0 | “{name x[*,vague]}”会增大查询的每个分量。}“{#2}”的查询中，“{name q[*,asks-water]}”是 {q[#2,asks-water]:1}，“{name q[*,asks-finance]}”是 {q[#2,asks-finance]:1}。</translation>
  </message>
  <message>
   <source>{if n = 10 and weights[#2,#1] &gt; 0.5 and weights[#3,#2] &gt; 0.5 and weights[#4,#3] &gt; 0.5 and weights[#5,#4] &gt; 0.5 and weights[#6,#5] &gt; 0.5 and weights[#7,#6] &gt; 0.5 and weights[#8,#7] &gt; 0.5 and weights[#9,#8] &gt; 0.5 and weights[#10,#9] &gt; 0.5 | A head that looks one back | Does this head look one back?}</source>
   <extracomment>title</extracomment>
   <translation>{if n = 10 and weights[#2,#1] &gt; 0.5 and weights[#3,#2] &gt; 0.5 and weights[#4,#3] &gt; 0.5 and weights[#5,#4] &gt; 0.5 and weights[#6,#5] &gt; 0.5 and weights[#7,#6] &gt; 0.5 and weights[#8,#7] &gt; 0.5 and weights[#9,#8] &gt; 0.5 and weights[#10,#9] &gt; 0.5 | 专看前一个词元的头 | 这个头在看前一个词元吗？}</translation>
  </message>
  <message>
   <source>{if n = 3 | {Alex}, {Emma} and {Daniel} | The friends} must choose a restaurant. Each listens to the whole table, but not to everyone equally. Whom will {Emma} listen to most?</source>
   <extracomment>caption</extracomment>
   <translation>{if n = 3 | {Alex}、{Emma} 和 {Daniel} | 几位朋友} 要选一家餐馆。每个人都会听全桌的意见，但各有侧重。{Emma} 会最听谁的？</translation>
  </message>
  <message>
   <source>{if n = 3 | {Alex}, {Emma} and {Daniel} | The friends} must make a choice together. Each listens to the whole table, but not to everyone equally. Whom will {Emma} listen to most?</source>
   <extracomment>caption, with no word of a meal</extracomment>
   <translation>{if n = 3 | {Alex}、{Emma} 和 {Daniel} | 几位朋友} 要一起做个选择。每个人都会听全桌的意见，但各有侧重。{Emma} 会最听谁的？</translation>
  </message>
  <message>
   <source>{if positions != sinusoidal | Nothing. All arrows of a pair turn alike, so a score depends on how far apart two friends sit, and on which side, but not on where. | They change.}</source>
   <extracomment>answer</extracomment>
   <translation>{if positions != sinusoidal | 不变。同一对的所有箭头转过相同的角度，所以分数只取决于两人相距多远、谁在哪一侧，与具体坐在哪儿无关。 | 分数变了。}</translation>
  </message>
  <message>
   <source>{if positions = none and mask != causal | The output of “{bites}” is exactly what it was.} Attention alone sees a bag of words.</source>
   <extracomment>notes</extracomment>
   <translation>{if positions = none and mask != causal | “{bites}”的输出与之前完全相同。}注意力本身看到的只是一个词袋。</translation>
  </message>
  <message>
   <source>{if positions = sinusoidal | They do not: the seats themselves get into the scores. | With these positions they do.}</source>
   <extracomment>answer</extracomment>
   <translation>{if positions = sinusoidal | 不能：座位本身进入了分数。 | 用这种位置编码，分数不变。}</translation>
  </message>
  <message>
   <source>{if residual = off | Without the residual, each result replaces the stream. | The residual is on again.} {Emma} came with {x[Emma,cheap]} for “{name x[*,cheap]}”, and leaves with {block_output[Emma,cheap]}.</source>
   <extracomment>caption</extracomment>
   <translation>{if residual = off | 没有残差连接，每一步的结果都会取代信息流。 | 残差连接已重新开启。}{Emma} 的“{name x[*,cheap]}”进来时是 {x[Emma,cheap]}，出去时是 {block_output[Emma,cheap]}。</translation>
  </message>
  <message>
   <source>{if scale = none | Here we skip the division, and | Here we divide by {divisor}, and} the largest weight is {max weights:%}. What would happen with hundreds of numbers in each key?</source>
   <extracomment>caption</extracomment>
   <translation>{if scale = none | 这里不做除法， | 这里除以 {divisor}，}最大的权重是 {max weights:%}。如果每个键有几百个数，会怎么样？</translation>
  </message>
  <message>
   <source>{if scale = none | T5 does not divide its scores by $\sqrt{d_k}$.} In the tables, ␣ marks the space that a token starts with.</source>
   <extracomment>notes</extracomment>
   <translation>{if scale = none | T5 不把分数除以 $\sqrt{d_k}$。}表中的 ␣ 表示词元开头的空格。</translation>
  </message>
  <message>
   <source>{if scale = none | Without | With} scaling, the largest weight is {max weights@1:%} with wide keys, {max weights@2:%} with medium keys and {max weights@3:%} with narrow keys.</source>
   <extracomment>caption</extracomment>
   <translation>{if scale = none | 不缩放时 | 缩放后}，最大权重在高维时为 {max weights@1:%}，中维时为 {max weights@2:%}，低维时为 {max weights@3:%}。</translation>
  </message>
  <message>
   <source>{if scores[Emma,Emma] &lt; scores[Emma,Alex] | Lower: | Here it scores} {scores[Emma,Emma]}. The length of a key counts as well as its direction, so you need not listen most to yourself.</source>
   <extracomment>answer</extracomment>
   <translation>{if scores[Emma,Emma] &lt; scores[Emma,Alex] | 更低，只有 | 这里的得分是} {scores[Emma,Emma]}。键的方向和长度都起作用，所以人未必最听自己的。</translation>
  </message>
  <message>
   <source>{if weights[#3,#8] &gt; weights[#3,#7] and weights[#4,#7] &gt; weights[#4,#8] | The lines cross | Do the lines cross?}</source>
   <extracomment>title</extracomment>
   <translation>{if weights[#3,#8] &gt; weights[#3,#7] and weights[#4,#7] &gt; weights[#4,#8] | 连线交叉了 | 连线交叉吗？}</translation>
  </message>
  <message>
   <source>{if weights[Alex,Emma]:% != weights[Emma,Alex]:% | No. | They look alike here, but need not.} {Alex} gives {Emma} {weights[Alex,Emma]:%}, and {Emma} gives {Alex} {weights[Emma,Alex]:%}. Nothing makes the two equal.</source>
   <extracomment>answer</extracomment>
   <translation>{if weights[Alex,Emma]:% != weights[Emma,Alex]:% | 不一定。 | 这里看起来差不多，但并非必然。}{Alex} 分给 {Emma} {weights[Alex,Emma]:%}，{Emma} 分给 {Alex} {weights[Emma,Alex]:%}。两者没有理由相等。</translation>
  </message>
  <message>
   <source>{max weights[Alex,*]:%} goes to {top weights[Alex,*]}. {if masked weights[Alex,*] = 0 | {if max weights[Alex,*]:% &gt;= 90% | Chance alone gives one key nearly everything: softmax is saturated. | If one key took nearly everything, softmax would be called saturated.} | The mask has a hand in that. When scores alone give one key nearly everything, softmax is called saturated.}</source>
   <extracomment>answer</extracomment>
   <translation>{max weights[Alex,*]:%} 给了 {top weights[Alex,*]}。{if masked weights[Alex,*] = 0 | {if max weights[Alex,*]:% &gt;= 90% | 仅凭偶然，一个键就几乎独占了全部：softmax 饱和了。 | 如果一个键几乎独占全部，就称 softmax 饱和了。} | 这里有掩码的作用。如果仅凭分数就让一个键几乎独占全部，就称 softmax 饱和了。}</translation>
  </message>
  <message>
   <source>{moved most} moved most. Attention has not made the choice: it only mixes what the friends already know.</source>
   <extracomment>answer, with no word of a meal</extracomment>
   <translation>{moved most} 变化最大。注意力并没有做出选择：它只是混合了大家已经知道的信息。</translation>
  </message>
  <message>
   <source>{moved most} moved most. Attention has not picked a restaurant: it only mixes what the friends already know.</source>
   <extracomment>answer</extracomment>
   <translation>{moved most} 变化最大。注意力并没有选出餐馆：它只是混合了大家已经知道的信息。</translation>
  </message>
  <message>
   <source>{reading q[Emma,*]} Read each recipe of the matrix to see which traits it adds up.</source>
   <extracomment>notes</extracomment>
   <translation>{reading q[Emma,*]}逐个读矩阵中的配方，看它把哪些特征加在一起。</translation>
  </message>
  <message>
   <source>{top weights[Emma,*]}, with {max weights[Emma,*]:%}. A ribbon is as wide as the attention paid, and a disc fills with what was heard. Where do these shares come from?</source>
   <extracomment>answer, with no word of a meal</extracomment>
   <translation>是 {top weights[Emma,*]}，占 {max weights[Emma,*]:%}。彩带越宽，注意力越多；圆盘里是听到的内容。这些份额是怎么来的？</translation>
  </message>
  <message>
   <source>{top weights[Emma,*]}, with {max weights[Emma,*]:%}. A ribbon is as wide as the attention paid, and a plate fills with what was heard. Where do these shares come from?</source>
   <extracomment>answer</extracomment>
   <translation>是 {top weights[Emma,*]}，占 {max weights[Emma,*]:%}。彩带越宽，注意力越多；盘子里盛的是听到的内容。这些份额是怎么来的？</translation>
  </message>
  <message>
   <source>“{#1} {#2} {#3}{if n &gt; 3 | …}”</source>
   <extracomment>title</extracomment>
   <translation>“{#1}{#2}{#3}{if n &gt; 3 | …}”</translation>
  </message>
  <message>
   <source>“{#1} {#2} {#3}{if n &gt; 3 | …}”, {if positions = none | without | with} positions</source>
   <extracomment>title</extracomment>
   <translation>“{#1}{#2}{#3}{if n &gt; 3 | …}”，{if positions = none | 无 | 有}位置编码</translation>
  </message>
  <message>
   <source>“{#1} {#2} {#3}{if n &gt; 3 | …}”{if positions = none and mask != causal | : the same to attention | : the nouns swap places}</source>
   <extracomment>title</extracomment>
   <translation>“{#1}{#2}{#3}{if n &gt; 3 | …}”{if positions = none and mask != causal | ：在注意力看来没有区别 | ：名词互换位置}</translation>
  </message>
  <message>
   <source>“{#1} {#2} {#3}” and “{#4} {#5} {#6}”. {if x[#2,water] = x[#4,water] and x[#2,finance] = x[#4,finance] and x[#2,vague] = x[#4,vague] | A word starts with the same embedding wherever it appears. | A model would start both with one embedding; here the rows differ.}</source>
   <extracomment>caption</extracomment>
   <translation>“{#1}{#2}{#3}”和“{#4}{#5}{#6}”。{if x[#2,water] = x[#4,water] and x[#2,finance] = x[#4,finance] and x[#2,vague] = x[#4,vague] | 一个词无论出现在哪里，初始嵌入都相同。 | 模型会给两处相同的初始嵌入，而这里两行并不相同。}</translation>
  </message>
  <message>
   <source>“{#2}” asks for clues</source>
   <extracomment>title</extracomment>
   <translation>“{#2}”寻找线索</translation>
  </message>
  <message>
   <source>“{#4}” gives {weights[#4,#7]:%} to “{key #7}” and {weights[#4,#8]:%} to “{key #8}”. {if weights[#3,#8] &gt; weights[#3,#7] and weights[#4,#7] &gt; weights[#4,#8] | So “{#3} {#4}” crosses “{key #7} {key #8}”. No one gave T5 a rule of word order.}</source>
   <extracomment>caption</extracomment>
   <translation>“{#4}”把 {weights[#4,#7]:%} 分给“{key #7}”，把 {weights[#4,#8]:%} 分给“{key #8}”。{if weights[#3,#8] &gt; weights[#3,#7] and weights[#4,#7] &gt; weights[#4,#8] | 于是“{#3} {#4}”与“{key #7} {key #8}”交叉对应。没有人教过 T5 词序规则。}</translation>
  </message>
  <message>
   <source>“{#5}” gives {weights[#5,#4]:%} to “{#4}”. {if n = 10 and weights[#2,#1] &gt; 0.5 and weights[#3,#2] &gt; 0.5 and weights[#4,#3] &gt; 0.5 and weights[#5,#4] &gt; 0.5 and weights[#6,#5] &gt; 0.5 and weights[#7,#6] &gt; 0.5 and weights[#8,#7] &gt; 0.5 and weights[#9,#8] &gt; 0.5 and weights[#10,#9] &gt; 0.5 | Every token after the first listens most to the one before. No one wrote that rule: training found it.}</source>
   <extracomment>caption</extracomment>
   <translation>“{#5}”把 {weights[#5,#4]:%} 分给“{#4}”。{if n = 10 and weights[#2,#1] &gt; 0.5 and weights[#3,#2] &gt; 0.5 and weights[#4,#3] &gt; 0.5 and weights[#5,#4] &gt; 0.5 and weights[#6,#5] &gt; 0.5 and weights[#7,#6] &gt; 0.5 and weights[#8,#7] &gt; 0.5 and weights[#9,#8] &gt; 0.5 and weights[#10,#9] &gt; 0.5 | 从第二个起，每个词元都最听前一个的。这条规则不是人写的，而是训练出来的。}</translation>
  </message>
  <message>
   <source>“{bank}” takes {max weights[bank,*]:%} from “{top weights[bank,*]}”, and with it a meaning that it lacks alone. The arithmetic is what you have just done.</source>
   <extracomment>answer</extracomment>
   <translation>“{bank}”把 {max weights[bank,*]:%} 的注意力给了“{top weights[bank,*]}”，原本含糊的词义就明确了。计算过程和你刚才做的完全一样。</translation>
  </message>
  <message>
   <source>“{bites}” gives {weights[bites,dog]:%} to “{dog}” and {weights[bites,man]:%} to “{man}”. If the nouns swap places, will its output change?</source>
   <extracomment>caption</extracomment>
   <translation>“{bites}”把 {weights[bites,dog]:%} 分给“{dog}”，把 {weights[bites,man]:%} 分给“{man}”。如果两个名词互换位置，它的输出会变吗？</translation>
  </message>
  <message>
   <source>“{bites}” gives {weights[bites,dog]:%} to “{dog}” and {weights[bites,man]:%} to “{man}”. {if positions = none and mask != causal | Without positions, reordering the words only reorders the result. | Positions and a causal mask go by place, so the order can matter.}</source>
   <extracomment>caption</extracomment>
   <translation>“{bites}”把 {weights[bites,dog]:%} 分给“{dog}”，把 {weights[bites,man]:%} 分给“{man}”。{if positions = none and mask != causal | 没有位置编码时，调换词序只会改变结果的排列顺序。 | 位置编码和因果掩码都取决于位置，所以词序可能有影响。}</translation>
  </message>
  <message>
   <source>“{bites}” gives {weights[bites,dog]:%} to “{dog}” and {weights[bites,man]:%} to “{man}”. {if weights[bites,dog]:% &gt; weights[bites,man] | It takes “{dog}” for the biter. | {if weights[bites,man]:% &gt; weights[bites,dog] | It takes “{man}” for the biter. | It cannot tell which is the biter.}}</source>
   <extracomment>answer</extracomment>
   <translation>“{bites}”把 {weights[bites,dog]:%} 分给“{dog}”，把 {weights[bites,man]:%} 分给“{man}”。{if weights[bites,dog]:% &gt; weights[bites,man] | 它认为是“{dog}”在咬。 | {if weights[bites,man]:% &gt; weights[bites,dog] | 它认为是“{man}”在咬。 | 它分不清是谁在咬。}}</translation>
  </message>
  <message>
   <source>“{bites}” gives {weights[bites,dog]:%} to “{dog}” and {weights[bites,man]:%} to “{man}”. {if weights[bites,dog]:% &gt; weights[bites,man] | It takes “{dog}” for the biter. | {if weights[bites,man]:% &gt; weights[bites,dog] | It takes “{man}” for the biter. | It cannot tell which is the biter.}} With positions, order can change the meaning.</source>
   <extracomment>answer</extracomment>
   <translation>“{bites}”把 {weights[bites,dog]:%} 分给“{dog}”，把 {weights[bites,man]:%} 分给“{man}”。{if weights[bites,dog]:% &gt; weights[bites,man] | 它认为是“{dog}”在咬。 | {if weights[bites,man]:% &gt; weights[bites,dog] | 它认为是“{man}”在咬。 | 它分不清是谁在咬。}}有了位置编码，词序就能改变句意。</translation>
  </message>
  <message>
   <source>“{bites}” looks for a noun</source>
   <extracomment>title</extracomment>
   <translation>“{bites}”寻找名词</translation>
  </message>
  <message>
   <source>“{name activated[*,#1]}” passes {activated[Emma,#1]}, “{name activated[*,#2]}” {activated[Emma,#2]} and “{name activated[*,#3]}” {activated[Emma,#3]}. That is written to F: {feed_forward[Emma,noodles]} for “{name x[*,noodles]}” and {feed_forward[Emma,cafe]} for “{name x[*,cafe]}”.</source>
   <extracomment>answer</extracomment>
   <translation>“{name activated[*,#1]}”通过 {activated[Emma,#1]}，“{name activated[*,#2]}”通过 {activated[Emma,#2]}，“{name activated[*,#3]}”通过 {activated[Emma,#3]}。写入 F 后，“{name x[*,noodles]}”为 {feed_forward[Emma,noodles]}，“{name x[*,cafe]}”为 {feed_forward[Emma,cafe]}。</translation>
  </message>
  <message>
   <source>“{name probabilities[*,noodles]}” gets {probabilities[orders,noodles]:%}. It knows that a dish comes next, but cannot see whose.</source>
   <extracomment>answer</extracomment>
   <translation>“{name probabilities[*,noodles]}”得到 {probabilities[orders,noodles]:%}。它知道接下来是一道菜，却看不到是谁点的。</translation>
  </message>
  <message>
   <source>“{name x[*,noodles]}” gets {block_output[Emma,noodles]} and “{name x[*,cafe]}” {block_output[Emma,cafe]}. The feed-forward step can only use what is in the stream.</source>
   <extracomment>answer</extracomment>
   <translation>“{name x[*,noodles]}”得到 {block_output[Emma,noodles]}，“{name x[*,cafe]}”得到 {block_output[Emma,cafe]}。前馈网络只能利用信息流中已有的内容。</translation>
  </message>
  <message>
   <source>“{name x[*,spicy]}” now counts {w_v[spicy,info-sichuan]:1} towards {name v[*,info-sichuan]}, and “{name x[*,fast]}” {w_v[fast,info-sichuan]:1}. The marks show what differs from the saved scene. Move any entry of the value matrix: the weights hold still.</source>
   <extracomment>notes</extracomment>
   <translation>现在对于“{name v[*,info-sichuan]}”，“{name x[*,spicy]}”的系数是 {w_v[spicy,info-sichuan]:1}，“{name x[*,fast]}”的是 {w_v[fast,info-sichuan]:1}。标记处是与已保存场景不同的地方。随便改值矩阵的哪个元素，权重都纹丝不动。</translation>
  </message>
 </context>
</TS>
