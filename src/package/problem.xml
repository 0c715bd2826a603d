<?xml version="1.0" encoding="UTF-8"?>
<fps version="1.2">
<item>
<title>{{title}}</title>
<time_limit unit="s">{{seconds}}</time_limit>
<memory_limit unit="mb">{{memory}}</memory_limit>
<img><src>{{figure_name}}</src><base64>{{figure}}</base64></img>
<description>{{description}}</description>
<input>{{input}}</input>
<output>{{output}}</output>
<sample_input>{{sample_input}}</sample_input>
<sample_output>{{sample_answer}}</sample_output>
{{{tests}}}<hint>{{notes}}</hint>
<source>{{contest}}</source>
<solution language="C++">{{solution}}</solution>
</item>
</fps>
