export default { theme: { spacing: { 2: '33px' }, colors: { accent: 'rgb(1, 2, 3)', muted: 'rgb(4, 5, 6)' } } }
