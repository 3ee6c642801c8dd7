<!-- An item is something to carry. The file's name is its id: this one is `key`. -->
<item figure="key">
  <name>Key</name>
  <look><say>A big iron key.</say></look>
</item>
