<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Without this, an install outside /usr would claim every JSON file. -->
  <mime-type type="application/json">
    <glob pattern="*.json"/>
  </mime-type>
  <mime-type type="application/x-attention-table-scene">
    <comment>Attention Table scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="attention-table"/>
    <!-- Where two types claim a name, the content decides: a scene starts by naming its format. -->
    <glob pattern="*.json"/>
    <magic priority="80">
      <match type="string" offset="0:256" value="&quot;attention-table-scene&quot;"/>
    </magic>
  </mime-type>
</mime-info>
