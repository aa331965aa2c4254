import{g as r,h as t}from"./chunk-KHKFI5V4.js";function o(){let e=t(null);return r(()=>{scrollTo(0,0),e.current?.focus({preventScroll:!0})},[]),e}export{o as a};
