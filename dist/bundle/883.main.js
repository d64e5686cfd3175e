"use strict";exports.id=883;exports.ids=[883];exports.modules={1883:(function(s,e,t){t.r(e);t.d(e,{names:()=>o,types:()=>r});const o=`
has_computed_default
id
inputs
outputs
random
triggers
`;const r=`
data.null_data_source
null_resource
`})};