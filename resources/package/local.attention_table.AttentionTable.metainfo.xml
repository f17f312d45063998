<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.attention_table.AttentionTable</id>
  <name>Attention Table</name>
  <summary>Teach transformer attention with live, exact, explained numbers</summary>
  <developer_name>Attention Table developers</developer_name>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later AND OFL-1.1</project_license>
  <description>
    <p>
      Attention Table shows every stage of attention as tables and figures that follow each edit,
      and writes out the arithmetic of any cell. It presents lessons, exports slides, and opens
      the layers of small pretrained models.
    </p>
  </description>
  <launchable type="desktop-id">attention-table.desktop</launchable>
  <provides>
    <binary>attention-table</binary>
    <mediatype>application/x-attention-table-scene</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
