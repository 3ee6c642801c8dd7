<!-- Questions for after the end. Each has from two to four answers, and one of those is `correct`. -->
<questions>
  <question>
    <text>What is a lighthouse for?</text>
    <answer>To warm the beach</answer>
    <answer correct="yes">To guide boats</answer>
    <answer>To scare the gulls</answer>
    <explanation>Its light shows the boats where the rocks are.</explanation>
  </question>
  <question>
    <text>Why did Nina need a candle?</text>
    <answer correct="yes">A match goes out too soon</answer>
    <answer>The stairs were dark</answer>
    <explanation>The wick is deep inside the glass, and a candle burns for longer.</explanation>
  </question>
</questions>
